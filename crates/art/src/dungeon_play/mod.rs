//! The dungeon game, as scenes. A scene depends on the game's state alone, so a replay looks the same wherever it seeks.

mod belongings;
mod boss_bar;
mod bosses;
mod card;
mod carried;
mod effects;
mod ending;
mod enemies;
mod gate_words;
mod gates;
mod hazards;
mod hero;
mod hud;
mod map;
mod parts;
mod pause;
mod puzzles;
mod room;
mod tally;
mod tells;
mod warnings;
mod words;

pub use parts::{ScreenPart, screen_parts};

use levelsmith_base::{Button, Direction, Theme};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{PIXEL, Phase, Pos};

use crate::palette::{self, Rgba};
use crate::{Point, Rect, Scene, Skin, Sprite, SpriteFile, Stroke};

const SPRITES: SpriteFile = SpriteFile::DungeonPlay;

/// The bounds of every scene, whatever the size of the rooms.
const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);

/// The name of the key or pad button that a person presses for a button.
type Controls<'a> = &'a dyn Fn(Button) -> String;

/// All that the window shows of `game`, with hints that name the default keys.
pub fn scene(game: &DungeonGame) -> Scene {
    scene_with_controls(game, &|button| match button {
        Button::Sword => "J".to_owned(),
        Button::Item => "K".to_owned(),
        Button::NextItem => "L".to_owned(),
        Button::Pause => "Esc".to_owned(),
        other => other.to_string(),
    })
}

/// The same, with hints that name the control which `controls` gives for each button.
pub fn scene_with_controls(game: &DungeonGame, controls: &dyn Fn(Button) -> String) -> Scene {
    scene_with_skin(game, controls, Skin::built_in())
}

/// The same, in `skin`.
#[doc(hidden)]
pub fn scene_with_skin(game: &DungeonGame, controls: &dyn Fn(Button) -> String, skin: &Skin) -> Scene {
    let mut scene = Scene::with_skin(SCREEN, palette::INK, skin);
    match game.phase() {
        _ if game.is_paused() => pause::draw(&mut scene, game, controls),
        Phase::Battle { battle, .. } => {
            let items = |item| belongings::sprite(game, skin, item);
            let theme = game.level().meta.skin.as_ref().and_then(|name| name.parse().ok()).unwrap_or(Theme::Stone);
            scene = crate::battle::scene_with_skin(battle, SCREEN, controls, skin, theme, &items);
            veil(&mut scene, palette::INK, 1.0 - progress(game.phase_age(), card::FADE_TICKS));
        }
        phase => {
            room::draw(&mut scene, game);
            if *phase == Phase::Arriving {
                veil(&mut scene, palette::INK, 0.9 * (1.0 - progress(game.phase_age(), game.tuning().stairs_ticks)));
            }
            hud::draw(&mut scene, game, controls);
            match phase {
                Phase::Card { pack } => card::draw(&mut scene, game, pack),
                Phase::Dead => ending::draw_death(&mut scene, game, controls),
                Phase::Won => ending::draw_victory(&mut scene, game),
                Phase::Playing
                | Phase::Sliding { .. }
                | Phase::Arriving
                | Phase::Ray { .. }
                | Phase::Letdown
                | Phase::Battle { .. } => {}
            }
        }
    }
    scene
}

/// From 0 to 1, as `age` goes up to `ticks`.
fn progress(age: u16, ticks: u16) -> f32 {
    (f32::from(age) / f32::from(ticks.max(1))).min(1.0)
}

/// The same share, starting and ending gently.
fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// Covers the whole screen.
fn veil(scene: &mut Scene, color: Rgba, opacity: f32) {
    if opacity > 0.0 {
        scene.rect(SCREEN, color.faded(opacity));
    }
}

fn panel(scene: &mut Scene, rect: Rect, border: Rgba) {
    scene.rect(rect, palette::NIGHT.with_alpha(240));
    scene.frame(rect, Stroke::new(1.0, border));
}

/// Where a place in a room is drawn, when the top left of its floor is the origin.
fn point(at: Pos) -> Point {
    let pixels = |units: i32| units as f32 / PIXEL as f32 + crate::TILE / 2.0;
    Point::new(pixels(at.x), pixels(at.y))
}

/// The name of a figure's view when it faces `direction`. A side view faces right.
const fn view_name(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left | Direction::Right => "side",
    }
}

/// The frame of an animation that plays once, when `share` of it has gone by.
fn frame_at(name: &str, share: f32) -> Sprite {
    let frames = SPRITES.frames(name);
    frames[((share * frames.len() as f32) as usize).min(frames.len() - 1)]
}

/// Swings between -1 and 1, once in `period` ticks.
fn sway(tick: u32, period: u32) -> f32 {
    ((tick % period) as f32 / period as f32 * std::f32::consts::TAU).sin()
}

/// The point `radius` from `center`, at `turns` of a full circle.
fn orbit(center: Point, radius: f32, turns: f32) -> Point {
    let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
    center.shifted(cos * radius, sin * radius)
}

fn draw_shadow(scene: &mut Scene, feet: Point, scale: f32) {
    scene.sprite_centered(SPRITES.get("shadow"), feet).scale(scale);
}

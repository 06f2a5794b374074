//! The stage game, as scenes.

mod actors;
mod arrows;
mod effects;
mod ending;
mod hud;
mod minimap;
mod offer;
mod rooms;
mod seal;
mod stats;

pub(crate) use actors::BreedArt;

pub use ending::figures;
use levelsmith_base::Button;
use levelsmith_stage::Stage;
use levelsmith_stage::game::{self, Phase, StageGame, Upgrade, Vector, Ware};
pub use offer::cards;
#[doc(hidden)]
pub use stats::{StatLine, stat_lines, stat_sheet};

use crate::{Point, Rect, Scene, Skin, Sprite, SpriteFile, TILE, palette};

const SPRITES: SpriteFile = SpriteFile::Stage;

const SCREEN: Rect = Rect::new(0.0, 0.0, 426.0, 240.0);

/// Where the hero is in every scene: the view follows them. The aim is measured from here.
pub const HERO_POINT: Point = SCREEN.center();

/// All that a player sees of `game` on this tick. `controls` names the key that presses a button.
pub fn scene(game: &StageGame, controls: &dyn Fn(Button) -> String) -> Scene {
    scene_with_skin(game, controls, Skin::built_in())
}

/// The same, in `skin`.
#[doc(hidden)]
pub fn scene_with_skin(game: &StageGame, controls: &dyn Fn(Button) -> String, skin: &Skin) -> Scene {
    let mut scene = Scene::with_skin(SCREEN, palette::INK, skin);
    let camera = Camera::following(game);
    rooms::draw(&mut scene, game, camera);
    seal::draw_under(&mut scene, game, camera);
    effects::draw_under(&mut scene, game, camera);
    actors::draw(&mut scene, game, camera);
    effects::draw_over(&mut scene, game, camera);
    hud::draw(&mut scene, game);
    seal::draw_status(&mut scene, game, camera);
    minimap::draw(&mut scene, game);
    match game.phase() {
        Phase::Playing => arrows::draw(&mut scene, game, camera),
        Phase::Choosing(offer) => offer::draw(&mut scene, game, offer, controls),
        Phase::Leaving { age } => ending::draw_exit(&mut scene, game, age),
        Phase::Dying { age } => ending::draw_death(&mut scene, game, age),
    }
    scene
}

/// The hero and one enemy of each breed in a row, for a menu.
pub fn cast() -> Scene {
    const PITCH: f32 = 28.0;
    let names = ["hero-front"].into_iter().chain(game::Breed::ALL.iter().map(|breed| breed.name()));
    let width = PITCH * (1 + game::Breed::ALL.len()) as f32;
    let mut scene = Scene::new(Rect::new(0.0, 0.0, width, 26.0), crate::Rgba::CLEAR);
    for (place, sprite) in names.map(|name| SPRITES.get(name)).enumerate() {
        let at = Point::new(PITCH * (place as f32 + 0.5), 18.0);
        scene.sprite_centered(sprite, actors::standing(sprite, at)).flip_x(place > 0);
    }
    scene
}

/// The breeds that `stage` favours, such as `imps and rams`, if it favours any.
#[doc(hidden)]
pub fn breeds_in_words(stage: &Stage) -> Option<String> {
    let mut names: Vec<String> = stage.breeds.iter().map(|breed| format!("{}s", breed.name())).collect();
    let last = names.pop()?;
    Some(if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) })
}

/// The icon of something in a shop, 12 x 12.
#[doc(hidden)]
pub fn ware_icon(ware: Ware) -> Sprite {
    match ware {
        Ware::Upgrade(upgrade) => icon(upgrade),
        Ware::Rest => SPRITES.get("rest"),
        Ware::NewStock => SPRITES.get("restock"),
    }
}

/// An upgrade's icon, 12 x 12.
fn icon(upgrade: Upgrade) -> Sprite {
    SPRITES.get(&upgrade.title().to_ascii_lowercase())
}

/// Turns the game's positions into the scene's.
#[derive(Clone, Copy)]
struct Camera {
    hero: Vector,
    center: Point,
}

impl Camera {
    /// A wound jolts the view.
    fn following(game: &StageGame) -> Self {
        const JOLTS: [(f32, f32); 6] = [(2.0, 1.0), (-2.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 0.0), (0.0, -1.0)];
        let mut center = HERO_POINT;
        if game.phase() == Phase::Playing
            && let Some(&(dx, dy)) = JOLTS.get(game.hero().unhurt_for as usize)
        {
            center = center.shifted(dx, dy);
        }
        Self { hero: game.hero().at, center }
    }

    #[inline]
    fn point(self, at: Vector) -> Point {
        self.center + offset(at - self.hero)
    }
}

#[inline]
fn length(units: i32) -> f32 {
    units as f32 * (TILE / game::TILE as f32)
}

#[inline]
fn offset(step: Vector) -> Point {
    Point::new(length(step.x), length(step.y))
}

/// One unit at `degrees`, where 0 is right and 90 is down.
fn towards(degrees: f32) -> Point {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    Point::new(cosine, sine)
}

/// How far `age` is on the way from `first` to `last`, from 0 to 1.
fn progress(age: u32, first: u32, last: u32) -> f32 {
    (age.saturating_sub(first) as f32 / (last - first).max(1) as f32).min(1.0)
}

/// Fast at first, and slow at the end.
fn ease(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// Swings between 0 and 1 once in `period` ticks.
fn pulse(ticks: u32, period: u32) -> f32 {
    0.5 + towards((ticks % period * 360) as f32 / period as f32).y / 2.0
}

//! A room's plates, eyes and clearing switches, as they stand for the hero now.

use levelsmith_base::{Tile, Trigger};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{GateNotice, Pose, Push, SwitchView};

use super::room::middle;
use super::{SPRITES, orbit, point, progress, sway};
use crate::gate::PuzzleState;
use crate::palette::Rgba;
use crate::{GateArt, Point, Scene, SpriteFile, Stroke, TILE};

/// How far an iris turns towards the hero, sideways.
const GAZE_REACH: f32 = 2.0;
const GLOW_TICKS: u32 = 70;
/// The ring and the stars that spread from a puzzle as it is solved.
const CHEER_TICKS: u16 = 44;
const CHEER_RADIUS: f32 = 2.2 * TILE;
const CHEER_STARS: u8 = 8;

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, art: &GateArt, view: SwitchView, trigger: Trigger) {
    let center = middle(view.switch.at);
    let state = if view.is_on {
        PuzzleState::Solved
    } else if view.is_dormant {
        PuzzleState::Dormant
    } else {
        let sideways = (point(game.arena().hero.at).x - center.x) / TILE;
        PuzzleState::Waiting { gaze: Point::new(sideways.clamp(-GAZE_REACH, GAZE_REACH).round(), 0.0) }
    };
    art.switch_style(&view.switch.name).draw_puzzle(scene, trigger, state, center, 1.0);
}

/// What goes over the blocks: a glow round each that rests on a plate, and the cheer for a puzzle that is just solved.
pub(super) fn draw_lights(scene: &mut Scene, game: &DungeonGame, art: &GateArt, number: usize, pushed: &[Push]) {
    let site = &game.sites()[number];
    for push in pushed {
        if let Some((Trigger::Block, plate)) = site.puzzle_on(push.to())
            && game.arena().hero.pose != Pose::Pushing(push.from)
        {
            let glow = scene.sprite_centered(SpriteFile::Puzzles.get("plate-glow"), middle(plate.at));
            glow.tint(art.switch_style(&plate.name).color()).opacity(0.8 + 0.2 * sway(game.ticks(), GLOW_TICKS));
        }
    }
    if number == game.arena().site
        && let Some((GateNotice::Solved(tile), ticks_left)) = game.arena().gate_notice
        && let Some((_, solved)) = site.puzzle_on(tile)
    {
        let share = progress(game.tuning().notice_ticks.saturating_sub(ticks_left), CHEER_TICKS);
        for part in site.switches.iter().filter(|switch| switch.name == solved.name && share < 1.0) {
            draw_cheer(scene, part.at, art.switch_style(&part.name).color(), share);
        }
    }
}

fn draw_cheer(scene: &mut Scene, tile: Tile, color: Rgba, share: f32) {
    let left = 1.0 - share;
    let radius = CHEER_RADIUS * (1.0 - left * left);
    scene.circle(middle(tile), radius * 0.7, Rgba::CLEAR, Stroke::new(2.0 * left, color.faded(left)));
    for star in 0..CHEER_STARS {
        let at = orbit(middle(tile), radius, f32::from(star) / f32::from(CHEER_STARS) + share / 6.0);
        scene.sprite_centered(SPRITES.frame("twinkle", 1), at).tint(color).opacity((2.0 * left).min(1.0));
    }
}

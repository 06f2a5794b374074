//! Floor that is about to be struck.
//!
//! A warning has to show on any floor that a skin may have, so it is both dark and bright: ink and yellow stripes
//! that creep, inside a double outline that turns white just before the blow.

use levelsmith_base::{Direction, Tile, TileSet};
use levelsmith_dungeon::game::view::{Blow, BossTuning, Mark};

use super::room::middle;
use super::{orbit, progress};
use crate::palette::{self, Rgba};
use crate::room::heading;
use crate::{Point, Rect, Scene, SpriteFile, Stroke, TILE};

const SPRITES: SpriteFile = SpriteFile::Bosses;
const TICKS_A_STRIPE_FRAME: u32 = 4;
const STRIPE_PITCH: f32 = 6.0;
/// From this share of a warning on, the blow is imminent.
const IMMINENT: f32 = 0.75;
const OUTER_LINE: Stroke = Stroke::new(3.0, palette::INK);

fn stripe_opacity(share: f32) -> f32 {
    0.35 + 0.45 * share
}

fn inner_line(share: f32) -> Stroke {
    Stroke::new(1.0, if share >= IMMINENT { palette::WHITE } else { palette::YELLOW })
}

fn draw_stripes(scene: &mut Scene, rect: Rect, share: f32, tick: u32) {
    let stripes = SPRITES.frame("stripes", (tick / TICKS_A_STRIPE_FRAME) as usize);
    for row in 0..(rect.height() / TILE).ceil() as u16 {
        for column in 0..(rect.width() / TILE).ceil() as u16 {
            let corner = rect.min.shifted(f32::from(column) * TILE, f32::from(row) * TILE);
            let part = stripes.part(0, 0, (rect.max.x - corner.x) as u16, (rect.max.y - corner.y) as u16);
            scene.sprite(part, corner).opacity(stripe_opacity(share));
        }
    }
}

/// Warns of a blow on `rect`, which is `share` of the way to coming.
pub(super) fn warn_rect(scene: &mut Scene, rect: Rect, share: f32, tick: u32) {
    draw_stripes(scene, rect, share, tick);
    scene.frame(rect.grown(1.0), OUTER_LINE);
    scene.frame(rect, inner_line(share));
}

/// The same for a circle, in which a ring grows as the blow nears.
pub(super) fn warn_circle(scene: &mut Scene, center: Point, radius: f32, share: f32, tick: u32) {
    const SLANT: f32 = 0.125;
    scene.circle(center, radius, palette::INK.faded(stripe_opacity(share)), OUTER_LINE);
    let stripe = Stroke::new(2.0, palette::YELLOW.faded(stripe_opacity(share)));
    let mut offset = -radius + (tick as f32 / 3.0) % STRIPE_PITCH;
    while offset < radius {
        let half_turn = (offset / radius).acos() / std::f32::consts::TAU;
        scene.line([SLANT - half_turn, SLANT + half_turn].map(|turns| orbit(center, radius - 1.0, turns)), stripe);
        offset += STRIPE_PITCH;
    }
    scene.circle(center, radius, Rgba::CLEAR, inner_line(share));
    scene.circle(center, radius * share, Rgba::CLEAR, Stroke::new(1.0, palette::WHITE));
}

/// The same for tiles, each with its own share, and with one outline round those that touch.
pub(super) fn warn_tiles(scene: &mut Scene, warned: &[(Tile, f32)], tick: u32) {
    let tiles: TileSet = warned.iter().map(|&(tile, _)| tile).collect();
    let edges = |tile: Tile| {
        Direction::ALL.into_iter().filter(move |&side| !tiles.contains(tile.step(side))).map(move |side| {
            let out = heading(side) * (TILE / 2.0 - 1.0);
            let along = Point::new(out.y, out.x);
            Rect::spanning(middle(tile) + out - along, middle(tile) + out + along)
        })
    };
    for &(tile, share) in warned {
        draw_stripes(scene, Rect::around(middle(tile), TILE, TILE), share, tick);
    }
    for edge in tiles.iter().flat_map(edges) {
        scene.rect(edge.grown(OUTER_LINE.width / 2.0), OUTER_LINE.color);
    }
    for &(tile, share) in warned {
        let line = inner_line(share);
        for edge in edges(tile) {
            scene.rect(edge.grown(line.width / 2.0), line.color);
        }
        if share >= IMMINENT {
            let side = (TILE - 4.0) * (share - IMMINENT) / (1.0 - IMMINENT);
            scene.rect(Rect::around(middle(tile), side, side), palette::WHITE.faded(0.8));
        }
    }
}

/// The marks whose blows are still to come.
pub(super) fn draw_marks(scene: &mut Scene, marks: &[Mark], tick: u32) {
    let waiting = marks.iter().filter(|mark| mark.struck_for().is_none());
    let warned: Vec<(Tile, f32)> = waiting.map(|mark| (mark.at, progress(mark.age, mark.warning))).collect();
    warn_tiles(scene, &warned, tick);
}

/// What has come down on marked tiles.
pub(super) fn draw_blows(scene: &mut Scene, marks: &[Mark], tuning: &BossTuning) {
    for mark in marks {
        let Some(ticks) = mark.struck_for() else { continue };
        let frames = SPRITES.frames(match mark.blow {
            Blow::Light => "light",
            Blow::Ice => "ice",
            Blow::Frost => "frost",
            Blow::Rubble => "rubble",
            Blow::Bones => "bones",
            Blow::Rune => "rune",
            Blow::Arrows => "arrows",
            Blow::Slime => "slime",
        });
        let sprite = frames[usize::from(ticks) * frames.len() / usize::from(tuning.blow_ticks) % frames.len()];
        scene.sprite(sprite, middle(mark.at).shifted(-TILE / 2.0, TILE / 2.0 - sprite.height()));
    }
}

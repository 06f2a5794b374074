//! The empty bottle, and the panels beside it.

use levelsmith_base::Tile;
use levelsmith_pill::SIZE;

use super::tile_rect;
use crate::{Point, Rect, Scene, Stroke, TILE, palette};

/// The tiles.
pub(super) const INSIDE: Rect = Rect::new(0.0, 0.0, SIZE.width as f32 * TILE, SIZE.height as f32 * TILE);
/// The whole bottle, from its lip down.
pub(super) const OUTSIDE: Rect = Rect::new(-8.0, -40.0, INSIDE.width() + 16.0, INSIDE.height() + 48.0);

/// The way in, between the glass, from the lips to the shoulders. It is a little wider than a pill.
const NECK: Rect = Rect::new(INSIDE.center().x - TILE - 2.0, -34.0, 2.0 * TILE + 4.0, 20.0);

pub(super) fn draw_bottle(scene: &mut Scene) {
    let body = Rect::new(-2.0, -TILE, INSIDE.width() + 4.0, INSIDE.height() + TILE + 2.0);
    for (margin, color) in
        [(6.0, palette::INK), (5.0, palette::DARK_CYAN), (3.0, palette::LIGHT_CYAN), (1.0, palette::CYAN)]
    {
        scene.rounded(body.grown(margin), 5.0 + margin, color, Stroke::NONE);
        scene.rect(Rect::new(NECK.min.x - margin, NECK.min.y, margin, 14.0), color);
        scene.rect(Rect::new(NECK.max.x, NECK.min.y, margin, 14.0), color);
    }
    scene.rounded(body, 5.0, palette::INK, Stroke::NONE);
    draw_mouth(scene);
    for tile in Tile::all_within(SIZE) {
        let shade = if (tile.x + tile.y) % 2 == 0 { 0.85 } else { 0.5 };
        scene.rect(tile_rect(tile), palette::NIGHT.faded(shade));
    }
}

/// Opens the shoulders, and turns the glass outwards on each side like a funnel. Nothing lies across the way in.
fn draw_mouth(scene: &mut Scene) {
    const FADING_ROWS: u8 = 10;
    const SHOULDER: f32 = -TILE - 6.0;
    scene.rect(Rect::spanning(Point::new(NECK.min.x, SHOULDER), NECK.max), palette::INK);
    for row in 1..=FADING_ROWS {
        let shade = palette::INK.faded(1.0 - f32::from(row) / f32::from(FADING_ROWS + 1));
        scene.rect(Rect::new(NECK.min.x, SHOULDER - f32::from(row), NECK.width(), 1.0), shade);
    }
    for (wall, outwards) in [(NECK.min.x, -1.0), (NECK.max.x, 1.0)] {
        let at = |out: f32, up: f32| Point::new(wall + outwards * out, NECK.min.y - up);
        scene.polygon([at(0.0, 0.0), at(6.0, 6.0), at(13.0, 6.0), at(5.0, -3.0)], palette::DARK_CYAN);
        scene.polygon([at(0.0, 0.0), at(6.0, 6.0), at(10.0, 6.0), at(3.0, -1.0)], palette::LIGHT_CYAN);
    }
}

pub(super) fn draw_panel(scene: &mut Scene, rect: Rect) {
    scene.rounded(rect, 4.0, palette::INK, Stroke::new(2.0, palette::STONE));
}

//! The empty bottle, and the panels beside it.

use levelsmith_base::Tile;
use levelsmith_pill::SIZE;

use super::tile_rect;
use crate::{Rect, Scene, Stroke, TILE, palette};

/// The tiles.
pub(super) const INSIDE: Rect = Rect::new(0.0, 0.0, SIZE.width as f32 * TILE, SIZE.height as f32 * TILE);
/// The whole bottle, from its lip down.
pub(super) const OUTSIDE: Rect = Rect::new(-8.0, -40.0, INSIDE.width() + 16.0, INSIDE.height() + 48.0);

pub(super) fn draw_bottle(scene: &mut Scene) {
    let middle = INSIDE.center().x;
    let body = Rect::new(-2.0, -TILE, INSIDE.width() + 4.0, INSIDE.height() + TILE + 2.0);
    let neck = Rect::new(middle - TILE - 1.0, -34.0, 2.0 * TILE + 2.0, 24.0);
    for (margin, color) in
        [(6.0, palette::INK), (5.0, palette::DARK_CYAN), (3.0, palette::LIGHT_CYAN), (1.0, palette::CYAN)]
    {
        scene.rounded(body.grown(margin), 5.0 + margin, color, Stroke::NONE);
        scene.rect(Rect::new(neck.min.x - margin, neck.min.y, neck.width() + 2.0 * margin, 16.0), color);
    }
    scene.rounded(body, 5.0, palette::INK, Stroke::NONE);
    scene.rect(neck, palette::INK);
    let lip = Rect::new(neck.min.x - 9.0, -39.0, neck.width() + 18.0, 8.0);
    scene.rounded(lip, 3.0, palette::LIGHT_CYAN, Stroke::new(1.0, palette::DARK_CYAN));
    for tile in Tile::all_within(SIZE) {
        let shade = if (tile.x + tile.y) % 2 == 0 { 0.85 } else { 0.5 };
        scene.rect(tile_rect(tile), palette::NIGHT.faded(shade));
    }
}

pub(super) fn draw_panel(scene: &mut Scene, rect: Rect) {
    scene.rounded(rect, 4.0, palette::INK, Stroke::new(2.0, palette::STONE));
}

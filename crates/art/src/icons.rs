//! Pictures of one tile's size, for palettes and legends. A designer's own names bear a pink letter.

use levelsmith_base::{Defs, Name, Terrain, ThingKind};

use crate::palette::{self, Rgba};
use crate::{PixelText, Rect, Scene, Scenery, Sprite, TILE, sprites};

const BOUNDS: Rect = Rect::new(0.0, 0.0, TILE, TILE);

/// Any sprite, shrunk to a tile if it is larger.
pub fn sprite(sprite: Sprite) -> Scene {
    let mut scene = Scene::new(BOUNDS, Rgba::CLEAR);
    scene.sprite_centered(sprite, BOUNDS.center()).scale((TILE / sprite.width().max(sprite.height())).min(1.0));
    scene
}

/// A thing.
pub fn thing(kind: &ThingKind, defs: &Defs) -> Scene {
    let mut scene = sprite(sprites::thing(kind, defs));
    if let Some(name) = own_name(kind) {
        draw_initial(&mut scene, name, BOUNDS);
    }
    scene
}

/// The tile that a built-in or declared `mark` stands for.
pub fn tile(mark: char, defs: &Defs, scenery: Scenery) -> Scene {
    let mut scene = sprite(scenery.terrain(Terrain::Floor));
    scene.sprite_in(scenery.terrain(defs.terrain_of(mark).unwrap_or(Terrain::Floor)), BOUNDS);
    if Terrain::from_mark(mark).is_none() {
        draw_letter(&mut scene, mark, BOUNDS);
    }
    scene
}

/// The name of a designer's own species or item.
pub(crate) fn own_name(kind: &ThingKind) -> Option<&str> {
    match kind {
        ThingKind::Enemy(Name::Own(name)) | ThingKind::Item(Name::Own(name)) => Some(name),
        _ => None,
    }
}

pub(crate) fn draw_initial(scene: &mut Scene, name: &str, tile: Rect) {
    draw_letter(scene, name.chars().flat_map(char::to_uppercase).next().unwrap_or('?'), tile);
}

/// A badge in the bottom right corner of `tile`.
pub(crate) fn draw_letter(scene: &mut Scene, letter: char, tile: Rect) {
    let badge = Rect::new(tile.max.x - 7.0, tile.max.y - 9.0, 7.0, 9.0);
    scene.rect(badge, palette::DARK_PINK);
    let at = badge.min.shifted(3.0, 1.0);
    scene.pixel_text(letter.encode_utf8(&mut [0; 4]), at, PixelText::new(palette::WHITE).centered());
}

//! Pictures of one tile's size, for palettes and legends. A designer's own names bear a pink letter.

use levelsmith_base::{Defs, Name, Terrain, ThingKind};
use levelsmith_level::skin::TileRole;

use crate::palette::{self, Rgba};
use crate::{PixelText, Rect, Scene, Scenery, Skin, Sprite, TILE};

const BOUNDS: Rect = Rect::new(0.0, 0.0, TILE, TILE);
const BADGE_WIDTH: f32 = 7.0;
const BADGE_HEIGHT: f32 = 9.0;

/// Any built-in sprite, shrunk to a tile if it is larger.
pub fn sprite(sprite: Sprite) -> Scene {
    Skin::built_in().sprite_icon(sprite)
}

/// A thing.
pub fn thing(kind: &ThingKind, defs: &Defs) -> Scene {
    Skin::built_in().thing_icon(kind, defs)
}

/// The tile that a built-in or declared `mark` stands for.
pub fn tile(mark: char, defs: &Defs, scenery: Scenery) -> Scene {
    Skin::built_in().tile_icon(mark, defs, scenery)
}

/// The same three, in this skin.
#[doc(hidden)]
impl Skin {
    pub(crate) fn empty_icon(&self) -> Scene {
        Scene::with_skin(BOUNDS, Rgba::CLEAR, self)
    }

    pub fn sprite_icon(&self, sprite: Sprite) -> Scene {
        let mut scene = self.empty_icon();
        let longer_side = sprite.width().max(sprite.height());
        scene.sprite_centered(sprite, BOUNDS.center()).scale((TILE / longer_side).min(1.0));
        scene
    }

    pub fn thing_icon(&self, kind: &ThingKind, defs: &Defs) -> Scene {
        let mut scene = self.sprite_icon(self.thing(kind, defs));
        if let Some(name) = self.lettered_name(kind) {
            draw_initial(&mut scene, name, BOUNDS);
        }
        scene
    }

    pub fn tile_icon(&self, mark: char, defs: &Defs, scenery: Scenery) -> Scene {
        let mut scene = self.empty_icon();
        match self.tiling(None, TileRole::FLOOR) {
            Some(floor) => scene.sheet_tile(floor.pick(u8::MAX, 0, 0), BOUNDS, 0),
            None => {
                scene.sprite_in(self.terrain(scenery, Terrain::Floor), BOUNDS);
            }
        }
        // A mark that is not declared is a letter on bare floor.
        let terrain = defs.terrain_of(mark).unwrap_or(Terrain::Floor);
        match self.tiling_of_mark(None, mark, terrain) {
            Some(tiling) if matches!(terrain, Terrain::Floor | Terrain::Water) => {
                scene.sheet_tile(tiling.pick(u8::MAX, 0, 0), BOUNDS, 0);
            }
            Some(tiling) => scene.sheet_tile(tiling.lone(0, 0), BOUNDS, 0),
            None => {
                scene.sprite_in(self.terrain(scenery, terrain), BOUNDS);
            }
        }
        if Terrain::from_mark(mark).is_none() && self.tiling(None, TileRole::Mark(mark)).is_none() {
            draw_letter(&mut scene, mark, BOUNDS);
        }
        scene
    }
}

/// The name of a designer's own species or item.
pub(crate) fn own_name(kind: &ThingKind) -> Option<&str> {
    match kind {
        ThingKind::Enemy(Name::Own(name)) | ThingKind::Item(Name::Own(name)) => Some(name),
        ThingKind::Enemy(_)
        | ThingKind::Item(_)
        | ThingKind::Key(_)
        | ThingKind::Marker(_)
        | ThingKind::Exit
        | ThingKind::Chest
        | ThingKind::Spawner
        | ThingKind::Hazard(_)
        | ThingKind::Switch { .. } => None,
    }
}

pub(crate) fn draw_initial(scene: &mut Scene, name: &str, tile: Rect) {
    draw_letter(scene, name.chars().flat_map(char::to_uppercase).next().unwrap_or('?'), tile);
}

/// A badge in the bottom right corner of `tile`.
pub(crate) fn draw_letter(scene: &mut Scene, letter: char, tile: Rect) {
    let badge = Rect::new(tile.max.x - BADGE_WIDTH, tile.max.y - BADGE_HEIGHT, BADGE_WIDTH, BADGE_HEIGHT);
    scene.rect(badge, palette::DARK_PINK);
    let at = badge.min.shifted(3.0, 1.0);
    scene.pixel_text(letter.encode_utf8(&mut [0; 4]), at, PixelText::new(palette::WHITE).centered());
}

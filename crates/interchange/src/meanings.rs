//! What the tiles of a skin's sheets stand for, so that engines and the import can tell.

use std::collections::BTreeMap;

use levelsmith_art::{SheetTile, Skin};
use levelsmith_base::{Defs, Role, Terrain};
use levelsmith_level::skin::{Part, SpriteRole, TileRole};

use crate::tileset::{Look, Tileset};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// The same as a tile of the drawn tileset.
    Like(Look),
    /// The ring round a room, and perhaps the solid tiles in it too.
    Wall,
    /// Nothing for sure: it is drawn for several marks, or between the tiles of the room.
    Art,
}

impl Meaning {
    /// The mark of every place where it is drawn.
    pub(crate) fn mark(&self) -> Option<char> {
        match self {
            Self::Like(Look::Mark(mark)) => Some(*mark),
            Self::Wall => Some(Terrain::Solid.mark()),
            Self::Like(_) | Self::Art => None,
        }
    }

    /// What a tile means that is drawn for both.
    fn shared_with(self, other: &Self) -> Self {
        if self == *other {
            self
        } else if self.mark().is_some() && self.mark() == other.mark() {
            Self::Wall
        } else {
            Self::Art
        }
    }
}

/// By a sheet's place in its skin, and a tile's number on it.
pub(crate) type Meanings = BTreeMap<(usize, u32), Meaning>;

/// Of every tile that the skin could draw the level with, so that a designer can paint with any of them.
pub(crate) fn of_skin(tileset: &Tileset) -> Meanings {
    let Tileset { skin, defs, .. } = tileset;
    let mut meanings = Meanings::new();
    let mut claim = |tile: SheetTile, meaning: Meaning| {
        let key = (tile.sheet, tile.tile);
        let shared = meanings.remove(&key).map_or(meaning.clone(), |earlier| earlier.shared_with(&meaning));
        meanings.insert(key, shared);
    };
    let marks = tileset.looks().filter_map(|(_, look)| if let Look::Mark(mark) = look { Some(*mark) } else { None });
    for role in TileRole::NAMED.into_iter().chain(marks.map(TileRole::Mark)) {
        for (tile, is_on_corners) in skin.tiles_of(&role) {
            let meaning = match role {
                _ if is_on_corners => Meaning::Art,
                TileRole::Mark(mark) => Meaning::Like(Look::Mark(mark)),
                TileRole::SolidFront => Meaning::Like(Look::Mark(Terrain::Solid.mark())),
                TileRole::Doorway => Meaning::Like(Look::Mark(Terrain::Floor.mark())),
                TileRole::Wall | TileRole::WallFront => Meaning::Wall,
            };
            claim(tile, meaning);
        }
    }
    // An object has properties of its own, so things may share a tile. It stands for the first of them.
    for (_, look) in tileset.looks() {
        if let Some(tile) = sheet_tile_of(look, skin, defs) {
            meanings.entry((tile.sheet, tile.tile)).or_insert_with(|| Meaning::Like(look.clone()));
        }
    }
    meanings
}

/// The skin's own tile for an object that looks so.
pub(crate) fn sheet_tile_of(look: &Look, skin: &Skin, defs: &Defs) -> Option<SheetTile> {
    let part = match look {
        Look::Thing(kind) => return skin.tile_of_thing(kind, defs),
        Look::Role(Role::Start) => Part::Hero,
        Look::Role(Role::Boss) => Part::Boss,
        Look::Role(Role::Chalice) => Part::Chalice,
        Look::Stairs => Part::Stairs,
        Look::Mark(_)
        | Look::Unseen(_)
        | Look::Wall { .. }
        | Look::Doorway(..)
        | Look::Gate(..)
        | Look::Puzzle(..)
        | Look::Piece(..) => {
            return None;
        }
    };
    skin.tile_of(&SpriteRole::Part(part))
}

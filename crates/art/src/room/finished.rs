//! A room's tiles once its skin has picked them, so that whoever shows them needs no auto-tiler.

#![allow(missing_docs)]

use levelsmith_base::{Cell, Color, Decor, Floor, Room, Terrain, Tile};
use levelsmith_level::skin::{MaskKind, Part, SpriteRole, TileRole};

use super::tiles::scatter;
use super::{Opening, RoomTile, TileArt, room_tiles};
use crate::{SheetTile, Skin};

/// All that decides how a room's tiles look.
#[derive(Clone, Copy, Debug)]
pub struct RoomArt<'a> {
    pub floor: &'a Floor,
    pub cell: Cell,
    pub section: Option<Color>,
    /// In the order of [`Direction::ALL`](levelsmith_base::Direction::ALL).
    pub doors: [Opening; 4],
    pub decoration: &'a [Decor],
}

impl<'a> RoomArt<'a> {
    pub fn of(room: &'a Room, doors: [impl Into<Opening>; 4]) -> Self {
        let doors = doors.map(Into::into);
        Self { floor: &room.floor, cell: room.at, section: room.section, doors, decoration: &room.decoration }
    }

    pub(super) fn tiles(&self) -> Vec<RoomTile> {
        room_tiles(self.floor, self.cell, self.section, self.doors)
    }
}

/// The layers of finished tiles, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SkinLayer {
    Floor,
    /// Tiles that are picked by their corners. They lie half a tile up and to the left, so that each corner is in the
    /// middle of a tile of the room, and even a pool of one tile has a shore. Several may lie in one place.
    Corners,
    Terrain,
    Walls,
    /// Several may lie in one place.
    Decoration,
    Doorways,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinishedTile {
    pub at: Tile,
    pub layer: SkinLayer,
    pub picture: Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finished {
    Own(SheetTile),
    /// What the skin leaves out.
    BuiltIn(TileArt),
}

#[doc(hidden)]
impl Skin {
    /// The tiles of `room`, in the order in which they are drawn.
    pub fn finished_tiles(&self, room: &RoomArt) -> Vec<FinishedTile> {
        self.finish(room, &room.tiles(), 0, true)
    }

    /// Every tile that `role` can have in any section, with whether it lies on [`SkinLayer::Corners`].
    pub fn tiles_of(&self, role: &TileRole) -> Vec<(SheetTile, bool)> {
        let mut tiles = Vec::new();
        for section in Color::ALL.iter().copied().map(Some).chain([None]) {
            let Some(tiling) = self.tiling(section, *role) else { continue };
            let is_between = tiling.kind == Some(MaskKind::Corners)
                && matches!(role, TileRole::Mark(mark) if *mark != Terrain::Block.mark());
            tiles.extend(tiling.all_tiles().map(|tile| (tile, is_between)));
        }
        if *role == TileRole::Mark(Terrain::Spikes.mark())
            && let Some(raised) = self.tile_of(&SpriteRole::Part(Part::RaisedSpikes))
        {
            tiles.push((raised, false));
        }
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }

    /// The tile that `decor` names, if the skin has it.
    pub fn tile_of_decor(&self, decor: &Decor) -> Option<SheetTile> {
        let sheet = self.sheet_place(&decor.sheet)?;
        let Decor { tile, flip_x, flip_y, flip_diagonal, .. } = *decor;
        if tile >= self.sheets()[sheet].tile_count() {
            return None;
        }
        Some(SheetTile { sheet, tile, flip_x, flip_y, flip_diagonal })
    }

    /// The skin's own tile for the movable block that a room has on `tile`.
    pub(crate) fn own_block(&self, room: &RoomArt, tile: Tile, tick: u32) -> Option<SheetTile> {
        let tiling = self.tiling_of_mark(room.section, room.floor.mark(tile), Terrain::Block)?;
        Some(tiling.lone(scatter(room.cell, tile), tick))
    }
}

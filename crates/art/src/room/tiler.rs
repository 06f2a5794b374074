//! Picks a room's tiles from a skin, each by what lies round it.

use levelsmith_base::{Size, Terrain, Tile};
use levelsmith_level::skin::{MaskKind, Part, SpriteRole, TileRole};

use super::tiles::scatter;
use super::{Finished, FinishedTile, Neighbours, RoomArt, RoomTile, SkinLayer, TileArt};
use crate::skin::Tiling;
use crate::{SheetTile, Skin};

impl Skin {
    /// The finished `tiles` of `room` at a moment of a game. Spikes are raised on maps, and at rest in a dungeon's game.
    pub(super) fn finish(
        &self,
        room: &RoomArt,
        tiles: &[RoomTile],
        tick: u32,
        are_spikes_raised: bool,
    ) -> Vec<FinishedTile> {
        let mut tiler = Tiler::new(self, room, tiles, tick);
        if are_spikes_raised {
            tiler.raised_spikes = self.tile_of(&SpriteRole::Part(Part::RaisedSpikes));
        }
        for tile in tiles {
            tiler.add(tile);
        }
        tiler.add_corners();
        for decor in room.decoration {
            if let Some(tile) = self.tile_of_decor(decor) {
                tiler.put(decor.at, SkinLayer::Decoration, tile);
            }
        }
        tiler.finished.sort_by_key(|tile| tile.layer);
        tiler.finished
    }
}

/// What stands in one place of a room or of its ring of walls.
#[derive(Clone, Copy)]
struct Occupant<'a> {
    role: TileRole,
    /// Walls are solid.
    terrain: Terrain,
    tiling: Option<&'a Tiling>,
    /// What is drawn in its place, as it is solid and has open ground below.
    front: Option<&'a Tiling>,
}

fn is_same(first: Option<&Tiling>, second: &Tiling) -> bool {
    first.is_some_and(|first| std::ptr::eq(first, second))
}

impl Occupant<'_> {
    fn is_joined_by(&self, tiling: &Tiling) -> bool {
        is_same(self.tiling, tiling) || tiling.joins.contains(&self.role)
    }

    /// The floor runs on under all but water and the walls.
    fn is_on_floor(&self, floor: &Tiling) -> bool {
        self.is_joined_by(floor) || (self.role != TileRole::Wall && self.terrain != Terrain::Water)
    }

    /// A wall's top ends where its front begins.
    fn continues(&self, tiling: &Tiling) -> bool {
        self.front.is_none() && self.is_joined_by(tiling)
    }
}

struct Tiler<'a> {
    skin: &'a Skin,
    room: &'a RoomArt<'a>,
    tick: u32,
    raised_spikes: Option<SheetTile>,
    floor: Option<&'a Tiling>,
    /// Row by row, with the ring.
    occupants: Vec<Occupant<'a>>,
    finished: Vec<FinishedTile>,
}

impl<'a> Tiler<'a> {
    fn new(skin: &'a Skin, room: &'a RoomArt<'a>, tiles: &[RoomTile], tick: u32) -> Self {
        let size = room.floor.size();
        let section = room.section;
        let floor = skin.tiling(section, TileRole::FLOOR);
        let wall = skin.tiling(section, TileRole::Wall);
        let open = Occupant { role: TileRole::FLOOR, terrain: Terrain::Floor, tiling: floor, front: None };
        let occupants = vec![open; ((size.width + 2) * (size.height + 2)) as usize];
        let mut tiler =
            Self { skin, room, tick, raised_spikes: None, floor, occupants, finished: Vec::with_capacity(tiles.len()) };
        for tile in tiles {
            let (role, terrain, tiling) = match tile.art {
                TileArt::Wall { .. } => (TileRole::Wall, Terrain::Solid, wall),
                TileArt::Terrain { terrain, mark, .. } => {
                    (TileRole::Mark(mark), terrain, skin.tiling_of_mark(section, mark, terrain))
                }
                TileArt::Threshold { .. } => (TileRole::Doorway, Terrain::Floor, floor),
                TileArt::Floor { .. } | TileArt::Doorway { .. } | TileArt::Gate { .. } => continue,
            };
            let index = tiler.index(tile.at);
            tiler.occupants[index] = Occupant { role, terrain, tiling, front: None };
        }
        tiler.add_fronts(wall);
        tiler
    }

    fn add_fronts(&mut self, wall: Option<&'a Tiling>) {
        let section = self.room.section;
        let solid = self.skin.tiling(section, TileRole::Mark(Terrain::Solid.mark()));
        let wall_front = self.skin.tiling(section, TileRole::WallFront);
        let solid_front = self.skin.tiling(section, TileRole::SolidFront);
        let width = self.room.floor.size().width as usize + 2;
        for index in 0..self.occupants.len() - width {
            let Occupant { role, terrain, tiling, .. } = self.occupants[index];
            if terrain != Terrain::Solid {
                continue;
            }
            let is_like = |other| tiling.is_some_and(|tiling| is_same(other, tiling));
            let below = self.occupants[index + width];
            let is_covered = role == below.role || tiling.is_some_and(|tiling| below.is_joined_by(tiling));
            self.occupants[index].front = match role {
                _ if is_covered => None,
                TileRole::Wall => wall_front,
                _ if solid_front.is_some() && (tiling.is_none() || is_like(solid)) => solid_front,
                _ if is_like(wall) => wall_front,
                TileRole::Mark(_) | TileRole::WallFront | TileRole::SolidFront | TileRole::Doorway => None,
            };
        }
    }

    /// What lies beyond the ring is as the ring is there: more wall, or the way on to the next room.
    #[inline]
    fn index(&self, at: Tile) -> usize {
        let size = self.room.floor.size();
        ((at.y.clamp(-1, size.height) + 1) * (size.width + 2) + at.x.clamp(-1, size.width) + 1) as usize
    }

    #[inline]
    fn occupant(&self, at: Tile) -> &Occupant<'a> {
        &self.occupants[self.index(at)]
    }

    /// The tile of `tiling` at `at`, among the neighbours that `is_inside`.
    fn pick(&self, tiling: &Tiling, at: Tile, is_inside: impl Fn(&Occupant) -> bool) -> SheetTile {
        let mut mask = 0;
        if tiling.kind.is_some() {
            for (bit, &(dx, dy)) in Neighbours::OFFSETS.iter().enumerate() {
                mask |= u8::from(is_inside(self.occupant(at.shifted(dx, dy)))) << bit;
            }
        }
        self.pick_by_mask(tiling, at, MaskKind::Blob.reduce(mask))
    }

    fn pick_by_mask(&self, tiling: &Tiling, at: Tile, mask: u8) -> SheetTile {
        tiling.pick(mask, scatter(self.room.cell, at), self.tick)
    }

    fn put(&mut self, at: Tile, layer: SkinLayer, tile: SheetTile) {
        self.finished.push(FinishedTile { at, layer, picture: Finished::Own(tile) });
    }

    fn put_or_leave(&mut self, tile: &RoomTile, layer: SkinLayer, own: Option<SheetTile>) {
        let picture = own.map_or(Finished::BuiltIn(tile.art), Finished::Own);
        self.finished.push(FinishedTile { at: tile.at, layer, picture });
    }

    fn add(&mut self, tile: &RoomTile) {
        match tile.art {
            TileArt::Floor { .. } => self.put_or_leave(tile, SkinLayer::Floor, self.own_floor(tile.at)),
            TileArt::Threshold { .. } => {
                let doorway = self.skin.tiling(self.room.section, TileRole::Doorway);
                let own = doorway.map(|tiling| self.pick(tiling, tile.at, |other| other.is_on_floor(tiling)));
                self.put_or_leave(tile, SkinLayer::Floor, own.or_else(|| self.own_floor(tile.at)));
            }
            TileArt::Terrain { .. } => self.add_terrain(tile),
            TileArt::Wall { .. } => {
                let own = self.own_solid(tile.at);
                if own.is_some_and(|own| !self.skin.sheets()[own.sheet].is_opaque(own.tile)) {
                    let floor = RoomTile { art: TileArt::Floor { variant: 0 }, ..*tile };
                    self.put_or_leave(&floor, SkinLayer::Floor, self.own_floor(tile.at));
                }
                self.put_or_leave(tile, SkinLayer::Walls, own);
            }
            TileArt::Doorway { doorway, .. } if self.skin.leaves_bare(doorway, self.room.section) => {}
            TileArt::Doorway { doorway, side } => {
                let pose = self.skin.own_doorway(doorway).map(|figure| figure.in_wall(side, 0));
                self.put_or_leave(tile, SkinLayer::Doorways, pose.and_then(|pose| pose.whole_tile()));
            }
            TileArt::Gate { look, side } => {
                let pose = self.skin.own_gate(look, side, 0);
                self.put_or_leave(tile, SkinLayer::Doorways, pose.and_then(|pose| pose.whole_tile()));
            }
        }
    }

    fn own_floor(&self, at: Tile) -> Option<SheetTile> {
        let floor = self.floor?;
        if floor.kind == Some(MaskKind::Corners) || !self.occupant(at).is_on_floor(floor) {
            return Some(self.pick_by_mask(floor, at, u8::MAX));
        }
        Some(self.pick(floor, at, |other| other.is_on_floor(floor)))
    }

    /// The top or the front of what stands at `at`.
    fn own_solid(&self, at: Tile) -> Option<SheetTile> {
        let occupant = self.occupant(at);
        if let Some(front) = occupant.front {
            return Some(self.pick(front, at, |other| is_same(other.front, front)));
        }
        let tiling = occupant.tiling?;
        Some(self.pick(tiling, at, |other| other.continues(tiling)))
    }

    fn add_terrain(&mut self, tile: &RoomTile) {
        let occupant = *self.occupant(tile.at);
        let own = match (occupant.terrain, occupant.tiling) {
            // A declared tile that is drawn as the floor is.
            (Terrain::Floor, Some(tiling)) if is_same(self.floor, tiling) => return,
            (Terrain::Block, _) => self.skin.own_block(self.room, tile.at, self.tick),
            (Terrain::Spikes, _) if self.raised_spikes.is_some() && self.is_plain(&occupant) => self.raised_spikes,
            _ if occupant.front.is_none() && self.corner_tiling(&occupant).is_some() => return,
            _ => self.own_solid(tile.at),
        };
        self.put_or_leave(tile, SkinLayer::Terrain, own);
    }

    /// Whether it has no tiles but those of its terrain.
    fn is_plain(&self, occupant: &Occupant) -> bool {
        occupant.role == TileRole::Mark(occupant.terrain.mark())
            || self.skin.tiling(self.room.section, occupant.role).is_none()
    }

    /// Its tiling, if that belongs on the layer of corners. Walls have no room beside them for that, and blocks move.
    fn corner_tiling(&self, occupant: &Occupant<'a>) -> Option<&'a Tiling> {
        let tiling = occupant.tiling?;
        let is_wall = occupant.role == TileRole::Wall;
        let stays_on_grid = tiling.kind != Some(MaskKind::Corners) || is_wall || occupant.terrain == Terrain::Block;
        if stays_on_grid { None } else { Some(tiling) }
    }

    fn add_corners(&mut self) {
        /// The tiles that meet at a tile's top left corner, each with its bit.
        const AROUND: [(i32, i32, u8); 4] = [(0, -1, 2), (0, 0, 8), (-1, 0, 32), (-1, -1, 128)];
        let mut tilings = Vec::new();
        if let Some(floor) = self.floor
            && floor.kind == Some(MaskKind::Corners)
        {
            tilings.push(floor);
        }
        for occupant in &self.occupants {
            if let Some(tiling) = self.corner_tiling(occupant)
                && !tilings.iter().any(|&known| std::ptr::eq(known, tiling))
            {
                tilings.push(tiling);
            }
        }
        let size = self.room.floor.size();
        for tiling in tilings {
            let is_floor = is_same(self.floor, tiling);
            for at in Tile::all_within(Size::new(size.width + 1, size.height + 1)) {
                let mut mask = 0;
                let mut is_touched = is_floor;
                for (dx, dy, bit) in AROUND {
                    let other = self.occupant(at.shifted(dx, dy));
                    is_touched |= is_same(other.tiling, tiling);
                    let is_inside = if is_floor { other.is_on_floor(tiling) } else { other.continues(tiling) };
                    if is_inside {
                        mask |= bit;
                    }
                }
                if is_touched && mask != 0 {
                    self.put(at, SkinLayer::Corners, self.pick_by_mask(tiling, at, mask));
                }
            }
        }
    }
}

//! Which tile goes where in a room. The maps, the games and the exports all take their tiles from here.
//!
//! A tile says what it shows and what lies round it, and a skin picks its picture from that.

use levelsmith_base::{Cell, Color, Direction, Floor, Size, Terrain, Tile};

use super::{Doorway, anticlockwise, clockwise};
use crate::GateLook;

/// The layers of a room's tiles, from the bottom up. A layer has at most one tile in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum RoomLayer {
    Floor,
    Terrain,
    Walls,
    Doorways,
}

/// One tile of one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomTile {
    /// Its place. The walls lie just outside the floor, in column -1 for one.
    pub at: Tile,
    /// What it shows.
    pub art: TileArt,
}

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum TileArt {
    /// `variant` looks random, and is always the same for one place of one cell.
    Floor { variant: u16 },
    /// The floor in a gap of the wall.
    Threshold { side: Direction },
    /// Any tile of the room's rows but the plain floor. `alike` are the neighbours of the same terrain.
    Terrain { terrain: Terrain, mark: char, alike: Neighbours },
    /// A corner belongs to the side that starts there, going clockwise.
    Wall { section: Option<Color>, side: Direction, is_corner: bool },
    /// Anything but [`Doorway::Wall`].
    Doorway { doorway: Doorway, side: Direction },
    /// A gate, in place of an open doorway.
    Gate { look: GateLook, side: Direction },
}

/// What is in the middle of a wall, gates included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Opening {
    Plain(Doorway),
    Gate(GateLook),
}

impl Opening {
    /// A lock, a crack or an ambush's bars hide the gate behind them.
    pub fn new(doorway: Doorway, gate: Option<GateLook>) -> Self {
        match gate {
            Some(look) if matches!(doorway, Doorway::Open | Doorway::Blasted) => Self::Gate(look),
            Some(_) | None => Self::Plain(doorway),
        }
    }

    fn is_gap(self) -> bool {
        match self {
            Self::Plain(doorway) => doorway.is_gap(),
            Self::Gate(_) => true,
        }
    }
}

impl From<Doorway> for Opening {
    fn from(doorway: Doorway) -> Self {
        Self::Plain(doorway)
    }
}

impl TileArt {
    /// The layer that it is on.
    #[inline]
    pub fn layer(self) -> RoomLayer {
        match self {
            Self::Floor { .. } | Self::Threshold { .. } => RoomLayer::Floor,
            Self::Terrain { .. } => RoomLayer::Terrain,
            Self::Wall { .. } => RoomLayer::Walls,
            Self::Doorway { .. } | Self::Gate { .. } => RoomLayer::Doorways,
        }
    }
}

/// Some of the eight tiles round one. The lowest bit is the one above, and the others follow clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(pub u8);

impl Neighbours {
    pub(super) const OFFSETS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

    fn with_terrain(terrain: Terrain, floor: &Floor, tile: Tile) -> Self {
        let mut bits = 0;
        for (bit, &(dx, dy)) in Self::OFFSETS.iter().enumerate() {
            if floor.get(tile.shifted(dx, dy)) == terrain {
                bits |= 1 << bit;
            }
        }
        Self(bits)
    }

    /// Whether the tile on `side` is one of them.
    pub(super) fn has(self, side: Direction) -> bool {
        self.0 & (1 << (2 * side as u8)) != 0
    }

    /// Whether the tile across the corner at which `side` starts, going clockwise, is one of them.
    pub(super) fn has_corner_before(self, side: Direction) -> bool {
        self.0 & (2 << (2 * anticlockwise(side) as u8)) != 0
    }
}

/// The tiles of the room at `cell`, whose `doors` are in the order of [`Direction::ALL`].
///
/// The floor comes first, in reading order, and then the walls, clockwise. In each place the lowest layer is first.
pub fn room_tiles(floor: &Floor, cell: Cell, section: Option<Color>, doors: [impl Into<Opening>; 4]) -> Vec<RoomTile> {
    let doors: [Opening; 4] = doors.map(Into::into);
    let size = floor.size();
    let mut tiles = Vec::with_capacity(2 * size.area());
    for y in 0..size.height {
        for x in 0..size.width {
            let at = Tile::new(x, y);
            tiles.push(RoomTile { at, art: TileArt::Floor { variant: scatter(cell, at) } });
            let mark = floor.mark(at);
            if mark != Terrain::Floor.mark() {
                let terrain = floor.get(at);
                let alike = Neighbours::with_terrain(terrain, floor, at);
                tiles.push(RoomTile { at, art: TileArt::Terrain { terrain, mark, alike } });
            }
        }
    }
    for (at, side, is_corner) in wall_tiles(size) {
        let is_middle = at == size.doorstep(side).step(side);
        let opening = if is_middle { doors[side as usize] } else { Opening::Plain(Doorway::Wall) };
        let art =
            if opening.is_gap() { TileArt::Threshold { side } } else { TileArt::Wall { section, side, is_corner } };
        tiles.push(RoomTile { at, art });
        match opening {
            Opening::Plain(Doorway::Wall) => {}
            Opening::Plain(doorway) => tiles.push(RoomTile { at, art: TileArt::Doorway { doorway, side } }),
            Opening::Gate(look) => tiles.push(RoomTile { at, art: TileArt::Gate { look, side } }),
        }
    }
    tiles
}

/// The tiles round a floor of `size`, each with the side that it is on and whether it is that side's first corner.
pub fn wall_tiles(size: Size) -> impl Iterator<Item = (Tile, Direction, bool)> {
    Direction::ALL.into_iter().flat_map(move |side| {
        let (corner, length) = match side {
            Direction::Up => (Tile::new(-1, -1), size.width),
            Direction::Right => (Tile::new(size.width, -1), size.height),
            Direction::Down => (Tile::new(size.width, size.height), size.width),
            Direction::Left => (Tile::new(-1, size.height), size.height),
        };
        let (dx, dy) = clockwise(side).offset();
        (0..=length).map(move |step| (corner.shifted(dx * step, dy * step), side, step == 0))
    })
}

/// A number that looks random, and is always the same for one place.
#[inline]
pub(super) fn scatter(cell: Cell, tile: Tile) -> u16 {
    /// 2^32 over the golden ratio, which spreads near numbers far apart.
    const SPREAD: u32 = 0x9e37_79b1;
    let mix = |hash: u32, number: i32| (hash.rotate_left(13) ^ number as u32).wrapping_mul(SPREAD);
    let hash = mix(mix(mix(mix(1, cell.x), cell.y), tile.x), tile.y);
    // One more round, so that the last number stirs the upper bits as well as the others do.
    (mix(hash, 0) >> 16) as u16
}

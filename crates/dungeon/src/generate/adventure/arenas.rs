//! The floor on which each boss is fought.

use levelsmith_base::{Boss, Floor, Sides, Size, Terrain, Tile, TileSet};

/// A room that is narrower or lower than this has no space to spare, but for its corners.
const LEAST_FURNISHED_SIDE: i32 = 7;

/// The arena of `boss`, who stands in the middle. All of its floor is joined, and each of `doors` has a straight way in.
pub(crate) fn floor(boss: Boss, size: Size, doors: Sides) -> Floor {
    let middle = size.middle();
    let is_on_way_in = |tile: Tile| {
        doors.iter().any(|side| {
            let doorstep = size.doorstep(side);
            doorstep.steps_to(tile) + tile.steps_to(middle) <= doorstep.steps_to(middle) || doorstep.steps_to(tile) <= 1
        })
    };
    let mut floor = Floor::new(size);
    for tile in Tile::all_within(size).filter(|&tile| tile != middle && !is_on_way_in(tile)) {
        floor.set(tile, terrain(boss, size, tile));
    }
    let walkable = TileSet::walkable(&floor);
    for cut_off in (walkable - walkable.flood(middle)).iter() {
        floor.set(cut_off, Terrain::Solid);
    }
    floor
}

/// Each arena is the same in its four quarters, so a tile is known by how far it lies from the nearest walls.
fn terrain(boss: Boss, size: Size, tile: Tile) -> Terrain {
    let column = tile.x.min(size.width - 1 - tile.x);
    let row = tile.y.min(size.height - 1 - tile.y);
    let shorter_side = size.width.min(size.height);
    let is_corner = column == 0 && row == 0;
    let (material, is_covered) = match boss {
        // Pillars, behind which its gaze does not reach.
        Boss::Watcher => (Terrain::Solid, is_corner || (column == size.width / 4 && row == size.height / 4)),
        // An ice floe with round edges.
        Boss::Wyrm => (Terrain::Water, column + 2 * row < shorter_side / 2 + 1),
        // A sand bar, with the sea along both of its sides.
        Boss::Crab => (Terrain::Water, row < size.height / LEAST_FURNISHED_SIDE),
        // A crypt, with tombs along its walls.
        Boss::Lich => (Terrain::Solid, (row == 0 && column % 2 == 0) || (column == 0 && row % 2 == 0)),
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    };
    let is_furnished = if shorter_side < LEAST_FURNISHED_SIDE { is_corner } else { is_covered };
    if is_furnished { material } else { Terrain::Floor }
}

//! Chooses the tiles of a floor on which staircases and enemies go.

use levelsmith_base::{Chance, Direction, Entrances, Floor, Room, Size, Tile, TileSet};
use smallvec::SmallVec;

use crate::generate::layout::MOST_STAIRS_IN_A_ROOM;
use crate::rules::DOORSTEP_CLEARANCE;

/// A staircase in line with the doors is as much in the way as one with so many more open sides.
const EXPOSURE_IN_LINE_WITH_DOORS: usize = 2;
/// Luck decides only between tiles that are as exposed.
const EXPOSURE_LUCK: usize = 64;

const MOST_ENEMY_PAIRS: usize = 20;
/// Enemies keep to the better tiles only if there are this many.
const ENOUGH_ENEMY_PAIRS: usize = 8;

pub(crate) type StairTiles = SmallVec<[Tile; MOST_STAIRS_IN_A_ROOM]>;

/// The plain tiles onto which no block can slide, so that what stands there changes no push.
pub(crate) fn out_of_blocks_way(floor: &Floor) -> TileSet {
    TileSet::plain(floor) - TileSet::blocks(floor).neighbors()
}

/// The tiles on which no enemy may start.
pub(crate) fn near_entrances(room: &Room, entrances: &Entrances) -> TileSet {
    let mut near: TileSet = entrances.tiles(room).collect();
    for _ in 0..DOORSTEP_CLEARANCE {
        near = near | near.neighbors();
    }
    near
}

/// Whether the hero can walk all of `hall` round `stairs`, and step off each of them.
pub(crate) fn stairs_leave_whole(hall: TileSet, stairs: &[Tile]) -> bool {
    let stairs: TileSet = stairs.iter().copied().collect();
    let rest = hall - stairs;
    rest.is_connected() && (stairs - rest.neighbors()).is_empty()
}

/// Tiles of `free` for up to `count` staircases that leave `hall` whole: those that are `marked`, and then nooks and corners.
pub(crate) fn choose_stair_tiles(
    hall: TileSet,
    free: TileSet,
    marked: impl Iterator<Item = Tile>,
    count: usize,
    size: Size,
    chance: &mut Chance,
) -> StairTiles {
    let middle = size.middle();
    let mut by_exposure = Vec::new();
    for tile in free.iter() {
        let open_sides = Direction::ALL.into_iter().filter(|&side| hall.contains(tile.step(side))).count();
        let is_in_line_with_doors = tile.x == middle.x || tile.y == middle.y;
        let exposure = open_sides + EXPOSURE_IN_LINE_WITH_DOORS * usize::from(is_in_line_with_doors);
        by_exposure.push((EXPOSURE_LUCK * exposure + chance.below(EXPOSURE_LUCK), tile));
    }
    by_exposure.sort_unstable();
    let mut chosen = StairTiles::new();
    for tile in marked.filter(|&tile| free.contains(tile)).chain(by_exposure.into_iter().map(|(_, tile)| tile)) {
        if chosen.len() == count {
            break;
        }
        if !chosen.contains(&tile) {
            chosen.push(tile);
            if !stairs_leave_whole(hall, &chosen) {
                chosen.pop();
            }
        }
    }
    chosen
}

/// Tiles of `free` for enemies to start on: spaced out, away from the walls if there is space, and in mirrored pairs.
pub(crate) fn choose_enemy_tiles(free: TileSet, size: Size, chance: &mut Chance) -> Vec<Tile> {
    let twin_of = |tile: Tile| {
        let mirrored = Tile::new(size.width - 1 - tile.x, tile.y);
        if mirrored != tile && free.contains(mirrored) { Some(mirrored) } else { None }
    };
    let mut firsts: Vec<Tile> = free.iter().filter(|&tile| twin_of(tile).is_none_or(|twin| tile < twin)).collect();
    let is_off_the_walls =
        |tile: &Tile| (1..size.width - 1).contains(&tile.x) && (1..size.height - 1).contains(&tile.y);
    keep_if_enough(&mut firsts, is_off_the_walls);
    keep_if_enough(&mut firsts, |tile| (tile.x + tile.y) % 2 == 0);
    chance.shuffle(&mut firsts);
    let mut tiles = Vec::new();
    for &first in firsts.iter().take(MOST_ENEMY_PAIRS) {
        tiles.push(first);
        tiles.extend(twin_of(first));
    }
    tiles
}

fn keep_if_enough(tiles: &mut Vec<Tile>, is_better: impl Fn(&Tile) -> bool) {
    if tiles.iter().filter(|tile| is_better(tile)).count() >= ENOUGH_ENEMY_PAIRS {
        tiles.retain(is_better);
    }
}

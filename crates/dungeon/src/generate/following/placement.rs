//! Finds tiles on a floor for all that a room must hold.

use levelsmith_base::{Chance, Direction, Sides, Size, Tile, TileSet};
use smallvec::SmallVec;

use crate::generate::floors::{Need, PreparedTemplate, choose_stair_tiles, stairs_leave_whole};
use crate::generate::layout::MOST_STAIRS_IN_A_ROOM;
use crate::rules::DOORSTEP_CLEARANCE;

/// What a room must hold.
#[derive(Clone, Copy)]
pub(super) struct Load {
    pub(super) doors: Sides,
    pub(super) stairs: usize,
    pub(super) has_role: bool,
    /// Keys, items and switches.
    pub(super) objects: usize,
    /// The fewest enemies.
    pub(super) enemies: usize,
}

impl Load {
    /// Whether it is one of the loads for which the catalog has checked the templates that have movable blocks.
    pub(super) fn allows_blocks(self) -> bool {
        !self.has_role && self.stairs <= MOST_STAIRS_IN_A_ROOM && self.objects <= 1 && self.enemies == 0
    }

    fn doorsteps(self, size: Size) -> TileSet {
        self.doors.iter().map(|side| size.doorstep(side)).collect()
    }
}

/// The tiles for a [`Load`].
#[derive(Default)]
pub(super) struct Placement {
    pub(super) stairs: SmallVec<[Tile; 2]>,
    pub(super) objects: SmallVec<[Tile; 2]>,
    /// The load's own enemies take the first. It may have more.
    pub(super) enemies: Vec<Tile>,
}

impl Placement {
    /// On a template that was drawn for `need`, if it has the tiles. The hero can walk round each staircase, and round
    /// each object that the template has no spot for.
    pub(super) fn on(template: &PreparedTemplate, need: Need, load: Load, chance: &mut Chance) -> Option<Self> {
        if template.has_blocks {
            let stairs = SmallVec::from_slice(template.stairs_for(need));
            let objects = SmallVec::from_slice(&template.pickup_tiles[..load.objects]);
            return Some(Self { stairs, objects, enemies: template.enemy_tiles.clone() });
        }
        let floor = &template.floor;
        let size = floor.size();
        let hall = TileSet::walkable(floor);
        let mut free = TileSet::plain(floor) - load.doorsteps(size);
        if load.has_role {
            free.remove(template.role_tile?);
        }
        let mut placement = Self::default();
        let mut spots: SmallVec<[Tile; 2]> =
            template.pickup_tiles.iter().copied().filter(|&tile| free.contains(tile)).collect();
        chance.shuffle(&mut spots);
        placement.objects.extend(spots.into_iter().take(load.objects));
        free = free - placement.objects.iter().copied().collect();
        if load.stairs > 0 {
            let marked = template
                .stairs_for(Need::Ordinary { stairs: load.stairs, has_pickup: load.objects > 0 || load.has_role });
            placement.stairs = choose_stair_tiles(hall, free, marked.iter().copied(), load.stairs, size, chance);
            free = free - placement.stairs.iter().copied().collect();
        }
        while placement.objects.len() < load.objects {
            let tile = placement.tile_for_object(hall, free, TileSet::plain(floor) - free, size)?;
            placement.objects.push(tile);
            free.remove(tile);
        }
        let marked = template.enemy_tiles.iter().copied().filter(|&tile| free.contains(tile));
        placement.enemies = marked.filter(|&tile| placement.is_clear_of_entrances(tile, load, size)).collect();
        placement.add_enemy_tiles(free, load, size);
        if placement.stairs.len() == load.stairs && placement.enemies.len() >= load.enemies {
            Some(placement)
        } else {
            None
        }
    }

    /// On plain floor, where it never fails for a load within the room's [`Capacity`](super::capacity::Capacity).
    pub(super) fn on_plain_floor(size: Size, load: Load) -> Option<Self> {
        let mut placement = Self::default();
        let mut free = Tile::all_within(size).collect::<TileSet>() - load.doorsteps(size);
        if load.has_role {
            free.remove(size.middle());
        }
        let walls = Direction::ALL.into_iter().filter(|&side| !load.doors.contains(side));
        if load.stairs <= walls.clone().count() {
            // A staircase where a door could have been leaves the enemies as many tiles as that would.
            placement.stairs.extend(walls.map(|side| size.doorstep(side)).take(load.stairs));
        } else {
            let is_along_wall = |tile: &Tile| (tile.y == 0 || tile.y == size.height - 1) && tile.x != size.middle().x;
            placement.stairs.extend(free.iter().filter(is_along_wall).take(load.stairs));
        }
        free = free - placement.stairs.iter().copied().collect();
        placement.add_enemy_tiles(free, load, size);
        free = free - placement.enemies.iter().copied().collect();
        for _ in 0..load.objects {
            let tile = free.nearest(size.middle())?;
            placement.objects.push(tile);
            free.remove(tile);
        }
        if placement.stairs.len() == load.stairs && placement.enemies.len() == load.enemies {
            Some(placement)
        } else {
            None
        }
    }

    /// A tile of `free` near the middle: one that touches nothing that is `taken`, while there is such a tile.
    fn tile_for_object(&self, hall: TileSet, free: TileSet, taken: TileSet, size: Size) -> Option<Tile> {
        let mut in_the_way: SmallVec<[Tile; 16]> = self.stairs.iter().chain(&self.objects).copied().collect();
        let cramped = free & taken.neighbors();
        for mut tiles in [free - cramped, cramped] {
            while let Some(tile) = tiles.nearest(size.middle()) {
                in_the_way.push(tile);
                if stairs_leave_whole(hall, &in_the_way) {
                    return Some(tile);
                }
                in_the_way.pop();
                tiles.remove(tile);
            }
        }
        None
    }

    fn is_clear_of_entrances(&self, tile: Tile, load: Load, size: Size) -> bool {
        let mut entrances = load.doors.iter().map(|side| size.doorstep(side)).chain(self.stairs.iter().copied());
        entrances.all(|entrance| entrance.steps_to(tile) > DOORSTEP_CLEARANCE)
    }

    /// Makes up the load's number, as far as `free` has tiles for it.
    fn add_enemy_tiles(&mut self, free: TileSet, load: Load, size: Size) {
        if self.enemies.len() >= load.enemies {
            return;
        }
        let unused = free - self.enemies.iter().copied().collect();
        let mut tiles: Vec<Tile> = unused.iter().filter(|&tile| self.is_clear_of_entrances(tile, load, size)).collect();
        // Every other tile comes first, so that they stand apart.
        tiles.sort_by_key(|tile| ((tile.x + tile.y) % 2, tile.steps_to(size.middle())));
        tiles.truncate(load.enemies - self.enemies.len());
        self.enemies.extend(tiles);
    }
}

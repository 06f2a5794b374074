//! The most that one room is given: no more than [`super::placement`] always finds tiles for on plain floor.

use levelsmith_base::{Direction, Size, ThingKind, Tile};

use super::furnishing::is_object;
use crate::mission::Place;
use crate::rules::DOORSTEP_CLEARANCE;

const SIDES: usize = Direction::ALL.len();
/// A room has a key, an item or a switch for so many tiles at most, and likewise an enemy.
const TILES_PER_OBJECT: usize = 6;
const TILES_PER_ENEMY: usize = 4;
/// A room that has fewer tiles for enemies with four ways has only three.
const ENOUGH_ENEMIES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Capacity {
    /// Doors and staircases together.
    ways: usize,
    /// The same in a place that must have enemies, which start away from every entrance.
    ways_with_enemies: usize,
    /// Keys, items, switches and hazards together.
    objects: usize,
    enemies: usize,
}

impl Capacity {
    /// Each way has a side of its own, so that all may be doors.
    pub(super) fn of(room_size: Size, most_enemies: Option<u32>) -> Self {
        let mut ways_with_enemies = SIDES;
        let mut enemy_tiles = tiles_for_enemies(room_size, None);
        if enemy_tiles < ENOUGH_ENEMIES {
            ways_with_enemies -= 1;
            let with_one_wall = Direction::ALL.map(|wall| tiles_for_enemies(room_size, Some(wall)));
            enemy_tiles = with_one_wall.into_iter().min().expect("a room has sides");
        }
        let mut enemies = enemy_tiles.min(room_size.area() / TILES_PER_ENEMY);
        if let Some(most) = most_enemies {
            enemies = enemies.min(most as usize);
        }
        Self { ways: SIDES, ways_with_enemies, objects: room_size.area() / TILES_PER_OBJECT, enemies }
    }

    /// For a mission that fits no other way: staircases may line the top and the bottom wall.
    pub(super) fn crowded(self, room_size: Size) -> Self {
        Self { ways: 2 * (room_size.width as usize - 1), ..self }
    }

    pub(super) fn ways_in(self, place: &Place) -> usize {
        if place.is_dangerous() { self.ways_with_enemies } else { self.ways }
    }

    /// `links_of` has the links of each of the `places`.
    pub(super) fn least_rooms_of_each(self, places: &[Place], links_of: &[Vec<usize>]) -> Vec<usize> {
        places.iter().zip(links_of).map(|(place, links)| self.least_rooms(place, links.len())).collect()
    }

    /// The fewest rooms that `place` wants, or that hold its things and so many `links`.
    fn least_rooms(self, place: &Place, links: usize) -> usize {
        // Each further room takes up two ways: its own to the others, and theirs to it.
        let for_links = links.saturating_sub(2).div_ceil(self.ways_in(place) - 2);
        let objects = place.things.iter().filter(|thing| is_object(thing)).count();
        let for_enemies = match enemies_in(place) {
            0 => 0,
            enemies => enemies.div_ceil(self.enemies),
        };
        let wanted = (place.wanted_rooms().least as usize).max(1);
        wanted.max(for_links).max(objects.div_ceil(self.objects)).max(for_enemies)
    }
}

pub(super) fn enemies_in(place: &Place) -> usize {
    place.things.iter().filter(|thing| matches!(thing.kind, ThingKind::Enemy(_))).count()
}

/// How many tiles are clear of the middle, and of an entrance on each side but the `wall`.
fn tiles_for_enemies(size: Size, wall: Option<Direction>) -> usize {
    let is_clear = |tile: &Tile| {
        let mut open_sides = Direction::ALL.into_iter().filter(|&side| Some(side) != wall);
        *tile != size.middle() && open_sides.all(|side| size.doorstep(side).steps_to(*tile) > DOORSTEP_CLEARANCE)
    };
    Tile::all_within(size).filter(is_clear).count()
}

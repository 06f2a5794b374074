//! Tells the ground outside a map's walls from the floor within them.
//!
//! Many maps fill their background with a tile that nothing marks as solid, or draw the tops of their walls so. Such
//! ground lies open to the edge of the map, where a floor has walls round it. That alone would also be true of a
//! meadow with a hut in it, so the ground must look different as well, or have none of the map's objects.

use std::collections::BTreeSet;

use levelsmith_base::{Direction, Tile};

use super::area::{Area, TileMask, stretches};
use super::survey::{Surface, Survey, commonest};

/// A wider gap between two walls is no doorway.
const WIDEST_DOORWAY: usize = 3;
/// Nothing is outside unless so much lies within walls in one piece, and one tile in so many of all the floor.
const LEAST_INSIDE: usize = 25;
const MOST_TILES_FOR_ONE_INSIDE: usize = 10;
/// So many objects inside the walls, and none on some ground, say that it is not played on.
const OBJECTS_THAT_TELL: usize = 3;

/// What lies round a stretch of floor, in sides of tiles.
#[derive(Default)]
struct Border {
    wall: usize,
    /// Other floor.
    opening: usize,
    /// The edge of the map, or of what is drawn.
    edge: usize,
}

impl Border {
    fn of(survey: &Survey, area: Area, stretch: &[Tile]) -> Self {
        let own = TileMask::of(stretch);
        let mut border = Self::default();
        for next in stretch.iter().flat_map(|tile| Direction::ALL.map(|side| tile.step(side))) {
            match survey.surface(next) {
                _ if !area.contains(next) => border.edge += 1,
                Surface::Void | Surface::Outside => border.edge += 1,
                Surface::Solid => border.wall += 1,
                Surface::Floor | Surface::Water => border.opening += usize::from(!own.contains(next)),
            }
        }
        border
    }

    fn length(&self) -> usize {
        self.wall + self.opening + self.edge
    }

    /// Whether more than a third of it is edge.
    fn is_open(&self) -> bool {
        3 * self.edge > self.length()
    }

    /// Whether five sixths of it are wall.
    fn is_walled(&self) -> bool {
        6 * self.wall >= 5 * self.length()
    }
}

/// The ground of `area` that lies outside its walls. `objects` are the tiles of the map's objects.
pub(super) fn find(survey: &Survey, area: Area, objects: &BTreeSet<Tile>) -> Vec<Tile> {
    let mut floor = survey.open_tiles(area);
    let all = floor.len();
    // With the doorways shut, the ground outside is apart from the floor that they lead to.
    let wide_floor: Vec<Tile> = floor.iter().copied().filter(|&tile| !is_doorway(survey, area, tile)).collect();
    let mut open = stretches(&wide_floor);
    open.retain(|stretch| Border::of(survey, area, stretch).is_open());
    let is_open = TileMask::of(&open.concat());
    floor.retain(|&tile| !is_open.contains(tile));
    let mut walled = stretches(&floor);
    walled.retain(|stretch| stretch.len() >= LEAST_INSIDE && Border::of(survey, area, stretch).is_walled());
    let walled = walled.concat();
    if walled.is_empty() || walled.len() * MOST_TILES_FOR_ONE_INSIDE < all {
        return Vec::new();
    }
    let look_of = |tiles: &[Tile]| commonest(tiles.iter().map(|&tile| survey.top(tile)));
    let objects_on = |tiles: &[Tile]| tiles.iter().filter(|tile| objects.contains(tile)).count();
    let look_inside = look_of(&walled);
    let objects_inside = objects_on(&walled);
    open.retain(|ground| {
        let look = look_of(ground);
        let looks_unlike_floor = look != look_inside || look == Some(0);
        match objects_on(ground) {
            0 => looks_unlike_floor || objects_inside >= OBJECTS_THAT_TELL,
            some => looks_unlike_floor && some < objects_inside,
        }
    });
    open.concat()
}

/// Whether `tile` is in a short gap between two walls, in its row or its column.
fn is_doorway(survey: &Survey, area: Area, tile: Tile) -> bool {
    let tiles_before_wall = |side: Direction| {
        let mut next = tile;
        for between in 0..WIDEST_DOORWAY {
            next = next.step(side);
            match survey.surface(next) {
                _ if !area.contains(next) => return None,
                Surface::Solid => return Some(between),
                Surface::Void | Surface::Outside => return None,
                Surface::Floor | Surface::Water => {}
            }
        }
        None
    };
    let width = |side: Direction| Some(tiles_before_wall(side)? + 1 + tiles_before_wall(side.opposite())?);
    [Direction::Up, Direction::Left].into_iter().any(|side| width(side).is_some_and(|width| width <= WIDEST_DOORWAY))
}

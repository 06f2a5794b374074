//! A level as the game needs it: names resolved, and whatever breaks the grid left out.

use levelsmith_base::{
    Cell, Color, Defs, Direction, DoorKind, Floor, Item, Role, Room, RoomGraph, ThingKind, Tile, Way,
};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::arena::Foe;
use crate::Dungeon;

/// A room as it is before anybody has played in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Site {
    pub cell: Cell,
    /// Its place in the level's list of rooms.
    pub source: usize,
    pub floor: Floor,
    pub role: Option<Role>,
    pub section: Option<Color>,
    /// By side: the site beyond, and what it takes to pass.
    pub doors: [Option<(usize, DoorKind)>; 4],
    pub stairs: Vec<Stairs>,
    /// In reading order, which numbers them in a saved game.
    pub fixtures: Vec<Fixture>,
    pub(crate) strength: u8,
    pub(crate) ambush: bool,
    pub(crate) spot: Option<Tile>,
    pub(crate) walkable: Area,
    pub(crate) stair_tiles: Area,
    /// Where the file puts something, and no block may go.
    pub(crate) reserved: Area,
}

/// One end of a staircase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stairs {
    pub at: Tile,
    pub to: Entry,
}

/// A site, and the tile on which the hero comes into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    pub site: usize,
    pub at: Tile,
}

/// Something that the level puts in a room, and that is gone for good once taken or killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub at: Tile,
    pub kind: FixtureKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureKind {
    Enemy(Foe),
    Key(Color),
    /// None for a designer's own item that does nothing.
    Item(Option<Item>),
    Chalice,
}

/// The sites of `level` in reading order, so that a game does not depend on the order of a level's lists.
pub(super) fn survey(level: &Dungeon) -> Vec<Site> {
    let (map, graph) = (&level.map, RoomGraph::new(&level.map));
    let rooms = map.rooms.iter().enumerate().filter(|&(index, room)| graph.index(room.at) == Some(index));
    let mut sites: Vec<Site> = rooms.map(|(index, room)| Site::new(index, room, &level.meta.defs)).collect();
    sites.sort_by_key(|site| site.cell);
    for (a, b, way) in graph.all_ways() {
        let cells = [a, b].map(|room| map.rooms[room].at);
        let [Some(a), Some(b)] = cells.map(|cell| find(&sites, cell)) else { continue };
        match (way, cells[0].side_towards(cells[1])) {
            (Way::Door(kind), Some(side)) => {
                sites[a].add_door(side, b, kind);
                sites[b].add_door(side.opposite(), a, kind);
            }
            (Way::Stairs(index), _) => {
                let [from, to] = map.stairs[index as usize].ends().map(|end| end.at);
                if from.is_within(sites[a].floor.size()) && to.is_within(sites[b].floor.size()) {
                    sites[a].add_stairs(from, Entry { site: b, at: to });
                    sites[b].add_stairs(to, Entry { site: a, at: from });
                }
            }
            (Way::Door(_), None) => {}
        }
    }
    sites.iter_mut().for_each(|site| site.stairs.sort_unstable());
    sites
}

/// The number of the site at `cell`.
pub(super) fn find(sites: &[Site], cell: Cell) -> Option<usize> {
    sites.binary_search_by_key(&cell, |site| site.cell).ok()
}

impl Site {
    fn new(source: usize, room: &Room, defs: &Defs) -> Self {
        let things = room.things.iter().filter_map(|thing| {
            let kind = match &thing.kind {
                ThingKind::Enemy(name) => FixtureKind::Enemy(Foe::Minion(defs.species_like(name))),
                ThingKind::Key(color) => FixtureKind::Key(*color),
                ThingKind::Item(name) => FixtureKind::Item(defs.item_like(name)),
                _ => return None,
            };
            Some(Fixture { at: thing.at, kind })
        });
        let on_spot = match room.role {
            Some(Role::Boss) => Some(FixtureKind::Enemy(Foe::Boss)),
            Some(Role::Chalice) => Some(FixtureKind::Chalice),
            Some(Role::Start) | None => None,
        };
        let on_spot = room.role_spot().zip(on_spot).map(|(at, kind)| Fixture { at, kind });
        let mut fixtures: Vec<_> = things.chain(on_spot).filter(|it| it.at.is_within(room.floor.size())).collect();
        fixtures.sort_by_key(|fixture| fixture.at);
        Self {
            cell: room.at,
            source,
            floor: room.floor.clone(),
            role: room.role,
            section: room.section,
            doors: [None; 4],
            stairs: Vec::new(),
            strength: room.strength,
            ambush: room.ambush,
            spot: room.role_spot(),
            walkable: Area::walkable(&room.floor),
            stair_tiles: Area::default(),
            reserved: fixtures.iter().map(|fixture| fixture.at).chain(room.role_spot()).collect(),
            fixtures,
        }
    }

    fn add_door(&mut self, side: Direction, to: usize, kind: DoorKind) {
        self.doors[side as usize] = Some((to, kind));
        self.reserved.set(self.doorstep(side), true);
    }

    fn add_stairs(&mut self, at: Tile, to: Entry) {
        self.stairs.push(Stairs { at, to });
        self.stair_tiles.set(at, true);
        self.reserved.set(at, true);
    }

    /// The floor tile in front of the door on `side`.
    pub fn doorstep(&self, side: Direction) -> Tile {
        self.floor.size().doorstep(side)
    }

    /// The side whose doorway is `tile`, which lies in the wall.
    pub(crate) fn doorway_at(&self, tile: Tile) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| self.doorstep(side).step(side) == tile)
    }

    /// Where the staircase on `tile` leads.
    pub(crate) fn stairs_at(&self, tile: Tile) -> Option<Entry> {
        self.stairs.iter().find(|stairs| stairs.at == tile).map(|stairs| stairs.to)
    }

    /// Where a hero who does not walk in begins: a start room's spot, else an entrance, else any floor.
    pub(super) fn first_tile(&self) -> Option<Tile> {
        let doorsteps = |is_open: bool| {
            let fits = move |&side: &Direction| {
                self.doors[side as usize].is_some_and(|(_, kind)| (kind == DoorKind::Open) == is_open)
            };
            Direction::ALL.into_iter().filter(fits).map(|side| self.doorstep(side))
        };
        let start = self.spot.filter(|_| self.role == Some(Role::Start));
        let entrances = doorsteps(true).chain(self.stairs.iter().map(|stairs| stairs.at)).chain(doorsteps(false));
        let others = std::iter::once(self.floor.size().middle()).chain(self.walkable.tiles());
        start.into_iter().chain(entrances).chain(others).find(|&tile| self.walkable.has(tile))
    }
}

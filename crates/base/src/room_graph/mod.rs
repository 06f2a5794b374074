//! A map as a graph: a node for each room, and an edge for each door and staircase.

mod by_number;
mod entrances;
mod searches;

use std::collections::BTreeMap;

use petgraph::graph::{EdgeReference, NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;

use crate::{Cell, DoorKind, Role, Room, RoomId, RoomMap, WayId};
pub use entrances::Entrances;
pub use searches::Groups;

/// What joins two rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// A door.
    Door(DoorKind),
    /// The staircase with this place in [`RoomMap::stairs`].
    Stairs(u32),
}

impl Way {
    /// The door that takes as much to pass. A staircase has no lock, so it is like an open door.
    #[doc(hidden)]
    #[inline]
    pub const fn as_door(self) -> DoorKind {
        match self {
            Self::Door(kind) => kind,
            Self::Stairs(_) => DoorKind::Open,
        }
    }
}

/// A way, taken in one direction.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub from: RoomId,
    pub to: RoomId,
    pub way: Way,
    pub id: WayId,
}

impl Passage {
    #[inline]
    fn along(edge: EdgeReference<(Way, WayId)>) -> Self {
        let (way, id) = *edge.weight();
        Self { from: room_of(edge.source()), to: room_of(edge.target()), way, id }
    }

    /// The same way, taken in the other direction.
    #[inline]
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// The rooms of a map and the ways between them, built in linear time.
///
/// A door or staircase that breaks the grid rule is left out, and a cell with two rooms means the first.
#[derive(Clone, Debug)]
pub struct RoomGraph<'a> {
    map: &'a RoomMap,
    graph: UnGraph<Entrances, (Way, WayId)>,
    /// The room on each cell of the grid, in reading order.
    on_grid: Vec<RoomId>,
    off_grid: BTreeMap<Cell, RoomId>,
    is_whole: bool,
}

/// Marks an empty cell, in half the space that an `Option` would take on a large grid.
const NO_ROOM: RoomId = RoomId::from_raw(u32::MAX);

#[inline]
fn node_of(room: RoomId) -> NodeIndex {
    NodeIndex::new(room.index())
}

#[inline]
fn room_of(node: NodeIndex) -> RoomId {
    RoomId::new(node.index())
}

impl<'a> RoomGraph<'a> {
    /// The graph of `map`.
    pub fn new(map: &'a RoomMap) -> Self {
        let mut this = Self::of_rooms(map);
        for index in 0..map.doors.len() {
            this.add_door(index);
        }
        for index in 0..map.stairs.len() {
            this.add_stairs(index);
        }
        this
    }

    /// The graph of a map that is never drawn or played, whose doors join any two rooms, and as often as they like.
    #[doc(hidden)]
    pub fn with_doors_anywhere(map: &'a RoomMap) -> Self {
        let mut this = Self::of_rooms(map);
        for (index, door) in map.doors.iter().enumerate() {
            let [a, b] = door.between.map(|cell| node_of(this.room_at(cell).expect("each door joins two rooms")));
            this.graph.add_edge(a, b, (Way::Door(door.kind), map.door_id(index)));
        }
        this
    }

    #[inline]
    fn of_rooms(map: &'a RoomMap) -> Self {
        let mut this = Self {
            map,
            graph: UnGraph::with_capacity(map.rooms.len(), map.doors.len() + map.stairs.len()),
            on_grid: vec![NO_ROOM; map.grid.area()],
            off_grid: BTreeMap::new(),
            is_whole: true,
        };
        for room in &map.rooms {
            this.add_room(room.at);
        }
        this
    }

    fn add_room(&mut self, cell: Cell) {
        let room = room_of(self.graph.add_node(Entrances::default()));
        let slot = match cell.index_in(self.map.grid) {
            Some(index) => &mut self.on_grid[index],
            None => {
                self.is_whole = false;
                self.off_grid.entry(cell).or_insert(NO_ROOM)
            }
        };
        if *slot == NO_ROOM {
            *slot = room;
        } else {
            self.is_whole = false;
        }
    }

    fn add_door(&mut self, index: usize) {
        let door = &self.map.doors[index];
        let [a, b] = door.between;
        if let Some(side) = a.side_towards(b)
            && let Some(a) = self.room_at(a).map(node_of)
            && let Some(b) = self.room_at(b).map(node_of)
            && !self.graph[a].doors.contains(side)
        {
            self.graph[a].doors = self.graph[a].doors.with(side);
            self.graph[b].doors = self.graph[b].doors.with(side.opposite());
            self.graph.add_edge(a, b, (Way::Door(door.kind), self.map.door_id(index)));
        } else {
            self.is_whole = false;
        }
    }

    fn add_stairs(&mut self, index: usize) {
        let [from, to] = self.map.stairs[index].ends();
        if let Some(a) = self.room_at(from.room).map(node_of)
            && let Some(b) = self.room_at(to.room).map(node_of)
        {
            self.graph[a].stairs.push(from.at);
            self.graph[b].stairs.push(to.at);
            self.graph.add_edge(a, b, (Way::Stairs(index as u32), self.map.stairs_id(index)));
        } else {
            self.is_whole = false;
        }
    }

    /// Whether every room has a cell of its own on the grid, and no door or staircase was left out.
    pub(crate) fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The map.
    #[inline]
    pub fn map(&self) -> &'a RoomMap {
        self.map
    }
}

#[doc(hidden)]
impl<'a> RoomGraph<'a> {
    /// The room at `cell`.
    #[inline]
    pub fn room_at(&self, cell: Cell) -> Option<RoomId> {
        let found = match cell.index_in(self.map.grid) {
            Some(index) => self.on_grid[index],
            None => *self.off_grid.get(&cell)?,
        };
        if found == NO_ROOM { None } else { Some(found) }
    }

    /// The room that `id` stands for.
    #[inline]
    pub fn room(&self, id: RoomId) -> &'a Room {
        &self.map[id]
    }

    /// The first start room.
    pub fn start(&self) -> Option<RoomId> {
        self.map.room_with(Role::Start)
    }

    /// Where `room` is entered.
    #[inline]
    pub fn entrances_of(&self, room: RoomId) -> &Entrances {
        &self.graph[node_of(room)]
    }

    /// Each way out of `room`.
    #[inline]
    pub fn passages_from(&self, room: RoomId) -> impl Iterator<Item = Passage> {
        self.graph.edges(node_of(room)).map(Passage::along)
    }

    /// Each way once: the doors in the map's order, then the staircases.
    #[inline]
    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        self.graph.edge_references().map(Passage::along)
    }
}

//! A map as a graph. Rooms are numbered as in [`RoomMap::rooms`].

use std::collections::BTreeMap;

use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::unionfind::UnionFind;
use petgraph::visit::{EdgeFiltered, EdgeRef};
use smallvec::SmallVec;

use crate::{Cell, DoorKind, Role, Room, RoomMap, Sides, Tile};

/// What joins two rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// A door.
    Door(DoorKind),
    /// The staircase with this place in [`RoomMap::stairs`].
    Stairs(u32),
}

/// The doors and staircases by which a room is entered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrances {
    doors: Sides,
    stairs: SmallVec<[Tile; 2]>,
}

impl Entrances {
    /// Doors on these sides, and staircases on these tiles.
    pub fn new(doors: Sides, stairs: impl IntoIterator<Item = Tile>) -> Self {
        Self { doors, stairs: stairs.into_iter().collect() }
    }

    /// The sides that have a door.
    #[inline]
    pub fn doors(&self) -> Sides {
        self.doors
    }

    /// The tiles that hold a staircase.
    #[inline]
    pub fn stairs(&self) -> &[Tile] {
        &self.stairs
    }

    /// Every tile on which the hero comes into `room`: doorsteps, stairs, and the spot of a start room.
    #[inline]
    pub fn tiles(&self, room: &Room) -> impl Iterator<Item = Tile> {
        let size = room.floor.size();
        let start = room.role_spot().filter(|_| room.role == Some(Role::Start));
        self.doors.iter().map(move |side| size.doorstep(side)).chain(self.stairs.iter().copied()).chain(start)
    }
}

/// The rooms of a map and the ways between them, built in linear time.
///
/// A door or staircase that breaks the grid rule is left out, and a cell with two rooms means the first.
#[derive(Clone, Debug)]
pub struct RoomGraph<'a> {
    map: &'a RoomMap,
    graph: UnGraph<Entrances, Way>,
    on_grid: Vec<u32>,
    off_grid: BTreeMap<Cell, u32>,
    is_whole: bool,
}

const NO_ROOM: u32 = u32::MAX;

impl<'a> RoomGraph<'a> {
    /// The graph of `map`.
    pub fn new(map: &'a RoomMap) -> Self {
        let mut this = Self {
            map,
            graph: UnGraph::with_capacity(map.rooms.len(), map.doors.len() + map.stairs.len()),
            on_grid: vec![NO_ROOM; map.grid.area()],
            off_grid: BTreeMap::new(),
            is_whole: true,
        };
        map.rooms.iter().for_each(|room| this.add_room(room.at));
        for door in &map.doors {
            this.is_whole &= this.add_door(door.between, door.kind).is_some();
        }
        for index in 0..map.stairs.len() {
            this.is_whole &= this.add_stairs(index).is_some();
        }
        this
    }

    fn add_room(&mut self, cell: Cell) {
        let node = self.graph.add_node(Entrances::default());
        let place = cell.index_in(self.map.grid);
        let slot = match place {
            Some(place) => &mut self.on_grid[place],
            None => self.off_grid.entry(cell).or_insert(NO_ROOM),
        };
        self.is_whole &= place.is_some() && *slot == NO_ROOM;
        *slot = (*slot).min(node.index() as u32);
    }

    fn add_door(&mut self, [a, b]: [Cell; 2], kind: DoorKind) -> Option<()> {
        let (side, a, b) = (a.side_towards(b)?, self.node(a)?, self.node(b)?);
        if self.graph[a].doors.contains(side) {
            return None;
        }
        self.graph[a].doors = self.graph[a].doors.with(side);
        self.graph[b].doors = self.graph[b].doors.with(side.opposite());
        self.graph.add_edge(a, b, Way::Door(kind));
        Some(())
    }

    fn add_stairs(&mut self, index: usize) -> Option<()> {
        let [from, to] = self.map.stairs[index].ends();
        let (a, b) = (self.node(from.room)?, self.node(to.room)?);
        self.graph[a].stairs.push(from.at);
        self.graph[b].stairs.push(to.at);
        self.graph.add_edge(a, b, Way::Stairs(index as u32));
        Some(())
    }

    #[inline]
    fn node(&self, cell: Cell) -> Option<NodeIndex> {
        self.index(cell).map(NodeIndex::new)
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

    /// The number of the room at `cell`.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let found = match cell.index_in(self.map.grid) {
            Some(place) => self.on_grid[place],
            None => *self.off_grid.get(&cell)?,
        };
        (found != NO_ROOM).then_some(found as usize)
    }

    /// Where `room` is entered.
    #[inline]
    pub fn entrances(&self, room: usize) -> &Entrances {
        &self.graph[NodeIndex::new(room)]
    }

    /// Each way out of `room`, with the room that it leads to.
    #[inline]
    pub fn ways(&self, room: usize) -> impl Iterator<Item = (usize, Way)> {
        self.graph.edges(NodeIndex::new(room)).map(|edge| (edge.target().index(), *edge.weight()))
    }

    /// Each way once, with its two rooms: the doors in the map's order, then the staircases.
    #[inline]
    pub fn all_ways(&self) -> impl Iterator<Item = (usize, usize, Way)> {
        self.graph.edge_references().map(|edge| (edge.source().index(), edge.target().index(), *edge.weight()))
    }

    /// For each room, the least number of doors and staircases from `origin`, whatever their locks.
    pub fn distances(&self, origin: usize) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.graph.node_count()];
        let mut queue = Vec::with_capacity(distances.len());
        distances[origin] = Some(0);
        queue.push((NodeIndex::new(origin), 0));
        let mut next = 0;
        while let Some(&(room, distance)) = queue.get(next) {
            for to in self.graph.neighbors(room) {
                if distances[to.index()].is_none() {
                    distances[to.index()] = Some(distance + 1);
                    queue.push((to, distance + 1));
                }
            }
            next += 1;
        }
        distances
    }

    /// The [`RoomGraph::distances`] from the start room; none at all if there is no start.
    pub fn depths(&self) -> Vec<Option<u32>> {
        self.map.find_role(Role::Start).map_or_else(|| vec![None; self.map.rooms.len()], |start| self.distances(start))
    }

    /// The rooms of a shortest route, whatever its locks, with both ends; empty if there is none.
    pub fn route(&self, from: usize, to: usize) -> Vec<usize> {
        let left = self.distances(to);
        let nearer = |&room: &usize| self.ways(room).map(|way| way.0).filter(|&next| left[next] < left[room]).min();
        std::iter::successors(left[from].map(|_| from), nearer).collect()
    }

    fn joined_by_doors(&self) -> (UnionFind<u32>, usize) {
        let mut sets = UnionFind::new(self.graph.node_count());
        let doors = self.all_ways().filter(|(.., way)| matches!(way, Way::Door(_)));
        let merges = doors.filter(|&(a, b, _)| sets.union(a as u32, b as u32)).count();
        (sets, self.graph.node_count() - merges)
    }

    /// Into how many clusters doors of any type join the rooms.
    pub fn cluster_count(&self) -> usize {
        self.joined_by_doors().1
    }

    /// The cluster of each room. Clusters are numbered from 0, in the order of their first rooms.
    pub fn clusters(&self) -> Vec<usize> {
        let mut numbers = BTreeMap::new();
        let number = |label| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        self.joined_by_doors().0.into_labeling().into_iter().map(number).collect()
    }

    /// For each room, the last room that every route from `origin` must cross, using the ways that `is_open` lets by.
    ///
    /// The origin has none, and nor has a room that is not reached.
    pub fn gateways(&self, origin: usize, is_open: impl Fn(Way) -> bool) -> Vec<Option<usize>> {
        let open = EdgeFiltered::from_fn(&self.graph, |edge| is_open(*edge.weight()));
        let tree = petgraph::algo::dominators::simple_fast(&open, NodeIndex::new(origin));
        self.graph.node_indices().map(|room| tree.immediate_dominator(room).map(NodeIndex::index)).collect()
    }
}

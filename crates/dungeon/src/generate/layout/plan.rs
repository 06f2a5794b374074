//! A layout while it is being made.

use levelsmith_base::{Color, Colors, Direction, DoorKind, Role, Sides};
use smallvec::SmallVec;

use super::Site;

/// The most staircases that the generator gives a room.
pub(crate) const MOST_FLIGHTS: usize = 2;

/// How a room is entered from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// It is the root.
    None,
    /// By the door on this side of its own.
    Door(Direction),
    Stairs,
}

/// A room of a plan.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) lot: usize,
    /// Always a lower number, but the root is its own parent.
    pub(crate) parent: usize,
    pub(crate) entry: Entry,
    /// Whether it must stay in the zone of its parent.
    pub(crate) is_tied: bool,
    pub(crate) depth: u16,
    pub(crate) children: u16,
    pub(crate) cluster: u8,
    /// How many keys, in the plan's order, it takes to get here.
    pub(crate) zone: u8,
    pub(crate) role: Option<Role>,
    pub(crate) doors: [Option<DoorKind>; 4],
    /// The sides on which it may be given another door.
    pub(crate) free_sides: Sides,
    /// Its staircases, by their place in [`Plan::flights`].
    pub(crate) flights: SmallVec<[u32; MOST_FLIGHTS]>,
    pub(crate) keys: Colors,
    pub(crate) has_bombs: bool,
    /// The room of an older dungeon that it stands for.
    pub(crate) source: Option<usize>,
    pub(crate) is_pinned: bool,
}

impl Node {
    /// The sides that have a door.
    #[inline]
    pub(crate) fn door_sides(&self) -> Sides {
        let with = |sides: Sides, side| if self.doors[side as usize].is_some() { sides.with(side) } else { sides };
        Direction::ALL.into_iter().fold(Sides::NONE, with)
    }

    #[inline]
    pub(crate) fn is_dead_end(&self) -> bool {
        self.doors.iter().flatten().count() + self.flights.len() == 1
    }

    /// The door from its parent.
    #[inline]
    pub(crate) fn entry_door(&self) -> Option<DoorKind> {
        match self.entry {
            Entry::Door(side) => self.doors[side as usize],
            Entry::None | Entry::Stairs => None,
        }
    }

    /// Whether it lies behind a cracked wall, with nothing beyond it.
    #[inline]
    pub(crate) fn is_secret(&self) -> bool {
        self.children == 0 && self.entry_door() == Some(DoorKind::Cracked)
    }

    /// Whether it holds a key or the bombs.
    #[inline]
    pub(crate) fn has_prize(&self) -> bool {
        self.has_bombs || !self.keys.is_empty()
    }

    /// Whether it may be given a key or an item. A room has one at most.
    #[inline]
    pub(crate) fn is_vacant(&self) -> bool {
        self.role.is_none() && !self.is_pinned && !self.has_prize()
    }

    #[inline]
    pub(crate) fn takes_stairs(&self) -> bool {
        self.role.is_none() && !self.is_pinned && self.flights.len() < MOST_FLIGHTS
    }
}

/// Rooms that form a tree from the start, which is room 0, and the further ways between them.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) site: Site,
    pub(crate) nodes: Vec<Node>,
    /// The two rooms of each staircase.
    pub(crate) flights: SmallVec<[[usize; 2]; 5]>,
    /// The keys in the order in which they are found. The first opens zone 1.
    pub(crate) colors: SmallVec<[Color; 8]>,
    /// For each zone, keys that nobody can hold without all those of the zones before it.
    pub(crate) locks: [Colors; 9],
    clusters: u8,
}

impl Plan {
    pub(crate) fn new(site: Site, rooms: usize) -> Self {
        let (flights, colors) = (SmallVec::new(), SmallVec::new());
        Self { site, nodes: Vec::with_capacity(rooms), flights, colors, locks: [Colors::NONE; 9], clusters: 1 }
    }

    #[inline]
    fn add(&mut self, lot: usize, parent: usize, entry: Entry) -> usize {
        let room = self.nodes.len();
        let (depth, mut cluster, zone) = self.nodes.get_mut(parent).map_or((0, 1, 0), |parent| {
            parent.children += 1;
            (parent.depth + 1, parent.cluster, parent.zone)
        });
        if entry == Entry::Stairs {
            // An older dungeon may have any number of staircases, and the highest number means a barred lot.
            self.clusters = (self.clusters + 1).min(u8::MAX - 1);
            cluster = self.clusters;
        }
        self.site.build(lot, room, cluster);
        self.nodes.push(Node {
            lot,
            parent,
            entry,
            is_tied: false,
            depth,
            children: 0,
            cluster,
            zone,
            role: None,
            doors: [None; 4],
            free_sides: Sides::ALL,
            flights: SmallVec::new(),
            keys: Colors::NONE,
            has_bombs: false,
            source: None,
            is_pinned: false,
        });
        room
    }

    /// Adds the first room.
    pub(crate) fn add_start(&mut self, lot: usize) -> usize {
        let room = self.add(lot, 0, Entry::None);
        self.nodes[room].role = Some(Role::Start);
        room
    }

    /// Adds a room behind an open door on `side` of `parent`.
    #[inline]
    pub(crate) fn add_beside(&mut self, parent: usize, side: Direction) -> usize {
        let room = self.add(self.site.beside(self.nodes[parent].lot, side), parent, Entry::Door(side.opposite()));
        self.nodes[parent].doors[side as usize] = Some(DoorKind::Open);
        self.nodes[room].doors[side.opposite() as usize] = Some(DoorKind::Open);
        room
    }

    /// Adds a room of a new cluster, at the far end of a staircase from `parent`.
    pub(crate) fn add_upstairs(&mut self, parent: usize, lot: usize) -> usize {
        let room = self.add(lot, parent, Entry::Stairs);
        self.add_flight([parent, room]);
        room
    }

    pub(crate) fn add_flight(&mut self, rooms: [usize; 2]) {
        for room in rooms {
            self.nodes[room].flights.push(self.flights.len() as u32);
        }
        self.flights.push(rooms);
    }

    /// Gives `room` a role that allows no further door.
    pub(crate) fn make_lair(&mut self, room: usize, role: Role) {
        (self.nodes[room].role, self.nodes[room].free_sides) = (Some(role), Sides::NONE);
    }

    #[inline]
    pub(crate) fn neighbour(&self, room: usize, side: Direction) -> Option<usize> {
        self.site.room(self.site.beside(self.nodes[room].lot, side))
    }

    /// The rooms at the far ends of the staircases of `room`.
    #[inline]
    pub(crate) fn upstairs(&self, room: usize) -> impl Iterator<Item = usize> {
        let ends = self.nodes[room].flights.iter().map(|&flight| self.flights[flight as usize]);
        ends.map(move |[a, b]| if a == room { b } else { a })
    }

    /// Visits the rooms that `room` has a way to. A staircase is like an open door.
    #[inline]
    pub(crate) fn for_each_way(&self, room: usize, mut visit: impl FnMut(usize, DoorKind)) {
        for (side, door) in Direction::ALL.into_iter().zip(self.nodes[room].doors) {
            if let Some(door) = door
                && let Some(other) = self.neighbour(room, side)
            {
                visit(other, door);
            }
        }
        self.upstairs(room).for_each(|other| visit(other, DoorKind::Open));
    }

    /// Puts a door in a wall that `room` shares with another.
    #[inline]
    pub(crate) fn set_door(&mut self, room: usize, side: Direction, kind: DoorKind) {
        if let Some(other) = self.neighbour(room, side) {
            self.nodes[room].doors[side as usize] = Some(kind);
            self.nodes[other].doors[side.opposite() as usize] = Some(kind);
        }
    }

    /// Changes the door from the parent of `room`.
    pub(crate) fn set_entry_door(&mut self, room: usize, kind: DoorKind) {
        if let Entry::Door(side) = self.nodes[room].entry {
            self.set_door(room, side, kind);
        }
    }

    /// Whether the wall between two rooms, with a door or without, is as an older dungeon had it and must stay so.
    #[inline]
    pub(crate) fn is_fixed(&self, a: usize, b: usize) -> bool {
        self.nodes[a].is_pinned && self.nodes[b].is_pinned
    }

    pub(crate) fn find(&self, role: Role) -> Option<usize> {
        self.nodes.iter().position(|node| node.role == Some(role))
    }

    /// `room`, its parent, and so on to the start.
    pub(crate) fn lineage(&self, room: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(room), |&room| (room != 0).then(|| self.nodes[room].parent))
    }

    #[inline]
    pub(crate) fn section(&self, room: usize) -> Option<Color> {
        self.colors.get(usize::from(self.nodes[room].zone).wrapping_sub(1)).copied()
    }

    /// The zone that the last of `keys` opens, or 0.
    #[inline]
    pub(crate) fn zone_opened_by(&self, keys: Colors) -> u8 {
        if keys.is_empty() {
            return 0;
        }
        self.colors.iter().rposition(|&color| keys.contains(color)).map_or(0, |place| place as u8 + 1)
    }
}

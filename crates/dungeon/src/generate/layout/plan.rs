//! A layout while it is being generated.
//!
//! Its keys are found in one order. A room's *zone* is how many of them it takes to get there, so zone 0 is the open
//! section, and each later zone is the section of the key that opens it.

use std::ops::{Index, IndexMut};

use index_vec::Idx;
use levelsmith_base::{Cell, Chance, Color, Colors, Direction, DoorKind, Role, RoomId, Sides};
use smallvec::SmallVec;

use super::gates::PlanGates;
use super::lots::{FIRST_CLUSTER, LAST_CLUSTER};
use super::{LotId, Lots, PerPlanRoom, PlanRoomId, START};
use crate::generate::draws::from_random_start;
use crate::progression::Holdings;

/// The most staircases that the generator gives a room.
pub(crate) const MOST_STAIRS_IN_A_ROOM: usize = 2;

const MOST_KEYS: usize = Color::ALL.len();

/// Keys in the order in which they are found. The first opens zone 1.
pub(crate) type KeyOrder = SmallVec<[Color; MOST_KEYS]>;

/// How a room is entered from its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayIn {
    /// It is the start.
    None,
    /// By the door on this side of its own.
    Door(Direction),
    Stairs,
}

/// A room of a plan.
#[derive(Clone, Debug)]
pub(crate) struct PlanRoom {
    pub(crate) lot: LotId,
    /// Always an earlier room, but the start is its own parent.
    pub(crate) parent: PlanRoomId,
    pub(crate) way_in: WayIn,
    /// Whether it must stay in the zone and the ward of its parent.
    pub(crate) is_tied_to_parent: bool,
    pub(crate) depth: u16,
    pub(crate) children: u16,
    pub(crate) cluster: u8,
    pub(crate) zone: u8,
    /// The room behind the last gate on the way here, or the start.
    pub(crate) ward: PlanRoomId,
    pub(crate) role: Option<Role>,
    doors: [Option<DoorKind>; 4],
    /// The sides that have one of the `doors`, kept ready as every later step asks for them.
    door_sides: Sides,
    /// The sides on which it may be given another door.
    pub(crate) free_sides: Sides,
    /// Its staircases, by their place in [`Plan::stairs`].
    pub(crate) stairs: SmallVec<[u32; MOST_STAIRS_IN_A_ROOM]>,
    /// What lies in it that opens doors.
    pub(crate) holds: Holdings,
    /// Whether something lies in it that opens a gate.
    pub(crate) has_opener: bool,
    /// The room of an older dungeon that it stands for.
    pub(crate) source: Option<RoomId>,
    pub(crate) is_pinned: bool,
}

impl PlanRoom {
    #[inline]
    pub(crate) fn door(&self, side: Direction) -> Option<DoorKind> {
        self.doors[side as usize]
    }

    /// The sides that have a door.
    #[inline]
    pub(crate) fn door_sides(&self) -> Sides {
        self.door_sides
    }

    #[inline]
    fn put_door(&mut self, side: Direction, kind: DoorKind) {
        self.doors[side as usize] = Some(kind);
        self.door_sides = self.door_sides.with(side);
    }

    /// The door from its parent.
    #[inline]
    pub(crate) fn door_in(&self) -> Option<DoorKind> {
        match self.way_in {
            WayIn::Door(side) => self.door(side),
            WayIn::None | WayIn::Stairs => None,
        }
    }

    #[inline]
    pub(crate) fn is_dead_end(&self) -> bool {
        self.door_sides.count() + self.stairs.len() == 1
    }

    /// Whether the tree ends here. Loops may still lead on.
    #[inline]
    pub(crate) fn is_leaf(&self) -> bool {
        self.children == 0
    }

    /// Whether it lies behind a cracked wall, with nothing beyond it.
    #[inline]
    pub(crate) fn is_secret(&self) -> bool {
        self.is_leaf() && self.door_in() == Some(DoorKind::Cracked)
    }

    /// Whether it has a key, the bombs, or what opens a gate.
    #[inline]
    pub(crate) fn has_needed_thing(&self) -> bool {
        self.holds != Holdings::default() || self.has_opener
    }

    /// Whether it may be given a pickup. A room has one at most.
    #[inline]
    pub(crate) fn is_vacant(&self) -> bool {
        self.role.is_none() && !self.is_pinned && !self.has_needed_thing()
    }

    #[inline]
    pub(crate) fn takes_stairs(&self) -> bool {
        self.role.is_none() && !self.is_pinned && self.stairs.len() < MOST_STAIRS_IN_A_ROOM
    }
}

/// Rooms that form a tree from the [`START`], and the further ways between them.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) lots: Lots,
    pub(crate) rooms: PerPlanRoom<PlanRoom>,
    /// The two rooms of each staircase.
    pub(crate) stairs: SmallVec<[[PlanRoomId; 2]; 5]>,
    pub(crate) key_order: KeyOrder,
    /// For each zone, keys that nobody can hold without all those of the zones before it.
    pub(super) zone_keys: [Colors; MOST_KEYS + 1],
    pub(crate) gates: PlanGates,
    latest_cluster: u8,
}

impl Index<PlanRoomId> for Plan {
    type Output = PlanRoom;

    #[inline]
    fn index(&self, room: PlanRoomId) -> &PlanRoom {
        &self.rooms[room]
    }
}

impl IndexMut<PlanRoomId> for Plan {
    #[inline]
    fn index_mut(&mut self, room: PlanRoomId) -> &mut PlanRoom {
        &mut self.rooms[room]
    }
}

/// Building.
impl Plan {
    pub(crate) fn new(lots: Lots, expected_rooms: usize) -> Self {
        Self {
            lots,
            rooms: PerPlanRoom::with_capacity(expected_rooms),
            stairs: SmallVec::new(),
            key_order: KeyOrder::new(),
            zone_keys: [Colors::NONE; MOST_KEYS + 1],
            gates: PlanGates::default(),
            latest_cluster: FIRST_CLUSTER,
        }
    }

    #[inline]
    fn add(&mut self, lot: LotId, parent: PlanRoomId, way_in: WayIn) -> PlanRoomId {
        let mut depth = 0;
        let mut cluster = FIRST_CLUSTER;
        let mut zone = 0;
        if way_in != WayIn::None {
            let parent = &mut self[parent];
            parent.children += 1;
            depth = parent.depth + 1;
            cluster = parent.cluster;
            zone = parent.zone;
        }
        if way_in == WayIn::Stairs {
            // An older dungeon may have any number of staircases.
            self.latest_cluster = (self.latest_cluster + 1).min(LAST_CLUSTER);
            cluster = self.latest_cluster;
        }
        self.lots.build(lot, self.rooms.next_idx(), cluster);
        self.rooms.push(PlanRoom {
            lot,
            parent,
            way_in,
            is_tied_to_parent: false,
            depth,
            children: 0,
            cluster,
            zone,
            ward: START,
            role: None,
            doors: [None; 4],
            door_sides: Sides::NONE,
            free_sides: Sides::ALL,
            stairs: SmallVec::new(),
            holds: Holdings::default(),
            has_opener: false,
            source: None,
            is_pinned: false,
        })
    }

    /// Adds the first room, which is [`START`].
    pub(crate) fn add_start(&mut self, lot: LotId) {
        self.add(lot, START, WayIn::None);
        self[START].role = Some(Role::Start);
    }

    /// Adds a room behind an open door on `side` of `parent`.
    #[inline]
    pub(crate) fn add_beside(&mut self, parent: PlanRoomId, side: Direction) -> PlanRoomId {
        let room = self.add(self.lots.beside(self[parent].lot, side), parent, WayIn::Door(side.opposite()));
        self[parent].put_door(side, DoorKind::Open);
        self[room].put_door(side.opposite(), DoorKind::Open);
        room
    }

    /// Adds a room of a new cluster, at the far end of a staircase from `parent`.
    pub(crate) fn add_by_stairs(&mut self, parent: PlanRoomId, lot: LotId) -> PlanRoomId {
        let room = self.add(lot, parent, WayIn::Stairs);
        self.add_stairs([parent, room]);
        room
    }

    pub(crate) fn add_stairs(&mut self, rooms: [PlanRoomId; 2]) {
        let staircase = self.stairs.len() as u32;
        for room in rooms {
            self[room].stairs.push(staircase);
        }
        self.stairs.push(rooms);
    }

    /// Makes `room` the boss's or the chalice's, which together are the *lair*. Neither takes a further door.
    pub(crate) fn make_lair(&mut self, room: PlanRoomId, role: Role) {
        self[room].role = Some(role);
        self[room].free_sides = Sides::NONE;
    }

    /// Puts a door in a wall of `room`, if there is a room behind it.
    #[inline]
    pub(crate) fn set_door(&mut self, room: PlanRoomId, side: Direction, kind: DoorKind) {
        if let Some(other) = self.neighbor(room, side) {
            self[room].put_door(side, kind);
            self[other].put_door(side.opposite(), kind);
        }
    }

    /// Changes the door from the parent of `room`.
    pub(crate) fn set_door_in(&mut self, room: PlanRoomId, kind: DoorKind) {
        if let WayIn::Door(side) = self[room].way_in {
            self.set_door(room, side, kind);
        }
    }

    /// Ties each room on the tree's way between the two of `pair` to its parent.
    pub(crate) fn tie(&mut self, mut pair: [PlanRoomId; 2]) {
        while pair[0] != pair[1] {
            // A parent comes before its children, so the later of the two is not their common ancestor.
            pair.sort_unstable();
            let later = &mut self[pair[1]];
            later.is_tied_to_parent = true;
            pair[1] = later.parent;
        }
    }

    /// Ties the rooms of each loop. Only a plan from an older dungeon has any before its last step.
    pub(super) fn tie_loops(&mut self) {
        let mut pairs = self.stairs.to_vec();
        for room in self.room_ids() {
            for (other, _) in self.ways_from(room) {
                if other < room && other != self[room].parent {
                    pairs.push([room, other]);
                }
            }
        }
        for pair in pairs {
            self.tie(pair);
        }
    }

    /// Takes away every key and every lock.
    pub(crate) fn unlock(&mut self) {
        for room in &mut self.rooms {
            room.holds.keys = Colors::NONE;
            for door in room.doors.iter_mut().flatten() {
                match door {
                    DoorKind::Locked(_) => *door = DoorKind::Open,
                    DoorKind::Open | DoorKind::Cracked => {}
                }
            }
        }
    }
}

/// Looking.
impl Plan {
    #[inline]
    pub(crate) fn room_ids(&self) -> impl DoubleEndedIterator<Item = PlanRoomId> + use<> {
        (0..self.rooms.len()).map(PlanRoomId::from_usize)
    }

    /// Every room, counting on from a random one.
    pub(super) fn rooms_from_random_start(&self, chance: &mut Chance) -> impl Iterator<Item = PlanRoomId> + use<> {
        from_random_start(self.rooms.len(), chance).map(PlanRoomId::from_usize)
    }

    /// `value` for each room.
    #[inline]
    pub(crate) fn per_room<T: Clone>(&self, value: T) -> PerPlanRoom<T> {
        vec![value; self.rooms.len()].into()
    }

    pub(crate) fn room_with(&self, role: Role) -> Option<PlanRoomId> {
        self.rooms.position(|room| room.role == Some(role))
    }

    pub(crate) fn room_at(&self, cell: Cell) -> Option<PlanRoomId> {
        self.lots.room(self.lots.at(cell)?)
    }

    #[inline]
    pub(crate) fn cell(&self, room: PlanRoomId) -> Cell {
        self.lots.cell(self[room].lot)
    }

    #[inline]
    pub(crate) fn neighbor(&self, room: PlanRoomId, side: Direction) -> Option<PlanRoomId> {
        self.lots.room(self.lots.beside(self[room].lot, side))
    }

    /// The room at the other end of a `staircase` of `room`.
    #[inline]
    pub(crate) fn far_end(&self, staircase: u32, room: PlanRoomId) -> PlanRoomId {
        let [from, to] = self.stairs[staircase as usize];
        if from == room { to } else { from }
    }

    /// Whether the wall between two rooms, with a door or without, is as an older dungeon had it and must stay so.
    #[inline]
    pub(crate) fn is_wall_pinned(&self, a: PlanRoomId, b: PlanRoomId) -> bool {
        self[a].is_pinned && self[b].is_pinned
    }

    /// Whether the way from its parent has a gate.
    #[inline]
    pub(crate) fn begins_ward(&self, room: PlanRoomId) -> bool {
        room != START && self[room].ward == room
    }

    /// `room`, its parent, and so on to the start.
    pub(crate) fn way_back(&self, room: PlanRoomId) -> impl Iterator<Item = PlanRoomId> {
        std::iter::successors(Some(room), |&room| if room == START { None } else { Some(self[room].parent) })
    }

    #[inline]
    pub(crate) fn section(&self, room: PlanRoomId) -> Option<Color> {
        let key = usize::from(self[room].zone).checked_sub(1)?;
        self.key_order.get(key).copied()
    }

    /// The zone that the last key opens.
    pub(crate) fn last_zone(&self) -> u8 {
        self.key_order.len() as u8
    }

    /// The keys that a door into `zone` takes.
    #[inline]
    pub(crate) fn keys_into(&self, zone: u8) -> Colors {
        self.zone_keys[usize::from(zone)]
    }

    /// The zone that the last of `keys` opens, or 0.
    #[inline]
    pub(crate) fn zone_opened_by(&self, keys: Colors) -> u8 {
        if keys.is_empty() {
            return 0;
        }
        self.key_order.iter().rposition(|&color| keys.contains(color)).map_or(0, |place| place as u8 + 1)
    }
}

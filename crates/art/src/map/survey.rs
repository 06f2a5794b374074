//! What is worked out once for each state of a level, so that a frame costs only what it shows.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use levelsmith_base::{Cell, Defs, Direction, DoorKind, PerRoom, RoomGraph, RoomId, RoomMap, WayGate};
use levelsmith_dungeon::{Dungeon, measures};

use super::access::AccessList;
use super::route::{self, Leg};
use super::skeleton::Skeleton;
use super::{Mapped, Signposts};
use crate::gate::SwitchStyles;
use crate::{GateArt, Skin};

/// An index of a map, and the measures behind its overlays, which are taken when first shown.
///
/// Make a new one when rooms, doors or things change. A stale one draws a stale picture, and nothing worse.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The first room of each cell, in reading order.
    rooms: Vec<SurveyedRoom>,
    /// The doors whose cells share no wall.
    pub(super) stray_doors: Vec<[Cell; 2]>,
    switches: SwitchStyles,
    pub(super) signposts: Signposts,
    /// What [`Survey::update`] last surveyed.
    skeleton: Option<Skeleton>,
    measures: OnceLock<Measures>,
    route: OnceLock<Vec<Leg>>,
    steps: OnceLock<BTreeMap<Cell, usize>>,
    access: OnceLock<AccessList>,
}

/// A room, and what is on each of its sides, in the order of [`Direction::ALL`].
#[derive(Clone, Debug)]
pub(super) struct SurveyedRoom {
    pub(super) cell: Cell,
    pub(super) id: RoomId,
    pub(super) doors: [Option<DoorKind>; 4],
    pub(super) gates: [WayGate; 4],
    pub(super) neighbours: [Option<RoomId>; 4],
}

impl SurveyedRoom {
    /// The door on `side`, if it falls to this room to draw it, so that each is drawn once.
    #[inline]
    pub(super) fn own_door(&self, side: Direction) -> Option<DoorKind> {
        let is_neighbours = matches!(side, Direction::Up | Direction::Left) && self.neighbours[side as usize].is_some();
        if is_neighbours { None } else { self.doors[side as usize] }
    }
}

/// The measures that follow from the map's graph.
#[derive(Clone, Debug)]
pub(super) struct Measures {
    pub(super) distances: PerRoom<Option<u32>>,
    pub(super) farthest: u32,
    pub(super) strongest: u8,
    pub(super) clusters: PerRoom<usize>,
}

impl Survey {
    /// The survey of `map`.
    pub fn new(map: &RoomMap) -> Self {
        let mut survey = Self { switches: SwitchStyles::of(map), signposts: Signposts::of(map), ..Self::default() };
        for (id, room) in map.rooms_by_id() {
            let gates = Default::default();
            survey.rooms.push(SurveyedRoom { cell: room.at, id, doors: [None; 4], gates, neighbours: [None; 4] });
        }
        // The sort is stable, so the first of two rooms in one cell is the one that stays.
        survey.rooms.sort_by_key(|room| room.cell);
        survey.rooms.dedup_by_key(|room| room.cell);
        for here in 0..survey.rooms.len() {
            for side in [Direction::Right, Direction::Down] {
                if let Some(there) = survey.place_of(survey.rooms[here].cell.step(side)) {
                    survey.rooms[here].neighbours[side as usize] = Some(survey.rooms[there].id);
                    survey.rooms[there].neighbours[side.opposite() as usize] = Some(survey.rooms[here].id);
                }
            }
        }
        for door in &map.doors {
            let [a, b] = door.between;
            let Some(side) = a.side_towards(b) else {
                survey.stray_doors.push(door.between);
                continue;
            };
            for (cell, side) in [(a, side), (b, side.opposite())] {
                if let Some(place) = survey.place_of(cell)
                    && survey.rooms[place].doors[side as usize].is_none()
                {
                    survey.rooms[place].doors[side as usize] = Some(door.kind);
                    survey.rooms[place].gates[side as usize] = door.gate.clone();
                }
            }
        }
        survey
    }

    /// Makes it the survey of `subject`. After an edit of floors or enemies alone, it keeps its measures.
    #[doc(hidden)]
    pub fn update(&mut self, subject: Mapped) {
        if !self.skeleton.as_ref().is_some_and(|skeleton| skeleton.fits(subject)) {
            *self = Self { skeleton: Some(Skeleton::of(subject)), ..Self::new(subject.map()) };
        }
    }

    /// As [`GateArt::new`] gives for the map that was surveyed, with no walk through its things.
    #[doc(hidden)]
    pub fn gate_art<'a>(&self, defs: &'a Defs, skin: &'a Skin) -> GateArt<'a> {
        GateArt::with_switches(self.switches.clone(), defs, skin)
    }

    fn place_of(&self, cell: Cell) -> Option<usize> {
        self.rooms.binary_search_by_key(&cell, |room| room.cell).ok()
    }

    /// The rooms in the box of cells from `first` to `last`, in reading order.
    pub(super) fn rooms_within(&self, first: Cell, last: Cell) -> Vec<&SurveyedRoom> {
        let mut found = Vec::new();
        let mut rest = &self.rooms[self.rooms.partition_point(|room| room.cell.y < first.y)..];
        while let Some(next) = rest.first()
            && next.cell.y <= last.y
        {
            let (row, below) = rest.split_at(rest.partition_point(|room| room.cell.y == next.cell.y));
            let from_left = &row[row.partition_point(|room| room.cell.x < first.x)..];
            found.extend(from_left.iter().take_while(|room| room.cell.x <= last.x));
            rest = below;
        }
        found
    }

    #[inline]
    pub(super) fn measures(&self, map: &RoomMap) -> &Measures {
        self.measures.get_or_init(|| {
            let graph = RoomGraph::new(map);
            let distances = graph.distances_from_start();
            Measures {
                farthest: distances.iter().flatten().copied().fold(0, u32::max),
                strongest: map.rooms.iter().map(|room| room.strength).fold(0, u8::max),
                distances,
                clusters: graph.cluster_groups().of_room,
            }
        })
    }

    /// A shortest route to the chalice, or to an exit.
    pub(super) fn route(&self, subject: Mapped) -> &[Leg] {
        self.route.get_or_init(|| route::legs(subject))
    }

    /// The step of the walkthrough in which each room is first reached.
    pub(crate) fn steps(&self, dungeon: &Dungeon) -> &BTreeMap<Cell, usize> {
        self.steps.get_or_init(|| {
            let mut steps = BTreeMap::new();
            for (number, step) in measures::walkthrough(dungeon).into_iter().enumerate() {
                for cell in step.rooms {
                    steps.insert(cell, number);
                }
            }
            steps
        })
    }

    pub(super) fn access(&self, dungeon: &Dungeon) -> &AccessList {
        self.access.get_or_init(|| AccessList::new(dungeon))
    }
}

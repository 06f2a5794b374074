//! What is worked out once for each state of a level, so that a frame costs only what it shows.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use levelsmith_base::{Cell, Defs, DoorKind, Role, RoomGraph, RoomMap};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::measures::{self, Access};
use levelsmith_level::Level;
use levelsmith_stage::Stage;

use crate::Scenery;

/// Whatever has a map of rooms.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Mapped<'a> {
    /// A dungeon.
    Dungeon(&'a Dungeon),
    /// A stage.
    Stage(&'a Stage),
    /// Rooms that are no level, such as those of a room set.
    Rooms(&'a RoomMap, &'a Defs),
}

impl<'a> Mapped<'a> {
    /// `level`, unless it is of a kind that has no rooms.
    pub fn of(level: &'a Level) -> Option<Self> {
        match level {
            Level::Dungeon(dungeon) => Some(Self::Dungeon(dungeon)),
            Level::Stage(stage) => Some(Self::Stage(stage)),
            Level::Pill(_) => None,
        }
    }

    /// Its rooms, doors and staircases.
    pub fn map(self) -> &'a RoomMap {
        match self {
            Self::Dungeon(dungeon) => &dungeon.map,
            Self::Stage(stage) => &stage.map,
            Self::Rooms(map, _) => map,
        }
    }

    /// The designer's own names.
    pub fn defs(self) -> &'a Defs {
        match self {
            Self::Dungeon(dungeon) => &dungeon.meta.defs,
            Self::Stage(stage) => &stage.meta.defs,
            Self::Rooms(_, defs) => defs,
        }
    }

    /// What its rooms are built of.
    pub fn scenery(self) -> Scenery {
        if matches!(self, Self::Stage(_)) { Scenery::Stage } else { Scenery::Dungeon }
    }
}

/// An index of a map, and the measures behind its overlays, which are taken when first shown.
///
/// Make a new one when rooms, doors or things change. A stale one draws a stale picture, and nothing worse.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    sites: BTreeMap<Cell, Site>,
    /// The doors whose cells share no wall.
    pub(super) stray_doors: Vec<[Cell; 2]>,
    shape: OnceLock<Shape>,
    steps: OnceLock<BTreeMap<Cell, usize>>,
    access: OnceLock<Vec<Access>>,
}

/// A cell that has a room.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    /// The room's place in the map's list.
    pub(super) number: usize,
    pub(super) doors: [Option<DoorKind>; 4],
}

/// The measures that follow from the map's graph. The lists are in the order of its rooms.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub(crate) distances: Vec<Option<u32>>,
    pub(crate) farthest: u32,
    pub(crate) strongest: u8,
    pub(crate) clusters: Vec<usize>,
    pub(crate) route: Vec<Cell>,
}

impl Survey {
    /// The survey of `map`.
    pub fn new(map: &RoomMap) -> Self {
        // Backwards, so that the first of two rooms in one cell is the one that stays.
        let rooms = map.rooms.iter().enumerate().rev();
        let sites = rooms.map(|(number, room)| (room.at, Site { number, doors: [None; 4] })).collect();
        let mut survey = Self { sites, ..Self::default() };
        for door in &map.doors {
            let [a, b] = door.between;
            let Some(side) = a.side_towards(b) else {
                survey.stray_doors.push(door.between);
                continue;
            };
            for (cell, side) in [(a, side), (b, side.opposite())] {
                if let Some(site) = survey.sites.get_mut(&cell) {
                    site.doors[side as usize].get_or_insert(door.kind);
                }
            }
        }
        survey
    }

    /// The place in the map's list of the room at `cell`.
    pub(crate) fn room_number(&self, cell: Cell) -> Option<usize> {
        self.sites.get(&cell).map(|site| site.number)
    }

    /// The sites in the box of cells from `first` to `last`.
    pub(super) fn sites_within(&self, first: Cell, last: Cell) -> impl Iterator<Item = (Cell, Site)> {
        let rows = self.sites.range(first..=last.max(first));
        rows.filter(move |(cell, _)| (first.x..=last.x).contains(&cell.x)).map(|(&cell, &site)| (cell, site))
    }

    pub(crate) fn shape(&self, subject: Mapped) -> &Shape {
        self.shape.get_or_init(|| {
            let (map, graph) = (subject.map(), RoomGraph::new(subject.map()));
            let distances = map.find_role(Role::Start).map_or_else(Vec::new, |start| graph.distances(start));
            let route = match subject {
                Mapped::Dungeon(dungeon) => measures::route(dungeon),
                Mapped::Stage(stage) => stage.route().into_iter().map(|room| map.rooms[room].at).collect(),
                Mapped::Rooms(..) => Vec::new(),
            };
            let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
            let strongest = map.rooms.iter().map(|room| room.strength).max().unwrap_or(1);
            Shape { distances, farthest, strongest, clusters: graph.clusters(), route }
        })
    }

    /// The step of the walkthrough in which each room is first reached.
    pub(super) fn steps(&self, dungeon: &Dungeon) -> &BTreeMap<Cell, usize> {
        self.steps.get_or_init(|| {
            let steps = measures::walkthrough(dungeon).into_iter().enumerate();
            steps.flat_map(|(number, step)| step.rooms.into_iter().map(move |cell| (cell, number))).collect()
        })
    }

    pub(super) fn access(&self, dungeon: &Dungeon) -> &[Access] {
        self.access.get_or_init(|| measures::access(dungeon))
    }
}

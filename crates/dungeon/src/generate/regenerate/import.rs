//! Brings rooms of an existing dungeon into a plan.

use std::collections::{BTreeMap, VecDeque};

use levelsmith_base::{
    Cell, Colors, DoorKind, Passage, PerRoom, Refusal, Role, RoomGraph, RoomId, RoomMap, Size, ThingKind, Tile, Way,
};

use super::section_of;
use crate::Dungeon;
use crate::generate::layout::{KeyOrder, Lots, PerPlanRoom, Plan, PlanRoomId, START};
use crate::measures::walkthrough;
use crate::progression::Holdings;

/// The colours of a dungeon's keys, sections and locks, in the order in which a hero comes by them.
pub(super) fn key_order(dungeon: &Dungeon) -> KeyOrder {
    let rooms = &dungeon.map.rooms;
    let mut used = Colors::NONE;
    for room in rooms {
        used = used.with(section_of(room)).with(room.keys());
    }
    for door in &dungeon.map.doors {
        used = used.with(door.kind.keys());
    }
    let steps = walkthrough(dungeon);
    let mut colors: KeyOrder = used.iter().collect();
    colors.sort_by_cached_key(|&color| {
        let step = steps.iter().position(|step| step.found.iter().any(|find| find.thing == ThingKind::Key(color)));
        // Of two keys that are found together, the one with a side room comes before the one that leads on.
        let section_size = rooms.iter().filter(|room| room.section == Some(color)).count();
        (step.unwrap_or(steps.len()), section_size)
    });
    colors
}

/// For each room of a plan that [`Import::whole`] gave, the room of the dungeon that it stands for.
pub(crate) fn sources(plan: &Plan) -> PerPlanRoom<RoomId> {
    plan.rooms.iter().map(|room| room.source.expect("every room of an imported plan has a source")).collect()
}

/// A way from a room of the plan to a room of the dungeon that was not yet in it.
#[derive(Clone, Copy)]
struct WayOut {
    from: PlanRoomId,
    to: RoomId,
    way: Way,
}

/// The ways that are still to be followed.
///
/// They are taken in the order of the fields, so that the tree has the ways that cannot be locked, and avoids those
/// that need bombs. No petgraph visitor has that order.
#[derive(Default)]
struct Frontier {
    stairs: VecDeque<WayOut>,
    doors: VecDeque<WayOut>,
    cracked_walls: VecDeque<WayOut>,
}

impl Frontier {
    fn push(&mut self, out: WayOut) {
        match out.way {
            Way::Stairs(_) => self.stairs.push_back(out),
            Way::Door(DoorKind::Open | DoorKind::Locked(_)) => self.doors.push_back(out),
            Way::Door(DoorKind::Cracked) => self.cracked_walls.push_back(out),
        }
    }

    fn pop(&mut self) -> Option<WayOut> {
        self.stairs.pop_front().or_else(|| self.doors.pop_front()).or_else(|| self.cracked_walls.pop_front())
    }
}

/// Follows the ways between the kept rooms of a dungeon, and adds each room that it comes to.
pub(crate) struct Import<'a> {
    dungeon: &'a Dungeon,
    graph: &'a RoomGraph<'a>,
    is_kept: PerRoom<bool>,
    /// Whether the whole layout is kept, so that rooms that are not pinned keep their keys and bombs.
    is_whole: bool,
    in_plan: PerRoom<Option<PlanRoomId>>,
    frontier: Frontier,
    /// For each staircase of the plan that the dungeon has too, its place there.
    stairs_in_dungeon: BTreeMap<u32, u32>,
}

impl<'a> Import<'a> {
    /// Also gives an empty plan on a `grid`, in which the kept rooms' cells are held for them.
    pub(super) fn new(dungeon: &'a Dungeon, graph: &'a RoomGraph, is_kept: PerRoom<bool>, grid: Size) -> (Self, Plan) {
        let mut lots = Lots::new(Cell::default(), grid);
        for (id, room) in dungeon.map.rooms_by_id() {
            if is_kept[id]
                && let Some(lot) = lots.at(room.at)
            {
                lots.bar(lot);
            }
        }
        let import = Self {
            dungeon,
            graph,
            is_kept,
            is_whole: false,
            in_plan: dungeon.map.per_room(None),
            frontier: Frontier::default(),
            stairs_in_dungeon: BTreeMap::new(),
        };
        (import, Plan::new(lots, dungeon.map.rooms.len()))
    }

    /// The plan of all the rooms that can be come to from the start, whatever their locks.
    pub(crate) fn whole(dungeon: &'a Dungeon, graph: &'a RoomGraph) -> Result<(Self, Plan), Refusal> {
        Self::whole_with_keys(dungeon, graph, || key_order(dungeon))
    }

    /// The same, with the zones in the order of `keys`, which is asked for only if the dungeon is within the limits.
    pub(crate) fn whole_with_keys(
        dungeon: &'a Dungeon,
        graph: &'a RoomGraph,
        keys: impl FnOnce() -> KeyOrder,
    ) -> Result<(Self, Plan), Refusal> {
        let map = &dungeon.map;
        let fits = |side| (1..=RoomMap::MOST_GRID_SIDE).contains(&side);
        if !fits(map.grid.width) || !fits(map.grid.height) || map.rooms.len() > RoomMap::MOST_ROOMS {
            return Err(Refusal::new("The dungeon is beyond the limits of a level.", "Make it smaller."));
        }
        let (mut import, mut plan) = Self::new(dungeon, graph, map.per_room(true), map.grid);
        let no_start = || Refusal::new("The dungeon has no start room on its grid.", "Make one room the start.");
        let start = graph.start().ok_or_else(no_start)?;
        plan.add_start(plan.lots.at(map[start].at).ok_or_else(no_start)?);
        plan.key_order = keys();
        import.is_whole = true;
        import.copy_room(&mut plan, START, start);
        import.follow_ways(&mut plan, Colors::ALL);
        Ok((import, plan))
    }

    pub(super) fn has(&self, source: RoomId) -> bool {
        self.in_plan[source].is_some()
    }

    /// Makes the new room `id` of the plan stand for `source`, with its ways to the kept rooms.
    pub(super) fn copy_room(&mut self, plan: &mut Plan, id: PlanRoomId, source: RoomId) {
        let room = &self.dungeon.map[source];
        let zone = plan.zone_opened_by(section_of(room));
        let planned = &mut plan[id];
        planned.source = Some(source);
        planned.is_pinned = room.pinned;
        planned.role = room.role;
        planned.zone = zone;
        if room.pinned || self.is_whole {
            planned.holds = Holdings::of_room(room, &self.dungeon.meta.defs);
        }
        if let Some(role @ (Role::Boss | Role::Chalice)) = room.role {
            plan.make_lair(id, role);
        }
        self.in_plan[source] = Some(id);
        for passage in self.graph.passages_from(source) {
            if !self.is_kept[passage.to] || passage.to == source {
                continue;
            }
            match self.in_plan[passage.to] {
                Some(other) => self.copy_way(plan, id, other, passage),
                // A new layout has another way to each room, so that a ledge is no point of no return.
                None if !self.is_whole && self.dungeon.map.gate(passage.id).only_from.is_some() => {}
                None => self.frontier.push(WayOut { from: id, to: passage.to, way: passage.way }),
            }
        }
    }

    /// Copies a way between the `newest` room of the plan and an earlier one.
    fn copy_way(&mut self, plan: &mut Plan, newest: PlanRoomId, other: PlanRoomId, passage: Passage) {
        match passage.way {
            Way::Door(kind) => {
                let map = &self.dungeon.map;
                let side = map[passage.from].at.side_towards(map[passage.to].at);
                plan.set_door(newest, side.expect("the graph has doors only between neighbours"), kind);
            }
            Way::Stairs(staircase) => {
                let entered_by = plan[newest].stairs.first().and_then(|first| self.stairs_in_dungeon.get(first));
                if entered_by != Some(&staircase) {
                    self.stairs_in_dungeon.insert(plan.stairs.len() as u32, staircase);
                    plan.add_stairs([other, newest]);
                }
            }
        }
    }

    /// Adds all the kept rooms that a hero with `keys` comes to from those that are in the plan.
    pub(super) fn follow_ways(&mut self, plan: &mut Plan, keys: Colors) {
        // Where the bombs lie is settled later.
        let held = Holdings { keys, has_bombs: true };
        let mut shut = Frontier::default();
        while let Some(out) = self.frontier.pop() {
            let cell = self.dungeon.map[out.to].at;
            let Some(lot) = plan.lots.at(cell) else { continue };
            if plan.lots.room(lot).is_some() {
                continue;
            }
            let id = match out.way {
                Way::Stairs(staircase) => {
                    self.stairs_in_dungeon.insert(plan.stairs.len() as u32, staircase);
                    plan.add_by_stairs(out.from, lot)
                }
                Way::Door(door) => match plan.cell(out.from).side_towards(cell) {
                    Some(side) if held.opens(door) => plan.add_beside(out.from, side),
                    Some(_) | None => {
                        shut.push(out);
                        continue;
                    }
                },
            };
            self.copy_room(plan, id, out.to);
        }
        self.frontier = shut;
    }

    /// The tiles on which the dungeon has the staircases of `room`.
    pub(super) fn stair_tiles(&self, plan: &Plan, room: PlanRoomId) -> Vec<Tile> {
        let cell = plan.cell(room);
        let stairs = plan[room].stairs.iter().filter_map(|staircase| self.stairs_in_dungeon.get(staircase));
        let ends = stairs.flat_map(|&staircase| self.dungeon.map.stairs[staircase as usize].ends());
        ends.filter(|end| end.room == cell).map(|end| end.at).collect()
    }
}

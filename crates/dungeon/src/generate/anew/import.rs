//! Brings rooms of an existing dungeon into a plan.

use std::collections::{BTreeMap, VecDeque};

use levelsmith_base::{
    Cell, Color, Colors, DoorKind, Item, Refusal, Role, Room, RoomGraph, RoomMap, Size, ThingKind, Tile, Way,
};
use smallvec::SmallVec;

use crate::Dungeon;
use crate::generate::contents::Held;
use crate::generate::layout::{Plan, Site};
use crate::measures::walkthrough;

pub(super) fn keys_in(room: &Room) -> Colors {
    room.things
        .iter()
        .filter_map(|thing| if let ThingKind::Key(color) = thing.kind { Some(color) } else { None })
        .collect()
}

/// The colours of a dungeon's keys and sections, in the order in which a hero comes by them.
pub(super) fn key_order(dungeon: &Dungeon) -> SmallVec<[Color; 8]> {
    let (steps, rooms) = (walkthrough(dungeon), &dungeon.map.rooms);
    let used = rooms
        .iter()
        .fold(Colors::NONE, |used, room| room.section.into_iter().fold(used, Colors::with).with(keys_in(room)));
    let used = dungeon.map.doors.iter().fold(used, |used, door| used.with(door.kind.keys()));
    let mut colors: SmallVec<[Color; 8]> = used.iter().collect();
    // Of two keys that are found together, the one with a side room comes before the one that leads on.
    colors.sort_by_cached_key(|&color| {
        let step = steps.iter().position(|step| step.found.iter().any(|find| find.thing == ThingKind::Key(color)));
        (step.unwrap_or(usize::MAX), rooms.iter().filter(|room| room.section == Some(color)).count())
    });
    colors
}

/// Follows the ways between the kept rooms of a dungeon, and adds each room that it comes to.
pub(super) struct Import<'a> {
    dungeon: &'a Dungeon,
    graph: &'a RoomGraph<'a>,
    is_kept: &'a [bool],
    /// Whether rooms that are not pinned keep their keys and bombs.
    keeps_prizes: bool,
    /// The number in the plan of each room that has been added.
    numbers: Vec<Option<usize>>,
    /// Ways from a room of the plan to one of the dungeon: staircases, doors, and cracked walls. They are followed
    /// in that order, so that the tree has the ways that cannot be locked, and avoids those that need bombs.
    ahead: [VecDeque<(usize, usize, Way)>; 3],
    /// For each staircase of the plan that the dungeon has too, its place there.
    flights: BTreeMap<u32, u32>,
}

impl<'a> Import<'a> {
    /// Also gives an empty plan on a `grid`, in which the kept rooms' cells are held for them.
    pub(super) fn new(dungeon: &'a Dungeon, graph: &'a RoomGraph, is_kept: &'a [bool], grid: Size) -> (Self, Plan) {
        let mut site = Site::new(Cell::default(), grid);
        for (room, _) in dungeon.map.rooms.iter().zip(is_kept).filter(|(_, is_kept)| **is_kept) {
            site.lot(room.at).into_iter().for_each(|lot| site.bar(lot));
        }
        let (numbers, ahead) = (vec![None; is_kept.len()], Default::default());
        let import = Self { dungeon, graph, is_kept, keeps_prizes: false, numbers, ahead, flights: BTreeMap::new() };
        (import, Plan::new(site, is_kept.len()))
    }

    /// The plan of all the rooms that can be come to from the start, whatever their locks. All must be kept.
    pub(super) fn whole(dungeon: &'a Dungeon, graph: &'a RoomGraph, all: &'a [bool]) -> Result<(Self, Plan), Refusal> {
        let RoomMap { grid, rooms, .. } = &dungeon.map;
        let fits = |side| (1..=RoomMap::MOST_GRID_SIDE).contains(&side);
        if !fits(grid.width) || !fits(grid.height) || rooms.len() > RoomMap::MOST_ROOMS {
            return Err(Refusal::new("The dungeon is beyond the limits of a level.", "Make it smaller."));
        }
        let (mut import, mut plan) = Self::new(dungeon, graph, all, *grid);
        let start = dungeon.map.find_role(Role::Start).and_then(|start| Some((start, plan.site.lot(rooms[start].at)?)));
        let (start, lot) = start
            .ok_or_else(|| Refusal::new("The dungeon has no start room on its grid.", "Make one room the start."))?;
        import.keeps_prizes = true;
        plan.colors = key_order(dungeon);
        let number = plan.add_start(lot);
        import.claim(&mut plan, number, start);
        import.spread(&mut plan, Colors::ALL);
        Ok((import, plan))
    }

    pub(super) fn number(&self, source: usize) -> Option<usize> {
        self.numbers[source]
    }

    /// Makes the new room `number` of the plan stand for room `source` of the dungeon.
    pub(super) fn claim(&mut self, plan: &mut Plan, number: usize, source: usize) {
        let room = &self.dungeon.map.rooms[source];
        let zone = plan.zone_opened_by(room.section.into_iter().collect());
        let node = &mut plan.nodes[number];
        (node.source, node.is_pinned, node.role, node.zone) = (Some(source), room.pinned, room.role, zone);
        if room.pinned || self.keeps_prizes {
            node.keys = keys_in(room);
            node.has_bombs = Held::default().with_those_of(room, &self.dungeon.meta.defs).has(Item::Bombs);
        }
        if let Some(role @ (Role::Boss | Role::Chalice)) = room.role {
            plan.make_lair(number, role);
        }
        self.numbers[source] = Some(number);
        for (other, way) in self.graph.ways(source).filter(|&(other, _)| self.is_kept[other] && other != source) {
            match (self.numbers[other], way) {
                (None, Way::Stairs(_)) => self.ahead[0].push_back((number, other, way)),
                (None, Way::Door(DoorKind::Cracked)) => self.ahead[2].push_back((number, other, way)),
                (None, Way::Door(_)) => self.ahead[1].push_back((number, other, way)),
                (Some(_), Way::Door(kind)) => {
                    let side = room.at.side_towards(self.dungeon.map.rooms[other].at);
                    side.into_iter().for_each(|side| plan.set_door(number, side, kind));
                }
                (Some(other), Way::Stairs(index)) => {
                    let entry = plan.nodes[number].flights.first().and_then(|flight| self.flights.get(flight));
                    if entry != Some(&index) {
                        self.flights.insert(plan.flights.len() as u32, index);
                        plan.add_flight([other, number]);
                    }
                }
            }
        }
    }

    /// Adds all the kept rooms that a hero with `keys` comes to from those that are in the plan.
    pub(super) fn spread(&mut self, plan: &mut Plan, keys: Colors) {
        let mut shut = VecDeque::new();
        while let Some(next @ (from, source, way)) = self.ahead.iter_mut().find_map(VecDeque::pop_front) {
            let cell = self.dungeon.map.rooms[source].at;
            let Some(lot) = plan.site.lot(cell).filter(|&lot| plan.site.room(lot).is_none()) else { continue };
            let number = match (way, plan.site.cell(plan.nodes[from].lot).side_towards(cell)) {
                (Way::Stairs(index), _) => {
                    self.flights.insert(plan.flights.len() as u32, index);
                    plan.add_upstairs(from, lot)
                }
                (Way::Door(door), Some(side)) if keys.contains(door.keys()) => plan.add_beside(from, side),
                (Way::Door(_), _) => {
                    shut.push_back(next);
                    continue;
                }
            };
            self.claim(plan, number, source);
        }
        self.ahead[1] = shut;
    }

    /// The tiles on which the dungeon has the staircases of room `number`.
    pub(super) fn stair_tiles(&self, plan: &Plan, number: usize) -> SmallVec<[Tile; 2]> {
        let cell = plan.site.cell(plan.nodes[number].lot);
        let stairs = plan.nodes[number].flights.iter().filter_map(|flight| self.flights.get(flight));
        let ends = stairs.flat_map(|&index| self.dungeon.map.stairs[index as usize].ends());
        ends.filter(|end| end.room == cell).map(|end| end.at).collect()
    }
}

//! Reads from a map what its rooms ask of those who furnish them.

use std::collections::BTreeSet;

use levelsmith_base::{Boss, Condition, Defs, Item, Room, RoomMap, Thing, ThingKind};

use super::request::Puzzle;
use crate::generate::gating::Census;
use crate::generate::layout::MOST_STAIRS_IN_A_ROOM;

const MOST_THINGS_IN_A_REQUEST: usize = 2;

/// The first puzzle of `room`.
pub(crate) fn puzzle_of(room: &Room) -> Option<Puzzle> {
    let first = room.things.iter().find(|thing| thing.by.is_some())?;
    let plates = room.things.iter().filter(|thing| thing.kind == first.kind).count();
    Some(Puzzle { trigger: first.by?, name: first.kind.switch_name()?.clone(), plates })
}

/// The keys, items and switches of `room` that are no part of a puzzle.
pub(crate) fn objects_of(room: &Room) -> impl Iterator<Item = &Thing> {
    room.things.iter().filter(|thing| thing.kind.name_in_conditions().is_some() && thing.by.is_none())
}

/// Whether one request can ask for all that `room` has, with so many `stairs`. The room of a role has nothing else.
pub(crate) fn fits_a_request(room: &Room, stairs: usize) -> bool {
    let objects = objects_of(room).count();
    let puzzles: BTreeSet<&ThingKind> = room.things.iter().filter(|it| it.by.is_some()).map(|it| &it.kind).collect();
    if room.role.is_some() {
        return objects + puzzles.len() + stairs == 0;
    }
    objects <= MOST_THINGS_IN_A_REQUEST && puzzles.len() <= 1 && stairs <= MOST_STAIRS_IN_A_ROOM
}

/// The names that the gates of a map ask for or spend.
pub(crate) struct Needed(BTreeSet<String>);

impl Needed {
    pub(crate) fn of(map: &RoomMap) -> Self {
        let mut names = Census::of(map).asked;
        names.extend(map.way_ids().filter_map(|way| map.gate(way).spends.as_deref()));
        Self(names.into_iter().map(str::to_owned).collect())
    }

    /// Whether the hero can do well enough without `thing`.
    pub(crate) fn can_spare(&self, thing: &Thing, defs: &Defs) -> bool {
        let ThingKind::Item(name) = &thing.kind else { return false };
        let is_vital = |item: Item| {
            matches!(item, Item::Bombs | Item::RpgBoy) || Boss::ALL.iter().any(|boss| boss.weakness() == item)
        };
        !defs.item_like(name).is_some_and(is_vital) && !self.0.contains(&name.to_string())
    }
}

/// One end of a staircase.
#[derive(Clone, Copy)]
pub(crate) struct StairsEnd {
    pub(super) staircase: usize,
    pub(super) is_far_end: bool,
    /// Whether a puzzle of this end's room hides it.
    pub(super) is_hidden_here: bool,
}

/// The ends of staircases in `room`, a hidden one first.
pub(crate) fn stairs_in(map: &RoomMap, room: &Room) -> Vec<StairsEnd> {
    let mut ends = Vec::new();
    for (staircase, stairs) in map.stairs.iter().enumerate() {
        for (end, is_far_end) in [(stairs.from, false), (stairs.to, true)] {
            if end.room == room.at {
                let is_asked =
                    |puzzle: Puzzle| Condition::names_in(stairs.gate.needs.as_ref()).any(|it| *it == *puzzle.name);
                let is_hidden_here = stairs.gate.is_hidden && puzzle_of(room).is_some_and(is_asked);
                ends.push(StairsEnd { staircase, is_far_end, is_hidden_here });
            }
        }
    }
    ends.sort_by_key(|end| !end.is_hidden_here);
    ends
}

/// The place among the staircases of `room` of one that is hidden until a switch of that room is on.
pub(crate) fn hidden_stairs_of(room: &Room, map: &RoomMap) -> Option<usize> {
    let ends = stairs_in(map, room);
    let hidden = ends.iter().find(|end| end.is_hidden_here)?;
    Some(ends.iter().filter(|end| end.staircase < hidden.staircase).count())
}

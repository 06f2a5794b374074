//! A dungeon without its map: all that the search needs to know.

use levelsmith_base::{
    Action, Condition, Defs, DoorKind, Move, MoveTarget, Role, RoomGraph, RoomId, RoomMap, Thing, ThingKind, WayId,
};

use super::{Deed, Stride};
use crate::progression::{Belongings, Holdings};

/// Rooms by number, the ways between them and the things in them, as they are when a play begins.
#[derive(Clone)]
pub(crate) struct Outline<'a> {
    pub(crate) room_count: usize,
    pub(crate) start: RoomId,
    pub(crate) chalice: Option<RoomId>,
    pub(crate) ways: Vec<OutlineWay<'a>>,
    /// The keys, items and switches.
    pub(crate) things: Vec<OutlineThing<'a>>,
    pub(crate) defs: &'a Defs,
    pub(crate) holdings: Holdings,
    pub(crate) belongings: Belongings,
}

#[derive(Clone, Copy)]
pub(crate) struct OutlineWay<'a> {
    pub(crate) id: WayId,
    pub(crate) ends: [RoomId; 2],
    pub(crate) door: DoorKind,
    pub(crate) needs: Option<&'a Condition>,
    pub(crate) spends: Option<&'a str>,
    pub(crate) only_from: Option<RoomId>,
    pub(crate) opens_from: Option<RoomId>,
}

#[derive(Clone, Copy)]
pub(crate) struct OutlineThing<'a> {
    pub(crate) room: RoomId,
    pub(crate) thing: &'a Thing,
    /// What conditions call it.
    pub(crate) name: &'a str,
    /// None for a key or an item.
    pub(crate) stroke: Option<Stroke>,
}

/// What striking a switch does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    TurnsOver,
    SetsOn,
    SetsOff,
}

impl Stroke {
    fn of(thing: &Thing) -> Option<Self> {
        let ThingKind::Switch { sets, .. } = thing.kind else { return None };
        Some(match sets {
            _ if thing.by.is_some() => Self::SetsOn,
            None => Self::TurnsOver,
            Some(true) => Self::SetsOn,
            Some(false) => Self::SetsOff,
        })
    }
}

/// Where a game under way stands.
pub(crate) struct Position<'p> {
    pub(crate) room: RoomId,
    pub(crate) holdings: Holdings,
    pub(crate) belongings: &'p Belongings,
    /// Whether a key or an item of a room is gone.
    pub(crate) is_taken: &'p dyn Fn(RoomId, &Thing) -> bool,
    /// Whether a way that begins shut has been opened.
    pub(crate) is_opened: &'p dyn Fn(WayId) -> bool,
}

impl OutlineWay<'_> {
    /// Whether anybody can go through it both ways, at any time.
    #[inline]
    pub(super) fn is_free(&self) -> bool {
        self.door == DoorKind::Open && self.needs.is_none() && self.only_from.is_none() && !self.is_shut()
    }

    #[inline]
    pub(super) fn is_shut(&self) -> bool {
        self.spends.is_some() || self.opens_from.is_some()
    }
}

impl OutlineThing<'_> {
    pub(crate) fn is_item(&self) -> bool {
        matches!(self.thing.kind, ThingKind::Item(_))
    }
}

impl<'a> Outline<'a> {
    /// A dungeon at its beginning, in room `start`.
    pub(crate) fn of(graph: &RoomGraph<'a>, defs: &'a Defs, start: RoomId) -> Self {
        let map = graph.map();
        let mut ways = Vec::with_capacity(map.doors.len() + map.stairs.len());
        for passage in graph.passages() {
            let gate = map.gate(passage.id);
            // A direction that names no room breaks the grid rule. As in the game, the hero is then never in it.
            let room_or_none = |cell| graph.room_at(cell).unwrap_or(RoomId::new(map.rooms.len()));
            ways.push(OutlineWay {
                id: passage.id,
                ends: [passage.from, passage.to],
                door: passage.way.as_door(),
                needs: gate.needs.as_ref(),
                spends: gate.spends.as_deref(),
                only_from: gate.only_from.map(room_or_none),
                opens_from: gate.opens_from.map(room_or_none),
            });
        }
        let mut things = Vec::with_capacity(map.rooms.len());
        for (id, room) in map.rooms_by_id() {
            for thing in &room.things {
                if let Some(name) = thing.kind.name_in_conditions() {
                    things.push(OutlineThing { room: id, thing, name, stroke: Stroke::of(thing) });
                }
            }
        }
        Self {
            room_count: map.rooms.len(),
            start,
            chalice: map.room_with(Role::Chalice),
            ways,
            things,
            defs,
            holdings: Holdings::default(),
            belongings: Belongings::default(),
        }
    }

    /// The same dungeon, from where a game stands.
    pub(crate) fn resumed(mut self, position: &Position) -> Self {
        self.start = position.room;
        self.holdings = position.holdings;
        self.belongings = position.belongings.clone();
        self.things.retain(|lying| lying.stroke.is_some() || !(position.is_taken)(lying.room, lying.thing));
        for way in &mut self.ways {
            if way.is_shut() && (position.is_opened)(way.id) {
                way.spends = None;
                way.opens_from = None;
            }
        }
        self
    }

    /// The same dungeon, if nothing turned the switches called `name` off.
    pub(crate) fn with_switch_stuck_on(mut self, name: &str) -> Self {
        self.things.retain(|lying| lying.name != name || lying.stroke != Some(Stroke::SetsOff));
        for lying in &mut self.things {
            if lying.name == name && lying.stroke.is_some() {
                lying.stroke = Some(Stroke::SetsOn);
            }
        }
        self
    }

    /// `stride` as a move on `map`, of which this is the outline.
    pub(crate) fn move_on(&self, map: &RoomMap, stride: Stride) -> Move {
        let name = |thing: usize| self.things[thing].name.into();
        let on_thing = |thing: usize| MoveTarget::Thing(self.things[thing].thing.at);
        let on_way = |way: usize| MoveTarget::Way(self.ways[way].id);
        let (action, target) = match stride.deed {
            Deed::Take { thing } => (Action::Take { name: name(thing) }, on_thing(thing)),
            Deed::Strike { thing } => (Action::Strike { name: name(thing) }, on_thing(thing)),
            Deed::Open { way, to } => (Action::Open { to: map[to].at }, on_way(way)),
            Deed::Go { way, to } => (Action::Go { to: map[to].at }, on_way(way)),
        };
        Move::new(action, map[stride.room].at, target)
    }

    /// The same dungeon, for a hero who may not enter `barred`.
    pub(crate) fn without_room(mut self, barred: RoomId) -> Self {
        self.ways.retain(|way| !way.ends.contains(&barred));
        self.things.retain(|lying| lying.room != barred);
        self
    }
}

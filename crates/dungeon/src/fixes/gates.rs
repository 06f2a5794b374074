//! Fixes for traps, for rooms that gates shut off, and for the names that gates use.

use std::sync::Arc;

use levelsmith_base::{
    Cell, Color, Condition, Defs, Fix, Item, Name, Problem, Role, Thing, ThingKind, Tile, WayId, in_words, repair,
};

use crate::Dungeon;
use crate::mission::stand_in::Subject;
use crate::rules::{
    Blocker, GateCause, LastMove, NameCause, PuzzleCause, TrapCause, WayTo, validate_gates, validate_layout,
};

/// Finds the fixes for the gates of a dungeon, or of a mission through its stand-in.
pub(crate) struct GateMender<'a> {
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) subject: Subject<'a>,
}

impl GateMender<'_> {
    /// None unless `problem` is about a gate, its names or a puzzle.
    pub(crate) fn candidates(&self, problem: &Problem) -> Vec<Fix<Dungeon>> {
        if let Some(cause) = problem.cause::<GateCause>() {
            self.for_gate(cause)
        } else if let Some(cause) = problem.cause::<NameCause>() {
            self.for_name(cause)
        } else if let Some(cause) = problem.cause::<PuzzleCause>() {
            self.for_puzzle(cause)
        } else {
            Vec::new()
        }
    }

    fn for_gate(&self, cause: &GateCause) -> Vec<Fix<Dungeon>> {
        match cause {
            GateCause::StrayDirection { way, .. } => {
                let way = *way;
                vec![Fix::new("Remove the direction", move |dungeon: &mut Dungeon| {
                    remove_stray_directions(dungeon, way);
                })]
            }
            GateCause::KeyShutIn { color, room, .. } => vec![free_key(*color, *room)],
            GateCause::Unreached { from, way, blocker, .. } => self.for_blocker(*from, *way, blocker),
            GateCause::Trap(last_move, cause) => {
                let mut fixes = self.for_trap(last_move, cause);
                fixes.extend(self.for_every_trap());
                fixes
            }
            GateCause::Undecided(_) => Vec::new(),
        }
    }

    /// The fixes of one trap. The first is the surest: it always mends this trap, if not the next.
    fn for_trap(&self, last_move: &LastMove, cause: &TrapCause) -> Vec<Fix<Dungeon>> {
        match last_move {
            LastMove::Spend { item, way } => {
                let mut fixes = Vec::from_iter(self.add_pickup(item, way.to));
                fixes.extend(self.move_pickups(item, way.to));
                fixes.push(self.remove_lock(*way));
                fixes
            }
            LastMove::Go { way, .. } => {
                let mut fixes = vec![self.make_two_way(*way), self.make_short_cut(*way)];
                match cause {
                    TrapCause::LeftLying { kind, by, room, tile } => {
                        // A puzzle would leave its blocks or its enemies behind.
                        if by.is_none() {
                            fixes.push(self.move_thing(kind, *room, *tile, way.to));
                        }
                        fixes.extend(
                            kind.name_in_conditions().map(|name| self.add_condition(*way, Condition::named(name))),
                        );
                    }
                    TrapCause::SwitchWrong { name, is_on } => {
                        fixes.push(self.add_switch(name, way.to));
                        let right = if *is_on { Condition::Not(name.clone()) } else { Condition::Name(name.clone()) };
                        fixes.push(self.add_condition(*way, right));
                    }
                    TrapCause::Wasted { .. } | TrapCause::LeftShut { .. } | TrapCause::NoWayBack => {}
                }
                fixes
            }
            LastMove::Strike { name, room, tile } => vec![self.make_toggle(name, *room, *tile)],
        }
    }

    /// Only one trap is reported at a time, and a fix is offered only if it leaves none. So several are mended together.
    fn for_every_trap(&self) -> Option<Fix<Dungeon>> {
        const MOST_TRAPS: usize = 16;
        let mut mended = self.dungeon.clone();
        let mut fixes = Vec::new();
        while fixes.len() < MOST_TRAPS {
            let problems = match self.subject {
                Subject::Dungeon => validate_layout(&mended),
                Subject::StandInFor(_) => validate_gates(&mended, &self.subject.graph(&mended.map), true),
            };
            let Some((last_move, cause)) = problems.iter().find_map(as_trap) else { break };
            let fix =
                GateMender { dungeon: &mended, subject: self.subject }.for_trap(last_move, cause).into_iter().next()?;
            fix.apply(&mut mended);
            fixes.push(fix);
        }
        if fixes.len() < 2 {
            return None;
        }
        let labels: Vec<&str> = fixes.iter().map(Fix::label).collect();
        let label = format!("Mend {} traps: {}", fixes.len(), labels.join("; "));
        Some(Fix::new(label, move |dungeon: &mut Dungeon| {
            for fix in &fixes {
                fix.apply(dungeon);
            }
        }))
    }

    fn for_blocker(&self, from: Cell, way: WayTo, blocker: &Blocker) -> Vec<Fix<Dungeon>> {
        let bring = |name: &str| {
            let mut fixes = self.move_pickups(name, from);
            fixes.extend(self.add_pickup(name, from));
            fixes
        };
        match blocker {
            Blocker::WrongWay => vec![self.turn_round(way, from), self.make_two_way(way)],
            Blocker::BarredFromBeyond => vec![self.turn_round(way, from)],
            Blocker::Keys(keys) => keys.iter().flat_map(|color| bring(color.key_name())).collect(),
            Blocker::Bombs => bring(Item::Bombs.name()),
            Blocker::Spends(item) => [bring(item), vec![self.remove_lock(way)]].concat(),
            Blocker::Needs(needs) | Blocker::NeedsAndSpends(needs, _) => {
                /// Each fix is tried on a copy of the dungeon.
                const MOST_NAMES: usize = 3;
                let mut fixes = Vec::new();
                for term in needs.terms().into_iter().take(MOST_NAMES) {
                    if self.is_switch(term.name) {
                        fixes.push(self.add_switch(&term.name.into(), from));
                    } else {
                        fixes.extend(self.move_pickups(term.name, from));
                    }
                }
                if let Blocker::NeedsAndSpends(_, item) = blocker {
                    fixes.extend(bring(item));
                }
                let remove = move |dungeon: &mut Dungeon| {
                    let gate = dungeon.map.gate_mut(way.id);
                    gate.needs = None;
                    gate.is_hidden = false;
                };
                fixes.push(
                    Fix::new(format!("Remove the condition of the {}", way.in_words(self.subject)), remove)
                        .destructive(),
                );
                fixes
            }
        }
    }

    fn for_name(&self, cause: &NameCause) -> Vec<Fix<Dungeon>> {
        let (name, nearest) = match cause {
            NameCause::Absent { name, nearest, .. } | NameCause::NothingToSpend { name, nearest, .. } => {
                (name, nearest)
            }
            NameCause::NotNoSwitch { .. } | NameCause::CountNoItem { .. } | NameCause::SwitchNamedAsThing { .. } => {
                return Vec::new();
            }
        };
        let mut fixes = Vec::new();
        if let Some(start) = self.dungeon.map.room_with(Role::Start) {
            let start = self.dungeon.map[start].at;
            fixes.extend(self.add_pickup(name, start));
        }
        if let Some(nearest) = nearest {
            fixes.push(replace_name(name.as_str().into(), nearest.as_str().into()));
        }
        if let Some(start) = self.dungeon.map.room_with(Role::Start)
            && pickup_named(&self.dungeon.meta.defs, name).is_none()
        {
            fixes.push(self.add_switch(&name.as_str().into(), self.dungeon.map[start].at));
        }
        fixes
    }

    fn is_switch(&self, wanted: &str) -> bool {
        let mut things = self.dungeon.map.rooms.iter().flat_map(|room| &room.things);
        things.any(|thing| matches!(&thing.kind, ThingKind::Switch { name, .. } if **name == *wanted))
    }

    pub(super) fn add_pickup(&self, name: &str, room: Cell) -> Option<Fix<Dungeon>> {
        let kind = pickup_named(&self.dungeon.meta.defs, name)?;
        let thing = in_words(&kind.to_string());
        let article = if thing.ends_with('s') { "" } else { "a " };
        Some(add_thing(format!("Add {article}{thing} at {}", self.subject.room(room)), kind, room))
    }

    fn add_switch(&self, name: &Arc<str>, room: Cell) -> Fix<Dungeon> {
        let things = self.dungeon.map.rooms.iter().flat_map(|room| &room.things);
        let is_of_a_puzzle = things.filter_map(Thing::puzzle).any(|(_, solved)| solved == name);
        add_thing(
            format!("Add a {name} switch at {}", self.subject.room(room)),
            ThingKind::Switch { name: name.clone(), sets: if is_of_a_puzzle { Some(true) } else { None } },
            room,
        )
    }

    /// Moves to `to` one of the things called `name`, for each of the few that lie farthest from the start.
    fn move_pickups(&self, name: &str, to: Cell) -> Vec<Fix<Dungeon>> {
        const MOST_OFFERED: usize = 2;
        let distances = self.subject.graph(&self.dungeon.map).distances_from_start();
        let mut lying = Vec::new();
        for (id, room) in self.dungeon.map.rooms_by_id().filter(|(_, room)| room.at != to) {
            for thing in room.things.iter().filter(|thing| thing.kind.name_in_conditions() == Some(name)) {
                lying.push((distances[id], room.at, thing));
            }
        }
        lying.sort_by_key(|&(distance, ..)| distance);
        let farthest = lying.into_iter().rev().take(MOST_OFFERED);
        farthest.map(|(_, room, thing)| self.move_thing(&thing.kind, room, thing.at, to)).collect()
    }

    fn move_thing(&self, kind: &ThingKind, from: Cell, tile: Tile, to: Cell) -> Fix<Dungeon> {
        let thing = in_words(&kind.to_string());
        let label = format!("Move the {thing} from {} to {}", self.subject.room(from), self.subject.room(to));
        let kind = kind.clone();
        Fix::new(label, move |dungeon: &mut Dungeon| {
            let Some(room) = dungeon.map.room_mut(from) else { return };
            let Some(index) = room.things.iter().position(|thing| thing.at == tile && thing.kind == kind) else {
                return;
            };
            let thing = room.things.remove(index);
            repair::put_in_room(&mut dungeon.map, to, thing);
        })
    }

    fn make_toggle(&self, name: &str, room: Cell, tile: Tile) -> Fix<Dungeon> {
        let toggle = move |thing: &mut Thing| {
            if thing.at == tile
                && let ThingKind::Switch { name, sets } = &mut thing.kind
            {
                *sets = None;
                thing.needs.take_if(|needs| needs.terms().iter().any(|term| *term.name == **name));
            }
        };
        let label = format!("Let a second stroke turn the {name} switch at {} back", self.subject.room(room));
        Fix::new(label, move |dungeon| change_things(dungeon, room, toggle))
    }

    fn make_two_way(&self, way: WayTo) -> Fix<Dungeon> {
        let two_way = move |dungeon: &mut Dungeon| dungeon.map.gate_mut(way.id).only_from = None;
        Fix::new(format!("Make the {} two-way", way.in_words(self.subject)), two_way)
    }

    /// It still cannot be entered from its far side first.
    fn make_short_cut(&self, way: WayTo) -> Fix<Dungeon> {
        Fix::new(
            format!("Let the {} stay open once it is used", way.in_words(self.subject)),
            move |dungeon: &mut Dungeon| {
                let gate = dungeon.map.gate_mut(way.id);
                gate.opens_from = gate.only_from.take();
            },
        )
    }

    fn turn_round(&self, way: WayTo, from: Cell) -> Fix<Dungeon> {
        let turn = move |dungeon: &mut Dungeon| dungeon.map.gate_mut(way.id).follow_rooms(|_| from);
        Fix::new(format!("Turn the {} round", way.in_words(self.subject)), turn)
    }

    fn remove_lock(&self, way: WayTo) -> Fix<Dungeon> {
        let remove = move |dungeon: &mut Dungeon| dungeon.map.gate_mut(way.id).spends = None;
        Fix::new(format!("Take the lock off the {}", way.in_words(self.subject)), remove).destructive()
    }

    fn add_condition(&self, way: WayTo, condition: Condition) -> Fix<Dungeon> {
        Fix::new(format!("Let the {} need `{condition}`", way.in_words(self.subject)), move |dungeon: &mut Dungeon| {
            let gate = dungeon.map.gate_mut(way.id);
            gate.needs = Some(match gate.needs.take() {
                Some(needs) => needs.and(condition.clone()),
                None => condition.clone(),
            });
        })
    }
}

fn as_trap(problem: &Problem) -> Option<(&LastMove, &TrapCause)> {
    let GateCause::Trap(last_move, cause) = problem.cause()? else { return None };
    Some((last_move, cause))
}

fn replace_name(wrong: Arc<str>, right: Arc<str>) -> Fix<Dungeon> {
    Fix::new(format!("Replace `{wrong}` by `{right}`"), move |dungeon: &mut Dungeon| {
        dungeon.map.rename_in_gates(&wrong, &right);
    })
}

/// The key, or the built-in or declared item, that conditions call `name`.
fn pickup_named(defs: &Defs, name: &str) -> Option<ThingKind> {
    if let Some(color) = Color::of_key_name(name) {
        Some(ThingKind::Key(color))
    } else if let Some((declared, _)) = defs.items.get_key_value(name) {
        Some(ThingKind::Item(Name::Own(declared.clone())))
    } else {
        Item::ALL.iter().find(|item| item.name() == name).map(|&item| ThingKind::Item(item.into()))
    }
}

fn add_thing(label: String, kind: ThingKind, room: Cell) -> Fix<Dungeon> {
    Fix::new(label, move |dungeon: &mut Dungeon| {
        repair::put_in_room(&mut dungeon.map, room, Thing::new(Tile::default(), kind.clone()));
    })
}

fn change_things(dungeon: &mut Dungeon, room: Cell, change: impl Fn(&mut Thing)) {
    if let Some(room) = dungeon.map.room_mut(room) {
        for thing in &mut room.things {
            change(thing);
        }
    }
}

fn free_key(color: Color, room: Cell) -> Fix<Dungeon> {
    let free = move |thing: &mut Thing| {
        if thing.kind == ThingKind::Key(color) {
            thing.needs = None;
            thing.is_hidden = false;
        }
    };
    Fix::new("Remove the key's condition", move |dungeon| change_things(dungeon, room, free)).destructive()
}

fn remove_stray_directions(dungeon: &mut Dungeon, way: WayId) {
    let ends = dungeon.map.ends_of(way);
    let gate = dungeon.map.gate_mut(way);
    gate.only_from.take_if(|room| !ends.contains(room));
    gate.opens_from.take_if(|room| !ends.contains(room));
}

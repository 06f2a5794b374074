//! A new dungeon round the pinned rooms.
//!
//! The more is pinned, the fewer layouts fit it: pinned strengths alone fix the order of the pins' distances. So when
//! a wholly new layout is not found, more and more of the old one is kept, though never what is in its rooms.

use std::collections::BTreeMap;

use levelsmith_base::{
    Cell, PerRoom, Problem, Refusal, RoomGraph, RoomMap, Rule, Seed, Severity, Sides, Staircase, ThingKind,
};

use super::adventure::PinnedAdventure;
use super::gates::{Carried, PinnedGates, copy_gates, put_down};
use super::import::{Import, key_order};
use super::kept::{Keeping, KeptRooms};
use super::pin_checks::{check_pins, possible_door_sides};
use super::regrow::regrow;
use super::{blame_pin, first_pin, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::adventure::furnish_plan;
use crate::generate::contents::MapBuilder;
use crate::generate::draws::Odds;
use crate::generate::following::Furnishing;
use crate::generate::gating::Census;
use crate::generate::layout::{self, Plan};
use crate::rules::validate;

/// What is kept in each round of tries, with the name of the round's stream of chance.
const ROUNDS: [(&str, Keeping); 3] = [
    ("pins", Keeping::Pins),
    // Odds of 0 never come up, but still draw, and what a seed gives depends on that.
    ("routes", Keeping::Routes(Odds::new(0, 3))),
    ("more routes", Keeping::Routes(Odds::new(1, 3))),
];

pub(crate) fn around_pins(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let with_gates = generator.keeping_gates_of(&old);
    let Some(first_pin) = first_pin(&old.map) else {
        let mut new = with_gates?.generate_in_place_of(&old, seed);
        new.rules = old.rules;
        // Where the two declare a name differently, the new rooms were made for the generator's meaning.
        let mut defs = new.meta.defs;
        defs.adopt(&old.meta.defs);
        new.meta = old.meta;
        new.meta.defs = defs;
        return Ok(new);
    };
    let graph = RoomGraph::new(&old.map);
    let generator = with_gates.as_deref().unwrap_or(generator);
    check_pins(&generator.bounds, &graph)?;
    let gates = &PinnedGates::of(&graph);
    let adventure = PinnedAdventure::new(generator, &old, seed);
    let mut search =
        Search { generator, adventure, old: &old, graph: &graph, gates, fewest_errors: None, suspect: first_pin };
    // Gates that no new layout has space for still fit the old one.
    let new_layout = if with_gates.is_ok() { search.with_new_layout(seed) } else { None };
    let found = new_layout.or_else(|| search.with_old_layout(seed));
    found.ok_or_else(|| search.refusal())
}

struct Search<'a> {
    generator: &'a Generator,
    adventure: Option<PinnedAdventure<'a>>,
    old: &'a Dungeon,
    graph: &'a RoomGraph<'a>,
    gates: &'a PinnedGates<'a>,
    /// The errors of the try that had the fewest.
    fewest_errors: Option<Vec<Problem>>,
    /// The latest pin that a try found no way to, or else the first pin.
    suspect: Cell,
}

impl Search<'_> {
    fn with_new_layout(&mut self, seed: &Seed) -> Option<Dungeon> {
        let Self { generator, old, graph, .. } = *self;
        let bounds = &generator.bounds;
        let door_sides: PerRoom<Sides> =
            old.map.rooms_by_id().map(|(id, room)| possible_door_sides(room, graph.entrances_of(id))).collect();
        let old_key_order = key_order(old);
        let rooms = old.map.rooms.len().max(bounds.rooms.most as usize);
        for (step, keeping) in ROUNDS {
            for seed in tries(seed, step, rooms) {
                let is_kept = keeping.choose(graph, bounds.grid, &seed);
                let kept =
                    KeptRooms { dungeon: old, graph, is_kept, door_sides: &door_sides, old_key_order: &old_key_order };
                if let Some(new) = self.try_new_layout(&kept, &seed) {
                    return Some(new);
                }
            }
        }
        None
    }

    fn try_new_layout(&mut self, kept: &KeptRooms, seed: &Seed) -> Option<Dungeon> {
        let Generator { bounds, gating, .. } = self.generator;
        let chance = &mut seed.stream("layout");
        let (import, mut plan, counts) = match regrow(bounds, kept, chance) {
            Ok(grown) => grown,
            Err(failure) => {
                self.suspect = failure.stranded_pin.unwrap_or(self.suspect);
                return None;
            }
        };
        if let Some(adventure) = self.adventure {
            let (mut planned, carried) = adventure.finish(plan, counts, self.gates, seed)?;
            keep_back(&carried, &mut planned.plan);
            let builder = self.with_pinned_rooms(&import, &planned.plan);
            let map = furnish_plan(self.generator, &planned, builder, adventure.identity, Furnishing::Full, seed);
            let new = self.dungeon_of(map, &planned.plan, &carried)?;
            return self.if_valid(new).filter(|new| adventure.has_its_quest(new));
        }
        let (carried, ledges) = self.gates.place(&mut plan, gating.as_ref(), &mut seed.stream("gates"))?;
        layout::add_further_ways(&mut plan, counts, bounds.difficulty, ledges, chance)?;
        let new = self.build(&import, &mut plan, &carried, seed)?;
        self.if_valid(new)
    }

    fn with_old_layout(&mut self, seed: &Seed) -> Option<Dungeon> {
        let rooms = self.generator.bounds.rooms.most as usize;
        if let Some(adventure) = self.adventure {
            return tries(seed, "contents", rooms).find_map(|seed| self.if_valid(adventure.with_old_layout(&seed)?));
        }
        // A dungeon that has no layout to import is refused for its pins, like any other.
        let (import, mut plan) = Import::whole(self.old, self.graph).ok()?;
        if self.old.map.rooms_by_id().any(|(id, room)| room.pinned && !import.has(id)) {
            return None;
        }
        let carried = self.gates.keep_all(&mut plan);
        tries(seed, "contents", rooms).find_map(|seed| {
            let mut new = self.build(&import, &mut plan, &carried, &seed)?;
            copy_gates(&self.old.map, &mut new.map);
            self.if_valid(new)
        })
    }

    /// The dungeon of `plan`, unless a room has no place for what is `carried` into it.
    fn build(&self, import: &Import, plan: &mut Plan, carried: &[Carried], seed: &Seed) -> Option<Dungeon> {
        keep_back(carried, plan);
        let map = self.with_pinned_rooms(import, plan).furnish(self.generator, seed);
        self.dungeon_of(map, plan, carried)
    }

    fn with_pinned_rooms<'p>(&self, import: &Import, plan: &'p Plan) -> MapBuilder<'p> {
        let bounds = &self.generator.bounds;
        let mut builder = MapBuilder::new(plan, bounds.grid, bounds.room_size);
        for (id, room) in plan.rooms.iter_enumerated() {
            if room.is_pinned {
                let source = room.source.expect("a pinned room comes from the old dungeon");
                builder.room(id).clone_from(&self.old.map[source]);
                builder.set_stairs(id, &import.stair_tiles(plan, id));
            }
        }
        builder
    }

    fn dungeon_of(&self, map: RoomMap, plan: &Plan, carried: &[Carried]) -> Option<Dungeon> {
        let bounds = &self.generator.bounds;
        let mut new = Dungeon::new(bounds.difficulty, bounds.limits, map);
        new.meta = self.old.meta.clone();
        new.rules = self.old.rules;
        new.meta.defs.adopt(&self.generator.names.defs);
        self.restore_ways_between_pins(&mut new.map);
        put_down(carried, plan, &mut new)?;
        new.map.sort();
        Some(new)
    }

    fn if_valid(&mut self, mut new: Dungeon) -> Option<Dungeon> {
        let errors = self.errors_of(&new);
        if errors.is_empty() {
            self.restore_data_on_ways_from_pins(&mut new.map);
            return Some(new);
        }
        if self.fewest_errors.as_ref().is_none_or(|fewest| errors.len() < fewest.len()) {
            self.fewest_errors = Some(errors);
        }
        None
    }

    fn restore_ways_between_pins(&self, map: &mut RoomMap) {
        let old = &self.old.map;
        map.doors.retain(|door| self.pins_among(door.between) < 2);
        map.doors.extend(old.doors.iter().filter(|door| self.pins_among(door.between) == 2).cloned());
        map.stairs.retain(|stairs| self.pins_among(rooms_of(stairs)) < 2);
        map.stairs.extend(old.stairs.iter().filter(|stairs| self.pins_among(rooms_of(stairs)) == 2).cloned());
    }

    /// A way from a pinned room to a new one has the `id` and `props` of the old way that had the same entrance.
    fn restore_data_on_ways_from_pins(&self, map: &mut RoomMap) {
        let old = &self.old.map;
        let old_doors = old.doors.iter().filter(|door| self.pins_among(door.between) == 1);
        let mut door_data: BTreeMap<_, _> = old_doors.map(|door| (door.between, &door.extra)).collect();
        for door in &mut map.doors {
            if let Some(extra) = door_data.remove(&door.between) {
                door.extra = extra.clone();
            }
        }
        let only_pinned_end = |stairs: &Staircase| match stairs.ends().map(|end| self.is_pinned(end.room)) {
            [true, false] => Some(stairs.from),
            [false, true] => Some(stairs.to),
            [true, true] | [false, false] => None,
        };
        let mut stairs_data: BTreeMap<_, _> =
            old.stairs.iter().filter_map(|stairs| Some((only_pinned_end(stairs)?, &stairs.extra))).collect();
        for stairs in &mut map.stairs {
            if let Some(end) = only_pinned_end(stairs)
                && let Some(extra) = stairs_data.remove(&end)
            {
                stairs.extra = extra.clone();
            }
        }
    }

    /// What breaks a rule in `new`, or falls short of the settings.
    fn errors_of(&self, new: &Dungeon) -> Vec<Problem> {
        let mut errors = validate(new);
        errors.retain(|problem| problem.severity == Severity::Error);
        if errors.is_empty() {
            let bounds = &self.generator.bounds;
            let clusters = RoomGraph::new(&new.map).cluster_count();
            if clusters < bounds.clusters.least as usize || new.map.stairs.len() < bounds.stairs.least as usize {
                let shortfall = "There is no place for the clusters and staircases asked for";
                errors.push(Problem::new(Rule::DungeonClusters, shortfall));
            }
            if !Census::of(&new.map).meets(&self.generator.settings, self.gates.counts()) {
                let shortfall = "There is no place for the small keys, gates, one-way doors and switches asked for";
                errors.push(Problem::new(Rule::DungeonWinnable, shortfall));
            }
        }
        errors
    }

    fn is_pinned(&self, cell: Cell) -> bool {
        self.graph.room_at(cell).is_some_and(|room| self.old.map[room].pinned)
    }

    fn pins_among(&self, cells: [Cell; 2]) -> usize {
        cells.into_iter().filter(|&cell| self.is_pinned(cell)).count()
    }

    fn refusal(&self) -> Refusal {
        let Some(errors @ [first, ..]) = self.fewest_errors.as_deref() else {
            let fault = format!("cannot be joined to a dungeon of at most {} rooms", self.generator.bounds.rooms.most);
            return blame_pin(self.suspect, &fault, "Clear a doorstep of it, allow more rooms, or unpin it.");
        };
        let at_a_pin = errors.iter().find_map(|problem| {
            let mut cells = problem.room.iter().chain(&problem.other_room).chain(&problem.rooms);
            let &pin = cells.find(|&&cell| self.is_pinned(cell))?;
            Some((pin, problem))
        });
        let (pin, problem) = at_a_pin.unwrap_or((self.suspect, first));
        let fault = format!("fits no valid dungeon that was tried. At best: {}", problem.message);
        blame_pin(pin, &fault, "Change the room, or unpin it.")
    }
}

/// Sees to it that no room of `plan` is given another of an item that is `carried`.
fn keep_back(carried: &[Carried], plan: &mut Plan) {
    for (_, thing) in carried {
        if let ThingKind::Item(item) = &thing.kind
            && !plan.gates.items.contains(item)
        {
            plan.gates.items.push(item.clone());
        }
    }
}

fn rooms_of(stairs: &Staircase) -> [Cell; 2] {
    stairs.ends().map(|end| end.room)
}

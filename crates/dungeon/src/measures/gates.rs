//! How many gates a dungeon has, and whether they matter. Each is tried by taking something away, and searching again.

use std::collections::BTreeSet;

use levelsmith_base::{Condition, Measure, Passage, RoomGraph, RoomId};

use crate::Dungeon;
use crate::progression::{Budget, Outline, Plays, Sweep};

/// Each try is a search of the whole dungeon, so a share is taken over no more gates or switches than this.
pub(super) const MOST_TRIED: usize = 32;

#[derive(Default)]
struct Counts {
    small_key_doors: usize,
    key_choices: usize,
    item_gates: usize,
    gates_seen_first: usize,
    gates_needed: usize,
    one_ways: usize,
    loops_back: usize,
    short_cuts: usize,
    switches: usize,
    switches_needed: usize,
    switches_struck_again: usize,
}

pub(crate) fn gates(dungeon: &Dungeon, graph: &RoomGraph) -> Vec<Measure> {
    let mut counts = Counts::default();
    if dungeon.map.has_gates() && !dungeon.map.rooms.is_empty() {
        let start = graph.start().unwrap_or(RoomId::new(0));
        let outline = Outline::of(graph, &dungeon.meta.defs, start);
        counts.small_keys(&outline);
        counts.item_gates(&outline);
        counts.directions(&outline, graph);
        counts.switches(&outline);
    }
    let gates_tried = counts.item_gates.min(MOST_TRIED);
    let switches_tried = counts.switches.min(MOST_TRIED);
    vec![
        Measure::count("small_keys", "ways that spend a small key", counts.small_key_doors),
        Measure::count("key_choices", "times that a winner has more such ways than keys", counts.key_choices),
        Measure::count("gates", "ways that need an item", counts.item_gates),
        Measure::share("gates_seen_first", "share of those seen before the item", counts.gates_seen_first, gates_tried),
        Measure::share("gates_needed", "share of those that every winner passes", counts.gates_needed, gates_tried),
        Measure::count("one_ways", "ways that lead one way only", counts.one_ways),
        Measure::share(
            "loops_back",
            "share of those that lead back towards the start",
            counts.loops_back,
            counts.one_ways,
        ),
        Measure::count("short_cuts", "ways that open from one side", counts.short_cuts),
        Measure::count("switches", "names of switches that a gate asks for", counts.switches),
        Measure::share("switches_needed", "share of those that must be struck", counts.switches_needed, switches_tried),
        Measure::share(
            "switches_struck_again",
            "share of those that must be turned off again",
            counts.switches_struck_again,
            switches_tried,
        ),
    ]
}

/// Whether some play reaches one of `rooms`; none if that is too hard to tell.
pub(super) fn reaches_any(outline: Outline, rooms: &[RoomId]) -> Option<bool> {
    let budget = Budget::for_one_of(MOST_TRIED);
    let plays = Plays::new(outline, &budget).ok()?;
    let mut search = plays.search(Sweep::Full);
    for &room in rooms {
        if search.reaches(&plays, room, &budget).ok()? {
            return Some(true);
        }
    }
    Some(false)
}

fn cannot_be_won(outline: Outline) -> bool {
    let chalice = Vec::from_iter(outline.chalice);
    reaches_any(outline, &chalice) == Some(false)
}

impl Counts {
    fn small_keys(&mut self, outline: &Outline) {
        self.small_key_doors = outline.ways.iter().filter(|way| way.spends == Some("small-key")).count();
        let budget = Budget::new();
        let choices = Plays::new(outline.clone(), &budget).and_then(|plays| plays.spending_choices(&budget));
        // What is too hard to tell counts as none, and `dungeon.undecided` says so.
        self.key_choices = choices.unwrap_or(0);
    }

    fn item_gates(&mut self, outline: &Outline) {
        let items: BTreeSet<&str> = outline.things.iter().filter(|it| it.is_item()).map(|it| it.name).collect();
        for way in &outline.ways {
            let asked: Vec<&str> = Condition::names_in(way.needs).filter(|name| items.contains(name)).collect();
            if asked.is_empty() {
                continue;
            }
            self.item_gates += 1;
            if self.item_gates > MOST_TRIED {
                continue;
            }
            let mut without_items = outline.clone();
            without_items.things.retain(|lying| !asked.contains(&lying.name));
            self.gates_seen_first += usize::from(reaches_any(without_items, &way.ends) == Some(true));
            let mut without_way = outline.clone();
            without_way.ways.retain(|other| other.id != way.id);
            self.gates_needed += usize::from(cannot_be_won(without_way));
        }
    }

    fn directions(&mut self, outline: &Outline, graph: &RoomGraph) {
        let is_two_way = |passage: Passage| graph.map().gate(passage.id).only_from.is_none();
        let distances = graph.distances_along(outline.start, is_two_way);
        for way in &outline.ways {
            self.short_cuts += usize::from(way.opens_from.is_some());
            let Some(top) = way.only_from else { continue };
            self.one_ways += 1;
            let [a, b] = way.ends;
            let [top, foot] = if top == a { [a, b] } else { [b, a] };
            if let (Some(top), Some(foot)) = (distances[top], distances[foot]) {
                self.loops_back += usize::from(foot < top);
            }
        }
    }

    fn switches(&mut self, outline: &Outline) {
        let of_ways = outline.ways.iter().flat_map(|way| Condition::names_in(way.needs));
        let of_things = outline.things.iter().flat_map(|lying| Condition::names_in(lying.thing.needs.as_deref()));
        let asked: BTreeSet<&str> = of_ways.chain(of_things).collect();
        let switches = outline.things.iter().filter(|lying| lying.stroke.is_some() && asked.contains(lying.name));
        let names: BTreeSet<&str> = switches.map(|lying| lying.name).collect();
        self.switches = names.len();
        for name in names.into_iter().take(MOST_TRIED) {
            let mut never_struck = outline.clone();
            never_struck.things.retain(|lying| lying.name != name);
            self.switches_needed += usize::from(cannot_be_won(never_struck));
            self.switches_struck_again += usize::from(cannot_be_won(outline.clone().with_switch_stuck_on(name)));
        }
    }
}

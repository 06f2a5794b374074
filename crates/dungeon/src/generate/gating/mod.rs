//! The gates that settings ask for, and the proof that every seed has a layout for them.
//!
//! What `layout::gates` places is right by construction. But whether a layout has the doors and the walls for it
//! depends on its shape, so a seed tries layouts in turn. The settings are accepted only if a good share of some fixed
//! layouts hold the most gates that they allow, and one of those stands in should all of a seed's own fail.

mod census;
pub(super) mod names;
mod proof;

use std::sync::Arc;

pub(super) use census::Census;
pub use census::lost_gates;
use levelsmith_base::rules::counted;
use levelsmith_base::{Chance, Defs, Item, Name, Refusal, Seed, Span};
pub(super) use proof::Load;

use super::Settings;
use super::bounds::{Bounds, check_range};
use super::layout::{self, GateCounts, Plan, WantedGates};

/// With no more of each kind, the search for traps stays well within its budget.
const MOST_OF_A_KIND: u32 = 60;
/// A seed tries so many layouts before it takes the one that stands in.
const MOST_TRIES: usize = 500;
/// While its gates could matter more, it compares layouts of about so many rooms in all.
const ROOMS_COMPARED: usize = 400;

/// Where the settings give no count of rooms, there are at least so many, and so many more for each opener or ledge.
const ROOMS_BESIDE_GATES: usize = 8;
const ROOMS_PER_OPENER: usize = 2;
const ROOMS_PER_LEDGE: usize = 1;

/// The gates of every dungeon of a generator.
#[derive(Clone, Debug)]
pub(super) struct Gating {
    demand: Demand,
    /// The seed of a layout that holds the most of every kind.
    stand_in: Seed,
}

/// What settings ask for.
#[derive(Clone, Debug)]
struct Demand {
    least: GateCounts,
    most: GateCounts,
    items: Vec<Name<Item>>,
    /// Whether `items` are the designer's choice, and so are used in their order.
    are_items_chosen: bool,
    switch_names: Vec<Arc<str>>,
}

impl Gating {
    /// None if `settings` ask for no gate. Where they give no count of rooms, `bounds` grow to hold the gates.
    /// `defs` gain the gate items that they lack.
    pub(super) fn new(settings: &Settings, defs: &mut Defs, bounds: &mut Bounds) -> Result<Option<Self>, Refusal> {
        check_ranges(settings)?;
        let most = counts_of(settings, |span| span.most);
        if most == GateCounts::default() {
            return Ok(None);
        }
        let demand = Demand {
            least: counts_of(settings, |span| span.least),
            most,
            items: names::gate_items(settings, defs)?,
            are_items_chosen: !settings.gate_items.is_empty(),
            switch_names: names::switch_names(most.switches, defs),
        };
        let at_most = demand.at_most();
        let load = Load {
            words: in_words(most),
            or_less: ", or for fewer of those",
            last_remedy: "Ask for fewer of those",
            usual_rooms: demand.usual_rooms(),
            is_held_by: &|bounds, seed| layout::make_gated(bounds, &at_most, seed).is_some(),
        };
        let stand_in = load.fit(settings, bounds)?;
        Ok(Some(Self { demand, stand_in }))
    }

    /// The items that the designer has named for gates, which are placed for nothing else.
    pub(super) fn chosen_items(&self) -> &[Name<Item>] {
        if self.demand.are_items_chosen { &self.demand.items } else { &[] }
    }

    /// The layout of `seed`: of those that it tries, the one whose gates matter most.
    pub(super) fn plan(&self, bounds: &Bounds, seed: &Seed) -> Plan {
        let chance = &mut seed.stream("gates");
        let wanted = self.draw(chance);
        let layouts = (0..MOST_TRIES).filter_map(|_| layout::make_gated(bounds, &wanted, &Seed::from(chance.bits())));
        let mut best: Option<(Plan, usize)> = None;
        for (plan, flaws) in layouts.take((ROOMS_COMPARED / bounds.rooms.most as usize).max(1)) {
            if flaws == 0 {
                return plan;
            }
            if best.as_ref().is_none_or(|&(_, fewest)| flaws < fewest) {
                best = Some((plan, flaws));
            }
        }
        let found = best.or_else(|| layout::make_gated(bounds, &self.demand.at_most(), &self.stand_in));
        let (plan, _) = found.expect("the layout that stands in held its gates when the settings were checked");
        plan
    }

    /// The gates of one dungeon.
    pub(super) fn draw(&self, chance: &mut Chance) -> WantedGates {
        let Demand { least, most, .. } = self.demand;
        let mut between = |least: usize, most: usize| least + chance.below(most - least + 1);
        let mut wanted = self.demand.at_most();
        wanted.counts = GateCounts {
            small_keys: between(least.small_keys, most.small_keys),
            item_gates: between(least.item_gates, most.item_gates),
            ledges: between(least.ledges, most.ledges),
            switches: between(least.switches, most.switches),
        };
        if !self.demand.are_items_chosen {
            chance.shuffle(&mut wanted.items);
        }
        chance.shuffle(&mut wanted.switch_names);
        wanted
    }
}

impl Demand {
    fn at_most(&self) -> WantedGates {
        WantedGates {
            counts: self.most,
            items: self.items.clone(),
            switch_names: self.switch_names.clone(),
            pinned_openers: Vec::new(),
            quest: None,
        }
    }

    fn usual_rooms(&self) -> u32 {
        let for_openers = ROOMS_PER_OPENER * self.most.openers(self.items.len());
        (ROOMS_BESIDE_GATES + for_openers + ROOMS_PER_LEDGE * self.most.ledges) as u32
    }
}

/// Such as "3 small keys and 1 switch".
pub(super) fn in_words(counts: GateCounts) -> String {
    let mut parts = Vec::new();
    for (count, noun) in
        [(counts.small_keys, "small key"), (counts.item_gates, "gate"), (counts.ledges, "one-way door")]
    {
        if count > 0 {
            parts.push(counted(count, noun));
        }
    }
    match counts.switches {
        0 => {}
        1 => parts.push("1 switch".to_owned()),
        count => parts.push(format!("{count} switches")),
    }
    match &parts[..] {
        [] => "no gates".to_owned(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} and {last}", first.join(", ")),
    }
}

/// One end of each of the ranges of `settings`.
fn counts_of(settings: &Settings, end: fn(Span) -> u32) -> GateCounts {
    let count = |span: Option<Span>| span.map_or(0, end) as usize;
    GateCounts {
        small_keys: count(settings.small_keys),
        item_gates: count(settings.gates),
        ledges: count(settings.one_ways),
        switches: count(settings.switches),
    }
}

pub(super) fn check_ranges(settings: &Settings) -> Result<(), Refusal> {
    if settings.gates.is_none() && !settings.gate_items.is_empty() {
        return Err(Refusal::new("Gate items are named, but no gates are asked for.", "Ask for 1 gate or more."));
    }
    for (name, span) in [
        ("small keys", settings.small_keys),
        ("gates", settings.gates),
        ("one-way doors", settings.one_ways),
        ("switches", settings.switches),
    ] {
        if let Some(span) = span {
            check_range(name, span, Span::new(0, MOST_OF_A_KIND))?;
        }
    }
    Ok(())
}

//! The gates that a dungeon has, counted as the settings count them.

use std::collections::BTreeSet;

use levelsmith_base::rules::counted;
use levelsmith_base::{Color, Condition, Gate, Item, Name, Room, RoomMap, Span, ThingKind, WayGate};

use super::names::can_be_gate_item;
use crate::Dungeon;
use crate::generate::Settings;
use crate::generate::layout::GateCounts;

const SHORT_CUT: &str = "short cut";
const SHUT_IN_THING: &str = "shut-in thing";

/// Some or all of the gates of a dungeon.
pub(crate) struct Census<'a> {
    pub(crate) counts: GateCounts,
    /// The names in their conditions.
    pub(crate) asked: BTreeSet<&'a str>,
    /// The items that their ways need.
    items: BTreeSet<&'a Name<Item>>,
}

impl<'a> Census<'a> {
    pub(crate) fn of(map: &'a RoomMap) -> Self {
        Self::of_some(map, map.way_ids().map(|way| map.gate(way)), map.rooms.iter())
    }

    /// Of `gates`, and of the conditions on the things in `rooms`.
    pub(crate) fn of_some(
        map: &'a RoomMap,
        gates: impl Iterator<Item = &'a WayGate>,
        rooms: impl Iterator<Item = &'a Room>,
    ) -> Self {
        let mut lying_items = BTreeSet::new();
        let mut switches = BTreeSet::new();
        for thing in map.rooms.iter().flat_map(|room| &room.things) {
            if let ThingKind::Item(item) = &thing.kind {
                lying_items.insert(item);
            } else if let ThingKind::Switch { name, .. } = &thing.kind
                && thing.by.is_none()
            {
                switches.insert(&**name);
            }
        }
        let mut census = Self { counts: GateCounts::default(), asked: BTreeSet::new(), items: BTreeSet::new() };
        for gate in gates.filter(|gate| !gate.is_empty()) {
            let names: Vec<&str> = Condition::names_in(gate.needs.as_ref()).collect();
            let is_asked = |item: &&Name<Item>| names.contains(&item.to_string().as_str());
            let items: Vec<&Name<Item>> = lying_items.iter().copied().filter(is_asked).collect();
            census.counts.small_keys += usize::from(gate.spends.as_deref() == Some(Item::SmallKey.name()));
            census.counts.item_gates += usize::from(!items.is_empty());
            census.counts.ledges += usize::from(gate.only_from.is_some());
            census.items.extend(items);
            census.asked.extend(names);
        }
        for thing in rooms.flat_map(|room| &room.things) {
            census.asked.extend(Condition::names_in(thing.needs.as_deref()));
        }
        census.counts.switches = switches.intersection(&census.asked).count();
        census
    }

    /// Whether there are as many of each kind as `settings` ask for, or more only for those that are `kept`.
    pub(crate) fn meets(&self, settings: &Settings, kept: GateCounts) -> bool {
        let meets = |span: Option<Span>, count: usize, kept: usize| {
            span.is_none_or(|span| (span.least as usize..=kept.max(span.most as usize)).contains(&count))
        };
        meets(settings.small_keys, self.counts.small_keys, kept.small_keys)
            && meets(settings.gates, self.counts.item_gates, kept.item_gates)
            && meets(settings.one_ways, self.counts.ledges, kept.ledges)
            && meets(settings.switches, self.counts.switches, kept.switches)
    }
}

/// A remark on what `old` has and `new` has lost, of the gates and conditions that no setting can ask for.
#[doc(hidden)]
pub fn lost_gates(old: &Dungeon, new: &Dungeon) -> Option<String> {
    let is_adventure = new.map.named_boss().is_some();
    let mut lost = Vec::new();
    for ((noun, before), (_, after)) in hand_made_gates(&old.map).into_iter().zip(hand_made_gates(&new.map)) {
        let is_made_again = is_adventure && [SHORT_CUT, SHUT_IN_THING].contains(&noun);
        if before > after && !is_made_again {
            lost.push(counted(before - after, noun));
        }
    }
    if lost.is_empty() {
        return None;
    }
    let lost = lost.join(", ");
    Some(format!("Gone with the rooms that were not pinned: {lost}. Pin their rooms to keep them."))
}

/// How many `map` has of each thing that a classic dungeon is never given.
fn hand_made_gates(map: &RoomMap) -> [(&'static str, usize); 4] {
    let ways = |is_counted: fn(&Gate) -> bool| map.way_ids().filter(|&way| is_counted(map.gate(way))).count();
    let things = map.rooms.iter().flat_map(|room| &room.things);
    [
        (SHORT_CUT, ways(|gate| gate.opens_from.is_some())),
        ("item-spending way", ways(|gate| gate.spends.as_deref().is_some_and(|item| item != Item::SmallKey.name()))),
        ("written condition", ways(|gate| gate.needs.as_ref().is_some_and(is_hand_written))),
        (SHUT_IN_THING, things.filter(|thing| thing.needs.is_some()).count()),
    ]
}

/// A generated gate asks for one item or one switch.
fn is_hand_written(condition: &Condition) -> bool {
    let [term] = condition.terms()[..] else { return true };
    term.at_least.is_some() || Color::of_key_name(term.name).is_some()
}

impl Settings {
    /// These settings, with as many as `dungeon` has of each kind of gate that they say nothing of.
    pub(crate) fn keeping_gates_of(&self, dungeon: &Dungeon) -> Self {
        let census = Census::of(&dungeon.map);
        let defs = &dungeon.meta.defs;
        let mut settings = self.clone();
        if self.gates.is_none() && self.gate_items.is_empty() {
            for item in census.items.into_iter().filter(|item| can_be_gate_item(item, defs)) {
                settings.gate_items.push(item.to_string());
                if let Name::Own(name) = item
                    && let Some(def) = defs.items.get(name)
                {
                    settings.defs.items.entry(name.clone()).or_insert_with(|| def.clone());
                }
            }
        }
        for (span, count) in [
            (&mut settings.small_keys, census.counts.small_keys),
            (&mut settings.gates, census.counts.item_gates),
            (&mut settings.one_ways, census.counts.ledges),
            (&mut settings.switches, census.counts.switches),
        ] {
            if span.is_none() && count > 0 {
                *span = Some(Span::exactly(count as u32));
            }
        }
        settings
    }
}

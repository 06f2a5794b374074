//! What a designer asks of the generator.

use std::sync::Arc;

use levelsmith_base::{Condition, Defs, Item, RoomMap, Size, Span, Species, Style};

use crate::mission::Mission;
use crate::{Difficulty, Dungeon};

/// The generator's options. What is not given follows from the difficulty and from what is given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Which family of levels the seeds give.
    pub style: Style,
    /// The preset that the rest starts from.
    pub difficulty: Difficulty,
    /// How many rooms there are.
    pub rooms: Option<Span>,
    /// The size of the grid, in cells.
    pub grid: Option<Size>,
    /// How many keys there are, from 1 to 8.
    pub keys: Option<Span>,
    /// How many staircases there are.
    pub stairs: Option<Span>,
    /// How many groups of rooms there are that only staircases join, from 1 to 4.
    pub clusters: Option<Span>,
    /// How many doors spend a small key. When this or one of the next three is absent, a new dungeon has none.
    pub small_keys: Option<Span>,
    /// How many doors need an item.
    pub gates: Option<Span>,
    /// How many doors lead one way only.
    pub one_ways: Option<Span>,
    /// How many switches there are, each with a name of its own.
    pub switches: Option<Span>,
    /// The items that `gates` ask for, in order. A name that is neither built in nor in `defs` is declared.
    /// With none, they ask for built-in items that the hero keeps.
    pub gate_items: Vec<String>,
    /// The size of a room's floor, in tiles.
    pub room_size: Option<Size>,
    /// The most enemies in a room.
    pub enemies: Option<u32>,
    /// The designer's own species, items and tiles, which are placed by weight.
    pub defs: Defs,
    /// Built-in species that are never placed.
    pub without_species: Vec<Species>,
    /// Built-in items that are never placed.
    pub without_items: Vec<Item>,
    /// With a room set: if there are any, only rooms with one of these tags are used.
    pub tags: Vec<String>,
    /// With a room set: rooms with one of these tags are not used.
    pub without_tags: Vec<String>,
    /// The mission that every dungeon follows. It decides the rooms, keys, staircases, clusters and gates, so none of
    /// those may be given with it.
    pub mission: Option<Arc<Mission>>,
}

impl Settings {
    /// The preset of `difficulty`.
    pub fn preset(difficulty: Difficulty) -> Self {
        Self { difficulty, ..Self::default() }
    }

    /// Settings that give dungeons like `dungeon`, to regenerate one that has no `origin`.
    pub fn like(dungeon: &Dungeon) -> Self {
        let Span { least, most } = dungeon.limits.rooms;
        let settings = Self {
            style: if is_like_an_adventure(dungeon) { Style::Adventure } else { Style::Classic },
            rooms: Some(Span::new(least, most.min(RoomMap::MOST_ROOMS as u32))),
            grid: Some(dungeon.map.grid),
            stairs: Some(Span::new(0, dungeon.limits.stairs)),
            room_size: Some(dungeon.map.room_size),
            enemies: Some(dungeon.limits.enemies),
            defs: dungeon.meta.defs.clone(),
            ..Self::preset(dungeon.difficulty)
        };
        if super::regenerate::has_places(dungeon) { settings.without_counts() } else { settings }
    }

    /// What the first of the settings that a mission takes the place of is called, if any of them is given.
    pub(super) fn first_count_given(&self) -> Option<&'static str> {
        let counts = [
            ("rooms", self.rooms.is_some()),
            ("keys", self.keys.is_some()),
            ("staircases", self.stairs.is_some()),
            ("clusters", self.clusters.is_some()),
            ("small keys", self.small_keys.is_some()),
            ("gates", self.gates.is_some()),
            ("gate items", !self.gate_items.is_empty()),
            ("one-way doors", self.one_ways.is_some()),
            ("switches", self.switches.is_some()),
        ];
        counts.into_iter().find(|&(_, is_given)| is_given).map(|(name, _)| name)
    }

    /// These settings without what a mission takes the place of. A grid that went with such counts goes too.
    pub(super) fn without_counts(&self) -> Self {
        Self {
            grid: if self.first_count_given().is_some() { None } else { self.grid },
            rooms: None,
            keys: None,
            stairs: None,
            clusters: None,
            small_keys: None,
            gates: None,
            one_ways: None,
            switches: None,
            gate_items: Vec::new(),
            ..self.clone()
        }
    }
}

/// A dungeon that was drawn by hand may name its boss too, so that alone does not tell.
fn is_like_an_adventure(dungeon: &Dungeon) -> bool {
    let map = &dungeon.map;
    let gates = || map.way_ids().map(|way| map.gate(way));
    let Some(boss) = dungeon.map.named_boss() else { return false };
    let needs_weakness = Some(Condition::named(boss.weakness().name()));
    gates().any(|gate| gate.needs == needs_weakness)
        && gates().any(|gate| gate.opens_from.is_some())
        && gates().all(|gate| gate.spends.is_none())
}

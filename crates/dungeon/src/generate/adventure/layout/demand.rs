//! What settings ask of an adventure's layout, beside its counts of rooms, keys and staircases.

use std::sync::Arc;

use levelsmith_base::{Boss, Chance, Defs, Item, Name, Refusal, Span};

use super::puzzles::MOST_PUZZLES;
use crate::Difficulty;
use crate::generate::Settings;
use crate::generate::bounds::Bounds;
use crate::generate::gating::{self, names};
use crate::generate::layout::{GateCounts, PlanRoomId, WantedGates, WantedQuest};

/// So many gates ask for the boss's weakness, before other items take their share.
const GATES_OF_THE_QUEST: usize = 3;
/// An adventure should have so many rooms, and so many more for each further opener or ledge.
const LEAST_ROOMS: usize = 9;
const ROOMS_PER_OPENER: usize = 2;
/// Where the settings give no count, there is a gate for the item, a ledge and a short cut for each so many rooms.
const ROOMS_PER_GATE: usize = 7;
const ROOMS_PER_LEDGE: usize = 12;
const ROOMS_PER_SHORT_CUT: usize = 20;
const MOST_USUAL_LEDGES: usize = 8;
/// Each adds to the states that the search for traps must try.
const MOST_SHORT_CUTS: usize = 3;

/// What one adventure is to have.
#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    /// Its names of switches go on past those that it counts, for the puzzles.
    pub(crate) gates: WantedGates,
    /// Those that it can do without.
    pub(super) further_ledges: usize,
    pub(super) further_short_cuts: usize,
    pub(crate) map: Option<Name<Item>>,
    /// Whether it may be given a bow, if no gate asks for one.
    pub(super) may_add_bow: bool,
    pub(crate) pinned_bow: Option<PlanRoomId>,
    /// The puzzles of pinned rooms that open nothing yet.
    pub(crate) pinned_puzzles: Vec<(PlanRoomId, Arc<str>)>,
}

#[derive(Clone, Debug)]
pub(super) struct Demand {
    gates: Option<Span>,
    ledges: Option<Span>,
    switches: Span,
    /// What gates may ask for. The boss's weakness may be among them.
    items: Vec<Name<Item>>,
    /// How many of those every adventure has beside its weakness.
    other_items: usize,
    are_items_chosen: bool,
    switch_names: Vec<Arc<str>>,
    map: Option<Name<Item>>,
    treasure: Option<Name<Item>>,
    may_add_bow: bool,
}

impl Demand {
    /// `defs` gain the gate items that they lack.
    pub(super) fn new(settings: &Settings, defs: &mut Defs) -> Result<Self, Refusal> {
        gating::check_ranges(settings)?;
        if settings.small_keys.is_some_and(|count| count.most > 0) {
            let remedy = "Leave them out, or use the classic style.";
            return Err(Refusal::new("An adventure has coloured keys, and no small ones.", remedy));
        }
        if settings.gates.is_some_and(|count| count.least == 0) {
            let remedy = "Ask for 1 gate or more, or use the classic style.";
            return Err(Refusal::new("An adventure has a gate for its boss's weakness, so it cannot have 0.", remedy));
        }
        let items = names::gate_items(settings, defs)?;
        let has_weakness = Boss::ALL.iter().any(|boss| items.contains(&boss.weakness().into()));
        let switches = settings.switches.unwrap_or(Span::exactly(1));
        Ok(Self {
            gates: settings.gates,
            ledges: settings.one_ways,
            switches,
            other_items: items.len() - usize::from(has_weakness),
            are_items_chosen: !settings.gate_items.is_empty(),
            switch_names: names::switch_names(switches.most as usize + MOST_PUZZLES, defs),
            map: name_for(Item::Map, settings, defs).filter(|name| !items.contains(name)),
            treasure: name_for(Item::HeartContainer, settings, defs).filter(|name| !items.contains(name)),
            may_add_bow: !settings.without_items.contains(&Item::Bow),
            items,
        })
    }

    pub(super) fn chosen_items(&self) -> &[Name<Item>] {
        if self.are_items_chosen { &self.items } else { &[] }
    }

    pub(super) fn at_most(&self, boss: Boss, bounds: &Bounds) -> Wanted {
        self.wanted(boss, bounds, self.items.clone(), &mut |span| span.most)
    }

    pub(super) fn draw(&self, boss: Boss, bounds: &Bounds, chance: &mut Chance) -> Wanted {
        let mut items = self.items.clone();
        if !self.are_items_chosen {
            chance.shuffle(&mut items);
        }
        let mut wanted = self.wanted(boss, bounds, items, &mut |span| span.pick(chance));
        // Those without a number come first.
        let plain_names = wanted.gates.switch_names.iter().take_while(|name| !name.contains('-')).count();
        chance.shuffle(&mut wanted.gates.switch_names[..plain_names]);
        wanted
    }

    fn wanted(
        &self,
        boss: Boss,
        bounds: &Bounds,
        mut items: Vec<Name<Item>>,
        count: &mut dyn FnMut(Span) -> u32,
    ) -> Wanted {
        let rooms = bounds.rooms.most as usize;
        let item = Name::from(boss.weakness());
        items.retain(|other| *other != item);
        items.truncate(self.other_items);
        let (gates, item_gates) = match self.gates {
            Some(span) => {
                let all = count(span) as usize;
                let others = self.gates_for_other_items(all);
                (Span::exactly((all - others) as u32), others)
            }
            None => (Span::new(1, (rooms / ROOMS_PER_GATE).clamp(1, GATES_OF_THE_QUEST) as u32), 0),
        };
        let (ledges, further_ledges) = match self.ledges {
            Some(span) => (count(span) as usize, 0),
            None => (1, (rooms / ROOMS_PER_LEDGE).clamp(1, MOST_USUAL_LEDGES) - 1),
        };
        // With two toggles, a short cut could let the hero in behind both barriers while they are up.
        let most_toggles = count(match bounds.difficulty {
            Difficulty::Easy => Span::exactly(0),
            Difficulty::Normal => Span::new(0, 1),
            Difficulty::Hard => Span::exactly(1),
        }) as usize;
        let quest = WantedQuest { item, gates, treasure: self.treasure.clone(), pinned_home: None, most_toggles };
        Wanted {
            gates: WantedGates {
                counts: GateCounts { small_keys: 0, item_gates, ledges, switches: count(self.switches) as usize },
                items,
                switch_names: self.switch_names.clone(),
                pinned_openers: Vec::new(),
                quest: Some(quest),
            },
            further_ledges,
            further_short_cuts: (rooms / ROOMS_PER_SHORT_CUT).clamp(1, MOST_SHORT_CUTS) - 1,
            map: self.map.clone(),
            may_add_bow: self.may_add_bow,
            pinned_bow: None,
            pinned_puzzles: Vec::new(),
        }
    }

    /// How many of `all` gates do not ask for the weakness. Each item that the designer has named gets one if it can.
    fn gates_for_other_items(&self, all: usize) -> usize {
        let for_chosen = if self.are_items_chosen { self.other_items.min(all - 1) } else { 0 };
        if self.other_items == 0 { 0 } else { all.saturating_sub(GATES_OF_THE_QUEST).max(for_chosen) }
    }

    fn most(&self) -> GateCounts {
        let most = |span: Option<Span>| span.map_or(1, |span| span.most as usize);
        let switches = self.switches.most as usize;
        GateCounts { small_keys: 0, item_gates: most(self.gates), ledges: most(self.ledges), switches }
    }

    pub(super) fn usual_rooms(&self) -> u32 {
        let most = self.most();
        let other_openers = self.gates_for_other_items(most.item_gates).min(self.other_items);
        (LEAST_ROOMS + ROOMS_PER_OPENER * (other_openers + most.switches) + most.ledges) as u32
    }

    pub(super) fn in_words(&self) -> String {
        format!("an adventure's sections, its short cut, {}", gating::in_words(self.most()))
    }
}

/// `item`, or if it is left out, the first of the designer's items that is like it.
fn name_for(item: Item, settings: &Settings, defs: &Defs) -> Option<Name<Item>> {
    if !settings.without_items.contains(&item) {
        return Some(item.into());
    }
    let (name, _) = defs.items.iter().find(|(_, def)| def.like == Some(item) && def.weight != Some(0))?;
    Some(Name::Own(name.clone()))
}

//! The names that gates ask for, as numbers, and conditions on those numbers.

use foldhash::fast::FixedState;
use index_vec::IndexVec;
use indexmap::IndexSet;
use levelsmith_base::{Colors, Condition, DoorKind, Thing, Trigger};

use super::Hardness;
use super::outline::{Outline, Stroke};
use crate::progression::Holdings;

levelsmith_base::id_type! {
    /// A key, an item or a switch that something asks for.
    pub(super) struct NameId;
}

/// The state of all switches that can matter both on and off, a bit for each.
pub(super) type Switches = u64;

/// How many of one name a hero has picked up, and used up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) found: u32,
    pub(super) spent: u32,
}

pub(super) type Tallies = IndexVec<NameId, Tally>;

/// A condition, ready to be tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Test {
    Always,
    AtLeast(NameId, u32),
    On(Switches),
    Off(Switches),
    All(Vec<Test>),
    Any(Vec<Test>),
}

impl Test {
    #[inline]
    pub(super) fn holds(&self, tallies: &Tallies, switches: Switches) -> bool {
        match self {
            Self::Always => true,
            Self::AtLeast(name, least) => tallies[*name].found >= *least,
            Self::On(bit) => switches & bit != 0,
            Self::Off(bit) => switches & bit == 0,
            Self::All(parts) => parts.iter().all(|part| part.holds(tallies, switches)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(tallies, switches)),
        }
    }

    /// The switches that it looks at.
    pub(super) fn switches(&self) -> Switches {
        match self {
            Self::Always | Self::AtLeast(..) => 0,
            Self::On(bit) | Self::Off(bit) => *bit,
            Self::All(parts) | Self::Any(parts) => parts.iter().fold(0, |bits, part| bits | part.switches()),
        }
    }

    /// What trying it costs, in steps of the budget.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Always | Self::AtLeast(..) | Self::On(_) | Self::Off(_) => 1,
            Self::All(parts) | Self::Any(parts) => parts.iter().map(Self::size).sum(),
        }
    }

    /// Visits each count that it looks at.
    pub(super) fn visit_counts(&self, visit: &mut impl FnMut(NameId)) {
        match self {
            Self::Always | Self::On(_) | Self::Off(_) => {}
            Self::AtLeast(name, _) => visit(*name),
            Self::All(parts) | Self::Any(parts) => {
                for part in parts {
                    part.visit_counts(visit);
                }
            }
        }
    }

    /// Visits counts without which it cannot hold. Those under an `or` are passed over.
    pub(super) fn visit_demands(&self, visit: &mut impl FnMut(NameId, u32)) {
        match self {
            Self::Always | Self::On(_) | Self::Off(_) | Self::Any(_) => {}
            Self::AtLeast(name, least) => visit(*name, *least),
            Self::All(parts) => {
                for part in parts {
                    part.visit_demands(visit);
                }
            }
        }
    }

    fn all(mut parts: Vec<Self>) -> Self {
        if parts.len() > 1 { Self::All(parts) } else { parts.pop().unwrap_or(Self::Always) }
    }

    fn any(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Any(parts) }
    }

    fn found_any(names: &[NameId]) -> Self {
        Self::any(names.iter().map(|&name| Self::AtLeast(name, 1)).collect())
    }
}

/// How a name is asked for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    /// The most of it that any condition asks for.
    pub(super) enough: u32,
    /// How many ways spend it.
    pub(super) locks: u32,
    /// Its bit, if it is a switch that must be followed on and off; else 0.
    pub(super) bit: Switches,
    is_negated: bool,
    is_turned_over: bool,
    is_set_on: bool,
    is_set_off: bool,
    /// Whether a switch of this name needs its own state, so that a stroke may bar the next.
    needs_itself: bool,
}

impl Usage {
    fn is_switch(&self) -> bool {
        self.is_turned_over || self.is_set_on || self.is_set_off
    }

    /// Whether it is a switch that only goes on, and is never wanted off.
    fn is_latch(&self) -> bool {
        self.is_set_on && !self.is_turned_over && !self.is_set_off && !self.is_negated
    }

    /// Whether a second stroke always undoes the first.
    fn is_toggle(&self) -> bool {
        self.is_turned_over && !self.is_set_on && !self.is_set_off && !self.needs_itself
    }
}

/// The names that something asks for. Things of other names change nothing, and the search ignores them.
pub(super) struct Names<'a> {
    texts: IndexSet<&'a str, FixedState>,
    pub(super) usages: IndexVec<NameId, Usage>,
    /// The names of the things that open a cracked wall.
    bombs: Vec<NameId>,
    /// The names of the things that wake an eye, if there is one.
    bows: Vec<NameId>,
}

impl<'a> Names<'a> {
    /// `has_one_ways` tells whether some way between regions leads in one direction only.
    pub(super) fn new(outline: &Outline<'a>, has_one_ways: bool) -> Result<Self, Hardness> {
        const USUAL_NAMES: usize = 14;
        let texts = IndexSet::with_capacity_and_hasher(USUAL_NAMES, FixedState::default());
        let usages = IndexVec::with_capacity(USUAL_NAMES);
        let mut names = Self { texts, usages, bombs: Vec::new(), bows: Vec::new() };
        let mut keys = Colors::NONE;
        let mut has_cracks = false;
        for way in &outline.ways {
            keys = keys.with(way.door.keys());
            has_cracks |= way.door == DoorKind::Cracked;
            names.ask_for_all(way.needs);
            if let Some(item) = way.spends {
                let name = names.ask_for(item, 0);
                names.usages[name].locks += 1;
            }
        }
        for color in keys.iter() {
            names.ask_for(color.key_name(), 1);
        }
        for lying in &outline.things {
            names.ask_for_all(lying.thing.needs.as_deref());
            if lying.thing.is_worked_by(Trigger::Arrow) && names.bows.is_empty() {
                names.bows = outline.defs.bow_names().map(|bow| names.ask_for(bow, 1)).collect();
            }
            if has_cracks && Holdings::of_thing(&lying.thing.kind, outline.defs).has_bombs {
                let name = names.ask_for(lying.name, 1);
                names.bombs.push(name);
            }
        }
        names.bombs.sort_unstable();
        names.bombs.dedup();
        names.note_switches(outline);
        names.give_bits(has_one_ways)?;
        Ok(names)
    }

    fn ask_for(&mut self, text: &'a str, count: u32) -> NameId {
        let (index, is_new) = self.texts.insert_full(text);
        if is_new {
            self.usages.push(Usage::default());
        }
        let usage = &mut self.usages[NameId::new(index)];
        usage.enough = usage.enough.max(count);
        NameId::new(index)
    }

    fn ask_for_all(&mut self, condition: Option<&'a Condition>) {
        let Some(condition) = condition else { return };
        condition.visit_terms(&mut |term| {
            let name = self.ask_for(term.name, term.at_least.unwrap_or(1));
            self.usages[name].is_negated |= term.is_negated;
        });
    }

    fn note_switches(&mut self, outline: &Outline) {
        for lying in &outline.things {
            let Some(stroke) = lying.stroke else { continue };
            let Some(name) = self.id(lying.name) else { continue };
            let usage = &mut self.usages[name];
            match stroke {
                Stroke::TurnsOver => usage.is_turned_over = true,
                Stroke::SetsOn => usage.is_set_on = true,
                Stroke::SetsOff => usage.is_set_off = true,
            }
            if let Some(needs) = &lying.thing.needs {
                needs.visit_terms(&mut |term| usage.needs_itself |= term.name == lying.name);
            }
        }
    }

    /// A switch that is never wanted off needs no bit, and counts as a thing to take, if turning it off cannot strand
    /// the hero: because nothing turns it off, or because every move in the dungeon can be undone.
    fn give_bits(&mut self, has_one_ways: bool) -> Result<(), Hardness> {
        let mut switches = self.usages.iter().filter(|usage| usage.is_switch());
        let can_undo_all = !has_one_ways && switches.all(|usage| usage.is_latch() || usage.is_toggle());
        let needs_bit = |usage: &Usage| usage.is_negated || (usage.is_switch() && !usage.is_latch() && !can_undo_all);
        let count = self.usages.iter().filter(|usage| needs_bit(usage)).count();
        if count > Switches::BITS as usize {
            return Err(Hardness::Switches(count));
        }
        for (place, usage) in self.usages.iter_mut().filter(|usage| needs_bit(usage)).enumerate() {
            usage.bit = 1 << place;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn id(&self, text: &str) -> Option<NameId> {
        self.texts.get_index_of(text).map(NameId::new)
    }

    pub(super) fn text(&self, name: NameId) -> &'a str {
        self.texts[name.index()]
    }

    fn asked(&self, text: &str) -> NameId {
        self.id(text).expect("every condition's names were collected")
    }

    /// The test for all of `keys` and `needs`.
    pub(super) fn test(&self, keys: Colors, needs: Option<&Condition>) -> Test {
        if keys.is_empty() {
            return needs.map_or(Test::Always, |needs| self.compile(needs));
        }
        let mut parts: Vec<Test> = keys.iter().map(|color| Test::AtLeast(self.asked(color.key_name()), 1)).collect();
        parts.extend(needs.map(|needs| self.compile(needs)));
        Test::all(parts)
    }

    /// The test for taking or working `thing`. An eye needs a bow, whatever its condition says.
    pub(super) fn test_of_thing(&self, thing: &Thing) -> Test {
        let own = self.test(Colors::NONE, thing.needs.as_deref());
        if thing.is_worked_by(Trigger::Arrow) { Test::All(vec![Test::found_any(&self.bows), own]) } else { own }
    }

    /// The test for having found bombs.
    pub(super) fn bombs_test(&self) -> Test {
        Test::found_any(&self.bombs)
    }

    fn compile(&self, condition: &Condition) -> Test {
        match condition {
            Condition::Name(text) => self.at_least(text, 1),
            Condition::AtLeast(text, least) => self.at_least(text, *least),
            Condition::Not(text) => Test::Off(self.usages[self.asked(text)].bit),
            Condition::All(parts) => Test::all(parts.iter().map(|part| self.compile(part)).collect()),
            Condition::Any(parts) => Test::any(parts.iter().map(|part| self.compile(part)).collect()),
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }

    fn at_least(&self, text: &str, least: u32) -> Test {
        let name = self.asked(text);
        match self.usages[name].bit {
            0 => Test::AtLeast(name, least),
            bit => Test::On(bit),
        }
    }
}

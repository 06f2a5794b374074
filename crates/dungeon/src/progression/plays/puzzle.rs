//! An outline, reduced to what can make a difference: regions, the gates between them, and the things that gates ask for.

use std::collections::BTreeMap;

use index_vec::IndexVec;
use levelsmith_base::{DoorKind, PerRoom, RoomId};
use petgraph::unionfind::UnionFind;
use smallvec::SmallVec;

use super::Hardness;
use super::names::{NameId, Names, Switches, Tallies, Tally, Test};
use super::outline::{Outline, OutlineWay, Stroke};

levelsmith_base::id_type! {
    /// A set of rooms between which nothing stands.
    pub(super) struct RegionId;
}

levelsmith_base::id_type! {
    /// A way that is not free.
    pub(super) struct LinkId;
}

levelsmith_base::id_type! {
    /// A key or an item that is asked for or has a condition, or a switch that counts as one.
    pub(super) struct PickupId;
}

levelsmith_base::id_type! {
    /// A switch whose state is followed.
    pub(super) struct SwitchId;
}

/// A link, as it is seen from one of its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exit {
    pub(super) link: LinkId,
    /// The end that the hero stands at: 0 or 1.
    pub(super) side: u8,
}

#[derive(Default)]
pub(super) struct Region {
    /// The links that may be entered from here.
    pub(super) exits: SmallVec<[Exit; 4]>,
    pub(super) pickups: SmallVec<[PickupId; 4]>,
    pub(super) switches: SmallVec<[SwitchId; 4]>,
    /// How many ends of links are here, whichever way they lead.
    ends: u32,
}

pub(super) struct Link {
    /// Its place in [`Outline::ways`].
    pub(super) way: usize,
    pub(super) ends: [RegionId; 2],
    /// Its keys and its condition.
    pub(super) test: Test,
    pub(super) is_cracked: bool,
    pub(super) is_one_way: bool,
    pub(super) is_shut: bool,
    /// Whether it can be opened from each end.
    pub(super) opens_from: [bool; 2],
    pub(super) spends: Option<NameId>,
    /// If it spends, and only a plain dead end lies behind it: what is there, as a number that alike ones share.
    pub(super) dead_end: Option<DeadEnd>,
}

/// The kind of a dead end, by the things in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DeadEnd(usize);

impl DeadEnd {
    pub(super) const EMPTY: Self = Self(0);
}

pub(super) struct Pickup {
    /// Its place in [`Outline::things`].
    pub(super) thing: usize,
    /// None if nothing asks for it, and the only question is whether it can be had.
    pub(super) name: Option<NameId>,
    pub(super) test: Test,
    /// The one before it in its region that is just like it, and is taken first.
    pub(super) twin: Option<PickupId>,
}

pub(super) struct Switch {
    /// Its place in [`Outline::things`].
    pub(super) thing: usize,
    pub(super) bit: Switches,
    pub(super) stroke: Stroke,
    pub(super) test: Test,
}

impl Switch {
    pub(super) fn struck(&self, switches: Switches) -> Switches {
        match self.stroke {
            Stroke::TurnsOver => switches ^ self.bit,
            Stroke::SetsOn => switches | self.bit,
            Stroke::SetsOff => switches & !self.bit,
        }
    }
}

pub(super) struct Puzzle<'a> {
    pub(super) names: Names<'a>,
    pub(super) region_of: PerRoom<RegionId>,
    pub(super) regions: IndexVec<RegionId, Region>,
    pub(super) links: IndexVec<LinkId, Link>,
    pub(super) pickups: IndexVec<PickupId, Pickup>,
    pub(super) switches: IndexVec<SwitchId, Switch>,
    /// What a cracked wall asks.
    pub(super) bombs: Test,
    pub(super) start: RegionId,
    pub(super) chalice: Option<RegionId>,
    pub(super) first_switches: Switches,
    pub(super) first_tallies: Tallies,
    /// The tallies of a hero who has picked up everything.
    pub(super) full_tallies: Tallies,
    /// What the largest test costs, in steps of the budget.
    pub(super) test_cost: usize,
}

impl<'a> Puzzle<'a> {
    pub(super) fn new(outline: &Outline<'a>) -> Result<Self, Hardness> {
        let (region_of, region_count) = regions(outline);
        let joins_regions = |way: &OutlineWay| region_of[way.ends[0]] != region_of[way.ends[1]];
        let has_one_ways = outline.ways.iter().any(|way| way.only_from.is_some() && joins_regions(way));
        let names = Names::new(outline, has_one_ways)?;
        let mut puzzle = Self {
            regions: (0..region_count).map(|_| Region::default()).collect(),
            links: IndexVec::with_capacity(2 * region_count),
            pickups: IndexVec::with_capacity(outline.things.len()),
            switches: IndexVec::new(),
            bombs: if outline.holdings.has_bombs { Test::Always } else { names.bombs_test() },
            start: region_of[outline.start],
            chalice: outline.chalice.map(|room| region_of[room]),
            first_switches: 0,
            first_tallies: Tallies::with_capacity(names.usages.len()),
            full_tallies: Tallies::new(),
            test_cost: 1,
            names,
            region_of,
        };
        puzzle.begin(outline);
        for way in 0..outline.ways.len() {
            puzzle.add_way(outline, way);
        }
        for thing in 0..outline.things.len() {
            puzzle.add_thing(outline, thing);
        }
        puzzle.sort_dead_ends();
        Ok(puzzle)
    }

    /// Notes what the hero has at the start.
    fn begin(&mut self, outline: &Outline) {
        for (name, usage) in self.names.usages.iter_enumerated() {
            let text = self.names.text(name);
            let found = outline.belongings.count(text, outline.holdings.keys);
            self.first_tallies.push(Tally { found, spent: outline.belongings.spent(text) });
            if found > 0 {
                self.first_switches |= usage.bit;
            }
        }
        self.full_tallies = self.first_tallies.clone();
    }

    fn add_way(&mut self, outline: &Outline, index: usize) {
        let way = &outline.ways[index];
        let ends = way.ends.map(|room| self.region_of[room]);
        // Within a region a gate is no obstacle, but something can still be wasted on it.
        if ends[0] == ends[1] && way.spends.is_none() {
            return;
        }
        let allows = |wanted: Option<RoomId>| way.ends.map(|room| wanted.is_none_or(|wanted| wanted == room));
        let test = self.names.test(way.door.keys(), way.needs);
        let is_cracked = way.door == DoorKind::Cracked;
        self.test_cost = self.test_cost.max(test.size() + if is_cracked { self.bombs.size() } else { 0 });
        let link = self.links.push(Link {
            way: index,
            ends,
            test,
            is_cracked,
            is_one_way: way.only_from.is_some(),
            is_shut: way.is_shut(),
            opens_from: allows(way.opens_from),
            spends: way.spends.and_then(|item| self.names.id(item)),
            dead_end: None,
        });
        for (side, may_enter) in allows(way.only_from).into_iter().enumerate() {
            let region = &mut self.regions[ends[side]];
            region.ends += 1;
            if may_enter {
                region.exits.push(Exit { link, side: side as u8 });
            }
        }
    }

    fn add_thing(&mut self, outline: &Outline, index: usize) {
        let lying = &outline.things[index];
        let name = self.names.id(lying.name);
        let is_ignored = lying.stroke.is_some() || lying.thing.needs.is_none();
        if name.is_none() && is_ignored {
            return;
        }
        let test = self.names.test_of_thing(lying.thing);
        self.test_cost = self.test_cost.max(test.size());
        let region = &mut self.regions[self.region_of[lying.room]];
        let bit = name.map_or(0, |name| self.names.usages[name].bit);
        if let Some(stroke) = lying.stroke
            && bit != 0
        {
            region.switches.push(self.switches.push(Switch { thing: index, bit, stroke, test }));
            return;
        }
        // Looking back only so far keeps this linear, and a twin that is missed only costs the search some states.
        const MOST_LOOKED_BACK: usize = 16;
        let is_twin = |&other: &PickupId| self.pickups[other].name == name && self.pickups[other].test == test;
        let twin = region.pickups.iter().copied().rev().take(MOST_LOOKED_BACK).find(is_twin);
        region.pickups.push(self.pickups.push(Pickup { thing: index, name, test, twin }));
        if let Some(name) = name {
            self.full_tallies[name].found += 1;
        }
    }

    /// Tells which spending links lead to alike dead ends, so that the search need open only one of each kind.
    fn sort_dead_ends(&mut self) {
        let mut kinds = BTreeMap::new();
        for id in self.links.indices() {
            let link = &self.links[id];
            if link.spends.is_none() || link.is_one_way || link.test.switches() != 0 {
                continue;
            }
            let Some(region) = link.ends.into_iter().find(|&region| self.is_plain_dead_end(region)) else { continue };
            let mut names: SmallVec<[Option<NameId>; 2]> =
                self.regions[region].pickups.iter().map(|&pickup| self.pickups[pickup].name).collect();
            names.sort_unstable();
            let next_kind = DeadEnd(kinds.len() + 1);
            let kind = if names.is_empty() { DeadEnd::EMPTY } else { *kinds.entry(names).or_insert(next_kind) };
            self.links[id].dead_end = Some(kind);
        }
    }

    fn is_plain_dead_end(&self, id: RegionId) -> bool {
        let region = &self.regions[id];
        region.ends == 1
            && id != self.start
            && Some(id) != self.chalice
            && region.switches.is_empty()
            && region.pickups.iter().all(|&pickup| self.pickups[pickup].test == Test::Always)
    }

    /// The region that `exit` leads to.
    #[inline]
    pub(super) fn beyond(&self, exit: Exit) -> RegionId {
        self.links[exit.link].ends[1 - usize::from(exit.side)]
    }

    /// How many things can be done once and for good: each pickup taken, and each link opened.
    pub(super) fn deed_count(&self) -> usize {
        self.pickups.len() + self.links.len()
    }

    /// The place of taking `pickup` in a set of deeds.
    #[inline]
    pub(super) fn taking(&self, pickup: PickupId) -> usize {
        pickup.index()
    }

    /// The place of opening `link` in a set of deeds.
    #[inline]
    pub(super) fn opening(&self, link: LinkId) -> usize {
        self.pickups.len() + link.index()
    }

    /// How many names of switches are followed.
    pub(super) fn switch_count(&self) -> usize {
        self.names.usages.iter().filter(|usage| usage.bit != 0).count()
    }
}

/// The region of each room, and how many there are.
fn regions(outline: &Outline) -> (PerRoom<RegionId>, usize) {
    let mut sets = UnionFind::<u32>::new(outline.room_count);
    for way in &outline.ways {
        if way.is_free() {
            sets.union(way.ends[0].raw(), way.ends[1].raw());
        }
    }
    let mut region_of_leader = vec![None; outline.room_count];
    let mut region_of = PerRoom::with_capacity(outline.room_count);
    let mut count = 0;
    for leader in sets.into_labeling() {
        let region = *region_of_leader[leader as usize].get_or_insert(RegionId::new(count));
        count = count.max(region.index() + 1);
        region_of.push(region);
    }
    (region_of, count)
}

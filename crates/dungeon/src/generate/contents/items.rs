//! Which rooms hold items, and which items.
//!
//! A *find* is a room that gets an item other than the bombs: every vacant dead end, and some of the passages between.

use std::cmp::Reverse;

use levelsmith_base::{Chance, Item, Name};
use smallvec::SmallVec;

use super::{ItemSet, Names};
use crate::generate::layout::{Plan, PlanRoom};

/// A piece of the hero's equipment.
#[derive(Clone, Copy)]
struct Equipment {
    item: Item,
    /// How far into the dungeon it lies.
    percent: usize,
}

const fn at(percent: usize, item: Item) -> Equipment {
    Equipment { item, percent }
}

/// The most needed first. A dungeon has as much of it as its size warrants.
const EQUIPMENT: &[Equipment] = &[
    at(0, Item::RpgBoy),
    at(40, Item::HeartContainer),
    at(45, Item::SwordUpgrade),
    at(5, Item::Map),
    at(25, Item::Bow),
    at(30, Item::Shield),
    at(55, Item::Armor),
    at(75, Item::HeartContainer),
    at(70, Item::SwordUpgrade),
    at(15, Item::HeartContainer),
    at(60, Item::HeartContainer),
    at(90, Item::HeartContainer),
    at(20, Item::SwordUpgrade),
    at(10, Item::HeartContainer),
    at(28, Item::HeartContainer),
    at(50, Item::HeartContainer),
    at(68, Item::HeartContainer),
    at(82, Item::HeartContainer),
];
/// So many of the first are never traded for a later piece.
const ESSENTIAL_EQUIPMENT: usize = 3;
/// One of so many pieces that just miss the cut takes the place of one that makes it.
const RUNNERS_UP: usize = 3;
const PERCENT_OF_FINDS_FOR_EQUIPMENT: usize = 80;

/// The finds that a dungeon should have: some for any size, and one for so many rooms. The lower of the two counts.
const FINDS_IF_SMALL: usize = 2;
const ROOMS_PER_FIND_IF_SMALL: usize = 4;
const FINDS_IF_LARGE: usize = 10;
const ROOMS_PER_FIND_IF_LARGE: usize = 10;
/// However many dead ends there are, one passage in so many rooms has an item.
const ROOMS_PER_FIND_IN_A_PASSAGE: usize = 50;
/// The odds of a passage are so many times better until the first find, so that it comes early.
const FIRST_FIND_FACTOR: usize = 2;

const KEPT_FOR_BATTLES: [Item; 7] =
    [Item::Lighter, Item::WallShield, Item::RamHelmet, Item::Wand, Item::SuperWand, Item::TapeMeasurer, Item::IceBoots];
const USED_UP_IN_BATTLES: [Item; 6] =
    [Item::BottleRocket, Item::RomanCandle, Item::Molotov, Item::StunBomb, Item::PoisonBomb, Item::Food];
/// Against the designer's trinkets, all the items for battles together have this weight.
const WEIGHT_OF_BATTLE_ITEMS: usize = 1;

type EquipmentList = SmallVec<[Equipment; EQUIPMENT.len()]>;

/// Hands out the items of one dungeon, to rooms that come in the order of its tour.
pub(crate) struct ItemPlacer<'a> {
    names: &'a Names,
    chance: Chance,
    /// What lies in pinned rooms, or opens a gate.
    placed_already: ItemSet,
    /// What is still to be placed, the last first.
    equipment: EquipmentList,
    finds: usize,
    finds_placed: usize,
    /// The rooms to come that are not dead ends and could hold an item, and how many of them will.
    passages_left: usize,
    passage_finds_left: usize,
}

impl<'a> ItemPlacer<'a> {
    pub(super) fn new(plan: &Plan, names: &'a Names, placed_already: ItemSet, chance: Chance) -> Self {
        Self::after(0, plan, names, placed_already, chance)
    }

    /// For a dungeon that has so many `earlier_finds`, which count towards those that it should have.
    pub(crate) fn after(
        earlier_finds: usize,
        plan: &Plan,
        names: &'a Names,
        placed_already: ItemSet,
        mut chance: Chance,
    ) -> Self {
        let rooms = plan.rooms.len();
        let vacant = || plan.rooms.iter().filter(|room| room.is_vacant());
        let dead_ends = vacant().filter(|room| room.is_dead_end()).count();
        let passages = vacant().count() - dead_ends;
        let if_small = FINDS_IF_SMALL + rooms / ROOMS_PER_FIND_IF_SMALL;
        let if_large = FINDS_IF_LARGE + rooms / ROOMS_PER_FIND_IF_LARGE;
        let still_wanted = if_small.min(if_large).saturating_sub(dead_ends + earlier_finds);
        let passage_finds = still_wanted.max(rooms / ROOMS_PER_FIND_IN_A_PASSAGE).min(passages);
        let finds = dead_ends + passage_finds;
        let equipment = choose_equipment(finds, names, placed_already, &mut chance);
        Self {
            names,
            chance,
            placed_already,
            equipment,
            finds,
            finds_placed: 0,
            passages_left: passages,
            passage_finds_left: passage_finds,
        }
    }

    /// The item of the next room, if it has one. The hero can come to it with `held`.
    pub(crate) fn next_item(&mut self, room: &PlanRoom, held: ItemSet) -> Option<Name<Item>> {
        if room.holds.has_bombs {
            return Some(self.names.bombs(&mut self.chance));
        }
        let is_find = room.is_vacant() && (room.is_dead_end() || self.draw_whether_passage_has_find());
        if !is_find {
            return None;
        }
        let is_equipment_due = self.is_equipment_due();
        self.finds_placed += 1;
        if !is_equipment_due && let Some(item) = self.trinket_or_battle_item(held) {
            return Some(item);
        }
        let item = match self.equipment.pop() {
            Some(piece) => piece.item,
            None => Item::HeartContainer,
        };
        let name = self.names.acting_as(item).pick(&mut self.chance);
        name.or_else(|| self.names.acting_as(Item::Food).pick(&mut self.chance))
    }

    fn is_equipment_due(&self) -> bool {
        let needs_every_find = self.equipment.len() >= self.finds - self.finds_placed;
        needs_every_find
            || self.equipment.last().is_some_and(|next| next.percent * self.finds / 100 <= self.finds_placed)
    }

    /// Spreads the passages' finds over the tour.
    fn draw_whether_passage_has_find(&mut self) -> bool {
        let factor = if self.finds_placed == 0 { FIRST_FIND_FACTOR } else { 1 };
        let has_find = self.chance.below(self.passages_left) < self.passage_finds_left * factor;
        self.passages_left -= 1;
        self.passage_finds_left -= usize::from(has_find);
        has_find
    }

    /// Items for battles come only when the hero can open one.
    fn trinket_or_battle_item(&mut self, held: ItemSet) -> Option<Name<Item>> {
        let mut useful: SmallVec<[Item; 16]> = SmallVec::new();
        if held.contains(Item::RpgBoy) {
            let is_new = |item: Item| !held.contains(item) && !self.placed_already.contains(item);
            let is_in_turn = |item: Item| item != Item::SuperWand || held.contains(Item::Wand);
            useful.extend(KEPT_FOR_BATTLES.into_iter().filter(|&item| is_new(item) && is_in_turn(item)));
            useful.extend(USED_UP_IN_BATTLES);
        }
        let names = self.names;
        let weight = |&item: &Item| u32::try_from(names.acting_as(item).total_weight()).unwrap_or(u32::MAX);
        if let Some(&item) = self.chance.pick_weighted(&useful, weight)
            && self.chance.below(names.trinkets.total_weight() as usize + WEIGHT_OF_BATTLE_ITEMS)
                < WEIGHT_OF_BATTLE_ITEMS
        {
            return names.acting_as(item).pick(&mut self.chance);
        }
        names.trinkets.pick(&mut self.chance)
    }
}

/// The equipment of a dungeon with so many `finds`, the deepest first.
fn choose_equipment(finds: usize, names: &Names, placed_already: ItemSet, chance: &mut Chance) -> EquipmentList {
    let is_of_use = |piece: &Equipment| {
        let adds_up = matches!(piece.item, Item::HeartContainer | Item::SwordUpgrade);
        !names.acting_as(piece.item).is_empty() && (adds_up || !placed_already.contains(piece.item))
    };
    let mut equipment: EquipmentList = EQUIPMENT.iter().copied().filter(is_of_use).collect();
    let count = (finds * PERCENT_OF_FINDS_FOR_EQUIPMENT / 100).min(equipment.len());
    if count > ESSENTIAL_EQUIPMENT && count < equipment.len() {
        let traded = count - 1 - chance.below(count - ESSENTIAL_EQUIPMENT);
        let runner_up = (count + chance.below(RUNNERS_UP)).min(equipment.len() - 1);
        equipment.swap(traded, runner_up);
    }
    equipment.truncate(count);
    equipment.sort_by_key(|piece| Reverse(piece.percent));
    equipment
}

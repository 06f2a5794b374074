//! Which rooms hold items, and which items.

use levelsmith_base::{Chance, Item, Name};
use smallvec::SmallVec;

use super::{Held, Names};
use crate::generate::Generator;
use crate::generate::layout::Plan;

/// The hero's equipment, the most needed first, each with how far into the dungeon it lies, in a hundred.
/// A dungeon has as much of it as its size warrants.
const KIT: &[(Item, usize)] = &[
    (Item::RpgBoy, 0),
    (Item::HeartContainer, 40),
    (Item::SwordUpgrade, 45),
    (Item::Map, 5),
    (Item::Bow, 25),
    (Item::Shield, 30),
    (Item::Armor, 55),
    (Item::HeartContainer, 75),
    (Item::SwordUpgrade, 70),
    (Item::HeartContainer, 15),
    (Item::HeartContainer, 60),
    (Item::HeartContainer, 90),
    (Item::SwordUpgrade, 20),
    (Item::HeartContainer, 10),
    (Item::HeartContainer, 28),
    (Item::HeartContainer, 50),
    (Item::HeartContainer, 68),
    (Item::HeartContainer, 82),
];

const KEPT_FOR_BATTLES: [Item; 7] =
    [Item::Lighter, Item::WallShield, Item::RamHelmet, Item::Wand, Item::SuperWand, Item::TapeMeasurer, Item::IceBoots];
const USED_IN_BATTLES: [Item; 6] =
    [Item::BottleRocket, Item::RomanCandle, Item::Molotov, Item::StunBomb, Item::PoisonBomb, Item::Food];

/// Hands out the items of one dungeon, to rooms that come in the order of its tour.
pub(super) struct Dealer<'a> {
    plan: &'a Plan,
    names: &'a Names,
    chance: Chance,
    /// The items of pinned rooms.
    given: Held,
    /// The kit that is still to be dealt, the last first, each with the number of the find from which it is due.
    kit: SmallVec<[(Item, usize); KIT.len()]>,
    finds: usize,
    dealt: usize,
    /// The rooms to come that are not dead ends and could hold an item, and how many of them will.
    passages: usize,
    passages_with_items: usize,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(plan: &'a Plan, generator: &'a Generator, given: Held, mut chance: Chance) -> Self {
        let (names, rooms) = (&generator.names, plan.nodes.len());
        let vacant = || plan.nodes.iter().filter(|node| node.is_vacant());
        let dead_ends = vacant().filter(|node| node.is_dead_end()).count();
        let passages = vacant().count() - dead_ends;
        let wanted = (rooms / 4 + 2).min(rooms / 10 + 10);
        let passages_with_items = wanted.saturating_sub(dead_ends).max(rooms / 50).min(passages);
        let finds = dead_ends + passages_with_items;

        let stacks = |item| matches!(item, Item::HeartContainer | Item::SwordUpgrade);
        let mut kit: SmallVec<_> = (KIT.iter().copied())
            .filter(|&(item, _)| names.weight(item) > 0 && (stacks(item) || !given.has(item)))
            .collect();
        let size = (finds * 4 / 5).min(kit.len());
        if size > 3 && size < kit.len() {
            // What just misses the cut sometimes takes the place of what just makes it.
            let (inside, outside) = (size - 1 - chance.below(size - 3), size + chance.below(3));
            let last = kit.len() - 1;
            kit.swap(inside, outside.min(last));
        }
        kit.truncate(size);
        kit.sort_by_key(|&(_, depth)| std::cmp::Reverse(depth));
        kit.iter_mut().for_each(|(_, due)| *due = *due * finds / 100);
        Self { plan, names, chance, given, kit, finds, dealt: 0, passages, passages_with_items }
    }

    /// The item of the next room, if it has one. The hero can come to it with `held`.
    pub(super) fn deal(&mut self, room: usize, held: Held) -> Option<Name<Item>> {
        let node = &self.plan.nodes[room];
        if node.has_bombs {
            return Some(self.names.bombs(&mut self.chance));
        }
        if !node.is_vacant() || !node.is_dead_end() && !self.is_passage_chosen() {
            return None;
        }
        let is_pressing = self.kit.len() >= self.finds - self.dealt;
        let is_due = is_pressing || self.kit.last().is_some_and(|&(_, due)| due <= self.dealt);
        self.dealt += 1;
        let extra = if is_due { None } else { self.extra(held) };
        extra.or_else(|| {
            let item = self.kit.pop().map_or(Item::HeartContainer, |(item, _)| item);
            self.names.item(item, &mut self.chance).or_else(|| self.names.item(Item::Food, &mut self.chance))
        })
    }

    /// Spreads the chosen passages over the tour. The odds are better for the first find, so that it comes early.
    fn is_passage_chosen(&mut self) -> bool {
        let is_chosen =
            self.chance.below(self.passages) < self.passages_with_items * if self.dealt == 0 { 2 } else { 1 };
        self.passages -= 1;
        self.passages_with_items -= usize::from(is_chosen);
        is_chosen
    }

    /// One of the designer's trinkets, or something for battles if the hero can open one.
    fn extra(&mut self, held: Held) -> Option<Name<Item>> {
        let (names, chance) = (self.names, &mut self.chance);
        let is_new = |item: Item| !held.has(item) && !self.given.has(item);
        let kept = KEPT_FOR_BATTLES
            .into_iter()
            .filter(|&item| is_new(item) && (item != Item::SuperWand || held.has(Item::Wand)));
        let useful: SmallVec<[Item; 16]> = kept.chain(USED_IN_BATTLES).filter(|_| held.has(Item::RpgBoy)).collect();
        let for_battles = chance.pick_weighted(&useful, |&item| names.weight(item)).copied();
        let trinkets: u64 = names.trinkets.iter().map(|choice| u64::from(choice.weight)).sum();
        // Against the trinkets, all the items for battles together have a weight of 1.
        match for_battles {
            Some(item) if chance.below(trinkets as usize + 1) == 0 => names.item(item, chance),
            _ => chance.pick_weighted(&names.trinkets, |choice| choice.weight).map(|choice| choice.name.clone()),
        }
    }
}

//! What the hero carries.

use std::collections::BTreeMap;

use levelsmith_base::{Colors, Item};
use levelsmith_battle::{Spoils, is_used_up};
use serde::{Deserialize, Serialize};

use super::tuning::TUNING;
use super::{Start, Stats};

/// The items that the item button can use, in the order in which they are cycled.
pub const EQUIPMENT: [Item; 4] = [Item::Bombs, Item::Bow, Item::RpgBoy, Item::Food];

const MOST_OF_A_KIND: u8 = 99;

/// The hero's keys, items and coins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bag {
    pub keys: Colors,
    pub coins: u32,
    /// Heart containers, the first ones included.
    pub hearts: u32,
    pub bombs: u8,
    pub arrows: u8,
    pub equipped: Option<Item>,
    /// Bombs and the bow stay here when their ammunition is spent. So do items that are used up, with a count of 0.
    items: BTreeMap<Item, u8>,
}

impl Bag {
    pub(super) fn new(start: &Start) -> Self {
        let mut bag = Self {
            keys: start.keys,
            coins: start.stats.coins,
            hearts: start.stats.hearts.clamp(1, TUNING.most_hearts),
            bombs: 0,
            arrows: 0,
            equipped: None,
            items: BTreeMap::new(),
        };
        start.stats.items.iter().chain(&start.items).for_each(|&item| bag.add(item));
        bag
    }

    /// How many of `item` have been found and not used up.
    pub fn count(&self, item: Item) -> u8 {
        self.items.get(&item).copied().unwrap_or(0)
    }

    pub fn has(&self, item: Item) -> bool {
        self.count(item) > 0
    }

    /// Each item held, and how many.
    pub fn items(&self) -> impl Iterator<Item = (Item, u8)> {
        self.items.iter().map(|(&item, &count)| (item, count)).filter(|&(_, count)| count > 0)
    }

    /// The bombs or arrows left, for an item that needs them.
    pub fn ammunition(&self, item: Item) -> Option<u8> {
        match item {
            Item::Bombs => Some(self.bombs),
            Item::Bow => Some(self.arrows),
            _ => None,
        }
    }

    /// In half hearts.
    pub(crate) const fn full_health(&self) -> i32 {
        self.hearts as i32 * 2
    }

    /// From 0, for the first sword, to 3.
    pub fn sword(&self) -> usize {
        usize::from(self.count(Item::SwordUpgrade)).min(TUNING.sword_damage.len() - 1)
    }

    pub(super) fn add(&mut self, item: Item) {
        if EQUIPMENT.contains(&item) && (self.equipped.is_none() || !self.has(item) && item != Item::Food) {
            self.equipped = Some(item);
        }
        let most = match item {
            Item::SwordUpgrade => TUNING.sword_damage.len() as u8 - 1,
            Item::Bombs => 1,
            _ if is_used_up(item) => MOST_OF_A_KIND,
            _ => 1,
        };
        self.items.insert(item, self.count(item).saturating_add(1).min(most));
        match item {
            Item::Bombs => self.add_bombs(TUNING.bombs[0]),
            Item::Bow => self.add_arrows(TUNING.arrows[0]),
            Item::HeartContainer => self.hearts = (self.hearts + 1).min(TUNING.most_hearts),
            _ => {}
        }
    }

    /// Sets how many are left of an item that is used up.
    pub(super) fn leave(&mut self, item: Item, count: u32) {
        let count = count.min(MOST_OF_A_KIND.into()) as u8;
        if item == Item::Bombs {
            self.bombs = count;
        } else {
            self.items.insert(item, count);
        }
        if self.equipped.is_none_or(|item| !self.has(item)) {
            self.equip_next();
        }
    }

    pub(super) fn take_spoils(&mut self, spoils: &Spoils) {
        self.coins = self.coins.saturating_add(spoils.coins);
        for &item in Item::ALL.iter().filter(|&&item| is_used_up(item)) {
            self.leave(item, spoils.bag.get(&item).copied().unwrap_or(0));
        }
    }

    pub(super) fn add_bombs(&mut self, count: u8) {
        self.bombs = self.bombs.saturating_add(count).min(TUNING.bombs[2]);
    }

    pub(super) fn add_arrows(&mut self, count: u8) {
        self.arrows = self.arrows.saturating_add(count).min(TUNING.arrows[2]);
    }

    /// Equips the next item that is held, and tells whether that is another.
    pub(super) fn equip_next(&mut self) -> bool {
        let before = self.equipped;
        let later = EQUIPMENT.into_iter().skip_while(|&item| Some(item) != before).skip(1);
        self.equipped = later.chain(EQUIPMENT).find(|&item| self.has(item));
        self.equipped != before
    }

    /// Keys, bombs and the map belong to their dungeon, and heart containers have become hearts.
    pub(super) fn carried_on(&self, bosses: u32, enemy_level: u32) -> Stats {
        let kept = self.items().filter(|(item, _)| !matches!(item, Item::Bombs | Item::Map | Item::HeartContainer));
        let items = kept.flat_map(|(item, count)| std::iter::repeat_n(item, count.into())).collect();
        Stats { bosses, enemy_level, coins: self.coins, hearts: self.hearts, items }
    }
}

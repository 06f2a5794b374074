//! What the hero carries.

use std::collections::BTreeMap;

use levelsmith_base::{Colors, Condition, Item};
use levelsmith_battle::{Spoils, is_used_up};
use serde::{Deserialize, Serialize};

use super::gates::GatedWay;
use super::memory::Memory;
use super::site::{Site, Sites};
use super::start::{Start, Stats};
use super::tuning::{MOST_SWORD_UPGRADES, Tuning};
use crate::progression::{Belongings, Hindrance, Holdings};

/// The items that the item button can use in any game. See [`Bag::equipment`].
pub const EQUIPMENT: [Item; 4] = [Item::Bombs, Item::Bow, Item::RpgBoy, Item::Food];
const EQUIPMENT_WITH_TOOLS: [Item; 6] =
    [Item::Bombs, Item::Bow, Item::Lighter, Item::TapeMeasurer, Item::RpgBoy, Item::Food];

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
    #[serde(default, skip_serializing_if = "Belongings::is_empty")]
    pub(crate) belongings: Belongings,
    /// Whether the lighter and the tape measurer can be equipped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    takes_tools: bool,
}

impl Bag {
    pub(super) fn new(start: &Start, sites: &Sites, tuning: &Tuning) -> Self {
        let mut bag = Self {
            keys: start.keys,
            coins: start.stats.coins,
            hearts: start.stats.hearts.clamp(1, tuning.most_hearts),
            bombs: 0,
            arrows: 0,
            equipped: None,
            items: BTreeMap::new(),
            belongings: Belongings::default(),
            takes_tools: tuning.are_tools_equipment || sites.iter().any(|site| site.boss.is_some()),
        };
        for &item in start.stats.items.iter().chain(&start.items) {
            bag.add(item, tuning);
        }
        bag
    }

    /// The items that the item button can use in this game, in the order in which they are cycled.
    pub fn equipment(&self) -> &'static [Item] {
        if self.takes_tools { &EQUIPMENT_WITH_TOOLS } else { &EQUIPMENT }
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

    /// What it holds that opens doors.
    pub(crate) fn holdings(&self) -> Holdings {
        Holdings { keys: self.keys, has_bombs: self.has(Item::Bombs) }
    }

    pub(crate) fn satisfies(&self, condition: &Condition) -> bool {
        self.belongings.satisfy(condition, self.keys)
    }

    /// What keeps its bearer from leaving `site`, which is as `memory` has it, by `way`.
    pub(crate) fn hindrance(&self, site: &Site, memory: &Memory, way: &GatedWay) -> Option<Hindrance> {
        self.belongings.hindrance(&way.gate, self.keys, site.cell, memory.opened_gates.contains(&way.at))
    }

    /// Whether the fixture of `site` with `number` has no condition, or one that holds.
    pub(crate) fn can_take(&self, site: &Site, number: u32) -> bool {
        site.needs_of(number).is_none_or(|needs| self.satisfies(needs))
    }

    /// In half hearts.
    pub(crate) const fn full_health(&self) -> i32 {
        self.hearts as i32 * 2
    }

    /// From 0, for the first sword, to 3.
    pub fn sword(&self) -> usize {
        usize::from(self.count(Item::SwordUpgrade)).min(MOST_SWORD_UPGRADES)
    }

    pub(super) fn add(&mut self, item: Item, tuning: &Tuning) {
        // Small keys are counted among the belongings alone, and so stay in their dungeon.
        if item == Item::SmallKey {
            return;
        }
        let is_new_tool = !self.has(item) && item != Item::Food;
        if self.equipment().contains(&item) && (self.equipped.is_none() || is_new_tool) {
            self.equipped = Some(item);
        }
        let most = match item {
            Item::SwordUpgrade => MOST_SWORD_UPGRADES as u8,
            Item::Bombs => 1,
            _ if is_used_up(item) => tuning.most_of_a_kind,
            _ => 1,
        };
        self.items.insert(item, self.count(item).saturating_add(1).min(most));
        match item {
            Item::Bombs => self.add_bombs(tuning.bomb_supply().found, tuning),
            Item::Bow => self.add_arrows(tuning.arrow_supply().found, tuning),
            Item::HeartContainer => self.hearts = (self.hearts + 1).min(tuning.most_hearts),
            _ => {}
        }
    }

    /// Sets how many are left of an item that is used up.
    pub(super) fn set_count(&mut self, item: Item, count: u32, tuning: &Tuning) {
        let count = count.min(tuning.most_of_a_kind.into()) as u8;
        if item == Item::Bombs {
            self.bombs = count;
        } else {
            self.items.insert(item, count);
        }
        if self.equipped.is_none_or(|item| !self.has(item)) {
            self.equip_next();
        }
    }

    pub(super) fn take_spoils(&mut self, spoils: &Spoils, tuning: &Tuning) {
        self.coins = self.coins.saturating_add(spoils.coins);
        for &item in Item::ALL.iter().filter(|&&item| is_used_up(item)) {
            self.set_count(item, spoils.bag.get(&item).copied().unwrap_or(0), tuning);
        }
    }

    pub(super) fn add_bombs(&mut self, count: u8, tuning: &Tuning) {
        self.bombs = self.bombs.saturating_add(count).min(tuning.bomb_supply().most);
    }

    pub(super) fn add_arrows(&mut self, count: u8, tuning: &Tuning) {
        self.arrows = self.arrows.saturating_add(count).min(tuning.arrow_supply().most);
    }

    /// Equips the next item that is held, and tells whether that is another.
    pub(super) fn equip_next(&mut self) -> bool {
        let before = self.equipped;
        let equipment = self.equipment().iter().copied();
        let later = equipment.clone().skip_while(|&item| Some(item) != before).skip(1);
        self.equipped = later.chain(equipment).find(|&item| self.has(item));
        self.equipped != before
    }

    /// Keys, bombs and the map belong to their dungeon, and heart containers have become hearts.
    pub(super) fn carried_on(&self, bosses: u32, enemy_level: u32) -> Stats {
        let kept = self.items().filter(|(item, _)| !matches!(item, Item::Bombs | Item::Map | Item::HeartContainer));
        let items = kept.flat_map(|(item, count)| std::iter::repeat_n(item, count.into())).collect();
        Stats { bosses, enemy_level, coins: self.coins, hearts: self.hearts, items }
    }
}

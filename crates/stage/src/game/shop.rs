//! What gold buys between two stages of a run.

use levelsmith_base::Seed;
use serde::{Deserialize, Serialize};

use super::growth::percent;
use super::sheet::HeroSheet;
use super::start::{Start, StartError};
use super::tuning::{ShopTuning, Tuning};
use super::upgrade::{Family, Upgrade};

/// The shelves, each with one upgrade of its family.
const SHELVES: [Family; 3] = [Family::Attribute, Family::Talent, Family::Spell];

/// Something for sale.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    /// One rank.
    Upgrade(Upgrade),
    /// Heals every wound.
    Rest,
    /// Fills the shelves with other upgrades.
    NewStock,
}

/// One row of a [`Shop`].
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    pub ware: Ware,
    /// It is none for an upgrade that has been sold, and for a rest that would heal nothing.
    pub price: Option<u32>,
}

/// What a shop has on its shelves, which is all of it that needs to be saved beside the [`Start`].
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    upgrades: Vec<Upgrade>,
    sold: Vec<Upgrade>,
    /// How often the shelves have been filled.
    fillings: u32,
}

/// The shop before a stage. What is bought changes that stage's [`Start`], so its replay holds it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Shop<'a> {
    tuning: &'static Tuning,
    prices: &'static ShopTuning,
    seed: &'a Seed,
    start: &'a mut Start,
    stock: &'a mut Stock,
}

impl<'a> Shop<'a> {
    /// The shop before `start` in the run of `seed`, if `revision` has shops. A new `stock` is filled.
    pub fn open(
        seed: &'a Seed,
        start: &'a mut Start,
        stock: &'a mut Stock,
        revision: u32,
    ) -> Result<Option<Self>, StartError> {
        let tuning = Tuning::of_revision(revision)?;
        let Some(prices) = &tuning.shop else { return Ok(None) };
        let mut shop = Self { tuning, prices, seed, start, stock };
        if shop.stock.fillings == 0 {
            shop.fill_shelves();
        }
        Ok(Some(shop))
    }

    /// The hero as they are.
    pub fn hero(&self) -> HeroSheet {
        HeroSheet { tuning: self.tuning, growth: self.start.growth.clone() }
    }

    /// The hero as `ware` would leave them.
    pub fn hero_with(&self, ware: Ware) -> HeroSheet {
        let mut hero = self.hero();
        match ware {
            Ware::Upgrade(upgrade) => hero = hero.with(upgrade),
            Ware::Rest => hero.growth.wounds = 0,
            Ware::NewStock => {}
        }
        hero
    }

    pub fn listings(&self) -> Vec<Listing> {
        let wares = self.stock.upgrades.iter().copied().map(Ware::Upgrade).chain([Ware::Rest, Ware::NewStock]);
        wares.map(|ware| Listing { ware, price: self.price(ware) }).collect()
    }

    /// Buys `ware` if it is for sale and the hero has the gold, and says whether it did.
    pub fn buy(&mut self, ware: Ware) -> bool {
        let Some(price) = self.price(ware) else { return false };
        let Some(gold_left) = self.start.growth.gold.checked_sub(price) else { return false };
        self.start.growth = self.hero_with(ware).growth;
        self.start.growth.gold = gold_left;
        self.start.tally.gold_spent = self.start.tally.gold_spent.saturating_add(price);
        match ware {
            Ware::Upgrade(upgrade) => self.stock.sold.push(upgrade),
            Ware::Rest => {}
            Ware::NewStock => self.fill_shelves(),
        }
        true
    }

    fn price(&self, ware: Ware) -> Option<u32> {
        let prices = self.prices;
        let share = match ware {
            Ware::Upgrade(upgrade) if self.stock.sold.contains(&upgrade) => return None,
            Ware::Upgrade(upgrade) if !self.stock.upgrades.contains(&upgrade) => return None,
            Ware::Upgrade(upgrade) => match upgrade.family() {
                Family::Attribute => prices.attribute_percent,
                Family::Talent => prices.talent_percent,
                Family::Spell => prices.spell_percent,
            },
            Ware::Rest if self.start.growth.wounds == 0 => return None,
            Ware::Rest => prices.rest_percent,
            Ware::NewStock => prices.new_stock_percent.saturating_mul(self.stock.fillings),
        };
        Some(percent(prices.usual_price_by_stages_won.at(self.start.stage.saturating_sub(1)), share))
    }

    /// Each shelf gets an upgrade that the hero can take, and if possible not the one that it had.
    fn fill_shelves(&mut self) {
        let mut chance = self.seed.stream(&format!("stage {} shop {}", self.start.stage, self.stock.fillings));
        let offers = &self.tuning.offers;
        let mut upgrades = Vec::new();
        for family in SHELVES {
            let weight = |&(upgrade, last_rank): &(Upgrade, u32)| {
                if upgrade.family() == family { upgrade.weight(last_rank, &self.start.growth, offers) } else { 0 }
            };
            let if_new =
                |entry: &(Upgrade, u32)| if self.stock.upgrades.contains(&entry.0) { 0 } else { weight(entry) };
            let picked =
                chance.pick_weighted(offers.pool, if_new).or_else(|| chance.pick_weighted(offers.pool, weight));
            if let Some(&(upgrade, _)) = picked {
                upgrades.push(upgrade);
            }
        }
        *self.stock = Stock { upgrades, sold: Vec::new(), fillings: self.stock.fillings.saturating_add(1) };
    }
}

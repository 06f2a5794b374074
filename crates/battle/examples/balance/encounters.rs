//! Seeded heroes and packs, and how each way of playing fares against them.

use levelsmith_base::{Chance, Item, Species};
use levelsmith_battle::{Challenger, Ending, Fight, Hero, MOST_IN_A_PACK, Tuning};

use super::players::{Player, price};

pub(crate) const KEPT: [Item; 7] =
    [Item::Lighter, Item::WallShield, Item::RamHelmet, Item::Wand, Item::SuperWand, Item::TapeMeasurer, Item::IceBoots];
pub(crate) const THROWN: [Item; 5] =
    [Item::BottleRocket, Item::RomanCandle, Item::Molotov, Item::StunBomb, Item::PoisonBomb];

/// How far a hero has come, and so what they carry.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Career {
    pub(crate) name: &'static str,
    bosses: u32,
    enemy_level: u32,
    most_strength: i32,
    hearts: u16,
    sword: u8,
    has_armor: bool,
    /// The least and the most.
    bombs: [i32; 2],
    most_food: i32,
    kept_items: usize,
    thrown_items: usize,
}

const BARE: Career = Career {
    name: "a sword alone",
    bosses: 0,
    enemy_level: 0,
    most_strength: 4,
    hearts: 5,
    sword: 1,
    has_armor: false,
    bombs: [0, 0],
    most_food: 0,
    kept_items: 0,
    thrown_items: 0,
};
const FIRST: Career =
    Career { name: "first dungeon", bombs: [2, 5], most_food: 1, kept_items: 1, thrown_items: 1, ..BARE };
const THIRD: Career = Career {
    name: "third dungeon",
    bosses: 2,
    enemy_level: 2,
    most_strength: 7,
    hearts: 7,
    sword: 2,
    most_food: 2,
    kept_items: 2,
    thrown_items: 2,
    ..FIRST
};
const FIFTH: Career = Career {
    name: "fifth dungeon",
    bosses: 4,
    enemy_level: 4,
    hearts: 9,
    sword: 3,
    has_armor: true,
    kept_items: 3,
    thrown_items: 3,
    ..THIRD
};
/// A campaign's heroes.
pub(crate) const USUAL: [Career; 3] = [FIRST, THIRD, FIFTH];
/// The least and the most that bombs can do, and an old dungeon.
pub(crate) const UNUSUAL: [Career; 3] = [
    BARE,
    Career { name: "12 bombs alone", bombs: [12, 12], ..BARE },
    Career { name: "back in the first", enemy_level: 0, most_strength: FIRST.most_strength, ..FIFTH },
];

/// Which fights to draw. What is not named is drawn too.
#[derive(Clone, Copy, Default)]
pub(crate) struct Encounters {
    pub(crate) career: Option<Career>,
    pub(crate) species: Option<Species>,
    pub(crate) pack_size: Option<usize>,
    /// An item that the hero surely has.
    pub(crate) item: Option<Item>,
}

/// The means of many fights.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub(crate) won_percent: f64,
    pub(crate) turns: f64,
    /// Those that food gave back included.
    pub(crate) hearts_lost: f64,
    /// The price of what was thrown.
    pub(crate) coins_spent: f64,
}

fn pick<T: Copy>(chance: &mut Chance, among: &[T]) -> T {
    among[chance.below(among.len())]
}

impl Career {
    fn hero(&self, chance: &mut Chance) -> Hero {
        let most_health = 2 * self.hearts;
        let health = most_health - chance.below(usize::from(most_health) / 3 + 1) as u16;
        let mut hero = Hero::new(health, most_health, self.bosses);
        hero.sword = self.sword;
        hero.bag.insert(Item::Armor, self.has_armor.into());
        hero.bag.insert(Item::Bombs, chance.between(self.bombs[0], self.bombs[1]) as u32);
        hero.bag.insert(Item::Food, chance.between(0, self.most_food) as u32);
        for _ in 0..self.kept_items {
            hero.bag.insert(pick(chance, &KEPT), 1);
        }
        for _ in 0..self.thrown_items {
            *hero.bag.entry(pick(chance, &THROWN)).or_default() += 1;
        }
        hero
    }
}

impl Encounters {
    pub(crate) fn fight(&self, seed: u64) -> Fight {
        let mut chance = Chance::new(seed);
        let career = self.career.unwrap_or(pick(&mut chance, &USUAL));
        let mut hero = career.hero(&mut chance);
        if let Some(item) = self.item {
            let count = hero.bag.entry(item).or_default();
            *count = (*count).max(1);
        }
        let strength = chance.between(1, career.most_strength) as u8;
        let mut pack = Vec::new();
        for _ in 0..self.pack_size.unwrap_or(1 + chance.below(MOST_IN_A_PACK)) {
            let species = self.species.unwrap_or(pick(&mut chance, Species::ALL));
            pack.push(Challenger::new(species, strength, career.enemy_level));
        }
        Fight::with_tuning(hero, pack, false, chance, &Tuning::REVISION_2)
    }

    /// Every player meets the same fights.
    pub(crate) fn record(&self, player: Player, fights: u32) -> Record {
        let mut record = Record::default();
        let share = 1.0 / f64::from(fights);
        for seed in 0..fights {
            let before = self.fight(seed.into());
            let mut fight = before.clone();
            record.turns += share * f64::from(player.finish(&mut fight));
            if fight.spoils().is_some_and(|spoils| spoils.ending == Ending::Won) {
                record.won_percent += share * 100.0;
            }
            let mut health_lost = f64::from(before.hero().health().0) - f64::from(fight.hero().health().0);
            for (item, count) in before.usable_items() {
                let left = fight.usable_items().find(|&(other, _)| other == item).map_or(0, |(_, left)| left);
                if item == Item::Food {
                    health_lost += f64::from((count - left) * u32::from(fight.tuning().food_health));
                } else {
                    record.coins_spent += share * f64::from((count - left) * price(item));
                }
            }
            record.hearts_lost += share * health_lost / 2.0;
        }
        record
    }
}

//! Gold, hearts and chests.

use levelsmith_base::Chance;

use super::StageGame;
use super::enemy::Enemy;
use super::event::Event;
use super::growth::percent;
use super::vector::{Vector, tenths};

/// A chance of 100%.
const CERTAIN: u64 = 1_000_000;

/// Something on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pickup {
    /// Where it lies.
    pub at: Vector,
    /// What it is.
    pub prize: Prize,
    /// How fast it is flying to the hero; 0 until it is in reach.
    speed: i32,
}

/// What a [`Pickup`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// This much gold.
    Gold(u32),
    /// Health.
    Heart,
}

/// The gold that an enemy leaves: `drop chance x 2^(luck / 7 + 1)`, whose whole part is certain.
pub(super) fn roll_gold(drop_percent: u32, luck: u32, chance: &mut Chance) -> u32 {
    /// 2 to the power of each seventh, in millionths.
    const SEVENTHS: [u64; 7] = [1_000_000, 1_104_090, 1_219_014, 1_345_900, 1_485_994, 1_640_671, 1_811_447];
    /// More would overflow.
    const MOST_DOUBLINGS: u32 = 24;
    const LUCK_PER_DOUBLING: u32 = SEVENTHS.len() as u32;
    let doublings = (luck / LUCK_PER_DOUBLING + 1).min(MOST_DOUBLINGS);
    let part_of_a_doubling = SEVENTHS[(luck % LUCK_PER_DOUBLING) as usize];
    let odds = (u64::from(drop_percent) * part_of_a_doubling / 100) << doublings;
    (odds / CERTAIN) as u32 + u32::from(chance.odds((odds % CERTAIN) as u32, CERTAIN as u32))
}

impl StageGame {
    pub(super) fn drop_loot(&mut self, enemy: &Enemy) {
        let tuning = &self.tuning.loot;
        let gold = roll_gold(enemy.tuning.gold, self.stats.attributes.luck, &mut self.dice.loot);
        self.scatter(enemy.at, gold);
        let heart_chance = self.with_luck(tuning.heart_chance);
        if self.dice.loot.odds(heart_chance, 1000) && self.pickups.len() < tuning.most_pickups_for_hearts {
            self.pickups.push(Pickup { at: enemy.at, prize: Prize::Heart, speed: 0 });
        }
    }

    /// Throws `gold` in a ring of coins round `at`.
    fn scatter(&mut self, at: Vector, gold: u32) {
        let tuning = &self.tuning.loot;
        let coins = gold.min(tuning.most_coins);
        for coin in 0..coins {
            let worth = gold / coins + u32::from(coin < gold % coins);
            if self.pickups.len() >= tuning.most_pickups_for_gold
                && let Some(Pickup { prize: Prize::Gold(heap), .. }) = self.nearest_gold(at)
            {
                *heap = heap.saturating_add(worth);
                continue;
            }
            let thrown = at + Vector::at_angle((coin * 360 / coins) as i32, tenths(coins as i32 - 1));
            let at = if self.arena.is_open(self.arena.index(thrown)) { thrown } else { at };
            self.pickups.push(Pickup { at, prize: Prize::Gold(worth), speed: 0 });
        }
    }

    fn nearest_gold(&mut self, at: Vector) -> Option<&mut Pickup> {
        let heaps = self.pickups.iter_mut().filter(|pickup| pickup.prize != Prize::Heart);
        heaps.min_by_key(|heap| (heap.at - at).rough_length())
    }

    /// Draws in whatever lies within the pickup radius. A heart waits until it is needed.
    pub(super) fn collect(&mut self) {
        let tuning = &self.tuning.loot;
        let hero = self.hero.at;
        for pickup in &mut self.pickups {
            let is_wanted = pickup.prize != Prize::Heart || self.growth.wounds > 0;
            if pickup.speed > 0 || (is_wanted && (hero - pickup.at).is_within(self.stats.pickup_radius)) {
                pickup.speed += tuning.pickup_pull;
                pickup.at += (hero - pickup.at).limited(pickup.speed);
            }
        }
        let has_arrived = |pickup: &mut Pickup| pickup.speed > 0 && (hero - pickup.at).is_within(tuning.take_radius);
        let arrived: Vec<Pickup> = self.pickups.extract_if(.., has_arrived).collect();
        for pickup in arrived {
            match pickup.prize {
                Prize::Gold(gold) => {
                    self.growth.gold = self.growth.gold.saturating_add(gold);
                    self.show.sound(Event::Gold);
                }
                Prize::Heart => {
                    self.heal(percent(self.stats.health, tuning.heart_heals_percent));
                    self.show.sound(Event::Healed);
                }
            }
        }
    }

    /// Sets all the gold in the rooms round the hero flying to them.
    pub(super) fn draw_in_gold(&mut self) {
        for pickup in &mut self.pickups {
            if pickup.prize != Prize::Heart && self.arena.is_open(self.arena.index(pickup.at)) {
                pickup.speed = pickup.speed.max(self.tuning.loot.pickup_pull);
            }
        }
    }

    pub(super) fn open_chests(&mut self) {
        let tuning = &self.tuning.loot;
        let Some(chamber) = self.world.chamber(self.room) else { return };
        let opens = |&chest: &Vector| (chest - self.hero.at).is_within(tuning.touch_radius) && !self.is_opened(chest);
        let Some(chest) = chamber.chests.iter().copied().find(opens) else { return };
        self.opened.push(chest);
        self.show.sound(Event::Chest);
        let upgrade_chance = self.with_luck(tuning.chest_upgrade_chance).min(tuning.most_chest_upgrade_chance);
        if self.dice.loot.odds(upgrade_chance, 100) {
            self.growth.choices = self.growth.choices.saturating_add(1);
            self.treasures += 1;
        } else {
            self.scatter(chest, tuning.chest_gold_by_depth.at(self.depth()).saturating_mul(self.stage));
        }
    }

    /// Whether the chest at `chest` has been opened.
    pub fn is_opened(&self, chest: Vector) -> bool {
        self.opened.contains(&chest)
    }
}

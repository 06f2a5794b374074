//! Gold, hearts and chests.

use levelsmith_base::Chance;

use super::StageGame;
use super::enemy::Enemy;
use super::event::Event;
use super::growth::percent;
use super::tuning::{HEART_CHANCE, HEART_HEALS, pace};
use super::vector::{Vector, tenths};

/// How near the hero must come to touch a pickup, a chest or an exit.
pub(super) const TOUCH: i32 = tenths(7);
/// Past this many, new gold joins the nearest heap.
const MOST_PICKUPS: usize = 500;
/// One drop shows as this many coins at most.
const MOST_COINS: u32 = 12;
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
    let odds = (u64::from(drop_percent) * SEVENTHS[luck as usize % 7] / 100) << (luck / 7 + 1).min(24);
    (odds / CERTAIN) as u32 + u32::from(chance.odds((odds % CERTAIN) as u32, CERTAIN as u32))
}

impl StageGame {
    pub(super) fn drop_loot(&mut self, enemy: &Enemy) {
        let attributes = self.stats.attributes;
        let gold = roll_gold(enemy.breed.build().gold, attributes.luck, &mut self.dice.loot);
        self.scatter(enemy.at, gold);
        if self.dice.loot.odds(attributes.lucky(HEART_CHANCE), 1000) && self.pickups.len() < 2 * MOST_PICKUPS {
            self.pickups.push(Pickup { at: enemy.at, prize: Prize::Heart, speed: 0 });
        }
    }

    fn scatter(&mut self, at: Vector, gold: u32) {
        let coins = gold.min(MOST_COINS);
        for coin in 0..coins {
            let worth = gold / coins + u32::from(coin < gold % coins);
            let is_full = self.pickups.len() >= MOST_PICKUPS;
            let heaps = self.pickups.iter_mut().filter(|pickup| pickup.prize != Prize::Heart);
            match is_full.then(|| heaps.min_by_key(|heap| (heap.at - at).rough_length())).flatten() {
                Some(Pickup { prize: Prize::Gold(heap), .. }) => *heap = heap.saturating_add(worth),
                _ => {
                    let thrown = at + Vector::at_angle((coin * 360 / coins) as i32, tenths(coins as i32 - 1));
                    let at = if self.arena.is_open(self.arena.index(thrown)) { thrown } else { at };
                    self.pickups.push(Pickup { at, prize: Prize::Gold(worth), speed: 0 });
                }
            }
        }
    }

    /// Draws in whatever lies within the pickup radius. A heart waits until it is needed.
    pub(super) fn collect(&mut self) {
        let (hero, radius, is_hurt) = (self.hero.at, self.stats.pickup_radius, self.growth.wounds > 0);
        let arrives = |pickup: &mut Pickup| {
            if pickup.speed > 0 || ((hero - pickup.at).is_within(radius) && (is_hurt || pickup.prize != Prize::Heart)) {
                pickup.speed += pace(6);
                pickup.at += (hero - pickup.at).limited(pickup.speed);
            }
            pickup.speed > 0 && (hero - pickup.at).is_within(TOUCH / 2)
        };
        for Pickup { prize, .. } in self.pickups.extract_if(.., arrives).collect::<Vec<_>>() {
            if let Prize::Gold(gold) = prize {
                self.growth.gold = self.growth.gold.saturating_add(gold);
                self.show.sound(Event::Gold);
            } else {
                self.heal(percent(self.stats.health, HEART_HEALS));
                self.show.sound(Event::Healed);
            }
        }
    }

    pub(super) fn open_chests(&mut self) {
        let Some(chamber) = self.world.chamber(self.room) else { return };
        let is_reached = |chest: &&Vector| (**chest - self.hero.at).is_within(TOUCH) && !self.is_opened(**chest);
        let (Some(&chest), depth) = (chamber.chests.iter().find(is_reached), chamber.depth) else { return };
        self.opened.push(chest);
        self.show.sound(Event::Chest);
        if self.dice.loot.odds(self.stats.attributes.lucky(50).min(90), 100) {
            self.growth.choices = self.growth.choices.saturating_add(1);
            self.treasures += 1;
        } else {
            self.scatter(chest, (20 + 5 * depth).saturating_mul(self.stage));
        }
    }

    /// Whether the chest at `chest` has been opened.
    pub fn is_opened(&self, chest: Vector) -> bool {
        self.opened.contains(&chest)
    }
}

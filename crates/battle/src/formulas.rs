//! The arithmetic of a fight.

use levelsmith_base::Item;

use crate::fighter::Hero;
use crate::tuning::{Stats, Tuning};

impl Tuning {
    /// `base`, after so many bosses or at that level.
    pub(crate) fn grown(&self, base: Stats, level: u32) -> Stats {
        let growth = level.min(self.top_level) as i32;
        Stats { attack: base.attack + growth, defense: base.defense + growth, speed: base.speed + growth }
    }

    /// The stats of `hero`, with the sword in the attack and armour in the defense.
    pub fn armed_stats(&self, hero: &Hero) -> Stats {
        let mut stats = self.grown(self.hero, hero.bosses);
        stats.attack += self.sword_base(hero);
        stats.defense += self.protection(hero);
        stats
    }

    pub(crate) fn sword_base(&self, hero: &Hero) -> i32 {
        hero.sword.clamp(1, self.best_sword).into()
    }

    pub(crate) fn protection(&self, hero: &Hero) -> i32 {
        if hero.has(Item::Armor) { self.armor_protection } else { 0 }
    }

    /// `base` is the sword's, plus the item's bonus.
    pub(crate) fn weapon_damage(&self, base: i32, attack: i32, defense: i32) -> i32 {
        (base + attack - defense).max(self.least_damage)
    }

    pub(crate) fn magic_damage(&self, base: i32, attack: i32) -> i32 {
        (base + attack).max(self.least_damage)
    }

    pub(crate) fn enemy_damage(&self, attack: i32, modifier: i32, defense: i32, protection: i32) -> i32 {
        (attack + modifier - (defense + protection)).max(self.least_damage)
    }

    pub(crate) fn defended(&self, damage: i32) -> i32 {
        (damage / self.defending_divisor).max(self.least_damage)
    }

    /// Running is never certain, and never hopeless.
    pub(crate) fn chance_of_escape(&self, speed: i32, enemy_speed: i32) -> u32 {
        let percent = self.escape_percent + self.escape_percent_per_speed * (speed - enemy_speed);
        percent.clamp(self.least_escape_percent, self.most_escape_percent) as u32
    }
}

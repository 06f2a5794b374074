//! The pool of upgrades.

use levelsmith_base::Chance;
use serde::{Deserialize, Serialize};

use super::growth::Growth;
use super::tuning::OfferTuning;

/// What an upgrade works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// One of the five attributes.
    Attribute,
    /// A stat, or a lasting effect.
    Talent,
    /// Magic that casts itself.
    Spell,
}

macro_rules! upgrades {
    ($($name:ident $family:ident $first:literal $($later:literal)?,)*) => {
        /// Something to choose at a new level, or from a chest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Upgrade { $(#[doc = $first] $name,)* }

        impl Upgrade {
            /// Every upgrade.
            pub const ALL: &'static [Self] = &[$(Self::$name),*];

            /// Its name, with a capital.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$name => stringify!($name),)* }
            }

            /// What it works on.
            pub const fn family(self) -> Family {
                match self { $(Self::$name => Family::$family,)* }
            }

            /// What it does for a hero who has taken it `rank` times.
            pub fn about(self, rank: u32) -> &'static str {
                let texts: &[&str] = match self { $(Self::$name => &[$first $(, $later)?],)* };
                texts[(rank as usize).min(texts.len() - 1)]
            }
        }
    };
}

upgrades! {
    Might Attribute "+4 Strength. Your attacks hit harder.",
    Haste Attribute "+4 Dexterity. You attack more often.",
    Swiftness Attribute "+3 Agility. You run faster.",
    Insight Attribute "+4 Intelligence. More critical hits, and stronger spells.",
    Fortune Attribute "+4 Luck. More gold, hearts, critical hits and lucky effects.",
    Vitality Talent "+25 health, and heals 40.",
    Armor Talent "+25 armor. Every hit hurts less.",
    Ferocity Talent "Critical hits do +75% damage.",
    Reach Talent "Your attacks reach 15% farther.",
    Focus Talent "Spells recover 30% faster.",
    Magnet Talent "Gold and hearts come from farther, and you gain 10% more experience.",
    Mending Talent "You heal 1 every two seconds." "You heal 1 more every two seconds.",
    Leech Talent "A kill may heal you by 2." "Kills heal you more often.",
    Thorns Talent "Whatever touches you takes twice your attack damage." "Your thorns do more damage.",
    Orbit Spell "Two blades circle you." "One more blade, and all cut deeper.",
    Lightning Spell "A bolt leaps through three enemies." "The bolt leaps to two more, and hits harder.",
    Fireball Spell "You throw an exploding fireball where you aim." "Your fireball hits harder.",
    Frost Spell "A ring of frost slows enemies and shatters their shots." "The frost bites harder.",
    Volatile Spell "The slain may explode." "More of the slain explode, and harder.",
    Ward Spell "A shield stops one hit, and returns in ten seconds." "Your shield returns sooner.",
}

impl Upgrade {
    /// What the hero has already is likelier to come again, so that a run takes a shape.
    pub(super) fn weight(self, last_rank: u32, growth: &Growth, tuning: &OfferTuning) -> u32 {
        let timed = [Self::Lightning, Self::Fireball, Self::Frost, Self::Ward];
        match growth.rank(self) {
            rank if rank >= last_rank => 0,
            _ if self == Self::Focus && timed.iter().all(|&spell| growth.rank(spell) == 0) => 0,
            0 if self.family() == Family::Talent => tuning.new_talent_weight,
            0 => tuning.new_weight,
            _ => tuning.taken_weight,
        }
    }

    /// Three different upgrades that `growth` can take.
    pub(super) fn offer(growth: &Growth, tuning: &OfferTuning, chance: &mut Chance) -> [Self; 3] {
        // These stay only for a hero whose start gives them the last rank of everything.
        let mut offer = [Self::Might, Self::Insight, Self::Vitality];
        for slot in 0..offer.len() {
            let weight = |&(upgrade, last_rank): &(Self, u32)| {
                if offer[..slot].contains(&upgrade) { 0 } else { upgrade.weight(last_rank, growth, tuning) }
            };
            if let Some(&(upgrade, _)) = chance.pick_weighted(tuning.pool, weight) {
                offer[slot] = upgrade;
            }
        }
        offer
    }
}

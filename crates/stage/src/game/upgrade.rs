//! The pool of upgrades.

use levelsmith_base::Chance;
use serde::{Deserialize, Serialize};

use super::growth::Growth;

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
    ($($name:ident $family:ident $most:literal $first:literal $($later:literal)?,)*) => {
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

            /// It is not offered past this rank.
            const fn most(self) -> u32 {
                match self { $(Self::$name => $most,)* }
            }
        }
    };
}

upgrades! {
    Might Attribute 65535 "+4 Strength. Your attacks hit harder.",
    Haste Attribute 20 "+4 Dexterity. You attack more often.",
    Swiftness Attribute 6 "+3 Agility. You run faster.",
    Insight Attribute 65535 "+4 Intelligence. More critical hits, and stronger spells.",
    Fortune Attribute 8 "+4 Luck. More gold, hearts, critical hits and lucky effects.",
    Vitality Talent 65535 "+25 health, and heals 40.",
    Armor Talent 10 "+25 armor. Every hit hurts less.",
    Ferocity Talent 8 "Critical hits do +75% damage.",
    Reach Talent 5 "Your attacks reach 15% farther.",
    Focus Talent 6 "Spells recover 30% faster.",
    Magnet Talent 3 "Gold and hearts come from farther, and you gain 10% more experience.",
    Mending Talent 5 "You heal 1 every two seconds." "You heal 1 more every two seconds.",
    Leech Talent 5 "A kill may heal you by 2." "Kills heal you more often.",
    Thorns Talent 5 "Whatever touches you takes twice your attack damage." "Your thorns do more damage.",
    Orbit Spell 5 "Two blades circle you." "One more blade, and all cut deeper.",
    Lightning Spell 6 "A bolt leaps through three enemies." "The bolt leaps to two more, and hits harder.",
    Fireball Spell 6 "You throw an exploding fireball where you aim." "Your fireball hits harder.",
    Frost Spell 5 "A ring of frost slows enemies and shatters their shots." "The frost bites harder.",
    Volatile Spell 4 "The slain may explode." "More of the slain explode, and harder.",
    Ward Spell 4 "A shield stops one hit, and returns in ten seconds." "Your shield returns sooner.",
}

impl Upgrade {
    /// What the hero has already is likelier to come again, so that a run takes a shape.
    fn weight(self, growth: &Growth) -> u32 {
        let timed = [Self::Lightning, Self::Fireball, Self::Frost, Self::Ward];
        match growth.rank(self) {
            rank if rank >= self.most() => 0,
            _ if self == Self::Focus && timed.iter().all(|&spell| growth.rank(spell) == 0) => 0,
            0 if self.family() == Family::Talent => 2,
            0 => 3,
            _ => 5,
        }
    }

    /// Three different upgrades that `growth` can take.
    pub(super) fn offer(growth: &Growth, chance: &mut Chance) -> [Self; 3] {
        let mut offer = [Self::Might, Self::Insight, Self::Vitality];
        for slot in 0..offer.len() {
            let weight = |upgrade: &Self| if offer[..slot].contains(upgrade) { 0 } else { upgrade.weight(growth) };
            offer[slot] = chance.pick_weighted(Self::ALL, weight).copied().unwrap_or(offer[slot]);
        }
        offer
    }
}

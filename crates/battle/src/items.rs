//! What each item does in a battle, and what the shop asks for it.

use levelsmith_base::Item;

use crate::fighter::Status;
use crate::tactics::Element;
use crate::tuning::Tuning;

/// The consumables that coins buy between dungeons, and their prices.
pub const SHOP: &[(Item, u32)] = &[
    (Item::Food, 6),
    (Item::PoisonBomb, 8),
    (Item::StunBomb, 10),
    (Item::Molotov, 10),
    (Item::BottleRocket, 15),
    (Item::RomanCandle, 30),
];

#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Strike { bonus: i32, times: u8 },
    Magic { base: i32 },
    Afflict { status: Status, percent: u32 },
    Defense(u8),
    Attack(u8),
    Steal,
    Heal(u16),
}

impl Effect {
    pub(crate) const fn of(item: Item, tuning: &Tuning) -> Option<Self> {
        Some(match item {
            Item::Lighter => Self::Afflict { status: Status::OnFire, percent: tuning.lighter_percent },
            Item::WallShield => Self::Defense(tuning.wall_shield_defense),
            Item::RamHelmet => Self::Attack(tuning.ram_helmet_attack),
            Item::Wand => Self::Magic { base: tuning.wand_base },
            Item::SuperWand => Self::Magic { base: tuning.super_wand_base },
            Item::TapeMeasurer => Self::Steal,
            Item::IceBoots => Self::Strike { bonus: tuning.ice_boots_bonus, times: 1 },
            Item::Molotov => Self::Strike { bonus: tuning.molotov_bonus, times: 1 },
            Item::Bombs => Self::Strike { bonus: tuning.bomb_bonus, times: 1 },
            Item::BottleRocket => Self::Strike { bonus: tuning.bottle_rocket_bonus, times: 1 },
            Item::RomanCandle => Self::Strike { bonus: tuning.roman_candle_bonus, times: tuning.roman_candle_shots },
            Item::StunBomb => Self::Afflict { status: Status::Paralysed, percent: 100 },
            Item::PoisonBomb => Self::Afflict { status: Status::Poisoned, percent: 100 },
            Item::Food => Self::Heal(tuning.food_health),
            _ => return None,
        })
    }

    pub(crate) const fn has_target(self) -> bool {
        !matches!(self, Self::Defense(_) | Self::Attack(_) | Self::Heal(_))
    }
}

/// Whether a battle uses `item` up. The other items that have an effect are key items, and are kept.
pub fn is_used_up(item: Item) -> bool {
    item == Item::Bombs || SHOP.iter().any(|&(sold, _)| sold == item)
}

/// What `item` does in a battle, in a few words; nothing if it cannot be used in one.
pub fn describe(item: Item) -> Option<String> {
    Tuning::first().describe(item)
}

impl Tuning {
    /// The same as [`describe`], by these figures.
    pub fn describe(&self, item: Item) -> Option<String> {
        let element = match Element::of(item) {
            Some(element) if self.tactics.is_some() => format!(" ({element})"),
            Some(_) | None => String::new(),
        };
        Some(match Effect::of(item, self)? {
            Effect::Strike { bonus, times: 1 } => format!("Attack with +{bonus} damage{element}."),
            Effect::Strike { bonus, times } => format!("Attack {times} times with +{bonus} damage{element}."),
            Effect::Magic { base } => format!("Magic of power {base}, which ignores defense."),
            Effect::Afflict { status, percent: 100 } => format!("Leaves an enemy {status}."),
            Effect::Afflict { status, percent } => format!("{percent}% chance to leave an enemy {status}."),
            Effect::Defense(bonus) => format!("Defense +{bonus} for this battle."),
            Effect::Attack(bonus) => format!("Attack +{bonus} for this battle."),
            Effect::Steal => "Steals what an enemy holds.".to_owned(),
            Effect::Heal(health) => format!("Heals {} hearts.", health / 2),
        })
    }
}

/// The item's name in a sentence.
pub(crate) fn spoken(item: Item) -> String {
    if item == Item::Bombs { "bomb".to_owned() } else { item.name().replace('-', " ") }
}

//! Every figure of a battle. Each revision of the dungeon game has a table of them, which never changes once released.

use levelsmith_base::{Item, Species};

use crate::tactics::Tactics;

/// The most enemies in one battle.
pub const MOST_IN_A_PACK: usize = 3;
/// What food heals outside a battle, in half hearts. Inside one it heals twice as much.
pub const FOOD_HEALTH: u16 = 2;

/// The figures of one revision. Health and damage are in half hearts, and odds are "one in so many".
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tuning {
    /// With no boss defeated. Each boss adds 1 to each.
    pub hero: Stats,
    /// At level 0, before the species' modifiers. Each level adds 1 to each.
    pub enemy: Stats,
    /// Bosses and levels beyond this many add nothing.
    pub top_level: u32,
    pub best_sword: u8,
    pub armor_protection: i32,
    /// Even a defended hit hurts, or a battle could go on for ever.
    pub least_damage: i32,
    /// What defending divides damage by.
    pub defending_divisor: i32,
    /// An enemy gains 1 damage or health for each so much strength, or so many levels.
    pub strength_per_damage: i32,
    pub strength_per_health: i32,
    pub levels_per_health: i32,

    pub slime: Modifiers,
    pub bat: Modifiers,
    pub skeleton: Modifiers,
    pub archer: Modifiers,
    pub knight: Modifiers,
    pub wizard: Modifiers,
    /// What a bat's bite heals it by.
    pub bite_health: u16,
    /// What a skeleton's bone adds to its attack.
    pub bone_bonus: i32,

    /// With none, special attacks come unannounced, and no species has a weakness.
    pub tactics: Option<Tactics>,

    /// On the hero, and on enemies too where there are no `tactics`.
    pub poison: Affliction,
    pub fire: Affliction,
    pub paralysis: Affliction,

    pub lost_turn_odds: u32,
    pub special_attack_odds: u32,
    pub special_status_odds: u32,
    /// That an enemy behind the front one acts.
    pub rear_rank_odds: u32,
    /// That an enemy holds one of `held_items`.
    pub holding_odds: u32,
    pub held_items: &'static [Item],
    /// That a win gives food.
    pub food_odds: u32,
    /// Whether that is drawn for each enemy of the pack, or once.
    pub has_food_for_each_enemy: bool,
    /// Coins for an enemy, before its strength and level are added.
    pub bounty: u32,

    /// The chance of running away at equal speeds.
    pub escape_percent: i32,
    pub escape_percent_per_speed: i32,
    pub least_escape_percent: i32,
    pub most_escape_percent: i32,

    pub lighter_percent: u32,
    pub wall_shield_defense: u8,
    pub ram_helmet_attack: u8,
    pub wand_base: i32,
    pub super_wand_base: i32,
    pub ice_boots_bonus: i32,
    pub molotov_bonus: i32,
    pub bomb_bonus: i32,
    pub bottle_rocket_bonus: i32,
    pub roman_candle_bonus: i32,
    pub roman_candle_shots: u8,
    pub food_health: u16,

    pub message_ticks: u16,
    pub last_message_ticks: u16,
    /// How long a message stays before `sword` may skip it.
    pub least_message_ticks: u16,
}

/// What a fighter's blows, hide and turn order follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Stats {
    pub attack: i32,
    pub defense: i32,
    pub speed: i32,
}

/// How long a status lasts, and what it takes each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Affliction {
    pub turns: u8,
    pub damage: i32,
}

/// What a species adds to an enemy's stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Modifiers {
    pub health: i32,
    pub attack: i32,
    pub defense: i32,
    pub speed: i32,
}

impl Tuning {
    /// The figures of the dungeon game's revision 1.
    pub const REVISION_1: Self = Self {
        hero: Stats { attack: 3, defense: 0, speed: 3 },
        enemy: Stats { attack: 1, defense: 0, speed: 3 },
        top_level: 99,
        best_sword: 4,
        armor_protection: 1,
        least_damage: 1,
        defending_divisor: 2,
        strength_per_damage: 4,
        strength_per_health: 2,
        levels_per_health: 4,

        slime: Modifiers { health: 5, attack: -1, defense: 0, speed: -2 },
        bat: Modifiers { health: 2, attack: -1, defense: -1, speed: 2 },
        skeleton: Modifiers { health: 6, attack: 0, defense: 0, speed: 0 },
        archer: Modifiers { health: 4, attack: -1, defense: 0, speed: 1 },
        knight: Modifiers { health: 6, attack: 0, defense: 1, speed: -1 },
        wizard: Modifiers { health: 4, attack: 0, defense: -1, speed: 0 },
        bite_health: 1,
        bone_bonus: 1,

        tactics: None,

        poison: Affliction { turns: 5, damage: 1 },
        fire: Affliction { turns: 2, damage: 3 },
        paralysis: Affliction { turns: 3, damage: 0 },

        lost_turn_odds: 2,
        special_attack_odds: 3,
        special_status_odds: 3,
        rear_rank_odds: 4,
        holding_odds: 3,
        held_items: &[
            Item::Food,
            Item::PoisonBomb,
            Item::StunBomb,
            Item::Molotov,
            Item::BottleRocket,
            Item::RomanCandle,
        ],
        food_odds: 2,
        has_food_for_each_enemy: false,
        bounty: 4,

        escape_percent: 60,
        escape_percent_per_speed: 10,
        least_escape_percent: 10,
        most_escape_percent: 95,

        lighter_percent: 50,
        wall_shield_defense: 3,
        ram_helmet_attack: 3,
        wand_base: 3,
        super_wand_base: 6,
        ice_boots_bonus: 5,
        molotov_bonus: 5,
        bomb_bonus: 7,
        bottle_rocket_bonus: 8,
        roman_candle_bonus: 7,
        roman_candle_shots: 3,
        food_health: 4,

        message_ticks: 75,
        last_message_ticks: 150,
        least_message_ticks: 12,
    };

    /// The figures of the dungeon game's revision 2. The items' bonuses are as they were, so the hero's attack and the
    /// enemies' health are both higher: a bomb is then worth two strokes of the sword, not three.
    pub const REVISION_2: Self = Self {
        hero: Stats { attack: 7, defense: 0, speed: 3 },
        strength_per_health: 1,
        levels_per_health: 1,

        slime: Modifiers { health: 24, attack: -1, defense: 0, speed: -2 },
        bat: Modifiers { health: 21, attack: -1, defense: -1, speed: 2 },
        skeleton: Modifiers { health: 30, attack: 0, defense: 0, speed: 0 },
        archer: Modifiers { health: 24, attack: -1, defense: 0, speed: 1 },
        knight: Modifiers { health: 24, attack: 0, defense: 2, speed: -1 },
        wizard: Modifiers { health: 28, attack: 0, defense: -1, speed: 0 },
        bite_health: 8,

        tactics: Some(Tactics::REVISION_2),
        poison: Affliction { turns: 3, damage: 1 },
        fire: Affliction { turns: 2, damage: 2 },

        rear_rank_odds: 5,
        has_food_for_each_enemy: true,
        bounty: 6,
        message_ticks: 65,
        ..Self::REVISION_1
    };

    /// The figures of a fight for which none are named.
    pub(crate) fn first() -> &'static Self {
        &Self::REVISION_1
    }

    pub(crate) fn modifiers(&self, species: Species) -> Modifiers {
        match species {
            Species::Bat => self.bat,
            Species::Skeleton => self.skeleton,
            Species::Archer => self.archer,
            Species::Knight => self.knight,
            Species::Wizard => self.wizard,
            // `Species` may grow, and one with no figures of its own is a slime.
            _ => self.slime,
        }
    }
}

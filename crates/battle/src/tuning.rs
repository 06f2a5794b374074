//! Every tunable figure. Replays depend on them: a change needs a new revision of the dungeon game.

use levelsmith_base::Species;

/// The most enemies in one battle.
pub const MOST_IN_A_PACK: usize = 3;
/// What food heals outside a battle, in half hearts. Inside one it heals twice as much.
pub const FOOD_HEALTH: u16 = 2;

/// Attack, defense and speed with no boss defeated. Each boss adds 1 to each.
pub(crate) const HERO_STATS: [i32; 3] = [3, 0, 3];
/// The same for enemies at level 0, before their species' modifiers.
pub(crate) const ENEMY_STATS: [i32; 3] = [1, 0, 3];
/// Bosses beyond this many add nothing.
pub(crate) const TOP_LEVEL: u32 = 99;
pub(crate) const ARMOR_PROTECTION: i32 = 1;
/// Enemies hit harder by 1 for each this much strength.
pub(crate) const STRENGTH_PER_DAMAGE: i32 = 4;

pub(crate) const POISON: Affliction = Affliction { turns: 5, damage: 1 };
pub(crate) const FIRE: Affliction = Affliction { turns: 2, damage: 3 };
pub(crate) const PARALYSIS: Affliction = Affliction { turns: 3, damage: 0 };

/// One in how many.
pub(crate) const SPECIAL_ATTACK_ODDS: u32 = 3;
pub(crate) const REAR_RANK_ODDS: u32 = 4;
pub(crate) const SPECIAL_STATUS_ODDS: u32 = 3;
pub(crate) const HOLDING_ODDS: u32 = 3;
pub(crate) const FOOD_ODDS: u32 = 2;

/// The chance of running away at equal speeds, and what each point of speed adds, in percent.
pub(crate) const ESCAPE_PERCENT: (i32, i32) = (60, 10);
/// Coins for an enemy, before its strength and level are added.
pub(crate) const BOUNTY: u32 = 4;

/// Ticks for which a message stays, and the least before `sword` may skip it.
pub(crate) const MESSAGE_TICKS: (u16, u16) = (75, 12);

pub(crate) struct Affliction {
    pub(crate) turns: u8,
    pub(crate) damage: i32,
}

/// What a species adds to the base stats.
pub(crate) struct Modifiers {
    pub(crate) health: i32,
    pub(crate) attack: i32,
    pub(crate) defense: i32,
    pub(crate) speed: i32,
}

pub(crate) const fn modifiers(species: Species) -> Modifiers {
    let [health, attack, defense, speed] = match species {
        Species::Bat => [2, -1, -1, 2],
        Species::Skeleton => [6, 0, 0, 0],
        Species::Archer => [4, -1, 0, 1],
        Species::Knight => [6, 0, 1, -1],
        Species::Wizard => [4, 0, -1, 0],
        _ => [5, -1, 0, -2],
    };
    Modifiers { health, attack, defense, speed }
}

//! The arithmetic of a fight.

use crate::tuning::ESCAPE_PERCENT;

const LEAST_DAMAGE: i32 = 1;
pub(crate) const WAND_BASE: i32 = 3;

/// `base` is the sword's, plus the item's bonus.
pub(crate) fn weapon_damage(base: i32, attack: i32, defense: i32) -> i32 {
    (base + attack - defense).max(LEAST_DAMAGE)
}

pub(crate) fn magic_damage(base: i32, attack: i32) -> i32 {
    (base + attack).max(LEAST_DAMAGE)
}

pub(crate) fn enemy_damage(attack: i32, modifier: i32, defense: i32, protection: i32) -> i32 {
    (attack + modifier - (defense + protection)).max(LEAST_DAMAGE)
}

/// Even a defended hit hurts, or a battle could go on for ever.
pub(crate) fn defended(damage: i32) -> i32 {
    (damage / 2).max(LEAST_DAMAGE)
}

/// Running is never certain, and never hopeless.
pub(crate) fn escape_percent(speed: i32, enemy_speed: i32) -> u32 {
    (ESCAPE_PERCENT.0 + ESCAPE_PERCENT.1 * (speed - enemy_speed)).clamp(10, 95) as u32
}

//! Every figure of the game. Changing one changes what replays do, and so must raise [`REVISION`].

use levelsmith_base::Species;

use super::arena::Foe;
use super::pos::{PIXEL, TILE};

/// The revision of the game's rules and tuning, which replays record.
pub const REVISION: u32 = 1;

/// Times are in ticks, lengths in the units of [`super::pos::Pos`], and speeds in those units a tick.
/// The hero's health is in half hearts, and that of enemies in points.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tuning {
    pub first_hearts: u32,
    pub most_hearts: u32,
    /// It divides a tile, so that the hero can always stand in the middle of one.
    pub hero_speed: i32,
    /// Half the side of the box that walls stop.
    pub hero_girth: i32,
    /// Half the side of the box that is hurt.
    pub hero_body: i32,
    pub pickup_reach: i32,
    pub safe_on_entry: u32,
    pub safe_after_hit: u16,
    pub safe_after_battle: u16,
    pub knockback_ticks: u16,
    pub lean_ticks: u16,
    pub push_speed: i32,
    pub spike_ticks: u16,

    pub swing_ticks: u16,
    /// How long into a swing the blade still cuts.
    pub cutting_ticks: u16,
    pub sword_reach: i32,
    pub sword_spread: i32,
    /// For the first sword, and after each upgrade.
    pub sword_damage: [i32; 4],
    pub bow_ticks: u16,
    pub arrow_speed: i32,
    pub arrow_damage: i32,
    pub throw_tiles: usize,
    pub throw_speed: i32,
    pub fuse_ticks: u16,
    pub blast_radius: i32,
    pub blast_damage: i32,
    /// As found, as dropped, and at most.
    pub bombs: [u8; 3],
    pub arrows: [u8; 3],

    /// In a hundred kills: a heart, when hurt and when nearly dead; bombs or arrows; a coin.
    pub heart_odds: [u32; 2],
    pub ammunition_odds: u32,
    pub coin_odds: u32,
    pub boss_coins: u32,

    /// The least strength of each rank above the first.
    pub ranks: [u32; 5],
    /// The half hearts that an enemy of each rank takes.
    pub damage: [i32; 6],
    /// Health grows by the first percentage for each strength up to the second figure, and by the third beyond.
    pub health_growth: [u32; 3],
    /// What each level of a campaign adds to a room's strength.
    pub strength_per_level: u32,
    pub reel_ticks: u16,
    pub reel_speed: i32,
    /// How long the boss, which does not reel, cannot be hurt again.
    pub boss_flash_ticks: u16,
    pub sight: i32,
    pub spell_speed: i32,
    /// No less than the sword reaches to a knight's middle.
    pub thrust_reach: i32,
    pub slam_radius: i32,
    pub charge_speed: i32,
    pub blink_ticks: u16,
    pub slime: Build,
    pub bat: Build,
    pub skeleton: Build,
    pub archer: Build,
    pub knight: Build,
    pub wizard: Build,
    pub boss: Build,
    pub enraged_boss: Build,

    pub slide_ticks: u16,
    pub stairs_ticks: u16,
    /// A hero who dies while hammering the sword must still see why.
    pub retry_ticks: u16,
    pub notice_ticks: u16,
    pub ray_ticks: u16,
    pub letdown_ticks: u16,
    pub card_ticks: u16,
    /// How near the challenged enemy another must be to join its pack.
    pub pack_radius: i32,
    /// In a hundred, that it does.
    pub pack_odds: u32,
}

/// The figures of one kind of enemy.
#[derive(Debug)]
#[non_exhaustive]
pub struct Build {
    /// At a strength of 1.
    pub health: i32,
    /// Half the side of its box.
    pub body: i32,
    pub speed: i32,
    /// Its speed when it hunts.
    pub haste: i32,
    /// The warning before it attacks.
    pub windup: u16,
    /// How long it stands open afterwards.
    pub recovery: u16,
    /// The least time between attacks, or how long a hunt lasts.
    pub cooldown: u16,
}

const fn build(health: i32, body: i32, [speed, haste]: [i32; 2], [windup, recovery, cooldown]: [u16; 3]) -> Build {
    Build { health, body: body * PIXEL, speed, haste, windup, recovery, cooldown }
}

/// The figures of [`REVISION`].
pub const TUNING: Tuning = Tuning {
    first_hearts: 5,
    most_hearts: 16,
    hero_speed: TILE / 10,
    hero_girth: TILE * 4 / 10,
    hero_body: 4 * PIXEL,
    pickup_reach: 11 * PIXEL,
    safe_on_entry: 60,
    safe_after_hit: 60,
    safe_after_battle: 90,
    knockback_ticks: 5,
    lean_ticks: 9,
    push_speed: TILE / 20,
    spike_ticks: 30,

    swing_ticks: 14,
    cutting_ticks: 8,
    sword_reach: 22 * PIXEL,
    sword_spread: 8 * PIXEL,
    sword_damage: [10, 15, 20, 25],
    bow_ticks: 16,
    arrow_speed: 60,
    arrow_damage: 15,
    throw_tiles: 3,
    throw_speed: 36,
    fuse_ticks: 75,
    blast_radius: 26 * PIXEL,
    blast_damage: 40,
    bombs: [5, 3, 12],
    arrows: [15, 5, 40],

    heart_odds: [30, 60],
    ammunition_odds: 15,
    coin_odds: 50,
    boss_coins: 25,

    ranks: [3, 5, 8, 13, 25],
    damage: [1, 1, 2, 2, 3, 4],
    health_growth: [15, 10, 3],
    strength_per_level: 2,
    reel_ticks: 12,
    reel_speed: 36,
    boss_flash_ticks: 27,
    sight: 6 * TILE,
    spell_speed: 21,
    thrust_reach: 28 * PIXEL,
    slam_radius: 38 * PIXEL,
    charge_speed: 40,
    blink_ticks: 24,
    slime: build(10, 6, [8, 8], [0, 0, 0]),
    bat: build(7, 5, [13, 13], [0, 90, 0]),
    skeleton: build(16, 6, [8, 15], [20, 0, 150]),
    archer: build(13, 6, [10, 10], [30, 24, 110]),
    knight: build(24, 6, [8, 10], [30, 55, 0]),
    wizard: build(14, 6, [0, 0], [36, 80, 0]),
    boss: build(170, 11, [10, 10], [48, 65, 60]),
    enraged_boss: build(170, 11, [15, 15], [38, 50, 40]),

    slide_ticks: 30,
    stairs_ticks: 14,
    retry_ticks: 30,
    notice_ticks: 170,
    ray_ticks: 20,
    letdown_ticks: 36,
    card_ticks: 70,
    pack_radius: 3 * TILE,
    pack_odds: 60,
};

impl Tuning {
    pub(crate) const fn build(&self, foe: Foe) -> &Build {
        match foe {
            Foe::Boss => &self.boss,
            Foe::Minion(Species::Bat) => &self.bat,
            Foe::Minion(Species::Skeleton) => &self.skeleton,
            Foe::Minion(Species::Archer) => &self.archer,
            Foe::Minion(Species::Knight) => &self.knight,
            Foe::Minion(Species::Wizard) => &self.wizard,
            Foe::Minion(_) => &self.slime,
        }
    }

    /// From 0 to 5: what sets an enemy's damage, and shows on its sprite.
    pub fn rank(&self, strength: u32) -> usize {
        self.ranks.partition_point(|&least| least <= strength)
    }

    pub(crate) fn health(&self, foe: Foe, strength: u32) -> i32 {
        let [steep, knee, gentle] = self.health_growth;
        let percent = 100 + steep * strength.min(knee).saturating_sub(1) + gentle * strength.saturating_sub(knee);
        self.build(foe).health * percent as i32 / 100
    }
}

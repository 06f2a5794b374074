//! Every figure of the game, in a table for each revision.
//!
//! Replays and saves name their revision, so a released table never changes. To tune the game, add a table to
//! [`Revisions::RELEASED`], such as `Tuning { fuse_ticks: 60, ..REVISION_1 }`. Then point [`TUNING`] at it.
//!
//! In this table, `_odds` are percentages.

mod bosses;
pub(super) mod hazards;
pub(super) mod teamwork;

pub use bosses::{BOSS_ROUNDS, BossTuning, CHAMPION_ROUNDS, ICE_LAYERS, PHASE_OF_ROUND};
use levelsmith_base::{Chance, Species};

use self::teamwork::{TEAMWORK, Teamwork};
use super::foe::Foe;
use super::pos::{PIXEL, TILE};

/// The latest revision of the game's rules and tuning, in which new games are played.
pub const REVISION: u32 = Revisions::RELEASED.0.len() as u32;

/// The figures of [`REVISION`]. A game in progress has its own: see `DungeonGame::tuning`.
pub const TUNING: Tuning = REVISION_2;

/// The most strength that a level's file can give a room, which a campaign does not go past.
pub(super) const MOST_STRENGTH: u32 = 99;

pub(super) const MOST_SWORD_UPGRADES: usize = 3;

/// The tables of revision 1, 2 and so on.
#[derive(Clone, Copy, Debug)]
pub struct Revisions(pub &'static [Tuning]);

impl Revisions {
    /// Those that this release plays. The last is [`TUNING`].
    pub const RELEASED: Self = Self(&[REVISION_1, REVISION_2]);

    pub(super) fn table(self, revision: u32) -> Option<&'static Tuning> {
        self.0.get(revision.checked_sub(1)? as usize)
    }
}

/// Times are in ticks, lengths in the units of [`super::pos::Pos`], and speeds in those units a tick.
/// The hero's health is in half hearts, and that of enemies in points.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tuning {
    /// What a start that names no hearts has. Replays leave it unsaid, so it is the same in every revision.
    pub first_hearts: u32,
    pub most_hearts: u32,
    /// It divides a tile, so that the hero can always stand in the middle of one. With `hero_girth` it makes no more
    /// than half a tile, so that a hero who is a step off the middle still fits a gap.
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
    /// The steps that a hit throws the hero on each of those ticks.
    pub knockback_steps: u32,
    pub lean_ticks: u16,
    pub push_speed: i32,
    pub spike_ticks: u16,
    pub spike_damage: i32,
    /// What armor divides damage by, rounding up.
    pub armor_divisor: i32,
    pub food_health: i32,

    pub swing_ticks: u16,
    /// How long into a swing the blade still cuts.
    pub cutting_ticks: u16,
    pub sword_reach: i32,
    pub sword_spread: i32,
    /// For the first sword, and after each upgrade.
    pub sword_damage: [i32; MOST_SWORD_UPGRADES + 1],
    pub bow_ticks: u16,
    pub arrow_speed: i32,
    pub arrow_damage: i32,
    /// Half the side of any shot's box.
    pub shot_body: i32,
    pub throw_tiles: usize,
    pub throw_speed: i32,
    pub fuse_ticks: u16,
    pub blast_radius: i32,
    pub blast_damage: i32,
    /// As found, as dropped, and at most.
    pub bombs: [u8; 3],
    pub arrows: [u8; 3],
    /// Of an item that is used up.
    pub most_of_a_kind: u8,

    /// In a hundred kills: a heart, when hurt and when nearly dead; bombs or arrows; a coin.
    pub heart_odds: [u32; 2],
    /// How much of those odds is left at each rank, in percent.
    pub hearts_by_rank: [u32; 6],
    pub ammunition_odds: u32,
    pub coin_odds: u32,
    pub boss_coins: u32,
    pub boss_hearts: u32,
    /// What a dropped heart heals.
    pub heart_health: i32,
    /// A hero is nearly dead with no more than their full health divided by this.
    pub nearly_dead_divisor: i32,
    /// A drop is left alone for this long, so that it is seen before it is taken.
    pub settling_ticks: u16,
    /// How many steps farther a drop would rather lie than on spikes or on another drop.
    pub awkward_drop_steps: u32,

    /// The least strength of each rank above the first.
    pub ranks: [u32; 5],
    /// The half hearts that an enemy of each rank takes.
    pub damage: [i32; 6],
    /// What a thrust, a charge and a slam add to that.
    pub heavy_bonus: i32,
    /// Health grows by the first percentage for each strength up to the second figure, and by the third beyond.
    pub health_growth: [u32; 3],
    /// What each level of a campaign adds to a room's strength.
    pub strength_per_level: u32,
    pub reel_ticks: u16,
    pub reel_speed: i32,
    /// How long the boss, which does not reel, cannot be hurt again by the sword.
    pub boss_flash_ticks: u16,
    pub sight: i32,
    pub spell_speed: i32,
    /// No less than the sword reaches to a knight's middle.
    pub thrust_reach: i32,
    pub slam_radius: i32,
    pub charge_speed: i32,
    pub blink_ticks: u16,
    /// The most steps from the hero at which a wizard appears, so that they can get there before it blinks again.
    pub farthest_blink: usize,
    pub nearest_blink: u32,
    pub bolt_speed: i32,
    pub thrust_ticks: u16,
    pub thrust_spread: i32,
    /// How long a bat stays in the air.
    pub flight: TickRange,
    /// How far it flies before it turns.
    pub flutter_tiles: i32,
    /// How long an enemy stands when the hero comes in.
    pub first_rest: TickRange,
    /// How long one that wanders rests, and after one step in how many.
    pub rest: TickRange,
    pub rest_one_in: u32,
    /// How often it keeps its direction without drawing for one.
    pub straight_on_one_in: u32,
    /// How long it waits when it has nowhere to step.
    pub hemmed_in_ticks: u16,
    /// With none, each enemy fights for itself.
    pub teamwork: Option<Teamwork>,
    /// How long the boss waits beside the hero while it may not attack.
    pub boss_rest_ticks: u16,
    /// What the boss draws from. It does another when the one drawn cannot reach the hero.
    pub boss_attacks: &'static [BossAttack],
    pub least_volley_distance: i32,
    /// The shots of a volley on each side of the middle one.
    pub volley_wing: i32,
    pub enraged_volley_wing: i32,
    /// How far apart they are once they have flown a tile ahead.
    pub volley_spread: i32,

    pub slime: Build,
    pub bat: Build,
    pub skeleton: Build,
    pub archer: Build,
    pub knight: Build,
    pub wizard: Build,
    pub boss: Build,
    pub enraged_boss: Build,
    pub bosses: BossTuning,
    /// Whether the lighter and the tape measurer are equipment in a level that names no boss, too.
    pub are_tools_equipment: bool,

    pub slide_ticks: u16,
    pub stairs_ticks: u16,
    /// A hero who dies while hammering the sword must still see why.
    pub retry_ticks: u16,
    pub notice_ticks: u16,
    /// A held direction moves the map's cursor again after the delay, and then at each repeat.
    pub cursor_delay_ticks: u16,
    pub cursor_repeat_ticks: u16,
    /// Half the width of the rpg-boy's ray.
    pub ray_spread: i32,
    pub ray_ticks: u16,
    pub letdown_ticks: u16,
    pub card_ticks: u16,
    /// How near the challenged enemy another must be to join its pack.
    pub pack_radius: i32,
    /// In a hundred, that it does.
    pub pack_odds: u32,
    pub battle: levelsmith_battle::Tuning,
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

/// A time that is drawn by chance, with both ends included.
#[derive(Clone, Copy, Debug)]
pub struct TickRange {
    pub least: u16,
    pub most: u16,
}

impl TickRange {
    pub(super) fn draw(self, chance: &mut Chance) -> u16 {
        chance.between(self.least.into(), self.most.into()) as u16
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BossAttack {
    Volley,
    Charge,
    Slam,
}

/// How many bombs or arrows come with the item and with a drop, and fit in the bag.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub(super) found: u8,
    pub(super) dropped: u8,
    pub(super) most: u8,
}

pub(super) const REVISION_1: Tuning = Tuning {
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
    knockback_steps: 2,
    lean_ticks: 9,
    push_speed: TILE / 20,
    spike_ticks: 30,
    spike_damage: 1,
    armor_divisor: 2,
    food_health: 2,

    swing_ticks: 14,
    cutting_ticks: 8,
    sword_reach: 22 * PIXEL,
    sword_spread: 8 * PIXEL,
    sword_damage: [10, 15, 20, 25],
    bow_ticks: 16,
    arrow_speed: 60,
    arrow_damage: 15,
    shot_body: 3 * PIXEL,
    throw_tiles: 3,
    throw_speed: 36,
    fuse_ticks: 75,
    blast_radius: 26 * PIXEL,
    blast_damage: 40,
    bombs: [5, 3, 12],
    arrows: [15, 5, 40],
    most_of_a_kind: 99,

    heart_odds: [30, 60],
    hearts_by_rank: [100; 6],
    ammunition_odds: 15,
    coin_odds: 50,
    boss_coins: 25,
    boss_hearts: 2,
    heart_health: 2,
    nearly_dead_divisor: 3,
    settling_ticks: 12,
    awkward_drop_steps: 3,

    ranks: [3, 5, 8, 13, 25],
    damage: [1, 1, 2, 2, 3, 4],
    heavy_bonus: 1,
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
    farthest_blink: 7,
    nearest_blink: 3,
    bolt_speed: 40,
    thrust_ticks: 8,
    thrust_spread: 9 * PIXEL,
    flight: TickRange { least: 60, most: 150 },
    flutter_tiles: 2,
    first_rest: TickRange { least: 20, most: 60 },
    rest: TickRange { least: 12, most: 40 },
    rest_one_in: 4,
    straight_on_one_in: 2,
    hemmed_in_ticks: 20,
    teamwork: None,
    boss_rest_ticks: 6,
    boss_attacks: &[BossAttack::Volley, BossAttack::Charge, BossAttack::Slam, BossAttack::Slam],
    least_volley_distance: 2 * TILE,
    volley_wing: 1,
    enraged_volley_wing: 2,
    volley_spread: TILE * 2 / 3,

    slime: Build { health: 10, body: 6 * PIXEL, speed: 8, haste: 8, windup: 0, recovery: 0, cooldown: 0 },
    bat: Build { health: 7, body: 5 * PIXEL, speed: 13, haste: 13, windup: 0, recovery: 90, cooldown: 0 },
    skeleton: Build { health: 16, body: 6 * PIXEL, speed: 8, haste: 15, windup: 20, recovery: 0, cooldown: 150 },
    archer: Build { health: 13, body: 6 * PIXEL, speed: 10, haste: 10, windup: 30, recovery: 24, cooldown: 110 },
    knight: Build { health: 24, body: 6 * PIXEL, speed: 8, haste: 10, windup: 30, recovery: 55, cooldown: 0 },
    wizard: Build { health: 14, body: 6 * PIXEL, speed: 0, haste: 0, windup: 36, recovery: 80, cooldown: 0 },
    boss: Build { health: 170, body: 11 * PIXEL, speed: 10, haste: 10, windup: 48, recovery: 65, cooldown: 60 },
    enraged_boss: Build { health: 170, body: 11 * PIXEL, speed: 15, haste: 15, windup: 38, recovery: 50, cooldown: 40 },
    bosses: bosses::BOSSES,
    are_tools_equipment: false,

    slide_ticks: 30,
    stairs_ticks: 14,
    retry_ticks: 30,
    notice_ticks: 170,
    cursor_delay_ticks: 16,
    cursor_repeat_ticks: 5,
    ray_spread: 4 * PIXEL,
    ray_ticks: 20,
    letdown_ticks: 36,
    card_ticks: 70,
    pack_radius: 3 * TILE,
    pack_odds: 60,
    battle: levelsmith_battle::Tuning::REVISION_1,
};

const REVISION_2: Tuning = Tuning {
    teamwork: Some(TEAMWORK),
    battle: levelsmith_battle::Tuning::REVISION_2,
    are_tools_equipment: true,
    hearts_by_rank: [100, 100, 70, 30, 30, 30],
    damage: [1, 1, 2, 3, 3, 4],
    ..REVISION_1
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

    pub(super) const fn bomb_supply(&self) -> Supply {
        let [found, dropped, most] = self.bombs;
        Supply { found, dropped, most }
    }

    pub(super) const fn arrow_supply(&self) -> Supply {
        let [found, dropped, most] = self.arrows;
        Supply { found, dropped, most }
    }

    pub(super) const fn through_armor(&self, damage: i32) -> i32 {
        (damage + self.armor_divisor - 1) / self.armor_divisor
    }

    /// From 0 to 5: what sets an enemy's damage, and shows on its sprite.
    pub fn rank(&self, strength: u32) -> usize {
        self.ranks.partition_point(|&least| least <= strength)
    }

    pub(crate) fn health(&self, foe: Foe, strength: u32) -> i32 {
        self.grown_health(self.build(foe).health, strength)
    }

    /// What `health` at a strength of 1 comes to at `strength`.
    pub(crate) fn grown_health(&self, health: i32, strength: u32) -> i32 {
        let [steep_percent, last_steep_strength, gentle_percent] = self.health_growth;
        let steep_steps = strength.min(last_steep_strength).saturating_sub(1);
        let gentle_steps = strength.saturating_sub(last_steep_strength);
        let percent = 100 + steep_percent * steep_steps + gentle_percent * gentle_steps;
        health * percent as i32 / 100
    }
}

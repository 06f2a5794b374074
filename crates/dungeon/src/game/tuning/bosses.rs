//! The figures of the named bosses, the champions, and the tools that are their weaknesses.
//!
//! A level asks for these by fields of its own, so every revision has the same table.

use levelsmith_base::{Boss, Species};

use super::Build;
use crate::game::pos::PIXEL;
use crate::game::waves::{Blow, BossMove, Pattern, Wave};

/// A named boss falls after this many openings, each of which takes an equal share of its health at most.
pub const BOSS_ROUNDS: usize = 5;

/// The phase that each round belongs to.
pub const PHASE_OF_ROUND: [u8; BOSS_ROUNDS] = [0, 0, 1, 1, 2];

/// A champion plays its trick when it is met, and again for each such share of its health that it loses.
pub const CHAMPION_ROUNDS: i32 = 3;

/// The layers of ice on the wyrm, each of which takes one flame.
pub const ICE_LAYERS: u8 = 3;

/// The units are those of [`super::Tuning`].
#[derive(Debug)]
#[non_exhaustive]
pub struct BossTuning {
    pub build: Build,
    /// How near its middle the hero is hurt, and how long it must have stood there first.
    pub contact_reach: i32,
    pub contact_grace: u16,
    /// What damage is divided by unless its weakness has laid it open.
    pub armor_divisor: i32,
    /// A warning lasts the first figure, less the second for each step of strength, and no less than the third.
    pub warning: [u16; 3],
    /// How much later a tile is struck for each step from the middle of its wave.
    pub ripple_ticks: u16,
    /// No wave reaches farther from its middle, in tiles.
    pub wave_reach: i32,
    /// Every wave leaves a tile unmarked within so many steps of the hero.
    pub refuge_steps: usize,
    /// How long a blow hurts, and how long frost does.
    pub blow_ticks: u16,
    pub frost_ticks: u16,
    /// The pause between a move's last blow and the next move.
    pub follow_through: u16,

    pub entrance_ticks: u16,
    pub roar_ticks: u16,
    pub tired_ticks: u16,
    pub exposed_ticks: u16,
    pub rally_ticks: u16,
    pub dying_ticks: u16,
    /// How long it takes to change places, and how many tiles from the hero it likes the new one.
    pub travel_ticks: u16,
    pub post_tiles: u32,
    /// The wyrm comes up nearer, as the lighter does not reach far.
    pub wyrm_post_tiles: u32,
    pub dive_ticks: u16,
    /// How long it gathers its shots, how far apart those of a stream come, and how fast they fly.
    pub gather_ticks: u16,
    pub stream_ticks: u16,
    pub stream_shots: u16,
    pub shot_speed: i32,
    pub scuttle_speed: i32,
    pub scuttle_ticks: u16,
    /// The crab leaps to a hero who is more steps away than this.
    pub farthest_scuttle: usize,
    /// How many tiles its charge goes on past the hero, and the ticks for each tile.
    pub overrun_tiles: usize,
    pub charge_tile_ticks: u16,
    /// How long it sits without its shell before it crawls after it, and how fast.
    pub bare_ticks: u16,
    pub crawl_speed: i32,
    pub bolt_speed: i32,
    pub returned_bolt_speed: i32,
    /// What each rally adds to the speed of the lich's bolt.
    pub rally_speed: i32,
    pub hint_ticks: u16,

    /// How long a champion fights as its species does before it plays its trick unprovoked.
    pub champion_calm: u16,
    pub champion_hearts: u32,

    pub flame_reach: i32,
    pub flame_damage: i32,
    pub tape_tiles: usize,
    /// Half the width of what a tool touches.
    pub tool_spread: i32,
    /// How long the tape measurer leaves an ordinary enemy reeling.
    pub tangle_ticks: u16,
}

pub(super) const BOSSES: BossTuning = BossTuning {
    build: Build { health: 150, body: 13 * PIXEL, speed: 0, haste: 0, windup: 0, recovery: 0, cooldown: 0 },
    contact_reach: 8 * PIXEL,
    contact_grace: 40,
    armor_divisor: 4,
    warning: [80, 4, 50],
    ripple_ticks: 2,
    wave_reach: 12,
    refuge_steps: 2,
    blow_ticks: 12,
    frost_ticks: 100,
    follow_through: 18,

    entrance_ticks: 100,
    roar_ticks: 60,
    tired_ticks: 170,
    exposed_ticks: 250,
    rally_ticks: 36,
    dying_ticks: 110,
    travel_ticks: 40,
    post_tiles: 4,
    wyrm_post_tiles: 3,
    dive_ticks: 24,
    gather_ticks: 48,
    stream_ticks: 20,
    stream_shots: 3,
    shot_speed: 16,
    scuttle_speed: 24,
    scuttle_ticks: 60,
    farthest_scuttle: 12,
    overrun_tiles: 2,
    charge_tile_ticks: 5,
    bare_ticks: 70,
    crawl_speed: 6,
    bolt_speed: 21,
    returned_bolt_speed: 48,
    rally_speed: 5,
    hint_ticks: 330,

    champion_calm: 330,
    champion_hearts: 2,

    flame_reach: 24 * PIXEL,
    flame_damage: 6,
    tape_tiles: 5,
    tool_spread: 5 * PIXEL,
    tangle_ticks: 70,
};

const fn on_hero(tick: u16, pattern: Pattern, blow: Blow) -> Wave {
    Wave { tick, pattern, blow, is_on_hero: true }
}

const fn on_self(tick: u16, pattern: Pattern, blow: Blow) -> Wave {
    Wave { tick, pattern, blow, is_on_hero: false }
}

impl BossTuning {
    /// How long a mark lies before its blow, in a room of `strength`.
    pub fn warning_ticks(&self, strength: u32) -> u16 {
        let [longest, per_strength, shortest] = self.warning;
        longest.saturating_sub(per_strength * strength as u16).max(shortest)
    }

    /// The moves of a round, which end with the one that gives the boss's weakness its chance.
    pub(crate) const fn script(boss: Boss, round: usize) -> &'static [BossMove] {
        use BossMove::{
            Blink, Bolt, Breath, Bubbles, Charge, Chase, Circle, Dive, Drift, Erupt, Fissure, Graves, Hail, Leap,
            Pinch, Rays, Runes, Scuttle, Searchlight, Stare, Surface, Tears, Tired,
        };
        let rounds: [&[BossMove]; BOSS_ROUNDS] = match boss {
            Boss::Watcher => [
                &[Drift, Tears, Drift, Stare, Tired],
                &[Drift, Searchlight, Drift, Stare, Tired],
                &[Drift, Tears, Drift, Stare, Tired],
                &[Drift, Rays, Drift, Stare, Tired],
                &[Drift, Tears, Searchlight, Rays, Drift, Stare, Tired],
            ],
            Boss::Wyrm => [
                &[Dive, Erupt, Surface, Breath, Tired],
                &[Dive, Hail, Surface, Breath, Tired],
                &[Dive, Fissure, Surface, Breath, Tired],
                &[Dive, Erupt, Erupt, Surface, Breath, Tired],
                &[Dive, Erupt, Fissure, Surface, Breath, Tired],
            ],
            Boss::Crab => [
                &[Chase, Pinch, Scuttle, Charge, Tired],
                &[Scuttle, Bubbles, Scuttle, Charge, Tired],
                &[Leap, Scuttle, Charge, Tired],
                &[Chase, Pinch, Scuttle, Bubbles, Scuttle, Charge, Tired],
                &[Leap, Scuttle, Charge, Scuttle, Charge, Tired],
            ],
            Boss::Lich => [
                &[Blink, Bolt, Tired],
                &[Graves, Blink, Bolt, Tired],
                &[Runes, Blink, Bolt, Tired],
                &[Circle, Blink, Bolt, Tired],
                &[Graves, Blink, Bolt, Tired],
            ],
            #[cfg(not(feature = "exhaustive"))]
            _ => panic!("Levelsmith's crates are released together, so each knows every boss"),
        };
        rounds[round]
    }

    /// What a move lays on the floor, in the order of time.
    pub const fn waves(deed: BossMove) -> &'static [Wave] {
        use Blow::{Bones, Frost, Ice, Light, Rubble, Rune};
        use Pattern::{Bars, Beam, Checkers, Claws, Cone, Cross, Diagonals, Dot, Plus, Ring, Scatter, Square};
        match deed {
            BossMove::Rays => const { &[on_self(0, Cross, Light), on_self(60, Diagonals, Light)] },
            BossMove::Searchlight => {
                const { &[on_hero(0, Plus, Light), on_hero(40, Plus, Light), on_hero(80, Plus, Light)] }
            }
            BossMove::Stare => const { &[on_self(70, Beam, Light)] },
            BossMove::Erupt => const { &[on_hero(0, Square, Ice)] },
            BossMove::Hail => const { &[on_hero(0, Scatter, Ice), on_hero(50, Plus, Ice)] },
            BossMove::Fissure => const { &[on_hero(0, Bars, Ice), on_hero(84, Bars, Ice)] },
            BossMove::Breath => const { &[on_self(0, Cone, Frost)] },
            BossMove::Pinch => const { &[on_self(0, Claws, Rubble)] },
            BossMove::Leap => const { &[on_hero(0, Square, Rubble), on_self(64, Ring(2), Rubble)] },
            BossMove::Graves => {
                const {
                    &[
                        on_hero(0, Dot, Bones),
                        on_hero(26, Dot, Bones),
                        on_hero(52, Dot, Bones),
                        on_hero(78, Plus, Bones),
                    ]
                }
            }
            BossMove::Runes => const { &[on_hero(0, Checkers, Rune), on_hero(84, Checkers, Rune)] },
            BossMove::Circle => const { &[on_hero(0, Ring(1), Rune), on_hero(84, Square, Bones)] },
            BossMove::Entrance
            | BossMove::Roar
            | BossMove::Tired
            | BossMove::Exposed
            | BossMove::Rally
            | BossMove::Dying
            | BossMove::Drift
            | BossMove::Tears
            | BossMove::Dive
            | BossMove::Surface
            | BossMove::Scuttle
            | BossMove::Chase
            | BossMove::Bubbles
            | BossMove::Charge
            | BossMove::Blink
            | BossMove::Bolt => &[],
        }
    }

    /// The trick of a champion of `species`.
    pub const fn trick(species: Species) -> &'static [Wave] {
        use Blow::{Arrows, Bones, Light, Rubble, Rune, Slime};
        use Pattern::{Beam, Checkers, Cross, Diagonals, Dot, Plus, Ring, Scatter, Square};
        match species {
            Species::Bat => {
                const { &[on_self(0, Ring(1), Light), on_self(36, Ring(2), Light), on_self(72, Ring(3), Light)] }
            }
            Species::Skeleton => {
                const { &[on_hero(0, Dot, Bones), on_hero(30, Dot, Bones), on_hero(70, Diagonals, Bones)] }
            }
            Species::Archer => const { &[on_hero(0, Scatter, Arrows), on_hero(70, Scatter, Arrows)] },
            Species::Knight => const { &[on_self(0, Cross, Rubble), on_self(60, Beam, Rubble)] },
            Species::Wizard => const { &[on_hero(0, Checkers, Rune), on_hero(70, Plus, Rune)] },
            _ => const { &[on_hero(0, Plus, Slime), on_hero(70, Square, Slime)] },
        }
    }

    /// The health of a champion of `species`, at a strength of 1. One that is hard to hit has less.
    pub(crate) const fn champion_health(species: Species) -> i32 {
        match species {
            Species::Bat | Species::Knight | Species::Wizard => 75,
            _ => 105,
        }
    }
}

//! The figures of the hazards, which are the same in every revision.

use levelsmith_base::Hazard;

use crate::game::pos::{PIXEL, TILE};

/// The half hearts that any hazard takes from the hero.
pub(in crate::game) const HERO_DAMAGE: i32 = 1;
/// The health that it takes from an enemy: as much as the first sword does.
pub(in crate::game) const ENEMY_DAMAGE: i32 = 10;
pub(in crate::game) const BLADE_SPEED: i32 = TILE / 4;
/// How near its middle a blade cuts.
pub(in crate::game) const BLADE_REACH: i32 = 10 * PIXEL;
/// How many tiles from an icicle its shards fly.
pub(in crate::game) const SHARD_TILES: i32 = 1;

/// The ticks of each stage of a hazard, and its range.
///
/// A warning leaves a player who sees it 24 ticks late the time to walk off the marked tiles.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HazardTuning {
    pub warning: u16,
    pub strike: u16,
    pub rest: u16,
    /// In tiles: how far a blade or a jet goes, or how near the hero sets off a fall.
    pub range: i32,
}

impl HazardTuning {
    pub fn of(hazard: Hazard) -> Self {
        match hazard {
            Hazard::Blade => Self { warning: 54, strike: 18, rest: 72, range: 4 },
            Hazard::Rockfall => Self { warning: 54, strike: 6, rest: 59, range: 3 },
            Hazard::Icicle => Self { warning: 48, strike: 10, rest: 200, range: 2 },
            Hazard::Flame => Self { warning: 54, strike: 40, rest: 85, range: 2 },
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }
}

//! A hero's figures apart from any stage, as they are and as they would be.

use super::growth::{Growth, Stats};
use super::start::StartError;
use super::tuning::Tuning;
use super::upgrade::Upgrade;

/// A hero's growth, with the revision that makes stats of it.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct HeroSheet {
    pub(super) tuning: &'static Tuning,
    pub(super) growth: Growth,
}

impl HeroSheet {
    /// It refuses a revision that this release lacks.
    pub fn new(growth: &Growth, revision: u32) -> Result<Self, StartError> {
        Ok(Self { tuning: Tuning::of_revision(revision)?, growth: growth.clone() })
    }

    pub fn growth(&self) -> &Growth {
        &self.growth
    }

    pub fn stats(&self) -> Stats {
        Stats::of(&self.growth, self.tuning)
    }

    pub fn health(&self) -> u32 {
        self.stats().health.saturating_sub(self.growth.wounds)
    }

    /// The experience that the next level costs.
    pub fn level_cost(&self) -> u32 {
        self.growth.level_cost_by(&self.tuning.growth)
    }

    /// The hero with one more rank of `upgrade`.
    #[must_use]
    pub fn with(&self, upgrade: Upgrade) -> Self {
        let mut sheet = self.clone();
        sheet.growth.take(upgrade, &self.tuning.growth);
        sheet
    }
}

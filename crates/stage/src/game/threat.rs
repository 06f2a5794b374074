//! How hard the moment is, and what that makes of a breed.

use super::breed::BreedTuning;
use super::tuning::ThreatTuning;

/// How hard the moment is. It rises with the stage's number, the room's depth and the time spent in the stage.
#[derive(Clone, Copy, Debug)]
pub(super) struct Threat {
    /// From 0.
    pub(super) points: u32,
    tuning: &'static ThreatTuning,
}

impl Threat {
    pub(super) fn new(tuning: &'static ThreatTuning, stage: u32, depth: u32, ticks: u32) -> Self {
        let of_stage = stage.saturating_sub(1).saturating_mul(tuning.per_stage);
        let within_stage = tuning.by_depth.at(depth) + ticks / tuning.ticks_per_point;
        Self { points: of_stage.saturating_add(within_stage).min(tuning.most), tuning }
    }

    pub(super) fn health(self, breed: &BreedTuning) -> u32 {
        let curve = self.points.pow(2) / self.tuning.health_square_divisor;
        breed.health * (self.tuning.health_percent.at(self.points) + curve) / 100
    }

    pub(super) fn damage(self, breed: &BreedTuning) -> u32 {
        breed.damage * self.tuning.damage_percent.at(self.points) / 100
    }

    pub(super) fn speed(self, breed: &BreedTuning) -> i32 {
        breed.speed * self.tuning.speed_percent.at(self.points) as i32 / 100
    }

    pub(super) fn experience(self, breed: &BreedTuning) -> u32 {
        breed.experience * (1 + self.points.pow(2) / self.tuning.experience_square_divisor)
    }

    /// How likely a pack is to be of a breed, against the others.
    pub(super) fn weight(self, breed: &BreedTuning, is_favoured: bool) -> u32 {
        if is_favoured && breed.from_threat / self.tuning.favoured_sooner_divisor <= self.points {
            breed.weight * self.tuning.favoured_weight_factor
        } else if breed.from_threat <= self.points {
            breed.weight
        } else {
            0
        }
    }

    /// How many of a breed come out of one spawner together.
    pub(super) fn pack(self, breed: &BreedTuning) -> u32 {
        (self.tuning.pack_size.at(self.points) * breed.pack / (100 * self.tuning.pack_divisor)).max(1)
    }

    /// Ticks from one pack to the next.
    pub(super) fn lull(self) -> u32 {
        self.tuning.lull_ticks / self.tuning.pack_rate.at(self.points)
    }
}

//! A room as somebody believes it to be who last saw it a moment ago.
//!
//! People follow steady motion without delay. What they learn of late is a change: a turn, a warning, a new shot.

use super::enemy::Enemy;
use super::hazards::HazardStage;
use super::objects::{Shot, ShotKind};
use super::state::Arena;
use crate::game::pos::Pos;
use crate::game::tuning::Tuning;

impl Arena {
    /// Whether anything here can hurt a hero who keeps moving.
    pub(crate) fn holds_danger(&self) -> bool {
        !self.enemies.is_empty() || !self.shots.is_empty() || !self.hazards.is_empty() || !self.marks.is_empty()
    }

    /// This room with its dangers where they would be, had each gone on with what it was doing in `earlier`.
    pub(crate) fn as_expected_from(&self, earlier: &Self, tuning: &Tuning) -> Self {
        let ticks = self.age.saturating_sub(earlier.age) as u16;
        let mut expected = self.clone();
        for enemy in &mut expected.enemies {
            // Whoever strikes a blow knows of it at once.
            if let Some(seen) = earlier.enemy(enemy.number)
                && seen.health == enemy.health
            {
                *enemy = carried_on(*seen, ticks, tuning);
            }
        }
        expected.shots.retain(|shot| {
            shot.kind == ShotKind::Arrow || earlier.shots.iter().any(|seen| flown(*seen, ticks) == *shot)
        });
        expected.marks.retain(|mark| mark.age >= ticks);
        for hazard in &mut expected.hazards {
            if hazard.stage == HazardStage::Warning && hazard.age < ticks {
                hazard.stage = HazardStage::Resting;
            }
        }
        expected
    }
}

fn flown(shot: Shot, ticks: u16) -> Shot {
    let ticks = i32::from(ticks);
    Shot { at: shot.at + Pos { x: shot.velocity.x * ticks, y: shot.velocity.y * ticks }, ..shot }
}

/// `enemy` after `ticks` in which it decides nothing new.
fn carried_on(mut enemy: Enemy, ticks: u16, tuning: &Tuning) -> Enemy {
    enemy.at = enemy.at.approach(Pos::of(enemy.goal), enemy.speed(tuning) * i32::from(ticks));
    enemy.wait = enemy.wait.saturating_sub(ticks);
    enemy.flash = enemy.flash.saturating_sub(ticks);
    enemy.cooldown = enemy.cooldown.saturating_sub(ticks);
    if let Some(boss) = &mut enemy.named_boss {
        boss.age = boss.age.saturating_add(ticks);
    }
    enemy
}

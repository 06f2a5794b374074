//! What the bot knows of the enemies and their shots. A person sees them late, and guesses how they have moved since.

use std::collections::VecDeque;

use levelsmith_base::Skill;

use crate::game::vector::tenths;
use crate::game::{StageGame, TILE, Vector};

const SIGHT: i32 = tenths(60);
/// How fast an enemy that winds up to charge is taken to come.
const CHARGE_SPEED: i32 = TILE / 8;
/// It aims by this many of the enemies within this range.
const MOST_TARGETS: usize = 128;
const TARGET_RANGE: i32 = tenths(45);

/// Something that hurts, and that is taken to keep its course.
#[derive(Clone, Copy, Debug)]
pub(super) struct Danger {
    pub(super) at: Vector,
    pub(super) step: Vector,
    pub(super) radius: i32,
    pub(super) damage: i64,
}

/// What one look shows.
#[derive(Clone, Debug, Default)]
pub(super) struct Glimpse {
    tick: u32,
    /// The nearest first.
    pub(super) dangers: Vec<Danger>,
    /// Where the enemies are that are worth aiming at.
    pub(super) targets: Vec<Vector>,
    pub(super) warden: Option<Vector>,
}

/// The looks that have not yet reached the hands, and the last that has.
#[derive(Clone, Debug, Default)]
pub(super) struct Sight {
    glimpses: VecDeque<Glimpse>,
}

impl Sight {
    /// Takes a look, and gives what a player of `skill` believes on this tick.
    pub(super) fn look(&mut self, game: &StageGame, skill: Skill) -> Glimpse {
        self.glimpses.push_back(Glimpse::of(game, most_dangers(skill)));
        let has_sunk_in = |glimpse: &Glimpse| game.ticks().saturating_sub(glimpse.tick) >= skill.reaction_ticks();
        while self.glimpses.get(1).is_some_and(has_sunk_in) {
            self.glimpses.pop_front();
        }
        let mut belief = self.glimpses[0].clone();
        let delay = game.ticks().saturating_sub(belief.tick) as i32;
        for danger in &mut belief.dangers {
            danger.at += danger.step.scaled(delay, 1);
        }
        belief
    }
}

/// How many of the nearest dangers a player minds.
fn most_dangers(skill: Skill) -> usize {
    match skill {
        Skill::Casual => 8,
        Skill::Good => 16,
        _ => 32,
    }
}

impl Glimpse {
    fn of(game: &StageGame, most_dangers: usize) -> Self {
        let hero = game.hero().at;
        let hurt_radius = game.hero().class.hurt_radius;
        let mut dangers = Vec::new();
        for enemy in game.enemies().iter().filter(|enemy| (enemy.at - hero).is_within(SIGHT)) {
            let step = if enemy.is_about_to_charge() { enemy.heading.limited(CHARGE_SPEED) } else { enemy.step() };
            let radius = hurt_radius + enemy.tuning.radius;
            dangers.push(Danger { at: enemy.at, step, radius, damage: enemy.damage.into() });
        }
        for shot in game.shots().iter().filter(|shot| (shot.at - hero).is_within(SIGHT)) {
            dangers.push(Danger { at: shot.at, step: shot.step, radius: hurt_radius, damage: shot.damage.into() });
        }
        dangers.sort_by_key(|danger| (danger.at - hero).rough_length());
        dangers.truncate(most_dangers);
        let places = game.enemies().iter().map(|enemy| enemy.at);
        let targets = places.filter(|&at| (at - hero).is_within(TARGET_RANGE)).take(MOST_TARGETS).collect();
        Self { tick: game.ticks(), dangers, targets, warden: game.warden().map(|warden| warden.at) }
    }
}

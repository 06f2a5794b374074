//! The bot's feet and hands: it imagines each of the nine ways to move, and takes the one that costs least.

use levelsmith_base::{Button, Buttons, Input, TICKS_PER_SECOND};

use super::{REACTION_TICKS, StageBot};
use crate::game::hero::heading;
use crate::game::vector::tenths;
use crate::game::{Breed, StageGame, Stance, TILE, Vector};

/// How many ticks ahead it looks, in steps of two.
const HORIZON: i32 = 20;
const SIGHT: i32 = tenths(60);
/// It minds only this many of the nearest dangers.
const MOST_DANGERS: usize = 32;
/// How far it will go out of its way to avoid one point of damage.
const DETOUR: i64 = TILE as i64 / 3;

/// Something that hurts, and that is taken to keep its course.
struct Danger {
    at: Vector,
    step: Vector,
    radius: i32,
    damage: i64,
}

impl StageBot {
    pub(super) fn react(&self, game: &StageGame) -> Input {
        let dangers = dangers(game);
        let columns = [None, Some(Button::Left), Some(Button::Right)];
        let moves = [None, Some(Button::Up), Some(Button::Down)].map(|row| columns.map(|column| [row, column]));
        let moves = moves.into_iter().flatten().map(|pair| pair.into_iter().flatten().collect::<Buttons>());
        let feet = moves.min_by_key(|&buttons| self.cost(game, buttons, &dangers)).unwrap_or_default();
        let (aim, wants_cone) = aim(game).unwrap_or((self.last.aim.into(), false));
        // A tap needs a release before it.
        let swaps = wants_cone != game.hero().is_aiming() && !self.last.buttons.contains(Button::Swap);
        Input::from(if swaps { feet.with(Button::Swap) } else { feet }).aimed(aim)
    }

    fn cost(&self, game: &StageGame, buttons: Buttons, dangers: &[Danger]) -> i64 {
        let (mut at, step) = (game.hero().at, heading(buttons).resized(2 * game.stats().move_speed));
        let onward = (self.flow.onward(game.arena.index(at), at) - at).resized(TILE);
        let (mut harm, mut progress) = (0, 0);
        for tick in (2..=HORIZON).step_by(2) {
            at = game.arena.slide(at, step);
            if tick == REACTION_TICKS as i32 {
                progress = (at - game.hero().at).dot(onward) * i64::from(HORIZON / tick) / i64::from(TILE);
            }
            for danger in dangers {
                let gap = (danger.at + danger.step.scaled(tick, 1) - at).rough_length() - danger.radius;
                harm += danger.damage * i64::from((tenths(4) - gap).clamp(0, tenths(6)));
            }
        }
        // The longer a room holds it up, the more it dares.
        let impatience = 1 + i64::from(self.ticks / (6 * TICKS_PER_SECOND)).pow(2);
        harm * DETOUR * self.caution / 100 / i64::from(tenths(6) * HORIZON / 6) / impatience - progress
    }
}

fn dangers(game: &StageGame) -> Vec<Danger> {
    let (hero, hurt_radius) = (game.hero().at, game.hero().class.hurt_radius);
    let enemies = game.enemies().iter().map(|enemy| {
        let will_charge = enemy.breed == Breed::Ram && enemy.stance == Stance::WindingUp;
        let step = if will_charge { enemy.heading.limited(TILE / 8) } else { enemy.step() };
        Danger { at: enemy.at, step, radius: hurt_radius + enemy.breed.build().radius, damage: enemy.damage.into() }
    });
    let shots = game.shots().iter();
    let shots =
        shots.map(|shot| Danger { at: shot.at, step: shot.step, radius: hurt_radius, damage: shot.damage.into() });
    let mut dangers: Vec<Danger> = enemies.chain(shots).filter(|danger| (danger.at - hero).is_within(SIGHT)).collect();
    dangers.sort_by_key(|danger| (danger.at - hero).rough_length());
    dangers.truncate(MOST_DANGERS);
    dangers
}

/// The aim that covers the most enemies, and whether the cone would then do more than the oval.
fn aim(game: &StageGame) -> Option<(i32, bool)> {
    let offsets = game.enemies().iter().map(|enemy| enemy.at - game.hero().at);
    let near: Vec<Vector> = offsets.filter(|offset| offset.is_within(tenths(45))).take(4 * MOST_DANGERS).collect();
    let covered = |degrees: i32| -> i64 {
        let ahead = Vector::at_angle(degrees, 100);
        let alignment = |offset: &Vector| offset.dot(ahead) / i64::from(offset.rough_length().max(1));
        near.iter().map(alignment).filter(|&alignment| alignment > 65).sum()
    };
    let best = (0..360).step_by(15).max_by_key(|&degrees| covered(degrees)).filter(|_| !near.is_empty())?;
    let round_about = near.iter().filter(|offset| offset.is_within(tenths(28))).count() as i64;
    Some((best, covered(best) * 2 > round_about * 100))
}

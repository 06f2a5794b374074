//! The bot's feet and hands: it imagines each of the nine ways to move, and takes the one that costs least.

use levelsmith_base::{Button, Buttons, Input, Skill, TICKS_PER_SECOND};

use super::sight::{Danger, Glimpse};
use super::{REACTION_TICKS, StageBot};
use crate::game::hero::heading;
use crate::game::vector::tenths;
use crate::game::{StageGame, TILE, Vector};

/// How many ticks ahead it looks, and in steps of how many.
const HORIZON: i32 = 20;
const LOOK_STEP: i32 = 2;
/// It fears a danger that comes within `MARGIN`, and the more so up to `MOST_FEAR` nearer than that.
const MARGIN: i32 = tenths(4);
const MOST_FEAR: i32 = tenths(6);
/// This much fear, summed over the horizon, counts as one hit.
const FEAR_OF_A_HIT: i32 = MOST_FEAR * HORIZON / 6;
/// How far it will go out of its way to avoid one point of damage.
const DETOUR: i64 = TILE as i64 / 3;
/// After each such stay in one room with no hit on the warden, it dares more.
const PATIENCE_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// It tries directions this many degrees apart.
const AIM_STEP: usize = 15;
/// An enemy is taken to be in the cone if the cosine of its angle from the aim, in percent, is above this.
const CONE_COSINE: i64 = 65;
const OVAL_RANGE: i32 = tenths(28);
/// An enemy straight ahead in the cone is worth this many in the oval.
const CONE_WORTH: i64 = 2;
/// The warden counts as this many more enemies, when it is within this range.
const WARDEN_WORTH: usize = 3;
const WARDEN_RANGE: i32 = tenths(45);

struct Aim {
    degrees: i32,
    /// Whether the cone would do more there than the oval.
    wants_cone: bool,
}

impl StageBot {
    pub(super) fn react(&mut self, game: &StageGame) -> Input {
        let seen = self.sight.look(game, self.person.skill());
        let from = game.hero().at;
        let along_route = (self.flow.onward(game.arena.index(from), from) - from).resized(TILE);
        let onward = self.duel.heading(game, seen.warden).unwrap_or(along_route);
        let cost = |&buttons: &Buttons| self.cost(game, buttons, onward, &seen.dangers);
        let mut buttons = moves().min_by_key(cost).expect("there are moves");
        let aim = match best_aim(from, &seen) {
            Some(aim) => Aim { degrees: aim.degrees + self.aiming_error(), ..aim },
            None => Aim { degrees: self.last.aim.into(), wants_cone: false },
        };
        // A tap needs a release before it.
        if aim.wants_cone != game.hero().is_aiming() && !self.last.buttons.contains(Button::Swap) {
            buttons = buttons.with(Button::Swap);
        }
        Input::from(buttons).aimed(aim.degrees)
    }

    /// In degrees.
    fn aiming_error(&mut self) -> i32 {
        let most = match self.person.skill() {
            Skill::Casual => 40,
            Skill::Good => 15,
            _ => 0,
        };
        self.person.chance().between(-most, most)
    }

    /// The harm that holding `buttons` risks, less the way that it makes `onward`; both as lengths.
    fn cost(&self, game: &StageGame, buttons: Buttons, onward: Vector, dangers: &[Danger]) -> i64 {
        let from = game.hero().at;
        let step = heading(buttons).resized(LOOK_STEP * game.stats().move_speed);
        let mut at = from;
        let mut harm = 0;
        let mut progress = 0;
        for tick in (LOOK_STEP..=HORIZON).step_by(LOOK_STEP as usize) {
            at = game.arena.slide(at, step);
            if tick == REACTION_TICKS as i32 {
                progress = (at - from).dot(onward) * i64::from(HORIZON / tick) / i64::from(TILE);
            }
            for danger in dangers {
                let gap = (danger.at + danger.step.scaled(tick, 1) - at).rough_length() - danger.radius;
                harm += danger.damage * i64::from((MARGIN - gap).clamp(0, MOST_FEAR));
            }
        }
        let impatience = 1 + i64::from(self.ticks_held_up / PATIENCE_TICKS).pow(2);
        harm * DETOUR * self.caution / 100 / i64::from(FEAR_OF_A_HIT) / impatience - progress
    }
}

/// Standing still, and the eight directions.
fn moves() -> impl Iterator<Item = Buttons> {
    let rows = [Buttons::NONE, Button::Up.into(), Button::Down.into()];
    rows.into_iter().flat_map(|row| [row, row.with(Button::Left), row.with(Button::Right)])
}

/// The aim that covers the most enemies, if any is near.
fn best_aim(hero: Vector, seen: &Glimpse) -> Option<Aim> {
    let mut near: Vec<Vector> = seen.targets.iter().map(|&at| at - hero).collect();
    if let Some(warden) = seen.warden
        && (warden - hero).is_within(WARDEN_RANGE)
    {
        near.extend([warden - hero; WARDEN_WORTH]);
    }
    if near.is_empty() {
        return None;
    }
    // In hundredths of an enemy that is straight ahead.
    let in_cone = |degrees: i32| -> i64 {
        let ahead = Vector::at_angle(degrees, 100);
        let cosine = |offset: &Vector| offset.dot(ahead) / i64::from(offset.rough_length().max(1));
        near.iter().map(cosine).filter(|&cosine| cosine > CONE_COSINE).sum()
    };
    let degrees = (0..360).step_by(AIM_STEP).max_by_key(|&degrees| in_cone(degrees))?;
    let in_oval = near.iter().filter(|offset| offset.is_within(OVAL_RANGE)).count() as i64;
    Some(Aim { degrees, wants_cone: in_cone(degrees) * CONE_WORTH > in_oval * 100 })
}

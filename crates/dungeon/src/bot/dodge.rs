//! Keeping out of harm's way, by playing the next moments in the imagination.
//!
//! The bot knows the rules as a practised player does. It does not know the dice: what it imagines runs on chance of
//! its own.

use levelsmith_base::{Buttons, Chance, Direction};

use super::steer::{Aim, Situation, hold};
use crate::game::Event;
use crate::game::arena::{Interruption, Tick};
use crate::game::pos::right_of;

/// How many ticks ahead the bot thinks: more than any warning of an attack, less the time that it takes to get clear.
const HORIZON: u32 = 42;
/// What a half heart costs, against a tick by which losing it is put off.
const HURT_COST: u32 = 100;
/// What it costs to leave the room or move a block without meaning to.
const BLUNDER_COST: u32 = 60;
/// What it costs to do what a plan cannot take back. That is worse than any blow, as a death changes nothing.
const UPSET_COST: u32 = 100 * HURT_COST;
/// How long the runs are that it tries: straight ones, and the two legs of those that turn.
const STRAIGHT_TICKS: [u32; 4] = [5, 10, 20, 35];
const FIRST_LEG_TICKS: [u32; 2] = [10, 20];
const SECOND_LEG_TICKS: u32 = 15;
/// How long it keeps to a tactic before it thinks again.
const PURSUING_TICKS: u32 = 8;
const EVADING_TICKS: u32 = 5;

/// How to spend the next moments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tactic {
    Pursue,
    /// Runs the two legs, and then stands and swings at what comes near.
    Evade(Leg, Leg),
}

/// A straight part of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leg {
    direction: Direction,
    ticks: u32,
}

impl Leg {
    const NONE: Self = Self { direction: Direction::Down, ticks: 0 };
}

impl Tactic {
    pub(super) fn buttons(self, situation: Situation, aim: Aim, tick: u32) -> Buttons {
        match self {
            Self::Pursue => situation.pursue(aim),
            Self::Evade(first, _) if tick < first.ticks => hold(first.direction),
            Self::Evade(first, second) if tick < first.ticks + second.ticks => hold(second.direction),
            Self::Evade(..) => situation.swing().unwrap_or(Buttons::NONE),
        }
    }

    /// The ticks after which to think again.
    pub(super) const fn commitment(self) -> u32 {
        match self {
            Self::Pursue => PURSUING_TICKS,
            Self::Evade(..) => EVADING_TICKS,
        }
    }

    /// Every tactic, those that give least ground first.
    fn all(facing: Direction) -> Vec<Self> {
        let sideways = |direction: Direction| [right_of(direction), right_of(direction).opposite()];
        let [right, left] = sideways(facing);
        let directions = [right, left, facing.opposite(), facing];
        let mut tactics = vec![Self::Pursue, Self::Evade(Leg::NONE, Leg::NONE)];
        for ticks in STRAIGHT_TICKS {
            for direction in directions {
                tactics.push(Self::Evade(Leg { direction, ticks }, Leg::NONE));
            }
        }
        for ticks in FIRST_LEG_TICKS {
            for direction in directions {
                for turn in sideways(direction) {
                    tactics
                        .push(Self::Evade(Leg { direction, ticks }, Leg { direction: turn, ticks: SECOND_LEG_TICKS }));
                }
            }
        }
        tactics
    }
}

/// The first tactic that does no harm, or else the one that does least.
pub(super) fn choose(situation: Situation, aim: Aim) -> Tactic {
    if situation.arena.enemies.is_empty() && situation.arena.shots.is_empty() && situation.arena.hazards.is_empty() {
        return Tactic::Pursue;
    }
    let mut best = Tactic::Pursue;
    let mut least_cost = u32::MAX;
    let mut events = Vec::new();
    for tactic in Tactic::all(situation.arena.hero.facing) {
        let cost = imagine(situation, aim, tactic, &mut events);
        if cost < least_cost {
            best = tactic;
            least_cost = cost;
        }
        if cost == 0 {
            break;
        }
    }
    best
}

/// What `tactic` would cost.
fn imagine(situation: Situation, aim: Aim, tactic: Tactic, events: &mut Vec<Event>) -> u32 {
    let Situation { site, tuning, shunned, .. } = situation;
    let mut arena = situation.arena.clone();
    let mut pad = situation.pad.clone();
    arena.chance = Chance::new(arena.age.into());
    for tick in 0..HORIZON {
        pad.feed(tactic.buttons(Situation { site, arena: &arena, pad: &pad, tuning, shunned }, aim, tick));
        events.clear();
        let interruption = Tick { arena: &mut arena, site, tuning, events }.play(&pad);
        let newly_gone = &arena.memory.gone[situation.arena.memory.gone.len()..];
        let is_shunned = |&number: &u32| shunned.contains(site.fixtures[number as usize].at);
        if newly_gone.iter().any(is_shunned) {
            return UPSET_COST;
        }
        for event in events.iter() {
            match *event {
                Event::SpentOnGate | Event::Leapt | Event::Switched(_) if tactic != Tactic::Pursue => {
                    return UPSET_COST;
                }
                // Its errand is done. Going on with it would be standing there, perhaps on spikes.
                Event::Switched(_) | Event::Solved if tactic == Tactic::Pursue => return 0,
                Event::Hurt(damage) => return damage as u32 * HURT_COST + HORIZON - tick,
                Event::Pushed if tactic != Tactic::Pursue => return BLUNDER_COST,
                _ => {}
            }
        }
        if let Some(interruption) = interruption {
            return if tactic == Tactic::Pursue || interruption == Interruption::Chalice { 0 } else { BLUNDER_COST };
        }
    }
    0
}

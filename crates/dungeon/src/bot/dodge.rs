//! Keeping out of harm's way, by playing the next moments in the imagination.
//!
//! The bot knows the rules as a practised player does. It does not know the dice: what it imagines runs on chance of
//! its own.

use levelsmith_base::{Buttons, Chance, Direction};

use super::steer::{Aim, Sight, hold};
use crate::game::Event;
use crate::game::arena::Exit;
use crate::game::pos::right_of;

/// How many ticks ahead the bot thinks: more than any warning of an attack, less the time that it takes to get clear.
const HORIZON: u32 = 42;
/// What a half heart costs, against a tick by which losing it is put off.
const HURT_COST: u32 = 100;
/// What it costs to leave the room or move a block without meaning to.
const BLUNDER_COST: u32 = 60;

/// How to spend the next moments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tactic {
    #[default]
    Pursue,
    /// Runs up to two legs of so many ticks, and then stands and swings at what comes near.
    Evade([(Direction, u32); 2]),
}

impl Tactic {
    pub(super) fn buttons(self, sight: Sight, aim: Aim, tick: u32) -> Buttons {
        match self {
            Self::Pursue => sight.pursue(aim),
            Self::Evade([(way, ticks), _]) if tick < ticks => hold(way),
            Self::Evade([(_, first), (way, ticks)]) if tick < first + ticks => hold(way),
            Self::Evade(_) => sight.swing().unwrap_or_default(),
        }
    }

    /// The ticks after which to think again.
    pub(super) const fn commitment(self) -> u32 {
        match self {
            Self::Pursue => 8,
            Self::Evade(_) => 5,
        }
    }

    /// Every tactic, those that give least ground first.
    fn all(facing: Direction) -> impl Iterator<Item = Self> {
        let ways = [right_of(facing), right_of(facing).opposite(), facing.opposite(), facing];
        let straight = [5, 10, 20, 35].into_iter().flat_map(move |ticks| ways.map(|way| [(way, ticks), (way, 0)]));
        let bent = [10, 20].into_iter().flat_map(move |ticks| {
            ways.into_iter()
                .flat_map(move |way| [right_of(way), right_of(way).opposite()].map(|turn| [(way, ticks), (turn, 15)]))
        });
        [Self::Pursue].into_iter().chain([[(facing, 0); 2]].into_iter().chain(straight).chain(bent).map(Self::Evade))
    }
}

/// The first tactic that does no harm, or else the one that does least.
pub(super) fn choose(sight: Sight, aim: Aim) -> Tactic {
    if sight.arena.enemies.is_empty() && sight.arena.shots.is_empty() {
        return Tactic::Pursue;
    }
    let (mut best, mut events) = ((u32::MAX, Tactic::Pursue), Vec::new());
    for tactic in Tactic::all(sight.arena.hero.facing) {
        let cost = imagine(sight, aim, tactic, &mut events);
        if cost < best.0 {
            best = (cost, tactic);
        }
        if cost == 0 {
            break;
        }
    }
    best.1
}

fn imagine(sight: Sight, aim: Aim, tactic: Tactic, events: &mut Vec<Event>) -> u32 {
    let (mut arena, mut pad) = (sight.arena.clone(), sight.pad.clone());
    arena.chance = Chance::new(arena.age.into());
    for tick in 0..HORIZON {
        pad.feed(tactic.buttons(Sight { site: sight.site, arena: &arena, pad: &pad }, aim, tick));
        events.clear();
        let exit = arena.step(sight.site, &pad, events);
        for event in events.iter() {
            match *event {
                Event::Hurt(damage) => return damage as u32 * HURT_COST + HORIZON - tick,
                Event::Pushed if tactic != Tactic::Pursue => return BLUNDER_COST,
                _ => {}
            }
        }
        if let Some(exit) = exit {
            return if tactic == Tactic::Pursue || exit == Exit::Chalice { 0 } else { BLUNDER_COST };
        }
    }
    0
}

//! The bot that proves a dungeon by winning it.
//!
//! Among gates, `guide` sets the quest by a `plan`, to win or to show a `trap`.
//! `route` picks the next `errand` by a `search` of the dungeon, `reach` the pushes that it takes in the room, `steer`
//! the buttons for it, and `dodge` overrules those when they would get the hero hurt. `bosses` has the buttons for
//! a named boss. `mind` joins them, and `person` gives it a delay and slips.

mod bosses;
mod dodge;
mod errand;
mod explain;
mod guide;
mod mind;
mod person;
mod plan;
mod puzzles;
mod reach;
mod route;
mod search;
mod steer;
mod trap;

use std::collections::BTreeMap;

use levelsmith_base::{Bot, Cell, Person, Proof, Rule, TICKS_PER_SECOND, Verdict};

use guide::Guide;
pub use mind::DungeonBot;
use person::PersonBot;
use plan::Plan;
#[doc(hidden)]
pub use puzzles::are_plates_spoiled;
use trap::TrapPlay;

use crate::Dungeon;
use crate::game::{DungeonGame, Event};
use crate::rules::validate_layout;

/// The length of the longest replay.
const MOST_TICKS: u64 = 24 * 60 * 60 * TICKS_PER_SECOND as u64;

/// While one of these is broken, a trap may go unseen.
const STOP_THE_SEARCH: [Rule; 5] =
    [Rule::DungeonGrid, Rule::DungeonStart, Rule::DungeonNames, Rule::DungeonConnected, Rule::DungeonUndecided];

/// A proof, and what the way cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The verdict and the buttons pressed.
    pub proof: Proof,
    /// Each room that the bot entered, in order, with repeats.
    pub route: Vec<Cell>,
    /// What each of those rooms cost, in reading order.
    pub rooms: Vec<RoomCost>,
}

/// What one room cost the bot, over all its visits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomCost {
    /// The room.
    pub room: Cell,
    /// How often the bot came in.
    pub visits: u32,
    /// The ticks spent there.
    pub ticks: u64,
    /// The half hearts lost there.
    pub damage: u32,
    /// The deaths there.
    pub deaths: u32,
}

/// Has the bot play `game` to its end, and leaves the game as it then stands.
///
/// `go_on` is asked about once a second of play, and cancels the proof by answering false.
pub fn prove(game: &mut DungeonGame, go_on: impl FnMut() -> bool) -> Report {
    report(game, DungeonBot::default(), go_on)
}

/// The same, with the delay and the slips of `person`.
#[doc(hidden)]
pub fn prove_as(game: &mut DungeonGame, person: Person, go_on: impl FnMut() -> bool) -> Report {
    report(game, PersonBot::new(DungeonBot::default(), person), go_on)
}

/// Why no trap was shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TrapError {
    /// The rules find none.
    #[error("The level has no trap.")]
    NoTrap,
    /// The rules could not look for one. This is the message of the problem that stopped them.
    #[error("No trap is known, as the level could not be searched for one. {0}.")]
    NotSearched(String),
    /// There is one, but the bot could not play it. This is a sentence that says why.
    #[error("{0}")]
    NotPlayed(String),
}

/// Has the bot play the steps of the `dungeon.trap` problem of `level`, waived or not, and stop there.
///
/// `game` is the first tick of `level`, whose lists may be in another order there. The report's verdict is `impossible`.
pub fn play_trap(level: &Dungeon, game: &mut DungeonGame, go_on: impl FnMut() -> bool) -> Result<Report, TrapError> {
    let problems = validate_layout(level);
    let Some(trap) = problems.iter().find(|problem| problem.rule == Rule::DungeonTrap) else {
        let hindering = problems.into_iter().find(|problem| STOP_THE_SEARCH.contains(&problem.rule));
        return Err(hindering.map_or(TrapError::NoTrap, |problem| TrapError::NotSearched(problem.message)));
    };
    let plan = Plan::of_every_move(&trap.steps, level, game)
        .map_err(|planned| TrapError::NotPlayed(explain::why_the_game_lacks(planned)))?;
    let trap = TrapPlay::new(&plan, game, trap.message.clone());
    let report = report(game, DungeonBot::guided_by(Guide::IntoTrap(plan, trap)), go_on);
    match report.proof.verdict {
        Verdict::Impossible => Ok(report),
        Verdict::Won => Err(TrapError::NotPlayed("The bot could not keep off the chalice.".to_owned())),
        Verdict::GaveUp => Err(TrapError::NotPlayed(report.proof.reason)),
    }
}

fn report(game: &mut DungeonGame, mut bot: impl Bot<DungeonGame>, mut go_on: impl FnMut() -> bool) -> Report {
    let first = game.site().cell;
    let mut route = vec![first];
    let mut entries = game.rooms_entered();
    let mut ticks = 0;
    let mut rooms = BTreeMap::from([(first, RoomCost { room: first, visits: 1, ..RoomCost::default() })]);
    let mut proof = levelsmith_base::prove(game, &mut bot, MOST_TICKS, |game, events| {
        let room = game.site().cell;
        let cost = rooms.entry(room).or_insert(RoomCost { room, ..RoomCost::default() });
        if game.rooms_entered() != entries {
            entries = game.rooms_entered();
            route.push(room);
            cost.visits += 1;
        }
        cost.ticks += 1;
        for event in events {
            match *event {
                Event::Hurt(damage) => cost.damage += damage as u32,
                Event::Died => cost.deaths += 1,
                _ => {}
            }
        }
        ticks += 1;
        ticks % TICKS_PER_SECOND != 1 || go_on()
    });
    if proof.verdict != Verdict::Won {
        proof.room = proof.room.or(Some(game.site().cell));
    }
    Report { proof, route, rooms: rooms.into_values().collect() }
}

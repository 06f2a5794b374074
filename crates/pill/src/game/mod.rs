//! The pill game, for one player or two.

mod falling;
mod player;
mod supply;
mod tuning;

use std::cmp::Ordering;
use std::sync::Arc;

use levelsmith_base::{Button, Game, Input, Outcome, Seed, Tile};
use serde::Serialize;

pub use falling::Falling;
pub(crate) use falling::{Controls, Pace};
pub use player::{Ending, Phase, Player};
pub(crate) use supply::deal_after;
pub(crate) use tuning::REVISION_1;
use tuning::Tuning;
pub use tuning::{REVISION, UnknownRevision, ticks};

use crate::{Bottle, Placement};

/// The game's buttons. `pause` is for whoever runs the game to answer.
pub const BUTTONS: &[Button] =
    &[Button::Left, Button::Right, Button::Down, Button::Drop, Button::Cw, Button::Ccw, Button::Pause];

/// Something that happened in one player's bottle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The next pill was thrown towards the spout.
    Tossed,
    /// The pill moved a column.
    Moved,
    /// The pill turned.
    Turned,
    /// The pill came to rest.
    Landed {
        /// Where.
        placement: Placement,
        /// Whether by `drop`.
        dropped: bool,
    },
    /// Lines began to vanish.
    Cleared {
        /// 1 for the lines that the pill made, 2 for those that their fall made, and so on.
        chain: u32,
        /// The diseases in them.
        diseases: u32,
    },
    /// Loose pieces came to rest.
    Settled,
    /// Halves from the other player came in.
    Attacked,
    /// The last disease went.
    Won,
    /// The spout clogged, or the supply ran out.
    Lost,
}

/// A bottle in play, or two of the same side by side. The outcome is the first player's.
#[derive(Clone, Debug)]
pub struct PillGame {
    players: Vec<Player>,
    level: u32,
    name: Option<Arc<str>>,
    ticks: u64,
    events: Vec<Event>,
}

impl PillGame {
    /// A game for one. Its pills come from the bottle's own `deal` or supply, so it needs no seed.
    pub fn new(bottle: &Bottle) -> Self {
        Self::for_players(bottle, 1, &Seed::default(), Tuning::LATEST)
    }

    /// A race of two, with the same bottle and pills. `seed` decides where the halves that they send each other fall.
    pub fn versus(bottle: &Bottle, seed: &Seed) -> Self {
        Self::for_players(bottle, 2, seed, Tuning::LATEST)
    }

    /// As [`PillGame::new`], by the rules and tuning of `revision`.
    pub fn at_revision(bottle: &Bottle, revision: u32) -> Result<Self, UnknownRevision> {
        Ok(Self::for_players(bottle, 1, &Seed::default(), Tuning::of_revision(revision)?))
    }

    /// As [`PillGame::versus`], by the rules and tuning of `revision`.
    pub fn versus_at_revision(bottle: &Bottle, seed: &Seed, revision: u32) -> Result<Self, UnknownRevision> {
        Ok(Self::for_players(bottle, 2, seed, Tuning::of_revision(revision)?))
    }

    fn for_players(bottle: &Bottle, count: usize, seed: &Seed, tuning: &'static Tuning) -> Self {
        let players = vec![Player::new(bottle, seed.stream("attacks"), tuning); count];
        let name = bottle.meta.name.as_deref().map(Arc::from);
        Self { players, level: bottle.level, name, ticks: 0, events: Vec::new() }
    }

    /// The one or two players.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The bottle's number in the progression.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The bottle's name, if it has one.
    #[doc(hidden)]
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The ticks since the start. They go on after the end, for animation.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The index of the player who has won; none while the game goes on, after a loss alone, and after a draw.
    pub fn winner(&self) -> Option<usize> {
        let standing = |player: &Player| match player.ending() {
            Some(Ending::Cured) => 1,
            None => 0,
            Some(Ending::Clogged | Ending::OutOfPills) => -1,
        };
        let rival = self.players.get(1);
        match standing(&self.players[0]).cmp(&rival.map_or(0, standing)) {
            Ordering::Greater => Some(0),
            Ordering::Less if rival.is_some() => Some(1),
            Ordering::Less | Ordering::Equal => None,
        }
    }

    /// How the game stands, for reports.
    pub fn summary(&self) -> Summary {
        let second = self.players.get(1).map(|second| Box::new(Summary::of(second)));
        Summary { second, ..Summary::of(&self.players[0]) }
    }
}

impl Game for PillGame {
    type Event = Event;

    fn step(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        self.ticks += 1;
        if self.is_over() {
            return &self.events;
        }
        for (player, buttons) in self.players.iter_mut().zip([input.buttons, input.second]) {
            player.step(buttons, &mut self.events);
        }
        if let [first, second] = &mut self.players[..] {
            first.send_to(second);
            second.send_to(first);
        }
        &self.events
    }

    fn outcome(&self) -> Outcome {
        match self.winner() {
            Some(0) => Outcome::Won,
            _ if self.players.iter().any(|player| player.ending().is_some()) => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }
}

/// A player's landed pieces and figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// As in a level file.
    pub rows: Vec<String>,
    /// As in a level file.
    pub links: Vec<[Tile; 2]>,
    /// The score.
    pub score: u64,
    /// The diseases left.
    pub diseases: u32,
    /// The pills that have landed.
    pub pills: u32,
    /// The same for the second player, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<Box<Summary>>,
}

impl Summary {
    fn of(player: &Player) -> Self {
        Self {
            rows: player.board().rows().lines(),
            links: player.board().links(),
            score: player.score(),
            diseases: player.board().diseases().count(),
            pills: player.pills_used(),
            second: None,
        }
    }
}

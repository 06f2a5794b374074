//! Proof by play, for a level of any kind.

use std::sync::Arc;

use levelsmith_base::{Cell, Game, Proof, Seed, Verdict};
use levelsmith_dungeon::bot::RoomCost;
use levelsmith_dungeon::game::{DungeonGame, Stats};
use levelsmith_stage::game::StageGame;

use crate::{CannotStart, Level, Recorded, Replay, Start};

/// The bot's try at a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// What came of it.
    pub verdict: Verdict,
    /// A sentence that says why.
    pub reason: String,
    /// The room in which the bot stopped short, if the game has rooms.
    pub room: Option<Cell>,
    /// How often the game was lost on the way.
    pub deaths: u32,
    /// What the bot pressed, won or not.
    pub replay: Replay,
    /// Each room that the bot entered, in order, with repeats.
    pub route: Vec<Cell>,
    /// In a dungeon, what each of those rooms cost.
    pub costs: Vec<RoomCost>,
    /// After a dungeon, what the hero carries on into a campaign's next one.
    pub(crate) carried: Option<Stats>,
}

impl Attempt {
    /// Whether the bot won.
    pub fn is_won(&self) -> bool {
        self.verdict == Verdict::Won
    }

    /// The ticks played.
    pub fn ticks(&self) -> u64 {
        self.replay.inputs.ticks()
    }

    fn play(&mut self, go_on: &dyn Fn() -> bool) -> Result<(), CannotStart> {
        let Replay { level, seed, start, .. } = &self.replay;
        match level {
            Level::Dungeon(dungeon) => {
                let game = DungeonGame::new(Arc::new(dungeon.clone()), seed, &start.in_dungeon());
                let mut game = game.map_err(CannotStart::because)?;
                let report = levelsmith_dungeon::bot::prove(&mut game, go_on);
                (self.route, self.costs, self.carried) = (report.route, report.rooms, Some(game.carried_on()));
                self.record(report.proof, game.outcome());
            }
            Level::Pill(bottle) => {
                let solution = levelsmith_pill::bot::prove(bottle, go_on);
                let mut game = levelsmith_pill::game::PillGame::new(bottle);
                levelsmith_base::play(&mut game, &solution.proof.inputs);
                (self.replay.start, self.replay.placements) = (Start::Beginning, solution.placements);
                self.record(solution.proof, game.outcome());
            }
            Level::Stage(stage) => {
                let game = StageGame::new(Arc::new(stage.clone()), seed, &start.in_stage());
                let mut game = game.map_err(CannotStart::because)?;
                let report = levelsmith_stage::bot::prove(&mut game, go_on);
                self.route = report.route;
                self.record(report.proof, game.outcome());
            }
        }
        Ok(())
    }

    fn record(&mut self, proof: Proof, outcome: levelsmith_base::Outcome) {
        (self.verdict, self.reason, self.room, self.deaths) = (proof.verdict, proof.reason, proof.room, proof.deaths);
        self.replay.result = Some(Recorded::new(outcome, proof.inputs.ticks()));
        self.replay.inputs = proof.inputs;
    }
}

impl Level {
    /// Has the bot play the real game, through its buttons alone. `go_on` is asked often, and cancels by saying no.
    pub fn prove(&self, go_on: impl Fn() -> bool) -> Attempt {
        self.prove_from(Seed::default(), Start::Beginning, go_on)
    }

    /// The same, with another seed for the game's own chance, or from another start.
    pub fn prove_from(&self, seed: Seed, start: Start, go_on: impl Fn() -> bool) -> Attempt {
        let mut attempt = Attempt {
            verdict: Verdict::Impossible,
            reason: String::new(),
            room: None,
            deaths: 0,
            replay: Replay::new(self.sorted(), seed, start),
            route: Vec::new(),
            costs: Vec::new(),
            carried: None,
        };
        if let Err(cannot) = attempt.play(&go_on) {
            attempt.reason = cannot.to_string();
        }
        attempt
    }
}

//! Proof by play, for a level of any kind.

use levelsmith_base::{Cell, Game, Inputs, Person, Proof, Seed, Skill, Verdict};
use levelsmith_dungeon::bot::RoomCost;
pub use levelsmith_dungeon::bot::TrapError;
use levelsmith_dungeon::game::Stats;

use crate::{AnyGame, CannotStart, Level, Recorded, Replay, Running, Start};

/// The bot's try at a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// How well the bot played.
    pub skill: Skill,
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

    /// A try that has yet to be played.
    fn at(replay: Replay, skill: Skill) -> Self {
        Self {
            skill,
            verdict: Verdict::Impossible,
            reason: String::new(),
            room: None,
            deaths: 0,
            replay,
            route: Vec::new(),
            costs: Vec::new(),
            carried: None,
        }
    }

    /// Has the bot play the very game that the replay begins, so that the replay cannot play differently.
    fn play(&mut self, go_on: &dyn Fn() -> bool) -> Result<(), CannotStart> {
        let mut game = self.replay.game()?;
        let person = Person::new(self.skill, &self.replay.seed);
        let proof = match &mut game.running {
            Running::Dungeon(game) => {
                let report = levelsmith_dungeon::bot::prove_as(game, person, go_on);
                self.route = report.route;
                self.costs = report.rooms;
                self.carried = Some(game.carried_on());
                report.proof
            }
            Running::Pill(game) => {
                let solution = levelsmith_pill::bot::prove_game_as(game, person, go_on);
                self.replay.placements = solution.placements;
                solution.proof
            }
            Running::Stage(game) => {
                let report = levelsmith_stage::bot::prove_as(game, person, go_on);
                self.route = report.route;
                report.proof
            }
        };
        self.record(proof, &game);
        Ok(())
    }

    /// Keeps `proof`, which has left `game` as it stands.
    fn record(&mut self, proof: Proof, game: &AnyGame) {
        self.verdict = proof.verdict;
        self.reason = proof.reason;
        self.room = proof.room;
        self.deaths = proof.deaths;
        self.replay.result = Some(Recorded::new(game.outcome(), proof.inputs.ticks()));
        self.replay.inputs = proof.inputs;
    }
}

impl Replay {
    /// Whether the bot, at some skill, presses just these buttons in this replay's game.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the guard of files asks"))]
    pub(crate) fn is_an_attempt(&self) -> bool {
        Skill::ALL.iter().rev().any(|&skill| {
            let mut attempt = Attempt::at(Self { inputs: Inputs::default(), ..self.clone() }, skill);
            attempt.play(&|| true).is_ok() && attempt.replay.inputs == self.inputs
        })
    }
}

impl Level {
    /// Has the bot play the real game, through its buttons alone. `go_on` is asked often, and cancels by saying no.
    pub fn prove(&self, go_on: impl Fn() -> bool) -> Attempt {
        self.prove_from(Seed::default(), Start::Beginning, go_on)
    }

    /// The same, with another seed for the game's own chance, or from another start.
    pub fn prove_from(&self, seed: Seed, start: Start, go_on: impl Fn() -> bool) -> Attempt {
        self.prove_as(Skill::Perfect, seed, start, go_on)
    }

    /// The same, with the delay and the slips of a person of `skill`. `seed` draws the slips too.
    pub fn prove_as(&self, skill: Skill, seed: Seed, start: Start, go_on: impl Fn() -> bool) -> Attempt {
        let start = match self {
            Self::Dungeon(_) | Self::Stage(_) => start,
            // The bot plays a bottle alone.
            Self::Pill(_) => Start::Beginning,
        };
        let mut attempt = Attempt::at(Replay::new(self.sorted(), seed, start), skill);
        if let Err(cannot) = attempt.play(&go_on) {
            attempt.reason = cannot.to_string();
        }
        attempt
    }

    /// Has the bot play the `steps` of the level's `dungeon.trap` problem, waived or not, and stop there.
    ///
    /// The replay ends with the game unfinished. The verdict is `impossible`, as nobody can win from there.
    pub fn prove_trap(&self, go_on: impl Fn() -> bool) -> Result<Attempt, TrapError> {
        let dungeon = match self {
            Self::Dungeon(dungeon) => dungeon,
            Self::Pill(_) | Self::Stage(_) => return Err(TrapError::NoTrap),
        };
        let mut attempt = Attempt::at(Replay::new(self.sorted(), Seed::default(), Start::Beginning), Skill::Perfect);
        let mut game = attempt.replay.game().map_err(|cannot| TrapError::NotPlayed(cannot.to_string()))?;
        let Running::Dungeon(running) = &mut game.running else { unreachable!("a dungeon's replay is of its game") };
        let report = levelsmith_dungeon::bot::play_trap(dungeon, running, go_on)?;
        attempt.route = report.route;
        attempt.costs = report.rooms;
        attempt.record(report.proof, &game);
        Ok(attempt)
    }
}

//! The bot that proves a stage by reaching an exit.

mod duel;
mod route;
mod sight;
mod steer;

use levelsmith_base::{
    Bot, Buttons, Cell, Game, Input, Outcome, Person, Proof, Surrender, TICKS_PER_SECOND, Verdict, play_time,
};

use self::duel::Duel;
use self::route::Route;
use self::sight::Sight;
use crate::game::flow::Flow;
use crate::game::{CHOICES, Offer, Phase, StageGame, Upgrade};

/// The bot looks again after this many ticks, about as often as a quick player does.
const REACTION_TICKS: u32 = 4;
const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// It gives up after so long without coming a room nearer to an exit. By then the crowd is past beating.
const MOST_TICKS_WITHOUT_HEADWAY: u64 = 30 * MINUTE;
/// A replay holds 24 hours, and the exit's animation must fit in too.
const MOST_TICKS: u64 = (24 * 60 - 1) * MINUTE;
/// How much each try fears a hit, in percent.
const CAUTIONS: [i64; 3] = [100, 250, 40];
/// One time in so many, a casual player takes an upgrade on a whim.
const WHIM_ONE_IN: u32 = 2;

/// A proof, and the way that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The verdict and the buttons pressed. Its `deaths` are the tries that were lost.
    pub proof: Proof,
    /// Each room that the bot entered, in order, with repeats.
    pub route: Vec<Cell>,
}

/// Has the bot play `game` to its end, and leaves the game as it then stands. If it dies it starts over, twice at most.
///
/// `go_on` is asked about once a second of play, and cancels the proof by answering false.
pub fn prove(game: &mut StageGame, go_on: impl FnMut() -> bool) -> Report {
    prove_as(game, Person::default(), go_on)
}

/// As [`prove`], with the delay and the slips of `person`.
#[doc(hidden)]
pub fn prove_as(game: &mut StageGame, mut person: Person, mut go_on: impl FnMut() -> bool) -> Report {
    let beginning = game.clone();
    let mut deaths = 0;
    loop {
        let mut bot = StageBot { caution: CAUTIONS[deaths], person, ..StageBot::default() };
        let mut route = vec![game.room()];
        let mut proof = levelsmith_base::prove(game, &mut bot, MOST_TICKS, |game, _| {
            if route.last() != Some(&game.room()) {
                route.push(game.room());
            }
            game.ticks() % TICKS_PER_SECOND != 1 || go_on()
        });
        let has_died = game.outcome() == Outcome::Lost;
        deaths += usize::from(has_died);
        if has_died && deaths < CAUTIONS.len() && go_on() {
            game.clone_from(&beginning);
            person = bot.person;
            continue;
        }
        // The replay shows the exit's animation too.
        while proof.verdict == Verdict::Won && !game.is_over() {
            game.step(Input::default());
            proof.inputs.push(1, Input::default());
        }
        proof.room = if proof.verdict == Verdict::Won { None } else { Some(game.room()) };
        proof.deaths = deaths as u32;
        return Report { proof, route };
    }
}

/// Makes for the nearest exit from any state, dodging and fighting on the way, and kills the warden that seals it.
#[derive(Clone, Debug)]
pub struct StageBot {
    caution: i64,
    person: Person,
    sight: Sight,
    duel: Duel,
    route: Option<Route>,
    /// The way through the room that the route has come to.
    flow: Flow,
    /// What it last meant to press.
    last: Input,
    ticks_in_room: u32,
    /// The ticks since it came into the room or hurt the warden.
    ticks_held_up: u32,
    /// The nearest that it has been to an exit, and the ticks since it first was.
    fewest_rooms_left: usize,
    ticks_without_headway: u64,
}

impl Default for StageBot {
    fn default() -> Self {
        Self {
            caution: CAUTIONS[0],
            person: Person::default(),
            sight: Sight::default(),
            duel: Duel::default(),
            route: None,
            flow: Flow::default(),
            last: Input::default(),
            ticks_in_room: 0,
            ticks_held_up: 0,
            fewest_rooms_left: usize::MAX,
            ticks_without_headway: 0,
        }
    }
}

impl Bot<StageGame> for StageBot {
    fn next_input(&mut self, game: &StageGame) -> Result<Input, Surrender> {
        self.last = match game.phase() {
            Phase::Choosing(offer) => self.choose(game, offer).into(),
            Phase::Leaving { .. } | Phase::Dying { .. } => {
                // It may go on to play another stage.
                *self = Self { caution: self.caution, person: self.person.clone(), ..Self::default() };
                Input::default()
            }
            Phase::Playing => {
                self.last = self.walk(game)?;
                return Ok(self.person.hands(self.last));
            }
        };
        Ok(self.last)
    }
}

impl StageBot {
    fn walk(&mut self, game: &StageGame) -> Result<Input, Surrender> {
        if self.route.as_ref().is_none_or(|route| route.room() != game.room()) {
            self.enter_room(game)?;
        }
        if self.ticks_without_headway == MOST_TICKS_WITHOUT_HEADWAY {
            let time = play_time(MOST_TICKS_WITHOUT_HEADWAY);
            let reason = format!("The bot came no nearer to an exit in {time} of play.");
            return Err(Surrender::gave_up(reason).in_room(game.room()));
        }
        self.ticks_without_headway += 1;
        self.ticks_in_room += 1;
        self.ticks_held_up = if self.duel.has_drawn_blood(game) { 0 } else { self.ticks_held_up + 1 };
        Ok(if self.ticks_in_room % REACTION_TICKS == 1 { self.react(game) } else { self.last })
    }

    fn enter_room(&mut self, game: &StageGame) -> Result<(), Surrender> {
        let route = match self.route.take().and_then(|route| route.followed(game)) {
            Some(route) => route,
            None => Route::find(game)?,
        };
        self.flow = route.flow(game)?;
        self.duel = Duel::default();
        self.ticks_in_room = 0;
        self.ticks_held_up = 0;
        if route.rooms_left() < self.fewest_rooms_left {
            self.fewest_rooms_left = route.rooms_left();
            self.ticks_without_headway = 0;
        }
        self.route = Some(route);
        Ok(())
    }

    /// Waits for the overlay to open, so that a replay can be followed, and chooses.
    fn choose(&mut self, game: &StageGame, offer: Offer) -> Buttons {
        let has_looked = offer.age >= 2 * game.tuning().overlay_ticks;
        // A press needs a release before it, so it is made on every other tick.
        if offer.chosen.is_some() || !has_looked || !offer.age.is_multiple_of(2) {
            return Buttons::NONE;
        }
        let is_whim = self.person.slips(WHIM_ONE_IN);
        CHOICES[if is_whim { self.person.chance().below(CHOICES.len()) } else { favourite(game, offer) }].into()
    }
}

/// The slot of the upgrade that helps most to stay alive.
fn favourite(game: &StageGame, offer: Offer) -> usize {
    use Upgrade::{Armor, Fireball, Frost, Haste, Lightning, Mending, Might, Orbit, Reach, Swiftness, Vitality, Ward};
    const LIKED: [Upgrade; 12] =
        [Might, Haste, Lightning, Frost, Orbit, Vitality, Armor, Ward, Swiftness, Reach, Fireball, Mending];
    let is_hurt = game.health() * 2 < game.stats().health;
    let dislike = |&slot: &usize| match offer.upgrades[slot] {
        Vitality if is_hurt => 0,
        upgrade => 1 + LIKED.iter().position(|&liked| liked == upgrade).unwrap_or(LIKED.len()),
    };
    (0..CHOICES.len()).min_by_key(dislike).expect("an offer has three upgrades")
}

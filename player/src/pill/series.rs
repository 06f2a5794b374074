//! Bottles one after another, and the menu at their end.

use anyhow::{Context, Result};
use levelsmith_art::pill::{Scoreboard, scene_with};
use levelsmith_base::{Seed, Style};
use levelsmith_level::{AnyGame, Generator, Level, Options, Running, Start};
use levelsmith_pill::Bottle;
use levelsmith_pill::game::PillGame;
use levelsmith_pill::generate::Settings;
use serde::{Deserialize, Serialize};

use crate::frame::{Frame, Screen};
use crate::menu::{Menu, Page};
use crate::opening::beginning;
use crate::play::{Request, Session};
use levelsmith_shell::{Store, StoreError};

/// How fast pills fall, against the level's own speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub(super) const NAMED: [(Self, &str); 3] = [(Self::Slow, "Slow"), (Self::Normal, "Normal"), (Self::Fast, "Fast")];

    fn applied_to(self, ticks_per_row: u32) -> u32 {
        match self {
            Self::Slow => ticks_per_row * 3 / 2,
            Self::Normal => ticks_per_row,
            Self::Fast => ticks_per_row.div_ceil(2).max(6),
        }
    }
}

/// Where the bottles of a series come from.
#[derive(Clone, Debug)]
pub(super) struct BottleSource {
    pub(super) seed: Seed,
    pub(super) speed: Speed,
    pub(super) style: Style,
}

impl BottleSource {
    /// The series' bottle at `place`, counted from 0. The first is the one that `gen-cli` makes from the seed.
    pub(super) fn bottle(&self, place: u32, mut settings: Settings) -> Result<Bottle> {
        settings.style = self.style;
        let seed = if place == 0 { self.seed.clone() } else { Seed::new(&format!("{}-{place}", self.seed)) };
        let level = Generator::new(&Options::Pill(settings).into(), None)?.generate(&seed)?;
        let mut bottle = level.as_pill().context("the generator made no bottle")?.clone();
        bottle.ticks_per_row = self.speed.applied_to(bottle.ticks_per_row);
        Ok(bottle)
    }
}

/// What decides which bottle comes next, and when there are no more.
pub(super) trait Course {
    /// The session of the bottle that is due.
    fn session(&self) -> Result<Session>;

    /// Whether there are earlier bottles whose results leaving would lose.
    fn is_past_first_bottle(&self) -> bool;

    /// Moves on from a `game` that is over, unless the series ends with it.
    fn go_on(&mut self, game: &PillGame) -> bool;

    /// Keeps what should outlast the series, which stops at `game`.
    fn conclude(&mut self, _game: &PillGame, _store: &Store) -> Result<(), StoreError> {
        Ok(())
    }

    /// Goes back for another try, with the bottles of `seed` if that is given.
    fn start_again(&mut self, seed: Option<Seed>);

    /// Starts the menu at the end: its title and its text.
    fn ending<'a>(&self, game: &PillGame, menu: &'a mut Menu) -> Page<'a>;
}

pub(super) fn pill_game(game: &AnyGame) -> &PillGame {
    let Running::Pill(game) = &game.running else { unreachable!("a series has only bottles") };
    game
}

pub(super) fn session_of(bottle: Bottle, start: Start, scoreboard: Scoreboard) -> Result<Session> {
    let session = Session::begin(beginning(Level::Pill(bottle), start))?;
    Ok(session.with_scene(move |game, _, _| scene_with(pill_game(game), &scoreboard)))
}

pub(super) struct Series<C> {
    course: C,
    session: Session,
    ending: Option<Menu>,
}

impl<C: Course> Series<C> {
    pub(super) fn begin(course: C) -> Result<Self> {
        Ok(Self { session: course.session()?, course, ending: None })
    }

    fn play_what_is_due(&mut self, frame: &mut Frame<'_>) {
        match frame.services.report(self.course.session()) {
            Some(session) => {
                self.session = session.without_reminder().continuing_run(self.course.is_past_first_bottle());
                self.ending = None;
            }
            None => frame.back(),
        }
        frame.ui.request_repaint();
    }

    fn start_again(&mut self, seed: Option<Seed>, frame: &mut Frame<'_>) {
        self.course.start_again(seed);
        self.play_what_is_due(frame);
    }

    fn conclude(&mut self, store: &Store) -> Result<(), StoreError> {
        // The menu at the end comes after the conclusion.
        if self.ending.is_some() {
            return Ok(());
        }
        self.course.conclude(pill_game(self.session.game()), store)
    }

    fn answer(&mut self, request: Request, frame: &mut Frame<'_>) {
        if request == Request::GoOn && self.course.go_on(pill_game(self.session.game())) {
            return self.play_what_is_due(frame);
        }
        let concluded = self.conclude(&frame.services.store);
        frame.services.report(concluded);
        match request {
            Request::GoOn => self.ending = Some(Menu::default()),
            Request::Restart => self.start_again(None, frame),
            Request::Quit => frame.back(),
            Request::Autosave | Request::Save | Request::SaveAndQuit => unreachable!("a bottle is not saved"),
        }
    }

    fn show_ending(&mut self, frame: &mut Frame<'_>) {
        let Some(menu) = &mut self.ending else { return };
        self.session.paint(frame);
        let mut page = self.course.ending(pill_game(self.session.game()), menu);
        let tries_again = page.button("Try again") || self.session.is_restart_pressed(frame);
        let tries_others = page.button("Try other bottles");
        self.session.replay_rows(&mut page, frame);
        if page.button("Done") | page.escaped() {
            frame.back();
        }
        page.show_over(frame);
        if tries_again {
            self.start_again(None, frame);
        } else if tries_others {
            self.start_again(Some(levelsmith_shell::fresh_seed()), frame);
        }
    }
}

impl<C: Course> Screen for Series<C> {
    fn show(&mut self, frame: &mut Frame<'_>) {
        if self.ending.is_some() {
            self.show_ending(frame);
        } else if let Some(request) = self.session.show(frame) {
            self.answer(request, frame);
        }
    }

    fn loss(&self) -> Option<&'static str> {
        self.session.loss()
    }

    fn close(&mut self, store: &Store) -> Result<(), StoreError> {
        self.conclude(store)
    }
}

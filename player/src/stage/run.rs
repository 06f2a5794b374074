//! A run: one stage after another, each harder, until the hero dies.

use levelsmith_base::{Game, Outcome, Seed};
use levelsmith_level::{Generator, Level, LevelKind, Options, Replay, Running, Settings, Start};
use levelsmith_stage::game::{self, StageGame};
use levelsmith_stage::generate;
use serde::{Deserialize, Serialize};

use crate::frame::{Frame, Screen, Services};
use crate::menu::Menu;
use crate::opening::beginning;
use crate::play::{Playable, Request, Session};

/// What is kept of the runs that were begun from the menu.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    /// The run that can be continued.
    pub(super) unfinished: Option<Checkpoint>,
    pub(super) best: Option<Score>,
}

/// A run at the beginning of one of its stages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub(super) seed: Seed,
    pub(super) start: game::Start,
}

/// How far a run came. The fields are in the order in which they count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) stage: u32,
    pub(super) gold: u32,
    pub(super) kills: u64,
}

impl Record {
    const NAME: &str = "stage-runs";

    pub(super) fn load(services: &mut Services) -> Self {
        services.load(Self::NAME).unwrap_or_default()
    }
}

pub(super) struct Run {
    at: Checkpoint,
    /// The first stage, if it is a designer's own. Such a run is not recorded.
    file: Option<Level>,
    session: Session,
    is_settled: bool,
    is_best: bool,
    ending: Option<Menu>,
}

impl Run {
    pub(super) fn from_file(level: Level) -> anyhow::Result<Self> {
        let seed = level.meta().origin.as_ref().map(|origin| origin.seed.clone()).unwrap_or_default();
        Self::begin(Checkpoint { seed, start: game::Start::default() }, Some(level))
    }

    pub(super) fn begin(at: Checkpoint, file: Option<Level>) -> anyhow::Result<Self> {
        let session = Session::begin(match &file {
            Some(level) if at.start.stage == 1 => beginning(level.clone(), Start::Beginning),
            _ => Replay::new(generated(&at)?, at.seed.clone(), Start::Stage(at.start.clone())),
        })?;
        // A run from the menu is kept at the beginning of each stage, and a file's is not.
        let is_later_stage = at.start.stage > 1;
        let mut session = session.continuing_run(is_later_stage && file.is_some());
        if is_later_stage && file.is_none() {
            session.note_saved();
        }
        Ok(Self { at, file, session, is_settled: false, is_best: false, ending: None })
    }

    fn game(&self) -> &StageGame {
        let Running::Stage(game) = &self.session.game().running else { unreachable!("a run has only stages") };
        game
    }

    /// Where the run goes on, once this stage is won.
    fn next(&self) -> Option<Checkpoint> {
        if self.game().outcome() != Outcome::Won {
            return None;
        }
        Some(Checkpoint { seed: self.at.seed.clone(), start: self.game().carried_on() })
    }

    /// Records the stage's outcome the moment that it is known, so that closing the window changes nothing.
    fn settle(&mut self, services: &mut Services) {
        let summary = self.game().summary();
        let mut record = Record::load(services);
        let next = self.next();
        let stage = next.as_ref().map_or(summary.stage, |next| next.start.stage);
        let score = Some(Score { stage, gold: summary.gold, kills: summary.tally.kills });
        self.is_best = score >= record.best;
        record.best = record.best.max(score);
        // A death ends this run, and not another that was put by.
        if next.is_some() || record.unfinished.as_ref() == Some(&self.at) {
            record.unfinished = next;
        }
        services.keep(Record::NAME, &record);
    }

    fn show_ending(&mut self, menu: &mut Menu, frame: &mut Frame<'_>) -> Option<Request> {
        let next = self.next();
        let title = match &next {
            Some(next) => format!("Stage {} awaits", next.start.stage),
            None if self.is_best => "Your best run".to_owned(),
            None => "The run is over".to_owned(),
        };
        let mut page = menu.page(&title);
        let mut request = None;
        if next.is_some() {
            page.text("It has more enemies, and stronger ones. You keep your upgrades, and half of your wounds heal.");
            if page.button("Next stage") {
                request = Some(Request::GoOn);
            }
        } else {
            page.text(self.game().figures().join("\n"));
            if page.button("Try again") {
                request = Some(Request::Restart);
            }
            page.hint(format!("From the first stage, with the same seed: {}", self.at.seed));
        }
        self.session.replay_rows(&mut page, frame);
        // A run from a file has no save, so a stray Esc must not end it.
        let would_lose_run = next.is_some() && self.file.is_some();
        let label = if next.is_some() && !would_lose_run { "Save and quit" } else { "Quit" };
        if page.button(label) | (page.escaped() && !would_lose_run) {
            request = Some(Request::Quit);
        }
        page.show(frame);
        request
    }

    fn go_to(&mut self, at: Checkpoint, services: &mut Services) {
        if let Some(run) = services.report(Self::begin(at, self.file.clone())) {
            *self = Self { session: run.session.without_reminder(), ..run };
        }
    }
}

/// The first stage of a seed is the one that the generator gives for it anywhere else.
fn generated(at: &Checkpoint) -> anyhow::Result<Level> {
    let mut settings = Settings::new(LevelKind::Stage);
    let number = at.start.stage;
    settings.options = Options::Stage(generate::Settings::for_stage(number));
    let seed = if number == 1 { at.seed.clone() } else { Seed::new(&format!("{}-{number}", at.seed)) };
    Ok(Generator::new(&settings, None)?.generate(&seed)?)
}

impl Screen for Run {
    fn loss(&self) -> Option<&'static str> {
        // A run from a file has no save between its stages.
        if self.file.is_some() && self.next().is_some() { Some(Session::END_OF_RUN) } else { self.session.loss() }
    }

    fn show(&mut self, frame: &mut Frame<'_>) {
        frame.services.choose_skin(self.file.as_ref().and_then(|level| level.meta().skin.as_deref()), None);
        let mut ending = self.ending.take();
        let request = match &mut ending {
            Some(menu) => self.show_ending(menu, frame),
            None => self.session.show(frame),
        };
        self.ending = ending;
        if !self.is_settled && self.file.is_none() && self.session.game().outcome() != Outcome::Unfinished {
            self.is_settled = true;
            self.settle(frame.services);
        }
        match request {
            Some(Request::GoOn) => match self.next() {
                Some(next) if self.ending.is_some() => self.go_to(next, frame.services),
                Some(_) | None => self.ending = Some(Menu::default()),
            },
            Some(Request::Restart) => {
                self.go_to(Checkpoint { seed: self.at.seed.clone(), start: game::Start::default() }, frame.services);
            }
            Some(Request::Quit) => frame.back(),
            Some(Request::Autosave | Request::Save | Request::SaveAndQuit) | None => {}
        }
    }
}

//! A run: one stage after another, each harder, with a shop between them, until the hero dies.

use levelsmith_art::stage as art;
use levelsmith_base::{Game, Outcome};
use levelsmith_level::{Level, Replay, Running, Settings, Start};
use levelsmith_stage::game::StageGame;

use super::record::{Checkpoint, Record, Score};
use super::shop::{self, Visit};
use crate::frame::{Frame, Screen, Services};
use crate::menu::Menu;
use crate::opening::beginning;
use crate::play::{Playable, Request, Session};

pub(super) struct Run {
    at: Checkpoint,
    /// The first stage, if it is a designer's own. Such a run is not recorded.
    file: Option<Level>,
    skin: Option<String>,
    session: Session,
    /// Where the run goes on, once that is known.
    next: Option<Upcoming>,
    is_settled: bool,
    is_best: bool,
    place: Place,
    menu: Menu,
}

/// The stage that comes next.
struct Upcoming {
    at: Checkpoint,
    /// What the player is told of it.
    words: String,
    has_shop: bool,
}

/// What a run shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Stage,
    Shop,
    /// The menu after a stage, won or lost.
    Ending,
}

impl Upcoming {
    fn new(mut at: Checkpoint) -> anyhow::Result<Self> {
        let level = at.stage()?;
        let stage = level.as_stage().expect("a run has only stages");
        let words = match (&stage.meta.name, art::breeds_in_words(stage)) {
            (Some(name), Some(breeds)) => format!("{name}, home of {breeds}."),
            _ => "It has more enemies, and stronger ones.".to_owned(),
        };
        let has_shop = at.shop()?.is_some();
        Ok(Self { at, words, has_shop })
    }
}

impl Run {
    pub(super) fn from_file(level: Level) -> anyhow::Result<Self> {
        let seed = level.meta().origin.as_ref().map(|origin| origin.seed.clone()).unwrap_or_default();
        Self::begin(Checkpoint::new(seed, Settings::of(&level).options.style()), Some(level))
    }

    /// Goes on with a run that was saved, from the shop before its stage if there is one.
    pub(super) fn continued(at: Checkpoint) -> anyhow::Result<Self> {
        let run = Self::begin(at.clone(), None)?;
        let next = Upcoming::new(at)?;
        Ok(if next.has_shop { Self { next: Some(next), place: Place::Shop, ..run } } else { run })
    }

    pub(super) fn begin(at: Checkpoint, file: Option<Level>) -> anyhow::Result<Self> {
        let mut replay = match &file {
            Some(level) if at.start.stage == 1 => beginning(level.clone(), Start::Beginning),
            _ => Replay::new(at.stage()?, at.seed.clone(), Start::Stage(at.start.clone())),
        };
        replay.revision = at.revision;
        let skin = replay.level.meta().skin.clone().or_else(|| file.as_ref()?.meta().skin.clone());
        // A run from the menu is kept at the beginning of each stage, and a file's is not.
        let is_later_stage = at.start.stage > 1;
        let mut session = Session::begin(replay)?.continuing_run(is_later_stage && file.is_some());
        if is_later_stage && file.is_none() {
            session.note_saved();
        }
        Ok(Self {
            at,
            file,
            skin,
            session,
            next: None,
            is_settled: false,
            is_best: false,
            place: Place::Stage,
            menu: Menu::default(),
        })
    }

    fn game(&self) -> &StageGame {
        let Running::Stage(game) = &self.session.game().running else { unreachable!("a run has only stages") };
        game
    }

    /// Records the stage's outcome the moment that it is known, so that closing the window changes nothing.
    fn settle(&mut self, services: &mut Services) {
        self.is_settled = true;
        if self.game().outcome() == Outcome::Won {
            self.next = services.report(Upcoming::new(self.at.before(self.game().carried_on())));
        }
        if self.file.is_some() {
            return;
        }
        let summary = self.game().summary();
        let mut record = Record::load(services);
        let next = self.next.as_ref().map(|next| next.at.clone());
        let stage = next.as_ref().map_or(summary.stage, |next| next.start.stage);
        let gold = summary.gold.saturating_add(summary.tally.gold_spent);
        let score = Some(Score { stage, gold, kills: summary.tally.kills });
        self.is_best = score >= record.best;
        record.best = record.best.max(score);
        // A death ends this run, and not another that was put by.
        if next.is_some() || record.unfinished.as_ref() == Some(&self.at) {
            record.unfinished = next;
        }
        record.keep(services);
    }

    fn show_shop(&mut self, frame: &mut Frame<'_>) {
        let next = self.next.as_mut().expect("a shop stands before a stage");
        let mut shop = next.at.shop().ok().flatten().expect("this shop has been opened before");
        match shop::show(&mut self.menu, &mut shop, &next.words, frame) {
            Visit::Browsing => {}
            Visit::Bought if self.file.is_some() => {}
            Visit::Bought => {
                Record { unfinished: Some(next.at.clone()), ..Record::load(frame.services) }.keep(frame.services);
            }
            Visit::GoesOn => self.go_to_next(frame.services),
            Visit::Left => self.place = Place::Ending,
        }
    }

    fn show_way_on(&mut self, frame: &mut Frame<'_>) {
        let next = self.next.as_ref().expect("the run goes on");
        let mut page = self.menu.page(&format!("Stage {} awaits", next.at.start.stage));
        page.text(format!("{} You keep your upgrades, and half of your wounds have healed.", next.words));
        let goes_on = page.button("Next stage");
        if next.has_shop && (page.button("Back to the shop") | page.escaped()) {
            self.place = Place::Shop;
        }
        if self.is_settled {
            self.session.replay_rows(&mut page, frame);
        }
        // A run from a file has no save, so a stray Esc must not end it.
        let is_saved = self.file.is_none();
        let quits = page.button(if is_saved { "Save and quit" } else { "Quit" });
        if quits || (is_saved && !next.has_shop && page.escaped()) {
            frame.back();
        }
        page.show(frame);
        if goes_on {
            self.go_to_next(frame.services);
        }
    }

    fn show_end_of_run(&mut self, frame: &mut Frame<'_>) {
        let figures = self.game().figures().join("\n");
        let mut page = self.menu.page(if self.is_best { "Your best run" } else { "The run is over" });
        let mut seed = None;
        page.text(figures);
        // A file's run begins with that file, whatever the seed.
        if self.file.is_none() {
            if page.button("New run") {
                seed = Some(levelsmith_shell::fresh_seed());
            }
            page.hint("From the first stage, with other stages and other upgrades.");
        }
        if page.button("Try again") {
            seed = Some(self.at.seed.clone());
        }
        page.hint(format!("From the first stage, with the same seed: {}", self.at.seed));
        self.session.replay_rows(&mut page, frame);
        if page.button("Quit") | page.escaped() {
            frame.back();
        }
        page.show(frame);
        if let Some(seed) = seed {
            self.go_to(Checkpoint::new(seed, self.at.style), frame.services);
        }
    }

    fn show_stage(&mut self, frame: &mut Frame<'_>) {
        let request = self.session.show(frame);
        if !self.is_settled && self.session.game().outcome() != Outcome::Unfinished {
            self.settle(frame.services);
        }
        match request {
            Some(Request::GoOn) => {
                self.place =
                    if self.next.as_ref().is_some_and(|next| next.has_shop) { Place::Shop } else { Place::Ending };
            }
            Some(Request::Restart) => self.go_to(Checkpoint::new(self.at.seed.clone(), self.at.style), frame.services),
            Some(Request::Quit) => frame.back(),
            Some(Request::Autosave | Request::Save | Request::SaveAndQuit) | None => {}
        }
    }

    fn go_to_next(&mut self, services: &mut Services) {
        let at = self.next.as_ref().expect("the run goes on").at.clone();
        self.go_to(at, services);
    }

    fn go_to(&mut self, at: Checkpoint, services: &mut Services) {
        if let Some(run) = services.report(Self::begin(at, self.file.clone())) {
            *self = Self { session: run.session.without_reminder(), ..run };
        }
    }
}

impl Screen for Run {
    fn loss(&self) -> Option<&'static str> {
        // A run from a file has no save between its stages.
        if self.file.is_some() && self.next.is_some() { Some(Session::END_OF_RUN) } else { self.session.loss() }
    }

    fn show(&mut self, frame: &mut Frame<'_>) {
        frame.services.choose_skin(self.skin.as_deref(), None);
        match self.place {
            Place::Stage => self.show_stage(frame),
            Place::Shop => self.show_shop(frame),
            Place::Ending if self.next.is_some() => self.show_way_on(frame),
            Place::Ending => self.show_end_of_run(frame),
        }
    }
}

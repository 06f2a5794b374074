//! A campaign being played: from its map to a level, the shop or the ending, and back.

use std::path::Path;

use levelsmith_base::{Game, Outcome};
use levelsmith_dungeon::game::Stats;
use levelsmith_level::{LevelKind, Running, Start};

use super::map::{Map, Pick};
use super::shop::{self, Visit};
use super::{Campaign, ending, prize};
use crate::dungeon::Suspended;
use crate::frame::{Frame, Screen};
use crate::menu::{Confirmation, Menu};
use crate::opening::{beginning, boxed};
use crate::play::{Request, Session};
use crate::screens::Notice;
use crate::skins::InPack;
use crate::sound::Effect;
use levelsmith_shell::{Store, StoreError};

pub(super) struct Hub {
    campaign: Campaign,
    map: Map,
    place: Place,
    /// Whether the last level that was left has been won, and the ending has not been shown since.
    is_ending_due: bool,
}

enum Place {
    Map,
    Shop(Menu),
    /// Asking whether to give up the save of the dungeon at this index.
    Leaving(usize, Confirmation),
    Level(Box<Attempt>),
    Ending(Menu),
}

/// A level being played.
struct Attempt {
    index: usize,
    session: Session,
    ending: Option<Menu>,
    /// Once its end is in the progress: the coins that it paid as a prize.
    paid: Option<u32>,
}

impl Attempt {
    fn is_won(&self) -> bool {
        self.session.game().outcome() == Outcome::Won
    }

    fn has_uncounted_end(&self) -> bool {
        self.session.game().is_over() && self.paid.is_none()
    }

    fn carried(&self) -> Option<Stats> {
        let Running::Dungeon(game) = &self.session.game().running else { return None };
        Some(game.carried_on())
    }
}

impl Hub {
    pub(super) fn new(campaign: Campaign) -> Self {
        let here = campaign.progress.current();
        Self { campaign, map: Map::new(here, here), place: Place::Map, is_ending_due: false }
    }

    /// Goes from the level being played to the map, or by way of the ending if that is due.
    fn leave_level(&mut self, frame: &mut Frame<'_>) {
        let Place::Level(attempt) = &self.place else { return };
        let progress = &self.campaign.progress;
        let goes_on = attempt.is_won() && progress.next().is_some();
        self.map = Map::new(attempt.index, if goes_on { progress.current() } else { attempt.index });
        if let Some(coins @ 1..) = attempt.paid {
            self.map.celebrate(attempt.index, coins, frame.time);
            frame.services.sound.play(Effect::Coin);
        }
        self.place = Place::Map;
        if std::mem::take(&mut self.is_ending_due) {
            self.begin_ending(frame);
        }
    }

    fn begin_ending(&mut self, frame: &mut Frame<'_>) {
        frame.services.sound.play(Effect::Victory);
        self.place = Place::Ending(Menu::default());
    }

    fn keep(&self, frame: &mut Frame<'_>) -> bool {
        frame.services.is_playtest || frame.services.report(self.campaign.keep(&frame.services.store)).is_some()
    }

    /// The level at `index`, from its save if `resumes` and it has one.
    fn attempt(&self, index: usize, resumes: bool) -> anyhow::Result<Attempt> {
        let level = &self.campaign.pack.levels[index];
        let progress = &self.campaign.progress;
        let session = match progress.suspended() {
            Some((suspended, game)) if resumes && suspended == index => game.clone().resume(level)?.with_saving(),
            _ if level.kind() == LevelKind::Dungeon => {
                Session::begin(beginning(level.clone(), Start::Dungeon(progress.entering(index).into())))?.with_saving()
            }
            _ => Session::begin(beginning(level.clone(), Start::Beginning))?,
        };
        Ok(Attempt { index, session, ending: None, paid: None })
    }

    fn enter(&mut self, index: usize, resumes: bool, frame: &mut Frame<'_>) {
        if let Some(attempt) = frame.services.report(self.attempt(index, resumes)) {
            self.place = Place::Level(Box::new(attempt));
        }
    }

    /// Puts the level being played into the progress: as ended, or as a dungeon saved in the middle.
    fn note_progress(&mut self) {
        let Place::Level(attempt) = &mut self.place else { return };
        let Campaign { pack, progress, .. } = &mut self.campaign;
        let level = &pack.levels[attempt.index];
        if attempt.has_uncounted_end() {
            progress.record.add(level, &attempt.session);
            let mut coins = 0;
            if attempt.is_won() {
                let was_beaten = progress.is_beaten(attempt.index);
                let gold =
                    if let Running::Stage(game) = &attempt.session.game().running { game.summary().gold } else { 0 };
                coins = prize::of(level, gold, was_beaten);
                progress.beat(attempt.index, attempt.carried());
                progress.earn(coins);
                self.is_ending_due |= !was_beaten && progress.next().is_none();
            }
            attempt.paid = Some(coins);
        } else if !attempt.session.game().is_over()
            && let Some(game) = Suspended::of(&attempt.session)
        {
            progress.set_suspended(attempt.index, Some(game));
        }
    }

    /// Gives up the saved dungeon. One that had been beaten before lets the hero leave with what they have.
    fn leave_dungeon(&mut self, index: usize, frame: &mut Frame<'_>) {
        if let Some(attempt) = frame.services.report(self.attempt(index, true)) {
            let Campaign { pack, progress, .. } = &mut self.campaign;
            progress.record.add(&pack.levels[index], &attempt.session);
            if progress.is_beaten(index) {
                progress.beat(index, attempt.carried());
            }
        }
        self.campaign.progress.set_suspended(index, None);
        self.keep(frame);
        self.map = Map::new(index, index);
        self.place = Place::Map;
    }

    fn follow(&mut self, pick: Pick, frame: &mut Frame<'_>) {
        match pick {
            Pick::Level(index) => self.enter(index, true, frame),
            Pick::Shop => self.place = Place::Shop(Menu::default()),
            Pick::Leave(index) if self.campaign.progress.is_beaten(index) => self.leave_dungeon(index, frame),
            Pick::Leave(index) => {
                let loss = "All that you found in it is lost.";
                self.place =
                    Place::Leaving(index, Confirmation::new("Leave the dungeon?", loss, "Keep it", "Leave it"));
            }
            Pick::Ending => self.begin_ending(frame),
            Pick::Back => frame.back(),
        }
    }

    fn answer(&mut self, request: Request, frame: &mut Frame<'_>) {
        // An end counts however it is left.
        let has_just_ended = matches!(&self.place, Place::Level(attempt) if attempt.has_uncounted_end());
        let saves = has_just_ended || matches!(request, Request::Autosave | Request::Save | Request::SaveAndQuit);
        if saves {
            self.note_progress();
        }
        let is_kept = saves && self.keep(frame);
        let Place::Level(attempt) = &mut self.place else { return };
        if is_kept && !attempt.session.game().is_over() {
            attempt.session.note_saved();
        }
        match request {
            Request::GoOn => attempt.ending = Some(Menu::default()),
            Request::Restart => {
                let index = attempt.index;
                self.enter(index, false, frame);
            }
            Request::Save if is_kept => frame.services.say_saved(),
            Request::SaveAndQuit if is_kept => self.leave_level(frame),
            Request::Quit => self.leave_level(frame),
            Request::Autosave | Request::Save | Request::SaveAndQuit => {}
        }
    }

    fn show_level(&mut self, frame: &mut Frame<'_>) {
        let Place::Level(attempt) = &mut self.place else { return };
        let Campaign { pack, path, progress, .. } = &self.campaign;
        let place = InPack { pack, index: attempt.index, path: path.as_deref().map(Path::new) };
        frame.services.choose_skin(pack.levels[attempt.index].meta().skin.as_deref(), Some(place));
        let again = if attempt.is_won() { None } else { Some("Try again") };
        let request = match &mut attempt.ending {
            Some(menu) => {
                let coins = attempt.paid.filter(|&coins| coins > 0);
                let news = coins.map(|coins| format!("You earn {coins} coins, and have {}.", progress.hero.coins));
                attempt.session.show_ending_with(menu, again, news, frame)
            }
            None => attempt.session.show(frame),
        };
        if let Some(request) = request {
            self.answer(request, frame);
        }
    }
}

impl Screen for Hub {
    fn show(&mut self, frame: &mut Frame<'_>) {
        match &mut self.place {
            Place::Map if self.campaign.pack.levels.is_empty() => {
                frame.replace(boxed(Notice::new("Cannot play it", "The pack has no level.".to_owned())));
            }
            Place::Map => {
                if let Some(pick) = self.map.show(&self.campaign, frame) {
                    self.follow(pick, frame);
                }
            }
            Place::Leaving(index, confirmation) => {
                let index = *index;
                match confirmation.show(frame) {
                    Some(true) => self.leave_dungeon(index, frame),
                    Some(false) => self.place = Place::Map,
                    None => {}
                }
            }
            Place::Shop(menu) => match shop::show(menu, &mut self.campaign.progress.hero, frame) {
                Visit::Browsing => {}
                Visit::Bought => {
                    self.keep(frame);
                }
                Visit::Left => {
                    self.map.mark_the_level();
                    self.place = Place::Map;
                }
            },
            Place::Level(_) => self.show_level(frame),
            Place::Ending(menu) => {
                if ending::show(menu, &self.campaign, frame) {
                    self.place = Place::Map;
                }
            }
        }
    }

    fn loss(&self) -> Option<&'static str> {
        let Place::Level(attempt) = &self.place else { return None };
        attempt.session.loss()
    }

    fn autosave(&mut self, store: &Store) -> Result<(), StoreError> {
        self.close(store)
    }

    fn close(&mut self, store: &Store) -> Result<(), StoreError> {
        let Place::Level(attempt) = &self.place else { return Ok(()) };
        if attempt.ending.is_some() || !attempt.session.has_been_played() {
            return Ok(());
        }
        self.note_progress();
        self.campaign.keep(store)
    }
}

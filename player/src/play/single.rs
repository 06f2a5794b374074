//! One level by itself, from its first tick to the menu at its end.

use levelsmith_base::Game;
use levelsmith_level::{LevelKind, Replay};
use levelsmith_shell::{Store, StoreError};

use super::{Request, Session};
use crate::dungeon::SavedDungeon;
use crate::frame::{Frame, Screen};
use crate::menu::Menu;

pub(crate) struct Single {
    /// The replay of no ticks that starts it again.
    beginning: Replay,
    session: Session,
    ending: Option<Menu>,
    /// Whether the level's save is one that nobody asked for.
    is_only_autosaved: bool,
}

impl Single {
    pub(crate) fn begin(beginning: Replay) -> anyhow::Result<Self> {
        Ok(Self::of(Session::begin(beginning.clone())?, beginning))
    }

    pub(crate) fn of(session: Session, beginning: Replay) -> Self {
        let session = match beginning.level.kind() {
            LevelKind::Dungeon => session.with_saving(),
            LevelKind::Pill | LevelKind::Stage => session,
        };
        Self { session, beginning, ending: None, is_only_autosaved: false }
    }

    /// Brings the level's save up to date: a game that has been won has none.
    fn save(&mut self, store: &Store) -> Result<(), StoreError> {
        let level = &self.beginning.level;
        let Some(saved) = SavedDungeon::of(level, &self.session) else { return Ok(()) };
        let name = SavedDungeon::name_for(level);
        if self.session.game().is_over() {
            return store.retire::<SavedDungeon>(&name);
        }
        store.keep(&name, &saved)?;
        self.session.note_saved();
        Ok(())
    }

    /// Says whether it worked, and shows why if it did not.
    fn save_and_report(&mut self, frame: &mut Frame<'_>) -> bool {
        let saved = self.save(&frame.services.store);
        frame.services.report(saved).is_some()
    }
}

impl Screen for Single {
    fn show(&mut self, frame: &mut Frame<'_>) {
        frame.services.choose_skin(self.beginning.level.meta().skin.as_deref(), None);
        let request = match &mut self.ending {
            Some(menu) => self.session.show_ending(menu, Some("Play again"), frame),
            None => self.session.show(frame),
        };
        let Some(request) = request else { return };
        match request {
            Request::GoOn => {
                if !frame.services.is_playtest {
                    self.save_and_report(frame);
                }
                self.ending = Some(Menu::default());
            }
            Request::Restart => {
                if let Some(again) = frame.services.report(Self::begin(self.beginning.clone())) {
                    *self = Self { session: again.session.without_reminder(), ..again };
                }
            }
            Request::Autosave => {
                let is_first = !self.session.has_save;
                self.is_only_autosaved |= self.save_and_report(frame) && is_first;
            }
            Request::Save => {
                if self.save_and_report(frame) {
                    self.is_only_autosaved = false;
                    frame.services.say_saved();
                }
            }
            Request::SaveAndQuit => {
                if self.save_and_report(frame) {
                    frame.back();
                }
            }
            Request::Quit => frame.back(),
        }
    }

    fn loss(&self) -> Option<&'static str> {
        self.session.loss()
    }

    fn autosave(&mut self, store: &Store) -> Result<(), StoreError> {
        self.close(store)
    }

    fn close(&mut self, store: &Store) -> Result<(), StoreError> {
        // A level that was only glanced at is not worth a save, least of all in place of an older one.
        if self.session.has_been_played() { self.save(store) } else { Ok(()) }
    }

    fn discard(&mut self, store: &Store, is_same_game: bool) -> Result<(), StoreError> {
        if self.is_only_autosaved && !is_same_game {
            store.remove(&SavedDungeon::name_for(&self.beginning.level))
        } else {
            Ok(())
        }
    }
}

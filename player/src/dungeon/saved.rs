//! A dungeon in progress, kept with its whole level so that it needs no other file.

use std::sync::Arc;

use anyhow::{Context, anyhow};
use levelsmith_base::play_time;
use levelsmith_dungeon::game::{DungeonGame, REVISION, Saved};
use levelsmith_level::{AnyFile, Level, Running, Save, Start};
use serde::{Deserialize, Serialize};

use crate::frame::{Frame, Screen, Services};
use crate::menu::{Confirmation, Menu};
use crate::opening::{beginning, boxed, or_notice};
use crate::play::{Session, Single};
use crate::screens::{Caption, SAVES};

/// The state of a dungeon's game, without its level.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Suspended(Saved);

/// A game of a newer revision may well read as one of ours. It counts as unreadable, so that the store keeps a copy
/// of it before anything takes its place.
impl<'de> Deserialize<'de> for Suspended {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        let game = serde_json::Value::deserialize(deserializer)?;
        if let Some(revision) = game["revision"].as_u64()
            && revision > u64::from(REVISION)
        {
            let cause = format!(
                "its game has revision {revision}, and this release plays up to {REVISION}: upgrade Levelsmith"
            );
            return Err(D::Error::custom(cause));
        }
        Saved::deserialize(game).map(Self).map_err(D::Error::custom)
    }
}

impl Suspended {
    /// The game of `session`, if it is a dungeon's.
    pub(crate) fn of(session: &Session) -> Option<Self> {
        let Running::Dungeon(game) = &session.game().running else { return None };
        Some(Self(game.save()))
    }

    pub(crate) fn resume(self, level: &Level) -> anyhow::Result<Session> {
        let Level::Dungeon(dungeon) = level.sorted() else { return Err(anyhow!("the saved level is not a dungeon")) };
        let game = DungeonGame::restore(Arc::new(dungeon), self.0)?;
        Ok(Session::resume(Running::Dungeon(game).into()))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedDungeon {
    caption: Caption,
    /// The text of the level's file.
    level: String,
    game: Suspended,
}

impl SavedDungeon {
    /// Each level has one save.
    pub(crate) fn name_for(level: &Level) -> String {
        format!("{SAVES}/dungeon-{:016x}", level.fingerprint())
    }

    pub(crate) fn of(level: &Level, session: &Session) -> Option<Self> {
        let Running::Dungeon(game) = &session.game().running else { return None };
        let caption = Caption { title: level.title(), progress: play_time(game.ticks().into()) };
        Some(Self { caption, level: level.to_text(), game: Suspended(game.save()) })
    }

    /// `on_disk` is the same level as its file has it today, which may be in another skin.
    fn into_screen(self, on_disk: Option<&Level>) -> anyhow::Result<Box<dyn Screen>> {
        let loaded = levelsmith_level::read(self.level)
            .map_err(|problem| anyhow!("the saved level is damaged: {}", problem.message))?;
        let AnyFile::Level(mut level) = loaded.file else { return Err(anyhow!("the save holds no level")) };
        if let Some(on_disk) = on_disk {
            level.meta_mut().skin.clone_from(&on_disk.meta().skin);
        }
        Ok(boxed(Single::of(self.game.resume(&level)?, beginning(level, Start::Beginning))))
    }
}

/// Goes on with the save called `name`.
pub(crate) fn resume(name: &str, services: &mut Services) -> anyhow::Result<Box<dyn Screen>> {
    load(name, services)?.into_screen(None)
}

/// Goes on with the save of `level`, in the skin that it has today.
pub(crate) fn resume_level(level: &Level, services: &Services) -> anyhow::Result<Box<dyn Screen>> {
    load(&SavedDungeon::name_for(level), services)?.into_screen(Some(level))
}

fn load(name: &str, services: &Services) -> anyhow::Result<SavedDungeon> {
    services.store.load(name)?.context("the save is gone")
}

/// Plays `level`, or if it has a save, first asks whether to go on with that.
pub(crate) fn open(level: Level, services: &mut Services) -> anyhow::Result<Box<dyn Screen>> {
    match services.load::<SavedDungeon>(&SavedDungeon::name_for(&level)) {
        Some(saved) => {
            Ok(boxed(WelcomeBack { menu: Menu::default(), level, caption: saved.caption, confirmation: None }))
        }
        None => begin(level),
    }
}

fn begin(level: Level) -> anyhow::Result<Box<dyn Screen>> {
    Single::begin(beginning(level, Start::Beginning)).map(boxed)
}

/// The choice between a level's save and a new game.
struct WelcomeBack {
    menu: Menu,
    level: Level,
    caption: Caption,
    confirmation: Option<Confirmation>,
}

impl Screen for WelcomeBack {
    fn show(&mut self, frame: &mut Frame<'_>) {
        if let Some(confirmation) = &mut self.confirmation {
            match confirmation.show(frame) {
                Some(true) => frame.replace(or_notice(begin(self.level.clone()))),
                Some(false) => self.confirmation = None,
                None => {}
            }
            return;
        }
        let mut page = self.menu.page("Welcome back");
        page.text(format!("{} was saved after {} of play.", self.caption.title, self.caption.progress));
        if page.button("Continue") {
            frame.replace(or_notice(resume_level(&self.level, frame.services)));
        }
        if page.button("Start again") {
            self.confirmation = Some(Confirmation::of_replacing_save());
        }
        if page.back() {
            frame.back();
        }
        page.show(frame);
    }
}

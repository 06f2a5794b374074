//! The title screen of a web page that holds a level, a pack or a replay.

use std::path::Path;
use std::rc::Rc;

use levelsmith_art::{Scene, sprites};
use levelsmith_base::{Item, Species};
use levelsmith_level::page::Contents;
use levelsmith_level::{AnyFile, LevelKind, Replay, load_from};

use super::proofs::Proofs;
use super::title::warn_if_nothing_is_saved;
use super::{Options, SAVES};
use crate::dungeon::SavedDungeon;
use crate::frame::{Frame, Screen, Services};
use crate::menu::{Confirmation, Menu, look};
use crate::opening::{Opened, boxed, or_notice};
use crate::play::Viewer;
use crate::skins::hand_skin_to_level;
use crate::{campaign, dungeon, pill};

pub(crate) struct Cover {
    menu: Menu,
    title: String,
    /// The level or pack. Of a replay, it is the level.
    opened: Opened,
    replay: Option<Replay>,
    proofs: Rc<Proofs>,
    /// The name that a dungeon's save has.
    dungeon_save: Option<String>,
    starting_again: Option<Confirmation>,
}

impl Cover {
    /// The cover of `contents`, and over it the replay if that is what they hold.
    pub(crate) fn first_screens(contents: &Contents) -> anyhow::Result<Vec<Box<dyn Screen>>> {
        let name = Path::new(&contents.name);
        let mut opened = Opened::of(load_from(contents.file.as_bytes(), name)?, name)?;
        let mut title = opened.file.meta().given_name().map(str::to_owned);
        let mut replay = None;
        if let AnyFile::Replay(recorded) = &mut opened.file {
            hand_skin_to_level(recorded);
            replay = Some(Replay::clone(recorded));
            opened.file = AnyFile::Level(recorded.level.clone());
        }
        let mut dungeon_save = None;
        if let AnyFile::Level(level) = &opened.file {
            title.get_or_insert_with(|| level.title());
            dungeon_save = Some(SavedDungeon::name_for(level));
        }
        let viewer = replay.as_ref().map(|replay| or_notice(Viewer::new(replay).map(boxed)));
        let cover = Self {
            menu: Menu::default(),
            title: title.unwrap_or_else(|| "Campaign".to_owned()),
            proofs: Rc::new(Proofs::new(&opened.file, contents.proofs.clone())),
            opened,
            replay,
            dungeon_save,
            starting_again: None,
        };
        Ok([boxed(cover)].into_iter().chain(viewer).collect())
    }

    /// The name of the save that there is. The store is this page's alone, so any campaign in it is this one.
    fn save(&self, services: &Services) -> Option<String> {
        // If they cannot be listed, playing says why.
        let names = services.store.names_in(SAVES).ok()?;
        names.into_iter().find(|name| match &self.dungeon_save {
            Some(own) => name == own,
            None => campaign::is_save(name),
        })
    }

    fn play(&self, frame: &mut Frame<'_>) {
        let screen = self.opened.clone().into_screen(frame.services);
        frame.push_boxed(screen);
    }

    fn go_on(&self, frame: &mut Frame<'_>) {
        match &self.opened.file {
            AnyFile::Level(level) => frame.push_boxed(or_notice(dungeon::resume_level(level, frame.services))),
            _ => self.play(frame),
        }
    }

    fn start_again(&self, frame: &mut Frame<'_>) {
        if let Some(name) = self.save(frame.services) {
            frame.services.report(frame.services.store.remove(&name));
        }
        self.play(frame);
    }

    fn show_menu(&mut self, frame: &mut Frame<'_>) {
        let has_save = self.save(frame.services).is_some();
        let (picture, aim) = introduction(&self.opened.file, frame.time);
        let mut page = self.menu.page(&self.title);
        page.announce_as(format!("Title screen: {}", self.title));
        page.picture(picture);
        warn_if_nothing_is_saved(&mut page, frame);
        let plays = page.button(if has_save { "Continue" } else { "Play" });
        page.icon(sprites::stairs());
        page.hint(aim);
        if has_save {
            if page.button("Start again") {
                self.starting_again = Some(Confirmation::of_replacing_save());
            }
            page.icon(sprites::exit());
            page.hint("Give up the saved game.");
        }
        if let Some(replay) = &self.replay {
            if page.button("Watch the replay") {
                frame.push_boxed(or_notice(Viewer::new(replay).map(boxed)));
            }
            page.icon(sprites::hero());
            page.hint("The game that this page was made from.");
        }
        if page.button_if(self.proofs.has_any(), "Watch the proof") {
            frame.push_boxed(self.proofs.screen());
        }
        page.icon(sprites::chalice());
        page.hint(if self.proofs.has_any() {
            "See the bot win, with the same buttons that you have."
        } else {
            "This page holds no proof."
        });
        if page.button("Options") {
            frame.push(Options::default());
        }
        page.icon(sprites::item(Item::RpgBoy));
        page.hint("Volume, full screen and controls.");
        page.show(frame);
        if plays && has_save {
            self.go_on(frame);
        } else if plays {
            self.play(frame);
        }
    }
}

impl Screen for Cover {
    fn show(&mut self, frame: &mut Frame<'_>) {
        if let AnyFile::Level(level) = &self.opened.file {
            frame.services.choose_skin(level.meta().skin.as_deref(), None);
        }
        let Some(confirmation) = &mut self.starting_again else { return self.show_menu(frame) };
        let Some(agrees) = confirmation.show(frame) else { return };
        self.starting_again = None;
        self.menu.point_at(0);
        if agrees {
            self.start_again(frame);
        }
    }
}

/// A row of figures from the game of `file`, and what that is about.
fn introduction(file: &AnyFile, time: f64) -> (Scene, &'static str) {
    let kind = if let AnyFile::Level(level) = file { Some(level.kind()) } else { None };
    let (cast, aim) = match kind {
        Some(LevelKind::Dungeon) => {
            (vec![sprites::hero(), sprites::species(Species::Skeleton), sprites::chalice()], dungeon::AIM)
        }
        Some(LevelKind::Pill) => (pill::diseases().to_vec(), "Line up four of a colour to cure the bottle."),
        Some(LevelKind::Stage) => (vec![sprites::hero(), sprites::spawner(), sprites::exit()], crate::stage::AIM),
        None => (
            vec![sprites::hero(), sprites::item(Item::Map), sprites::chalice()],
            "One hero's journey from level to level, with a map and a shop.",
        ),
    };
    (look::parade(&cast, time), aim)
}

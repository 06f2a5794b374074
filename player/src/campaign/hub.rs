//! A campaign's list of levels, from which each is played and the shop is reached.

use std::path::Path;

use levelsmith_art::{palette, sprites};
use levelsmith_base::{Game, Outcome};
use levelsmith_dungeon::game::Stats;
use levelsmith_level::{Level, LevelKind, Running, Start};

use super::Campaign;
use super::shop::{self, Visit};
use crate::dungeon::Suspended;
use crate::frame::{Frame, Screen};
use crate::menu::{Confirmation, Menu, Page};
use crate::opening::beginning;
use crate::play::{Request, Session};
use crate::skins::InPack;
use levelsmith_shell::{Store, StoreError};

pub(super) struct Hub {
    campaign: Campaign,
    menu: Menu,
    place: Place,
}

enum Place {
    List,
    Shop(Menu),
    /// Asking whether to give up the save of the dungeon at this index.
    Leaving(usize, Confirmation),
    Level(Box<Attempt>),
}

/// A level being played.
struct Attempt {
    index: usize,
    session: Session,
    ending: Option<Menu>,
}

impl Attempt {
    fn is_won(&self) -> bool {
        self.session.game().outcome() == Outcome::Won
    }

    fn carried(&self) -> Option<Stats> {
        let Running::Dungeon(game) = &self.session.game().running else { return None };
        Some(game.carried_on())
    }
}

impl Hub {
    pub(super) fn new(campaign: Campaign) -> Self {
        let mut hub = Self { campaign, menu: Menu::default(), place: Place::List };
        hub.go_to_list();
        hub
    }

    fn go_to_list(&mut self) {
        let progress = &self.campaign.progress;
        let next = progress.suspended().map(|(index, _)| index).or(progress.next());
        // The shop is the first row.
        self.menu.point_at(next.map_or(0, |index| index + 1));
        self.place = Place::List;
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
        Ok(Attempt { index, session, ending: None })
    }

    fn enter(&mut self, index: usize, resumes: bool, frame: &mut Frame<'_>) {
        if let Some(attempt) = frame.services.report(self.attempt(index, resumes)) {
            self.place = Place::Level(Box::new(attempt));
        }
    }

    /// Puts the level being played into the progress: as beaten, or as a dungeon saved in the middle.
    fn note_progress(&mut self) {
        let Place::Level(attempt) = &self.place else { return };
        let progress = &mut self.campaign.progress;
        if attempt.is_won() {
            progress.beat(attempt.index, attempt.carried());
        } else if let Some(game) = Suspended::of(&attempt.session) {
            progress.set_suspended(attempt.index, Some(game));
        }
    }

    /// Gives up the saved dungeon. One that had been beaten before lets the hero leave with what they have.
    fn leave_dungeon(&mut self, index: usize, frame: &mut Frame<'_>) {
        if self.campaign.progress.is_beaten(index) {
            let carried = frame.services.report(self.attempt(index, true)).and_then(|attempt| attempt.carried());
            self.campaign.progress.beat(index, carried);
        }
        self.campaign.progress.set_suspended(index, None);
        self.keep(frame);
        self.go_to_list();
    }

    fn show_list(&mut self, frame: &mut Frame<'_>) {
        let Campaign { pack, progress, .. } = &self.campaign;
        let title = self.campaign.title();
        let mut page = self.menu.page(&title);
        let suspended = progress.suspended().map(|(index, _)| index);
        page.picture(shop::bag(&progress.hero));
        page.text(format!("Bosses defeated: {}\tCoins: {}", progress.hero.bosses, progress.hero.coins));
        if progress.next().is_none() {
            page.colored_text("★ You have beaten the whole campaign! ★", palette::YELLOW);
        }
        let shops = page.button_if(suspended.is_none(), "Shop");
        page.icon(sprites::open_chest());
        page.hint(if suspended.is_none() {
            "Spend coins on things for battles."
        } else {
            "Finish or leave your dungeon first."
        });
        let mut chosen = None;
        let mut left = None;
        for (index, level) in pack.levels.iter().enumerate() {
            if level_row(&mut page, &self.campaign, index, level, frame.services.is_playtest) {
                chosen = Some(index);
            }
            if suspended == Some(index) {
                if page.button("Leave that dungeon") {
                    left = Some(index);
                }
                page.icon(sprites::stairs());
                page.hint(if progress.is_beaten(index) {
                    "You keep the coins and items that you have now."
                } else {
                    "You lose all that you found in it, and it starts again."
                });
            }
        }
        if page.back() {
            frame.back();
        }
        page.show(frame);
        match (chosen, left) {
            (Some(index), _) => self.enter(index, true, frame),
            (_, Some(index)) if self.campaign.progress.is_beaten(index) => self.leave_dungeon(index, frame),
            (_, Some(index)) => {
                let loss = "All that you found in it is lost.";
                self.place =
                    Place::Leaving(index, Confirmation::new("Leave the dungeon?", loss, "Keep it", "Leave it"));
            }
            _ if shops => self.place = Place::Shop(Menu::default()),
            _ => {}
        }
    }

    fn answer(&mut self, request: Request, frame: &mut Frame<'_>) {
        // A win counts however its ending is left.
        let is_fresh_win = matches!(&self.place, Place::Level(attempt) if attempt.ending.is_none() && attempt.is_won());
        let saves =
            is_fresh_win || matches!(request, Request::GoOn | Request::Autosave | Request::Save | Request::SaveAndQuit);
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
            Request::Save if is_kept => frame.services.say("Saved."),
            Request::SaveAndQuit if is_kept => self.go_to_list(),
            Request::Quit => self.go_to_list(),
            Request::Autosave | Request::Save | Request::SaveAndQuit => {}
        }
    }
}

fn level_row(page: &mut Page<'_>, campaign: &Campaign, index: usize, level: &Level, all_are_open: bool) -> bool {
    let progress = &campaign.progress;
    let is_dungeon = level.kind() == LevelKind::Dungeon;
    let suspended = progress.suspended().map(|(index, _)| index);
    let (is_open, standing, hint) = match (progress.is_beaten(index), suspended) {
        (_, Some(suspended)) if suspended == index => (true, "saved", "Go on from where you saved.".to_owned()),
        (false, _) if progress.next() != Some(index) && !all_are_open => {
            (false, "", "Beat the levels before it first.".to_owned())
        }
        (is_beaten, Some(_)) if is_dungeon => {
            (false, if is_beaten { "beaten" } else { "" }, "Finish or leave your dungeon first.".to_owned())
        }
        (true, _) if is_dungeon => {
            let bosses = progress.entering(index).enemy_level;
            (true, "beaten", format!("Go back for coins. Its enemies are still at level {}.", bosses + 1))
        }
        (true, _) => (true, "beaten", "Play it again.".to_owned()),
        (false, _) => (true, "new", String::new()),
    };
    let name = level.meta().name.clone().filter(|name| !name.trim().is_empty()).unwrap_or_else(|| match level {
        Level::Dungeon(dungeon) => format!("Dungeon, {}", dungeon.difficulty),
        Level::Pill(bottle) => format!("Pills, level {}", bottle.level),
        Level::Stage(stage) => format!("Stage of {} rooms", stage.map.rooms.len()),
    });
    let is_chosen = page.button_if(is_open, &format!("{}. {name}", index + 1));
    page.icon(match level.kind() {
        LevelKind::Dungeon => sprites::chalice(),
        LevelKind::Pill => crate::pill::icon(),
        LevelKind::Stage => sprites::spawner(),
    });
    page.value(standing);
    page.hint(hint);
    is_chosen
}

impl Screen for Hub {
    fn show(&mut self, frame: &mut Frame<'_>) {
        match &mut self.place {
            Place::List => self.show_list(frame),
            Place::Leaving(index, confirmation) => {
                let index = *index;
                match confirmation.show(frame) {
                    Some(true) => self.leave_dungeon(index, frame),
                    Some(false) => self.go_to_list(),
                    None => {}
                }
            }
            Place::Shop(menu) => match shop::show(menu, &mut self.campaign.progress, frame) {
                Visit::Browsing => {}
                Visit::Bought => {
                    self.keep(frame);
                }
                Visit::Left => self.go_to_list(),
            },
            Place::Level(attempt) => {
                let Campaign { pack, path, .. } = &self.campaign;
                let place = InPack { pack, index: attempt.index, path: path.as_deref().map(Path::new) };
                frame.services.choose_skin(pack.levels[attempt.index].meta().skin.as_deref(), Some(place));
                let again = if attempt.is_won() { None } else { Some("Try again") };
                let request = match &mut attempt.ending {
                    Some(menu) => attempt.session.show_ending(menu, again, frame),
                    None => attempt.session.show(frame),
                };
                if let Some(request) = request {
                    self.answer(request, frame);
                }
            }
        }
    }

    fn loss(&self) -> Option<&'static str> {
        let Place::Level(attempt) = &self.place else { return None };
        attempt.session.loss()
    }

    fn close(&mut self, store: &Store) -> Result<(), StoreError> {
        let Place::Level(attempt) = &self.place else { return Ok(()) };
        if attempt.ending.is_some() || !attempt.session.has_been_played() {
            return Ok(());
        }
        let before = self.campaign.progress.clone();
        self.note_progress();
        let kept = self.campaign.keep(store);
        // Play goes on, and a win must not be counted twice.
        if kept.is_err() {
            self.campaign.progress = before;
        }
        kept
    }
}

//! Campaigns: a pack's levels in turn, with a hero who grows, a shop, and progress that is kept.

mod belongings;
mod changed;
mod ending;
mod hub;
mod map;
mod places;
mod prize;
mod progress;
mod record;
mod shop;

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use changed::Changed;
use hub::Hub;
use levelsmith_base::{Style, is_valid, stable_hash};
use levelsmith_level::{AnyFile, Pack, Save};
use progress::Progress;
use serde::{Deserialize, Serialize};

use crate::frame::{Frame, Screen, Services};
use crate::menu::Menu;
use crate::opening::{boxed, or_notice};
use crate::play::SeedEntry;
use crate::screens::{Caption, SAVES, save_names};
use levelsmith_shell::{Store, StoreError};

const PREFIX: &str = "/campaign-";

/// A pack, and how far it has been played.
#[derive(Clone)]
struct Campaign {
    /// Its name in the store.
    name: String,
    /// The pack's file, if it has one.
    path: Option<String>,
    pack: Pack,
    progress: Progress,
}

#[derive(Serialize, Deserialize)]
struct SavedCampaign {
    caption: Caption,
    path: Option<String>,
    progress: Progress,
    /// The text of the pack as it was, so that a campaign outlives its file.
    pack: String,
}

impl Campaign {
    fn new(pack: Pack, path: Option<String>) -> Self {
        let key = stable_hash(path.as_deref().unwrap_or("").as_bytes()) ^ pack.fingerprint();
        Self { name: format!("{SAVES}{PREFIX}{key:016x}"), path, progress: Progress::default().carried_to(&pack), pack }
    }

    fn of_save(name: String, saved: SavedCampaign) -> anyhow::Result<Self> {
        let read = levelsmith_level::read(saved.pack);
        let loaded = read.map_err(|problem| anyhow!("the saved pack is damaged: {}", problem.message))?;
        let AnyFile::Pack(pack) = loaded.file else { return Err(anyhow!("the save holds no pack")) };
        Ok(Self { name, path: saved.path, progress: saved.progress.carried_to(&pack), pack })
    }

    fn title(&self) -> String {
        let seeded = self.pack.meta.origin.as_ref().map(|origin| format!("Campaign, seed {}", origin.seed));
        self.pack.meta.given_name().map(str::to_owned).or(seeded).unwrap_or("Campaign".to_owned())
    }

    fn keep(&self, store: &Store) -> Result<(), StoreError> {
        let progress = format!("{} of {} levels", self.progress.beaten(), self.pack.levels.len());
        let caption = Caption { title: self.title(), progress };
        let path = self.path.clone();
        store.keep(
            &self.name,
            &SavedCampaign { caption, path, progress: self.progress.clone(), pack: self.pack.to_text() },
        )
    }

    /// Goes on with this saved campaign, whose pack is now that of `fresh`.
    fn meet(self, fresh: Self) -> Box<dyn Screen> {
        if self.progress.has_same_levels(&fresh.progress) {
            boxed(Hub::new(Self { name: self.name, progress: self.progress, ..fresh }))
        } else {
            boxed(Changed::new(self, fresh))
        }
    }
}

/// Whether `name` in the store is a campaign's.
pub(crate) fn is_save(name: &str) -> bool {
    name.contains(PREFIX)
}

/// Plays `pack`. It goes on from the save of the same file, or else from one of the same levels.
pub(crate) fn open(pack: Pack, path: Option<PathBuf>, services: &mut Services) -> Box<dyn Screen> {
    let fresh = Campaign::new(pack, path.and_then(|path| path.into_os_string().into_string().ok()));
    match matching_save(&fresh, services) {
        Some((name, saved)) => or_notice(Campaign::of_save(name, saved).map(|old| old.meet(fresh))),
        None => boxed(Hub::new(fresh)),
    }
}

fn matching_save(fresh: &Campaign, services: &mut Services) -> Option<(String, SavedCampaign)> {
    let mut of_same_levels = None;
    for name in save_names(services) {
        if !is_save(&name) {
            continue;
        }
        let Some(saved) = services.load::<SavedCampaign>(&name) else { continue };
        if saved.path.is_some() && saved.path == fresh.path {
            return Some((name, saved));
        }
        if of_same_levels.is_none() && saved.progress.has_same_levels(&fresh.progress) {
            of_same_levels = Some((name, saved));
        }
    }
    of_same_levels
}

/// Goes on with the save called `name`. If its file is gone or broken, the save's own copy is played.
pub(crate) fn resume(name: &str, services: &mut Services) -> anyhow::Result<Box<dyn Screen>> {
    let old = Campaign::of_save(name.to_owned(), services.store.load(name)?.context("the save is gone")?)?;
    let Some(path) = old.path.clone() else { return Ok(boxed(Hub::new(old))) };
    match valid_pack_at(&path) {
        Ok(pack) => Ok(old.meet(Campaign::new(pack, Some(path)))),
        Err(error) => {
            services.say(format!("The save's own copy of the pack is played. {error}"));
            Ok(boxed(Hub::new(old)))
        }
    }
}

fn valid_pack_at(path: &str) -> anyhow::Result<Pack> {
    let file = levelsmith_shell::load_file(path)?.file;
    anyhow::ensure!(is_valid(&file.validate()), "{path} breaks the rules.");
    let AnyFile::Pack(pack) = file else { anyhow::bail!("{path} is not a pack.") };
    Ok(pack)
}

pub(crate) fn playtest(pack: Pack) -> Box<dyn Screen> {
    boxed(Hub::new(Campaign::new(pack, None)))
}

pub(crate) struct Setup {
    menu: Menu,
    style: Style,
    levels: u32,
    seed: SeedEntry,
}

impl Default for Setup {
    fn default() -> Self {
        Self { menu: Menu::default(), style: Style::Adventure, levels: Pack::USUAL_LEVELS, seed: SeedEntry::default() }
    }
}

impl Screen for Setup {
    fn show(&mut self, frame: &mut Frame<'_>) {
        let mut page = self.menu.page("Campaign");
        page.picture(levelsmith_art::campaign::sights());
        page.text("Travel a road of dungeons, bottles and stages. Each pays coins for the shop, and each boss that falls makes you stronger.");
        let mut starts = page.button("Start");
        page.style(&mut self.style);
        page.hint(if self.style == Style::Adventure {
            "Each dungeon has its own land and boss, and some bottles are puzzles."
        } else {
            "Plain dungeons, bottles and stages."
        });
        page.choice(
            "Length",
            &mut self.levels,
            &[(4, "4 levels"), (Pack::USUAL_LEVELS, "7 levels"), (13, "13 levels")],
        );
        starts |= self.seed.row(&mut page);
        if page.back() {
            frame.back();
        }
        page.show(frame);
        if starts {
            let pack = Pack::generate_in(self.style, &self.seed.seed(), self.levels).map_err(Into::into);
            let screen = or_notice(pack.map(|pack| open(pack, None, frame.services)));
            frame.replace(screen);
        }
    }
}

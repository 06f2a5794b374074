//! Stages: the set-up, runs of stages, and how the game sounds.

use levelsmith_art::Scene;
use levelsmith_base::{Game, Outcome};
use levelsmith_level::{Generator, Level, LevelKind, Settings, Start};
use levelsmith_stage::game::{Event, StageGame};

use crate::frame::{Frame, Move, Screen, Services};
use crate::input::Scheme;
use crate::menu::Menu;
use crate::opening::{beginning, boxed, or_notice};
use crate::play::{ControlNames, Playable, SeedEntry, Single};
use crate::sound::{Effect, Song};

impl Playable for StageGame {
    fn scheme(&self) -> Scheme {
        Scheme::Stage
    }

    fn scene(&self, _controls: ControlNames<'_>) -> Scene {
        Scene::default()
    }

    fn song(&self) -> Option<Song> {
        (self.outcome() == Outcome::Unfinished).then_some(Song::Stage)
    }

    fn figures(&self) -> Vec<String> {
        let summary = self.summary();
        vec![format!("Kills\t{}", summary.tally.kills), format!("Gold\t{}", summary.gold)]
    }
}

pub(crate) fn effect(event: Event) -> Option<Effect> {
    Some(match event {
        Event::Sweep | Event::Slash => Effect::Swing,
        Event::Swapped => Effect::Turn,
        Event::Hit => Effect::Hit,
        Event::CriticalHit => Effect::Critical,
        Event::Killed(_) => Effect::Kill,
        Event::Spawning => Effect::Blink,
        Event::EnemyShot => Effect::Arrow,
        Event::EnemyCharge => Effect::Scrape,
        Event::Hurt => Effect::Hurt,
        Event::Blocked => Effect::Clang,
        Event::Healed => Effect::Heal,
        Event::Gold => Effect::Coin,
        Event::Chest => Effect::Unlock,
        Event::Cast(_) => Effect::Spell,
        Event::Blast => Effect::Slam,
        Event::Discovered => Effect::Steps,
        Event::LevelUp => Effect::LevelUp,
        Event::Chose(_) => Effect::Confirm,
        Event::Exit => Effect::Victory,
        Event::Died => Effect::Defeat,
        _ => return None,
    })
}

pub(crate) struct Setup {
    menu: Menu,
    seed: SeedEntry,
}

impl Setup {
    pub(crate) fn new(_services: &mut Services) -> Self {
        Self { menu: Menu::default(), seed: SeedEntry::default() }
    }
}

impl Screen for Setup {
    fn show(&mut self, frame: &mut Frame<'_>) {
        let mut page = self.menu.page("Stages");
        let starts = page.button("Start") | self.seed.row(&mut page);
        if page.back() {
            frame.back();
        }
        page.show(frame);
        if starts {
            let level = Generator::new(&Settings::new(LevelKind::Stage), None)
                .and_then(|maker| maker.generate(&self.seed.seed()));
            let screen = or_notice(level.map_err(Into::into).and_then(|level| open(level, frame.services)));
            frame.moves.push(Move::Push(screen));
        }
    }
}

/// Plays a level that was opened from a file.
pub(crate) fn open(level: Level, _services: &mut Services) -> anyhow::Result<Box<dyn Screen>> {
    Single::begin(beginning(level, Start::Beginning)).map(boxed)
}

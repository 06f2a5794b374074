//! Bottles: the set-up, runs of levels, and how the game sounds.

use levelsmith_art::{Scene, Sprite};
use levelsmith_base::Game;
use levelsmith_level::{Generator, Level, LevelKind, Settings, Start};
use levelsmith_pill::game::{Event, PillGame};

use crate::frame::{Frame, Move, Screen, Services};
use crate::input::Scheme;
use crate::menu::Menu;
use crate::opening::{beginning, boxed, or_notice};
use crate::play::{ControlNames, Playable, SeedEntry, Single};
use crate::sound::{Effect, Song};

impl Playable for PillGame {
    fn scheme(&self) -> Scheme {
        if self.players().len() > 1 { Scheme::PillLeft } else { Scheme::Pill }
    }

    fn scene(&self, _controls: ControlNames<'_>) -> Scene {
        Scene::default()
    }

    fn song(&self) -> Option<Song> {
        (!self.is_over()).then_some(Song::Bottle)
    }

    fn figures(&self) -> Vec<String> {
        let summary = self.summary();
        vec![format!("Score\t{}", summary.score), format!("Pills\t{}", summary.pills)]
    }

    fn restarts_at_a_key(&self) -> bool {
        self.players()[0].is_puzzle()
    }
}

pub(crate) fn effect(event: Event) -> Option<Effect> {
    Some(match event {
        Event::Tossed => Effect::Toss,
        Event::Moved | Event::Settled => Effect::Tick,
        Event::Turned => Effect::Turn,
        Event::Landed { .. } => Effect::Thud,
        Event::Cleared { chain, .. } => Effect::Clear(chain.min(8) as u8),
        Event::Attacked => Effect::Warning,
        Event::Won => Effect::Victory,
        Event::Lost => Effect::Defeat,
        _ => return None,
    })
}

/// The game's picture in menus, about 16 x 16.
pub(crate) fn icon() -> Sprite {
    levelsmith_art::sprites::heart()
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
        let mut page = self.menu.page("Pills");
        let starts = page.button("Start") | self.seed.row(&mut page);
        if page.back() {
            frame.back();
        }
        page.show(frame);
        if starts {
            let level = Generator::new(&Settings::new(LevelKind::Pill), None)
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

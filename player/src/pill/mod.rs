//! Bottles: the set-up, runs of levels, puzzles, races, and how the game sounds.

mod help;
mod puzzles;
mod race;
mod run;
mod scores;
mod series;
mod setup;

pub(crate) use help::PuzzleHelp;
use levelsmith_art::{Rect, Scene, Skin, Sprite, pill};
use levelsmith_base::Game;
use levelsmith_level::{Level, Start};
use levelsmith_pill::game::{Event, PillGame};
use levelsmith_pill::{Hue, Piece};
pub(crate) use setup::Setup;

use crate::frame::{Screen, Services};
use crate::input::Scheme;
use crate::opening::{beginning, boxed};
use crate::play::{ControlNames, Playable, Single};
use crate::sound::{Effect, Song};

impl Playable for PillGame {
    fn scheme(&self) -> Scheme {
        if self.is_race() { Scheme::PillLeft } else { Scheme::Pill }
    }

    fn scene(&self, _controls: ControlNames<'_>, _skin: &Skin) -> Scene {
        pill::scene(self)
    }

    fn song(&self) -> Option<Song> {
        if self.is_over() { None } else { Some(Song::Bottle) }
    }

    fn figures(&self) -> Vec<String> {
        let summary = self.summary();
        vec![format!("Score\t{}", summary.score), format!("Pills used\t{}", summary.pills)]
    }

    fn close_up(&self) -> Option<Rect> {
        if self.is_race() { None } else { Some(pill::SOLO_CLOSE_UP) }
    }

    fn keeps_time(&self) -> bool {
        false
    }

    fn is_race(&self) -> bool {
        self.players().len() > 1
    }

    fn is_puzzle(&self) -> bool {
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
    pill::piece_sprite(Piece::Disease(Hue::Red), None)
}

pub(crate) fn diseases() -> [Sprite; 3] {
    [Hue::Red, Hue::Yellow, Hue::Blue].map(|hue| pill::piece_sprite(Piece::Disease(hue), None))
}

/// Plays a level that was opened from a file. Unless it is a puzzle or a playtest, the next levels follow it.
pub(crate) fn open(level: Level, services: &mut Services) -> anyhow::Result<Box<dyn Screen>> {
    match level {
        Level::Pill(bottle) if bottle.pills.is_none() && !services.is_playtest => {
            series::Series::begin(run::Run::from_file(bottle, services)).map(boxed)
        }
        level => Single::begin(beginning(level, Start::Beginning)).map(boxed),
    }
}

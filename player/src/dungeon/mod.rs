//! Dungeons: the set-up, saved games, and how the game sounds.

mod clicks;
mod saved;
mod sounds;

use levelsmith_art::{Scene, Skin, dungeon_play, sprites};
use levelsmith_base::{Species, Style, play_time};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::game::{DungeonGame, Mood};
use levelsmith_level::{Generator, Options, Settings};
pub(crate) use saved::{SavedDungeon, Suspended, open, resume, resume_level};
pub(crate) use sounds::effect;

use crate::frame::{Frame, Screen};
use crate::input::Scheme;
use crate::menu::{Menu, look};
use crate::opening::or_notice;
use crate::play::{Activity, ControlNames, Goal, Playable, SeedEntry, Step, Target};
use crate::sound::Song;

pub(crate) const AIM: &str = "Find the keys, beat the boss and take the chalice.";

impl Playable for DungeonGame {
    fn scheme(&self) -> Scheme {
        Scheme::Dungeon
    }

    fn scene(&self, controls: ControlNames<'_>, skin: &Skin) -> Scene {
        dungeon_play::scene_with_skin(self, controls, skin)
    }

    fn song(&self) -> Option<Song> {
        match self.mood() {
            Mood::Boss if self.level().map.rooms[self.site().source].boss.is_some() => Some(Song::NamedBoss),
            Mood::Boss => Some(Song::Boss),
            Mood::Battle | Mood::Ambush => Some(Song::Battle),
            Mood::Won | Mood::Dead => None,
            _ => {
                let theme = self.level().meta.skin.as_ref().and_then(|skin| skin.parse().ok());
                Some(theme.map_or(Song::Dungeon, Song::Theme))
            }
        }
    }

    fn figures(&self) -> Vec<String> {
        let summary = self.summary();
        let time = play_time(self.ticks().into());
        vec![format!("Time\t{time}"), format!("Coins\t{}", summary.coins), format!("Deaths\t{}", summary.deaths)]
    }

    fn whereabouts(&self) -> Option<String> {
        let at = self.level().map.rooms[self.site().source].at;
        Some(format!("Room {}, {}.", at.x, at.y))
    }

    fn activity(&self) -> Activity {
        clicks::activity(self)
    }

    fn has_pause_screen(&self) -> bool {
        true
    }

    fn offers_room_reset(&self) -> bool {
        self.can_reset_room()
    }

    fn targets(&self) -> Vec<Target> {
        clicks::targets(self)
    }

    fn step_towards(&self, goal: Goal) -> Step {
        clicks::step_towards(self, goal)
    }
}

pub(crate) struct Setup {
    menu: Menu,
    style: Style,
    difficulty: Difficulty,
    seed: SeedEntry,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            menu: Menu::default(),
            style: Style::Adventure,
            difficulty: Difficulty::default(),
            seed: SeedEntry::default(),
        }
    }
}

impl Screen for Setup {
    fn show(&mut self, frame: &mut Frame<'_>) {
        let mut page = self.menu.page("Dungeon");
        page.picture(foes(self.difficulty, frame.time));
        let mut starts = page.button("Start");
        page.style(&mut self.style);
        page.hint(if self.style == Style::Adventure {
            "A theme, puzzles, and one of four bosses, whose weakness lies hidden in it."
        } else {
            "Keys, locks and bombs, in plain stone."
        });
        let names = [(Difficulty::Easy, "Easy"), (Difficulty::Normal, "Normal"), (Difficulty::Hard, "Hard")];
        page.choice("Difficulty", &mut self.difficulty, &names);
        page.hint(match self.difficulty {
            Difficulty::Easy => "A small dungeon with few enemies. No secret lies on the way.",
            Difficulty::Normal => "About 25 rooms and several keys. A secret may lie on the way.",
            Difficulty::Hard => "More than 40 rooms, full of enemies. Look for cracks in the walls.",
        });
        starts |= self.seed.row(&mut page);
        if page.back() {
            frame.back();
        }
        page.show(frame);
        if starts {
            let mut options = Options::Dungeon(levelsmith_dungeon::generate::Settings::preset(self.difficulty));
            options.set_style(self.style);
            let level =
                Generator::new(&Settings::from(options), None).and_then(|maker| maker.generate(&self.seed.seed()));
            let screen = or_notice(level.map_err(Into::into).and_then(|level| open(level, frame.services)));
            frame.replace(screen);
        }
    }
}

/// The hero, and a longer line of enemies before the chalice the harder it is.
fn foes(difficulty: Difficulty, time: f64) -> Scene {
    let enemies = Species::ALL.iter().take(2 + 2 * difficulty as usize).map(|&species| sprites::species(species));
    let cast: Vec<_> = [sprites::hero()].into_iter().chain(enemies).chain([sprites::chalice()]).collect();
    look::parade(&cast, time)
}

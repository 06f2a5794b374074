//! The menu in which a game of pills is chosen.

use anyhow::Result;
use levelsmith_base::Style;
use levelsmith_pill::bot::Strength;
use serde::{Deserialize, Serialize};

use super::puzzles::{self, Puzzles};
use super::race::{ROUNDS_TO_WIN, Race};
use super::run::Run;
use super::scores::ScoreTable;
use super::series::{BottleSource, Series, Speed};
use crate::frame::{Frame, Move, Screen, Services};
use crate::menu::{Menu, Page, look};
use crate::opening::{boxed, or_notice};
use crate::play::SeedEntry;

const HIGHEST_FIRST_LEVEL: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    OnePlayer,
    Puzzles,
    Computer,
    TwoPlayers,
}

/// What was chosen, which is kept for the next time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
struct Choices {
    mode: Mode,
    style: Style,
    level: u32,
    puzzle_length: u32,
    speed: Speed,
    strength: Strength,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            mode: Mode::OnePlayer,
            style: Style::Adventure,
            level: 1,
            puzzle_length: 2,
            speed: Speed::Normal,
            strength: Strength::Easy,
        }
    }
}

impl Choices {
    /// Their name in the store.
    const NAME: &str = "pill-choices";

    fn rows(&mut self, page: &mut Page<'_>) {
        let modes = [
            (Mode::OnePlayer, "One player"),
            (Mode::Puzzles, "Puzzles"),
            (Mode::Computer, "Against computer"),
            (Mode::TwoPlayers, "Two players"),
        ];
        page.choice("Game", &mut self.mode, &modes);
        page.hint(match self.mode {
            Mode::OnePlayer => "Cure bottle after bottle, for a high score.".to_owned(),
            Mode::Puzzles => "Cure the bottle with the few pills that you are given.".to_owned(),
            Mode::Computer | Mode::TwoPlayers => {
                format!("First to {ROUNDS_TO_WIN} rounds. Two lines in a move drop halves on the other.")
            }
        });
        page.style(&mut self.style);
        page.hint(match (self.style == Style::Adventure, self.mode == Mode::Puzzles) {
            (true, true) => "Each puzzle needs every one of its pills.",
            (true, false) => "Each bottle has a name, and its diseases lie in a figure.",
            (false, true) => "A puzzle may have pills to spare.",
            (false, false) => "The diseases are scattered.",
        });
        if self.mode == Mode::Computer {
            let strengths = [(Strength::Easy, "Easy"), (Strength::Normal, "Normal"), (Strength::Hard, "Hard")];
            page.choice("Computer", &mut self.strength, &strengths);
            page.hint("A stronger one thinks further ahead, and presses sooner.");
        }
        if self.mode == Mode::Puzzles {
            page.number("Pills", &mut self.puzzle_length, 1..=puzzles::LONGEST);
            page.hint("The supply of the first puzzle. Each one after it has a pill more.");
        } else {
            page.number("Level", &mut self.level, 1..=HIGHEST_FIRST_LEVEL);
            page.hint("Higher levels have more diseases, and pills fall faster.");
        }
        page.choice("Speed", &mut self.speed, &Speed::NAMED);
        page.hint("How fast pills fall, against the level's own speed.");
    }

    fn open(self, source: BottleSource, services: &mut Services) -> Result<Box<dyn Screen>> {
        match self.mode {
            Mode::OnePlayer => Series::begin(Run::new(source, self.level, services)).map(boxed),
            Mode::Puzzles => Series::begin(Puzzles::new(source, self.puzzle_length)).map(boxed),
            Mode::Computer => Series::begin(Race::new(source, self.level, Some(self.strength))).map(boxed),
            Mode::TwoPlayers => Series::begin(Race::new(source, self.level, None)).map(boxed),
        }
    }
}

pub(crate) struct Setup {
    menu: Menu,
    choices: Choices,
    seed: SeedEntry,
}

impl Setup {
    pub(crate) fn new(services: &mut Services) -> Self {
        let choices = services.load(Choices::NAME).unwrap_or_default();
        Self { menu: Menu::default(), choices, seed: SeedEntry::default() }
    }
}

impl Screen for Setup {
    fn show(&mut self, frame: &mut Frame<'_>) {
        let mut page = self.menu.page("Pills");
        page.picture(levelsmith_art::pill::banner(look::beat(frame.time) / 2));
        let mut starts = page.button("Start");
        page.hint("Line up four of a colour to clear them. Clear every disease.");
        self.choices.rows(&mut page);
        starts |= self.seed.row(&mut page);
        if self.choices.mode == Mode::OnePlayer && page.button("High scores") {
            let table = ScoreTable::new(frame.services);
            frame.push(table);
        }
        if page.back() {
            frame.back();
        }
        page.show(frame);
        if starts {
            frame.services.keep(Choices::NAME, &self.choices);
            let source = BottleSource { seed: self.seed.seed(), speed: self.choices.speed, style: self.choices.style };
            let screen = or_notice(self.choices.open(source, frame.services));
            frame.moves.push(Move::Push(screen));
        }
    }
}

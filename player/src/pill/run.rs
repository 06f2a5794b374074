//! One player's game: level after level, for a score, until the spout clogs.

use anyhow::Result;
use levelsmith_art::palette;
use levelsmith_art::pill::Scoreboard;
use levelsmith_base::Seed;
use levelsmith_level::{Level, Options, Start};
use levelsmith_pill::Bottle;
use levelsmith_pill::game::PillGame;
use levelsmith_pill::generate::Settings;

use super::scores::{HighScores, Score};
use super::series::{BottleSource, Course, Speed, session_of};
use crate::frame::Services;
use crate::menu::{Menu, Page};
use crate::play::Session;
use levelsmith_shell::{Store, StoreError};

pub(super) struct Run {
    source: BottleSource,
    first_level: u32,
    /// The file that the run began with, if it did.
    first_bottle: Option<Bottle>,
    cured: u32,
    carried: u64,
    best: u64,
    /// Where the finished run stands among the high scores, from 0.
    rank: Option<usize>,
}

impl Run {
    pub(super) fn new(source: BottleSource, first_level: u32, services: &mut Services) -> Self {
        let best = services.load::<HighScores>(HighScores::NAME).unwrap_or_default().best();
        Self { source, first_level, first_bottle: None, cured: 0, carried: 0, best, rank: None }
    }

    pub(super) fn from_file(bottle: Bottle, services: &mut Services) -> Self {
        // The levels that follow are in the style that made this one.
        let style = match levelsmith_level::Settings::of(&Level::Pill(bottle.clone())).options {
            Options::Pill(settings) => settings.style,
            Options::Dungeon(_) | Options::Stage(_) => unreachable!("a bottle's settings are a bottle's"),
        };
        let source = BottleSource { seed: bottle.deal.clone().unwrap_or_default(), speed: Speed::Normal, style };
        let run = Self::new(source, bottle.level, services);
        Self { first_bottle: Some(bottle), ..run }
    }

    fn total(&self, game: &PillGame) -> u64 {
        self.carried.saturating_add(game.players()[0].score())
    }
}

impl Course for Run {
    fn session(&self) -> Result<Session> {
        let bottle = match &self.first_bottle {
            Some(bottle) if self.cured == 0 => bottle.clone(),
            _ => self.source.bottle(self.cured, Settings::new(self.first_level.saturating_add(self.cured), None))?,
        };
        let mut scoreboard = Scoreboard::default();
        scoreboard.carried = self.carried;
        scoreboard.best = Some(self.best);
        session_of(bottle, Start::Beginning, scoreboard)
    }

    fn is_past_first_bottle(&self) -> bool {
        self.cured > 0
    }

    fn go_on(&mut self, game: &PillGame) -> bool {
        if game.winner().is_some() {
            self.carried = self.total(game);
            self.cured += 1;
        }
        game.winner().is_some()
    }

    fn conclude(&mut self, game: &PillGame, store: &Store) -> Result<(), StoreError> {
        let score = Score { points: self.total(game), level: game.level(), speed: self.source.speed };
        // The table is read afresh for the sake of other windows. The store sets aside one that it cannot read.
        let mut scores: HighScores = store
            .load(HighScores::NAME)
            .unwrap_or_else(|error| {
                log::warn!("{error}");
                None
            })
            .unwrap_or_default();
        self.rank = scores.add(score);
        self.best = scores.best();
        if self.rank.is_some() {
            store.keep(HighScores::NAME, &scores)?;
        }
        Ok(())
    }

    fn start_again(&mut self, seed: Option<Seed>) {
        self.cured = 0;
        self.carried = 0;
        self.rank = None;
        if let Some(seed) = seed {
            self.source.seed = seed;
            self.first_bottle = None;
        }
    }

    fn ending<'a>(&self, game: &PillGame, menu: &'a mut Menu) -> Page<'a> {
        let mut page = menu.page("Game over");
        match self.rank {
            Some(0) => page.colored_text("A new high score!", palette::YELLOW),
            Some(rank) => page.colored_text(format!("Number {} in the high scores!", rank + 1), palette::YELLOW),
            None => {}
        }
        let score = self.total(game);
        let level = game.level();
        page.text(format!("Score\t{score}\nBest\t{}\nLevel\t{level}\nSeed\t{}", self.best, self.source.seed));
        page
    }
}

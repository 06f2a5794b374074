//! What is kept of runs, and the stages that follow from it.

use levelsmith_base::{Seed, Style};
use levelsmith_level::{Generator, Level, LevelKind, Options, Settings};
use levelsmith_stage::game::{self, Shop, StartError, Stock};
use levelsmith_stage::generate;
use serde::{Deserialize, Serialize};

use crate::frame::Services;

/// What is kept of the runs that were begun from the menu.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    /// The run that can be continued.
    pub(super) unfinished: Option<Checkpoint>,
    pub(super) best: Option<Score>,
}

/// A run before one of its stages. One that release 1 saved has a seed and a start alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub(super) seed: Seed,
    pub(super) start: game::Start,
    #[serde(default = "first_revision")]
    pub(super) revision: u32,
    #[serde(default)]
    pub(super) style: Style,
    /// Of the shop before the stage.
    #[serde(default)]
    stock: Stock,
}

fn first_revision() -> u32 {
    1
}

/// How far a run came. The fields are in the order in which they count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) stage: u32,
    /// All that was found, spent or not.
    pub(super) gold: u32,
    pub(super) kills: u64,
}

impl Record {
    const NAME: &str = "stage-runs";

    pub(super) fn load(services: &mut Services) -> Self {
        services.load(Self::NAME).unwrap_or_default()
    }

    pub(super) fn keep(&self, services: &mut Services) {
        services.keep(Self::NAME, self);
    }
}

impl Checkpoint {
    /// The beginning of a new run.
    pub(super) fn new(seed: Seed, style: Style) -> Self {
        Self { seed, start: game::Start::default(), revision: game::REVISION, style, stock: Stock::default() }
    }

    /// The same run, before the stage that begins with `start`.
    pub(super) fn before(&self, start: game::Start) -> Self {
        Self { start, stock: Stock::default(), ..self.clone() }
    }

    /// The shop before its stage, if its revision has shops.
    pub(super) fn shop(&mut self) -> Result<Option<Shop<'_>>, StartError> {
        Shop::open(&self.seed, &mut self.start, &mut self.stock, self.revision)
    }

    /// Its stage. The first of a seed is the one that the generator gives for it anywhere else.
    pub(super) fn stage(&self) -> anyhow::Result<Level> {
        let mut settings = Settings::new(LevelKind::Stage);
        settings.options = Options::Stage(generate::Settings::for_stage(self.start.stage));
        settings.options.set_style(self.style);
        let seed = generate::seed_in_run(&self.seed, self.start.stage, self.style);
        Ok(Generator::new(&settings, None)?.generate(&seed)?)
    }
}

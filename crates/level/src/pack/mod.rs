//! Levels of any kinds, played as one campaign.

mod adventure;

use std::collections::BTreeMap;

use levelsmith_base::{Meta, Origin, Problem, Refusal, Rule, Seed, Skill, Style, stable_hash};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::game::Stats;

use crate::skin::CarriedSkin;
use crate::{Attempt, Generator, Level, LevelKind, Options, Settings, Start, wire};

/// An ordered list of whole levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// Its name, origin, and the designer's own data.
    pub meta: Meta,
    /// The levels, in the order of play.
    pub levels: Vec<Level>,
    /// The skins that it carries, each by the `skin` that names it.
    #[doc(hidden)]
    pub skins: BTreeMap<String, CarriedSkin>,
}

impl Pack {
    /// The levels of a generated pack unless others are asked for: a dungeon of each difficulty, and games between.
    pub const USUAL_LEVELS: u32 = 7;
    /// The most levels in a generated pack.
    pub const MOST_GENERATED: u32 = 1000;
    /// Rises whenever a release changes which levels a seed asks for. Each level has its own generator's too.
    pub const REVISION: u32 = 1;

    /// A pack of `levels` with no name.
    pub fn new(levels: Vec<Level>) -> Self {
        Self { levels, ..Self::default() }
    }

    /// A classic campaign of `count` levels, in which the kinds take turns and each grows harder.
    pub fn generate(seed: &Seed, count: u32) -> Result<Self, Refusal> {
        Self::generate_in(Style::Classic, seed, count)
    }

    /// The same in `style`. An adventure has a name and named levels, has puzzles among its bottles, and ends on a
    /// dungeon. Any four of its dungeons in a row differ in theme, and its first four in boss too. The weakness of each
    /// of those lies in no earlier dungeon.
    pub fn generate_in(style: Style, seed: &Seed, count: u32) -> Result<Self, Refusal> {
        if !(1..=Self::MOST_GENERATED).contains(&count) {
            let remedy = format!("Ask for 1 to {} levels.", Self::MOST_GENERATED);
            return Err(Refusal::new(format!("A pack of {count} levels cannot be generated."), remedy));
        }
        let mut pack =
            if style == Style::Adventure { adventure::generate(seed, count)? } else { Self::classic(seed, count)? };
        pack.meta.origin = Some(Origin::new(seed.clone(), Self::REVISION, wire::pack_origin(count, style)));
        Ok(pack)
    }

    fn classic(seed: &Seed, count: u32) -> Result<Self, Refusal> {
        let level = |index: u32| {
            let kinds = LevelKind::ALL.len() as u32;
            let settings = Settings::from(options_of_round(LevelKind::ALL[(index % kinds) as usize], index / kinds));
            Generator::new(&settings, None)?.generate(&Self::seed_of_level(seed, index as usize))
        };
        Ok(Self::new((0..count).map(level).collect::<Result<_, _>>()?))
    }

    /// The seed of the level at `index` in the classic pack of `seed`. An adventure's may have a number more.
    pub fn seed_of_level(seed: &Seed, index: usize) -> Seed {
        Seed::new(&format!("{seed}-{}", index + 1))
    }

    /// How many levels its origin asks for, if it has one.
    pub fn generated_levels(&self) -> Option<u32> {
        wire::pack_size(&self.meta.origin.as_ref()?.settings)
    }

    /// The style that its origin asks for, if it has one.
    #[doc(hidden)]
    pub fn generated_style(&self) -> Option<Style> {
        wire::pack_style(&self.meta.origin.as_ref()?.settings)
    }

    /// Every problem, with the index of its level, which its message names too.
    pub fn validate(&self) -> Vec<(usize, Problem)> {
        if self.levels.is_empty() {
            return vec![(0, Problem::new(Rule::FileShape, "The pack has no level: add at least one."))];
        }
        let mut problems = Vec::new();
        for (index, level) in self.levels.iter().enumerate() {
            for mut problem in level.validate() {
                problem.message = format!("Level {}: {}", index + 1, problem.message);
                problems.push((index, problem));
            }
        }
        problems
    }

    /// The bot's try at each level in turn, with what the hero carries from each dungeon that is won to the next.
    pub fn prove(&self, go_on: impl Fn() -> bool) -> impl Iterator<Item = Attempt> {
        self.prove_as(Skill::Perfect, go_on)
    }

    /// The same, with the delay and the slips of a person of `skill`.
    pub fn prove_as(&self, skill: Skill, go_on: impl Fn() -> bool) -> impl Iterator<Item = Attempt> {
        let mut stats = Stats::default();
        self.levels.iter().map(move |level| {
            stats.enemy_level = stats.bosses;
            let start = match level {
                Level::Dungeon(_) => Start::Dungeon(stats.clone().into()),
                Level::Pill(_) | Level::Stage(_) => Start::Beginning,
            };
            let attempt = level.prove_as(skill, Seed::default(), start, &go_on);
            if let Some(carried) = &attempt.carried
                && attempt.is_won()
            {
                stats.clone_from(carried);
            }
            attempt
        })
    }

    /// A hash of its levels' [`Level::fingerprint`]s in their order, by which a saved campaign notices a change.
    pub fn fingerprint(&self) -> u64 {
        stable_hash(&self.levels.iter().flat_map(|level| level.fingerprint().to_le_bytes()).collect::<Vec<u8>>())
    }

    /// Its file for engines, with each level as [`Level::to_engine_json`] writes it.
    pub fn to_engine_json(&self) -> String {
        self.to_engine_json_with(vec![None; self.levels.len()])
    }

    /// The same with the finished `tiles` of each of its levels.
    #[doc(hidden)]
    pub fn to_engine_json_with(&self, tiles: Vec<Option<crate::EngineTiles>>) -> String {
        wire::pack_for_engines(self, tiles)
    }
}

/// The options of a campaign's level of `kind`, after `round` others of that kind.
fn options_of_round(kind: LevelKind, round: u32) -> Options {
    const FIRST_BOTTLE: u32 = 2;
    const BOTTLE_STEP: u32 = 3;
    const HARDEST_BOTTLE: u32 = 20;
    match kind {
        LevelKind::Dungeon => {
            let difficulty = Difficulty::ALL.get(round as usize).copied().unwrap_or(Difficulty::Hard);
            Options::Dungeon(levelsmith_dungeon::generate::Settings::preset(difficulty))
        }
        LevelKind::Pill => {
            let number = (FIRST_BOTTLE + BOTTLE_STEP * round).min(HARDEST_BOTTLE);
            Options::Pill(levelsmith_pill::generate::Settings::new(number, None))
        }
        LevelKind::Stage => Options::Stage(levelsmith_stage::generate::Settings::for_stage(round + 1)),
    }
}

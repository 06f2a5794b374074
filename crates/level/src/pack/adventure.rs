//! Packs in the adventure style: named, ending on a dungeon, and with no two dungeons in a row alike.

use levelsmith_base::{Boss, Refusal, Seed, Style, Theme};
use levelsmith_dungeon::Difficulty;

use super::{Pack, options_of_round};
use crate::{Generator, Level, LevelKind, Options, Settings};

/// The seeds that are tried for a level with the wanted boss or theme. One in four has it.
const MOST_TRIES: usize = 64;
/// A level's name is not that of one of so many before it.
const NAMES_REMEMBERED: usize = 15;
const FIRST_PUZZLE_PILLS: u32 = 3;
const MOST_PUZZLE_PILLS: u32 = 6;
/// A puzzle is for thinking, so it keeps the speed of this level. Faster ones outrun a casual player's hands.
const PUZZLE_LEVEL: u32 = 2;
/// However long a campaign is, its dungeons grow harder after so many.
const MOST_OF_A_DIFFICULTY: u32 = 2;

const TALES: [&str; 8] =
    ["Quest for", "Road to", "Saga of", "Hunt for", "Legend of", "March on", "Song of", "Trials of"];
const ADJECTIVES: [&str; 10] =
    ["Last", "Sunken", "Starlit", "Stolen", "Weeping", "Hollow", "Ancient", "Crimson", "Sleeping", "Ninefold"];
const GOALS: [&str; 8] = ["Chalice", "Crown", "Isle", "Throne", "Flame", "Shore", "Spring", "Kingdom"];

pub(super) fn generate(seed: &Seed, count: u32) -> Result<Pack, Refusal> {
    let mut themes = Theme::ALL.to_vec();
    let mut bosses = Boss::ALL.to_vec();
    seed.stream("pack themes").shuffle(&mut themes);
    seed.stream("pack bosses").shuffle(&mut bosses);
    let kinds = kinds(count);
    let mut pack = Pack::default();
    pack.meta.name = Some(name(seed));
    for (index, &kind) in kinds.iter().enumerate() {
        let count_in = |kinds: &[LevelKind], kind| kinds.iter().filter(|&&other| other == kind).count();
        let round = count_in(&kinds[..index], kind) as u32;
        let mut settings = Settings::from(options(kind, round, count_in(&kinds, kind) as u32));
        // A stage lies in the land of the dungeon to which it leads. Each turn through the themes shifts the bosses
        // by one, so a pair comes again only once all have come.
        let dungeons = count_in(&kinds[..index], LevelKind::Dungeon);
        let theme = themes[dungeons % themes.len()];
        let boss = bosses[(dungeons + dungeons / themes.len()) % bosses.len()];
        if let Options::Dungeon(dungeon) = &mut settings.options {
            // The hero keeps what they find, so a later boss's weakness would open that dungeon's gates from the start.
            let later_bosses = bosses.iter().take(count_in(&kinds, kind)).skip(dungeons + 1);
            dungeon.without_items = later_bosses.map(|boss| boss.weakness()).collect();
            dungeon.without_items.sort();
            settings.meta.skin = Some(theme.name().to_owned());
        }
        let recent = &pack.levels[index.saturating_sub(NAMES_REMEMBERED)..];
        let suits = |level: &Level| {
            let is_wanted = match level {
                Level::Dungeon(dungeon) => dungeon.map.rooms.iter().any(|room| room.boss == Some(boss)),
                Level::Pill(_) => true,
                Level::Stage(stage) => stage.meta.skin.as_deref() == Some(theme.name()),
            };
            is_wanted && recent.iter().all(|other| other.meta().name != level.meta().name)
        };
        let level = first_that_suits(&Generator::new(&settings, None)?, &Pack::seed_of_level(seed, index), suits)?;
        pack.levels.push(level);
    }
    Ok(pack)
}

/// The kinds take turns, counted back from the last level, which is a dungeon.
fn kinds(count: u32) -> Vec<LevelKind> {
    const TURNS_BACK: [LevelKind; 3] = [LevelKind::Dungeon, LevelKind::Stage, LevelKind::Pill];
    (0..count as usize).rev().map(|from_end| TURNS_BACK[from_end % TURNS_BACK.len()]).collect()
}

/// The options of the level of `kind` that comes after `round` others, of `rounds` in all.
fn options(kind: LevelKind, round: u32, rounds: u32) -> Options {
    let difficulties = Difficulty::ALL.len() as u32;
    let mut options = match kind {
        LevelKind::Dungeon => options_of_round(kind, (round * difficulties / rounds).max(round / MOST_OF_A_DIFFICULTY)),
        LevelKind::Pill | LevelKind::Stage => options_of_round(kind, round),
    };
    // The last bottle is a puzzle, and every second one before it.
    if let Options::Pill(bottle) = &mut options
        && !(rounds - round).is_multiple_of(2)
    {
        bottle.puzzle = Some((FIRST_PUZZLE_PILLS + round / 2).min(MOST_PUZZLE_PILLS));
        bottle.level = PUZZLE_LEVEL;
    }
    options.set_style(Style::Adventure);
    options
}

/// The level of `seed`, or else of `seed-2`, `seed-3` and so on. The last that is tried is taken as it is.
fn first_that_suits(generator: &Generator, seed: &Seed, suits: impl Fn(&Level) -> bool) -> Result<Level, Refusal> {
    let mut level = generator.generate(seed);
    for attempt in 2..=MOST_TRIES {
        if level.as_ref().is_ok_and(&suits) {
            break;
        }
        level = generator.generate(&Seed::new(&format!("{seed}-{attempt}")));
    }
    level
}

fn name(seed: &Seed) -> String {
    let mut chance = seed.stream("pack name");
    let [tale, adjective, goal] =
        [&TALES[..], &ADJECTIVES, &GOALS].map(|words| *chance.pick(words).expect("no list of words is empty"));
    format!("{tale} the {adjective} {goal}")
}

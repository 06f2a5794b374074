//! The dungeon generator, judged by the validator and by what a designer asked for.
#![allow(clippy::unwrap_used)]

mod adventure_rooms;
mod adventures;
mod design;
mod gates;
mod gates_kept;
mod missions;
mod own_data;
mod own_enemies;
mod own_game;
mod parts;
mod pins;
mod settings;

use levelsmith_base::{Seed, ThingKind};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::rules::validate;
use levelsmith_dungeon::{Difficulty, Dungeon};
use proptest::test_runner::{Config, RngSeed};

/// The `normal` preset, after `change`.
fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

fn generator(settings: &Settings) -> Generator {
    Generator::new(settings, None).unwrap_or_else(|refusal| panic!("{refusal}"))
}

fn preset(difficulty: Difficulty) -> Generator {
    generator(&Settings::preset(difficulty))
}

/// The dungeons of the seeds from 1 to `count`, each checked to have no problem at all.
fn dungeons(generator: &Generator, count: u64) -> impl Iterator<Item = Dungeon> {
    (1..=count).map(|seed| {
        let dungeon = generator.generate(&Seed::from(seed));
        assert_eq!(validate(&dungeon), [], "seed {seed}");
        dungeon
    })
}

fn things(dungeon: &Dungeon) -> impl Iterator<Item = &ThingKind> {
    dungeon.map.rooms.iter().flat_map(|room| &room.things).map(|thing| &thing.kind)
}

fn measure(dungeon: &Dungeon, name: &str) -> f64 {
    let measures = levelsmith_dungeon::measures::measures(dungeon);
    measures.iter().find(|measure| measure.name == name).unwrap_or_else(|| panic!("no measure {name}")).value
}

/// The same cases on every run, unless `PROPTEST_CASES` asks for more.
fn cases(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

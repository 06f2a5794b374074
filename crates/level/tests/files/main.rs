//! Files of every kind: how they are read, written, described and played.

mod decoration;
mod disk;
mod fuzz;
mod gates;
mod generating;
mod hazards;
mod manual;
mod missions;
mod mistakes;
mod playing;
mod queries;
mod room_sets;
mod schemas;
mod skins;
mod spellings;
mod versions;
mod writing;

use std::path::Path;

use levelsmith_level::{AnyFile, Level, read};

/// Files as version 1 wrote them. They must open in every later release, so they are never edited.
const VERSION_1: &[&str] = &[
    "dungeon",
    "pill",
    "stage",
    "replay",
    "replay-for-two",
    "replay-of-dungeon",
    "replay-of-stage",
    "pack",
    "room-set",
    "settings",
];

/// The same for version 2.
const VERSION_2: &[&str] = &[
    "gated-dungeon",
    "gated-pack",
    "gated-replay",
    "mission",
    "decorated-dungeon",
    "skin",
    "puzzle-dungeon",
    "adventure",
    "themed-stage",
    "adventure-pill",
    "pack-with-skin",
    "adventure-settings",
    "decorated-room-set",
];

/// Wins that release 2 recorded. They hold its games to their tuning.
const WINS_OF_RELEASE_2: &[&str] = &[
    "won-puzzles",
    "won-watcher",
    "won-wyrm",
    "won-crab",
    "won-lich",
    "won-tactics",
    "won-warden",
    "won-adventure-pill",
];

fn fixtures() -> impl Iterator<Item = &'static str> {
    VERSION_1.iter().chain(VERSION_2).copied()
}

fn text(name: &str) -> String {
    let version = if VERSION_2.contains(&name) || WINS_OF_RELEASE_2.contains(&name) { 2 } else { 1 };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/version-{version}/{name}.json"));
    std::fs::read_to_string(path).expect("the fixture exists")
}

/// The fixture, with the first `old` in it replaced.
fn edited(name: &str, old: &str, new: &str) -> String {
    let text = text(name);
    assert!(text.contains(old), "{name} has no {old}");
    text.replacen(old, new, 1)
}

#[track_caller]
fn parse(text: impl Into<Vec<u8>>) -> AnyFile {
    read(text).expect("it is readable").file
}

fn level(name: &str) -> Level {
    parse(text(name)).levels()[0].clone()
}

/// The line, from 1, on which `part` first stands.
#[track_caller]
fn line_of(text: &str, part: &str) -> usize {
    1 + text.lines().position(|line| line.contains(part)).expect("the part is in the text")
}

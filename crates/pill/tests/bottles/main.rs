//! Bottles, from small pictures of their lowest rows.

#![expect(clippy::unwrap_used, reason = "a helper of a test fails as the test does")]

mod adventures;
mod bot;
mod brute_force;
mod controls;
mod generator;
mod lines;
mod people;
mod rules;
mod solutions;
mod versus;

use levelsmith_base::{Buttons, Game, Input, Seed, Style, Tile};
use levelsmith_pill::game::{Event, Phase, PillGame};
use levelsmith_pill::generate::{Settings, generate};
use levelsmith_pill::{Bottle, Rows};

/// A slow bottle whose lowest rows are the words of `picture`. It is a puzzle if `pills` names any.
fn bottle(picture: &str, pills: &str) -> Bottle {
    let mut lines: Vec<&str> = picture.split_whitespace().collect();
    lines.splice(0..0, vec!["........"; 16 - lines.len()]);
    let mut bottle = Bottle::new(1);
    bottle.rows = Rows::parse(&lines).unwrap();
    bottle.limit = 12;
    bottle.ticks_per_row = 600;
    bottle.pills = (!pills.is_empty()).then(|| pills.split(' ').map(|pill| pill.parse().unwrap()).collect());
    bottle
}

fn linked(mut bottle: Bottle, links: &[[[i32; 2]; 2]]) -> Bottle {
    bottle.links = links.iter().map(|link| link.map(Tile::from)).collect();
    bottle
}

fn generated(seed: u64, level: u32, puzzle: Option<u32>) -> Bottle {
    generate(&Seed::from(seed), &Settings::new(level, puzzle)).unwrap()
}

fn adventure(seed: u64, level: u32, puzzle: Option<u32>) -> Bottle {
    let mut settings = Settings::new(level, puzzle);
    settings.style = Style::Adventure;
    generate(&Seed::from(seed), &settings).unwrap()
}

/// The buttons of one tick, as `left+cw`, or `-` for none.
fn buttons(word: &str) -> Buttons {
    word.split('+').filter(|name| *name != "-").map(|name| name.parse().unwrap()).collect()
}

fn hold(game: &mut PillGame, word: &str, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.step(buttons(word).into()).to_vec()).collect()
}

/// Taps each word's buttons, and plays on until a pill is in hand or the game is over.
fn tap(game: &mut PillGame, words: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in words.split_whitespace() {
        events.extend(hold(game, word, 1));
        events.extend(hold(game, "-", 1));
        while !game.is_over() && !matches!(game.players()[0].phase(), Phase::Falling(_)) {
            events.extend(game.step(Input::default()));
        }
    }
    events
}

/// A player's landed pieces, from the highest row that has any.
fn picture(game: &PillGame, player: usize) -> String {
    let lines = game.players()[player].board().rows().lines();
    lines.into_iter().skip_while(|line| line == "........").collect::<Vec<_>>().join(" ")
}

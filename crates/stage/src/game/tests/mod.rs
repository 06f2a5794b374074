//! The game's rules, on hand-placed enemies.

mod combat;
mod growth;
mod movement;
pub(super) mod revisions;
mod shop;
mod warden;

use std::sync::Arc;

use levelsmith_base::{Button, Buttons, Game, Input, Seed};

use super::threat::Threat;
use super::vector::tenths;
use super::{Breed, Enemy, Event, StageGame, Start, Upgrade, Vector};
use crate::tests::row_of;

/// A room of 21 x 15 with the hero in its middle, and nothing else.
fn field() -> String {
    (0..15).map(|y| if y == 7 { "..........H.......... " } else { "..................... " }).collect()
}

fn begin(rooms: &[&str], start: &Start) -> StageGame {
    StageGame::new(Arc::new(row_of(rooms)), &Seed::default(), start).unwrap()
}

fn with(upgrades: &[(Upgrade, u16)]) -> Start {
    let mut start = Start::default();
    start.growth.upgrades.extend(upgrades.iter().copied());
    start
}

fn in_field(upgrades: &[(Upgrade, u16)]) -> StageGame {
    begin(&[&field()], &with(upgrades))
}

impl StageGame {
    /// Adds an enemy that is `x` and `y` tenths of a tile from the hero.
    fn put(&mut self, breed: Breed, x: i32, y: i32) -> &mut Enemy {
        let at = self.hero.at + Vector::new(tenths(x), tenths(y));
        self.put_at(breed, at)
    }

    /// Adds an enemy as it is at a threat of 0.
    fn put_at(&mut self, breed: Breed, at: Vector) -> &mut Enemy {
        let threat = Threat::new(&self.tuning.threat, 1, 0, 0);
        self.crowd.enemies.push_mut(Enemy::new(self.tuning.breed(breed), at, threat, 1))
    }

    /// Adds an enemy that cannot be moved or killed.
    fn put_post(&mut self, x: i32, y: i32) {
        let post = self.put(Breed::Shade, x, y);
        post.speed = 0;
        post.health = 1 << 30;
        post.full_health = 1 << 30;
    }

    /// Plays `ticks` with the enemies held in their places, and gives what each has lost.
    fn pound(&mut self, ticks: u32, input: Input) -> Vec<u32> {
        for _ in 0..ticks {
            for enemy in &mut self.crowd.enemies {
                enemy.knock = Vector::ZERO;
            }
            self.step(input);
        }
        self.enemies().iter().map(|enemy| enemy.full_health - enemy.health).collect()
    }

    fn hold(&mut self, ticks: u32, buttons: &[Button]) -> Vec<Event> {
        let input = buttons.iter().copied().collect::<Buttons>().into();
        (0..ticks).flat_map(|_| self.step(input).to_vec()).collect()
    }
}

fn count(events: &[Event], event: Event) -> usize {
    events.iter().filter(|&&other| other == event).count()
}

//! Moves every enemy in time that grows only with their number.
//!
//! They share one flow field. A grid finds each one's neighbours, of which it heeds eight at most; where there are
//! more than that, it drifts towards the emptier tiles.

use super::arena::{Arena, LONGEST_STEP, tile_middle};
use super::enemy::{Enemy, Senses, Stance};
use super::tuning::Trick;
use super::vector::{TILE, Vector, tenths};

const MOST_NEIGHBOURS: usize = 8;
/// Of those, how many may be on the enemy's own tile.
const MOST_ON_OWN_TILE: usize = 4;
/// Enemies nearer to each other than this push apart.
const ELBOW_ROOM: i32 = tenths(7);
/// A tile with more enemies than this is packed.
const PACKED: i32 = 4;
const NOBODY: u32 = u32::MAX;

/// The enemies in the arena, and those left behind in rooms farther off.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    pub(super) enemies: Vec<Enemy>,
    sleepers: Vec<Enemy>,
    /// For each tile, the first enemy on it and how many there are. It is empty between ticks.
    grid: Vec<(u32, i32)>,
    links: Vec<Link>,
}

/// An enemy's entry in the grid, as it stood when the tick began.
#[derive(Clone, Copy, Debug)]
struct Link {
    at: Vector,
    tile: u32,
    next: u32,
}

impl Crowd {
    pub(super) fn count(&self) -> usize {
        self.enemies.len() + self.sleepers.len()
    }

    /// Wakes those who are in `arena`, and leaves the others where they stand.
    pub(super) fn enter(&mut self, arena: &Arena) {
        self.enemies.append(&mut self.sleepers);
        self.sleepers.extend(self.enemies.extract_if(.., |enemy| !arena.fits(enemy.at)));
        self.grid.resize(arena.size().area(), (NOBODY, 0));
    }

    /// Moves everybody, and reports each trick that is let loose.
    pub(super) fn advance(&mut self, senses: &Senses, mut loose: impl FnMut(&Enemy, Trick)) {
        self.links.clear();
        for (index, enemy) in self.enemies.iter().enumerate() {
            let tile = senses.arena.index(enemy.at);
            let (first, count) = &mut self.grid[tile];
            self.links.push(Link { at: enemy.at, tile: tile as u32, next: *first });
            (*first, *count) = (index as u32, *count + 1);
        }
        for index in 0..self.enemies.len() {
            let push = self.jostle(index, senses.arena) + self.pressure(index, senses.arena);
            let (enemy, tile) = (&mut self.enemies[index], self.links[index].tile as usize);
            if let Some(trick) = enemy.think(tile, senses) {
                loose(enemy, trick);
            }
            let push = push.limited(enemy.speed * 5 / 4 / enemy.breed.build().mass.min(2));
            let wish = enemy.wish(tile, senses);
            // Those behind ease off, or their weight would crush those in front into one point.
            let is_held_up = enemy.stance == Stance::Chasing && wish.dot(push) < 0;
            let step = if is_held_up { Vector::new(wish.x / 2, wish.y / 2) } else { wish } + push + enemy.knock;
            enemy.knock = Vector::new(enemy.knock.x * 7 / 8, enemy.knock.y * 7 / 8);
            enemy.at = senses.arena.slide(enemy.at, step.limited(LONGEST_STEP));
        }
        for link in &self.links {
            self.grid[link.tile as usize] = (NOBODY, 0);
        }
    }

    /// The push of the neighbours on an enemy's own tile and the three that are nearest.
    #[inline]
    fn jostle(&self, index: usize, arena: &Arena) -> Vector {
        let Link { at, tile, next } = self.links[index];
        let (tile, lean) = (tile as usize, at - tile_middle(at));
        let across = if lean.x < 0 { -1 } else { 1 };
        let down = if lean.y < 0 { -arena.size().width } else { arena.size().width } as isize;
        let (mut push, mut heeded) = (Vector::ZERO, 0);
        let mut heed = |mut other: u32, most: usize| {
            while other != NOBODY && other as usize != index && heeded < most {
                let link = &self.links[other as usize];
                push += repulsion(at - link.at, index as u32, other);
                (other, heeded) = (link.next, heeded + 1);
            }
        };
        // Starting from itself, each of a packed tile's enemies heeds different neighbours.
        heed(next, MOST_ON_OWN_TILE);
        heed(self.grid[tile].0, MOST_ON_OWN_TILE);
        for offset in [across, down, across + down] {
            heed(self.grid[tile.wrapping_add_signed(offset)].0, MOST_NEIGHBOURS);
        }
        push
    }

    /// The push from a packed tile's fuller neighbours towards its emptier ones.
    #[inline]
    fn pressure(&self, index: usize, arena: &Arena) -> Vector {
        let (tile, width) = (self.links[index].tile as usize, arena.size().width as usize);
        let here = self.grid[tile].1;
        if here <= PACKED {
            return Vector::ZERO;
        }
        let count = |tile: usize| if arena.is_open(tile) { self.grid[tile].1 } else { here };
        let slope = Vector::new(count(tile - 1) - count(tile + 1), count(tile - width) - count(tile + width));
        slope.scaled(TILE / 160, 1)
    }
}

#[inline]
fn repulsion(apart: Vector, index: u32, other: u32) -> Vector {
    let distance = apart.rough_length();
    if distance == 0 {
        // Two on one point part by their numbers.
        return Vector::new(if index < other { -8 } else { 8 }, (index % 5) as i32 - 2);
    }
    let overlap = (ELBOW_ROOM - distance).max(0);
    Vector::new(apart.x * overlap / (distance * 4), apart.y * overlap / (distance * 4))
}

//! Moves every enemy in time that grows only with their number.
//!
//! They share one flow field. A grid finds each one's neighbours, of which it heeds eight at most; where there are
//! more than that, it drifts towards the emptier tiles.

use super::arena::{Arena, LONGEST_STEP, tile_middle};
use super::breed::{Breed, Trick};
use super::enemy::{Enemy, Senses, Stance};
use super::tuning::CrowdTuning;
use super::vector::Vector;

const MOST_NEIGHBOURS: usize = 8;
/// Of those, how many may be on the enemy's own tile.
const MOST_ON_OWN_TILE: usize = 4;
const NOBODY: u32 = u32::MAX;

/// The enemies in the arena, and those left behind in rooms farther off.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    pub(super) enemies: Vec<Enemy>,
    sleepers: Vec<Enemy>,
    /// Who is on each tile. It is empty between ticks.
    grid: Vec<Occupants>,
    links: Vec<Link>,
}

/// The enemies on one tile: the first, whose [`Link`] leads to the others, and how many there are.
#[derive(Clone, Copy, Debug)]
struct Occupants {
    first: u32,
    count: i32,
}

const VACANT: Occupants = Occupants { first: NOBODY, count: 0 };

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
        self.grid.resize(arena.size().area(), VACANT);
    }

    /// Takes away all of `breed`, awake or not.
    pub(super) fn dismiss(&mut self, breed: Breed) {
        self.enemies.retain(|enemy| enemy.breed != breed);
        self.sleepers.retain(|enemy| enemy.breed != breed);
    }

    /// Moves everybody, and reports each trick that is let loose.
    pub(super) fn advance(&mut self, senses: &Senses, mut on_trick: impl FnMut(&Enemy, Trick)) {
        let tuning = &senses.tuning.crowd;
        self.links.clear();
        for (index, enemy) in self.enemies.iter().enumerate() {
            let tile = senses.arena.index(enemy.at);
            let occupants = &mut self.grid[tile];
            self.links.push(Link { at: enemy.at, tile: tile as u32, next: occupants.first });
            occupants.first = index as u32;
            occupants.count += 1;
        }
        for index in 0..self.enemies.len() {
            let push = self.jostle(index, senses.arena, tuning) + self.pressure(index, senses.arena, tuning);
            let enemy = &mut self.enemies[index];
            let tile = self.links[index].tile as usize;
            if let Some(trick) = enemy.think(tile, senses) {
                on_trick(enemy, trick);
            }
            let most_push = enemy.speed * tuning.most_push_percent / 100;
            let push = push.limited(most_push / enemy.tuning.mass.min(tuning.most_mass));
            let mut own_step = enemy.own_step(tile, senses);
            // Those behind ease off, or their weight would crush those in front into one point.
            if enemy.stance == Stance::Chasing && own_step.dot(push) < 0 {
                own_step = own_step.scaled(tuning.held_up_percent, 100);
            }
            let step = own_step + push + enemy.knock;
            enemy.knock = enemy.knock.scaled(tuning.knock_kept_eighths, 8);
            enemy.at = senses.arena.slide(enemy.at, step.limited(LONGEST_STEP));
        }
        for link in &self.links {
            self.grid[link.tile as usize] = VACANT;
        }
    }

    /// The push of the neighbours on an enemy's own tile and the three that are nearest.
    #[inline]
    fn jostle(&self, index: usize, arena: &Arena, tuning: &CrowdTuning) -> Vector {
        let Link { at, tile, next } = self.links[index];
        let tile = tile as usize;
        let lean = at - tile_middle(at);
        let across = if lean.x < 0 { -1 } else { 1 };
        let down = if lean.y < 0 { -arena.size().width } else { arena.size().width } as isize;
        let mut push = Vector::ZERO;
        let mut heeded = 0;
        let mut heed = |mut other: u32, most: usize| {
            while other != NOBODY && other as usize != index && heeded < most {
                let link = &self.links[other as usize];
                push += repulsion(at - link.at, index as u32, other, tuning);
                other = link.next;
                heeded += 1;
            }
        };
        // Starting from itself, each of a packed tile's enemies heeds different neighbours.
        heed(next, MOST_ON_OWN_TILE);
        heed(self.grid[tile].first, MOST_ON_OWN_TILE);
        for offset in [across, down, across + down] {
            heed(self.grid[tile.wrapping_add_signed(offset)].first, MOST_NEIGHBOURS);
        }
        push
    }

    /// The push from a packed tile's fuller neighbours towards its emptier ones.
    #[inline]
    fn pressure(&self, index: usize, arena: &Arena, tuning: &CrowdTuning) -> Vector {
        let tile = self.links[index].tile as usize;
        let width = arena.size().width as usize;
        let here = self.grid[tile].count;
        if here <= tuning.packed_count {
            return Vector::ZERO;
        }
        let count = |tile: usize| if arena.is_open(tile) { self.grid[tile].count } else { here };
        let slope = Vector::new(count(tile - 1) - count(tile + 1), count(tile - width) - count(tile + width));
        slope.scaled(tuning.pressure, 1)
    }
}

#[inline]
fn repulsion(apart: Vector, index: u32, other: u32, tuning: &CrowdTuning) -> Vector {
    let distance = apart.rough_length();
    if distance == 0 {
        // Two on one point part by their numbers.
        const SIDEWAYS: i32 = 8;
        const MOST_UP_OR_DOWN: u32 = 2;
        let down = (index % (2 * MOST_UP_OR_DOWN + 1)) as i32 - MOST_UP_OR_DOWN as i32;
        return Vector::new(if index < other { -SIDEWAYS } else { SIDEWAYS }, down);
    }
    let overlap = (tuning.elbow_room - distance).max(0);
    let divisor = distance * tuning.overlap_divisor;
    Vector::new(apart.x * overlap / divisor, apart.y * overlap / divisor)
}

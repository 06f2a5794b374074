//! Where and when enemies appear.

use levelsmith_base::Tile;

use super::StageGame;
use super::arena::BODY;
use super::enemy::Enemy;
use super::event::Event;
use super::tuning::{Breed, MOST_ENEMIES, Threat, WARNING_TICKS};
use super::vector::{TILE, Vector, tenths};

/// Nothing appears nearer to the hero than this.
pub(super) const SAFE_DISTANCE: i32 = tenths(20);
/// Ticks between the enemies of one pack.
const PACK_GAP: u32 = 7;
const MOST_RIFTS: usize = 64;

/// A spawner at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rift {
    /// The spawner's middle.
    pub at: Vector,
    /// The ticks since it began to glow.
    pub age: u32,
    breed: Breed,
    left: u32,
}

impl StageGame {
    /// How hard the moment is, from 0. It rises with the stage's number, the room's depth and time.
    pub(crate) fn threat(&self) -> u32 {
        Threat::new(self.stage, self.depth(), self.ticks).0
    }

    /// A room's welcome: a pack at each spawner, and a warden at the one nearest to an exit.
    pub(super) fn spawn_on_entry(&mut self) {
        let world = self.world.clone();
        let Some(chamber) = world.chamber(self.room) else { return };
        // The run's first moments are for finding one's feet.
        let packs = if self.ticks == 0 { 1 } else { MOST_RIFTS / 2 };
        chamber.spawners.iter().take(packs).for_each(|&at| self.open_rift(at));
        let nearest = |&exit: &Vector| chamber.spawners.iter().min_by_key(|&&at| (at - exit).rough_length());
        let post = chamber.exits.first().and_then(nearest);
        self.rifts.extend(post.map(|&at| Rift { at, age: 0, breed: Breed::Warden, left: 1 }));
    }

    pub(super) fn spawn_over_time(&mut self) {
        self.lull += 1;
        if self.lull >= Threat(self.threat()).lull() && self.rifts.len() < MOST_RIFTS {
            let spawners = self.world.chamber(self.room).map_or(&[][..], |chamber| &chamber.spawners);
            let far: Vec<_> =
                spawners.iter().filter(|&&at| !(at - self.hero.at).is_within(2 * SAFE_DISTANCE)).collect();
            let farthest = || spawners.iter().max_by_key(|&&at| (at - self.hero.at).rough_length());
            if let Some(&at) = self.dice.spawns.pick(&far).copied().or_else(farthest) {
                self.lull = 0;
                self.open_rift(at);
            }
        }
        self.work_rifts();
    }

    fn open_rift(&mut self, at: Vector) {
        let threat = Threat(self.threat());
        let weight = |breed: &Breed| if breed.build().from_threat <= threat.0 { breed.build().weight } else { 0 };
        if let Some(&breed) = self.dice.spawns.pick_weighted(Breed::ALL, weight) {
            self.rifts.push(Rift { at, age: 0, breed, left: threat.pack(breed.build()) });
            self.show.sound(Event::Spawning);
        }
    }

    /// A rift waits while the hero stands by it, and closes when they have left its room far behind.
    fn work_rifts(&mut self) {
        for mut rift in std::mem::take(&mut self.rifts) {
            rift.age += 1;
            let is_due = rift.age >= WARNING_TICKS && rift.age % PACK_GAP == 0;
            if is_due && self.arena.fits(rift.at) && self.appear(rift.breed, rift.at) {
                rift.left -= 1;
            }
            if rift.left > 0 && self.arena.fits(rift.at) {
                self.rifts.push(rift);
            }
        }
    }

    /// Puts an enemy somewhere on the open tile whose middle is `middle`, unless the hero is too near.
    fn appear(&mut self, breed: Breed, middle: Vector) -> bool {
        const PLAY: i32 = TILE / 2 - BODY - 1;
        let chance = &mut self.dice.spawns;
        let at = middle + Vector::new(chance.between(-PLAY, PLAY), chance.between(-PLAY, PLAY));
        let patience = chance.between(20, 90) as u16;
        let has_space = !(at - self.hero.at).is_within(SAFE_DISTANCE) && self.crowd.count() < MOST_ENEMIES;
        if has_space {
            self.crowd.enemies.push(Enemy::new(breed, at, Threat(self.threat()), patience));
        }
        has_space
    }

    /// Spreads `count` enemies over the floor of the hero's room.
    pub(super) fn spawn_horde(&mut self, count: u16) {
        let middles = Tile::all_within(self.world.stage().map.room_size).map(|tile| self.world.middle(self.room, tile));
        let is_free = |&at: &Vector| self.arena.fits(at) && !(at - self.hero.at).is_within(SAFE_DISTANCE + TILE);
        let places: Vec<Vector> = middles.filter(is_free).collect();
        for _ in 0..count {
            let breed = self.dice.spawns.pick_weighted(Breed::ALL, |breed| breed.build().weight);
            if let (Some(&breed), Some(&at)) = (breed, self.dice.spawns.pick(&places)) {
                self.appear(breed, at);
            }
        }
    }
}

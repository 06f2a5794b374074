//! Where and when enemies appear.

use std::sync::Arc;

use levelsmith_base::Tile;

use super::StageGame;
use super::arena::BODY;
use super::breed::{Breed, BreedTuning};
use super::enemy::Enemy;
use super::event::Event;
use super::growth::percent;
use super::threat::Threat;
use super::vector::{TILE, Vector};
use super::warden::Seal;

/// A spawner at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rift {
    /// The spawner's middle.
    pub at: Vector,
    /// The ticks since it began to glow.
    pub age: u32,
    breed: &'static BreedTuning,
    enemies_left: u32,
}

impl StageGame {
    pub(super) fn threat(&self) -> Threat {
        Threat::new(&self.tuning.threat, self.stage, self.depth(), self.ticks)
    }

    /// A room's welcome: a pack at each spawner. With no seal, a warden comes from the one nearest to an exit.
    pub(super) fn spawn_on_entry(&mut self) {
        let tuning = &self.tuning.spawning;
        let Some(chamber) = self.world.chamber(self.room) else { return };
        let packs = match &self.tuning.warden {
            _ if self.ticks == 0 => tuning.most_first_room_packs,
            Some(warden) if self.is_sealed(chamber) => warden.packs_called,
            Some(_) | None => tuning.most_entry_packs,
        };
        self.open_rifts(packs);
        if self.seal() == Seal::None
            && let Some(chamber) = self.world.chamber(self.room)
            && let Some(&exit) = chamber.exits.first()
            && let Some(&at) = chamber.spawners.iter().min_by_key(|&&at| (at - exit).rough_length())
        {
            self.rifts.push(Rift { at, age: 0, breed: self.tuning.breed(Breed::Warden), enemies_left: 1 });
        }
    }

    /// A pack from each of the room's spawners, up to `most`.
    pub(super) fn open_rifts(&mut self, most: usize) {
        let world = Arc::clone(&self.world);
        let Some(chamber) = world.chamber(self.room) else { return };
        for &at in chamber.spawners.iter().take(most) {
            self.open_rift(at);
        }
    }

    /// Ticks from one pack to the next. They are longer while the warden fights, so that it is the fight.
    fn ticks_between_packs(&self) -> u32 {
        match &self.tuning.warden {
            Some(warden) if self.seal() == Seal::Guarded => percent(self.threat().lull(), warden.lull_percent),
            Some(_) | None => self.threat().lull(),
        }
    }

    pub(super) fn spawn_over_time(&mut self) {
        self.lull += 1;
        if self.lull >= self.ticks_between_packs()
            && self.rifts.len() < self.tuning.spawning.most_rifts
            && let Some(at) = self.pick_spawner()
        {
            self.lull = 0;
            self.open_rift(at);
        }
        self.work_rifts();
    }

    /// Any of the room's spawners that is far from the hero, or else the farthest.
    fn pick_spawner(&mut self) -> Option<Vector> {
        let hero = self.hero.at;
        let spawners = self.world.chamber(self.room).map_or(&[][..], |chamber| &chamber.spawners);
        let is_far = |&at: &Vector| !(at - hero).is_within(self.tuning.spawning.far_distance);
        let far: Vec<Vector> = spawners.iter().copied().filter(is_far).collect();
        match self.dice.spawns.pick(&far) {
            Some(&at) => Some(at),
            None => spawners.iter().copied().max_by_key(|&at| (at - hero).rough_length()),
        }
    }

    fn open_rift(&mut self, at: Vector) {
        let threat = self.threat();
        let favoured = &self.world.stage().breeds;
        let weight = |breed: &BreedTuning| threat.weight(breed, favoured.contains(&breed.breed));
        let breed = self.dice.spawns.pick_weighted(self.tuning.breeds, weight).expect("some breed comes at any threat");
        self.rifts.push(Rift { at, age: 0, breed, enemies_left: threat.pack(breed) });
        self.show.sound(Event::Spawning);
    }

    /// A rift waits while the hero stands by it, and closes when they have left its room far behind.
    fn work_rifts(&mut self) {
        let tuning = &self.tuning.spawning;
        for mut rift in std::mem::take(&mut self.rifts) {
            if !self.arena.fits(rift.at) {
                continue;
            }
            rift.age += 1;
            let is_due = rift.age >= tuning.warning_ticks && rift.age.is_multiple_of(tuning.pack_gap_ticks);
            if is_due && self.spawn_enemy(rift.breed, rift.at) {
                rift.enemies_left -= 1;
            }
            if rift.enemies_left > 0 {
                self.rifts.push(rift);
            }
        }
    }

    /// Puts an enemy somewhere on the open tile whose middle is `middle`, unless the hero is too near or there are too
    /// many. Says whether it did.
    fn spawn_enemy(&mut self, breed: &'static BreedTuning, middle: Vector) -> bool {
        /// How far from a tile's middle a body still fits on it.
        const LEEWAY: i32 = TILE / 2 - BODY - 1;
        let tuning = &self.tuning.spawning;
        let chance = &mut self.dice.spawns;
        let at = middle + Vector::new(chance.between(-LEEWAY, LEEWAY), chance.between(-LEEWAY, LEEWAY));
        let [least_patience, most_patience] = tuning.first_trick_ticks;
        let patience = chance.between(least_patience, most_patience) as u16;
        if (at - self.hero.at).is_within(tuning.safe_distance) || self.crowd.count() >= tuning.most_enemies {
            return false;
        }
        self.crowd.enemies.push(Enemy::new(breed, at, self.threat(), patience));
        true
    }

    /// Spreads `count` enemies over the floor of the hero's room.
    pub(super) fn spawn_horde(&mut self, count: u16) {
        let clearing = self.tuning.spawning.safe_distance + TILE;
        let middles = Tile::all_within(self.world.stage().map.room_size).map(|tile| self.world.middle(self.room, tile));
        let is_free = |&at: &Vector| self.arena.fits(at) && !(at - self.hero.at).is_within(clearing);
        let places: Vec<Vector> = middles.filter(is_free).collect();
        for _ in 0..count {
            let breed = self.dice.spawns.pick_weighted(self.tuning.breeds, |breed| breed.weight);
            let breed = breed.expect("some breed has a weight");
            if let Some(&at) = self.dice.spawns.pick(&places) {
                self.spawn_enemy(breed, at);
            }
        }
    }
}

//! The warden, whose life keeps the stage's exits shut.
//!
//! A stage has one. It is never out of the hero's reach for good: when it loses their trail it withdraws with its
//! wounds, and rises again at whichever sealed exit they come to next.

use levelsmith_base::Tile;

use super::StageGame;
use super::breed::{Breed, BreedTuning};
use super::enemy::{Enemy, Stance};
use super::event::{EffectKind, Event};
use super::tuning::WardenTuning;
use super::vector::Vector;
use super::world::Chamber;

/// How the fight for the exits stands.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seal {
    /// The revision has no seal, and every exit is open.
    None,
    /// The warden waits for the hero to come to an exit.
    Waiting,
    /// The warden is about to appear.
    Rising {
        /// Where.
        at: Vector,
        /// The ticks since the warning began.
        age: u32,
    },
    /// The warden is among the enemies.
    Guarded,
    /// The warden is dead.
    Broken {
        /// The ticks since then.
        age: u32,
    },
}

/// What is known of the warden, in the crowd or out of it.
#[derive(Clone, Debug)]
pub(super) struct Warden {
    pub(super) seal: Seal,
    /// As it was last seen. There is none until it first rises.
    body: Option<Enemy>,
    tricks_done: usize,
    is_enraged: bool,
}

impl Warden {
    pub(super) fn new(tuning: Option<&WardenTuning>) -> Self {
        let seal = if tuning.is_some() { Seal::Waiting } else { Seal::None };
        Self { seal, body: None, tricks_done: 0, is_enraged: false }
    }
}

impl StageGame {
    /// How the fight for the exits stands.
    #[doc(hidden)]
    pub fn seal(&self) -> Seal {
        self.warden.seal
    }

    /// Whether `chamber` has exits that are shut. A room with no spawner sends nothing, so its exits never are.
    #[doc(hidden)]
    pub fn is_sealed(&self, chamber: &Chamber) -> bool {
        match self.warden.seal {
            Seal::None | Seal::Broken { .. } => false,
            Seal::Waiting | Seal::Rising { .. } | Seal::Guarded => {
                !chamber.exits.is_empty() && !chamber.spawners.is_empty()
            }
        }
    }

    /// The warden that seals the exits, while it is among the enemies.
    #[doc(hidden)]
    pub fn warden(&self) -> Option<&Enemy> {
        if self.warden.seal == Seal::Guarded { self.warden.body.as_ref() } else { None }
    }

    /// Whether the warden is hurt enough to fight harder.
    #[doc(hidden)]
    pub fn is_warden_enraged(&self) -> bool {
        self.warden.is_enraged
    }

    fn warden_tuning(&self) -> &'static WardenTuning {
        self.tuning.warden.as_ref().expect("only a revision that has a seal wakes its warden")
    }

    fn warden_index(&self) -> Option<usize> {
        self.crowd.enemies.iter().position(|enemy| enemy.breed == Breed::Warden)
    }

    /// On the hero's coming into a room: the warden withdraws if it cannot follow, and rises if the room is sealed.
    pub(super) fn rouse_warden(&mut self) {
        match self.warden.seal {
            Seal::None | Seal::Broken { .. } => return,
            Seal::Waiting | Seal::Rising { .. } => {}
            Seal::Guarded => {
                self.flow.aim(&self.arena, self.hero.at);
                let follows = |index: usize| self.flow.reaches(self.arena.index(self.crowd.enemies[index].at));
                if self.warden_index().is_some_and(follows) {
                    return;
                }
                self.crowd.dismiss(Breed::Warden);
            }
        }
        self.warden.seal = Seal::Waiting;
        if self.world.chamber(self.room).is_some_and(|chamber| self.is_sealed(chamber)) {
            self.warden.seal = Seal::Rising { at: self.rising_place(), age: 0 };
            self.show.sound(Event::WardenRises);
        }
    }

    /// Of the room's tiles that the hero can walk to, the nearest to an exit that is clear of them, or the farthest.
    fn rising_place(&mut self) -> Vector {
        let hero = self.hero.at;
        self.flow.aim(&self.arena, hero);
        let exit = self.world.chamber(self.room).expect("the warden rises in a room").exits[0];
        let middles = Tile::all_within(self.world.stage().map.room_size).map(|tile| self.world.middle(self.room, tile));
        let places: Vec<Vector> = middles.filter(|&at| self.flow.reaches(self.arena.index(at))).collect();
        let clear = places.iter().filter(|&&at| !(at - hero).is_within(self.tuning.spawning.safe_distance));
        let nearest_to_exit = clear.min_by_key(|&&at| (at - exit).rough_length());
        let farthest = places.iter().max_by_key(|&&at| (at - hero).rough_length());
        // In a level that breaks the rules, a door may lead to no floor at all.
        nearest_to_exit.or(farthest).copied().unwrap_or(hero)
    }

    /// Lets a tick pass, once the enemies have moved and the slain have been removed.
    pub(super) fn follow_warden(&mut self) {
        match &mut self.warden.seal {
            Seal::None | Seal::Waiting => {}
            Seal::Broken { age } => *age = age.saturating_add(1),
            Seal::Rising { at, age } => {
                *age += 1;
                let place = *at;
                if *age >= self.warden_tuning().rising_ticks {
                    self.raise_warden(place);
                }
            }
            Seal::Guarded => match self.warden_index() {
                Some(index) => self.lead_warden(index),
                None => self.break_seal(),
            },
        }
    }

    fn raise_warden(&mut self, place: Vector) {
        let is_hero_in_the_way = (place - self.hero.at).is_within(self.tuning.spawning.safe_distance);
        let at = if is_hero_in_the_way { self.rising_place() } else { place };
        let mut body = Enemy::new(self.warden_form(), at, self.threat(), self.warden_tuning().first_trick_ticks);
        if let Some(before) = self.warden.body {
            body.health = before.health;
            body.full_health = before.full_health;
        }
        self.crowd.enemies.push(body);
        self.warden.body = Some(body);
        self.warden.seal = Seal::Guarded;
        self.show.add(at, EffectKind::Blast { radius: 2 * body.tuning.radius });
        self.show.sound(Event::Blast);
    }

    /// Gives it its next trick when it has done one, and enrages it once it is hurt enough.
    fn lead_warden(&mut self, index: usize) {
        let tuning = self.warden_tuning();
        let before = self.warden.body.expect("a warden that guards has risen");
        let mut body = self.crowd.enemies[index];
        let share_left = u64::from(body.health) * 100 / u64::from(body.full_health);
        if !self.warden.is_enraged && share_left < tuning.enraged_below_percent {
            self.warden.is_enraged = true;
            self.show.add(body.at, EffectKind::Shove { radius: self.tuning.magic.shove_radius });
            self.show.sound(Event::WardenEnraged);
            self.open_rifts(tuning.packs_called);
        }
        if before.stance != Stance::Chasing && body.stance == Stance::Chasing {
            self.warden.tricks_done += 1;
            body.tuning = self.warden_form();
            if self.warden.is_enraged {
                body.shorten_rest(tuning.enraged_rest_percent);
            }
        }
        self.crowd.enemies[index] = body;
        self.warden.body = Some(body);
    }

    /// Its figures with the trick that is due. It borrows those of the stage's own breeds, and all when enraged.
    fn warden_form(&self) -> &'static BreedTuning {
        let tuning = self.warden_tuning();
        let favoured = &self.world.stage().breeds;
        let mut forms = vec![self.tuning.breed(Breed::Warden)];
        for (breed, form) in tuning.borrowed_tricks {
            let is_its_own =
                if favoured.is_empty() { *breed == tuning.usual_teacher } else { favoured.contains(breed) };
            if is_its_own || self.warden.is_enraged {
                forms.push(form);
            }
        }
        forms[self.warden.tricks_done % forms.len()]
    }

    fn break_seal(&mut self) {
        self.warden.seal = Seal::Broken { age: 0 };
        self.shots.clear();
        self.draw_in_gold();
        self.show.sound(Event::Unsealed);
    }
}

//! What enemies do in a turn.

use levelsmith_base::Species;

use super::{Fight, Step};
use crate::fighter::{Side, Status};
use crate::happening::Happening;
use crate::tactics::{Sequel, Special, Stance, Tactics};

impl Fight {
    /// Whether the enemy with so many standing before it does anything in the turn that is being laid out.
    pub(super) fn takes_part(&mut self, enemy: usize, rank: usize) -> bool {
        match self.enemies[enemy].stance {
            Stance::WindingUp => true,
            Stance::Reeling => false,
            // Those behind the front one seldom get a blow in, or a pack would be three fights at once.
            Stance::Ready => rank == 0 || self.chance.odds(1, self.tuning.rear_rank_odds),
        }
    }

    pub(super) fn enemy_acts(&mut self, enemy: usize) -> Option<Happening> {
        self.fighter_mut(Side::Enemy(enemy))?;
        match &self.tuning.tactics {
            Some(tactics) => self.act_with_warning(enemy, tactics),
            None => self.act_without_warning(enemy),
        }
    }

    fn act_with_warning(&mut self, enemy: usize, tactics: &Tactics) -> Option<Happening> {
        let actor = &mut self.enemies[enemy];
        if actor.stance == Stance::WindingUp {
            actor.stance = Stance::Ready;
            let special = tactics.nature(actor.who.species).special;
            return self.unleash(enemy, special);
        }
        let is_paralysed = actor.fighter.turns_left(Status::Paralysed) > 0;
        if is_paralysed || !self.chance.odds(1, tactics.wind_up_odds) {
            return self.strike_hero(enemy, false, 0);
        }
        actor.stance = Stance::WindingUp;
        Some(Happening::WindsUp { enemy })
    }

    fn unleash(&mut self, enemy: usize, special: Special) -> Option<Happening> {
        if self.is_defending {
            self.steps.push_front(Step::Reel(enemy));
        }
        match special.sequel {
            Sequel::SecondBlow => self.steps.push_front(Step::SecondArrow(enemy)),
            Sequel::Drink if !self.is_defending => self.steps.push_front(Step::Drink(enemy)),
            Sequel::Afflict(status) if !self.is_defending => self.steps.push_front(Step::Afflict(Side::Hero, status)),
            Sequel::Nothing | Sequel::Drink | Sequel::Afflict(_) => {}
        }
        self.strike_hero(enemy, true, special.bonus)
    }

    pub(super) fn loose_second_arrow(&mut self, enemy: usize) -> Option<Happening> {
        let bonus = self.nature(enemy).map_or(0, |nature| nature.special.bonus);
        self.strike_hero(enemy, true, bonus)
    }

    /// Ends a wind-up. The enemy does nothing else in this turn.
    pub(super) fn interrupt(&mut self, enemy: usize) -> Option<Happening> {
        self.fighter_mut(Side::Enemy(enemy))?;
        self.enemies[enemy].stance = Stance::Ready;
        self.steps.retain(|&step| step != Step::EnemyActs(enemy));
        Some(Happening::Interrupted { enemy })
    }

    fn act_without_warning(&mut self, enemy: usize) -> Option<Happening> {
        if !self.chance.odds(1, self.tuning.special_attack_odds) {
            return self.strike_hero(enemy, false, 0);
        }
        let mut bonus = 0;
        match self.enemies[enemy].who.species {
            Species::Bat => self.steps.push_front(Step::Drink(enemy)),
            Species::Skeleton => bonus = self.tuning.bone_bonus,
            Species::Archer => self.steps.push_front(Step::SecondArrow(enemy)),
            Species::Knight => self.try_to_afflict_hero(Status::Paralysed),
            Species::Wizard => self.try_to_afflict_hero(Status::OnFire),
            _ => self.try_to_afflict_hero(Status::Poisoned),
        }
        self.strike_hero(enemy, true, bonus)
    }

    fn try_to_afflict_hero(&mut self, status: Status) {
        if self.chance.odds(1, self.tuning.special_status_odds) {
            self.steps.push_front(Step::Afflict(Side::Hero, status));
        }
    }

    /// What a blow of `enemy` does to a hero who is not defending.
    pub(super) fn wound(&self, enemy: usize, bonus: i32) -> Option<i32> {
        let striker = self.enemies.get(enemy)?;
        let modifier = striker.modifier(self.tuning) + bonus;
        let protection = self.tuning.protection(&self.hero);
        Some(self.tuning.enemy_damage(striker.fighter.attack.into(), modifier, self.hero_defense(), protection))
    }

    fn strike_hero(&mut self, enemy: usize, is_special: bool, bonus: i32) -> Option<Happening> {
        let damage = self.wound(enemy, bonus)?;
        Some(Happening::Struck { enemy, is_special, damage: self.hurt(Side::Hero, damage)? })
    }
}

//! The rules of a turn, with no clock and no menu.

mod enemies;
mod forecast;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub use forecast::{Forecast, Harm, Threat};
use levelsmith_base::{Chance, Item};
use serde::{Deserialize, Serialize};

use crate::fighter::{Challenger, Enemy, Fighter, Hero, Side, Status};
use crate::happening::{Ending, Happening};
use crate::items::{Effect, is_used_up};
use crate::tactics::{Affinity, Element, Stance};
use crate::tuning::{MOST_IN_A_PACK, Tuning};

/// What the hero does in a turn. An enemy is named by its place in the pack; if it has fallen, the next is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Strike an enemy with the sword.
    Attack(usize),
    /// Use an item, on an enemy if it needs one.
    Use(Item, usize),
    /// Halve this turn's damage.
    Defend,
    /// Try to leave.
    Run,
}

/// All that a battle hands back to the dungeon.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spoils {
    /// How it ended.
    pub ending: Ending,
    /// The hero's health.
    pub health: u16,
    /// The hero's bag, less what was used and with what was won.
    pub bag: BTreeMap<Item, u32>,
    /// Coins won.
    pub coins: u32,
    /// The places in the pack of the enemies that fell. They are paid for, and must drop nothing more.
    pub fallen: Vec<usize>,
}

/// What is still to come in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Step {
    HeroActs(Action),
    StrikeAgain(Item, usize),
    EnemyActs(usize),
    SecondArrow(usize),
    Drink(usize),
    Afflict(Side, Status),
    Ail(Side, Status),
    Fall(usize),
    Interrupt(usize),
    Reel(usize),
    Recover(usize),
}

/// A fight in progress: [`Fight::begin_turn`], then [`Fight::advance`] until it gives nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    hero: Hero,
    fighter: Fighter,
    enemies: Vec<Enemy>,
    is_ambush: bool,
    /// The key items whose bonus is in force. Using one again adds nothing.
    equipped: BTreeSet<Item>,
    is_defending: bool,
    loot: Vec<Item>,
    steps: VecDeque<Step>,
    ending: Option<Ending>,
    chance: Chance,
    /// Not saved: the dungeon's save has the revision, and hands its figures back.
    #[serde(skip, default = "Tuning::first")]
    pub(crate) tuning: &'static Tuning,
}

impl Fight {
    /// A fight against the first [`MOST_IN_A_PACK`] of `pack`, by the rules of the dungeon game's revision 1.
    /// There is no running from an ambush.
    pub fn new(hero: Hero, pack: impl IntoIterator<Item = Challenger>, is_ambush: bool, chance: Chance) -> Self {
        Self::with_tuning(hero, pack, is_ambush, chance, Tuning::first())
    }

    /// The same, by the figures of some revision of the dungeon game.
    #[doc(hidden)]
    pub fn with_tuning(
        hero: Hero,
        pack: impl IntoIterator<Item = Challenger>,
        is_ambush: bool,
        mut chance: Chance,
        tuning: &'static Tuning,
    ) -> Self {
        Self {
            fighter: Fighter::of_hero(&hero, tuning),
            hero,
            enemies: pack.into_iter().take(MOST_IN_A_PACK).map(|who| Enemy::new(who, tuning, &mut chance)).collect(),
            is_ambush,
            equipped: BTreeSet::new(),
            is_defending: false,
            loot: Vec::new(),
            steps: VecDeque::new(),
            ending: None,
            chance,
            tuning,
        }
    }

    /// The figures that it is fought by.
    #[doc(hidden)]
    pub fn tuning(&self) -> &'static Tuning {
        self.tuning
    }

    /// The hero's health and statuses.
    pub fn hero(&self) -> &Fighter {
        &self.fighter
    }

    /// The pack, the fallen included.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The items that can be used now, and how many there are of each.
    pub fn usable_items(&self) -> impl Iterator<Item = (Item, u32)> {
        let bag = self.hero.bag.iter().map(|(&item, &count)| (item, count));
        bag.filter(|&(item, count)| count > 0 && Effect::of(item, self.tuning).is_some())
    }

    /// The key items whose bonus is in force.
    pub fn equipped(&self) -> impl Iterator<Item = Item> {
        self.equipped.iter().copied()
    }

    /// Whether there is no running.
    pub fn is_ambush(&self) -> bool {
        self.is_ambush
    }

    /// What the fight hands back, once it has ended.
    pub fn spoils(&self) -> Option<Spoils> {
        let ending = self.ending?;
        let mut bag = self.hero.bag.clone();
        for &item in &self.loot {
            let count = bag.entry(item).or_default();
            *count = count.saturating_add(1);
        }
        let fallen = (0..self.enemies.len()).filter(|&enemy| !self.enemies[enemy].fighter.is_standing()).collect();
        Some(Spoils { ending, health: self.fighter.health, bag, coins: self.coins(), fallen })
    }

    pub(crate) fn coins(&self) -> u32 {
        self.enemies.iter().filter(|enemy| !enemy.fighter.is_standing()).map(|enemy| enemy.bounty(self.tuning)).sum()
    }

    pub(crate) fn loot(&self) -> &[Item] {
        &self.loot
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.enemies.len()).filter(|&enemy| self.enemies[enemy].fighter.is_standing())
    }

    /// The fastest standing enemy's; 0 once all have fallen.
    fn enemy_speed(&self) -> i16 {
        self.standing().map(|enemy| self.enemies[enemy].fighter.speed).max().unwrap_or(0)
    }

    /// Lays out a turn in which the hero does `action`. The last turn must have been played out.
    pub fn begin_turn(&mut self, action: Action) {
        self.is_defending = action == Action::Defend;
        let standing: Vec<usize> = self.standing().collect();
        self.steps.clear();
        for (rank, &enemy) in standing.iter().enumerate() {
            if self.takes_part(enemy, rank) {
                self.steps.push_back(Step::EnemyActs(enemy));
            }
        }
        if self.is_defending || self.is_hero_first() {
            self.steps.push_front(Step::HeroActs(action));
        } else {
            self.steps.push_back(Step::HeroActs(action));
        }
        for &enemy in &standing {
            if self.enemies[enemy].stance == Stance::Reeling {
                self.steps.push_back(Step::Recover(enemy));
            }
        }
        // The hero suffers last, and a fight ends at once with either side, so both never fall on one turn.
        for side in standing.into_iter().map(Side::Enemy).chain([Side::Hero]) {
            self.steps.push_back(Step::Ail(side, Status::Poisoned));
            self.steps.push_back(Step::Ail(side, Status::OnFire));
        }
    }

    /// Plays the turn on to its next happening; nothing when the turn or the fight is over.
    pub fn advance(&mut self) -> Option<Happening> {
        while self.ending.is_none() {
            let is_fall_untold = matches!(self.steps.front(), Some(Step::Fall(_)));
            if !self.fighter.is_standing() {
                return Some(self.end(Ending::Lost));
            } else if self.standing().next().is_none() && !is_fall_untold {
                return Some(self.end(Ending::Won));
            }
            let step = self.steps.pop_front()?;
            if let Some(happening) = self.play(step) {
                return Some(happening);
            }
        }
        None
    }

    fn end(&mut self, ending: Ending) -> Happening {
        self.ending = Some(ending);
        if ending != Ending::Won {
            // Or one enemy could be robbed again and again.
            self.loot.clear();
            return Happening::Ends(ending);
        }
        let draws = if self.tuning.has_food_for_each_enemy { self.enemies.len() } else { 1 };
        for _ in 0..draws {
            if self.chance.odds(1, self.tuning.food_odds) {
                self.loot.push(Item::Food);
            }
        }
        Happening::Ends(ending)
    }

    /// The fighter of `side`, if it is standing.
    fn fighter_mut(&mut self, side: Side) -> Option<&mut Fighter> {
        let fighter = match side {
            Side::Hero => &mut self.fighter,
            Side::Enemy(enemy) => &mut self.enemies.get_mut(enemy)?.fighter,
        };
        fighter.is_standing().then_some(fighter)
    }

    fn play(&mut self, step: Step) -> Option<Happening> {
        let tuning = self.tuning;
        match step {
            Step::HeroActs(action) => self.lost_turn(Side::Hero).or_else(|| self.hero_acts(action)),
            Step::EnemyActs(enemy) => self.lost_turn(Side::Enemy(enemy)).or_else(|| self.enemy_acts(enemy)),
            Step::StrikeAgain(item, enemy) => self.apply(item, enemy),
            Step::SecondArrow(enemy) => self.loose_second_arrow(enemy),
            Step::Drink(enemy) => {
                let health = self.fighter_mut(Side::Enemy(enemy))?.heal(tuning.bite_health);
                (health > 0).then_some(Happening::Heals { who: Side::Enemy(enemy), health })
            }
            Step::Afflict(who, status) => {
                let turns = self.affliction(who, status).turns;
                self.fighter_mut(who)?.statuses.insert(status, turns);
                Some(Happening::Afflicted { who, status })
            }
            Step::Ail(who, status) => {
                if !self.fighter_mut(who)?.wear_off(status) {
                    return None;
                }
                let damage = self.affliction(who, status).damage;
                Some(Happening::Suffers { who, status, damage: self.hurt(who, damage)? })
            }
            Step::Fall(enemy) => Some(Happening::Falls { enemy }),
            Step::Interrupt(enemy) => self.interrupt(enemy),
            Step::Reel(enemy) => {
                self.enemies.get_mut(enemy)?.stance = Stance::Reeling;
                Some(Happening::Reels { enemy })
            }
            Step::Recover(enemy) => {
                self.enemies.get_mut(enemy)?.stance = Stance::Ready;
                None
            }
        }
    }

    fn lost_turn(&mut self, side: Side) -> Option<Happening> {
        let is_paralysed = self.fighter_mut(side)?.wear_off(Status::Paralysed);
        if !is_paralysed || !self.chance.odds(1, self.tuning.lost_turn_odds) {
            return None;
        }
        if side == Side::Hero {
            self.is_defending = false;
        }
        Some(Happening::LosesTurn(side))
    }

    /// Deals `damage`, and gives it as it is told.
    fn hurt(&mut self, side: Side, damage: i32) -> Option<u16> {
        let damage = if side == Side::Hero && self.is_defending { self.tuning.defended(damage) } else { damage };
        let damage = u16::try_from(damage).unwrap_or(u16::MAX);
        let fighter = self.fighter_mut(side)?;
        fighter.health = fighter.health.saturating_sub(damage);
        if let Side::Enemy(enemy) = side
            && !fighter.is_standing()
        {
            fighter.statuses.clear();
            self.enemies[enemy].stance = Stance::Ready;
            self.steps.push_front(Step::Fall(enemy));
        }
        Some(damage)
    }

    fn hero_acts(&mut self, action: Action) -> Option<Happening> {
        match action {
            Action::Attack(wanted) => {
                let enemy = self.target(wanted)?;
                self.hit(enemy, None, self.weapon_blow(enemy, None, 0))
            }
            Action::Use(item, _) if !self.hero.has(item) => Some(Happening::Fizzles(item)),
            Action::Use(item, enemy) => {
                if is_used_up(item) {
                    *self.hero.bag.get_mut(&item).expect("the hero has it") -= 1;
                }
                if let Some(Effect::Strike { times, .. }) = Effect::of(item, self.tuning) {
                    for _ in 1..times {
                        self.steps.push_front(Step::StrikeAgain(item, enemy));
                    }
                }
                self.apply(item, enemy).or(Some(Happening::Fizzles(item)))
            }
            Action::Defend => Some(Happening::Defends),
            Action::Run => {
                let percent = self.chance_of_escape();
                let gets_away = !self.is_ambush && self.chance.odds(percent, 100);
                Some(if gets_away { self.end(Ending::Fled) } else { Happening::FailsToRun })
            }
        }
    }

    fn target(&self, wanted: usize) -> Option<usize> {
        self.standing().find(|&enemy| enemy == wanted).or_else(|| self.standing().next())
    }

    /// With the bonuses in force.
    fn hero_attack(&self) -> i32 {
        let mut attack = i32::from(self.fighter.attack);
        for item in self.equipped() {
            if let Some(Effect::Attack(bonus)) = Effect::of(item, self.tuning) {
                attack += i32::from(bonus);
            }
        }
        attack
    }

    /// With the bonuses in force.
    fn hero_defense(&self) -> i32 {
        let mut defense = i32::from(self.fighter.defense);
        for item in self.equipped() {
            if let Some(Effect::Defense(bonus)) = Effect::of(item, self.tuning) {
                defense += i32::from(bonus);
            }
        }
        defense
    }

    /// Deals a blow of the hero's.
    fn hit(&mut self, enemy: usize, with: Option<Item>, damage: i32) -> Option<Happening> {
        if self.would_interrupt(enemy, with) {
            self.steps.push_front(Step::Interrupt(enemy));
        }
        Some(Happening::Strikes { enemy, with, damage: self.hurt(Side::Enemy(enemy), damage)? })
    }

    /// Gives nothing if the item does nothing.
    fn apply(&mut self, item: Item, wanted: usize) -> Option<Happening> {
        let enemy = self.target(wanted)?;
        match Effect::of(item, self.tuning)? {
            Effect::Strike { bonus, .. } => self.hit(enemy, Some(item), self.weapon_blow(enemy, Some(item), bonus)),
            Effect::Magic { base } => self.hit(enemy, Some(item), self.magic_blow(enemy, base)),
            Effect::Afflict { status, percent } => {
                let is_immune = self.affinity(enemy, Element::of(item)) == Affinity::Resistant;
                if is_immune || !self.chance.odds(percent, 100) {
                    return None;
                }
                if self.would_interrupt(enemy, Some(item)) {
                    self.steps.push_front(Step::Interrupt(enemy));
                }
                self.play(Step::Afflict(Side::Enemy(enemy), status))
            }
            Effect::Defense(_) | Effect::Attack(_) => {
                let is_new = self.equipped.insert(item);
                if is_new { Some(Happening::Equips(item)) } else { None }
            }
            Effect::Steal => {
                let item = self.enemies[enemy].holds.take()?;
                self.loot.push(item);
                Some(Happening::Steals { enemy, item })
            }
            Effect::Heal(health) => Some(Happening::Heals { who: Side::Hero, health: self.fighter.heal(health) }),
        }
    }
}

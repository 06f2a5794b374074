//! The rules of a turn, with no clock and no menu.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use levelsmith_base::{Chance, Item, Species};
use serde::{Deserialize, Serialize};

use crate::items::{Effect, is_used_up};
use crate::tuning::{self, MOST_IN_A_PACK};
use crate::{Challenger, Enemy, Fighter, Happening, Hero, Side, Status, formulas};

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

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Ending {
    Won,
    Fled,
    Lost,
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
}

impl Fight {
    /// A fight against the first [`MOST_IN_A_PACK`] of `pack`. There is no running from an ambush.
    pub fn new(hero: Hero, pack: impl IntoIterator<Item = Challenger>, is_ambush: bool, mut chance: Chance) -> Self {
        Self {
            fighter: Fighter::of_hero(&hero),
            hero,
            enemies: pack.into_iter().take(MOST_IN_A_PACK).map(|who| Enemy::new(who, &mut chance)).collect(),
            is_ambush,
            equipped: BTreeSet::new(),
            is_defending: false,
            loot: Vec::new(),
            steps: VecDeque::new(),
            ending: None,
            chance,
        }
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
        bag.filter(|&(item, count)| count > 0 && Effect::of(item).is_some())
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
        let (ending, mut bag) = (self.ending?, self.hero.bag.clone());
        for &item in &self.loot {
            bag.entry(item).and_modify(|count| *count = count.saturating_add(1)).or_insert(1);
        }
        let fallen = (0..self.enemies.len()).filter(|&enemy| !self.enemies[enemy].fighter.is_standing()).collect();
        Some(Spoils { ending, health: self.fighter.health, bag, coins: self.coins(), fallen })
    }

    pub(crate) fn coins(&self) -> u32 {
        self.enemies.iter().filter(|enemy| !enemy.fighter.is_standing()).map(Enemy::bounty).sum()
    }

    pub(crate) fn loot(&self) -> &[Item] {
        &self.loot
    }

    pub(crate) fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.enemies.len()).filter(|&enemy| self.enemies[enemy].fighter.is_standing())
    }

    fn enemy_speed(&self) -> i16 {
        self.standing().map(|enemy| self.enemies[enemy].fighter.speed).max().unwrap_or(0)
    }

    /// Lays out a turn in which the hero does `action`. The last turn must have been played out.
    pub fn begin_turn(&mut self, action: Action) {
        self.is_defending = action == Action::Defend;
        let standing: Vec<usize> = self.standing().collect();
        // The front enemy always acts. Those behind it seldom get a blow in, or a pack would be three fights at once.
        let acts = |&enemy: &usize| enemy == standing[0] || self.chance.odds(1, tuning::REAR_RANK_ODDS);
        self.steps = standing.iter().copied().filter(acts).map(Step::EnemyActs).collect();
        if self.is_defending || self.fighter.speed >= self.enemy_speed() {
            self.steps.push_front(Step::HeroActs(action));
        } else {
            self.steps.push_back(Step::HeroActs(action));
        }
        // The hero suffers last, and a fight ends at once with either side, so both never fall on one turn.
        let sides = standing.into_iter().map(Side::Enemy).chain([Side::Hero]);
        self.steps.extend(sides.flat_map(|side| [Status::Poisoned, Status::OnFire].map(|it| Step::Ail(side, it))));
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
        } else if self.chance.odds(1, tuning::FOOD_ODDS) {
            self.loot.push(Item::Food);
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
        match step {
            Step::HeroActs(action) => self.lost_turn(Side::Hero).or_else(|| self.hero_acts(action)),
            Step::EnemyActs(enemy) => self.lost_turn(Side::Enemy(enemy)).or_else(|| self.enemy_acts(enemy)),
            Step::StrikeAgain(item, enemy) => self.apply(item, enemy),
            Step::SecondArrow(enemy) => self.strike_hero(enemy, true, 0),
            Step::Drink(enemy) => {
                let health = self.fighter_mut(Side::Enemy(enemy))?.heal(1);
                (health > 0).then_some(Happening::Heals { who: Side::Enemy(enemy), health })
            }
            Step::Afflict(who, status) => {
                self.fighter_mut(who)?.statuses.insert(status, status.affliction().turns);
                Some(Happening::Afflicted { who, status })
            }
            Step::Ail(who, status) => {
                self.fighter_mut(who)?.wear_off(status).then_some(())?;
                Some(Happening::Suffers { who, status, damage: self.hurt(who, status.affliction().damage)? })
            }
            Step::Fall(enemy) => Some(Happening::Falls { enemy }),
        }
    }

    fn lost_turn(&mut self, side: Side) -> Option<Happening> {
        let is_lost = self.fighter_mut(side)?.wear_off(Status::Paralysed) && self.chance.odds(1, 2);
        self.is_defending &= !(is_lost && side == Side::Hero);
        is_lost.then_some(Happening::LosesTurn(side))
    }

    /// Deals `damage`, and gives it as it is told.
    fn hurt(&mut self, side: Side, damage: i32) -> Option<u16> {
        let damage = if side == Side::Hero && self.is_defending { formulas::defended(damage) } else { damage };
        let (fighter, damage) = (self.fighter_mut(side)?, u16::try_from(damage).unwrap_or(u16::MAX));
        fighter.health = fighter.health.saturating_sub(damage);
        if let (0, Side::Enemy(enemy)) = (fighter.health, side) {
            fighter.statuses.clear();
            self.steps.push_front(Step::Fall(enemy));
        }
        Some(damage)
    }

    fn hero_acts(&mut self, action: Action) -> Option<Happening> {
        match action {
            Action::Attack(enemy) => self.strike(enemy, None, 0),
            Action::Use(item, _) if !self.hero.has(item) => Some(Happening::Fizzles(item)),
            Action::Use(item, enemy) => {
                self.hero.bag.entry(item).and_modify(|count| *count -= u32::from(is_used_up(item)));
                if let Some(Effect::Strike { times, .. }) = Effect::of(item) {
                    (1..times).for_each(|_| self.steps.push_front(Step::StrikeAgain(item, enemy)));
                }
                self.apply(item, enemy).or(Some(Happening::Fizzles(item)))
            }
            Action::Defend => Some(Happening::Defends),
            Action::Run => {
                let percent = formulas::escape_percent(self.fighter.speed.into(), self.enemy_speed().into());
                let gets_away = !self.is_ambush && self.chance.odds(percent, 100);
                Some(if gets_away { self.end(Ending::Fled) } else { Happening::FailsToRun })
            }
        }
    }

    fn target(&self, wanted: usize) -> Option<usize> {
        self.standing().find(|&enemy| enemy == wanted).or_else(|| self.standing().next())
    }

    /// The hero's attack and defense, with the bonuses in force.
    fn hero_stats(&self) -> (i32, i32) {
        let stats = (i32::from(self.fighter.attack), i32::from(self.fighter.defense));
        self.equipped().fold(stats, |(attack, defense), item| match Effect::of(item) {
            Some(Effect::Attack(bonus)) => (attack + i32::from(bonus), defense),
            Some(Effect::Defense(bonus)) => (attack, defense + i32::from(bonus)),
            _ => (attack, defense),
        })
    }

    fn strike(&mut self, wanted: usize, with: Option<Item>, bonus: i32) -> Option<Happening> {
        let (enemy, base) = (self.target(wanted)?, i32::from(self.hero.sword.clamp(1, 4)) + bonus);
        let damage = formulas::weapon_damage(base, self.hero_stats().0, self.enemies[enemy].fighter.defense.into());
        Some(Happening::Strikes { enemy, with, damage: self.hurt(Side::Enemy(enemy), damage)? })
    }

    /// Gives nothing if the item does nothing.
    fn apply(&mut self, item: Item, wanted: usize) -> Option<Happening> {
        let enemy = self.target(wanted)?;
        match Effect::of(item)? {
            Effect::Strike { bonus, .. } => self.strike(enemy, Some(item), bonus),
            Effect::Magic { base } => {
                let damage = self.hurt(Side::Enemy(enemy), formulas::magic_damage(base, self.hero_stats().0))?;
                Some(Happening::Strikes { enemy, with: Some(item), damage })
            }
            Effect::Afflict { status, percent } => {
                self.chance.odds(percent, 100).then(|| self.play(Step::Afflict(Side::Enemy(enemy), status)))?
            }
            Effect::Defense(_) | Effect::Attack(_) => self.equipped.insert(item).then_some(Happening::Equips(item)),
            Effect::Steal => {
                let item = self.enemies[enemy].holds.take()?;
                self.loot.push(item);
                Some(Happening::Steals { enemy, item })
            }
            Effect::Heal(health) => Some(Happening::Heals { who: Side::Hero, health: self.fighter.heal(health) }),
        }
    }

    fn enemy_acts(&mut self, enemy: usize) -> Option<Happening> {
        self.fighter_mut(Side::Enemy(enemy))?;
        if !self.chance.odds(1, tuning::SPECIAL_ATTACK_ODDS) {
            return self.strike_hero(enemy, false, 0);
        }
        let mut afflict =
            |status| self.chance.odds(1, tuning::SPECIAL_STATUS_ODDS).then_some(Step::Afflict(Side::Hero, status));
        let (bonus, follow_up) = match self.enemies[enemy].who.species {
            Species::Bat => (0, Some(Step::Drink(enemy))),
            Species::Skeleton => (1, None),
            Species::Archer => (0, Some(Step::SecondArrow(enemy))),
            Species::Knight => (0, afflict(Status::Paralysed)),
            Species::Wizard => (0, afflict(Status::OnFire)),
            _ => (0, afflict(Status::Poisoned)),
        };
        follow_up.into_iter().for_each(|step| self.steps.push_front(step));
        self.strike_hero(enemy, true, bonus)
    }

    fn strike_hero(&mut self, enemy: usize, is_special: bool, bonus: i32) -> Option<Happening> {
        let (striker, protection) = (self.enemies.get(enemy)?, i32::from(self.hero.has(Item::Armor)));
        let (attack, modifier) = (striker.fighter.attack.into(), striker.modifier() + bonus);
        let damage =
            formulas::enemy_damage(attack, modifier, self.hero_stats().1, protection * tuning::ARMOR_PROTECTION);
        Some(Happening::Struck { enemy, is_special, damage: self.hurt(Side::Hero, damage)? })
    }
}

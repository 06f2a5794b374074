//! The sentences that tell a fight.

use levelsmith_base::Species;

use crate::fight::Fight;
use crate::fighter::{Side, Status};
use crate::happening::{Ending, Happening};
use crate::items::spoken;
use crate::tactics::{Affinity, Element};

/// What the special attack of `species` is called.
pub fn special_name(species: Species) -> &'static str {
    match species {
        Species::Bat => "Bite",
        Species::Skeleton => "Bone",
        Species::Archer => "Volley",
        Species::Knight => "Bash",
        Species::Wizard => "Fireball",
        _ => "Acid",
    }
}

fn wind_up(species: Species) -> &'static str {
    match species {
        Species::Bat => "bares its fangs",
        Species::Skeleton => "pulls out a rib",
        Species::Archer => "nocks two arrows",
        Species::Knight => "lifts its shield high",
        Species::Wizard => "gathers a ball of fire",
        _ => "swells with acid",
    }
}

fn special_attack(species: Species) -> &'static str {
    match species {
        Species::Bat => "bites and drinks",
        Species::Skeleton => "hurls a bone",
        Species::Archer => "looses a volley",
        Species::Knight => "bashes with its shield",
        Species::Wizard => "casts a fireball",
        _ => "spits acid",
    }
}

impl Happening {
    /// The sentence for the message line.
    pub fn message(self, fight: &Fight) -> String {
        let who = |enemy: usize| fight.enemies().get(enemy).map(|enemy| &enemy.who);
        let name = |enemy: usize| who(enemy).map_or("enemy", |who| &who.name);
        let subject = |side, hero: &str, enemy: &str| match side {
            Side::Hero => format!("You {hero}"),
            Side::Enemy(index) => format!("The {} {enemy}", name(index)),
        };
        match self {
            Self::Begins if fight.enemies().len() > 1 => format!("The {} has brought its pack!", name(0)),
            Self::Begins => format!("The {} takes up your challenge!", name(0)),
            Self::Strikes { enemy, with: None, damage } => format!("You strike the {} for {damage}.", name(enemy)),
            Self::Strikes { enemy, with: Some(item), damage } => {
                let remark = match fight.affinity(enemy, Element::of(item)) {
                    Affinity::Weak => " Its weakness!",
                    Affinity::Plain => "",
                    Affinity::Resistant => " It resists.",
                };
                format!("You hit the {} with the {} for {damage}.{remark}", name(enemy), spoken(item))
            }
            Self::Struck { enemy, is_special, damage } => {
                let attack = match who(enemy) {
                    Some(who) if is_special => special_attack(who.species),
                    _ => "attacks",
                };
                format!("The {} {attack} for {damage}.", name(enemy))
            }
            Self::Afflicted { who, status } => format!("{} {status}!", subject(who, "are", "is")),
            Self::Suffers { who, status, damage } => {
                let cause = if status == Status::OnFire { "flames" } else { "poison" };
                format!("{} {damage} to the {cause}.", subject(who, "lose", "loses"))
            }
            Self::LosesTurn(who) => format!("{} move!", subject(who, "cannot", "cannot")),
            Self::Heals { who, health } => format!("{} {health}.", subject(who, "eat, and recover", "recovers")),
            Self::Equips(item) => format!("You put the {} to work.", spoken(item)),
            Self::Steals { enemy, item } => {
                format!("You snatch the {}'s {}. Win to keep it!", name(enemy), spoken(item))
            }
            Self::Fizzles(item) => format!("The {} does nothing.", spoken(item)),
            Self::Defends => "You brace yourself.".to_owned(),
            Self::FailsToRun if fight.is_ambush() => "There is no way out of an ambush!".to_owned(),
            Self::FailsToRun => "You cannot get away!".to_owned(),
            Self::Falls { enemy } => format!("The {} falls!", name(enemy)),
            Self::WindsUp { enemy } => {
                let sign = who(enemy).map_or("winds up", |who| wind_up(who.species));
                format!("The {} {sign}. It will strike hard next turn!", name(enemy))
            }
            Self::Interrupted { enemy } => format!("The {}'s attack is broken off!", name(enemy)),
            Self::Reels { enemy } => format!("The {} reels from your guard. Strike now!", name(enemy)),
            Self::Ends(Ending::Lost) => "You fall...".to_owned(),
            Self::Ends(Ending::Won) => with_prizes("You win!", fight),
            Self::Ends(Ending::Fled) => with_prizes("You got away!", fight),
        }
    }
}

fn with_prizes(verdict: &str, fight: &Fight) -> String {
    let mut prizes = Vec::new();
    if fight.coins() > 0 {
        prizes.push(format!("{} coins", fight.coins()));
    }
    prizes.extend(fight.loot().iter().map(|&item| spoken(item)));
    if prizes.is_empty() { verdict.to_owned() } else { format!("{verdict} You take {}.", prizes.join(", ")) }
}

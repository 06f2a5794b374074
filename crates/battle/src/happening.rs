//! What happens in a fight, one message at a time.

use levelsmith_base::{Item, Species};
use serde::{Deserialize, Serialize};

use crate::items::spoken;
use crate::{Ending, Fight, Side, Status};

/// One step of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Happening {
    Begins,
    /// The hero strikes, with the sword or with an item.
    Strikes {
        enemy: usize,
        with: Option<Item>,
        damage: u16,
    },
    /// An enemy strikes the hero.
    Struck {
        enemy: usize,
        is_special: bool,
        damage: u16,
    },
    Afflicted {
        who: Side,
        status: Status,
    },
    /// Poison or fire does its damage.
    Suffers {
        who: Side,
        status: Status,
        damage: u16,
    },
    LosesTurn(Side),
    Heals {
        who: Side,
        health: u16,
    },
    /// A key item raises a stat.
    Equips(Item),
    Steals {
        enemy: usize,
        item: Item,
    },
    /// An item does nothing.
    Fizzles(Item),
    Defends,
    FailsToRun,
    Falls {
        enemy: usize,
    },
    Ends(Ending),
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
                format!("You hit the {} with the {} for {damage}.", name(enemy), spoken(item))
            }
            Self::Struck { enemy, is_special, damage } => {
                let special = who(enemy).filter(|_| is_special).map(|who| special_attack(who.species));
                format!("The {} {} for {damage}.", name(enemy), special.unwrap_or("attacks"))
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
            Self::Ends(Ending::Lost) => "You fall...".to_owned(),
            Self::Ends(ending) => {
                let coins = Some(fight.coins()).filter(|&coins| coins > 0).map(|coins| format!("{coins} coins"));
                let loot = fight.loot().iter().map(|&item| spoken(item));
                let prizes = coins.into_iter().chain(loot).collect::<Vec<_>>().join(", ");
                let verdict = if ending == Ending::Won { "You win!" } else { "You got away!" };
                if prizes.is_empty() { verdict.to_owned() } else { format!("{verdict} You take {prizes}.") }
            }
        }
    }
}

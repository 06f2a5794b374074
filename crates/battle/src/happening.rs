//! What happens in a fight, one message at a time.

use levelsmith_base::Item;
use serde::{Deserialize, Serialize};

use crate::fighter::{Side, Status};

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
    /// An enemy announces the special attack that it makes in the next turn.
    WindsUp {
        enemy: usize,
    },
    /// Its weakness, or paralysis, ends an enemy's wind-up.
    Interrupted {
        enemy: usize,
    },
    /// An enemy's special attack met a hero who was defending.
    Reels {
        enemy: usize,
    },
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

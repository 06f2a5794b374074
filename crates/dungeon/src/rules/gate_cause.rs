//! Why a dungeon's gates break a rule, and the words for it.

use std::fmt;
use std::sync::Arc;

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Color, Colors, Condition, Problem, Rule, ThingKind, Tile, Trigger, WayId, in_words};

use crate::mission::stand_in::Subject;
use crate::progression::Hardness;

/// What has a condition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Asker {
    Way { noun: &'static str, between: [Cell; 2] },
    Thing { room: Cell, tile: Tile },
}

impl Asker {
    pub(super) fn in_words(self, subject: Subject) -> String {
        match (self, subject) {
            (Self::Way { noun, between: [a, b] }, _) => {
                format!("The {noun} between {} and {}", subject.room(a), subject.room(b))
            }
            (Self::Thing { room, tile }, Subject::Dungeon) => format!("The thing at {tile} in room {room}"),
            (Self::Thing { room, .. }, Subject::StandInFor(_)) => format!("A thing in {}", subject.room(room)),
        }
    }
}

/// What is wrong with a name that a gate uses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NameCause {
    Absent { asker: Asker, name: String, nearest: Option<String> },
    NothingToSpend { asker: Asker, name: String, nearest: Option<String> },
    NotNoSwitch { asker: Asker, name: String },
    CountNoItem { asker: Asker, name: String },
    SwitchNamedAsThing { room: Cell, name: String },
}

impl From<NameCause> for Problem {
    fn from(cause: NameCause) -> Self {
        Self::of(Rule::DungeonNames, cause)
    }
}

impl fmt::Display for NameCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Subject::Dungeon))
    }
}

impl NameCause {
    pub(crate) fn sentence(&self, subject: Subject) -> String {
        let whole = subject.noun();
        let hint = |nearest: &Option<String>| match nearest {
            Some(nearest) => format!("; the nearest name is `{nearest}`"),
            None => String::new(),
        };
        match self {
            Self::Absent { asker, name, nearest } => {
                let asker = asker.in_words(subject);
                format!("{asker} needs `{name}`, but no such key, item or switch lies in the {whole}{}", hint(nearest))
            }
            Self::NothingToSpend { asker, name, nearest } => {
                let asker = asker.in_words(subject);
                format!("{asker} spends `{name}`, but no such item lies in the {whole}{}", hint(nearest))
            }
            Self::NotNoSwitch { asker, name } => {
                format!("{} needs `not {name}`, but `not` goes only before a switch", asker.in_words(subject))
            }
            Self::CountNoItem { asker, name } => {
                format!("{} counts `{name}`, but `>=` goes only after an item", asker.in_words(subject))
            }
            Self::SwitchNamedAsThing { room, name } => {
                let room = subject.room(*room);
                format!("The switch at {room} is called `{name}`, which is the name of an item or a key")
            }
        }
    }
}

/// A way, as it is seen from one of its rooms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WayTo {
    pub(crate) id: WayId,
    pub(crate) noun: &'static str,
    pub(crate) to: Cell,
}

impl WayTo {
    /// Such as "door to (4, 2)".
    pub(crate) fn in_words(self, subject: Subject) -> String {
        format!("{} to {}", self.noun, subject.room(self.to))
    }
}

/// Why no play goes through a way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Blocker {
    WrongWay,
    BarredFromBeyond,
    Keys(Colors),
    Bombs,
    Needs(Condition),
    Spends(Arc<str>),
    NeedsAndSpends(Condition, Arc<str>),
}

impl fmt::Display for Blocker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongWay => write!(f, "leads only the other way"),
            Self::BarredFromBeyond => write!(f, "opens only from the other side"),
            Self::Keys(keys) => {
                let noun = if keys.len() > 1 { "keys" } else { "key" };
                write!(f, "needs the {keys} {noun}, which no hero there has")
            }
            Self::Bombs => write!(f, "is a cracked wall, and no hero there has bombs"),
            Self::Needs(needs) => write!(f, "needs `{needs}`, which holds for no hero there"),
            Self::Spends(item) => write!(f, "spends a {}, and no hero there has one left", in_words(item)),
            Self::NeedsAndSpends(needs, item) => {
                write!(f, "needs `{needs}` and spends a {}, and no hero there has both", in_words(item))
            }
        }
    }
}

/// The move that springs a trap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LastMove {
    Spend { item: Arc<str>, way: WayTo },
    Go { from: Cell, way: WayTo },
    Strike { name: Arc<str>, room: Cell, tile: Tile },
}

/// Why that move is a mistake.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TrapCause {
    Wasted { found: u32, in_hand: u32, wanted_for: Option<WayTo> },
    SwitchWrong { name: Arc<str>, is_on: bool },
    LeftLying { kind: ThingKind, by: Option<Trigger>, room: Cell, tile: Tile },
    LeftShut { noun: &'static str, between: [Cell; 2] },
    NoWayBack,
}

/// What is wrong with a dungeon's gates, other than their names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GateCause {
    StrayDirection { way: WayId, noun: &'static str, between: [Cell; 2], field: &'static str, room: Cell },
    KeyShutIn { color: Color, room: Cell, needs: Condition },
    Unreached { count: usize, from: Cell, way: WayTo, blocker: Blocker },
    Trap(LastMove, TrapCause),
    Undecided(Hardness),
}

impl From<GateCause> for Problem {
    fn from(cause: GateCause) -> Self {
        let rule = match cause {
            GateCause::StrayDirection { .. } => Rule::DungeonGrid,
            GateCause::KeyShutIn { .. } => Rule::DungeonKeys,
            GateCause::Unreached { .. } => Rule::DungeonWinnable,
            GateCause::Trap(..) => Rule::DungeonTrap,
            GateCause::Undecided(_) => Rule::DungeonUndecided,
        };
        Self::of(rule, cause)
    }
}

impl fmt::Display for GateCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Subject::Dungeon))
    }
}

impl GateCause {
    pub(crate) fn sentence(&self, subject: Subject) -> String {
        match self {
            Self::StrayDirection { noun, between: [a, b], field, room, .. } => {
                format!("The {noun} between {a} and {b} has `{field}` {room}, which is neither of its rooms")
            }
            Self::KeyShutIn { color, room, needs } => {
                format!("The {color} key at {} needs `{needs}`, which holds for no hero there", subject.room(*room))
            }
            Self::Unreached { count, from, way, blocker } => {
                let rooms = counted(*count, subject.room_noun());
                format!(
                    "No play reaches {rooms}: from {}, the {} {blocker}",
                    subject.room(*from),
                    way.in_words(subject)
                )
            }
            Self::Trap(last_move, cause) => {
                format!("{} {}", last_move.in_words(cause, subject), cause.in_words(subject))
            }
            Self::Undecided(hardness) => format!("It could not be told whether a player can get stuck: {hardness}"),
        }
    }
}

impl LastMove {
    /// The beginning of a trap's sentence.
    fn in_words(&self, cause: &TrapCause, subject: Subject) -> String {
        match self {
            Self::Spend { item, way } => {
                let which = match cause {
                    TrapCause::Wasted { found: 1, .. } => "the only",
                    TrapCause::Wasted { in_hand: 1, .. } => "the last",
                    _ => "a",
                };
                format!("Spending {which} {} on the {}", in_words(item), way.in_words(subject))
            }
            Self::Go { from, way } => {
                format!("Going from {} through the one-way {}", subject.room(*from), way.in_words(subject))
            }
            Self::Strike { name, room, .. } => format!("Striking the {name} switch at {}", subject.room(*room)),
        }
    }
}

impl TrapCause {
    /// The end of a trap's sentence.
    fn in_words(&self, subject: Subject) -> String {
        match self {
            Self::Wasted { in_hand, wanted_for, .. } => {
                let left = if *in_hand == 1 { "none" } else { "too few" };
                let way = wanted_for.map_or("way to the chalice".to_owned(), |way| way.in_words(subject));
                format!("leaves {left} for the {way}")
            }
            Self::SwitchWrong { name, is_on } => {
                let (wrong, right) = if *is_on { ("on", "off") } else { ("off", "on") };
                format!("with the {name} switch {wrong} leaves no way to the chalice; the switch must be {right}")
            }
            Self::LeftLying { kind, by, room, .. } => {
                let deed = match (kind.switch_name(), by) {
                    (None, _) => format!("taking the {}", in_words(&kind.to_string())),
                    (Some(name), None) => format!("striking the {name} switch"),
                    (Some(name), Some(Trigger::Arrow)) => format!("shooting the {name} eye"),
                    (Some(name), Some(Trigger::Block)) => format!("covering each {name} plate"),
                    (Some(_), Some(Trigger::Clearing)) => "clearing the room".to_owned(),
                    #[cfg(not(feature = "exhaustive"))]
                    _ => levelsmith_base::unknown_kind(),
                };
                format!("before {deed} at {} leaves no way back for it, or on to the chalice", subject.room(*room))
            }
            Self::LeftShut { noun, between } => {
                let [a, b] = between.map(|room| subject.room(room));
                format!("before opening the {noun} between {a} and {b} leaves no way to the chalice")
            }
            Self::NoWayBack => "leaves no way back, and none on to the chalice".to_owned(),
        }
    }
}

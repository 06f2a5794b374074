//! Why a mission breaks a rule in a way that no dungeon can, and the words for it.

use std::fmt;
use std::sync::Arc;

use levelsmith_base::rules::counted;
use levelsmith_base::{Color, Problem, Role, RoomMap, Rule};

/// `link` is an index in the mission's links, and `place` one in its places.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum MissionCause {
    DoubledId { place: usize, id: Arc<str> },
    UnknownEnd { link: usize, between: [Arc<str>; 2], id: Arc<str>, nearest: Option<Arc<str>> },
    LinkToItself { link: usize, id: Arc<str> },
    StrayDirection { link: usize, between: [Arc<str>; 2], field: &'static str, id: Arc<str> },
    NoPlaceWith(Role),
    SeveralWith(Role, Vec<Arc<str>>),
    DangerousStart(Arc<str>),
    TooManyRooms(u64),
    NoKey { between: [Arc<str>; 2], color: Color },
    NoBombs { between: [Arc<str>; 2] },
    Apart { count: usize, first: Arc<str> },
}

impl From<MissionCause> for Problem {
    fn from(cause: MissionCause) -> Self {
        let rule = match cause {
            MissionCause::DoubledId { .. }
            | MissionCause::UnknownEnd { .. }
            | MissionCause::LinkToItself { .. }
            | MissionCause::StrayDirection { .. }
            | MissionCause::NoPlaceWith(_)
            | MissionCause::SeveralWith(..)
            | MissionCause::DangerousStart(_)
            | MissionCause::TooManyRooms(_) => Rule::MissionPlaces,
            MissionCause::NoKey { .. } | MissionCause::NoBombs { .. } => Rule::DungeonNames,
            MissionCause::Apart { .. } => Rule::DungeonWinnable,
        };
        Self::of(rule, cause)
    }
}

impl fmt::Display for MissionCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DoubledId { id, .. } => write!(f, "More than one place is called {id:?}"),
            Self::UnknownEnd { between: [a, b], id, nearest, .. } => {
                write!(f, "There is a link between {a:?} and {b:?}, but no place is called {id:?}")?;
                match nearest {
                    Some(nearest) => write!(f, "; the nearest id is {nearest:?}"),
                    None => Ok(()),
                }
            }
            Self::LinkToItself { id, .. } => write!(f, "A link leads from {id:?} to itself"),
            Self::StrayDirection { between: [a, b], field, id, .. } => {
                write!(f, "The link between {a:?} and {b:?} has `{field}` {id:?}, which is neither of its places")
            }
            Self::NoPlaceWith(role) => write!(f, "No place has the role `{role}`"),
            Self::SeveralWith(role, ids) => {
                write!(f, "{} places have the role `{role}`, such as {:?} and {:?}", ids.len(), ids[0], ids[1])
            }
            Self::DangerousStart(id) => write!(f, "The start, {id:?}, has an enemy or an ambush"),
            Self::TooManyRooms(rooms) => {
                write!(f, "The places want at least {rooms} rooms, and a level holds {}", RoomMap::MOST_ROOMS)
            }
            Self::NoKey { between: [a, b], color } => {
                write!(f, "The link between {a:?} and {b:?} has a {color} lock, but no {color} key lies in the mission")
            }
            Self::NoBombs { between: [a, b] } => {
                write!(f, "The link between {a:?} and {b:?} is a cracked wall, but no bombs lie in the mission")
            }
            Self::Apart { count: 1, first } => write!(f, "No link leads from the start's side to {first:?}"),
            Self::Apart { count, first } => {
                write!(f, "No link leads from the start's side to {}, such as {first:?}", counted(*count, "place"))
            }
        }
    }
}

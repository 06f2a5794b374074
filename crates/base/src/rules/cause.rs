//! Why a room breaks a rule, and the words for it.

use std::fmt;
use std::sync::Arc;

use super::counted;
use super::pushes::MOST_BLOCKS;
use crate::{Cell, Direction, Problem, Role, Rule, Size, ThingKind, Tile, Trigger};

/// The cause of every problem that [`check_room`](super::check_room) finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCause {
    /// The room.
    pub room: Cell,
    /// What is wrong in it.
    pub fault: RoomFault,
}

impl fmt::Display for RoomCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { room, fault } = self;
        if let RoomFault::TooManyBlocks(count) = fault {
            write!(f, "Room {room} has {count} movable blocks; the most is {MOST_BLOCKS}")
        } else {
            write!(f, "In room {room}, {fault}")
        }
    }
}

/// What is wrong in a room, wherever the room is. It reads as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum RoomFault {
    Misplaced(Occupant, Misplacement),
    Unreachable { goal: Occupant, entrance: Occupant },
    StairsWalledIn(Tile),
    UnreachableFloor { count: usize, first: Tile },
    TooManyBlocks(usize),
    StuckBlock(Tile),
    SealingPush { block: Tile, direction: Direction, entrance: Occupant },
    TooFewBlocks { plates: usize, blocks: usize },
    PlateUncovered { plate: Occupant, entrance: Occupant },
    PlatesNotAtOnce { count: usize, entrance: Occupant },
    EyeOutOfSight { eye: Occupant, entrance: Occupant },
}

impl RoomFault {
    /// Whether it is that plates cannot be covered, or that an eye cannot be hit.
    pub fn is_of_a_puzzle(&self) -> bool {
        matches!(
            self,
            Self::TooFewBlocks { .. }
                | Self::PlateUncovered { .. }
                | Self::PlatesNotAtOnce { .. }
                | Self::EyeOutOfSight { .. }
        )
    }

    /// The problem of having this fault in `room`.
    #[cold]
    pub(super) fn problem(self, rule: Rule, room: Cell) -> Problem {
        Problem::of(rule, RoomCause { room, fault: self }).in_room(room)
    }
}

impl fmt::Display for RoomFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Misplaced(occupant, misplacement) => write!(f, "{occupant} {misplacement}"),
            Self::Unreachable { goal, entrance } => write!(f, "{goal} cannot be reached from {entrance}"),
            Self::StairsWalledIn(tile) => write!(f, "the hero cannot step off the staircase at {tile}"),
            Self::UnreachableFloor { count, first } => {
                write!(f, "{} at {first} cannot be reached", counted(*count, "floor tile"))
            }
            Self::TooManyBlocks(count) => write!(f, "there are {count} movable blocks, and the most is {MOST_BLOCKS}"),
            Self::StuckBlock(block) => write!(f, "the movable block at {block} cannot be pushed"),
            Self::SealingPush { block, direction, entrance } => {
                write!(f, "pushing the block at {block} {direction} can cut the hero off from {entrance}")
            }
            Self::TooFewBlocks { plates, blocks } => {
                let blocks =
                    if *blocks == 0 { "no movable block".to_owned() } else { counted(*blocks, "movable block") };
                write!(f, "{} must be covered with {blocks}", counted(*plates, "plate"))
            }
            Self::PlateUncovered { plate, entrance } => {
                write!(f, "no block can be pushed onto {plate} by a hero from {entrance}")
            }
            Self::PlatesNotAtOnce { count, entrance } => {
                write!(f, "the {count} plates cannot all be covered at once by a hero from {entrance}")
            }
            Self::EyeOutOfSight { eye, entrance } => {
                write!(f, "no arrow can be shot at {eye} by a hero from {entrance}")
            }
        }
    }
}

/// Something that needs a tile of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupant {
    /// Its tile.
    pub at: Tile,
    /// What it is.
    pub kind: OccupantKind,
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} at {}", self.kind, self.at)
    }
}

/// What an [`Occupant`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum OccupantKind {
    Doorstep(Direction),
    Staircase,
    RoleSpot(Role),
    Thing(ThingKind),
    /// A switch that the sword does not work, by its name.
    Puzzle(Trigger, Arc<str>),
}

impl fmt::Display for OccupantKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Doorstep(Direction::Up) => f.write_str("top doorstep"),
            Self::Doorstep(Direction::Right) => f.write_str("right doorstep"),
            Self::Doorstep(Direction::Down) => f.write_str("bottom doorstep"),
            Self::Doorstep(Direction::Left) => f.write_str("left doorstep"),
            Self::Staircase => f.write_str("staircase"),
            Self::RoleSpot(Role::Start) => f.write_str("hero's start"),
            Self::RoleSpot(Role::Boss) => f.write_str("boss"),
            Self::RoleSpot(Role::Chalice) => f.write_str("chalice"),
            Self::Thing(kind) => kind.fmt(f),
            Self::Puzzle(trigger, name) => write!(f, "{name} {}", trigger.noun()),
        }
    }
}

/// Why an [`Occupant`] cannot be where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Misplacement {
    Outside(Size),
    InSolid,
    InWater,
    OnSpikes,
    UnderBlock,
    SharesWith(OccupantKind),
}

impl fmt::Display for Misplacement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside(size) => write!(f, "is outside the {size} room"),
            Self::InSolid => f.write_str("is inside a solid block"),
            Self::InWater => f.write_str("is in water"),
            Self::OnSpikes => f.write_str("is on spikes"),
            Self::UnderBlock => f.write_str("is under a movable block"),
            Self::SharesWith(other) => write!(f, "shares its tile with the {other}"),
        }
    }
}

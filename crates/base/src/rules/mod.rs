//! The rules that dungeons and stages share. Each check adds what it finds to a list of problems.

mod cause;
mod floor;
mod map;
mod placement;
mod pushes;
mod puzzles;

#[doc(hidden)]
pub use cause::{Misplacement, Occupant, OccupantKind, RoomCause, RoomFault};
#[doc(hidden)]
pub use floor::{RoomChecker, problems_of_room};
pub use floor::{RoomVerdict, check_room};
pub use map::{check_connected, check_grid, only_room, only_room_with};
pub use puzzles::lines_of_sight;

/// "1 room" or "3 rooms".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

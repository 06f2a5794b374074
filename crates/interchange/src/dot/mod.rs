//! Graphviz graphs: a level's rooms go out, and a mission goes out and comes in.

mod mission_in;
mod mission_out;
mod reader;
mod rooms;
mod tokens;

pub use mission_in::{ImportedMission, mission_from_dot};
pub use mission_out::mission_to_dot;
pub(crate) use rooms::write;

/// Why a Graphviz graph gives no mission.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct DotError {
    /// The line of the graph, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl DotError {
    fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

/// The fields of a mission's file that are attributes of the graph, of a node and of an edge.
const MISSION_FIELDS: &[&str] = &["name", "skin", "props", "defs", "allow"];
const PLACE_FIELDS: &[&str] = &["role", "section", "ambush", "rooms", "tags", "drawn_at", "props", "things"];
const LINK_FIELDS: &[&str] = &["type", "keys", "needs", "spends", "only_from", "opens_from", "id", "props"];

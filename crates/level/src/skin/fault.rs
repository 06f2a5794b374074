//! What is wrong with a skin, and in which part of its file.

use std::fmt;

use levelsmith_base::{Color, Problem, Rule};

use super::{SpriteRole, TileRole};

/// A part of a skin file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkinPlace {
    Sheet(String),
    Tiles(Option<Color>, TileRole),
    Sprite(SpriteRole),
}

impl SkinPlace {
    /// A problem here, whose [`Problem::cause`] is a [`SkinFault`].
    pub fn problem(self, rule: Rule, cause: impl Into<String>) -> Problem {
        Problem::of(rule, SkinFault { place: self, cause: cause.into() })
    }

    /// The names of the fields that lead to it.
    pub(crate) fn fields(&self) -> Vec<String> {
        match self {
            Self::Sheet(name) => vec!["sheets".to_owned(), name.clone()],
            Self::Tiles(None, role) => vec!["tiles".to_owned(), role.to_string()],
            Self::Tiles(Some(section), role) => vec!["sections".to_owned(), section.to_string(), role.to_string()],
            Self::Sprite(role) => vec![role.group().to_owned(), role.name().to_owned()],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkinFault {
    pub place: SkinPlace,
    /// It begins with a small letter, and has no full stop.
    pub cause: String,
}

impl fmt::Display for SkinFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            SkinPlace::Sheet(name) => write!(f, "Sheet {name:?}")?,
            SkinPlace::Tiles(None, role) => write!(f, "Tiles of \"{role}\"")?,
            SkinPlace::Tiles(Some(section), role) => write!(f, "Tiles of \"{role}\" in the {section} section")?,
            SkinPlace::Sprite(role) => write!(f, "Sprite of {:?}", role.name())?,
        }
        let stop = if self.cause.ends_with(['?', '.']) { "" } else { "." };
        write!(f, ": {}{stop}", self.cause)
    }
}

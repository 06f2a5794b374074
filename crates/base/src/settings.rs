//! What the settings of every generator are made of.

use std::fmt;
use std::str::FromStr;

use crate::names::named;
use crate::{Cell, Chance};

named! {
    /// Which family of levels a seed is drawn from. What `classic` gives never changes.
    #[derive(Default)]
    #[non_exhaustive]
    Style { #[default] Classic, Adventure }
}

impl Style {
    /// In the order in which menus offer them.
    #[doc(hidden)]
    pub const OFFERED: [Self; 2] = [Self::Adventure, Self::Classic];

    /// This style, unless it is the one that settings and origins leave unsaid.
    #[doc(hidden)]
    pub fn unless_classic(self) -> Option<Self> {
        if self == Self::Classic { None } else { Some(self) }
    }
}

/// A count that may be anything from `least` to `most`, both included. It is written `N` or `A..B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The lowest count.
    pub least: u32,
    /// The highest count.
    pub most: u32,
}

impl Span {
    /// From `least` to `most`.
    pub const fn new(least: u32, most: u32) -> Self {
        Self { least, most }
    }

    /// Just `count`.
    pub const fn exactly(count: u32) -> Self {
        Self::new(count, count)
    }

    /// Whether `count` lies within it.
    pub const fn contains(self, count: u32) -> bool {
        self.least <= count && count <= self.most
    }

    /// One of its counts.
    pub fn pick(self, chance: &mut Chance) -> u32 {
        self.least + chance.below((self.most.saturating_sub(self.least) as usize).saturating_add(1)) as u32
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.least == self.most { write!(f, "{}", self.least) } else { write!(f, "{}..{}", self.least, self.most) }
    }
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match (least.trim().parse(), most.trim_start_matches('=').trim().parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self { least, most }),
            (Ok(least), Ok(most)) => Err(format!("{text:?} runs backwards: write {most}..{least}")),
            _ => Err(format!("{text:?} is not a count: write a whole number or a range, such as 3 or 2..5")),
        }
    }
}

/// Why a generator cannot do what was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} {remedy}")]
#[non_exhaustive]
pub struct Refusal {
    /// A sentence that names the cause.
    pub cause: String,
    /// A sentence that names a change that would work.
    pub remedy: String,
    /// The pinned room that is in the way, if one is.
    pub pin: Option<Cell>,
}

impl Refusal {
    /// A refusal of settings.
    pub fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { cause: cause.into(), remedy: remedy.into(), pin: None }
    }

    /// The same, blamed on the pinned room at `cell`.
    #[must_use]
    pub fn at_pin(self, cell: Cell) -> Self {
        Self { pin: Some(cell), ..self }
    }
}

//! The built-in names of colours, species and items.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::enum_set::enum_set;

/// Declares an enum whose variants have kebab-case names in files, read in any letter case.
macro_rules! named {
    ($(#[$attribute:meta])* $name:ident { $($(#[$mark:meta])* $variant:ident),* $(,)? }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        #[allow(missing_docs)]
        pub enum $name { $($(#[$mark])* $variant),* }

        impl $name {
            /// Every one, in the order in which they are listed to users.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name in files.
            pub fn name(self) -> &'static str {
                self.into()
            }
        }
    };
}
pub(crate) use named;

named! {
    /// The colour of a key, a lock or a section.
    Color { Red, Blue, Green, Yellow, Purple, Orange, Cyan, White }
}

impl Color {
    /// What conditions call the key of this colour, such as `red-key`.
    pub const fn key_name(self) -> &'static str {
        match self {
            Self::Red => "red-key",
            Self::Blue => "blue-key",
            Self::Green => "green-key",
            Self::Yellow => "yellow-key",
            Self::Purple => "purple-key",
            Self::Orange => "orange-key",
            Self::Cyan => "cyan-key",
            Self::White => "white-key",
        }
    }

    /// The colour of the key that conditions call `name`.
    pub fn of_key_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|color| color.key_name() == name)
    }
}

named! {
    /// A kind of dungeon enemy.
    #[non_exhaustive]
    Species { Slime, Bat, Skeleton, Archer, Knight, Wizard }
}

named! {
    /// Something that the hero of a dungeon can find, other than a key.
    #[non_exhaustive]
    Item {
        Bombs, Bow, RpgBoy, Map, Shield, Armor, HeartContainer, SwordUpgrade,
        Lighter, WallShield, RamHelmet, Wand, SuperWand, TapeMeasurer, IceBoots,
        BottleRocket, RomanCandle, Molotov, StunBomb, PoisonBomb, Food,
        SmallKey,
    }
}

named! {
    /// A dungeon's boss, other than the one of a boss room that names none.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Boss { Watcher, Wyrm, Crab, Lich }
}

impl Boss {
    /// The item that lays it open.
    pub const fn weakness(self) -> Item {
        match self {
            Self::Watcher => Item::Bow,
            Self::Wyrm => Item::Lighter,
            Self::Crab => Item::TapeMeasurer,
            Self::Lich => Item::Shield,
        }
    }
}

/// A set of colours: the keys that a hero holds, or that a door needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Color>", into = "Vec<Color>")]
pub struct Colors(u8);

enum_set!(Colors of Color);

impl Colors {
    /// All eight.
    pub const ALL: Self = Self(u8::MAX);

    /// This set and those of `other`.
    #[inline]
    #[must_use]
    pub fn with(self, other: impl Into<Self>) -> Self {
        self.union(other.into())
    }

    /// This set less those of `other`.
    #[inline]
    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        self.difference(other.into())
    }

    /// Whether the set has a colour, or all of several.
    #[inline]
    pub fn contains(self, other: impl Into<Self>) -> bool {
        self.includes(other.into())
    }
}

/// As in a sentence: "red, blue and green".
impl fmt::Display for Colors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, color) in self.iter().enumerate() {
            if index > 0 {
                f.write_str(if index + 1 == self.len() { " and " } else { ", " })?;
            }
            write!(f, "{color}")?;
        }
        Ok(())
    }
}

/// `words` with a capital first.
pub fn capitalized(words: &str) -> String {
    let mut letters = words.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

/// An item's name as in a sentence: "small key". A designer's own name stays as it is spelt.
#[doc(hidden)]
pub fn in_words(name: &str) -> String {
    if name.parse::<Item>().is_ok() { name.replace('-', " ") } else { name.to_owned() }
}

/// The one of `known` that a mistyped name most likely means.
pub fn nearest_name<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 64;
    let typed = typed.chars().take(LONGEST_COMPARED).collect::<String>().to_lowercase();
    let unlikeness = |name: &&str| 1.0 - strsim::normalized_damerau_levenshtein(&typed, &name.to_lowercase());
    known.into_iter().min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
}

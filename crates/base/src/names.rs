//! The built-in names of colours, species and items.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::set_bits;

/// Declares an enum whose variants have kebab-case names in files, read in any letter case.
macro_rules! named {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident),* $(,)? }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        #[allow(missing_docs)]
        pub enum $name { $($variant),* }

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
    }
}

/// A set of colours: the keys that a hero holds, or that a door needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Color>", into = "Vec<Color>")]
pub struct Colors(u8);

impl Colors {
    /// No colour.
    pub const NONE: Self = Self(0);
    /// All eight.
    pub const ALL: Self = Self(u8::MAX);

    /// This set and those of `other`.
    #[inline]
    #[must_use]
    pub fn with(self, other: impl Into<Self>) -> Self {
        Self(self.0 | other.into().0)
    }

    /// This set less those of `other`.
    #[inline]
    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    /// Whether the set has a colour, or all of several.
    #[inline]
    pub fn contains(self, other: impl Into<Self>) -> bool {
        other.into().without(self).is_empty()
    }

    /// Whether there is no colour.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many colours there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The colours, in the order of [`Color::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Color> {
        set_bits(self.0.into()).map(|bit| Color::ALL[bit % 8])
    }
}

impl From<Color> for Colors {
    #[inline]
    fn from(color: Color) -> Self {
        Self(1 << color as u8)
    }
}

impl FromIterator<Color> for Colors {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        colors.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Color>> for Colors {
    fn from(colors: Vec<Color>) -> Self {
        colors.into_iter().collect()
    }
}

impl From<Colors> for Vec<Color> {
    fn from(colors: Colors) -> Self {
        colors.iter().collect()
    }
}

/// As in a sentence: "red, blue and green".
impl fmt::Display for Colors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, color) in self.iter().enumerate() {
            let joint = if index + 1 == self.len() { " and " } else { ", " };
            write!(f, "{}{color}", if index == 0 { "" } else { joint })?;
        }
        Ok(())
    }
}

/// `words` with a capital first.
pub fn capitalized(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The one of `known` that a mistyped name most likely means.
pub fn nearest_name<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 64;
    let typed = typed.chars().take(LONGEST_COMPARED).collect::<String>().to_lowercase();
    let unlikeness = |name: &&str| 1.0 - strsim::normalized_damerau_levenshtein(&typed, &name.to_lowercase());
    known.into_iter().min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)))
}

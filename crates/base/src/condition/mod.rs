//! What a gate asks of the hero, such as `hookshot and (water or gem >= 3)`.

mod parse;

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

pub use parse::ConditionError;

use crate::{Colors, Defs, Item, Thing, ThingKind};

/// A condition on what the hero has picked up, and on the switches. It is read with `parse`, and `Display` writes it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Condition {
    /// The hero has picked up the item or key of this name, or the switch of this name is on.
    Name(Arc<str>),
    /// The hero has picked up so many of an item.
    AtLeast(Arc<str>, u32),
    /// A switch is off.
    Not(Arc<str>),
    /// Each of two or more holds.
    All(Vec<Condition>),
    /// One of two or more holds.
    Any(Vec<Condition>),
}

impl Condition {
    /// The condition that asks for one item, key or switch.
    pub fn named(name: &str) -> Self {
        Self::Name(name.into())
    }

    /// What a lock of `keys` asks, unless there are none.
    #[doc(hidden)]
    pub fn for_keys(keys: Colors) -> Option<Self> {
        keys.iter().map(|color| Self::named(color.key_name())).reduce(Self::and)
    }

    /// What a cracked wall asks: any of `things` that acts as bombs, if one does.
    #[doc(hidden)]
    pub fn for_bombs<'a>(things: impl Iterator<Item = &'a Thing>, defs: &Defs) -> Option<Self> {
        let mut names = BTreeSet::new();
        for thing in things {
            if let ThingKind::Item(item) = &thing.kind
                && defs.item_like(item) == Some(Item::Bombs)
            {
                names.extend(thing.kind.name_in_conditions());
            }
        }
        names.into_iter().map(Self::named).reduce(Self::or)
    }

    /// The parts of `needs` that must all hold.
    #[doc(hidden)]
    pub fn demands(needs: Option<Self>) -> Vec<Self> {
        match needs {
            Some(Self::All(parts)) => parts,
            Some(only) => vec![only],
            None => Vec::new(),
        }
    }

    /// This and `other`.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        let mut parts = Vec::new();
        for side in [self, other] {
            match side {
                Self::All(inner) => parts.extend(inner),
                Self::Name(_) | Self::AtLeast(..) | Self::Not(_) | Self::Any(_) => parts.push(side),
            }
        }
        Self::All(parts)
    }

    /// This or `other`.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        let mut parts = Vec::new();
        for side in [self, other] {
            match side {
                Self::Any(inner) => parts.extend(inner),
                Self::Name(_) | Self::AtLeast(..) | Self::Not(_) | Self::All(_) => parts.push(side),
            }
        }
        Self::Any(parts)
    }

    /// Whether it holds. `count` tells how many of an item or key the hero has picked up, and 1 for a switch that is on.
    pub fn holds(&self, count: &impl Fn(&str) -> u32) -> bool {
        match self {
            Self::Name(name) => count(name) > 0,
            Self::AtLeast(name, least) => count(name) >= *least,
            Self::Not(name) => count(name) == 0,
            Self::All(parts) => parts.iter().all(|part| part.holds(count)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(count)),
        }
    }

    /// As [`Self::holds`], for a hero who can turn any switch off.
    #[doc(hidden)]
    pub fn can_hold(&self, count: &impl Fn(&str) -> u32) -> bool {
        match self {
            Self::Name(_) | Self::AtLeast(..) => self.holds(count),
            Self::Not(_) => true,
            Self::All(parts) => parts.iter().all(|part| part.can_hold(count)),
            Self::Any(parts) => parts.iter().any(|part| part.can_hold(count)),
        }
    }

    /// Each use of a name, from left to right.
    pub fn terms(&self) -> Vec<Term<'_>> {
        let mut terms = Vec::new();
        self.visit_terms(&mut |term| terms.push(term));
        terms
    }

    /// The names that `condition` asks for, if there is one.
    #[doc(hidden)]
    pub fn names_in(condition: Option<&Self>) -> impl Iterator<Item = &str> {
        condition.into_iter().flat_map(Self::terms).map(|term| term.name)
    }

    /// As [`Self::terms`], without making a list.
    #[doc(hidden)]
    pub fn visit_terms<'a>(&'a self, visit: &mut impl FnMut(Term<'a>)) {
        match self {
            Self::Name(name) => visit(Term { name, at_least: None, is_negated: false }),
            Self::AtLeast(name, least) => visit(Term { name, at_least: Some(*least), is_negated: false }),
            Self::Not(name) => visit(Term { name, at_least: None, is_negated: true }),
            Self::All(parts) | Self::Any(parts) => {
                for part in parts {
                    part.visit_terms(visit);
                }
            }
        }
    }

    /// Lets `rename` change each name.
    pub fn rename(&mut self, rename: &mut impl FnMut(&mut Arc<str>)) {
        match self {
            Self::Name(name) | Self::AtLeast(name, _) | Self::Not(name) => rename(name),
            Self::All(parts) | Self::Any(parts) => {
                for part in parts {
                    part.rename(rename);
                }
            }
        }
    }
}

/// One use of a name in a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term<'a> {
    /// The item, key or switch.
    pub name: &'a str,
    /// The count after `>=`.
    pub at_least: Option<u32>,
    /// Whether `not` is before it.
    pub is_negated: bool,
}

impl FromStr for Condition {
    type Err = ConditionError;

    fn from_str(text: &str) -> Result<Self, ConditionError> {
        parse::parse(text)
    }
}

/// As in a file, with no more brackets or quotes than it needs.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "{}", parse::quoted(name)),
            Self::AtLeast(name, least) => write!(f, "{} >= {least}", parse::quoted(name)),
            Self::Not(name) => write!(f, "not {}", parse::quoted(name)),
            Self::Any(parts) => {
                let parts: Vec<String> = parts.iter().map(Self::to_string).collect();
                f.write_str(&parts.join(" or "))
            }
            Self::All(parts) => {
                let bracketed =
                    |part: &Self| if matches!(part, Self::Any(_)) { format!("({part})") } else { part.to_string() };
                let parts: Vec<String> = parts.iter().map(bracketed).collect();
                f.write_str(&parts.join(" and "))
            }
        }
    }
}

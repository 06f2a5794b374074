//! Single values as files spell them. Each says what it expected when it refuses one.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use levelsmith_base::{Button, Color, Direction, Hazard, Item, Role, Rule, Seed, Species, SpotKind};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};
use strum::VariantNames;

use crate::json::{Fault, Node, PAST_LIMIT, Within, unknown_name};

/// `[x, y]`.
pub(crate) type Point = [i32; 2];

/// Implements [`JsonSchema`] for a value whose schema is short enough to stand where it is used.
macro_rules! inline_schema {
    ([$($generics:tt)*] $type:ty, |$generator:pat_param| $schema:expr) => {
        impl<$($generics)*> JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}
pub(crate) use inline_schema;

/// An enum whose variants have names in files.
pub(crate) trait Vocabulary: Copy + FromStr + VariantNames + Into<&'static str> {
    /// What one is called in a message.
    const WHAT: &'static str;

    /// Whether the first version of the format had this name.
    fn is_in_version_1(self) -> bool {
        true
    }
}

impl Vocabulary for Item {
    const WHAT: &'static str = "item";

    fn is_in_version_1(self) -> bool {
        self < Self::SmallKey
    }
}

macro_rules! vocabularies {
    ($($type:ty: $what:literal,)*) => {$(
        impl $crate::wire::values::Vocabulary for $type {
            const WHAT: &'static str = $what;
        }
    )*};
}
pub(crate) use vocabularies;

vocabularies! {
    Button: "button",
    Color: "colour",
    Direction: "side",
    Hazard: "hazard",
    Role: "role",
    Rule: "rule",
    Species: "species",
    SpotKind: "type of spot",
}

/// Declares a [`Vocabulary`] that only files need.
macro_rules! words {
    ($name:ident $what:literal { $($variant:ident),* }) => {
        #[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub(crate) enum $name { $($variant),* }

        $crate::wire::values::vocabularies! { $name: $what, }
    };
}
pub(crate) use words;

/// A name from a [`Vocabulary`], in any letter case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Named<T>(pub(crate) T);

impl<T: Vocabulary> Named<T> {
    pub(crate) fn parse(name: &str) -> Result<Self, String> {
        name.trim().parse().map(Self).map_err(|_| unknown_name(T::WHAT, name, T::VARIANTS.iter().copied()))
    }
}

impl<'a, T: Vocabulary> Deserialize<'a> for Named<T> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        let name = node.string().ok_or_else(|| expected(format_args!("a name such as {:?}", T::VARIANTS[0]), node))?;
        Self::parse(&name).map_err(Error::custom)
    }
}

impl<T: Vocabulary> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.into())
    }
}

inline_schema!([T: Vocabulary] Named<T>, |_| json_schema!({"type": "string", "enum": T::VARIANTS}));

pub(crate) fn named<T>(values: impl IntoIterator<Item = T>) -> Vec<Named<T>> {
    values.into_iter().map(Named).collect()
}

pub(crate) fn unnamed<T, All: FromIterator<T>>(names: impl IntoIterator<Item = Named<T>>) -> All {
    names.into_iter().map(|name| name.0).collect()
}

pub(crate) fn expected<E: Error>(what: impl fmt::Display, found: Node<'_>) -> E {
    E::custom(format_args!("expected {what}, but found {found}"))
}

/// A whole number from `LEAST` to `MOST`. With `IS_LIMIT`, a higher one is past a limit rather than misshapen.
#[derive(Clone, Copy, Serialize)]
#[serde(transparent)]
pub(crate) struct Ranged<const LEAST: u32, const MOST: u32, const IS_LIMIT: bool = false>(pub(crate) u32);

impl<const LEAST: u32, const MOST: u32, const IS_LIMIT: bool> Ranged<LEAST, MOST, IS_LIMIT> {
    pub(crate) fn nearest(number: impl Into<i64>) -> Self {
        Self(number.into().clamp(LEAST.into(), MOST.into()) as u32)
    }
}

impl<'a, const LEAST: u32, const MOST: u32, const IS_LIMIT: bool> Deserialize<'a> for Ranged<LEAST, MOST, IS_LIMIT> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        match node.whole_number() {
            Some(number) if (LEAST.into()..=MOST.into()).contains(&number) => Ok(Self(number as u32)),
            Some(number) if IS_LIMIT && number > MOST.into() => {
                Err(Error::custom(format_args!("{PAST_LIMIT} of {MOST}: found {node}")))
            }
            _ if LEAST == MOST => Err(expected(format_args!("the number {LEAST}"), node)),
            _ => Err(expected(format_args!("a whole number from {LEAST} to {MOST}"), node)),
        }
    }
}

inline_schema!(
    [const LEAST: u32, const MOST: u32, const IS_LIMIT: bool] Ranged<LEAST, MOST, IS_LIMIT>,
    |_| json_schema!({"type": "integer", "minimum": LEAST, "maximum": MOST})
);

/// A seed: text, or a number that stands for its digits.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct SeedText(pub(crate) Seed);

impl<'a> Deserialize<'a> for SeedText {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        let text = node.text();
        let digits = match text.split_once('.') {
            _ if text.parse::<f64>().is_err() => None,
            Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => Some(whole),
            _ => Some(text),
        };
        let text = node.string().or(digits.map(Cow::from)).ok_or_else(|| expected("a seed: text or a number", node))?;
        Ok(Self(Seed::new(&text)))
    }
}

inline_schema!([] SeedText, |_| json_schema!({"type": ["string", "number"]}));

/// A list that is refused as soon as it has more than `MOST` items, before they fill the memory.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct AtMost<T, const MOST: usize>(pub(crate) Vec<T>);

impl<'a, T: Deserialize<'a>, const MOST: usize> Deserialize<'a> for AtMost<T, MOST> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        struct List<T, const MOST: usize>(PhantomData<T>);
        impl<'a, T: Deserialize<'a>, const MOST: usize> Visitor<'a> for List<T, MOST> {
            type Value = Vec<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<Items: SeqAccess<'a>>(self, mut items: Items) -> Result<Vec<T>, Items::Error> {
                let mut list = Vec::new();
                while let Some(item) = items.next_element()? {
                    if list.len() == MOST {
                        return Err(Error::custom(format_args!("{PAST_LIMIT} of {MOST}: the list is longer")));
                    }
                    list.push(item);
                }
                Ok(list)
            }
        }
        deserializer.deserialize_seq(List::<T, MOST>(PhantomData)).map(Self)
    }
}

inline_schema!(
    [T: JsonSchema, const MOST: usize] AtMost<T, MOST>,
    |generator| json_schema!({"type": "array", "items": generator.subschema_for::<T>(), "maxItems": MOST})
);

/// Reads a field that is written for other programs, as if it were absent.
pub(crate) fn ignored<'a, D: Deserializer<'a>, T>(deserializer: D) -> Result<Option<T>, D::Error> {
    IgnoredAny::deserialize(deserializer).map(|_| None)
}

/// The list, unless it is empty and so is left out.
pub(crate) fn unless_empty<T>(list: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(list)).filter(|list| !list.is_empty())
}

/// Converts each item of an optional list, and places a fault by its index.
pub(crate) fn each<Wire, T>(
    list: Option<Vec<Wire>>,
    mut convert: impl FnMut(Wire) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let list = list.unwrap_or_default();
    let mut converted = Vec::with_capacity(list.len());
    for (index, item) in list.into_iter().enumerate() {
        converted.push(convert(item).within(index)?);
    }
    Ok(converted)
}

/// Says that a thing may have `field` only if its type is one of `types`.
pub(crate) fn optional_field_of(field: &str, types: &[&str]) -> Value {
    json!({"if": {"properties": {"type": {"enum": types}}}, "else": {"properties": {field: {"type": "null"}}}})
}

/// Says that a thing or a door has `field` if its type is one of `types`, and not otherwise.
pub(crate) fn field_of(field: &str, types: &[&str]) -> Value {
    json!({
        "if": {"properties": {"type": {"enum": types}}},
        "then": {"required": [field]},
        "else": {"properties": {field: {"type": "null"}}},
    })
}

//! A designer's links between objects.
//!
//! Tiled links to an object's number, which each export gives anew. In `props`, a link says what the object is.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::model::{Object, Properties, Property};

const KEY: &str = "$link";
/// Tiled's name for the type of a link.
pub(super) const TYPE: &str = "object";

/// What a link leads to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Target {
    /// The room, thing, door or staircase with this `id`.
    Id(String),
    /// The `to` end of the staircase with this `id`.
    FarEnd(String),
    /// The hero, the boss or the chalice.
    Role(String),
    /// An object that is no part of the level, by its number in the map. 0 is none.
    Object(u32),
}

impl Target {
    /// Of one of `props`, if that is a link.
    pub(super) fn of_value(value: &Value) -> Option<Self> {
        let link = value.as_object().filter(|link| link.len() == 1)?;
        Self::deserialize(link.get(KEY).filter(|target| target.is_object())?).ok()
    }

    pub(super) fn to_value(&self) -> Value {
        json!({KEY: self})
    }
}

/// The number of each object of a map that a link can lead to.
pub(super) type Numbers = HashMap<Target, u32>;

/// The links among `properties`, each with the number that it leads to.
pub(super) fn among(properties: &Properties) -> impl Iterator<Item = (&Property, u32)> {
    let links = properties.0.iter().filter(|property| property.r#type == TYPE);
    links.filter_map(|link| Some((link, link.value.as_u64()?.try_into().ok()?)))
}

/// Adds to `numbers` those that links anywhere in `value` have for objects that are no part of the level.
pub(super) fn collect_numbers(value: &Value, numbers: &mut BTreeSet<u32>) {
    let inner: Vec<&Value> = match (Target::of_value(value), value) {
        (Some(Target::Object(number)), _) => {
            numbers.insert(number);
            return;
        }
        (_, Value::Object(fields)) => fields.values().collect(),
        (_, Value::Array(items)) => items.iter().collect(),
        _ => return,
    };
    for value in inner {
        collect_numbers(value, numbers);
    }
}

/// The `id` by which links know `object`: its name, or else one that is none of the `names` in its map.
pub(super) fn id_for(object: &Object, names: &BTreeSet<&str>) -> String {
    if !object.name.is_empty() {
        return object.name.clone();
    }
    let mut id = format!("{}-{}", object.class.to_lowercase(), object.id);
    while names.contains(id.as_str()) {
        id.push('b');
    }
    id
}

//! Tells a tile that a designer replaced from a property that they changed.
//!
//! An object says what it is twice: by its tile, and by its class and a property. The export remarks what both said, so
//! that the import can heed the one that is different.

use levelsmith_base::{Props, Role};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::dialect::{add_remark, remark};
use super::model::Properties;
use super::properties::printable;
use crate::fields::{self, FieldSet};

const REMARK: &str = "shown";

/// The field that says which of its `class` a thing is.
fn naming_field(class: &str) -> Option<&'static str> {
    match class {
        "enemy" => Some("species"),
        "key" => Some("color"),
        "item" | "marker" | "switch" | "hazard" => Some("name"),
        _ => None,
    }
}

/// What a tile or an object says that it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Identity(String, String);

impl Identity {
    pub(super) fn new(class: &str, values: &Props) -> Self {
        let class = class.to_lowercase();
        let name = naming_field(&class).map_or("", |field| fields::text(values, field));
        Self(class, printable(name))
    }

    fn is_of_an_object(&self) -> bool {
        fields::THINGS.contains(&self.0.as_str()) || self.0 == "stairs" || self.0.parse::<Role>().is_ok()
    }

    /// Whether `object`, which has this tile, says something else. Markers share their tiles.
    pub(super) fn contradicts(&self, object: &Self) -> bool {
        self.is_of_an_object() && (self.0 != object.0 || (self.0 != "marker" && self.1 != object.1))
    }
}

#[derive(Serialize, Deserialize)]
struct Shown {
    tile: Identity,
    /// If it is not the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    object: Option<Identity>,
}

pub(super) fn add_to_object(properties: &mut Properties, tile: Identity, object: Identity) {
    let shown = Shown { object: Some(object).filter(|object| *object != tile), tile };
    add_remark(properties, REMARK, serde_json::to_value(shown).expect("identities are only text"));
}

/// What became of an object.
pub(super) enum Outcome {
    SameTile,
    /// It is what its new tile shows, and has lost these fields, which that cannot have.
    Replaced {
        lost: Vec<&'static str>,
    },
    /// Its new tile shows nothing that an object can be.
    Meaningless,
}

/// Makes the `class` and the `values` of an object those of its `tile`, if that has been replaced.
pub(super) fn follow(tile: &Identity, class: &mut String, values: &mut Props, set: FieldSet<'_>) -> Outcome {
    let Some(shown) = remark(values, REMARK).and_then(|shown| Shown::deserialize(shown).ok()) else {
        return Outcome::SameTile;
    };
    if *tile == shown.tile {
        return Outcome::SameTile;
    }
    if !tile.is_of_an_object() {
        return Outcome::Meaningless;
    }
    let exported = shown.object.unwrap_or(shown.tile);
    let now = Identity::new(&tile.0, values);
    // The designer may have replaced the tile and named the new thing too.
    let is_renamed = !now.1.is_empty() && now.1 != exported.1;
    let mut lost = Vec::new();
    let new_fields = set.of(&tile.0);
    for field @ (name, _) in set.of(&exported.0) {
        if !new_fields.contains(&field)
            && values.shift_remove(name).is_some()
            && naming_field(&exported.0) != Some(name)
        {
            lost.push(name);
        }
    }
    if let Some(field) = naming_field(&tile.0)
        && !is_renamed
    {
        values.insert(field.into(), Value::from(tile.1.clone()));
    }
    class.clone_from(&tile.0);
    Outcome::Replaced { lost }
}

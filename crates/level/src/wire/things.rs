//! The things in a dungeon's rooms and in a mission's places.

use levelsmith_base::{self as base, Color, Condition, Defs, Hazard, ThingKind, Tile, Trigger};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::declarations::resolve;
use super::gates::{self, ConditionTree};
use super::own_data::{OwnData, read_extra, write_extra};
use super::rooms::{self, needed, unwanted};
use super::values::{Named, Point, field_of, ignored, optional_field_of, vocabularies, words};
use crate::json::{Fault, Within};

words!(ThingType "type of thing" { Enemy, Key, Item, Switch, Hazard, Marker });
words!(SwitchState "state of a switch" { On, Off });
vocabularies! { Trigger: "trigger of a switch", }

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("allOf" = [
    field_of("species", &["enemy"]),
    field_of("color", &["key"]),
    field_of("name", &["item", "switch", "hazard", "marker"]),
    names_of_hazards(),
    optional_field_of("champion", &["enemy"]),
    optional_field_of("sets", &["switch"]),
    optional_field_of("by", &["switch"]),
    optional_field_of("hidden", &["key", "item"]),
    optional_field_of("needs", &["key", "item", "switch"]),
]))]
pub(super) struct DungeonThing<'a> {
    /// Its tile, in a room. In a mission's place it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Point>,
    r#type: Named<ThingType>,
    /// Of an enemy: a built-in species, or one declared in `defs`.
    #[serde(skip_serializing_if = "Option::is_none")]
    species: Option<String>,
    /// Of an enemy: whether it is a mini-boss.
    #[serde(skip_serializing_if = "Option::is_none")]
    champion: Option<bool>,
    /// Of a key.
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Named<Color>>,
    /// Of an item: a built-in one, or one declared in `defs`. Of a switch or a marker: any text.
    /// Of a hazard: which it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// Of a switch: the state that a stroke sets. When absent, a stroke turns it over.
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<Named<SwitchState>>,
    /// Of a switch: what sets it on, in the place of the sword.
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<Named<Trigger>>,
    /// Of a key, an item or a switch: a condition that must hold for it to be taken or struck.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs: Option<String>,
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    pub(super) needs_tree: Option<Box<ConditionTree>>,
    /// Of a key or an item: whether it is unseen until its `needs` hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
}

fn names_of_hazards() -> Value {
    json!({"if": {"properties": {"type": {"const": "hazard"}}}, "then": {"properties": {"name": {"enum": Hazard::ALL}}}})
}

/// The condition of `thing`, if it is of a kind that has one.
pub(super) fn needs_of(thing: &base::Thing) -> Option<&Condition> {
    thing.kind.name_in_conditions()?;
    thing.needs.as_deref()
}

impl<'a> DungeonThing<'a> {
    pub(super) fn of(thing: &'a base::Thing) -> Self {
        let (id, props) = write_extra(&thing.extra);
        let bare = |r#type| Self {
            at: Some(thing.at.into()),
            r#type: Named(r#type),
            species: None,
            champion: None,
            color: None,
            name: None,
            sets: None,
            by: None,
            needs: needs_of(thing).map(Condition::to_string),
            needs_tree: None,
            hidden: (thing.is_hidden && thing.kind.is_pickup()).then_some(true),
            id,
            props,
        };
        match &thing.kind {
            ThingKind::Enemy(species) => Self {
                species: Some(species.to_string()),
                champion: thing.is_champion.then_some(true),
                ..bare(ThingType::Enemy)
            },
            ThingKind::Key(color) => Self { color: Some(Named(*color)), ..bare(ThingType::Key) },
            ThingKind::Item(item) => Self { name: Some(item.to_string()), ..bare(ThingType::Item) },
            ThingKind::Hazard(hazard) => Self { name: Some(hazard.to_string()), ..bare(ThingType::Hazard) },
            ThingKind::Switch { name, sets } => {
                let sets = sets.map(|is_on| Named(if is_on { SwitchState::On } else { SwitchState::Off }));
                Self { name: Some(name.to_string()), sets, by: thing.by.map(Named), ..bare(ThingType::Switch) }
            }
            ThingKind::Marker(_) | ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner => {
                Self { name: Some(rooms::marker_name(&thing.kind)), ..bare(ThingType::Marker) }
            }
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }

    pub(super) fn without_tile(thing: &'a base::Thing) -> Self {
        Self { at: None, ..Self::of(thing) }
    }

    pub(super) fn into_thing_in_room(self, defs: &Defs) -> Result<base::Thing, Fault> {
        let at = needed(self.at, "at", "a thing in a room")?;
        self.into_thing(at.into(), defs)
    }

    pub(super) fn into_thing_in_place(self, defs: &Defs) -> Result<base::Thing, Fault> {
        unwanted(self.at, "at", "a thing in a room")?;
        self.into_thing(Tile::default(), defs)
    }

    fn into_thing(mut self, at: Tile, defs: &Defs) -> Result<base::Thing, Fault> {
        let kind = match self.r#type.0 {
            ThingType::Enemy => {
                let species = needed(self.species.take(), "species", "an enemy")?;
                ThingKind::Enemy(resolve(&species, &defs.species).within("species")?)
            }
            ThingType::Key => ThingKind::Key(needed(self.color.take(), "color", "a key")?.0),
            ThingType::Item => {
                ThingKind::Item(resolve(&needed(self.name.take(), "name", "an item")?, &defs.items).within("name")?)
            }
            ThingType::Switch => ThingKind::Switch {
                name: needed(self.name.take(), "name", "a switch")?.into(),
                sets: self.sets.take().map(|state| state.0 == SwitchState::On),
            },
            ThingType::Hazard => {
                let name = needed(self.name.take(), "name", "a hazard")?;
                ThingKind::Hazard(Named::parse(&name).map_err(Fault::shape).within("name")?.0)
            }
            ThingType::Marker => ThingKind::Marker(needed(self.name.take(), "name", "a marker")?.into()),
        };
        unwanted(self.species, "species", "an enemy")?;
        unwanted(self.color, "color", "a key")?;
        unwanted(self.name, "name", "an item, a switch, a hazard or a marker")?;
        unwanted(self.sets, "sets", "a switch")?;
        let mut thing = base::Thing::new(at, kind);
        if thing.kind.name_in_conditions().is_some() {
            thing.needs = gates::read_needs(self.needs.take())?.map(Box::new);
        }
        unwanted(self.needs, "needs", "a key, an item or a switch")?;
        match self.r#type.0 {
            ThingType::Enemy => thing.is_champion = self.champion.take() == Some(true),
            ThingType::Key | ThingType::Item => thing.is_hidden = self.hidden.take() == Some(true),
            ThingType::Switch => thing.by = self.by.take().map(|trigger| trigger.0),
            ThingType::Hazard | ThingType::Marker => {}
        }
        unwanted(self.champion, "champion", "an enemy")?;
        unwanted(self.hidden, "hidden", "a key or an item")?;
        unwanted(self.by, "by", "a switch")?;
        thing.extra = read_extra(self.id, self.props);
        Ok(thing)
    }
}

//! Makes each of the designer's links say what it leads to, and gives that an `id` if it has none.

use std::collections::{BTreeSet, HashMap};

use levelsmith_base::Props;
use serde_json::{Value, json};

use super::is_level_class;
use super::level_text::{LevelRecords, ObjectRecord};
use crate::fields::Field;
use crate::tiled::dialect::Dialect;
use crate::tiled::files::FlatMap;
use crate::tiled::links::{self, Target};
use crate::tiled::model::Properties;

/// The key of a link that has only its object's number so far. One that the map has as text must not be taken for it.
const UNRESOLVED: &str = "\0link";

/// The values of `properties`, where each link that is none of `fields` is one to its object's number.
pub(super) fn values_with_links(properties: &Properties, fields: &[Field], dialect: &Dialect) -> Props {
    let mut values = dialect.values(properties);
    for (link, number) in links::among(properties) {
        let name = dialect.plain_name(&link.name);
        // A template's link may be overridden.
        if fields.iter().all(|field| field.0 != name) && values.get(name) == Some(&link.value) {
            values.insert(name.into(), json!({UNRESOLVED: number}));
        }
    }
    values
}

/// The objects that are no record of their own.
#[derive(Default)]
pub(super) struct Parts {
    /// The role of each hero, boss and chalice, by its number.
    pub(super) roles: HashMap<u32, String>,
    /// The number of each staircase's second end, by that of its first.
    pub(super) far_ends: HashMap<u32, u32>,
}

pub(super) fn name_targets(records: &mut LevelRecords, parts: &Parts, map: &FlatMap) {
    let mut wanted = BTreeSet::new();
    for record in records.all_mut() {
        wanted.extend(links_in(record).map(|(_, number)| number));
    }
    // The next export finds by its `id` what one of the designer's own objects links to.
    for placed in map.objects.iter().filter(|placed| !is_level_class(&placed.object.class)) {
        wanted.extend(links::among(&placed.object.properties).map(|(_, number)| number));
    }
    let names = map.objects.iter().map(|placed| placed.object.name.as_str()).collect();
    let mut targets: HashMap<u32, Target> =
        parts.roles.iter().map(|(&it, role)| (it, Target::Role(role.clone()))).collect();
    for ObjectRecord { object, record } in records.objects_mut() {
        let far_end = parts.far_ends.get(&object.id);
        if !wanted.contains(&object.id) && !far_end.is_some_and(|end| wanted.contains(end)) {
            continue;
        }
        // The reader of level files says what is wrong with an `id` that is no text.
        let Value::String(id) = record.entry("id").or_insert_with(|| links::id_for(object, &names).into()) else {
            continue;
        };
        targets.insert(object.id, Target::Id(id.clone()));
        targets.extend(far_end.map(|&end| (end, Target::FarEnd(id.clone()))));
    }
    for record in records.all_mut() {
        for (link, number) in links_in(record) {
            *link = targets.get(&number).unwrap_or(&Target::Object(number)).to_value();
        }
    }
}

/// Those of a record's `props` that link to an object's number, each with that.
fn links_in(record: &mut Props) -> impl Iterator<Item = (&mut Value, u32)> {
    let values = record.get_mut("props").and_then(Value::as_object_mut).into_iter().flat_map(Props::values_mut);
    values.filter_map(|value| {
        let number = value.get(UNRESOLVED)?.as_u64()?;
        Some((value, number as u32))
    })
}

//! What the import does for gates, beyond reading their properties.

use levelsmith_base::Props;
use serde_json::{Value, json};

use crate::directions::{self, RoomWords};
use crate::fields;
use crate::tiled::dialect::Dialect;
use crate::tiled::files::FlatMap;
use crate::tiled::{ImportError, quoted};

/// Puts cells for the words in the `only_from` and `opens_from` of a way's `record`.
pub(super) fn read_directions(record: &mut Props, words: RoomWords) -> Result<(), ImportError> {
    for field in directions::FIELDS {
        let Some(value) = record.get_mut(field) else { continue };
        let text = if let Value::String(text) = value { text.clone() } else { value.to_string() };
        let Some(cell) = words.read(&text) else {
            let [first, second] = words.0.map(|(word, cell)| format!("{word:?} for the room at {cell}"));
            return Err(ImportError::new(format!("its {field:?} is {}: write {first}, or {second}", quoted(&text))));
        };
        *value = json!(cell);
    }
    Ok(())
}

/// Says how to make a gate of a property that a dungeon of version 1 keeps as the designer's own.
pub(super) fn note_fields_of_version_2(map: &FlatMap, dialect: &Dialect, notes: &mut Vec<String>) {
    if let Some((name, owner)) = first_field_of_version_2(map, dialect) {
        notes.push(format!(
            "Kept the property {name:?} of {owner} as your own data. For Levelsmith to heed it, set the map's version to 2."
        ));
    }
}

fn first_field_of_version_2(map: &FlatMap, dialect: &Dialect) -> Option<(&'static str, String)> {
    for placed in &map.objects {
        for &(name, _) in fields::added_in_version_2(&placed.object.class.to_lowercase()) {
            if dialect.values(&placed.object.properties).contains_key(name) {
                return Some((name, placed.object.to_string()));
            }
        }
    }
    dialect.values(&map.properties).get("rules").map(|_| ("rules", "the map".to_owned()))
}

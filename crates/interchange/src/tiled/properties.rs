//! An object's fields and `props` as Tiled's properties, and back.
//!
//! Tiled sorts properties, and has no nested values, no large numbers and no control characters. Where that would
//! lose something, one more property keeps the exact values. Each counts for as long as its plain twin is unchanged.

use std::collections::BTreeMap;

use levelsmith_base::Props;
use serde_json::Value;

use super::links::{self, Numbers, Target};
use super::model::Properties;
use super::{ImportError, quoted};
use crate::fields::{Field, FieldSet, Form};
use crate::records::record;

pub(super) const EXACT: &str = "levelsmith";
/// What goes before the name of one of the designer's `props` that would be taken for a field.
const PREFIX: &str = "props.";

/// The properties for the `fields` of `record`, and for its `props`. A link to none of `targets` stays text.
pub(super) fn flatten(record: &Props, fields: &[Field], targets: &Numbers) -> Properties {
    let mut plain = Props::new();
    let mut linked = Props::new();
    for &(name, form) in fields {
        if let Some(value) = record.get(name) {
            plain.insert(name.to_owned(), field_as_plain(value, form));
        }
    }
    for (name, value) in record.get("props").and_then(Value::as_object).into_iter().flatten() {
        let Some(name) = property_name(name, fields) else { continue };
        if let Some(&number) = Target::of_value(value).and_then(|target| targets.get(&target)) {
            // The import makes this of a link before it reads the other values.
            plain.insert(name.clone(), value.clone());
            linked.insert(name, number.into());
        } else {
            plain.insert(name, as_plain(value));
        }
    }
    // If it cannot be read back at all, every value is kept exactly.
    let read_back = unflatten(plain.clone(), fields).unwrap_or_default();
    // Compared as text, since two objects are equal whatever their order.
    let is_lost = |name: &&str| record.get(*name).map(Value::to_string) != read_back.get(*name).map(Value::to_string);
    let lost = fields.iter().map(|field| field.0).chain(["props"]).filter(is_lost);
    let exact: Props = lost.filter_map(|name| Some((name.to_owned(), record.get(name)?.clone()))).collect();
    if !exact.is_empty() {
        plain.insert(EXACT.into(), json_text(&exact.into()).into());
    }
    plain.sort_keys();
    let mut properties = Properties::from(plain);
    for property in &mut properties.0 {
        if let Some(number) = linked.shift_remove(&property.name) {
            property.value = number;
            property.r#type = links::TYPE.into();
        } else if fields.iter().any(|&field| field == (&property.name, Form::Link)) {
            property.r#type = links::TYPE.into();
        }
    }
    properties
}

/// The record that `plain` stands for. A property that is none of `fields` is one of its `props`.
pub(super) fn unflatten(plain: Props, fields: &[Field]) -> Result<Props, ImportError> {
    let mut plain: BTreeMap<_, _> = plain.into_iter().collect();
    let mut exact = match plain.remove(EXACT) {
        Some(text) => record(from_json_text(EXACT, &text)?),
        None => Props::new(),
    };
    let mut result = Props::new();
    for &(name, form) in fields {
        let Some(value) = plain.remove(name) else { continue };
        let value = match (exact.remove(name), form, value) {
            (Some(exact), _, value) if field_as_plain(&exact, form) == value => exact,
            // Emptying a property is as good as removing it.
            (_, _, value) if value == "" => continue,
            (_, Form::Json, value) => from_json_text(name, &value)?,
            (_, Form::Names, Value::String(names)) => names.split([',', ' ']).filter(|name| !name.is_empty()).collect(),
            (_, Form::Number | Form::Flag | Form::Link, Value::String(text)) => {
                serde_json::from_str(&text).unwrap_or(text.into())
            }
            (.., value) => value,
        };
        result.insert(name.into(), value);
    }
    let exact = exact.remove("props").map(record);
    let was_empty = exact.as_ref().is_some_and(Props::is_empty);
    let props = read_props(plain, exact.unwrap_or_default(), fields);
    if was_empty || !props.is_empty() {
        result.insert("props".to_owned(), props.into());
    }
    Ok(result)
}

/// Those that were exported keep their order, and new ones follow.
fn read_props(mut plain: BTreeMap<String, Value>, exact: Props, fields: &[Field]) -> Props {
    let mut props = Props::new();
    for (name, exact) in exact {
        let value = match property_name(&name, fields).map(|name| plain.remove(&name)) {
            Some(None) => continue,
            Some(Some(edited)) if edited != as_plain(&exact) && exact.is_string() => edited,
            Some(Some(edited)) if edited != as_plain(&exact) => from_json_text(&name, &edited).unwrap_or(edited),
            _ => exact,
        };
        props.insert(name, value);
    }
    props.extend(plain.into_iter().map(|(name, value)| (name.strip_prefix(PREFIX).unwrap_or(&name).to_owned(), value)));
    props
}

/// The property for the one of `props` called `name`, if Tiled can hold that name.
fn property_name(name: &str, fields: &[Field]) -> Option<String> {
    let is_taken = name == EXACT || name.starts_with(PREFIX) || fields.iter().any(|field| field.0 == name);
    let is_fit = !name.is_empty() && !name.contains(|letter: char| letter.is_control() || is_unfit(letter));
    if !is_fit {
        return None;
    }
    Some(if is_taken { format!("{PREFIX}{name}") } else { name.to_owned() })
}

fn field_as_plain(value: &Value, form: Form) -> Value {
    match (form, value) {
        (Form::Names, Value::Array(names)) => {
            names.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ").into()
        }
        _ => as_plain(value),
    }
}

fn as_plain(value: &Value) -> Value {
    match value {
        Value::Bool(_) => value.clone(),
        Value::Number(number) if number.is_f64() || number.as_i64().is_some_and(|it| i32::try_from(it).is_ok()) => {
            value.clone()
        }
        Value::String(text) => printable(text).into(),
        _ => json_text(value).into(),
    }
}

/// Whether XML, or Tiled, would lose or refuse `letter`.
fn is_unfit(letter: char) -> bool {
    (letter < ' ' && !matches!(letter, '\n' | '\t')) || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// `text` without the characters that XML cannot hold.
pub(super) fn printable(text: &str) -> String {
    text.replace(is_unfit, "\u{fffd}")
}

pub(super) fn json_text(value: &Value) -> String {
    value.to_string().replace('\u{fffe}', r"\ufffe").replace('\u{ffff}', r"\uffff")
}

fn from_json_text(name: &str, text: &Value) -> Result<Value, ImportError> {
    let Some(text) = text.as_str() else { return Ok(text.clone()) };
    serde_json::from_str(text)
        .map_err(|error| ImportError::new(format!("the property {} is not JSON: {error}", quoted(name))))
}

/// The fields of `class` in `set`, and those that say what its place on the map cannot.
///
/// Only a level that breaks the rules needs any of these but a staircase's `to` and `first`.
pub(super) fn fields_of(class: &str, set: FieldSet<'_>) -> Vec<Field> {
    let more: &[Field] = match class {
        "map" if set.kind == "pill" => return [&set.of_head()[..], &[("links", Form::Json)]].concat(),
        "map" => return set.of_head(),
        "room" => &[("spot", Form::Json), ("tiles", Form::Json)],
        "door" => &[("between", Form::Json)],
        "stairs" => &[("to", Form::Link), ("first", Form::Flag), ("cell", Form::Json)],
        _ => &[("room", Form::Link)],
    };
    [&set.of(class)[..], more].concat()
}

//! JSON Schemas, made from the wire types.

use std::borrow::Cow;

use levelsmith_base::Props;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::head::Whole;
use super::level::AnyLevel;
use super::pack::InnerSkin;
use super::settings::{DungeonOptions, PackOptions, PillOptions, StageOptions};
use super::values::inline_schema;
use super::{dungeon, mission, pack, pill, replay, room_set, settings, skin, stage};
use crate::{FileKind, LevelKind};

/// The schema of one kind of file, or of any.
pub(crate) fn schema(kind: Option<FileKind>) -> String {
    let generator = &mut SchemaGenerator::default();
    let title = kind.map_or("Levelsmith file".to_owned(), |kind| format!("Levelsmith {kind}"));
    let mut root = json_schema!({"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title});
    let content = match kind {
        Some(kind) => of_kind(kind, generator),
        None => any_of(FileKind::ALL.iter().copied(), generator),
    };
    root.ensure_object().extend(content.as_object().cloned().unwrap_or_default());
    root.insert("$defs".to_owned(), generator.take_definitions(false).into());
    RecursiveTransform(tighten).transform(&mut root);
    format!("{:#}\n", root.as_value())
}

inline_schema!([] AnyLevel<'_>, |generator| any_of(LevelKind::ALL.iter().map(|&kind| kind.into()), generator));
inline_schema!([] InnerSkin<'_>, |generator| any_of([FileKind::Skin].into_iter(), generator));

fn any_of(kinds: impl Iterator<Item = FileKind> + Clone, generator: &mut SchemaGenerator) -> Schema {
    let names: Vec<String> = kinds.clone().map(|kind| kind.to_string()).collect();
    let case = |kind: FileKind| {
        let schema = of_kind(kind, generator);
        generator.definitions_mut().insert(kind.to_string(), schema.into());
        when("kind", &kind.to_string(), json!({"$ref": format!("#/$defs/{kind}")}))
    };
    let cases: Vec<Value> = kinds.map(case).collect();
    json_schema!({"required": ["kind"], "properties": {"kind": {"enum": names}}, "allOf": cases})
}

fn when(field: &str, value: &str, then: Value) -> Value {
    json!({"if": {"properties": {field: {"const": value}}, "required": [field]}, "then": then})
}

fn of_kind(kind: FileKind, generator: &mut SchemaGenerator) -> Schema {
    let mut schema = match kind {
        FileKind::Dungeon => Whole::<dungeon::Body>::json_schema(generator),
        FileKind::Pill => Whole::<pill::Body>::json_schema(generator),
        FileKind::Stage => Whole::<stage::Body>::json_schema(generator),
        FileKind::Replay => Whole::<replay::Body<AnyLevel, Props>>::json_schema(generator),
        FileKind::Pack => Whole::<pack::Body<AnyLevel, InnerSkin>>::json_schema(generator),
        FileKind::RoomSet => Whole::<room_set::Body>::json_schema(generator),
        FileKind::Skin => Whole::<skin::Body>::json_schema(generator),
        FileKind::Mission => Whole::<mission::Body>::json_schema(generator),
        FileKind::Settings => Whole::<settings::Body<Props>>::json_schema(generator),
    };
    schema.remove("description");
    schema.ensure_object()["properties"]["kind"] = json!({"const": kind.to_string()});
    if let Some(options) = options_of(kind, generator) {
        schema.insert("allOf".to_owned(), json!([{"properties": {"origin": options}}]));
    } else if kind == FileKind::Settings {
        let case = |kind: &LevelKind| Some(when("generator", kind.into(), options_of((*kind).into(), generator)?));
        schema.insert("allOf".to_owned(), LevelKind::ALL.iter().filter_map(case).collect());
    }
    schema
}

/// Says that an object's `settings` are the options of the generator of `kind`, if it has one.
fn options_of(kind: FileKind, generator: &mut SchemaGenerator) -> Option<Value> {
    let options = match kind {
        FileKind::Dungeon => generator.subschema_for::<DungeonOptions>(),
        FileKind::Pill => generator.subschema_for::<PillOptions>(),
        FileKind::Stage => generator.subschema_for::<StageOptions>(),
        FileKind::Pack => generator.subschema_for::<PackOptions>(),
        FileKind::Replay | FileKind::RoomSet | FileKind::Settings | FileKind::Mission | FileKind::Skin => return None,
    };
    Some(json!({"properties": {"settings": options}}))
}

/// The reader refuses every unknown field; and Rust's names for numbers are no formats of JSON Schema.
fn tighten(schema: &mut Schema) {
    if schema.get("type").is_some_and(|it| it == "object") && schema.get("properties").is_some() {
        schema.insert("additionalProperties".to_owned(), false.into());
    }
    schema.remove("format");
}

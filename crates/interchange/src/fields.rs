//! The fields that each kind of object has in an export, and the form that each takes there.

use levelsmith_base::Props;
use serde_json::{Value, json};

use crate::records;

/// How a field's value is written where only numbers, truth values and text can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text,
    Number,
    Flag,
    /// A list of names, with commas between.
    Names,
    /// A reference to another object.
    Link,
    /// Anything else, as JSON text.
    Json,
}

/// A field's name, as in a level file, and its form.
pub(crate) type Field = (&'static str, Form);

const ID: Field = ("id", Form::Text);

const HEAD: &[Field] = &[
    ("format", Form::Text),
    ("version", Form::Number),
    ("kind", Form::Text),
    ("name", Form::Text),
    ("$schema", Form::Text),
    ("origin", Form::Json),
    ("defs", Form::Json),
    ("allow", Form::Names),
];
const ROOM_SIZE: &[Field] = &[("room_width", Form::Number), ("room_height", Form::Number)];
const DUNGEON: &[Field] = &[
    ("difficulty", Form::Text),
    ("least_rooms", Form::Number),
    ("most_rooms", Form::Number),
    ("most_stairs", Form::Number),
    ("most_enemies", Form::Number),
];
const PILL: &[Field] = &[
    ("level", Form::Number),
    ("limit", Form::Number),
    ("ticks_per_row", Form::Number),
    ("deal", Form::Text),
    ("pills", Form::Names),
];
const STAGE: &[Field] = &[("exit_depth", Form::Number)];
const ROOM: &[Field] = &[ID, ("pinned", Form::Flag), ("template", Form::Text)];
const DUNGEON_ROOM: &[Field] = &[("section", Form::Text), ("strength", Form::Number), ("ambush", Form::Flag)];
const NEEDS: Field = ("needs", Form::Text);
const SPENDS: Field = ("spends", Form::Text);
const ONLY_FROM: Field = ("only_from", Form::Text);
const OPENS_FROM: Field = ("opens_from", Form::Text);
const HIDDEN: Field = ("hidden", Form::Flag);

/// Which fields the objects of one level have.
#[derive(Clone, Copy)]
pub(crate) struct FieldSet<'a> {
    /// The level's `kind`.
    pub(crate) kind: &'a str,
    /// Whether it is of version 2 or later. In version 1, a property such as `needs` or `skin` is the designer's own.
    pub(crate) is_version_2: bool,
    /// Whether it is a dungeon of that version.
    pub(crate) has_gates: bool,
}

impl<'a> FieldSet<'a> {
    pub(crate) fn new(kind: &'a str, version: Option<&Value>) -> Self {
        // In Tiled, a designer may have given the version any type.
        let version = match version {
            Some(Value::String(digits)) => digits.trim().parse().ok(),
            other => other.and_then(Value::as_f64),
        };
        let is_version_2 = version.is_some_and(|version| version >= 2.0);
        Self { kind, is_version_2, has_gates: kind == "dungeon" && is_version_2 }
    }

    pub(crate) fn of_file(file: &'a Props) -> Self {
        Self::new(text(file, "kind"), file.get("version"))
    }

    /// The fields of the level as a whole.
    pub(crate) fn of_head(self) -> Vec<Field> {
        let mut fields = match self.kind {
            "dungeon" if self.has_gates => [HEAD, ROOM_SIZE, DUNGEON, &[("rules", Form::Text)]].concat(),
            "dungeon" => [HEAD, ROOM_SIZE, DUNGEON].concat(),
            "stage" if self.is_version_2 => [HEAD, ROOM_SIZE, STAGE, &[("breeds", Form::Names)]].concat(),
            "stage" => [HEAD, ROOM_SIZE, STAGE].concat(),
            _ => [HEAD, PILL].concat(),
        };
        if self.is_version_2 {
            fields.push(("skin", Form::Text));
        }
        fields
    }

    /// The fields of an object of `class`, other than its place and its `props`.
    pub(crate) fn of(self, class: &str) -> Vec<Field> {
        let mut fields = match (class, self.kind) {
            ("room", "dungeon") => [ROOM, DUNGEON_ROOM].concat(),
            ("room", _) => ROOM.to_vec(),
            ("door", "dungeon") => vec![ID, ("type", Form::Text), ("keys", Form::Names)],
            ("enemy", _) => vec![ID, ("species", Form::Text)],
            ("key", _) => vec![ID, ("color", Form::Text)],
            ("item" | "marker" | "hazard", _) => vec![ID, ("name", Form::Text)],
            ("switch", _) => vec![ID, ("name", Form::Text), ("sets", Form::Text), NEEDS, ("by", Form::Text)],
            ("start" | "boss" | "chalice" | "link", _) => Vec::new(),
            _ => vec![ID],
        };
        if self.has_gates {
            fields.extend(added_in_version_2(class));
        }
        if self.has_gates && class == "room" {
            fields.extend([("place", Form::Text), ("cluster_name", Form::Text)]);
        }
        if self.is_version_2 && class == "room" {
            fields.push(("decoration", Form::Json));
        }
        fields
    }
}

/// The fields that an object of a `class` of version 1 gained.
pub(crate) fn added_in_version_2(class: &str) -> &'static [Field] {
    match class {
        "room" => &[("boss", Form::Text)],
        "enemy" => &[("champion", Form::Flag)],
        "door" => &[NEEDS, SPENDS, ONLY_FROM, OPENS_FROM],
        "stairs" => &[NEEDS, SPENDS, ONLY_FROM, OPENS_FROM, HIDDEN],
        "key" | "item" => &[NEEDS, HIDDEN],
        _ => &[],
    }
}

/// The classes of the objects that are a room's `things`.
pub(crate) const THINGS: [&str; 9] = ["enemy", "key", "item", "switch", "hazard", "marker", "exit", "chest", "spawner"];

/// The text of the field `name`, or nothing.
pub(crate) fn text<'a>(record: &'a Props, name: &str) -> &'a str {
    record.get(name).and_then(Value::as_str).unwrap_or_default()
}

/// A room's record with the values that a file leaves out, so that an engine need not know them.
pub(crate) fn with_defaults(room: &Props) -> Props {
    let mut whole = records::record(json!({"strength": 1, "ambush": false, "pinned": false}));
    whole.extend(records::without(room, &["tiles", "things"]));
    whole
}

//! The settings file, and the `settings` of an `origin`, which are spelt alike.

use std::borrow::Cow;

use levelsmith_base::{Item, Meta, Props, Size, Span, Species};
use levelsmith_dungeon::Difficulty;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Whole;
use super::head::Declarations;
use super::values::{Named, Point, expected, inline_schema, named, unnamed, vocabularies};
use crate::json::{self, Fault, Node, Within};
use crate::{FileKind, LevelKind, Options, RoomSetChoice, Settings};

vocabularies! { LevelKind: "generator", }

/// `S` is the options: unread when they come in, as `generator` says how to read them.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Body<S> {
    /// The kind of level that these settings make.
    generator: Named<LevelKind>,
    /// The generator's options. What is not given follows from what is.
    settings: S,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct DungeonOptions {
    /// The preset that the rest starts from; `normal` when absent.
    difficulty: Option<Named<Difficulty>>,
    rooms: Option<Count>,
    /// The map's width and height, in cells.
    grid: Option<Point>,
    /// The width and height of every room's floor, in tiles.
    room_size: Option<Point>,
    keys: Option<Count>,
    stairs: Option<Count>,
    clusters: Option<Count>,
    /// The most enemies in a room.
    enemies: Option<u32>,
    /// Built-in species that are never placed.
    #[serde(default)]
    without_species: Vec<Named<Species>>,
    /// Built-in items that are never placed.
    #[serde(default)]
    without_items: Vec<Named<Item>>,
    room_set: Option<RoomSetName>,
    /// If there are any, only pre-made rooms with one of these tags are used.
    #[serde(default)]
    tags: Vec<String>,
    /// Pre-made rooms with one of these tags are not used.
    #[serde(default)]
    without_tags: Vec<String>,
    /// In an origin, the `defs` of the settings file.
    defs: Option<Declarations>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct PillOptions {
    /// The number in the progression; 1 when absent.
    level: Option<u32>,
    /// For a puzzle, the pills in its fixed supply.
    puzzle: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct StageOptions {
    rooms: Option<Count>,
    /// The least number of doors between the start and an exit.
    exit_depth: Option<u32>,
    room_set: Option<RoomSetName>,
    /// If there are any, only pre-made rooms with one of these tags are used.
    #[serde(default)]
    tags: Vec<String>,
    /// Pre-made rooms with one of these tags are not used.
    #[serde(default)]
    without_tags: Vec<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct PackOptions {
    /// How many levels there are.
    levels: u32,
}

/// `3`, `[2, 5]`, or as on the command line, `"2..5"`.
struct Count(Span);

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Span { least, most } = self.0;
        if least == most { least.serialize(serializer) } else { [least, most].serialize(serializer) }
    }
}

impl<'a> Deserialize<'a> for Count {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        let span = (node.read().map(Span::exactly).ok())
            .or_else(|| node.read().map(|[least, most]: [u32; 2]| Span::new(least, most)).ok())
            .or_else(|| node.string()?.parse().ok());
        span.map(Self).ok_or_else(|| expected("a count, or the least and the most, such as 3 or [2, 5]", node))
    }
}

inline_schema!([] Count, |_| json_schema!({
    "description": "A count, or the least and the most.",
    "anyOf": [
        {"type": "integer", "minimum": 0},
        {"type": "array", "items": {"type": "integer", "minimum": 0}, "minItems": 2, "maxItems": 2},
    ],
}));

/// A room set: its path from the settings file's folder, `built-in`, or in an origin, its name and hash.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum RoomSetName {
    Path(String),
    Recorded(RecordedRoomSet),
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct RecordedRoomSet {
    name: String,
    hash: String,
}

impl<'a> Deserialize<'a> for RoomSetName {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        let name = node.read().map(Self::Path).or_else(|_| node.read().map(Self::Recorded));
        name.map_err(|_| expected("a path, \"built-in\", or a set's name and hash", node))
    }
}

impl RoomSetName {
    fn of(choice: &RoomSetChoice) -> Option<Self> {
        match choice.clone() {
            RoomSetChoice::Default => None,
            RoomSetChoice::BuiltIn => Some(Self::Path(RoomSetChoice::BUILT_IN.to_owned())),
            RoomSetChoice::File(path) => Some(Self::Path(path)),
            RoomSetChoice::Recorded { name, hash } => Some(Self::Recorded(RecordedRoomSet { name, hash })),
        }
    }

    fn into_choice(name: Option<Self>) -> RoomSetChoice {
        match name {
            None => RoomSetChoice::Default,
            Some(Self::Path(path)) if path.eq_ignore_ascii_case(RoomSetChoice::BUILT_IN) => RoomSetChoice::BuiltIn,
            Some(Self::Path(path)) => RoomSetChoice::File(path),
            Some(Self::Recorded(RecordedRoomSet { name, hash })) => RoomSetChoice::Recorded { name, hash },
        }
    }
}

/// The fields of `value` that say something: none that is null or an empty list.
pub(crate) fn to_props(value: &impl Serialize) -> Props {
    let Ok(serde_json::Value::Object(mut fields)) = serde_json::to_value(value) else { return Props::new() };
    fields.retain(|_, value| !value.is_null() && !value.as_array().is_some_and(Vec::is_empty));
    fields
}

pub(crate) fn write_origin(settings: &Settings) -> Props {
    let room_set = RoomSetName::of(&settings.room_set);
    match settings.options.clone() {
        Options::Dungeon(it) => to_props(&DungeonOptions {
            difficulty: Some(Named(it.difficulty)),
            rooms: it.rooms.map(Count),
            grid: it.grid.map(Point::from),
            room_size: it.room_size.map(Point::from),
            keys: it.keys.map(Count),
            stairs: it.stairs.map(Count),
            clusters: it.clusters.map(Count),
            enemies: it.enemies,
            without_species: named(it.without_species),
            without_items: named(it.without_items),
            room_set,
            tags: it.tags,
            without_tags: it.without_tags,
            defs: Declarations::of(&it.defs),
        }),
        Options::Pill(it) => to_props(&PillOptions { level: Some(it.level), puzzle: it.puzzle }),
        Options::Stage(it) => to_props(&StageOptions {
            rooms: it.rooms.map(Count),
            exit_depth: it.exit_depth,
            room_set,
            tags: it.tags,
            without_tags: it.without_tags,
        }),
    }
}

pub(crate) fn read_options(kind: LevelKind, node: Node<'_>) -> Result<Settings, Fault> {
    let span = |count: Option<Count>| count.map(|count| count.0);
    let mut settings = Settings::new(kind);
    let room_set = match &mut settings.options {
        Options::Dungeon(options) => {
            let it: DungeonOptions = node.read()?;
            options.difficulty = it.difficulty.map(|difficulty| difficulty.0).unwrap_or_default();
            [options.grid, options.room_size] = [it.grid, it.room_size].map(|size| size.map(Size::from));
            [options.rooms, options.keys] = [it.rooms, it.keys].map(span);
            [options.stairs, options.clusters] = [it.stairs, it.clusters].map(span);
            (options.without_species, options.without_items) = (unnamed(it.without_species), unnamed(it.without_items));
            (options.enemies, options.tags, options.without_tags) = (it.enemies, it.tags, it.without_tags);
            options.defs = it.defs.map(Declarations::into_defs).transpose().within("defs")?.unwrap_or_default();
            it.room_set
        }
        Options::Pill(options) => {
            let it: PillOptions = node.read()?;
            (options.level, options.puzzle) = (it.level.unwrap_or(options.level), it.puzzle);
            None
        }
        Options::Stage(options) => {
            let it: StageOptions = node.read()?;
            (options.rooms, options.exit_depth) = (span(it.rooms), it.exit_depth);
            (options.tags, options.without_tags) = (it.tags, it.without_tags);
            it.room_set
        }
    };
    settings.room_set = RoomSetName::into_choice(room_set);
    Ok(settings)
}

pub(crate) fn read_origin(kind: LevelKind, settings: &Props) -> Option<Settings> {
    read_options(kind, json::parse(&json::to_text(settings)).ok()?.root).ok()
}

pub(crate) fn pack_origin(levels: u32) -> Props {
    to_props(&PackOptions { levels })
}

pub(crate) fn pack_size(settings: &Props) -> Option<u32> {
    Some(PackOptions::deserialize(settings).ok()?.levels)
}

pub(crate) fn tidy_pack_origin(settings: Node<'_>) -> Result<Props, Fault> {
    settings.read().map(|options: PackOptions| to_props(&options))
}

// A settings file declares its names where every file does, though the dungeon generator has them among its options.
impl Body<Props> {
    pub(super) fn of(settings: &Settings) -> Whole<Self> {
        let mut settings = settings.clone();
        if let Options::Dungeon(options) = &mut settings.options {
            settings.meta.defs = std::mem::take(&mut options.defs);
        }
        let body = Self { generator: Named(settings.kind()), settings: write_origin(&settings) };
        Whole::new(FileKind::Settings, &settings.meta, body)
    }
}

impl Body<Node<'_>> {
    pub(crate) fn into_settings(self, meta: Meta) -> Result<Settings, Fault> {
        let mut settings = read_options(self.generator.0, self.settings).within("settings")?;
        settings.meta = meta;
        if let Options::Dungeon(options) = &mut settings.options {
            options.defs.adopt(&std::mem::take(&mut settings.meta.defs));
        }
        Ok(settings)
    }
}

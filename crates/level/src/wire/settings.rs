//! The settings file, and the `settings` of an `origin`, which are spelt alike.

use std::borrow::Cow;

use levelsmith_base::{Item, Meta, Props, Size, Span, Species, Style};
use levelsmith_dungeon::Difficulty;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::declarations::Declarations;
use super::head::Whole;
use super::values::{Named, Point, expected, inline_schema, named, unnamed, vocabularies};
use super::version::Version;
use crate::json::{self, Fault, Node, Within};
use crate::{FileKind, LevelKind, MissionChoice, Options, RoomSetChoice, Settings};

vocabularies! { LevelKind: "generator", Style: "style", }

/// `S` is the options: unread when they come in, as `generator` says how to read them.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body<S> {
    /// The kind of level that these settings make.
    generator: Named<LevelKind>,
    /// The generator's options. What is not given follows from what is.
    settings: S,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct DungeonOptions {
    /// Which family of levels the seeds give; `classic` when absent.
    style: Option<Named<Style>>,
    /// The preset that the rest starts from; `normal` when absent.
    difficulty: Option<Named<Difficulty>>,
    mission: Option<MissionName>,
    rooms: Option<Count>,
    /// The map's width and height, in cells.
    grid: Option<Point>,
    /// The width and height of every room's floor, in tiles.
    room_size: Option<Point>,
    keys: Option<Count>,
    stairs: Option<Count>,
    clusters: Option<Count>,
    /// How many doors spend a small key; 0 when absent.
    small_keys: Option<Count>,
    /// How many doors need an item; 0 when absent.
    gates: Option<Count>,
    /// The items that gates ask for, built in or your own.
    #[serde(default)]
    gate_items: Vec<String>,
    /// How many doors lead one way only; 0 when absent.
    one_ways: Option<Count>,
    /// How many switches there are; 0 when absent.
    switches: Option<Count>,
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
    /// Which family of levels the seeds give; `classic` when absent.
    style: Option<Named<Style>>,
    /// The number in the progression; 1 when absent.
    level: Option<u32>,
    /// For a puzzle, the pills in its fixed supply.
    puzzle: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct StageOptions {
    /// Which family of levels the seeds give; `classic` when absent.
    style: Option<Named<Style>>,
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
    /// Which family of levels the seed gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<Named<Style>>,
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

/// The mission that dungeons follow: its path from the settings file's folder, or in an origin, its name and hash.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum MissionName {
    Path(String),
    Recorded(RecordedMission),
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct RecordedMission {
    name: String,
    hash: String,
}

impl<'a> Deserialize<'a> for MissionName {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let node = Node::deserialize(deserializer)?;
        let name = node.read().map(Self::Path).or_else(|_| node.read().map(Self::Recorded));
        name.map_err(|_| expected("a path, or a mission's name and hash", node))
    }
}

impl MissionName {
    /// A mission that is at hand and has no file is named as in an origin.
    fn of(settings: &Settings) -> Option<Self> {
        let at_hand = || settings.mission_at_hand().map(|mission| MissionChoice::recording(mission));
        Some(match settings.mission.clone().or_else(at_hand)? {
            MissionChoice::File(path) => Self::Path(path),
            MissionChoice::Recorded { name, hash } => Self::Recorded(RecordedMission { name, hash }),
        })
    }

    fn into_choice(self) -> MissionChoice {
        match self {
            Self::Path(path) => MissionChoice::File(path),
            Self::Recorded(RecordedMission { name, hash }) => MissionChoice::Recorded { name, hash },
        }
    }
}

/// The fields of `value` that say something: none that is null or an empty list.
pub(crate) fn to_props(value: &impl Serialize) -> Props {
    let Ok(serde_json::Value::Object(mut fields)) = serde_json::to_value(value) else {
        unreachable!("options and starts are structs with text for keys")
    };
    fields.retain(|_, value| !value.is_null() && !value.as_array().is_some_and(Vec::is_empty));
    fields
}

pub(crate) fn write_origin(settings: &Settings) -> Props {
    let room_set = RoomSetName::of(&settings.room_set);
    let style = settings.options.style().unless_classic().map(Named);
    match settings.options.clone() {
        Options::Dungeon(options) => to_props(&DungeonOptions {
            style,
            difficulty: Some(Named(options.difficulty)),
            mission: MissionName::of(settings),
            rooms: options.rooms.map(Count),
            grid: options.grid.map(Point::from),
            room_size: options.room_size.map(Point::from),
            keys: options.keys.map(Count),
            stairs: options.stairs.map(Count),
            clusters: options.clusters.map(Count),
            small_keys: options.small_keys.map(Count),
            gates: options.gates.map(Count),
            gate_items: options.gate_items,
            one_ways: options.one_ways.map(Count),
            switches: options.switches.map(Count),
            enemies: options.enemies,
            without_species: named(options.without_species),
            without_items: named(options.without_items),
            room_set,
            tags: options.tags,
            without_tags: options.without_tags,
            defs: Declarations::of(&options.defs),
        }),
        Options::Pill(options) => to_props(&PillOptions { style, level: Some(options.level), puzzle: options.puzzle }),
        Options::Stage(options) => to_props(&StageOptions {
            style,
            rooms: options.rooms.map(Count),
            exit_depth: options.exit_depth,
            room_set,
            tags: options.tags,
            without_tags: options.without_tags,
        }),
    }
}

pub(crate) fn read_options(kind: LevelKind, node: Node<'_>) -> Result<Settings, Fault> {
    let span = |count: Option<Count>| count.map(|count| count.0);
    let style = |style: Option<Named<Style>>| style.map_or(Style::Classic, |style| style.0);
    let mut settings = Settings::new(kind);
    let room_set = match &mut settings.options {
        Options::Dungeon(options) => {
            let wire: DungeonOptions = node.read()?;
            options.style = style(wire.style);
            options.difficulty = wire.difficulty.map(|difficulty| difficulty.0).unwrap_or_default();
            settings.mission = wire.mission.map(MissionName::into_choice);
            options.rooms = span(wire.rooms);
            options.grid = wire.grid.map(Size::from);
            options.room_size = wire.room_size.map(Size::from);
            options.keys = span(wire.keys);
            options.stairs = span(wire.stairs);
            options.clusters = span(wire.clusters);
            options.small_keys = span(wire.small_keys);
            options.gates = span(wire.gates);
            options.gate_items = wire.gate_items;
            options.one_ways = span(wire.one_ways);
            options.switches = span(wire.switches);
            options.enemies = wire.enemies;
            options.without_species = unnamed(wire.without_species);
            options.without_items = unnamed(wire.without_items);
            options.tags = wire.tags;
            options.without_tags = wire.without_tags;
            if let Some(declarations) = wire.defs {
                options.defs = declarations.into_defs().within("defs")?;
            }
            wire.room_set
        }
        Options::Pill(options) => {
            let wire: PillOptions = node.read()?;
            options.style = style(wire.style);
            options.level = wire.level.unwrap_or(options.level);
            options.puzzle = wire.puzzle;
            None
        }
        Options::Stage(options) => {
            let wire: StageOptions = node.read()?;
            options.style = style(wire.style);
            options.rooms = span(wire.rooms);
            options.exit_depth = wire.exit_depth;
            options.tags = wire.tags;
            options.without_tags = wire.without_tags;
            wire.room_set
        }
    };
    settings.room_set = RoomSetName::into_choice(room_set);
    Ok(settings)
}

/// Checks an origin's settings, which depend on the file's kind, and gives them their canonical spelling.
pub(super) fn tidy_origin(
    file: Node<'_>,
    meta: &mut Meta,
    tidy: impl FnOnce(Node<'_>) -> Result<Props, Fault>,
) -> Result<(), Fault> {
    if let Some(origin) = meta.origin.as_mut().filter(|origin| !origin.settings.is_empty())
        && let Some(settings) = file.field("origin").and_then(|origin| origin.field("settings"))
    {
        origin.settings = tidy(settings).within("settings").within("origin")?;
    }
    Ok(())
}

pub(crate) fn read_origin(kind: LevelKind, settings: &Props) -> Option<Settings> {
    read_options(kind, json::parse(&json::to_text(settings)).ok()?.root).ok()
}

pub(crate) fn pack_origin(levels: u32, style: Style) -> Props {
    to_props(&PackOptions { style: style.unless_classic().map(Named), levels })
}

/// By way of text, as a name is read only by our own reader.
fn read_pack_origin(settings: &Props) -> Option<PackOptions> {
    json::parse(&json::to_text(settings)).ok()?.root.read().ok()
}

pub(crate) fn pack_size(settings: &Props) -> Option<u32> {
    Some(read_pack_origin(settings)?.levels)
}

pub(crate) fn pack_style(settings: &Props) -> Option<Style> {
    Some(read_pack_origin(settings)?.style.map_or(Style::Classic, |style| style.0))
}

pub(crate) fn tidy_pack_origin(settings: Node<'_>) -> Result<Props, Fault> {
    settings
        .read()
        .map(|PackOptions { style, levels }| pack_origin(levels, style.map_or(Style::Classic, |style| style.0)))
}

// A settings file declares its names where every file does, though the dungeon generator has them among its options.
impl Body<Props> {
    pub(super) fn of(settings: &Settings) -> Whole<'_, Self> {
        let mut options = write_origin(settings);
        options.shift_remove("defs");
        let defs = match &settings.options {
            Options::Dungeon(options) => &options.defs,
            Options::Pill(_) | Options::Stage(_) => &settings.meta.defs,
        };
        let version = Version::of_options(settings.kind(), &options);
        let body = Self { generator: Named(settings.kind()), settings: options };
        Whole::declaring(FileKind::Settings, &settings.meta, defs, body).needing(version)
    }
}

impl Body<Node<'_>> {
    pub(super) fn into_settings(self, meta: Meta) -> Result<Settings, Fault> {
        let mut settings = read_options(self.generator.0, self.settings).within("settings")?;
        settings.meta = meta;
        if let Options::Dungeon(options) = &mut settings.options {
            options.defs.adopt(&std::mem::take(&mut settings.meta.defs));
        }
        Ok(settings)
    }
}

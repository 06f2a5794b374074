//! Files as they are spelt. These types alone decide what is read, what is written, and what the schemas say.
//!
//! They stand apart from the working types, so that those can change while the format does not.

mod derived;
mod dungeon;
mod head;
mod pack;
mod pill;
mod replay;
mod room_set;
mod rooms;
mod schema;
mod settings;
mod stage;
mod values;

use levelsmith_base::{Defs, Meta, RoomSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::head::Head;
pub(crate) use self::schema::schema;
pub(crate) use self::settings::{pack_origin, pack_size, read_origin, write_origin};
use crate::json::{self, Fault, Node, Within};
use crate::{AnyFile, FileKind, Level, LevelKind, Pack, Replay, Settings};

/// A whole file: the fields that every kind has, and then its own.
#[derive(Serialize, JsonSchema)]
struct Whole<Body> {
    #[serde(flatten)]
    head: Head,
    #[serde(flatten)]
    body: Body,
}

impl<Body> Whole<Body> {
    fn new(kind: FileKind, meta: &Meta, body: Body) -> Self {
        Self::declaring(kind, meta, &meta.defs, body)
    }

    fn declaring(kind: FileKind, meta: &Meta, defs: &Defs, body: Body) -> Self {
        Self { head: Head::new(kind, meta, defs), body }
    }
}

/// A whole level file.
#[derive(Serialize)]
#[serde(untagged)]
enum AnyLevel {
    Dungeon(Whole<dungeon::Body>),
    Pill(Whole<pill::Body>),
    Stage(Whole<stage::Body>),
}

impl AnyLevel {
    fn of(level: &Level) -> Self {
        match level {
            Level::Dungeon(dungeon) => Self::Dungeon(dungeon::Body::of(dungeon)),
            Level::Pill(bottle) => Self::Pill(pill::Body::of(bottle)),
            Level::Stage(stage) => Self::Stage(stage::Body::of(stage)),
        }
    }

    fn spelt_out(level: &Level) -> Self {
        match &level.sorted() {
            Level::Dungeon(dungeon) => Self::Dungeon(dungeon::Body::spelt_out(dungeon)),
            Level::Pill(bottle) => Self::Pill(pill::Body::spelt_out(bottle)),
            Level::Stage(stage) => Self::Stage(stage::Body::spelt_out(stage)),
        }
    }

    fn head_mut(&mut self) -> &mut Head {
        match self {
            Self::Dungeon(Whole { head, .. }) | Self::Pill(Whole { head, .. }) | Self::Stage(Whole { head, .. }) => {
                head
            }
        }
    }
}

pub(crate) fn level_text(level: &Level) -> String {
    json::to_text(&AnyLevel::of(level))
}

/// The level's text without what only describes it: its name, origin and schema.
pub(crate) fn level_content(level: &Level) -> String {
    let mut wire = AnyLevel::of(level);
    wire.head_mut().forget_labels();
    json::to_text(&wire)
}

pub(crate) fn level_for_engines(level: &Level) -> String {
    json::to_text(&AnyLevel::spelt_out(level))
}

pub(crate) fn pack_text(pack: &Pack) -> String {
    json::to_text(&pack::Body::of(pack, AnyLevel::of))
}

pub(crate) fn pack_for_engines(pack: &Pack) -> String {
    json::to_text(&pack::Body::of(pack, AnyLevel::spelt_out))
}

pub(crate) fn replay_text(replay: &Replay) -> String {
    json::to_text(&replay::Body::of(replay))
}

pub(crate) fn room_set_text(set: &RoomSet) -> String {
    json::to_text(&room_set::Body::of(set))
}

pub(crate) fn settings_text(settings: &Settings) -> String {
    json::to_text(&settings::Body::of(settings))
}

pub(crate) fn read_file(file: Node<'_>) -> Result<AnyFile, Fault> {
    let (kind, meta) = Head::read(file)?;
    Ok(match kind {
        FileKind::Dungeon | FileKind::Pill | FileKind::Stage => AnyFile::Level(finish_level(file, kind, meta)?),
        FileKind::Replay => AnyFile::Replay(Box::new(body::<replay::Body<_, _>>(file)?.into_replay(meta)?)),
        FileKind::Pack => AnyFile::Pack(body::<pack::Body<_>>(file)?.into_pack(file, meta)?),
        FileKind::RoomSet => AnyFile::RoomSet(body::<room_set::Body>(file)?.into_room_set(meta)?),
        FileKind::Settings => AnyFile::Settings(body::<settings::Body<_>>(file)?.into_settings(meta)?),
    })
}

/// Reads the level inside a replay or a pack.
fn read_level(file: Node<'_>) -> Result<Level, Fault> {
    let (kind, meta) = Head::read(file)?;
    finish_level(file, kind, meta)
}

fn finish_level(file: Node<'_>, kind: FileKind, mut meta: Meta) -> Result<Level, Fault> {
    let not_a_level =
        || Fault::shape(format!("expected a dungeon, pill or stage, but found \"{kind}\"")).within("kind");
    let kind = kind.level_kind().ok_or_else(not_a_level)?;
    tidy_origin(file, &mut meta, |settings| Ok(write_origin(&settings::read_options(kind, settings)?)))?;
    Ok(match kind {
        LevelKind::Dungeon => Level::Dungeon(body::<dungeon::Body>(file)?.into_dungeon(meta)?),
        LevelKind::Pill => Level::Pill(body::<pill::Body>(file)?.into_bottle(meta)?),
        LevelKind::Stage => Level::Stage(body::<stage::Body>(file)?.into_stage(meta)?),
    })
}

/// Checks an origin's settings, which depend on the file's kind, and gives them their canonical spelling.
fn tidy_origin(
    file: Node<'_>,
    meta: &mut Meta,
    tidy: impl FnOnce(Node<'_>) -> Result<levelsmith_base::Props, Fault>,
) -> Result<(), Fault> {
    if let Some(origin) = meta.origin.as_mut().filter(|origin| !origin.settings.is_empty())
        && let Some(settings) = file.field("origin").and_then(|origin| origin.field("settings"))
    {
        origin.settings = tidy(settings).within("settings").within("origin")?;
    }
    Ok(())
}

fn body<'a, Body: Deserialize<'a>>(file: Node<'a>) -> Result<Body, Fault> {
    file.read_part(Head::FIELDS)
}

/// Converts each item of an optional list, and places a fault by its index.
fn each<Wire, T>(list: Option<Vec<Wire>>, mut convert: impl FnMut(Wire) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
    let list = list.unwrap_or_default();
    let mut converted = Vec::with_capacity(list.len());
    for (index, item) in list.into_iter().enumerate() {
        converted.push(convert(item).within(index)?);
    }
    Ok(converted)
}

/// Whether a value that could not be read was at least meant as a Levelsmith file.
pub(crate) fn is_meant_as_ours(file: Node<'_>) -> bool {
    let says = |node: Node<'_>, word: &str| node.string().is_some_and(|text| text.eq_ignore_ascii_case(word));
    file.fields().any(|(name, value)| {
        (name != "name" && says(value, "levelsmith"))
            || (name == "kind" && LevelKind::ALL.iter().any(|kind| says(value, kind.into())))
    })
}

//! Files as they are spelt. These types alone decide what is read, what is written, and what the schemas say.
//!
//! They stand apart from the working types, so that those can change while the format does not.

// Each module uses only those before it in this order: values, own_data, declarations, version, head, rooms,
// decoration, gates, things, tile_layers, derived, settings, ways, the kinds of level, level, mission,
// skin_rules, skin, the files that hold levels, schema.
mod declarations;
mod decoration;
mod derived;
mod dungeon;
mod gates;
mod head;
mod level;
mod mission;
mod own_data;
mod pack;
mod pill;
mod replay;
mod room_set;
mod rooms;
mod schema;
mod settings;
mod skin;
mod skin_rules;
mod stage;
mod things;
mod tile_layers;
mod values;
mod version;
mod ways;

use levelsmith_base::RoomSet;
use levelsmith_dungeon::mission::Mission;

use self::head::{Head, read_body};
use self::level::{AnyLevel, finish_level, in_file_order};
pub(crate) use self::schema::schema;
pub(crate) use self::settings::{pack_origin, pack_size, pack_style, read_origin, write_origin};
pub use self::tile_layers::{EngineLayer, EngineTiles, EngineTileset};
use self::version::Version;
use crate::json::{self, Fault, Node};
use crate::{AnyFile, FileKind, Level, Pack, Replay, Settings, SkinFile};

pub(crate) fn level_text(level: &Level) -> String {
    json::to_text(&AnyLevel::of(&in_file_order(level)))
}

/// The level's text without what only describes it: its name, origin, skin and schema.
pub(crate) fn level_content(level: &Level) -> String {
    let level = in_file_order(level);
    let mut wire = AnyLevel::of(&level);
    wire.head_mut().forget_labels(Version::of_content(&level));
    json::to_text(&wire)
}

pub(crate) fn level_for_engines(level: &Level, tiles: Option<EngineTiles>) -> String {
    json::to_text(&AnyLevel::spelt_out(&in_file_order(level)).with_tiles(tiles))
}

pub(crate) fn pack_text(pack: &Pack) -> String {
    let levels: Vec<_> = pack.levels.iter().map(in_file_order).collect();
    json::to_text(&pack::Body::of(pack, levels.iter().map(|level| AnyLevel::of(level)).collect()))
}

/// `tiles` are those of each level in turn.
pub(crate) fn pack_for_engines(pack: &Pack, tiles: Vec<Option<EngineTiles>>) -> String {
    let version = Version::two_if(tiles.iter().any(Option::is_some));
    let levels: Vec<_> = pack.levels.iter().map(in_file_order).collect();
    let wires = levels.iter().zip(tiles).map(|(level, tiles)| AnyLevel::spelt_out(level).with_tiles(tiles));
    json::to_text(&pack::Body::of(pack, wires.collect()).needing(version))
}

pub(crate) fn replay_text(replay: &Replay) -> String {
    json::to_text(&replay::Body::of(replay, AnyLevel::of(&in_file_order(&replay.level))))
}

pub(crate) fn room_set_text(set: &RoomSet) -> String {
    json::to_text(&room_set::Body::of(set))
}

pub(crate) fn mission_text(mission: &Mission) -> String {
    json::to_text(&mission::Body::of(mission))
}

pub(crate) fn settings_text(settings: &Settings) -> String {
    json::to_text(&settings::Body::of(settings))
}

pub(crate) fn skin_text(skin: &SkinFile) -> String {
    json::to_text(&skin::Body::of(skin))
}

pub(crate) fn read_file(file: Node<'_>) -> Result<AnyFile, Fault> {
    let (kind, meta) = Head::read(file)?;
    Ok(match kind {
        FileKind::Dungeon | FileKind::Pill | FileKind::Stage => AnyFile::Level(finish_level(file, kind, meta)?),
        FileKind::Replay => AnyFile::Replay(Box::new(read_body::<replay::Body<_, _>>(file)?.into_replay(meta)?)),
        FileKind::Pack => AnyFile::Pack(read_body::<pack::Body<_, _>>(file)?.into_pack(file, meta)?),
        FileKind::RoomSet => AnyFile::RoomSet(read_body::<room_set::Body>(file)?.into_room_set(meta)?),
        FileKind::Mission => AnyFile::Mission(read_body::<mission::Body>(file)?.into_mission(meta)?),
        FileKind::Skin => AnyFile::Skin(read_body::<skin::Body>(file)?.into_skin(meta)?),
        FileKind::Settings => AnyFile::Settings(read_body::<settings::Body<_>>(file)?.into_settings(meta)?),
    })
}

//! The project file round the levels.

use levelsmith_art::palette;
use levelsmith_base::Size;
use serde_json::{Value, json};

use super::defs::Defs;
use super::room::PlacedRoom;
use super::{MOST_BYTES, Room, merged, nulls};
use crate::ExportError;

const VERSION: &str = "1.5.3";
const ENDING: &[u8] = b"\n  ]\n}\n";

/// The text of a project whose `rooms` are all of `size`, with one room a line.
pub(super) fn write(defs: &Defs, size: Size, rooms: impl Iterator<Item = Room>) -> Result<Vec<u8>, ExportError> {
    let mut settings = serde_json::to_string_pretty(&settings(defs, size))?;
    // The levels are the last field.
    settings.truncate(settings.len() - "\n}".len());
    let mut text = settings.into_bytes();
    text.extend(b",\n  \"levels\": [\n");
    for (number, room) in rooms.enumerate() {
        if number > 0 {
            text.extend(b",\n");
        }
        serde_json::to_writer(&mut text, &PlacedRoom { defs, room, number, size }.level())?;
        if text.len() + ENDING.len() > MOST_BYTES {
            return Err(ExportError::ProjectTooLarge);
        }
    }
    text.extend(ENDING);
    Ok(text)
}

/// All of a project but its levels.
fn settings(defs: &Defs, size: Size) -> Value {
    let side = defs.side();
    let [width, height] = [size.width, size.height].map(|tiles| i64::from(tiles) * side);
    let header = json!({
        "fileType": "LDtk Project JSON", "app": "LDtk", "doc": "https://ldtk.io/json",
        "schema": "https://ldtk.io/files/JSON_SCHEMA.json", "appVersion": VERSION, "url": "https://ldtk.io",
    });
    merged([
        json!({
            "__header__": header, "iid": defs.iids.of("project"), "jsonVersion": VERSION, "appBuildId": 0,
            "nextUid": defs.art.next_uid, "worldLayout": "GridVania",
            "worldGridWidth": width, "worldGridHeight": height, "defaultLevelWidth": width, "defaultLevelHeight": height,
            "defaultGridSize": side, "defaultEntityWidth": side, "defaultEntityHeight": side,
            "bgColor": palette::NIGHT.to_hex(), "defaultLevelBgColor": palette::INK.to_hex(), "dummyWorldIid": defs.iids.world(),
        }),
        json!({
            "identifierStyle": "Free", "toc": [], "defaultPivotX": 0, "defaultPivotY": 0, "minifyJson": false,
            "externalLevels": false, "exportTiled": false, "simplifiedExport": false, "imageExportMode": "None",
            "exportLevelBg": true, "backupOnSave": false, "backupLimit": 10, "levelNamePattern": "Room_%gx_%gy",
            "customCommands": [], "flags": [], "worlds": [], "defs": defs.to_json(),
        }),
        nulls(&["exportPng", "pngFilePattern", "tutorialDesc", "backupRelPath"]),
    ])
}

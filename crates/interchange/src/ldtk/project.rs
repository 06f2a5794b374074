//! The project file round the levels.

use levelsmith_art::palette;
use levelsmith_base::Size;
use serde_json::json;

use super::defs::{Defs, FIRST_ROOM_UID};
use super::room::Placed;
use super::{Room, iid, merged};
use crate::ExportError;
use crate::tileset::SIDE;

const VERSION: &str = "1.5.3";

/// The text of a project whose `rooms` are all of `size`, with one room a line.
pub(super) fn write(defs: &Defs, size: Size, rooms: impl Iterator<Item = Room>) -> Result<String, ExportError> {
    let levels =
        rooms.enumerate().map(|(number, room)| serde_json::to_string(&Placed { defs, room, number, size }.level()));
    let levels = levels.collect::<Result<Vec<_>, _>>()?;
    let [width, height] = [size.width, size.height].map(|tiles| i64::from(tiles) * SIDE);
    let header = json!({
        "fileType": "LDtk Project JSON", "app": "LDtk", "doc": "https://ldtk.io/json",
        "schema": "https://ldtk.io/files/JSON_SCHEMA.json", "appVersion": VERSION, "url": "https://ldtk.io",
    });
    let project = merged([
        json!({
            "__header__": header, "iid": iid("project"), "jsonVersion": VERSION, "appBuildId": 0,
            "nextUid": FIRST_ROOM_UID + levels.len(), "worldLayout": "GridVania",
            "worldGridWidth": width, "worldGridHeight": height, "defaultLevelWidth": width, "defaultLevelHeight": height,
            "defaultGridSize": SIDE, "defaultEntityWidth": SIDE, "defaultEntityHeight": SIDE,
            "bgColor": palette::NIGHT.to_hex(), "defaultLevelBgColor": palette::INK.to_hex(), "dummyWorldIid": iid("world"),
        }),
        json!({
            "identifierStyle": "Free", "toc": [], "defaultPivotX": 0, "defaultPivotY": 0, "minifyJson": false,
            "externalLevels": false, "exportTiled": false, "simplifiedExport": false, "imageExportMode": "None",
            "exportLevelBg": true, "backupOnSave": false, "backupLimit": 10, "levelNamePattern": "Room_%gx_%gy",
            "customCommands": [], "flags": [], "worlds": [], "defs": defs.to_json(),
        }),
    ]);
    let settings = serde_json::to_string_pretty(&project)?;
    let settings = settings.strip_suffix("\n}").unwrap_or(&settings);
    Ok(format!("{settings},\n  \"levels\": [\n{}\n  ]\n}}\n", levels.join(",\n")))
}

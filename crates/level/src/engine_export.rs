//! Tells an export for engines from a designer's file, as both are levels.

use serde_json::Value;

use crate::AnyFile;

impl AnyFile {
    /// Whether `text`, which it was read from, is its export for engines, with or without finished tiles.
    #[doc(hidden)]
    pub fn is_engine_export(&self, text: &str) -> bool {
        let export = match self {
            Self::Level(level) => level.to_engine_json(),
            Self::Pack(pack) => pack.to_engine_json(),
            Self::Replay(_) | Self::RoomSet(_) | Self::Settings(_) | Self::Mission(_) | Self::Skin(_) => return false,
        };
        if export.lines().eq(text.lines()) {
            return true;
        }
        let [Ok(mut found), Ok(mut export)] = [text, &export].map(serde_json::from_str::<Value>) else { return false };
        remove_tiles(&mut export);
        remove_tiles(&mut found) && found == export
    }
}

/// Takes from a level or a pack its finished tiles, and the version that they raise. Says whether it had any.
fn remove_tiles(file: &mut Value) -> bool {
    let Some(fields) = file.as_object_mut() else { return false };
    fields.shift_remove("version");
    let mut had_tiles = fields.shift_remove("tilesets").is_some();
    for level in fields.get_mut("levels").and_then(Value::as_array_mut).into_iter().flatten() {
        had_tiles |= remove_tiles(level);
    }
    for room in fields.get_mut("rooms").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(Value::Object(derived)) = room.get_mut("derived") {
            derived.shift_remove("layers");
        }
    }
    had_tiles
}

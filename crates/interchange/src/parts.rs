//! A level taken apart for export: its model, which places things, beside its file's records, which name their fields.

use std::path::Path;

use levelsmith_art::{GateArt, Scenery, Skin};
use levelsmith_base::{Meta, Props};
use levelsmith_level::{Level, Save, moved_skin_name};

use crate::artwork::Artwork;
use crate::fields::FieldSet;
use crate::images::ImageMaker;
use crate::records::{NESTED_NUMBERS, NestedNumber, read_level, without};
use crate::tileset::{EarlierTile, RoomsTileset, Tileset};
use crate::{ExportError, ExportOptions};

pub(crate) struct LevelParts {
    /// The level as it would be read back, and so in the same order as `file`.
    pub(crate) level: Level,
    pub(crate) file: Props,
    pub(crate) artwork: Artwork,
}

/// Makes the path of the skin that `meta` names lead there from the export at `path`.
pub(crate) fn move_skin_path(meta: &mut Meta, path: &Path, options: &ExportOptions) -> Result<(), ExportError> {
    if let Some(skin) = &mut meta.skin
        && let Some(folder) = &options.folder
    {
        *skin = moved_skin_name(skin, folder, path).map_err(|error| ExportError::Unwritable(error.to_string()))?;
    }
    Ok(())
}

impl LevelParts {
    /// `earlier` are the tiles of the export that is being replaced.
    pub(crate) fn of(
        level: &Level,
        skin: Option<&Skin>,
        earlier: &[EarlierTile],
        images: &mut ImageMaker,
    ) -> Result<Self, ExportError> {
        let text = level.to_text();
        let level = read_level(text.clone()).map_err(|problem| ExportError::Unwritable(problem.message))?;
        let file: Props = serde_json::from_str(&text)?;
        let has_gates = FieldSet::of_file(&file).has_gates;
        let defs = &level.meta().defs;
        let of_rooms = |map, scenery| RoomsTileset { map, defs, scenery, has_gates, skin, earlier }.make();
        let tileset = match &level {
            Level::Dungeon(dungeon) => of_rooms(&dungeon.map, Scenery::Dungeon),
            Level::Stage(stage) => of_rooms(&stage.map, Scenery::Stage),
            Level::Pill(_) => Tileset::for_bottles(),
        };
        Ok(Self { level, file, artwork: Artwork::new(tileset, skin, images)? })
    }

    /// What draws the gates, if the level can have any.
    pub(crate) fn gate_art(&self) -> Option<GateArt<'_>> {
        let dungeon = self.level.as_dungeon()?;
        Some(GateArt::new(&dungeon.map, &dungeon.meta.defs, &self.artwork.tileset.skin))
    }

    pub(crate) fn fields(&self) -> FieldSet<'_> {
        FieldSet::of_file(&self.file)
    }

    /// The fields of the level as a whole. A dungeon's limits are four numbers, which any tool can edit.
    pub(crate) fn head(&self) -> Props {
        let mut head = without(&self.file, &["rooms", "doors", "stairs", "rows", "links"]);
        for NestedNumber { name, field, pointer } in NESTED_NUMBERS {
            if let Some(number) = self.file.get(field).and_then(|value| value.pointer(pointer)) {
                head.insert(name.into(), number.clone());
            }
        }
        if let Level::Dungeon(dungeon) = &self.level
            && self.fields().has_gates
        {
            head.insert("rules".into(), dungeon.rules.to_string().into());
        }
        head
    }
}

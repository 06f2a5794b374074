//! The parts of an LDtk project that an import reads.

use levelsmith_base::Props;
use serde::Deserialize;
use serde_json::Value;

use crate::tiled::numbers::{Whole, whole};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Project {
    /// 0 in a project that LDtk has never saved.
    pub(super) app_build_id: f64,
    pub(super) defs: Defs,
    pub(super) levels: Vec<Level>,
    /// Where the levels are in a project with several worlds.
    pub(super) worlds: Vec<World>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct World {
    pub(super) levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Defs {
    pub(super) layers: Vec<LayerDef>,
    pub(super) tilesets: Vec<TilesetDef>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDef {
    #[serde(deserialize_with = "whole")]
    pub(super) uid: i64,
    pub(super) identifier: String,
    pub(super) int_grid_values: Vec<GridValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct GridValue {
    #[serde(deserialize_with = "whole")]
    pub(super) value: u32,
    pub(super) identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct TilesetDef {
    #[serde(deserialize_with = "whole")]
    pub(super) uid: i64,
    pub(super) identifier: String,
    pub(super) rel_path: Option<String>,
    #[serde(deserialize_with = "whole")]
    pub(super) tile_grid_size: u32,
    #[serde(deserialize_with = "whole")]
    pub(super) spacing: u32,
    #[serde(deserialize_with = "whole")]
    pub(super) padding: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Level {
    pub(super) identifier: String,
    pub(super) world_x: f64,
    pub(super) world_y: f64,
    pub(super) field_instances: Vec<Field>,
    /// From the top down. There are none here if the level has a file of its own.
    pub(super) layer_instances: Option<Vec<Layer>>,
    pub(super) external_rel_path: Option<String>,
}

impl Level {
    pub(super) fn layers(&self) -> &[Layer] {
        self.layer_instances.as_deref().unwrap_or_default()
    }

    pub(super) fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.layers().iter().flat_map(|layer| &layer.entity_instances)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(rename = "__cWid", deserialize_with = "whole")]
    pub(super) columns: u32,
    #[serde(rename = "__cHei", deserialize_with = "whole")]
    pub(super) rows: u32,
    #[serde(rename = "__gridSize", deserialize_with = "whole")]
    pub(super) grid_size: u32,
    #[serde(rename = "__opacity")]
    pub(super) opacity: Option<f64>,
    #[serde(rename = "__pxTotalOffsetX")]
    pub(super) offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    pub(super) offset_y: f64,
    #[serde(rename = "__tilesetDefUid")]
    pub(super) tileset_uid: Option<Whole<i64>>,
    #[serde(deserialize_with = "whole")]
    pub(super) layer_def_uid: i64,
    pub(super) visible: Option<bool>,
    pub(super) int_grid_csv: Vec<Whole<u32>>,
    pub(super) grid_tiles: Vec<GridTile>,
    pub(super) auto_layer_tiles: Vec<GridTile>,
    pub(super) entity_instances: Vec<Entity>,
}

impl Layer {
    pub(super) fn is_int_grid(&self) -> bool {
        self.kind == "IntGrid"
    }

    /// The value in a column and a row of its integer grid; 0 outside it.
    pub(super) fn value_at(&self, column: u32, row: u32) -> u32 {
        let index = row as usize * self.columns as usize + column as usize;
        if column < self.columns { self.int_grid_csv.get(index).map_or(0, |value| value.0) } else { 0 }
    }
}

#[derive(Deserialize)]
pub(super) struct GridTile {
    pub(super) px: [f64; 2],
    /// Its number in the tileset.
    #[serde(rename = "t", deserialize_with = "whole")]
    pub(super) number: u32,
    /// 1 for a flip left to right, and 2 for one top to bottom.
    #[serde(rename = "f", default, deserialize_with = "whole")]
    pub(super) flips: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    pub(super) iid: String,
    /// The point of it that `px` gives, as shares of its size.
    #[serde(rename = "__pivot")]
    pub(super) pivot: [f64; 2],
    #[serde(rename = "__tags")]
    pub(super) tags: Vec<String>,
    pub(super) px: [f64; 2],
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__value", default)]
    pub(super) value: Value,
}

/// The fields that have a value, by name.
pub(super) fn values_of(fields: &[Field]) -> Props {
    let is_set = |field: &&Field| !field.value.is_null() && field.value.as_array().is_none_or(|list| !list.is_empty());
    fields.iter().filter(is_set).map(|field| (field.identifier.clone(), field.value.clone())).collect()
}

//! One LDtk level.

use levelsmith_art::palette;
use levelsmith_base::{Props, Size};
use serde::Serialize;
use serde_json::{Value, json};

use super::defs::{Class, Defs, FIRST_ROOM_UID, Layer, field_types};
use super::entities::Entity;
use super::{Room, merged, nulls};
use crate::artwork::Picture;
use crate::fields::{Field, Form};
use crate::tiles::LaidTile;

/// Tiles are most of a project, and so skip the cost of a `Value`.
#[derive(Serialize)]
struct GridTile {
    px: [i64; 2],
    src: [u32; 2],
    /// How it is flipped.
    f: u8,
    /// Its number in the tileset.
    t: u32,
    /// Its place in the level, in reading order.
    d: [usize; 1],
    /// Its opacity.
    a: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LayerInstance {
    #[serde(flatten)]
    fields: Value,
    grid_tiles: Vec<GridTile>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LevelInstance {
    #[serde(flatten)]
    fields: Value,
    layer_instances: Vec<LayerInstance>,
}

/// A room, and where it is in the project.
pub(super) struct PlacedRoom<'a> {
    pub(super) defs: &'a Defs<'a>,
    pub(super) room: Room,
    pub(super) number: usize,
    /// Its width and height, in tiles.
    pub(super) size: Size,
}

impl PlacedRoom<'_> {
    pub(super) fn level(&self) -> LevelInstance {
        let [x, y] = self.corner();
        let side = self.defs.side();
        let iids = self.defs.iids;
        let neighbour = |(key, dir): &(String, &str)| json!({"levelIid": iids.of(key), "dir": dir, "levelUid": null});
        let fields = merged([
            json!({
                "identifier": self.room.name, "iid": iids.of(&self.room.key), "uid": FIRST_ROOM_UID + self.number,
                "worldX": x, "worldY": y, "worldDepth": 0,
                "pxWid": i64::from(self.size.width) * side, "pxHei": i64::from(self.size.height) * side,
                "__bgColor": palette::INK.to_hex(), "useAutoIdentifier": false, "bgPivotX": 0.5, "bgPivotY": 0.5,
                "__smartColor": palette::GREY.to_hex(), "fieldInstances": field_instances(&self.defs.room, &self.room.record),
                "__neighbours": self.room.neighbours.iter().map(neighbour).collect::<Value>(),
            }),
            nulls(&["bgColor", "bgPos", "__bgPos", "bgRelPath", "externalRelPath"]),
        ]);
        LevelInstance { fields, layer_instances: self.defs.layers().map(|layer| self.layer(layer)).collect() }
    }

    /// Its top left corner in the world, in pixels.
    fn corner(&self) -> [i64; 2] {
        [(self.room.cell.x, self.size.width), (self.room.cell.y, self.size.height)]
            .map(|(cell, tiles)| i64::from(cell) * i64::from(tiles) * self.defs.side())
    }

    fn layer(&self, layer: Layer) -> LayerInstance {
        let mut entities = Vec::new();
        let mut grid_tiles = Vec::new();
        let mut values: &[usize] = &[];
        match layer {
            Layer::Entities => entities.extend(self.room.entities.iter().filter_map(|entity| self.entity(entity))),
            Layer::Art(art) => {
                let tiles = self.room.tiles.iter().filter(|tile| art.has(tile, &self.defs.parts.artwork));
                grid_tiles.extend(tiles.map(|tile| self.grid_tile(tile)));
            }
            Layer::Terrain => values = &self.room.values,
        }
        let tileset = self.defs.tileset_of(layer);
        let fields = merged([
            json!({
                "__identifier": layer.identifier(), "__type": layer.kind(),
                "iid": self.defs.iids.layer(&self.room.key, layer.identifier()),
                "__cWid": self.size.width, "__cHei": self.size.height, "__gridSize": self.defs.side(),
                "__tilesetDefUid": tileset.map(|tileset| tileset.uid),
                "__tilesetRelPath": tileset.map(|tileset| &tileset.image.path),
                "levelId": FIRST_ROOM_UID + self.number, "layerDefUid": layer.uid(),
                "intGridCsv": values,
            }),
            Props::from_iter([("entityInstances".to_owned(), entities.into())]).into(),
            json!({
                "__opacity": 1, "__pxTotalOffsetX": layer.offset(), "__pxTotalOffsetY": layer.offset(),
                "pxOffsetX": 0, "pxOffsetY": 0, "visible": true, "optionalRules": [], "autoLayerTiles": [], "seed": 0,
            }),
            nulls(&["overrideTilesetUid", "intGrid"]),
        ]);
        LayerInstance { fields, grid_tiles }
    }

    fn grid_tile(&self, tile: &LaidTile) -> GridTile {
        let (tileset, src) = self.defs.art.find(tile.picture);
        let flips = match tile.picture {
            Picture::Drawn(_) => 0,
            Picture::Sheet(own) => u8::from(own.flip_x) | u8::from(own.flip_y) << 1,
        };
        GridTile {
            px: [tile.at.x, tile.at.y].map(|at| i64::from(at) * self.defs.side()),
            src,
            f: flips,
            t: tileset.tile_id(src, self.defs.parts.artwork.side),
            d: [tile.at.index_in(self.size).expect("a room's tiles lie within its walls")],
            a: 1,
        }
    }

    fn entity(&self, entity: &Entity) -> Option<Value> {
        let class = self.defs.entity(&entity.class)?;
        let side = self.defs.side();
        let [left, top] = self.corner();
        let [x, y] = [entity.at.x, entity.at.y].map(|at| i64::from(at) * side);
        Some(json!({
            "__identifier": class.identifier(), "iid": self.defs.iids.of(&entity.key), "defUid": class.uid,
            "__grid": entity.at, "px": [x, y], "__worldX": left + x, "__worldY": top + y, "width": side, "height": side,
            "__pivot": [0, 0], "__tags": [], "__tile": self.defs.art.tile_rect(entity.picture),
            "__smartColor": palette::YELLOW.to_hex(), "fieldInstances": field_instances(class, &entity.record),
        }))
    }
}

/// Engines read each field's `__value`, and LDtk its `realEditorValues`.
fn field_instances(class: &Class, record: &Props) -> Value {
    let instance = |(&(name, form), uid): (&Field, usize)| {
        let value = match (form, record.get(name)) {
            (Form::Json, Some(value)) => json_text(value).into(),
            (Form::Names, None) => json!([]),
            (Form::Flag, None) => false.into(),
            (_, value) => value.cloned().unwrap_or_default(),
        };
        let parts = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let for_editor: Value = parts.iter().filter_map(|part| editor_value(part, form)).collect();
        json!({"__identifier": name, "__type": field_types(form).0, "__value": value, "__tile": null, "defUid": uid, "realEditorValues": for_editor})
    };
    class.fields.iter().zip(class.uid + 1..).map(instance).collect()
}

/// With neither `\\` nor `\n`, which LDtk would take for escapes of its own.
fn json_text(value: &Value) -> String {
    value.to_string().replace(r"\\", r"\u005c").replace(r"\n", r"\u000a")
}

fn editor_value(value: &Value, form: Form) -> Option<Value> {
    let (id, value) = match value {
        Value::Bool(_) => ("V_Bool", value.clone()),
        Value::Number(_) => ("V_Int", value.clone()),
        // LDtk unescapes a field of several lines when it loads one, and no other.
        Value::String(text) if form == Form::Json => ("V_String", text.replace('\\', r"\\").into()),
        Value::String(_) => ("V_String", value.clone()),
        _ => ("V_String", value.get("entityIid")?.clone()),
    };
    Some(json!({"id": id, "params": [value]}))
}

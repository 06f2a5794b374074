//! A Tiled map, in the shape of its JSON form. The XML form is read into it and written from it.

use std::collections::BTreeMap;
use std::fmt;

use levelsmith_base::Props;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::data::Data;
use super::numbers::{Whole, whole};
use super::quoted;

/// The bits of a tile's number that say how it is flipped or turned.
pub(crate) const FLIPS: u32 = 0xf000_0000;
pub(crate) const FLIP_X: u32 = 0x8000_0000;
pub(crate) const FLIP_Y: u32 = 0x4000_0000;
pub(crate) const FLIP_DIAGONAL: u32 = 0x2000_0000;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Map {
    pub(crate) r#type: String,
    #[serde(skip_deserializing)]
    pub(crate) version: &'static str,
    #[serde(skip_deserializing)]
    pub(crate) tiledversion: &'static str,
    pub(crate) orientation: String,
    pub(crate) renderorder: String,
    #[serde(deserialize_with = "whole")]
    pub(crate) width: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) height: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) tilewidth: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) tileheight: u32,
    pub(crate) infinite: bool,
    pub(crate) backgroundcolor: String,
    #[serde(deserialize_with = "whole")]
    pub(crate) nextlayerid: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) nextobjectid: u32,
    pub(crate) properties: Properties,
    /// The writer puts the designer's own among these, and among the layers.
    #[serde(skip_serializing)]
    pub(crate) tilesets: Vec<Tileset>,
    #[serde(skip_serializing)]
    pub(crate) layers: Vec<Layer>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tileset {
    #[serde(deserialize_with = "whole")]
    pub(crate) firstgid: u32,
    /// The file that it is kept in, if not in the map.
    #[serde(skip_serializing)]
    pub(crate) source: Option<String>,
    pub(crate) name: String,
    #[serde(deserialize_with = "whole")]
    pub(crate) tilewidth: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) tileheight: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) tilecount: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) columns: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) margin: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) spacing: u32,
    pub(crate) image: String,
    #[serde(deserialize_with = "whole")]
    pub(crate) imagewidth: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) imageheight: u32,
    #[serde(skip_serializing)]
    pub(crate) objectalignment: String,
    /// The colour of its image that stands for clear, or nothing.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) transparentcolor: String,
    #[serde(deserialize_with = "tile_infos")]
    pub(crate) tiles: Vec<TileInfo>,
    /// Where Tiled kept the properties of tiles before version 1.2, by their numbers.
    #[serde(skip_serializing)]
    pub(crate) tileproperties: BTreeMap<u32, Properties>,
}

/// A list, or before Tiled 1.2 an object with the tiles' numbers as its keys.
fn tile_infos<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<TileInfo>, D::Error> {
    let tiles = match Value::deserialize(deserializer)? {
        by_number @ Value::Object(_) => BTreeMap::<u32, TileInfo>::deserialize(by_number)
            .map(|tiles| tiles.into_iter().map(|(id, tile)| TileInfo { id, ..tile }).collect()),
        list => Vec::deserialize(list),
    };
    tiles.map_err(serde::de::Error::custom)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TileInfo {
    #[serde(deserialize_with = "whole")]
    pub(crate) id: u32,
    #[serde(rename = "type", alias = "class")]
    pub(crate) class: String,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub(crate) properties: Properties,
    /// Its collision shapes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) objectgroup: Option<Layer>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Layer {
    #[serde(deserialize_with = "whole")]
    pub(crate) id: u32,
    pub(crate) name: String,
    pub(crate) r#type: String,
    #[serde(skip_deserializing)]
    pub(crate) opacity: u8,
    /// Its opacity in a map that was read, from 0 to 1.
    #[serde(rename = "opacity", skip_serializing)]
    pub(crate) read_opacity: Option<f64>,
    #[serde(default = "yes")]
    pub(crate) visible: bool,
    #[serde(skip_serializing)]
    pub(crate) class: String,
    #[serde(skip_serializing_if = "is_no_offset")]
    pub(crate) offsetx: f64,
    #[serde(skip_serializing_if = "is_no_offset")]
    pub(crate) offsety: f64,
    #[serde(skip_deserializing, skip_serializing_if = "String::is_empty")]
    pub(crate) draworder: String,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub(crate) properties: Properties,
    #[serde(deserialize_with = "whole")]
    pub(crate) x: i32,
    #[serde(deserialize_with = "whole")]
    pub(crate) y: i32,
    #[serde(skip_serializing_if = "is_zero", deserialize_with = "whole")]
    pub(crate) width: u32,
    #[serde(skip_serializing_if = "is_zero", deserialize_with = "whole")]
    pub(crate) height: u32,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) encoding: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) compression: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) data: Option<Data>,
    /// The pieces of an infinite map's layer.
    #[serde(skip_serializing)]
    pub(crate) chunks: Vec<Chunk>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) objects: Option<Vec<Object>>,
    /// The layers of a group.
    #[serde(skip_serializing)]
    pub(crate) layers: Vec<Layer>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Chunk {
    #[serde(deserialize_with = "whole")]
    pub(crate) x: i32,
    #[serde(deserialize_with = "whole")]
    pub(crate) y: i32,
    #[serde(deserialize_with = "whole")]
    pub(crate) width: u32,
    #[serde(deserialize_with = "whole")]
    pub(crate) height: u32,
    pub(crate) data: Data,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Object {
    #[serde(deserialize_with = "whole")]
    pub(crate) id: u32,
    pub(crate) name: String,
    #[serde(rename = "type", alias = "class")]
    pub(crate) class: String,
    #[serde(skip_serializing_if = "is_zero", deserialize_with = "whole")]
    pub(crate) gid: u32,
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) rotation: f64,
    pub(crate) visible: bool,
    #[serde(skip_serializing)]
    pub(crate) template: Option<String>,
    #[serde(skip_serializing)]
    pub(crate) ellipse: bool,
    #[serde(skip_serializing)]
    pub(crate) polygon: Vec<Point>,
    #[serde(skip_serializing)]
    pub(crate) polyline: Vec<Point>,
    #[serde(skip_serializing_if = "Properties::is_empty")]
    pub(crate) properties: Properties,
}

/// A corner of a polygon or a line, in pixels from its object's position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

/// An object that is kept in a file of its own, for others to follow.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Template {
    pub(crate) tileset: Option<Tileset>,
    pub(crate) object: Object,
}

fn yes() -> bool {
    true
}

fn is_no_offset(pixels: &f64) -> bool {
    *pixels == 0.0
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// As Tiled's list of objects shows it.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "object {}", self.id)?;
        let label = if self.name.is_empty() { &self.class } else { &self.name };
        if label.is_empty() { Ok(()) } else { write!(f, " ({})", quoted(label)) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Property {
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) r#type: String,
    #[serde(default)]
    pub(crate) value: Value,
}

impl Property {
    /// A property of the type that suits `value`.
    pub(crate) fn new(name: impl Into<String>, value: Value) -> Self {
        let kind = match &value {
            Value::Bool(_) => "bool",
            Value::Number(number) if number.is_f64() => "float",
            Value::Number(_) => "int",
            _ => "string",
        };
        Self { name: name.into(), r#type: kind.into(), value }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Properties(pub(crate) Vec<Property>);

impl Properties {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of `name`. Of two with one name, the later counts.
    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().rfind(|property| property.name == name).map(|property| &property.value)
    }

    /// All the values, by name.
    pub(crate) fn values(&self) -> Props {
        self.0.iter().map(|property| (property.name.clone(), property.value.clone())).collect()
    }
}

impl From<Props> for Properties {
    fn from(values: Props) -> Self {
        Self(values.into_iter().map(|(name, value)| Property::new(name, value)).collect())
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            // As Tiled wrote them before version 1.2.
            Value::Object(values) => Ok(values.into()),
            list => {
                let mut properties = Vec::<Property>::deserialize(list).map_err(serde::de::Error::custom)?;
                for property in &mut properties {
                    match_xml(&property.r#type, &mut property.value);
                }
                Ok(Self(properties))
            }
        }
    }
}

/// Makes a JSON property's value what the XML form of it gives: a whole float is a float, and a list is its values.
fn match_xml(kind: &str, value: &mut Value) {
    match (kind, &mut *value) {
        ("float", Value::Number(number)) => *value = number.as_f64().into(),
        ("int" | "object", Value::Number(_)) => {
            if let Ok(Whole::<i64>(number)) = Whole::deserialize(&*value) {
                *value = number.into();
            }
        }
        ("list", Value::Array(items)) => {
            for item in items {
                if let Some(Value::String(kind)) = item.get("type").cloned()
                    && let Some(inner) = item.get_mut("value")
                {
                    match_xml(&kind, inner);
                    *item = inner.take();
                }
            }
        }
        _ => {}
    }
}

//! A layer, an object or a tileset of the designer's, with all that Tiled wrote of it, whether or not we know what it means.

use std::collections::BTreeMap;

use roxmltree::Node;
use serde::ser::{Error, SerializeMap};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::tiled::data::Data;
use crate::tiled::numbers::Whole;
use crate::tiled::{ImportError, xml_reader};

const LAYER_TAGS: [&str; 4] = ["layer", "objectgroup", "imagelayer", "group"];
/// What an export may have to change.
const NUMBERS: [&str; 5] = ["id", "gid", "firstgid", "width", "height"];

type RawFields = BTreeMap<String, Box<RawValue>>;

pub(in crate::tiled) struct Element {
    pub(super) name: String,
    /// Those of [`NUMBERS`] that it has. Only a layer of tiles has its size here.
    pub(in crate::tiled) numbers: BTreeMap<&'static str, u32>,
    /// The layers of a group.
    pub(in crate::tiled) layers: Vec<Self>,
    pub(in crate::tiled) objects: Vec<Self>,
    pub(in crate::tiled) tiles: Option<Tiles>,
    /// Whether it is a layer of an infinite map.
    pub(super) has_chunks: bool,
    /// Whether it is what is left of a layer that the export wrote.
    pub(super) is_ours: bool,
    pub(in crate::tiled) rest: Rest,
}

pub(in crate::tiled) struct Tiles {
    pub(in crate::tiled) data: Data,
    pub(in crate::tiled) encoding: String,
    pub(in crate::tiled) compression: String,
}

/// All else, as it was written.
pub(in crate::tiled) enum Rest {
    Xml { tag: String, attributes: Vec<(String, String)>, children: Vec<String> },
    Json { fields: RawFields, has_layers: bool, has_objects: bool },
}

/// The tilesets and the layers of a map.
pub(super) struct Elements {
    pub(super) tilesets: Vec<Element>,
    pub(super) layers: Vec<Element>,
}

impl Elements {
    /// The map has been read once, and so is not nested too deeply.
    pub(super) fn of_xml(text: &str) -> Result<Self, ImportError> {
        xml_reader::parse(text, "map", |map| {
            Ok(Self { tilesets: xml_children(map, &["tileset"])?, layers: xml_children(map, &LAYER_TAGS)? })
        })
    }

    pub(super) fn of_json(text: &str) -> serde_json::Result<Self> {
        let mut map = serde_json::from_str(text)?;
        Ok(Self { tilesets: json_list(&mut map, "tilesets")?, layers: json_list(&mut map, "layers")? })
    }
}

fn xml_children(parent: Node, tags: &[&str]) -> Result<Vec<Element>, ImportError> {
    parent.children().filter(|child| tags.contains(&child.tag_name().name())).map(Element::of_xml).collect()
}

fn take<T: for<'a> Deserialize<'a>>(fields: &mut RawFields, name: &str) -> serde_json::Result<Option<T>> {
    fields.remove(name).map(|raw| serde_json::from_str(raw.get())).transpose()
}

fn json_list(fields: &mut RawFields, name: &str) -> serde_json::Result<Vec<Element>> {
    take::<Vec<RawFields>>(fields, name)?.into_iter().flatten().map(Element::of_json).collect()
}

/// The names of the numbers of an element that does, or does not, have tiles.
fn numbers_of(has_tiles: bool) -> &'static [&'static str] {
    if has_tiles { &NUMBERS } else { &NUMBERS[..3] }
}

impl Element {
    pub(in crate::tiled) fn number(&self, name: &str) -> u32 {
        self.numbers.get(name).copied().unwrap_or(0)
    }

    pub(super) fn is_group_or_image(&self) -> bool {
        match &self.rest {
            Rest::Xml { tag, .. } => tag == "group" || tag == "imagelayer",
            Rest::Json { fields, has_layers, .. } => *has_layers || fields.contains_key("image"),
        }
    }

    fn of_xml(node: Node) -> Result<Self, ImportError> {
        let tag = node.tag_name().name();
        let layer = if tag == "layer" { Some(xml_reader::layer(node)?) } else { None };
        let has_chunks = layer.as_ref().is_some_and(|layer| layer.data.is_none());
        let tiles =
            layer.and_then(|it| Some(Tiles { data: it.data?, encoding: it.encoding, compression: it.compression }));
        let mut numbers = BTreeMap::new();
        let mut attributes = Vec::new();
        for attribute in node.attributes() {
            if let Some(name) = numbers_of(tiles.is_some()).iter().find(|name| **name == attribute.name()) {
                numbers.insert(*name, xml_reader::number(node, name)?);
            } else {
                attributes.push((attribute.name().to_owned(), attribute.value().to_owned()));
            }
        }
        let taken_apart: &[&str] = match tag {
            "group" => &LAYER_TAGS,
            "objectgroup" => &["object"],
            "layer" => &["data"],
            _ => &[],
        };
        let others = node.children().filter(|it| it.is_element() && !taken_apart.contains(&it.tag_name().name()));
        let children = others.map(|child| node.document().input_text()[child.range()].to_owned()).collect();
        Ok(Self {
            name: node.attribute("name").unwrap_or_default().to_owned(),
            numbers,
            layers: xml_children(node, &LAYER_TAGS)?,
            objects: xml_children(node, &["object"])?,
            tiles,
            has_chunks,
            is_ours: false,
            rest: Rest::Xml { tag: tag.to_owned(), attributes, children },
        })
    }

    fn of_json(mut fields: RawFields) -> serde_json::Result<Self> {
        let name = fields.get("name").map(|name| serde_json::from_str(name.get())).transpose()?.unwrap_or_default();
        let mut tiles = None;
        if let Some(data) = take(&mut fields, "data")? {
            let encoding = take(&mut fields, "encoding")?.unwrap_or_default();
            tiles = Some(Tiles { data, encoding, compression: take(&mut fields, "compression")?.unwrap_or_default() });
        }
        let mut numbers = BTreeMap::new();
        for &name in numbers_of(tiles.is_some()) {
            if let Some(Whole(number)) = take(&mut fields, name)? {
                numbers.insert(name, number);
            }
        }
        let [has_chunks, has_layers, has_objects] = ["chunks", "layers", "objects"].map(|it| fields.contains_key(it));
        let layers = json_list(&mut fields, "layers")?;
        let objects = json_list(&mut fields, "objects")?;
        Ok(Self {
            name,
            numbers,
            layers,
            objects,
            tiles,
            has_chunks,
            is_ours: false,
            rest: Rest::Json { fields, has_layers, has_objects },
        })
    }
}

impl Serialize for Element {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Rest::Json { fields, has_layers, has_objects } = &self.rest else {
            return Err(S::Error::custom("a part of an XML map has no place in JSON"));
        };
        let mut object = serializer.serialize_map(None)?;
        for (name, number) in &self.numbers {
            object.serialize_entry(name, number)?;
        }
        for (name, value) in fields {
            object.serialize_entry(name, value)?;
        }
        if let Some(Tiles { data, encoding, compression }) = &self.tiles {
            object.serialize_entry("data", data)?;
            if matches!(data, Data::Text(_)) {
                object.serialize_entry("encoding", encoding)?;
                object.serialize_entry("compression", compression)?;
            }
        }
        if *has_layers {
            object.serialize_entry("layers", &self.layers)?;
        }
        if *has_objects {
            object.serialize_entry("objects", &self.objects)?;
        }
        object.end()
    }
}

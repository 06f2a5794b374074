//! Writes a map as TMX, laid out as Tiled does it.

use quick_xml::escape::partial_escape;
use serde_json::Value;

use super::data::Data;
use super::model::{Layer, Map, Object, Properties, Tileset};
use super::own::{Earlier, Element, Rest, Stacked};

/// The attributes named after these fields of `$from`.
macro_rules! attributes {
    ($from:expr, $($name:ident),*) => {
        vec![$((stringify!($name), $from.$name.to_string())),*]
    };
}

type Attributes<'a> = Vec<(&'a str, String)>;

/// With the designer's parts of the `earlier` map.
pub(super) fn write(map: &Map, earlier: &Earlier) -> String {
    let mut xml = Xml { text: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".into(), depth: 0 };
    let mut attributes = attributes!(map, version, tiledversion, orientation, renderorder);
    attributes.extend(attributes!(map, width, height, tilewidth, tileheight));
    attributes.push(("infinite", "0".into()));
    attributes.extend(attributes!(map, backgroundcolor, nextlayerid, nextobjectid));
    xml.element("map", attributes, |xml| {
        xml.properties(&map.properties);
        for tileset in &map.tilesets {
            xml.tileset(tileset);
        }
        for tileset in earlier.own_tilesets() {
            xml.own(tileset);
        }
        for stacked in earlier.stack(&map.layers) {
            match stacked {
                Stacked::Ours(layer, own_objects) => xml.layer(layer, &own_objects),
                Stacked::Own(layer) => xml.own(layer),
            }
        }
    });
    xml.text
}

struct Xml {
    text: String,
    depth: usize,
}

impl Xml {
    fn element(&mut self, name: &str, attributes: Attributes, content: impl FnOnce(&mut Self)) {
        let indent = " ".repeat(self.depth);
        self.text.extend([&indent, "<", name]);
        for (name, value) in attributes {
            self.text.extend([" ", name, "=\"", &attribute_text(&value), "\""]);
        }
        self.text.push_str(">\n");
        let start = self.text.len();
        self.depth += 1;
        content(self);
        self.depth -= 1;
        if self.text.len() == start {
            // An element with nothing in it closes itself.
            self.text.replace_range(start - ">\n".len().., "/>\n");
        } else {
            self.text.extend([&indent, "</", name, ">\n"]);
        }
    }

    fn properties(&mut self, properties: &Properties) {
        if properties.0.is_empty() {
            return;
        }
        self.element("properties", Vec::new(), |xml| {
            for property in &properties.0 {
                let mut attributes = attributes!(property, name);
                if property.r#type != "string" {
                    attributes.push(("type", property.r#type.clone()));
                }
                let value =
                    if let Value::String(text) = &property.value { text.clone() } else { property.value.to_string() };
                attributes.push(("value", value));
                xml.element("property", attributes, |_| {});
            }
        });
    }

    fn tileset(&mut self, tileset: &Tileset) {
        let mut attributes = attributes!(tileset, firstgid, name, tilewidth, tileheight);
        if tileset.spacing != 0 || tileset.margin != 0 {
            attributes.extend(attributes!(tileset, spacing, margin));
        }
        attributes.extend(attributes!(tileset, tilecount, columns));
        self.element("tileset", attributes, |xml| {
            let image = [
                ("source", tileset.image.clone()),
                ("width", tileset.imagewidth.to_string()),
                ("height", tileset.imageheight.to_string()),
            ];
            xml.element("image", image.into(), |_| {});
            for tile in &tileset.tiles {
                xml.element("tile", vec![("id", tile.id.to_string()), ("type", tile.class.clone())], |xml| {
                    xml.properties(&tile.properties);
                    if let Some(shapes) = &tile.objectgroup {
                        xml.layer(shapes, &[]);
                    }
                });
            }
        });
    }

    fn layer(&mut self, layer: &Layer, own_objects: &[&Element]) {
        let mut attributes = attributes!(layer, id, name);
        let Some(data) = &layer.data else {
            attributes.extend(attributes!(layer, draworder));
            self.element("objectgroup", attributes, |xml| {
                for object in layer.objects.iter().flatten() {
                    xml.object(object);
                }
                for object in own_objects {
                    xml.own(object);
                }
            });
            return;
        };
        attributes.extend(attributes!(layer, width, height));
        if layer.offsetx != 0.0 || layer.offsety != 0.0 {
            attributes.extend(attributes!(layer, offsetx, offsety));
        }
        self.element("layer", attributes, |xml| {
            xml.properties(&layer.properties);
            xml.data(data, attributes!(layer, encoding, compression), layer.width);
        });
    }

    /// `packing` is how `data` is encoded, if it is text.
    fn data(&mut self, data: &Data, packing: Attributes, width: u32) {
        let (attributes, text) = match data {
            Data::Text(text) => (packing, text.clone()),
            Data::Numbers(tiles) => {
                let row = |tiles: &[u32]| tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
                (
                    vec![("encoding", "csv".into())],
                    tiles.chunks(width as usize).map(row).collect::<Vec<_>>().join(",\n"),
                )
            }
        };
        self.element("data", attributes, |xml| xml.text.extend([&text, "\n"]));
    }

    fn own(&mut self, element: &Element) {
        let Rest::Xml { tag, attributes, children } = &element.rest else {
            unreachable!("the earlier map is read in the syntax of the new one")
        };
        let numbers = element.numbers.iter().map(|(&name, number)| (name, number.to_string()));
        let attributes = numbers.chain(attributes.iter().map(|(name, value)| (name.as_str(), value.clone())));
        self.element(tag, attributes.collect(), |xml| {
            for child in children {
                xml.text.extend([&" ".repeat(xml.depth), child, "\n"]);
            }
            if let Some(tiles) = &element.tiles {
                xml.data(&tiles.data, attributes!(tiles, encoding, compression), element.number("width"));
            }
            for inner in element.layers.iter().chain(&element.objects) {
                xml.own(inner);
            }
        });
    }

    fn object(&mut self, object: &Object) {
        let mut attributes = attributes!(object, id);
        if !object.name.is_empty() {
            attributes.extend(attributes!(object, name));
        }
        if !object.class.is_empty() {
            attributes.push(("type", object.class.clone()));
        }
        if object.gid != 0 {
            attributes.extend(attributes!(object, gid));
        }
        attributes.extend(attributes!(object, x, y, width, height));
        self.element("object", attributes, |xml| xml.properties(&object.properties));
    }
}

/// As Tiled writes it: an apostrophe is left alone, and line breaks and tabs are kept from turning into spaces.
fn attribute_text(text: &str) -> String {
    partial_escape(text).replace('"', "&quot;").replace('\n', "&#10;").replace('\t', "&#9;")
}

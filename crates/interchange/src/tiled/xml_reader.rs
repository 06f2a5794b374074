//! Reads TMX, TSX and TX files into the model.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::Value;

use super::data::Data;
use super::model::{Chunk, Layer, Map, Object, Point, Properties, Property, Template, TileInfo, Tileset};
use super::numbers::without_zero_fraction;
use super::{ImportError, quoted};

/// The parser, and we, go down a call for each level.
const DEEPEST: usize = 64;
const MOST_NODES: u32 = 4_000_000;

type Read<T> = Result<T, ImportError>;

/// Reads the document in `text`, whose root must be called `root`.
pub(super) fn parse<T>(text: &str, root: &str, read: fn(Node) -> Read<T>) -> Read<T> {
    check_markup(text)?;
    // Old versions of Tiled wrote a DOCTYPE.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => ImportError::new("it has too many XML elements: save its tiles as CSV"),
        error => ImportError::new(format!("its XML is damaged: {error}")),
    })?;
    match document.root_element().tag_name().name() {
        found if found == root => read(document.root_element()),
        found => Err(ImportError::new(format!("it is not a Tiled {root}: its root element is {}", quoted(found)))),
    }
}

/// Refuses what would exhaust the stack or the memory of the parser.
fn check_markup(mut text: &str) -> Read<()> {
    let mut depth = 0_usize;
    while let Some((_, tag)) = text.split_once('<') {
        let closers = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((inside, closer)) =
            closers.into_iter().find_map(|(opener, closer)| Some((tag.strip_prefix(opener)?, closer)))
        {
            text = inside.split_once(closer).map_or("", |(_, rest)| rest);
            continue;
        } else if tag.starts_with("!ENTITY") {
            return Err(ImportError::new(
                "it declares XML entities, which Tiled never does, and they are not supported",
            ));
        } else if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with('!') && !closes_itself(tag) {
            depth += 1;
        }
        if depth > DEEPEST {
            return Err(ImportError::new(format!("its elements are nested more than {DEEPEST} deep")));
        }
        text = tag;
    }
    Ok(())
}

/// Whether the tag that `text` starts inside ends in `/>`.
fn closes_itself(text: &str) -> bool {
    let mut quote = None;
    let mut last = b' ';
    for byte in text.bytes().take_while(|&byte| byte != b'<') {
        match (quote, byte) {
            (None, b'>') => return last == b'/',
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        last = byte;
    }
    false
}

fn text(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or_default().to_owned()
}

/// The number in the attribute `name`, or 0 if there is none.
pub(super) fn number<T: FromStr + Default>(node: Node, name: &str) -> Read<T> {
    let Some(value) = node.attribute(name) else { return Ok(T::default()) };
    without_zero_fraction(value.trim())
        .parse()
        .map_err(|_| fault(node, format!("{name} is {}, which is not a number that fits there", quoted(value))))
}

fn fault(node: Node, cause: String) -> ImportError {
    ImportError::new(cause).within(format!("line {}", node.document().text_pos_at(node.range().start).row))
}

/// Tiled 1.9 alone calls a type a class.
fn class(node: Node) -> String {
    text(node, if node.has_attribute("type") { "type" } else { "class" })
}

fn children<'a, 'input>(node: Node<'a, 'input>, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn each<T>(node: Node, name: &'static str, read: impl Fn(Node) -> Read<T>) -> Read<Vec<T>> {
    children(node, name).map(read).collect()
}

pub(super) fn map(node: Node) -> Read<Map> {
    Ok(Map {
        orientation: text(node, "orientation"),
        width: number(node, "width")?,
        height: number(node, "height")?,
        tilewidth: number(node, "tilewidth")?,
        tileheight: number(node, "tileheight")?,
        properties: properties(node)?,
        tilesets: each(node, "tileset", tileset)?,
        layers: layers(node)?,
        ..Map::default()
    })
}

pub(super) fn tileset(node: Node) -> Read<Tileset> {
    let tile = |node: Node| {
        let objectgroup = each(node, "objectgroup", layer)?.pop();
        Ok(TileInfo { id: number(node, "id")?, class: class(node), properties: properties(node)?, objectgroup })
    };
    Ok(Tileset {
        firstgid: number(node, "firstgid")?,
        source: node.attribute("source").map(Into::into),
        name: text(node, "name"),
        tilewidth: number(node, "tilewidth")?,
        tileheight: number(node, "tileheight")?,
        margin: number(node, "margin")?,
        spacing: number(node, "spacing")?,
        image: children(node, "image").next().map(|image| text(image, "source")).unwrap_or_default(),
        transparentcolor: children(node, "image").next().map(|image| text(image, "trans")).unwrap_or_default(),
        objectalignment: text(node, "objectalignment"),
        tiles: each(node, "tile", tile)?,
        ..Tileset::default()
    })
}

pub(super) fn template(node: Node) -> Read<Template> {
    let object = each(node, "object", object)?.pop().ok_or_else(|| fault(node, "it has no object".into()))?;
    Ok(Template { tileset: each(node, "tileset", tileset)?.pop(), object })
}

fn layers(parent: Node) -> Read<Vec<Layer>> {
    parent
        .children()
        .filter(|node| matches!(node.tag_name().name(), "layer" | "objectgroup" | "group"))
        .map(layer)
        .collect()
}

pub(super) fn layer(node: Node) -> Read<Layer> {
    let mut layer = Layer {
        name: text(node, "name"),
        class: text(node, "class"),
        visible: node.attribute("visible") != Some("0"),
        read_opacity: if node.has_attribute("opacity") { Some(number(node, "opacity")?) } else { None },
        offsetx: number(node, "offsetx")?,
        offsety: number(node, "offsety")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        properties: properties(node)?,
        objects: Some(each(node, "object", object)?),
        layers: layers(node)?,
        ..Layer::default()
    };
    if let Some(node) = children(node, "data").next() {
        layer.encoding = text(node, "encoding");
        layer.compression = text(node, "compression");
        let data = |node: Node| match layer.encoding.as_str() {
            "" => each(node, "tile", |tile| number(tile, "gid")).map(Data::Numbers),
            _ => Ok(Data::Text(node.children().filter(Node::is_text).filter_map(|part| part.text()).collect())),
        };
        let chunk = |node: Node| {
            Ok(Chunk {
                x: number(node, "x")?,
                y: number(node, "y")?,
                width: number(node, "width")?,
                height: number(node, "height")?,
                data: data(node)?,
            })
        };
        let is_infinite = node.document().root_element().attribute("infinite") == Some("1");
        layer.chunks = each(node, "chunk", chunk)?;
        layer.data = if is_infinite { None } else { Some(data(node)?) };
    }
    Ok(layer)
}

fn object(node: Node) -> Read<Object> {
    Ok(Object {
        id: number(node, "id")?,
        name: text(node, "name"),
        class: class(node),
        gid: number(node, "gid")?,
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        rotation: number(node, "rotation")?,
        visible: true,
        template: node.attribute("template").map(Into::into),
        ellipse: children(node, "ellipse").next().is_some(),
        polygon: each(node, "polygon", points)?.concat(),
        polyline: each(node, "polyline", points)?.concat(),
        properties: properties(node)?,
    })
}

fn points(shape: Node) -> Read<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    let pairs = shape.attribute("points").unwrap_or_default().split_whitespace();
    pairs.map(|pair| point(pair).ok_or_else(|| fault(shape, format!("{} is not a point", quoted(pair))))).collect()
}

fn properties(owner: Node) -> Read<Properties> {
    let nodes = children(owner, "properties").flat_map(|list| children(list, "property"));
    let property = |node: Node| {
        let r#type = node.attribute("type").unwrap_or("string").to_owned();
        Ok(Property { name: text(node, "name"), r#type, value: value(node)? })
    };
    nodes.map(property).collect::<Read<_>>().map(Properties)
}

fn value(node: Node) -> Read<Value> {
    let written = node.attribute("value").or(node.text()).unwrap_or_default();
    Ok(match node.attribute("type") {
        Some("int" | "object") => number::<i64>(node, "value")?.into(),
        Some("float") => number::<f64>(node, "value")?.into(),
        Some("bool") => matches!(written, "true" | "1").into(),
        Some("class") => properties(node)?.values().into(),
        Some("list") => each(node, "item", value)?.into(),
        _ => written.into(),
    })
}

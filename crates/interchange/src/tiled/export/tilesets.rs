//! A map's tilesets: a skin's sheets, and the one that is drawn for the export.

use levelsmith_base::{Props, Terrain};
use serde_json::json;

use crate::artwork::{Artwork, Picture};
use crate::fields::Form;
use crate::images::{DRAWN, TileImage};
use crate::meanings::Meaning;
use crate::records::record;
use crate::tiled::dialect::Dialect;
use crate::tiled::links::Numbers;
use crate::tiled::model::{Layer, Object, TileInfo, Tileset};
use crate::tiled::properties::{flatten, printable};

/// The name of each sheet's tileset, which no other has, and the sheet's own.
pub(super) fn sheet_names(artwork: &Artwork) -> Vec<(String, String)> {
    let mut names: Vec<(String, String)> = Vec::new();
    for sheet in &artwork.sheets {
        let mut name = printable(&sheet.name);
        while name == DRAWN || names.iter().any(|(other, _)| *other == name) {
            name.push('_');
        }
        names.push((name, sheet.name.clone()));
    }
    names
}

/// The class of the tile that shows `picture`, and what an engine, or an import, needs to know of it.
pub(super) fn meaning_of(picture: Picture, artwork: &Artwork) -> (String, Props) {
    match picture {
        Picture::Drawn(number) => artwork.tileset.describe(artwork.tileset.look(number)),
        Picture::Sheet(tile) => {
            artwork.meanings.get(&(tile.sheet, tile.tile)).map(|it| told(it, artwork)).unwrap_or_default()
        }
    }
}

fn told(meaning: &Meaning, artwork: &Artwork) -> (String, Props) {
    match meaning {
        Meaning::Like(look) => artwork.tileset.describe(look),
        Meaning::Wall => ("wall".into(), record(json!({"mark": Terrain::Solid.mark(), "solid": true}))),
        Meaning::Art => ("art".into(), Props::new()),
    }
}

pub(super) fn describe(artwork: &Artwork, dialect: &Dialect) -> Vec<Tileset> {
    let names = sheet_names(artwork).into_iter().map(|(name, _)| name).chain([DRAWN.to_owned()]);
    let images = artwork.images().zip(names);
    let mut tilesets: Vec<_> = images.map(|((first, image), name)| bare(name, first, image, artwork.side)).collect();
    for (&(sheet, tile), meaning) in &artwork.meanings {
        tilesets[sheet].tiles.push(tile_info(tile, told(meaning, artwork), artwork.side, dialect));
    }
    for (number, look) in artwork.tileset.looks() {
        let info = tile_info(number, artwork.tileset.describe(look), artwork.side, dialect);
        tilesets[artwork.sheets.len()].tiles.push(info);
    }
    tilesets
}

fn bare(name: String, firstgid: u32, image: &TileImage, side: u32) -> Tileset {
    Tileset {
        firstgid,
        name,
        tilewidth: side,
        tileheight: side,
        tilecount: image.count,
        columns: image.columns,
        margin: image.margin,
        spacing: image.spacing,
        // Tiled takes a colon in a path's first part for that of a URL.
        image: if image.path.find(':').is_some_and(|at| at > 1) {
            format!("./{}", image.path)
        } else {
            image.path.clone()
        },
        imagewidth: image.size[0],
        imageheight: image.size[1],
        ..Tileset::default()
    }
}

fn tile_info(id: u32, (class, values): (String, Props), side: u32, dialect: &Dialect) -> TileInfo {
    let fields = ["color", "link", "mark", "name", "solid", "species"].map(|name| (name, Form::Text));
    let is_solid = values.get("solid").is_some_and(|solid| solid == true);
    let objectgroup = if is_solid { Some(collision_shape(side)) } else { None };
    TileInfo { id, class, properties: dialect.spell(flatten(&values, &fields, &Numbers::new())), objectgroup }
}

/// The whole tile.
fn collision_shape(side: u32) -> Layer {
    let square = Object { id: 1, width: side.into(), height: side.into(), visible: true, ..Object::default() };
    Layer {
        id: 1,
        r#type: "objectgroup".into(),
        draworder: "index".into(),
        opacity: 1,
        visible: true,
        objects: Some(vec![square]),
        ..Layer::default()
    }
}

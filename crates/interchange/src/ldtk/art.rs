//! A project's tilesets, and its layers of tiles. An LDtk layer has one tileset, and cannot turn a tile.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{RoomGraph, capitalized};
use serde_json::{Value, json};

use super::{merged, nulls};
use crate::ExportError;
use crate::artwork::{Artwork, Picture};
use crate::images::{ImageMaker, TileImage};
use crate::parts::LevelParts;
use crate::tiles::{self, LaidTile, TileLayer};
use crate::tileset::Look;

const DRAWN_UID: usize = 1;
/// The uid of the one layer of tiles in a project with no skin.
const ART_UID: usize = 3;

/// The image that a tile is taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Drawn,
    Sheet(usize),
    /// A copy of that sheet, with each tile flipped across its diagonal.
    Turned(usize),
}

impl Source {
    fn of(picture: Picture) -> Self {
        match picture {
            Picture::Drawn(_) => Self::Drawn,
            Picture::Sheet(tile) if tile.flip_diagonal => Self::Turned(tile.sheet),
            Picture::Sheet(tile) => Self::Sheet(tile.sheet),
        }
    }
}

pub(super) struct TilesetDef {
    pub(super) uid: usize,
    identifier: String,
    pub(super) image: TileImage,
}

pub(super) struct ArtLayer {
    pub(super) uid: usize,
    pub(super) identifier: String,
    pub(super) source: Source,
    /// How many pixels it is moved to the right, and down.
    pub(super) offset: i32,
    /// With none, it has all tiles, stacked.
    layer: Option<TileLayer>,
}

impl ArtLayer {
    pub(super) fn has(&self, tile: &LaidTile, artwork: &Artwork) -> bool {
        is_seen(tile, artwork)
            && Source::of(tile.picture) == self.source
            && self.layer.is_none_or(|layer| layer == tile.layer)
    }
}

/// The integer grid says what each place is.
fn is_seen(tile: &LaidTile, artwork: &Artwork) -> bool {
    !matches!(tile.picture, Picture::Drawn(number) if matches!(artwork.tileset.look(number), Look::Unseen(_)))
}

pub(super) struct ProjectArt {
    side: u32,
    pub(super) tilesets: BTreeMap<Source, TilesetDef>,
    /// From the top down.
    pub(super) layers: Vec<ArtLayer>,
    pub(super) next_uid: usize,
}

impl ProjectArt {
    /// What only a skin needs has uids from `next_uid` on.
    pub(super) fn new(parts: &LevelParts, next_uid: usize, images: &mut ImageMaker) -> Result<Self, ExportError> {
        let artwork = &parts.artwork;
        let drawn = TilesetDef { uid: DRAWN_UID, identifier: "Levelsmith".into(), image: artwork.drawn.clone() };
        let mut art =
            Self { side: artwork.side, tilesets: [(Source::Drawn, drawn)].into(), layers: Vec::new(), next_uid };
        if !artwork.is_skinned {
            let identifier = "Art".into();
            art.layers.push(ArtLayer { uid: ART_UID, identifier, source: Source::Drawn, offset: 0, layer: None });
            return Ok(art);
        }
        for (place, image) in artwork.sheets.iter().enumerate() {
            art.add_tileset(Source::Sheet(place), image.clone());
        }
        for (layer, source) in layers_in_use(parts).into_iter().rev() {
            if let Source::Turned(place) = source
                && !art.tilesets.contains_key(&source)
            {
                art.add_tileset(source, images.redrawn(place, true)?);
            }
            let identifier = format!("{}_{}", as_identifier(&layer.to_string()), art.tilesets[&source].identifier);
            let uid = art.take_uid();
            art.layers.push(ArtLayer {
                uid,
                identifier,
                source,
                offset: layer.offset(artwork.side),
                layer: Some(layer),
            });
        }
        Ok(art)
    }

    fn take_uid(&mut self) -> usize {
        self.next_uid += 1;
        self.next_uid - 1
    }

    fn add_tileset(&mut self, source: Source, image: TileImage) {
        let mut identifier = as_identifier(&image.name);
        while self.tilesets.values().any(|other| other.identifier == identifier) {
            identifier.push('_');
        }
        let uid = self.take_uid();
        self.tilesets.insert(source, TilesetDef { uid, identifier, image });
    }

    /// The tileset of `picture`, and its left and top there.
    pub(super) fn find(&self, picture: Picture) -> (&TilesetDef, [u32; 2]) {
        let tileset = &self.tilesets[&Source::of(picture)];
        let number = match picture {
            Picture::Drawn(number) => number,
            Picture::Sheet(tile) => tile.tile,
        };
        (tileset, tileset.image.corner(number, self.side))
    }

    /// The part of a tileset that shows `picture`, or null.
    pub(super) fn tile_rect(&self, picture: Option<Picture>) -> Value {
        let Some((tileset, [x, y])) = picture.map(|picture| self.find(picture)) else { return Value::Null };
        json!({"tilesetUid": tileset.uid, "x": x, "y": y, "w": self.side, "h": self.side})
    }
}

impl TilesetDef {
    /// Its columns and rows as LDtk counts them, with what is left of a tile at the edge.
    fn counts(&self, side: u32) -> [u32; 2] {
        let TileImage { size, margin, spacing, .. } = self.image;
        size.map(|pixels| pixels.saturating_sub(2 * margin).div_ceil(side + spacing))
    }

    /// LDtk's number for the tile whose left and top are `corner`.
    pub(super) fn tile_id(&self, corner: [u32; 2], side: u32) -> u32 {
        let [column, row] = corner.map(|pixels| (pixels - self.image.margin) / (side + self.image.spacing));
        row * self.counts(side)[0] + column
    }

    pub(super) fn to_json(&self, side: u32) -> Value {
        let TileImage { path, size: [width, height], margin, spacing, .. } = &self.image;
        let [columns, rows] = self.counts(side);
        merged([
            json!({
                "identifier": self.identifier, "uid": self.uid, "relPath": path, "pxWid": width, "pxHei": height,
                "__cWid": columns, "__cHei": rows, "tileGridSize": side, "spacing": spacing, "padding": margin,
                "tags": [], "enumTags": [], "customData": [], "savedSelections": [],
            }),
            nulls(&["embedAtlas", "cachedPixelData", "tagsSourceEnumUid"]),
        ])
    }
}

fn layers_in_use(parts: &LevelParts) -> BTreeSet<(TileLayer, Source)> {
    let artwork = &parts.artwork;
    let map = parts.level.map().expect("only a level with rooms has a skin");
    let graph = RoomGraph::new(map);
    let gate_art = parts.gate_art();
    let mut used = BTreeSet::new();
    for id in map.room_ids() {
        let laid = tiles::of_room(&graph, id, artwork, gate_art.as_ref()).laid;
        used.extend(
            laid.iter().filter(|tile| is_seen(tile, artwork)).map(|tile| (tile.layer, Source::of(tile.picture))),
        );
    }
    used
}

/// LDtk's names have only ASCII letters, digits and underscores, and begin with no digit.
fn as_identifier(name: &str) -> String {
    let name = capitalized(&name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"));
    if name.starts_with(|letter: char| letter.is_ascii_alphabetic()) { name } else { format!("Sheet_{name}") }
}

//! The tiles of a room and of a bottle, for every format.

use std::collections::BTreeMap;
use std::fmt;

use levelsmith_art::{
    Doorway, Finished, GateArt, Opening, RoomArt, RoomLayer, RoomTile, SkinLayer, TileArt, room_tiles,
};
use levelsmith_base::{Decor, Direction, Room, RoomGraph, RoomId, Terrain, Tile, Way};
use levelsmith_pill::{Bottle, Piece};

use crate::artwork::{Artwork, Picture};
use crate::meanings::Meaning;
use crate::tileset::Look;

/// The most layers of decoration. Each is as large as the whole map.
const MOST_DECORATION_LAYERS: usize = 8;

/// What a layer holds, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Band {
    Floor,
    /// A skin's corner tiles, which lie half a tile up and to the left.
    Corners,
    /// The picture of a place whose own tile is unseen, as the picture does not tell what is there.
    Backing,
    Terrain,
    Walls,
    Decoration,
    Doorways,
}

/// A layer, which has at most one tile in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TileLayer {
    pub(crate) band: Band,
    /// How many layers of its band lie below it.
    pub(crate) depth: usize,
}

impl TileLayer {
    pub(crate) const fn lowest(band: Band) -> Self {
        Self { band, depth: 0 }
    }

    /// The layer that an export calls `name`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let Some((band, number)) = name.split_once('-') else { return name.parse().ok().map(Self::lowest) };
        let band = band.parse().ok().filter(|band| matches!(band, Band::Corners | Band::Decoration))?;
        Some(Self { band, depth: number.parse::<usize>().ok()?.checked_sub(1)? })
    }

    /// How many pixels it is moved to the right, and down.
    pub(crate) fn offset(self, side: u32) -> i32 {
        if self.band == Band::Corners { -(side as i32 / 2) } else { 0 }
    }
}

impl fmt::Display for TileLayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.depth == 0 { write!(f, "{}", self.band) } else { write!(f, "{}-{}", self.band, self.depth + 1) }
    }
}

pub(crate) struct LaidTile {
    pub(crate) at: Tile,
    pub(crate) layer: TileLayer,
    pub(crate) picture: Picture,
}

/// A room as an export shows it, with its doors as they are before the hero comes.
pub(crate) struct RoomTiles {
    pub(crate) laid: Vec<LaidTile>,
    /// What each place is, whatever its picture.
    pub(crate) plain: Vec<RoomTile>,
}

pub(crate) fn of_room(graph: &RoomGraph, id: RoomId, artwork: &Artwork, gate_art: Option<&GateArt>) -> RoomTiles {
    let room = graph.room(id);
    let doors = openings(graph, id, gate_art);
    let plain = room_tiles(&room.floor, room.at, room.section, doors);
    if !artwork.is_skinned {
        let laid = |tile: &RoomTile| {
            let picture = Picture::Drawn(artwork.tileset.number(&Look::of_tile(tile.art))?);
            Some(LaidTile { at: tile.at, layer: TileLayer::lowest(plain_band_of(tile.art.layer())), picture })
        };
        return RoomTiles { laid: plain.iter().filter_map(laid).collect(), plain };
    }
    let mut laid = Vec::new();
    let mut corner_depths = BTreeMap::<Tile, usize>::new();
    let mut covers = BTreeMap::<Tile, usize>::new();
    for tile in artwork.tileset.skin.finished_tiles(&RoomArt { decoration: &[], ..RoomArt::of(room, doors) }) {
        let picture = match tile.picture {
            Finished::Own(own) => Some(Picture::Sheet(own)),
            Finished::BuiltIn(art) => artwork.tileset.number(&Look::of_tile(art)).map(Picture::Drawn),
        };
        let Some(picture) = picture else { continue };
        let mut layer = TileLayer::lowest(band_of(tile.layer));
        if layer.band == Band::Corners {
            let depth = corner_depths.entry(tile.at).or_default();
            layer.depth = *depth;
            *depth += 1;
        } else if matches!(layer.band, Band::Terrain | Band::Walls) {
            covers.insert(tile.at, laid.len());
        }
        laid.push(LaidTile { at: tile.at, layer, picture });
    }
    add_unseen(&mut laid, &plain, &covers, artwork);
    laid.extend(split_decoration(room, artwork).shown);
    RoomTiles { laid, plain }
}

fn plain_band_of(layer: RoomLayer) -> Band {
    match layer {
        RoomLayer::Floor => Band::Floor,
        RoomLayer::Terrain => Band::Terrain,
        RoomLayer::Walls => Band::Walls,
        RoomLayer::Doorways => Band::Doorways,
    }
}

fn band_of(layer: SkinLayer) -> Band {
    match layer {
        SkinLayer::Floor => Band::Floor,
        SkinLayer::Corners => Band::Corners,
        SkinLayer::Terrain => Band::Terrain,
        SkinLayer::Walls => Band::Walls,
        SkinLayer::Decoration => Band::Decoration,
        SkinLayer::Doorways => Band::Doorways,
    }
}

fn openings(graph: &RoomGraph, id: RoomId, gate_art: Option<&GateArt>) -> [Opening; 4] {
    let room = graph.room(id);
    let mut doors = [Opening::Plain(Doorway::Wall); 4];
    for passage in graph.passages_from(id) {
        if let Way::Door(door) = passage.way {
            let side = room.at.side_towards(graph.room(passage.to).at).expect("a graph's doors join neighbours");
            let gate = gate_art.and_then(|art| art.look_at_first(graph.map().gate(passage.id), room.at));
            doors[side as usize] = Opening::new(door.into(), gate);
        }
    }
    doors
}

/// Gives every wall and terrain a tile that says what it is. `covers` has the place in `laid` of the picture of each.
fn add_unseen(laid: &mut Vec<LaidTile>, plain: &[RoomTile], covers: &BTreeMap<Tile, usize>, artwork: &Artwork) {
    for tile in plain {
        let (band, mark) = match tile.art {
            TileArt::Terrain { mark, .. } => (Band::Terrain, mark),
            TileArt::Wall { .. } => (Band::Walls, Terrain::Solid.mark()),
            TileArt::Floor { .. } | TileArt::Threshold { .. } | TileArt::Doorway { .. } | TileArt::Gate { .. } => {
                continue;
            }
        };
        if let Some(&place) = covers.get(&tile.at) {
            let Picture::Sheet(own) = laid[place].picture else { continue };
            if artwork.meanings.get(&(own.sheet, own.tile)).and_then(Meaning::mark) == Some(mark) {
                continue;
            }
            laid[place].layer = TileLayer::lowest(Band::Backing);
        }
        if let Some(picture) = artwork.picture(&Look::Unseen(mark)) {
            laid.push(LaidTile { at: tile.at, layer: TileLayer::lowest(band), picture });
        }
    }
}

/// A room's decoration.
pub(crate) struct SplitDecoration<'a> {
    pub(crate) shown: Vec<LaidTile>,
    /// What the skin lacks or no layer has room for, and all that lies over that.
    pub(crate) hidden: Vec<&'a Decor>,
}

pub(crate) fn split_decoration<'a>(room: &'a Room, artwork: &Artwork) -> SplitDecoration<'a> {
    let mut split = SplitDecoration { shown: Vec::new(), hidden: Vec::new() };
    let mut depths = BTreeMap::<Tile, usize>::new();
    for decor in room.decoration.iter() {
        let depth = depths.entry(decor.at).or_default();
        match artwork.tileset.skin.tile_of_decor(decor) {
            Some(tile) if artwork.is_skinned && *depth < MOST_DECORATION_LAYERS => {
                let layer = TileLayer { band: Band::Decoration, depth: *depth };
                split.shown.push(LaidTile { at: decor.at, layer, picture: Picture::Sheet(tile) });
                *depth += 1;
            }
            Some(_) | None => {
                split.hidden.push(decor);
                *depth = MOST_DECORATION_LAYERS;
            }
        }
    }
    split
}

pub(crate) struct BottleTiles {
    pub(crate) pieces: Vec<(Tile, Look)>,
    /// The links that no tile can show, which break the rules.
    pub(crate) odd_links: Vec<[Tile; 2]>,
}

pub(crate) fn of_bottle(bottle: &Bottle) -> BottleTiles {
    let mut sides = BTreeMap::<Tile, Direction>::new();
    let mut odd_links = Vec::new();
    for &[a, b] in &bottle.links {
        let is_free_half = |tile| matches!(bottle.rows.get(tile), Some(Piece::Half(_))) && !sides.contains_key(&tile);
        match a.side_towards(b) {
            Some(side) if is_free_half(a) && is_free_half(b) => sides.extend([(a, side), (b, side.opposite())]),
            Some(_) | None => odd_links.push([a, b]),
        }
    }
    let pieces = bottle.rows.pieces().map(|(tile, piece)| (tile, Look::Piece(piece.mark(), sides.get(&tile).copied())));
    BottleTiles { pieces: pieces.collect(), odd_links }
}

//! Gives the tiles on a designer's layers the numbers that they have in the new map.

use std::collections::{BTreeMap, BTreeSet};

use super::element::{Element, Tiles};
use crate::images::DRAWN;
use crate::tiled::data::Data;
use crate::tiled::dialect::Dialect;
use crate::tiled::model::{FLIPS, Map};
use crate::tiled::tile_grid::MOST_TILES;
use crate::tiled::{ImportError, quoted};

/// As many as the import reads.
const MOST_KEPT_TILES: usize = 8 * MOST_TILES;

struct Fitter<'a> {
    map: &'a Map,
    /// The new number of each tileset's first tile, by its old one.
    firsts: BTreeMap<u32, u32>,
    /// The old numbers of the tilesets of which a tile is kept.
    used: BTreeSet<u32>,
    tiles_left: usize,
}

/// Leaves of `tilesets` the designer's, numbered to follow those of `map`, and makes `layers` agree.
pub(super) fn fit(
    tilesets: &mut Vec<Element>,
    layers: &mut [Element],
    earlier: &Dialect,
    map: &Map,
) -> Result<(), ImportError> {
    tilesets.sort_by_key(|tileset| tileset.number("firstgid"));
    let old_firsts: Vec<u32> = tilesets.iter().map(|tileset| tileset.number("firstgid")).collect();
    let mut fitter = Fitter { map, firsts: BTreeMap::new(), used: BTreeSet::new(), tiles_left: MOST_KEPT_TILES };
    let mut next = map.tilesets.last().map_or(1, |last| last.firstgid + last.tilecount);
    let mut our_names: BTreeSet<&str> = earlier.sheets.keys().map(String::as_str).chain([DRAWN]).collect();
    let mut kept = Vec::new();
    for (place, mut tileset) in std::mem::take(tilesets).into_iter().enumerate() {
        let old = old_firsts[place];
        let was_ours = our_names.remove(tileset.name.as_str());
        if let Some(successor) = map.tilesets.iter().find(|new| was_ours && new.name == tileset.name) {
            fitter.firsts.insert(old, successor.firstgid);
            continue;
        }
        fitter.firsts.insert(old, next);
        tileset.numbers.insert("firstgid", next);
        // An external tileset does not say here how many tiles it has, but the next one began after them.
        next = next.saturating_add(old_firsts.get(place + 1).map_or(0, |following| following - old));
        kept.push((old, was_ours, tileset));
    }
    for layer in layers {
        fitter.fit(layer)?;
    }
    // The sheet of a skin that is gone stays only for the layers that were painted with it.
    let wanted = kept.into_iter().filter(|(old, was_ours, _)| !was_ours || fitter.used.contains(old));
    tilesets.extend(wanted.map(|(.., tileset)| tileset));
    Ok(())
}

impl Fitter<'_> {
    fn fit(&mut self, element: &mut Element) -> Result<(), ImportError> {
        if element.has_chunks {
            return Err(ImportError::new("it is infinite, and an export is not"));
        }
        if let Some(gid) = element.numbers.get_mut("gid") {
            *gid = self.renumbered(*gid);
        }
        if let Some(tiles) = element.tiles.take() {
            let layer = format!("the layer {}", quoted(&element.name));
            element.tiles = Some(self.fit_tiles(&tiles, element).map_err(|error| error.within(layer))?);
        }
        for inner in element.layers.iter_mut().chain(&mut element.objects) {
            self.fit(inner)?;
        }
        Ok(())
    }

    fn renumbered(&mut self, gid: u32) -> u32 {
        let Some((&old, &new)) = self.firsts.range(..=gid & !FLIPS).next_back() else { return gid };
        self.used.insert(old);
        ((gid & !FLIPS) - old).saturating_add(new) | (gid & FLIPS)
    }

    /// A layer grows with the map. It shrinks with it only as far as no tile is lost.
    fn fit_tiles(&mut self, tiles: &Tiles, layer: &mut Element) -> Result<Tiles, ImportError> {
        let [old_width, old_height] = ["width", "height"].map(|side| layer.number(side) as usize);
        let most = old_width.max(self.map.width as usize).saturating_mul(old_height.max(self.map.height as usize));
        self.tiles_left =
            self.tiles_left.checked_sub(most).ok_or_else(|| ImportError::new("there are too many tiles"))?;
        let old = tiles.data.decode(&tiles.encoding, &tiles.compression, old_width * old_height)?;
        let painted = || old.iter().enumerate().filter(|&(_, &gid)| gid != 0);
        let width = painted().map(|(place, _)| place % old_width + 1).fold(self.map.width as usize, usize::max);
        let height = painted().map(|(place, _)| place / old_width + 1).fold(self.map.height as usize, usize::max);
        let mut numbers = vec![0; width * height];
        for (place, &gid) in painted() {
            numbers[place / old_width * width + place % old_width] = self.renumbered(gid);
        }
        layer.numbers.extend([("width", width as u32), ("height", height as u32)]);
        Ok(match self.map.layers.iter().find(|ours| !ours.compression.is_empty()) {
            Some(ours) => Tiles {
                data: Data::compressed(&numbers).map_err(ImportError::new)?,
                encoding: ours.encoding.clone(),
                compression: ours.compression.clone(),
            },
            None => Tiles { data: Data::Numbers(numbers), encoding: String::new(), compression: String::new() },
        })
    }
}

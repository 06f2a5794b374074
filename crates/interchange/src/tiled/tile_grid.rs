//! The tiles of all of a map's layers, laid over each other.

use super::data::Data;
use super::files::{FlatMap, TileLayer};
use super::model::FLIPS;
use super::{ImportError, quoted};

/// The most tiles in the area that a map covers.
pub(crate) const MOST_TILES: usize = 4096 * 4096;
/// The most tiles in all of its layers.
const MOST_LAYER_TILES: u64 = 8 * MOST_TILES as u64;

/// One value for each tile of the area that a map's layers cover.
pub(crate) struct TileGrid<T> {
    /// The column and row of the top left tile, which an infinite map may have anywhere.
    pub(crate) origin: [i64; 2],
    pub(crate) size: [i64; 2],
    pub(crate) values: Vec<T>,
}

/// A rectangle of a layer's tiles.
struct Patch<'a> {
    corner: [i64; 2],
    size: [i64; 2],
    data: &'a Data,
}

fn patches(TileLayer { layer, offset, .. }: &TileLayer) -> impl Iterator<Item = Patch<'_>> {
    let whole = layer.data.iter().map(|data| ([0, 0], [layer.width, layer.height], data));
    let chunks = layer.chunks.iter().map(|chunk| ([chunk.x, chunk.y], [chunk.width, chunk.height], &chunk.data));
    whole.chain(chunks).map(|([x, y], size, data)| Patch {
        corner: [i64::from(x) + offset[0], i64::from(y) + offset[1]],
        size: size.map(i64::from),
        data,
    })
}

/// Calls `visit` with the column, the row and the number, flips included, of each tile of `layer`.
///
/// [`TileGrid::covering`] must have checked the sizes of its map.
pub(crate) fn each_tile(layer: &TileLayer, mut visit: impl FnMut([i64; 2], u32)) -> Result<(), ImportError> {
    for Patch { corner, size: [width, height], data } in patches(layer) {
        let tiles = data.decode(&layer.layer.encoding, &layer.layer.compression, (width * height) as usize);
        let tiles = tiles.map_err(|error| error.within(format!("the layer {}", quoted(&layer.layer.name))))?;
        for (row, y) in tiles.chunks(width.max(1) as usize).zip(corner[1]..) {
            for (&gid, x) in row.iter().zip(corner[0]..) {
                if gid & !FLIPS != 0 {
                    visit([x, y], gid);
                }
            }
        }
    }
    Ok(())
}

impl<T: Clone + Default> TileGrid<T> {
    /// A grid of default values that covers `map`, unless that is too large.
    pub(crate) fn covering(map: &FlatMap) -> Result<Self, ImportError> {
        let all = || map.layers.iter().flat_map(patches);
        let origin = [0, 1].map(|axis| all().map(|patch| patch.corner[axis]).min().unwrap_or(0));
        let end = [0, 1].map(|axis| all().map(|patch| patch.corner[axis] + patch.size[axis]).max().unwrap_or(0));
        let [width, height] = [0, 1].map(|axis| end[axis] - origin[axis]);
        if width.max(1).saturating_mul(height.max(1)) > MOST_TILES as i64 {
            return Err(ImportError::new(format!(
                "the map is {width}x{height} tiles, and the limit is as many as 4096x4096"
            )));
        }
        let total: u64 = all().map(|patch| (patch.size[0] * patch.size[1]) as u64).sum();
        if total > MOST_LAYER_TILES {
            return Err(ImportError::new(format!(
                "the map's layers have {total} tiles, and the limit is {MOST_LAYER_TILES}"
            )));
        }
        Ok(Self { origin, size: [width, height], values: vec![T::default(); (width * height) as usize] })
    }

    /// Lets `paint` change the value under each tile of `layer`, given that tile's number.
    pub(crate) fn paint(&mut self, layer: &TileLayer, mut paint: impl FnMut(&mut T, u32)) -> Result<(), ImportError> {
        each_tile(layer, |[x, y], gid| {
            let index = (y - self.origin[1]) * self.size[0] + x - self.origin[0];
            paint(&mut self.values[index as usize], gid & !FLIPS);
        })
    }

    /// Gives the place of a layer's tile this `value`.
    pub(crate) fn set(&mut self, [x, y]: [i64; 2], value: T) {
        self.values[((y - self.origin[1]) * self.size[0] + x - self.origin[0]) as usize] = value;
    }

    /// The value in column `x` and row `y` of the map; the default outside the grid.
    pub(crate) fn get(&self, [x, y]: [i64; 2]) -> T {
        let [x, y] = [x.saturating_sub(self.origin[0]), y.saturating_sub(self.origin[1])];
        let is_inside = (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y);
        if is_inside { self.values[(y * self.size[0] + x) as usize].clone() } else { T::default() }
    }
}

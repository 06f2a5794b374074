//! Adventure bottles, whose diseases are laid in a figure that gives the bottle its name.

use levelsmith_base::{Chance, Tile};

use super::{color, tiles_under};
use crate::{Bottle, Hue, Piece, SIZE};

/// A figure is the same on the left and the right. It grows with the diseases, and stretches with the limit.
#[derive(Clone, Copy, strum::Display, strum::EnumString, strum::VariantArray)]
pub(super) enum Figure {
    Arch,
    Chequers,
    Chevrons,
    Cross,
    Diamond,
    Hourglass,
    Pillars,
    Pyramid,
    Ring,
    Shelves,
    Valley,
}

impl Figure {
    /// With fewer it cannot be made out.
    const fn fewest_diseases(self) -> usize {
        match self {
            Self::Chequers | Self::Chevrons | Self::Pillars | Self::Valley => 4,
            Self::Pyramid | Self::Shelves => 8,
            Self::Arch | Self::Cross | Self::Diamond | Self::Hourglass => 12,
            Self::Ring => 16,
        }
    }

    /// How far a tile of the left half lies from the figure. The nearest are filled first.
    fn distance_to(self, tile: Tile, limit: i32) -> i32 {
        /// Of the columns from the middle outwards, the turn in which each is filled.
        const PILLAR_ORDER: [i32; 4] = [1, 3, 0, 2];
        let column = SIZE.width / 2 - 1 - tile.x;
        let row = SIZE.height - 1 - tile.y;
        // These three are in a measure in which the walls, and the limit line, are all `edge` away.
        let edge = SIZE.width * limit;
        let from_axis = (2 * column + 1) * limit;
        let from_middle = (2 * row + 1 - limit).abs() * SIZE.width;
        let from_floor = row * SIZE.width;
        let off_curve = |up: i32| ((from_axis * from_axis + up * up).isqrt() - edge * 3 / 4).abs();
        match self {
            Self::Arch => off_curve(from_floor),
            Self::Chequers => (column + row) % 2 * limit + row,
            Self::Chevrons => (column + row + 2) % 4 * limit + (row + column),
            Self::Cross => (from_axis - from_middle).abs(),
            Self::Diamond => from_axis + from_middle,
            Self::Hourglass => from_axis - from_middle,
            Self::Pillars => PILLAR_ORDER[column as usize] * limit + row,
            Self::Pyramid => from_floor + from_axis,
            Self::Ring => off_curve(from_middle),
            Self::Shelves => row % 3 * limit + row,
            Self::Valley => from_floor - from_axis,
        }
    }
}

/// Lays `count` diseases, an even number, in a figure, and gives the figure's name.
pub(super) fn infect(bottle: &mut Bottle, count: usize, chance: &mut Chance) -> String {
    let mut figures = <Figure as strum::VariantArray>::VARIANTS.to_vec();
    figures.retain(|figure| figure.fewest_diseases() <= count);
    let figure = *chance.pick(&figures).expect("some figures suit the smallest bottle");
    let mut tiles: Vec<Tile> = tiles_under(bottle.limit).filter(|tile| tile.x < SIZE.width / 2).collect();
    chance.shuffle(&mut tiles);
    tiles.sort_by_key(|&tile| figure.distance_to(tile, bottle.limit));
    tiles.truncate(count / 2);
    color(bottle, tiles, chance);
    // The right half has each colour changed for another, so no run crosses the middle and the sides play differently.
    let shift = 1 + chance.below(Hue::ALL.len() - 1);
    let left_half = bottle.rows;
    for (tile, piece) in left_half.pieces() {
        let hue = Hue::ALL[(piece.hue() as usize + shift) % Hue::ALL.len()];
        bottle.rows.set(Tile::new(SIZE.width - 1 - tile.x, tile.y), Some(Piece::Disease(hue)));
    }
    figure.to_string()
}

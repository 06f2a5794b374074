//! A room's decoration.

use std::sync::Arc;

use levelsmith_base::{Decor, Decoration, Floor, Size, Tile};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::values::{AtMost, Named, Point, each, unless_empty, words};
use crate::json::{Fault, Within};

/// The widest floor, and a wall at each end.
const LONGEST_RUN: usize = Floor::MOST_SIDE as usize + 2;

words!(Flip "way to flip a tile" { X, Y, Diagonal });

/// Tiles of the skin that lie side by side, for their looks alone. A later run lies over an earlier one.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct DecorRun {
    /// The place of the first; the others follow to its right. The walls are at -1, and at the floor's width or height.
    at: Point,
    /// The name of a sheet of the skin.
    sheet: Arc<str>,
    /// Their numbers on the sheet, from 0 in reading order.
    tiles: AtMost<u32, LONGEST_RUN>,
    /// How each is flipped: `diagonal` swaps its rows and columns, and then `x` and `y` mirror it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    flip: Vec<Named<Flip>>,
}

fn flips_of(decor: &Decor) -> [(Flip, bool); 3] {
    [(Flip::X, decor.flip_x), (Flip::Y, decor.flip_y), (Flip::Diagonal, decor.flip_diagonal)]
}

/// What lies outside a room of `size` is never seen and would not load, so it is left out.
pub(super) fn write_decoration(decoration: &Decoration, size: Size) -> Option<Vec<DecorRun>> {
    let inside: Vec<&Decor> = decoration.iter().filter(|decor| decor.is_in_room(size)).collect();
    let goes_on = |last: &&Decor, next: &&Decor| {
        next.at == last.at.shifted(1, 0) && next.sheet == last.sheet && flips_of(next) == flips_of(last)
    };
    unless_empty(inside.chunk_by(goes_on).map(DecorRun::of))
}

pub(super) fn read_decoration(runs: Option<Vec<DecorRun>>, size: Size) -> Result<Decoration, Fault> {
    let runs = each(runs, |run| run.into_pieces(size)).within("decoration")?;
    Ok(runs.into_iter().flatten().collect())
}

impl DecorRun {
    fn of(pieces: &[&Decor]) -> Self {
        let first = pieces[0];
        let flips = flips_of(first).into_iter().filter(|&(_, is_set)| is_set);
        Self {
            at: first.at.into(),
            sheet: first.sheet.clone(),
            tiles: AtMost(pieces.iter().map(|decor| decor.tile).collect()),
            flip: flips.map(|(flip, _)| Named(flip)).collect(),
        }
    }

    fn into_pieces(self, size: Size) -> Result<Vec<Decor>, Fault> {
        let mut pieces = Vec::new();
        let mut at = Tile::from(self.at);
        for tile in self.tiles.0 {
            let mut decor = Decor::new(at, self.sheet.clone(), tile);
            if !decor.is_in_room(size) {
                let last = Tile::new(size.width, size.height);
                return Err(Fault::shape(format!("{at} is outside the room, whose walls go from (-1, -1) to {last}")));
            }
            decor.flip_x = self.flip.contains(&Named(Flip::X));
            decor.flip_y = self.flip.contains(&Named(Flip::Y));
            decor.flip_diagonal = self.flip.contains(&Named(Flip::Diagonal));
            pieces.push(decor);
            at = at.shifted(1, 0);
        }
        Ok(pieces)
    }
}

//! Tiles of a skin that lie in a room for their looks alone.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use crate::{Size, Tile};

/// One tile of a skin's sheet, laid in a room. No rule and no game sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decor {
    /// Where it lies: on the floor, or on the walls just outside it.
    pub at: Tile,
    /// The name of the sheet in the level's skin.
    pub sheet: Arc<str>,
    /// Its number on the sheet, from 0 in reading order.
    pub tile: u32,
    /// Whether it is mirrored left to right.
    pub flip_x: bool,
    /// Whether it is mirrored top to bottom.
    pub flip_y: bool,
    /// Whether its rows and columns change places, before any mirroring.
    pub flip_diagonal: bool,
}

impl Decor {
    /// A tile as its sheet has it.
    pub fn new(at: Tile, sheet: impl Into<Arc<str>>, tile: u32) -> Self {
        Self { at, sheet: sheet.into(), tile, flip_x: false, flip_y: false, flip_diagonal: false }
    }

    /// Whether it lies on a floor of `size`, or on that floor's walls.
    pub fn is_in_room(&self, size: Size) -> bool {
        (-1..=size.width).contains(&self.at.x) && (-1..=size.height).contains(&self.at.y)
    }
}

/// A room's [`Decor`], which it derefs to: the lowest on each tile in reading order, then the next lowest, and so on.
///
/// Most rooms have none, so it is one pointer wide. Rooms from one template share it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(clippy::rc_buffer, reason = "a pointer to a slice would be twice as wide")]
pub struct Decoration(Option<Arc<Vec<Decor>>>);

impl Decoration {
    /// With each piece on the tile that `moved` gives for its own. One for which it gives none is dropped.
    #[doc(hidden)]
    #[must_use]
    pub fn remapped(&self, moved: impl Fn(Tile) -> Option<Tile>) -> Self {
        self.iter().filter_map(|decor| Some(Decor { at: moved(decor.at)?, ..decor.clone() })).collect()
    }

    /// Less the pieces that `other` has too.
    #[doc(hidden)]
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        self.iter().filter(|decor| !other.contains(decor)).cloned().collect()
    }

    /// With `top` laid over it.
    #[doc(hidden)]
    #[must_use]
    pub fn under(&self, top: &Self) -> Self {
        self.iter().chain(top.iter()).cloned().collect()
    }

    /// As it is in the mirror image of a room whose floor has `size`.
    #[doc(hidden)]
    #[must_use]
    pub fn mirrored(&self, size: Size, flip_x: bool, flip_y: bool) -> Self {
        let mut pieces = self.to_vec();
        for decor in &mut pieces {
            if flip_x {
                decor.at.x = (size.width - 1).saturating_sub(decor.at.x);
                decor.flip_x = !decor.flip_x;
            }
            if flip_y {
                decor.at.y = (size.height - 1).saturating_sub(decor.at.y);
                decor.flip_y = !decor.flip_y;
            }
        }
        pieces.into()
    }
}

/// Of two pieces on one tile, the later lies on top.
impl FromIterator<Decor> for Decoration {
    fn from_iter<Pieces: IntoIterator<Item = Decor>>(pieces: Pieces) -> Self {
        let mut heights: BTreeMap<Tile, usize> = BTreeMap::new();
        let mut stacked = Vec::new();
        for decor in pieces {
            let height = heights.entry(decor.at).or_default();
            stacked.push((*height, decor));
            *height += 1;
        }
        if stacked.is_empty() {
            return Self(None);
        }
        stacked.sort_by_key(|(height, decor)| (*height, decor.at));
        Self(Some(Arc::new(stacked.into_iter().map(|(_, decor)| decor).collect())))
    }
}

impl From<Vec<Decor>> for Decoration {
    fn from(pieces: Vec<Decor>) -> Self {
        pieces.into_iter().collect()
    }
}

impl Deref for Decoration {
    type Target = [Decor];

    #[inline]
    fn deref(&self) -> &[Decor] {
        self.0.as_deref().map_or(&[], Vec::as_slice)
    }
}

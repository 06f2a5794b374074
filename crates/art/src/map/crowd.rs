//! How much each room may show, when a window holds many.

use super::MapGeometry;
use crate::Rect;

/// Up to this many rooms, each shows all that it has.
const FEW_ROOMS: usize = 40;
const MANY_ROOMS: usize = 250;
/// The labels that all the rooms in a window share. A room can have five.
const MOST_LABELS: usize = 5 * FEW_ROOMS;

/// The most rooms that a window can show at its zoom. It stays the same as the window pans, so nothing flickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Crowd(usize);

impl Crowd {
    /// An image file is drawn once, and leaves nothing out.
    pub(super) const NONE: Self = Self(1);

    pub(super) fn within(visible: Rect, geometry: MapGeometry, room_count: usize) -> Self {
        let cell = geometry.cell_rect(Default::default());
        let cells = (visible.width() / cell.width() + 1.0) * (visible.height() / cell.height() + 1.0);
        Self((cells as usize).min(room_count).max(1))
    }

    /// Whether smooth shapes give way to plain ones, which are painted in one batch.
    pub(super) fn is_dense(self) -> bool {
        self.0 > FEW_ROOMS
    }

    /// Whether there are so many rooms that marks of a few pixels are left out.
    pub(super) fn is_vast(self) -> bool {
        self.0 > MANY_ROOMS
    }

    /// How many overlays may label each room. One always may.
    pub(super) fn labels_a_room(self) -> usize {
        (MOST_LABELS / self.0).max(1)
    }
}

//! Where a mission's places are drawn.

use super::{Mission, Place};

impl Place {
    /// Whether places that are drawn at `a` and `b` are too near for their boxes and a sign between them.
    #[doc(hidden)]
    pub fn would_crowd(a: [i32; 2], b: [i32; 2]) -> bool {
        (0..2).all(|axis| a[axis].abs_diff(b[axis]) < Self::SPACING[axis].unsigned_abs() * 3 / 4)
    }
}

impl Mission {
    /// Where each place is drawn. If none says, that is the automatic arrangement. Among others that do, a place
    /// that does not say goes beside one that it is linked to.
    #[doc(hidden)]
    pub fn drawn_positions(&self) -> Vec<[i32; 2]> {
        let mut taken: Vec<[i32; 2]> = self.places.iter().filter_map(|place| place.drawn_at).collect();
        if taken.len() == self.places.len() {
            return taken;
        }
        if taken.is_empty() {
            return self.arrangement();
        }
        let indices = self.indices_by_id();
        let mut positions: Vec<Option<[i32; 2]>> = self.places.iter().map(|place| place.drawn_at).collect();
        for (index, place) in self.places.iter().enumerate() {
            if positions[index].is_some() {
                continue;
            }
            let own_links = self.links.iter().filter(|link| link.between.contains(&place.id));
            let mut neighbours = own_links.flat_map(|link| &link.between).filter_map(|id| indices.get(&**id));
            let beside = neighbours.find_map(|&neighbour| positions[neighbour]).unwrap_or(taken[taken.len() - 1]);
            let free = free_position_near(beside, &taken);
            positions[index] = Some(free);
            taken.push(free);
        }
        positions.into_iter().flatten().collect()
    }
}

/// The nearest position, in whole steps from `beside`, that crowds none of `taken`.
fn free_position_near(beside: [i32; 2], taken: &[[i32; 2]]) -> [i32; 2] {
    let [across, down] = Place::SPACING;
    let ring = |steps: i32| (-steps..=steps).rev().flat_map(move |x| [1, -1].map(|sign| [x, sign * (steps - x.abs())]));
    let mut candidates = (1..).flat_map(ring).map(|[x, y]| [beside[0] + x * across, beside[1] + y * down]);
    let is_free = |at: &[i32; 2]| {
        at.iter().all(|along| along.abs() <= Place::FARTHEST)
            && !taken.iter().any(|&other| Place::would_crowd(*at, other))
    };
    candidates.find(is_free).expect("the rings go on for ever")
}

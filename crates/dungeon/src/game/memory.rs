//! What stays changed in a room when the hero leaves.

use std::ops::Index;
use std::sync::Arc;

use levelsmith_base::{Direction, DoorKind, Sides, Tile};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::site::{Fixture, Site, SiteId, Sites};

/// What stays changed in one room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Memory {
    pub is_visited: bool,
    /// The locked doors and cracked walls that are open.
    pub opened: Sides,
    /// Whether a block has given way here before.
    pub(super) has_pushed: bool,
    /// The numbers of the fixtures that were taken or killed.
    pub(crate) gone: SmallVec<[u32; 8]>,
    /// The staircases and doorways whose gates began shut, and are open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) opened_gates: Vec<Tile>,
}

impl Memory {
    /// The fixtures of `site` that are still there, with their numbers.
    pub fn remaining(&self, site: &Site) -> impl Iterator<Item = (u32, Fixture)> {
        site.numbered_fixtures().filter(|(number, _)| !self.gone.contains(number))
    }

    /// What it now takes to pass the door of `site` on `side`, if there is one.
    pub fn door(&self, site: &Site, side: Direction) -> Option<DoorKind> {
        let (_, kind) = site.door(side)?;
        Some(if self.opened.contains(side) { DoorKind::Open } else { kind })
    }

    pub(super) fn open(&mut self, side: Direction) {
        self.opened = self.opened.with(side);
    }

    /// Whether all that it counts as gone is a fixture of `site`, and all that it counts as opened a gate there.
    pub(super) fn fits(&self, site: &Site) -> bool {
        let begins_shut = |&tile: &Tile| site.gate_on(tile).is_some_and(|way| way.gate.begins_shut());
        self.gone.iter().all(|&number| (number as usize) < site.fixtures.len())
            && self.opened_gates.iter().all(begins_shut)
    }
}

/// A [`Memory`] for each site. Copies of a game share them until one leaves its room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Memories(Arc<Vec<Memory>>);

impl Memories {
    pub(super) fn blank(sites: usize) -> Self {
        Self(Arc::new(vec![Memory::default(); sites]))
    }

    pub(super) fn as_slice(&self) -> &[Memory] {
        &self.0
    }

    /// Keeps `memory` for `site`, and opens the far side of each way that is open there.
    pub(super) fn keep(&mut self, sites: &Sites, site: &Site, memory: &Memory) {
        let memories = Arc::make_mut(&mut self.0);
        memories[site.id.index()].clone_from(memory);
        for side in memory.opened.iter() {
            if let Some((beyond, _)) = site.door(side) {
                memories[beyond.index()].open(side.opposite());
            }
        }
        for &tile in &memory.opened_gates {
            let (beyond, far_tile) = site.gate_on(tile).expect("only a gate is opened").far_end;
            let opened_beyond = &mut memories[beyond.index()].opened_gates;
            // A broken level may have another staircase on top of the far end.
            if sites[beyond].gate_on(far_tile).is_some_and(|far| far.far_end == (site.id, tile))
                && !opened_beyond.contains(&far_tile)
            {
                opened_beyond.push(far_tile);
            }
        }
    }
}

impl Index<SiteId> for Memories {
    type Output = Memory;

    fn index(&self, site: SiteId) -> &Memory {
        &self.0[site.index()]
    }
}

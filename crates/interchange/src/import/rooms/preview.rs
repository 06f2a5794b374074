//! What a map was taken for, for an editor to show.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Decoration, Size, Tile};

use super::area::Area;
use super::art::MapArt;
use super::survey::{Surface, Survey};
use crate::import::Selector;

/// Of a larger map, only the top left part is shown.
const LONGEST_SIDE: i32 = 200;

/// The drawn part of one map. Its tiles are counted from that part's corner.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct MapPreview {
    pub name: String,
    pub size: Size,
    /// In reading order: what each place was taken for, and the number of its topmost tile or 0.
    pub places: Vec<(Surface, u32)>,
    /// Its tiles in the set's skin, as far as they are at hand.
    pub art: Decoration,
    /// For each of those numbers, the selector that takes it.
    pub tiles: BTreeMap<u32, Selector>,
    /// The names of its layers of tiles and of objects.
    pub layers: Vec<String>,
    /// The selectors that were used, the guessed ones too.
    pub solid: Vec<Selector>,
    pub floor: Vec<Selector>,
    /// The corner and the size of each part that became a room.
    pub rooms: Vec<(Tile, Size)>,
}

pub(super) fn shown_area(survey: &Survey) -> Option<Area> {
    let Area { corner, size } = survey.drawn()?;
    Some(Area { corner, size: Size::new(size.width.min(LONGEST_SIDE), size.height.min(LONGEST_SIDE)) })
}

impl MapPreview {
    /// None for a map with nothing drawn in it.
    pub(super) fn of(survey: &Survey, rooms: &[Area], art: &MapArt) -> Option<Self> {
        let map = &survey.source.map;
        let shown = shown_area(survey)?;
        let places: Vec<_> = shown.tiles().map(|tile| (survey.surface(tile), survey.top(tile))).collect();
        let mut tiles = BTreeMap::new();
        for &(_, gid) in &places {
            tiles.entry(gid).or_insert_with(|| Selector::of_tile(map, gid));
        }
        let of_tiles = map.layers.iter().map(|it| it.layer.name.as_str());
        let of_objects = map.objects.iter().filter_map(|placed| placed.layer.names.last()).map(|name| &**name);
        let mut seen = BTreeSet::new();
        let layers = of_tiles.chain(of_objects).filter(|name| !name.is_empty() && seen.insert(name.to_lowercase()));
        Some(Self {
            name: survey.source.name.clone(),
            size: shown.size,
            places,
            art: art.within(shown),
            tiles,
            layers: layers.map(Into::into).collect(),
            solid: survey.solid.clone(),
            floor: survey.floor.clone(),
            rooms: rooms.iter().map(|room| (shown.to_own(room.corner), room.size)).collect(),
        })
    }
}

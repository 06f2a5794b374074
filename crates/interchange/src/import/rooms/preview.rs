//! What a map was taken for, for an editor to show.

use std::collections::BTreeMap;

use levelsmith_base::{Size, Tile};

use super::area::Area;
use super::survey::{Surface, Survey};
use crate::import::Selector;

/// Of a larger map, only the top left part is shown.
const LONGEST_SIDE: i32 = 256;

/// The drawn part of one map. Its tiles are counted from that part's corner.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct MapPreview {
    pub name: String,
    pub size: Size,
    /// In reading order: what each place was taken for, and the number of its topmost tile or 0.
    pub places: Vec<(Surface, u32)>,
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

impl MapPreview {
    /// None for a map with nothing drawn in it.
    pub(super) fn of(survey: &Survey, rooms: &[Area]) -> Option<Self> {
        let map = &survey.source.map;
        let mut shown = survey.drawn()?;
        shown.size = Size::new(shown.size.width.min(LONGEST_SIDE), shown.size.height.min(LONGEST_SIDE));
        let places: Vec<_> = shown.tiles().map(|tile| (survey.surface(tile), survey.top(tile))).collect();
        let mut tiles = BTreeMap::new();
        for &(_, gid) in &places {
            tiles.entry(gid).or_insert_with(|| Selector::of_tile(map, gid));
        }
        let of_tiles = map.layers.iter().map(|it| it.layer.name.as_str());
        let of_objects = map.objects.iter().filter_map(|placed| placed.layer.names.last()).map(|name| &**name);
        let mut seen = std::collections::BTreeSet::new();
        let layers = of_tiles.chain(of_objects).filter(|name| !name.is_empty() && seen.insert(name.to_lowercase()));
        Some(Self {
            name: survey.source.name.clone(),
            size: shown.size,
            places,
            tiles,
            layers: layers.map(Into::into).collect(),
            solid: survey.solid.clone(),
            floor: survey.floor.clone(),
            rooms: rooms.iter().map(|room| (shown.to_own(room.corner), room.size)).collect(),
        })
    }
}

//! What a designer added to an export in Tiled, which is no part of the level: layers, objects and tilesets.
//!
//! It stays in the map. An export that replaces the map takes it from there, and leaves it its numbers.

mod element;
mod renumber;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use levelsmith_base::Role;
use serde_json::Value;

pub(super) use element::{Element, Rest};

use super::dialect::Dialect;
use super::export::is_our_layer;
use super::files::{self, FlatMap, Placed};
use super::level::is_level_class;
use super::links::{self, Target};
use super::model::{Layer, Map};
use super::{ImportError, quoted};
use crate::ExportError;
use crate::images::DRAWN;
use crate::tileset::EarlierTile;
use element::Elements;

/// An object of the level that one of the designer's own links to.
pub(super) struct Linked {
    pub(super) number: u32,
    pub(super) target: Target,
    pub(super) class: String,
    /// The tile under its middle.
    pub(super) middle: [i64; 2],
}

/// The export that is being replaced. The default stands for none.
#[derive(Default)]
pub(super) struct Earlier {
    pub(super) dialect: Dialect,
    /// Those of its drawn tileset.
    pub(super) tiles: Vec<EarlierTile>,
    /// The numbers of the designer's objects.
    pub(super) own_objects: BTreeSet<u32>,
    pub(super) linked: Vec<Linked>,
    /// The numbers that no new object may take, which include those of objects that are linked to but gone.
    pub(super) object_numbers: BTreeSet<u32>,
    pub(super) layer_numbers: BTreeSet<u32>,
    tile_size: [u32; 2],
    tilesets: Vec<Element>,
    /// From the bottom up. Of our own layers, only the name and the designer's objects are left.
    layers: Vec<Element>,
}

/// A layer of the new map.
pub(super) enum Stacked<'a> {
    /// With the designer's objects that are on it.
    Ours(&'a Layer, Vec<&'a Element>),
    Own(&'a Element),
}

impl Earlier {
    /// Whether a file that is not an export may be replaced is for the caller to say.
    pub(super) fn at(path: &Path, is_json: bool, notes: &mut Vec<String>) -> Result<Self, ExportError> {
        if !path.is_file() {
            return Ok(Self::default());
        }
        let refusal = |cause: ImportError| ExportError::OwnLayers(cause.to_string());
        let bytes = files::read_at_most(path, files::MOST_BYTES).map_err(refusal)?;
        let text = levelsmith_level::decode_text(&bytes).text;
        let text = text.trim_start();
        let map = match files::read_map(&bytes, path.parent().unwrap_or(Path::new(""))) {
            Ok(map) => map,
            Err(cause) => {
                if text.contains("tilewidth") {
                    notes.push(format!("Kept no layer of the map that was there, as it cannot be read: {cause}."));
                }
                return Ok(Self::default());
            }
        };
        let Some(dialect) = Dialect::of_map(&map.properties) else { return Ok(Self::default()) };
        let elements = if is_json { Elements::of_json(text).map_err(ImportError::new) } else { Elements::of_xml(text) };
        Ok(Self::of_map(&map, dialect, elements.map_err(refusal)?))
    }

    fn of_map(map: &FlatMap, dialect: Dialect, elements: Elements) -> Self {
        let has_rooms = dialect.values(&map.properties).get("kind").is_some_and(|kind| kind != "pill");
        let is_own = |placed: &&Placed| !has_rooms || !is_level_class(&placed.object.class);
        let own: Vec<&Placed> = map.objects.iter().filter(is_own).collect();
        let own_objects: BTreeSet<u32> = own.iter().map(|placed| placed.object.id).collect();
        let links = own.iter().flat_map(|placed| links::among(&placed.object.properties));
        let targets: BTreeSet<u32> = links.map(|(_, number)| number).collect();
        let mut earlier = Self {
            tiles: drawn_tiles(map, &dialect),
            linked: linked_objects(map, &(&targets - &own_objects), &dialect),
            object_numbers: &targets | &own_objects,
            own_objects,
            dialect,
            tile_size: map.tile_size,
            tilesets: elements.tilesets,
            ..Self::default()
        };
        for layer in elements.layers {
            if let Some(own) = earlier.sift(layer) {
                earlier.layers.push(own);
            }
        }
        earlier
    }

    /// What is the designer's of `layer`. One of ours goes straight to the map's layers, out of any group.
    fn sift(&mut self, mut layer: Element) -> Option<Element> {
        layer.objects.retain(|object| self.own_objects.contains(&object.number("id")));
        if is_our_layer(&layer.name) && !layer.is_group_or_image() {
            layer.tiles = None;
            layer.has_chunks = false;
            layer.numbers.clear();
            layer.is_ours = true;
            self.layers.push(layer);
            return None;
        }
        self.layer_numbers.insert(layer.number("id"));
        layer.layers = std::mem::take(&mut layer.layers).into_iter().filter_map(|inner| self.sift(inner)).collect();
        Some(layer)
    }

    /// Fits what is kept to the new `map`, and says what that is.
    pub(super) fn fit_to(&mut self, map: &Map, notes: &mut Vec<String>) -> Result<(), ExportError> {
        renumber::fit(&mut self.tilesets, &mut self.layers, &self.dialect, map)
            .map_err(|cause| ExportError::OwnLayers(cause.to_string()))?;
        let names: Vec<_> =
            self.layers.iter().filter(|layer| !layer.is_ours).map(|layer| quoted(&layer.name)).collect();
        if !names.is_empty() {
            notes.push(format!("Kept your own layers of the map that was there: {}.", names.join(", ")));
        }
        let has_anything = !self.layer_numbers.is_empty() || !self.own_objects.is_empty();
        if has_anything && self.tile_size != [map.tilewidth, map.tileheight] {
            notes.push(
                "The size of a tile has changed, and your own objects and images are where they were in pixels.".into(),
            );
        }
        Ok(())
    }

    pub(super) fn own_tilesets(&self) -> &[Element] {
        &self.tilesets
    }

    /// The layers of the new map: `ours`, and each of the designer's over the one of those that it was over.
    pub(super) fn stack<'a>(&'a self, ours: &'a [Layer]) -> Vec<Stacked<'a>> {
        // By how many of ours lie below them.
        let mut own = BTreeMap::<usize, Vec<&Element>>::new();
        let mut objects = vec![Vec::new(); ours.len()];
        let mut below = 0;
        for layer in &self.layers {
            let place = ours.iter().position(|it| layer.is_ours && it.name == layer.name);
            below = place.map_or(below, |place| place + 1);
            match place {
                Some(place) if ours[place].objects.is_some() => objects[place].extend(&layer.objects),
                _ if layer.is_ours && layer.objects.is_empty() => {}
                Some(_) | None => own.entry(below).or_default().push(layer),
            }
        }
        let mut own_over = |count: usize| own.remove(&count).into_iter().flatten().map(Stacked::Own);
        let mut stack: Vec<_> = own_over(0).collect();
        for (count, (layer, objects)) in (1..).zip(ours.iter().zip(objects)) {
            stack.push(Stacked::Ours(layer, objects));
            stack.extend(own_over(count));
        }
        stack
    }
}

fn drawn_tiles(map: &FlatMap, dialect: &Dialect) -> Vec<EarlierTile> {
    let mut tiles = Vec::new();
    for (&gid, tile) in &map.tiles {
        if let Some((tileset, number)) = map.tileset_of(gid)
            && tileset.name == DRAWN
        {
            tiles.push(EarlierTile { number, class: tile.class.clone(), properties: dialect.values(&tile.properties) });
        }
    }
    tiles.sort_by_key(|tile| tile.number);
    tiles
}

/// The objects with these `numbers`, as the import would know them.
fn linked_objects(map: &FlatMap, numbers: &BTreeSet<u32>, dialect: &Dialect) -> Vec<Linked> {
    let names = map.objects.iter().map(|placed| placed.object.name.as_str()).collect();
    let by_number: BTreeMap<u32, &Placed> = map.objects.iter().map(|placed| (placed.object.id, placed)).collect();
    let mut linked = Vec::new();
    for placed in numbers.iter().filter_map(|number| by_number.get(number)) {
        let class = placed.object.class.to_lowercase();
        let values = dialect.values(&placed.object.properties);
        let other_end = values.get("to").and_then(Value::as_u64).and_then(|to| by_number.get(&to.try_into().ok()?));
        let target = match other_end {
            Some(first) if class == "stairs" && values.get("first").is_some_and(|it| it == false) => {
                Target::FarEnd(links::id_for(&first.object, &names))
            }
            _ if class.parse::<Role>().is_ok() => Target::Role(class.clone()),
            Some(_) | None => Target::Id(links::id_for(&placed.object, &names)),
        };
        linked.push(Linked {
            number: placed.object.id,
            target,
            class,
            middle: placed.middle.map(|at| at.floor() as i64),
        });
    }
    linked
}

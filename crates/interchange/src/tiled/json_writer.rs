//! Writes a map as TMJ.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::model::{Layer, Map};
use super::own::{Earlier, Element, Stacked};

type Written = Vec<Box<RawValue>>;

#[derive(Serialize)]
struct WholeMap<'a> {
    #[serde(flatten)]
    map: &'a Map,
    tilesets: Written,
    layers: Written,
}

#[derive(Serialize)]
struct WholeLayer<'a> {
    #[serde(flatten)]
    layer: &'a Layer,
    objects: Written,
}

/// With the designer's parts of the `earlier` map.
pub(super) fn write(map: &Map, earlier: &Earlier) -> serde_json::Result<Vec<u8>> {
    let tilesets = both(&map.tilesets, earlier.own_tilesets())?;
    let layers = earlier.stack(&map.layers).into_iter().map(layer).collect::<Result<_, _>>()?;
    let mut text = serde_json::to_vec(&WholeMap { map, tilesets, layers })?;
    text.push(b'\n');
    Ok(text)
}

fn layer(stacked: Stacked) -> serde_json::Result<Box<RawValue>> {
    match stacked {
        Stacked::Own(layer) => to_raw_value(layer),
        Stacked::Ours(layer, own) if own.is_empty() => to_raw_value(layer),
        Stacked::Ours(layer, own) => {
            let objects = both(layer.objects.as_deref().unwrap_or_default(), own)?;
            to_raw_value(&WholeLayer { layer: &Layer { objects: None, ..layer.clone() }, objects })
        }
    }
}

fn both<'a>(ours: &[impl Serialize], own: impl IntoIterator<Item = &'a Element>) -> serde_json::Result<Written> {
    ours.iter().map(to_raw_value).chain(own.into_iter().map(to_raw_value)).collect()
}

//! The export for engines, with finished tiles for a level in a skin.

use std::collections::BTreeMap;
use std::path::Path;

use levelsmith_art::MapGeometry;
use levelsmith_base::{RoomGraph, RoomMap};
use levelsmith_level::{EngineLayer, EngineTiles, EngineTileset, Level, Pack};

use crate::artwork::{side_in, skin_for};
use crate::images::{ImageMaker, TileImage};
use crate::parts::{LevelParts, move_skin_path};
use crate::tiles::{self, LaidTile};
use crate::{ExportError, ExportOptions, Exported, ExportedFile};

/// The JSON of `level` for engines, and the images that its tiles are on.
pub fn export_for_engines(level: &Level, path: &Path, options: &ExportOptions) -> Result<Exported, ExportError> {
    let mut level = level.clone();
    move_skin_path(level.meta_mut(), path, options)?;
    let mut images = Vec::new();
    let tiles = finished_tiles(&level, path, options, &mut images)?;
    Ok(with_images(path, level.to_engine_json_with(tiles), images))
}

/// The same for a pack, with the `options` of each of its levels. Their images have their numbers.
pub fn export_pack_for_engines(pack: &Pack, path: &Path, options: &[ExportOptions]) -> Result<Exported, ExportError> {
    let mut moved = pack.clone();
    let is_carried = |name: &Option<String>| name.as_ref().is_some_and(|name| pack.skins.contains_key(name));
    if let Some(options) = options.first()
        && !is_carried(&pack.meta.skin)
    {
        move_skin_path(&mut moved.meta, path, options)?;
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut images = Vec::new();
    let mut tiles = Vec::new();
    for (number, (level, options)) in (1..).zip(moved.levels.iter_mut().zip(options)) {
        if !is_carried(&level.meta().skin) {
            move_skin_path(level.meta_mut(), path, options)?;
        }
        tiles.push(finished_tiles(level, &path.with_file_name(format!("{stem}-{number}.json")), options, &mut images)?);
    }
    tiles.resize(pack.levels.len(), None);
    Ok(with_images(path, moved.to_engine_json_with(tiles), images))
}

fn with_images(path: &Path, text: String, mut files: Vec<ExportedFile>) -> Exported {
    files.insert(0, ExportedFile { path: path.to_owned(), bytes: text.into_bytes() });
    Exported { files, notes: Vec::new() }
}

fn finished_tiles(
    level: &Level,
    path: &Path,
    options: &ExportOptions,
    files: &mut Vec<ExportedFile>,
) -> Result<Option<EngineTiles>, ExportError> {
    if options.has_no_images {
        return Ok(None);
    }
    let Some(skin) = skin_for(level, options) else { return Ok(None) };
    let side = side_in(Some(&skin));
    let mut images = ImageMaker::new(path, &skin, side);
    let parts = LevelParts::of(level, Some(&skin), &[], &mut images)?;
    files.append(&mut images.files);
    let map = parts.level.map().expect("only a level with rooms has a skin");
    let graph = RoomGraph::new(map);
    let gate_art = parts.gate_art();
    let of_room = |id| layers(&tiles::of_room(&graph, id, &parts.artwork, gate_art.as_ref()).laid, map, &parts);
    let tilesets = parts.artwork.images().map(|(first, image)| tileset(first, image, side)).collect();
    Ok(Some(EngineTiles { tilesets, rooms: map.room_ids().map(of_room).collect() }))
}

fn tileset(first: u32, image: &TileImage, side: u32) -> EngineTileset {
    let TileImage { name, path, margin, spacing, columns, count, .. } = image.clone();
    EngineTileset { name, image: path, first, count, columns, tile: [side; 2], margin, spacing }
}

fn layers(laid: &[LaidTile], map: &RoomMap, parts: &LevelParts) -> Vec<EngineLayer> {
    let size = MapGeometry::new(map.room_size).cell_size();
    let mut layers = BTreeMap::new();
    for tile in laid {
        let rows = layers.entry(tile.layer).or_insert_with(|| vec![vec![0; size.width as usize]; size.height as usize]);
        let at = tile.at.shifted(1, 1);
        rows[at.y as usize][at.x as usize] = parts.artwork.number(tile.picture);
    }
    let side = parts.artwork.side;
    let layers = layers.into_iter();
    layers
        .map(|(layer, tiles)| EngineLayer { name: layer.to_string(), offset: [layer.offset(side); 2], tiles })
        .collect()
}

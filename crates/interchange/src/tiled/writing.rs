//! A level's Tiled map, as the bytes of its file.

use std::path::Path;

use levelsmith_art::Skin;
use levelsmith_level::Level;

use super::dialect::Dialect;
use super::export::Builder;
use super::own::Earlier;
use super::{json_writer, xml_writer};
use crate::images::ImageMaker;
use crate::parts::LevelParts;
use crate::{ExportError, ExportOptions, has_extension};

/// The map for `path`: JSON if its name says so, and otherwise XML.
pub(crate) fn write(
    level: &Level,
    skin: Option<&Skin>,
    path: &Path,
    options: &ExportOptions,
    images: &mut ImageMaker,
    notes: &mut Vec<String>,
) -> Result<Vec<u8>, ExportError> {
    let is_json = has_extension(path, &["tmj", "json"]);
    let mut earlier = if options.keeps_own_layers { Earlier::at(path, is_json, notes)? } else { Earlier::default() };
    let parts = LevelParts::of(level, skin, &earlier.tiles, images)?;
    let prefix = options.property_prefix.as_ref().map_or(&earlier.dialect.prefix, |prefix| &prefix.0).clone();
    let map = Builder { parts: &parts, dialect: Dialect { prefix, ..Dialect::default() }, earlier: &earlier, is_json }
        .map()?;
    earlier.fit_to(&map, notes)?;
    if !is_json {
        return Ok(xml_writer::write(&map, &earlier).into_bytes());
    }
    if map.layers.iter().any(|layer| !layer.compression.is_empty()) {
        notes.push("The map is so large that its layers are compressed, and Phaser skips such layers.".into());
    }
    Ok(json_writer::write(&map, &earlier)?)
}

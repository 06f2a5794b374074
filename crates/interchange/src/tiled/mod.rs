//! Tiled maps, out and in.

pub(crate) mod data;
mod export;
pub(crate) mod files;
pub(crate) mod level;
pub(crate) mod model;
pub(crate) mod numbers;
mod outline;
mod properties;
pub(crate) mod tile_grid;
mod xml_reader;
mod xml_writer;

pub(crate) use export::check_size;

use crate::ExportError;
use crate::import::{ImportError, quoted};
use crate::parts::LevelParts;

pub(crate) fn write_json(parts: &LevelParts, image_name: &str) -> Result<Vec<u8>, ExportError> {
    let mut text = serde_json::to_vec(&export::map(parts, image_name)?)?;
    text.push(b'\n');
    Ok(text)
}

pub(crate) fn write_xml(parts: &LevelParts, image_name: &str) -> Result<Vec<u8>, ExportError> {
    Ok(xml_writer::write(&export::map(parts, image_name)?).into_bytes())
}

//! Tiled maps, out and in.

pub(crate) mod data;
mod dialect;
mod export;
pub(crate) mod files;
mod json_writer;
pub(crate) mod level;
mod links;
pub(crate) mod model;
pub(crate) mod numbers;
mod outline;
mod own;
mod properties;
mod shown_tile;
pub(crate) mod tile_grid;
mod writing;
mod xml_reader;
mod xml_writer;

pub(crate) use dialect::UNPREFIXED;
pub(crate) use export::check_size;
pub(crate) use writing::write;

use crate::import::{ImportError, quoted};

//! The finished tiles that the export for engines has for a level in a skin.

use schemars::JsonSchema;
use serde::Serialize;

/// A level's finished tiles, which whoever knows its art supplies.
#[derive(Clone, Debug)]
pub struct EngineTiles {
    /// The images that the tiles are on.
    pub tilesets: Vec<EngineTileset>,
    /// The layers of each room, with the rooms in the order of the level's file.
    pub rooms: Vec<Vec<EngineLayer>>,
}

/// An image that the rooms' `layers` take tiles from. It is written by the export alone, and ignored on reading.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EngineTileset {
    /// The name of the skin's sheet, or `levelsmith` for what the skin leaves out.
    pub name: String,
    /// Its path from this file.
    pub image: String,
    /// The number that layers have for its first tile. The others follow in reading order.
    pub first: u32,
    /// How many tiles it has.
    pub count: u32,
    /// How many tiles a row has.
    pub columns: u32,
    /// A tile's width and height, in pixels.
    pub tile: [u32; 2],
    /// The pixels before the first row and column.
    pub margin: u32,
    /// The pixels between tiles.
    pub spacing: u32,
}

/// One layer of a room's finished tiles.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct EngineLayer {
    /// As in a Tiled export.
    pub name: String,
    /// How many pixels it is moved to the right and down.
    pub offset: [i32; 2],
    /// Row by row, with the walls. 0 is no tile, and the three highest bits flip a tile as in Tiled.
    pub tiles: Vec<Vec<u32>>,
}

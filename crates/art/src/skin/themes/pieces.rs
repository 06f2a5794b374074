//! What a built-in skin's rooms are made of, and how its file of sprites draws that.
//!
//! | Sprite | Frames |
//! | --- | --- |
//! | `key-shades` | three pixels: the colours that walls and locked doors swap for a key's dark, own and light shade |
//! | `floor` | six variants, from the commonest to the rarest |
//! | `wall-top`, `wall-right`, `wall-bottom`, `wall-left` | variants, any of which may stand beside any other |
//! | `wall-corners` | clockwise from the top left |
//! | `solid` | the five of a [`Patch`] |
//! | `solid-alone` | a solid tile with no other beside it |
//! | `water` | the five of a [`Patch`], for each of its four waves |
//! | `solid-extras`, `water-extras` | small things that lie on some ends and corners |
//! | `spikes` | at rest, and raised |
//! | `block`, `stairs` | one |
//! | `open-door`, `shut-door`, `locked-door`, `cracked-wall`, `blasted-wall` | one, for the top wall |
//! | `decoration` | 26: a row of the sheet, and two at the end of the next |

use levelsmith_base::Color;
use levelsmith_level::skin::Part;

use super::tile_pixels::{SIDE, TilePixels};
use crate::skin::sprite_text::{self, Drawing};
use crate::{Rgba, palette};

const FLOOR_WEIGHTS: [u32; 6] = [9, 7, 3, 2, 1, 1];

/// A built-in skin's file of sprites.
pub(super) struct Drawings(Vec<Drawing>);

impl Drawings {
    pub(super) fn read(text: &'static str) -> Self {
        Self(sprite_text::parse(text).unwrap_or_else(|fault| panic!("a built-in skin's sprites, {fault}")))
    }

    fn frames(&self, name: &str) -> &[Vec<Rgba>] {
        let drawing = self.0.iter().find(|drawing| drawing.name == name);
        &drawing.unwrap_or_else(|| panic!("a built-in skin has no sprite {name}")).frames
    }

    pub(super) fn tiles(&self, name: &str) -> Vec<TilePixels> {
        self.frames(name).iter().map(|pixels| TilePixels::new(|x, y| pixels[y * SIDE + x])).collect()
    }

    fn exactly<const COUNT: usize>(&self, name: &str) -> [TilePixels; COUNT] {
        self.tiles(name).try_into().unwrap_or_else(|_| panic!("a built-in skin's {name} takes {COUNT} frames"))
    }

    fn tile(&self, name: &str) -> TilePixels {
        let [tile] = self.exactly(name);
        tile
    }
}

/// A terrain as five tiles, whose quarters make all 47 of a blob.
///
/// They are: a tile alone, one of a column, one of a row, the middle of a cross, and one with the terrain all round it.
pub(super) struct Patch {
    pub(super) shapes: [TilePixels; 5],
    /// In place of the first shape, for a tile that really is alone.
    pub(super) alone: Option<TilePixels>,
    pub(super) extras: Vec<TilePixels>,
}

impl Patch {
    /// The tile whose neighbours of the same terrain are `mask`.
    pub(super) fn tile(&self, mask: u8) -> TilePixels {
        /// Tiles that come in long runs, along which an extra would repeat.
        const REPEATING: [u8; 7] = [17, 68, 31, 124, 199, 241, 255];
        if mask == 0 {
            return self.alone.unwrap_or(self.shapes[0]);
        }
        let tile = TilePixels::new(|x, y| self.shapes[shape_of_quarter(mask, x < SIDE / 2, y < SIDE / 2)].pixel(x, y));
        // As many masks go without as take any one extra.
        match self.extras.get(usize::from(mask / 4) % (self.extras.len() + 1)) {
            Some(extra) if !REPEATING.contains(&mask) => tile.under(extra),
            Some(_) | None => tile,
        }
    }
}

fn shape_of_quarter(mask: u8, is_left: bool, is_top: bool) -> usize {
    let corner_bit: u8 = match (is_left, is_top) {
        (false, true) => 2,
        (false, false) => 8,
        (true, false) => 32,
        (true, true) => 128,
    };
    let goes_on_across = mask & if is_left { 64 } else { 4 } != 0;
    let goes_on_upright = mask & if is_top { 1 } else { 16 } != 0;
    match (goes_on_across, goes_on_upright) {
        (false, false) => 0,
        (false, true) => 1,
        (true, false) => 2,
        (true, true) if mask & corner_bit == 0 => 3,
        (true, true) => 4,
    }
}

pub(super) struct Pieces {
    /// Each with its weight.
    pub(super) floors: Vec<(TilePixels, u32)>,
    /// The variants of each side, clockwise from the top.
    pub(super) walls: [Vec<TilePixels>; 4],
    /// Clockwise from the top left.
    pub(super) corners: [TilePixels; 4],
    /// The colours of the walls that a section's shades replace.
    pub(super) wall_shades: [Rgba; 3],
    pub(super) solid: Patch,
    pub(super) waves: Vec<Patch>,
    pub(super) block: TilePixels,
    pub(super) resting_spikes: TilePixels,
    pub(super) parts: Vec<(Part, TilePixels)>,
}

impl Pieces {
    pub(super) fn of(drawings: &Drawings) -> Self {
        let key_shades = drawings.frames("key-shades")[0][..].try_into().expect("a key has three shades");
        let [resting_spikes, raised_spikes] = drawings.exactly("spikes");
        let mut parts = vec![(Part::RaisedSpikes, raised_spikes)];
        for part in [Part::Stairs, Part::OpenDoor, Part::ShutDoor, Part::CrackedWall, Part::BlastedWall] {
            parts.push((part, drawings.tile(part.into())));
        }
        let door = drawings.tile("locked-door");
        for &color in Color::ALL {
            parts.push((Part::door_of(color), door.recolored(key_shades, palette::shades(color))));
        }
        let mut waves = Vec::new();
        for &shapes in drawings.exactly::<20>("water").as_chunks().0 {
            waves.push(Patch { shapes, alone: None, extras: drawings.tiles("water-extras") });
        }
        Self {
            floors: drawings.exactly::<6>("floor").into_iter().zip(FLOOR_WEIGHTS).collect(),
            walls: ["wall-top", "wall-right", "wall-bottom", "wall-left"].map(|name| drawings.tiles(name)),
            corners: drawings.exactly("wall-corners"),
            wall_shades: key_shades,
            solid: Patch {
                shapes: drawings.exactly("solid"),
                alone: Some(drawings.tile("solid-alone")),
                extras: drawings.tiles("solid-extras"),
            },
            waves,
            block: drawings.tile("block"),
            resting_spikes,
            parts,
        }
    }
}

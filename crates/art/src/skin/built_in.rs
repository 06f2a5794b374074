//! Our own art: the text files in `assets/`, packed on one sheet.

use std::collections::HashMap;
use std::sync::Arc;

use levelsmith_base::Size;
use strum::VariantArray;

use super::sheet::{BORDER, SheetPacker};
use super::{Art, Skin, sprite_text};
use crate::{Image, Sprite, TILE, palette};

/// The place of the built-in sheet in every skin.
const BUILT_IN_SHEET: u16 = 0;

impl Sprite {
    /// A square of plain white. Stretched and tinted, it draws a rectangle without ending a batch.
    pub(crate) const BLANK: Self = Self {
        sheet: BUILT_IN_SHEET,
        x: BORDER as u16,
        y: BORDER as u16,
        width: 1,
        height: 1,
        pixels_a_tile: TILE as u16,
    };
}

/// A text file of sprites, in which each has a name of its own.
///
/// Its methods give the built-in art, for what no skin changes: letters, signs, effects and the games' panels.
/// A look-up hashes the name, so keep the [`Sprite`] when drawing a crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum SpriteFile {
    Font,
    Rooms,
    Things,
    DungeonPlay,
    Bosses,
    Battle,
    Campaign,
    Pill,
    Stage,
    Gates,
    Markers,
    Hazards,
    Puzzles,
}

impl SpriteFile {
    fn text(self) -> &'static str {
        match self {
            Self::Font => include_str!("../../assets/font.sprites"),
            Self::Rooms => include_str!("../../assets/rooms.sprites"),
            Self::Things => include_str!("../../assets/things.sprites"),
            Self::DungeonPlay => include_str!("../../assets/dungeon_play.sprites"),
            Self::Bosses => include_str!("../../assets/bosses.sprites"),
            Self::Battle => include_str!("../../assets/battle.sprites"),
            Self::Campaign => include_str!("../../assets/campaign.sprites"),
            Self::Pill => include_str!("../../assets/pill.sprites"),
            Self::Stage => include_str!("../../assets/stage.sprites"),
            Self::Gates => include_str!("../../assets/gates.sprites"),
            Self::Markers => include_str!("../../assets/markers.sprites"),
            Self::Hazards => include_str!("../../assets/hazards.sprites"),
            Self::Puzzles => include_str!("../../assets/puzzles.sprites"),
        }
    }

    /// The frames of `name`, of which there is at least one.
    pub(crate) fn frames(self, name: &str) -> &'static [Sprite] {
        Skin::built_in().frames(self, name)
    }

    /// The first frame of `name`.
    pub(crate) fn get(self, name: &str) -> Sprite {
        Skin::built_in().sprite(self, name)
    }

    /// A frame of `name`, starting over after the last.
    pub(crate) fn frame(self, name: &str, number: usize) -> Sprite {
        Skin::built_in().frame(self, name, number)
    }
}

pub(super) fn pack() -> Art {
    let mut packer = SheetPacker::new(BUILT_IN_SHEET);
    let blank = packer.add(Size::new(1, 1), &[palette::WHITE]);
    assert_eq!(blank, Sprite::BLANK);
    let mut sprites = Vec::new();
    for &file in SpriteFile::VARIANTS {
        let mut drawings = sprite_text::parse(file.text()).unwrap_or_else(|fault| panic!("{file:?} sprites, {fault}"));
        // Rows of like heights waste the least room.
        drawings.sort_by_key(|drawing| drawing.size.height);
        let mut frames_by_name = HashMap::new();
        for drawing in drawings {
            let frames = drawing.frames.iter().map(|pixels| packer.add(drawing.size, pixels)).collect();
            frames_by_name.insert(drawing.name, frames);
        }
        sprites.push(frames_by_name);
    }
    Art { textures: vec![Arc::new(packer.finish())], sprites: sprites.into(), own: Arc::default() }
}

/// The one sheet of [`Skin::built_in`]. The right half holds the silhouettes of the left.
#[derive(Debug)]
#[non_exhaustive]
pub struct Atlas {}

impl Atlas {
    /// The atlas, which is built on first use and never changes.
    pub fn get() -> &'static Self {
        &Self {}
    }

    /// Its pixels. Sample them with no smoothing.
    pub fn image(&self) -> &Image {
        Skin::built_in().sheet_of(Sprite::BLANK).image()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheet_fits_the_least_texture_of_any_graphics_card() {
        assert!(Atlas::get().image().height() <= 2048);
    }
}

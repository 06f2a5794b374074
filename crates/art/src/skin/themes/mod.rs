//! The skins that come with Levelsmith.
//!
//! Each is an ordinary skin file with one sheet. Its `pieces` are read from `assets/skins`, and `layout` sets them out.

mod figures;
mod layout;
mod pieces;
mod stone;
mod tile_pixels;

use std::sync::OnceLock;

use levelsmith_level::SkinFile;
use strum::VariantArray;

use super::Skin;
use layout::{SHEET, SheetLayout};
use pieces::{Drawings, Pieces};

/// A skin that comes with Levelsmith.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum BuiltInSkin {
    /// The art of a level that names no skin, and decoration to go with it.
    Stone,
    /// Boulders, bare earth and veins of crystal.
    Cave,
    /// Sandstone under creepers.
    Temple,
    /// Snow, icicles and black water.
    Ice,
}

impl BuiltInSkin {
    /// Every one, in the order in which they are listed to users.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// What a file gives as its `skin`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its art, which is made on first use.
    pub fn skin(self) -> &'static Skin {
        static SKINS: [OnceLock<Skin>; BuiltInSkin::ALL.len()] = [const { OnceLock::new() }; _];
        SKINS[self as usize].get_or_init(|| {
            let drawings = self.drawings();
            let mut layout = SheetLayout::new(&drawings);
            // Stone's rooms are the built-in art itself.
            if self != Self::Stone {
                layout.add_rooms(&Pieces::of(&drawings));
            }
            let (file, image) = layout.finish(&format!("{self}.png"));
            Skin::of_images(&file, &[(SHEET, &image)])
        })
    }

    /// A copy to repaint, with the creatures and things too: a skin file, and the PNG that it expects at `image_path`.
    #[doc(hidden)]
    pub fn written_out(self, image_path: &str) -> (SkinFile, Vec<u8>) {
        let drawings = self.drawings();
        let mut layout = SheetLayout::new(&drawings);
        layout.add_rooms(&if self == Self::Stone { stone::pieces() } else { Pieces::of(&drawings) });
        figures::add_to(&mut layout);
        let (file, image) = layout.finish(image_path);
        (file, image.to_png().expect("a small image can be encoded"))
    }

    fn drawings(self) -> Drawings {
        Drawings::read(match self {
            Self::Stone => include_str!("../../../assets/skins/stone.sprites"),
            Self::Cave => include_str!("../../../assets/skins/cave.sprites"),
            Self::Temple => include_str!("../../../assets/skins/temple.sprites"),
            Self::Ice => include_str!("../../../assets/skins/ice.sprites"),
        })
    }
}

/// The built-in skin of this name.
pub(crate) fn skin(name: &str) -> Option<&'static Skin> {
    name.parse().ok().map(BuiltInSkin::skin)
}

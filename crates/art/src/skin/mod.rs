//! The art that a level is drawn in.
//!
//! Whatever draws a level asks its scene's skin for each sprite, and whatever paints a scene asks the skin for the
//! sheet that each sprite is on. The first sheet of every skin is the built-in one, so built-in sprites can be drawn
//! in any scene.
//!
//! A designer's skin comes from `loader`, which has each image `cut` into tiles. `own` then makes a `tiling` of each
//! rule for tiles, and a `figure` of each rule for a sprite.

mod built_in;
mod cut;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod figure;
mod gates;
mod loader;
mod own;
mod role_icons;
mod rooms;
mod sheet;
mod skin_sheet;
mod sprite_text;
mod themes;
mod things;
mod tileset;
mod tiling;

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

pub use built_in::Atlas;
pub(crate) use built_in::SpriteFile;
pub(crate) use figure::{Figure, Pose};
pub use loader::SkinLoader;
pub(crate) use rooms::Banks;
pub(crate) use sheet::SILHOUETTES_LEFT;
pub use sheet::Sheet;
pub use skin_sheet::{SheetTile, SkinSheet};
pub use themes::BuiltInSkin;
pub(crate) use tiling::Tiling;

use crate::Sprite;

/// The art that a level is drawn in. A clone shares its sheets, and is equal to it.
#[derive(Clone)]
pub struct Skin(Arc<Art>);

struct Art {
    /// The built-in one, and then those that its own sheets are packed on.
    textures: Vec<Arc<Sheet>>,
    /// For each [`SpriteFile`], the built-in frames of each of its names.
    sprites: Arc<[HashMap<&'static str, Vec<Sprite>>]>,
    own: Arc<own::OwnArt>,
}

impl Skin {
    /// Levelsmith's own art.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Skin> = LazyLock::new(|| Skin(Arc::new(built_in::pack())));
        &BUILT_IN
    }

    /// The sheet that `sprite` is on. The sprite is one of this skin's, or a built-in one.
    #[inline]
    pub fn sheet_of(&self, sprite: Sprite) -> &Sheet {
        &self.0.textures[usize::from(sprite.sheet)]
    }

    /// This skin with the textures of `other` too, and the place in it of each of those.
    pub(crate) fn with_textures_of(&self, other: &Self) -> (Self, Vec<u16>) {
        let mut textures = self.0.textures.clone();
        let mut places = Vec::new();
        for texture in &other.0.textures {
            let place = textures.iter().position(|known| known.id() == texture.id()).unwrap_or(textures.len());
            if place == textures.len() {
                textures.push(texture.clone());
            }
            places.push(place as u16);
        }
        (Self(Arc::new(Art { textures, sprites: self.0.sprites.clone(), own: self.0.own.clone() })), places)
    }

    /// The frames that stand for `name` of `file`, of which there is at least one.
    pub(crate) fn frames(&self, file: SpriteFile, name: &str) -> &[Sprite] {
        match self.0.sprites[file as usize].get(name) {
            Some(frames) => frames,
            None => panic!("the {file:?} sprites have no {name}"),
        }
    }

    /// The first frame of `name`.
    pub(crate) fn sprite(&self, file: SpriteFile, name: &str) -> Sprite {
        self.frames(file, name)[0]
    }

    /// A frame of `name`, starting over after the last.
    pub(crate) fn frame(&self, file: SpriteFile, name: &str, number: usize) -> Sprite {
        let frames = self.frames(file, name);
        frames[number % frames.len()]
    }
}

impl Default for Skin {
    fn default() -> Self {
        Self::built_in().clone()
    }
}

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Skin {}

/// Without the pixels, which would bury the rest of a scene.
impl fmt::Debug for Skin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sheets: Vec<u64> = self.0.textures.iter().map(|sheet| sheet.id()).collect();
        f.debug_struct("Skin").field("sheets", &sheets).finish_non_exhaustive()
    }
}

//! Changes to a skin: its sheets, and which of their tiles stand for what.
#![allow(missing_docs)]

mod picking;
mod sheets;

use levelsmith_base::Color;
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{SpriteRole, TileRole, TileRule, TileRules};

pub use picking::{Picked, as_frames, pick_for_mask, pick_frames, pick_variants, set_pattern, tiles_by_mask};
pub use sheets::{add_sheet, fitting_grids, remove_sheet};

use crate::Document;

/// What a skin can give its own art to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkinRole {
    Tiles(TileRole),
    Sprite(SpriteRole),
}

/// Where a skin keeps a rule for tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulePlace {
    /// None for the rule that holds wherever a section has none of its own.
    pub section: Option<Color>,
    pub role: TileRole,
}

impl RulePlace {
    pub fn rule(self, skin: &SkinFile) -> Option<&TileRule> {
        match self.section {
            Some(section) => skin.sections.get(&section)?.get(&self.role),
            None => skin.tiles.get(&self.role),
        }
    }

    /// Gives it a rule, or takes its rule away.
    pub fn set(self, skin: &mut SkinFile, rule: Option<TileRule>) {
        let rules: &mut TileRules = match self.section {
            Some(section) => skin.sections.entry(section).or_default(),
            None => &mut skin.tiles,
        };
        match rule {
            Some(rule) => rules.insert(self.role, rule),
            None => rules.remove(&self.role),
        };
        skin.sections.retain(|_, rules| !rules.is_empty());
    }
}

impl SkinRole {
    /// As in a sentence.
    pub fn label(&self) -> String {
        match self {
            Self::Tiles(role) => role.label(),
            Self::Sprite(role) => role.name().replace('-', " "),
        }
    }

    /// The sheet that `skin` takes its art from, if it has any of its own. Only tiles differ by `section`.
    pub fn sheet<'a>(&self, skin: &'a SkinFile, section: Option<Color>) -> Option<&'a str> {
        match self {
            &Self::Tiles(role) => Some(&RulePlace { section, role }.rule(skin)?.sheet),
            Self::Sprite(role) => Some(&skin.sprites.get(role)?.sheet),
        }
    }

    /// Takes its art out of `skin`.
    pub fn clear(&self, skin: &mut SkinFile, section: Option<Color>) {
        match self {
            &Self::Tiles(role) => RulePlace { section, role }.set(skin, None),
            Self::Sprite(role) => {
                skin.sprites.remove(role);
            }
        }
    }
}

#[doc(hidden)]
impl Document {
    /// The skin that it is, if it is one.
    pub fn skin_file(&self) -> Option<&SkinFile> {
        self.any_content().skin()
    }

    /// [`Document::change`] for a skin.
    pub fn change_skin<R>(&mut self, name: &str, change: impl FnOnce(&mut SkinFile) -> R) -> Option<R> {
        self.change_any(name, |content| content.skin_mut().map(change))
    }

    /// [`Document::edit`] for a skin.
    pub fn edit_skin<R>(&mut self, name: &str, change: impl FnOnce(&mut SkinFile) -> R) -> Option<R> {
        self.edit_any(name, |content| content.skin_mut().map(change))
    }
}

//! The dungeon game, as scenes.

use crate::Sheet;

/// This module's sprites.
pub(crate) static SHEET: Sheet = Sheet::new("dungeon_play", include_str!("../../assets/dungeon_play.sprites"));

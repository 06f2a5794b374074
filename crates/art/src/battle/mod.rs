//! The turn-based fight, as scenes.

use crate::Sheet;

/// This module's sprites.
pub(crate) static SHEET: Sheet = Sheet::new("battle", include_str!("../../assets/battle.sprites"));

//! The stage game, as scenes.

use crate::Sheet;

/// This module's sprites.
pub(crate) static SHEET: Sheet = Sheet::new("stage", include_str!("../../assets/stage.sprites"));

//! The bottle and its game, as scenes.

use crate::Sheet;

/// This module's sprites.
pub(crate) static SHEET: Sheet = Sheet::new("pill", include_str!("../../assets/pill.sprites"));

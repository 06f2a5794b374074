//! The options that are kept.

use serde::{Deserialize, Serialize};

use crate::input::Bindings;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// From 0 to 10.
    pub(crate) music: u8,
    /// From 0 to 10.
    pub(crate) effects: u8,
    pub(crate) full_screen: bool,
    /// Whether the art is enlarged by whole numbers only, which is sharper but leaves a border.
    pub(crate) whole_pixels: bool,
    pub(crate) bindings: Bindings,
}

impl Settings {
    /// Their name in the store.
    pub(crate) const NAME: &str = "settings";
}

impl Default for Settings {
    fn default() -> Self {
        Self { music: 7, effects: 8, full_screen: false, whole_pixels: true, bindings: Bindings::default() }
    }
}

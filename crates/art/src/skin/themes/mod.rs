//! The skins that come with Levelsmith.

use super::Skin;

/// The built-in skin of this name, which is in small letters.
pub(crate) fn skin(name: &str) -> Option<&'static Skin> {
    (name == "stone").then(Skin::built_in)
}

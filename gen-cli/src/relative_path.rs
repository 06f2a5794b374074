//! The way from one file to another, as a settings file holds it.

use std::path::Path;

use anyhow::Result;
use levelsmith_level::{RoomSetChoice, path_from};

/// The way to `target` from the folder of `file`, spelt so that it is not taken for the built-in set.
pub(crate) fn seen_from(file: &Path, target: &Path) -> Result<String> {
    let text = path_from(file, target)?;
    Ok(if text.eq_ignore_ascii_case(RoomSetChoice::BUILT_IN) { format!("./{text}") } else { text })
}

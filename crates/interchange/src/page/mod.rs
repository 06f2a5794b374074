//! A level, a pack or a replay as one web page that has the player in it, and back.

mod export;
mod html;
mod import;
mod skins;

use std::path::Path;

use levelsmith_level::decode_text;
use levelsmith_level::paths::has_extension;

pub use self::export::{Page, PageError, PageSource, whole_player};
pub use self::import::{ImportedPage, import};

/// The extensions of a page's file, the usual one first.
pub const EXTENSIONS: &[&str] = &["html", "htm"];

/// Whether `path` is named as a web page is.
pub fn is_page_path(path: &Path) -> bool {
    has_extension(path, EXTENSIONS)
}

/// Whether `bytes` begin as a web page does, ours or not. A browser that saves one may put a comment first.
pub fn begins_as_page(bytes: &[u8]) -> bool {
    const BEGINNING: usize = 4096;
    let beginning = decode_text(&bytes[..bytes.len().min(BEGINNING)]).text.to_ascii_lowercase();
    let mut rest = beginning.trim_start();
    while let Some(comment) = rest.strip_prefix("<!--") {
        rest = comment.split_once("-->").map_or("", |(_, after)| after.trim_start());
    }
    rest.starts_with("<!doctype html") || rest.starts_with("<html")
}

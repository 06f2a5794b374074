//! All that this crate does with the disk. A build for the web leaves it out.

mod atomic;
pub mod guard;
mod output;
mod ownership;
mod receipts;
mod relative_path;

use std::fs::{self, File};
use std::io;
use std::path::Path;

pub use self::atomic::{copy_atomically, write_atomically};
pub use self::relative_path::{moved_skin_name, path_from, skin_name_from};
use crate::json::{self, Node};
use crate::loaded::{self, MOST_BYTES};
use crate::{LevelKind, LoadError, Loaded, load_from};

/// Reads the file at `path`.
pub fn load(path: impl AsRef<Path>) -> Result<Loaded, LoadError> {
    let path = path.as_ref();
    let file = File::open(path).map_err(|cause| LoadError::Io { path: path.to_owned(), cause })?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES as u64) {
        return Err(LoadError::Unreadable { path: path.to_owned(), problem: loaded::too_large() });
    }
    load_from(file, path)
}

/// Replaces whatever is at `path` with the text of a Levelsmith file, if that would load again.
pub(crate) fn save(path: &Path, text: &str) -> io::Result<()> {
    if let Err(problem) = output::load_again(text.as_bytes()) {
        let message = format!("it would not load again. {}", problem.message);
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    write_atomically(path, text.as_bytes())
}

/// Whether a file that did not load is some other program's, rather than a damaged one of ours.
///
/// An empty file counts as ours, as that is what a failed copy leaves.
pub fn is_foreign(path: impl AsRef<Path>) -> bool {
    const BEGINNING: usize = 64 << 10;
    const TOO_SHORT_TO_TELL: usize = 32;
    /// A level may have lost its head, or git may have left a pointer in its place.
    const SIGNS_OF_OURS: [&str; 4] = ["levelsmith", "\"room_size\"", "\"ticks_per_row\"", "git-lfs"];
    let is_too_large = fs::metadata(&path).is_ok_and(|metadata| metadata.len() > MOST_BYTES as u64);
    let length = if is_too_large { BEGINNING } else { MOST_BYTES };
    let Ok(bytes) = File::open(path).and_then(|file| loaded::up_to(length, file)) else { return false };
    if let Ok(text) = loaded::text_of(&bytes)
        && let Ok(parsed) = json::parse(&text)
    {
        return !is_meant_as_ours(parsed.root);
    }
    // Without its zeros, UTF-16 or UTF-32 reads as ASCII does.
    let letters: Vec<u8> =
        bytes.iter().take(BEGINNING).filter(|&&byte| byte != 0).map(u8::to_ascii_lowercase).collect();
    let words = String::from_utf8_lossy(&letters);
    letters.trim_ascii().len() >= TOO_SHORT_TO_TELL && !SIGNS_OF_OURS.iter().any(|sign| words.contains(sign))
}

/// Whether a value that could not be read was at least meant as a Levelsmith file.
fn is_meant_as_ours(file: Node<'_>) -> bool {
    let says = |node: Node<'_>, word: &str| node.string().is_some_and(|text| text.eq_ignore_ascii_case(word));
    file.fields().any(|(name, value)| {
        (name != "name" && says(value, "levelsmith"))
            || (name == "kind" && LevelKind::ALL.iter().any(|kind| says(value, kind.into())))
    })
}

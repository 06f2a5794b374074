//! What was lately written at each path, for files that cannot show by themselves whether somebody has edited them.
//!
//! A receipt is a small file in the user's cache. Without one, a file is judged by its content alone.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use levelsmith_base::stable_hash;
use serde::{Deserialize, Serialize};

use super::output::Output;
use crate::{Level, Save};

/// Names another folder for the receipts.
const FOLDER_VARIABLE: &str = "LEVELSMITH_RECEIPTS";

#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    /// The kind of output.
    output: String,
    /// The hashes of what was written, the newest last. Git may bring an older one back, which is no edit.
    contents: Vec<u64>,
    /// The hash of the level that a Tiled map was exported from.
    level: Option<u64>,
    /// The hash of the path of the output's source.
    source: Option<u64>,
}

impl Receipt {
    pub(super) fn new(output: Output<'_>, bytes: &[u8]) -> Self {
        let level = if let Output::TiledMap { level } = output { Some(hash_of_level(level)) } else { None };
        Self {
            output: <&str>::from(output).to_owned(),
            contents: vec![hash_of_content(bytes)],
            level,
            source: hash_of_source(output),
        }
    }

    /// The receipt for the file at `path`. One that cannot be read proves nothing, and so is as good as none.
    pub(super) fn of(path: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(place_for(path).ok()?).ok()?).ok()
    }

    /// Failing is no reason to fail the write: at worst, the next one has to be forced.
    pub(super) fn keep_for(mut self, path: &Path) {
        const MOST_REMEMBERED: usize = 100;
        if let Some(earlier) =
            Self::of(path).filter(|earlier| earlier.output == self.output && earlier.source == self.source)
        {
            let mut contents = earlier.contents;
            contents.retain(|content| !self.contents.contains(content));
            contents.drain(..contents.len().saturating_sub(MOST_REMEMBERED));
            self.contents.splice(..0, contents);
        }
        let keep = || {
            let place = place_for(path)?;
            fs::create_dir_all(super::atomic::folder_of(&place))?;
            fs::write(place, serde_json::to_vec(&self)?)
        };
        if let Err(error) = keep() {
            log::warn!("no receipt was kept for {}: {error}", path.display());
        }
    }

    pub(super) fn is_for(&self, output: Output<'_>) -> bool {
        self.output == <&str>::from(output)
    }

    pub(super) fn has_source_of(&self, output: Output<'_>) -> bool {
        self.source == hash_of_source(output)
    }

    pub(super) fn covers(&self, bytes: &[u8]) -> bool {
        self.contents.contains(&hash_of_content(bytes))
    }

    pub(super) fn is_export_of(&self, level: &Level) -> bool {
        self.level == Some(hash_of_level(level))
    }
}

/// `bytes` with LF for CRLF. Git changes line ends by itself, so that is nobody's edit.
pub(super) fn with_plain_line_ends(bytes: &[u8]) -> Vec<u8> {
    if !bytes.contains(&b'\r') {
        return bytes.to_vec();
    }
    let mut plain = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if let Some(content) = line.strip_suffix(b"\r\n") {
            plain.extend_from_slice(content);
            plain.push(b'\n');
        } else {
            plain.extend_from_slice(line);
        }
    }
    plain
}

fn hash_of_content(bytes: &[u8]) -> u64 {
    stable_hash(&with_plain_line_ends(bytes))
}

fn hash_of_source(output: Output<'_>) -> Option<u64> {
    let path = output.source()?;
    // Standard input has no other name.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    Some(stable_hash(path.as_os_str().as_encoded_bytes()))
}

fn hash_of_level(level: &Level) -> u64 {
    stable_hash(level.to_text().as_bytes())
}

fn place_for(path: &Path) -> io::Result<PathBuf> {
    let folder = match std::env::var_os(FOLDER_VARIABLE) {
        Some(folder) if !folder.is_empty() => PathBuf::from(folder),
        _ => directories::ProjectDirs::from("", "", "levelsmith")
            .ok_or_else(|| io::Error::other("the user has no cache folder"))?
            .cache_dir()
            .join("receipts"),
    };
    let name = stable_hash(fs::canonicalize(path)?.as_os_str().as_encoded_bytes());
    Ok(folder.join(format!("{name:016x}.json")))
}

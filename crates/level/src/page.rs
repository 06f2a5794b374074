//! What a web page holds for the player in it: a file, its proofs, and the files of its skins.
//!
//! The export writes it as JSON into the page, and both the player and the import read it from there.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use crate::loaded::{MOST_BYTES, up_to};
use crate::paths::with_forward_slashes;

const VERSION: u32 = 1;
/// Contents are a file and its proofs, each of which has a level in it again.
const MOST_UNPACKED_BYTES: usize = 2 * MOST_BYTES;

/// The contents of a page that has a level, a pack or a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// Letters and digits by which a browser keeps this page's saves apart from those of others.
    pub id: String,
    /// The name of the file, without its folder.
    pub name: String,
    /// The level, pack or replay, in the canonical form.
    pub file: String,
    /// For each level, the text of the bot's winning replay if there is one.
    pub proofs: Vec<Option<String>>,
    /// The files of its skins, by their [`plain_path`] from the file's folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

/// Why contents cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum ContentsError {
    #[error("the page is of version {0}, and this Levelsmith reads version {VERSION}: use a newer one")]
    Newer(u32),
    #[error("the page's contents are cut short or damaged: {0}")]
    Damaged(String),
    #[error("the page's contents are over the limit of {} MiB before they are compressed", MOST_UNPACKED_BYTES >> 20)]
    TooLarge,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    version: u32,
    id: String,
    /// A [`Body`] as JSON, compressed, in base64. So no text of the designer's can end the element that it stands in.
    gzip: String,
}

#[derive(Serialize, Deserialize)]
struct Body {
    name: String,
    file: String,
    proofs: Vec<Option<String>>,
    /// In base64.
    files: BTreeMap<String, String>,
}

impl Contents {
    /// Reads the JSON in a page. It is `null` in the page of the whole player.
    pub fn from_json(json: &str) -> Result<Option<Self>, ContentsError> {
        let Some(Versioned { version }) = serde_json::from_str(json).map_err(damaged)? else { return Ok(None) };
        if version > VERSION {
            return Err(ContentsError::Newer(version));
        }
        let envelope: Envelope = serde_json::from_str(json).map_err(damaged)?;
        let gzip = BASE64_STANDARD.decode(&envelope.gzip).map_err(damaged)?;
        let body = up_to(MOST_UNPACKED_BYTES + 1, GzDecoder::new(gzip.as_slice())).map_err(damaged)?;
        if body.len() > MOST_UNPACKED_BYTES {
            return Err(ContentsError::TooLarge);
        }
        let body: Body = serde_json::from_slice(&body).map_err(damaged)?;
        let mut files = BTreeMap::new();
        for (path, base64) in body.files {
            files.insert(path, BASE64_STANDARD.decode(base64).map_err(damaged)?);
        }
        Ok(Some(Self { id: envelope.id, name: body.name, file: body.file, proofs: body.proofs, files }))
    }

    /// The JSON for a page, which has no `<` in it.
    pub fn to_json(&self) -> Result<String, ContentsError> {
        let files = self.files.iter().map(|(path, bytes)| (path.clone(), BASE64_STANDARD.encode(bytes))).collect();
        let body = Body { name: self.name.clone(), file: self.file.clone(), proofs: self.proofs.clone(), files };
        let body = serde_json::to_vec(&body).expect("texts are JSON");
        if body.len() > MOST_UNPACKED_BYTES {
            return Err(ContentsError::TooLarge);
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let gzip = encoder.write_all(&body).and_then(|()| encoder.finish()).expect("memory can be written");
        let envelope = Envelope { version: VERSION, id: self.id.clone(), gzip: BASE64_STANDARD.encode(gzip) };
        Ok(serde_json::to_string(&envelope).expect("texts are JSON").replace('<', "\\u003c"))
    }

    /// The bytes at `path` from the file's folder, for a skin's loader.
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let found = plain_path(&path.to_string_lossy()).and_then(|path| self.files.get(&path));
        found.cloned().ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "it is not in the page"))
    }
}

/// `path` with forward slashes and no `.` or `..`, unless it is absolute or leads out of its folder on any system.
pub fn plain_path(path: &str) -> Option<String> {
    let path = with_forward_slashes(path);
    if path.starts_with('/') || path.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            name => parts.push(name),
        }
    }
    if parts.is_empty() { None } else { Some(parts.join("/")) }
}

fn damaged(cause: impl ToString) -> ContentsError {
    ContentsError::Damaged(cause.to_string())
}

//! Reading files, and replacing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use levelsmith_base::{Problem, RoomSet};

use crate::json::{self, MOST_BYTES};
use crate::{AnyFile, FileKind, Level, Save, Settings, lines, wire};

/// A file that has been read. It may break the rules.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// What it holds.
    pub file: AnyFile,
    /// Whether it had comments, which saving drops: say so first.
    pub had_comments: bool,
    text: String,
    /// Whether the bytes began as the canonical form does, and so were the text itself.
    is_plain: bool,
}

/// Why there is no file to use.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum LoadError {
    /// It could not be opened.
    #[error("{}: cannot be opened: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    /// It breaks one of the `file.*` rules.
    #[error("{}{}: {}", path.display(), problem.line.map_or(String::new(), |line| format!(":{line}")), problem.message)]
    Unreadable { path: PathBuf, problem: Box<Problem> },
}

/// A file of another kind than was needed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is {}, not {needed}", found.noun())]
pub struct WrongKind {
    found: FileKind,
    needed: &'static str,
}

impl Loaded {
    /// Every problem, each with its line in the file.
    pub fn problems(&self) -> Vec<Problem> {
        self.place(self.file.validate_parts())
    }

    /// Gives each problem its line. The index is that of the pack's level or the set's room, as in
    /// [`AnyFile::validate_parts`].
    pub fn place(&self, problems: Vec<(usize, Problem)>) -> Vec<Problem> {
        lines::place(&self.text, self.file.kind(), problems)
    }

    /// Whether saving it would give the very bytes that were read.
    pub fn is_canonical(&self) -> bool {
        self.is_plain && self.file.to_text() == self.text
    }

    /// The level, or a replay's level.
    pub fn into_level(self) -> Result<Level, WrongKind> {
        match self.file {
            AnyFile::Level(level) => Ok(level),
            AnyFile::Replay(replay) => Ok(replay.level),
            other => Err(WrongKind { found: other.kind(), needed: "a level" }),
        }
    }

    /// The room set.
    pub fn into_room_set(self) -> Result<RoomSet, WrongKind> {
        match self.file {
            AnyFile::RoomSet(set) => Ok(set),
            other => Err(WrongKind { found: other.kind(), needed: FileKind::RoomSet.noun() }),
        }
    }

    /// The settings.
    pub fn into_settings(self) -> Result<Settings, WrongKind> {
        match self.file {
            AnyFile::Settings(settings) => Ok(settings),
            other => Err(WrongKind { found: other.kind(), needed: FileKind::Settings.noun() }),
        }
    }
}

/// Reads a file's bytes. The error is the first problem under a `file.*` rule.
pub fn read(bytes: impl Into<Vec<u8>>) -> Result<Loaded, Box<Problem>> {
    let bytes = bytes.into();
    let is_plain = bytes.starts_with(b"{\n");
    let text = json::decode(bytes)?;
    let parsed = json::parse(&text)?;
    let file = wire::read_file(parsed.root).map_err(|fault| fault.into_problem(&text, parsed.root))?;
    Ok(Loaded { file, had_comments: parsed.has_comments, text, is_plain })
}

/// Reads the file at `path`.
pub fn load(path: impl AsRef<Path>) -> Result<Loaded, LoadError> {
    let path = path.as_ref();
    let file = File::open(path).map_err(|cause| LoadError::Io { path: path.to_owned(), cause })?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES as u64) {
        return Err(LoadError::Unreadable { path: path.to_owned(), problem: json::too_large() });
    }
    load_from(file, path)
}

/// Reads a stream, such as standard input, but no further than the limit. Errors call it `name`.
pub fn load_from(stream: impl Read, name: impl AsRef<Path>) -> Result<Loaded, LoadError> {
    let path = || name.as_ref().to_owned();
    let bytes = up_to(MOST_BYTES + 1, stream).map_err(|cause| LoadError::Io { path: path(), cause })?;
    read(bytes).map_err(|problem| LoadError::Unreadable { path: path(), problem })
}

fn up_to(length: usize, stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(16 << 10);
    stream.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether a file that did not load is some other program's, rather than a damaged one of ours.
///
/// An empty file counts as ours, as that is what a failed copy leaves.
pub fn is_foreign(path: impl AsRef<Path>) -> bool {
    const BEGINNING: usize = 64 << 10;
    let is_too_large = fs::metadata(&path).is_ok_and(|metadata| metadata.len() > MOST_BYTES as u64);
    let length = if is_too_large { BEGINNING } else { MOST_BYTES };
    let Ok(bytes) = File::open(path).and_then(|file| up_to(length, file)) else { return false };
    // Without its zeros, UTF-16 reads as ASCII does.
    let letters: Vec<u8> =
        bytes.iter().take(BEGINNING).filter(|&&byte| byte != 0).map(u8::to_ascii_lowercase).collect();
    let by_words = letters.trim_ascii().len() < 32 || String::from_utf8_lossy(&letters).contains("levelsmith");
    let text = json::decode(bytes).unwrap_or_default();
    !json::parse(&text).map_or(by_words, |parsed| wire::is_meant_as_ours(parsed.root))
}

/// Replaces the file at `path` with `bytes`, so that it is at every moment the old file or the new one.
///
/// A link is followed, a read-only file is refused, and a device or a pipe is simply written to.
pub fn write_atomically(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    copy_atomically(path, bytes)
}

/// As [`write_atomically`], for content that need not fit in memory.
pub fn copy_atomically(path: impl AsRef<Path>, mut content: impl Read) -> io::Result<()> {
    let path = path.as_ref();
    let target = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return io::copy(&mut content, &mut File::create(path)?).map(drop),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(_) => fs::canonicalize(path)?,
        Err(_) => path.to_owned(),
    };
    let mut file = AtomicWriteFile::open(target)?;
    io::copy(&mut content, &mut file)?;
    file.commit()
}

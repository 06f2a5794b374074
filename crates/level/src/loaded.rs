//! Reading a file's bytes, wherever they came from.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use levelsmith_base::{Problem, RoomSet, Rule};

use crate::text::{Damage, decode_text};
use crate::{AnyFile, FileKind, Level, Mission, Save, Settings, json, lines, wire};

/// The size of the largest file.
pub(crate) const MOST_BYTES: usize = 64 << 20;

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

    /// Whether it is in the canonical form but for CRLF line ends, as git leaves it in a checkout on Windows.
    #[doc(hidden)]
    pub fn differs_only_in_line_ends(&self) -> bool {
        self.text.contains('\r') && self.file.to_text() == self.text.replace("\r\n", "\n")
    }

    /// Whether it is an export for engines that has rooms, as that was written.
    #[doc(hidden)]
    pub fn is_engine_export(&self) -> bool {
        self.text.contains("\"derived\"") && self.file.is_engine_export(&self.text)
    }

    /// The level, or a replay's level.
    pub fn into_level(self) -> Result<Level, WrongKind> {
        match self.file {
            AnyFile::Level(level) => Ok(level),
            AnyFile::Replay(replay) => Ok(replay.level),
            other @ (AnyFile::Pack(_)
            | AnyFile::RoomSet(_)
            | AnyFile::Settings(_)
            | AnyFile::Mission(_)
            | AnyFile::Skin(_)) => Err(WrongKind { found: other.kind(), needed: "a level" }),
        }
    }

    /// The room set.
    pub fn into_room_set(self) -> Result<RoomSet, WrongKind> {
        match self.file {
            AnyFile::RoomSet(set) => Ok(set),
            other => Err(WrongKind { found: other.kind(), needed: FileKind::RoomSet.noun() }),
        }
    }

    /// The mission.
    pub fn into_mission(self) -> Result<Mission, WrongKind> {
        match self.file {
            AnyFile::Mission(mission) => Ok(mission),
            other => Err(WrongKind { found: other.kind(), needed: FileKind::Mission.noun() }),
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
    let text = text_of(&bytes)?.into_owned();
    drop(bytes);
    let (file, had_comments) = read_text(&text)?;
    Ok(Loaded { file, had_comments, text, is_plain })
}

/// What `text` holds, and whether it has comments.
pub(crate) fn read_text(text: &str) -> Result<(AnyFile, bool), Box<Problem>> {
    let parsed = json::parse(text)?;
    let file = wire::read_file(parsed.root).map_err(|fault| fault.into_problem(text, parsed.root))?;
    Ok((file, parsed.has_comments))
}

/// The text of a Levelsmith file, which must be whole and within the limit.
pub(crate) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Box<Problem>> {
    const LETTERS_SEARCHED_FOR_ZEROS: usize = 512;
    let syntax = |message: &str| Box::new(Problem::new(Rule::FileSyntax, message));
    if bytes.len() > MOST_BYTES {
        return Err(too_large());
    }
    if matches!(bytes, [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..]) {
        return Err(syntax("The file is in UTF-32: save it as UTF-8."));
    }
    let decoded = decode_text(bytes);
    if decoded.text.chars().take(LETTERS_SEARCHED_FOR_ZEROS).any(|letter| letter == '\0') {
        return Err(syntax("The file is not text, so it is not a Levelsmith file."));
    }
    match decoded.damage {
        None => Ok(decoded.text),
        Some(damage @ Damage::NotUtf8 { line, .. }) => Err(syntax(&damage.to_string()).on_line(line).into()),
        Some(damage @ Damage::NotUtf16) => Err(syntax(&damage.to_string())),
    }
}

pub(crate) fn too_large() -> Box<Problem> {
    Problem::new(Rule::FileLimit, format!("The file is larger than the limit of {} MiB.", MOST_BYTES >> 20)).into()
}

/// Reads a stream, such as standard input, but no further than the limit. Errors call it `name`.
pub fn load_from(stream: impl Read, name: impl AsRef<Path>) -> Result<Loaded, LoadError> {
    let path = || name.as_ref().to_owned();
    let bytes = up_to(MOST_BYTES + 1, stream).map_err(|cause| LoadError::Io { path: path(), cause })?;
    read(bytes).map_err(|problem| LoadError::Unreadable { path: path(), problem })
}

/// The first `length` bytes of `stream`, which may have no end.
pub(crate) fn up_to(length: usize, stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(16 << 10);
    stream.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

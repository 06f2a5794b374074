//! A store's texts as the files of a folder.

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use levelsmith_level::guard::{NewFile, Output, WriteError};

/// Whose files they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// `levelsmith-editor`.
    Editor,
    /// `levelsmith-player`.
    Player,
}

impl Program {
    /// The place that the system has for this user's files of the program, if the user has a home.
    pub fn folder(self) -> Option<PathBuf> {
        // The two differ in case and in kind of folder, and users have files in both.
        match self {
            Self::Editor => Some(ProjectDirs::from("", "", "Levelsmith")?.data_local_dir().join("editor")),
            Self::Player => Some(ProjectDirs::from("", "", "levelsmith")?.data_dir().join("player")),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Folder(pub(super) PathBuf);

impl Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }

    pub(super) fn is_lasting(&self) -> bool {
        true
    }

    /// Where a person would look for `name`.
    pub(super) fn place_of(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    pub(super) fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match std::fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if is_missing(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(&self.path(name), text.as_bytes())
    }

    /// Copies `NAME.json` to the first free one of `NAME.json.1.old`, `NAME.json.2.old` and so on.
    pub(super) fn keep_old_copy(&self, name: &str) -> io::Result<()> {
        let Some(bytes) = self.read(name)? else { return Ok(()) };
        let mut number = 1;
        loop {
            let copy = self.0.join(format!("{name}.json.{number}.old"));
            if !copy.exists() {
                return write(&copy, &bytes);
            }
            number += 1;
        }
    }

    pub(super) fn remove(&self, name: &str) -> io::Result<()> {
        match std::fs::remove_file(self.path(name)) {
            Err(error) if is_missing(&error) => Ok(()),
            removed => removed,
        }
    }

    /// The names in `group`, the latest first.
    pub(super) fn names_in(&self, group: &str) -> io::Result<Vec<String>> {
        let entries = match std::fs::read_dir(self.0.join(group)) {
            Err(error) if is_missing(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut dated = Vec::new();
        for entry in entries {
            let entry = entry?;
            if let Some(stem) = json_stem(&entry.path()) {
                dated.push((Reverse(entry.metadata()?.modified()?), format!("{group}/{stem}")));
            }
        }
        dated.sort();
        Ok(dated.into_iter().map(|(_, name)| name).collect())
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match NewFile::new(Output::Store, path, bytes).write() {
        Ok(()) => Ok(()),
        // The store's own sentence names the file.
        Err(WriteError::Io { cause, .. }) => Err(cause),
        Err(refusal) => Err(io::Error::other(refusal)),
    }
}

fn json_stem(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()?.strip_suffix(".json")
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

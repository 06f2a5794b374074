//! A document and its file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use levelsmith_base::stable_hash;
use levelsmith_level::guard::{NewFile, Output, WriteError};
use levelsmith_level::{AnyFile, LoadError, Loaded, load};

use crate::paths::Relocation;
use crate::{AnyContent, Content, Document};

/// The file as a document last saw it.
#[derive(Clone, Debug)]
pub(crate) struct OnDisk {
    pub(crate) path: PathBuf,
    pub(crate) hash: u64,
    pub(crate) has_comments: bool,
}

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FileError {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("{}: cannot be written: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{}: it is now {found}, which cannot be edited here", path.display())]
    OtherKind { path: PathBuf, found: &'static str },
}

/// What a file turned out to be.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Opened {
    Document(Box<Document>),
    /// A file that is no level, room set or pack, such as settings or a replay.
    Other(Box<AnyFile>),
}

/// What has become of a document's file since it was read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outside {
    Same,
    Changed,
    Gone,
}

/// Stands for the hash of what cannot be read as a document, such as a pipe or a file past the limit.
const NO_HASH: u64 = 0;

fn hash_of(path: &Path) -> io::Result<u64> {
    const LARGEST_FILE: u64 = 64 << 20;
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return Ok(NO_HASH);
    }
    Ok(stable_hash(&fs::read(path)?))
}

/// The hash is taken first, so that a change in between is taken for a later one, and is not missed.
fn load_with_state(path: &Path) -> Result<(AnyFile, OnDisk), LoadError> {
    let hash = hash_of(path).unwrap_or(NO_HASH);
    let Loaded { file, had_comments, .. } = load(path)?;
    Ok((file, OnDisk { path: absolute(path), hash, has_comments: had_comments }))
}

/// Writes through the guard. Whoever calls has asked about replacing the file.
pub(crate) fn write_file(output: Output, path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The guard would make the folder again, though one that has gone may have been moved, or be on another disk.
    if !absolute(path).parent().is_some_and(Path::is_dir) {
        return Err(io::Error::new(io::ErrorKind::NotFound, "its folder is not there"));
    }
    NewFile::new(output, path, bytes).forced(true).write().map_err(|error| match error {
        WriteError::Io { cause, .. } => cause,
        WriteError::Unreadable { problem, .. } => io::Error::other(format!("it would not load. {}", problem.message)),
        WriteError::MayBeWork { objection, .. } => io::Error::other(objection),
    })
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl Document {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Opened, FileError> {
        Self::open_as(path, |file| Content::of_file(file).map(AnyContent::from))
    }

    /// [`Document::open`], which makes a document of every kind that the editor edits.
    #[doc(hidden)]
    pub fn open_any(path: &Path) -> Result<Opened, FileError> {
        Self::open_as(path, AnyContent::of_file)
    }

    fn open_as(path: &Path, content_of: fn(AnyFile) -> Result<AnyContent, Box<AnyFile>>) -> Result<Opened, FileError> {
        let (file, on_disk) = load_with_state(path)?;
        let mut document = match content_of(file) {
            Ok(content) => Self::of(content),
            Err(other) => return Ok(Opened::Other(other)),
        };
        document.on_disk = Some(on_disk);
        Ok(Opened::Document(Box::new(document)))
    }

    /// Its file, if it has one.
    pub fn path(&self) -> Option<&Path> {
        self.on_disk.as_ref().map(|file| file.path.as_path())
    }

    /// Where the paths of its skins or sheets lead from. With none, they are absolute.
    #[doc(hidden)]
    pub fn folder(&self) -> Option<&Path> {
        self.path().and_then(Path::parent).or(self.first_folder.as_deref())
    }

    /// The same, with paths that lead from `folder` until it has a file.
    #[doc(hidden)]
    #[must_use]
    pub fn with_paths_from(mut self, folder: Option<&Path>) -> Self {
        self.first_folder = folder.map(absolute);
        self
    }

    /// Whether `path` is its file, by whatever name.
    pub fn is_at(&self, path: &Path) -> bool {
        let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| absolute(path));
        self.path().is_some_and(|own| real(own) == real(path))
    }

    /// What its tab is called.
    pub fn title(&self) -> String {
        match (self.path().and_then(Path::file_name), self.level()) {
            (Some(name), _) => name.to_string_lossy().into_owned(),
            (None, Some(level)) => level.title(),
            (None, None) => self.meta().name.clone().unwrap_or_else(|| format!("New {}", self.any_content().noun())),
        }
    }

    /// Whether its file has comments, which saving would drop.
    pub fn has_comments(&self) -> bool {
        self.on_disk.as_ref().is_some_and(|file| file.has_comments)
    }

    /// Writes it to `path`, which becomes its file. On failure both it and the old file stay as they were.
    ///
    /// The paths of its skins are rewritten, so that they lead to the same files from there.
    pub fn save_as(&mut self, path: &Path) -> Result<(), FileError> {
        self.commit();
        let old_folder = self.folder().map(Path::to_owned);
        let file = absolute(path);
        let relocation = Relocation { from: old_folder.as_deref(), to: file.parent() };
        let mut content = self.any_snapshot();
        relocation.apply(&mut content);
        let text = content.text();
        let written = write_file(Output::Document, path, text.as_bytes());
        written.map_err(|cause| FileError::Write { path: path.to_owned(), cause })?;
        self.relocate(relocation);
        self.on_disk = Some(OnDisk { path: file, hash: stable_hash(text.as_bytes()), has_comments: false });
        self.mark_clean();
        Ok(())
    }

    /// Says that it holds nothing that could be lost, such as a level straight from a seed.
    pub fn mark_clean(&mut self) {
        self.commit();
        self.clean_at = Some(self.steps_done());
    }

    /// Says that it holds what no file does, so that closing it asks first.
    pub fn mark_dirty(&mut self) {
        self.clean_at = None;
    }

    /// Looks at its file.
    pub fn outside(&self) -> Outside {
        let Some(file) = &self.on_disk else { return Outside::Same };
        match hash_of(&file.path) {
            Ok(hash) if hash == file.hash => Outside::Same,
            Ok(_) => Outside::Changed,
            Err(cause) => {
                log::info!("{}: {cause}", file.path.display());
                Outside::Gone
            }
        }
    }

    /// Takes what its file now holds, as an edit that can be undone.
    pub fn reload(&mut self) -> Result<(), FileError> {
        let Some(path) = self.path().map(Path::to_owned) else { return Ok(()) };
        let (file, on_disk) = load_with_state(&path)?;
        // Whoever opened a level, a room set or a pack may know no other kind.
        let new = match self.any_content().content() {
            Some(_) => Content::of_file(file).map(AnyContent::from),
            None => AnyContent::of_file(file),
        };
        let new = new.map_err(|other| FileError::OtherKind { path, found: other.kind().noun() })?;
        self.edit_any("Reload the file", |content| *content = new);
        self.on_disk = Some(on_disk);
        self.mark_clean();
        Ok(())
    }

    /// Keeps its own content, and takes note of its file's change, so that saving replaces the file unasked.
    pub fn overrule_file(&mut self) {
        if let Some(file) = &mut self.on_disk {
            file.hash = hash_of(&file.path).unwrap_or(file.hash);
            file.has_comments = load(&file.path).map_or(file.has_comments, |loaded| loaded.had_comments);
        }
        self.mark_dirty();
    }
}

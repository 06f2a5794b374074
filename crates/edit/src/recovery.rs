//! Copies of unsaved documents, which outlive a crash.
//!
//! Each running editor writes into a folder of its own, and holds a lock on a file in it. The system lets go of the
//! lock however the editor ends, so a folder whose lock can be taken holds work to recover.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::storage::OnDisk;
use crate::{Content, Document};

const VERSION: u32 = 1;
const LOCK: &str = "lock";

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    path: Option<OsString>,
    /// The file as the document last saw it, so that a later change to it is still noticed.
    hash: u64,
    has_comments: bool,
    text: String,
}

/// A document as it stood at one moment, to be written on another thread.
#[derive(Debug)]
pub struct Backup {
    file: PathBuf,
    on_disk: Option<OnDisk>,
    content: Content,
}

impl Backup {
    /// Writes it, atomically.
    pub fn write(self) -> io::Result<()> {
        let (hash, has_comments) = self.on_disk.as_ref().map_or((0, false), |file| (file.hash, file.has_comments));
        let path = self.on_disk.map(|file| file.path.into_os_string());
        let stored = Stored { version: VERSION, path, hash, has_comments, text: self.content.text() };
        levelsmith_level::write_atomically(&self.file, &serde_json::to_vec(&stored)?)
    }
}

/// This editor's folder of backups.
#[derive(Debug)]
pub struct Recovery {
    folder: PathBuf,
    lock: Option<File>,
}

impl Recovery {
    /// Makes a folder under `root`, and claims it.
    pub fn start(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        let mut number = 0_u32;
        loop {
            let folder = root.join(format!("{}-{number}", std::process::id()));
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                made => {
                    let lock = made.and_then(|()| File::create(folder.join(LOCK)))?;
                    lock.lock()?;
                    return Ok(Self { folder, lock: Some(lock) });
                }
            }
        }
    }

    fn file(&self, number: u64) -> PathBuf {
        self.folder.join(format!("{number}.json"))
    }

    /// The documents that ended editors left, each with a number from `next_number`, under which it is now kept here.
    ///
    /// A backup that cannot be read, such as one of a later release, is left where it is.
    pub fn recover(&self, mut next_number: impl FnMut() -> u64) -> Vec<(u64, Document)> {
        let mut documents = Vec::new();
        for (folder, lock) in self.abandoned() {
            for file in entries(&folder) {
                let Some(document) = read(&file) else { continue };
                let number = next_number();
                if fs::rename(&file, self.file(number)).is_ok() {
                    documents.push((number, document));
                }
            }
            drop(lock);
            remove_if_empty(&folder);
        }
        documents
    }

    /// The backups that [`Recovery::recover`] had to leave.
    pub fn left_behind(&self) -> Vec<PathBuf> {
        self.abandoned()
            .flat_map(|(folder, _)| entries(&folder))
            .filter(|file| file.extension().is_some_and(|it| it == "json"))
            .collect()
    }

    /// The folders of editors that have ended, each with its lock taken.
    fn abandoned(&self) -> impl Iterator<Item = (PathBuf, File)> {
        let others = self.folder.parent().into_iter().flat_map(entries).filter(|folder| *folder != self.folder);
        others.filter_map(|folder| {
            let lock = File::open(folder.join(LOCK)).ok()?;
            lock.try_lock().is_ok().then_some((folder, lock))
        })
    }

    /// What to write to keep `document` under `number`.
    pub fn backup(&self, number: u64, document: &Document) -> Backup {
        let mut content = document.content().clone();
        content.tidy();
        Backup { file: self.file(number), on_disk: document.on_disk.clone(), content }
    }

    /// Removes the backup under `number`, as its work is saved or was dropped on purpose.
    pub fn forget(&self, number: u64) {
        // One that stays behind is offered again at the next start, which loses nothing.
        fs::remove_file(self.file(number)).ok();
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.lock = None;
        remove_if_empty(&self.folder);
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_backup(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

fn remove_if_empty(folder: &Path) {
    if !entries(folder).iter().any(|path| is_backup(path)) {
        fs::remove_dir_all(folder).ok();
    }
}

fn read(file: &Path) -> Option<Document> {
    let stored: Stored = serde_json::from_slice(&fs::read(Some(file).filter(|file| is_backup(file))?).ok()?).ok()?;
    let Stored { version: VERSION, path, hash, has_comments, text } = stored else { return None };
    let mut document = Document::new(Content::from_text(&text)?);
    document.on_disk = path.map(|path| OnDisk { path: path.into(), hash, has_comments });
    document.mark_dirty();
    Some(document)
}

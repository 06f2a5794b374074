//! Copies of unsaved documents, which outlive a crash.
//!
//! Each running editor writes into a folder of its own, and holds a lock on a file in it. The system lets go of the
//! lock however the editor ends, so a folder whose lock can be taken holds work to recover.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use levelsmith_level::guard::Output;
use serde::{Deserialize, Serialize};

use crate::paths::Relocation;
use crate::storage::{OnDisk, write_file};
use crate::{AnyContent, Document};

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
    content: AnyContent,
}

impl Backup {
    /// Writes it, atomically.
    pub fn write(self) -> io::Result<()> {
        let text = self.content.text();
        let stored = match self.on_disk {
            Some(OnDisk { path, hash, has_comments }) => {
                Stored { version: VERSION, path: Some(path.into_os_string()), hash, has_comments, text }
            }
            None => Stored { version: VERSION, path: None, hash: 0, has_comments: false, text },
        };
        write_file(Output::Store, &self.file, &serde_json::to_vec(&stored)?)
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
            for file in backups_in(&folder) {
                let recovered = read(&file).and_then(|document| {
                    let number = next_number();
                    fs::rename(&file, self.file(number))?;
                    Ok((number, document))
                });
                match recovered {
                    Ok(numbered) => documents.push(numbered),
                    Err(cause) => log::warn!("{}: the backup cannot be recovered: {cause}", file.display()),
                }
            }
            drop(lock);
            remove_if_empty(&folder);
        }
        documents
    }

    /// The backups that [`Recovery::recover`] had to leave.
    pub fn left_behind(&self) -> Vec<PathBuf> {
        self.abandoned().flat_map(|(folder, _)| backups_in(&folder)).collect()
    }

    /// The folders of editors that have ended, each with its lock taken.
    fn abandoned(&self) -> impl Iterator<Item = (PathBuf, File)> {
        let root = self.folder.parent().expect("the folder was made under a root");
        let others = entries(root).into_iter().filter(|folder| *folder != self.folder);
        others.filter_map(|folder| {
            let lock = File::open(folder.join(LOCK)).ok()?;
            lock.try_lock().is_ok().then_some((folder, lock))
        })
    }

    /// What to write to keep `document` under `number`.
    pub fn backup(&self, number: u64, document: &Document) -> Backup {
        let mut content = document.any_content().clone();
        content.tidy();
        Relocation { from: document.folder(), to: document.path().and_then(Path::parent) }.apply(&mut content);
        Backup { file: self.file(number), on_disk: document.on_disk.clone(), content }
    }

    /// Removes the backup under `number`, as its work is saved or was dropped on purpose.
    pub fn forget(&self, number: u64) {
        // One that stays behind is offered again at the next start, which loses nothing.
        let file = self.file(number);
        if let Err(cause) = fs::remove_file(&file)
            && cause.kind() != io::ErrorKind::NotFound
        {
            log::warn!("{}: the backup cannot be removed: {cause}", file.display());
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.lock = None;
        remove_if_empty(&self.folder);
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    try_entries(folder).unwrap_or_else(|cause| {
        log::warn!("{}: the folder cannot be listed: {cause}", folder.display());
        Vec::new()
    })
}

fn try_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn is_backup(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

fn backups_in(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().filter(|path| is_backup(path)).collect()
}

/// A folder that cannot be listed may hold backups, so it stays.
fn remove_if_empty(folder: &Path) {
    let is_empty = try_entries(folder).is_ok_and(|paths| !paths.iter().any(|path| is_backup(path)));
    if is_empty && let Err(cause) = fs::remove_dir_all(folder) {
        log::warn!("{}: the folder cannot be removed: {cause}", folder.display());
    }
}

fn read(file: &Path) -> io::Result<Document> {
    let Stored { version, path, hash, has_comments, text } = serde_json::from_slice(&fs::read(file)?)?;
    if version != VERSION {
        return Err(io::Error::other(format!("it is of version {version}")));
    }
    let content = AnyContent::from_text(&text).ok_or_else(|| io::Error::other("it holds no document that loads"))?;
    let mut document = Document::of(content);
    document.on_disk = path.map(|path| OnDisk { path: path.into(), hash, has_comments });
    document.mark_dirty();
    Ok(document)
}

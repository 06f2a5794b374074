//! Finding, reading and writing the files that a call names. `-` is standard input or output.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Once, RwLock};

use anyhow::{Context, Result, bail};
use levelsmith_level::{AnyFile, Level, LoadError, Loaded};

use crate::batch::Jobs;
use crate::console;
use crate::status::{BadContent, Status, complain};

pub(crate) fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether `path` is a folder, or is spelt as one that is to be made.
pub(crate) fn is_folder(path: &Path) -> bool {
    !is_stream(path) && (path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator))
}

pub(crate) fn load(path: &Path) -> Result<Loaded, LoadError> {
    if is_stream(path) { levelsmith_level::load_from(io::stdin().lock(), path) } else { levelsmith_level::load(path) }
}

/// The error for a file that holds no level.
pub(crate) fn no_level(path: &Path, file: &AnyFile) -> anyhow::Error {
    BadContent(format!("{}: it is {}, with no level in it.", path.display(), file.kind().noun())).into()
}

/// A file to work on.
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    /// Whether the call named it, rather than its folder.
    pub(crate) is_named: bool,
}

impl Found {
    /// The file, or none if it only lies in the folder and is another program's.
    pub(crate) fn load(&self) -> Result<Option<Loaded>, LoadError> {
        match load(&self.path) {
            Err(LoadError::Unreadable { .. }) if !self.is_named && levelsmith_level::is_foreign(&self.path) => Ok(None),
            result => result.map(Some),
        }
    }

    pub(crate) fn say_skipped(&self) {
        console::note(format_args!("Skipped {}: it is not a Levelsmith file.", self.path.display()));
    }
}

/// The files among `paths`, and the `.json` and `.replay` files under the folders among them, in the order of names.
pub(crate) fn find(paths: &[PathBuf]) -> Result<Vec<Found>> {
    let mut found = Vec::new();
    for path in paths {
        if is_folder(path) {
            search(path, &mut found)?;
        } else {
            found.push(Found { path: path.clone(), is_named: true });
        }
    }
    Ok(found)
}

/// Hidden files and folders are passed over, and so are links to folders, which could lead in a circle.
fn search(folder: &Path, found: &mut Vec<Found>) -> Result<()> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.with_context(|| format!("{}: cannot be opened", folder.display()))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_cached_key(|entry| natural_order(&entry.file_name().to_string_lossy()));
    for entry in entries {
        let path = entry.path();
        let has_extension = |wanted| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, found)?;
        } else if ["json", "jsonc", "replay"].into_iter().any(has_extension) && (path.is_file() || !path.exists()) {
            found.push(Found { path, is_named: false });
        }
    }
    Ok(())
}

/// A key by which `dungeon-9` comes before `dungeon-10`.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}

/// The error of a call that found nothing, so that a wrong path cannot pass in CI.
pub(crate) fn nothing_under(paths: &[PathBuf]) -> anyhow::Error {
    let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    anyhow::anyhow!("There is no level under {}.", names.join(" or "))
}

/// Does `work` on each level under `paths`, with what to call it. A file that cannot be read is complained of.
pub(crate) fn for_each_level<T: Send>(
    paths: &[PathBuf],
    jobs: &Jobs,
    work: impl Fn(String, &Level) -> T + Sync,
) -> Result<(Vec<T>, Status)> {
    let of_file = |found: &Found| -> Result<Option<Vec<T>>> {
        let Some(Loaded { file, .. }) = found.load()? else { return Ok(None) };
        let path = found.path.display();
        let name =
            |number| if let AnyFile::Pack(_) = file { format!("{path}, level {number}") } else { path.to_string() };
        match file.levels() {
            [] if found.is_named => Err(no_level(&found.path, &file)),
            levels => Ok(Some((1..).zip(levels).map(|(number, level)| work(name(number), level)).collect())),
        }
    };
    let (found, mut results, mut status) = (find(paths)?, Vec::new(), Status::Good);
    for (found, result) in found.iter().zip(jobs.map(&found, of_file)?) {
        match result {
            Ok(Some(more)) => results.extend(more),
            Ok(None) => found.say_skipped(),
            Err(error) => status = status.max(complain(&error)),
        }
    }
    if results.is_empty() && status == Status::Good { Err(nothing_under(paths)) } else { Ok((results, status)) }
}

/// Held by each write, so that Ctrl+C waits for those under way and leaves no temporary file.
static WRITING: RwLock<()> = RwLock::new(());

pub(crate) fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if is_stream(path) { console::print(content).map(drop) } else { write_from(path, content.as_ref()) }
}

/// Replaces the file at `path` atomically, and makes its folder if need be.
pub(crate) fn write_from(path: &Path, content: impl Read) -> Result<()> {
    const INTERRUPTED: i32 = 130;
    static HANDLER: Once = Once::new();
    // A write to a pipe may never end, and leaves nothing behind.
    let is_device = fs::metadata(path).is_ok_and(|old| !old.is_file());
    let _writing = (!is_device).then(|| WRITING.read());
    // Without the handler, files are still whole or absent.
    HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            let _no_more_writes = WRITING.write();
            std::process::exit(INTERRUPTED);
        });
    });
    let made = path.parent().filter(|folder| !folder.exists()).map_or(Ok(()), fs::create_dir_all);
    let written = made.and_then(|()| levelsmith_level::copy_atomically(path, content));
    written.with_context(|| format!("{}: cannot be written", path.display()))
}

/// Where a command's result goes.
#[derive(clap::Args)]
pub(crate) struct Output {
    /// The file to write, or - for standard output
    #[arg(short = 'o', long = "output", value_name = "FILE", default_value = "-")]
    pub(crate) path: PathBuf,
    /// Replace the file even if it may hold a designer's work
    #[arg(short, long)]
    pub(crate) force: bool,
}

impl Output {
    /// Writes the file, unless that would drop the comments of the one that is there.
    pub(crate) fn write(&self, content: impl AsRef<[u8]>) -> Result<()> {
        if !self.force {
            spare(&self.path, |_| None)?;
        }
        write(&self.path, content)
    }
}

/// Refuses to replace a file of ours that has comments, or for which `objection` gives a reason.
pub(crate) fn spare(path: &Path, objection: impl FnOnce(Option<&AnyFile>) -> Option<&'static str>) -> Result<()> {
    if is_stream(path) || !fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Ok(());
    }
    let old = levelsmith_level::load(path).ok();
    let comments = old.as_ref().is_some_and(|old| old.had_comments).then_some("its comments would be dropped");
    match comments.or_else(|| objection(old.as_ref().map(|old| &old.file))) {
        Some(reason) => bail!("{}: not replaced, as {reason}. Add --force to replace it.", path.display()),
        None => Ok(()),
    }
}

/// A file that is not one of Levelsmith's own. Reading stops at a limit, as a device may never end.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    const MOST_MIB: u64 = 256;
    let cannot_open = || format!("{}: cannot be opened", path.display());
    let too_large = || BadContent(format!("{}: it is larger than the limit of {MOST_MIB} MiB.", path.display()));
    let stream: Box<dyn Read> = match fs::metadata(path) {
        _ if is_stream(path) => Box::new(io::stdin()),
        Ok(metadata) if metadata.len() > MOST_MIB << 20 => bail!(too_large()),
        _ => Box::new(fs::File::open(path).with_context(cannot_open)?),
    };
    let mut bytes = Vec::new();
    let length = stream.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes).with_context(cannot_open)?;
    if length as u64 > MOST_MIB << 20 { bail!(too_large()) } else { Ok(bytes) }
}

/// A text file that is not JSON, in UTF-8 or with a byte-order mark.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bytes = read_bytes(path)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged {
        bail!("{}: it is not text in UTF-8 or UTF-16.", path.display());
    }
    Ok(text.into_owned())
}

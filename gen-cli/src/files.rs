//! Finding and reading the files that a call names. `-` is standard input.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use levelsmith_level::paths::has_extension;
use levelsmith_level::{AnyFile, Damage, Level, LoadError, Loaded, Mission, Pack, decode_text};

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

/// Whether two paths lead to one file that exists.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((first.canonicalize(), second.canonicalize()), (Ok(first), Ok(second)) if first == second)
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
            let found_before = found.len();
            search(path, &mut found)?;
            if found.len() == found_before {
                return Err(nothing_under(std::slice::from_ref(path)));
            }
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
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, found)?;
        } else if path.is_dir() {
            console::note(format_args!(
                "Skipped {}: it is a link to a folder. Name it to have it read.",
                path.display()
            ));
        } else if has_extension(&path, &["json", "jsonc", "replay"]) && (path.is_file() || !path.exists()) {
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

type MissionWork<'a, T> = &'a (dyn Fn(String, &Mission) -> T + Sync);

/// Where a level was found.
pub(crate) struct Whereabouts<'a> {
    /// What to call the level.
    pub(crate) name: String,
    pub(crate) path: &'a Path,
    pub(crate) pack: Option<&'a Pack>,
}

/// Does `work` on each level under `paths`. A file that cannot be read is complained of.
///
/// With no `work_on_mission`, a mission is a file with no level in it.
pub(crate) fn for_each_level<T: Send>(
    paths: &[PathBuf],
    jobs: &Jobs,
    work: impl Fn(Whereabouts<'_>, &Level) -> T + Sync,
    work_on_mission: Option<MissionWork<T>>,
) -> Result<(Vec<T>, Status)> {
    let of_file = |found: &Found| -> Result<Option<Vec<T>>> {
        let Some(Loaded { file, .. }) = found.load()? else { return Ok(None) };
        if let (AnyFile::Mission(mission), Some(work_on_mission)) = (&file, work_on_mission) {
            return Ok(Some(vec![work_on_mission(found.path.display().to_string(), mission)]));
        }
        let name = |number: usize| match file {
            AnyFile::Pack(_) => format!("{}, level {number}", found.path.display()),
            AnyFile::Level(_)
            | AnyFile::Replay(_)
            | AnyFile::RoomSet(_)
            | AnyFile::Settings(_)
            | AnyFile::Mission(_)
            | AnyFile::Skin(_) => found.path.display().to_string(),
        };
        let pack = if let AnyFile::Pack(pack) = &file { Some(pack) } else { None };
        let place = |number| Whereabouts { name: name(number), path: &found.path, pack };
        match file.levels() {
            [] if found.is_named => Err(no_level(&found.path, &file)),
            levels => Ok(Some((1..).zip(levels).map(|(number, level)| work(place(number), level)).collect())),
        }
    };
    let found = find(paths)?;
    let mut results = Vec::new();
    let mut status = Status::Good;
    for (found, result) in found.iter().zip(jobs.map(&found, of_file)?) {
        match result {
            Ok(Some(more)) => results.extend(more),
            Ok(None) => found.say_skipped(),
            Err(error) => status = status.max(complain(&error)),
        }
    }
    if results.is_empty() && status == Status::Good { Err(nothing_under(paths)) } else { Ok((results, status)) }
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

/// A text file that is not JSON.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    text_of(path, &read_bytes(path)?)
}

/// The `bytes` of the text file at `path`.
pub(crate) fn text_of(path: &Path, bytes: &[u8]) -> Result<String> {
    let decoded = decode_text(bytes);
    let name = path.display();
    match decoded.damage {
        Some(damage @ Damage::NotUtf8 { line, .. }) => bail!("{name}:{line}: {damage}"),
        Some(damage @ Damage::NotUtf16) => bail!("{name}: {damage}"),
        None if decoded.text.contains('\0') => bail!("{name}: it is not text in UTF-8 or UTF-16."),
        None => Ok(decoded.text.into_owned()),
    }
}

/// The lines of `text`, however each ends. Files that were joined may have a byte-order mark on any of them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r')).map(|line| line.trim_start_matches('\u{feff}'))
}

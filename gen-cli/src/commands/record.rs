//! The file of `sweep --record` and `--expect`: a hash of each seed's level.
//!
//! Each line is a hash and a seed. Lines stand alone, so the records of shards can be joined with `cat`.

use std::fs::File;
use std::io::{BufWriter, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use levelsmith_base::{Seed, stable_hash};

use crate::{files, seeds};

const HEADING: &str = "# levelsmith record 1";

/// A record being made. It waits in a nameless file, so it takes no memory, and an interrupted sweep leaves nothing.
pub(super) struct Recorder(BufWriter<File>);

impl Recorder {
    pub(super) fn new(path: &Path, command: &str) -> Result<Self> {
        if files::is_stream(path) {
            bail!("--record needs a file.");
        } else if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0)
            && !files::read_text(path)?.starts_with(HEADING)
        {
            bail!("{}: not replaced, as it is not a record.", path.display());
        }
        let mut spool = BufWriter::new(tempfile::tempfile().context("a temporary file cannot be made")?);
        writeln!(spool, "{HEADING}\n# {}", crate::console::plain(command))?;
        Ok(Self(spool))
    }

    pub(super) fn add(&mut self, seed: &Seed, hash: u64) -> Result<()> {
        writeln!(self.0, "{hash:016x} {}", seeds::escaped(seed)).context("the record cannot be written")
    }

    pub(super) fn save(self, path: &Path) -> Result<()> {
        let mut spool = self.0.into_inner()?;
        spool.rewind()?;
        files::write_from(path, spool)
    }
}

/// A record that has been read: the hash of each seed's own text and that of its level, in order.
pub(super) struct Expected(Vec<(u64, u64)>);

impl Expected {
    pub(super) fn load(path: &Path) -> Result<Self> {
        let (text, name) = (files::read_text(path)?, path.display());
        if text.lines().next().map(str::trim_end) != Some(HEADING) {
            bail!("{name}: it does not begin with {HEADING:?}. Write it with --record, or upgrade Levelsmith.");
        }
        let mut entries = Vec::new();
        for (number, line) in
            (1..).zip(text.lines().map(str::trim)).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'))
        {
            let entry = line.split_once(char::is_whitespace).and_then(|(hash, seed)| {
                Some((stable_hash(seed.trim().as_bytes()), u64::from_str_radix(hash, 16).ok()?))
            });
            entries.push(entry.with_context(|| format!("{name}:{number}: expected a hash and a seed"))?);
        }
        entries.sort_unstable();
        Ok(Self(entries))
    }

    /// What is wrong, if the level of `seed` is not the one that was recorded.
    pub(super) fn objection(&self, seed: &Seed, hash: u64) -> Option<&'static str> {
        let key = stable_hash(seeds::escaped(seed).as_bytes());
        match self.0.binary_search_by_key(&key, |entry| entry.0) {
            Ok(index) => (self.0[index].1 != hash).then_some("The level has changed since it was recorded."),
            Err(_) => Some("The record does not have this seed."),
        }
    }
}

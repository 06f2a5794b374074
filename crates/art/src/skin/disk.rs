//! All that skins do with the disk. A build for the web leaves it out.

use std::path::Path;
use std::{fs, io};

use super::SkinLoader;

const MOST_MIB: u64 = 64;

impl SkinLoader {
    /// One that reads files from the disk.
    pub fn on_disk() -> Self {
        Self::new(read_plain_file)
    }
}

/// A level may come from a stranger, and name a device or a pipe, which would never end.
fn read_plain_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if metadata.len() > MOST_MIB << 20 {
        return Err(io::Error::other(format!("it is larger than the limit of {MOST_MIB} MiB")));
    }
    fs::read(path)
}

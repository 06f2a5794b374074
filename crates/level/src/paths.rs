//! Paths as our files hold them. Nothing here touches the disk.

use std::path::{Path, PathBuf};

/// The folder from which the paths in `file` lead.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// Files are shared between systems, and every one of them takes forward slashes.
pub fn with_forward_slashes(path: &str) -> String {
    path.replace('\\', "/")
}

/// Where `path`, as a file holds it, leads from `folder`.
pub fn follow(folder: &Path, path: &str) -> PathBuf {
    folder.join(with_forward_slashes(path))
}

/// Whether `path` ends in one of `extensions`, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

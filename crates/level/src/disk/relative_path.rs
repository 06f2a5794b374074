//! The way from one file to another, as a file holds it.

use std::io;
use std::path::{Component, Path, PathBuf};

use crate::paths::follow;
use crate::skin::built_in_name;

/// The way to `target` from the folder of `file`, with forward slashes. The folder need not exist yet.
pub fn path_from(file: &Path, target: &Path) -> io::Result<String> {
    let file = std::path::absolute(file)?;
    let folder = file.parent().unwrap_or(&file);
    let target = std::path::absolute(target)?;
    let mut way = way_between(&as_spelt(folder), &as_spelt(&target));
    // After a link, `..` leads to the parent of where the link points.
    if as_resolved(&folder.join(&way)) != as_resolved(&target) {
        way = way_between(&as_resolved(folder), &as_resolved(&target));
    }
    let refusal =
        |cause| io::Error::other(format!("{}: a file cannot hold this path, as {cause}. Rename it.", way.display()));
    let text = way.to_str().ok_or_else(|| refusal("it is not UTF-8"))?.replace(std::path::MAIN_SEPARATOR, "/");
    if text.contains('\\') {
        return Err(refusal("it has a backslash"));
    }
    Ok(text)
}

/// What `file` writes in its `skin` for the skin file at `skin`, so that it is not taken for a built-in one.
pub fn skin_name_from(file: &Path, skin: &Path) -> io::Result<String> {
    let path = path_from(file, skin)?;
    Ok(if built_in_name(&path).is_some() { format!("./{path}") } else { path })
}

/// What `file` must say to mean the skin that `name` means in a file in `folder`.
pub fn moved_skin_name(name: &str, folder: &Path, file: &Path) -> io::Result<String> {
    if built_in_name(name).is_some() || Path::new(name).is_absolute() || file.parent() == Some(folder) {
        return Ok(name.to_owned());
    }
    skin_name_from(file, &follow(folder, name))
}

fn way_between(folder: &Path, target: &Path) -> PathBuf {
    let shared = folder.components().zip(target.components()).take_while(|(ours, theirs)| ours == theirs).count();
    // On Windows, no way leads from one drive to another.
    if shared == 0 {
        return target.to_owned();
    }
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(target.components().skip(shared)).collect()
}

/// `path` without its `..`, as if it had no link.
fn as_spelt(path: &Path) -> PathBuf {
    walk(path, |so_far| so_far)
}

/// `path` without its `..` and, as far as it exists, without its links.
fn as_resolved(path: &Path) -> PathBuf {
    walk(path, |so_far| if so_far.is_symlink() { so_far.canonicalize().unwrap_or(so_far) } else { so_far })
}

fn walk(path: &Path, after_step: fn(PathBuf) -> PathBuf) -> PathBuf {
    let mut so_far = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            so_far.pop();
        } else {
            so_far = after_step(so_far.join(part));
        }
    }
    so_far
}

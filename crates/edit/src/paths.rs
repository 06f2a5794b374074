//! The paths by which documents name skins and sheets. Each leads from the document's folder, and is absolute while
//! the document has none.

use std::path::{Path, PathBuf};

use levelsmith_base::Meta;
use levelsmith_level::paths::follow;
use levelsmith_level::skin::built_in_name;
use levelsmith_level::{Pack, SkinFile, path_from};

use crate::{AnyContent, Content};

/// A move of a document, or of a part of one, between two folders.
#[derive(Clone, Copy, Debug)]
pub struct Relocation<'a> {
    /// None if its paths are absolute, for want of a folder.
    pub from: Option<&'a Path>,
    /// None to make them so.
    pub to: Option<&'a Path>,
}

impl Relocation<'_> {
    /// What leads to the same file after the move. A path that the designer wrote as an absolute one stays so.
    pub fn path(self, path: &str) -> String {
        if self.from == self.to || self.from.is_some() && Path::new(path).is_absolute() {
            return path.to_owned();
        }
        let file = file_at(path, self.from);
        let Some(folder) = self.to else { return file.display().to_string() };
        path_from(&folder.join("any file"), &file).unwrap_or_else(|cause| {
            log::warn!("{} is named by its absolute path: {cause}", file.display());
            file.display().to_string()
        })
    }

    /// The same for a `skin`, which may name a built-in one.
    pub fn skin(self, skin: &str) -> String {
        if built_in_name(skin).is_some() {
            return skin.to_owned();
        }
        let path = self.path(skin);
        if built_in_name(&path).is_some() { format!("./{path}") } else { path }
    }

    /// Moves what has `meta`.
    pub fn apply_to_meta(self, meta: &mut Meta) {
        if let Some(skin) = &mut meta.skin {
            *skin = self.skin(skin);
        }
    }

    /// Moves a pack. Its skins are carried under the names that its levels give them, so those change too.
    pub fn apply_to_pack(self, pack: &mut Pack) {
        let carried = std::mem::take(&mut pack.skins);
        let moved = |name: &str| {
            // In a pack that never had a folder, such as an example, this is only a name, and leads to no file.
            let is_only_a_name = self.from.is_none() && Path::new(name).is_relative() && carried.contains_key(name);
            if is_only_a_name { name.to_owned() } else { self.skin(name) }
        };
        pack.meta.skin = pack.meta.skin.as_deref().map(moved);
        for level in &mut pack.levels {
            let meta = level.meta_mut();
            meta.skin = meta.skin.as_deref().map(moved);
        }
        let names: Vec<String> = carried.keys().map(|name| moved(name)).collect();
        pack.skins = names.into_iter().zip(carried.into_values()).collect();
    }

    fn apply_to_skin(self, skin: &mut SkinFile) {
        self.apply_to_meta(&mut skin.meta);
        for sheet in skin.sheets.values_mut() {
            *sheet.path_mut() = self.path(sheet.path());
        }
    }

    /// Moves a whole document.
    pub fn apply(self, content: &mut AnyContent) {
        if self.from == self.to {
            return;
        }
        if let Some(skin) = content.skin_mut() {
            self.apply_to_skin(skin);
        } else if let Some(Content::Pack(pack)) = content.content_mut() {
            self.apply_to_pack(pack);
        } else {
            self.apply_to_meta(content.meta_mut());
        }
    }
}

/// The file that `path` names in a document of `folder`.
pub fn file_at(path: &str, folder: Option<&Path>) -> PathBuf {
    follow(folder.unwrap_or(Path::new("")), path)
}

//! Reading a page's level back out.

use std::collections::BTreeMap;
use std::path::Path;

use levelsmith_art::SkinLoader;
use levelsmith_level::page::{Contents, plain_path};
use levelsmith_level::paths::{folder_of, follow};
use levelsmith_level::{AnyFile, decode_text};

use super::{html, skins};
use crate::{ExportedFile, ImportError};

/// What a page held.
#[derive(Clone, Debug)]
pub struct ImportedPage {
    /// Its level, pack or replay.
    pub file: AnyFile,
    files: skins::Files,
}

/// Reads the `bytes` of a page.
pub fn import(bytes: &[u8]) -> Result<ImportedPage, ImportError> {
    // The contents are ASCII, so it does no harm if the rest was saved in another encoding.
    let page = decode_text(bytes).text;
    let contents = Contents::from_json(html::contents_in(&page)?).map_err(ImportError::new)?;
    let contents = contents.ok_or_else(|| ImportError::new("this page is the whole player, with no level in it"))?;
    let loaded = levelsmith_level::read(contents.file)
        .map_err(|problem| ImportError::new(problem.message).within("the level in the page cannot be read"))?;
    if loaded.file.levels().is_empty() {
        return Err(ImportError::new(format!("the page holds {}, with no level in it", loaded.file.kind().noun())));
    }
    Ok(ImportedPage { file: loaded.file, files: contents.files })
}

impl ImportedPage {
    /// The files of its skins, to be written beside the file at `path`, which then names them.
    ///
    /// A page may come from a stranger. So they go in a folder of their own, and are only what its skins load as
    /// art. A skin that is already where the level looks for it is not written again.
    pub fn skins_beside(&mut self, path: &Path) -> Vec<ExportedFile> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let own_folder = format!("{}-skin", stem.replace('\\', "-"));
        let folder = folder_of(path);
        let mut in_page = skins::loader(self.files.clone());
        let mut files = skins::Files::new();
        let mut new_names = BTreeMap::new();
        for name in skins::names_in(&self.file).into_keys() {
            let skin = in_page.load(&name, Path::new(""));
            if skins::fault_of(&skin).is_some() {
                continue;
            }
            let carried = skin.carried();
            let on_disk = SkinLoader::on_disk().load(&name, folder);
            if skins::fault_of(&on_disk).is_none() && on_disk.carried() == carried {
                continue;
            }
            if let Some(own_files) = skins::laid_out(&carried, &name)
                && let Some(skin_path) = plain_path(&name)
            {
                files.extend(own_files);
                new_names.insert(name, format!("{own_folder}/{skin_path}"));
            }
        }
        skins::rename(&mut self.file, &new_names);
        let own_folder = folder.join(own_folder);
        files.into_iter().map(|(path, bytes)| ExportedFile { path: follow(&own_folder, &path), bytes }).collect()
    }
}

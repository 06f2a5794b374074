//! The files of skins in a page. Each lies under the folder of the page's level, wherever it was on the disk.

use std::collections::BTreeMap;
use std::path::Path;

use levelsmith_art::{Skin, SkinLoader};
use levelsmith_base::Severity;
use levelsmith_level::page::{Contents, plain_path};
use levelsmith_level::paths::with_forward_slashes;
use levelsmith_level::skin::{CarriedSkin, built_in_name};
use levelsmith_level::{AnyFile, Pack, Save};

/// By their paths from the folder of the page's level.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

/// Each skin file that the levels of `file` are drawn in: its name, and the index of a level that has it.
pub(super) fn names_in(file: &AnyFile) -> BTreeMap<String, usize> {
    let pack = pack_in(file);
    let mut names = BTreeMap::new();
    for (index, level) in file.levels().iter().enumerate() {
        let Some(name) = level.meta().skin.as_ref().or(pack.and_then(|pack| pack.meta.skin.as_ref())) else { continue };
        let is_carried = pack.is_some_and(|pack| pack.skins.contains_key(name));
        if built_in_name(name).is_none() && !is_carried {
            names.insert(name.clone(), index);
        }
    }
    names
}

pub(super) fn pack_in(file: &AnyFile) -> Option<&Pack> {
    if let AnyFile::Pack(pack) = file { Some(pack) } else { None }
}

/// Gives the skins that `file` names their `new_names`.
pub(super) fn rename(file: &mut AnyFile, new_names: &BTreeMap<String, String>) {
    let rename = |skin: &mut Option<String>| {
        if let Some(new_name) = skin.as_ref().and_then(|name| new_names.get(name)) {
            *skin = Some(new_name.clone());
        }
    };
    rename(&mut file.meta_mut().skin);
    if let AnyFile::Replay(replay) = file {
        rename(&mut replay.level.meta_mut().skin);
    } else if let AnyFile::Pack(pack) = file {
        for level in &mut pack.levels {
            rename(&mut level.meta_mut().skin);
        }
    }
}

/// Why `skin` is not whole, if it is not. Its files are then not passed on: they could be any file of the user's.
pub(super) fn fault_of(skin: &Skin) -> Option<&str> {
    let error = skin.problems().iter().find(|problem| problem.severity == Severity::Error)?;
    Some(&error.message)
}

/// The loader of the player in a page with these `files`.
pub(super) fn loader(files: Files) -> SkinLoader {
    let contents = Contents { files, ..Contents::default() };
    SkinLoader::new(move |path| contents.read(path))
}

/// Adds the files of the `skin` called `name` to those of a page, and gives its name there.
pub(super) fn add(skin: &Skin, name: &str, files: &mut Files) -> Result<String, String> {
    if let Some(fault) = fault_of(skin) {
        return Err(fault.to_owned());
    }
    let carried = with_relative_paths(skin.carried());
    let path = with_forward_slashes(name);
    let file_name = path.rsplit('/').next().unwrap_or_default().replace(':', "-");
    // Its sheets may lie above it, so it goes as deep as they climb.
    let climb = carried.files.keys().map(|path| path.split('/').filter(|part| *part == "..").count()).max();
    let in_own_folder = |number| format!("skin-{number}/").repeat(climb.unwrap_or(0) + 1) + &file_name;
    let names = std::iter::once(name.to_owned()).chain((1..=files.len() + 2).map(in_own_folder));
    for name in names {
        let Some(own_files) = laid_out(&carried, &name) else { continue };
        if own_files.iter().any(|(path, bytes)| files.get(path).is_some_and(|other| other != bytes)) {
            continue;
        }
        if fault_of(&loader(own_files.clone()).load(&name, Path::new(""))).is_none() {
            files.extend(own_files);
            return Ok(name);
        }
    }
    Err("A tileset names its image by an absolute path, or a path has a colon in it.".to_owned())
}

fn with_relative_paths(mut carried: CarriedSkin) -> CarriedSkin {
    let relative = |path: &str| {
        let path = with_forward_slashes(path);
        let without_drive = path.split_once(":/").map_or(path.as_str(), |(_, rest)| rest);
        without_drive.trim_start_matches('/').to_owned()
    };
    for sheet in carried.skin.sheets.values_mut() {
        *sheet.path_mut() = relative(sheet.path());
    }
    carried.files = carried.files.into_iter().map(|(path, bytes)| (relative(&path), bytes)).collect();
    carried
}

/// The files of a skin that is called `name`, unless one would lie outside the page's folder.
pub(super) fn laid_out(carried: &CarriedSkin, name: &str) -> Option<Files> {
    let skin_path = plain_path(name)?;
    let mut files = Files::new();
    for (path, bytes) in &carried.files {
        files.insert(plain_path(&format!("{skin_path}/../{path}"))?, bytes.to_vec());
    }
    files.insert(skin_path, carried.skin.to_text().into_bytes());
    Some(files)
}

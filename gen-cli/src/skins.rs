//! The skins that files name, and the option that takes their place.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, bail};
use levelsmith_art::{Skin, SkinLoader};
use levelsmith_base::{Defs, Meta, Problem, RoomMap, Rule, Severity};
use levelsmith_level::paths::folder_of;
use levelsmith_level::skin::built_in_name;
use levelsmith_level::{AnyFile, Level, Pack, moved_skin_name, skin_name_from};

use crate::status::BadContent;
use crate::{console, files};

/// `--skin`, for a command that draws levels.
#[derive(clap::Args)]
pub(crate) struct SkinFlag {
    /// Draw in this skin file, or in stone, cave, temple or ice [default: the level's own]
    #[arg(long, value_name = "FILE")]
    skin: Option<PathBuf>,
    #[arg(skip)]
    loaded: Mutex<Loaded>,
}

/// Many levels share a skin, which is loaded and complained of once.
#[derive(Default)]
struct Loaded {
    skins: HashMap<Source, Skin>,
    warnings: HashSet<String>,
}

#[derive(PartialEq, Eq, Hash)]
enum Source {
    Flag,
    /// A name, and the folder that it leads from or the pack that carries it.
    Named(Option<String>, PathBuf),
}

impl SkinFlag {
    /// The skin of `level`, which was read from `file`. What is drawn in the built-in art instead is warned of.
    pub(crate) fn for_level(&self, level: &Level, pack: Option<&Pack>, file: &Path) -> Result<Skin> {
        self.for_file(level.meta(), level.map(), pack, file)
    }

    /// The same, if the call, the level or its pack names a skin.
    pub(crate) fn if_named(&self, level: &Level, pack: Option<&Pack>, file: &Path) -> Result<Option<Skin>> {
        let is_named = level.meta().skin.is_some() || pack.is_some_and(|pack| pack.meta.skin.is_some());
        if is_named || self.skin.is_some() { self.for_level(level, pack, file).map(Some) } else { Ok(None) }
    }

    /// The same for whatever has `meta`, and the rooms of `map` if any.
    pub(crate) fn for_file(
        &self,
        meta: &Meta,
        map: Option<&RoomMap>,
        pack: Option<&Pack>,
        file: &Path,
    ) -> Result<Skin> {
        let mut loaded = self.loaded.lock().expect("loading a skin does not panic");
        let name = meta.skin.as_ref().or(pack.and_then(|pack| pack.meta.skin.as_ref()));
        let source = match (&self.skin, pack) {
            (Some(_), _) => Source::Flag,
            (None, Some(_)) => Source::Named(name.cloned(), file.to_owned()),
            (None, None) => Source::Named(name.cloned(), folder_of(file).to_owned()),
        };
        let skin = match (loaded.skins.get(&source), &self.skin) {
            (Some(skin), _) => skin.clone(),
            (None, Some(given)) => load_given(given)?,
            (None, None) => SkinLoader::on_disk().of_level(meta, pack, folder_of(file)),
        };
        loaded.skins.insert(source, skin.clone());
        for problem in problems_in_use(&skin, map) {
            if loaded.warnings.insert(problem.message.clone()) {
                console::note(format_args!("warning: {}: {}", file.display(), console::plain(&problem.message)));
            }
        }
        Ok(skin)
    }

    pub(crate) fn is_given(&self) -> bool {
        self.skin.is_some()
    }

    /// Has `file`, which is at `path`, name the skin of the call for all its levels, if the call gives one.
    pub(crate) fn name_in(&self, file: &mut AnyFile, path: &Path) -> Result<()> {
        let Some(given) = &self.skin else { return Ok(()) };
        let name = Some(name_of_given(given, path)?);
        if let AnyFile::Replay(replay) = file {
            replay.level.meta_mut().skin = name;
            return Ok(());
        }
        if let AnyFile::Pack(pack) = file {
            pack.skins.clear();
            for level in &mut pack.levels {
                level.meta_mut().skin = None;
            }
        }
        file.meta_mut().skin = name;
        Ok(())
    }

    /// Whether `path` is a file of a skin that has been loaded. The guard may take a sheet for an image of ours.
    pub(crate) fn has_read(&self, path: &Path) -> bool {
        let loaded = self.loaded.lock().expect("loading a skin does not panic");
        loaded.skins.values().flat_map(Skin::paths).any(|read| files::is_same_file(read, path))
    }
}

fn built_in_name_of(given: &Path) -> Option<&'static str> {
    built_in_name(given.to_str()?)
}

/// A skin that the call itself names must at least be one.
pub(crate) fn load_given(given: &Path) -> Result<Skin> {
    let mut loader = SkinLoader::on_disk();
    if let Some(name) = built_in_name_of(given) {
        return Ok(loader.load(name, Path::new("")));
    }
    let file = files::load(given)?.file;
    let AnyFile::Skin(skin) = &file else {
        bail!(BadContent(format!("{}: it is {}, not a skin.", given.display(), file.kind().noun())));
    };
    Ok(loader.build(skin, folder_of(given)))
}

/// What the file at `output` writes in its `skin` for the skin that a call names as `given`.
pub(crate) fn name_of_given(given: &Path, output: &Path) -> Result<String> {
    match built_in_name_of(given) {
        Some(name) => Ok(name.to_owned()),
        None => Ok(skin_name_from(output, given)?),
    }
}

/// Makes a `skin` that is right in the file at `from` right in the file at `to`.
pub(crate) fn move_name(skin: &mut Option<String>, from: &Path, to: &Path) -> Result<()> {
    if let Some(name) = skin {
        *name = moved_skin_name(name, folder_of(from), to)?;
    }
    Ok(())
}

/// The same for a pack, its levels and the skins that it carries.
pub(crate) fn move_pack(pack: &mut Pack, from: &Path, to: &Path) -> Result<()> {
    move_name(&mut pack.meta.skin, from, to)?;
    for level in &mut pack.levels {
        move_name(&mut level.meta_mut().skin, from, to)?;
    }
    for (name, carried) in std::mem::take(&mut pack.skins) {
        pack.skins.insert(moved_skin_name(&name, folder_of(from), to)?, carried);
    }
    Ok(())
}

/// What keeps the rooms of `map` from being drawn in `skin` as they should be. The level is playable all the same.
fn problems_in_use(skin: &Skin, map: Option<&RoomMap>) -> Vec<Problem> {
    let mut problems = errors_as_warnings(skin);
    if problems.is_empty()
        && let Some(map) = map
    {
        problems = skin.decoration_problems(map);
    }
    problems
}

fn errors_as_warnings(skin: &Skin) -> Vec<Problem> {
    let errors = skin.problems().iter().filter(|problem| problem.severity == Severity::Error);
    errors.map(|error| Problem::new(Rule::SkinUse, format!("{} The built-in art stands in.", error.message))).collect()
}

/// The problems that show once the skins of `file` are loaded, each with the index of its level.
pub(crate) fn problems_of(file: &AnyFile, path: &Path) -> Vec<(usize, Problem)> {
    let folder = folder_of(path);
    let mut loader = SkinLoader::on_disk();
    let mut problems = Vec::new();
    match file {
        AnyFile::Skin(skin) => {
            let known = skin.validate();
            let skin = loader.build(skin, folder);
            problems.extend(skin.problems().iter().filter(|it| !known.contains(it)).map(|it| (0, it.clone())));
        }
        AnyFile::Level(_) | AnyFile::Pack(_) => {
            let pack = if let AnyFile::Pack(pack) = file { Some(pack) } else { None };
            let mut skins = HashMap::new();
            // A pack's skin has the sprites of all its levels.
            let mut declared = Defs::default();
            for level in file.levels() {
                declared.adopt(&level.meta().defs);
            }
            for (index, level) in file.levels().iter().enumerate() {
                let skin =
                    skins.entry(&level.meta().skin).or_insert_with(|| loader.of_level(level.meta(), pack, folder));
                for problem in [problems_in_use(skin, level.map()), skin.unused_sprite_notes(&declared)].concat() {
                    if !problems.iter().any(|(_, known)| *known == problem) {
                        problems.push((index, problem));
                    }
                }
            }
        }
        AnyFile::RoomSet(_) | AnyFile::Settings(_) | AnyFile::Mission(_) => {
            let skin = loader.of_level(file.meta(), None, folder);
            problems.extend(errors_as_warnings(&skin).into_iter().map(|problem| (0, problem)));
        }
        // A replay is shared without its art.
        AnyFile::Replay(_) => {}
    }
    problems
}

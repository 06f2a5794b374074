//! Which skin the game on screen is drawn in.

use std::path::{Path, PathBuf};

use levelsmith_art::{Skin, SkinLoader};
use levelsmith_base::{Meta, Severity};
use levelsmith_level::page::Contents;
use levelsmith_level::paths::{folder_of, follow};
use levelsmith_level::skin::{CarriedSkin, built_in_name};
use levelsmith_level::{AnyFile, Pack, Replay};
use levelsmith_shell::{skin_loader, skin_name_from};

/// Where a skin comes from.
#[derive(Clone, Debug, PartialEq)]
enum Source {
    /// A built-in name or a path, and the folder that it leads from.
    Named(String, PathBuf),
    Carried(Box<CarriedSkin>),
}

/// What takes the place of the skins that levels name.
#[derive(Debug, Default)]
pub(crate) enum Override {
    #[default]
    None,
    /// A built-in name or a path.
    Named(String),
    /// The editor's, which need not be saved: one for all, or one for each level of a pack.
    Loaded(Vec<Skin>),
}

pub(crate) struct Skins {
    pub(crate) overridden_by: Override,
    loader: SkinLoader,
    current: Skin,
    /// Of `current`, unless that is the built-in art or the editor's.
    source: Option<Source>,
}

impl Default for Skins {
    fn default() -> Self {
        Self { overridden_by: Override::None, loader: skin_loader(), current: Skin::default(), source: None }
    }
}

/// A level's place in a pack.
#[derive(Clone, Copy)]
pub(crate) struct InPack<'a> {
    pub(crate) pack: &'a Pack,
    pub(crate) index: usize,
    /// The pack's file, if it has one.
    pub(crate) path: Option<&'a Path>,
}

impl Skins {
    /// Those that a web page carries.
    pub(crate) fn of_page(contents: Contents) -> Self {
        Self { loader: SkinLoader::new(move |path| contents.read(path)), ..Self::default() }
    }

    pub(crate) fn current(&self) -> &Skin {
        &self.current
    }

    /// Turns to the skin of a level that names `own`. If that loads a skin with an error, it gives the message.
    pub(crate) fn choose(&mut self, own: Option<&str>, in_pack: Option<InPack<'_>>) -> Option<String> {
        let source = match (&self.overridden_by, in_pack) {
            (Override::Loaded(skins), _) => {
                let skin = in_pack.and_then(|place| skins.get(place.index)).or(skins.first());
                self.current = skin.cloned().unwrap_or_default();
                return None;
            }
            (Override::Named(name), _) => Some(Source::Named(name.clone(), PathBuf::new())),
            (Override::None, None) => own.map(|name| Source::Named(name.to_owned(), PathBuf::new())),
            (Override::None, Some(place)) => source_in_pack(own, place),
        };
        if source == self.source {
            return None;
        }
        self.source = source;
        self.reload()
    }

    /// Reads the current skin again. If it has an error, it gives the message.
    pub(crate) fn reload(&mut self) -> Option<String> {
        self.current = match &self.source {
            Some(Source::Named(name, folder)) => self.loader.load(name, folder),
            Some(Source::Carried(carried)) => self.loader.of_carried(carried),
            None => Skin::default(),
        };
        let error = self.current.problems().iter().find(|problem| problem.severity == Severity::Error)?;
        Some(format!("{} The built-in art stands in.", error.message))
    }

    /// Has a level that goes into the file at `path` name the skin that it was played in, as seen from there.
    pub(crate) fn name_in(&self, level: &mut Meta, path: &Path) {
        match &self.source {
            Some(Source::Named(name, _)) if built_in_name(name).is_some() => level.skin = Some(name.clone()),
            Some(Source::Named(name, folder)) => match skin_name_from(path, &follow(folder, name)) {
                Ok(name) => level.skin = Some(name),
                Err(error) => log::warn!("{error}"),
            },
            Some(Source::Carried(_)) => level.skin = None,
            None => {}
        }
    }

    /// The files whose change should reload it.
    pub(crate) fn paths(&self) -> &[PathBuf] {
        if self.source.is_some() { self.current.paths() } else { &[] }
    }
}

fn source_in_pack(own: Option<&str>, InPack { pack, path, .. }: InPack<'_>) -> Option<Source> {
    let name = own.or(pack.meta.skin.as_deref())?;
    Some(match pack.skins.get(name) {
        Some(carried) => Source::Carried(Box::new(carried.clone())),
        None => Source::Named(name.to_owned(), path.and_then(Path::parent).unwrap_or(Path::new("")).to_owned()),
    })
}

/// A replay's own skin takes the place of its level's.
pub(crate) fn hand_skin_to_level(replay: &mut Replay) {
    if let Some(skin) = replay.meta.skin.take() {
        replay.level.meta_mut().skin = Some(skin);
    }
}

/// Makes the skin of a level or a replay that was read from `path` a whole path, which a saved game can follow too.
pub(crate) fn anchor(file: &mut AnyFile, path: &Path) {
    let meta: &mut Meta = match file {
        AnyFile::Level(level) => level.meta_mut(),
        AnyFile::Replay(replay) => {
            hand_skin_to_level(replay);
            replay.level.meta_mut()
        }
        // A campaign knows its pack's path.
        AnyFile::Pack(_) | AnyFile::RoomSet(_) | AnyFile::Settings(_) | AnyFile::Mission(_) | AnyFile::Skin(_) => {
            return;
        }
    };
    if let Some(name) = &mut meta.skin
        && built_in_name(name).is_none()
        && let Ok(whole) = std::path::absolute(follow(folder_of(path), name))
    {
        *name = whole.to_string_lossy().into_owned();
    }
}

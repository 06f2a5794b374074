//! From a file to the screen that plays it.

use std::path::{Path, PathBuf};

use levelsmith_base::{Problem, Seed, Severity};
use levelsmith_level::{AnyFile, FileKind, Level, LevelKind, LoadError, Loaded, Replay, Start};

use crate::frame::{Screen, Services};
use crate::play::Viewer;
use crate::screens::{Invalid, Notice};
use crate::{campaign, dungeon, pill, skins, stage};

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("{}: it is {}, and only levels, packs and replays can be played", .0.display(), .1.noun())]
    NotPlayable(PathBuf, FileKind),
}

/// A level, pack or replay that has been read.
#[derive(Clone, Debug)]
pub(crate) struct Opened {
    pub(crate) file: AnyFile,
    /// The rules that it breaks, unless it is to be played anyway.
    pub(crate) errors: Vec<Problem>,
    /// Where it lies, unless it came from a stream.
    pub(crate) path: Option<PathBuf>,
}

impl Opened {
    pub(crate) fn read(path: &Path) -> Result<Self, OpenError> {
        let mut opened = Self::of(levelsmith_shell::load_file(path)?, path)?;
        if path.is_file() {
            opened.path = Some(path.to_owned());
            skins::anchor(&mut opened.file, path);
        }
        Ok(opened)
    }

    /// Errors call it `name`.
    pub(crate) fn of(loaded: Loaded, name: &Path) -> Result<Self, OpenError> {
        let mut errors = match loaded.file {
            AnyFile::Level(_) | AnyFile::Pack(_) => loaded.problems(),
            // What was played can be watched.
            AnyFile::Replay(_) => Vec::new(),
            _ => return Err(OpenError::NotPlayable(name.to_owned(), loaded.file.kind())),
        };
        errors.retain(|problem| problem.severity == Severity::Error);
        Ok(Self { file: loaded.file, errors, path: None })
    }

    pub(crate) fn is_pack(&self) -> bool {
        self.file.kind() == FileKind::Pack
    }

    pub(crate) fn into_screen(self, services: &mut Services) -> Box<dyn Screen> {
        if !self.errors.is_empty() {
            return Box::new(Invalid::new(self));
        }
        let path = self.path.and_then(|path| path.canonicalize().ok());
        or_notice(match self.file {
            AnyFile::Level(level) => match level.kind() {
                LevelKind::Dungeon => dungeon::open(level, services),
                LevelKind::Pill => pill::open(level, services),
                LevelKind::Stage => stage::open(level, services),
            },
            AnyFile::Replay(replay) => Viewer::new(&replay).map(boxed),
            AnyFile::Pack(pack) => Ok(campaign::open(pack, path, services)),
            other => Err(anyhow::anyhow!("It is {}.", other.kind().noun())),
        })
    }
}

pub(crate) fn boxed(screen: impl Screen + 'static) -> Box<dyn Screen> {
    Box::new(screen)
}

/// The screen, or one that says why there is none.
pub(crate) fn or_notice(screen: anyhow::Result<Box<dyn Screen>>) -> Box<dyn Screen> {
    screen.unwrap_or_else(|error| boxed(Notice::new("Cannot play it", format!("{error:#}"))))
}

/// The replay of no ticks with which `level` begins. Its chance is the same as in the bot's proof.
pub(crate) fn beginning(level: Level, start: Start) -> Replay {
    Replay::new(level, Seed::default(), start)
}

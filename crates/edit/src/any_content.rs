//! All that a document can hold. [`Content`] was released with three kinds, and cannot gain another.
#![allow(missing_docs)]

use std::sync::Arc;

use levelsmith_base::{Fix, Measure, Meta, Problem, Thing};
use levelsmith_dungeon::mission::Mission;
use levelsmith_level::{AnyFile, Level, Save, SkinFile};

use crate::{Content, mission};

/// What a document of any kind holds. Copies share their memory until one is changed.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyContent {
    /// A level, a room set or a pack.
    Content(Arc<Content>),
    Mission(Arc<Mission>),
    Skin(Arc<SkinFile>),
}

impl From<Content> for AnyContent {
    fn from(content: Content) -> Self {
        Self::Content(Arc::new(content))
    }
}

impl From<Mission> for AnyContent {
    fn from(mission: Mission) -> Self {
        Self::Mission(Arc::new(mission))
    }
}

impl From<SkinFile> for AnyContent {
    fn from(skin: SkinFile) -> Self {
        Self::Skin(Arc::new(skin))
    }
}

impl AnyContent {
    /// What `file` holds, or the file again if it is settings or a replay.
    pub fn of_file(file: AnyFile) -> Result<Self, Box<AnyFile>> {
        if let AnyFile::Mission(mission) = file {
            return Ok(mission.into());
        }
        if let AnyFile::Skin(skin) = file {
            return Ok(skin.into());
        }
        Content::of_file(file).map(Self::from)
    }

    /// The content whose file is `text`, if it is one.
    pub fn from_text(text: &str) -> Option<Self> {
        Self::of_file(levelsmith_level::read(text).ok()?.file).ok()
    }

    /// The level, room set or pack that it is.
    pub fn content(&self) -> Option<&Content> {
        if let Self::Content(content) = self { Some(content) } else { None }
    }

    pub fn content_mut(&mut self) -> Option<&mut Content> {
        if let Self::Content(content) = self { Some(Arc::make_mut(content)) } else { None }
    }

    pub fn level(&self) -> Option<&Level> {
        self.content()?.level()
    }

    pub fn mission(&self) -> Option<&Mission> {
        if let Self::Mission(mission) = self { Some(mission) } else { None }
    }

    pub fn mission_mut(&mut self) -> Option<&mut Mission> {
        if let Self::Mission(mission) = self { Some(Arc::make_mut(mission)) } else { None }
    }

    pub fn skin(&self) -> Option<&SkinFile> {
        if let Self::Skin(skin) = self { Some(skin) } else { None }
    }

    pub(crate) fn skin_mut(&mut self) -> Option<&mut SkinFile> {
        if let Self::Skin(skin) = self { Some(Arc::make_mut(skin)) } else { None }
    }

    /// What it is, such as "room set".
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Content(content) => content.noun(),
            Self::Mission(_) => "mission",
            Self::Skin(_) => "skin",
        }
    }

    pub fn meta(&self) -> &Meta {
        match self {
            Self::Content(content) => content.meta(),
            Self::Mission(mission) => &mission.meta,
            Self::Skin(skin) => &skin.meta,
        }
    }

    pub fn meta_mut(&mut self) -> &mut Meta {
        match self {
            Self::Content(content) => Arc::make_mut(content).meta_mut(),
            Self::Mission(mission) => &mut Arc::make_mut(mission).meta,
            Self::Skin(skin) => &mut Arc::make_mut(skin).meta,
        }
    }

    /// Its file, in the canonical form.
    pub fn text(&self) -> String {
        match self {
            Self::Content(content) => content.text(),
            Self::Mission(mission) => mission.to_text(),
            Self::Skin(skin) => skin.to_text(),
        }
    }

    /// What stands in its rooms or its places.
    pub fn things(&self) -> Vec<&Thing> {
        match self {
            Self::Content(content) => {
                content.map().iter().flat_map(|map| &map.rooms).flat_map(|it| &it.things).collect()
            }
            Self::Mission(mission) => mission.places.iter().flat_map(|place| &place.things).collect(),
            Self::Skin(_) => Vec::new(),
        }
    }

    pub fn problems(&self) -> Vec<Problem> {
        match self {
            Self::Content(content) => content.problems(),
            Self::Mission(mission) => mission.validate(),
            Self::Skin(skin) => skin.validate(),
        }
    }

    /// The changes that would each remove one of its problems.
    pub fn fixes(&self, problem: &Problem) -> Vec<Fix<Self>> {
        match self {
            Self::Content(content) => {
                let fixes = content.level().map(|level| level.fixes(problem)).unwrap_or_default();
                fixes.into_iter().map(|fix| fix.within(Self::level_mut)).collect()
            }
            Self::Mission(mission) => {
                mission.fixes(problem).into_iter().map(|fix| fix.within(Self::mission_mut)).collect()
            }
            Self::Skin(_) => Vec::new(),
        }
    }

    fn level_mut(&mut self) -> Option<&mut Level> {
        self.content_mut()?.level_mut()
    }

    pub fn measures(&self) -> Vec<Measure> {
        match self {
            Self::Content(content) => content.level().map(Level::measures).unwrap_or_default(),
            Self::Mission(mission) => mission.measures(),
            Self::Skin(_) => Vec::new(),
        }
    }

    /// Puts it in the form that edits and their differences rely on.
    pub(crate) fn tidy(&mut self) {
        match self {
            Self::Content(content) => Arc::make_mut(content).tidy(),
            Self::Mission(mission) => mission::tidy(Arc::make_mut(mission)),
            Self::Skin(_) => {}
        }
    }
}

//! The generator as a tool: its settings, and the gallery of seeds.

mod gallery;
mod options;
mod plot;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Key, Ui, vec2};
use levelsmith_base::{Refusal, RoomSet, Seed};
use levelsmith_dungeon::Difficulty;
use levelsmith_edit::{Command, Content};
use levelsmith_level::{Generator, LevelKind, Options, RoomSetChoice, Settings};

pub(crate) use gallery::Gallery;
pub(crate) use options::show as show_options;

use crate::look::fields;
use crate::look::widgets::title_case;
use crate::tab::Tab;

/// A designer's own room set.
#[derive(Clone, PartialEq)]
pub(crate) struct OwnSet {
    pub(crate) title: String,
    pub(crate) path: Option<PathBuf>,
    /// The tab that it follows, and the revision that was last taken from it.
    pub(crate) tab: Option<(u64, u64)>,
    pub(crate) set: Arc<RoomSet>,
}

/// All that a generator is made from.
#[derive(Clone, PartialEq)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    pub(crate) own_set: Option<OwnSet>,
}

impl From<Settings> for Recipe {
    fn from(settings: Settings) -> Self {
        Self { settings, own_set: None }
    }
}

impl Recipe {
    pub(crate) fn generator(&self) -> Result<Generator, Refusal> {
        Generator::new(&self.settings, self.own_set.as_ref().map(|own| &*own.set))
    }

    pub(crate) fn makes(&self, content: &Content) -> bool {
        matches!(content, Content::Level(level) if level.kind() == self.settings.kind())
    }

    pub(crate) fn use_set(&mut self, own: OwnSet) {
        let path = own.path.as_ref().map_or_else(|| "rooms.json".to_owned(), |path| path.display().to_string());
        (self.settings.room_set, self.own_set) = (RoomSetChoice::File(path), Some(own));
    }
}

/// A seed that is short enough to remember.
pub(crate) fn random_seed() -> Seed {
    (RandomState::new().hash_one(()) % 99_999 + 1).into()
}

pub(crate) fn kind_name(kind: LevelKind) -> &'static str {
    match kind {
        LevelKind::Dungeon => "Dungeon",
        LevelKind::Pill => "Bottle",
        LevelKind::Stage => "Stage",
    }
}

/// The seed and the settings. They follow the level in front.
pub(crate) struct GeneratorPanel {
    /// Empty for a new seed each time.
    pub(crate) seed: String,
    pub(crate) recipe: Recipe,
    /// What was set for the other kinds.
    set_aside: Vec<Recipe>,
    checked: Option<(Recipe, Result<Arc<Generator>, Refusal>)>,
}

impl Default for GeneratorPanel {
    fn default() -> Self {
        Self {
            seed: String::new(),
            recipe: Settings::new(LevelKind::Dungeon).into(),
            set_aside: Vec::new(),
            checked: None,
        }
    }
}

impl GeneratorPanel {
    pub(crate) fn take(&mut self, recipe: Recipe) {
        let old = std::mem::replace(&mut self.recipe, recipe);
        self.set_aside.retain(|other| other.settings.kind() != old.settings.kind());
        self.set_aside.push(old);
    }

    pub(crate) fn choose_kind(&mut self, kind: LevelKind) {
        let known = std::iter::once(&self.recipe).chain(&self.set_aside).find(|it| it.settings.kind() == kind);
        self.take(known.cloned().unwrap_or_else(|| Settings::new(kind).into()));
    }

    pub(crate) fn follow(&mut self, tab: &Tab) {
        match (&tab.recipe, tab.document.content()) {
            (Some(recipe), _) => self.take(recipe.clone()),
            (None, Content::Level(level)) if level.meta().origin.is_some() => self.take(Settings::of(level).into()),
            (None, Content::Level(level)) => self.choose_kind(level.kind()),
            _ => {}
        }
    }

    /// The generator of the settings as they stand, or why there is none.
    pub(crate) fn checked(&mut self) -> &Result<Arc<Generator>, Refusal> {
        self.checked.take_if(|(recipe, _)| *recipe != self.recipe);
        &self.checked.get_or_insert_with(|| (self.recipe.clone(), self.recipe.generator().map(Arc::new))).1
    }

    /// The seed that was typed, if one was.
    pub(crate) fn typed_seed(&self) -> Option<Seed> {
        (!self.seed.trim().is_empty()).then(|| Seed::new(&self.seed))
    }

    /// The seed and the main setting, laid out from the right.
    pub(crate) fn quick_fields(&mut self, ui: &mut Ui, asked: &mut Vec<Command>) {
        let field = fields::text_box(&mut self.seed, "Any seed").desired_width(84.0).margin(vec2(6.0, 5.0));
        let field =
            ui.add(field).accessible_name("Seed").on_hover_text("Any text. Leave it empty for a new one each time.");
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            asked.push(Command::Generate);
        }
        let name = |difficulty: Difficulty| title_case(format!("{difficulty} dungeon"));
        let shown = match &self.recipe.settings.options {
            Options::Dungeon(options) => name(options.difficulty),
            Options::Pill(options) => format!("Bottle, level {}", options.level),
            Options::Stage(_) => kind_name(LevelKind::Stage).to_owned(),
        };
        let choices = || {
            let dungeons = Difficulty::ALL.iter().map(|&it| ((LevelKind::Dungeon, Some(it)), name(it)));
            dungeons
                .chain([LevelKind::Pill, LevelKind::Stage].map(|it| ((it, None), kind_name(it).to_owned())))
                .collect()
        };
        let list = |ui: &mut Ui| fields::bare_choice(ui, "What to generate", Some(shown), choices);
        if let Some((kind, difficulty)) = ui.allocate_ui(vec2(150.0, 26.0), list).inner {
            self.choose_kind(kind);
            if let (Options::Dungeon(options), Some(difficulty)) = (&mut self.recipe.settings.options, difficulty) {
                options.difficulty = difficulty;
            }
        }
    }
}

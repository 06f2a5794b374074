//! Generating levels, and making parts of them anew.

use std::path::Path;
use std::sync::Arc;

use egui::{Label, RichText, Ui};
use levelsmith_base::{Refusal, Seed};
use levelsmith_dungeon::generate::Part;
use levelsmith_edit::{Command, Content, Document, Progress, Target};
use levelsmith_level::{Generator, Level, LevelKind, RoomSetChoice, Save, Settings, load};
use levelsmith_player::FileDialog;

use super::files::json_dialog;
use super::layout::LeftPanel;
use super::{Editor, command_button, command_icon};
use crate::generator::{OwnSet, Recipe, kind_name, random_seed, show_options};
use crate::look::fields;
use crate::look::widgets::{card, complaint, explained, from_right, hint, section, segments};
use crate::tab::Tab;

const REGENERATE: [(Command, &str); 4] = [
    (Command::Regenerate, "Unpinned rooms"),
    (Command::RegenerateFloors, "Floors"),
    (Command::RegenerateEnemies, "Enemies"),
    (Command::RegenerateLocks, "Locks and keys"),
];

enum SetSource {
    Named(RoomSetChoice),
    Tab(u64),
    File,
}

fn set_of_tab(tab: &Tab) -> Option<OwnSet> {
    let (document, Content::RoomSet(board)) = (&tab.document, &*tab.document.snapshot()) else { return None };
    let (title, path) = (document.title(), document.path().map(Path::to_owned));
    Some(OwnSet { title, path, tab: Some((tab.id, document.settled_revision())), set: Arc::new(board.room_set()) })
}

fn set_of_file(path: &Path) -> Result<OwnSet, String> {
    let set = load(path)
        .map_err(|why| why.to_string())?
        .into_room_set()
        .map_err(|why| format!("{}: {why}", path.display()))?;
    let title = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(OwnSet { title, path: std::path::absolute(path).ok(), tab: None, set: Arc::new(set) })
}

fn remade(
    generator: &Generator,
    level: &Level,
    parts: Option<Vec<Part>>,
    progress: &Progress,
) -> Result<Level, Refusal> {
    let (Some(parts), Some(generator), Some(dungeon)) = (parts, generator.as_dungeon(), level.as_dungeon()) else {
        return generator.regenerate(level, &random_seed());
    };
    progress.set_total(parts.len() as u64);
    let mut wanted = parts.into_iter().take_while(|_| progress.is_wanted()).inspect(|_| progress.advance());
    wanted
        .try_fold(dungeon.clone(), |dungeon, part| generator.regenerate(&dungeon, part, &random_seed()))
        .map(Level::from)
}

impl Editor {
    pub(super) fn open_first_dungeon(&mut self) {
        match self.generator.recipe.generator().and_then(|generator| generator.generate(&random_seed())) {
            Ok(level) => _ = self.add_tab(Document::new(level)),
            Err(why) => self.warn(why),
        }
    }

    /// Puts the result of a job in its tab, unless the level has changed meanwhile. Says whether it did.
    pub(super) fn replace_level(&mut self, id: u64, revision: u64, name: &str, level: Level) -> bool {
        let is_unchanged = |tab: &&mut Tab| tab.document.settled_revision() == revision && !tab.document.is_changing();
        let Some(tab) = self.tab_with(id).filter(is_unchanged) else {
            self.warn(format!("The level changed meanwhile, so \"{name}\" was left undone."));
            return false;
        };
        tab.document.edit(name, |content| *content = level.into());
        true
    }

    pub(super) fn generate(&mut self) {
        let tab = self.tab().filter(|tab| self.generator.recipe.makes(tab.document.content()));
        let into = tab.map(|tab| (tab.id, tab.document.settled_revision()));
        self.generate_seed(self.generator.typed_seed().unwrap_or_else(random_seed), into);
    }

    /// Makes the level of `seed` in a tab, if that is still at the revision given, or else in a new one.
    fn generate_seed(&mut self, seed: Seed, into: Option<(u64, u64)>) {
        let recipe = self.generator.recipe.clone();
        self.start_job("Generating", move |_| {
            let level = recipe.generator().and_then(|generator| generator.generate(&seed));
            move |editor: &mut Self| match (level, into) {
                (Err(why), _) => editor.warn(why),
                (Ok(level), Some((id, revision))) => editor.put_generated(id, revision, level, &seed),
                (Ok(level), None) => {
                    editor.add_tab(Document::new(level));
                    editor.generator.take(recipe);
                }
            }
        });
    }

    fn put_generated(&mut self, id: u64, revision: u64, level: Level, seed: &Seed) {
        let Some(document) = self.tab_with(id).map(|tab| &tab.document) else { return };
        let holds_no_work = document.path().is_none() && !document.is_dirty();
        if document.level() == Some(&level) {
            self.tell(format!("This is the level of seed {seed}. Empty the seed's field for a new one each time."));
        } else if self.replace_level(id, revision, &format!("Generate seed {seed}"), level) {
            let Some(tab) = self.tab_with(id) else { return };
            tab.canvas.fit_all();
            tab.templates = None;
            tab.document.select(levelsmith_edit::Selection::default());
            match holds_no_work {
                true => tab.document.mark_clean(),
                false => self.tell(format!("Generated seed {seed}. Undo brings back what was here.")),
            }
        }
    }

    /// The panel's settings for a level that came from a generator, and else settings that give levels like it.
    fn recipe_for(&self, level: &Level) -> Recipe {
        let panel = Some(&self.generator.recipe).filter(|recipe| recipe.settings.kind() == level.kind());
        let mut recipe = panel.cloned().unwrap_or_else(|| Settings::of(level).into());
        if level.meta().origin.is_none() {
            recipe.settings.options = Settings::of(level).options;
        }
        recipe
    }

    /// Makes `parts` of a dungeon anew, or with none, all that is not pinned.
    pub(super) fn regenerate(&mut self, command: Command, parts: Option<Vec<Part>>) {
        let Some((tab, level)) = self.tab().and_then(|tab| Some((tab, tab.document.level()?.clone()))) else { return };
        let (id, revision, recipe) = (tab.id, tab.document.settled_revision(), self.recipe_for(&level));
        let moves_rooms = parts.is_none();
        self.start_job("Regenerating", move |progress| {
            let level = recipe.generator().and_then(|generator| remade(&generator, &level, parts, progress));
            move |editor: &mut Self| match level {
                Ok(level) => {
                    let is_new = editor.replace_level(id, revision, command.label(), level) && moves_rooms;
                    editor.tab_with(id).filter(|_| is_new).into_iter().for_each(|tab| tab.canvas.fit_all());
                }
                Err(why) => {
                    editor
                        .tab_with(id)
                        .zip(why.pin)
                        .into_iter()
                        .for_each(|(tab, pin)| tab.document.select(Target::Room(pin)));
                    editor.warn(why);
                }
            }
        });
    }

    /// Keeps up with the room set that is being edited, and readies the templates of the stage in front.
    pub(super) fn find_templates(&mut self) {
        let followed = self.generator.recipe.own_set.as_ref().and_then(|own| Some((own.tab?, own.path.as_deref())));
        let is_newer = |tab: &&Tab| {
            let now = (tab.document.settled_revision(), tab.document.path());
            followed.is_some_and(|((id, revision), path)| id == tab.id && (revision, path) != now)
        };
        if let Some(own) = self.tabs.iter().find(is_newer).and_then(set_of_tab) {
            self.choose_set(Some(own), RoomSetChoice::Default);
        }
        let stage = self.tab().filter(|tab| tab.templates.is_none()).and_then(|tab| tab.document.level());
        if let Some(recipe) = stage.filter(|level| level.kind() == LevelKind::Stage).map(|it| self.recipe_for(it)) {
            let generator = recipe.generator().map(Arc::new).map_err(|why| why.to_string());
            self.tab_mut().into_iter().for_each(|tab| tab.templates = Some(generator.clone()));
        }
    }

    fn choose_set(&mut self, own: Option<OwnSet>, named: RoomSetChoice) {
        let recipe = &mut self.generator.recipe;
        (recipe.own_set, recipe.settings.room_set) = (None, named);
        own.into_iter().for_each(|own| recipe.use_set(own));
        self.tab_mut().into_iter().for_each(|tab| tab.templates = None);
    }

    pub(super) fn use_settings(&mut self, settings: Settings, path: &Path) {
        let own = settings.room_set_path(path).map(|path| set_of_file(&path)).transpose();
        let mut recipe = Recipe::from(settings);
        match own {
            Ok(own) => own.into_iter().for_each(|own| recipe.use_set(own)),
            Err(why) => self.report("The settings' room set cannot be opened", why),
        }
        self.bring_forward(super::Front::Welcome);
        self.generator.take(recipe);
        self.left = LeftPanel::Generator;
        self.generate();
    }

    pub(super) fn save_settings(&mut self) {
        let Recipe { mut settings, own_set } = self.generator.recipe.clone();
        if own_set.as_ref().is_some_and(|own| own.path.is_none()) {
            return self.warn("Save the room set first: settings name it by its file.");
        }
        self.ask_for_file(json_dialog(FileDialog::save("Save settings", "settings.json")), move |editor, path| {
            let folder = std::path::absolute(&path).ok().and_then(|path| Some(path.parent()?.to_owned()));
            if let Some((set, folder)) = own_set.and_then(|own| own.path).zip(folder) {
                settings.room_set = RoomSetChoice::File(relative(&set, &folder));
            }
            editor.confirm_written(&path, settings.save(&path));
        });
    }

    /// For the seed that is typed, or else that of the level in front.
    pub(super) fn command_line(&self) -> String {
        let shown = self.document().and_then(|it| it.content().meta().origin.as_ref()).map(|it| it.seed.clone());
        self.generator.recipe.settings.command(&self.generator.typed_seed().or(shown).unwrap_or_else(|| 1.into()))
    }

    pub(super) fn show_gallery(&mut self, ui: &mut Ui) {
        let kind = self.generator.recipe.settings.kind();
        if let Some(seed) = self.gallery.as_mut().and_then(|gallery| gallery.show(ui, self.generator.checked(), kind)) {
            self.generate_seed(seed, None);
        }
    }

    fn set_choices(&self) -> (String, Vec<(SetSource, String)>) {
        let Recipe { settings, own_set } = &self.generator.recipe;
        let mut choices = vec![(SetSource::Named(RoomSetChoice::Default), "Built-in".to_owned())];
        if settings.kind() == LevelKind::Dungeon {
            choices[0].1 = "None".to_owned();
            choices.push((SetSource::Named(RoomSetChoice::BuiltIn), "Built-in".to_owned()));
        }
        let shown = match (&settings.room_set, own_set) {
            (_, Some(own)) => own.title.clone(),
            (RoomSetChoice::Default, _) => choices[0].1.clone(),
            (RoomSetChoice::BuiltIn, _) => "Built-in".to_owned(),
            _ => "Missing".to_owned(),
        };
        let open = self.tabs.iter().filter(|tab| matches!(tab.document.content(), Content::RoomSet(_)));
        choices.extend(open.map(|tab| (SetSource::Tab(tab.id), tab.document.title())));
        choices.push((SetSource::File, "From a file…".to_owned()));
        (shown, choices)
    }

    fn take_set_from(&mut self, source: SetSource) {
        match source {
            SetSource::Named(named) => self.choose_set(None, named),
            SetSource::Tab(id) => {
                let own = self.tab_with(id).and_then(|tab| set_of_tab(tab));
                self.choose_set(own, RoomSetChoice::Default);
            }
            SetSource::File => {
                self.ask_for_file(
                    json_dialog(FileDialog::open("Choose a room set")),
                    |editor, path| match set_of_file(&path) {
                        Ok(own) => editor.choose_set(Some(own), RoomSetChoice::Default),
                        Err(why) => editor.report("The room set cannot be opened", why),
                    },
                );
            }
        }
    }

    pub(super) fn generator_panel(&mut self, ui: &mut Ui) {
        let kinds: Vec<_> = LevelKind::ALL.iter().map(|&kind| (kind, kind_name(kind))).collect();
        if let Some(kind) = segments(ui, ui.available_width(), Some(self.generator.recipe.settings.kind()), &kinds) {
            self.generator.choose_kind(kind);
        }
        let ((shown, choices), mut source) = (self.set_choices(), None);
        show_options(ui, &mut self.generator.recipe, |ui| {
            source = fields::row(ui, "Room set", |ui| fields::bare_choice(ui, "Room set", Some(shown), || choices));
        });
        source.into_iter().for_each(|source| self.take_set_from(source));
        if let Err(why) = self.generator.checked() {
            complaint(ui, &why.to_string());
        }
        let (line, tab) = (self.command_line(), self.front_index().map(|index| &self.tabs[index]));
        if Tab::offers(tab, Command::Regenerate) {
            section(ui, "Make anew");
            ui.horizontal_wrapped(|ui| {
                // A stage is made anew by whole rooms only.
                let parts = if Tab::offers(tab, Command::RegenerateEnemies) { REGENERATE.len() } else { 1 };
                for &(command, label) in &REGENERATE[..parts] {
                    let button = ui.add_enabled(Tab::offers(tab, command), egui::Button::new(label));
                    self.asked.extend(explained(button, command).clicked().then_some(command));
                }
            });
        }
        section(ui, "The same in gen-cli");
        card(ui).show(ui, |ui| ui.add(Label::new(RichText::new(line).monospace().size(11.0)).wrap().selectable(true)));
        if self.generator.recipe.settings.needs_file() {
            hint(ui, "Your own names have no flag, so save the settings as settings.json.");
        }
        ui.horizontal(|ui| {
            command_button(ui, Command::SaveSettings, false, tab, &mut self.asked);
            from_right(ui, |ui| command_icon(ui, Command::CopyCommandLine, 26.0, false, tab, &mut self.asked));
        });
    }
}

/// The way from `folder` to `path`, with the forward slashes that every system takes.
fn relative(path: &Path, folder: &Path) -> String {
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return path.display().to_string();
    }
    let down = path.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    folder.components().skip(shared).map(|_| "..".into()).chain(down).collect::<Vec<_>>().join("/")
}

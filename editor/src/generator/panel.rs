//! The generator's panel, and its few fields in the top bar.

use egui::{Key, Label, RichText, Ui, vec2};
use levelsmith_dungeon::Difficulty;
use levelsmith_edit::{Command, Content};
use levelsmith_level::{LevelKind, Options, RoomSetChoice};

use super::{GeneratorPanel, OwnSet, Recipe, kind_name, options};
use crate::flows::declaring::declare;
use crate::flows::generating::Step;
use crate::flows::skinning::Wearer;
use crate::inspector::{DefsChange, SkinField, edit_defs};
use crate::look::commands::{command_button, command_icon, connect};
use crate::look::widgets::{card, complaint, from_right, hint, section, segments, small_icon, title_case};
use crate::look::{Icon, fields};
use crate::request::{Request, Requests};
use crate::workspace::{TabId, Tabs};

const DUNGEON_PARTS: [(Command, &str); 3] = [
    (Command::RegenerateFloors, "Floors"),
    (Command::RegenerateEnemies, "Enemies"),
    (Command::RegenerateLocks, "Locks and keys"),
];

enum SetSource {
    Named(RoomSetChoice),
    Tab(TabId),
    File,
}

impl GeneratorPanel {
    pub(crate) fn show(&mut self, ui: &mut Ui, tabs: &mut Tabs, requests: &mut Requests) {
        let kinds: Vec<_> = LevelKind::ALL.iter().map(|&kind| (kind, kind_name(kind))).collect();
        if let Some(kind) = segments(ui, ui.available_width(), Some(self.recipe.settings.kind()), &kinds) {
            self.choose_kind(kind);
        }
        self.mission_row(ui, tabs);
        let shown = name_of_set(&self.recipe);
        let sources = set_sources(self.recipe.settings.kind(), tabs);
        let mut chosen = None;
        options::show(ui, &mut self.recipe, |ui| {
            chosen = fields::row(ui, "Room set", |ui| fields::bare_choice(ui, "Room set", Some(shown), || sources));
        });
        if let Some(source) = chosen {
            self.take_set_from(source, tabs, requests);
        }
        if self.recipe.settings.kind() != LevelKind::Pill {
            let skin = self.recipe.settings.meta.skin.as_deref();
            SkinField { wearer: Wearer::Generator, skin, folder: None, open_files: &tabs.skin_files() }
                .show(ui, requests);
        }
        if self.recipe.settings.mission_at_hand().is_none() {
            ui.push_id("generator", |ui| self.own_names(ui, tabs, requests));
        }
        if let Err(why) = self.checked() {
            complaint(ui, &why.to_string());
        }
        if requests.offers(Command::Regenerate) {
            section(ui, "Make anew");
            ui.horizontal_wrapped(|ui| regenerate_buttons(ui, requests));
        }
        section(ui, "The same in gen-cli");
        let line = RichText::new(self.command_line(tabs)).monospace().size(11.0);
        card(ui).show(ui, |ui| ui.add(Label::new(line).wrap().selectable(true)));
        if self.recipe.settings.needs_file() {
            hint(ui, "Your own names have no flag, so save the settings as settings.json.");
        }
        ui.horizontal(|ui| {
            command_button(ui, Command::SaveSettings, false, requests);
            from_right(ui, |ui| command_icon(ui, Command::CopyCommandLine, 26.0, false, requests));
        });
    }

    /// The mission in front is always followed. Another can be let go.
    fn mission_row(&mut self, ui: &mut Ui, tabs: &Tabs) {
        let Some(mission) = self.recipe.settings.mission_at_hand() else { return };
        let name = mission.meta.name.clone().unwrap_or_else(|| "A mission".to_owned());
        let is_in_front = tabs.in_front().is_some_and(|tab| tab.document.mission().is_some());
        fields::row(ui, "Follows", |ui| {
            from_right(ui, |ui| {
                if !is_in_front && small_icon(ui, Icon::CLOSE, "Stop following the mission") {
                    self.recipe.stop_following();
                }
                ui.add(Label::new(name).truncate());
            });
        });
        hint(ui, "The mission decides the rooms, keys and gates.");
    }

    /// With a dungeon in front, these are that level's names: the list that the inspector has too.
    fn own_names(&mut self, ui: &mut Ui, tabs: &mut Tabs, requests: &mut Requests) {
        let tab = tabs.in_front_mut().filter(|tab| self.recipe.makes(tab.document.content()));
        let Some(own) = self.recipe.defs_mut() else { return };
        if let Some(tab) = tab {
            if let Some(defs) = edit_defs(ui, &tab.document.content().meta().defs, false) {
                declare(tab.id, &mut tab.document, defs, requests);
            }
            return;
        }
        match edit_defs(ui, own, false) {
            Some(DefsChange::Declare(defs)) => *own = defs,
            Some(DefsChange::Rename(renaming)) => renaming.apply_to_settings(&mut self.recipe.settings),
            None => {}
        }
    }

    fn take_set_from(&mut self, source: SetSource, tabs: &Tabs, requests: &mut Requests) {
        match source {
            SetSource::Named(named) => {
                self.recipe.own_set = None;
                self.recipe.settings.room_set = named;
            }
            SetSource::Tab(id) => {
                self.recipe.use_own_set(tabs.get(id).and_then(OwnSet::of_tab).expect("only open sets are listed"));
            }
            SetSource::File => requests.push(Request::Generating(Step::AskForRoomSet)),
        }
    }

    /// The seed and the main setting, laid out from the right.
    pub(crate) fn quick_fields(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let field = fields::text_box(&mut self.seed, "Any seed").desired_width(84.0).margin(vec2(6.0, 5.0));
        let field =
            ui.add(field).accessible_name("Seed").on_hover_text("Any text. Leave it empty for a new one each time.");
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            requests.run(Command::Generate);
        }
        let name = |difficulty: Difficulty| title_case(format!("{difficulty} dungeon"));
        let shown = match &self.recipe.settings.options {
            Options::Dungeon(options) if options.mission.is_some() => {
                title_case(format!("{} layout", options.difficulty))
            }
            Options::Dungeon(options) => name(options.difficulty),
            Options::Pill(options) => format!("Bottle, level {}", options.level),
            Options::Stage(_) => kind_name(LevelKind::Stage).to_owned(),
        };
        let choices = || {
            let dungeons =
                Difficulty::ALL.iter().map(|&difficulty| ((LevelKind::Dungeon, Some(difficulty)), name(difficulty)));
            let others = [LevelKind::Pill, LevelKind::Stage].map(|kind| ((kind, None), kind_name(kind).to_owned()));
            dungeons.chain(others).collect()
        };
        let list = |ui: &mut Ui| fields::bare_choice(ui, "What to generate", Some(shown), choices);
        if let Some((kind, difficulty)) = ui.allocate_ui(vec2(150.0, 26.0), list).inner {
            self.choose_kind(kind);
            self.recipe.stop_following();
            if let Some(difficulty) = difficulty
                && let Options::Dungeon(options) = &mut self.recipe.settings.options
            {
                options.difficulty = difficulty;
            }
        }
    }
}

fn regenerate_buttons(ui: &mut Ui, requests: &mut Requests) {
    connect(ui.button("Unpinned rooms"), Command::Regenerate, requests);
    // A stage is regenerated by whole rooms only.
    if requests.offers(Command::RegenerateEnemies) {
        for (command, label) in DUNGEON_PARTS {
            connect(ui.add_enabled(requests.offers(command), egui::Button::new(label)), command, requests);
        }
    }
}

fn name_of_set(recipe: &Recipe) -> String {
    if let Some(own) = &recipe.own_set {
        return own.title.clone();
    }
    match recipe.settings.room_set {
        RoomSetChoice::Default if recipe.settings.kind() == LevelKind::Dungeon => "None".to_owned(),
        RoomSetChoice::Default | RoomSetChoice::BuiltIn => "Built-in".to_owned(),
        RoomSetChoice::File(_) | RoomSetChoice::Recorded { .. } => "Missing".to_owned(),
    }
}

fn set_sources(kind: LevelKind, tabs: &Tabs) -> Vec<(SetSource, String)> {
    let named = |choice, name: &str| (SetSource::Named(choice), name.to_owned());
    let mut sources = match kind {
        LevelKind::Dungeon => vec![named(RoomSetChoice::Default, "None"), named(RoomSetChoice::BuiltIn, "Built-in")],
        LevelKind::Stage | LevelKind::Pill => vec![named(RoomSetChoice::Default, "Built-in")],
    };
    for tab in tabs.iter() {
        if matches!(tab.document.content(), Content::RoomSet(_)) {
            sources.push((SetSource::Tab(tab.id), tab.document.title()));
        }
    }
    sources.push((SetSource::File, "From a file…".to_owned()));
    sources
}

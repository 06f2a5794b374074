//! All that is open or under way in the editor.

mod checks;
mod jobs;
mod preferences;
mod skins;
mod tab;
mod tabs;

use std::path::{Path, PathBuf};

use egui::Context;
use levelsmith_base::Skill;
use levelsmith_edit::action::Action;
use levelsmith_edit::{Command, Document};
use levelsmith_player::Playtest;
use levelsmith_shell::{FileDialog, Toast};

pub(crate) use checks::Checks;
pub(crate) use jobs::JobKind;
pub(crate) use skins::{TabSkins, folder_of, pack_of};
pub(crate) use tab::{PackSlot, Tab, TabId, Version};
pub(crate) use tabs::{Front, Tabs};

use crate::dialogs::{Dialogs, FileQuestion, Question};
use crate::generator::{Gallery, GeneratorPanel};
use crate::request::{Request, Requests};
use crate::views::{View, ViewContext};
use jobs::Jobs;
use preferences::Preferences;
use skins::Skins;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LeftPanel {
    Palette,
    Generator,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RightPanel {
    Inspector,
    History,
    Proof,
}

/// What the window shows and the flows change. It decides nothing itself.
pub(crate) struct Workspace {
    pub(crate) context: Context,
    pub(crate) tabs: Tabs,
    pub(crate) skins: Skins,
    pub(crate) generator: GeneratorPanel,
    pub(crate) gallery: Option<Gallery>,
    pub(crate) playtest: Option<Playtest>,
    /// The sentence of the trap that the playtest shows, if it shows one.
    pub(crate) watched_trap: Option<String>,
    /// How well the bot plays its next proof.
    pub(crate) skill: Skill,
    pub(crate) left_panel: LeftPanel,
    pub(crate) right_panel: RightPanel,
    pub(crate) requests: Requests,
    pub(crate) dialogs: Dialogs,
    pub(crate) jobs: Jobs,
    pub(crate) toast: Toast,
    pub(crate) preferences: Preferences,
    /// Whether all unsaved work has been asked about, so that the window may close.
    pub(crate) is_leaving: bool,
}

impl Workspace {
    pub(crate) fn new(context: &Context, home: &Path) -> Self {
        Self {
            context: context.clone(),
            tabs: Tabs::default(),
            skins: Skins::new(context),
            generator: GeneratorPanel::default(),
            gallery: None,
            playtest: None,
            watched_trap: None,
            skill: Skill::default(),
            left_panel: LeftPanel::Palette,
            right_panel: RightPanel::Inspector,
            requests: Requests::default(),
            dialogs: Dialogs::new(context),
            jobs: Jobs::new(context),
            toast: Toast::default(),
            preferences: Preferences::load(home),
            is_leaving: false,
        }
    }

    /// The document in front.
    pub(crate) fn document(&self) -> Option<&Document> {
        self.tabs.in_front().map(|tab| &tab.document)
    }

    /// The view in front, with all that it may see and change.
    pub(crate) fn view(&mut self) -> Option<(&mut dyn View, ViewContext<'_>)> {
        let open_levels = self.tabs.level_titles();
        Some(self.tabs.in_front_mut()?.view_in_context(&self.generator.recipe, open_levels, &mut self.requests))
    }

    /// Whether `command` is of use now.
    pub(crate) fn offers(&self, command: Command) -> bool {
        match command.action() {
            Action::Editor(_) => true,
            Action::Document(_) => command.is_available(self.document()),
            Action::View(action) => self.tabs.in_front().is_some_and(|tab| tab.view().offers(action, &tab.document)),
        }
    }

    /// Opens a tab in front.
    pub(crate) fn add_tab(&mut self, document: Document) -> &mut Tab {
        let id = self.tabs.new_id();
        self.add_tab_as(id, document)
    }

    pub(crate) fn add_tab_as(&mut self, id: TabId, document: Document) -> &mut Tab {
        self.tabs.push(Tab::new(id, document));
        self.bring_forward(Front::Tab(id));
        self.tabs.get_mut(id).expect("it has just been added")
    }

    /// Closes a tab, whatever it holds.
    pub(crate) fn remove_tab(&mut self, id: TabId) {
        if self.tabs.front() == Front::Tab(id) {
            self.bring_forward(self.tabs.front_without(id));
        }
        self.tabs.remove(id);
        self.generator.forget(id);
    }

    pub(crate) fn bring_forward(&mut self, front: Front) {
        if let Some(tab) = self.tabs.in_front_mut() {
            let (view, document) = tab.view_and_document();
            view.finish_drag(document);
            self.generator.leave(tab);
        }
        self.tabs.set_front(front);
        if let Some(tab) = self.tabs.in_front() {
            self.generator.follow(tab);
        }
    }

    /// Gives the tab in front its skins.
    pub(crate) fn update_skins(&mut self) {
        self.skins.keep_up_with(&mut self.tabs, self.generator.recipe.settings.meta.skin.as_deref());
    }

    /// Fills the window with a game, in the skins of the tab in front.
    pub(crate) fn start_playtest(&mut self, playtest: Playtest) {
        self.update_skins();
        self.playtest = Some(match self.tabs.in_front().map(|tab| tab.skins.clone()) {
            Some(skins) if skins.of_levels.is_empty() => playtest.in_skin(skins.own),
            Some(skins) => playtest.in_skins(skins.of_levels),
            None => playtest,
        });
        self.context.request_repaint();
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.toast.tell(text);
        self.context.request_repaint();
    }

    pub(crate) fn warn(&mut self, text: impl ToString) {
        self.toast.warn(text.to_string());
        self.context.request_repaint();
    }

    /// Says what has happened, and waits until it has been read.
    pub(crate) fn report(&mut self, title: &str, text: impl ToString) {
        self.dialogs.open(Question::new(title, text).dismissed_by("OK"));
    }

    /// Asks for a file, starting in the folder of the document in front or else of the last one used.
    pub(crate) fn ask_for_file(&mut self, mut dialog: FileDialog, answer: impl FnOnce(PathBuf) -> Request + 'static) {
        let last_used = self.preferences.recent().first().map(PathBuf::as_path);
        if let Some(folder) = self.document().and_then(nearest_file).or(last_used).and_then(Path::parent) {
            dialog = dialog.in_folder(folder);
        }
        self.dialogs.open(FileQuestion::new(dialog, answer));
    }
}

/// The file of `document`. A skin that has none yet belongs beside its sheet.
fn nearest_file(document: &Document) -> Option<&Path> {
    document.path().or_else(|| Some(Path::new(document.skin_file()?.sheets.values().next()?.path())))
}

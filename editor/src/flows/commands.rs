//! What each command does.

use egui::Theme;
use levelsmith_edit::action::{Action, DocumentAction, EditorAction, ViewAction};
use levelsmith_edit::{AnyContent, Clip, Command, Content, Document, Place, mission};
use levelsmith_level::{Level, Mission, Pack};

use super::{exporting, fixing, generating, importing, opening, packing, playing, saving, skinning};
use crate::dialogs::{Finder, KeyList};
use crate::panels::problems::MOST_LISTED;
use crate::workspace::{Front, LeftPanel, Tab, Workspace};

pub(super) fn run(workspace: &mut Workspace, command: Command) {
    if let Some(tab) = workspace.tabs.in_front_mut() {
        let (view, document) = tab.view_and_document();
        if view.is_dragging() {
            // A drag takes no command but these two, which abort it.
            if matches!(command, Command::SelectNone | Command::Undo) {
                view.abort_drag(document);
            }
            return;
        }
        document.commit();
    }
    if !workspace.offers(command) {
        return;
    }
    match command.action() {
        Action::Editor(action) => run_in_editor(workspace, action),
        Action::Document(action) => run_on_document(workspace, action, command.label()),
        Action::View(action) => run_in_view(workspace, action),
    }
}

fn run_in_editor(workspace: &mut Workspace, action: EditorAction) {
    match action {
        EditorAction::NewLevel(kind) => start(workspace, Content::empty_level(kind)),
        EditorAction::NewRoomSet => start(workspace, Content::empty_room_set(None)),
        EditorAction::NewPack => start(workspace, Content::Pack(Pack::default())),
        EditorAction::NewMission => start(workspace, mission::first_mission()),
        EditorAction::NewSkin => skinning::ask_for_first_sheet(workspace),
        EditorAction::Open => opening::ask_for_file(workspace),
        EditorAction::Import => importing::ask_for_file(workspace),
        EditorAction::NextTab => turn_tabs(workspace, 1),
        EditorAction::PreviousTab => turn_tabs(workspace, -1),
        EditorAction::Quit => saving::quit(workspace),
        EditorAction::ChangeTheme => workspace.preferences.set_theme(match workspace.context.theme() {
            Theme::Dark => Theme::Light,
            Theme::Light => Theme::Dark,
        }),
        EditorAction::FindCommand => workspace.dialogs.open(Finder::default()),
        EditorAction::ShowWelcome => workspace.bring_forward(Front::Welcome),
        EditorAction::ListKeys => workspace.dialogs.open(KeyList),
        EditorAction::Generate => generating::generate(workspace),
        EditorAction::ShowGallery => {
            workspace.gallery.get_or_insert_default();
            workspace.bring_forward(Front::Gallery);
        }
        EditorAction::SaveSettings => generating::save_settings(workspace),
        EditorAction::CopyCommandLine => {
            let line = workspace.generator.command_line(&workspace.tabs);
            workspace.context.copy_text(line);
            workspace.tell("The gen-cli line is on the clipboard.");
        }
    }
}

fn run_on_document(workspace: &mut Workspace, action: DocumentAction, label: &'static str) {
    let tab = tab_of_command(workspace);
    let id = tab.id;
    match action {
        DocumentAction::Save => saving::save(workspace, id),
        DocumentAction::SaveAs => saving::save_as(workspace, id),
        DocumentAction::Export(export) => exporting::begin(workspace, export),
        DocumentAction::Close => saving::close(workspace, Front::Tab(id)),
        DocumentAction::Undo => tab.document.undo(),
        DocumentAction::Redo => tab.document.redo(),
        DocumentAction::AddToRoomSet => add_to_room_set(workspace),
        DocumentAction::AddToPack => packing::add_to_open_pack(workspace, id),
        DocumentAction::NextProblem => {
            let count = tab.checks.problems().len().clamp(1, MOST_LISTED);
            tab.go_to_problem(tab.checks.focused.map_or(0, |number| (number + 1) % count));
        }
        DocumentAction::TurnRound => tab.document.turn_selected_ways_round(),
        DocumentAction::DeriveSections => {
            let before = tab.version();
            match tab.document.derive_sections() {
                Err(why) => workspace.warn(why),
                Ok(()) if tab.version() == before => workspace.tell("The sections follow the locks already."),
                Ok(()) => workspace.tell("Each room has the colour of the lock that it lies behind."),
            }
        }
        DocumentAction::TurnIntoMission => {
            let dungeon = tab.document.level().and_then(Level::as_dungeon).expect("only a dungeon offers it");
            let mut mission = Mission::of_dungeon(dungeon);
            // The name tells its tab, and those of its layouts, from the dungeon's.
            mission
                .meta
                .name
                .get_or_insert_with(|| format!("{}, anew", tab.document.title().trim_end_matches(".json")));
            let document = Document::of(mission).with_paths_from(tab.document.folder());
            workspace.add_tab(document);
            workspace.left_panel = LeftPanel::Palette;
        }
        DocumentAction::Arrange => {
            let (view, document) = tab.view_and_document();
            mission::arrange(document);
            view.show_all();
        }
        DocumentAction::MergePlaces => {
            if let Err(why) = mission::merge_selection(&mut tab.document) {
                workspace.warn(why);
            }
        }
        DocumentAction::FixAll => fixing::begin(workspace),
        DocumentAction::Regenerate(what) => generating::regenerate(workspace, what, label),
        DocumentAction::Play if tab.document.skin_file().is_some() => skinning::play(workspace),
        DocumentAction::Play => playing::play(workspace, None),
        DocumentAction::PlayFromSelection => {
            let room = tab.document.selection().iter().next().map(|target| target.room());
            playing::play(workspace, room);
        }
        DocumentAction::Prove => playing::prove(workspace),
    }
}

fn run_in_view(workspace: &mut Workspace, action: ViewAction) {
    if matches!(action, ViewAction::TakeTool(tool) if !tool.selects()) {
        workspace.left_panel = LeftPanel::Palette;
    }
    let context = workspace.context.clone();
    let (view, document) = tab_of_command(workspace).view_and_document();
    if let Err(why) = view.run(action, document, &context) {
        workspace.warn(why);
    }
}

fn tab_of_command(workspace: &mut Workspace) -> &mut Tab {
    workspace.tabs.in_front_mut().expect("the command is offered only with a document in front")
}

pub(super) fn paste(workspace: &mut Workspace, text: &str) {
    let Some(tab) = workspace.tabs.in_front_mut() else { return };
    let (view, document) = tab.view_and_document();
    if !view.is_dragging()
        && let Err(why) = view.paste(text, document)
    {
        workspace.warn(why);
    }
}

fn start(workspace: &mut Workspace, content: impl Into<AnyContent>) {
    workspace.add_tab(Document::of(content));
    workspace.left_panel = LeftPanel::Palette;
}

fn turn_tabs(workspace: &mut Workspace, by: isize) {
    let mut fronts: Vec<Front> = workspace.tabs.iter().map(|tab| Front::Tab(tab.id)).collect();
    if workspace.gallery.is_some() {
        fronts.push(Front::Gallery);
    }
    // The welcome screen is not among them, and counts as the first.
    let now = fronts.iter().position(|&front| front == workspace.tabs.front()).unwrap_or(0);
    if let Some(next) = (now as isize + by).checked_rem_euclid(fronts.len() as isize) {
        workspace.bring_forward(fronts[next as usize]);
    }
}

/// Copies the selected rooms to the last open set of their size, or else to a new one.
fn add_to_room_set(workspace: &mut Workspace) {
    let source = tab_of_command(workspace);
    let source_id = source.id;
    let room_size = source.document.map().map(|map| map.room_size);
    // The rooms' decoration is of the level's skin.
    let mut empty_set = Content::empty_room_set(room_size);
    empty_set.meta_mut().skin.clone_from(&source.document.meta().skin);
    let new_set = Document::new(empty_set).with_paths_from(source.document.folder());
    let clip = match Clip::of(&source.document) {
        Ok(clip) => clip,
        Err(why) => return workspace.warn(why),
    };
    let suits = |tab: &&Tab| {
        matches!(tab.document.content(), Content::RoomSet(_))
            && tab.document.map().map(|map| map.room_size) == room_size
    };
    let open_set = workspace.tabs.iter().rfind(suits).map(|tab| tab.id);
    let set_id = match open_set {
        Some(id) => id,
        None => workspace.add_tab(new_set).id,
    };
    workspace.bring_forward(Front::Tab(source_id));
    let (view, set) = workspace.tabs.get_mut(set_id).expect("it is open").view_and_document();
    view.show_all();
    let title = set.title();
    match clip.paste(set, Some(Place::default())) {
        Ok(()) => workspace.tell(format!("Added to the tab \"{title}\".")),
        Err(why) => workspace.warn(why),
    }
}

//! Generating levels, regenerating parts of them, and the generator's files.

use std::path::{Path, PathBuf};

use levelsmith_base::{Refusal, Seed};
use levelsmith_dungeon::generate::{Part, lost_gates};
use levelsmith_edit::action::Regeneration;
use levelsmith_edit::paths::Relocation;
use levelsmith_edit::{Document, Selection, Target};
use levelsmith_level::guard::Output;
use levelsmith_level::{Level, MissionChoice, RoomSetChoice, Save, Settings};
use levelsmith_shell::{FileDialog, Progress, fresh_seed};

use super::opening::json_dialog;
use super::writing::write_chosen;
use super::{level_in_front, replace_level};
use crate::generator::{OwnSet, Recipe};
use crate::request::Request;
use crate::workspace::{Front, JobKind, LeftPanel, Tab, TabId, Version, Workspace};

pub(crate) enum Step {
    /// Generates a seed in a new tab.
    OpenSeed(Seed),
    Open(Level, Recipe),
    Replace {
        version: Version,
        level: Level,
        recipe: Recipe,
        seed: Seed,
    },
    PutRegenerated {
        version: Version,
        level: Level,
        name: &'static str,
        has_moved_rooms: bool,
        remark: Option<String>,
    },
    ShowRefusal(TabId, Refusal),
    AskForRoomSet,
    UseRoomSet(PathBuf),
    SaveSettings(Recipe, PathBuf),
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::OpenSeed(seed) => generate_seed(workspace, seed, None),
        Step::Open(level, recipe) => open(workspace, level, recipe),
        Step::Replace { version, level, recipe, seed } => replace(workspace, version, level, recipe, &seed),
        Step::PutRegenerated { version, level, name, has_moved_rooms, remark } => {
            let Some(tab) = replace_level(workspace, version, name, level) else { return };
            if has_moved_rooms {
                tab.view_and_document().0.show_all();
            }
            if let Some(remark) = remark {
                workspace.tell(remark);
            }
        }
        Step::ShowRefusal(tab, refusal) => {
            if let Some(pin) = refusal.pin
                && let Some(document) = workspace.tabs.document_mut(tab)
            {
                document.select(Target::Room(pin));
            }
            workspace.warn(refusal);
        }
        Step::AskForRoomSet => {
            let dialog = json_dialog(FileDialog::open("Choose a room set"));
            workspace.ask_for_file(dialog, |path| Request::Generating(Step::UseRoomSet(path)));
        }
        Step::UseRoomSet(path) => match OwnSet::of_file(&path) {
            Ok(own) => workspace.generator.recipe.use_own_set(own),
            Err(why) => workspace.report("The room set cannot be opened", why),
        },
        Step::SaveSettings(recipe, path) => write_settings(workspace, recipe, &path),
    }
}

pub(crate) fn open_first_dungeon(workspace: &mut Workspace) {
    match workspace.generator.recipe.generate(&fresh_seed()) {
        Ok(level) => {
            workspace.add_tab(Document::new(level));
        }
        Err(why) => workspace.warn(why),
    }
}

/// Replaces the level in front only if that is nobody's work: unedited, and neither a file's nor a pack's.
pub(super) fn generate(workspace: &mut Workspace) {
    let is_replaced = |tab: &&Tab| {
        let is_work = tab.document.is_dirty() || tab.document.path().is_some() || tab.pack_slot.is_some();
        !is_work && workspace.generator.recipe.makes(tab.document.content())
    };
    let replaced = workspace.tabs.in_front().filter(is_replaced).map(Tab::version);
    generate_seed(workspace, workspace.generator.next_seed(), replaced);
}

/// Makes the level of `seed` in place of one, or else in a new tab.
fn generate_seed(workspace: &mut Workspace, seed: Seed, replaced: Option<Version>) {
    let recipe = workspace.generator.recipe.clone();
    let work = move |_: &Progress| match (recipe.generate(&seed), replaced) {
        (Ok(level), Some(version)) => Request::Generating(Step::Replace { version, level, recipe, seed }),
        (Ok(level), None) => Request::Generating(Step::Open(level, recipe)),
        (Err(why), _) => Request::Warn(why.to_string()),
    };
    match replaced {
        Some(version) => workspace.jobs.start_replacing(JobKind::Generating, version.tab, work),
        None => workspace.jobs.start(JobKind::Generating.label(), work),
    }
}

fn open(workspace: &mut Workspace, level: Level, recipe: Recipe) {
    workspace.add_tab(Document::new(level));
    workspace.generator.switch_to(recipe);
}

fn replace(workspace: &mut Workspace, version: Version, level: Level, recipe: Recipe, seed: &Seed) {
    // It may have been edited or saved while the job ran.
    let Some(tab) = workspace.tabs.unchanged_mut(version).filter(|tab| tab.document.path().is_none()) else {
        return open(workspace, level, recipe);
    };
    let (view, document) = tab.view_and_document();
    if document.level() == Some(&level) {
        return workspace
            .tell(format!("This is the level of seed {seed}. Empty the seed's field for a new one each time."));
    }
    document.edit(&format!("Generate seed {seed}"), |content| *content = level.into());
    document.select(Selection::default());
    document.mark_clean();
    view.show_all();
}

/// Regenerates some of the level in front, as the edit `name`.
pub(super) fn regenerate(workspace: &mut Workspace, what: Regeneration, name: &'static str) {
    let Some((version, level)) = level_in_front(workspace) else { return };
    let selected_rooms = workspace.document().expect("its level is in front").selection().rooms_touched();
    let recipe = workspace.generator.recipe.for_level(&level);
    workspace.jobs.start_replacing(JobKind::Regenerating, version.tab, move |progress| {
        let regenerated = match what {
            Regeneration::UnpinnedRooms => {
                recipe.generator().and_then(|generator| generator.regenerate(&level, &fresh_seed()))
            }
            Regeneration::SelectedFloors => {
                with_new_parts(&recipe, &level, selected_rooms.into_iter().map(Part::Floor).collect(), progress)
            }
            Regeneration::Enemies => with_new_parts(&recipe, &level, vec![Part::Enemies], progress),
            Regeneration::Locks => with_new_parts(&recipe, &level, vec![Part::Locks], progress),
        };
        let has_moved_rooms = what == Regeneration::UnpinnedRooms;
        Request::Generating(match regenerated {
            Ok(new) => {
                let remark = match (level.as_dungeon(), new.as_dungeon()) {
                    (Some(old), Some(new)) => lost_gates(old, new),
                    _ => None,
                };
                Step::PutRegenerated { version, level: new, name, has_moved_rooms, remark }
            }
            Err(refusal) => Step::ShowRefusal(version.tab, refusal),
        })
    });
}

fn with_new_parts(recipe: &Recipe, level: &Level, parts: Vec<Part>, progress: &Progress) -> Result<Level, Refusal> {
    let generator = recipe.generator()?;
    let generator = generator.as_dungeon().expect("the recipe is for the level's kind");
    let mut dungeon = level.as_dungeon().expect("only a dungeon offers its parts").clone();
    progress.set_total(parts.len() as u64);
    for part in parts {
        if !progress.is_wanted() {
            break;
        }
        dungeon = generator.regenerate(&dungeon, part, &fresh_seed())?;
        progress.advance();
    }
    Ok(dungeon.into())
}

/// Takes up the settings of the file at `path`, and generates a level by them.
pub(super) fn use_settings(workspace: &mut Workspace, settings: Settings, path: &Path) {
    let set_path = settings.room_set_path(path);
    let mission_path = settings.mission_path(path);
    let mut recipe = Recipe::from(settings);
    let file = std::path::absolute(path).ok();
    Relocation { from: file.as_deref().and_then(Path::parent), to: None }.apply_to_meta(&mut recipe.settings.meta);
    if let Some(mission_path) = mission_path
        && let Err(why) = recipe.use_mission_file(&mission_path)
    {
        return workspace.report("The settings' mission cannot be opened", why);
    }
    if let Some(set_path) = set_path {
        match OwnSet::of_file(&set_path) {
            Ok(own) => recipe.use_own_set(own),
            Err(why) => workspace.report("The settings' room set cannot be opened", why),
        }
    }
    // The tab that was in front keeps its own settings.
    workspace.bring_forward(Front::Welcome);
    workspace.generator.switch_to(recipe);
    workspace.left_panel = LeftPanel::Generator;
    generate(workspace);
}

pub(super) fn save_settings(workspace: &mut Workspace) {
    let recipe = workspace.generator.recipe.clone();
    if recipe.own_set.as_ref().is_some_and(|own| own.path.is_none()) {
        return workspace.warn("Save the room set first: settings name it by its file.");
    }
    if recipe.settings.mission_at_hand().is_some() && recipe.settings.mission.is_none() {
        return workspace.warn("Save the mission first: settings name it by its file.");
    }
    let dialog = json_dialog(FileDialog::save("Save settings", "settings.json"));
    workspace.ask_for_file(dialog, |path| Request::Generating(Step::SaveSettings(recipe, path)));
}

fn write_settings(workspace: &mut Workspace, recipe: Recipe, path: &Path) {
    let Recipe { mut settings, own_set } = recipe;
    if let Some(OwnSet { path: Some(set_path), .. }) = own_set {
        settings.room_set = RoomSetChoice::File(relative(&set_path, path));
    }
    if let Some(MissionChoice::File(mission_path)) = &mut settings.mission {
        *mission_path = relative(Path::new(mission_path), path);
    }
    Relocation { from: None, to: path.parent() }.apply_to_meta(&mut settings.meta);
    write_chosen(workspace, Output::Settings { source: Some(path) }, path, &settings.to_text());
}

/// The way from the folder of `file` to `path`.
fn relative(path: &Path, file: &Path) -> String {
    Relocation { from: None, to: file.parent() }.path(&path.to_string_lossy())
}

//! Playing and proving inside the editor.

use std::path::{Path, PathBuf};

use levelsmith_art::Skin;
use levelsmith_base::{Cell, Seed, Skill};
use levelsmith_dungeon::bot::TrapError;
use levelsmith_edit::paths::Relocation;
use levelsmith_edit::{Content, Document, start_in};
use levelsmith_level::guard::Output;
use levelsmith_level::{AnyGame, Attempt, Level, Replay, Save, Start};
use levelsmith_player::Playtest;
use levelsmith_shell::{FileDialog, Progress};

use super::level_in_front;
use super::opening::json_dialog;
use super::saving::file_stem;
use super::writing::write_chosen;
use crate::panels::proof::Proof;
use crate::request::Request;
use crate::workspace::{JobKind, RightPanel, Tab, Version, Workspace, folder_of};

pub(crate) enum Step {
    KeepProof(Version, Vec<Attempt>),
    Watch(Replay),
    /// Plays a dungeon that was laid out for the mission in front.
    PlayLayout(Level),
    PlayIntoTrap,
    WatchTrap(Version, Result<Replay, TrapError>),
    AskWhereToSave(Replay),
    Save(Replay, PathBuf),
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::KeepProof(version, attempts) => {
            if let Some(tab) = workspace.tabs.get_mut(version.tab) {
                tab.proof = Some(Proof::new(version.revision, attempts));
            }
        }
        Step::Watch(replay) => watch(workspace, &replay),
        Step::PlayLayout(level) => play_layout(workspace, level),
        Step::PlayIntoTrap => play_into_trap(workspace),
        Step::WatchTrap(version, played) => watch_trap(workspace, version, played),
        Step::AskWhereToSave(mut replay) => {
            let Some(document) = workspace.document() else { return };
            Relocation { from: document.folder(), to: None }.apply_to_meta(replay.level.meta_mut());
            let dialog = json_dialog(FileDialog::save("Save replay", format!("{}-replay.json", file_stem(document))));
            workspace.ask_for_file(dialog, |path| Request::Playing(Step::Save(replay, path)));
        }
        Step::Save(mut replay, path) => {
            Relocation { from: None, to: path.parent() }.apply_to_meta(replay.level.meta_mut());
            write_chosen(workspace, Output::Proof, &path, &replay.to_text());
        }
    }
}

/// Plays the document in front, from `room` or else from its start. A mission is played in its first layout.
pub(super) fn play(workspace: &mut Workspace, room: Option<Cell>) {
    let Some(document) = workspace.document() else { return };
    if let Some(mission) = document.mission() {
        let recipe = workspace.generator.recipe.following(mission, None);
        return workspace.jobs.start("Laying out", move |_| match recipe.generate(&1.into()) {
            Ok(level) => Request::Playing(Step::PlayLayout(level)),
            Err(why) => Request::Warn(why.to_string()),
        });
    }
    let playtest = match document.content().clone() {
        Content::Level(level) => {
            let start = room.map_or(Start::Beginning, |cell| start_in(&level, cell));
            if let Err(why) = AnyGame::new(&level, &Default::default(), &start) {
                return workspace.warn(why);
            }
            Playtest::level(level, start)
        }
        Content::Pack(pack) if pack.levels.is_empty() => return workspace.warn("Add a level to the pack first."),
        Content::Pack(pack) => Playtest::pack(pack),
        Content::RoomSet(_) => return workspace.warn("A room set is not a game."),
    };
    workspace.start_playtest(playtest);
}

/// A layout may have another skin than its mission: that of its room set, its settings or its theme.
fn play_layout(workspace: &mut Workspace, level: Level) {
    let Some(mission) = workspace.tabs.in_front() else { return };
    let skin = match &level.meta().skin {
        Some(name) => workspace.skins.named(name, folder_of(&mission.document), &workspace.tabs),
        None => Skin::default(),
    };
    workspace.playtest = Some(Playtest::level(level, Start::Beginning).in_skin(skin));
    workspace.context.request_repaint();
}

/// Opens the level of a `replay` that was read from `path`, and shows the replay.
pub(super) fn open_replay(workspace: &mut Workspace, replay: Box<Replay>, path: &Path) {
    let tab = workspace.add_tab(Document::new(replay.level.clone()).with_paths_from(path.parent()));
    tab.replay = Some(replay.clone());
    watch(workspace, &replay);
}

fn watch(workspace: &mut Workspace, replay: &Replay) {
    workspace.start_playtest(Playtest::replay(replay));
}

pub(super) fn prove(workspace: &mut Workspace) {
    let Some(tab) = workspace.tabs.in_front() else { return };
    let version = tab.version();
    let content = tab.document.snapshot();
    let skill = workspace.skill;
    workspace.right_panel = RightPanel::Proof;
    workspace.jobs.start_replacing(JobKind::Proving, version.tab, move |progress| {
        Request::Playing(Step::KeepProof(version, attempts(&content, skill, progress)))
    });
}

fn play_into_trap(workspace: &mut Workspace) {
    let Some((version, level)) = level_in_front(workspace) else { return };
    workspace.jobs.start_replacing(JobKind::PlayingIntoTrap, version.tab, move |progress| {
        let played = level.prove_trap(|| progress.is_wanted()).map(|attempt| attempt.replay);
        Request::Playing(Step::WatchTrap(version, played))
    });
}

fn watch_trap(workspace: &mut Workspace, version: Version, played: Result<Replay, TrapError>) {
    if workspace.tabs.in_front().map(Tab::version) != Some(version) {
        return workspace.warn("The level in front changed meanwhile, so its trap is not shown.");
    }
    match played {
        Ok(replay) => {
            watch(workspace, &replay);
            let trap = workspace.tabs.in_front().and_then(|tab| tab.checks.trap());
            workspace.watched_trap = trap.map(|trap| trap.message.clone());
        }
        Err(why) => workspace.report("The bot cannot show this trap", why),
    }
}

fn attempts(content: &Content, skill: Skill, progress: &Progress) -> Vec<Attempt> {
    match content {
        Content::Level(level) => {
            vec![level.prove_as(skill, Seed::default(), Start::Beginning, || progress.is_wanted())]
        }
        Content::Pack(pack) => {
            progress.set_total(pack.levels.len() as u64);
            let mut attempts = Vec::new();
            for attempt in pack.prove_as(skill, || progress.is_wanted()) {
                if !progress.is_wanted() {
                    break;
                }
                progress.advance();
                attempts.push(attempt);
            }
            attempts
        }
        Content::RoomSet(_) => Vec::new(),
    }
}

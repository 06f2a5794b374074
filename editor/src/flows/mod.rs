//! Carries out requests. Each flow is a few steps, between which it waits for a dialog or a background job.

mod commands;
pub(crate) mod declaring;
pub(crate) mod exporting;
pub(crate) mod fixing;
pub(crate) mod generating;
mod graphs;
pub(crate) mod importing;
pub(crate) mod opening;
pub(crate) mod packing;
pub(crate) mod pages;
pub(crate) mod playing;
pub(crate) mod saving;
pub(crate) mod skinning;
mod writing;

use levelsmith_edit::{AnyContent, Content, Document};
use levelsmith_level::Level;

use crate::request::Request;
use crate::workspace::{Tab, Version, Workspace};

pub(crate) fn carry_out(workspace: &mut Workspace, request: Request) {
    match request {
        Request::Command(command) => commands::run(workspace, command),
        Request::Paste(text) => commands::paste(workspace, &text),
        Request::Show(front) => workspace.bring_forward(front),
        Request::Close(front) => saving::close(workspace, front),
        Request::OpenFile(path) => opening::open(workspace, &path),
        Request::OpenUnsaved(content) => {
            workspace.add_tab(Document::of(content));
        }
        Request::TakePage(opened) => pages::take(workspace, opened),
        Request::Warn(text) => workspace.warn(text),
        Request::Saving(step) => saving::take_step(workspace, step),
        Request::Exporting(step) => exporting::take_step(workspace, step),
        Request::Importing(step) => importing::take_step(workspace, step),
        Request::Generating(step) => generating::take_step(workspace, step),
        Request::Declaring(step) => declaring::take_step(workspace, step),
        Request::Fixing(step) => fixing::take_step(workspace, step),
        Request::Packing(step) => packing::take_step(workspace, step),
        Request::Playing(step) => playing::take_step(workspace, step),
        Request::Skinning(step) => skinning::take_step(workspace, step),
    }
    if let Some(tab) = workspace.tabs.in_front_mut() {
        tab.fit_view_to_document();
    }
}

/// The level in front, as a job is to work on it.
fn level_in_front(workspace: &Workspace) -> Option<(Version, Level)> {
    let tab = workspace.tabs.in_front()?;
    Some((tab.version(), tab.document.level()?.clone()))
}

/// Puts the result of a job in its tab as the edit `name`, and gives the tab, unless it has changed meanwhile.
fn replace_level<'a>(workspace: &'a mut Workspace, version: Version, name: &str, level: Level) -> Option<&'a mut Tab> {
    replace_content(workspace, version, name, Content::Level(level).into())
}

/// [`replace_level`], for content of any kind.
fn replace_content<'a>(
    workspace: &'a mut Workspace,
    version: Version,
    name: &str,
    new: AnyContent,
) -> Option<&'a mut Tab> {
    let noun = if new.level().is_some() { "level" } else { new.noun() };
    if workspace.tabs.unchanged_mut(version).is_none() {
        workspace.warn(format!("The {noun} changed meanwhile, so \"{name}\" was left undone."));
        return None;
    }
    let tab = workspace.tabs.get_mut(version.tab)?;
    tab.document.edit_any(name, |content| *content = new);
    Some(tab)
}

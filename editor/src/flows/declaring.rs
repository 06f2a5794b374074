//! Changing the designer's own names. Withdrawing one that is in use asks first.

use levelsmith_base::Defs;
use levelsmith_edit::map::Renaming;
use levelsmith_edit::skin::SkinRole;
use levelsmith_edit::{Document, map, mission};
use levelsmith_level::skin::{SpriteRole, TileRole};

use crate::dialogs::Question;
use crate::inspector::DefsChange;
use crate::request::{Request, Requests};
use crate::workspace::{TabId, Workspace};

pub(crate) enum Step {
    Ask { tab: TabId, defs: Defs, effects: Vec<String> },
    Apply { tab: TabId, defs: Defs },
    Renamed { tab: TabId, renaming: Renaming },
}

/// Changes the names of the document of `tab`, at once unless something in its rooms would become something else.
pub(crate) fn declare(tab: TabId, document: &mut Document, change: DefsChange, requests: &mut Requests) {
    let defs = match change {
        DefsChange::Declare(defs) => defs,
        DefsChange::Rename(renaming) => {
            let name = renaming.describe();
            let renamed = match document.mission() {
                Some(_) => document.edit_mission(&name, |mission| renaming.apply_to_mission(mission)),
                None => document.edit(&name, |content| renaming.apply(content)),
            };
            requests.push(match renamed {
                Ok(()) => Request::Declaring(Step::Renamed { tab, renaming }),
                Err(why) => Request::Warn(why),
            });
            return;
        }
    };
    let effects = match document.mission() {
        Some(mission) => mission::effects_of_defs(mission, &defs),
        None => map::effects_of_defs(document.content(), &defs),
    };
    if effects.is_empty() {
        apply(document, defs);
    } else {
        requests.push(Request::Declaring(Step::Ask { tab, defs, effects }));
    }
}

fn apply(document: &mut Document, defs: Defs) {
    const NAME: &str = "Change own names";
    if document.mission().is_some() {
        document.change_mission(NAME, |mission| mission::change_defs(mission, defs));
    } else {
        document.change(NAME, |content| map::change_defs(content, |old| *old = defs));
    }
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::Ask { tab, defs, effects } => {
            let text = format!("It is in use, so these would be changed:\n{}", effects.join("\n"));
            let question = Question::new("Remove the name?", text);
            workspace.dialogs.open(question.answer("Remove it", Request::Declaring(Step::Apply { tab, defs })));
        }
        Step::Renamed { tab, renaming } => warn_of_lost_art(workspace, tab, &renaming),
        Step::Apply { tab, defs } => {
            if let Some(document) = workspace.tabs.document_mut(tab) {
                apply(document, defs);
                document.commit();
            }
        }
    }
}

/// A skin may serve other levels too, so a renaming leaves it as it is.
fn warn_of_lost_art(workspace: &mut Workspace, tab: TabId, renaming: &Renaming) {
    let Some(tab) = workspace.tabs.get(tab) else { return };
    let [old, new] = match renaming {
        Renaming::Species { old, new } => {
            [old, new].map(|name| SkinRole::Sprite(SpriteRole::Species(name.to_string())))
        }
        Renaming::Item { old, new } => [old, new].map(|name| SkinRole::Sprite(SpriteRole::Item(name.to_string()))),
        Renaming::Mark { old, new } => [old, new].map(|&mark| SkinRole::Tiles(TileRole::Mark(mark))),
    };
    let skin = tab.skins.own.file();
    let is_respelt = old.label().to_lowercase() == new.label().to_lowercase() && matches!(old, SkinRole::Sprite(_));
    if old.sheet(skin, None).is_some() && new.sheet(skin, None).is_none() && !is_respelt {
        workspace.warn(format!("The skin has art for {}, but none yet for {}.", old.label(), new.label()));
    }
}

//! Bringing levels into a pack, and editing one of them in a tab of its own.

use std::path::{Path, PathBuf};

use levelsmith_base::Style;
use levelsmith_edit::paths::Relocation;
use levelsmith_edit::{Content, Document};
use levelsmith_level::{AnyFile, Pack, load};
use levelsmith_shell::FileDialog;

use super::opening::json_dialog;
use crate::request::Request;
use crate::views::{edit_levels, edit_pack};
use crate::workspace::{Front, PackSlot, TabId, Workspace, pack_of};

#[allow(clippy::large_enum_variant, reason = "a step is kept for one frame")]
pub(crate) enum Step {
    AskForFile { pack: TabId },
    AddFile { pack: TabId, path: PathBuf },
    AddOpenLevel { pack: TabId, level: TabId },
    GenerateCampaign { pack: TabId, style: Style },
    AddCampaign { pack: TabId, campaign: Pack },
    EditLevel(PackSlot),
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::AskForFile { pack } => {
            let dialog = json_dialog(FileDialog::open("Add a level or a pack"));
            workspace.ask_for_file(dialog, move |path| Request::Packing(Step::AddFile { pack, path }));
        }
        Step::AddFile { pack, path } => add_file(workspace, pack, &path),
        Step::AddOpenLevel { pack, level } => add_open_level(workspace, pack, level),
        Step::GenerateCampaign { pack, style } => {
            let seed = workspace.generator.next_seed();
            workspace.jobs.start("Generating", move |_| match Pack::generate_in(style, &seed, Pack::USUAL_LEVELS) {
                Ok(campaign) => Request::Packing(Step::AddCampaign { pack, campaign }),
                Err(why) => Request::Warn(why.to_string()),
            });
        }
        Step::AddCampaign { pack, campaign } => add(workspace, pack, "Add a campaign", campaign, None),
        Step::EditLevel(slot) => {
            let folder = workspace.tabs.document(slot.pack).and_then(Document::folder);
            let tab = workspace.add_tab(Document::new(slot.level.clone()).with_paths_from(folder));
            tab.pack_slot = Some(slot);
            workspace.tell("Save puts this level back in its pack.");
        }
    }
}

/// Adds the levels of `new`, whose paths lead from `folder`. They keep their skins, and those that it carries.
/// A blank pack takes its name too.
fn add(workspace: &mut Workspace, pack: TabId, name: &str, mut new: Pack, folder: Option<&Path>) {
    let Some(document) = workspace.tabs.document_mut(pack) else { return };
    Relocation { from: folder, to: document.folder() }.apply_to_pack(&mut new);
    for level in &mut new.levels {
        let skin = &mut level.meta_mut().skin;
        *skin = skin.take().or_else(|| new.meta.skin.clone());
    }
    edit_pack(document, name, |pack| {
        if pack.levels.is_empty() && pack.meta.name.is_none() {
            pack.meta.name = new.meta.name;
        }
        pack.levels.append(&mut new.levels);
        for (name, carried) in new.skins {
            pack.skins.entry(name).or_insert(carried);
        }
    });
}

fn add_file(workspace: &mut Workspace, pack: TabId, path: &Path) {
    let new = match load(path).map(|loaded| loaded.file) {
        Ok(file) if file.levels().is_empty() => return workspace.warn(format!("{} holds no level.", path.display())),
        Ok(AnyFile::Pack(new)) => new,
        Ok(file) => Pack::new(file.levels().to_vec()),
        Err(why) => return workspace.report("The file cannot be opened", why),
    };
    add(workspace, pack, "Add a file", new, path.parent());
}

fn add_open_level(workspace: &mut Workspace, pack: TabId, level: TabId) {
    let Some(document) = workspace.tabs.document(level) else { return };
    let Some(level) = document.level().cloned() else { return };
    let folder = document.folder().map(Path::to_owned);
    add(workspace, pack, "Add a level", Pack::new(vec![level]), folder.as_deref());
}

/// Copies a tab's level to the last open pack, or else to a new one.
pub(super) fn add_to_open_pack(workspace: &mut Workspace, level: TabId) {
    let open = workspace.tabs.iter().rfind(|tab| pack_of(&tab.document).is_some()).map(|tab| tab.id);
    let pack = match open {
        Some(pack) => pack,
        None => workspace.add_tab(Document::new(Content::Pack(Pack::default()))).id,
    };
    workspace.bring_forward(Front::Tab(pack));
    add_open_level(workspace, pack, level);
}

/// Puts a level that was taken from a pack in place of what it was there. Says whether there was such a place.
pub(super) fn return_to_pack(workspace: &mut Workspace, id: TabId) -> bool {
    let Some(tab) = workspace.tabs.get(id) else { return false };
    let Some(slot) = tab.pack_slot.clone() else { return false };
    let Some(level) = tab.document.level().cloned() else { return false };
    let folder = tab.document.folder().map(Path::to_owned);
    let Some(pack) = workspace.tabs.document_mut(slot.pack) else { return false };
    // The pack may have been saved in another folder since.
    let [taken, returned] = [&slot.level, &level].map(|level| {
        let mut level = level.clone();
        Relocation { from: folder.as_deref(), to: pack.folder() }.apply_to_meta(level.meta_mut());
        level
    });
    let Content::Pack(Pack { levels, .. }) = pack.content() else { return false };
    // The pack may have been reordered since, and may hold the same level twice.
    let equal_levels = (0..levels.len()).filter(|&number| levels[number] == taken);
    let Some(number) = equal_levels.min_by_key(|number| number.abs_diff(slot.number)) else { return false };
    edit_levels(pack, "Change a level", |levels| levels[number] = returned);

    let tab = workspace.tabs.get_mut(id).expect("it was found above");
    tab.pack_slot = Some(PackSlot { pack: slot.pack, number, level });
    tab.document.mark_clean();
    workspace.tell("The level is back in its pack. Save the pack to write it to a file.");
    true
}

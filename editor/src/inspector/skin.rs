//! Choosing the skin of a document, or of what the generator makes.

use std::path::{Path, PathBuf};

use egui::Ui;
use levelsmith_edit::paths::file_at;
use levelsmith_level::Pack;
use levelsmith_level::skin::{BUILT_IN_SKINS, built_in_name};

use crate::flows::skinning::{Step, Wearer};
use crate::look::widgets::{complaint, from_right, hint, small_icon, title_case};
use crate::look::{Icon, fields};
use crate::request::{Request, Requests};
use crate::workspace::TabId;

const NO_SKIN: &str = "Default";

/// A drop-down list of skins, and a button that opens the chosen one.
pub(crate) struct SkinField<'a> {
    pub(crate) wearer: Wearer,
    /// As its file has it.
    pub(crate) skin: Option<&'a str>,
    /// Where the path of `skin` leads from.
    pub(crate) folder: Option<&'a Path>,
    pub(crate) open_files: &'a [PathBuf],
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl SkinField<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, requests: &mut Requests) {
        let shown = match self.skin {
            Some(skin) => built_in_name(skin).map_or_else(|| file_name(Path::new(skin)), title_case),
            None => NO_SKIN.to_owned(),
        };
        let name = match self.wearer {
            Wearer::Tab(_) => "Skin",
            Wearer::Generator => "Skin to generate in",
        };
        fields::row(ui, "Skin", |ui| {
            from_right(ui, |ui| {
                self.edit_button(ui, requests);
                if let Some(step) = fields::bare_choice(ui, name, Some(shown), || self.choices()) {
                    requests.push(Request::Skinning(step));
                }
            });
        });
    }

    fn choices(&self) -> Vec<(Step, String)> {
        let wearer = self.wearer;
        let mut choices = vec![(Step::Wear(wearer, None), NO_SKIN.to_owned())];
        for name in BUILT_IN_SKINS {
            choices.push((Step::Wear(wearer, Some(name.to_owned())), title_case(name)));
        }
        for file in self.open_files {
            choices.push((Step::WearFile(wearer, file.clone()), file_name(file)));
        }
        choices.push((Step::AskForSkin(wearer), "From a file…".to_owned()));
        choices
    }

    fn edit_button(&self, ui: &mut Ui, requests: &mut Requests) {
        let skin = self.skin.unwrap_or(BUILT_IN_SKINS[0]);
        match built_in_name(skin) {
            Some(name) if small_icon(ui, Icon::PENCIL, "Copy this skin to repaint it…") => {
                requests.push(Request::Skinning(Step::AskWhereToCopy(self.wearer, name)));
            }
            None if small_icon(ui, Icon::PENCIL, "Edit this skin") => {
                requests.push(Request::OpenFile(file_at(skin, self.folder)));
            }
            Some(_) | None => {}
        }
    }
}

/// Whether a pack has its skins inside it.
pub(crate) fn carrying_fields(ui: &mut Ui, tab: TabId, pack: &Pack, requests: &mut Requests) {
    hint(ui, "It is for each level that has no skin of its own.");
    let named = pack.levels.iter().map(|level| level.meta()).chain([&pack.meta]).filter_map(|meta| meta.skin.as_ref());
    let files: Vec<&String> = named.filter(|skin| built_in_name(skin).is_none()).collect();
    if files.is_empty() && pack.skins.is_empty() {
        return;
    }
    match fields::switch(ui, "Carry skins", Some(!pack.skins.is_empty())) {
        Some(true) => requests.push(Request::Skinning(Step::Carry(tab))),
        Some(false) => requests.push(Request::Skinning(Step::StopCarrying(tab))),
        None => {}
    }
    if pack.skins.is_empty() {
        return hint(ui, "A pack that carries its skins and their sheets is one file to share.");
    }
    match files.into_iter().find(|&skin| !pack.skins.contains_key(skin)) {
        Some(skin) => complaint(ui, &format!("It does not carry {} yet.", file_name(Path::new(skin)))),
        None => hint(ui, "It is drawn in its own copies, which do not follow the files."),
    }
    if ui.button("Copy the skins in again").clicked() {
        requests.push(Request::Skinning(Step::Carry(tab)));
    }
}

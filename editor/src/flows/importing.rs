//! Reading Tiled maps and LDtk projects. A level opens at once. For a room set, the user first sees what it would be.

use std::path::{Path, PathBuf};

use levelsmith_art::{Skin, SkinLoader};
use levelsmith_edit::paths::Relocation;
use levelsmith_edit::{Content, Document};
use levelsmith_interchange::{
    ImportError, ImportOptions, Imported, MapFile, MapPreview, import_with_previews, maps_in, page,
};
use levelsmith_level::guard::{NewFile, Output, WriteError, write_together};
use levelsmith_level::paths::folder_of;
use levelsmith_level::{AnyFile, LevelKind};
use levelsmith_shell::FileDialog;

use crate::dialogs::ImportForm;
use crate::generator::OwnSet;
use crate::request::Request;
use crate::workspace::Workspace;

/// What to import, and how.
#[derive(Clone, PartialEq)]
pub(crate) struct Order {
    pub(crate) path: PathBuf,
    /// Whether the other maps in its folder go in the same set.
    pub(crate) takes_folder: bool,
    pub(crate) options: ImportOptions,
}

/// What an order gave.
pub(crate) struct Trial {
    pub(crate) order: Order,
    pub(crate) result: Result<Imported, String>,
    pub(crate) previews: Vec<MapPreview>,
    /// The art of the maps, or the built-in art.
    pub(crate) skin: Skin,
}

pub(crate) enum Step {
    Try(PathBuf),
    Review(Box<Trial>),
    /// With the path of the map.
    Open(PathBuf, Box<Imported>),
}

impl Order {
    pub(crate) fn try_out(self) -> Trial {
        let mut previews = Vec::new();
        let result = self.read_maps().and_then(|maps| import_with_previews(&maps, &self.options, &mut previews));
        let result = result
            .map_err(|why| if self.takes_folder { why.to_string() } else { format!("{}: {why}", self.path.display()) });
        let skin = match result.as_ref().map(|imported| &imported.skin) {
            Ok(Some(skin)) => SkinLoader::on_disk().build(skin, Path::new("")),
            Ok(None) | Err(_) => Skin::built_in().clone(),
        };
        Trial { order: self, result, previews, skin }
    }

    fn read_maps(&self) -> Result<Vec<MapFile>, ImportError> {
        if self.takes_folder { maps_in(folder_of(&self.path)) } else { Ok(vec![MapFile::read(&self.path)?]) }
    }
}

pub(super) fn ask_for_file(workspace: &mut Workspace) {
    let dialog = FileDialog::open("Import a map")
        .filter("Tiled maps, LDtk projects and web pages", &["tmx", "tmj", "json", "ldtk", "html", "htm"]);
    workspace.ask_for_file(dialog, |path| Request::Importing(Step::Try(path)));
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::Try(path) if page::is_page_path(&path) => super::pages::open(workspace, &path),
        Step::Try(path) => {
            // A document with no file names its skin by an absolute path.
            let path = std::path::absolute(&path).unwrap_or(path);
            let order = Order { path, takes_folder: false, options: ImportOptions::default() };
            workspace.jobs.start("Importing", move |_| Request::Importing(Step::Review(order.try_out().into())));
        }
        Step::Review(trial) => match *trial {
            Trial { result: Ok(mut imported @ Imported { file: AnyFile::Level(_), .. }), order, .. } => {
                let notes = std::mem::take(&mut imported.notes);
                open(workspace, &order.path, imported);
                if !notes.is_empty() {
                    workspace.report("The map was imported", notes.join("\n"));
                }
            }
            trial => workspace.dialogs.open(ImportForm::new(trial)),
        },
        Step::Open(path, imported) => open(workspace, &path, *imported),
    }
}

fn open(workspace: &mut Workspace, map: &Path, mut imported: Imported) {
    write_skin(workspace, map, &mut imported);
    Relocation { from: Some(folder_of(map)), to: None }.apply_to_meta(imported.file.meta_mut());
    let content =
        Content::of_file(imported.file).unwrap_or_else(|_| unreachable!("an import is a level or a room set"));
    workspace.add_tab(Document::new(content)).document.mark_dirty();
    if let Some(set) = workspace.tabs.in_front().and_then(OwnSet::of_tab)
        && workspace.generator.recipe.settings.kind() == LevelKind::Dungeon
    {
        workspace.generator.use_set_everywhere(&set, &workspace.tabs);
        workspace.tell("Generate builds dungeons of these rooms, until you choose another set in the Generator panel.");
    }
}

/// The set has no file yet, so its skin goes beside the map.
fn write_skin(workspace: &mut Workspace, map: &Path, imported: &mut Imported) {
    const NO_SKIN: &str = "The skin was not written";
    let skin = match imported.skin_beside(map) {
        Ok(Some(skin)) => skin,
        Ok(None) => return,
        Err(error) => return workspace.report(NO_SKIN, error.to_string()),
    };
    let path = skin.path.display();
    match write_together(&[NewFile::new(Output::Imported { map }, &skin.path, &skin.bytes)]) {
        Ok(()) => workspace.tell(format!("Wrote {path}.")),
        Err(WriteError::MayBeWork { .. }) => {
            workspace.warn(format!("Kept {path} as it is, as it may have been edited."));
        }
        Err(error @ (WriteError::Unreadable { .. } | WriteError::Io { .. })) => {
            workspace.report(NO_SKIN, error.to_string());
        }
    }
}

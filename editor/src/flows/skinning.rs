//! Beginning a skin from a sheet, choosing one for a document, and trying one out.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use levelsmith_art::BuiltInSkin;
use levelsmith_edit::Document;
use levelsmith_edit::paths::{Relocation, file_at};
use levelsmith_edit::skin::{add_sheet, fitting_grids};
use levelsmith_level::guard::{NewFile, Output, write_together};
use levelsmith_level::paths::has_extension;
use levelsmith_level::skin::{CarriedSkin, SheetGrid, SheetSource};
use levelsmith_level::{AnyFile, LevelKind, Save, Settings, SkinFile, Start, load};
use levelsmith_player::Playtest;
use levelsmith_shell::FileDialog;

use super::opening::{self, json_dialog};
use super::writing::{NOT_WRITTEN, refuse_if_open};
use super::{generating, saving};
use crate::generator::Recipe;
use crate::request::Request;
use crate::views::edit_pack;
use crate::workspace::{TabId, Workspace, folder_of, pack_of};

pub(super) const SHEET_EXTENSIONS: [&str; 2] = ["png", "tsx"];
/// For an image that no usual size of tile fits.
const USUAL_GRID: SheetGrid = SheetGrid::new([16, 16]);

/// What a skin is chosen for.
#[derive(Clone, Copy)]
pub(crate) enum Wearer {
    Tab(TabId),
    Generator,
}

pub(crate) enum Step {
    Begin(PathBuf),
    /// For a further sheet, or for another file in place of the `replaced` sheet's.
    AskForSheet {
        tab: TabId,
        replaced: Option<String>,
    },
    TakeSheet {
        tab: TabId,
        replaced: Option<String>,
        path: PathBuf,
    },
    OpenDungeon(TabId),
    /// A built-in skin's name, or an absolute path.
    Wear(Wearer, Option<String>),
    AskForSkin(Wearer),
    WearFile(Wearer, PathBuf),
    AskWhereToCopy(Wearer, &'static str),
    Copy(Wearer, &'static str, PathBuf),
    Carry(TabId),
    StopCarrying(TabId),
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::Begin(path) => begin(workspace, &path),
        Step::AskForSheet { tab, replaced } => workspace.ask_for_file(sheet_dialog("Choose a sheet"), move |path| {
            Request::Skinning(Step::TakeSheet { tab, replaced, path })
        }),
        Step::TakeSheet { tab, replaced, path } => take_sheet(workspace, tab, replaced, &path),
        Step::OpenDungeon(tab) => open_dungeon(workspace, tab),
        Step::Wear(wearer, skin) => wear(workspace, wearer, skin),
        Step::AskForSkin(wearer) => {
            let dialog = json_dialog(FileDialog::open("Choose a skin"));
            workspace.ask_for_file(dialog, move |path| Request::Skinning(Step::WearFile(wearer, path)));
        }
        Step::WearFile(wearer, path) => wear_file(workspace, wearer, &path),
        Step::AskWhereToCopy(wearer, name) => {
            let dialog =
                json_dialog(FileDialog::save("Copy the skin, with its sheet beside it", format!("my-{name}.json")));
            workspace.ask_for_file(dialog, move |path| Request::Skinning(Step::Copy(wearer, name, path)));
        }
        Step::Copy(wearer, name, path) => copy_built_in(workspace, wearer, name, &path),
        Step::Carry(tab) => carry(workspace, tab),
        Step::StopCarrying(tab) => put_in_pack(workspace, tab, "Stop carrying the skins", BTreeMap::new()),
    }
}

/// Whether `path` names an image or a tileset, of which a skin is made.
pub fn is_sheet(path: &Path) -> bool {
    has_extension(path, &SHEET_EXTENSIONS)
}

fn sheet_dialog(title: &str) -> FileDialog {
    FileDialog::open(title).filter("Sheets and Tiled tilesets", &SHEET_EXTENSIONS)
}

pub(super) fn ask_for_first_sheet(workspace: &mut Workspace) {
    workspace.ask_for_file(sheet_dialog("Choose the new skin's sheet"), |path| Request::Skinning(Step::Begin(path)));
}

/// A sheet that is opened or dropped joins the skin in front, or else begins one.
pub(super) fn open_sheet(workspace: &mut Workspace, path: &Path) {
    match workspace.tabs.in_front().filter(|tab| tab.document.skin_file().is_some()) {
        Some(tab) => take_sheet(workspace, tab.id, None, path),
        None => begin(workspace, path),
    }
}

/// As a document with no folder names it.
fn absolute(path: &Path) -> String {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).display().to_string()
}

/// An image is cut in the likeliest way. One that cannot be read is a sheet all the same, and is listed as a problem.
fn source_of(workspace: &mut Workspace, path: &Path) -> SheetSource {
    let path_text = absolute(path);
    if has_extension(path, &["tsx"]) {
        return SheetSource::Tileset { path: path_text };
    }
    let mut trial = SkinFile::default();
    let finest = SheetGrid::new([*SheetGrid::TILE_SIDES.start(); 2]);
    trial.sheets.insert(String::new(), SheetSource::Image { path: path_text.clone(), grid: finest });
    let measured = workspace.skins.loader.build(&trial, Path::new(""));
    let fitting = measured.sheets().first().and_then(|sheet| fitting_grids(sheet.image_size()).into_iter().next());
    SheetSource::Image { path: path_text, grid: fitting.unwrap_or(USUAL_GRID) }
}

fn begin(workspace: &mut Workspace, path: &Path) {
    let mut skin = SkinFile::default();
    skin.meta.name = path.file_stem().map(|stem| format!("{} skin", stem.to_string_lossy()));
    add_sheet(&mut skin, source_of(workspace, path)).expect("it is the first");
    workspace.add_tab(Document::of(skin));
}

fn take_sheet(workspace: &mut Workspace, tab: TabId, replaced: Option<String>, path: &Path) {
    let mut source = source_of(workspace, path);
    let Some(document) = workspace.tabs.document_mut(tab) else { return };
    *source.path_mut() = Relocation { from: None, to: document.folder() }.path(source.path());
    let Some(name) = replaced else {
        match document.edit_skin("Add a sheet", |skin| add_sheet(skin, source)) {
            Some(Ok(name)) => workspace.tell(format!("The skin has a further sheet, \"{name}\".")),
            Some(Err(why)) => workspace.warn(why),
            None => {}
        }
        return;
    };
    document.edit_skin("Change a sheet's file", |skin| skin.sheets.insert(name, source));
}

/// The generator's settings for a dungeon, in `skin`.
fn dungeon_recipe(workspace: &Workspace, skin: Option<String>) -> Recipe {
    let recipe = &workspace.generator.recipe;
    let mut recipe = if recipe.settings.kind() == LevelKind::Dungeon {
        recipe.clone()
    } else {
        Settings::new(LevelKind::Dungeon).into()
    };
    recipe.settings.meta.skin = skin;
    recipe
}

pub(super) fn open_dungeon(workspace: &mut Workspace, tab: TabId) {
    let Some(document) = workspace.tabs.document(tab) else { return };
    let Some(path) = document.path() else {
        workspace.tell("Save the skin first: a level names it by its file.");
        return saving::save_and_open_dungeon(workspace, tab);
    };
    let recipe = dungeon_recipe(workspace, Some(absolute(path)));
    let seed = workspace.generator.next_seed();
    workspace.jobs.start("Generating", move |_| match recipe.generate(&seed) {
        Ok(level) => Request::Generating(generating::Step::Open(level, recipe)),
        Err(why) => Request::Warn(why.to_string()),
    });
}

/// Plays a generated dungeon in the skin in front, which need not be saved for that.
pub(super) fn play(workspace: &mut Workspace) {
    match dungeon_recipe(workspace, None).generate(&workspace.generator.next_seed()) {
        Ok(level) => workspace.start_playtest(Playtest::level(level, Start::Beginning)),
        Err(why) => workspace.warn(why),
    }
}

fn wear(workspace: &mut Workspace, wearer: Wearer, skin: Option<String>) {
    match wearer {
        Wearer::Generator => workspace.generator.recipe.settings.meta.skin = skin,
        Wearer::Tab(tab) => {
            let Some(document) = workspace.tabs.document_mut(tab) else { return };
            let skin = skin.map(|skin| Relocation { from: None, to: document.folder() }.skin(&skin));
            document.edit_any("Change skin", |content| content.meta_mut().skin = skin);
        }
    }
}

fn wear_file(workspace: &mut Workspace, wearer: Wearer, path: &Path) {
    const TITLE: &str = "The skin cannot be opened";
    if is_sheet(path) {
        let text = format!("{} is a sheet. File > New skin makes a skin of it.", path.display());
        return workspace.report(TITLE, text);
    }
    match load(path).map(|loaded| loaded.file) {
        Ok(AnyFile::Skin(_)) => wear(workspace, wearer, Some(absolute(path))),
        Ok(other) => workspace.report(TITLE, format!("{} is {}.", path.display(), other.kind().noun())),
        Err(why) => workspace.report(TITLE, why),
    }
}

fn copy_built_in(workspace: &mut Workspace, wearer: Wearer, name: &str, path: &Path) {
    let sheet_path = path.with_extension("png");
    let Some(sheet_name) = sheet_path.file_name().and_then(|name| name.to_str()).filter(|_| sheet_path != path) else {
        return workspace.report(NOT_WRITTEN, "A skin's file needs a name such as my-skin.json.");
    };
    if refuse_if_open(workspace, path) {
        return;
    }
    let built_in: BuiltInSkin = name.parse().expect("it is the name of a built-in skin");
    let (skin, png) = built_in.written_out(sheet_name);
    let text = skin.to_text();
    // The dialog has asked about the skin's file only. A sheet that lies there already may have been repainted.
    let files = [
        NewFile::new(Output::Tileset, &sheet_path, &png),
        NewFile::new(Output::Tileset, path, text.as_bytes()).forced(true),
    ];
    if let Err(why) = write_together(&files) {
        return workspace.report(NOT_WRITTEN, why);
    }
    wear(workspace, wearer, Some(absolute(path)));
    opening::open(workspace, path);
    workspace.tell(format!("Repaint {}, and the editor follows each save.", sheet_path.display()));
}

fn put_in_pack(workspace: &mut Workspace, tab: TabId, name: &str, skins: BTreeMap<String, CarriedSkin>) {
    if let Some(document) = workspace.tabs.document_mut(tab) {
        edit_pack(document, name, |pack| pack.skins = skins);
    }
}

fn carry(workspace: &mut Workspace, tab: TabId) {
    let Some(document) = workspace.tabs.document(tab) else { return };
    let Some(mut carrying) = pack_of(document).cloned() else { return };
    if let Err(problem) = workspace.skins.loader.carry(&mut carrying, folder_of(document)) {
        return workspace.report("The skins cannot be carried", problem.message);
    }
    let files: Vec<PathBuf> = carrying.skins.keys().map(|name| file_at(name, document.folder())).collect();
    let unsaved = workspace.tabs.unsaved().find(|tab| files.iter().any(|file| tab.document.is_at(file)));
    if let Some(title) = unsaved.map(|tab| tab.document.title()) {
        workspace.warn(format!("The pack has {title} as it was last saved, without your changes since."));
    }
    put_in_pack(workspace, tab, "Carry the skins", carrying.skins);
}

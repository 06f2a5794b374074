//! Files for engines and other tools, and web pages.

use std::error::Error;
use std::path::{Path, PathBuf};

use levelsmith_art::{ImageFormat, Picture, Skin};
use levelsmith_edit::action::Export;
use levelsmith_edit::{AnyContent, Content};
use levelsmith_interchange::page::{self, Page, PageSource};
use levelsmith_interchange::{
    ExportOptions, Exported, Format, export_for_engines, export_pack_for_engines, export_with,
};
use levelsmith_level::guard::{NewFile, Output, WriteError, write_together};
use levelsmith_level::{AnyFile, Level, Replay};
use levelsmith_shell::{FileDialog, Progress};

use super::opening::json_dialog;
use super::saving::file_stem;
use super::writing::{NOT_WRITTEN, refuse_if_open};
use crate::dialogs::{ImageForm, Question};
use crate::request::Request;
use crate::workspace::{TabSkins, Workspace, pack_of};

/// What an export makes.
#[derive(Clone, Copy)]
pub(crate) enum Product {
    EngineJson,
    /// The format serves for a file name that names none.
    Image(Picture, ImageFormat),
    Tiled,
    Ldtk,
    Dot,
    Page,
}

/// All that an export needs, so that it can run again after a question.
pub(crate) struct Order {
    content: AnyContent,
    /// The name of its file, without the extension.
    stem: String,
    skins: TabSkins,
    /// For a level that was taken from a pack, the name of the pack's skin.
    skin_of_pack: Option<String>,
    /// The replay that the level was opened from, while it still is that level.
    replay: Option<Box<Replay>>,
    /// Where the path of its skin starts from.
    folder: Option<PathBuf>,
    product: Product,
    path: PathBuf,
    /// The file dialog asks about `path` only, and not about the tileset that goes beside it.
    replaces_tileset: bool,
}

pub(crate) enum Step {
    AskWhere(Product),
    Write(Order),
    AskAboutTileset { order: Order, objection: String },
    Failed(String),
    Written { path: PathBuf, is_valid: bool, notes: Vec<String> },
    WrittenWithWarnings { path: PathBuf, warnings: Vec<String> },
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::AskWhere(product) => ask_where(workspace, product),
        Step::Write(order) => {
            if order.skins.is_made_from(&order.path) {
                workspace.report(NOT_WRITTEN, "That file is a part of the skin. Choose another one.");
            } else if !refuse_if_open(workspace, &order.path) {
                workspace.jobs.start("Exporting", move |progress| Request::Exporting(order.fulfil(progress)));
            }
        }
        Step::AskAboutTileset { order, objection } => {
            let text = format!("{objection}\n\nNothing has been written. To keep it, export under another name.");
            let question = Question::new("Replace the tileset?", text)
                .answer("Export elsewhere…", Request::Exporting(Step::AskWhere(order.product)))
                .answer("Replace it", Request::Exporting(Step::Write(Order { replaces_tileset: true, ..order })));
            workspace.dialogs.open(question);
        }
        Step::Failed(why) => workspace.report(NOT_WRITTEN, why),
        Step::WrittenWithWarnings { path, warnings } => {
            workspace.report("The page was written", format!("{}\n\n{}", path.display(), warnings.join("\n")));
        }
        Step::Written { path, is_valid, notes } => {
            let ending = if is_valid { "." } else { ", but it is not valid." };
            let text = [vec![format!("Wrote {}{ending}", path.display())], notes].concat().join(" ");
            if is_valid {
                workspace.tell(text);
            } else {
                workspace.warn(text);
            }
        }
    }
}

pub(super) fn begin(workspace: &mut Workspace, export: Export) {
    match export {
        Export::EngineJson => ask_where(workspace, Product::EngineJson),
        Export::Tiled => ask_where(workspace, Product::Tiled),
        Export::Ldtk => ask_where(workspace, Product::Ldtk),
        Export::Dot => ask_where(workspace, Product::Dot),
        Export::Page => ask_where(workspace, Product::Page),
        Export::Image => {
            if let Some(tab) = workspace.tabs.in_front() {
                workspace.dialogs.open(ImageForm::new(tab.view().picture()));
            }
        }
    }
}

fn ask_where(workspace: &mut Workspace, product: Product) {
    let Some(tab) = workspace.tabs.in_front() else { return };
    let document = &tab.document;
    let skins = tab.skins.clone();
    let content = document.any_snapshot();
    let folder = document.folder().map(Path::to_owned);
    let pack = tab.pack_slot.as_ref().and_then(|slot| workspace.tabs.document(slot.pack)).and_then(pack_of);
    let skin_of_pack = pack.and_then(|pack| pack.meta.skin.clone());
    let replay = tab.replay.clone().filter(|replay| document.level() == Some(&replay.level));
    let stem = file_stem(document);
    workspace.ask_for_file(product.dialog(&stem), move |path| {
        let order =
            Order { content, stem, skins, skin_of_pack, replay, folder, product, path, replaces_tileset: false };
        Request::Exporting(Step::Write(order))
    });
}

impl Product {
    fn dialog(self, stem: &str) -> FileDialog {
        let dialog = |title: &str, kind: &str, extensions: &[&str]| {
            FileDialog::save(title, format!("{stem}.{}", extensions[0])).filter(kind, extensions)
        };
        match self {
            Self::EngineJson => json_dialog(FileDialog::save("Export JSON", format!("{stem}-export.json"))),
            Self::Image(_, ImageFormat::Png) => dialog("Export image", "Images", &["png", "svg"]),
            Self::Image(..) => dialog("Export image", "Images", &["svg", "png"]),
            Self::Tiled => dialog("Export for Tiled", "Tiled maps", Format::Tiled.extensions()),
            Self::Ldtk => dialog("Export for LDtk", "LDtk projects", Format::Ldtk.extensions()),
            Self::Dot => dialog("Export DOT", "Graphviz graphs", Format::Dot.extensions()),
            Self::Page => dialog("Export as a web page", "Web pages", page::EXTENSIONS),
        }
    }
}

/// One of the files of an export.
struct Made<'a> {
    output: Output<'a>,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Order {
    fn fulfil(self, progress: &Progress) -> Step {
        let mut notes = Vec::new();
        let written = match self.make(progress, &mut notes) {
            Ok(_) if !progress.is_wanted() => return Step::Failed("The export was cancelled.".to_owned()),
            Ok(files) => self.write(&files),
            Err(why) => return Step::Failed(format!("{}: {why}", self.path.display())),
        };
        match written {
            Ok(()) if matches!(self.product, Product::Page) && !notes.is_empty() => {
                Step::WrittenWithWarnings { path: self.path, warnings: notes }
            }
            Ok(()) => {
                Step::Written { is_valid: levelsmith_base::is_valid(&self.content.problems()), path: self.path, notes }
            }
            Err(objection @ WriteError::MayBeWork { .. }) => {
                Step::AskAboutTileset { order: self, objection: objection.to_string() }
            }
            Err(error @ (WriteError::Unreadable { .. } | WriteError::Io { .. })) => Step::Failed(error.to_string()),
        }
    }

    /// The main file goes last, so that it never names a tileset that is not there.
    fn write(&self, files: &[Made]) -> Result<(), WriteError> {
        let mut guarded = Vec::new();
        for file in files.iter().rev() {
            let is_agreed = file.path == self.path || self.replaces_tileset;
            guarded.push(NewFile::new(file.output, &file.path, &file.bytes).forced(is_agreed));
        }
        write_together(&guarded)
    }

    /// The main file first.
    fn make(&self, progress: &Progress, notes: &mut Vec<String>) -> Result<Vec<Made<'_>>, Box<dyn Error>> {
        let path = &self.path;
        let alone = |output, bytes| Ok(vec![Made { output, path: path.clone(), bytes }]);
        let level = || self.content.level().ok_or("only a level can be exported so");
        let in_format = |format| -> Result<Exported, Box<dyn Error>> {
            Ok(export_with(level()?, format, path, &self.options(level()?, &self.skins.own))?)
        };
        let (output, exported) = match (self.product, self.content.content()) {
            (Product::EngineJson, Some(Content::Level(level))) => {
                (Output::EngineExport, export_for_engines(level, path, &self.options(level, &self.skins.own))?)
            }
            (Product::EngineJson, Some(Content::Pack(pack))) => {
                let levels = pack.levels.iter().zip(&self.skins.of_levels);
                let options: Vec<_> = levels.map(|(level, skin)| self.options(level, skin)).collect();
                (Output::EngineExport, export_pack_for_engines(pack, path, &options)?)
            }
            (Product::EngineJson, Some(Content::RoomSet(_)) | None) => {
                return alone(Output::EngineExport, self.content.text().into_bytes());
            }
            (Product::Image(picture, format), _) => {
                return alone(Output::Picture, image(&self.content, &self.skins, picture, format, path)?);
            }
            (Product::Tiled, _) => (Output::TiledMap { level: level()? }, in_format(Format::Tiled)?),
            (Product::Ldtk, _) => (Output::LdtkProject, in_format(Format::Ldtk)?),
            (Product::Dot, _) if let Some(mission) = self.content.mission() => {
                return alone(Output::Graph, levelsmith_interchange::mission_to_dot(mission).into_bytes());
            }
            (Product::Dot, _) => (Output::Graph, in_format(Format::Dot)?),
            (Product::Page, _) => {
                let page = self.page(progress)?;
                notes.extend(page.warnings);
                return alone(Output::Page, page.html.into_bytes());
            }
        };
        notes.extend(exported.notes);
        let mut files = Vec::new();
        for file in exported.files {
            let output = if file.path == self.path { output } else { Output::Tileset };
            files.push(Made { output, path: file.path, bytes: file.bytes });
        }
        Ok(files)
    }

    fn page(&self, progress: &Progress) -> Result<Page, Box<dyn Error>> {
        let (file, skins) = match self.content.content() {
            _ if let Some(replay) = &self.replay => (AnyFile::Replay(replay.clone()), vec![self.skins.own.clone()]),
            Some(Content::Level(level)) => {
                let mut level = level.clone();
                if level.meta().skin.is_none() {
                    level.meta_mut().skin.clone_from(&self.skin_of_pack);
                }
                (AnyFile::Level(level), vec![self.skins.own.clone()])
            }
            Some(Content::Pack(pack)) => {
                progress.set_total(pack.levels.len() as u64);
                (AnyFile::Pack(pack.clone()), self.skins.of_levels.clone())
            }
            Some(Content::RoomSet(_)) | None => return Err("only a level or a pack can be exported so".into()),
        };
        let source = PageSource { file, name: format!("{}.json", self.stem), skins };
        Ok(source.export(|| progress.is_wanted(), || progress.advance())?)
    }

    /// For a `level` of the document, which is drawn in `skin`.
    fn options(&self, level: &Level, skin: &Skin) -> ExportOptions {
        let is_named = level.meta().skin.is_some() || self.content.meta().skin.is_some();
        ExportOptions {
            skin: if is_named { Some(skin.clone()) } else { None },
            folder: self.folder.clone(),
            keeps_own_layers: true,
            ..ExportOptions::default()
        }
    }
}

fn image(
    content: &AnyContent,
    skins: &TabSkins,
    picture: Picture,
    format: ImageFormat,
    path: &Path,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let format = ImageFormat::of_path(path).unwrap_or(format);
    if let Some(mission) = content.mission() {
        return Ok(picture.render_mission_with_skin(mission, format, &skins.own)?);
    }
    let content = content.content().ok_or("it has no picture")?;
    if let Some(level) = content.level() {
        return Ok(picture.render_with_skin(level, format, &skins.own)?);
    }
    let captioned: Vec<_> = content.levels().iter().map(|level| (level.title(), level.clone())).collect();
    Ok(picture.contact_sheet_with_skins(&captioned, format, &skins.of_levels)?)
}

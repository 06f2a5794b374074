//! Files for other tools, and from them.

use std::io;
use std::path::{Path, PathBuf};

use egui::Ui;
use levelsmith_art::{ImageFormat, Overlay, Picture, Theme};
use levelsmith_edit::{Command, Content, Document};
use levelsmith_interchange::{Format, ImportOptions, Selector};
use levelsmith_level::{Level, write_atomically};
use levelsmith_player::FileDialog;

use super::Editor;
use super::dialogs::{Question, form};
use super::files::{file_stem, json_dialog};
use crate::canvas::View;
use crate::look::fields;
use crate::look::widgets::{complaint, hint, title_case};

type Files = Result<Vec<(PathBuf, Vec<u8>)>, String>;

impl Editor {
    pub(super) fn confirm_written(&mut self, path: &Path, written: io::Result<()>) {
        match written {
            Ok(()) => self.tell(format!("Wrote {}.", path.display())),
            Err(cause) => self.report("The file was not written", format!("{}: {cause}", path.display())),
        }
    }

    /// Asks where, and writes in the background what `make` gives for the document in front.
    fn export_as(&mut self, dialog: FileDialog, make: impl FnOnce(&Content, &Path) -> Files + Send + 'static) {
        let Some(content) = self.document().map(Document::content).cloned() else { return };
        self.ask_for_file(dialog, move |editor, path| {
            if editor.tabs.iter().any(|tab| tab.document.is_at(&path)) {
                return editor.report("The file was not written", "That file is open here. Export to another one.");
            }
            editor.start_job("Exporting", move |progress| {
                // The main file goes last, so that it never names a tileset that is not there.
                let write = |files: Vec<(PathBuf, Vec<u8>)>| {
                    files
                        .iter()
                        .rev()
                        .filter(|_| progress.is_wanted())
                        .try_for_each(|(path, it)| write_atomically(path, it))
                };
                let written = make(&content, &path).map_err(io::Error::other).and_then(write);
                let is_valid = levelsmith_base::is_valid(&content.problems());
                move |editor: &mut Self| match written {
                    Ok(()) if !is_valid => {
                        editor.warn(format!("Wrote {}, but it is not valid.", path.display()));
                    }
                    _ => editor.confirm_written(&path, written),
                }
            });
        });
    }

    pub(super) fn export(&mut self, command: Command) {
        let (Some(stem), title) = (self.document().map(file_stem), command.label().trim_end_matches('…')) else {
            return;
        };
        let (format, name) = match command {
            Command::ExportTiled => (Format::Tiled, "Tiled maps"),
            Command::ExportLdtk => (Format::Ldtk, "LDtk projects"),
            Command::ExportDot => (Format::Dot, "Graphviz graphs"),
            _ => {
                let dialog = json_dialog(FileDialog::save(title, format!("{stem}-export.json")));
                return self.export_as(dialog, |content, path| Ok(vec![(path.into(), engine_json(content).into())]));
            }
        };
        let dialog =
            FileDialog::save(title, format!("{stem}.{}", format.extensions()[0])).filter(name, format.extensions());
        self.export_as(dialog, move |content, path| {
            let level = content.level().ok_or("only a level can be exported so")?;
            let files = levelsmith_interchange::export(level, format, path).map_err(|why| why.to_string())?;
            Ok(files.into_iter().map(|file| (file.path, file.bytes)).collect())
        });
    }

    pub(super) fn export_image(&mut self) {
        let Some(tab) = self.tab() else { return };
        let (stem, mut picture, mut format) = (file_stem(&tab.document), Picture::default(), ImageFormat::Png);
        picture.view = match tab.canvas.view {
            View::Map => levelsmith_art::View::Map,
            View::Graph => levelsmith_art::View::Graph,
            View::Mission => levelsmith_art::View::Mission,
        };
        picture.overlays = tab.canvas.overlays.without(Overlay::Pins).without(Overlay::Problems);
        picture.step = tab.canvas.step;
        self.add_dialog(move |editor| {
            let body = |ui: &mut Ui| picture_fields(ui, &mut picture, &mut format);
            let chosen = form(&editor.context, "Export image", 380.0, &["Export…", "Cancel"], body);
            if chosen == Some(0) {
                let extensions = if format == ImageFormat::Png { ["png", "svg"] } else { ["svg", "png"] };
                let dialog = FileDialog::save("Export image", format!("{stem}.{format}")).filter("Images", &extensions);
                editor.export_as(dialog, move |content, path| {
                    let format = ImageFormat::of_path(path).unwrap_or(format);
                    let captioned = || content.levels().iter().map(|it| (it.title(), it.clone())).collect::<Vec<_>>();
                    let bytes = match content.level() {
                        Some(level) => picture.render(level, format),
                        None => picture.contact_sheet(&captioned(), format),
                    };
                    Ok(vec![(path.into(), bytes.map_err(|why| why.to_string())?)])
                });
            }
            chosen.is_none()
        });
    }

    pub(super) fn ask_to_import(&mut self) {
        let dialog = FileDialog::open("Import a Tiled map").filter("Tiled maps", &["tmx", "tmj", "json"]);
        self.ask_for_file(dialog, |editor, path| editor.import(&path));
    }

    pub(super) fn import(&mut self, path: &Path) {
        self.import_with(path.to_owned(), ImportOptions::default());
    }

    /// A level opens at once. For a room set, the user first sees what the options make of the map.
    fn import_with(&mut self, path: PathBuf, options: ImportOptions) {
        self.start_job("Importing", move |_| {
            let imported = read_map(&path, &options).map_err(|why| format!("{}: {why}", path.display()));
            move |editor: &mut Self| match imported {
                Ok((level @ Content::Level(_), notes)) => {
                    editor.open_imported(level);
                    if !notes.is_empty() {
                        editor.ask(Question::new("The map was imported", notes.join("\n")).answer("OK", |_| {}));
                    }
                }
                other => editor.review_import(path, options, other),
            }
        });
    }

    fn open_imported(&mut self, content: Content) {
        let mut document = Document::new(content);
        document.mark_dirty();
        self.add_tab(document);
    }

    fn review_import(&mut self, path: PathBuf, used: ImportOptions, result: Result<(Content, Vec<String>), String>) {
        let mut options = used.clone();
        self.add_dialog(move |editor| {
            let made = result.as_ref().ok().filter(|_| options == used);
            let buttons = [if made.is_some() { "Import" } else { "Try again" }, "Cancel"];
            let chosen = form(&editor.context, "Import as a room set", 480.0, &buttons, |ui| {
                import_fields(ui, &mut options);
                ui.separator();
                match &result {
                    Ok((content, notes)) => {
                        let map =
                            content.map().map(|map| format!("Rooms: {}, of {} tiles.", map.rooms.len(), map.room_size));
                        ui.label(map.unwrap_or_default());
                        notes.iter().take(12).for_each(|note| hint(ui, note));
                    }
                    Err(why) => complaint(ui, why),
                }
            });
            match (chosen, made) {
                (Some(0), Some((content, _))) => editor.open_imported(content.clone()),
                (Some(0), None) => editor.import_with(path.clone(), options.clone()),
                _ => {}
            }
            chosen.is_none()
        });
    }
}

fn engine_json(content: &Content) -> String {
    match content {
        Content::Pack(pack) => pack.to_engine_json(),
        _ => content.level().map_or_else(|| content.text(), Level::to_engine_json),
    }
}

fn read_map(path: &Path, options: &ImportOptions) -> Result<(Content, Vec<String>), String> {
    use std::io::Read;
    const MOST_BYTES: u64 = 64 << 20;
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|cause| format!("cannot be opened: {cause}"))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let imported = levelsmith_interchange::import(&bytes, folder, options).map_err(|why| why.to_string())?;
    let content = Content::of_file(imported.file).map_err(|file| format!("it is {}", file.kind().noun()))?;
    Ok((content, imported.notes))
}

fn import_fields(ui: &mut Ui, options: &mut ImportOptions) {
    for (label, selectors) in [("Solid tiles", &mut options.solid), ("Water tiles", &mut options.water)] {
        let shown = selectors.iter().map(Selector::to_string).collect::<Vec<_>>().join(", ");
        let read = |text: &str| {
            let words = text.split(',').map(str::trim).filter(|word| !word.is_empty());
            words.map(|word| word.parse::<Selector>().map_err(|why| why.to_string())).collect()
        };
        if let Some(new) = fields::checked_text(ui, label, &shown, "auto, or layer:Walls, property:solid", read) {
            *selectors = new;
        }
    }
    fields::optional(ui, "Room size", &mut options.room_size, "auto, or 13x7");
    let name = |walls: &Option<bool>| {
        walls.map_or("Auto", |it| if it { "One tile round each room" } else { "None" }).to_owned()
    };
    options.walls = fields::choice(ui, "Walls", Some(options.walls), [None, Some(true), Some(false)], name)
        .unwrap_or(options.walls);
}

fn picture_fields(ui: &mut Ui, picture: &mut Picture, format: &mut ImageFormat) {
    let formats = [ImageFormat::Png, ImageFormat::Svg];
    *format =
        fields::choice(ui, "Format", Some(*format), formats, |it| it.to_string().to_uppercase()).unwrap_or(*format);
    fields::optional(ui, "Pixels a tile", &mut picture.scale, "auto, or 16");
    let ground = fields::choice(ui, "Ground", Some(picture.theme), [Theme::Light, Theme::Dark], |it| title_case(it));
    picture.theme = ground.unwrap_or(picture.theme);
    picture.legend = fields::switch(ui, "Title and legend", Some(picture.legend)).unwrap_or(picture.legend);
    picture.spoiler_free =
        fields::switch(ui, "Spoiler-free", Some(picture.spoiler_free)).unwrap_or(picture.spoiler_free);
    hint(ui, "The image has the view, the overlays and the walkthrough's step that the canvas shows.");
}

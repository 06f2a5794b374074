//! Asks for a file: with the desktop's dialog where there is one, and otherwise with a path field.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use egui::{Context, Id, Key, Modal, Ui};

use super::window::is_on_desktop;

/// A desktop with no dialog answers just as Cancel does, only sooner than a person could.
const SOONER_THAN_A_PERSON: Duration = Duration::from_millis(900);

/// What came of a [`FileDialog`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer {
    /// A file to open, or one to write whose replacement has been agreed to.
    Chosen(PathBuf),
    /// Nothing is to be done.
    Cancelled,
}

/// A question for a file. Keep it, and call [`FileDialog::show`] on every frame until it answers.
///
/// Its own form has a field labelled `Path`, and the buttons `Open` or `Save`, `Replace` and `Cancel`.
#[derive(Debug)]
pub struct FileDialog {
    title: String,
    /// The name that is suggested, if a file is to be written.
    save_as: Option<String>,
    folder: PathBuf,
    filters: Vec<(String, Vec<String>)>,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    New,
    Desktop(Receiver<(Option<PathBuf>, Duration)>),
    Form(Form),
}

#[derive(Debug, Default)]
struct Form {
    path: String,
    /// The folder that is listed, and its entries' names. Those of folders end in a separator.
    listing: Option<(PathBuf, Vec<String>)>,
    complaint: Option<String>,
    asks_to_replace: bool,
    has_focused: bool,
}

impl FileDialog {
    /// Asks for a file that exists.
    pub fn open(title: impl Into<String>) -> Self {
        let folder = std::env::current_dir().unwrap_or_default();
        Self { title: title.into(), save_as: None, folder, filters: Vec::new(), stage: Stage::New }
    }

    /// Asks where to write a file, and suggests `file_name`.
    pub fn save(title: impl Into<String>, file_name: impl Into<String>) -> Self {
        Self { save_as: Some(file_name.into()), ..Self::open(title) }
    }

    /// Lists the files that end in one of `extensions`, such as `json`. The first is added to a bare name.
    #[must_use]
    pub fn filter(mut self, name: &str, extensions: &[&str]) -> Self {
        self.filters.push((name.to_owned(), extensions.iter().map(|&extension| extension.to_owned()).collect()));
        self
    }

    /// Starts in `folder`, if it exists.
    #[must_use]
    pub fn in_folder(self, folder: &Path) -> Self {
        match std::path::absolute(folder) {
            Ok(folder) if folder.is_dir() => Self { folder, ..self },
            _ => self,
        }
    }

    /// Shows the dialog over everything else, and gives the answer once there is one.
    pub fn show(&mut self, context: &Context) -> Option<FileAnswer> {
        match &self.stage {
            Stage::New if is_on_desktop(context) => self.ask_desktop(context),
            Stage::New => self.stage = self.new_form(),
            Stage::Desktop(answer) => match answer.try_recv() {
                Ok((Some(path), _)) => return self.accept_from_desktop(path),
                Ok((None, waited)) if waited > SOONER_THAN_A_PERSON => return Some(FileAnswer::Cancelled),
                Ok(_) | Err(TryRecvError::Disconnected) => self.stage = self.new_form(),
                Err(TryRecvError::Empty) => {}
            },
            Stage::Form(_) => {}
        }
        let modal = Modal::new(Id::unique("levelsmith-file-dialog")).show(context, |ui| {
            ui.set_width(
                (36.0 * ui.text_style_height(&egui::TextStyle::Body)).min(context.content_rect().width() - 40.0),
            );
            ui.heading(&self.title);
            ui.add_space(6.0);
            match std::mem::replace(&mut self.stage, Stage::New) {
                Stage::Form(mut form) => {
                    let answer = self.form(ui, &mut form);
                    self.stage = Stage::Form(form);
                    answer
                }
                waiting => {
                    ui.label("Choose in the desktop's dialog.");
                    self.stage = if ui.button("Type a path instead").clicked() { self.new_form() } else { waiting };
                    None
                }
            }
        });
        let escaped = context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));
        modal.inner.or(escaped.then_some(FileAnswer::Cancelled))
    }

    fn ask_desktop(&mut self, context: &Context) {
        let mut dialog = rfd::FileDialog::new().set_title(&self.title).set_directory(&self.folder);
        for (name, extensions) in &self.filters {
            dialog = dialog.add_filter(name, extensions);
        }
        let ((sender, answer), context, save_as) = (channel(), context.clone(), self.save_as.clone());
        std::thread::spawn(move || {
            let asked = Instant::now();
            let path = match save_as {
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            };
            // Nobody listens if the form was used meanwhile.
            sender.send((path, asked.elapsed())).ok();
            context.request_repaint();
        });
        self.stage = Stage::Desktop(answer);
    }

    /// The desktop has asked about replacing the name that was typed, but not about that name with our extension.
    fn accept_from_desktop(&mut self, typed: PathBuf) -> Option<FileAnswer> {
        let path = self.with_extension(typed.clone());
        if path == typed || !path.exists() {
            return Some(FileAnswer::Chosen(path));
        }
        self.stage = Stage::Form(Form { path: path.display().to_string(), asks_to_replace: true, ..Form::default() });
        None
    }

    fn new_form(&self) -> Stage {
        let path = self.folder.join(self.save_as.as_deref().unwrap_or("")).display().to_string();
        Stage::Form(Form { path, ..Form::default() })
    }

    fn form(&self, ui: &mut Ui, form: &mut Form) -> Option<FileAnswer> {
        let mut submitted = self.listing(ui, form) | path_field(ui, form);
        let path = self.with_extension(self.resolve(&form.path));
        if form.asks_to_replace {
            ui.colored_label(ui.visuals().warn_fg_color, format!("{} exists already.", path.display()));
        } else if let Some(complaint) = &form.complaint {
            ui.colored_label(ui.visuals().error_fg_color, complaint);
        }
        ui.add_space(6.0);
        let verb = match (&self.save_as, form.asks_to_replace) {
            (None, _) => "Open",
            (_, false) => "Save",
            (_, true) => "Replace",
        };
        let (agreed, cancelled) = ui.horizontal(|ui| (ui.button(verb).clicked(), ui.button("Cancel").clicked())).inner;
        submitted |= agreed;
        if cancelled {
            Some(FileAnswer::Cancelled)
        } else if submitted {
            ui.ctx().request_repaint();
            self.submit(form, path)
        } else {
            None
        }
    }

    fn submit(&self, form: &mut Form, path: PathBuf) -> Option<FileAnswer> {
        form.has_focused = false;
        if path.is_dir() {
            *form = Form { path: path.join("").display().to_string(), ..Form::default() };
        } else if self.save_as.is_none() && !path.exists() {
            form.complaint = Some(format!("There is no file {}.", path.display()));
        } else if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
            form.complaint = Some(format!("There is no folder {}.", folder.display()));
        } else if self.save_as.is_some() && path.exists() && !form.asks_to_replace {
            form.asks_to_replace = true;
        } else {
            return Some(FileAnswer::Chosen(path));
        }
        None
    }

    /// Lists the folder of the typed path, and says whether a file was double-clicked.
    fn listing(&self, ui: &mut Ui, form: &mut Form) -> bool {
        let typed = self.resolve(&form.path);
        let folder = if typed.is_dir() { &typed } else { typed.parent().unwrap_or(&typed) }.to_owned();
        if form.listing.as_ref().is_none_or(|(listed, _)| *listed != folder) {
            form.listing = Some((folder.clone(), self.entries(&folder)));
        }
        let names = form.listing.as_ref().map_or(&[][..], |(_, names)| names);
        let (mut clicked, row) = (None, ui.spacing().interact_size.y);
        let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(220.0).max_height(220.0);
        egui::Frame::group(ui.style()).show(ui, |ui| {
            area.id_salt(&folder).show_rows(ui, row, names.len(), |ui, rows| {
                for name in &names[rows] {
                    let entry = ui.selectable_label(typed.file_name().is_some_and(|typed| typed == &**name), name);
                    if entry.clicked() {
                        clicked = Some((name.clone(), entry.double_clicked()));
                    }
                }
            });
        });
        let Some((name, twice)) = clicked else { return false };
        let is_folder = name.ends_with(MAIN_SEPARATOR);
        let mut path = match folder.parent() {
            Some(parent) if Path::new(&name) == Path::new("..") => parent.join(""),
            _ => folder.join(name),
        };
        if is_folder && self.save_as.is_some() && !typed.is_dir() {
            path.extend(typed.file_name());
        }
        *form = Form { path: path.display().to_string(), ..Form::default() };
        twice && !is_folder
    }

    fn entries(&self, folder: &Path) -> Vec<String> {
        let is_wanted = |path: &Path| {
            let matches = |wanted: &String| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
            self.filters.is_empty() || self.filters.iter().any(|(_, extensions)| extensions.iter().any(matches))
        };
        let listed = std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
            let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
            let path = entry.path();
            if path.is_dir() { Some(format!("{name}{MAIN_SEPARATOR}")) } else { is_wanted(&path).then_some(name) }
        });
        let mut names: Vec<_> = listed.chain(folder.parent().map(|_| format!("..{MAIN_SEPARATOR}"))).collect();
        names.sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
        names
    }

    fn resolve(&self, typed: &str) -> PathBuf {
        let typed = Path::new(typed.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }

    fn with_extension(&self, path: PathBuf) -> PathBuf {
        let is_bare = self.save_as.is_some() && path.extension().is_none() && !path.is_dir();
        match self.filters.first().and_then(|(_, extensions)| extensions.first()) {
            Some(extension) if is_bare => path.with_extension(extension),
            _ => path,
        }
    }
}

/// Shows the field, and says whether Enter was pressed in it.
fn path_field(ui: &mut Ui, form: &mut Form) -> bool {
    let row = ui.horizontal(|ui| {
        let label = ui.label("Path");
        let mut field = egui::TextEdit::singleline(&mut form.path).desired_width(f32::INFINITY).show(ui);
        let response = egui::Response::clone(&field.response);
        if !std::mem::replace(&mut form.has_focused, true) {
            // All is selected, so that typing gives a whole path, or a name in the first folder.
            let (start, end) = (egui::text::CCursor::new(0), egui::text::CCursor::new(form.path.chars().count()));
            field.state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
            field.state.store(ui.ctx(), response.id);
            response.request_focus();
        }
        response.labelled_by(label.id);
        (field.response.changed(), field.response.lost_focus())
    });
    let (changed, left) = row.inner;
    if changed {
        (form.complaint, form.asks_to_replace) = (None, false);
    }
    left && ui.input(|input| input.key_pressed(Key::Enter))
}

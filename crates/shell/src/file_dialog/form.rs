//! Our own file dialog: a folder's list, and a field for the path.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Key, Modifiers, Ui};

use super::Request;
use crate::FileAnswer;

const LIST_HEIGHT: f32 = 220.0;

#[derive(Debug, Default)]
pub(super) struct Form {
    path: String,
    listing: Listing,
    /// The row of the list that the arrows have reached.
    highlighted: Option<usize>,
    complaint: Option<String>,
    asks_to_replace: bool,
    has_focused: bool,
}

#[derive(Debug, Default)]
struct Listing {
    folder: PathBuf,
    /// Those of folders end in a separator.
    names: Vec<String>,
}

/// A row of the list that was picked.
struct Pick {
    row: usize,
    /// Whether it was by Enter or a double click.
    is_final: bool,
}

impl Form {
    pub(super) fn at(path: &Path) -> Self {
        Self { path: path.display().to_string(), ..Self::default() }
    }

    pub(super) fn asking_to_replace(path: &Path) -> Self {
        Self { asks_to_replace: true, ..Self::at(path) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, request: &Request) -> Option<FileAnswer> {
        let mut is_submitted = self.show_list(ui, request);
        is_submitted |= self.show_path_field(ui);
        let path = request.with_extension(request.resolve(&self.path));
        if self.asks_to_replace {
            ui.colored_label(ui.visuals().warn_fg_color, format!("{} exists already.", path.display()));
        } else if let Some(complaint) = &self.complaint {
            ui.colored_label(ui.visuals().error_fg_color, complaint);
        }
        ui.add_space(6.0);
        let verb = match (&request.save_as, self.asks_to_replace) {
            (None, _) => "Open",
            (Some(_), false) => "Save",
            (Some(_), true) => "Replace",
        };
        let mut is_cancelled = false;
        ui.horizontal(|ui| {
            is_submitted |= ui.button(verb).clicked();
            is_cancelled = ui.button("Cancel").clicked();
        });
        if is_cancelled {
            return Some(FileAnswer::Cancelled);
        }
        if !is_submitted {
            return None;
        }
        ui.ctx().request_repaint();
        self.submit(request, path)
    }

    fn submit(&mut self, request: &Request, path: PathBuf) -> Option<FileAnswer> {
        self.has_focused = false;
        let is_saving = request.save_as.is_some();
        if path.is_dir() {
            *self = Self::at(&path.join(""));
        } else if !is_saving && !path.exists() {
            self.complaint = Some(format!("There is no file {}.", path.display()));
        } else if let Some(folder) = path.parent()
            && !folder.is_dir()
        {
            self.complaint = Some(format!("There is no folder {}.", folder.display()));
        } else if is_saving && path.exists() && !self.asks_to_replace {
            self.asks_to_replace = true;
        } else {
            return Some(FileAnswer::Chosen(path));
        }
        None
    }

    /// Lists the folder of the typed path, and says whether a file was picked for good.
    fn show_list(&mut self, ui: &mut Ui, request: &Request) -> bool {
        let typed = request.resolve(&self.path);
        let folder = if typed.is_dir() { &typed } else { typed.parent().unwrap_or(&typed) };
        if self.listing.folder != folder {
            self.listing = Listing::of(folder, request);
            self.highlighted = None;
        }
        let highlighted_before = self.highlighted;
        let by_keys = self.take_keys(ui);
        let by_mouse = self.show_rows(ui, &typed, self.highlighted != highlighted_before);
        let Some(pick) = by_keys.or(by_mouse) else { return false };

        let name = &self.listing.names[pick.row];
        let is_folder = name.ends_with(MAIN_SEPARATOR);
        let mut path = match folder.parent() {
            Some(parent) if Path::new(name) == Path::new("..") => parent.join(""),
            _ => folder.join(name),
        };
        // The name to save under comes along into the other folder.
        if is_folder && request.save_as.is_some() && !typed.is_dir() {
            path.extend(typed.file_name());
        }
        *self = Self::at(&path);
        pick.is_final && !is_folder
    }

    /// Up and Down walk through the list, and Enter picks the row that they have reached.
    fn take_keys(&mut self, ui: &Ui) -> Option<Pick> {
        let count = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let last = self.listing.names.len().checked_sub(1)?;
        for _ in 0..count(Key::ArrowDown) {
            self.highlighted = Some(self.highlighted.map_or(0, |row| last.min(row + 1)));
        }
        for _ in 0..count(Key::ArrowUp) {
            self.highlighted = Some(self.highlighted.map_or(last, |row| row.saturating_sub(1)));
        }
        let row = self.highlighted?;
        if count(Key::Enter) > 0 { Some(Pick { row, is_final: true }) } else { None }
    }

    fn show_rows(&self, ui: &mut Ui, typed: &Path, follows_highlight: bool) -> Option<Pick> {
        let names = &self.listing.names;
        let row_height = ui.spacing().interact_size.y;
        let mut area = egui::ScrollArea::vertical().id_salt(&self.listing.folder).auto_shrink(false);
        area = area.min_scrolled_height(LIST_HEIGHT).max_height(LIST_HEIGHT);
        if follows_highlight && let Some(row) = self.highlighted {
            let top = row as f32 * (row_height + ui.spacing().item_spacing.y);
            area = area.vertical_scroll_offset((top - (LIST_HEIGHT - row_height) / 2.0).max(0.0));
        }
        let mut pick = None;
        egui::Frame::group(ui.style()).show(ui, |ui| {
            area.show_rows(ui, row_height, names.len(), |ui, rows| {
                for row in rows {
                    let is_selected = match self.highlighted {
                        Some(highlighted) => highlighted == row,
                        None => typed.file_name().is_some_and(|typed| typed == names[row].as_str()),
                    };
                    let response = ui.selectable_label(is_selected, &names[row]);
                    if response.clicked() {
                        pick = Some(Pick { row, is_final: response.double_clicked() });
                    }
                }
            });
        });
        pick
    }

    /// Says whether Enter was pressed in it.
    fn show_path_field(&mut self, ui: &mut Ui) -> bool {
        let row = ui.horizontal(|ui| {
            let label = ui.label("Path");
            let mut field = egui::TextEdit::singleline(&mut self.path).desired_width(f32::INFINITY).show(ui);
            let response = egui::Response::clone(&field.response);
            if !self.has_focused {
                self.has_focused = true;
                // All is selected, so that typing gives a whole path, or a name in the first folder.
                let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.path.chars().count()));
                field.state.cursor.set_char_range(Some(all));
                field.state.store(ui.ctx(), response.id);
                response.request_focus();
            }
            response.labelled_by(label.id)
        });
        if row.inner.changed() {
            self.complaint = None;
            self.asks_to_replace = false;
            self.highlighted = None;
        }
        row.inner.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

impl Listing {
    fn of(folder: &Path, request: &Request) -> Self {
        let mut names = names_in(folder, request).unwrap_or_else(|error| {
            // A path that is half typed names no folder, so this is no warning.
            log::debug!("{} cannot be listed: {error}", folder.display());
            Vec::new()
        });
        if folder.parent().is_some() {
            names.push(format!("..{MAIN_SEPARATOR}"));
        }
        names.sort_by_cached_key(|name| (!name.ends_with(MAIN_SEPARATOR), name.to_lowercase()));
        Self { folder: folder.to_owned(), names }
    }
}

fn names_in(folder: &Path, request: &Request) -> std::io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        // The path field can hold only text.
        let Ok(name) = entry.file_name().into_string() else { continue };
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            names.push(format!("{name}{MAIN_SEPARATOR}"));
        } else if request.lists(&entry.path()) {
            names.push(name);
        }
    }
    Ok(names)
}

//! The skin's sheets, and how the one that is shown is cut into tiles.

use egui::{Label, RichText, Ui};
use levelsmith_art::SkinSheet;
use levelsmith_edit::Command;
use levelsmith_edit::skin::{fitting_grids, remove_sheet};
use levelsmith_level::skin::{SheetGrid, SheetSource};

use super::{SkinView, skin_of};
use crate::flows::skinning::Step;
use crate::look::commands::command_icon;
use crate::look::widgets::{from_right, small_icon};
use crate::look::{Icon, fields};
use crate::request::Request;
use crate::views::ViewContext;

const MOST_SIZES_OFFERED: usize = 4;

impl SkinView {
    pub(super) fn sheet_bar(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let file = skin_of(context.document);
        let shown = self.shown_sheet(file).map(|name| (name.to_owned(), file.sheets[name].clone()));
        ui.horizontal(|ui| {
            from_right(ui, |ui| {
                for command in [Command::ZoomToFit, Command::ZoomIn, Command::ZoomOut] {
                    command_icon(ui, command, 24.0, false, context.requests);
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    self.sheet_choice(ui, shown.as_ref(), context);
                });
            });
        });
        if let Some((name, SheetSource::Image { path, grid })) = shown {
            let loaded = context.skins.own.sheet_named(&name);
            if let Some(grid) = ui.horizontal_wrapped(|ui| grid_fields(ui, grid, loaded)).inner {
                context.document.change_skin("Cut the sheet", |skin| {
                    skin.sheets.insert(name, SheetSource::Image { path, grid });
                });
            }
        }
    }

    fn sheet_choice(&mut self, ui: &mut Ui, shown: Option<&(String, SheetSource)>, context: &mut ViewContext) {
        let tab = context.tab;
        if let Some((name, _)) = shown {
            ui.weak("Sheet");
            let names = || skin_of(context.document).sheets.keys().map(|name| (name.clone(), name.clone())).collect();
            let list = |ui: &mut Ui| fields::bare_choice(ui, "Sheet", Some(name.clone()), names);
            if let Some(chosen) = ui.allocate_ui(egui::vec2(110.0, 24.0), list).inner {
                self.sheet = Some(chosen);
            }
            if small_icon(
                ui,
                Icon::of(Command::Open).expect("it is on a bar too"),
                "Take this sheet from another file…",
            ) {
                context.requests.push(Request::Skinning(Step::AskForSheet { tab, replaced: Some(name.clone()) }));
            }
            if small_icon(ui, Icon::CLOSE, "Remove this sheet") {
                context.document.edit_skin(&format!("Remove sheet {name}"), |skin| remove_sheet(skin, name));
            }
        }
        if ui.button("Add a sheet…").clicked() {
            context.requests.push(Request::Skinning(Step::AskForSheet { tab, replaced: None }));
        }
        if let Some((_, source)) = shown {
            let file_name = source.path().rsplit(['/', '\\']).next().expect("a split has a last part");
            ui.add(Label::new(RichText::new(file_name).weak()).truncate()).on_hover_text(source.path());
        }
    }
}

/// Gives the new grid, when the user has changed it.
fn grid_fields(ui: &mut Ui, old: SheetGrid, loaded: Option<&SkinSheet>) -> Option<SheetGrid> {
    let mut grid = old;
    ui.spacing_mut().interact_size.x = 30.0;
    let sides = i64::from(*SheetGrid::TILE_SIDES.start())..=i64::from(*SheetGrid::TILE_SIDES.end());
    ui.weak("Tile");
    if let Some(width) = fields::bare_number(ui, "Tile width", Some(old.tile[0].into()), sides.clone()) {
        // Most tiles are square, and take one number.
        let is_square = old.tile[0] == old.tile[1];
        grid.tile = [width as u32, if is_square { width as u32 } else { old.tile[1] }];
    }
    ui.weak("×");
    if let Some(height) = fields::bare_number(ui, "Tile height", Some(old.tile[1].into()), sides) {
        grid.tile[1] = height as u32;
    }
    for (name, gap) in [("Margin", &mut grid.margin), ("Spacing", &mut grid.spacing)] {
        ui.weak(name);
        if let Some(new) = fields::bare_number(ui, name, Some((*gap).into()), 0..=SheetGrid::WIDEST_GAP.into()) {
            *gap = new as u32;
        }
    }
    let mut fitting = loaded.map(|sheet| fitting_grids(sheet.image_size())).unwrap_or_default();
    fitting.truncate(MOST_SIZES_OFFERED);
    fitting.sort_by_key(|grid| grid.tile);
    if !fitting.is_empty() {
        ui.weak("Sizes that fit");
    }
    for fit in fitting {
        let side = fit.tile[0];
        if ui
            .selectable_label(fit == old, side.to_string())
            .accessible_name(format!("Tiles of {side} pixels"))
            .clicked()
        {
            grid = fit;
        }
    }
    if grid == old { None } else { Some(grid) }
}

//! A map beside the rooms that it would give, and the options that change those.

mod pictures;

use std::task::Poll;

use egui::{Context, RichText, ScrollArea, Ui, vec2};
use levelsmith_edit::Command;
use levelsmith_interchange::{ImportOptions, Imported, MapPreview, Selector, Surface};
use levelsmith_level::AnyFile;
use levelsmith_shell::{Task, spawn};

use super::{Answer, Dialog, Form, Pressed};
use crate::flows::importing::{Order, Step, Trial};
use crate::look::widgets::{complaint, hint};
use crate::look::{Colors, fields};
use crate::request::Request;
use pictures::Pictures;

const WIDEST: f32 = 1040.0;
/// What the window must leave round the dialog, and what the dialog needs besides its pictures.
const SIDE_MARGINS: f32 = 80.0;
const HEIGHT_WITHOUT_PICTURES: f32 = 470.0;
const PICTURE_HEIGHTS: [f32; 2] = [120.0, 400.0];
const LAYERS_HEIGHT: f32 = 56.0;
const NOTES_HEIGHT: f32 = 92.0;

pub(crate) struct ImportForm {
    trial: Trial,
    /// As the fields have it, which the trial may not have caught up with.
    order: Order,
    next_trial: Option<Task<Trial>>,
    /// Which of the trial's previews is shown.
    shown_map: usize,
    pictures: Pictures,
    /// Whether Import was pressed, and waits for the trial.
    is_confirmed: bool,
}

impl ImportForm {
    pub(crate) fn new(trial: Trial) -> Self {
        let order = trial.order.clone();
        Self { trial, order, next_trial: None, shown_map: 0, pictures: Pictures::default(), is_confirmed: false }
    }

    /// One trial runs at a time, as none can be stopped.
    fn catch_up(&mut self, context: &Context) {
        if let Some(Poll::Ready(answer)) = self.next_trial.as_ref().map(Task::poll) {
            self.trial = answer.unwrap_or_else(|| Trial {
                order: self.order.clone(),
                result: Err("The import failed unexpectedly.".into()),
                previews: Vec::new(),
                skin: self.trial.skin.clone(),
            });
            self.next_trial = None;
            self.pictures = Pictures::default();
        }
        if self.next_trial.is_none() && self.order != self.trial.order {
            let order = self.order.clone();
            self.next_trial = Some(spawn(context, move |_| order.try_out()));
        }
    }

    fn body(&mut self, ui: &mut Ui) {
        let [lowest, highest] = PICTURE_HEIGHTS;
        let height = (ui.ctx().content_rect().height() - HEIGHT_WITHOUT_PICTURES).clamp(lowest, highest);
        side_by_side(ui, |left, right| {
            self.map_side(left, height);
            self.rooms_side(right, height);
        });
        ui.separator();
        side_by_side(ui, |left, right| {
            selector_fields(left, &mut self.order.options);
            cutting_fields(right, &mut self.order);
        });
        ui.separator();
        let notes = ScrollArea::vertical().id_salt("notes").max_height(NOTES_HEIGHT).min_scrolled_height(NOTES_HEIGHT);
        notes.auto_shrink(false).show(ui, |ui| summary(ui, &self.trial));
    }

    fn map_side(&mut self, ui: &mut Ui, height: f32) {
        let previews = &self.trial.previews;
        self.shown_map = self.shown_map.min(previews.len().saturating_sub(1));
        let Some(map) = previews.get(self.shown_map) else { return };
        heading_row(ui, |ui| {
            let name = |&index: &usize| previews[index].name.clone();
            if previews.len() == 1 {
                ui.label(RichText::new(&map.name).strong());
            } else if let Some(index) = fields::choice(ui, "Map", Some(self.shown_map), 0..previews.len(), name) {
                self.shown_map = index;
                self.pictures = Pictures::default();
            }
        });
        let map = &previews[self.shown_map];
        // A click starts from what the trial used, so it must not undo a change that the trial has not seen yet.
        let is_current = self.order == self.trial.order;
        let options = &mut self.order.options;
        if let Some(place) = self.pictures.map(ui, map, &self.trial.skin, vec2(ui.available_width(), height))
            && is_current
        {
            toggle_tile(options, previews, map, place);
        }
        ScrollArea::vertical().id_salt("layers").max_height(LAYERS_HEIGHT).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.weak("Solid layers:");
                for name in &map.layers {
                    let is_solid = map.solid.iter().any(|selector| is_layer(selector, name));
                    if ui.add(egui::Button::new(name).selected(is_solid)).clicked() && is_current {
                        toggle_layer(options, previews, name, is_solid);
                    }
                }
            });
        });
    }

    fn rooms_side(&mut self, ui: &mut Ui, height: f32) {
        let set =
            if let Ok(Imported { file: AnyFile::RoomSet(set), .. }) = &self.trial.result { Some(set) } else { None };
        heading_row(ui, |ui| {
            let title =
                set.map_or("No rooms".into(), |set| format!("Rooms: {}, of {} tiles", set.rooms.len(), set.room_size));
            ui.label(RichText::new(title).strong());
            if self.next_trial.is_some() {
                ui.weak("Working…");
            }
        });
        self.pictures.rooms(ui, set, &self.trial.skin, vec2(ui.available_width(), height));
        if !self.trial.previews.is_empty() {
            hint(
                ui,
                "On the map, red is solid, blue is water, and dark is left out. Click a layer or a tile to change it.",
            );
        }
    }
}

impl Dialog for ImportForm {
    fn show(&mut self, context: &Context, _: &[Command]) -> Answer {
        self.catch_up(context);
        let may_succeed = self.trial.result.is_ok() || self.next_trial.is_some();
        let answers: &[&str] = if may_succeed { &["Import"] } else { &[] };
        let width = (context.content_rect().width() - SIDE_MARGINS).min(WIDEST);
        let form = Form { title: "Import as a room set", width, answers, dismissal: "Cancel" };
        match form.show(context, |ui| self.body(ui)) {
            Some(Pressed::Dismissal) => return Answer::Dismissed,
            Some(Pressed::Answer(_)) => self.is_confirmed = true,
            None => {}
        }
        if self.order != self.trial.order {
            self.catch_up(context);
        } else if std::mem::take(&mut self.is_confirmed)
            && let Ok(imported) = &self.trial.result
        {
            return Request::Importing(Step::Open(self.order.path.clone(), imported.clone().into())).into();
        }
        Answer::NotYet
    }
}

fn side_by_side(ui: &mut Ui, add: impl FnOnce(&mut Ui, &mut Ui)) {
    const GAP: f32 = 18.0;
    let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, GAP);
    ui.columns_const(|[left, right]| {
        left.spacing_mut().item_spacing.x = usual;
        right.spacing_mut().item_spacing.x = usual;
        add(left, right);
    });
    ui.spacing_mut().item_spacing.x = usual;
}

/// As high as a field, so that the two pictures are level.
fn heading_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    const HEIGHT: f32 = 28.0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), HEIGHT),
        egui::Layout::left_to_right(egui::Align::Center),
        |ui| {
            ui.set_height(HEIGHT);
            add(ui);
        },
    );
}

fn is_layer(selector: &Selector, name: &str) -> bool {
    matches!(selector, Selector::Layer(own) if own.to_lowercase() == name.to_lowercase())
}

/// Every selector that `of_map` gives for any of the maps, once.
fn used_in_all(previews: &[MapPreview], of_map: fn(&MapPreview) -> &[Selector]) -> Vec<Selector> {
    let mut all = Vec::new();
    for selector in previews.iter().flat_map(of_map) {
        if !all.contains(selector) {
            all.push(selector.clone());
        }
    }
    all
}

fn toggle_layer(options: &mut ImportOptions, previews: &[MapPreview], name: &str, is_solid: bool) {
    options.solid = used_in_all(previews, |map| &map.solid);
    if !is_solid {
        options.solid.push(Selector::Layer(name.to_owned()));
        options.floor.retain(|selector| !is_layer(selector, name));
        return;
    }
    options.solid.retain(|selector| !is_layer(selector, name));
    // With nothing said of it, a layer that was guessed would be guessed again.
    if options.solid.is_empty() {
        options.floor.push(Selector::Layer(name.to_owned()));
    }
}

/// Makes the topmost tile of a place solid everywhere if it is not, and otherwise floor.
fn toggle_tile(options: &mut ImportOptions, previews: &[MapPreview], map: &MapPreview, (surface, gid): (Surface, u32)) {
    let tile = &map.tiles[&gid];
    options.solid = used_in_all(previews, |map| &map.solid);
    options.floor = used_in_all(previews, |map| &map.floor);
    let (from, to) = match surface {
        Surface::Floor | Surface::Water | Surface::Outside => (&mut options.floor, &mut options.solid),
        Surface::Solid | Surface::Void => (&mut options.solid, &mut options.floor),
    };
    if from.contains(tile) {
        from.retain(|selector| selector != tile);
    } else if !to.contains(tile) {
        to.push(tile.clone());
    }
}

fn summary(ui: &mut Ui, trial: &Trial) {
    match &trial.result {
        Ok(imported) => {
            let (warnings, notes) = imported.notes.split_at(imported.warnings);
            for warning in warnings {
                ui.add(
                    egui::Label::new(RichText::new(with_field_names(warning)).size(12.5).color(Colors::of(ui).warning))
                        .wrap(),
                );
            }
            if imported.skin.is_some() {
                hint(ui, "The art is kept in a skin file, which is written beside the map.");
            }
            for note in notes {
                hint(ui, &with_field_names(note));
            }
        }
        Err(why) => complaint(ui, &with_field_names(why)),
    }
}

/// An import's messages name the options of `gen-cli`. Here those are fields.
fn with_field_names(message: &str) -> String {
    const FIELDS: [(&str, &str); 7] = [
        ("--solid", "Solid tiles"),
        ("--floor", "Floor tiles"),
        ("--water", "Water tiles"),
        ("--enemies", "Enemies"),
        ("--room-size", "Room size"),
        ("--chambers", "Cut into chambers"),
        ("--keep-outside", "Keep outside ground"),
    ];
    let mut message = message.to_owned();
    for (option, field) in FIELDS {
        message = message.replace(option, &format!("{field:?}"));
    }
    message
}

fn selector_fields(ui: &mut Ui, options: &mut ImportOptions) {
    let all = [
        ("Solid tiles", &mut options.solid, "auto, or layer:Walls, tile:7"),
        ("Floor tiles", &mut options.floor, "auto, or tile:1-4, empty"),
        ("Water tiles", &mut options.water, "auto, or class:sea"),
        ("Enemies", &mut options.enemies, "auto, or layer:Actors, name:crab"),
    ];
    for (label, selectors, example) in all {
        let shown = selectors.iter().map(Selector::to_string).collect::<Vec<_>>().join(", ");
        let read =
            |text: &str| text.split(',').map(str::trim).filter(|word| !word.is_empty()).map(str::parse).collect();
        if let Some(new) = fields::checked_text(ui, label, &shown, example, read) {
            *selectors = new;
        }
    }
}

fn cutting_fields(ui: &mut Ui, Order { options, takes_folder, .. }: &mut Order) {
    fields::optional(ui, "Room size", &mut options.room_size, "auto, or 13x7");
    let name = |walls: &Option<bool>| match walls {
        None => "Auto".to_owned(),
        Some(true) => "One tile round each room".to_owned(),
        Some(false) => "None".to_owned(),
    };
    if let Some(walls) = fields::choice(ui, "Walls", Some(options.walls), [None, Some(true), Some(false)], name) {
        options.walls = walls;
    }
    ui.columns_const(|[left, right]| {
        left.checkbox(&mut options.chambers, "Cut into chambers");
        left.checkbox(&mut options.keep_outside, "Keep outside ground");
        right.checkbox(takes_folder, "All maps in its folder");
        right.checkbox(&mut options.without_art, "No art");
    });
}

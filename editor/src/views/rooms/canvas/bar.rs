//! The bars above and below the canvas.

use egui::containers::menu::MenuConfig;
use egui::{Popup, PopupCloseBehavior, Slider, Ui};
use levelsmith_edit::Command;

use super::{Canvas, Mode, OverlayChoice};
use crate::look::Icon;
use crate::look::commands::{command_icon, zoom_buttons};
use crate::look::widgets::{action_button, from_right, segments, small_icon};
use crate::request::Requests;

const ICON_SIDE: f32 = 26.0;

impl Canvas {
    pub(crate) fn top_bar(&mut self, ui: &mut Ui, modes: &[Mode], overlays: &[OverlayChoice], requests: &mut Requests) {
        let modes: Vec<_> = modes.iter().map(|&mode| (mode, mode.command().label())).collect();
        if !modes.is_empty()
            && let Some(mode) = segments(ui, 62.0 * modes.len() as f32, Some(self.mode), &modes)
        {
            requests.run(mode.command());
        }
        if self.mode == Mode::Map {
            self.overlay_menu(ui, overlays);
            command_icon(ui, Command::Grid, ICON_SIDE, self.shows_grid, requests);
        }
        if requests.offers(Command::Walkthrough) {
            command_icon(ui, Command::Walkthrough, ICON_SIDE, self.step.is_some(), requests);
        }
        zoom_buttons(ui, self.camera().zoom, requests);
    }

    fn overlay_menu(&mut self, ui: &mut Ui, choices: &[OverlayChoice]) {
        let button = action_button(ui, Some(Icon::LAYERS), "Overlays", false);
        let stays_open = PopupCloseBehavior::CloseOnClickOutside;
        let info = egui::UiStackInfo::new(egui::UiKind::Menu)
            .with_tag_value(MenuConfig::MENU_CONFIG_TAG, MenuConfig::new().close_behavior(stays_open));
        Popup::menu(&button).close_behavior(stays_open).info(info).show(|ui| {
            for &OverlayChoice { overlay, name, .. } in choices {
                let mut is_on = self.overlays.contains(overlay);
                if ui.checkbox(&mut is_on, name).changed() {
                    self.overlays = if is_on { self.overlays.with(overlay) } else { self.overlays.without(overlay) };
                }
            }
        });
    }

    pub(crate) fn walkthrough_bar(&mut self, ui: &mut Ui, steps: &[String]) {
        let Some(step) = self.step else { return };
        let count = steps.len().max(1);
        let mut number = (step + 1).min(count);
        let controls = |ui: &mut Ui| {
            ui.label(format!("Step {number} of {count}"));
            ui.spacing_mut().slider_width = (ui.available_width() - 40.0).max(40.0);
            ui.add(Slider::new(&mut number, 1..=count).show_value(false)).accessible_name("Step");
            from_right(ui, |ui| small_icon(ui, Icon::CLOSE, "End the walkthrough"))
        };
        let is_closed = ui.horizontal(controls).inner;
        let text = steps.get(number - 1).map_or("A walkthrough needs a start room.", String::as_str);
        // A bar that grew with its text would shift the map at each step.
        ui.allocate_ui(egui::vec2(ui.available_width(), 34.0), |ui| {
            ui.set_min_height(34.0);
            ui.weak(text);
        });
        self.step = if is_closed { None } else { Some(number - 1) };
    }
}

//! The player as a program with a window of its own.

use std::path::PathBuf;

use egui::{Ui, ViewportCommand};
use levelsmith_art::palette;
use levelsmith_shell::{Program, Store};

use crate::opening::Opened;
use crate::{Player, color32};

impl Player {
    /// A player that keeps its settings and saved games in `folder`.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self::with_store(Store::in_folder(folder))
    }

    /// A player with the user's own store, speakers and pads.
    pub(crate) fn on_desktop(context: &egui::Context, opened: Option<Opened>) -> Self {
        let mut player = Self::with_store(Store::of_user(Program::Player));
        player.stack.connect_devices(context);
        if let Some(opened) = opened {
            player.stack.open(opened);
        }
        context.all_styles_mut(restyle);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        player
    }
}

impl eframe::App for Player {
    // Unlike `ui`, this runs while the window is minimised, too.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if !context.input(|input| input.viewport().close_requested()) {
            return;
        }
        if self.stack.ask_before_quitting() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            return;
        }
        let is_saved = self.leave_game();
        if !is_saved && !self.has_refused_to_close {
            self.has_refused_to_close = true;
            context.send_viewport_cmd(ViewportCommand::CancelClose);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    // On macOS, Cmd+Q ends the program without asking the window to close.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.leave_game();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

/// The palette and larger letters, for the one thing that egui draws: the path field.
fn restyle(style: &mut egui::Style) {
    for font in style.text_styles.values_mut() {
        font.size *= 1.5;
    }
    style.spacing.interact_size.y = 28.0;
    style.spacing.button_padding = egui::vec2(12.0, 2.0);
    style.spacing.window_margin = 14.0.into();
    style.spacing.menu_margin = 14.0.into();
    style.visuals = egui::Visuals::dark();
    let visuals = &mut style.visuals;
    visuals.window_fill = color32(palette::NIGHT);
    visuals.extreme_bg_color = color32(palette::INK);
    visuals.override_text_color = Some(color32(palette::MIST));
    visuals.selection.bg_fill = color32(palette::DARK_BLUE);
    visuals.widgets.inactive.weak_bg_fill = color32(palette::SLATE);
    visuals.widgets.hovered.weak_bg_fill = color32(palette::STONE);
}

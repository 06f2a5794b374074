//! The player as a program with a window of its own.

use std::path::{Path, PathBuf};

use egui::{Event, Key, Ui, ViewportCommand};
use levelsmith_art::palette;

use crate::opening::Opened;
use crate::screens::Title;
use crate::skins::Override;
use crate::stack::ScreenStack;
use crate::{Mixer, PadButton, color32};
use levelsmith_shell::{Program, Store};

/// The whole player, from its main menu on.
///
/// It opens no device by itself: its sound is drawn from [`Player::take_sound`], and pads come by [`Player::press_pad`].
pub struct Player {
    stack: ScreenStack,
    is_full_screen: bool,
    /// A game that cannot be saved keeps the window open, but only once.
    has_refused_to_close: bool,
}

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

    fn with_store(store: Store) -> Self {
        let mut stack = ScreenStack::new(store, false);
        stack.screens.push(Box::new(Title::default()));
        Self { stack, is_full_screen: false, has_refused_to_close: false }
    }

    /// Plays the level, pack or replay at `path`, or shows why it cannot.
    pub fn open(&mut self, path: &Path) {
        self.stack.open_path(path);
    }

    /// Draws every level in `skin`, which is a built-in name or a path, whatever the level names.
    pub fn use_skin(&mut self, skin: &str) {
        self.stack.services.skins.overridden_by = Override::Named(skin.to_owned());
    }

    /// Sends all sound from now on to the mixer that it gives.
    pub fn take_sound(&mut self) -> Mixer {
        self.stack.take_sound()
    }

    /// Tells it that `button` of the pad numbered `pad` went down or came up.
    pub fn press_pad(&self, pad: usize, button: PadButton, is_down: bool) {
        self.stack.services.pads.report(pad, button, is_down);
    }

    /// Saves any game in progress, as closing the window does, and goes back to the main menu.
    ///
    /// If that fails, it shows why, goes on with the game, and answers false.
    pub fn leave_game(&mut self) -> bool {
        self.stack.close_down_to(1)
    }

    /// Shows one frame in all the room that `ui` has.
    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.stack.offer_path(&path);
        }
        self.stack.show(ui);
        let settings = &mut self.stack.services.settings;
        let is_switch = |event: &Event| matches!(event, Event::Key { key: Key::F11, pressed: true, repeat: false, .. });
        if ui.input(|input| input.events.iter().any(is_switch)) {
            settings.full_screen = !settings.full_screen;
        }
        if self.is_full_screen != settings.full_screen {
            self.is_full_screen = settings.full_screen;
            ui.send_viewport_cmd(ViewportCommand::Fullscreen(settings.full_screen));
        }
        if self.stack.screens.is_empty() {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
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

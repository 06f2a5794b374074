//! Buttons and menus that ask for commands.

use egui::{Button, Response, Ui};
use levelsmith_edit::Command;

use super::Icon;
use super::widgets::{action_button, from_right, icon_button, key_cap};
use crate::keys::shortcut_text;
use crate::request::Requests;

/// Has a click on `button` ask for `command`, and adds its tooltip: its name, its shortcut and what it does.
pub(crate) fn connect(button: Response, command: Command, requests: &mut Requests) {
    connect_called(button, command, [command.label(), command.about()], requests);
}

fn connect_called(button: Response, command: Command, [label, about]: [&str; 2], requests: &mut Requests) {
    let button = button.on_hover_ui(|ui| {
        ui.horizontal(|ui| {
            ui.label(label);
            if let Some(keys) = shortcut_text(ui, command) {
                key_cap(ui, &keys);
            }
        });
        ui.weak(about);
    });
    if button.clicked() {
        requests.run(command);
    }
}

/// The entries of a menu, with a line between groups.
pub(crate) fn menu_items(ui: &mut Ui, groups: &[&[Command]], requests: &mut Requests) {
    ui.set_min_width(230.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.x = 8.0;
    for (number, group) in groups.iter().enumerate() {
        if number > 0 {
            ui.separator();
        }
        for &command in *group {
            let button = Button::new(command.label()).shortcut_text(shortcut_text(ui, command).unwrap_or_default());
            let entry = ui.add_enabled(requests.offers(command), button).accessible_name(command.label());
            if entry.on_hover_text(command.about()).clicked() {
                requests.run(command);
            }
        }
    }
}

/// The icon of `command`, as a button.
pub(crate) fn command_icon(ui: &mut Ui, command: Command, side: f32, is_on: bool, requests: &mut Requests) {
    command_icon_called(ui, command, [command.label(), command.about()], side, is_on, requests);
}

/// [`command_icon`], under a view's own label and sentence.
pub(crate) fn command_icon_called(
    ui: &mut Ui,
    command: Command,
    words: [&str; 2],
    side: f32,
    is_on: bool,
    requests: &mut Requests,
) {
    let icon = Icon::of(command).unwrap_or(Icon::DOT);
    let button = ui.add_enabled_ui(requests.offers(command), |ui| icon_button(ui, icon, words[0], side, is_on));
    connect_called(button.inner, command, words, requests);
}

/// The icon and name of `command`, as a button.
pub(crate) fn command_button(ui: &mut Ui, command: Command, is_primary: bool, requests: &mut Requests) {
    let add = |ui: &mut Ui| action_button(ui, Icon::of(command), command.label(), is_primary);
    connect(ui.add_enabled_ui(requests.offers(command), add).inner, command, requests);
}

/// The buttons that zoom a canvas, at the right end of its bar.
pub(crate) fn zoom_buttons(ui: &mut Ui, zoom: f32, requests: &mut Requests) {
    const SIDE: f32 = 26.0;
    from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        // What a narrow bar has no room for is still in the View menu.
        for command in [Command::ZoomToSelection, Command::ZoomToFit, Command::ZoomIn, Command::ZoomOut] {
            if ui.available_width() >= SIDE {
                command_icon(ui, command, SIDE, false, requests);
            }
        }
        if ui.available_width() >= 40.0 {
            ui.weak(format!("{:.0}%", zoom * 100.0));
        }
    });
}

//! The bars above and below the canvas.

use egui::containers::menu::MenuConfig;
use egui::{Popup, PopupCloseBehavior, Slider, Ui};
use levelsmith_art::Overlay;
use levelsmith_edit::{Command, Content};
use levelsmith_level::Level;

use super::View;
use crate::app::command_icon;
use crate::look::Icon;
use crate::look::widgets::{action_button, from_right, segments, small_icon};
use crate::tab::Tab;

/// The overlays that say something about `content`, with their names.
fn overlays_of(content: &Content) -> &'static [(Overlay, &'static str)] {
    match content {
        Content::Level(Level::Dungeon(_)) => &[
            (Overlay::Sections, "Sections"),
            (Overlay::Stairs, "Staircase lines"),
            (Overlay::Clusters, "Clusters"),
            (Overlay::Distance, "Distance"),
            (Overlay::Strength, "Enemy strength"),
            (Overlay::Access, "Access"),
            (Overlay::Route, "Route to the chalice"),
            (Overlay::Templates, "Templates"),
            (Overlay::Pins, "Pins"),
            (Overlay::Problems, "Problem marks"),
        ],
        Content::Level(_) => &[
            (Overlay::Distance, "Depth"),
            (Overlay::Route, "Route to an exit"),
            (Overlay::Templates, "Templates"),
            (Overlay::Pins, "Pins"),
            (Overlay::Problems, "Problem marks"),
        ],
        _ => &[(Overlay::Templates, "Names"), (Overlay::Problems, "Problem marks")],
    }
}

pub(crate) fn view_bar(ui: &mut Ui, tab: &mut Tab, asked: &mut Vec<Command>) {
    let views = [Command::ViewMap, Command::ViewGraph, Command::ViewMission];
    let offered: Vec<_> =
        views.iter().filter(|it| it.is_available(Some(&tab.document))).map(|&it| (it, it.label())).collect();
    if !offered.is_empty() {
        asked.extend(segments(ui, 62.0 * offered.len() as f32, Some(views[tab.canvas.view as usize]), &offered));
    }
    if tab.canvas.view == View::Map {
        let button = action_button(ui, Some(Icon::LAYERS), "Overlays", false);
        let stays_open = PopupCloseBehavior::CloseOnClickOutside;
        let info = egui::UiStackInfo::new(egui::UiKind::Menu)
            .with_tag_value(MenuConfig::MENU_CONFIG_TAG, MenuConfig::new().close_behavior(stays_open));
        Popup::menu(&button).close_behavior(stays_open).info(info).show(|ui| overlay_list(ui, tab));
        command_icon(ui, Command::Grid, 26.0, tab.canvas.shows_grid, Some(tab), asked);
        if Command::Walkthrough.is_available(Some(&tab.document)) {
            command_icon(ui, Command::Walkthrough, 26.0, tab.canvas.step.is_some(), Some(tab), asked);
        }
    }
    from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        // What a narrow bar has no room for is still in the View menu.
        for command in [Command::ZoomToSelection, Command::ZoomToFit, Command::ZoomIn, Command::ZoomOut] {
            if ui.available_width() >= 26.0 {
                command_icon(ui, command, 26.0, false, Some(tab), asked);
            }
        }
        if ui.available_width() >= 40.0 {
            ui.weak(format!("{:.0}%", tab.canvas.camera().zoom * 100.0));
        }
    });
}

fn overlay_list(ui: &mut Ui, tab: &mut Tab) {
    for &(overlay, name) in overlays_of(tab.document.content()) {
        let overlays = &mut tab.canvas.overlays;
        let mut is_on = overlays.contains(overlay);
        if ui.checkbox(&mut is_on, name).changed() {
            *overlays = if is_on { overlays.with(overlay) } else { overlays.without(overlay) };
        }
    }
}

pub(crate) fn walkthrough_bar(ui: &mut Ui, tab: &mut Tab) {
    let steps = tab.checks.walkthrough();
    let mut number = tab.canvas.step.map_or(1, |step| step + 1).min(steps.len()).max(1);
    let is_closed = ui.horizontal(|ui| {
        ui.label(format!("Step {number} of {}", steps.len().max(1)));
        ui.spacing_mut().slider_width = (ui.available_width() - 40.0).max(40.0);
        ui.add(Slider::new(&mut number, 1..=steps.len().max(1)).show_value(false)).accessible_name("Step");
        from_right(ui, |ui| small_icon(ui, Icon::CLOSE, "End the walkthrough"))
    });
    let text = steps.get(number - 1).map_or("A walkthrough needs a start room.", String::as_str);
    // A bar that grew with its text would shift the map at each step.
    ui.allocate_ui(egui::vec2(ui.available_width(), 34.0), |ui| {
        ui.set_min_height(34.0);
        ui.weak(text);
    });
    tab.canvas.step = Some(number - 1).filter(|_| !is_closed.inner);
}

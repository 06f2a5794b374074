//! Where the panels lie.

use std::path::Path;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};
use levelsmith_art::Skin;

use super::welcome::Welcome;
use super::{status, tab_strip, top_bar};
use crate::flows::generating;
use crate::look::Colors;
use crate::look::widgets::segments;
use crate::panels::{history, problems, proof, tool_rail};
use crate::request::Request;
use crate::workspace::{Front, LeftPanel, RightPanel, Tab, Workspace};

fn frame(fill: egui::Color32, x: i8, y: i8) -> Frame {
    Frame::new().fill(fill).inner_margin(Margin::symmetric(x, y))
}

fn scrolled(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, add);
}

pub(super) fn show(ui: &mut Ui, workspace: &mut Workspace, welcome: &mut Welcome) {
    let colors = Colors::of(ui);
    let bar = |panel: Panel, height, y| panel.exact_size(height).frame(frame(colors.bar, 8, y));
    let menus = bar(Panel::top("menus"), 38.0, 6).show_separator_line(false);
    menus.show(ui, |ui| top_bar::show(ui, &mut workspace.generator, &mut workspace.requests));
    bar(Panel::top("tabs"), 31.0, 0).show(ui, |ui| tab_strip::show(ui, workspace));
    bar(Panel::bottom("status"), 26.0, 1).show(ui, |ui| status::show_bar(ui, workspace));
    let left = Panel::left("left").exact_size(244.0).resizable(false).frame(frame(colors.panel, 10, 8));
    let middle = CentralPanel::default().frame(frame(colors.canvas, 0, 0));
    match workspace.tabs.front() {
        Front::Tab(_) => {
            if let Some(view) = workspace.tabs.in_front().map(Tab::view)
                && let Some(tools) = view.tools()
            {
                let rail = Panel::left("tools").exact_size(43.0).resizable(false).frame(frame(colors.panel, 5, 6));
                rail.show(ui, |ui| {
                    scrolled(ui, "tools", |ui| tool_rail::show(ui, view, tools, &mut workspace.requests));
                });
                left.show(ui, |ui| left_panel(ui, workspace));
            }
            let right = Panel::right("right").default_size(290.0).size_range(250.0..=520.0);
            right.frame(frame(colors.panel, 0, 0)).show(ui, |ui| right_panel(ui, workspace));
            if let Some((view, mut context)) = workspace.view() {
                middle.show(ui, |ui| view.middle(ui, &mut context));
            }
        }
        Front::Gallery => {
            left.show(ui, |ui| generator_panel(ui, workspace));
            middle.show(ui, |ui| gallery(ui, workspace));
        }
        Front::Welcome => {
            middle.show(ui, |ui| welcome.show(ui, workspace.preferences.recent(), &mut workspace.requests));
        }
    }
}

fn generator_panel(ui: &mut Ui, workspace: &mut Workspace) {
    scrolled(ui, "generator", |ui| workspace.generator.show(ui, &mut workspace.tabs, &mut workspace.requests));
}

fn gallery(ui: &mut Ui, workspace: &mut Workspace) {
    let kind = workspace.generator.recipe.settings.kind();
    let skin = match &workspace.generator.recipe.settings.meta.skin {
        Some(name) => workspace.skins.named(name, Path::new(""), &workspace.tabs),
        None => Skin::default(),
    };
    if let Some(gallery) = &mut workspace.gallery
        && let Some(seed) = gallery.show(ui, workspace.generator.checked(), kind, &skin)
    {
        workspace.requests.push(Request::Generating(generating::Step::OpenSeed(seed)));
    }
}

fn left_panel(ui: &mut Ui, workspace: &mut Workspace) {
    let choices = [(LeftPanel::Palette, "Palette"), (LeftPanel::Generator, "Generator")];
    if let Some(chosen) = segments(ui, ui.available_width(), Some(workspace.left_panel), &choices) {
        workspace.left_panel = chosen;
    }
    match workspace.left_panel {
        LeftPanel::Palette => {
            if let Some((view, context)) = workspace.view() {
                view.palette_drawer(ui, context.document, &context.skins.own);
                scrolled(ui, "palette", |ui| view.palette(ui, context.document, &context.skins.own));
            }
        }
        LeftPanel::Generator => generator_panel(ui, workspace),
    }
}

fn right_panel(ui: &mut Ui, workspace: &mut Workspace) {
    let Some(tab) = workspace.tabs.in_front_mut() else { return };
    let inset = frame(Colors::of(ui).panel, 10, 8);
    let height = ui.available_height();
    // Each is a panel of its own, with its own height: the list takes room only when it has something to say.
    let list = match tab.checks.problems().len() {
        0 => Panel::bottom("no problems").exact_size(76.0).resizable(false),
        // A trap has many buttons.
        1 if tab.checks.trap().is_none() => {
            Panel::bottom("one problem").resizable(true).default_size(190.0).size_range(90.0..=height * 0.8)
        }
        _ => Panel::bottom("problems").resizable(true).default_size(height * 0.45).size_range(90.0..=height * 0.8),
    };
    list.frame(inset).show(ui, |ui| problems::show(ui, tab, &mut workspace.requests));
    CentralPanel::default().frame(inset).show(ui, |ui| above_the_problems(ui, workspace));
}

fn above_the_problems(ui: &mut Ui, workspace: &mut Workspace) {
    let choices =
        [(RightPanel::Inspector, "Inspector"), (RightPanel::History, "History"), (RightPanel::Proof, "Proof")];
    if let Some(chosen) = segments(ui, ui.available_width(), Some(workspace.right_panel), &choices) {
        workspace.right_panel = chosen;
    }
    let Some(tab) = workspace.tabs.in_front_mut() else { return };
    match workspace.right_panel {
        RightPanel::Inspector => {
            if let Some((view, mut context)) = workspace.view() {
                // A text field that is being typed in must not carry its text over to another document.
                scrolled(ui, "inspector", |ui| ui.push_id(context.tab, |ui| view.inspector(ui, &mut context)).inner);
            }
        }
        RightPanel::History => history::show(ui, &mut tab.document),
        RightPanel::Proof => {
            scrolled(ui, "proof", |ui| proof::show(ui, tab, &mut workspace.skill, &mut workspace.requests));
        }
    }
}

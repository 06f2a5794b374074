//! The window round the views: menus, tabs, side panels and the status bar.

mod layout;
mod status;
mod tab_strip;
mod top_bar;
mod welcome;

use egui::{CentralPanel, Color32, Frame, Label, Margin, Panel, RichText, Ui, ViewportCommand};
use levelsmith_edit::{Command, Document};

use crate::look::Colors;
use crate::look::widgets::{action_button, from_right, key_cap};
use crate::workspace::Workspace;
use welcome::Welcome;

#[derive(Default)]
pub(crate) struct Window {
    welcome: Welcome,
    title: String,
}

impl Window {
    pub(crate) fn is_busy(&self) -> bool {
        self.welcome.is_busy()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let offered = Command::ALL.iter().copied().filter(|&command| workspace.offers(command)).collect();
        workspace.requests.offer(offered);
        self.welcome.take_examples();
        layout::show(ui, workspace, &mut self.welcome);
        status::show_toast(ui, &mut workspace.toast);
    }

    pub(crate) fn update_title(&mut self, workspace: &Workspace) {
        let title = match workspace.document() {
            Some(document) if document.is_dirty() => format!("{}* - Levelsmith", document.title()),
            Some(document) => format!("{} - Levelsmith", document.title()),
            None => "Levelsmith".to_owned(),
        };
        if title != self.title {
            workspace.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

/// Fills the window with the game, under a bar that leads back.
pub(crate) fn show_playtest(ui: &mut Ui, workspace: &mut Workspace) {
    let title = workspace.document().map(Document::title).unwrap_or_default();
    let Some(playtest) = &mut workspace.playtest else { return };
    let bar = |ui: &mut Ui| {
        ui.label(title);
        from_right(ui, |ui| {
            key_cap(ui, "Esc");
            action_button(ui, None, "Back to the editor", false).clicked()
        })
    };
    let frame = Frame::new().fill(Colors::of(ui).bar).inner_margin(Margin::symmetric(10, 4));
    let bar_and_trap = |ui: &mut Ui| {
        let is_left = ui.horizontal(bar).inner;
        if let Some(trap) = &workspace.watched_trap {
            ui.add(Label::new(RichText::new(trap).color(Colors::of(ui).error)).wrap());
        }
        is_left
    };
    let is_left = Panel::top("playtest").frame(frame).show(ui, bar_and_trap).inner;
    let game = CentralPanel::default().frame(Frame::new().fill(Color32::BLACK));
    let goes_on = game.show(ui, |ui| playtest.show(ui)).inner;
    if is_left || !goes_on {
        workspace.playtest = None;
        workspace.watched_trap = None;
        ui.request_repaint();
    }
}

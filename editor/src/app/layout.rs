//! Where the panels lie.

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};
use levelsmith_edit::Content;

use super::{Editor, Front};
use crate::look::Colors;
use crate::look::widgets::segments;
use crate::panels::{history, pack, palette, problems, proof};
use crate::{canvas, inspector, pill};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LeftPanel {
    Palette,
    Generator,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RightPanel {
    Inspector,
    History,
    Proof,
}

fn frame(fill: egui::Color32, x: i8, y: i8) -> Frame {
    Frame::new().fill(fill).inner_margin(Margin::symmetric(x, y))
}

fn scrolled(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, add);
}

impl Editor {
    pub(super) fn lay_out(&mut self, ui: &mut Ui) {
        let colors = Colors::of(ui);
        let bar = |panel: Panel, height, y| panel.exact_size(height).frame(frame(colors.bar, 8, y));
        bar(Panel::top("menus"), 38.0, 6).show_separator_line(false).show(ui, |ui| self.top_bar(ui));
        bar(Panel::top("tabs"), 31.0, 0).show(ui, |ui| self.tab_strip(ui));
        bar(Panel::bottom("status"), 26.0, 1).show(ui, |ui| self.status_bar(ui));
        let left = Panel::left("left").exact_size(244.0).resizable(false).frame(frame(colors.panel, 10, 8));
        let middle = CentralPanel::default().frame(frame(colors.canvas, 0, 0));
        match (self.front, self.front_index()) {
            (_, Some(index)) => {
                if self.tabs[index].document.level().is_some() {
                    let rail = Panel::left("tools").exact_size(43.0).resizable(false).frame(frame(colors.panel, 5, 6));
                    rail.show(ui, |ui| {
                        scrolled(ui, "tools", |ui| palette::rail(ui, &self.tabs[index], &mut self.asked));
                    });
                    left.show(ui, |ui| self.left_panel(ui, index));
                }
                let right = Panel::right("right").default_size(290.0).size_range(250.0..=520.0);
                right.frame(frame(colors.panel, 0, 0)).show(ui, |ui| self.right_panel(ui, index));
                middle.show(ui, |ui| self.middle(ui, index));
            }
            (Front::Gallery, _) => {
                left.show(ui, |ui| scrolled(ui, "generator", |ui| self.generator_panel(ui)));
                middle.show(ui, |ui| self.show_gallery(ui));
            }
            _ => _ = middle.show(ui, |ui| self.welcome(ui)),
        }
        self.show_notice(ui);
    }

    fn left_panel(&mut self, ui: &mut Ui, index: usize) {
        let choices = [(LeftPanel::Palette, "Palette"), (LeftPanel::Generator, "Generator")];
        self.left = segments(ui, ui.available_width(), Some(self.left), &choices).unwrap_or(self.left);
        let tab = &mut self.tabs[index];
        match self.left {
            LeftPanel::Palette if tab.is_bottle() => {
                scrolled(ui, "bottle", |ui| tab.bottle.palette(ui, &mut tab.tools));
            }
            LeftPanel::Palette => scrolled(ui, "palette", |ui| palette::show(ui, tab)),
            LeftPanel::Generator => scrolled(ui, "generator", |ui| self.generator_panel(ui)),
        }
    }

    fn right_panel(&mut self, ui: &mut Ui, index: usize) {
        let (tab, asked, inset) = (&mut self.tabs[index], &mut self.asked, frame(Colors::of(ui).panel, 10, 8));
        let height = ui.available_height();
        // Each is a panel of its own, with its own height: the list takes room only when it has something to say.
        let list = match tab.checks.problems().len() {
            0 => Panel::bottom("no problems").exact_size(76.0).resizable(false),
            1 => Panel::bottom("one problem").resizable(true).default_size(190.0).size_range(90.0..=height * 0.8),
            _ => Panel::bottom("problems").resizable(true).default_size(height * 0.45).size_range(90.0..=height * 0.8),
        };
        list.frame(inset).show(ui, |ui| problems::show(ui, tab, asked));
        let mut wish = None;
        CentralPanel::default().frame(inset).show(ui, |ui| {
            let choices =
                [(RightPanel::Inspector, "Inspector"), (RightPanel::History, "History"), (RightPanel::Proof, "Proof")];
            self.right = segments(ui, ui.available_width(), Some(self.right), &choices).unwrap_or(self.right);
            match self.right {
                RightPanel::Inspector => scrolled(ui, "inspector", |ui| inspector::show(ui, tab, asked)),
                RightPanel::History => history::show(ui, &mut tab.document),
                RightPanel::Proof => scrolled(ui, "proof", |ui| wish = proof::show(ui, tab, asked)),
            }
        });
        wish.into_iter().for_each(|wish| self.use_proof(wish));
    }

    fn middle(&mut self, ui: &mut Ui, index: usize) {
        let (tab, asked, strip) = (&mut self.tabs[index], &mut self.asked, frame(Colors::of(ui).panel, 8, 6));
        if matches!(tab.document.content(), Content::Pack(_)) {
            let open_levels = self.open_levels();
            let wish = pack::show(ui, &mut self.tabs[index], &open_levels);
            return wish.into_iter().for_each(|wish| self.build_pack(wish));
        }
        if tab.is_bottle() {
            let (problems, proof) = (tab.checks.problems(), tab.proof.as_ref().filter(|it| it.is_of(&tab.document)));
            let focused = tab.checks.focused.and_then(|number| problems.get(number));
            let attempt = proof.filter(|it| it.is_shown).and_then(|it| it.attempts.first());
            return tab.bottle.canvas(
                ui,
                &mut tab.document,
                &mut tab.tools,
                pill::Findings { problems, focused, attempt },
                asked,
            );
        }
        Panel::top("view").frame(strip).show(ui, |ui| ui.horizontal(|ui| canvas::view_bar(ui, tab, asked)));
        if tab.canvas.step.is_some() {
            Panel::bottom("walkthrough").frame(strip).show(ui, |ui| canvas::walkthrough_bar(ui, tab));
        }
        canvas::show(ui, tab, asked);
    }
}

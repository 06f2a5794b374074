//! The levels of a pack, in the order of play.

use egui::{Frame, Id, Label, Panel, RichText, ScrollArea, Sense, Ui, vec2};
use levelsmith_base::{Cell, Problem, is_valid};
use levelsmith_edit::{Command, Content};
use levelsmith_level::Level;

use super::problems::tally;
use crate::generator::kind_name;
use crate::look::widgets::{action_button, card, from_right, hint, icon_button};
use crate::look::{Colors, Icon, Thumbnail};
use crate::tab::Tab;

const PICTURE: egui::Vec2 = vec2(130.0, 84.0);

/// A change to a pack.
pub(crate) enum Wish {
    AddFile,
    AddTab(u64),
    GenerateAll,
    Edit(usize),
    Remove(usize),
    Move { from: usize, to: usize },
}

/// `open_levels` are the ids and titles of the tabs that hold a level.
pub(crate) fn show(ui: &mut Ui, tab: &mut Tab, open_levels: &[(u64, String)]) -> Option<Wish> {
    let strip = Frame::new().fill(Colors::of(ui).panel).inner_margin(8);
    let mut wish = Panel::top("pack").frame(strip).show(ui, |ui| ui.horizontal(|ui| bar(ui, open_levels)).inner).inner;
    let Content::Pack(pack) = tab.document.content() else { return None };
    if tab.thumbnails.0 != tab.document.settled_revision() {
        tab.thumbnails = (tab.document.settled_revision(), Vec::new());
    }
    tab.thumbnails.1.resize_with(pack.levels.len(), Thumbnail::default);
    Frame::new().inner_margin(14).show(ui, |ui| {
        if pack.levels.is_empty() {
            hint(ui, "A pack is a campaign: levels of any kinds, played in order. Add some above.");
        }
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, PICTURE.y + 16.0, pack.levels.len(), |ui, rows| {
            for number in rows {
                let is_own = |problem: &&Problem| problem.room == Some(Cell::new(number as i32, 0));
                let problems: Vec<Problem> = tab.checks.problems().iter().filter(is_own).cloned().collect();
                let entry = Entry { number, count: pack.levels.len(), level: &pack.levels[number], problems };
                wish = entry.show(ui, &mut tab.thumbnails.1[number]).or(wish.take());
            }
        });
    });
    wish
}

fn bar(ui: &mut Ui, open_levels: &[(u64, String)]) -> Option<Wish> {
    let mut wish = action_button(ui, Icon::of(Command::Open), "Add a file…", false).clicked().then_some(Wish::AddFile);
    let add_open = ui
        .add_enabled_ui(!open_levels.is_empty(), |ui| action_button(ui, Some(Icon::PLUS), "Add an open level", false));
    egui::Popup::menu(&add_open.inner).show(|ui| {
        for (id, title) in open_levels {
            wish = ui.button(format!("Add {title}")).clicked().then_some(Wish::AddTab(*id)).or(wish.take());
        }
    });
    let generate = action_button(ui, Icon::of(Command::Generate), "Add a generated campaign", false);
    generate
        .on_hover_text("Seven levels of all three kinds, which grow harder")
        .clicked()
        .then_some(Wish::GenerateAll)
        .or(wish)
}

struct Entry<'a> {
    number: usize,
    count: usize,
    level: &'a Level,
    problems: Vec<Problem>,
}

impl Entry<'_> {
    fn show(&self, ui: &mut Ui, thumbnail: &mut Thumbnail) -> Option<Wish> {
        let (colors, number) = (Colors::of(ui), self.number);
        let line = |ui: &mut Ui| {
            ui.add_sized([28.0, PICTURE.y], Label::new(RichText::new((number + 1).to_string()).size(20.0).weak()));
            let picture = |ui: &mut Ui| {
                let rect = ui.allocate_exact_size(PICTURE, Sense::hover()).0;
                thumbnail.paint(ui, self.level, rect);
            };
            ui.dnd_drag_source(Id::unique("pack level").with(number), number, picture);
            from_right(ui, |ui| {
                let wish = self.buttons(ui);
                ui.vertical(|ui| self.description(ui));
                wish
            })
        };
        let shown = card(ui).fill(colors.panel).show(ui, |ui| ui.horizontal(line).inner);
        if let Some(from) = shown.response.dnd_hover_payload::<usize>().filter(|from| **from != number) {
            let y = if *from < number { shown.response.rect.bottom() + 3.0 } else { shown.response.rect.top() - 3.0 };
            ui.painter().hline(shown.response.rect.x_range(), y, (2.0, colors.accent));
        }
        shown.response.dnd_release_payload::<usize>().map(|from| Wish::Move { from: *from, to: number }).or(shown.inner)
    }

    fn description(&self, ui: &mut Ui) {
        let colors = Colors::of(ui);
        ui.add_space(10.0);
        ui.add(Label::new(RichText::new(self.level.title()).size(15.0)).truncate());
        let size = self.level.map().map(|map| format!(" of {} rooms", map.rooms.len())).unwrap_or_default();
        let difficulty = self.level.as_dungeon().map(|it| format!(", {}", it.difficulty)).unwrap_or_default();
        ui.weak(format!("{}{size}{difficulty}", kind_name(self.level.kind())));
        let color = if is_valid(&self.problems) { colors.good } else { colors.error };
        ui.colored_label(color, tally(&self.problems).unwrap_or_else(|| "Keeps every rule".to_owned()));
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Wish> {
        let (from, place) = (self.number, self.number + 1);
        let buttons = [
            (Icon::CLOSE, format!("Remove level {place}"), true, Wish::Remove(from)),
            (Icon::DOWN, format!("Move level {place} down"), place < self.count, Wish::Move { from, to: from + 1 }),
            (Icon::UP, format!("Move level {place} up"), from > 0, Wish::Move { from, to: from.saturating_sub(1) }),
            (Icon::of(Command::Brush)?, format!("Edit level {place}"), true, Wish::Edit(from)),
        ];
        buttons.into_iter().fold(None, |chosen, (icon, label, is_enabled, wish)| {
            let button = ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, icon, &label, 28.0, false)).inner;
            button.on_hover_text(label).clicked().then_some(wish).or(chosen)
        })
    }
}

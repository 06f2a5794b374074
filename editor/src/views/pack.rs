//! The view of a pack: its levels, in the order of play.

use egui::{Context, Frame, Id, Label, Panel, RichText, ScrollArea, Sense, Ui, vec2};
use levelsmith_art::Skin;
use levelsmith_base::{Problem, Style, is_valid};
use levelsmith_edit::action::ViewAction;
use levelsmith_edit::{Command, Content, Document, Refused};
use levelsmith_level::{Level, Pack};

use super::{Status, View, ViewContext, not_offered};
use crate::flows::packing::Step;
use crate::generator::kind_name;
use crate::inspector;
use crate::look::widgets::{action_button, card, from_right, hint, icon_button, strip, title_case};
use crate::look::{Colors, Icon, Thumbnail};
use crate::panels::problems::tally;
use crate::request::Request;
use crate::workspace::PackSlot;

const PICTURE: egui::Vec2 = vec2(130.0, 84.0);

/// [`Document::edit`] for a pack.
pub(crate) fn edit_pack(document: &mut Document, name: &str, change: impl FnOnce(&mut Pack)) {
    document.edit(name, |content| {
        if let Content::Pack(pack) = content {
            change(pack);
        }
    });
}

/// The same for the levels of a pack.
pub(crate) fn edit_levels(document: &mut Document, name: &str, change: impl FnOnce(&mut Vec<Level>)) {
    edit_pack(document, name, |pack| change(&mut pack.levels));
}

#[derive(Default)]
pub(super) struct PackView {
    thumbnails: Vec<Thumbnail>,
    revision_of_thumbnails: u64,
}

/// What was asked of one of the levels.
enum LevelAction {
    Edit(usize),
    Remove(usize),
    Move { from: usize, to: usize },
}

impl View for PackView {
    fn offers(&self, action: ViewAction, _: &Document) -> bool {
        match action {
            ViewAction::Selection(_)
            | ViewAction::TakeTool(_)
            | ViewAction::ToggleMirror(_)
            | ViewAction::Canvas(_) => false,
        }
    }

    fn run(&mut self, action: ViewAction, _: &mut Document, _: &Context) -> Result<(), Refused> {
        not_offered(action);
        Ok(())
    }

    fn paste(&mut self, _: &str, _: &mut Document) -> Result<(), String> {
        Err("There is no place for that here.".to_owned())
    }

    fn middle(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        Panel::top("pack").frame(strip(ui).inner_margin(8)).show(ui, |ui| ui.horizontal(|ui| bar(ui, context)));
        match Frame::new().inner_margin(14).show(ui, |ui| self.list(ui, context)).inner {
            Some(LevelAction::Edit(number)) => {
                let level = context.document.content().levels()[number].clone();
                context.requests.push(Request::Packing(Step::EditLevel(PackSlot { pack: context.tab, number, level })));
            }
            Some(LevelAction::Remove(number)) => edit_levels(context.document, "Remove a level", |levels| {
                levels.remove(number);
            }),
            Some(LevelAction::Move { from, to }) => edit_levels(context.document, "Move a level", |levels| {
                // The pack may have shrunk while the picture was dragged.
                if from.max(to) < levels.len() {
                    let level = levels.remove(from);
                    levels.insert(to, level);
                }
            }),
            None => {}
        }
    }

    fn inspector(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        inspector::show_document(ui, context, |_, _| {});
    }

    fn status(&self, _: &Document) -> Status {
        Status { help: "The levels are played from the top down.".to_owned(), facts: Vec::new() }
    }
}

impl PackView {
    fn list(&mut self, ui: &mut Ui, context: &ViewContext) -> Option<LevelAction> {
        let levels = context.document.content().levels();
        if self.revision_of_thumbnails != context.document.settled_revision() {
            self.revision_of_thumbnails = context.document.settled_revision();
            self.thumbnails.clear();
        }
        self.thumbnails.resize_with(levels.len(), Thumbnail::default);
        if levels.is_empty() {
            hint(ui, "A pack is a campaign: levels of any kinds, played in order. Add some above.");
        }
        let mut asked = None;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, PICTURE.y + 16.0, levels.len(), |ui, numbers| {
            for number in numbers {
                let is_own = |problem: &&Problem| problem.room == Some(Content::cell_of_pack_level(number));
                let problems = context.checks.problems().iter().filter(is_own).cloned().collect();
                // An edit in this frame may have added a level, whose skin comes with the next.
                let skin = context.skins.of_levels.get(number).unwrap_or(&context.skins.own);
                let row =
                    LevelRow { number, is_last: number + 1 == levels.len(), level: &levels[number], skin, problems };
                if let Some(action) = row.show(ui, &mut self.thumbnails[number]) {
                    asked = Some(action);
                }
            }
        });
        asked
    }
}

fn bar(ui: &mut Ui, context: &mut ViewContext) {
    let pack = context.tab;
    let mut ask = |step| context.requests.push(Request::Packing(step));
    if action_button(ui, Icon::of(Command::Open), "Add a file…", false).clicked() {
        ask(Step::AskForFile { pack });
    }
    let button = |ui: &mut Ui| action_button(ui, Some(Icon::PLUS), "Add an open level", false);
    let button = ui.add_enabled_ui(!context.open_levels.is_empty(), button).inner;
    egui::Popup::menu(&button).show(|ui| {
        for (level, title) in &context.open_levels {
            if ui.button(format!("Add {title}")).clicked() {
                ask(Step::AddOpenLevel { pack, level: *level });
            }
        }
    });
    let button = action_button(ui, Icon::of(Command::Generate), "Add a generated campaign", false);
    let button = button.on_hover_text("Seven levels of all three kinds, which grow harder");
    egui::Popup::menu(&button).show(|ui| {
        for style in Style::OFFERED {
            if ui.button(format!("{} campaign", title_case(style))).clicked() {
                ask(Step::GenerateCampaign { pack, style });
                ui.close();
            }
        }
    });
}

struct LevelRow<'a> {
    number: usize,
    is_last: bool,
    level: &'a Level,
    skin: &'a Skin,
    problems: Vec<Problem>,
}

impl LevelRow<'_> {
    fn show(&self, ui: &mut Ui, thumbnail: &mut Thumbnail) -> Option<LevelAction> {
        let colors = Colors::of(ui);
        let number = self.number;
        let line = |ui: &mut Ui| {
            ui.add_sized([28.0, PICTURE.y], Label::new(RichText::new((number + 1).to_string()).size(20.0).weak()));
            ui.dnd_drag_source(Id::unique("pack level").with(number), number, |ui| {
                let (rect, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
                thumbnail.paint(ui, self.level, self.skin, rect);
            });
            from_right(ui, |ui| {
                let asked = self.buttons(ui);
                ui.vertical(|ui| self.description(ui));
                asked
            })
        };
        let shown = card(ui).fill(colors.panel).show(ui, |ui| ui.horizontal(line).inner);
        if let Some(from) = shown.response.dnd_hover_payload::<usize>()
            && *from != number
        {
            let y = if *from < number { shown.response.rect.bottom() + 3.0 } else { shown.response.rect.top() - 3.0 };
            ui.painter().hline(shown.response.rect.x_range(), y, (2.0, colors.accent));
        }
        match shown.response.dnd_release_payload::<usize>() {
            Some(from) => Some(LevelAction::Move { from: *from, to: number }),
            None => shown.inner,
        }
    }

    fn description(&self, ui: &mut Ui) {
        let colors = Colors::of(ui);
        ui.add_space(10.0);
        ui.add(Label::new(RichText::new(self.level.title()).size(15.0)).truncate());
        let size = self.level.map().map(|map| format!(" of {} rooms", map.rooms.len())).unwrap_or_default();
        let difficulty = self.level.as_dungeon().map(|it| format!(", {}", it.difficulty)).unwrap_or_default();
        ui.weak(format!("{}{size}{difficulty}", kind_name(self.level.kind())));
        let color = if is_valid(&self.problems) { colors.good } else { colors.error };
        let verdict = if self.problems.is_empty() { "Keeps every rule".to_owned() } else { tally(&self.problems) };
        ui.colored_label(color, verdict);
    }

    fn buttons(&self, ui: &mut Ui) -> Option<LevelAction> {
        let from = self.number;
        let place = from + 1;
        let buttons = [
            (Icon::CLOSE, format!("Remove level {place}"), true, LevelAction::Remove(from)),
            (Icon::DOWN, format!("Move level {place} down"), !self.is_last, LevelAction::Move { from, to: from + 1 }),
            (
                Icon::UP,
                format!("Move level {place} up"),
                from > 0,
                LevelAction::Move { from, to: from.saturating_sub(1) },
            ),
            (Icon::PENCIL, format!("Edit level {place}"), true, LevelAction::Edit(from)),
        ];
        let mut asked = None;
        for (icon, label, is_enabled, action) in buttons {
            let button = ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, icon, &label, 28.0, false)).inner;
            if button.on_hover_text(label).clicked() {
                asked = Some(action);
            }
        }
        asked
    }
}

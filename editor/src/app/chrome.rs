//! The menus, the top bar and the tabs.

use egui::{Align2, Button, CornerRadius, MenuBar, Rect, ScrollArea, TextStyle, Ui, UiBuilder, Vec2, vec2};
use levelsmith_edit::Command::{self, *};

use super::{Editor, Front};
use crate::keys::shortcut_text;
use crate::look::widgets::{action_button, explained, from_right, icon_button, named_area, small_icon, sprite};
use crate::look::{Colors, Icon};
use crate::tab::Tab;

type Groups = &'static [&'static [Command]];

pub(super) const NEW: &[Command] = &[NewDungeon, NewBottle, NewStage, NewRoomSet, NewPack];
const EXPORTS: &[Command] = &[ExportJson, ExportImage, ExportTiled, ExportLdtk, ExportDot];
const MENUS: &[(&str, Groups)] = &[
    ("File", &[NEW, &[Open, Import], &[Save, SaveAs], EXPORTS, &[Close, Quit]]),
    (
        "Edit",
        &[
            &[Undo, Redo],
            &[Cut, Copy, Paste, Duplicate, Delete],
            &[SelectAll, SelectNone, FlipAcross, FlipDown],
            &[AddToRoomSet, AddToPack],
        ],
    ),
    (
        "View",
        &[
            &[ViewMap, ViewGraph, ViewMission],
            &[ZoomIn, ZoomOut, ZoomToFit, ZoomToSelection],
            &[Grid, Walkthrough, Theme],
        ],
    ),
    (
        "Level",
        &[
            &[Play, PlayHere, Prove],
            &[NextProblem, FixAll],
            &[Pin, Regenerate, RegenerateFloors, RegenerateEnemies, RegenerateLocks],
            &[Generate, Gallery, SaveSettings, CopyCommandLine],
        ],
    ),
    ("Help", &[&[Palette, Keys, Welcome]]),
];

/// The entries of a menu, with a line between groups.
pub(crate) fn menu_items(ui: &mut Ui, groups: &[&[Command]], tab: Option<&Tab>, asked: &mut Vec<Command>) {
    ui.set_min_width(230.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.x = 8.0;
    for (number, group) in groups.iter().enumerate() {
        if number > 0 {
            ui.separator();
        }
        for &command in *group {
            let button = Button::new(command.label()).shortcut_text(shortcut_text(ui, command).unwrap_or_default());
            let entry = ui.add_enabled(Tab::offers(tab, command), button).accessible_name(command.label());
            asked.extend(entry.on_hover_text(command.about()).clicked().then_some(command));
        }
    }
}

/// The icon of `command`, as a button.
pub(crate) fn command_icon(
    ui: &mut Ui,
    command: Command,
    side: f32,
    is_on: bool,
    tab: Option<&Tab>,
    asked: &mut Vec<Command>,
) {
    let icon = Icon::of(command).unwrap_or(Icon::DOT);
    let button = ui.add_enabled_ui(Tab::offers(tab, command), |ui| icon_button(ui, icon, command.label(), side, is_on));
    asked.extend(explained(button.inner, command).clicked().then_some(command));
}

/// The icon and name of `command`, as a button.
pub(crate) fn command_button(
    ui: &mut Ui,
    command: Command,
    is_primary: bool,
    tab: Option<&Tab>,
    asked: &mut Vec<Command>,
) {
    let add = |ui: &mut Ui| action_button(ui, Icon::of(command), command.label(), is_primary);
    asked.extend(
        explained(ui.add_enabled_ui(Tab::offers(tab, command), add).inner, command).clicked().then_some(command),
    );
}

impl Editor {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let (tab, asked) = (self.front_index().map(|index| &self.tabs[index]), &mut self.asked);
        let (whole, style) = (ui.max_rect(), ui.style().clone());
        MenuBar::new().ui(ui, |ui| {
            sprite(ui, levelsmith_art::sprites::chalice(), 16.0);
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().item_spacing.x) = (8.0, 1.0);
            for (title, groups) in MENUS {
                ui.menu_button(*title, |ui| menu_items(ui, groups, tab, asked));
            }
            ui.set_style(style);
            ui.add_space(10.0);
            [Undo, Redo, Palette].into_iter().for_each(|command| command_icon(ui, command, 26.0, false, tab, asked));
            from_right(ui, |ui| {
                command_button(ui, Play, true, tab, asked);
                command_button(ui, Prove, false, tab, asked);
                if whole.width() > 1100.0 {
                    ui.add_space(24.0);
                    command_button(ui, Gallery, false, tab, asked);
                }
                command_button(ui, Generate, false, tab, asked);
                self.generator.quick_fields(ui, asked);
            });
        });
    }

    pub(super) fn tab_strip(&mut self, ui: &mut Ui) {
        let documents = self.tabs.iter().map(|it| (Front::Tab(it.id), it.document.title(), it.document.is_dirty()));
        let gallery = self.gallery.as_ref().map(|_| (Front::Gallery, "Gallery".to_owned(), false));
        let welcome = (self.front == Front::Welcome).then(|| (Front::Welcome, "Welcome".to_owned(), false));
        let entries: Vec<_> = documents.chain(gallery).chain(welcome).collect();
        let area = ScrollArea::horizontal().scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
        ui.style_mut().always_scroll_the_only_direction = true;
        area.show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (front, title, is_dirty) in entries {
                    match tab_button(ui, &title, front == self.front, is_dirty) {
                        Some(TabWish::Show) => self.bring_forward(front),
                        Some(TabWish::Close) => self.close(front),
                        None => {}
                    }
                }
                let plus = icon_button(ui, Icon::PLUS, "New document", 24.0, false).on_hover_text("New document");
                egui::Popup::menu(&plus).show(|ui| menu_items(ui, &[NEW, &[Open, Welcome]], None, &mut self.asked));
            });
        });
    }
}

enum TabWish {
    Show,
    Close,
}

fn tab_button(ui: &mut Ui, title: &str, is_front: bool, is_dirty: bool) -> Option<TabWish> {
    let colors = Colors::of(ui);
    let (font, ink) = (TextStyle::Body.resolve(ui.style()), if is_front { colors.text } else { colors.faint });
    let mut job = egui::text::LayoutJob::simple_singleline(title.to_owned(), font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(220.0);
    let text = ui.painter().layout_job(job);
    let response = named_area(ui, vec2(text.size().x + 44.0, 30.0), title, is_front);
    let (rect, is_hovered) = (response.rect, response.contains_pointer());
    if is_front || is_hovered {
        let fill = if is_front { colors.panel } else { colors.raised };
        ui.painter().rect_filled(rect, CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 }, fill);
    }
    if is_front {
        ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (2.0, colors.accent));
        let id = egui::Id::unique("tab in front");
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, id), response.id)) != response.id {
            response.scroll_to_me(None);
        }
    }
    ui.painter().galley(
        Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(12.0, 0.0), text.size()).min,
        text,
        ink,
    );
    let corner = Rect::from_center_size(rect.right_center() - vec2(16.0, 0.0), Vec2::splat(22.0));
    let icon = if is_dirty && !is_hovered { Icon::DOT } else { Icon::CLOSE };
    let is_closed = small_icon(&mut ui.new_child(UiBuilder::new().max_rect(corner)), icon, &format!("Close {title}"));
    if is_closed || response.middle_clicked() {
        Some(TabWish::Close)
    } else {
        response.clicked().then_some(TabWish::Show)
    }
}

//! The row of tabs.

use egui::scroll_area::ScrollBarVisibility;
use egui::{Align2, CornerRadius, Rect, ScrollArea, TextStyle, Ui, UiBuilder, Vec2, vec2};
use levelsmith_edit::Command;

use super::top_bar::NEW;
use crate::look::commands::menu_items;
use crate::look::widgets::{icon_button, named_area, small_icon};
use crate::look::{Colors, Icon};
use crate::request::Request;
use crate::workspace::{Front, Tab, Tabs, Workspace};

pub(super) fn show(ui: &mut Ui, workspace: &mut Workspace) {
    let Workspace { tabs, gallery, requests, .. } = workspace;
    let mut entries: Vec<_> =
        tabs.iter().map(|tab| (Front::Tab(tab.id), title_of(tab, tabs), tab.document.is_dirty())).collect();
    if gallery.is_some() {
        entries.push((Front::Gallery, "Gallery".to_owned(), false));
    }
    if tabs.front() == Front::Welcome {
        entries.push((Front::Welcome, "Welcome".to_owned(), false));
    }
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (front, title, is_dirty) in entries {
                if let Some(request) = tab_button(ui, front, &title, front == tabs.front(), is_dirty) {
                    requests.push(request);
                }
            }
            let plus = icon_button(ui, Icon::PLUS, "New document", 24.0, false).on_hover_text("New document");
            egui::Popup::menu(&plus).show(|ui| menu_items(ui, &[NEW, &[Command::Open, Command::Welcome]], requests));
        });
    });
}

/// The dungeons that follow a mission have its name, so beside one of them it says what it is.
fn title_of(tab: &Tab, tabs: &Tabs) -> String {
    let title = tab.document.title();
    let is_namesake = |other: &Tab| other.document.mission().is_none() && other.document.title() == title;
    if tab.document.mission().is_some() && tabs.iter().any(is_namesake) { format!("{title} (mission)") } else { title }
}

fn tab_button(ui: &mut Ui, front: Front, title: &str, is_front: bool, is_dirty: bool) -> Option<Request> {
    let colors = Colors::of(ui);
    let font = TextStyle::Body.resolve(ui.style());
    let ink = if is_front { colors.text } else { colors.faint };
    let mut job = egui::text::LayoutJob::simple_singleline(title.to_owned(), font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(220.0);
    let text = ui.painter().layout_job(job);
    let response = named_area(ui, vec2(text.size().x + 44.0, 30.0), title, is_front);
    let rect = response.rect;
    let is_hovered = response.contains_pointer();
    if is_front || is_hovered {
        let fill = if is_front { colors.panel } else { colors.raised };
        ui.painter().rect_filled(rect, CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 }, fill);
    }
    if is_front {
        ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, (2.0, colors.accent));
        let id = egui::Id::unique("tab in front");
        let has_come_forward = ui.data(|data| data.get_temp::<egui::Id>(id)) != Some(response.id);
        if has_come_forward {
            ui.data_mut(|data| data.insert_temp(id, response.id));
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
        Some(Request::Close(front))
    } else if response.clicked() {
        Some(Request::Show(front))
    } else {
        None
    }
}

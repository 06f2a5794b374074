//! Buttons, headings and frames. Each that has no text still has a name, for screen readers and for tests.

use std::time::Duration;

use egui::{
    Align, Color32, CornerRadius, Frame, Layout, Margin, ProgressBar, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use levelsmith_art::{Point, Rgba, Scene, Sprite};
use levelsmith_shell::{Camera, Progress, paint_shapes_with_skin};

use super::{Colors, Icon};

/// Room for a widget that paints itself, under the name `label`.
pub(crate) fn named_area(ui: &mut Ui, size: Vec2, label: &str, is_selected: bool) -> Response {
    let response = ui.allocate_response(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_selected, label));
    response
}

/// Paints what lies behind a widget that is selected, hovered or focused, or else `idle`.
pub(crate) fn backdrop(ui: &Ui, response: &Response, is_selected: bool, idle: Color32) {
    let colors = Colors::of(ui);
    let fill = if is_selected {
        colors.selected
    } else if response.hovered() {
        colors.hovered
    } else {
        idle
    };
    let stroke = if response.has_focus() { Stroke::new(1.0, colors.accent) } else { Stroke::NONE };
    ui.painter().rect(response.rect, 5, fill, stroke, StrokeKind::Inside);
}

/// A square button that shows an icon.
pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, label: &str, side: f32, is_selected: bool) -> Response {
    let response = named_area(ui, Vec2::splat(side), label, is_selected);
    let colors = Colors::of(ui);
    backdrop(ui, &response, is_selected, Color32::TRANSPARENT);
    icon.paint(ui.painter(), response.rect.shrink(side * 0.19), if is_selected { colors.accent } else { colors.text });
    response
}

/// A small icon button whose name is its tooltip.
pub(crate) fn small_icon(ui: &mut Ui, icon: Icon, label: &str) -> bool {
    icon_button(ui, icon, label, 22.0, false).on_hover_text(label).clicked()
}

/// A button with an icon before its text. The `primary` one of a group stands out.
pub(crate) fn action_button(ui: &mut Ui, icon: Option<Icon>, label: &str, is_primary: bool) -> Response {
    let colors = Colors::of(ui);
    let ink = if is_primary { colors.on_accent } else { colors.text };
    let text = ui.painter().layout_no_wrap(label.to_owned(), TextStyle::Button.resolve(ui.style()), ink);
    let indent = if icon.is_some() { 29.0 } else { 12.0 };
    let response = named_area(ui, vec2(indent + text.size().x + 12.0, 26.0), label, false);
    let rect = response.rect;
    let painter = ui.painter();
    if is_primary {
        let is_lit = response.hovered() || response.has_focus();
        painter.rect_filled(rect, 5, colors.accent.lerp_to_gamma(colors.text, if is_lit { 0.25 } else { 0.0 }));
    } else {
        backdrop(ui, &response, false, colors.raised);
    }
    if let Some(icon) = icon {
        icon.paint(painter, Rect::from_center_size(rect.left_center() + vec2(16.0, 0.0), Vec2::splat(15.0)), ink);
    }
    painter.galley(pos2(rect.left() + indent, rect.center().y - text.size().y / 2.0), text, ink);
    response
}

/// A bar for work that is under way, laid out from the right, and a button that says whether to cancel it.
pub(crate) fn progress_row(ui: &mut Ui, label: &str, progress: &Progress) -> bool {
    const FILLS_A_SECOND: f64 = 0.7;
    const TIME_BETWEEN_FRAMES: Duration = Duration::from_millis(80);
    let is_cancelled = ui.small_button("Cancel").accessible_name(format!("Cancel {}", label.to_lowercase())).clicked();
    // Work that cannot tell how far it is shows a bar that keeps filling.
    let share = progress.share().unwrap_or_else(|| (ui.input(|input| input.time) * FILLS_A_SECOND).fract() as f32);
    ui.add(ProgressBar::new(share).desired_width(110.0).desired_height(6.0).fill(Colors::of(ui).accent));
    ui.label(RichText::new(format!("{label}…")).size(12.0));
    ui.request_repaint_after(TIME_BETWEEN_FRAMES);
    is_cancelled
}

/// A shortcut, as on a key.
pub(crate) fn key_cap(ui: &mut Ui, keys: &str) {
    let colors = Colors::of(ui);
    let text = ui.painter().layout_no_wrap(keys.to_owned(), TextStyle::Small.resolve(ui.style()), colors.text);
    let (rect, _) = ui.allocate_exact_size(text.size() + vec2(12.0, 5.0), Sense::hover());
    ui.painter().rect(rect, 4, colors.raised, Stroke::new(1.0, colors.hovered), StrokeKind::Inside);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, colors.text);
}

/// Paints `sprite` as large as fits `rect`.
pub(crate) fn paint_sprite(ui: &Ui, sprite: Sprite, rect: Rect) {
    let mut scene = Scene::new(levelsmith_art::Rect::new(0.0, 0.0, sprite.width(), sprite.height()), Rgba::CLEAR);
    scene.sprite(sprite, Point::ZERO);
    paint_fitted(ui, &scene, rect);
}

/// Paints the shapes of `scene` as large as its bounds fit `rect`.
pub(crate) fn paint_fitted(ui: &Ui, scene: &Scene, rect: Rect) {
    paint_shapes_with_skin(&ui.painter_at(rect), &scene.shapes, Camera::fit(scene.bounds, rect), &scene.skin);
}

/// A sprite among other widgets.
pub(crate) fn sprite(ui: &mut Ui, sprite: Sprite, side: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_sprite(ui, sprite, rect);
}

/// An icon among other widgets.
pub(crate) fn icon(ui: &mut Ui, icon: Icon, color: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
    icon.paint(ui.painter(), rect, color);
}

/// An entry of a palette, whose picture `paint` draws into the square that it is given.
pub(crate) fn swatch(ui: &mut Ui, label: &str, is_selected: bool, paint: impl FnOnce(&Ui, Rect)) -> Response {
    let response = named_area(ui, Vec2::splat(34.0), label, is_selected);
    let colors = Colors::of(ui);
    backdrop(ui, &response, is_selected, colors.raised);
    paint(ui, response.rect.shrink(1.0));
    if is_selected {
        ui.painter().rect_stroke(response.rect, 5, Stroke::new(2.0, colors.accent), StrokeKind::Inside);
    }
    response.on_hover_text(label)
}

/// The heading of a group in a panel.
pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title.to_uppercase()).small().extra_letter_spacing(0.9).color(Colors::of(ui).faint));
}

/// Small print.
pub(crate) fn hint(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).size(12.0).weak()).wrap());
}

/// A sentence that says what is wrong.
pub(crate) fn complaint(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).size(12.5).color(Colors::of(ui).error)).wrap());
}

/// One of a few choices, side by side in `width`. Gives the one that was clicked.
pub(crate) fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    width: f32,
    chosen: Option<T>,
    choices: &[(T, &str)],
) -> Option<T> {
    let colors = Colors::of(ui);
    let (whole, _) = ui.allocate_exact_size(vec2(width, 26.0), Sense::hover());
    ui.painter().rect(whole, 6, colors.field, Stroke::new(1.0, colors.line), StrokeKind::Inside);
    let size = vec2((width - 4.0) / choices.len() as f32, 22.0);
    let mut clicked = None;
    for (index, &(choice, label)) in choices.iter().enumerate() {
        let rect = Rect::from_min_size(whole.min + vec2(2.0 + size.x * index as f32, 2.0), size);
        let response = ui.interact(rect, ui.next_auto_id().with(label), Sense::click());
        let is_chosen = chosen == Some(choice);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_chosen, label));
        backdrop(ui, &response, false, if is_chosen { colors.hovered } else { Color32::TRANSPARENT });
        let font = egui::FontId::proportional(13.0);
        let ink = if is_chosen { colors.text } else { colors.faint };
        ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, label, font, ink);
        if response.clicked() {
            clicked = Some(choice);
        }
    }
    clicked
}

/// A row of a list, as wide as the list, with small print on its right.
pub(crate) fn list_row(ui: &mut Ui, label: &str, aside: &str, is_selected: bool) -> Response {
    let response = named_area(ui, vec2(ui.available_width(), 26.0), label, is_selected);
    let colors = Colors::of(ui);
    backdrop(ui, &response, is_selected, Color32::TRANSPARENT);
    let mut rect = response.rect.shrink2(vec2(8.0, 0.0));
    let painter = ui.painter();
    let mut cut_to = |text: &str, size, color, align: egui::Align2, share: f32| {
        let mut job =
            egui::text::LayoutJob::simple_singleline(text.to_owned(), egui::FontId::proportional(size), color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() * share);
        let text = painter.layout_job(job);
        let at = align.align_size_within_rect(text.size(), rect);
        painter.galley(at.min, text, color);
        rect.min.x = at.right() + 12.0;
    };
    cut_to(label, 13.5, colors.text, egui::Align2::LEFT_CENTER, 1.0);
    cut_to(aside, 12.0, colors.faint, egui::Align2::RIGHT_CENTER, 1.0);
    response
}

/// The frame of something that floats over the canvas.
pub(crate) fn floating(ui: &Ui) -> Frame {
    let colors = Colors::of(ui);
    let frame = Frame::new().fill(colors.panel).stroke(Stroke::new(1.0, colors.line)).corner_radius(8);
    frame.inner_margin(6).shadow(ui.visuals().popup_shadow)
}

/// The frame of one entry in a list of several lines.
pub(crate) fn card(ui: &Ui) -> Frame {
    Frame::new().fill(Colors::of(ui).bar).corner_radius(CornerRadius::same(6)).inner_margin(Margin::same(8))
}

/// The frame of a bar along the top or the bottom of a view.
pub(crate) fn strip(ui: &Ui) -> Frame {
    Frame::new().fill(Colors::of(ui).panel).inner_margin(Margin::symmetric(8, 6))
}

/// A measure's value, to two decimals at most.
pub(crate) fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// Lays out `add` from the right end of a row.
pub(crate) fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), add).inner
}

/// `text` with a capital, and spaces for its hyphens and underscores.
pub(crate) fn title_case(text: impl ToString) -> String {
    levelsmith_base::capitalized(&text.to_string().replace(['-', '_'], " "))
}

//! Places a page's parts, draws them, and answers the mouse.

use egui::{Role, Sense, WidgetInfo};
use levelsmith_art::{Align, PixelText, Point, Rect, Rgba, Scene, palette};

use super::look::{self, PLAIN};
use super::{Aside, Gesture, Page, Row, Value};
use crate::frame::{Frame, SLIM_CANVAS_WIDTH};

const PADDING: f32 = 8.0;
const TITLE_HEIGHT: f32 = 24.0;
const HINT_HEIGHT: f32 = 25.0;
/// Beside an aside a hint is narrower, and so takes more lines.
const NARROW_HINT_HEIGHT: f32 = 38.0;
const ASIDE_GAP: f32 = 8.0;
const NARROW_PANEL_WIDTH: f32 = 192.0;
const CURSOR_WIDTH: f32 = 11.0;
const ICON_WIDTH: f32 = 21.0;
const VALUE_WIDTH: f32 = 112.0;
const FIRST_BAR: f32 = 12.0;
const BAR_PITCH: f32 = 9.0;
const WIDEST: f32 = 372.0;
const LINE: f32 = PixelText::LINE_HEIGHT;

impl Row {
    fn natural_width(&self) -> f32 {
        let value = match &self.value {
            Value::None => 0.0,
            Value::Fixed(text) => PLAIN.width(text) + 16.0,
            Value::Choice(text) => VALUE_WIDTH.max(PLAIN.width(text) + 24.0) + 16.0,
            Value::Gauge(_) | Value::Entry { .. } => VALUE_WIDTH + 16.0,
        };
        2.0 * CURSOR_WIDTH + self.icon.map_or(0.0, |_| ICON_WIDTH) + PLAIN.width(&self.label) + value
    }

    fn info(&self) -> WidgetInfo {
        let (role, value) = match &self.value {
            Value::None => (Role::Button, None),
            Value::Fixed(text) => (Role::Button, Some(text.clone())),
            Value::Choice(text) => (Role::SpinButton, Some(text.clone())),
            Value::Gauge(level) => (Role::Slider, Some(level.to_string())),
            Value::Entry { text, .. } => (Role::TextInput, Some(text.clone())),
        };
        WidgetInfo { current_text_value: value, ..WidgetInfo::labeled(role, self.is_enabled, &self.label) }
    }
}

impl Page<'_> {
    /// An empty canvas for it, which on a phone is no wider than it needs.
    pub(super) fn canvas(&self, frame: &mut Frame<'_>) -> Scene {
        let picture_width = self.picture.as_ref().map_or(0.0, |picture| picture.bounds.width());
        let is_slim = self.aside.is_none() && self.panel_width().max(picture_width) + look::WALLS <= SLIM_CANVAS_WIDTH;
        if is_slim && frame.services.is_touched {
            frame.least_width = SLIM_CANVAS_WIDTH;
        }
        frame.canvas()
    }

    pub(super) fn lay_out(&mut self, frame: &Frame<'_>, canvas: &mut Scene) {
        let is_narrow = self.aside.is_some();
        let width = if is_narrow { NARROW_PANEL_WIDTH } else { self.panel_width() };
        let middle = self.lay_out_aside(frame, canvas);
        let (hint_width, full_hint_height) =
            if is_narrow { (width, NARROW_HINT_HEIGHT) } else { (look::widest_text(canvas), HINT_HEIGHT) };
        let inner = width - 2.0 * PADDING;
        let wrap = |text: &str| if text.contains('\t') { text.to_owned() } else { look::wrapped(text, inner) };
        let paragraphs: Vec<_> = self.paragraphs.iter().map(|(text, _)| wrap(text)).collect();
        let text_height: f32 = paragraphs.iter().map(|text| text.lines().count() as f32 * LINE + 4.0).sum();
        let title_height = if self.menu.title.is_empty() { 0.0 } else { TITLE_HEIGHT };
        let picture_height = self.picture.as_ref().map_or(0.0, |picture| picture.bounds.height() + 4.0);
        let hint_height = if self.rows.iter().any(|row| !row.hint.is_empty()) { full_hint_height } else { 0.0 };

        let fixed = title_height + picture_height + text_height + 2.0 * PADDING + hint_height;
        let row_height = self.row_height(frame, canvas.bounds.height() - 4.0 - fixed);
        let fitting = (((canvas.bounds.height() - 4.0 - fixed) / row_height) as usize).max(3);
        let shown =
            if self.columns > 1 { self.rows.len().div_ceil(self.columns) } else { fitting.min(self.rows.len()) };
        let mut y = ((canvas.bounds.height() - fixed - shown as f32 * row_height) / 2.0).max(2.0).floor();
        if title_height > 0.0 {
            look::title(canvas, &self.menu.title, Point::new(middle, y));
            frame.label(Rect::new(middle - inner / 2.0, y, inner, TITLE_HEIGHT), &self.menu.title);
        }
        y += title_height;
        if let Some(picture) = self.picture.take() {
            let corner = Point::new((middle - picture.bounds.width() / 2.0).floor(), y);
            canvas.place(picture, corner, 1.0);
        }
        y += picture_height;
        let panel = Rect::new(middle - width / 2.0, y, width, text_height + shown as f32 * row_height + 2.0 * PADDING);
        look::panel(canvas, panel);
        y += PADDING;
        for (wrapped, (text, color)) in paragraphs.iter().zip(&self.paragraphs) {
            let rect = Rect::new(panel.min.x + PADDING, y, inner, wrapped.lines().count() as f32 * LINE);
            draw_paragraph(canvas, wrapped, rect, *color);
            frame.label(rect, &text.replace('\t', ": "));
            y = rect.max.y + 4.0;
        }
        let first_row = Rect::new(panel.min.x + 5.0, y, ((width - 10.0) / self.columns as f32).floor(), row_height);
        self.lay_out_rows(frame, canvas, first_row, shown);
        if let Some(Row { hint, .. }) = self.rows.get(self.menu.cursor)
            && !hint.is_empty()
        {
            let style = PixelText::new(palette::SILVER).centered().outlined();
            canvas.pixel_text(&look::wrapped(hint, hint_width), Point::new(middle, panel.max.y + 6.0), style);
            frame.label(Rect::new(panel.min.x, panel.max.y, width, hint_height), hint);
        }
    }

    /// Places the aside, if there is one, and gives the middle of what is left for the panel.
    fn lay_out_aside(&mut self, frame: &Frame<'_>, canvas: &mut Scene) -> f32 {
        let center = canvas.bounds.center();
        let Some(Aside { picture, words }) = self.aside.take() else { return center.x.floor() };
        let size = picture.bounds;
        let middle = (center.x - (size.width() + ASIDE_GAP) / 2.0).floor();
        let corner =
            Point::new(middle + NARROW_PANEL_WIDTH / 2.0 + ASIDE_GAP, (center.y - size.height() / 2.0).floor());
        frame.label(size.shifted(corner.x, corner.y), &words);
        canvas.place(picture, corner, 1.0);
        middle
    }

    /// For fingers, the rows grow into the `room` that there is for them all.
    fn row_height(&self, frame: &Frame<'_>, room: f32) -> f32 {
        let least: f32 = if self.rows.iter().all(|row| row.icon.is_none()) {
            13.0
        } else if self.columns > 1 {
            17.0
        } else {
            18.0
        };
        let Some(finger) = frame.finger_height() else { return least };
        let fitting = (room / self.rows.len().div_ceil(self.columns).max(1) as f32).floor();
        least.max(fitting.min(finger))
    }

    fn panel_width(&self) -> f32 {
        if self.columns > 1 {
            return WIDEST;
        }
        let rows = self.rows.iter().map(Row::natural_width);
        let paragraphs = self.paragraphs.iter().map(|(text, _)| match PLAIN.width(text) {
            long if long > 600.0 => WIDEST,
            width => (width + 12.0).min(290.0),
        });
        let widest = rows.chain(paragraphs).fold(140.0, f32::max) + 2.0 * PADDING;
        ((widest / 16.0).ceil() * 16.0).min(WIDEST + PADDING)
    }

    fn lay_out_rows(&mut self, frame: &Frame<'_>, canvas: &mut Scene, first: Rect, height: usize) {
        let shown = (height * self.columns).min(self.rows.len());
        let menu = &mut *self.menu;
        menu.first_shown = menu.first_shown.min(menu.cursor).max((menu.cursor + 1).saturating_sub(shown));
        menu.first_shown = menu.first_shown.min(self.rows.len() - shown);
        let pointed_at = menu.cursor;
        for (place, (index, row)) in self.rows.iter().enumerate().skip(menu.first_shown).take(shown).enumerate() {
            let rect = first.shifted((place / height) as f32 * first.width(), (place % height) as f32 * first.height());
            draw_row(canvas, row, rect, index == pointed_at, frame.time);
            let response = frame.widget(rect, Sense::CLICK, row.info());
            let gesture = mouse_gesture(frame, row, rect, &response);
            if row.takes_two_taps && frame.services.is_touched && index != pointed_at {
                if response.clicked() {
                    menu.cursor = index;
                }
            } else if menu.gesture.is_none() && (frame.is_pointed_at(&response) || gesture.is_some()) {
                menu.cursor = index;
                menu.gesture = gesture;
            }
            if frame.services.is_touched && menu.cursor == index && matches!(row.value, Value::Entry { .. }) {
                ask_for_keyboard(frame, rect);
            }
        }
        if shown < self.rows.len() {
            let track = first.height() * shown as f32;
            let count = self.rows.len() as f32;
            let top = (first.min.y + track * menu.first_shown as f32 / count).floor();
            canvas.rect(Rect::new(first.max.x, first.min.y, 2.0, track), palette::INK);
            canvas.rect(Rect::new(first.max.x, top, 2.0, (track * shown as f32 / count).ceil()), palette::SILVER);
            let list = Rect::new(first.min.x, first.min.y, first.width(), track);
            self.lay_out_page_buttons(frame, canvas, list, shown);
        }
    }

    /// A finger has no wheel, so a `list` that has more rows than are `shown` gets two buttons beside it.
    fn lay_out_page_buttons(&mut self, frame: &Frame<'_>, canvas: &mut Scene, list: Rect, shown: usize) {
        let Some(side) = frame.finger_height() else { return };
        let left = (list.max.x + PADDING).min(canvas.bounds.max.x - side);
        let menu = &mut *self.menu;
        let earlier = menu.first_shown.saturating_sub(shown);
        let later = (menu.first_shown + 2 * shown).min(self.rows.len()) - 1;
        for (face, label, top, row) in
            [("↑", "Earlier rows", list.min.y, earlier), ("↓", "Later rows", list.max.y - side, later)]
        {
            let rect = Rect::new(left, top, side, side);
            look::panel(canvas, rect);
            canvas.pixel_text(face, rect.center().shifted(0.0, -4.0), PixelText::new(palette::YELLOW).centered());
            if frame.button(rect, label).clicked() {
                menu.cursor = row;
            }
        }
    }
}

/// Brings up a touch screen's keyboard, for the row in `rect`.
fn ask_for_keyboard(frame: &Frame<'_>, rect: Rect) {
    let rect = frame.canvas_camera().rect_to_screen(rect);
    // For a password, a keyboard sends each letter at once, and corrects none.
    let purpose = egui::IMEPurpose::Password;
    let ime = egui::output::IMEOutput { purpose, rect, cursor_rect: rect, should_interrupt_composition: false };
    frame.ui.output_mut(|output| output.ime = Some(ime));
}

/// What a click did to `row`, which lies in `rect`.
fn mouse_gesture(frame: &Frame<'_>, row: &Row, rect: Rect, response: &egui::Response) -> Option<Gesture> {
    let value = value_rect(row, rect);
    if matches!(row.value, Value::Choice(_) | Value::Gauge(_)) {
        let arrow = Rect::new(value.min.x - 6.0, rect.min.y, 22.0, rect.height());
        if frame.button(arrow, &format!("Lower {}", row.label.to_lowercase())).clicked() {
            return Some(Gesture::Left);
        }
    }
    if !response.clicked() {
        return None;
    }
    match (&row.value, response.interact_pointer_pos()) {
        (Value::Entry { .. }, _) => None,
        (Value::Gauge(_), Some(pointer)) => {
            let bar = (frame.canvas_camera().to_scene(pointer).x - value.min.x - FIRST_BAR) / BAR_PITCH;
            if bar < 0.0 {
                None
            } else if bar < 10.0 {
                Some(Gesture::Set(bar as u8 + 1))
            } else {
                Some(Gesture::Right)
            }
        }
        (Value::None | Value::Fixed(_) | Value::Choice(_) | Value::Gauge(_), _) => Some(Gesture::Choose),
    }
}

fn draw_paragraph(canvas: &mut Scene, text: &str, rect: Rect, color: Rgba) {
    for (number, line) in text.lines().enumerate() {
        let at = rect.min.shifted(0.0, number as f32 * LINE);
        let (name, figure) = line.split_once('\t').unwrap_or((line, ""));
        canvas.pixel_text(name, at, PixelText::new(color));
        let style = PixelText::new(palette::WHITE).aligned(Align::Right);
        canvas.pixel_text(figure, at.shifted(rect.width(), 0.0), style);
    }
}

fn value_rect(row: &Row, rect: Rect) -> Rect {
    let width = match &row.value {
        Value::None => 0.0,
        Value::Fixed(text) => PLAIN.width(text).min(rect.width() * 0.62),
        Value::Choice(text) => VALUE_WIDTH.max(PLAIN.width(text) + 24.0),
        Value::Gauge(_) | Value::Entry { .. } => VALUE_WIDTH,
    };
    Rect::new(rect.max.x - 5.0 - width, (rect.center().y - PixelText::CAP_HEIGHT / 2.0).floor(), width, 7.0)
}

fn draw_row(canvas: &mut Scene, row: &Row, rect: Rect, has_cursor: bool, time: f64) {
    let color = match (row.is_enabled, has_cursor) {
        (false, _) => palette::GREY,
        (true, true) => palette::YELLOW,
        (true, false) => palette::MIST,
    };
    let style = PixelText::new(color).shadowed();
    let value = value_rect(row, rect);
    let mut at = Point::new(rect.min.x + CURSOR_WIDTH + 1.0, value.min.y);
    if has_cursor {
        canvas.rect(rect, palette::SLATE);
        canvas.pixel_text("▶", Point::new(rect.min.x + 2.0 + (look::beat(time) / 2 % 2) as f32, at.y), style);
    }
    if let Some(icon) = row.icon {
        let scale = (16.0 / icon.width().max(icon.height())).min(1.0);
        let stamp = canvas.sprite_centered(icon, Point::new(at.x + 8.0, rect.center().y));
        stamp.scale(scale).opacity(if row.is_enabled { 1.0 } else { 0.4 });
        at.x += ICON_WIDTH;
    }
    canvas.pixel_text(&look::shortened(&row.label, value.min.x - at.x - 4.0), at, style);
    let figure = PixelText::new(if row.is_enabled { palette::LIGHT_BLUE } else { color }).shadowed();
    match &row.value {
        Value::None => {}
        Value::Fixed(text) => canvas.pixel_text(&look::shortened(text, value.width()), value.min, figure),
        Value::Choice(text) => {
            canvas.pixel_text(text, Point::new(value.center().x.floor(), value.min.y), figure.centered());
        }
        Value::Gauge(level) => {
            for bar in 0..10 {
                let place = Rect::new(value.min.x + FIRST_BAR + f32::from(bar) * BAR_PITCH, value.min.y, 7.0, 7.0);
                canvas.rect(place, if bar < *level { palette::LIGHT_BLUE } else { palette::INK });
            }
        }
        Value::Entry { text, placeholder } => {
            let shows_caret = has_cursor && look::beat(time) % 4 < 2;
            draw_entry(canvas, text, placeholder, value, shows_caret);
        }
    }
    if matches!(row.value, Value::Choice(_) | Value::Gauge(_)) {
        canvas.pixel_text("<", value.min, style);
        canvas.pixel_text(">", Point::new(value.max.x, value.min.y), style.aligned(Align::Right));
    }
}

fn draw_entry(canvas: &mut Scene, text: &str, placeholder: &str, rect: Rect, shows_caret: bool) {
    canvas.rect(rect.grown(2.0), palette::INK);
    let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
    let shown = ends.find(|end| PLAIN.width(end) < rect.width() - 5.0).unwrap_or("");
    if text.is_empty() {
        canvas.pixel_text(placeholder, rect.min.shifted(4.0, 0.0), PixelText::new(palette::STONE));
    }
    canvas.pixel_text(shown, rect.min.shifted(1.0, 0.0), PixelText::new(palette::LIGHT_BLUE));
    if shows_caret {
        canvas.rect(Rect::new(rect.min.x + PLAIN.width(shown) + 2.0, rect.min.y - 1.0, 1.0, 9.0), palette::WHITE);
    }
}

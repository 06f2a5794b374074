//! Menus in pixel art, worked by keys, pad and mouse.
//!
//! A screen keeps a [`Menu`], and builds its page anew on each frame:
//!
//! ```text
//! let mut page = self.menu.page("Pills");
//! page.number("Level", &mut self.level, 1..=20);
//! page.hint("Higher levels have more diseases.");
//! if page.button("Start") { frame.push(..) }
//! if page.back() { frame.back() }
//! page.show(frame);
//! ```

mod confirmation;
mod gestures;
mod layout;
pub(crate) mod look;
mod status;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub(crate) use confirmation::Confirmation;
pub(crate) use gestures::{Gesture, Repeater};
use levelsmith_art::{Rgba, Scene, Sprite, palette};
use levelsmith_base::Style;

use crate::frame::Frame;
use crate::sound::Effect;

const LONGEST_ENTRY: usize = 40;

/// What a menu remembers from one frame to the next.
#[derive(Debug, Default)]
pub(crate) struct Menu {
    title: String,
    cursor: usize,
    first_shown: usize,
    waiting: VecDeque<Gesture>,
    /// What was done to the row at the cursor, for the next page to answer.
    gesture: Option<Gesture>,
    repeater: Repeater,
}

#[derive(Debug)]
enum Value {
    None,
    /// Shown, but not changed by the arrows.
    Fixed(String),
    Choice(String),
    /// From 0 to 10.
    Gauge(u8),
    Entry {
        text: String,
        placeholder: &'static str,
    },
}

#[derive(Debug)]
struct Row {
    label: String,
    value: Value,
    icon: Option<Sprite>,
    hint: String,
    is_enabled: bool,
    takes_two_taps: bool,
}

/// A picture that stands to the right of a page.
pub(crate) struct Aside {
    pub(crate) picture: Scene,
    /// What it shows, for screen readers.
    pub(crate) words: String,
}

/// A menu as it is on one frame: a title, a picture, text, and rows, in that order from the top.
pub(crate) struct Page<'a> {
    menu: &'a mut Menu,
    /// What the status calls it, if not by its title.
    name: Option<String>,
    picture: Option<Scene>,
    aside: Option<Aside>,
    paragraphs: Vec<(String, Rgba)>,
    rows: Vec<Row>,
    answered: Option<Effect>,
    /// 1, or 2 for a page whose rows all fit on the screen in two.
    columns: usize,
}

impl Menu {
    /// Starts this frame's page. One with another title than the last starts at its first row.
    pub(crate) fn page(&mut self, title: &str) -> Page<'_> {
        if self.title != title {
            let cursor = if self.title.is_empty() { self.cursor } else { 0 };
            *self = Self { title: title.to_owned(), cursor, ..Self::default() };
        }
        Page {
            menu: self,
            name: None,
            picture: None,
            aside: None,
            paragraphs: Vec::new(),
            rows: Vec::new(),
            answered: None,
            columns: 1,
        }
    }

    /// Puts the cursor on a row, counted from 0.
    pub(crate) fn point_at(&mut self, row: usize) {
        self.cursor = row;
    }
}

impl Page<'_> {
    /// Shows `picture` under the title, pixel for pixel. About 60 of them fit above six rows.
    pub(crate) fn picture(&mut self, picture: Scene) {
        self.picture = Some(picture);
    }

    /// Shows `aside`, and moves all else to the left. A picture of 170 x 220 fits beside short rows.
    pub(crate) fn aside(&mut self, aside: Aside) {
        self.aside = Some(aside);
    }

    /// Whether the cursor is on the last row.
    pub(crate) fn has_cursor(&self) -> bool {
        self.menu.cursor + 1 == self.rows.len()
    }

    /// Lays the rows out in two columns, between which left and right go.
    pub(crate) fn in_two_columns(&mut self) {
        self.columns = 2;
    }

    /// Adds a paragraph. A line with a tab in it is a name on the left and a figure on the right.
    pub(crate) fn text(&mut self, text: impl Into<String>) {
        self.colored_text(text, palette::MIST);
    }

    pub(crate) fn colored_text(&mut self, text: impl Into<String>, color: Rgba) {
        self.paragraphs.push((text.into(), color));
    }

    /// Adds a row, and says whether it was chosen.
    pub(crate) fn button(&mut self, label: &str) -> bool {
        self.button_if(true, label)
    }

    /// The same for a row that is greyed unless `is_enabled`.
    pub(crate) fn button_if(&mut self, is_enabled: bool, label: &str) -> bool {
        let is_chosen = self.gesture() == Some(&Gesture::Choose);
        if is_chosen {
            self.answered = Some(if is_enabled { Effect::Confirm } else { Effect::Refuse });
        }
        self.rows.push(Row {
            label: label.to_owned(),
            value: Value::None,
            icon: None,
            hint: String::new(),
            is_enabled,
            takes_two_taps: false,
        });
        is_chosen && is_enabled
    }

    /// Adds the row `Back`, and says whether it, Esc or the pad's right button was pressed.
    pub(crate) fn back(&mut self) -> bool {
        self.button("Back") | self.escaped()
    }

    /// Whether Esc or the pad's right button was pressed.
    pub(crate) fn escaped(&mut self) -> bool {
        let escaped = self.menu.gesture == Some(Gesture::Back);
        if escaped {
            self.answered = Some(Effect::Back);
        }
        escaped
    }

    /// Adds a row that steps through `options`.
    pub(crate) fn choice<T: Copy + PartialEq>(&mut self, label: &str, value: &mut T, options: &[(T, &str)]) {
        let step = self.step();
        let current = options.iter().position(|option| option.0 == *value).unwrap_or(0);
        let (chosen, name) = options[(current as i64 + step).rem_euclid(options.len() as i64) as usize];
        self.add(label, Value::Choice(name.to_owned()));
        *value = chosen;
    }

    /// Adds the row that chooses a generator's style.
    pub(crate) fn style(&mut self, style: &mut Style) {
        self.choice("Style", style, &[(Style::Adventure, "Adventure"), (Style::Classic, "Classic")]);
    }

    pub(crate) fn toggle(&mut self, label: &str, value: &mut bool) {
        self.choice(label, value, &[(false, "Off"), (true, "On")]);
    }

    /// Adds a row that steps through `range`.
    pub(crate) fn number(&mut self, label: &str, value: &mut u32, range: RangeInclusive<u32>) {
        let least = i64::from(*range.start());
        let count = i64::from(range.end() - range.start()) + 1;
        let chosen = (least + (i64::from(*value) - least + self.step()).rem_euclid(count)) as u32;
        self.add(label, Value::Choice(chosen.to_string()));
        *value = chosen;
    }

    /// Adds a gauge from 0 to 10.
    pub(crate) fn gauge(&mut self, label: &str, value: &mut u8) {
        if let Some(&Gesture::Set(level)) = self.gesture() {
            *value = level;
            self.answered = Some(Effect::Cursor);
        }
        *value = (i64::from(*value) + self.step()).clamp(0, 10) as u8;
        self.add(label, Value::Gauge(*value));
    }

    /// Adds a row to type in, and says whether Enter was pressed in it.
    pub(crate) fn entry(&mut self, label: &str, text: &mut String, placeholder: &'static str) -> bool {
        match self.gesture() {
            Some(Gesture::Type(typed)) => {
                let room = LONGEST_ENTRY.saturating_sub(text.chars().count());
                text.extend(typed.chars().filter(|letter| !letter.is_control()).take(room));
            }
            Some(Gesture::Erase) => {
                text.pop();
            }
            _ => {}
        }
        let is_entered = self.button(label);
        self.amend(|row| row.value = Value::Entry { text: text.clone(), placeholder });
        is_entered
    }

    /// Explains the last row, whenever the cursor is on it.
    pub(crate) fn hint(&mut self, hint: impl Into<String>) {
        self.amend(|row| row.hint = hint.into());
    }

    /// A finger cannot point without pressing, so its first tap on the last row only shows that row's hint.
    pub(crate) fn take_two_taps(&mut self) {
        self.amend(|row| row.takes_two_taps = true);
    }

    /// Gives the last row a picture of about 16 x 16.
    pub(crate) fn icon(&mut self, icon: Sprite) {
        self.amend(|row| row.icon = Some(icon));
    }

    /// Shows `value` on the right of the last button.
    pub(crate) fn value(&mut self, value: impl Into<String>) {
        self.amend(|row| row.value = Value::Fixed(value.into()));
    }

    /// Shows the page as a screen of its own, with the menu's music.
    pub(crate) fn show(self, frame: &mut Frame<'_>) {
        let mut canvas = self.canvas(frame);
        look::backdrop(&mut canvas, frame.time);
        self.show_on(canvas, frame);
    }

    /// The same, on a backdrop of its own.
    pub(crate) fn show_on(self, canvas: Scene, frame: &mut Frame<'_>) {
        frame.services.sound.set_music(Some(crate::sound::Song::Menu));
        self.finish(frame, canvas);
    }

    /// Shows the page over the game that has been painted.
    pub(crate) fn show_over(self, frame: &mut Frame<'_>) {
        let mut canvas = self.canvas(frame);
        canvas.rect(canvas.bounds, palette::INK.faded(0.82));
        self.finish(frame, canvas);
    }

    fn finish(mut self, frame: &mut Frame<'_>, mut canvas: Scene) {
        if self.menu.gesture.take().is_some() {
            frame.ui.request_repaint();
        }
        if let Some(effect) = self.answered {
            frame.services.sound.play(effect);
        }
        let cursor = self.menu.cursor.min(self.rows.len().saturating_sub(1));
        self.menu.cursor = cursor;
        self.take_gestures(frame);
        self.lay_out(frame, &mut canvas);
        frame.announce(self.status());
        if self.menu.cursor != cursor {
            frame.services.sound.play(Effect::Cursor);
        }
        if self.menu.gesture.is_some() || self.menu.cursor != cursor {
            frame.ui.request_repaint();
        }
        frame.paint_over(&canvas);
        frame.ui.request_repaint_after_secs(look::BEAT as f32);
    }

    /// Moves the cursor as far as the first gesture that a row must answer.
    fn take_gestures(&mut self, frame: &mut Frame<'_>) {
        let menu = &mut *self.menu;
        let count = self.rows.len().max(1);
        let is_typing = matches!(self.rows.get(menu.cursor), Some(Row { value: Value::Entry { .. }, .. }));
        menu.waiting.extend(menu.repeater.gestures(frame, is_typing));
        while menu.gesture.is_none() {
            match menu.waiting.pop_front() {
                Some(Gesture::Up) => menu.cursor = (menu.cursor + count - 1) % count,
                Some(Gesture::Down) => menu.cursor = (menu.cursor + 1) % count,
                Some(Gesture::Scroll(rows)) => menu.cursor = menu.cursor.saturating_add_signed(rows).min(count - 1),
                Some(Gesture::Left | Gesture::Right) if self.columns > 1 => {
                    let height = count.div_ceil(self.columns);
                    menu.cursor = ((menu.cursor + height) % (height * self.columns)).min(count - 1);
                }
                Some(gesture) => menu.gesture = Some(gesture),
                None => break,
            }
        }
    }

    /// What was done to the row that is about to be added.
    fn gesture(&self) -> Option<&Gesture> {
        if self.menu.cursor == self.rows.len() { self.menu.gesture.as_ref() } else { None }
    }

    fn step(&mut self) -> i64 {
        let step = match self.gesture() {
            Some(Gesture::Left) => -1,
            Some(Gesture::Right | Gesture::Choose) => 1,
            _ => return 0,
        };
        self.answered = Some(Effect::Cursor);
        step
    }

    fn add(&mut self, label: &str, value: Value) {
        self.rows.push(Row {
            label: label.to_owned(),
            value,
            icon: None,
            hint: String::new(),
            is_enabled: true,
            takes_two_taps: false,
        });
    }

    fn amend(&mut self, change: impl FnOnce(&mut Row)) {
        change(self.rows.last_mut().expect("a row is added before it is described"));
    }
}

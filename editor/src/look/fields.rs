//! Labelled fields. Each is given the value to show, and answers with a new one when the user has changed it.
//!
//! A value of `None` stands for several things that differ.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use egui::{Align, ComboBox, DragValue, Id, Label, Layout, RichText, TextEdit, Ui, vec2};

use super::widgets::complaint;

const MIXED: &str = "mixed";

/// The value that all of `values` share.
pub(crate) fn shared<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

/// How much of a row is for its label.
pub(crate) fn label_width(ui: &Ui) -> f32 {
    (ui.available_width() * 0.36).clamp(72.0, 130.0)
}

/// A label, and `add` to its right.
pub(crate) fn row<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let line = |ui: &mut Ui| {
        let size = vec2(label_width(ui), 24.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(RichText::new(label).weak()).truncate());
        });
        add(ui)
    };
    ui.push_id(label, |ui| ui.horizontal(line).inner).inner
}

/// A number with no label beside it.
///
/// Like text, it answers at each key, so that no save, click or command finds a number that is typed but not taken.
pub(crate) fn bare_number(ui: &mut Ui, name: &str, value: Option<i64>, range: RangeInclusive<i64>) -> Option<i64> {
    // Mixed values stand outside the range, so that whatever is typed is a change.
    let mut number = value.unwrap_or(range.start() - 1);
    let mut field = DragValue::new(&mut number).range(range).clamp_existing_to_range(false).speed(0.08);
    if value.is_none() {
        field = field.custom_formatter(|_, _| MIXED.to_owned());
    }
    let response = ui.add(field).accessible_name(name);
    let before_typing = response.id.with("before typing");
    if !response.has_focus() && !response.lost_focus() {
        ui.data_mut(|data| data.insert_temp(before_typing, value));
    } else if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        let before = ui.data(|data| data.get_temp::<Option<i64>>(before_typing)).flatten();
        return before.filter(|&before| value != Some(before));
    }
    response.changed().then_some(number)
}

pub(crate) fn number(ui: &mut Ui, label: &str, value: Option<i64>, range: RangeInclusive<i64>) -> Option<i64> {
    row(ui, label, |ui| bare_number(ui, label, value, range))
}

/// One of the two numbers of a [`pair`].
pub(crate) struct NumberField {
    pub(crate) name: &'static str,
    pub(crate) value: i64,
    pub(crate) range: RangeInclusive<i64>,
}

/// Two numbers, such as a width and a height, with the word `joint` between them.
pub(crate) fn pair(ui: &mut Ui, label: &str, first: NumberField, joint: &str, second: NumberField) -> Option<[i64; 2]> {
    row(ui, label, |ui| {
        let new_first = bare_number(ui, first.name, Some(first.value), first.range);
        ui.weak(joint);
        let new_second = bare_number(ui, second.name, Some(second.value), second.range);
        if new_first.is_none() && new_second.is_none() {
            return None;
        }
        Some([new_first.unwrap_or(first.value), new_second.unwrap_or(second.value)])
    })
}

pub(crate) fn switch(ui: &mut Ui, label: &str, value: Option<bool>) -> Option<bool> {
    let mut is_on = value.unwrap_or(false);
    let field = egui::Checkbox::without_text(&mut is_on).indeterminate(value.is_none());
    row(ui, label, |ui| ui.add(field).accessible_name(label).changed()).then_some(is_on)
}

/// A drop-down list with no label beside it. `choices` is only read while the list is open.
pub(crate) fn bare_choice<T>(
    ui: &mut Ui,
    name: &str,
    shown: Option<String>,
    choices: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    let list = ComboBox::from_id_salt(name).width(ui.available_width()).truncate();
    let opened = list.selected_text(shown.as_deref().unwrap_or(MIXED)).show_ui(ui, |ui| {
        let mut chosen = None;
        for (choice, label) in choices() {
            if ui.selectable_label(shown.as_ref() == Some(&label), &label).clicked() {
                chosen = Some(choice);
                // egui closes the list for the pointer's click only, not for the keyboard's or a screen reader's.
                ui.close();
            }
        }
        chosen
    });
    opened.response.accessible_name(name);
    opened.inner.flatten()
}

/// A drop-down list of `choices`, each called what `name` says.
pub(crate) fn choice<T>(
    ui: &mut Ui,
    label: &str,
    value: Option<T>,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) -> Option<T> {
    let with_name = |choice| {
        let label = name(&choice);
        (choice, label)
    };
    let named = || choices.into_iter().map(with_name).collect();
    row(ui, label, |ui| bare_choice(ui, label, value.as_ref().map(&name), named))
}

/// A box for a line of text, as wide as there is room, whose hint is not to be taken for a value.
pub(crate) fn text_box<'a>(text: &'a mut String, hint: &str) -> TextEdit<'a> {
    let hint = RichText::new(hint).italics();
    TextEdit::singleline(text).hint_text(hint).margin(vec2(6.0, 4.0)).desired_width(f32::INFINITY)
}

/// What a text field holds while it has the focus.
pub(crate) struct Typed {
    pub(crate) text: String,
    /// Whether it changed in this frame.
    pub(crate) has_changed: bool,
}

/// A line of text with no label beside it. While it has the focus it keeps what was typed, whatever `value` says.
pub(crate) fn bare_text(ui: &mut Ui, name: &str, value: &str, hint: &str) -> Option<Typed> {
    text_with_id(ui, ui.make_persistent_id(("text", name)), name, value, hint)
}

/// Gives the keyboard to the text field `id`, even if that is first shown in the next frame.
pub(crate) fn focus_text(ui: &Ui, id: Id) {
    // egui knows a text field by its stored state.
    TextEdit::store_state(ui.ctx(), id, Default::default());
    ui.memory_mut(|memory| memory.request_focus(id));
}

/// [`bare_text`], for a field that [`focus_text`] must be able to name.
pub(crate) fn text_with_id(ui: &mut Ui, id: Id, name: &str, value: &str, hint: &str) -> Option<Typed> {
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let draft = if has_focus { ui.data(|data| data.get_temp::<String>(id)) } else { None };
    let mut text = draft.unwrap_or_else(|| value.to_owned());
    let field = text_box(&mut text, hint).id(id);
    let response = ui.add(field).accessible_name(name);
    if !response.has_focus() && !response.changed() {
        ui.data_mut(|data| data.remove::<String>(id));
        return None;
    }
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    Some(Typed { text, has_changed: response.changed() })
}

/// A line of text that `read` turns into a value, or into a complaint that is shown under it.
pub(crate) fn checked_text<T>(
    ui: &mut Ui,
    label: &str,
    value: &str,
    hint: &str,
    read: impl FnOnce(&str) -> Result<T, String>,
) -> Option<T> {
    let Typed { text, has_changed } = row(ui, label, |ui| bare_text(ui, label, value, hint))?;
    if text == value && !has_changed {
        return None;
    }
    match read(text.trim()) {
        Ok(new) if has_changed => Some(new),
        Ok(_) => None,
        Err(why) => {
            complaint(ui, &why);
            None
        }
    }
}

/// A line of text, which is `None` inside the answer when it has been emptied.
pub(crate) fn text(ui: &mut Ui, label: &str, value: Option<&str>, hint: &str) -> Option<Option<String>> {
    checked_text(ui, label, value.unwrap_or(""), hint, |text| Ok((!text.is_empty()).then(|| text.to_owned())))
}

/// Words parted by commas.
pub(crate) fn words(ui: &mut Ui, label: &str, value: Option<&[String]>, hint: &str) -> Option<Vec<String>> {
    let (shown, hint) = value.map_or((String::new(), MIXED), |words| (words.join(", "), hint));
    let split = |text: &str| text.split(',').map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect();
    checked_text(ui, label, &shown, hint, |text| Ok(split(text)))
}

/// A value that is typed, or left out.
pub(crate) fn optional<T: Display + FromStr<Err: Display>>(
    ui: &mut Ui,
    label: &str,
    value: &mut Option<T>,
    example: &str,
) {
    let shown = value.as_ref().map(T::to_string).unwrap_or_default();
    let read = |text: &str| {
        if text.is_empty() { Ok(None) } else { text.parse().map(Some).map_err(|why: T::Err| why.to_string()) }
    };
    if let Some(new) = checked_text(ui, label, &shown, example, read) {
        *value = new;
    }
}

//! The field in which a condition is typed, with completion of the level's names.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, Modifiers, Rect, RichText, TextEdit, Ui, Vec2, vec2};
use levelsmith_art::{GateArt, Skin};
use levelsmith_base::{Color, Condition, Item, capitalized, nearest_name};
use levelsmith_edit::completion::{Completion, Suggestion, lying_names};
use levelsmith_edit::{AnyContent, Document};

use crate::look::widgets::{backdrop, complaint, hint, named_area, paint_fitted};
use crate::look::{Colors, fields};

const LABEL: &str = "Needs";
const EDIT: &str = "Change condition";
/// Typing narrows a longer list down.
const MOST_SUGGESTED: usize = 14;

/// What is being typed. Text that is no condition stays here when the field is left, to be mended later.
#[derive(Clone, Default)]
struct Draft {
    text: String,
    /// The level's condition when this was last shown. If something else changes that, the draft is out of date.
    in_level: String,
    /// Whether the suggestions are shown.
    is_open: bool,
    /// The suggestion that the arrow keys have gone to.
    chosen: Option<usize>,
}

fn read(text: &str) -> Result<Option<Condition>, String> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|why: levelsmith_base::ConditionError| format!("{}.", capitalized(&why.to_string())))
}

/// Shows the condition that `get` finds, which is `None` if several differ, and has `set` put a new one in the level.
///
/// While the text is no condition, the level has the one that it had before the typing began.
pub(crate) fn condition_field(
    ui: &mut Ui,
    document: &mut Document,
    get: impl Fn(&AnyContent) -> Option<Option<Condition>>,
    set: impl FnOnce(&mut AnyContent, Option<Condition>),
) {
    let written = |content: &AnyContent| get(content).flatten().map(|it| it.to_string()).unwrap_or_default();
    let id = ui.make_persistent_id(LABEL);
    let in_level = written(document.any_content());
    let kept = ui.data(|data| data.get_temp::<Draft>(id));
    let kept = kept.filter(|draft| draft.in_level == in_level && (draft.is_open || read(&draft.text).is_err()));
    let mut draft = kept.unwrap_or_else(|| Draft { text: in_level, ..Draft::default() });
    let text_before = draft.text.clone();
    let placeholder = if get(document.any_content()).is_some() { "Nothing" } else { "mixed" };
    let is_completing = draft.edit(ui, id, placeholder, document.any_content());
    let condition = read(&draft.text);
    match &condition {
        Err(why) => complaint(ui, &format!("{why} Until that is mended, the level keeps what it had.")),
        Ok(Some(condition)) if !is_completing => warn_of_absent_name(ui, condition, document.any_content()),
        Ok(_) => {}
    }
    if draft.text != text_before {
        document.change_any_afresh(EDIT, |content| {
            if let Ok(condition) = condition {
                set(content, condition);
            }
        });
    }
    draft.in_level = written(document.any_content());
    ui.data_mut(|data| data.insert_temp(id, draft));
}

fn warn_of_absent_name(ui: &mut Ui, condition: &Condition, content: &AnyContent) {
    let lying = lying_names(content);
    let Some(absent) = condition.terms().into_iter().find(|term| !lying.contains_key(term.name)) else { return };
    // What the palette has is no slip of the fingers.
    let is_in_palette = absent.name.parse::<Item>().is_ok()
        || Color::of_key_name(absent.name).is_some()
        || content.meta().defs.items.contains_key(absent.name);
    let advice = match nearest_name(absent.name, lying.keys().copied()) {
        Some(nearest) if !is_in_palette => format!("Did you mean {nearest}?"),
        Some(_) | None => "Place it from the palette.".to_owned(),
    };
    let text = format!("No key, item or switch in the level is called {}. {advice}", absent.name);
    ui.add(egui::Label::new(RichText::new(text).size(12.5).color(Colors::of(ui).warning)).wrap());
}

impl Draft {
    /// Shows the field and its suggestions. Says whether a word is begun that one of them would finish.
    fn edit(&mut self, ui: &mut Ui, id: Id, placeholder: &str, content: &AnyContent) -> bool {
        let field_id = id.with("field");
        let has_focus = ui.memory(|memory| memory.has_focus(field_id));
        let mut takes_tab = false;
        if has_focus {
            let completion = self.completion(ui, field_id, content);
            self.take_keys(ui, field_id, &completion);
            takes_tab = completion.is_unfinished || self.chosen.is_some();
        }
        // A condition is too long to stand beside its label.
        ui.weak(LABEL);
        let field = fields::text_box(&mut self.text, placeholder).id(field_id).lock_focus(takes_tab);
        let field = ui.add(field).accessible_name(LABEL);
        if field.changed() {
            self.chosen = None;
            // Tab is only kept from moving the focus if that was asked for in the frame before.
            ui.request_repaint();
        }
        // A click on a suggestion takes the focus from the field before it is seen to be one.
        let is_pointing = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        self.is_open = field.has_focus() || self.is_open && is_pointing;
        if !self.is_open {
            return false;
        }
        let completion = self.completion(ui, field_id, content);
        if let Some(clicked) = suggestions(ui, &completion, self.choice(&completion), content) {
            self.accept(ui, field_id, &completion, clicked);
        }
        completion.is_unfinished
    }

    fn completion(&self, ui: &Ui, field_id: Id, content: &AnyContent) -> Completion {
        let range = TextEdit::load_state(ui.ctx(), field_id).and_then(|state| state.cursor.char_range());
        let cursor = range.map_or(self.text.chars().count(), |range| range.primary.index.0);
        let mut completion = Completion::at(&self.text, cursor, content);
        completion.suggestions.truncate(MOST_SUGGESTED);
        completion
    }

    /// The suggestion that Enter or Tab would take. With none, they leave the field.
    fn choice(&self, completion: &Completion) -> Option<usize> {
        match self.chosen {
            Some(chosen) if chosen < completion.suggestions.len() => Some(chosen),
            Some(_) | None if completion.is_unfinished => Some(0),
            Some(_) | None => None,
        }
    }

    fn take_keys(&mut self, ui: &Ui, field_id: Id, completion: &Completion) {
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let Some(last) = completion.suggestions.len().checked_sub(1) else { return };
        let choice = self.choice(completion);
        if is_pressed(Key::ArrowDown) {
            self.chosen = Some(choice.map_or(0, |choice| (choice + 1).min(last)));
        } else if is_pressed(Key::ArrowUp) {
            self.chosen = Some(choice.map_or(last, |choice| choice.saturating_sub(1)));
        } else if let Some(choice) = choice
            && (is_pressed(Key::Enter) || is_pressed(Key::Tab))
        {
            self.accept(ui, field_id, completion, choice);
        }
    }

    fn accept(&mut self, ui: &Ui, field_id: Id, completion: &Completion, number: usize) {
        let cursor = completion.accept(&completion.suggestions[number], &mut self.text);
        let mut state = TextEdit::load_state(ui.ctx(), field_id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(cursor))));
        state.store(ui.ctx(), field_id);
        if !ui.memory(|memory| memory.has_focus(field_id)) {
            ui.memory_mut(|memory| memory.request_focus(field_id));
        }
        ui.request_repaint();
        self.chosen = None;
    }
}

/// Gives the one that is clicked.
fn suggestions(ui: &mut Ui, completion: &Completion, choice: Option<usize>, content: &AnyContent) -> Option<usize> {
    let art = GateArt::of_things(content.things().into_iter(), &content.meta().defs, Skin::built_in());
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for (number, suggestion) in completion.suggestions.iter().enumerate() {
            if chip(ui, suggestion, choice == Some(number), &art) {
                clicked = Some(number);
            }
        }
    });
    hint(ui, "Such as: bow and (not water or small-key >= 2). Click a word, or take it with the arrows and Tab.");
    clicked
}

/// A word, after the picture of what it names.
fn chip(ui: &mut Ui, suggestion: &Suggestion, is_chosen: bool, art: &GateArt) -> bool {
    const PICTURE_SIDE: f32 = 16.0;
    const MARGIN: f32 = 6.0;
    let colors = Colors::of(ui);
    let text = ui.painter().layout_no_wrap(suggestion.word.clone(), egui::FontId::proportional(13.0), colors.text);
    let indent = if suggestion.thing.is_some() { PICTURE_SIDE + MARGIN + 2.0 } else { MARGIN };
    let size = vec2(indent + text.size().x + MARGIN, 22.0);
    let response = named_area(ui, size, &format!("Write {}", suggestion.word), is_chosen);
    backdrop(ui, &response, is_chosen, colors.raised);
    let left = response.rect.left_center();
    if let Some(thing) = &suggestion.thing {
        let picture = Rect::from_center_size(left + vec2(4.0 + PICTURE_SIDE / 2.0, 0.0), Vec2::splat(PICTURE_SIDE));
        paint_fitted(ui, &art.thing_icon(thing), picture);
    }
    ui.painter().galley(left + vec2(indent, -text.size().y / 2.0), text, colors.text);
    response.clicked()
}

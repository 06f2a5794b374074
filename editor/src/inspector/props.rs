//! The designer's own `id` and `props`.

use egui::{Key, Ui};
use levelsmith_base::{Props, RoomMap};
use levelsmith_edit::{Document, Target, map};
use serde_json::Value;

use crate::look::widgets::{from_right, section, small_icon};
use crate::look::{Icon, fields};

/// A file nests 64 deep at most, and `props` lie some way down in it.
const DEEPEST: usize = 48;
/// More properties than this are kept, but get no field.
const MOST_LISTED: usize = 400;

/// Gives a property a value, or removes it.
pub(crate) struct Change {
    name: String,
    value: Option<Value>,
}

impl Change {
    pub(crate) fn applied_to(&self, props: Option<&Props>) -> Option<Props> {
        let mut props = props.cloned().unwrap_or_default();
        match &self.value {
            Some(value) => props.insert(self.name.clone(), value.clone()),
            None => props.shift_remove(&self.name),
        };
        if props.is_empty() { None } else { Some(props) }
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(values) => 1 + values.iter().map(depth).max().unwrap_or(0),
        Value::Object(values) => 1 + values.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// JSON is read as JSON, and all else as text.
fn read(text: &str) -> Value {
    serde_json::from_str(text).ok().filter(|value| depth(value) <= DEEPEST).unwrap_or_else(|| text.into())
}

fn written(value: &Value) -> String {
    value.as_str().filter(|&text| read(text.trim()) == *value).map_or_else(|| value.to_string(), str::to_owned)
}

/// A field for a new name, and a button that adds it. Gives the name when either is used.
///
/// The field keeps the keyboard, or the next name that is typed would be taken for shortcuts.
pub(crate) fn adder(ui: &mut Ui, name: &str, button: &str) -> Option<String> {
    let id = ui.make_persistent_id(name);
    let mut text: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field_id = id.with("field");
    let is_added = ui.horizontal(|ui| {
        from_right(ui, |ui| {
            let is_clicked = small_icon(ui, Icon::PLUS, button);
            let field = fields::text_box(&mut text, name).id(field_id);
            let field = ui.add(field).accessible_name(name);
            is_clicked || field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
        })
    });
    let mut added = None;
    if is_added.inner {
        added = Some(std::mem::take(&mut text).trim().to_owned());
        fields::focus_text(ui, field_id);
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    added
}

fn table(ui: &mut Ui, all: &[Option<&Props>]) -> Option<Change> {
    let mut names: Vec<&String> = Vec::new();
    for name in all.iter().flatten().flat_map(|props| props.keys()) {
        if !names.contains(&name) && names.len() < MOST_LISTED {
            names.push(name);
        }
    }
    let table_id = ui.make_persistent_id("properties");
    let mut change = None;
    for &name in &names {
        let value = fields::shared(all.iter().map(|props| props.and_then(|props| props.get(name)))).flatten();
        fields::row(ui, name, |ui| {
            from_right(ui, |ui| {
                if small_icon(ui, Icon::CLOSE, &format!("Remove {name}")) {
                    change = Some(Change { name: name.clone(), value: None });
                }
                let (shown, hint) = value.map_or((String::new(), "mixed"), |value| (written(value), "Text or JSON"));
                if let Some(fields::Typed { text, has_changed: true }) =
                    fields::text_with_id(ui, table_id.with(name), &format!("Value of {name}"), &shown, hint)
                {
                    change = Some(Change { name: name.clone(), value: Some(read(text.trim())) });
                }
            });
        });
    }
    if let Some(name) = adder(ui, "New property", "Add property")
        && !name.is_empty()
    {
        if names.len() < MOST_LISTED {
            fields::focus_text(ui, table_id.with(&name));
        }
        if !names.contains(&&name) {
            change = Some(Change { name, value: Some("".into()) });
        }
    }
    change
}

/// Gives the change that is to be made to each of `all`.
pub(crate) fn of_several(ui: &mut Ui, all: &[Option<&Props>]) -> Option<Change> {
    section(ui, "Your own data");
    table(ui, all)
}

pub(super) fn of_document(ui: &mut Ui, document: &mut Document) {
    if let Some(change) = of_several(ui, &[document.meta().props.as_ref()]) {
        document.change_meta("Change properties", |meta| meta.props = change.applied_to(meta.props.as_ref()));
    }
}

pub(crate) fn of_targets(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let Some(map) = document.map() else { return };
    let extras: Vec<_> = targets.iter().filter_map(|target| target.extra(map)).collect();
    if extras.is_empty() {
        return;
    }
    section(ui, "Your own data");
    let new_id = if targets.len() == 1 { id_field(ui, extras[0].id(), map) } else { None };
    if let Some(change) = table(ui, &extras.iter().map(|extra| extra.props()).collect::<Vec<_>>()) {
        document.change_map("Change properties", |map| {
            for target in targets {
                if let Some(extra) = target.extra_mut(map) {
                    extra.set_props(change.applied_to(extra.props()));
                }
            }
        });
    }
    if let Some(id) = new_id {
        document.change_map("Change id", |map| targets[0].extra_mut(map).map(|extra| extra.set_id(id)));
    }
}

/// Gives the new id, which is `None` inside the answer when it has been emptied.
fn id_field(ui: &mut Ui, old: Option<&str>, map: &RoomMap) -> Option<Option<String>> {
    fields::checked_text(ui, "Id", old.unwrap_or(""), "None", |id| {
        if id.is_empty() {
            Ok(None)
        } else if old != Some(id) && map::ids(map).any(|other| other == id) {
            Err(format!("\"{id}\" is in use."))
        } else {
            Ok(Some(id.to_owned()))
        }
    })
}

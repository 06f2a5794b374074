//! A mission as a graph that Graphviz draws, and from which the same mission is read again.

use levelsmith_level::Save;
use levelsmith_level::mission::{Link, Mission, Place};
use serde_json::Value;

use super::mission_in::thing_named;
use super::rooms::{STYLES, door_look, is_listed, label, thing_line};
use super::{LINK_FIELDS, MISSION_FIELDS, PLACE_FIELDS};

/// The Graphviz graph of `mission`, with its fields as attributes.
pub fn mission_to_dot(mission: &Mission) -> String {
    let file: Value = serde_json::from_str(&mission.to_text()).expect("a file that was just written is JSON");
    let mut lines = vec!["graph mission {".to_owned()];
    if let Some(name) = &mission.meta.name {
        lines.push(format!("  label={}; labelloc=t;", label([name.clone()])));
    }
    lines.extend(attributes(&file, MISSION_FIELDS).iter().map(|attribute| format!("  {attribute};")));
    lines.extend(STYLES.map(str::to_owned));
    for (index, place) in mission.places.iter().enumerate() {
        let all = [attributes(&file["places"][index], PLACE_FIELDS), place_look(place)].concat();
        lines.push(format!("  {} [{}];", quoted(&place.id), all.join(", ")));
    }
    for (index, link) in mission.links.iter().enumerate() {
        let [a, b] = link.between.each_ref().map(|id| quoted(id));
        let all = [attributes(&file["links"][index], LINK_FIELDS), link_look(link)].concat();
        lines.push(if all.is_empty() {
            format!("  {a} -- {b};")
        } else {
            format!("  {a} -- {b} [{}];", all.join(", "))
        });
    }
    lines.join("\n") + "\n}\n"
}

fn attributes(object: &Value, fields: &[&str]) -> Vec<String> {
    let attribute = |field: &&str| {
        let text = match object.get(field)? {
            Value::String(text) => text.clone(),
            Value::Array(items) => short_list(items).unwrap_or_else(|| Value::from(items.clone()).to_string()),
            other => other.to_string(),
        };
        Some(format!("{field}={}", quoted(&text)))
    };
    fields.iter().filter_map(attribute).collect()
}

/// `items` with commas between them, if they would be read back as they are.
fn short_list(items: &[Value]) -> Option<String> {
    let words: Vec<String> = items.iter().map(short_form).collect::<Option<_>>()?;
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.:".contains(letter);
    words.iter().all(|word| !word.is_empty() && word.chars().all(is_plain)).then(|| words.join(", "))
}

fn short_form(item: &Value) -> Option<String> {
    if !item.is_object() {
        return Some(item.as_str().map_or_else(|| item.to_string(), str::to_owned));
    }
    let word = match item["type"].as_str()? {
        "key" => format!("{}-key", item["color"].as_str()?),
        "enemy" => format!("enemy:{}", item["species"].as_str()?),
        "item" => item["name"].as_str()?.to_owned(),
        kind => format!("{kind}:{}", item["name"].as_str()?),
    };
    (thing_named(&word) == *item).then_some(word)
}

fn place_look(place: &Place) -> Vec<String> {
    let mut lines = vec![place.id.to_string()];
    lines.extend(place.role.map(|role| role.to_string()));
    lines.extend(place.things.iter().filter(|thing| is_listed(&thing.kind)).map(thing_line));
    let mut look = vec![format!("label={}", label(lines))];
    if place.role.is_some() {
        look.push("penwidth=3".to_owned());
    }
    look
}

fn link_look(link: &Link) -> Vec<String> {
    let (name, style) = door_look(link.kind);
    let mut lines = Vec::from_iter(name);
    let mut look = Vec::from_iter(style);
    lines.extend(link.needs.as_ref().map(|needs| format!("needs {needs}")));
    lines.extend(link.spends.as_ref().map(|item| format!("spends {item}")));
    lines.extend(link.opens_from.as_ref().map(|place| format!("opens from {place}")));
    if !lines.is_empty() {
        look.push(format!("label={}", label(lines)));
    }
    if let Some(place) = &link.only_from {
        look.push(if *place == link.between[0] { "dir=forward" } else { "dir=back" }.to_owned());
    }
    look
}

/// `text` as a name or a value, whole. Graphviz reads no long string, but joins short ones.
fn quoted(text: &str) -> String {
    const LETTERS_IN_A_STRING: usize = 1000;
    let letters: Vec<char> = text.chars().collect();
    let escaped = |part: &[char]| String::from_iter(part).replace('\\', r"\\").replace('"', "\\\"");
    let parts: Vec<String> = letters.chunks(LETTERS_IN_A_STRING).map(escaped).collect();
    format!("\"{}\"", parts.join("\" + \""))
}

//! A mission from a graph. The attributes become the fields of a mission's file, whose own reader then judges them.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::rules::counted;
use levelsmith_base::{Color, Item, Props};
use levelsmith_level::Mission;
use serde_json::{Value, json};

use super::reader::{self, Attributes, Edge, Graph};
use super::{DotError, LINK_FIELDS, MISSION_FIELDS, PLACE_FIELDS};

/// What a graph gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImportedMission {
    /// The mission. It may break the rules.
    pub mission: Mission,
    /// What was assumed or left out, in sentences.
    pub notes: Vec<String>,
}

/// A place or a link as a mission's file spells it, and where it stands in the graph.
struct Part {
    fields: Props,
    name: String,
    line: usize,
}

/// Reads a Graphviz graph whose nodes have the fields of places as attributes, and whose edges those of links.
pub fn mission_from_dot(text: &str) -> Result<ImportedMission, DotError> {
    let graph = reader::read(text)?;
    let mut notes = BTreeSet::new();
    let mut head = part("the graph".to_owned(), 1, &graph.attributes, MISSION_FIELDS, &mut notes)?;
    let mut places = Vec::new();
    for node in &graph.nodes {
        let mut place =
            part(format!("the node {:?}", node.name), node.line, &node.attributes, PLACE_FIELDS, &mut notes)?;
        place.fields.insert("id".to_owned(), json!(node.name));
        places.push(place);
    }
    let links = links_of(&graph, &mut notes)?;
    declare_items(&mut head.fields, &places, &mut notes);
    let mission = read_as_file(head, &places, &links)?;
    Ok(ImportedMission { mission, notes: notes.into_iter().collect() })
}

fn links_of(graph: &Graph, notes: &mut BTreeSet<String>) -> Result<Vec<Part>, DotError> {
    let mut links = Vec::new();
    // In a digraph, an edge back with the same fields is the other half of one link.
    let mut halves: BTreeMap<([usize; 2], String), usize> = BTreeMap::new();
    for Edge { ends: [tail, head], attributes, line } in &graph.edges {
        let [from, to] = [tail, head].map(|&node| &graph.nodes[node].name);
        let mut link = part(format!("the edge from {from:?} to {to:?}"), *line, attributes, LINK_FIELDS, notes)?;
        if link.fields.contains_key("keys") {
            link.fields.entry("type").or_insert(json!("locked"));
        }
        if graph.is_directed && !link.fields.contains_key("only_from") {
            let fields = json!(link.fields).to_string();
            if let Some(waiting @ 1..) = halves.get_mut(&([*head, *tail], fields.clone())) {
                *waiting -= 1;
                continue;
            }
            *halves.entry(([*tail, *head], fields)).or_default() += 1;
        }
        link.fields.insert("between".to_owned(), json!([from, to]));
        links.push(link);
    }
    let lone_arrows: usize = halves.values().sum();
    if lone_arrows > 0 {
        let arrows = counted(lone_arrows, "arrow");
        notes.insert(format!("{arrows} with none back became two-way links. `only_from` makes a link lead one way."));
    }
    Ok(links)
}

/// Any other attribute only says how to draw the graph.
fn part(
    name: String,
    line: usize,
    attributes: &Attributes,
    known: &[&str],
    notes: &mut BTreeSet<String>,
) -> Result<Part, DotError> {
    let mut fields = Props::new();
    // Graphviz itself writes an empty text for an attribute that is not set.
    for (attribute, text) in attributes.iter().filter(|(_, text)| !text.is_empty()) {
        let field = attribute.to_lowercase().replace('-', "_");
        if known.contains(&&*field) {
            let bad_json = |error| DotError::new(line, format!("the `{field}` of {name} is not JSON: {error}"));
            let value = value_of(&field, text).map_err(bad_json)?;
            fields.insert(field, value);
        } else if let Some(meant) =
            known.iter().find(|known| known.trim_end_matches('s') == field.trim_end_matches('s'))
        {
            notes.insert(format!("The attribute {attribute:?} was left out. The nearest field is `{meant}`."));
        }
    }
    Ok(Part { fields, name, line })
}

/// A list is JSON, or its items with commas between them. What is not as its field needs it is left for the file's reader.
fn value_of(field: &str, text: &str) -> serde_json::Result<Value> {
    let is_json = text.trim_start().starts_with(['[', '{']);
    let scalar = |word: &str| serde_json::from_str(&word.trim().to_lowercase()).unwrap_or_else(|_| json!(word));
    let words = || text.split(',').map(str::trim).filter(|word| !word.is_empty());
    match field {
        "props" | "defs" => serde_json::from_str(text),
        "rooms" | "drawn_at" | "tags" | "keys" | "allow" | "things" if is_json => serde_json::from_str(text),
        "rooms" | "drawn_at" => match text.split_once("..").or(text.split_once(',')) {
            Some((first, second)) => Ok(json!([scalar(first), scalar(second)])),
            None => Ok(scalar(text)),
        },
        "ambush" => Ok(scalar(text)),
        "tags" | "keys" | "allow" => Ok(words().collect()),
        "things" => Ok(words().map(thing_named).collect()),
        _ => Ok(json!(text)),
    }
}

/// `red-key`, `switch:water`, `enemy:bat`, or an item's name.
pub(super) fn thing_named(word: &str) -> Value {
    match (word.split_once(':'), Color::of_key_name(&word.to_lowercase())) {
        (Some(("enemy", species)), _) => json!({"type": "enemy", "species": species.trim()}),
        (Some((kind @ ("switch" | "hazard" | "marker"), name)), _) => json!({"type": kind, "name": name.trim()}),
        (_, Some(color)) => json!({"type": "key", "color": color.name()}),
        (_, None) => json!({"type": "item", "name": word}),
    }
}

/// A graph that declares nothing has its own items declared for it. One with `defs` is held to them, as a file is.
fn declare_items(head: &mut Props, places: &[Part], notes: &mut BTreeSet<String>) {
    if head.contains_key("defs") {
        return;
    }
    let things = places.iter().filter_map(|place| place.fields.get("things")?.as_array()).flatten();
    let items = things.filter(|thing| thing["type"] == "item").filter_map(|thing| thing["name"].as_str());
    let own: BTreeSet<&str> = items.filter(|name| name.trim().parse::<Item>().is_err()).collect();
    if own.is_empty() {
        return;
    }
    let names: Vec<String> = own.iter().map(|name| format!("{name:?}")).collect();
    notes.insert(format!("These were declared as items of your own: {}.", names.join(", ")));
    let declared: Props = own.into_iter().map(|name| (name.to_owned(), json!({}))).collect();
    head.insert("defs".to_owned(), json!({"items": declared}));
}

/// Each part gets a line of the file to itself, so that a fault's line tells whose it is.
fn read_as_file(mut head: Part, places: &[Part], links: &[Part]) -> Result<Mission, DotError> {
    head.fields.extend(
        [("format", json!("levelsmith")), ("version", json!(2)), ("kind", json!("mission"))]
            .map(|(field, value)| (field.to_owned(), value)),
    );
    let mut text = json!(head.fields).to_string();
    text.pop();
    for (field, parts) in [("places", places), ("links", links)] {
        let lines: Vec<String> = parts.iter().map(|part| format!("\n{}", json!(part.fields))).collect();
        text += &format!(", \"{field}\": [{}]", lines.join(","));
    }
    text.push('}');
    match levelsmith_level::read(text) {
        Ok(loaded) => Ok(loaded.into_mission().expect("the file says that it is a mission")),
        Err(problem) => {
            const FIRST_LINE_OF_A_PART: usize = 2;
            let index = problem.line.and_then(|line| line.checked_sub(FIRST_LINE_OF_A_PART));
            let part = index.and_then(|index| places.iter().chain(links).nth(index)).unwrap_or(&head);
            Err(DotError::new(part.line, format!("{}: {}", part.name, problem.message)))
        }
    }
}

//! The graph of a level's rooms, for Graphviz.

use std::collections::BTreeMap;

use levelsmith_art::palette;
use levelsmith_base::{Color, DoorKind, Passage, Room, RoomGraph, RoomId, RoomMap, Thing, ThingKind, Way};
use levelsmith_level::Level;

use crate::ExportError;

/// Graphviz reads no quoted string much longer than this, in bytes.
const LONGEST_LABEL: usize = 2000;
// From one room to the next, in inches.
const COLUMN_PITCH: f64 = 2.0;
const ROW_PITCH: f64 = 1.5;

pub(super) const STYLES: [&str; 3] = [
    r#"  fontname="sans-serif";"#,
    r#"  node [shape=box, style="rounded,filled", fillcolor=white, fontname="sans-serif"];"#,
    r#"  edge [fontname="sans-serif", fontsize=10];"#,
];

pub(crate) fn write(level: &Level) -> Result<String, ExportError> {
    let map = level.map().ok_or(ExportError::NoGraph)?;
    let graph = RoomGraph::new(map);
    let mut lines = vec!["graph level {".to_owned()];
    if let Some(name) = &level.meta().name {
        lines.push(format!("  label={}; labelloc=t;", label([name.clone()])));
    }
    lines.extend(STYLES.map(str::to_owned));
    let mut groups: BTreeMap<usize, BTreeMap<Option<Color>, Vec<String>>> = BTreeMap::new();
    let clusters = graph.cluster_groups();
    let names = map.cluster_names(&clusters);
    for (id, room) in map.rooms_by_id() {
        groups.entry(clusters.of_room[id] + 1).or_default().entry(room.section).or_default().push(node(id, room));
    }
    for (cluster, sections) in groups {
        let name = label([names[cluster - 1].clone()]);
        lines.push(format!("  subgraph cluster_{cluster} {{ label={name}; color=gray;"));
        for (section, nodes) in sections {
            let Some(color) = section else {
                lines.extend(nodes.iter().map(|node| format!("    {node}")));
                continue;
            };
            let fill = palette::WHITE.mixed(palette::of_key(color), 0.4).to_hex();
            lines.push(format!(
                r#"    subgraph cluster_{cluster}_{color} {{ label="{color} section"; bgcolor="{fill}";"#
            ));
            lines.extend(nodes.iter().map(|node| format!("      {node}")));
            lines.push("    }".into());
        }
        lines.push("  }".into());
    }
    let distances = graph.distances_from_start();
    for passage in graph.passages() {
        // The nearer room first, so that the graph is ranked from the start downwards.
        let passage = if distances[passage.to] < distances[passage.from] { passage.reversed() } else { passage };
        lines.push(format!(
            "  room{} -- room{}{};",
            passage.from.index(),
            passage.to.index(),
            edge_style(map, passage)
        ));
    }
    Ok(lines.join("\n") + "\n}\n")
}

fn node(id: RoomId, room: &Room) -> String {
    let things = room.things_in_play().filter(|thing| is_listed(&thing.kind)).map(thing_line);
    let names = [Some(room.at.to_string()), room.extra.id().map(Into::into), room.role.map(|role| role.to_string())];
    let label = label(names.into_iter().flatten().chain(things));
    let weight = if room.role.is_some() { ", penwidth=3" } else { "" };
    // `neato` puts each room at its place on the map. Its rows count upwards.
    let place = format!("{},{}!", f64::from(room.at.x) * COLUMN_PITCH, -i64::from(room.at.y) as f64 * ROW_PITCH);
    format!(r#"room{} [label={label}, pos="{place}"{weight}];"#, id.index())
}

/// Whether a room's label names a thing.
pub(super) fn is_listed(kind: &ThingKind) -> bool {
    match kind {
        ThingKind::Key(_)
        | ThingKind::Item(_)
        | ThingKind::Switch { .. }
        | ThingKind::Marker(_)
        | ThingKind::Exit
        | ThingKind::Chest => true,
        ThingKind::Enemy(_) | ThingKind::Hazard(_) | ThingKind::Spawner => false,
    }
}

/// What a room's label says of a thing.
pub(super) fn thing_line(thing: &Thing) -> String {
    let mut line = thing.in_words();
    if let ThingKind::Switch { sets: Some(is_on), .. } = thing.kind
        && thing.by.is_none()
    {
        line += if is_on { ", sets on" } else { ", sets off" };
    }
    if thing.is_hidden {
        line += ", hidden";
    }
    match &thing.needs {
        Some(needs) => format!("{line}, needs {needs}"),
        None => line,
    }
}

/// What an edge's label says of a door, and the attributes of its line.
pub(super) fn door_look(kind: DoorKind) -> (Option<String>, Option<String>) {
    match kind {
        DoorKind::Open => (None, None),
        DoorKind::Cracked => (Some("cracked".to_owned()), Some("style=dashed".to_owned())),
        DoorKind::Locked(keys) => {
            let colors: Vec<_> = keys.iter().map(|color| palette::shades(color)[0].to_hex()).collect();
            (Some(format!("{keys} lock")), Some(format!(r#"color="{}", penwidth=3"#, colors.join(":"))))
        }
    }
}

/// The attributes of the edge that is written from the first room of `passage` to its second.
fn edge_style(map: &RoomMap, passage: Passage) -> String {
    let gate = map.gate(passage.id);
    let (name, look) = match passage.way {
        Way::Door(kind) => door_look(kind),
        Way::Stairs(_) => (
            Some(if gate.is_hidden { "hidden stairs" } else { "stairs" }.to_owned()),
            Some("style=dotted, penwidth=2".to_owned()),
        ),
    };
    let mut lines = Vec::from_iter(name);
    lines.extend(gate.needs.as_ref().map(|needs| format!("needs {needs}")));
    lines.extend(gate.spends.as_ref().map(|item| format!("spends {item}")));
    lines.extend(gate.opens_from.map(|room| format!("opens from {room}")));
    let mut arrow = None;
    match gate.only_from {
        Some(room) if room == map[passage.from].at => arrow = Some("dir=forward".to_owned()),
        Some(room) if room == map[passage.to].at => arrow = Some("dir=back".to_owned()),
        Some(stray) => lines.push(format!("only from {stray}")),
        None => {}
    }
    let text = match &lines[..] {
        [] => None,
        [word] if word.bytes().all(|letter| letter.is_ascii_lowercase()) => Some(format!("label={word}")),
        _ => Some(format!("label={}", label(lines))),
    };
    let attributes: Vec<String> = [text, look, arrow].into_iter().flatten().collect();
    if attributes.is_empty() { String::new() } else { format!(" [{}]", attributes.join(", ")) }
}

/// A quoted label of several lines, in which nothing means anything to Graphviz.
pub(super) fn label(lines: impl IntoIterator<Item = String>) -> String {
    let text = lines.into_iter().map(|line| line.replace(char::is_control, " ")).collect::<Vec<_>>().join("\n");
    let kept = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    format!("\"{}\"", kept.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', r"\n"))
}

//! The line of the file that a broken rule is about.

use std::collections::HashMap;

use levelsmith_base::{Cell, Problem, Rule, Tile};

use crate::FileKind;
use crate::json::{self, LineCounter, Node};
use crate::skin::SkinFault;

/// Gives each of `problems` its line in `text`. They are grouped by the index of their level or pre-made room.
pub(crate) fn place(text: &str, kind: FileKind, problems: Vec<(usize, Problem)>) -> Vec<Problem> {
    if problems.is_empty() {
        return Vec::new();
    }
    let root = json::parse(text).expect("the text has been loaded").root;
    let parts: Vec<Node<'_>> = match kind {
        FileKind::Pack => items(root, "levels").collect(),
        FileKind::RoomSet => items(root, "rooms").collect(),
        FileKind::Replay => Vec::from_iter(root.field("level")),
        FileKind::Dungeon
        | FileKind::Pill
        | FileKind::Stage
        | FileKind::Settings
        | FileKind::Mission
        | FileKind::Skin => vec![root],
    };
    let counter = LineCounter::new(text);
    let mut places_by_part = HashMap::new();
    let mut placed = Vec::with_capacity(problems.len());
    for (index, problem) in problems {
        // A problem of an empty pack or set has no part.
        let part = parts.get(index).copied().unwrap_or(root);
        let places = places_by_part.entry(index).or_insert_with(|| Places::of(part));
        let line = counter.line_of(places.find(&problem).text());
        placed.push(problem.on_line(line));
    }
    placed
}

fn items<'a>(object: Node<'a>, field: &str) -> impl Iterator<Item = Node<'a>> + use<'a> {
    object.field(field).into_iter().flat_map(Node::items)
}

fn position<T: From<[i32; 2]>>(object: Node<'_>, field: &str) -> Option<T> {
    object.field(field)?.read::<[i32; 2]>().ok().map(T::from)
}

#[derive(PartialEq, Eq, Hash)]
enum Place {
    Field(String),
    Room(Cell),
    /// In a room, or else in a bottle or a pre-made room.
    Row(Option<Cell>, i32),
    Thing(Option<Cell>, Tile),
    Door([Cell; 2]),
    Stairs([Cell; 2]),
    /// Tells a way with a gate from a plain one between the same rooms.
    GatedWay([Cell; 2]),
    InMission(String),
    Link(usize),
}

/// Where each part of a level stands. Of a doubled one it has the last, which is the likelier mistake.
struct Places<'a> {
    whole: Node<'a>,
    nodes: HashMap<Place, Node<'a>>,
}

fn either_way(a: Cell, b: Cell) -> [Cell; 2] {
    [a.min(b), a.max(b)]
}

impl<'a> Places<'a> {
    fn of(level: Node<'a>) -> Self {
        let nodes = level.fields().map(|(name, node)| (Place::Field(name.into_owned()), node)).collect();
        let mut places = Self { whole: level, nodes };
        places.add_contents(level, None);
        for room in items(level, "rooms") {
            let Some(cell) = position(room, "at") else { continue };
            places.nodes.insert(Place::Room(cell), room);
            places.add_contents(room, Some(cell));
        }
        for door in items(level, "doors") {
            if let Some(Ok([a, b])) = door.field("between").map(Node::read::<[Cell; 2]>) {
                places.nodes.insert(Place::Door(either_way(a, b)), door);
                places.add_if_gated(door, either_way(a, b));
            }
        }
        for stairs in items(level, "stairs") {
            let end = |name| stairs.field(name).and_then(|end| Some((position(end, "room")?, position(end, "at")?)));
            let [Some(from), Some(to)] = ["from", "to"].map(end) else { continue };
            places.nodes.insert(Place::Stairs(either_way(from.0, to.0)), stairs);
            places.add_if_gated(stairs, either_way(from.0, to.0));
            places.nodes.extend([from, to].map(|(room, at)| (Place::Thing(Some(room), at), stairs)));
        }
        for place in items(level, "places") {
            if let Some(id) = place.field("id").and_then(Node::string) {
                places.nodes.insert(Place::InMission(id.into_owned()), place);
            }
        }
        places.nodes.extend(items(level, "links").enumerate().map(|(index, link)| (Place::Link(index), link)));
        places
    }

    fn add_if_gated(&mut self, way: Node<'a>, rooms: [Cell; 2]) {
        if way.fields().any(|(name, _)| matches!(&*name, "needs" | "spends" | "only_from" | "opens_from")) {
            self.nodes.insert(Place::GatedWay(rooms), way);
        }
    }

    fn add_contents(&mut self, holder: Node<'a>, room: Option<Cell>) {
        for (name, list) in holder.fields() {
            match &*name {
                "tiles" | "rows" => {
                    for (y, row) in (0..).zip(list.items()) {
                        self.nodes.insert(Place::Row(room, y), row);
                    }
                }
                "things" | "spots" => {
                    for thing in list.items() {
                        if let Some(tile) = position(thing, "at") {
                            self.nodes.insert(Place::Thing(room, tile), thing);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn find(&self, problem: &Problem) -> Node<'a> {
        if let Some(fault) = problem.cause::<SkinFault>() {
            return fault.place.fields().iter().fold(self.whole, |node, name| node.field(name).unwrap_or(node));
        }
        let field = match problem.rule {
            Rule::DungeonRoomCount => "limits",
            Rule::DungeonStairs => "stairs",
            Rule::PillLimit | Rule::PillTall => "limit",
            Rule::PillLinks => "links",
            Rule::PillSupply => "pills",
            Rule::StageExit => "exit_depth",
            Rule::SkinUse => "skin",
            _ => "rooms",
        };
        let mut most_exact_first = Vec::from_iter(problem.links.first().copied().map(Place::Link));
        most_exact_first.extend(problem.places.first().map(|id| Place::InMission(id.to_string())));
        if let (Some(room), Some(other_room)) = (problem.room, problem.other_room) {
            if matches!(problem.rule, Rule::DungeonNames | Rule::DungeonTrap | Rule::DungeonGrid) {
                most_exact_first.push(Place::GatedWay(either_way(room, other_room)));
            }
            if problem.rule != Rule::DungeonStairs {
                most_exact_first.push(Place::Door(either_way(room, other_room)));
            }
            most_exact_first.push(Place::Stairs(either_way(room, other_room)));
        }
        if let Some(tile) = problem.tile {
            most_exact_first.extend([Place::Thing(problem.room, tile), Place::Row(problem.room, tile.y)]);
        }
        if let Some(room) = problem.room {
            most_exact_first.push(Place::Room(room));
        }
        most_exact_first.extend([field, "rows", "places"].map(|field| Place::Field(field.to_owned())));
        most_exact_first.iter().find_map(|place| self.nodes.get(place)).copied().unwrap_or(self.whole)
    }
}

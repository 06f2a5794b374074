//! What the status bar says in the Graph and Mission views.

use levelsmith_base::{DoorKind, RoomMap, in_words};
use levelsmith_edit::graph::{Aim, GraphTool};
use levelsmith_edit::{Document, Target, Toolbox, gate_in_words, map};

use super::{Canvas, Mode};

impl Canvas {
    /// What the pointer is on, and what the tool in hand can do there.
    pub(crate) fn help_in_diagram(&self, tools: &Toolbox, document: &Document) -> String {
        let Some(tool) = GraphTool::in_hand(tools) else { return String::new() };
        let Some(map) = document.map() else { return String::new() };
        if self.is_dragging_in_diagram() {
            return "Let go to keep it. Esc takes it back.".to_owned();
        }
        let aim = self.diagram_input.hover.as_ref().map_or(&Aim::Nothing, |hover| &hover.aim);
        let usage = if self.mode == Mode::Graph { usage_in_graph(tool, aim) } else { usage_in_mission(tool, aim) };
        match *aim {
            Aim::Way { target, .. } | Aim::Object(target) if target.exists(map) => {
                format!("{}   {usage}", description(target, map))
            }
            _ => usage.to_owned(),
        }
    }
}

fn description(target: Target, map: &RoomMap) -> String {
    if let Some(way) = target.way(map) {
        let [from, to] = map.ends_of(way);
        let mut asks = Vec::new();
        match map.doors.get(way.index()).map(|door| door.kind) {
            Some(DoorKind::Locked(keys)) => asks.push(format!("has a {keys} lock")),
            Some(DoorKind::Cracked) => asks.push("takes a bomb".to_owned()),
            Some(DoorKind::Open) | None => {}
        }
        asks.extend(target.gate(map).map(gate_in_words));
        let asks = if asks.is_empty() { "is open".to_owned() } else { asks.join(", ") };
        return format!("The {} between {from} and {to} {asks}.", map.way_noun(way));
    }
    let room = target.room();
    let name = match target.thing(map) {
        Some(thing) => in_words(&thing.kind.to_string()),
        None => map::room_at(map, room).and_then(|it| it.role).expect("it is a thing or a role").to_string(),
    };
    match target.thing(map).and_then(|thing| thing.needs.as_ref()) {
        Some(needs) => format!("The {name} in {room} needs {needs}."),
        None => format!("The {name} in {room}."),
    }
}

fn usage_in_graph(tool: GraphTool, aim: &Aim) -> &'static str {
    use GraphTool::*;
    match (tool, aim) {
        (Room, Aim::Rooms) => {
            "Drag over empty cells for joined rooms, or to a room for a door or a staircase. V moves rooms."
        }
        (_, Aim::Handle(_)) => {
            "Drag to an empty cell for a room, to a neighbour for a door, or to any other room for a staircase."
        }
        (_, Aim::Cluster(_)) => "Double-click to name this cluster. Drag to move all of it.",
        (Select, Aim::Rooms) => {
            "Drag to move it, or onto a room to swap them. Drag a + for a new room, door or staircase."
        }
        (Select | SelectThings | Place, Aim::Object(_)) => "Drag it to another room.",
        (Select | SelectThings, Aim::Way { target: Target::Stairs(_), .. }) => {
            "Click to select it, or drag this end to another room."
        }
        (Select | SelectThings, Aim::Way { .. }) => "Click to select it, and then change or delete it.",
        (Select, Aim::Nothing) => {
            "Select: Click or drag a room, a way or a key. Shift-click adds. Drag here for a box."
        }
        (SelectThings, _) => "Select things: Drag a box round ways and things. Shift adds.",
        (Room, _) => "Room tool: Click an empty cell, or drag on for joined rooms. Right-click deletes.",
        (Door, _) => "Door tool: Click a way to lock or unlock it, or drag from room to room. Shift adds a colour.",
        (Gate, _) => "Gate tool: Click a way at the end that the hero comes from, or drag from room to room.",
        (Stairs, _) => "Staircase tool: Drag from one room to another. Right-click deletes.",
        (Section, _) => "Section tool: Drag over rooms to colour them. Right-click clears.",
        (Place, _) => "Place tool: Click a room to put in what the palette shows. Right-click removes.",
        (Eraser, _) => "Eraser: Click a thing, a lock, a way or a room.",
        (Picker, _) => "Picker: Click something to make more of it.",
    }
}

fn usage_in_mission(tool: GraphTool, aim: &Aim) -> &'static str {
    use GraphTool::*;
    match (tool, aim) {
        (Select | SelectThings | Place, Aim::Object(_)) => "Drag it to another region.",
        (Select | SelectThings, Aim::Way { .. }) => {
            "Click to change it in the inspector. Or click a lock of the palette, and then this one."
        }
        (Select | SelectThings, Aim::Rooms) => {
            "A region, with a square for each room. Double-click to see it on the map."
        }
        (Select | SelectThings, _) => {
            "Drag a key to another region, or click a lock to change it. A line that ends in a letter is a further way to that region."
        }
        (Door, _) => "Door tool: Click a lock to change it. Shift adds a colour, and right-click unlocks.",
        (Gate, _) => "Gate tool: Click a lock or a gate to add the palette's gate. Right-click removes.",
        (Section, _) => "Section tool: Click a region to colour its rooms. Right-click clears.",
        (Place, _) => "Place tool: Click a region to put in what the palette shows. Right-click removes.",
        (Eraser, _) => "Eraser: Click a thing or a lock.",
        (Room | Stairs | Picker, _) => usage_in_graph(tool, aim),
    }
}

//! What each tool does between a press and a release.

use levelsmith_base::{Cell, DoorKind, Gate, RoomMap, Terrain, Thing, ThingKind};
use levelsmith_level::Level;

use super::{Grip, Pointer, Stamp, Tool, Toolbox, puzzles, shapes};
use crate::drawing::{Bounds, Drag, Point, Shape, Surface};
use crate::{Content, Document, Place, Selection, Target, map};

#[derive(Debug)]
enum Kind {
    /// The tool makes or erases something.
    Make,
    /// The selection is dragged. `offset` is the last one at which it fitted.
    Move { grabbed: Target, selection: Selection, offset: Point },
    /// A selection box is drawn, from over `clicked`.
    Box { clicked: Option<Target> },
}

#[derive(Debug)]
pub(super) struct Gesture {
    kind: Kind,
    tool: Tool,
    grip: Grip,
    pub(super) first: Pointer,
    pub(super) last: Pointer,
    pub(super) selection_before: Selection,
    pub(super) is_blocked: bool,
    has_travelled: bool,
    has_left_first_room: bool,
}

impl Gesture {
    pub(super) fn begin(tools: &Toolbox, document: &mut Document, pointer: Pointer, grip: Grip) -> Self {
        let tool = tools.tool;
        let selection_before = document.selection().clone();
        let kind = if tool.selects() { Self::grab(tool, document, pointer, grip) } else { Kind::Make };
        Self {
            kind,
            tool,
            grip,
            first: pointer,
            last: pointer,
            selection_before,
            is_blocked: false,
            has_travelled: false,
            has_left_first_room: false,
        }
    }

    fn grab(tool: Tool, document: &mut Document, pointer: Pointer, grip: Grip) -> Kind {
        let under = document.map().and_then(|map| Self::under(tool, map, pointer));
        let selection = document.selection();
        let is_in_selected_room =
            tool == Tool::Select && selection.len() > 1 && selection.contains(Target::Room(pointer.place.room));
        match under {
            Some(_) if grip.adds => Kind::Box { clicked: under },
            Some(grabbed) if selection.contains(grabbed) || is_in_selected_room => {
                Kind::Move { grabbed, selection: selection.clone(), offset: [0, 0] }
            }
            Some(grabbed) if tool != Tool::SelectTiles => {
                document.select(grabbed);
                Kind::Move { grabbed, selection: grabbed.into(), offset: [0, 0] }
            }
            Some(_) | None => Kind::Box { clicked: under },
        }
    }

    /// What a click with a tool that selects would select.
    fn under(tool: Tool, map: &RoomMap, pointer: Pointer) -> Option<Target> {
        if tool == Tool::SelectTiles {
            let tile = Target::Tile(pointer.place);
            return tile.exists(map).then_some(tile);
        }
        pointer.target(map).filter(|target| tool == Tool::Select || !matches!(target, Target::Room(_)))
    }

    pub(super) fn has_outline(&self) -> bool {
        let is_staircase = self.tool == Tool::Stairs && !self.grip.erases;
        self.has_travelled && matches!(self.kind, Kind::Box { .. }) || is_staircase
    }

    pub(super) fn drag_to(&mut self, tools: &Toolbox, document: &mut Document, pointer: Pointer) {
        let previous = std::mem::replace(&mut self.last, pointer);
        self.has_travelled |= pointer.place != self.first.place;
        match self.kind {
            Kind::Make if self.grip.erases => self.erase(tools, document, previous),
            Kind::Make => self.make(tools, document, previous),
            Kind::Move { .. } if self.has_travelled => self.drag_selection(document),
            Kind::Box { .. } if self.has_travelled => self.select_boxed(document),
            Kind::Move { .. } | Kind::Box { .. } => {}
        }
        self.has_left_first_room |= pointer.place.room != self.first.place.room;
    }

    /// A press that went nowhere is a click, which selects.
    pub(super) fn end(self, document: &mut Document) {
        if self.has_travelled {
            return;
        }
        match self.kind {
            Kind::Move { grabbed, .. } => document.select(grabbed),
            Kind::Box { clicked } if self.grip.adds => {
                let mut selection = self.selection_before;
                if let Some(target) = clicked {
                    selection.toggle(target);
                }
                document.select(selection);
            }
            Kind::Box { clicked } => document.select(Selection::from_iter(clicked)),
            Kind::Make => {}
        }
    }

    fn select_boxed(&self, document: &mut Document) {
        let Some(map) = document.map() else { return };
        let corners = [self.first.place, self.last.place];
        let is_in_one_room = corners[0].room == corners[1].room;
        let mut boxed: Vec<Target> = if self.tool == Tool::SelectTiles {
            map.rectangle(corners).into_iter().map(Target::Tile).collect()
        } else if self.tool == Tool::Select && !is_in_one_room {
            shapes::boxed_rooms(map, corners).map(Target::Room).collect()
        } else {
            let bounds = Bounds::between(map.point(corners[0]), map.point(corners[1]));
            let is_boxed = |target: &Target| target.place().is_some_and(|place| bounds.contains(map.point(place)));
            map::all_objects(map).filter(is_boxed).collect()
        };
        if self.grip.adds {
            boxed.extend(self.selection_before.iter());
        }
        document.select(Selection::from_iter(boxed));
    }

    /// Always moves from the start, so that a door which was dropped on the way comes back.
    fn drag_selection(&mut self, document: &mut Document) {
        let Kind::Move { selection, offset, .. } = &mut self.kind else { return };
        let Some(map) = document.map() else { return };
        let from = self.first.place;
        let to = self.last.place;
        let wanted = if selection.has_rooms() {
            [to.room.x - from.room.x, to.room.y - from.room.y].map(i64::from)
        } else {
            from.offset_to(to, map.room_size)
        };
        if wanted == *offset {
            self.is_blocked = false;
            return;
        }
        let name = format!("Move {}", selection.describe());
        self.is_blocked = true;
        // Try where the pointer is; failing that, the last offset that fitted.
        for attempt in [wanted, *offset] {
            document.revert();
            if let Some(moved) = document.change_map(&name, |map| map::shift(map, selection, attempt)).flatten() {
                *offset = attempt;
                self.is_blocked = attempt != wanted;
                return document.select(moved);
            }
        }
    }

    /// The cells that the pointer has just crossed, each with the one before it.
    fn crossed(&self, previous: Pointer) -> Vec<[Cell; 2]> {
        let mut before = previous.place.room;
        let mut pairs = vec![[before, before]];
        for cell in shapes::walk(before, self.last.place.room) {
            pairs.push([before, cell]);
            before = cell;
        }
        pairs
    }

    /// The tiles that a painting tool covers now, with their mirror images.
    fn covered(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) -> Vec<Place> {
        let shape = Shape::of(self.tool);
        if shape != Shape::Freehand {
            document.revert();
        } else if self.last.is_on_wall && previous.is_on_wall {
            return Vec::new();
        }
        let Some(map) = document.map() else { return Vec::new() };
        let places =
            shape.covered(map, Drag { first: self.first.place, previous: previous.place, last: self.last.place });
        let images =
            |at: Place| tools.mirrored(at.tile, map.room_size).into_iter().map(move |it| Place::new(at.room, it));
        places.into_iter().flat_map(images).collect()
    }

    fn make(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        match self.tool {
            Tool::Room => self.add_rooms(document, previous),
            Tool::Door => self.make_doors(tools, document, previous),
            Tool::Gate if tools.gate.is_reward && self.has_travelled => {}
            Tool::Gate if tools.gate.is_reward => puzzles::give_reward(document, self.first),
            Tool::Gate => self.make_gates(tools, document, previous),
            Tool::Section => self.paint_sections(document, previous, tools.section),
            Tool::Place => self.place(tools, document),
            Tool::Stairs => {
                document.revert();
                document.change_map("Add staircase", |map| map::add_stairs(map, [self.first.place, self.last.place]));
            }
            Tool::Brush => self.paint("Paint tiles", tools.tile, tools, document, previous),
            Tool::Line => self.paint("Draw line", tools.tile, tools, document, previous),
            Tool::Rectangle => self.paint("Draw rectangle", tools.tile, tools, document, previous),
            Tool::Fill => self.paint("Fill tiles", tools.tile, tools, document, previous),
            Tool::Decorate => self.decorate(tools, document, previous),
            Tool::Eraser => self.erase(tools, document, previous),
            Tool::Select | Tool::SelectThings | Tool::SelectTiles | Tool::Picker => {}
        }
    }

    fn paint(&self, name: &str, mark: char, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        let Some(terrain) = document.content().terrain_of(mark) else { return };
        let places = self.covered(tools, document, previous);
        document.change_map(name, |map| {
            for place in places {
                map::paint(map, place, mark, terrain);
            }
        });
    }

    fn decorate(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        document.change_map(if self.grip.erases { "Clear decoration" } else { "Decorate" }, |map| {
            let [first, previous, last] = [self.first, previous, self.last].map(|it| it.seen_place(map.room_size));
            if self.grip.erases {
                tools.undecorate(map, [previous, last]);
            } else {
                tools.decorate(map, first, [previous, last], self.grip);
            }
        });
    }

    fn add_rooms(&self, document: &mut Document, previous: Pointer) {
        let joins = !self.grip.adds && !matches!(document.content(), Content::RoomSet(_));
        document.change_map("Add rooms", |map| {
            for [before, cell] in self.crossed(previous) {
                if map::is_buildable(map, cell) {
                    let section = map::room_at(map, before).and_then(|room| room.section);
                    if let Some(room) = map::add_room(map, cell) {
                        room.section = section;
                    }
                }
                if joins && map.door(before, cell).is_none() {
                    map::set_door(map, [before, cell], Some(DoorKind::Open));
                }
            }
        });
    }

    fn make_doors(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        let is_dungeon = matches!(document.level(), Some(Level::Dungeon(_)));
        let kind = if is_dungeon { tools.door } else { DoorKind::Open };
        if !self.has_travelled {
            document.change_map("Change door", |map| {
                let [a, b] = self.first.wall();
                map::set_door(map, [a, b], self.door_after_click(map.door(a, b).map(|door| door.kind), kind));
            });
        } else if previous.place.room != self.last.place.room {
            let walls = self.walls_crossed(document, previous);
            document.change_map("Change door", |map| {
                for wall in walls {
                    map::set_door(map, wall, Some(kind));
                }
            });
        }
    }

    /// A gate faces away from the room that was clicked, or that the drag comes from.
    fn make_gates(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        let Some(map) = document.map() else { return };
        let pressed = self.first.place_for_gate(map);
        let joins = self.grip.adds;
        if !self.has_travelled {
            let Some(target) = pressed else { return };
            change_gate(document, target, |gate| tools.gate.toggle_on(gate, self.first.place.room, joins));
        } else if let Some(stairs @ Target::Stairs(end)) = pressed {
            // A drag from a staircase follows it, and crosses no wall.
            document.revert();
            change_gate(document, stairs, |gate| tools.gate.put_on(gate, end.room, joins));
        } else if previous.place.room != self.last.place.room {
            for [from, to] in self.walls_crossed(document, previous) {
                change_gate(document, Target::door(from, to), |gate| tools.gate.put_on(gate, from, joins));
            }
        }
    }

    fn erase_gates(&self, document: &mut Document, previous: Pointer) {
        let mut targets = Vec::new();
        if !self.has_travelled {
            targets.extend(document.map().and_then(|map| self.first.place_for_gate(map)));
        } else if previous.place.room != self.last.place.room {
            targets.extend(self.walls_crossed(document, previous).into_iter().map(|[a, b]| Target::door(a, b)));
        }
        document.change_map("Remove gate", |map| {
            for target in targets {
                map::remove_gate(map, target);
            }
        });
    }

    /// The walls that the pointer has just crossed. The first of them takes back what the press did, as this is a drag
    /// through walls after all, and the wall that was nearest at first is not meant.
    fn walls_crossed(&self, document: &mut Document, previous: Pointer) -> Vec<[Cell; 2]> {
        if !self.has_left_first_room {
            document.revert();
        }
        self.crossed(previous).into_iter().filter(|[from, to]| from != to).collect()
    }

    fn door_after_click(&self, old: Option<DoorKind>, held: DoorKind) -> Option<DoorKind> {
        if self.grip.adds
            && let Some(DoorKind::Locked(old_keys)) = old
            && let DoorKind::Locked(held_keys) = held
        {
            return Some(DoorKind::Locked(old_keys.with(held_keys)));
        }
        if old == Some(held) { None } else { Some(held) }
    }

    fn paint_sections(&self, document: &mut Document, previous: Pointer, section: Option<levelsmith_base::Color>) {
        document.change_map("Paint section", |map| {
            for [_, cell] in self.crossed(previous) {
                if let Some(room) = map::room_at_mut(map, cell) {
                    room.section = section;
                }
            }
        });
    }

    /// The thing follows the pointer until it is let go.
    fn place(&self, tools: &Toolbox, document: &mut Document) {
        document.revert();
        let place = self.last.place;
        if !document.content().takes(&tools.stamp) || !document.map().is_some_and(|map| Target::Tile(place).exists(map))
        {
            return;
        }
        if let Some(trigger) = tools.puzzle_in_hand() {
            return puzzles::place(document, place, trigger);
        }
        let placed = match &tools.stamp {
            Stamp::Role(role) => {
                document.change_map(&format!("Place {role}"), |map| map::put_role(map, place, *role));
                Target::Spot(place)
            }
            Stamp::Thing(kind) => {
                document.change_map(&format!("Place {kind}"), |map| put_things(tools, map, place, kind));
                Target::of_thing(place.room, &Thing::new(place.tile, kind.clone()))
            }
        };
        document.select(placed);
    }

    fn erase(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        match self.tool {
            Tool::Section => self.paint_sections(document, previous, None),
            Tool::Room => {
                let rooms = self.crossed(previous).into_iter().map(|[_, cell]| Target::Room(cell));
                delete(document, "Delete rooms", rooms);
            }
            Tool::Gate => self.erase_gates(document, previous),
            Tool::Decorate => self.decorate(tools, document, previous),
            Tool::Door if self.has_travelled => {}
            Tool::Door => delete(document, "Delete door", [Target::Door(self.last.wall())]),
            Tool::Stairs => delete(document, "Delete staircase", [Target::Stairs(self.last.place)]),
            Tool::Place | Tool::Eraser => self.erase_objects(tools, document, previous),
            Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill => {
                self.paint("Erase", Terrain::Floor.mark(), tools, document, previous);
            }
            Tool::Select | Tool::SelectThings | Tool::SelectTiles | Tool::Picker => {}
        }
    }

    /// The eraser also clears the tiles under them. A click takes a way's gates, and the next click the way.
    fn erase_objects(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        let places = self.covered(tools, document, previous);
        let Some(map) = document.map() else { return };
        if !self.has_travelled
            && let Some(way) = self.last.target(map)
            && way.gate(map).is_some()
        {
            document.change_map("Erase", |map| map::remove_gate(map, way));
            return;
        }
        let mut targets: Vec<Target> = places.iter().flat_map(|&place| map::objects_at(map, place)).collect();
        if self.tool == Tool::Eraser {
            targets.extend(places.into_iter().map(Target::Tile));
        }
        if !self.has_travelled
            && let Some(door @ Target::Door(_)) = self.last.target(map)
        {
            targets.push(door);
        }
        delete(document, "Erase", targets);
        if self.tool == Tool::Eraser && self.last.is_on_wall {
            document.change_map("Erase", |map| tools.undecorate(map, [self.last.seen_place(map.room_size); 2]));
        }
    }
}

/// Changes the gate of the way that `target` names, and selects it. A bare wall between two rooms gets a door for it.
fn change_gate(document: &mut Document, target: Target, change: impl FnOnce(&mut Gate)) {
    let changed = document.change_map("Change gate", |map| {
        if let Target::Door(wall) = target
            && !target.exists(map)
        {
            map::set_door(map, wall, Some(DoorKind::Open));
        }
        target.way(map).map(|way| change(map.gate_mut(way)))
    });
    if changed.flatten().is_some() {
        document.select(target);
    }
}

fn delete(document: &mut Document, name: &str, targets: impl IntoIterator<Item = Target>) {
    document.change_map(name, |map| {
        for target in targets {
            map::delete_one(map, target);
        }
    });
}

/// Whether a level has one such thing at most, so that placing it again moves it, and no mirror copies it.
pub(crate) fn is_unique(kind: &ThingKind) -> bool {
    match kind {
        ThingKind::Key(_) => true,
        ThingKind::Enemy(_) | ThingKind::Item(_) | ThingKind::Hazard(_) | ThingKind::Marker(_) => false,
        ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner | ThingKind::Switch { .. } => false,
    }
}

fn put_things(tools: &Toolbox, map: &mut RoomMap, place: Place, kind: &ThingKind) {
    let is_unique = is_unique(kind);
    let tiles = if is_unique { vec![place.tile] } else { tools.mirrored(place.tile, map.room_size) };
    let moved = if is_unique { map::take_all(map, kind) } else { None };
    for tile in tiles {
        let mut thing = moved.clone().unwrap_or_else(|| Thing::new(tile, kind.clone()));
        thing.at = tile;
        map::put_thing(map, place.room, thing);
    }
}

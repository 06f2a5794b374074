//! What each tool does between a press and a release.

use levelsmith_base::{Cell, DoorKind, Extra, RoomMap, Terrain, Thing, ThingKind};
use levelsmith_level::Level;

use super::{Grip, Pointer, Stamp, Tool, Toolbox, shapes};
use crate::selection::Flat;
use crate::{Content, Document, Place, Selection, Target, map};

#[derive(Debug)]
enum Kind {
    /// The tool makes or erases something.
    Make,
    /// The selection is dragged. `offset` is the last one at which it fitted.
    Move { grabbed: Target, selection: Selection, offset: Flat },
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
}

impl Gesture {
    pub(super) fn begin(tools: &Toolbox, document: &mut Document, pointer: Pointer, grip: Grip) -> Self {
        let (tool, selection_before) = (tools.tool, document.selection().clone());
        let kind = if tool.selects() { Self::grab(tool, document, pointer, grip) } else { Kind::Make };
        let (first, last) = (pointer, pointer);
        Self { kind, tool, grip, first, last, selection_before, is_blocked: false, has_travelled: false }
    }

    fn grab(tool: Tool, document: &mut Document, pointer: Pointer, grip: Grip) -> Kind {
        let under = document.map().and_then(|map| match tool {
            Tool::SelectTiles => Some(Target::Tile(pointer.place)).filter(|tile| tile.exists(map)),
            Tool::SelectThings => pointer.target(map).filter(|target| !matches!(target, Target::Room(_))),
            _ => pointer.target(map),
        });
        let selection = document.selection();
        let is_in_selected_room = tool == Tool::Select && selection.len() > 1;
        let is_in_selected_room = is_in_selected_room && selection.contains(Target::Room(pointer.place.room));
        match under.filter(|_| !grip.adds) {
            Some(grabbed) if selection.contains(grabbed) || is_in_selected_room => {
                Kind::Move { grabbed, selection: selection.clone(), offset: [0, 0] }
            }
            Some(grabbed) if tool != Tool::SelectTiles => {
                document.select(grabbed);
                Kind::Move { grabbed, selection: grabbed.into(), offset: [0, 0] }
            }
            _ => Kind::Box { clicked: under },
        }
    }

    pub(super) fn has_outline(&self) -> bool {
        let is_staircase = self.tool == Tool::Stairs && !self.grip.erases;
        self.has_travelled && matches!(self.kind, Kind::Box { .. }) || is_staircase
    }

    pub(super) fn reach(&mut self, tools: &Toolbox, document: &mut Document, pointer: Pointer) {
        let previous = std::mem::replace(&mut self.last, pointer);
        self.has_travelled |= pointer.place != self.first.place;
        match self.kind {
            Kind::Make if self.grip.erases || self.tool == Tool::Eraser => self.erase(tools, document, previous),
            Kind::Make => self.make(tools, document, previous),
            Kind::Move { .. } if self.has_travelled => self.carry(document),
            Kind::Box { .. } if self.has_travelled => self.select_boxed(document),
            _ => {}
        }
    }

    /// A press that went nowhere is a click, which selects.
    pub(super) fn end(self, document: &mut Document) {
        match self.kind {
            _ if self.has_travelled => {}
            Kind::Move { grabbed, .. } => document.select(grabbed),
            Kind::Box { clicked } if self.grip.adds => {
                let mut selection = self.selection_before;
                clicked.into_iter().for_each(|target| selection.toggle(target));
                document.select(selection);
            }
            Kind::Box { clicked } => document.select(Selection::from_iter(clicked)),
            Kind::Make => {}
        }
    }

    fn select_boxed(&self, document: &mut Document) {
        let Some(map) = document.map() else { return };
        let corners = [self.first.place, self.last.place];
        let is_boxed = |it: &Target| it.place().is_some_and(|place| shapes::is_boxed(place, corners, map.room_size));
        let is_in_one_room = corners[0].room == corners[1].room;
        let boxed: Vec<Target> = match self.tool {
            Tool::SelectTiles => shapes::rectangle(map, corners).map(Target::Tile).collect(),
            Tool::Select if !is_in_one_room => shapes::boxed_rooms(map, corners).map(Target::Room).collect(),
            _ => map::all_objects(map).filter(is_boxed).collect(),
        };
        document.select(self.selection_before.iter().filter(|_| self.grip.adds).chain(boxed).collect::<Selection>());
    }

    /// Always moves from the start, so that a door which was dropped on the way comes back.
    fn carry(&mut self, document: &mut Document) {
        let (Kind::Move { selection, offset, .. }, Some(map)) = (&mut self.kind, document.map()) else { return };
        let (from, to) = (self.first.place, self.last.place);
        let wanted = if selection.has_rooms() {
            [to.room.x - from.room.x, to.room.y - from.room.y].map(i64::from)
        } else {
            from.offset_to(to, map.room_size)
        };
        self.is_blocked = wanted != *offset;
        if !self.is_blocked {
            return;
        }
        let name = format!("Move {}", selection.describe());
        for attempt in [wanted, *offset] {
            document.revert();
            if let Some(moved) = document.change_map(&name, |map| map::shift(map, selection, attempt)).flatten() {
                (*offset, self.is_blocked) = (attempt, attempt != wanted);
                return document.select(moved);
            }
        }
    }

    /// The cells that the pointer has just crossed, each with the one before it.
    fn crossed(&self, previous: Pointer) -> Vec<[Cell; 2]> {
        let cells: Vec<Cell> = std::iter::once(previous.place.room)
            .chain(shapes::walk(previous.place.room, self.last.place.room))
            .collect();
        std::iter::once([cells[0]; 2]).chain(cells.windows(2).map(|pair| [pair[0], pair[1]])).collect()
    }

    /// The tiles that a painting tool covers now. Shapes are drawn anew each time, and strokes add up.
    fn covered(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) -> Vec<Place> {
        if matches!(self.tool, Tool::Line | Tool::Rectangle | Tool::Fill) {
            document.revert();
        }
        let (Some(map), first, last) = (document.map(), self.first.place, self.last.place) else { return Vec::new() };
        let places = match self.tool {
            Tool::Line => shapes::line(first, last, map.room_size).collect(),
            Tool::Rectangle => shapes::rectangle(map, [first, last]).collect(),
            Tool::Fill => shapes::flood(map, last),
            _ if self.last.is_on_wall && previous.is_on_wall => Vec::new(),
            _ => shapes::line(previous.place, last, map.room_size).collect(),
        };
        let images =
            |at: Place| tools.mirrored(at.tile, map.room_size).into_iter().map(move |it| Place::new(at.room, it));
        places.into_iter().flat_map(images).collect()
    }

    fn make(&self, tools: &Toolbox, document: &mut Document, previous: Pointer) {
        match self.tool {
            Tool::Room => self.add_rooms(document, previous),
            Tool::Door => self.make_doors(tools, document, previous),
            Tool::Section => self.paint_sections(document, previous, tools.section),
            Tool::Place => self.place(tools, document),
            Tool::Stairs => {
                document.revert();
                document.change_map("Add staircase", |map| map::add_stairs(map, [self.first.place, self.last.place]));
            }
            _ => {
                let Some(terrain) = document.content().terrain_of(tools.tile) else { return };
                let name = match self.tool {
                    Tool::Line => "Draw line",
                    Tool::Rectangle => "Draw rectangle",
                    Tool::Fill => "Fill tiles",
                    _ => "Paint tiles",
                };
                let places = self.covered(tools, document, previous);
                document
                    .change_map(name, |map| places.into_iter().for_each(|it| map::paint(map, it, tools.tile, terrain)));
            }
        }
    }

    fn add_rooms(&self, document: &mut Document, previous: Pointer) {
        let joins = !self.grip.adds && !matches!(document.content(), Content::RoomSet(_));
        document.change_map("Add rooms", |map| {
            for [before, cell] in self.crossed(previous) {
                if map::is_buildable(map, cell) {
                    let section = map::room_at(map, before).and_then(|room| room.section);
                    map::add_room(map, cell).into_iter().for_each(|room| room.section = section);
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
            // It is a drag through walls after all, and the wall that was nearest at first is not meant.
            if previous.place.room == self.first.place.room {
                let [a, b] = self.first.wall();
                let before = document.snapshot().map().and_then(|map| map.door(a, b).cloned());
                document.change_map("Change door", |map| {
                    map::set_door(map, [a, b], None);
                    map.doors.extend(before);
                });
            }
            let walls = self.crossed(previous);
            document
                .change_map("Change door", |map| walls.into_iter().for_each(|it| map::set_door(map, it, Some(kind))));
        }
    }

    fn door_after_click(&self, old: Option<DoorKind>, held: DoorKind) -> Option<DoorKind> {
        match (old, held) {
            (Some(DoorKind::Locked(old)), DoorKind::Locked(held)) if self.grip.adds => {
                Some(DoorKind::Locked(old.with(held)))
            }
            _ => Some(held).filter(|_| old != Some(held)),
        }
    }

    fn paint_sections(&self, document: &mut Document, previous: Pointer, section: Option<levelsmith_base::Color>) {
        document.change_map("Paint section", |map| {
            for [_, cell] in self.crossed(previous) {
                map::room_at_mut(map, cell).into_iter().for_each(|room| room.section = section);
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
        let (name, targets): (_, Vec<Target>) = match self.tool {
            Tool::Section => return self.paint_sections(document, previous, None),
            Tool::Room => ("Delete rooms", self.crossed(previous).into_iter().map(|it| Target::Room(it[1])).collect()),
            Tool::Door if self.has_travelled => return,
            Tool::Door => ("Delete door", vec![Target::Door(self.last.wall())]),
            Tool::Stairs => ("Delete staircase", vec![Target::Stairs(self.last.place)]),
            Tool::Place | Tool::Eraser => {
                let (places, Some(map)) = (self.covered(tools, document, previous), document.map()) else { return };
                let door = self.last.target(map).filter(|it| matches!(it, Target::Door(_)) && !self.has_travelled);
                let objects = places.iter().flat_map(|&place| map::objects_at(map, place));
                let tiles = places.iter().filter(|_| self.tool == Tool::Eraser).map(|&place| Target::Tile(place));
                ("Erase", objects.chain(tiles).chain(door).collect())
            }
            _ => {
                let (places, floor) = (self.covered(tools, document, previous), Terrain::Floor);
                document.change_map("Erase", |map| {
                    places.into_iter().for_each(|it| map::paint(map, it, floor.mark(), floor));
                });
                return;
            }
        };
        document.change_map(name, |map| targets.into_iter().for_each(|target| map::delete_one(map, target)));
    }
}

/// A level has one key of a colour, so placing it again moves it.
fn put_things(tools: &Toolbox, map: &mut RoomMap, place: Place, kind: &ThingKind) {
    let (tiles, extra) = match kind {
        ThingKind::Key(_) => (vec![place.tile], map::take_all(map, kind)),
        _ => (tools.mirrored(place.tile, map.room_size), Extra::default()),
    };
    for tile in tiles {
        let mut thing = Thing::new(tile, kind.clone());
        thing.extra = extra.clone();
        map::put_thing(map, place.room, thing);
    }
}

//! What happens between a press and a release in the Graph and Mission views. It is one step of the history.

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Color, DoorKind, RoomMap};

use super::click::{self, change, map_of};
use super::joining::{Joint, add_room};
use super::locks::WayKinds;
use super::moving::{Moved, OFF_THE_GRID, move_rooms};
use super::placing::move_objects;
use super::{Aim, GraphPointer, GraphTool};
use crate::map::{self, room_at};
use crate::tools::walk;
use crate::{Document, Grip, Refused, Selection, Target, Toolbox};

/// What letting go would do, in a few words, or why it would do nothing.
pub type Outcome = Result<String, Refused>;

#[derive(Debug)]
enum Kind {
    /// The tool acts once, when the button comes up.
    Click,
    Box,
    MoveRooms(Selection),
    /// Nothing changes until they are dropped, as the Mission view would rearrange itself under the pointer.
    MoveObjects(Selection),
    /// A line is drawn from this room.
    Join(Cell),
    LayRooms,
    PaintSection(Option<Color>),
}

#[derive(Debug)]
pub struct GraphGesture {
    kind: Kind,
    tool: GraphTool,
    grip: Grip,
    first: GraphPointer,
    last: GraphPointer,
    /// The cells that the pointer has crossed since the first, but for those that it went back out of.
    route: Vec<Cell>,
    selection_before: Selection,
    has_travelled: bool,
    outcome: Option<Outcome>,
}

impl GraphGesture {
    /// None if the press is all that there is to it, or the tool in hand works only on the map.
    pub fn press(tools: &mut Toolbox, document: &mut Document, pointer: GraphPointer, grip: Grip) -> Option<Self> {
        tools.release(document);
        let tool = GraphTool::in_hand(tools).filter(|_| tools.tool.suits(document.content()))?;
        if grip.picks || tool == GraphTool::Picker {
            click::pick(document, tools, &pointer.seen_by(GraphTool::Picker, document.map()?));
            return None;
        }
        let first = pointer.seen_by(tool, document.map()?);
        let selection_before = document.selection().clone();
        let kind = Self::kind_of(tool, tools, document, &first, grip);
        let last = first.clone();
        let mut gesture = Self {
            kind,
            tool,
            grip,
            first,
            last,
            route: Vec::new(),
            selection_before,
            has_travelled: false,
            outcome: None,
        };
        if matches!(gesture.kind, Kind::LayRooms | Kind::PaintSection(_)) {
            gesture.carry_on(tools, document, gesture.first.cell);
        }
        Some(gesture)
    }

    fn kind_of(tool: GraphTool, tools: &Toolbox, document: &mut Document, pointer: &GraphPointer, grip: Grip) -> Kind {
        let room = pointer.cell.filter(|&cell| room_at(map_of(document), cell).is_some());
        let is_on_way = matches!(pointer.aim, Aim::Way { .. });
        match (tool, room) {
            (GraphTool::Section, _) => Kind::PaintSection(if grip.erases { None } else { tools.section }),
            _ if grip.erases => Kind::Click,
            (GraphTool::Select, Some(room)) if matches!(pointer.aim, Aim::Handle(_)) => Kind::Join(room),
            (GraphTool::Select | GraphTool::SelectThings, _) => Self::grab(tool, document, pointer, grip),
            (GraphTool::Place, _) if let Aim::Object(target) = pointer.aim => Kind::MoveObjects(target.into()),
            (GraphTool::Door | GraphTool::Gate, _) if is_on_way => Kind::Click,
            (GraphTool::Room | GraphTool::Door | GraphTool::Gate | GraphTool::Stairs, Some(room)) => Kind::Join(room),
            (GraphTool::Room, None) => Kind::LayRooms,
            (GraphTool::Door | GraphTool::Gate | GraphTool::Stairs, None) => Kind::Click,
            (GraphTool::Place | GraphTool::Eraser | GraphTool::Picker, _) => Kind::Click,
        }
    }

    fn grab(tool: GraphTool, document: &mut Document, pointer: &GraphPointer, grip: Grip) -> Kind {
        let targets = pointer.targets(map_of(document));
        let Some(&grabbed) = targets.first() else { return Kind::Box };
        let is_room = matches!(grabbed, Target::Room(_));
        let is_fixed = matches!(grabbed, Target::Door(_)) || is_room && pointer.cell.is_none();
        if grip.adds || is_fixed || is_room && tool == GraphTool::SelectThings {
            return Kind::Box;
        }
        let selection = document.selection();
        let is_in_selected_rooms = selection.len() > 1 && selection.contains(Target::Room(grabbed.room()));
        if is_in_selected_rooms && pointer.cell.is_some() && !matches!(pointer.aim, Aim::Cluster(_)) {
            return Kind::MoveRooms(selection.clone());
        }
        if !targets.iter().all(|&target| selection.contains(target)) || selection.has_rooms() != is_room {
            document.select(Selection::from_iter(targets));
        }
        let selection = document.selection().clone();
        if is_room { Kind::MoveRooms(selection) } else { Kind::MoveObjects(selection) }
    }

    /// Carries it on to `pointer`, which has clearly left the place of the press.
    pub fn drag(&mut self, tools: &Toolbox, document: &mut Document, pointer: GraphPointer) {
        let previous = std::mem::replace(&mut self.last, pointer);
        let is_new = !self.has_travelled || previous.cell != self.last.cell || previous.region != self.last.region;
        self.has_travelled = true;
        if is_new {
            self.extend_route(previous.cell);
            self.carry_on(tools, document, previous.cell);
        }
    }

    fn extend_route(&mut self, previous: Option<Cell>) {
        for cell in self.trail(previous) {
            if Some(cell) == self.first.cell {
                self.route.clear();
            } else if let Some(index) = self.route.iter().position(|&crossed| crossed == cell) {
                self.route.truncate(index + 1);
            } else {
                self.route.push(cell);
            }
        }
    }

    fn carry_on(&mut self, tools: &Toolbox, document: &mut Document, previous: Option<Cell>) {
        self.outcome = match &self.kind {
            Kind::Click | Kind::Box => None,
            Kind::MoveRooms(selection) => self.drag_rooms(document, selection),
            Kind::MoveObjects(selection) => self.aim_objects(document, selection),
            &Kind::Join(from) => self.last.cell.and_then(|to| self.join(tools, document, from, to)),
            Kind::LayRooms => self.lay_rooms(document, previous).err().map(Err),
            &Kind::PaintSection(section) => {
                self.paint_section(document, previous, section);
                None
            }
        };
    }

    /// Ends it, and keeps what it did. The error says why it did nothing.
    pub fn release(mut self, tools: &Toolbox, document: &mut Document) -> Result<(), Refused> {
        let ended = self.end(tools, document);
        if ended.is_err() {
            document.revert();
        }
        if !document.commit_with_growth() {
            return Err(Refused::new(OFF_THE_GRID));
        }
        ended
    }

    /// Ends it, and takes back what it did.
    pub fn cancel(self, document: &mut Document) {
        document.revert();
        document.select(self.selection_before);
    }

    fn end(&mut self, tools: &Toolbox, document: &mut Document) -> Result<(), Refused> {
        match &self.kind {
            Kind::Click => return self.click(tools, document),
            Kind::LayRooms | Kind::PaintSection(_) => return Ok(()),
            Kind::MoveObjects(selection) if self.has_travelled => return self.drop_objects(document, selection),
            Kind::MoveObjects(_) if self.tool == GraphTool::Place => return self.click(tools, document),
            &Kind::Join(from) if !self.has_travelled => match self.first.aim {
                Aim::Handle(Some(side)) => self.outcome = self.join(tools, document, from, from.step(side)),
                _ => document.select(Target::Room(from)),
            },
            Kind::Box | Kind::MoveRooms(_) | Kind::MoveObjects(_) if !self.has_travelled => self.select(document),
            Kind::Box | Kind::MoveRooms(_) | Kind::MoveObjects(_) | Kind::Join(_) => {}
        }
        match self.outcome.take() {
            Some(Err(why)) => Err(why),
            Some(Ok(_)) | None => Ok(()),
        }
    }

    fn select(&self, document: &mut Document) {
        let clicked = self.first.targets(map_of(document));
        let mut selection = if self.grip.adds { self.selection_before.clone() } else { Selection::default() };
        for target in clicked {
            selection.toggle(target);
        }
        document.select(selection);
    }

    fn click(&self, tools: &Toolbox, document: &mut Document) -> Result<(), Refused> {
        if self.tool == GraphTool::Eraser || self.grip.erases && !self.tool.selects() {
            click::erase(document, self.tool, &self.first);
            return Ok(());
        }
        match (self.tool, &self.first.aim) {
            (GraphTool::Place, _) => click::place(document, &tools.stamp, &self.last),
            (GraphTool::Door, &Aim::Way { target, .. }) => click::lock(document, tools.door, target, self.grip),
            (GraphTool::Gate, &Aim::Way { target, from }) => click::gate(document, tools, target, from, self.grip),
            _ => {
                // A right click inside the selection keeps it, for the menu to act on.
                let clicked = self.first.targets(map_of(document));
                let selected = &self.selection_before;
                if !clicked.iter().any(|&it| selected.contains(it) || selected.contains(Target::Room(it.room()))) {
                    document.select(Selection::from_iter(clicked));
                }
                Ok(())
            }
        }
    }

    /// Always moves from the start, so that a floor which was mended on the way is as it was.
    fn drag_rooms(&self, document: &mut Document, selection: &Selection) -> Option<Outcome> {
        let from = self.first.cell?;
        let to = self.last.cell?;
        document.revert();
        if from == to {
            return None;
        }
        let kinds = WayKinds::of(document.content());
        let rooms = selection.rooms().collect();
        let name = format!("Move {}", selection.describe());
        match change(document, &name, |map| move_rooms(map, &kinds, &rooms, [to.x - from.x, to.y - from.y])) {
            Ok(moved) => {
                let words = move_in_words(&moved, &kinds);
                document.select(moved.selection);
                Some(Ok(words))
            }
            Err(why) => {
                document.revert();
                Some(Err(why))
            }
        }
    }

    fn aim_objects(&self, document: &Document, selection: &Selection) -> Option<Outcome> {
        let region = self.last.rooms(map_of(document));
        if selection.iter().all(|target| region.contains(&target.room())) {
            return None;
        }
        match region[..] {
            [] => None,
            [room] => Some(Ok(format!("Move to {room}"))),
            [..] => Some(Ok("Move to this region".to_owned())),
        }
    }

    fn drop_objects(&self, document: &mut Document, selection: &Selection) -> Result<(), Refused> {
        let region = self.last.rooms(map_of(document));
        if !region.is_empty() {
            let name = format!("Move {}", selection.describe());
            let moved = change(document, &name, |map| move_objects(map, selection, |_| region.clone()))?;
            document.select(moved);
        }
        Ok(())
    }

    /// Makes the way afresh, so that the view shows what letting go would keep.
    fn join(&self, tools: &Toolbox, document: &mut Document, from: Cell, to: Cell) -> Option<Outcome> {
        document.revert();
        if from == to {
            return None;
        }
        let mut joint = Joint::between(from, to);
        joint.is_staircase |= self.tool == GraphTool::Stairs;
        let outcome = if self.is_branching_off(map_of(document)) {
            self.branch_off(document, from)
        } else {
            self.make_joint(tools, document, joint)
        };
        if outcome.is_err() {
            document.revert();
        }
        Some(outcome)
    }

    /// As on the map, the room tool leaves a room in each of the empty cells that it is dragged over.
    fn is_branching_off(&self, map: &RoomMap) -> bool {
        self.tool == GraphTool::Room
            && !matches!(self.first.aim, Aim::Handle(_))
            && self.route.len() > 1
            && self.route.iter().all(|&cell| room_at(map, cell).is_none())
    }

    fn branch_off(&self, document: &mut Document, from: Cell) -> Outcome {
        let name = format!("Add {}", counted(self.route.len(), "room"));
        let end = change(document, &name, |map| {
            let mut end = from;
            for &cell in &self.route {
                Joint::between(end, cell).make(map)?;
                end = cell;
            }
            Ok::<_, Refused>(end)
        })?;
        document.select(Target::Room(end));
        Ok(name)
    }

    fn make_joint(&self, tools: &Toolbox, document: &mut Document, joint: Joint) -> Outcome {
        let kinds = WayKinds::of(document.content());
        let map = map_of(document);
        let noun = if joint.is_staircase { "staircase" } else { "door" };
        let existing = joint.existing(map);
        let is_new_room = room_at(map, joint.to).is_none();
        if joint.is_staircase && !kinds.has_stairs_and_locks {
            return Err(Refused::new("A stage has no staircases, so only neighbours can be joined."));
        }
        let name = match (existing, self.tool) {
            (Some(_), GraphTool::Door) => "Change lock".to_owned(),
            (Some(_), GraphTool::Gate) => "Change gate".to_owned(),
            (Some(_), _) => return Err(Refused(format!("A {noun} joins them already."))),
            (None, _) if is_new_room => format!("Add room and {noun}"),
            (None, _) => format!("Add {noun}"),
        };
        let target = change(document, &name, |map| {
            let target = existing.map_or_else(|| joint.make(map), Ok)?;
            if let Some(way) = target.way(map) {
                if self.tool == GraphTool::Door && (existing.is_some() || tools.door != DoorKind::Open) {
                    kinds.set_lock(map, way, tools.door);
                } else if self.tool == GraphTool::Gate {
                    tools.gate.put_on(map.gate_mut(way), joint.from, self.grip.adds);
                }
            }
            Ok::<_, Refused>(target)
        })?;
        document.select(if is_new_room { Target::Room(joint.to) } else { target });
        Ok(name)
    }

    /// The cells from `previous` to the pointer, each beside the one before.
    fn trail(&self, previous: Option<Cell>) -> Vec<Cell> {
        let Some(from) = previous else { return Vec::new() };
        let Some(to) = self.last.cell else { return Vec::new() };
        std::iter::once(from).chain(walk(from, to)).collect()
    }

    fn lay_rooms(&self, document: &mut Document, previous: Option<Cell>) -> Result<(), Refused> {
        change(document, "Add rooms", |map| {
            let mut before = None;
            for cell in self.trail(previous) {
                if room_at(map, cell).is_none() && !map::can_grow_to(map, cell) {
                    return Err(Refused::new(OFF_THE_GRID));
                }
                if let Some(before) = before
                    && !self.grip.adds
                    && map.door(before, cell).is_none()
                {
                    Joint::between(before, cell).make(map)?;
                } else if room_at(map, cell).is_none() {
                    add_room(map, cell)?;
                }
                before = Some(cell);
            }
            Ok(())
        })
    }

    fn paint_section(&self, document: &mut Document, previous: Option<Cell>, section: Option<Color>) {
        change(document, "Paint section", |map| {
            for &cell in self.trail(previous).iter().chain(&self.last.region) {
                if let Some(room) = map::room_at_mut(map, cell) {
                    room.section = section;
                }
            }
        });
    }

    /// Selects what the view has found in the box that is being drawn.
    pub fn select_boxed(&self, document: &mut Document, mut boxed: Vec<Target>) {
        if self.tool == GraphTool::SelectThings {
            boxed.retain(|target| !matches!(target, Target::Room(_)));
        } else if boxed.iter().any(|target| matches!(target, Target::Room(_))) {
            boxed.retain(|target| matches!(target, Target::Room(_)));
        }
        if self.grip.adds {
            boxed.extend(self.selection_before.iter());
        }
        document.select(Selection::from_iter(boxed));
    }

    /// Whether a selection box is being drawn.
    pub fn is_box(&self) -> bool {
        self.has_travelled && matches!(self.kind, Kind::Box)
    }

    /// Whether a line is being drawn from a room.
    pub fn is_line(&self) -> bool {
        self.has_travelled && matches!(self.kind, Kind::Join(_))
    }

    /// The things, roles and ends of staircases that the pointer carries.
    pub fn carried(&self) -> Option<&Selection> {
        match &self.kind {
            Kind::MoveObjects(selection) if self.has_travelled => Some(selection),
            _ => None,
        }
    }

    /// None while letting go would change nothing, or the view shows all that there is to say.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}

fn move_in_words(moved: &Moved, kinds: &WayKinds) -> String {
    let mut words = if moved.swapped > 0 { "Swap" } else { "Move" }.to_owned();
    if moved.parted > 0 {
        words += &if kinds.has_stairs_and_locks {
            format!(", making {}", counted(moved.parted, "staircase"))
        } else {
            format!(", losing {}", counted(moved.parted, "door"))
        };
    }
    if moved.met > 0 {
        words += &format!(", making {}", counted(moved.met, "door"));
    }
    words
}

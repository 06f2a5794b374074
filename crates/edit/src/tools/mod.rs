//! The tools of the canvas. A gesture runs from a press to a release, is one step of the history, and can be aborted.

mod decor_stamp;
mod gate_stamp;
mod gesture;
mod pointer;
mod puzzles;
mod shapes;

use levelsmith_base::{Color, DoorKind, Item, Role, Species, Terrain, ThingKind, Tile, Trigger};
use levelsmith_level::Level;

pub use decor_stamp::DecorStamp;
pub(crate) use gate_stamp::gate_in_words_with;
pub use gate_stamp::{GateStamp, gate_in_words};
pub(crate) use gesture::is_unique;
pub use pointer::{Grip, Pointer};
pub(crate) use shapes::walk;

use crate::action::Axis;
use crate::map::{decoration_at, room_at};
use crate::{Content, Document, Place, Target};
use gesture::Gesture;

/// What a press on the canvas does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tool {
    #[default]
    Select,
    SelectThings,
    SelectTiles,
    Room,
    Door,
    Stairs,
    Section,
    Place,
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Gate,
    Decorate,
}

impl Tool {
    /// Whether it paints with [`Toolbox::tile`].
    pub fn paints_tiles(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Rectangle | Self::Fill)
    }

    /// Whether it only selects and moves.
    pub fn selects(self) -> bool {
        matches!(self, Self::Select | Self::SelectThings | Self::SelectTiles)
    }

    /// Whether it is of use on `content`.
    pub fn suits(self, content: &Content) -> bool {
        match content {
            Content::Level(Level::Dungeon(_)) => true,
            Content::Level(Level::Stage(_)) => !matches!(self, Self::Stairs | Self::Section | Self::Gate),
            Content::RoomSet(_) => !matches!(self, Self::Stairs | Self::Section | Self::Gate | Self::Door),
            Content::Level(Level::Pill(_)) => {
                self.paints_tiles() || matches!(self, Self::Select | Self::Eraser | Self::Picker)
            }
            Content::Pack(_) => false,
        }
    }
}

/// What [`Tool::Place`] puts down.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Stamp {
    Thing(ThingKind),
    Role(Role),
}

/// The tool in hand, what each tool is loaded with, and the gesture that is under way.
#[derive(Debug)]
pub struct Toolbox {
    /// The tool in hand.
    pub tool: Tool,
    /// The mark that tiles are painted with.
    pub tile: char,
    /// What is placed.
    pub stamp: Stamp,
    /// The kind of door that is made.
    pub door: DoorKind,
    /// What is put on a way.
    #[doc(hidden)]
    pub gate: GateStamp,
    /// What rooms are decorated with.
    #[doc(hidden)]
    pub decor: DecorStamp,
    /// The section that rooms are painted with.
    pub section: Option<Color>,
    /// Whether painting is mirrored left to right, within each room.
    pub mirror_x: bool,
    /// Whether painting is mirrored top to bottom.
    pub mirror_y: bool,
    /// What works the switch that `stamp` has. See [`Toolbox::puzzle_in_hand`].
    trigger: Option<Trigger>,
    gesture: Option<Gesture>,
}

impl Toolbox {
    /// The tools as they first lie for `content`.
    pub fn new(content: &Content) -> Self {
        let thing = match content {
            Content::Level(Level::Stage(_)) => ThingKind::Spawner,
            Content::RoomSet(_) => crate::RoomBoard::spot_marker(levelsmith_base::SpotKind::Enemy),
            Content::Level(Level::Dungeon(_) | Level::Pill(_)) | Content::Pack(_) => {
                ThingKind::Enemy(Species::Slime.into())
            }
        };
        let tool = match content.map() {
            Some(map) if map.rooms.is_empty() => Tool::Room,
            Some(_) => Tool::Select,
            None => Tool::Brush,
        };
        Self::holding(tool, thing)
    }

    /// The tools as they first lie for a mission.
    #[doc(hidden)]
    pub fn for_mission() -> Self {
        Self::holding(Tool::Select, ThingKind::Item(Item::SmallKey.into()))
    }

    fn holding(tool: Tool, thing: ThingKind) -> Self {
        Self {
            tool,
            tile: Terrain::Solid.mark(),
            stamp: Stamp::Thing(thing),
            door: DoorKind::Open,
            gate: GateStamp::small_key_lock(),
            decor: DecorStamp::default(),
            section: Some(Color::Red),
            mirror_x: false,
            mirror_y: false,
            trigger: None,
            gesture: None,
        }
    }

    /// Whether a gesture is under way.
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Begins a gesture.
    pub fn press(&mut self, document: &mut Document, pointer: Pointer, grip: Grip) {
        self.release(document);
        if document.map().is_none() || !self.tool.suits(document.content()) {
            return;
        }
        if self.tool == Tool::Picker || grip.picks {
            return self.pick(document, pointer);
        }
        let mut gesture = Gesture::begin(self, document, pointer, grip);
        gesture.drag_to(self, document, pointer);
        self.gesture = Some(gesture);
    }

    /// Carries the gesture on to `pointer`.
    pub fn drag(&mut self, document: &mut Document, pointer: Pointer) {
        if let Some(mut gesture) = self.gesture.take_if(|gesture| gesture.last.place != pointer.place) {
            gesture.drag_to(self, document, pointer);
            self.gesture = Some(gesture);
        }
    }

    /// Ends the gesture, and keeps what it did.
    pub fn release(&mut self, document: &mut Document) {
        if let Some(gesture) = self.gesture.take() {
            gesture.end(document);
            document.commit_with_growth();
        }
        document.commit();
    }

    /// Ends the gesture, and takes back what it did.
    pub fn cancel(&mut self, document: &mut Document) {
        if let Some(gesture) = self.gesture.take() {
            document.revert();
            document.select(gesture.selection_before);
        }
    }

    /// Where the gesture began and where it is, if it is a selection box or a staircase, which the canvas draws.
    pub fn outline(&self) -> Option<[Place; 2]> {
        self.gesture.as_ref().filter(|it| it.has_outline()).map(|it| [it.first.place, it.last.place])
    }

    /// Whether the selection is being dragged to where it does not fit.
    pub fn is_blocked(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| gesture.is_blocked)
    }

    /// Whether what the tool in hand makes is mirrored.
    pub fn is_mirrored(&self) -> bool {
        let places_many = self.tool == Tool::Place
            && self.puzzle_in_hand().is_none()
            && matches!(&self.stamp, Stamp::Thing(kind) if !gesture::is_unique(kind));
        let draws = self.tool.paints_tiles() || matches!(self.tool, Tool::Eraser | Tool::Decorate);
        (self.mirror_x || self.mirror_y) && (draws || places_many)
    }

    /// `tile` and its images in the mirrors that are on.
    pub fn mirrored(&self, tile: Tile, size: levelsmith_base::Size) -> Vec<Tile> {
        let mut tiles = vec![tile];
        for axis in self.mirrors() {
            tiles.extend(tiles.clone().into_iter().map(|tile| axis.mirror(tile, size)));
        }
        tiles.sort_unstable();
        tiles.dedup();
        tiles
    }

    /// The mirrors that are on.
    pub(crate) fn mirrors(&self) -> impl Iterator<Item = Axis> {
        [Axis::LeftRight, Axis::TopBottom].into_iter().filter(|&axis| self.has_mirror(axis))
    }

    /// Whether a mirror is on.
    #[doc(hidden)]
    pub fn has_mirror(&self, axis: Axis) -> bool {
        match axis {
            Axis::LeftRight => self.mirror_x,
            Axis::TopBottom => self.mirror_y,
        }
    }

    /// Turns a mirror on or off.
    #[doc(hidden)]
    pub fn toggle_mirror(&mut self, axis: Axis) {
        match axis {
            Axis::LeftRight => self.mirror_x = !self.mirror_x,
            Axis::TopBottom => self.mirror_y = !self.mirror_y,
        }
    }

    /// Takes up the brush, unless the tool in hand paints already.
    #[doc(hidden)]
    pub fn take_painting_tool(&mut self) {
        if !self.tool.paints_tiles() {
            self.tool = Tool::Brush;
        }
    }

    /// Takes up what lies under `pointer`, with the tool that makes more of it.
    fn pick(&mut self, document: &Document, pointer: Pointer) {
        let Some(map) = document.map() else { return };
        let Some(room) = room_at(map, pointer.place.room) else { return };
        let Some(target) = pointer.target(map) else { return };
        let picks_decoration =
            self.tool == Tool::Decorate || self.tool == Tool::Picker && matches!(target, Target::Room(_));
        if picks_decoration && let Some(topmost) = decoration_at(map, pointer.seen_place(map.room_size)).last() {
            self.tool = Tool::Decorate;
            self.decor = DecorStamp::of(topmost);
        } else if let Some(gate) = target.gate(map) {
            self.tool = Tool::Gate;
            self.gate = GateStamp::of(gate);
        } else if let Target::Door([a, b]) = target {
            self.tool = Tool::Door;
            self.door = map.door(a, b).expect("the pointer finds only doors that exist").kind;
        } else if let Some(thing) = target.thing(map) {
            self.tool = Tool::Place;
            self.stamp = Stamp::Thing(thing.kind.clone());
            self.trigger = None;
            if let Some((trigger, name)) = thing.puzzle() {
                self.take_up_puzzle(trigger, name.clone());
            }
        } else if let (Target::Spot(_), Some(role)) = (target, room.role) {
            self.tool = Tool::Place;
            self.stamp = Stamp::Role(role);
        } else if matches!(target, Target::Stairs(_)) {
            self.tool = Tool::Stairs;
        } else if self.tool == Tool::Section {
            self.section = room.section;
        } else {
            self.tile = room.floor.mark(pointer.place.tile);
            self.take_painting_tool();
        }
    }
}

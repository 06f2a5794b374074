//! What lies where in the Graph and Mission views, in the terms of their edits.

use levelsmith_art::{Diagram, GraphGeometry, Hotspot, Part, Point, Rect};
use levelsmith_base::{Cell, Direction, RoomMap};
use levelsmith_edit::graph::{Aim, GraphPointer, GraphTool};
use levelsmith_edit::{Place, Target, map};

/// How near to a line, in points, the pointer is on it.
const LINE_REACH: f32 = 6.0;
/// In points, for as long as that leaves most of a room's box free.
const HANDLE_RADIUS: f32 = 8.0;
const HANDLE_RADII_IN_SCENE: std::ops::RangeInclusive<f32> = 6.0..=12.0;

/// A diagram as it is on the screen.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) diagram: &'a Diagram,
    pub(super) map: &'a RoomMap,
    /// Whether it is the graph, in which rooms lie in their cells.
    pub(super) has_cells: bool,
    pub(super) zoom: f32,
}

/// What a click on `part` selects. A cluster's name stands for many.
pub(super) fn target_of(part: &Part) -> Option<Target> {
    match *part {
        Part::Thing(room, tile) => Some(Target::Thing(Place::new(room, tile))),
        Part::Role(room, tile) => Some(Target::Spot(Place::new(room, tile))),
        Part::Door([a, b]) => Some(Target::door(a, b)),
        Part::Stairs(end) => Some(Target::Stairs(end.into())),
        Part::Cluster(_) => None,
    }
}

/// The middle of the handle on `side` of a room's box, or of the one on its corner.
pub(super) fn handle_place(room: Cell, side: Option<Direction>) -> Point {
    const OUTSET: f32 = 4.0;
    let rect = GraphGeometry::room_rect(room).grown(OUTSET);
    let Some(side) = side else { return rect.corners()[3] };
    let (dx, dy) = side.offset();
    rect.center().shifted(dx as f32 * rect.width() / 2.0, dy as f32 * rect.height() / 2.0)
}

impl<'a> Shown<'a> {
    pub(super) fn handle_radius(self) -> f32 {
        (HANDLE_RADIUS / self.zoom).clamp(*HANDLE_RADII_IN_SCENE.start(), *HANDLE_RADII_IN_SCENE.end())
    }

    /// One on each side with no door. A room with four doors has one on a corner, for staircases.
    pub(super) fn handles(self, room: Cell) -> Vec<Option<Direction>> {
        if map::room_at(self.map, room).is_none() {
            return Vec::new();
        }
        let free = Direction::ALL.into_iter().filter(|&side| self.map.door(room, room.step(side)).is_none());
        let handles: Vec<_> = free.map(Some).collect();
        if handles.is_empty() { vec![None] } else { handles }
    }

    pub(super) fn pointer_at(self, point: Point, tool: GraphTool) -> GraphPointer {
        let hotspot = self.diagram.hotspot_at(point, LINE_REACH / self.zoom);
        if !self.has_cells {
            let card = self.diagram.region_at(point).map(|(_, rooms)| rooms.to_vec()).unwrap_or_default();
            let region = self.diagram.room_at(point).map_or(card, |room| vec![room]);
            let beneath = if region.is_empty() { Aim::Nothing } else { Aim::Rooms };
            return GraphPointer { aim: hotspot.map_or(beneath, |it| aim_at(it, None)), cell: None, region };
        }
        let cell = super::super::near_grid(GraphGeometry::cell_at(point));
        let is_on_handle = |&side: &Option<Direction>| {
            tool.has_handles() && handle_place(cell, side).distance_to(point) <= self.handle_radius()
        };
        let aim = if let Some(side) = self.handles(cell).into_iter().find(is_on_handle) {
            Aim::Handle(side)
        } else if let Some(hotspot) = hotspot {
            aim_at(hotspot, Some(cell))
        } else {
            self.bare_aim(cell, point)
        };
        GraphPointer { aim, cell: Some(cell), region: Vec::new() }
    }

    /// A room's box, or the gap between two rooms that have no door.
    fn bare_aim(self, cell: Cell, point: Point) -> Aim {
        let is_room = |cell| map::room_at(self.map, cell).is_some();
        if !is_room(cell) {
            return Aim::Nothing;
        }
        if GraphGeometry::room_rect(cell).contains(point) {
            return Aim::Rooms;
        }
        let mut neighbours = Direction::ALL.into_iter().map(|side| cell.step(side));
        match neighbours.find(|&other| is_room(other) && GraphGeometry::door_rect(cell, other).contains(point)) {
            Some(other) => Aim::Way { target: Target::door(cell, other), from: cell },
            None => Aim::Nothing,
        }
    }

    /// The rooms that `area` touches, and the ways and things that it holds the middle of.
    pub(super) fn targets_in(self, area: Rect) -> Vec<Target> {
        let rooms = self.diagram.rooms.iter().filter(|(_, rect)| rect.intersects(area));
        let parts = self.diagram.hotspots().iter().filter(|hotspot| area.contains(hotspot.rect.center()));
        rooms.map(|&(cell, _)| Target::Room(cell)).chain(parts.filter_map(|it| target_of(&it.part))).collect()
    }

    /// The shapes that stand for a way or a thing. A staircase has both of its ends.
    pub(super) fn hotspots_of(self, target: Target) -> impl Iterator<Item = &'a Hotspot> {
        let mut wanted = vec![target];
        if let Target::Stairs(end) = target
            && let Some(stairs) = self.map.stairs.iter().find(|stairs| stairs.ends().contains(&end.into()))
        {
            wanted = stairs.ends().map(|end| Target::Stairs(end.into())).to_vec();
        }
        self.diagram.hotspots().iter().filter(move |it| target_of(&it.part).is_some_and(|it| wanted.contains(&it)))
    }

    /// What stands for `place`: the shape of what is on the tile, else the room's box or square.
    ///
    /// A wall's tile stands for its door, or in the graph for the handle on that side.
    pub(super) fn position_of(self, place: Place) -> Option<Point> {
        let Place { room, tile } = place;
        let size = self.map.room_size;
        let side = Direction::ALL.into_iter().find(|&side| size.doorstep(side).step(side) == tile);
        let door = side.map(|side| Target::door(room, room.step(side)));
        for target in map::objects_at(self.map, place).chain(door) {
            if let Some(hotspot) = self.hotspots_of(target).find(|it| target_of(&it.part) == Some(target)) {
                // Each half of a door's line belongs to the room on that side.
                let (dx, dy) = side.filter(|_| self.has_cells).map_or((0, 0), Direction::offset);
                return Some(hotspot.rect.center() - Point::new(dx as f32, dy as f32) * LINE_REACH);
            }
        }
        if !self.has_cells {
            return self.diagram.rect_of(room).map(Rect::center);
        }
        let rect = GraphGeometry::room_rect(room);
        let under_icons = rect.center().shifted(0.0, rect.height() / 4.0);
        Some(if side.is_some() { handle_place(room, side) } else { under_icons })
    }
}

/// In the graph a door is come to from the `cell` that the pointer is in.
fn aim_at(hotspot: &Hotspot, cell: Option<Cell>) -> Aim {
    match &hotspot.part {
        &Part::Thing(room, tile) => Aim::Object(Target::Thing(Place::new(room, tile))),
        &Part::Role(room, tile) => Aim::Object(Target::Spot(Place::new(room, tile))),
        &Part::Door([a, b]) => Aim::Way { target: Target::door(a, b), from: if cell == Some(b) { b } else { a } },
        &Part::Stairs(end) => Aim::Way { target: Target::Stairs(end.into()), from: end.room },
        Part::Cluster(rooms) => Aim::Cluster(rooms.clone()),
    }
}

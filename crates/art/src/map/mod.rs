//! The map of a dungeon or a stage, for any visible part and zoom.

mod access;
mod crowd;
mod gates;
mod geometry;
mod labels;
mod links;
mod mapped;
mod markers;
mod measures;
mod overlay;
mod problems;
mod rooms;
mod route;
mod skeleton;
mod survey;
mod things;
mod trap;

pub use geometry::MapGeometry;
pub use links::Linked;
pub use mapped::Mapped;
pub use overlay::{Overlay, Overlays};
pub use survey::Survey;
pub use trap::TrapPlay;

pub(crate) use access::{has_unnamed_items, more_items_icon};
pub(crate) use markers::Signposts;
pub(crate) use measures::EXIT_DEPTH_COLOR;
pub(crate) use problems::color_of as severity_color;
pub(crate) use route::ROUTE_COLOR;
pub(crate) use things::is_landmark;
pub(crate) use trap::{MISTAKE_COLOR, PLAY_COLOR, draw_step_mark};

use levelsmith_base::{Cell, Color, Problem, Room};

use crate::{GateArt, Point, Rect, Scene, Skin, TILE, Theme};
use crowd::Crowd;
use survey::SurveyedRoom;

/// How far signs and labels reach out of their rooms, beyond a tile, in the pixels of labels.
const LABEL_REACH: f32 = 16.0;
/// The shorter side of the least room that bears labels, in the pixels of labels.
const LEAST_LABELLED_SIDE: f32 = 38.0;

/// A map and the way in which it is shown.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MapView<'a> {
    /// The level.
    pub subject: Mapped<'a>,
    /// Its survey.
    pub survey: &'a Survey,
    /// The ground that it lies on.
    pub theme: Theme,
    /// What is shown on top of the rooms.
    pub overlays: Overlays,
    /// A step of a dungeon's walkthrough, from 0. The rooms that are not reached by then are dimmed.
    pub step: Option<usize>,
    /// What [`Overlay::Problems`] marks.
    pub problems: &'a [Problem],
    /// Whether the grid's empty cells are shown.
    pub grid: bool,
    /// The art that it is drawn in.
    pub skin: &'a Skin,
    /// A play that ends in a trap.
    #[doc(hidden)]
    pub trap: Option<TrapPlay<'a>>,
    /// The switches, pickups and gates from which lines lead to all that they work with.
    #[doc(hidden)]
    pub linked: &'a [Linked],
}

impl<'a> MapView<'a> {
    /// The map with its grid and the default overlays.
    pub fn new(subject: Mapped<'a>, survey: &'a Survey) -> Self {
        Self {
            subject,
            survey,
            theme: Theme::default(),
            overlays: Overlays::default(),
            step: None,
            problems: &[],
            grid: true,
            skin: Skin::built_in(),
            trap: None,
            linked: &[],
        }
    }

    /// Where its cells and tiles lie.
    pub fn geometry(&self) -> MapGeometry {
        MapGeometry::new(self.subject.map().room_size)
    }

    /// The rectangle round its rooms, or its grid if it has none.
    pub fn bounds(&self) -> Rect {
        let map = self.subject.map();
        let geometry = self.geometry();
        geometry.bounds_of(map.rooms.iter().map(|room| room.at)).unwrap_or_else(|| geometry.grid_rect(map.grid))
    }

    /// What lies in `visible`, in as much detail as can be seen with `zoom` pixels for each scene unit.
    ///
    /// The more rooms `visible` can hold, the fewer overlays label each.
    pub fn scene(&self, visible: Rect, zoom: f32) -> Scene {
        let crowd = Crowd::within(visible, self.geometry(), self.subject.map().rooms.len());
        self.paint(Detail::at(zoom, self.tile_count()), crowd, visible, zoom)
    }

    /// The tiles of all of its rooms, walls included.
    pub(crate) fn tile_count(&self) -> usize {
        self.geometry().cell_size().area() * self.subject.map().rooms.len()
    }

    /// What lies in `visible`, in a chosen detail and with every label.
    pub(crate) fn scene_in(&self, detail: Detail, visible: Rect, zoom: f32) -> Scene {
        self.paint(detail, Crowd::NONE, visible, zoom)
    }

    fn paint(&self, detail: Detail, crowd: Crowd, visible: Rect, zoom: f32) -> Scene {
        // Labels keep their size on screen until the art is twice its own, and then grow with it.
        let unit = zoom.recip().max(0.5);
        let geometry = self.geometry();
        let near = visible.grown(TILE + LABEL_REACH * unit);
        let mut rooms = Vec::new();
        for surveyed in self.survey.rooms_within(geometry.cell_at(near.min), geometry.cell_at(near.max)) {
            // A stale survey may list a room that has gone or moved.
            if let Some(room) = self.subject.map().rooms.get(surveyed.id.index())
                && room.at == surveyed.cell
            {
                let rect = geometry.cell_rect(room.at);
                rooms.push(ShownRoom { room, surveyed, rect, is_in_sight: rect.intersects(visible) });
            }
        }
        let gate_art = self.survey.gate_art(self.subject.defs(), self.skin);
        let painter = Painter { view: *self, geometry, gate_art, rooms, near, detail, crowd, unit };
        let strides = painter.strides();
        let mut scene = Scene::with_skin(visible, self.theme.background(), self.skin);
        painter.draw_grid(&mut scene);
        painter.draw_rooms(&mut scene);
        painter.draw_measures(&mut scene);
        painter.draw_route(&mut scene);
        painter.draw_trap_lines(&mut scene, &strides);
        painter.draw_things(&mut scene);
        painter.draw_labels(&mut scene);
        painter.dim_later_steps(&mut scene);
        painter.draw_problems(&mut scene);
        painter.draw_links(&mut scene);
        painter.draw_trap_marks(&mut scene, &strides);
        scene
    }
}

/// How much of a room is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// A box with its doors.
    Outline,
    /// Flat colours for walls, floor and terrain.
    Flat,
    /// Every tile's art.
    Full,
}

impl Detail {
    pub(crate) fn at(zoom: f32, tile_count: usize) -> Self {
        /// A map with no more tiles than this is cheap to draw whole, and so keeps its art for longer.
        const FEW_TILES: usize = 12_000;
        let pixels_a_tile = zoom * TILE;
        match pixels_a_tile {
            8.0.. => Self::Full,
            5.0.. if tile_count <= FEW_TILES => Self::Full,
            3.0.. => Self::Flat,
            1.5.. if tile_count <= FEW_TILES => Self::Flat,
            _ => Self::Outline,
        }
    }
}

/// A room that is in sight, or so near that its signs may be.
#[derive(Clone, Copy)]
struct ShownRoom<'a> {
    room: &'a Room,
    surveyed: &'a SurveyedRoom,
    rect: Rect,
    is_in_sight: bool,
}

/// One frame of a map. Each layer is drawn for all rooms at once, so that sprites stay in long batches.
struct Painter<'a> {
    view: MapView<'a>,
    geometry: MapGeometry,
    gate_art: GateArt<'a>,
    rooms: Vec<ShownRoom<'a>>,
    /// The visible rectangle and a margin.
    near: Rect,
    detail: Detail,
    crowd: Crowd,
    /// The size of a label's pixel, in scene units.
    unit: f32,
}

impl Painter<'_> {
    fn shows(&self, overlay: Overlay) -> bool {
        self.view.overlays.contains(overlay)
    }

    fn section_of(&self, room: &Room) -> Option<Color> {
        if self.shows(Overlay::Sections) { room.section } else { None }
    }

    /// Whether any of a line through `points` may be in sight.
    fn is_near(&self, points: &[Point]) -> bool {
        points.array_windows().any(|&[from, to]| Rect::spanning(from, to).intersects(self.near))
    }

    /// Whether enemies, the marks on open doors and the heat on walls are too small and too many to draw.
    fn omits_specks(&self) -> bool {
        self.crowd.is_vast() && !self.has_room_for_labels()
    }

    /// Whether a room is large enough on screen to bear labels.
    fn has_room_for_labels(&self) -> bool {
        let cell = self.geometry.cell_rect(Cell::default());
        cell.width().min(cell.height()) >= LEAST_LABELLED_SIDE * self.unit
    }
}

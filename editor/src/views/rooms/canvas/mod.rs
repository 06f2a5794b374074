//! Shows rooms as a map, a graph or a mission, and lets the tools work on them.

mod attempt;
mod bar;
mod diagram;
mod input;
mod marks;
mod scrolling;
mod trap;
mod viewport;

use egui::{Sense, Ui};
use levelsmith_art::{
    Diagram, GraphGeometry, Linked, MapGeometry, MapView, Mapped, Overlay, Overlays, Picture, Skin, Survey, Theme,
    TrapPlay,
};
use levelsmith_base::{Cell, RoomMap};
use levelsmith_edit::action::CanvasAction;
use levelsmith_edit::graph::GraphTool;
use levelsmith_edit::{Command, Content, Document, Pointer, Selection, Target, Tool, Toolbox};
use levelsmith_shell::{Camera, paint_shapes_with_skin};

pub(crate) use marks::badge;
pub(super) use marks::stamp_picture;
pub(crate) use scrolling::{Scroll, Scrolling};
pub(crate) use viewport::Viewport;

use super::OverlayChoice;
use crate::look::{Colors, art_theme};
use crate::views::ViewContext;
use diagram::DiagramInput;

const ZOOM_STEP: f32 = 1.5;

/// One of the ways to show rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Map,
    Graph,
    Mission,
}

impl Mode {
    fn viewport_index(self) -> usize {
        match self {
            Self::Map => 0,
            Self::Graph => 1,
            Self::Mission => 2,
        }
    }

    /// Whether the tool in hand works in it.
    fn takes(self, tools: &Toolbox) -> bool {
        match self {
            Self::Map => true,
            Self::Graph => GraphTool::in_hand(tools).is_some(),
            Self::Mission => GraphTool::suits_mission(tools),
        }
    }

    fn command(self) -> Command {
        match self {
            Self::Map => Command::ViewMap,
            Self::Graph => Command::ViewGraph,
            Self::Mission => Command::ViewMission,
        }
    }
}

/// What a diagram was drawn from.
#[derive(PartialEq)]
struct DiagramSource {
    revision: u64,
    mode: Mode,
    theme: Theme,
    skin: Skin,
}

/// How a document's rooms are looked at.
#[derive(Default)]
pub(super) struct Canvas {
    pub(super) mode: Mode,
    /// The step of the walkthrough, while its slider is shown.
    pub(super) step: Option<usize>,
    /// How many steps of the trap are drawn, while its bar is shown.
    pub(super) trap_step: Option<usize>,
    /// How many steps that bar has.
    trap_length: usize,
    /// Where the pointer is, while it is over the map.
    pub(super) pointer: Option<Pointer>,
    skin: Skin,
    overlays: Overlays,
    shows_grid: bool,
    /// One for each mode.
    viewports: [Viewport; 3],
    scrolling: Scrolling,
    pub(super) survey: Survey,
    revision_of_survey: Option<u64>,
    diagram: Option<(DiagramSource, Diagram)>,
    diagram_input: DiagramInput,
    /// How far the grid had grown up and left when the viewports last followed it.
    growth: [i32; 2],
    /// Where the pointer last was, while it pans.
    pan_from: Option<egui::Pos2>,
    /// Where a button went down, until the pointer has clearly left that place.
    held_at: Option<egui::Pos2>,
}

/// All that the pointer works with.
struct Editing<'a> {
    canvas: &'a mut Canvas,
    tools: &'a mut Toolbox,
    document: &'a mut Document,
}

/// How art draws `content`, if it has rooms.
pub(super) fn mapped(content: &Content) -> Option<Mapped<'_>> {
    match content {
        Content::Level(level) => Mapped::of(level),
        Content::RoomSet(_) => Some(Mapped::Rooms(content.map()?, &content.meta().defs)),
        Content::Pack(_) => None,
    }
}

impl Canvas {
    pub(super) fn new(choices: &[OverlayChoice]) -> Self {
        let added = choices.iter().filter(|choice| choice.is_added).map(|choice| choice.overlay);
        Self { overlays: added.fold(Overlays::default(), Overlays::with), ..Self::default() }
    }

    pub(super) fn run(&mut self, action: CanvasAction, tools: &mut Toolbox, document: &Document) {
        match action {
            CanvasAction::ShowMap => self.mode = Mode::Map,
            CanvasAction::ShowGraph => self.mode = Mode::Graph,
            CanvasAction::ShowMission => self.mode = Mode::Mission,
            CanvasAction::ZoomIn => self.viewport().zoom_by(ZOOM_STEP, None),
            CanvasAction::ZoomOut => self.viewport().zoom_by(1.0 / ZOOM_STEP, None),
            CanvasAction::ZoomToFit => self.viewport().fit_all(),
            CanvasAction::ZoomToSelection => self.zoom_to(document, document.selection()),
            CanvasAction::ToggleGrid => self.shows_grid = !self.shows_grid,
            CanvasAction::ToggleWalkthrough => {
                self.step = if self.step.is_some() { None } else { Some(0) };
                self.trap_step = None;
            }
        }
        if !self.mode.takes(tools) {
            tools.tool = Tool::Select;
        }
    }

    /// Changes to the nearest mode in which the tool in hand works.
    pub(super) fn follow_tool(&mut self, tools: &Toolbox) {
        if !self.mode.takes(tools) {
            self.mode = if Mode::Graph.takes(tools) { Mode::Graph } else { Mode::Map };
        }
    }

    /// Keeps the rooms where they are on the screen when the grid grows up or left, or that is undone.
    fn follow_growth(&mut self, document: &Document) {
        let Some(map) = document.map() else { return };
        let [left, up] = document.growth();
        let [left_before, up_before] = std::mem::replace(&mut self.growth, [left, up]);
        let shift = Cell::new(left - left_before, up - up_before);
        self.viewports[Mode::Map.viewport_index()].follow(MapGeometry::new(map.room_size).cell_rect(shift).min);
        self.viewports[Mode::Graph.viewport_index()].follow(GraphGeometry::room_rect(shift).center());
    }

    fn viewport(&mut self) -> &mut Viewport {
        &mut self.viewports[self.mode.viewport_index()]
    }

    pub(super) fn camera(&self) -> Camera {
        self.viewports[self.mode.viewport_index()].camera()
    }

    /// The diagram that is shown in place of the map, if one is.
    fn diagram(&self) -> Option<&Diagram> {
        match self.mode {
            Mode::Map => None,
            Mode::Graph | Mode::Mission => self.diagram.as_ref().map(|(_, diagram)| diagram),
        }
    }

    /// Has every mode show the whole level.
    pub(super) fn fit_all(&mut self) {
        for viewport in &mut self.viewports {
            viewport.fit_all();
        }
    }

    /// Fills the canvas with the rooms of `selection`.
    pub(super) fn zoom_to(&mut self, document: &Document, selection: &Selection) {
        let Some(map) = document.map() else { return };
        let cells = selection.rooms_touched().into_iter();
        let bounds = match (self.mode, self.diagram()) {
            (Mode::Map, _) => MapGeometry::new(map.room_size).bounds_of(cells),
            (Mode::Graph, _) => cells.map(GraphGeometry::room_rect).reduce(levelsmith_art::Rect::union),
            (Mode::Mission, diagram) => {
                cells.filter_map(|cell| diagram?.rect_of(cell)).reduce(levelsmith_art::Rect::union)
            }
        };
        if let Some(bounds) = bounds {
            self.viewport().frame(bounds);
        }
    }

    /// The settings for an image of what it shows, without the marks that only an editor needs.
    pub(super) fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        picture.view = match self.mode {
            Mode::Map => levelsmith_art::View::Map,
            Mode::Graph => levelsmith_art::View::Graph,
            Mode::Mission => levelsmith_art::View::Mission,
        };
        picture.overlays = self.overlays.without(Overlay::Pins).without(Overlay::Problems);
        picture.step = self.step;
        picture
    }

    /// Works out again what depends on the whole level. Painting tiles changes none of it, and so never waits.
    fn refresh(&mut self, document: &Document, tools: &Toolbox, theme: Theme) {
        let Some(subject) = mapped(document.content()) else { return };
        let is_painting = tools.is_busy() && (tools.tool.paints_tiles() || tools.tool == Tool::Decorate);
        if self.revision_of_survey != Some(document.revision()) && !is_painting {
            self.revision_of_survey = Some(document.revision());
            self.survey.update(subject);
        }
        let source = DiagramSource { revision: document.revision(), mode: self.mode, theme, skin: self.skin.clone() };
        if self.diagram.as_ref().is_some_and(|(drawn_from, _)| *drawn_from == source) {
            return;
        }
        let diagram = match (self.mode, subject) {
            (Mode::Map, _) => return,
            (Mode::Mission, Mapped::Dungeon(dungeon)) => Diagram::mission_with_skin(dungeon, theme, &self.skin),
            (Mode::Graph | Mode::Mission, _) => Diagram::graph_with_skin(subject, theme, &self.skin),
        };
        if self.mode == Mode::Mission {
            // An edit rearranges all of it.
            self.viewport().keep_fitting_all();
        }
        self.diagram = Some((source, diagram));
    }

    /// Shows the canvas in all of `ui`, and lets the tools work on it.
    pub(super) fn show(&mut self, ui: &mut Ui, tools: &mut Toolbox, context: &mut ViewContext) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Canvas"));
        let theme = art_theme(ui);
        self.skin.clone_from(&context.skins.own);
        self.follow_growth(context.document);
        self.refresh(context.document, tools, theme);
        let mode = self.mode;
        let diagram_bounds = self.diagram().map(|diagram| diagram.scene.bounds);
        self.viewport().lay_out(response.rect, || extent(context.document, mode, diagram_bounds));
        input::handle(
            ui,
            &response,
            &mut Editing { canvas: self, tools, document: context.document },
            context.requests,
        );
        self.refresh(context.document, tools, theme);

        painter.rect_filled(response.rect, 0, Colors::of(ui).canvas);
        let camera = self.camera();
        if self.mode != Mode::Map {
            self.paint_diagram(ui, &painter, tools, context);
            self.cluster_name_field(ui, context.document);
        } else if let Some(subject) = mapped(context.document.content()) {
            let linked = linked(subject.map(), context.document.selection());
            let mut view = MapView::new(subject, &self.survey);
            view.theme = theme;
            view.skin = &self.skin;
            view.overlays = self.overlays;
            view.step = self.step;
            view.trap = self.trap_steps(context.checks).map(|(steps, shown)| TrapPlay::new(steps, shown));
            // They would be taken for a part of the play that is being stepped through.
            if self.trap_step.is_none() {
                view.linked = &linked;
            }
            view.problems = context.checks.problems();
            let scene = view.scene(camera.rect_to_scene(response.rect), camera.zoom);
            paint_shapes_with_skin(&painter, &scene.shapes, camera, &scene.skin);
            marks::on_map(ui, &painter, self, tools, subject, context);
        }
    }
}

/// What is selected of switches, pickups and ways, from which lines lead to all that they work with.
fn linked(map: &RoomMap, selection: &Selection) -> Vec<Linked> {
    /// The lines of more would hide the map.
    const MOST_LINKED: usize = 8;
    if selection.len() > MOST_LINKED {
        return Vec::new();
    }
    let link = |target: Target| {
        if let Target::Thing(place) = target {
            return Some(Linked::Thing(place.room, place.tile));
        }
        // A line from a lock to every small key would say nothing.
        let has_condition = target.gate(map)?.needs.is_some();
        if has_condition { target.way(map).map(Linked::Way) } else { None }
    };
    selection.iter().filter_map(link).collect()
}

/// The whole of what is edited: the rooms, with some of the grid round a level that has only a few.
fn extent(document: &Document, mode: Mode, diagram_bounds: Option<levelsmith_art::Rect>) -> levelsmith_art::Rect {
    const FEW_ROOMS: usize = 6;
    /// Regions that stand higher than this many times their width are too small to read, so only the first are fitted.
    const TALLEST_FITTED: f32 = 2.0;
    let map = document.map().expect("a canvas shows a document with rooms");
    let has_few_rooms = map.rooms.len() <= FEW_ROOMS;
    let geometry = MapGeometry::new(map.room_size);
    match (diagram_bounds, geometry.bounds_of(map.rooms.iter().map(|room| room.at))) {
        (Some(diagram), _) if mode == Mode::Graph && has_few_rooms => {
            let last = Cell::new(map.grid.width - 1, map.grid.height - 1);
            diagram.union(GraphGeometry::room_rect(Cell::default())).union(GraphGeometry::room_rect(last))
        }
        (Some(diagram), _) if mode == Mode::Mission && diagram.height() > TALLEST_FITTED * diagram.width() => {
            levelsmith_art::Rect::new(diagram.min.x, diagram.min.y, diagram.width(), diagram.width())
        }
        (Some(diagram), _) => diagram,
        (None, Some(rooms)) if !has_few_rooms => rooms,
        (None, _) => geometry.grid_rect(map.grid),
    }
}

/// Far outside the largest grid, one cell is as good as another, and a line to it stays short.
fn near_grid(cell: Cell) -> Cell {
    let near = |coordinate: i32| coordinate.clamp(-RoomMap::MOST_GRID_SIDE, 2 * RoomMap::MOST_GRID_SIDE);
    Cell::new(near(cell.x), near(cell.y))
}

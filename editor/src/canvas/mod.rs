//! The map, graph and mission views of a level with rooms.

mod bar;
mod input;
mod marks;
mod viewport;

use egui::{Rect, Sense, Ui};
use levelsmith_art::{Diagram, MapGeometry, MapView, Mapped, Overlay, Overlays, Survey, Theme};
use levelsmith_edit::{Command, Content, Document, Pointer, Selection};
use levelsmith_level::Level;
use levelsmith_player::{Camera, paint_shapes};

pub(crate) use bar::{view_bar, walkthrough_bar};
pub(crate) use marks::stamp_picture;
use viewport::Viewport;

use crate::look::Colors;
use crate::tab::Tab;

/// One of the ways to show a level's rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Map,
    Graph,
    Mission,
}

/// How a tab is looked at.
#[derive(Default)]
pub(crate) struct Canvas {
    pub(crate) view: View,
    pub(crate) overlays: Overlays,
    pub(crate) shows_grid: bool,
    /// The step of the walkthrough, while its slider is shown.
    pub(crate) step: Option<usize>,
    /// Where the pointer is, while it is over the map.
    pub(crate) pointer: Option<Pointer>,
    viewports: [Viewport; 3],
    survey: (Option<u64>, Survey),
    diagram: Option<((u64, View, Theme), Diagram)>,
    /// Where the pointer last was, while it pans.
    pan_from: Option<egui::Pos2>,
    /// Where a button went down, until the pointer has clearly left that place.
    held_at: Option<egui::Pos2>,
}

/// How art draws `content`, if it has rooms.
pub(crate) fn mapped(content: &Content) -> Option<Mapped<'_>> {
    match content {
        Content::Level(level) => Mapped::of(level),
        _ => Some(Mapped::Rooms(content.map()?, &content.meta().defs)),
    }
}

pub(crate) fn art_theme(ui: &Ui) -> Theme {
    if ui.visuals().dark_mode { Theme::Dark } else { Theme::Light }
}

impl Canvas {
    pub(crate) fn new(content: &Content) -> Self {
        let always = Overlays::default().with(Overlay::Pins).with(Overlay::Problems);
        let overlays = match content {
            Content::Level(Level::Dungeon(_)) => always,
            Content::Level(_) => always.with(Overlay::Distance).with(Overlay::Templates),
            _ => always.with(Overlay::Templates),
        };
        Self { overlays, ..Self::default() }
    }

    pub(crate) fn viewport(&mut self) -> &mut Viewport {
        &mut self.viewports[self.view as usize]
    }

    pub(crate) fn camera(&self) -> Camera {
        self.viewports[self.view as usize].camera()
    }

    /// Has every view show the whole level.
    pub(crate) fn fit_all(&mut self) {
        self.viewports.iter_mut().for_each(Viewport::fit_all);
    }

    /// Fills the view with the rooms of `selection`.
    pub(crate) fn zoom_to(&mut self, document: &Document, selection: &Selection) {
        let Some(geometry) = document.map().map(|map| MapGeometry::new(map.room_size)) else { return };
        let cells = selection.rooms_touched().into_iter();
        let bounds = match self.diagram.as_ref().filter(|_| self.view != View::Map) {
            Some((_, diagram)) => cells.filter_map(|cell| diagram.rect_of(cell)).reduce(levelsmith_art::Rect::union),
            None => geometry.bounds_of(cells),
        };
        bounds.into_iter().for_each(|bounds| self.viewport().frame(bounds));
    }

    /// Works out again what depends on the whole level. Painting tiles changes none of it, and so never waits.
    fn refresh(&mut self, document: &Document, is_painting: bool, theme: Theme) {
        let Some(subject) = mapped(document.content()) else { return };
        if self.survey.0 != Some(document.revision()) && !is_painting {
            self.survey = (Some(document.revision()), Survey::new(subject.map()));
        }
        let state = (document.revision(), self.view, theme);
        if self.view != View::Map && self.diagram.as_ref().is_none_or(|(drawn, _)| *drawn != state) {
            let diagram = match (self.view, subject) {
                (View::Mission, Mapped::Dungeon(dungeon)) => Diagram::mission(dungeon, theme),
                _ => Diagram::graph(subject, theme),
            };
            self.diagram = Some((state, diagram));
        }
    }
}

/// The whole of what is edited: the rooms, with some of the grid round a level that has only a few.
fn extent(document: &Document) -> levelsmith_art::Rect {
    const FEW_ROOMS: usize = 6;
    let Some(map) = document.map() else { return levelsmith_art::Rect::default() };
    let geometry = MapGeometry::new(map.room_size);
    let rooms = geometry.bounds_of(map.rooms.iter().map(|room| room.at));
    rooms.filter(|_| map.rooms.len() > FEW_ROOMS).unwrap_or_else(|| geometry.grid_rect(map.grid))
}

/// Shows the canvas in all of `ui`, and lets the tools work on it.
pub(crate) fn show(ui: &mut Ui, tab: &mut Tab, asked: &mut Vec<Command>) {
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Canvas"));
    let theme = art_theme(ui);
    tab.canvas.refresh(&tab.document, tab.is_painting(), theme);
    tab.canvas.lay_out(response.rect, &tab.document);
    input::handle(ui, &response, tab, asked);
    tab.canvas.refresh(&tab.document, tab.is_painting(), theme);

    painter.rect_filled(response.rect, 0, Colors::of(ui).canvas);
    let (canvas, camera) = (&tab.canvas, tab.canvas.camera());
    if let Some((_, diagram)) = canvas.diagram.as_ref().filter(|_| canvas.view != View::Map) {
        paint_shapes(&painter, &diagram.scene.shapes, camera);
        marks::on_diagram(&painter, tab, diagram);
    } else if let Some(subject) = mapped(tab.document.content()) {
        let mut view = MapView::new(subject, &canvas.survey.1);
        (view.theme, view.overlays, view.step) = (theme, canvas.overlays, canvas.step);
        view.problems = tab.checks.problems();
        paint_shapes(&painter, &view.scene(camera.rect_to_scene(response.rect), camera.zoom).shapes, camera);
        marks::on_map(ui, &painter, tab, subject);
    }
}

impl Canvas {
    fn lay_out(&mut self, area: Rect, document: &Document) {
        let diagram = self.diagram.as_ref().filter(|_| self.view != View::Map).map(|(_, it)| it.scene.bounds);
        self.viewport().lay_out(area, || diagram.unwrap_or_else(|| extent(document)));
    }
}

//! What the views of dungeons, stages and room sets share: the canvas, its tools and their palette.

pub(super) mod canvas;
mod decor_palette;
pub(super) mod gate_fields;
mod gate_palette;
pub(super) mod object_fields;
pub(super) mod palette;
mod puzzle_palette;
mod room_fields;

use egui::{Context, Frame, Panel, Pos2, Ui};
use levelsmith_art::{MapGeometry, Overlay, Picture, Skin};
use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Floor, Problem, RoomMap, Size, in_words};
use levelsmith_edit::action::{CanvasAction, SelectionAction, ViewAction};
use levelsmith_edit::{
    Clip, Content, Document, Place, Refused, Selection, Target, Tool, Toolbox, gate_in_words, graph, map,
};

pub(super) use canvas::Mode;
pub(super) use gate_palette::GatePalette;
pub(super) use palette::section_name;
pub(super) use room_fields::SelectedRooms;

use super::dungeon::has_free_rules;
use super::{Status, View, ViewContext, request_paste, tool_help};
use crate::inspector::{self, props};
use crate::look::fields::{self, NumberField};
use crate::look::widgets::{strip, title_case};
use canvas::Canvas;
use decor_palette::DecorPalette;

/// An overlay that says something about a kind of document.
pub(super) struct OverlayChoice {
    pub(super) overlay: Overlay,
    pub(super) name: &'static str,
    /// Whether it is shown from the start, beyond those that art shows by default.
    pub(super) is_added: bool,
}

impl OverlayChoice {
    pub(super) const fn new(overlay: Overlay, name: &'static str) -> Self {
        Self { overlay, name, is_added: false }
    }

    pub(super) const fn added(overlay: Overlay, name: &'static str) -> Self {
        Self { overlay, name, is_added: true }
    }
}

/// What is particular to one kind of document with rooms.
pub(super) trait RoomsKind {
    /// The modes that can be chosen between; none if there is only the map.
    const MODES: &'static [Mode];
    const OVERLAYS: &'static [OverlayChoice];
    const HAS_WALKTHROUGH: bool;
    /// Whether it has sections, kinds of door, and gates.
    const HAS_LOCKS: bool;

    /// The inspector's fields for the whole document, after its name and sizes.
    fn document_fields(&mut self, ui: &mut Ui, document: &mut Document);

    /// The inspector's fields for the selected rooms.
    fn room_fields(&mut self, ui: &mut Ui, context: &mut ViewContext);

    /// Shows what is worth choosing before the first room is made, over the canvas that fills `_area`.
    fn over_empty_canvas(&mut self, _ui: &Ui, _area: egui::Rect, _document: &mut Document) {}
}

pub(super) struct RoomsView<K> {
    kind: K,
    tools: Toolbox,
    canvas: Canvas,
    gates: GatePalette,
    decoration: DecorPalette,
    /// The name that the palette's marker has.
    marker_name: String,
}

impl<K: RoomsKind> RoomsView<K> {
    pub(super) fn new(kind: K, content: &Content) -> Self {
        Self {
            kind,
            tools: Toolbox::new(content),
            canvas: Canvas::new(K::OVERLAYS),
            gates: GatePalette::default(),
            decoration: DecorPalette::default(),
            marker_name: "torch".to_owned(),
        }
    }

    /// Selects `selection`, and brings it into sight.
    fn go_to(&mut self, selection: Selection, document: &mut Document) {
        self.canvas.zoom_to(document, &selection);
        document.select(selection);
    }

    /// A sentence about the gated way, the caged thing or the switch that the pointer is on.
    fn gate_under_pointer(&self, document: &Document) -> Option<String> {
        let map = document.map()?;
        let target = self.canvas.pointer?.target(map)?;
        if let Some(gate) = target.gate(map) {
            return Some(format!("This {} {}.", map.way_noun(target.way(map)?), gate_in_words(gate)));
        }
        let thing = target.thing(map)?;
        let name = in_words(&thing.in_words());
        if let Some(needs) = &thing.needs {
            return Some(format!("This {name} {} {needs}.", if thing.is_hidden { "is hidden until" } else { "needs" }));
        }
        let moved = map::moved_by_switch(map, thing.kind.switch_name()?);
        Some(format!("This {name} moves {}.", counted(moved.len(), "gate")))
    }
}

impl<K: RoomsKind> View for RoomsView<K> {
    fn offers(&self, action: ViewAction, document: &Document) -> bool {
        use {CanvasAction::*, SelectionAction::*};
        let has_selection = !document.selection().is_empty();
        match action {
            ViewAction::Selection(Paste | SelectAll) => true,
            ViewAction::Selection(Cut | Copy | Duplicate | Delete | SelectNone) => has_selection,
            ViewAction::Selection(Move(side)) if self.canvas.trap_step_towards(side).is_some() => true,
            ViewAction::Selection(Flip(_) | Move(_)) => has_selection && self.canvas.mode != Mode::Mission,
            ViewAction::Selection(TogglePins) => has_selection && document.level().is_some(),
            ViewAction::TakeTool(tool) => tool.suits(document.content()),
            ViewAction::ToggleMirror(_) | ViewAction::Canvas(ToggleGrid) => self.canvas.mode == Mode::Map,
            ViewAction::Canvas(ShowMap) => K::MODES.contains(&Mode::Map),
            ViewAction::Canvas(ShowGraph) => K::MODES.contains(&Mode::Graph),
            ViewAction::Canvas(ShowMission) => K::MODES.contains(&Mode::Mission),
            ViewAction::Canvas(ZoomIn | ZoomOut | ZoomToFit) => true,
            ViewAction::Canvas(ZoomToSelection) => has_selection,
            ViewAction::Canvas(ToggleWalkthrough) => K::HAS_WALKTHROUGH,
        }
    }

    fn run(&mut self, action: ViewAction, document: &mut Document, context: &Context) -> Result<(), Refused> {
        match action {
            ViewAction::Selection(SelectionAction::Paste) => request_paste(context),
            ViewAction::Selection(SelectionAction::Move(side))
                if let Some(step) = self.canvas.trap_step_towards(side) =>
            {
                self.canvas.trap_step = Some(step);
            }
            ViewAction::Selection(SelectionAction::Move(side)) if self.canvas.mode != Mode::Map => {
                graph::move_selection(document, side)?;
            }
            ViewAction::Selection(action) => {
                if matches!(action, SelectionAction::Cut | SelectionAction::Copy) {
                    context.copy_text(Clip::of(document)?.text());
                }
                document.act_on_selection(action)?;
            }
            ViewAction::TakeTool(tool) => {
                self.tools.tool = tool;
                self.canvas.follow_tool(&self.tools);
            }
            ViewAction::ToggleMirror(axis) => self.tools.toggle_mirror(axis),
            ViewAction::Canvas(action) => self.canvas.run(action, &mut self.tools, document),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, document: &mut Document) -> Result<(), String> {
        let in_graph = || Some(Place::new(self.canvas.cell_in_diagram()?, document.map()?.room_size.middle()));
        let at = self.canvas.pointer.map(|pointer| pointer.place).or_else(in_graph);
        Clip::from_text(text).and_then(|clip| clip.paste(document, at)).map_err(|why| why.to_string())
    }

    fn middle(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let canvas = &mut self.canvas;
        // The palette takes up tools too.
        canvas.follow_tool(&self.tools);
        let bar = |ui: &mut Ui| canvas.top_bar(ui, K::MODES, K::OVERLAYS, context.requests);
        Panel::top("view").frame(strip(ui)).show(ui, |ui| ui.horizontal(bar));
        if canvas.step.is_some() {
            let steps = context.checks.walkthrough();
            Panel::bottom("walkthrough").frame(strip(ui)).show(ui, |ui| canvas.walkthrough_bar(ui, steps));
        }
        canvas.trap_panel(ui, context);
        let area = ui.available_rect_before_wrap();
        canvas.show(ui, &mut self.tools, context);
        if context.document.map().is_some_and(|map| map.rooms.is_empty()) {
            self.kind.over_empty_canvas(ui, area, context.document);
        }
    }

    fn inspector(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let selection = context.document.selection();
        let targets: Vec<Target> = if selection.has_rooms() {
            selection.rooms().map(Target::Room).collect()
        } else {
            selection.iter().collect()
        };
        // A text field that is being typed in must not carry its text over to another selection.
        ui.push_id((format!("{:?}", targets.first()), targets.len()), |ui| {
            let Some(first) = targets.first() else {
                return inspector::show_document(ui, context, |ui, document| {
                    size_fields(ui, document);
                    self.kind.document_fields(ui, document);
                });
            };
            if matches!(first, Target::Room(_)) {
                room_fields::heading(ui, context.document);
                self.kind.room_fields(ui, context);
                room_fields::buttons(ui, context.requests);
            } else if let Some(other_end) = object_fields::show::<K>(ui, context.document, &targets) {
                self.go_to(other_end.into(), context.document);
            }
            props::of_targets(ui, context.document, &targets);
        });
    }

    fn status(&self, document: &Document) -> Status {
        let help = match self.canvas.mode {
            Mode::Map => match self.gate_under_pointer(document) {
                Some(gate) => format!("{gate}   {}", tool_help(self.tools.tool)),
                None => tool_help(self.tools.tool),
            },
            Mode::Graph | Mode::Mission => self.canvas.help_in_diagram(&self.tools, document),
        };
        let Some(map) = document.map() else { return Status { help, facts: Vec::new() } };
        let mut facts =
            vec![format!("{} of {}", title_case(document.content().noun()), counted(map.rooms.len(), "room"))];
        if let Some(Place { room, tile }) = self.canvas.pointer.map(|pointer| pointer.place)
            && map::is_buildable(map, room)
        {
            facts.push(match map::room_at(map, room) {
                Some(_) => format!("Room {room}, tile {tile}"),
                None => format!("Cell {room}"),
            });
        }
        Status { help, facts }
    }

    fn tools(&self) -> Option<&Toolbox> {
        Some(&self.tools)
    }

    fn palette(&mut self, ui: &mut Ui, document: &Document, skin: &Skin) {
        let art = self.canvas.survey.gate_art(&document.meta().defs, skin);
        palette::show::<K>(ui, document.content(), &art, &mut self.tools, &mut self.gates, &mut self.marker_name);
    }

    fn palette_drawer(&mut self, ui: &mut Ui, document: &Document, skin: &Skin) {
        /// Of the palette's height.
        const SHARE_FOR_DECORATION: f32 = 0.7;
        const HEIGHT_OF_SECTIONS: f32 = 60.0;
        let drawer = |name, height| Panel::bottom(name).frame(Frame::NONE).resizable(false).exact_size(height);
        if self.tools.tool == Tool::Decorate {
            let height = ui.available_height() * SHARE_FOR_DECORATION;
            drawer("decoration", height).show(ui, |ui| self.decoration.show(ui, skin, &mut self.tools));
        } else if self.tools.tool == Tool::Section && has_free_rules(document.content()) {
            drawer("sections", HEIGHT_OF_SECTIONS)
                .show(ui, |ui| palette::group(ui, "Sections", |ui| palette::sections(ui, &mut self.tools)));
        }
    }

    fn is_dragging(&self) -> bool {
        self.tools.is_busy() || self.canvas.is_dragging_in_diagram()
    }

    fn finish_drag(&mut self, document: &mut Document) {
        if let Err(why) = self.canvas.release_in_diagram(&self.tools, document) {
            log::info!("an interrupted drag changed nothing: {why}");
        }
        self.tools.release(document);
    }

    fn abort_drag(&mut self, document: &mut Document) {
        self.canvas.cancel_in_diagram(document);
        self.tools.cancel(document);
    }

    fn show_all(&mut self) {
        self.canvas.fit_all();
    }

    fn go_to_room(&mut self, room: Cell, document: &mut Document) {
        self.go_to(Target::Room(room).into(), document);
    }

    fn go_to_problem(&mut self, problem: &Problem, document: &mut Document) {
        // Only the map shows a fault of a floor.
        if problem.tile.is_some() && problem.rule.is_about_one_room() {
            self.canvas.mode = Mode::Map;
        }
        if let Some(map) = document.map() {
            self.go_to(culprits(problem, map), document);
        }
        if !problem.steps.is_empty() {
            self.canvas.open_trap(problem, document);
        }
    }

    fn picture(&self) -> Picture {
        self.canvas.picture()
    }

    fn screen_position(&self, place: Place, document: &Document) -> Option<Pos2> {
        if self.canvas.mode != Mode::Map {
            return self.canvas.position_in_diagram(place, document);
        }
        let geometry = MapGeometry::new(document.map()?.room_size);
        Some(self.canvas.camera().to_screen(geometry.tile_rect(place.room, place.tile).center()))
    }
}

/// The smallest things that `problem` is about.
fn culprits(problem: &Problem, map: &RoomMap) -> Selection {
    let Some(room) = problem.room else { return Selection::default() };
    if let Some(tile) = problem.tile
        && let Some(object) = map::objects_at(map, Place::new(room, tile)).next()
    {
        return object.into();
    }
    if let Some(other) = problem.other_room
        && Target::door(room, other).exists(map)
    {
        return Target::door(room, other).into();
    }
    std::iter::once(room).chain(problem.other_room).chain(problem.rooms.iter().copied()).map(Target::Room).collect()
}

fn size_fields(ui: &mut Ui, document: &mut Document) {
    let Some(map) = document.map() else { return };
    let size = |[width, height]: [i64; 2]| Size::new(width as i32, height as i32);
    let side = |name, value: i32, least: i32, most: i32| NumberField {
        name,
        value: value.into(),
        range: least.into()..=most.into(),
    };
    let room_size = map.room_size;
    // A room set's file has no grid.
    if document.level().is_some() {
        let least = map::least_grid(map);
        let width = side("Grid width", map.grid.width, least.width, RoomMap::MOST_GRID_SIDE);
        let height = side("Grid height", map.grid.height, least.height, RoomMap::MOST_GRID_SIDE);
        if let Some(new) = fields::pair(ui, "Grid", width, "×", height) {
            document.change_map("Resize grid", |map| map.grid = size(new));
        }
    }
    let width = side("Room width", room_size.width, Floor::LEAST_SIDE, Floor::MOST_SIDE);
    let height = side("Room height", room_size.height, Floor::LEAST_SIDE, Floor::MOST_SIDE);
    if let Some(new) = fields::pair(ui, "Room size", width, "×", height) {
        // Afresh, so that going down to 5 and back up again cuts nothing off.
        document.change_afresh("Resize rooms", |content| {
            if let Some(map) = content.map_mut() {
                map::resize_rooms(map, size(new));
            }
        });
    }
}

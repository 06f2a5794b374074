//! The view of a mission: its canvas, its palette, its fields, and the dungeons that follow it.

mod canvas;
mod fields;
mod input;
mod layouts;
mod marks;
mod palette;

use egui::{Context, Panel, Pos2, Ui};
use levelsmith_art::Skin;
use levelsmith_art::{Point, TrapPlay};
use levelsmith_base::rules::counted;
use levelsmith_base::{Direction, Problem};
use levelsmith_edit::action::{CanvasAction, SelectionAction, ViewAction};
use levelsmith_edit::mission::{self, Part, Position};
use levelsmith_edit::{Command, Document, Refused, Selection, Tool, Toolbox};

use super::{Status, View, ViewContext, not_offered, request_paste};
use crate::look::commands::{command_button, zoom_buttons};
use crate::look::widgets::strip;
use crate::panels::trap_bar;
use canvas::Canvas;
use layouts::Layouts;
use palette::Palette;

const ZOOM_STEP: f32 = 1.5;

pub(super) struct MissionView {
    tools: Toolbox,
    canvas: Canvas,
    palette: Palette,
    layouts: Layouts,
    /// How many steps the trap's bar has, while it is shown.
    trap_length: usize,
}

impl MissionView {
    pub(super) fn new() -> Self {
        Self {
            tools: Toolbox::for_mission(),
            canvas: Canvas::default(),
            palette: Palette::default(),
            layouts: Layouts::default(),
            trap_length: 0,
        }
    }

    fn top_bar(&self, ui: &mut Ui, context: &mut ViewContext) {
        command_button(ui, Command::Arrange, false, context.requests);
        command_button(ui, Command::MergePlaces, false, context.requests);
        zoom_buttons(ui, self.canvas.viewport.camera().zoom, context.requests);
    }

    /// It closes once the trap is mended.
    fn trap_panel(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let Some(shown) = self.canvas.trap_step.take() else { return };
        let Some(trap) = context.checks.trap() else { return };
        let play = TrapPlay::new(&trap.mission_steps, shown);
        self.trap_length = trap.mission_steps.len();
        self.canvas.trap_step = trap_bar::show(ui, trap, play, context.requests);
    }

    /// The step that the arrow to `side` goes to, if that arrow works the bar.
    fn trap_step_towards(&self, side: Direction) -> Option<usize> {
        trap_bar::step_towards(side, self.canvas.trap_step?, self.trap_length)
    }

    /// A sentence about the link or the thing that the pointer is on.
    fn part_under_pointer(&self, document: &Document) -> Option<String> {
        let mission = document.mission()?;
        let part = self.canvas.pointer?.part?;
        if let Part::Link(link) = part {
            return Some(format!("This link {}.", mission::link_in_words(mission.links.get(link)?)));
        }
        let thing = part.thing(mission)?;
        let name = super::rooms::palette::name_of(thing);
        Some(match &thing.needs {
            Some(needs) => format!("{name}, which needs {needs}."),
            None => format!("{name}."),
        })
    }
}

/// What a tool is called on a mission, and how it is used there.
fn words_for(tool: Tool) -> Option<[&'static str; 2]> {
    const WORDS: [(Tool, [&str; 2]); 6] = [
        (Tool::Select, ["Select", "Click, or drag a box, to select. Drag to move. Drag from a place's + to link it."]),
        (
            Tool::Room,
            ["Add places", "Click for a place, on a link too. Drag from one to link it. Right-click deletes."],
        ),
        (Tool::Door, ["Link tool", "Drag from place to place, or click a link to lock it. Right-click deletes."]),
        (Tool::Gate, ["Gate tool", "Click a link, or drag from place to place as the hero goes. Right-click removes."]),
        (Tool::Section, ["Section tool", "Drag over places to colour them. Right-click clears."]),
        (Tool::Place, ["Thing tool", "Click a place to put in what the palette shows. Right-click removes."]),
    ];
    WORDS.into_iter().find(|(other, _)| *other == tool).map(|(_, words)| words)
}

impl View for MissionView {
    fn offers(&self, action: ViewAction, document: &Document) -> bool {
        use {CanvasAction::*, SelectionAction::*};
        let has_selection = !document.selection().is_empty();
        match action {
            ViewAction::Selection(Paste | SelectAll) | ViewAction::Canvas(ZoomIn | ZoomOut | ZoomToFit) => true,
            ViewAction::Selection(Move(side)) if self.trap_step_towards(side).is_some() => true,
            ViewAction::Selection(Cut | Copy | Duplicate | Delete | SelectNone | Flip(_) | Move(_))
            | ViewAction::Canvas(ZoomToSelection) => has_selection,
            ViewAction::TakeTool(tool) => mission::TOOLS.contains(&tool),
            ViewAction::Selection(TogglePins)
            | ViewAction::ToggleMirror(_)
            | ViewAction::Canvas(ShowMap | ShowGraph | ShowMission | ToggleGrid | ToggleWalkthrough) => false,
        }
    }

    fn run(&mut self, action: ViewAction, document: &mut Document, context: &Context) -> Result<(), Refused> {
        use CanvasAction::*;
        match action {
            ViewAction::Selection(SelectionAction::Paste) => request_paste(context),
            ViewAction::Selection(SelectionAction::Move(side)) if let Some(step) = self.trap_step_towards(side) => {
                self.canvas.trap_step = Some(step);
            }
            ViewAction::Selection(action) => {
                if matches!(action, SelectionAction::Cut | SelectionAction::Copy) {
                    context.copy_text(mission::copy(document)?);
                }
                document.act_on_selection(action)?;
                self.canvas.wants_selection_in_sight = action == SelectionAction::Duplicate;
            }
            ViewAction::TakeTool(tool) => self.tools.tool = tool,
            ViewAction::Canvas(ZoomIn) => self.canvas.viewport.zoom_by(ZOOM_STEP, None),
            ViewAction::Canvas(ZoomOut) => self.canvas.viewport.zoom_by(1.0 / ZOOM_STEP, None),
            ViewAction::Canvas(ZoomToFit) => self.canvas.viewport.fit_all(),
            ViewAction::Canvas(ZoomToSelection) => self.canvas.zoom_to(document.selection()),
            ViewAction::ToggleMirror(_)
            | ViewAction::Canvas(ShowMap | ShowGraph | ShowMission | ToggleGrid | ToggleWalkthrough) => {
                not_offered(action);
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, document: &mut Document) -> Result<(), String> {
        mission::paste(document, text, self.canvas.pointer.map(|aim| aim.at)).map_err(|why| why.to_string())?;
        self.canvas.wants_selection_in_sight = true;
        Ok(())
    }

    fn middle(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        if let Some(piece) = self.palette.clicked_piece.take() {
            piece.insert(context.document);
            self.canvas.viewport.fit_all();
        }
        Panel::top("view").frame(strip(ui)).show(ui, |ui| ui.horizontal(|ui| self.top_bar(ui, context)));
        // A trap's steps need the room more than dungeons that have the trap.
        if self.canvas.trap_step.is_some() {
            self.trap_panel(ui, context);
        } else {
            Panel::bottom("layouts").frame(strip(ui)).show(ui, |ui| self.layouts.show(ui, context));
        }
        self.canvas.show(ui, &mut self.tools, context);
        self.layouts.keep_up(ui.ctx(), context);
    }

    fn inspector(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        fields::show(ui, context);
    }

    fn status(&self, document: &Document) -> Status {
        let [name, about] = self.tool_words(self.tools.tool);
        let help = match self.part_under_pointer(document) {
            Some(part) => format!("{part}   {name}: {about}"),
            None => format!("{name}: {about}"),
        };
        let places = document.mission().map(|mission| format!("Mission of {}", counted(mission.places.len(), "place")));
        Status { help, facts: places.into_iter().collect() }
    }

    fn tools(&self) -> Option<&Toolbox> {
        Some(&self.tools)
    }

    fn tool_words(&self, tool: Tool) -> [&'static str; 2] {
        words_for(tool).unwrap_or_else(|| super::usual_tool_words(tool))
    }

    fn palette(&mut self, ui: &mut Ui, document: &Document, skin: &Skin) {
        self.palette.show(ui, document, skin, &mut self.tools);
    }

    fn is_dragging(&self) -> bool {
        self.canvas.gesture.is_some()
    }

    fn finish_drag(&mut self, document: &mut Document) {
        if let Some(gesture) = self.canvas.gesture.take() {
            gesture.end(&self.tools, document);
        }
        document.commit();
    }

    fn abort_drag(&mut self, document: &mut Document) {
        if let Some(gesture) = self.canvas.gesture.take() {
            gesture.cancel(document);
        }
    }

    fn show_all(&mut self) {
        self.canvas.viewport.fit_all();
    }

    fn go_to_problem(&mut self, problem: &Problem, document: &mut Document) {
        let indices = mission::of(document).indices_by_id();
        let place = |id: &str| indices.get(id).map(|&place| Part::Place(place));
        let played = Selection::of_parts(problem.mission_steps.iter().filter_map(|step| place(&step.room)));
        let culprits = if problem.links.is_empty() {
            Selection::of_parts(problem.places.iter().filter_map(|id| place(id)))
        } else {
            Selection::of_parts(problem.links.iter().copied().map(Part::Link))
        };
        self.canvas.bring_into_sight(&Selection::of_parts(culprits.parts().union(played.parts()).copied()));
        document.select(culprits);
        if !played.is_empty() {
            self.canvas.trap_step = Some(0);
        }
    }

    fn is_busy(&self) -> bool {
        self.layouts.is_busy()
    }

    fn screen_position_in_mission(&self, [x, y]: Position) -> Option<Pos2> {
        Some(self.canvas.viewport.camera().to_screen(Point::new(x as f32, y as f32)))
    }
}

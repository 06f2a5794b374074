//! The play that ends in a trap, on the canvas.

use std::collections::BTreeSet;

use egui::Ui;
use levelsmith_art::{Overlay, TrapPlay};
use levelsmith_base::{Cell, Direction, Move, Problem, Severity};
use levelsmith_edit::{Document, Target};

use super::{Canvas, Mode};
use crate::panels::trap_bar;
use crate::views::ViewContext;
use crate::workspace::Checks;

impl Canvas {
    /// Opens the bar at the start, with the whole play in sight, and the rooms that its doors lead to.
    pub(crate) fn open_trap(&mut self, trap: &Problem, document: &Document) {
        self.step = None;
        self.trap_step = Some(0);
        if self.mode == Mode::Mission {
            return self.viewport().fit_all();
        }
        let Some(map) = document.map() else { return };
        let played: BTreeSet<Cell> = trap.steps.iter().map(|step| step.room).chain(trap.other_room).collect();
        let doors = map.doors.iter().filter(|door| door.between.iter().any(|room| played.contains(room)));
        let rooms = doors.flat_map(|door| door.between).chain(played.iter().copied());
        self.zoom_to(document, &rooms.map(Target::Room).collect());
    }

    /// The trap's steps, and how many are shown: up to the bar's step, or else all, among the problems' marks.
    pub(super) fn trap_steps<'a>(&self, checks: &'a Checks) -> Option<(&'a [Move], usize)> {
        let trap = checks.trap()?;
        let is_marked = self.overlays.contains(Overlay::Problems) && trap.severity == Severity::Error;
        match self.trap_step {
            Some(shown) => Some((&trap.steps, shown)),
            None if is_marked && self.step.is_none() => Some((&trap.steps, trap.steps.len())),
            None => None,
        }
    }

    /// Shows the bar if it is open. It closes once the trap is mended.
    pub(crate) fn trap_panel(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let Some(shown) = self.trap_step.take() else { return };
        let Some(trap) = context.checks.trap() else { return };
        self.trap_length = trap.steps.len();
        self.trap_step = trap_bar::show(ui, trap, TrapPlay::new(&trap.steps, shown), context.requests);
    }

    /// The step that the arrow to `side` goes to, if that arrow works the bar.
    pub(crate) fn trap_step_towards(&self, side: Direction) -> Option<usize> {
        trap_bar::step_towards(side, self.trap_step?, self.trap_length)
    }
}

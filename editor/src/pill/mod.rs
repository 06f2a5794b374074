//! The palette, canvas and fields of a bottle.

mod canvas;
mod fields;
mod marks;
mod palette;
mod solution;

use egui::{Frame, Margin, Panel, Ui};
use levelsmith_base::{Problem, Tile};
use levelsmith_edit::pill::BottleTools;
use levelsmith_edit::{Command, Document, Toolbox};
use levelsmith_level::Attempt;

use crate::look::Colors;
use solution::Stepper;

/// What a tab keeps for its bottle.
#[derive(Default)]
pub(crate) struct BottleEditor {
    tools: BottleTools,
    stepper: Stepper,
    /// The tile under the pointer, while that is over the bottle.
    hovered: Option<Tile>,
    holds_limit: bool,
}

/// What the rest of the editor knows about the bottle.
#[derive(Clone, Copy)]
pub(crate) struct Findings<'a> {
    pub(crate) problems: &'a [Problem],
    /// The problem that was last clicked.
    pub(crate) focused: Option<&'a Problem>,
    /// The bot's last try, if it was at the bottle as it now is.
    pub(crate) attempt: Option<&'a Attempt>,
}

impl BottleEditor {
    /// Fills the left panel.
    pub(crate) fn palette(&mut self, ui: &mut Ui, tools: &mut Toolbox) {
        palette::show(ui, &mut self.tools.paint, tools);
    }

    /// Fills the middle of the window.
    pub(crate) fn canvas(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        tools: &mut Toolbox,
        findings: Findings,
        asked: &mut Vec<Command>,
    ) {
        self.tools.refresh(document);
        let strip = Frame::new().fill(Colors::of(ui).panel).inner_margin(Margin::symmetric(8, 6));
        Panel::top("solution").frame(strip).show(ui, |ui| self.stepper.bar(ui, document, findings.attempt, asked));
        self.show_bottle(ui, document, tools, findings, asked);
    }

    /// Adds the bottle's own fields to the inspector.
    pub(crate) fn inspector(&mut self, ui: &mut Ui, document: &mut Document) {
        fields::show(ui, document);
    }

    /// Whether `command` is of use on the bottle, beyond those that `Command::is_available` knows.
    pub(crate) fn offers(&self, command: Command) -> bool {
        let aborts = command == Command::Undo && self.tools.is_busy();
        aborts || self.tools.offers(command) || self.stepper.offers(command)
    }

    /// Runs a command that it offers. `pasted` is the clipboard's text, for `Command::Paste`.
    pub(crate) fn run(&mut self, command: Command, pasted: &str, document: &mut Document, context: &egui::Context) {
        if command == Command::Undo {
            self.cancel(document);
        } else if self.stepper.offers(command) && (self.stepper.is_open() || !self.tools.offers(command)) {
            self.stepper.run(command);
        } else if command == Command::Paste {
            self.tools.paste(document, pasted, self.hovered);
        } else {
            if let (Command::Copy | Command::Cut, Some(text)) = (command, self.tools.copy(document)) {
                context.copy_text(text);
            }
            self.tools.run(document, command);
        }
    }

    /// Aborts the gesture that is under way, and says whether there was one.
    pub(crate) fn cancel(&mut self, document: &mut Document) -> bool {
        self.holds_limit = false;
        self.tools.cancel(document)
    }
}

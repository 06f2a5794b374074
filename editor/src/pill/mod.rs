//! The palette, canvas and fields of a bottle.

use egui::Ui;
use levelsmith_base::Problem;
use levelsmith_edit::{Command, Document, Toolbox};
use levelsmith_level::Attempt;

/// What a tab keeps for its bottle.
#[derive(Default)]
pub(crate) struct BottleEditor {}

/// What the rest of the editor knows about the bottle.
pub(crate) struct Findings<'a> {
    pub(crate) problems: &'a [Problem],
    /// The problem that was last clicked.
    pub(crate) focused: Option<&'a Problem>,
    /// The bot's last try, if it was at the bottle as it now is.
    pub(crate) attempt: Option<&'a Attempt>,
}

impl BottleEditor {
    /// Fills the left panel.
    pub(crate) fn palette(&mut self, _ui: &mut Ui, _tools: &mut Toolbox) {}

    /// Fills the middle of the window.
    pub(crate) fn canvas(
        &mut self,
        _ui: &mut Ui,
        _document: &mut Document,
        _tools: &mut Toolbox,
        _findings: Findings,
        _asked: &mut Vec<Command>,
    ) {
    }

    /// Adds the bottle's own fields to the inspector.
    pub(crate) fn inspector(&mut self, _ui: &mut Ui, _document: &mut Document) {}

    /// Whether `command` is of use on the bottle, beyond those that `Command::is_available` knows.
    pub(crate) fn offers(&self, _command: Command) -> bool {
        false
    }

    /// Runs a command that it offers. `pasted` is the clipboard's text, for `Command::Paste`.
    pub(crate) fn run(&mut self, _command: Command, _pasted: &str, _document: &mut Document, _context: &egui::Context) {
    }

    /// Aborts the gesture that is under way, and says whether there was one.
    pub(crate) fn cancel(&mut self, _document: &mut Document) -> bool {
        false
    }
}

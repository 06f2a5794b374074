//! The view of a bottle.

mod canvas;
mod fields;
mod marks;
mod palette;
mod shortest;
mod solution;

use egui::{Context, Panel, Ui};
use levelsmith_art::Skin;
use levelsmith_base::Tile;
use levelsmith_edit::action::{SelectionAction, ViewAction};
use levelsmith_edit::pill::BottleTools;
use levelsmith_edit::{Content, Document, Refused, Toolbox};

use super::{Status, View, ViewContext, not_offered, request_paste, tool_help};
use crate::inspector;
use crate::look::widgets::strip;
use solution::Stepper;

pub(super) struct BottleView {
    /// The tool in hand, and the mirrors.
    tools: Toolbox,
    /// The paint, the selected pieces and the drag that is under way.
    pieces: BottleTools,
    stepper: Stepper,
    /// The tile under the pointer, while that is over the bottle.
    hovered: Option<Tile>,
    holds_limit: bool,
}

impl BottleView {
    pub(super) fn new(content: &Content) -> Self {
        let tools = Toolbox::new(content);
        Self { tools, pieces: BottleTools::default(), stepper: Stepper::default(), hovered: None, holds_limit: false }
    }

    /// The arrows and Esc serve the solution while it is shown or nothing is selected, and else the pieces.
    fn act_on_selection(&mut self, action: SelectionAction, document: &mut Document, context: &Context) {
        if let Some(step) = self.stepper.step_after(action)
            && (self.stepper.is_open() || !self.pieces.offers_action(action))
        {
            self.stepper.go_to(step);
        } else if action == SelectionAction::Paste {
            request_paste(context);
        } else {
            if matches!(action, SelectionAction::Cut | SelectionAction::Copy)
                && let Some(text) = self.pieces.copy(document)
            {
                context.copy_text(text);
            }
            self.pieces.act(document, action);
        }
    }
}

impl View for BottleView {
    fn offers(&self, action: ViewAction, document: &Document) -> bool {
        match action {
            ViewAction::Selection(action) => {
                self.pieces.offers_action(action) || self.stepper.step_after(action).is_some()
            }
            ViewAction::TakeTool(tool) => tool.suits(document.content()),
            ViewAction::ToggleMirror(_) => true,
            ViewAction::Canvas(_) => false,
        }
    }

    fn run(&mut self, action: ViewAction, document: &mut Document, context: &Context) -> Result<(), Refused> {
        match action {
            ViewAction::Selection(action) => self.act_on_selection(action, document, context),
            ViewAction::TakeTool(tool) => self.tools.tool = tool,
            ViewAction::ToggleMirror(axis) => self.tools.toggle_mirror(axis),
            ViewAction::Canvas(_) => not_offered(action),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, document: &mut Document) -> Result<(), String> {
        let is_pasted = self.pieces.paste(document, text, self.hovered);
        if is_pasted { Ok(()) } else { Err("The clipboard holds no pieces of a bottle.".to_owned()) }
    }

    fn middle(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        self.pieces.refresh(context.document);
        Panel::top("solution").frame(strip(ui)).show(ui, |ui| self.stepper.bar(ui, context));
        self.show_bottle(ui, context);
    }

    fn inspector(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        inspector::show_document(ui, context, fields::show);
    }

    fn status(&self, _: &Document) -> Status {
        Status { help: tool_help(self.tools.tool), facts: Vec::new() }
    }

    fn tools(&self) -> Option<&Toolbox> {
        Some(&self.tools)
    }

    fn palette(&mut self, ui: &mut Ui, _: &Document, _: &Skin) {
        palette::show(ui, &mut self.pieces.paint, &mut self.tools);
    }

    fn is_busy(&self) -> bool {
        self.stepper.is_busy()
    }

    fn is_dragging(&self) -> bool {
        self.pieces.is_busy()
    }

    fn finish_drag(&mut self, document: &mut Document) {
        self.holds_limit = false;
        self.pieces.release(document);
    }

    fn abort_drag(&mut self, document: &mut Document) {
        self.holds_limit = false;
        self.pieces.cancel(document);
    }
}

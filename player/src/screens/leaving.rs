//! The question before a game that cannot be saved is ended from outside it.

use crate::frame::{Frame, Move, Screen};
use crate::menu::Confirmation;
use crate::opening::Opened;

pub(crate) struct Leaving {
    confirmation: Confirmation,
    /// What a yes does.
    then: Option<Move>,
}

impl Leaving {
    pub(crate) fn for_file(opened: Opened, loss: &str) -> Self {
        let confirmation = Confirmation::new("Open the other file?", loss, "No, go back", "Yes, open it");
        Self { confirmation, then: Some(Move::Show(Box::new(opened))) }
    }

    pub(crate) fn for_good(loss: &str) -> Self {
        Self { confirmation: Confirmation::of_quitting(loss), then: Some(Move::Quit) }
    }
}

impl Screen for Leaving {
    fn show(&mut self, frame: &mut Frame<'_>) {
        let Some(agrees) = self.confirmation.show(frame) else { return };
        frame.back();
        if agrees {
            frame.moves.extend(self.then.take());
        }
    }

    fn asks_about_quitting(&self) -> bool {
        matches!(self.then, Some(Move::Quit))
    }
}

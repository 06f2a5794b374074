//! The menu over a game that has been stopped.

use levelsmith_base::{Button, Game};
use levelsmith_dungeon::game::view::PauseRow;

use super::{Request, Session, playable};
use crate::frame::Frame;
use crate::input::Action;
use crate::menu::{Confirmation, Menu};
use crate::screens::Options;

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Resume,
    ResetRoom,
    Asked(Request),
}

#[derive(Default)]
pub(super) struct PauseMenu {
    menu: Menu,
    /// A request that would lose something, while it waits to be confirmed.
    doubted: Option<(Request, Confirmation)>,
}

impl PauseMenu {
    pub(super) fn show(&mut self, session: &Session, frame: &mut Frame<'_>) -> Option<Answer> {
        if let Some((request, confirmation)) = &mut self.doubted {
            let request = *request;
            let agrees = confirmation.show_over(frame)?;
            self.doubted = None;
            return if agrees { Some(Answer::Asked(request)) } else { None };
        }
        let answer = self.show_rows(session, frame)?;
        if let Answer::Asked(request) = answer
            && !frame.services.is_playtest
            && let Some(confirmation) = confirmation_of(request, session)
        {
            self.doubted = Some((request, confirmation));
            return None;
        }
        Some(answer)
    }

    fn show_rows(&mut self, session: &Session, frame: &mut Frame<'_>) -> Option<Answer> {
        let scheme = session.schemes()[0];
        let can_save = session.can_save && !frame.services.is_playtest;
        let unpauses = frame.is_pressed(scheme, Action::Press(Button::Pause));
        let mut page = self.menu.page("Paused");
        let mut answer = None;
        if page.button("Resume") | page.escaped() | unpauses {
            answer = Some(Answer::Resume);
        }
        if can_save && page.button("Save") {
            answer = Some(Answer::Asked(Request::Save));
        }
        if page.button("Options") {
            frame.push(Options::of(scheme));
        }
        session.replay_rows(&mut page, frame);
        if playable(session.game()).offers_room_reset() && page.button(PauseRow::ResetRoom.label()) {
            answer = Some(Answer::ResetRoom);
        }
        if page.button("Start again") {
            answer = Some(Answer::Asked(Request::Restart));
        }
        if page.button(if can_save { "Quit without saving" } else { "Quit" }) {
            answer = Some(Answer::Asked(Request::Quit));
        }
        if can_save && page.button("Save and quit") {
            answer = Some(Answer::Asked(Request::SaveAndQuit));
        }
        if let Some(aside) = playable(session.game()).pause_aside() {
            page.aside(aside);
        }
        page.show_over(frame);
        answer
    }
}

/// The question that `request` must get past, if it would lose anything.
fn confirmation_of(request: Request, session: &Session) -> Option<Confirmation> {
    match request {
        Request::Restart if session.has_save => Some(Confirmation::of_replacing_save()),
        // A puzzle is started again by itself, and is short.
        Request::Restart if playable(session.game()).is_puzzle() => None,
        Request::Restart => session.loss_with_no_save().map(Confirmation::of_starting_again),
        Request::Quit => session.loss_with_no_save().map(Confirmation::of_quitting),
        Request::GoOn | Request::Autosave | Request::Save | Request::SaveAndQuit => None,
    }
}

impl Session {
    fn loss_with_no_save(&self) -> Option<&'static str> {
        if self.continues_run {
            Some(Self::END_OF_RUN)
        } else if playable(self.game()).is_puzzle() || !self.has_unsaved_play {
            None
        } else if self.can_save || self.has_save {
            Some("What you have done since the last save will be lost.")
        } else {
            Some("This game cannot be continued later.")
        }
    }

    pub(crate) const END_OF_RUN: &str = "The run ends here.";

    /// What closing its screen would lose. A game that can be saved is saved then, and one that is over has been counted.
    pub(crate) fn loss(&self) -> Option<&'static str> {
        if self.can_save || self.game().is_over() { None } else { self.loss_with_no_save() }
    }
}

//! What keys, widgets, dialogs and background jobs answer with.

use std::path::PathBuf;

use levelsmith_edit::{AnyContent, Command};

use crate::flows::{declaring, exporting, fixing, generating, importing, packing, pages, playing, saving, skinning};
use crate::workspace::Front;

/// Something for the editor to do. A flow that waits for a dialog or a job gets its next step back as one of these.
#[allow(clippy::large_enum_variant, reason = "a request is kept for one frame")]
pub(crate) enum Request {
    Command(Command),
    /// The clipboard's text, which comes as an event of its own.
    Paste(String),
    Show(Front),
    Close(Front),
    OpenFile(PathBuf),
    OpenUnsaved(AnyContent),
    TakePage(pages::Opened),
    Warn(String),
    Saving(saving::Step),
    Exporting(exporting::Step),
    Importing(importing::Step),
    Generating(generating::Step),
    Declaring(declaring::Step),
    Fixing(fixing::Step),
    Packing(packing::Step),
    Playing(playing::Step),
    Skinning(skinning::Step),
}

/// The commands that can be used in this frame, and what has been asked for in it.
#[derive(Default)]
pub(crate) struct Requests {
    offered: Vec<Command>,
    waiting: Vec<Request>,
}

impl Requests {
    pub(crate) fn offer(&mut self, commands: Vec<Command>) {
        self.offered = commands;
    }

    pub(crate) fn offered(&self) -> &[Command] {
        &self.offered
    }

    pub(crate) fn offers(&self, command: Command) -> bool {
        self.offered.contains(&command)
    }

    pub(crate) fn push(&mut self, request: Request) {
        self.waiting.push(request);
    }

    pub(crate) fn run(&mut self, command: Command) {
        self.push(Request::Command(command));
    }

    pub(crate) fn take(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.waiting)
    }
}

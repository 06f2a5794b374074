//! The exit status, and which errors lead to which.

use std::fmt;

use levelsmith_base::Refusal;
use levelsmith_level::{LoadError, WrongKind};

use crate::console;

/// How a run went. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Good = 0,
    /// A level is invalid, unreadable, not proven or could not be generated.
    Failed = 1,
    /// The call was wrong, or a file could not be opened or written.
    Trouble = 2,
}

impl Status {
    pub(crate) fn of(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Failed }
    }
}

/// An error that lies in a file's content, and not in the call.
#[derive(Debug)]
pub(crate) struct BadContent(pub(crate) String);

impl fmt::Display for BadContent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadContent {}

/// Prints `error`, and gives the status that it calls for.
pub(crate) fn complain(error: &anyhow::Error) -> Status {
    console::error(format_args!("{error:#}"));
    let is_about_content = error.is::<BadContent>()
        || error.is::<Refusal>()
        || error.is::<WrongKind>()
        || matches!(error.downcast_ref(), Some(LoadError::Unreadable { .. }));
    if is_about_content { Status::Failed } else { Status::Trouble }
}

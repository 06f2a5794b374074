//! Results on standard output, and messages on standard error. Neither panics when its reader has gone.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use clap::builder::styling::{AnsiColor, Style};

/// Writes a result, and tells whether anybody is still reading. A closed pipe is no error.
pub(crate) fn print(text: impl AsRef<[u8]>) -> Result<bool> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        result => result.map(|()| true).context("standard output cannot be written"),
    }
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string_pretty(value)? + "\n").map(drop)
}

pub(crate) fn note(message: impl Display) {
    // There is nowhere left to say that this failed.
    let _ = writeln!(io::stderr().lock(), "{}", plain(&message.to_string()));
}

pub(crate) fn error(message: impl Display) {
    let label = painted("error:", AnsiColor::Red, io::stderr().is_terminal());
    let _ = writeln!(io::stderr().lock(), "{label} {}", plain(&message.to_string()));
}

/// `text` for standard output, in `color` if that is a terminal.
pub(crate) fn colored(text: impl Display, color: AnsiColor) -> String {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    painted(text, color, *IS_TERMINAL)
}

fn painted(text: impl Display, color: AnsiColor, is_terminal: bool) -> String {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    // The old Windows console would show the codes themselves.
    let has_color = is_terminal && !is_set("NO_COLOR") && (!cfg!(windows) || is_set("WT_SESSION"));
    let style = if has_color { color.on_default().bold() } else { Style::new() };
    format!("{style}{text}{style:#}")
}

/// Users' text on one line, with nothing that a terminal or a CI log would obey.
pub(crate) fn plain(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() { line.extend(letter.escape_default()) } else { line.push(letter) }
    }
    line
}

//! The log, in the browser's console.

use log::{Level, LevelFilter, Log, Metadata, Record};

struct Console;

impl Log for Console {
    /// The window's libraries warn of much that nobody can act on.
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("levelsmith") || metadata.level() == Level::Error
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            web_sys::console::warn_1(&record.args().to_string().into());
        }
    }

    fn flush(&self) {}
}

/// Sends the `log` macros' warnings and errors to the console.
pub fn start_logging() {
    if log::set_logger(&Console).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}

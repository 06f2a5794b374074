//! Opens a program's window, or says in a sentence why it cannot.

use std::fmt;

use egui::{Context, Event, Id, Key, ViewportCommand};

/// Why there is no window. It is shown as one sentence.
#[derive(Debug)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no display, or it does not answer.
    NoDisplay,
    /// There is a display, but a window could not be made on it, for this reason.
    Failed(String),
}

impl fmt::Display for WindowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDisplay => f.write_str(
                "there is no display to open a window on; `gen-cli` and `levelsmith-player REPLAY --headless` need none",
            ),
            Self::Failed(cause) => write!(f, "the window could not be opened: {cause}"),
        }
    }
}

impl std::error::Error for WindowError {}

/// Runs the application that `create` makes until its window is closed.
pub fn open_window<A: eframe::App + 'static>(
    name: &str,
    options: eframe::NativeOptions,
    create: impl FnOnce(&eframe::CreationContext<'_>) -> A,
) -> Result<(), WindowError> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set) {
        return Err(WindowError::NoDisplay);
    }
    let creator: eframe::AppCreator<'_> = Box::new(|creation| {
        creation.egui_ctx.data_mut(|data| data.insert_temp(real_window(), ()));
        Ok(Box::new(create(creation)))
    });
    eframe::run_native(name, options, creator).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) if needs_server && !error.to_string().contains("librar") => {
            WindowError::NoDisplay
        }
        _ => WindowError::Failed(error.to_string().replace('\n', " ")),
    })
}

fn real_window() -> Id {
    Id::unique("levelsmith-real-window")
}

/// Whether `context` draws in a window of [`open_window`]. Only then may dialogs, sound and gamepads be opened.
pub fn is_on_desktop(context: &Context) -> bool {
    context.data(|data| data.get_temp::<()>(real_window()).is_some())
}

/// Has the window fill the screen, or not.
#[derive(Debug, Default)]
pub struct FullScreen {
    is_on: bool,
}

impl FullScreen {
    /// Whether this machine has such a thing.
    pub fn is_possible() -> bool {
        true
    }

    /// Does as `is_wanted` says, which F11 changes. Call it on every frame.
    pub fn follow(&mut self, context: &Context, is_wanted: &mut bool) {
        let is_switch = |event: &Event| matches!(event, Event::Key { key: Key::F11, pressed: true, repeat: false, .. });
        if context.input(|input| input.events.iter().any(is_switch)) {
            *is_wanted = !*is_wanted;
        }
        if self.is_on != *is_wanted {
            self.is_on = *is_wanted;
            context.send_viewport_cmd(ViewportCommand::Fullscreen(self.is_on));
        }
    }
}

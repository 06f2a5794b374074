//! A canvas in a page, in place of a window.

use egui::Context;
use web_sys::HtmlCanvasElement;

use crate::browser::{browser_window, cause_of, document};

/// Starts the application that `create` makes, or says why it cannot. It runs until the page is closed.
pub async fn open_canvas<A: eframe::App + 'static>(
    canvas: HtmlCanvasElement,
    create: impl FnOnce(&eframe::CreationContext<'_>) -> A + 'static,
) -> Result<(), String> {
    // Dithering would speckle flat colours.
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    let creator: eframe::AppCreator<'_> = Box::new(|creation| Ok(Box::new(create(creation))));
    eframe::WebRunner::new().start(canvas, options, creator).await.map_err(|thrown| cause_of(&thrown))
}

/// Whether a finger is what this machine is mainly worked with.
pub fn is_touch_screen() -> bool {
    matches!(browser_window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}

/// Has the page fill the screen, or not.
#[derive(Debug, Default)]
pub struct FullScreen {
    /// What the last frame wanted. The first may not ask, as a browser obeys only just after a press.
    was_wanted: Option<bool>,
    was_on: bool,
}

impl FullScreen {
    /// Some phones have no such thing, and a frame needs its host's leave.
    pub fn is_possible() -> bool {
        document().fullscreen_enabled()
    }

    /// Does as `is_wanted` says, which follows the browser's own Esc. Call it on every frame.
    pub fn follow(&mut self, _: &Context, is_wanted: &mut bool) {
        let document = document();
        let is_on = document.fullscreen_element().is_some();
        if self.was_wanted.is_none() || self.was_on != is_on {
            *is_wanted = is_on;
        } else if self.was_wanted != Some(*is_wanted) && is_on != *is_wanted {
            if is_on {
                document.exit_fullscreen();
            } else if let Some(Err(thrown)) = document.document_element().map(|page| page.request_fullscreen()) {
                log::warn!("the page cannot fill the screen: {}", cause_of(&thrown));
            }
        }
        *self = Self { was_wanted: Some(*is_wanted), was_on: is_on };
    }
}

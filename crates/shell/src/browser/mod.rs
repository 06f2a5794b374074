//! What the browser's forms of the modules share. Each of the other files here is named where its desktop twin is.

use wasm_bindgen::{JsCast, JsValue};

/// The page's window.
pub fn browser_window() -> web_sys::Window {
    web_sys::window().expect("only a page starts the player")
}

/// What an exception of the browser's says.
pub fn cause_of(thrown: &JsValue) -> String {
    match thrown.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")),
    }
}

pub(crate) fn io_error(thrown: JsValue) -> std::io::Error {
    std::io::Error::other(cause_of(&thrown))
}

#[cfg(feature = "window")]
pub(crate) fn document() -> web_sys::Document {
    browser_window().document().expect("a page's window has a document")
}

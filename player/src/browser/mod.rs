//! The player in a web page, whose `loader.js` calls [`start`].

#![expect(unreachable_pub, reason = "JavaScript calls what is public here")]

mod exports;

use std::time::Duration;

use js_sys::Function;
use levelsmith_level::page::Contents;
use levelsmith_shell::{Store, cause_of, is_touch_screen, open_canvas};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::Player;

/// The name under which a page with no contents keeps its saves.
const WHOLE_PLAYER: &str = "player";

thread_local! {
    /// A panic's hook may hold nothing of JavaScript's itself.
    static SHOW_PANIC: std::cell::OnceCell<Function> = const { std::cell::OnceCell::new() };
}

struct Page {
    player: Player,
    show_status: Function,
    shown_status: String,
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.player.show(ui);
        if self.shown_status != self.player.status() {
            self.shown_status = self.player.status().to_owned();
            tell(&self.show_status, &self.shown_status);
        }
    }

    // It is called at once when the page loses the focus, is hidden or is closed. No frame may follow.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.player.autosave();
    }

    // A game knows best when to save itself while it is played.
    fn auto_save_interval(&self) -> Duration {
        Duration::MAX
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}

/// Plays the page's `contents` on `canvas`. The two functions show words to the person.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    contents: String,
    show_status: Function,
    show_panic: Function,
) -> Result<(), JsError> {
    levelsmith_shell::start_logging();
    SHOW_PANIC.with(|slot| drop(slot.set(show_panic)));
    std::panic::set_hook(Box::new(|panic| {
        SHOW_PANIC.with(|slot| {
            if let Some(show_panic) = slot.get() {
                tell(show_panic, &panic.to_string());
            }
        });
    }));
    let mut player = player_of(&contents)
        .map_err(|error| JsError::new(&format!("The game in this page cannot be played.\n\n{error:#}")))?;
    player.stack.services.is_touched = is_touch_screen();
    let create = move |creation: &eframe::CreationContext<'_>| {
        player.stack.connect_devices(&creation.egui_ctx);
        Page { player, show_status, shown_status: String::new() }
    };
    open_canvas(canvas, create).await.map_err(|cause| JsError::new(&format!("This browser cannot draw it: {cause}")))
}

fn player_of(json: &str) -> anyhow::Result<Player> {
    let contents = Contents::from_json(json)?;
    let store = Store::of_page(contents.as_ref().map_or(WHOLE_PLAYER, |contents| &contents.id));
    Player::of_page(contents, store)
}

fn tell(function: &Function, words: &str) {
    if let Err(thrown) = function.call1(&JsValue::NULL, &words.into()) {
        log::warn!("the page could not show {words:?}: {}", cause_of(&thrown));
    }
}

//! The player as a view inside another program.

use egui::{EventFilter, Sense, Ui};
use levelsmith_art::Skin;
use levelsmith_level::{Level, Pack, Replay, Start};

use crate::campaign;
use crate::frame::Screen;
use crate::opening::{beginning, boxed, or_notice};
use crate::play::{Single, Viewer};
use crate::skins::Override;
use crate::stack::ScreenStack;
use levelsmith_shell::{Program, Store, is_on_desktop};

/// Plays a level or a pack, or shows a replay, in part of a window.
///
/// It has the person's own volumes and controls, but keeps no game and no score. It plays a level that breaks the rules.
pub struct Playtest {
    first: Option<Box<dyn Screen>>,
    stack: Option<ScreenStack>,
    skins: Override,
}

impl Playtest {
    /// Plays `level` from `start`.
    pub fn level(level: Level, start: Start) -> Self {
        Self::of(or_notice(Single::begin(beginning(level, start)).map(boxed)))
    }

    /// Shows `replay`, with pause, speed and seek.
    pub fn replay(replay: &Replay) -> Self {
        Self::of(or_notice(Viewer::new(replay).map(boxed)))
    }

    /// Plays `pack` as a new campaign in which every level is open.
    pub fn pack(pack: Pack) -> Self {
        Self::of(campaign::playtest(pack))
    }

    fn of(first: Box<dyn Screen>) -> Self {
        Self { first: Some(first), stack: None, skins: Override::None }
    }

    /// The same in `skin`, whatever its levels name. It must not have been shown yet.
    #[doc(hidden)]
    #[must_use]
    pub fn in_skin(self, skin: Skin) -> Self {
        self.in_skins(vec![skin])
    }

    /// The same with a skin for each level of its pack.
    #[doc(hidden)]
    #[must_use]
    pub fn in_skins(self, skins: Vec<Skin>) -> Self {
        Self { skins: Override::Loaded(skins), ..self }
    }

    /// Fills the room that `ui` has left, and holds the keyboard. It answers false once Esc or a menu has ended it.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let stack = self.stack.get_or_insert_with(|| {
            let is_real = is_on_desktop(ui.ctx());
            let mut stack =
                ScreenStack::new(if is_real { Store::of_user(Program::Player) } else { Store::default() }, true);
            if is_real {
                stack.connect_devices(ui.ctx());
            }
            stack.services.skins.overridden_by = std::mem::take(&mut self.skins);
            stack.screens.extend(self.first.take());
            stack
        });
        hold_keyboard(ui);
        stack.show(ui);
        !stack.screens.is_empty()
    }
}

/// Otherwise Tab and the arrows would walk through the host's widgets, and Space would press them.
fn hold_keyboard(ui: &Ui) {
    let view =
        ui.interact(ui.available_rect_before_wrap(), ui.scope_id().with("playtest"), Sense::focusable_noninteractive());
    view.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Game"));
    if ui.memory(|memory| memory.top_modal_layer().is_none()) {
        let keys = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        if !view.has_focus() {
            view.request_focus();
        }
        ui.memory_mut(|memory| memory.set_focus_lock_filter(view.id, keys));
    }
}

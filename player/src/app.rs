//! The whole player, in a window or in a page.

use std::path::Path;

use egui::{Ui, ViewportCommand};
use levelsmith_level::page::Contents;
use levelsmith_shell::{DroppedFiles, FullScreen, Store};

use crate::screens::{Cover, Title};
use crate::skins::{Override, Skins};
use crate::stack::ScreenStack;
use crate::{Mixer, PadButton};

/// The whole player, from its main menu on.
///
/// It opens no device by itself: its sound is drawn from [`Player::take_sound`], and pads come by [`Player::press_pad`].
pub struct Player {
    pub(crate) stack: ScreenStack,
    full_screen: FullScreen,
    /// The page of one level plays no other.
    dropped_files: Option<DroppedFiles>,
    /// A game that cannot be saved keeps the window open, but only once.
    pub(crate) has_refused_to_close: bool,
}

impl Player {
    pub(crate) fn with_store(store: Store) -> Self {
        let mut stack = ScreenStack::new(store, false);
        stack.screens.push(Box::new(Title::default()));
        let dropped_files = Some(DroppedFiles::default());
        Self { stack, full_screen: FullScreen::default(), dropped_files, has_refused_to_close: false }
    }

    /// The player of a web page. With no `contents` it has its own menus.
    #[doc(hidden)]
    pub fn of_page(contents: Option<Contents>, store: Store) -> anyhow::Result<Self> {
        let mut player = Self::with_store(store);
        player.stack.services.can_quit = false;
        if let Some(contents) = contents {
            player.stack.screens = Cover::first_screens(&contents)?;
            player.stack.services.skins = Skins::of_page(contents);
            player.dropped_files = None;
        }
        Ok(player)
    }

    /// What the last frame showed, in plain words.
    #[doc(hidden)]
    pub fn status(&self) -> &str {
        &self.stack.services.status
    }

    /// Saves any game that can be saved, and leaves it open. A page is closed with no warning.
    #[doc(hidden)]
    pub fn autosave(&mut self) {
        let ScreenStack { screens, services, .. } = &mut self.stack;
        for screen in screens {
            services.report(screen.autosave(&services.store));
        }
    }

    /// Plays the level, pack or replay at `path`, or shows why it cannot.
    pub fn open(&mut self, path: &Path) {
        self.stack.open_path(path);
    }

    /// Draws every level in `skin`, which is a built-in name or a path, whatever the level names.
    #[doc(hidden)]
    pub fn use_skin(&mut self, skin: &str) {
        self.stack.services.skins.overridden_by = Override::Named(skin.to_owned());
    }

    /// Sends all sound from now on to the mixer that it gives.
    pub fn take_sound(&mut self) -> Mixer {
        self.stack.take_sound()
    }

    /// Tells it that `button` of the pad numbered `pad` went down or came up.
    pub fn press_pad(&self, pad: usize, button: PadButton, is_down: bool) {
        self.stack.services.pads.report(pad, button, is_down);
    }

    /// Saves any game in progress, as closing the window does, and goes back to the main menu.
    ///
    /// If that fails, it shows why, goes on with the game, and answers false.
    pub fn leave_game(&mut self) -> bool {
        self.stack.close_down_to(1)
    }

    /// Shows one frame in all the room that `ui` has.
    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(path) = self.dropped_files.as_mut().and_then(|files| files.take(ui.ctx())) {
            self.stack.offer_path(&path);
        }
        self.stack.show(ui);
        self.full_screen.follow(ui.ctx(), &mut self.stack.services.settings.full_screen);
        if self.stack.screens.is_empty() {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

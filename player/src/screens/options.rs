//! The options, and the rebinding of controls.

use egui::Key;
use levelsmith_base::Button;
use levelsmith_shell::FullScreen;

use crate::frame::{Frame, Screen};
use crate::input::{Action, Control, Scheme};
use crate::menu::Menu;
use crate::sound::Effect;

/// A person with only a pad has no Esc, so the question also ends by itself.
const SECONDS_TO_ANSWER: f64 = 6.0;

#[derive(Default)]
pub(crate) struct Options {
    menu: Menu,
    /// The game that was being played.
    scheme: Option<Scheme>,
}

impl Options {
    pub(crate) fn of(scheme: Scheme) -> Self {
        Self { menu: Menu::default(), scheme: Some(scheme) }
    }
}

impl Screen for Options {
    fn needs_escape(&self) -> bool {
        true
    }

    fn show(&mut self, frame: &mut Frame<'_>) {
        let mut page = self.menu.page("Options");
        let can_be_sharper = !frame.has_fine_touch_screen();
        let settings = &mut frame.services.settings;
        page.gauge("Music", &mut settings.music);
        page.gauge("Effects", &mut settings.effects);
        if !frame.services.is_playtest && FullScreen::is_possible() {
            page.toggle("Full screen", &mut settings.full_screen);
            page.hint(if frame.services.is_touched { "" } else { "F11 switches it at any time." });
        }
        if can_be_sharper {
            page.choice("Picture", &mut settings.whole_pixels, &[(true, "Sharpest"), (false, "Largest")]);
            page.hint("Sharpest enlarges the art by whole numbers, which may leave a border.");
        }
        if page.button("Controls") {
            frame.push(Controls { menu: Menu::default(), scheme: self.scheme.unwrap_or(Scheme::Dungeon) });
        }
        page.hint(match frame.services.pads.count() {
            0 => "Change keys and buttons. No gamepad is plugged in.".to_owned(),
            1 => "Change keys and buttons. One gamepad is plugged in.".to_owned(),
            pads => format!("Change keys and buttons. {pads} gamepads are plugged in."),
        });
        if page.back() {
            frame.back();
        }
        page.show(frame);
    }
}

struct Controls {
    menu: Menu,
    scheme: Scheme,
}

impl Screen for Controls {
    fn needs_escape(&self) -> bool {
        true
    }

    fn show(&mut self, frame: &mut Frame<'_>) {
        let mut page = self.menu.page("Controls");
        page.choice("Game", &mut self.scheme, &Scheme::NAMED);
        page.hint(match self.scheme {
            Scheme::Stage => "Aim with the mouse or the right stick.",
            Scheme::PillLeft | Scheme::PillRight => "For two players. A lone gamepad is the right player's.",
            _ => "",
        });
        for (action, name) in self.scheme.actions() {
            if page.button(name) {
                let deadline = frame.time + SECONDS_TO_ANSWER;
                frame.push(Rebinding { menu: Menu::default(), scheme: self.scheme, action, name, deadline });
            }
            let controls = frame.services.settings.bindings.controls(self.scheme, action);
            let names: Vec<_> = controls.iter().map(Control::to_string).collect();
            page.value(if names.is_empty() { "nothing".to_owned() } else { names.join(", ") });
            page.hint("Choose it, then press the new key or button.");
        }
        if page.button("Reset these") {
            frame.services.settings.bindings.reset(self.scheme);
        }
        if page.back() {
            frame.back();
        }
        page.show(frame);
    }
}

struct Rebinding {
    menu: Menu,
    scheme: Scheme,
    action: Action,
    name: &'static str,
    deadline: f64,
}

impl Screen for Rebinding {
    fn needs_escape(&self) -> bool {
        true
    }

    fn show(&mut self, frame: &mut Frame<'_>) {
        let may_be_escape = self.action == Action::Press(Button::Pause);
        let pressed = frame.strokes.drain(..).find(|stroke| stroke.is_down).map(|stroke| stroke.control);
        if let Some(control) = pressed
            && (may_be_escape || control != Control::Key(Key::Escape))
        {
            frame.services.settings.bindings.bind(self.scheme, self.action, control);
            frame.services.sound.play(Effect::Confirm);
        }
        if pressed.is_some() || frame.time >= self.deadline {
            frame.back();
        }
        let mut page = self.menu.page(self.name);
        page.text("Press a key, a mouse button or a gamepad's button.");
        let seconds = (self.deadline - frame.time).ceil();
        let or_escape = if may_be_escape { "" } else { " or press Esc" };
        page.text(format!("To keep it as it is, wait {seconds} s{or_escape}."));
        page.show(frame);
    }
}

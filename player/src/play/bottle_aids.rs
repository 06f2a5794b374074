//! What a session adds to a bottle: a race's countdown and keys, and a puzzle's undo and hints.

use levelsmith_art::pill::{KeyLabel, draw_countdown, draw_hinted_place, draw_keys, draw_speech};
use levelsmith_art::{Rect, Scene};
use levelsmith_base::{Button, Game, Inputs, Outcome};

use super::prompts::{self, Prompt};
use super::{Request, Session, playable};
use crate::frame::{Frame, Services};
use crate::input::Action;
use crate::sound::Effect;

impl Session {
    /// Whether the game sits out this tick, for a countdown or a hint.
    pub(super) fn waits_a_tick(&mut self, frame: &Frame<'_>) -> bool {
        if self.countdown.seconds_left().is_none() {
            return self.help.as_ref().is_some_and(|help| help.holds(&self.game));
        }
        if let Some(effect) = self.countdown.tick() {
            frame.services.sound.play(effect);
        }
        true
    }

    /// Takes a puzzle's last pill back, and cuts it from the recording, which is then the line that stands.
    pub(super) fn undo(&mut self, frame: &Frame<'_>) {
        let Some(help) = &mut self.help else { return };
        if self.game.outcome() == Outcome::Won {
            return;
        }
        let turn = help.undo(&self.game);
        self.game = turn.game;
        self.ticks = turn.ticks;
        self.ticks_since_end = 0;
        if let Some(recording) = &mut self.recording {
            let standing = recording.inputs.iter().take(turn.ticks as usize);
            recording.inputs = standing.map(|input| (1, input)).collect::<Inputs>();
        }
        self.controls.release_all();
        self.reminds = false;
        frame.services.sound.play(Effect::Rewind);
    }

    pub(super) fn ask_for_hint(&mut self) {
        if let Some(help) = &mut self.help {
            help.ask_for_hint();
        }
    }

    pub(super) fn draw_bottle_aids(&self, scene: &mut Scene, services: &Services) {
        if playable(&self.game).is_race() {
            let keys = self.race_keys(services);
            draw_keys(scene, &keys);
            if let Some(seconds) = self.countdown.seconds_left()
                && self.pause.is_none()
            {
                draw_countdown(scene, seconds, &keys);
            }
        }
        if let Some(place) = self.help.as_ref().and_then(|help| help.hinted_place()) {
            draw_hinted_place(scene, place, self.ticks);
        }
    }

    /// Zenny speaks only while her advice can be taken, and so not under a menu.
    pub(super) fn draw_advice(&self, scene: &mut Scene, services: &Services) {
        if let Some(words) = self.advice(services) {
            draw_speech(scene, &words);
        }
    }

    /// Shows a puzzle's buttons, and tells screen readers what the aids say.
    pub(super) fn show_bottle_prompts(&mut self, frame: &Frame<'_>) -> Option<Request> {
        let mut lines = Vec::from_iter(self.advice(frame.services));
        if let Some(seconds) = self.countdown.seconds_left() {
            lines.push(format!("Get ready: {seconds}"));
        }
        if playable(&self.game).is_race() {
            for (number, keys) in (1..).zip(self.race_keys(frame.services)) {
                let keys: Vec<String> = keys.iter().map(|key| format!("{} {}", key.control, key.meaning)).collect();
                lines.push(format!("Player {number}: {}", keys.join(", ")));
            }
        }
        for line in lines {
            frame.label(Rect::around(frame.canvas().bounds.center(), 1.0, 1.0), &line);
        }
        // Fingers have these among their controls.
        if self.help.is_none() || frame.services.is_touched {
            return None;
        }
        let buttons = [(Action::Restart, "Restart"), (Action::Undo, "Undo"), (Action::Hint, "Hint")];
        let prompts = buttons.map(|(action, meaning)| Prompt::of(frame.services, self.schemes()[0], action, meaning));
        match buttons[prompts::corner_buttons(frame, prompts)?].0 {
            Action::Restart => return Some(Request::Restart),
            Action::Undo => self.undo(frame),
            Action::Hint => self.ask_for_hint(),
            Action::Menu | Action::Press(_) => unreachable!("it has no button"),
        }
        None
    }

    fn advice(&self, services: &Services) -> Option<String> {
        let help = self.help.as_ref()?;
        help.words(&self.game, &prompts::control_name(services, self.schemes()[0], Action::Undo))
    }

    /// The controls that steer each person's pill, on the device that they play with.
    fn race_keys(&self, services: &Services) -> Vec<Vec<KeyLabel>> {
        let schemes = self.schemes();
        let mut players = Vec::new();
        for (player, &scheme) in schemes.iter().enumerate() {
            let is_on_pad = if schemes.len() > 1 {
                self.controls.is_on_pad(player, services.pads.count())
            } else {
                services.prefers_pad
            };
            let mut keys = Vec::new();
            for (action, meaning) in scheme.actions() {
                if matches!(action, Action::Press(button) if button != Button::Pause) {
                    keys.push(KeyLabel {
                        control: prompts::name_on_device(services, scheme, action, is_on_pad),
                        meaning,
                    });
                }
            }
            players.push(keys);
        }
        players
    }
}

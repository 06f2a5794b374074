//! One game as a person plays it: the clock, the sound, the pause menu and the recording.

use egui::Key;
use levelsmith_art::{Scene, Skin};
use levelsmith_base::{Button, Buttons, Game, Input, Outcome, TICKS_PER_SECOND, play_time};
use levelsmith_level::{AnyGame, Recorded, Replay};

use super::autosave::Autosave;
use super::controls::{GameControls, Interruption};
use super::countdown::Countdown;
use super::pause::{Answer, PauseMenu};
use super::prompts::{self, Prompt};
use super::{Activity, ControlNames, Viewer, effect, is_new_room, paint_game, playable};
use crate::clock::Clock;
use crate::frame::Frame;
use crate::input::{Action, Control, PadButton, Scheme, TouchLayout};
use crate::menu::{Menu, Page};
use crate::pill::PuzzleHelp;
use crate::screens::SaveReplay;
use crate::sound::Effect;

const REMINDER_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
const REMINDER_FADE_TICKS: f32 = 30.0;
/// A button that is still being hammered as the game ends must not skip the ending.
const ENDING_TICKS: u64 = TICKS_PER_SECOND as u64;

/// What is asked of the screen that holds a [`Session`]. The three saves are asked only after
/// [`Session::with_saving`], and never in a playtest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// The game is over, and its ending has been seen.
    GoOn,
    Restart,
    /// A save of which nothing is said, unless it fails.
    Autosave,
    Save,
    SaveAndQuit,
    Quit,
}

type Draw = Box<dyn Fn(&AnyGame, ControlNames<'_>, &Skin) -> Scene>;
type Rival = Box<dyn FnMut(&AnyGame) -> Buttons>;

pub(crate) struct Session {
    pub(super) game: AnyGame,
    draw: Draw,
    /// A game that was continued from a save has none.
    pub(super) recording: Option<Replay>,
    pub(super) ticks: u64,
    pub(super) ticks_since_end: u64,
    clock: Clock,
    pub(super) controls: GameControls,
    rival: Option<Rival>,
    pub(super) pause: Option<PauseMenu>,
    pub(super) countdown: Countdown,
    /// Only a puzzle has it.
    pub(super) help: Option<PuzzleHelp>,
    autosave: Autosave,
    pub(super) reminds: bool,
    pub(super) can_save: bool,
    /// Whether the store has this game, as it was at some time.
    pub(super) has_save: bool,
    /// Whether any button has been pressed since the beginning or the last save.
    pub(super) has_unsaved_play: bool,
    /// Whether earlier levels are at stake, too.
    pub(super) continues_run: bool,
    has_been_played: bool,
}

impl Session {
    /// Plays the game of `beginning`, a replay with no input, and records into it.
    pub(crate) fn begin(beginning: Replay) -> anyhow::Result<Self> {
        let session = Self::of(beginning.game()?);
        Ok(Self { recording: Some(beginning), ..session })
    }

    /// Goes on with `game`, from a save. It starts paused, as enemies may be near.
    pub(crate) fn resume(game: AnyGame) -> Self {
        let mut session = Self { has_save: true, ..Self::of(game) };
        session.open_menu();
        session
    }

    fn of(game: AnyGame) -> Self {
        let is_race = playable(&game).is_race();
        Self {
            countdown: Countdown::new(is_race),
            help: if playable(&game).is_puzzle() { Some(PuzzleHelp::new(&game)) } else { None },
            game,
            draw: Box::new(|game, names, skin| playable(game).scene(names, skin)),
            recording: None,
            ticks: 0,
            ticks_since_end: 0,
            clock: Clock::default(),
            controls: GameControls::default(),
            rival: None,
            pause: None,
            autosave: Autosave::default(),
            reminds: !is_race,
            can_save: false,
            has_save: false,
            has_unsaved_play: false,
            continues_run: false,
            has_been_played: false,
        }
    }

    /// The same, with autosaves, and with `Save` and `Save and quit` in its menu.
    pub(crate) fn with_saving(self) -> Self {
        Self { can_save: true, ..self }
    }

    /// The same, with the second player's buttons from `rival`, which is asked before each tick.
    pub(crate) fn with_rival(self, rival: impl FnMut(&AnyGame) -> Buttons + 'static) -> Self {
        Self { rival: Some(Box::new(rival)), ..self }
    }

    /// The same, drawn by `draw`, which may add what the game does not know, such as a run's score.
    pub(crate) fn with_scene(self, draw: impl Fn(&AnyGame, ControlNames<'_>, &Skin) -> Scene + 'static) -> Self {
        Self { draw: Box::new(draw), ..self }
    }

    /// The same, with no reminder of the controls, for someone who has just played.
    pub(crate) fn without_reminder(self) -> Self {
        Self { reminds: false, ..self }
    }

    /// The same, as a later level of a run if `continues_run`. Leaving that is asked about even before a press.
    pub(crate) fn continuing_run(self, continues_run: bool) -> Self {
        Self { continues_run, ..self }
    }

    pub(crate) fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Those that have been played since it began, or was continued.
    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether any button has been pressed.
    pub(crate) fn has_been_played(&self) -> bool {
        self.has_been_played
    }

    /// Tells it that the store has the game as it stands.
    pub(crate) fn note_saved(&mut self) {
        self.has_save = true;
        self.has_unsaved_play = false;
    }

    /// Plays and shows one frame.
    pub(crate) fn show(&mut self, frame: &mut Frame<'_>) -> Option<Request> {
        if frame.is_interrupted {
            self.open_menu();
        }
        if self.pause.is_some() {
            self.paint(frame);
            frame.services.sound.set_music(None);
            return self.show_menu(frame);
        }
        // Only in a game does a key put the controls away, as in a menu it may be from a keyboard on the screen.
        if frame.strokes.iter().any(|stroke| stroke.is_down) {
            frame.services.is_touched = false;
        }
        let touch = self.touch_layout(frame);
        if let Some(layout) = &touch {
            let strokes = frame.ui.input(|input| self.controls.fingers.strokes_of(&input.events, layout));
            frame.strokes.extend(strokes);
        }
        let by_strokes = self.take_strokes(frame);
        for _ in 0..self.clock.ticks(frame.time, 1.0) {
            self.tick(frame);
        }
        if let Some(help) = &mut self.help {
            help.think(&self.game, frame.ui.ctx());
        }
        let mut scene = self.scene(frame);
        self.draw_advice(&mut scene, frame.services);
        let camera = paint_game(playable(&self.game), scene, self.area(frame), frame);
        self.controls.follow_pointer(playable(&self.game), camera, frame);
        frame.services.sound.set_music(playable(&self.game).song());
        frame.ui.request_repaint();
        let by_prompts = self.show_prompts(frame);
        if let Some(layout) = &touch {
            self.controls.fingers.show(frame.ui, layout);
        }
        frame.announce(self.status());
        by_strokes.or(by_prompts).or_else(|| self.due_autosave(frame))
    }

    /// Shows the game as it stands, to lie under a menu.
    pub(crate) fn paint(&self, frame: &Frame<'_>) {
        paint_game(playable(&self.game), self.scene(frame), self.area(frame), frame);
    }

    fn touch_layout(&self, frame: &Frame<'_>) -> Option<TouchLayout> {
        if !frame.services.is_touched {
            return None;
        }
        Some(TouchLayout::new(frame.area, self.schemes()[0], playable(&self.game).is_puzzle()))
    }

    /// The game's part of the screen.
    fn area(&self, frame: &Frame<'_>) -> egui::Rect {
        self.touch_layout(frame).map_or(frame.area, |layout| layout.game)
    }

    fn status(&self) -> String {
        let onward = if self.ticks_since_end >= ENDING_TICKS { " Enter goes on." } else { "" };
        match (self.game.outcome(), playable(&self.game).whereabouts()) {
            (Outcome::Won, _) => format!("Won after {} ticks.{onward}", self.ticks),
            (Outcome::Lost, _) => format!("Lost after {} ticks.{onward}", self.ticks),
            (Outcome::Unfinished, Some(place)) => format!("Playing. {place}"),
            (Outcome::Unfinished, None) => "Playing.".to_owned(),
        }
    }

    fn scene(&self, frame: &Frame<'_>) -> Scene {
        let names = |button| prompts::control_name(frame.services, self.schemes()[0], Action::Press(button));
        let mut scene = (self.draw)(&self.game, &names, frame.services.skins.current());
        self.draw_bottle_aids(&mut scene, frame.services);
        scene
    }

    /// Whether this is a puzzle, and its restart key was pressed in this frame. Ask before a menu takes the strokes.
    pub(crate) fn is_restart_pressed(&self, frame: &Frame<'_>) -> bool {
        playable(&self.game).is_puzzle() && frame.is_pressed(self.schemes()[0], Action::Restart)
    }

    /// Shows how the game went, with `Done`, a row called `again` that asks to restart, and the replay.
    pub(crate) fn show_ending(&self, menu: &mut Menu, again: Option<&str>, frame: &mut Frame<'_>) -> Option<Request> {
        self.show_ending_with(menu, again, None, frame)
    }

    /// The same, with a line of good `news` under the figures.
    pub(crate) fn show_ending_with(
        &self,
        menu: &mut Menu,
        again: Option<&str>,
        news: Option<String>,
        frame: &mut Frame<'_>,
    ) -> Option<Request> {
        let mut page = menu.page(if self.game.outcome() == Outcome::Won { "Well done!" } else { "Game over" });
        let mut request = None;
        let game = playable(&self.game);
        let mut figures = game.figures();
        if !game.keeps_time() {
            figures.insert(0, format!("Time\t{}", play_time(self.ticks)));
        }
        page.text(figures.join("\n"));
        if let Some(news) = news {
            page.colored_text(news, levelsmith_art::palette::YELLOW);
        }
        if page.button("Done") | page.escaped() {
            request = Some(Request::Quit);
        }
        if let Some(label) = again
            && (page.button(label) || self.is_restart_pressed(frame))
        {
            request = Some(Request::Restart);
        }
        self.replay_rows(&mut page, frame);
        // A finished game has a banner or a table of its own, which would show through.
        page.show(frame);
        request
    }

    /// Adds the rows that watch and save what has been played, if it was recorded.
    pub(crate) fn replay_rows(&self, page: &mut Page<'_>, frame: &mut Frame<'_>) {
        let Some(recording) = &self.recording else { return };
        let replay = || {
            let mut replay = recording.clone();
            replay.result = Some(Recorded::new(self.game.outcome(), self.ticks));
            replay
        };
        if page.button("Watch the replay")
            && let Some(viewer) = frame.services.report(Viewer::new(&replay()))
        {
            frame.push(viewer);
        }
        if page.button("Save the replay") {
            frame.push(SaveReplay::new(replay(), frame));
        }
    }

    /// One for each person who plays.
    pub(super) fn schemes(&self) -> Vec<Scheme> {
        let first = playable(&self.game).scheme();
        match first.partner() {
            Some(_) if self.rival.is_some() => vec![Scheme::Pill],
            Some(second) => vec![first, second],
            None => vec![first],
        }
    }

    fn open_menu(&mut self) {
        if !self.game.is_over() {
            self.pause.get_or_insert_default();
            self.clock = Clock::default();
            self.countdown = Countdown::new(playable(&self.game).is_race());
            self.controls.release_all();
        }
    }

    fn take_strokes(&mut self, frame: &mut Frame<'_>) -> Option<Request> {
        let schemes = self.schemes();
        for stroke in std::mem::take(&mut frame.strokes) {
            if self.ticks_since_end >= ENDING_TICKS && stroke.is_down && goes_on(stroke.control) {
                return Some(Request::GoOn);
            }
            match self.controls.take(stroke, playable(&self.game), &schemes, frame) {
                Some(Interruption::Restart) if playable(&self.game).is_puzzle() => return Some(Request::Restart),
                Some(Interruption::Menu) if !self.game.is_over() => {
                    frame.services.sound.play(Effect::Pause);
                    self.open_menu();
                    break;
                }
                Some(Interruption::Undo) => self.undo(frame),
                Some(Interruption::Hint) => self.ask_for_hint(),
                Some(Interruption::Menu | Interruption::Restart) | None => {}
            }
        }
        None
    }

    fn tick(&mut self, frame: &Frame<'_>) {
        let mut input = self.controls.tick(playable(&self.game));
        if self.waits_a_tick(frame) {
            return;
        }
        if self.game.is_over() {
            input = Input::default();
            self.ticks_since_end += 1;
        } else {
            if let Some(rival) = &mut self.rival {
                input = input.with_second(rival(&self.game));
            }
            if let Some(recording) = &mut self.recording {
                recording.inputs.push(1, input);
            }
            self.has_been_played |= !input.buttons.is_empty();
            self.has_unsaved_play |= !input.buttons.is_empty();
            self.ticks += 1;
        }
        for event in self.game.step(input) {
            if let Some(effect) = effect(event) {
                frame.services.sound.play(effect);
            }
            if is_new_room(event) {
                self.autosave.note_new_room();
            }
        }
        if let Some(help) = &mut self.help {
            help.follow(&self.game, self.ticks);
        }
    }

    fn due_autosave(&mut self, frame: &Frame<'_>) -> Option<Request> {
        let is_wanted = self.can_save && self.has_unsaved_play && !frame.services.is_playtest && !self.game.is_over();
        if is_wanted && self.autosave.take_due(self.ticks) { Some(Request::Autosave) } else { None }
    }

    fn show_prompts(&mut self, frame: &mut Frame<'_>) -> Option<Request> {
        if let Some(request) = self.show_bottle_prompts(frame) {
            return Some(request);
        }
        // The controls on a touch screen say what they do.
        if frame.services.is_touched {
            let area = self.area(frame);
            let goes_on = self.ticks_since_end >= ENDING_TICKS && prompts::tap_anywhere(frame, area, "Go on");
            return if goes_on { Some(Request::GoOn) } else { None };
        }
        let schemes = self.schemes();
        let game = playable(&self.game);
        let prompt = |action, meaning| Prompt::of(frame.services, schemes[0], action, meaning);
        if self.ticks_since_end >= ENDING_TICKS {
            let control =
                if frame.services.prefers_pad { Control::Pad(PadButton::South) } else { Control::Key(Key::Enter) };
            let is_clicked = prompts::bottom_button(frame, Prompt { control: control.to_string(), meaning: "Go on" });
            return if is_clicked { Some(Request::GoOn) } else { None };
        }
        match game.activity() {
            Activity::Map => {
                if prompts::bottom_button(frame, prompt(Action::Menu, "Save, options, quit")) {
                    self.open_menu();
                } else if prompts::left_button(frame, prompt(Action::Press(Button::Pause), "Play on")) {
                    self.controls.press(Button::Pause);
                }
            }
            Activity::Playing if self.reminds && self.ticks < REMINDER_TICKS && !self.game.is_over() => {
                let opacity = ((REMINDER_TICKS - self.ticks) as f32 / REMINDER_FADE_TICKS).min(1.0);
                prompts::show_reminders(frame, &schemes, opacity);
            }
            // The others have words of their own along the bottom.
            Activity::Playing | Activity::Battle | Activity::Fallen | Activity::Cards { .. } => {}
        }
        None
    }

    fn show_menu(&mut self, frame: &mut Frame<'_>) -> Option<Request> {
        let mut pause = self.pause.take()?;
        let answer = pause.show(self, frame);
        self.pause = Some(pause);
        match answer? {
            Answer::Resume => {}
            Answer::ResetRoom => self.controls.reset_room(),
            Answer::Asked(request) => return Some(request),
        }
        self.pause = None;
        frame.ui.request_repaint();
        None
    }
}

/// Whether `control` leaves a game that is over.
fn goes_on(control: Control) -> bool {
    matches!(
        control,
        Control::Key(Key::Enter | Key::Space | Key::Escape)
            | Control::Pad(PadButton::South | PadButton::Start)
            | Control::Touch(Action::Menu)
    )
}

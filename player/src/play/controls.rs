//! From what a person does with keys, mouse, pads and fingers to a game's input on each tick.

use egui::{CursorIcon, Key, PointerButton, StrokeKind};
use levelsmith_art::{Rect, palette};
use levelsmith_base::{Button, Input};
use levelsmith_dungeon::game::view::PauseRow;
use levelsmith_shell::{Camera, color32};

use super::steering::Steering;
use super::{Activity, Goal, Playable};
use crate::frame::Frame;
use crate::input::{Action, Control, Device, Fingers, Held, PadButton, Scheme, Stroke};
use crate::sound::Effect;

/// What a stroke asks of the player, and not of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Interruption {
    Menu,
    Restart,
    Undo,
    Hint,
}

#[derive(Debug, Default)]
pub(super) struct GameControls {
    held: [Held; 2],
    pub(super) fingers: Fingers,
    steering: Steering,
    /// In degrees.
    aim: i32,
    /// The card that Enter takes.
    card: usize,
    /// For each of two players, the device of the last control that they pressed.
    devices: [Option<Device>; 2],
}

impl GameControls {
    /// Lets go of every button, and forgets the clicks that are not yet carried out.
    pub(super) fn release_all(&mut self) {
        self.held = Default::default();
        self.fingers = Fingers::default();
        self.steering = Steering::default();
    }

    /// Presses `button` once, for a click on one of the player's own prompts.
    pub(super) fn press(&mut self, button: Button) {
        self.steering.add(Goal::Press(button));
    }

    /// Presses the buttons that reset a dungeon's room, so that the replay has them.
    pub(super) fn reset_room(&mut self) {
        self.steering.add(Goal::PauseRow(PauseRow::ResetRoom));
    }

    /// Whether that one of two players has one of the `pads`, and has not taken to the keyboard.
    pub(super) fn is_on_pad(&self, player: usize, pads: usize) -> bool {
        let has_pad = pads > 1 || (pads == 1 && player == 1);
        has_pad && self.devices[player].is_none_or(|device| device == Device::Pad)
    }

    /// The input of the next tick.
    pub(super) fn tick(&mut self, game: &dyn Playable) -> Input {
        let [first, second] = self.held.each_mut().map(Held::tick);
        Input::from(self.steering.tick(game, first)).aimed(self.aim).with_second(second)
    }

    /// Gives `stroke` to each player whose it is. There is one of `schemes` for each.
    pub(super) fn take(
        &mut self,
        stroke: Stroke,
        game: &dyn Playable,
        schemes: &[Scheme],
        frame: &Frame<'_>,
    ) -> Option<Interruption> {
        // Outside the game proper, a click is for what it points at.
        let is_click = stroke.is_down && stroke.control == Control::Mouse(PointerButton::Primary);
        if is_click && game.activity() != Activity::Playing {
            return None;
        }
        for (player, &scheme) in schemes.iter().enumerate() {
            if schemes.len() > 1 && !is_from(player, stroke, frame.services.pads.count()) {
                continue;
            }
            let bound = frame.services.settings.bindings.action(scheme, stroke.control);
            if stroke.is_down && matches!(game.activity(), Activity::Cards { .. }) {
                self.work_cards(stroke.control, bound, game, frame);
            }
            match bound.or_else(|| unbound_action(stroke, game)) {
                Some(Action::Press(button)) if button != Button::Pause || game.has_pause_screen() => {
                    self.held[player].push(stroke, button);
                    self.devices[player] = Some(stroke.control.device());
                }
                Some(Action::Menu | Action::Press(_)) if stroke.is_down => return Some(Interruption::Menu),
                Some(Action::Restart) if stroke.is_down => return Some(Interruption::Restart),
                Some(Action::Undo) if stroke.is_down => return Some(Interruption::Undo),
                Some(Action::Hint) if stroke.is_down => return Some(Interruption::Hint),
                Some(Action::Menu | Action::Press(_) | Action::Restart | Action::Undo | Action::Hint) | None => {}
            }
        }
        None
    }

    /// The game has a button for each card, but no cursor, so that is kept here.
    fn work_cards(&mut self, control: Control, bound: Option<Action>, game: &dyn Playable, frame: &Frame<'_>) {
        let cards = game.targets();
        let action = bound.or(menu_button(control).map(Action::Press));
        let onward = match action {
            Some(Action::Press(Button::Left | Button::Up)) => cards.len() - 1,
            Some(Action::Press(Button::Right | Button::Down)) => 1,
            Some(Action::Press(Button::Sword)) => return self.steering.add(cards[self.card].goal),
            _ => return,
        };
        self.card = (self.card + onward) % cards.len();
        frame.services.sound.play(Effect::Cursor);
    }

    /// Answers the mouse in a game that has just been painted by `camera`.
    pub(super) fn follow_pointer(&mut self, game: &dyn Playable, camera: Camera, frame: &Frame<'_>) {
        self.show_targets(game, camera, frame);
        let Some(origin) = game.aim_origin() else { return };
        let has_mouse = !frame.services.prefers_pad && !frame.services.is_touched;
        let cursor = if has_mouse { frame.ui.input(|input| input.pointer.latest_pos()) } else { None };
        let stick = frame.services.pads.aim().or(self.fingers.aim());
        if let Some(way) = stick.or(cursor.map(|cursor| cursor - camera.to_screen(origin))) {
            self.aim = way.angle().to_degrees().round() as i32;
        }
        if game.activity() == Activity::Playing && cursor.is_some_and(|cursor| frame.area.contains(cursor)) {
            frame.ui.set_cursor_icon(CursorIcon::Crosshair);
        }
    }

    fn show_targets(&mut self, game: &dyn Playable, camera: Camera, frame: &Frame<'_>) {
        let activity = game.activity();
        if !matches!(activity, Activity::Cards { .. }) {
            self.card = 0;
        }
        let has_moved = frame.ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        for (index, target) in game.targets().into_iter().enumerate() {
            let on_canvas = frame.canvas_camera().rect_to_scene(camera.rect_to_screen(target.rect));
            let response = frame.button(on_canvas, &target.label).on_hover_cursor(CursorIcon::PointingHand);
            if response.clicked() {
                self.steering.add(target.goal);
            } else if has_moved && response.hovered() {
                self.steering.preview(target.goal);
            }
            if let Activity::Cards { are_at_rest } = activity {
                if has_moved && response.hovered() {
                    self.card = index;
                }
                if are_at_rest && self.card == index {
                    outline(target.rect.grown(2.0), 2.0, camera, frame);
                }
            } else if response.hovered() && !matches!(target.goal, Goal::Press(_)) {
                // A plain press takes the whole screen, which needs no outline.
                outline(target.rect, 1.0, camera, frame);
            }
        }
    }
}

fn outline(rect: Rect, width: f32, camera: Camera, frame: &Frame<'_>) {
    let stroke = egui::Stroke::new(width * camera.zoom, color32(palette::YELLOW));
    frame.ui.painter_at(frame.area).rect_stroke(camera.rect_to_screen(rect), 0.0, stroke, StrokeKind::Inside);
}

/// Whether `stroke` may be from that one of two players. A lone pad leaves the keyboard to the first.
fn is_from(player: usize, stroke: Stroke, pads: usize) -> bool {
    match stroke.control.device() {
        Device::Keyboard | Device::Mouse => true,
        Device::Touch => player == 0,
        Device::Pad if pads == 1 => player == 1,
        Device::Pad => player == stroke.pad,
    }
}

/// What a control does that is bound to nothing.
fn unbound_action(stroke: Stroke, game: &dyn Playable) -> Option<Action> {
    if stroke.control == Control::Key(Key::Escape) {
        return Some(Action::Menu);
    }
    // A key that went down in a menu may come up after the menu has gone.
    let may_be_held = !stroke.is_down && game.scheme() == Scheme::Dungeon;
    if game.activity().is_game_menu() || may_be_held { menu_button(stroke.control).map(Action::Press) } else { None }
}

/// The button that a menu's own control stands for. The sword is the one that chooses.
fn menu_button(control: Control) -> Option<Button> {
    match control {
        Control::Key(Key::ArrowUp) => Some(Button::Up),
        Control::Key(Key::ArrowDown) => Some(Button::Down),
        Control::Key(Key::ArrowLeft) => Some(Button::Left),
        Control::Key(Key::ArrowRight) => Some(Button::Right),
        Control::Key(Key::Enter | Key::Space) | Control::Pad(PadButton::South) => Some(Button::Sword),
        Control::Key(_) | Control::Mouse(_) | Control::Pad(_) | Control::Touch(_) => None,
    }
}

//! Which controls do what in each game.

use std::collections::BTreeMap;

use egui::{Key, PointerButton};
use levelsmith_base::Button;
use serde::{Deserialize, Serialize};

use super::{Control, Device, PadButton};

/// One player's set of controls for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scheme {
    Dungeon,
    Pill,
    /// The player of the left bottle, when two share the keyboard.
    PillLeft,
    PillRight,
    Stage,
}

/// What a control can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Action {
    /// Opens the player's own menu, in a game that has a pause screen of its own.
    Menu,
    /// Starts a puzzle again.
    Restart,
    /// Takes back the last pill of a puzzle.
    Undo,
    /// Asks where the pill in hand should go.
    Hint,
    #[serde(untagged)]
    Press(Button),
}

/// An action, its name in the menu, and its first keys and pad buttons.
type Preset = (Action, &'static str, &'static [Key], &'static [PadButton]);

const fn press(button: Button, name: &'static str, keys: &'static [Key], pad: &'static [PadButton]) -> Preset {
    (Action::Press(button), name, keys, pad)
}

const fn up(keys: &'static [Key]) -> Preset {
    press(Button::Up, "Up", keys, &[PadButton::Up, PadButton::StickUp])
}

const fn down(keys: &'static [Key]) -> Preset {
    press(Button::Down, "Down", keys, &[PadButton::Down, PadButton::StickDown])
}

const fn left(keys: &'static [Key]) -> Preset {
    press(Button::Left, "Left", keys, &[PadButton::Left, PadButton::StickLeft])
}

const fn right(keys: &'static [Key]) -> Preset {
    press(Button::Right, "Right", keys, &[PadButton::Right, PadButton::StickRight])
}

const fn bottle([to_left, to_right, lower, drop, cw, ccw]: [&'static [Key]; 6]) -> [Preset; 6] {
    [
        left(to_left),
        right(to_right),
        down(lower),
        press(Button::Drop, "Drop", drop, &[PadButton::Up, PadButton::North]),
        press(Button::Cw, "Turn right", cw, &[PadButton::South]),
        press(Button::Ccw, "Turn left", ccw, &[PadButton::East, PadButton::West]),
    ]
}

const WALK: &[Preset] = &[
    up(&[Key::W, Key::ArrowUp]),
    down(&[Key::S, Key::ArrowDown]),
    left(&[Key::A, Key::ArrowLeft]),
    right(&[Key::D, Key::ArrowRight]),
];
const PAUSE: &[Preset] = &[press(Button::Pause, "Pause", &[Key::Escape, Key::P], &[PadButton::Start])];
const DUNGEON: &[Preset] = &[
    press(Button::Sword, "Sword", &[Key::J], &[PadButton::South]),
    press(Button::Item, "Use item", &[Key::K], &[PadButton::East]),
    press(Button::NextItem, "Next item", &[Key::L], &[PadButton::North, PadButton::RightBumper]),
    press(Button::Pause, "Map and items", &[Key::Escape, Key::P], &[PadButton::Start]),
    (Action::Menu, "Menu", &[Key::Tab], &[PadButton::Select]),
];
const PILL: &[Preset] = &bottle([
    &[Key::ArrowLeft],
    &[Key::ArrowRight],
    &[Key::ArrowDown],
    &[Key::Space],
    &[Key::F, Key::ArrowUp],
    &[Key::D],
]);
const PILL_LEFT: &[Preset] = &bottle([&[Key::A], &[Key::D], &[Key::S], &[Key::Space], &[Key::W], &[Key::Q]]);
const PILL_RIGHT: &[Preset] =
    &bottle([&[Key::ArrowLeft], &[Key::ArrowRight], &[Key::ArrowDown], &[Key::Enter], &[Key::ArrowUp], &[Key::Slash]]);
const PUZZLE: &[Preset] = &[
    (Action::Restart, "Restart a puzzle", &[Key::R], &[PadButton::Select]),
    (Action::Undo, "Undo in a puzzle", &[Key::Z, Key::Backspace], &[PadButton::LeftBumper]),
    (Action::Hint, "Hint in a puzzle", &[Key::H], &[PadButton::RightBumper]),
];
const STAGE: &[Preset] = &[
    press(Button::Swap, "Swap attack", &[Key::ShiftLeft, Key::ShiftRight], &[PadButton::RightBumper]),
    press(Button::Choose1, "First upgrade", &[Key::Num1], &[PadButton::West]),
    press(Button::Choose2, "Second upgrade", &[Key::Num2], &[PadButton::North]),
    press(Button::Choose3, "Third upgrade", &[Key::Num3], &[PadButton::East]),
];

impl Scheme {
    pub(crate) const NAMED: [(Self, &str); 5] = [
        (Self::Dungeon, "Dungeon"),
        (Self::Pill, "Pills"),
        (Self::PillLeft, "Pills, left player"),
        (Self::PillRight, "Pills, right player"),
        (Self::Stage, "Stages"),
    ];

    fn presets(self) -> impl Iterator<Item = &'static Preset> {
        let groups: &[&[Preset]] = match self {
            Self::Dungeon => &[WALK, DUNGEON],
            Self::Pill => &[PILL, PUZZLE, PAUSE],
            Self::PillLeft => &[PILL_LEFT, PAUSE],
            Self::PillRight => &[PILL_RIGHT, PAUSE],
            Self::Stage => &[WALK, STAGE, PAUSE],
        };
        groups.iter().copied().flatten()
    }

    /// Each action, and its name in a menu.
    pub(crate) fn actions(self) -> impl Iterator<Item = (Action, &'static str)> {
        self.presets().map(|&(action, name, ..)| (action, name))
    }

    /// The scheme that is in use on the same keyboard at the same time.
    pub(crate) fn partner(self) -> Option<Self> {
        match self {
            Self::PillLeft => Some(Self::PillRight),
            Self::PillRight => Some(Self::PillLeft),
            Self::Dungeon | Self::Pill | Self::Stage => None,
        }
    }

    fn preset(self, action: Action) -> Vec<Control> {
        let click = match action {
            Action::Press(Button::Sword) => Some(Control::Mouse(PointerButton::Primary)),
            Action::Press(Button::Item) => Some(Control::Mouse(PointerButton::Secondary)),
            _ => None,
        };
        let controls = |&(_, _, keys, pad): &Preset| {
            keys.iter().copied().map(Control::Key).chain(click).chain(pad.iter().copied().map(Control::Pad))
        };
        self.presets().filter(|preset| preset.0 == action).flat_map(controls).collect()
    }
}

/// The controls of the actions that have been rebound. The others have their presets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Scheme, BTreeMap<Action, Vec<Control>>>);

impl Bindings {
    pub(crate) fn controls(&self, scheme: Scheme, action: Action) -> Vec<Control> {
        let Some(rebound) = self.0.get(&scheme) else { return scheme.preset(action) };
        if let Some(controls) = rebound.get(&action) {
            return controls.clone();
        }
        // Settings may be older than an action, and have given its preset to another.
        let mut controls = scheme.preset(action);
        controls.retain(|control| !rebound.values().any(|taken| taken.contains(control)));
        controls
    }

    pub(crate) fn action(&self, scheme: Scheme, control: Control) -> Option<Action> {
        if let Control::Touch(action) = control {
            return Some(action);
        }
        scheme.actions().map(|(action, _)| action).find(|&action| self.controls(scheme, action).contains(&control))
    }

    /// Puts `control` in place of the action's first control on that device. An action that had it gets that one
    /// instead, so that no control does two things, and nothing is left out of reach.
    pub(crate) fn bind(&mut self, scheme: Scheme, action: Action, control: Control) {
        let mut controls = self.controls(scheme, action);
        let place = controls.iter().position(|old| old.device() == control.device());
        let displaced = place.map(|place| controls[place]);
        let shares_keys = control.device() != Device::Pad && action != Action::Press(Button::Pause);
        let mut schemes = vec![scheme];
        if shares_keys && let Some(partner) = scheme.partner() {
            schemes.push(partner);
        }
        for scheme in schemes {
            if let Some(other) = self.action(scheme, control) {
                let swap = |old| if old == control { displaced } else { Some(old) };
                let swapped = self.controls(scheme, other).into_iter().filter_map(swap).collect();
                self.0.entry(scheme).or_default().insert(other, swapped);
            }
        }
        controls.retain(|&old| old != control && Some(old) != displaced);
        controls.insert(place.unwrap_or(controls.len()), control);
        self.0.entry(scheme).or_default().insert(action, controls);
    }

    /// Gives `scheme`, and the one that shares its keyboard, their presets again.
    pub(crate) fn reset(&mut self, scheme: Scheme) {
        self.0.retain(|&rebound, _| rebound != scheme && Some(rebound) != scheme.partner());
    }
}

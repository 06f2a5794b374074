//! Keys, mouse buttons, gamepads and fingers, and how they become a game's buttons.

mod bindings;
mod control;
mod held;
mod pads;
mod touch;

pub(crate) use bindings::{Action, Bindings, Scheme};
pub(crate) use control::{Control, Device, KeysAndMouse, Stroke};
pub(crate) use held::Held;
pub use pads::PadButton;
pub(crate) use pads::Pads;
pub(crate) use touch::{Fingers, TouchLayout, has_mouse_moved, touch_name, touch_scale};

//! Controls on the screen, for any number of fingers.

mod layout;
mod look;

use egui::{Event, InputState, Pos2, TouchId, TouchPhase, Vec2};
use layout::{Part, Spot};
pub(crate) use layout::{TouchLayout, touch_scale};
use levelsmith_base::Button;
pub(crate) use look::touch_name;

use super::{Action, Control, Stroke};

/// The share of a stick's radius within which a finger only rests.
const DEAD_ZONE: f32 = 0.22;
/// The share of a tilt that must lie along an axis. It favours straight lines, as doors are narrow.
const LEAST_SHARE_OF_TILT: f32 = 0.45;

/// Whether the pointer moved in this frame with no finger to move it.
pub(crate) fn has_mouse_moved(input: &InputState) -> bool {
    let has_finger = input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
    !has_finger && input.events.iter().any(|event| matches!(event, Event::PointerMoved(_)))
}

/// A finger keeps the control on which it came down, however far it strays.
#[derive(Debug)]
struct Finger {
    id: TouchId,
    spot: Spot,
    /// From the control's middle, in shares of its radius.
    tilt: Vec2,
}

impl Finger {
    fn tilt_to(&mut self, position: Pos2) {
        self.tilt = (position - self.spot.center) / self.spot.radius;
    }

    fn actions(&self) -> Vec<Action> {
        let Vec2 { x, y } = self.tilt;
        let along = [(Button::Left, -x), (Button::Right, x), (Button::Up, -y), (Button::Down, y)];
        let least = match self.spot.part {
            Part::Button(action) => return vec![action],
            Part::Aim => return Vec::new(),
            Part::Stick | Part::Cross if self.tilt.length() < DEAD_ZONE => return Vec::new(),
            Part::Stick => LEAST_SHARE_OF_TILT * self.tilt.length(),
            Part::Cross => x.abs().max(y.abs()),
        };
        let mut actions = Vec::new();
        for (button, tilt) in along {
            if tilt >= least && self.spot.part.directions().contains(&button) {
                actions.push(Action::Press(button));
            }
        }
        actions
    }
}

/// The fingers that are on controls.
#[derive(Debug, Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
}

impl Fingers {
    /// The strokes that a frame's events make on the controls of `layout`.
    pub(crate) fn strokes_of(&mut self, events: &[Event], layout: &TouchLayout) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        for event in events {
            let Event::Touch { id, phase, pos, .. } = *event else { continue };
            let before = self.held();
            match phase {
                TouchPhase::Start => {
                    self.down.retain(|finger| finger.id != id);
                    self.down.extend(layout.spot_at(pos).map(|spot| Finger { id, spot, tilt: Vec2::ZERO }));
                }
                TouchPhase::Move => {}
                TouchPhase::End | TouchPhase::Cancel => self.down.retain(|finger| finger.id != id),
            }
            if let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) {
                finger.tilt_to(pos);
            }
            let after = self.held();
            for (these, others, is_down) in [(&before, &after, false), (&after, &before, true)] {
                for &action in these.iter().filter(|action| !others.contains(action)) {
                    strokes.push(Stroke { control: Control::Touch(action), pad: 0, is_down });
                }
            }
        }
        strokes
    }

    /// Where the aiming stick points, if it is tilted.
    pub(crate) fn aim(&self) -> Option<Vec2> {
        self.tilt_of(Part::Aim).filter(|tilt| tilt.length() > DEAD_ZONE)
    }

    fn tilt_of(&self, part: Part) -> Option<Vec2> {
        self.down.iter().find(|finger| finger.spot.part == part).map(|finger| finger.tilt)
    }

    fn held(&self) -> Vec<Action> {
        self.down.iter().flat_map(Finger::actions).collect()
    }
}

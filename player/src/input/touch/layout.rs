//! Where a game and its controls lie on a touch screen: upright it is above them, and sideways between them.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use levelsmith_base::Button;

use crate::input::{Action, Scheme};

// Lengths are in points on a phone whose short side is this long.
const PHONE_WIDTH: f32 = 390.0;
const SCALES: std::ops::RangeInclusive<f32> = 0.7..=1.3;
/// A screen counts as upright if it is this many times as high as it is wide.
const UPRIGHT_SHAPE: f32 = 1.25;
/// What the controls take of an upright screen's bottom, and of each side of one that is sideways.
const BAND_HEIGHT: f32 = 290.0;
const MARGIN_WIDTH: f32 = 140.0;
/// Rather than leave the game less of the width, the controls lie over its edges.
const LEAST_GAME_SHARE: f32 = 0.66;

const STICK_RADIUS: f32 = 62.0;
const BUTTON_RADIUS: f32 = 34.0;
const SMALL_RADIUS: f32 = 27.0;
/// From a bottom corner, inwards and up.
const STICK_PLACE: Vec2 = vec2(72.0, 96.0);
/// The one under the thumb comes first.
const BUTTON_PLACES: [Vec2; 3] = [vec2(42.0, 106.0), vec2(104.0, 56.0), vec2(104.0, 156.0)];
const PLACE_OVER_STICK: Vec2 = vec2(42.0, 196.0);
/// From a top corner of the controls' room, inwards and down.
const SMALL_PLACES: [Vec2; 2] = [vec2(36.0, 33.0), vec2(98.0, 33.0)];
/// A finger that misses by a little, in shares of a radius, still counts.
const REACH: f32 = 1.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// Walks, in eight directions.
    Stick,
    /// Steers a pill, in one direction at a time.
    Cross,
    Aim,
    Button(Action),
}

impl Part {
    pub(super) fn directions(self) -> &'static [Button] {
        match self {
            Self::Stick => &[Button::Left, Button::Right, Button::Up, Button::Down],
            Self::Cross => &[Button::Left, Button::Right, Button::Down],
            Self::Aim | Self::Button(_) => &[],
        }
    }
}

/// A round control.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) part: Part,
    pub(super) center: Pos2,
    pub(super) radius: f32,
}

#[derive(Debug)]
pub(crate) struct TouchLayout {
    /// What is left for the game.
    pub(crate) game: Rect,
    pub(super) spots: Vec<Spot>,
    pub(super) scale: f32,
}

/// How large controls are in `area`, beside those of a common phone.
pub(crate) fn touch_scale(area: Rect) -> f32 {
    (area.size().min_elem() / PHONE_WIDTH).clamp(*SCALES.start(), *SCALES.end())
}

impl TouchLayout {
    pub(crate) fn new(area: Rect, scheme: Scheme, is_puzzle: bool) -> Self {
        let scale = touch_scale(area);
        let (game, top) = if area.height() >= UPRIGHT_SHAPE * area.width() {
            let top = area.max.y - BAND_HEIGHT * scale;
            (area.with_max_y(top), top)
        } else {
            let margin = (MARGIN_WIDTH * scale).min(area.width() * (1.0 - LEAST_GAME_SHARE) / 2.0);
            (area.shrink2(vec2(margin, 0.0)), area.min.y)
        };
        let bottom_left = |place: Vec2| area.left_bottom() + vec2(place.x, -place.y) * scale;
        let bottom_right = |place: Vec2| area.right_bottom() - place * scale;
        let top_left = |place: Vec2| pos2(area.min.x, top) + place * scale;
        let top_right = |place: Vec2| pos2(area.max.x, top) + vec2(-place.x, place.y) * scale;

        let mut spots = Vec::new();
        let mut add = |part, center, radius: f32| spots.push(Spot { part, center, radius: radius * scale });
        let press = |button| Part::Button(Action::Press(button));
        add(Part::Button(Action::Menu), top_right(SMALL_PLACES[0]), SMALL_RADIUS);
        let (mover, buttons): (Part, &[Button]) = match scheme {
            Scheme::Dungeon => {
                add(press(Button::Pause), top_left(SMALL_PLACES[0]), SMALL_RADIUS);
                (Part::Stick, &[Button::Sword, Button::Item, Button::NextItem])
            }
            Scheme::Pill | Scheme::PillLeft | Scheme::PillRight => {
                (Part::Cross, &[Button::Cw, Button::Ccw, Button::Drop])
            }
            Scheme::Stage => {
                add(Part::Aim, bottom_right(STICK_PLACE), STICK_RADIUS);
                add(press(Button::Swap), bottom_right(PLACE_OVER_STICK), SMALL_RADIUS);
                (Part::Stick, &[])
            }
        };
        add(mover, bottom_left(STICK_PLACE), STICK_RADIUS);
        for (&button, place) in buttons.iter().zip(BUTTON_PLACES) {
            add(press(button), bottom_right(place), BUTTON_RADIUS);
        }
        if is_puzzle {
            add(Part::Button(Action::Undo), top_left(SMALL_PLACES[0]), SMALL_RADIUS);
            add(Part::Button(Action::Hint), top_left(SMALL_PLACES[1]), SMALL_RADIUS);
            add(Part::Button(Action::Restart), top_right(SMALL_PLACES[1]), SMALL_RADIUS);
        }
        Self { game, spots, scale }
    }

    /// The control that a finger at `position` means.
    pub(super) fn spot_at(&self, position: Pos2) -> Option<Spot> {
        let distance = |spot: &Spot| spot.center.distance(position) / spot.radius;
        let nearest = self.spots.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        if distance(nearest) <= REACH { Some(*nearest) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREENS: [[f32; 2]; 6] =
        [[320.0, 480.0], [360.0, 560.0], [390.0, 844.0], [280.0, 650.0], [768.0, 1024.0], [600.0, 640.0]];

    #[test]
    fn each_control_is_on_the_screen_and_clear_of_the_others() {
        for [short, long] in SCREENS {
            for size in [vec2(short, long), vec2(long, short)] {
                let area = Rect::from_min_size(pos2(5.0, 7.0), size);
                for (scheme, is_puzzle) in [(Scheme::Dungeon, false), (Scheme::Pill, true), (Scheme::Stage, false)] {
                    let layout = TouchLayout::new(area, scheme, is_puzzle);
                    for (place, spot) in layout.spots.iter().enumerate() {
                        assert!(area.shrink(spot.radius).contains(spot.center), "{spot:?} in {size}");
                        for other in &layout.spots[..place] {
                            let gap = spot.center.distance(other.center) - spot.radius - other.radius;
                            assert!(gap > 0.0, "{spot:?} and {other:?} in {size}");
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn no_control_hides_the_game_on_a_common_phone() {
        for size in [vec2(390.0, 844.0), vec2(844.0, 390.0)] {
            let layout = TouchLayout::new(Rect::from_min_size(Pos2::ZERO, size), Scheme::Pill, true);
            for spot in &layout.spots {
                assert!(layout.game.distance_to_pos(spot.center) >= spot.radius, "{spot:?} in {size}");
            }
        }
    }
}

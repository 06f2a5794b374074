//! Plates, eyes and clearing switches, and the mark that a map puts on what is hidden.

use levelsmith_base::{Condition, Thing, ThingKind, Trigger};
use levelsmith_level::skin::Part;

use super::sign::SignPart;
use super::{GateArt, SwitchStyle};
use crate::SpriteFile::{Gates, Puzzles};
use crate::skin::Figure;
use crate::{Point, Rect, Scene, TILE, palette};

/// Until its room is cleared a skull is an inlay that the floor shows through, and not to be taken for an enemy.
const SKULL_OPACITY: f32 = 0.55;
/// From the middle of each up to the middle of its glyph.
const PLATE_GLYPH_RISE: f32 = 1.0;
const IRIS_RISE: f32 = 0.5;
const SKULL_GLYPH_RISE: f32 = 3.0;
const SMALL_GLYPH_SCALE: f32 = 0.67;

/// How a plate, an eye or a clearing switch stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleState {
    /// It would not answer yet.
    Dormant,
    /// An eye turns its iris by `gaze`.
    Waiting {
        gaze: Point,
    },
    Solved,
}

impl PuzzleState {
    pub(crate) const AT_FIRST: Self = Self::Waiting { gaze: Point::ZERO };
}

/// What a skin calls a switch that `trigger` works, when it is off and when it is on.
pub(crate) const fn parts_of(trigger: Trigger) -> [Part; 2] {
    match trigger {
        Trigger::Block => [Part::Plate, Part::PlateOn],
        Trigger::Arrow => [Part::Eye, Part::EyeOn],
        Trigger::Clearing => [Part::Clearing, Part::ClearingOn],
    }
}

impl SwitchStyle {
    pub(crate) fn draw_puzzle(
        self,
        scene: &mut Scene,
        trigger: Trigger,
        state: PuzzleState,
        center: Point,
        scale: f32,
    ) {
        let is_on = state == PuzzleState::Solved;
        let [off, on] = parts_of(trigger);
        let when_on = if is_on { scene.skin.part(on) } else { None };
        if let Some(sprite) = when_on.or(scene.skin.part(off)).map(Figure::still) {
            scene.sprite_centered(sprite, center).scale(scale);
            self.draw_badge(scene, is_on, center, scale);
            return;
        }
        let risen = |rise: f32| center.shifted(0.0, -rise * scale);
        match trigger {
            Trigger::Block => {
                scene.sprite_centered(Puzzles.frame("plate", is_on.into()), center).scale(scale).tint(self.color());
                let glyph_center = if is_on { center } else { risen(PLATE_GLYPH_RISE) };
                let ink = if is_on { palette::INK } else { self.color() };
                scene.sprite_centered(self.glyph(), glyph_center).scale(scale).tint(ink);
            }
            Trigger::Arrow => self.draw_eye(scene, state, center, scale),
            Trigger::Clearing => {
                let opacity = if is_on { 1.0 } else { SKULL_OPACITY };
                scene.sprite_centered(Puzzles.get("clearing"), center).scale(scale).tint(self.color()).opacity(opacity);
                let brow = scene.sprite_centered(self.glyph(), risen(SKULL_GLYPH_RISE));
                brow.scale(SMALL_GLYPH_SCALE * scale).tint(palette::INK).opacity(opacity);
            }
        }
        if is_on && trigger != Trigger::Block {
            scene.sprite_centered(Gates.get("rays"), center).scale(scale).tint(self.color());
        }
    }

    fn draw_eye(self, scene: &mut Scene, state: PuzzleState, center: Point, scale: f32) {
        match state {
            PuzzleState::Waiting { gaze } => {
                scene.sprite_centered(Puzzles.frame("eye", 0), center).scale(scale);
                let iris = center + gaze.shifted(0.0, -IRIS_RISE) * scale;
                scene.sprite_centered(Puzzles.get("iris"), iris).scale(scale).tint(self.color());
                scene.sprite_centered(self.glyph(), iris).scale(SMALL_GLYPH_SCALE * scale).tint(palette::INK);
            }
            PuzzleState::Solved => {
                scene.sprite_centered(Puzzles.frame("eye", 1), center).scale(scale).tint(self.color());
            }
            PuzzleState::Dormant => {
                scene.sprite_centered(Puzzles.frame("eye", 2), center).scale(scale);
                self.draw_badge(scene, false, center, scale);
            }
        }
    }
}

impl GateArt<'_> {
    /// A thing of `kind` as [`GateArt::thing_icon`] has it, or as the plate, eye or clearing switch that `by` makes it.
    #[doc(hidden)]
    pub fn icon_worked_by(&self, kind: &ThingKind, by: Option<Trigger>) -> Scene {
        let (Some(name), Some(trigger)) = (kind.switch_name(), by) else { return self.thing_icon(kind) };
        let mut icon = self.skin.empty_icon();
        let center = icon.bounds.center();
        self.switch_style(name).draw_puzzle(&mut icon, trigger, PuzzleState::AT_FIRST, center, 1.0);
        icon
    }

    /// A staircase under the mark of what is hidden.
    #[doc(hidden)]
    pub fn hidden_icon(&self) -> Scene {
        let mut icon = self.skin.sprite_icon(self.skin.stairs());
        icon.sprite_in(Puzzles.get("veil"), icon.bounds);
        icon
    }

    /// The cage or the veil that keeps `thing` from the hero, if there is one, and its sign, which keeps inside `room`.
    pub(crate) fn draw_keeper(
        &self,
        scene: &mut Scene,
        thing: &Thing,
        center: Point,
        [scale, sign_scale]: [f32; 2],
        room: Rect,
    ) {
        let Some(needs) = thing.needs.as_deref() else { return };
        if thing.is_hidden {
            self.draw_veil(scene, needs, center, [scale, sign_scale], room);
        } else {
            self.draw_cage(scene, needs, center, scale, sign_scale, room);
        }
    }

    fn draw_veil(
        &self,
        scene: &mut Scene,
        needs: &Condition,
        center: Point,
        [scale, sign_scale]: [f32; 2],
        room: Rect,
    ) {
        scene.sprite_centered(Puzzles.get("veil"), center).scale(scale);
        let mut sign = self.sign_of_condition(needs);
        sign.parts.insert(0, SignPart::hidden());
        let rise = (TILE / 2.0 + 1.0) * (scale + sign_scale);
        sign.draw_inside(scene, center.shifted(0.0, -rise), sign_scale, room);
    }
}

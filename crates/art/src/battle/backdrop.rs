//! What is behind the fighters.

use levelsmith_base::Theme;

use super::SCREEN;
use crate::palette::{self, Rgba};
use crate::{Point, Rect, Scene};

const HORIZON: f32 = 74.0;

struct Shades {
    mortar: Rgba,
    wall: Rgba,
    floor: [Rgba; 2],
}

/// All are dark, as the fighters' figures are written over them in white.
fn shades(theme: Theme) -> Shades {
    let (mortar, wall, floor) = match theme {
        Theme::Stone => (palette::NIGHT, palette::SLATE, [palette::DARK_FLOOR, palette::FLOOR]),
        Theme::Cave => (Rgba::hex(0x241a1c), palette::DARK_WOOD, [Rgba::hex(0x4a352f), Rgba::hex(0x553f37)]),
        Theme::Ice => (Rgba::hex(0x1b2a4e), Rgba::hex(0x4877a8), [Rgba::hex(0x4f759d), Rgba::hex(0x5c84ac)]),
        Theme::Temple => (Rgba::hex(0x2b2a1c), Rgba::hex(0x776a38), [Rgba::hex(0x55603f), Rgba::hex(0x616d49)]),
    };
    Shades { mortar, wall, floor }
}

/// A torchlit wall, and a floor whose rows widen towards the viewer.
pub(super) fn draw(scene: &mut Scene, theme: Theme, ticks: u32) {
    let Shades { mortar, wall, floor } = shades(theme);
    scene.rect(Rect::new(0.0, 0.0, SCREEN.width(), HORIZON), mortar);
    for row in 0..7_u8 {
        let shade = mortar.mixed(wall, 0.2 + 0.1 * f32::from(row));
        for column in 0..15_u8 {
            let left = f32::from(column) * 24.0 - f32::from(row % 2) * 12.0;
            let from = left.max(0.0);
            let to = (left + 23.0).min(SCREEN.width());
            scene.rect(Rect::new(from.min(to), 4.0 + 10.0 * f32::from(row), (to - from).max(0.0), 9.0), shade);
        }
    }
    let mut top = HORIZON;
    for (row, height) in [4.0, 7.0, 13.0, 20.0].into_iter().enumerate() {
        let shade = floor[row % 2];
        scene.rect(Rect::new(0.0, top, SCREEN.width(), height), shade);
        top += height;
    }
    for x in [14.0, 90.0] {
        scene.sprite_centered(scene.skin.marker("torch"), Point::new(x, 18.0)).flip_x((ticks / 12).is_multiple_of(2));
    }
}

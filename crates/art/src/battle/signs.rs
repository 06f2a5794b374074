//! What a player reads a fighter by: its weakness, what it is about to do, what ails it and what it holds.

use levelsmith_battle::{Fight, Fighter, Stance, Status, special_name};

use super::{ItemSprites, SPRITES};
use crate::palette::{self, Rgba};
use crate::{PixelText, Point, Rect, Scene};

const PLATE_WIDTH: f32 = 66.0;
const PLATE_HEIGHT: f32 = 11.0;
const WEAKNESS_TOP: f32 = 2.0;
const STANCE_TOP: f32 = WEAKNESS_TOP + PLATE_HEIGHT + 1.0;
const PULSE_TICKS: u32 = 20;
const STATUS_PITCH: f32 = 17.0;

/// The signs of `enemy`, whose portrait has its middle at `home`.
pub(super) fn draw_enemy(scene: &mut Scene, fight: &Fight, enemy: usize, home: Point, ticks: u32, items: ItemSprites) {
    let Some(nature) = fight.nature(enemy) else { return };
    let shown = &fight.enemies()[enemy];
    let weakness = format!("Weak: {}", nature.weakness);
    draw_plate(scene, &weakness, Point::new(home.x, WEAKNESS_TOP), palette::LIGHT_GREEN, palette::INK);
    let top = Point::new(home.x, STANCE_TOP);
    if let Some(threat) = fight.threat(enemy) {
        let fill = if (ticks / PULSE_TICKS).is_multiple_of(2) { palette::RED } else { palette::DARK_RED };
        let warning = format!("{} -{}♥", special_name(shown.who.species), threat.damage);
        draw_plate(scene, &warning, top, palette::WHITE, fill);
    } else if shown.stance == Stance::Reeling {
        draw_plate(scene, "★ Reeling ★", top, palette::INK, palette::YELLOW);
    }
    if let Some(item) = shown.holds {
        scene.sprite_centered(items(item), home.shifted(24.0, 24.0));
    }
}

fn draw_plate(scene: &mut Scene, text: &str, top: Point, color: Rgba, fill: Rgba) {
    scene.rect(Rect::new(top.x - PLATE_WIDTH / 2.0, top.y, PLATE_WIDTH, PLATE_HEIGHT), fill);
    scene.pixel_text(text, top.shifted(0.0, 2.0), PixelText::new(color).centered());
}

/// Each status with the turns that it has left, in a row from `corner`.
pub(super) fn draw_statuses(scene: &mut Scene, fighter: &Fighter, corner: Point) {
    for (slot, status) in fighter.statuses().enumerate() {
        let name = match status {
            Status::Paralysed => "paralysed",
            Status::Poisoned => "poisoned",
            Status::OnFire => "on-fire",
        };
        let at = corner.shifted(STATUS_PITCH * slot as f32, 0.0);
        scene.rect(Rect::new(at.x - 1.0, at.y - 1.0, STATUS_PITCH - 1.0, 9.0), palette::INK);
        scene.sprite(SPRITES.get(name), at);
        scene.pixel_text(&fighter.turns_left(status).to_string(), at.shifted(9.0, 0.0), PixelText::new(palette::WHITE));
    }
}

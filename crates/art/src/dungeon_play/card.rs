//! The card of portraits that grows over the screen before a battle.

use levelsmith_dungeon::game::DungeonGame;

use super::{SCREEN, eased, progress, veil};
use crate::battle::draw_portrait;
use crate::{PixelText, Rect, Scene, palette};

/// How long the fade out of the card takes, and the fade into the battle.
pub(super) const FADE_TICKS: u16 = 14;
const OPENING_TICKS: u16 = 8;
const GROWING_TICKS: u16 = 18;
const STRIP_HEIGHT: f32 = 72.0;
const STREAKS: u16 = 18;
/// From the middle of the screen to where each side's portraits come to rest.
const PORTRAIT_OFFSET: f32 = 84.0;

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, pack: &[u32]) {
    let age = game.phase_age();
    let middle = SCREEN.center();
    let fades_at = game.tuning().card_ticks - FADE_TICKS;
    let grown = eased(progress(age.saturating_sub(fades_at - GROWING_TICKS), GROWING_TICKS));
    let height = STRIP_HEIGHT * progress(age, OPENING_TICKS) + (SCREEN.height() - STRIP_HEIGHT) * grown;
    let card = Rect::around(middle, SCREEN.width(), height);
    scene.rect(card.grown(2.0), palette::WHITE);
    scene.rect(card, palette::DEEP_BLUE);
    scene.rect(Rect { min: card.min.shifted(middle.x, 0.0), ..card }, palette::DEEP_RED);
    for streak in 0..STREAKS {
        let y = card.min.y + (f32::from(streak) + 0.5) / f32::from(STREAKS) * height;
        // The square scatters them along their rows.
        let x = ((f32::from(streak * streak * 37) + f32::from(age) * 9.0) % 400.0) - 60.0;
        scene.rect(Rect::new(x, y.floor(), 50.0, 1.0), palette::WHITE.with_alpha(40));
    }
    if age >= OPENING_TICKS {
        let away = 120.0 * (1.0 - eased(progress(age - OPENING_TICKS, 10)));
        draw_portrait(scene, None, middle.shifted(-PORTRAIT_OFFSET - away, 0.0), 2.0 + grown);
        let pack: Vec<_> = pack.iter().filter_map(|&number| game.challenger(number)).collect();
        for (place, enemy) in pack.iter().enumerate().rev() {
            let x = PORTRAIT_OFFSET + away + 30.0 * place as f32 - 10.0 * (pack.len() - 1) as f32;
            draw_portrait(scene, Some(enemy), middle.shifted(x, 0.0), 2.0 + grown / pack.len() as f32);
        }
        scene.pixel_text(
            "VS",
            middle.shifted(0.0, -10.0),
            PixelText::new(palette::YELLOW).scaled(3.0).centered().outlined(),
        );
    }
    veil(scene, palette::INK, progress(age.saturating_sub(fades_at), FADE_TICKS));
}

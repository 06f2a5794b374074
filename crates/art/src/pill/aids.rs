//! What is laid over a game's screen for those who play it: their keys, a countdown and hints.

use levelsmith_pill::Placement;

use super::glass::draw_panel;
use super::screen::{BOTTLE_TOP, COUNTER, SCREEN, SOLO_LEFT, SOLO_ZENNY};
use super::{draw_pill, tile_rect};
use crate::{PixelText, Point, Rect, Scene, Stroke, palette};

const CAP_HEIGHT: f32 = 11.0;
const CAP_PADDING: f32 = 3.0;
const GAP_AFTER_CAP: f32 = 4.0;
const ON_CAP: PixelText = PixelText::new(palette::INK).centered();
const MEANING: PixelText = PixelText::new(palette::MIST);

/// A key or a pad's button, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    /// Such as `Space`.
    pub control: String,
    /// Such as `Drop`.
    pub meaning: &'static str,
}

impl KeyLabel {
    fn cap_width(&self) -> f32 {
        (ON_CAP.width(&self.control) + 2.0 * CAP_PADDING).max(CAP_HEIGHT)
    }

    fn width(&self) -> f32 {
        self.cap_width() + GAP_AFTER_CAP + MEANING.width(self.meaning)
    }

    fn draw(&self, scene: &mut Scene, corner: Point) {
        let cap = Rect::new(corner.x, corner.y, self.cap_width(), CAP_HEIGHT);
        scene.rounded(cap, 2.0, palette::MIST, Stroke::NONE);
        scene.pixel_text(&self.control, Point::new(cap.center().x.floor(), corner.y + 2.0), ON_CAP);
        scene.pixel_text(self.meaning, Point::new(cap.max.x + GAP_AFTER_CAP, corner.y + 2.0), MEANING);
    }
}

/// Writes the keys of each player of a race, from the left, in two rows on the counter under their bottle.
pub fn draw_keys(scene: &mut Scene, players: &[Vec<KeyLabel>]) {
    const MARGIN: f32 = 8.0;
    const GAP: f32 = 10.0;
    const UNDER_BOTTLES: [f32; 2] = [128.0, 512.0];
    for (keys, middle) in players.iter().zip(UNDER_BOTTLES) {
        for (row, keys) in keys.chunks(keys.len().div_ceil(2).max(1)).enumerate() {
            let width = keys.iter().map(|key| key.width() + GAP).sum::<f32>() - GAP;
            let mut left = (middle - width / 2.0).min(SCREEN.max.x - MARGIN - width).max(MARGIN).floor();
            for key in keys {
                key.draw(scene, Point::new(left, COUNTER + 9.0 + (CAP_HEIGHT + 1.0) * row as f32));
                left += key.width() + GAP;
            }
        }
    }
}

/// Draws the `seconds` that are left before a race, and each player's keys. It leaves both bottles in sight.
pub fn draw_countdown(scene: &mut Scene, seconds: u32, players: &[Vec<KeyLabel>]) {
    const CARD: Rect = Rect::new(205.0, 131.0, 230.0, 188.0);
    const ROW: f32 = 15.0;
    draw_panel(scene, CARD);
    let top = Point::new(CARD.center().x, CARD.min.y);
    scene.pixel_text("Get ready", top.shifted(0.0, 9.0), MEANING.centered());
    let yellow = PixelText::new(palette::YELLOW);
    scene.pixel_text(&seconds.to_string(), top.shifted(0.0, 23.0), yellow.centered().scaled(6.0));
    let headings: &[&str] = if players.len() > 1 { &["← Player 1", "Player 2 →"] } else { &["← You"] };
    let column_width = CARD.width() / players.len() as f32;
    for (side, (keys, heading)) in players.iter().zip(headings).enumerate() {
        let widest_cap = keys.iter().map(KeyLabel::cap_width).fold(0.0, f32::max);
        let widest_meaning = keys.iter().map(|key| MEANING.width(key.meaning)).fold(0.0, f32::max);
        let middle = (CARD.min.x + column_width * (side as f32 + 0.5)).floor();
        let caps_end = (middle + (widest_cap - GAP_AFTER_CAP - widest_meaning) / 2.0).floor();
        scene.pixel_text(heading, Point::new(middle, top.y + 77.0), yellow.centered());
        for (row, key) in keys.iter().enumerate() {
            key.draw(scene, Point::new(caps_end - key.cap_width(), top.y + 92.0 + ROW * row as f32));
        }
    }
}

/// Marks where a hint would put the pill in hand, in a game for one that has run for `ticks`.
pub fn draw_hinted_place(scene: &mut Scene, placement: Placement, ticks: u64) {
    const TICKS_A_PULSE: u64 = 20;
    let [first, second] = placement.cells.map(tile_rect);
    let place = first.union(second);
    let mut mark = Scene::default();
    draw_pill(&mut mark, placement);
    // It is dimmed, so that it is not taken for a pill that has landed.
    mark.rect(place, palette::INK.faded(0.35));
    let reach = if (ticks / TICKS_A_PULSE).is_multiple_of(2) { 2.0 } else { 3.0 };
    mark.frame(place.grown(reach), Stroke::new(2.0, palette::LIGHT_GREEN));
    scene.place(mark, Point::new(SOLO_LEFT, BOTTLE_TOP), 1.0);
}

/// Has Zenny say `words`, in a game for one.
pub fn draw_speech(scene: &mut Scene, words: &str) {
    const WIDEST: f32 = 216.0;
    const PADDING: f32 = 6.0;
    let style = PixelText::new(palette::INK).centered();
    let text = style.wrap(words, WIDEST);
    let height = text.lines().count() as f32 * PixelText::LINE_HEIGHT + 2.0 * PADDING - 2.0;
    let tip = SOLO_ZENNY.shifted(6.0, -78.0);
    let middle = tip.shifted(0.0, -6.0 - height / 2.0);
    let bubble = Rect::around(middle, style.width(&text) + 2.0 * PADDING, height);
    scene.rounded(bubble, 4.0, palette::WHITE, Stroke::NONE);
    scene.polygon([tip.shifted(0.0, -7.0), tip.shifted(9.0, -7.0), tip], palette::WHITE);
    scene.pixel_text(&text, Point::new(middle.x, bubble.min.y + PADDING), style);
}

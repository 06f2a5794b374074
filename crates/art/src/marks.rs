//! Labels, arrows and curves, which maps and diagrams share. `unit` is the size of a screen pixel in the scene.

use levelsmith_base::Staircase;

use crate::palette::{self, Rgba};
use crate::{Align, Point, Rect, Scene, Stroke, Text};

// These are in units.
pub(crate) const CHIP_HEIGHT: f32 = 16.0;
const CHIP_FONT_SIZE: f32 = 12.0;
/// On both sides together.
const CHIP_PADDING: f32 = 8.0;
const CHIP_CORNER: f32 = 4.0;
const WIDEST_CHIP: f32 = 160.0;

/// Words on a small plate.
pub(crate) struct Chip<'a> {
    pub(crate) words: &'a str,
    pub(crate) fill: Rgba,
    pub(crate) align: Align,
    pub(crate) unit: f32,
    pub(crate) most_width: f32,
}

impl<'a> Chip<'a> {
    pub(crate) fn new(words: &'a str, unit: f32) -> Self {
        Self { words, fill: palette::INK.with_alpha(225), align: Align::Center, unit, most_width: WIDEST_CHIP * unit }
    }

    /// Returns the plate.
    pub(crate) fn draw(self, scene: &mut Scene, at: Point) -> Rect {
        let (plate, text) = self.laid_out(at);
        scene.rounded(plate, CHIP_CORNER * self.unit, self.fill, Stroke::new(self.unit, palette::INK));
        scene.text(text);
        plate
    }

    /// Draws a plate with square corners, which is batched with sprites, and leaves its words in `texts` for later.
    pub(crate) fn draw_plain(self, scene: &mut Scene, at: Point, texts: &mut Vec<Text>) -> Rect {
        let (plate, text) = self.laid_out(at);
        scene.rect(plate.grown(self.unit / 2.0), palette::INK);
        scene.rect(plate.grown(-self.unit / 2.0), self.fill);
        texts.push(text);
        plate
    }

    fn laid_out(&self, at: Point) -> (Rect, Text) {
        let Self { words, fill, align, unit, most_width } = *self;
        let ink = if is_light(fill) { palette::INK } else { palette::WHITE };
        let text = Text::new(words, at, CHIP_FONT_SIZE * unit, ink).aligned(Align::Center);
        let text = text.shortened(most_width - CHIP_PADDING * unit);
        let height = CHIP_HEIGHT * unit;
        let width = (text.width() + CHIP_PADDING * unit).max(height);
        let plate = Rect::around(at.shifted(width * (0.5 - align.share()), 0.0), width, height);
        (plate, Text { at: plate.center(), ..text })
    }
}

/// Whether dark letters read better on `color` than white ones. The eye weighs green most, and blue least.
fn is_light(color: Rgba) -> bool {
    const MID_GREY: u32 = 120;
    u32::from(color.r) * 3 + u32::from(color.g) * 6 + u32::from(color.b) > 10 * MID_GREY
}

/// The letter by which the two ends of staircase `number` are matched: A to Z, and then A2 and on.
pub(crate) fn stairs_letter(number: usize) -> String {
    const LETTERS: usize = 26;
    let letter = char::from(b'A' + (number % LETTERS) as u8);
    let round = number / LETTERS;
    if round == 0 { letter.into() } else { format!("{letter}{}", round + 1) }
}

/// The colour of both ends of staircase `number`.
pub(crate) fn stairs_color(number: usize) -> Rgba {
    use palette::{LIGHT_BLUE, LIGHT_CYAN, LIGHT_GREEN, LIGHT_ORANGE, LIGHT_PURPLE, PINK};
    let colors = [PINK, LIGHT_CYAN, LIGHT_ORANGE, LIGHT_GREEN, LIGHT_PURPLE, LIGHT_BLUE];
    colors[number % colors.len()]
}

/// The colour of cluster `number`.
pub(crate) fn cluster_color(number: usize) -> Rgba {
    let colors = [palette::LIGHT_BLUE, palette::PINK, palette::LIGHT_GREEN, palette::LIGHT_ORANGE, palette::PURPLE];
    colors[number % colors.len()]
}

/// From cold at 0 to hot at 1, growing lighter all the way, so that it reads in grey too.
pub(crate) fn heat(share: f32) -> Rgba {
    let stops = [palette::DARK_BLUE, palette::DARK_PINK, palette::ORANGE, palette::LIGHT_YELLOW];
    let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let index = (along as usize).min(stops.len() - 2);
    stops[index].mixed(stops[index + 1], along - index as f32)
}

/// A bow from `from` to `to`, which keeps clear of the straight ways between rooms.
pub(crate) fn arc(from: Point, to: Point) -> Vec<Point> {
    const PIECES: u8 = 24;
    /// How far to one side its handle lies, as a share of its length.
    const BEND: f32 = 0.16;
    let way = to - from;
    let handle = from.towards(to, 0.5) + Point::new(way.y, -way.x) * BEND;
    let point = |share: f32| from.towards(handle, share).towards(handle.towards(to, share), share);
    (0..=PIECES).map(|piece| point(f32::from(piece) / f32::from(PIECES))).collect()
}

/// An arrowhead half way along the `curve` of `stairs`, if they lead one way only.
pub(crate) fn draw_direction_of_stairs(
    scene: &mut Scene,
    stairs: &Staircase,
    curve: &[Point],
    length: f32,
    color: Rgba,
) {
    let Some(top) = stairs.gate.only_from else { return };
    let middle = curve.len() / 2;
    let behind = if top == stairs.from.room { middle - 1 } else { middle + 1 };
    draw_edged_arrowhead(scene, curve[behind], curve[middle], length, color);
}

/// An arrowhead with a dark edge, which can be seen on anything.
pub(crate) fn draw_edged_arrowhead(scene: &mut Scene, from: Point, tip: Point, length: f32, color: Rgba) {
    let ahead = (tip - from) * (length / from.distance_to(tip).max(f32::EPSILON));
    draw_arrowhead(scene, from, tip + ahead * 0.3, 1.45 * length, palette::INK);
    draw_arrowhead(scene, from, tip, length, color);
}

/// A triangle `length` long, with its point at `tip`, as on an arrow that comes from `from`.
pub(crate) fn draw_arrowhead(scene: &mut Scene, from: Point, tip: Point, length: f32, color: Rgba) {
    let back = (from - tip) * (length / from.distance_to(tip).max(f32::EPSILON));
    let side = Point::new(-back.y, back.x) * 0.6;
    scene.polygon([tip, tip + back + side, tip + back - side], color);
}

//! The games' pixel font, drawn as sprites.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::palette::{self, Rgba};
use crate::{Align, Point, Rect, Scene, Skin, Sprite, SpriteFile};

const SPRITES: SpriteFile = SpriteFile::Font;

/// The letters of the sheet's frames, in order.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789\
                       !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~←↑→↓×·…♥✓▶★";
/// Letters that are drawn as the first of their group.
const LOOKALIKES: &str = "AÀÁÂÃÄÅ CÇČ EÈÉÊË IÌÍÎÏ LŁ NÑ OÒÓÔÕÖØ SŠ UÙÚÛÜ YÝ ZŽ aàáâãäå cçč eèéêë iìíîï lł nñ \
                          oòóôõöø sšß uùúûü yýÿ zž -–—− '‘’ \"“” ·•";
const SPACE: f32 = 3.0;

/// Each letter's frame, cut to its width.
static GLYPHS: LazyLock<HashMap<char, Sprite>> = LazyLock::new(|| {
    let trimmed = |frame: &Sprite| {
        let has_ink = |&x: &u16| (0..frame.height).any(|y| Skin::built_in().sheet_of(*frame).pixel(*frame, x, y).a > 0);
        frame.part(0, 0, (0..frame.width).rfind(has_ink).map_or(0, |x| x + 1), frame.height)
    };
    let mut glyphs: HashMap<_, _> = LETTERS.chars().zip(SPRITES.frames("letters").iter().map(trimmed)).collect();
    for group in LOOKALIKES.split(' ') {
        let mut letters = group.chars();
        let plain = glyphs[&letters.next().expect("a group has letters")];
        glyphs.extend(letters.map(|letter| (letter, plain)));
    }
    glyphs
});

fn glyph(letter: char) -> Option<Sprite> {
    if letter.is_whitespace() {
        return None;
    }
    Some(GLYPHS.get(&letter).copied().unwrap_or_else(|| GLYPHS[&'?']))
}

fn advance(glyph: Option<Sprite>) -> f32 {
    glyph.map_or(SPACE, Sprite::width) + 1.0
}

/// How text is set in the pixel font, which has ASCII and `←↑→↓×·…♥✓▶★`. All digits are equally wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelText {
    color: Rgba,
    scale: f32,
    align: Align,
    /// Where dark copies are drawn behind it.
    backing: &'static [(f32, f32)],
}

impl PixelText {
    /// The height of a capital, at a scale of 1.
    pub const CAP_HEIGHT: f32 = 7.0;
    /// From one line to the next, at a scale of 1.
    pub const LINE_HEIGHT: f32 = 10.0;

    /// Plain text, aligned left.
    pub const fn new(color: Rgba) -> Self {
        Self { color, scale: 1.0, align: Align::Left, backing: &[] }
    }

    /// The same, with pixels of `scale` scene units.
    #[must_use]
    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The same, aligned otherwise.
    #[must_use]
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The same, centred on its position.
    #[must_use]
    pub const fn centered(self) -> Self {
        self.aligned(Align::Center)
    }

    /// The same, with a drop shadow.
    #[must_use]
    pub const fn shadowed(self) -> Self {
        Self { backing: &[(1.0, 1.0)], ..self }
    }

    /// The same, with a dark outline, which can be read on anything.
    #[must_use]
    pub const fn outlined(self) -> Self {
        Self { backing: &[(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (1.0, 1.0)], ..self }
    }

    /// The width of the longest line of `text`, in scene units.
    pub fn width(self, text: &str) -> f32 {
        let width = |line: &str| line.chars().map(|letter| advance(glyph(letter))).sum::<f32>() - 1.0;
        text.lines().map(width).fold(0.0, f32::max) * self.scale
    }

    /// `text` on one line, cut off with an ellipsis if it is wider than `width`.
    #[doc(hidden)]
    pub fn shortened(self, text: &str, width: f32) -> String {
        const MOST_LETTERS: usize = 200;
        let on_one_line = |letter: char| if letter.is_control() { ' ' } else { letter };
        let mut text: String = text.chars().map(on_one_line).take(MOST_LETTERS).collect();
        if self.width(&text) <= width {
            return text;
        }
        while self.width(&text) > width - 7.0 * self.scale && text.pop().is_some() {}
        text + "…"
    }

    /// `text` with line breaks in place of spaces, so that it is no wider than `width` unless one word is.
    pub fn wrap(self, text: &str, width: f32) -> String {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split_whitespace() {
                let longer = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
                if line.is_empty() || self.width(&longer) <= width {
                    line = longer;
                } else {
                    lines.push(std::mem::replace(&mut line, word.to_owned()));
                }
            }
            lines.push(line);
        }
        lines.join("\n")
    }
}

impl Scene {
    /// Adds text in the pixel font. `at` is the top of its first line, and `\n` starts another.
    pub fn pixel_text(&mut self, text: &str, at: Point, style: PixelText) {
        let dark = palette::INK.with_alpha(style.color.a);
        for &(dx, dy) in style.backing {
            self.pixel_letters(text, at, Point::new(dx, dy), PixelText { color: dark, ..style });
        }
        self.pixel_letters(text, at, Point::ZERO, style);
    }

    /// One copy of `text`, moved by `offset` of its own pixels.
    fn pixel_letters(&mut self, text: &str, at: Point, offset: Point, style: PixelText) {
        for (row, line) in text.lines().enumerate() {
            let mut x = offset.x - (style.width(line) / style.scale * style.align.share()).floor();
            let y = offset.y + row as f32 * PixelText::LINE_HEIGHT;
            for glyph in line.chars().map(glyph) {
                if let Some(sprite) = glyph {
                    let min = at + Point::new(x, y) * style.scale;
                    let max = min + Point::new(sprite.width(), sprite.height()) * style.scale;
                    self.sprite_in(sprite, Rect { min, max }).tint(style.color);
                }
                x += advance(glyph);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: PixelText = PixelText::new(palette::WHITE);

    #[test]
    fn every_letter_has_a_frame_and_a_counter_never_changes_width() {
        assert_eq!(LETTERS.chars().count(), SPRITES.frames("letters").len());
        assert!(('!'..='~').all(|letter| GLYPHS.contains_key(&letter)));
        assert!(('0'..='9').all(|digit| PLAIN.width(&digit.to_string()) == 5.0));
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_keeps_paragraphs() {
        assert_eq!(PLAIN.wrap("one two three\n\nfour", PLAIN.width("one two")), "one two\nthree\n\nfour");
    }
}

//! Smooth text, in the typeface that egui uses, so that a window and an image agree on its width.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

use crate::{Point, Rgba};

/// Which part of a line of text lies at its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

impl Align {
    /// The share of a line's width that lies to the left of its position.
    pub(crate) fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

/// One line of smooth text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// The words.
    pub text: String,
    /// Its left end, middle or right end, half way up the line.
    pub at: Point,
    /// The size of the font, in scene units.
    pub size: f32,
    /// Its colour.
    pub color: Rgba,
    /// Which of the three `at` is.
    pub align: Align,
}

impl Text {
    /// Text that starts at `at`. Line breaks and other control characters become spaces.
    pub fn new(text: impl AsRef<str>, at: Point, size: f32, color: Rgba) -> Self {
        let is_unprintable = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
        Self { text: text.as_ref().replace(is_unprintable, " "), at, size, color, align: Align::Left }
    }

    /// The same, aligned otherwise.
    #[must_use]
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Its width, in scene units.
    pub fn width(&self) -> f32 {
        self.glyphs().map(|glyph| glyph.advance).sum()
    }

    /// The same, cut short with an ellipsis if it is wider than `width`.
    #[must_use]
    pub fn shortened(mut self, width: f32) -> Self {
        if self.width() > width {
            let mut left = width - self.size;
            let fitting = self.glyphs().take_while(|glyph| {
                left -= glyph.advance;
                left >= 0.0
            });
            self.text = self.text.chars().take(fitting.count()).chain(['…']).collect();
        }
        self
    }

    /// The left end of the line on which the letters stand.
    pub(crate) fn baseline(&self) -> Point {
        self.at.shifted(-self.width() * self.align.share(), self.size * 0.35)
    }

    pub(crate) fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.text.chars().filter_map(|letter| {
            let font = FONTS.iter().find(|font| font.glyph_id(letter).0 != 0).or(FONTS.first())?;
            let (id, scale) = (font.glyph_id(letter), self.size / font.units_per_em()?);
            Some(Glyph { font, id, scale, advance: font.h_advance_unscaled(id) * scale })
        })
    }
}

/// A letter in the first font that has it.
pub(crate) struct Glyph {
    pub(crate) font: &'static FontRef<'static>,
    pub(crate) id: GlyphId,
    /// Scene units for each of the font's own.
    pub(crate) scale: f32,
    pub(crate) advance: f32,
}

static FONTS: LazyLock<Vec<FontRef<'static>>> = LazyLock::new(|| {
    use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};
    let files = [UBUNTU_LIGHT, HACK_REGULAR];
    files.into_iter().filter_map(|file| FontRef::try_from_slice(file).ok()).collect()
});

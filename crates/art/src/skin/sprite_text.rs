//! Reads the text files in which our sprites are drawn.
//!
//! ```text
//! # A comment. Each character of a row is a colour of the palette, and `.` is clear.
//! sprite spark 3x3
//! .y. y.y
//! yzy .z.
//! .y. y.y
//!
//! swap ice-spark spark y>c z>d
//! ```
//!
//! A sprite is 16x16 unless its line gives a size. Its frames stand side by side, or one below another with a blank
//! line between. Short rows, and rows that are missing at the bottom, are clear. `swap` makes a new sprite from an
//! earlier one of the same file, with some colours replaced. A line such as `color k 11566a` gives a character a
//! colour of the file's own, from there on.

use std::collections::HashMap;

use levelsmith_base::Size;

use crate::palette::{self, Rgba};

const USUAL_SIZE: Size = Size::new(16, 16);
const LONGEST_SIDE: i32 = 256;

/// A named sprite and the pixels of each of its frames, row by row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) name: &'static str,
    pub(crate) size: Size,
    pub(crate) frames: Vec<Vec<Rgba>>,
}

/// The drawings of a file, or its first fault.
pub(crate) fn parse(text: &'static str) -> Result<Vec<Drawing>, String> {
    let mut reader = Reader::default();
    for (line, number) in text.lines().zip(1..) {
        reader.read(line).map_err(|fault| format!("line {number}: {fault}"))?;
    }
    Ok(reader.drawings)
}

#[derive(Default)]
struct Reader {
    drawings: Vec<Drawing>,
    /// The first of the frames that are being read side by side.
    first_frame: usize,
    row: usize,
    own_colors: HashMap<char, Rgba>,
}

impl Reader {
    fn read(&mut self, line: &'static str) -> Result<(), String> {
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {
                self.row = 0;
                Ok(())
            }
            [first, ..] if first.starts_with('#') => Ok(()),
            ["sprite", name] => self.add(Drawing { name, size: USUAL_SIZE, frames: Vec::new() }),
            ["sprite", name, size] => self.add(Drawing { name, size: size.parse()?, frames: Vec::new() }),
            ["color", mark, hex] => self.add_color(mark, hex),
            ["swap", name, source, ref swaps @ ..] => self.swap(name, source, swaps),
            ref rows => self.read_rows(rows),
        }
    }

    fn add(&mut self, drawing: Drawing) -> Result<(), String> {
        if self.drawings.iter().any(|other| other.name == drawing.name) {
            return Err(format!("there is already a sprite named {}", drawing.name));
        }
        if drawing.size.width.max(drawing.size.height) > LONGEST_SIDE {
            return Err(format!("a sprite's side is at most {LONGEST_SIDE}"));
        }
        self.drawings.push(drawing);
        self.row = 0;
        Ok(())
    }

    fn add_color(&mut self, mark: &str, hex: &str) -> Result<(), String> {
        let mark = mark.parse().map_err(|_| format!("{mark} is not one character"))?;
        let rgb = u32::from_str_radix(hex, 16).map_err(|_| format!("{hex} is not a colour, such as 11566a"))?;
        self.own_colors.insert(mark, Rgba::hex(rgb));
        Ok(())
    }

    fn swap(&mut self, name: &'static str, source: &str, swaps: &[&str]) -> Result<(), String> {
        let pair = |swap: &&str| match *swap.chars().collect::<Vec<_>>() {
            [from, '>', to] => Ok((color(&self.own_colors, from)?, color(&self.own_colors, to)?)),
            _ => Err(format!("{swap} is not a swap, such as r>b")),
        };
        let swaps = swaps.iter().map(pair).collect::<Result<Vec<_>, _>>()?;
        let Some(original) = self.drawings.iter().find(|drawing| drawing.name == source) else {
            return Err(format!("no sprite above is named {source}"));
        };
        let mut drawing = Drawing { name, ..original.clone() };
        for pixel in drawing.frames.iter_mut().flatten() {
            if let Some(&(_, to)) = swaps.iter().find(|(from, _)| from == pixel) {
                *pixel = to;
            }
        }
        self.add(drawing)
    }

    fn read_rows(&mut self, rows: &[&str]) -> Result<(), String> {
        let Drawing { name, size, frames } = self.drawings.last_mut().ok_or("rows come after a `sprite` line")?;
        if self.row == 0 {
            self.first_frame = frames.len();
        }
        let width = size.width as usize;
        let y = self.row;
        self.row += 1;
        if y >= size.height as usize || rows.iter().any(|row| row.len() > width) {
            return Err(format!("{name} is larger than {size}"));
        }
        frames.resize(frames.len().max(self.first_frame + rows.len()), vec![Rgba::CLEAR; size.area()]);
        for (frame, row) in frames[self.first_frame..].iter_mut().zip(rows) {
            for (x, mark) in row.chars().enumerate() {
                frame[y * width + x] = color(&self.own_colors, mark)?;
            }
        }
        Ok(())
    }
}

fn color(own_colors: &HashMap<char, Rgba>, mark: char) -> Result<Rgba, String> {
    own_colors.get(&mark).copied().or(palette::of_mark(mark)).ok_or_else(|| format!("{mark} is not in the palette"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::{BLUE, RED};

    #[test]
    fn frames_stand_side_by_side_or_below_and_swaps_recolour_them() {
        let drawings = parse("sprite dot 2x1\nr .r\n\nrb\nswap other dot r>b b>r").unwrap();
        assert_eq!(drawings[0].frames, [[RED, Rgba::CLEAR], [Rgba::CLEAR, RED], [RED, BLUE]]);
        assert_eq!(drawings[1].frames[2], [BLUE, RED]);
    }

    #[test]
    fn a_files_own_colour_goes_before_the_palettes() {
        assert_eq!(parse("color r 010203\nsprite dot 2x1\nrb").unwrap()[0].frames, [[Rgba::hex(0x010203), BLUE]]);
    }

    #[test]
    fn a_fault_names_its_line() {
        assert_eq!(parse("sprite dot 2x2\nrrr").unwrap_err(), "line 2: dot is larger than 2x2");
        assert_eq!(parse("sprite dot 2x2\nrr\nr?").unwrap_err(), "line 3: ? is not in the palette");
    }
}

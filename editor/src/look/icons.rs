//! Icons drawn as lines, so that they are sharp at any screen scale.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use levelsmith_edit::Command;

/// Figures on a square of 24 units, parted by `;`. Each is a letter and then its numbers: `l` a line through points,
/// `p` a closed line, `f` a filled convex polygon, `c` a circle and `d` a dot, both by centre and radius.
#[derive(Clone, Copy)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub(crate) const CLOSE: Self = Self("l 7 7 17 17; l 17 7 7 17");
    pub(crate) const PLUS: Self = Self("l 12 5 12 19; l 5 12 19 12");
    pub(crate) const TICK: Self = Self("l 5 13 10 18 19 7");
    pub(crate) const DOT: Self = Self("d 12 12 4.5");
    pub(crate) const UP: Self = Self("l 6 15 12 9 18 15");
    pub(crate) const DOWN: Self = Self("l 6 9 12 15 18 9");
    pub(crate) const LEFT: Self = Self("l 15 6 9 12 15 18");
    pub(crate) const RIGHT: Self = Self("l 9 6 15 12 9 18");

    pub(crate) const PENCIL: Self = Self("p 4 20 5 15 16 4 20 8 9 19; l 13.5 6.5 17.5 10.5");
    pub(crate) const LAYERS: Self = Self("p 12 4 21 9 12 14 3 9; l 3 14 12 19 21 14");

    /// The icon of a command that has one.
    pub(crate) fn of(command: Command) -> Option<Self> {
        Some(Self(match command {
            Command::Select => "p 6 3 19 13 13 14 16 20 13.5 21 10.5 15 6 19",
            Command::SelectThings => {
                "l 3 8 3 3 8 3; l 16 3 21 3 21 8; l 21 16 21 21 16 21; l 8 21 3 21 3 16; c 12 12 4"
            }
            Command::SelectTiles => {
                "l 3 7 3 3 7 3; l 17 3 21 3 21 7; l 21 17 21 21 17 21; l 7 21 3 21 3 17; l 10 3 14 3; l 10 21 14 21; \
                 l 3 10 3 14; l 21 10 21 14; f 8 8 12 8 12 12 8 12; f 12 12 16 12 16 16 12 16"
            }
            Command::Room => "p 3 5 21 5 21 19 3 19; l 12 8.5 12 15.5; l 8.5 12 15.5 12",
            Command::Door => "l 6 21 6 3 18 3 18 21; l 3 21 21 21; d 14.5 12.5 1.4",
            Command::Gate => "l 3 21 3 4 21 4 21 21; l 9 4 9 18; l 15 4 15 18; l 3 9.5 21 9.5; l 3 14.5 21 14.5",
            Command::Stairs => "p 3 20 3 15 9 15 9 10 15 10 15 5 21 5 21 20",
            Command::Section => "p 3 4 21 4 21 20 3 20; f 3 20 21 4 21 20",
            Command::Place => "c 8 15 4.5; l 11.3 11.7 20 3; l 17 6 20.5 9.5; l 14 9 16.5 11.5",
            Command::Brush => Self::PENCIL.0,
            Command::Line => "l 6 18 18 6; d 5 19 2.3; d 19 5 2.3",
            Command::Rectangle => "p 5 6 19 6 19 18 5 18; d 5 6 2.3; d 19 18 2.3",
            Command::Fill => "p 10 5 18 13 11 20 3 12; l 7 2 10 5; f 3.5 12.5 17.5 13 11 20; d 20.5 18.5 2",
            Command::Decorate => {
                "p 12 3 14.5 9.5 21 12 14.5 14.5 12 21 9.5 14.5 3 12 9.5 9.5; d 19.5 4.5 1.6; d 4.5 19.5 1.6"
            }
            Command::Eraser => "p 14 4 21 11 12 20 7 20 3 15.5; l 8.5 9.5 15.5 16.5; l 12 20 21 20",
            Command::Picker => "l 13 7 4 16 3 21 8 20 17 11; l 11 5 19 13; f 14 6 17 3 21 7 18 10",
            Command::MirrorAcross => "l 12 3 12 21; f 8.5 7 8.5 17 2 17; p 15.5 7 15.5 17 22 17",
            Command::MirrorDown => "l 3 12 21 12; f 7 8.5 17 8.5 17 2; p 7 15.5 17 15.5 17 22",
            Command::Undo => "l 9 5 4 10 9 15; l 4 10 15 10 18.5 11.5 20 15 18.5 18.5 15 20 11 20",
            Command::Redo => "l 15 5 20 10 15 15; l 20 10 9 10 5.5 11.5 4 15 5.5 18.5 9 20 13 20",
            Command::ZoomIn => Self::PLUS.0,
            Command::ZoomOut => "l 5 12 19 12",
            Command::ZoomToFit => "l 4 9 4 4 9 4; l 15 4 20 4 20 9; l 20 15 20 20 15 20; l 9 20 4 20 4 15",
            Command::ZoomToSelection => "c 12 12 6; l 12 2 12 8; l 12 16 12 22; l 2 12 8 12; l 16 12 22 12",
            Command::Grid => "l 9 3 9 21; l 15 3 15 21; l 3 9 21 9; l 3 15 21 15",
            Command::Walkthrough => "l 7.5 19 17 19 19 15.5 17 12 7 12 5 8.5 7 5 16.5 5; c 5 19 2.3; d 19 5 2.6",
            Command::Palette => "c 10.5 10.5 6.5; l 15.5 15.5 21 21",
            Command::Generate => "p 4 4 20 4 20 20 4 20; d 8.5 8.5 1.6; d 12 12 1.6; d 15.5 15.5 1.6",
            Command::Gallery => {
                "p 4 4 10 4 10 10 4 10; p 14 4 20 4 20 10 14 10; p 4 14 10 14 10 20 4 20; p 14 14 20 14 20 20 14 20"
            }
            Command::Arrange => {
                "p 3 3 9 3 9 9 3 9; p 15 3 21 3 21 9 15 9; p 15 15 21 15 21 21 15 21; l 9 6 15 6; l 18 9 18 15"
            }
            Command::MergePlaces => "l 2 12 10 12; l 6.5 8 10 12 6.5 16; l 22 12 14 12; l 17.5 8 14 12 17.5 16",
            Command::Play => "f 7 4 20 12 7 20",
            Command::Prove => "p 12 3 20 6 19.5 13 16.5 18 12 21 7.5 18 4.5 13 4 6; l 8.5 12 11 14.5 15.5 9",
            Command::Open => "p 3 5 9 5 11 8 21 8 21 19 3 19",
            Command::CopyCommandLine => "p 9 9 20 9 20 20 9 20; l 5 15 4 15 4 4 15 4 15 5",
            _ => return None,
        }))
    }

    pub(crate) fn paint(self, painter: &Painter, rect: Rect, color: Color32) {
        let unit = rect.width().min(rect.height()) / 24.0;
        let stroke = Stroke::new((1.9 * unit).max(1.2), color);
        for figure in self.0.split(';') {
            let mut words = figure.split_whitespace();
            let letter = words.next();
            let numbers: Vec<f32> = words.map(|word| word.parse().expect("a letter is followed by numbers")).collect();
            let point = |pair: &[f32]| rect.center() + vec2(pair[0] - 12.0, pair[1] - 12.0) * unit;
            let points: Vec<Pos2> = numbers.chunks_exact(2).map(point).collect();
            painter.add(match letter {
                Some("c") => Shape::circle_stroke(points[0], numbers[2] * unit, stroke),
                Some("d") => Shape::circle_filled(points[0], numbers[2] * unit, color),
                Some("p") => Shape::closed_line(points, stroke),
                Some("f") => Shape::convex_polygon(points, color, Stroke::NONE),
                _ => Shape::line(points, stroke),
            });
        }
    }
}

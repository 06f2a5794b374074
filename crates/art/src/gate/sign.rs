//! A row of pictures that tells all that a gate asks.
//!
//! Each demand of a condition has a plate of its own, so `hookshot and (water or gem >= 3)` needs no brackets.

use levelsmith_base::{Cell, Condition, Direction, Gate, Item};

use super::{GateArt, Named, SwitchStyle};
use crate::palette::{self, Rgba};
use crate::room::{along_wall, heading};
use crate::{PixelText, Point, Rect, Scene, Sprite, SpriteFile, TILE};

/// A longer condition ends in an ellipsis.
const MOST_PICTURES: usize = 4;
const ORB_SIDE: f32 = 14.0;
const SHACKLE_HEIGHT: f32 = 6.0;
const RIM: f32 = 1.0;
const LETTERS: PixelText = PixelText::new(palette::WHITE);

/// Where a gate is seen from, which decides how its direction is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Viewpoint {
    /// From this room, on a line that leaves it in this direction.
    Across(Cell, Direction),
    /// At the end of a staircase in this room.
    StairEnd(Cell),
}

/// One picture or word on a plate.
#[derive(Clone, Debug)]
pub(crate) enum Symbol {
    Pickup(Scene),
    /// A switch, in the state that is asked for.
    Orb(SwitchStyle, bool),
    Word(String),
}

#[derive(Clone, Debug)]
pub(crate) enum SignPart {
    /// A sprite with no plate, turned from pointing up.
    Bare(Sprite, Direction),
    /// One demand of a condition.
    Plate(Vec<Symbol>),
    /// A padlock that bears the item which it spends.
    Toll(Symbol),
}

impl SignPart {
    /// It says that the thing or the staircase is not seen until the rest holds.
    pub(super) fn hidden() -> Self {
        Self::Bare(SpriteFile::Puzzles.get("hidden"), Direction::Up)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sign {
    pub(crate) parts: Vec<SignPart>,
}

impl GateArt<'_> {
    /// All that `gate` asks before the hero comes.
    pub(crate) fn sign(&self, gate: &Gate, viewpoint: Viewpoint) -> Sign {
        let mut sign = self.sign_of_wants(gate, false);
        if gate.is_hidden {
            sign.parts.insert(0, SignPart::hidden());
        }
        let bare = |name, direction| SignPart::Bare(SpriteFile::Gates.get(name), direction);
        for (from, near_name, far_name) in [(gate.opens_from, "bar", "barred"), (gate.only_from, "one-way", "no-entry")]
        {
            let Some(from) = from else { continue };
            sign.parts.push(match viewpoint {
                Viewpoint::Across(room, side) => bare(near_name, if room == from { side } else { side.opposite() }),
                Viewpoint::StairEnd(room) if room == from => bare(near_name, Direction::Down),
                Viewpoint::StairEnd(_) => bare(far_name, Direction::Up),
            });
        }
        sign
    }

    /// What `gate` still spends, and what it needs.
    pub(crate) fn sign_of_wants(&self, gate: &Gate, is_opened: bool) -> Sign {
        let mut sign = gate.needs.as_ref().map(|needs| self.sign_of_condition(needs)).unwrap_or_default();
        if let Some(item) = &gate.spends
            && !is_opened
        {
            sign.parts.insert(0, self.lock_for(item));
        }
        sign
    }

    /// The padlock of a way that spends `item`.
    pub(super) fn lock_for(&self, item: &str) -> SignPart {
        if item == Item::SmallKey.name() {
            SignPart::Bare(SpriteFile::Gates.get("padlock"), Direction::Up)
        } else {
            SignPart::Toll(self.symbol(item, true))
        }
    }

    pub(crate) fn sign_of_condition(&self, needs: &Condition) -> Sign {
        let demands = if let Condition::All(parts) = needs { parts } else { std::slice::from_ref(needs) };
        let mut writer = PlateWriter { art: self, symbols: Vec::new(), pictures_left: MOST_PICTURES, is_cut: false };
        let mut sign = Sign::default();
        for demand in demands {
            writer.write(demand);
            sign.parts.push(SignPart::Plate(std::mem::take(&mut writer.symbols)));
            if writer.is_cut {
                break;
            }
        }
        sign
    }

    fn symbol(&self, name: &str, is_on: bool) -> Symbol {
        match self.named(name) {
            Named::Pickup(kind) => Symbol::Pickup(self.thing_icon(&kind)),
            Named::Switch(style) => Symbol::Orb(style, is_on),
            Named::Unknown => Symbol::Word("?".to_owned()),
        }
    }
}

struct PlateWriter<'a> {
    art: &'a GateArt<'a>,
    symbols: Vec<Symbol>,
    pictures_left: usize,
    is_cut: bool,
}

impl PlateWriter<'_> {
    fn write(&mut self, condition: &Condition) {
        if self.pictures_left == 0 {
            self.word("…");
            self.is_cut = true;
            return;
        }
        match condition {
            Condition::Name(name) => self.picture(name, true),
            Condition::Not(name) => self.picture(name, false),
            Condition::AtLeast(name, least) => {
                self.picture(name, true);
                self.word(&format!("×{least}"));
            }
            Condition::All(parts) => self.write_joined(parts, "+"),
            Condition::Any(parts) => self.write_joined(parts, "or"),
        }
    }

    fn write_joined(&mut self, parts: &[Condition], joint: &str) {
        for (index, part) in parts.iter().enumerate() {
            if self.is_cut {
                return;
            }
            if index > 0 {
                self.word(joint);
            }
            // Only `and` lies round an `or`, and binds more tightly.
            let has_brackets = matches!(part, Condition::Any(_));
            if has_brackets {
                self.word("(");
            }
            self.write(part);
            if has_brackets {
                self.word(")");
            }
        }
    }

    fn picture(&mut self, name: &str, is_on: bool) {
        self.pictures_left -= 1;
        self.symbols.push(self.art.symbol(name, is_on));
    }

    fn word(&mut self, word: &str) {
        self.symbols.push(Symbol::Word(word.to_owned()));
    }
}

fn runs_down(wall: Direction) -> bool {
    along_wall(wall) == Direction::Down
}

/// A rectangle `length` long in the direction of a sign on `wall`.
fn lying_along(wall: Direction, center: Point, length: f32, breadth: f32) -> Rect {
    if runs_down(wall) { Rect::around(center, breadth, length) } else { Rect::around(center, length, breadth) }
}

/// The middles of pieces of `lengths`, laid end to end round `center`.
fn lay_out(lengths: impl Iterator<Item = f32> + Clone, center: Point, wall: Direction, scale: f32) -> Vec<Point> {
    let step = heading(along_wall(wall)) * scale;
    let mut start = -lengths.clone().sum::<f32>() / 2.0;
    let mut middles = Vec::new();
    for length in lengths {
        middles.push(center + step * (start + length / 2.0));
        start += length;
    }
    middles
}

impl Sign {
    /// How wide it is across its wall, at a scale of 1.
    pub(crate) const BREADTH: f32 = TILE + 2.0 * RIM;

    /// How far it runs along `wall`, at a scale of 1.
    pub(crate) fn length(&self, wall: Direction) -> f32 {
        self.parts.iter().map(|part| part.length(wall)).sum()
    }

    /// How tall it is in a row, at a scale of 1.
    pub(crate) fn height(&self) -> f32 {
        let height_of = |part: &SignPart| match part {
            SignPart::Bare(..) => TILE,
            SignPart::Plate(_) => Self::BREADTH,
            SignPart::Toll(_) => Self::BREADTH + SHACKLE_HEIGHT,
        };
        self.parts.iter().map(height_of).fold(TILE, f32::max)
    }

    /// How far a toll's shackle stands above the plates, at a scale of 1.
    pub(crate) fn headroom(&self) -> f32 {
        (self.height() - Self::BREADTH).max(0.0)
    }

    /// `scale`, or less if it would then be longer than `most_length`.
    pub(crate) fn fitting_scale(&self, wall: Direction, scale: f32, most_length: f32) -> f32 {
        scale.min(most_length / self.length(wall))
    }

    pub(crate) fn draw(&self, scene: &mut Scene, center: Point, wall: Direction, scale: f32) {
        let middles = lay_out(self.parts.iter().map(|part| part.length(wall)), center, wall, scale);
        for (part, middle) in self.parts.iter().zip(middles) {
            part.draw(scene, middle, wall, scale);
        }
    }

    /// Draws it in a row, as near to `center` and to `scale` as keeps it inside `area`.
    pub(crate) fn draw_inside(&self, scene: &mut Scene, center: Point, scale: f32, area: Rect) {
        let scale = self.fitting_scale(Direction::Up, scale, area.width());
        let half_width = self.length(Direction::Up) * scale / 2.0;
        let half_height = (Self::BREADTH * scale).min(area.height()) / 2.0;
        let x = center.x.min(area.max.x - half_width).max(area.min.x + half_width);
        let y = center.y.min(area.max.y - half_height).max(area.min.y + half_height);
        self.draw(scene, Point::new(x, y), Direction::Up, scale);
    }
}

impl SignPart {
    fn length(&self, wall: Direction) -> f32 {
        match self {
            Self::Bare(sprite, _) => sprite.width().max(sprite.height()),
            Self::Plate(symbols) => symbols.iter().map(|symbol| symbol.length(wall)).sum::<f32>() + 2.0 * RIM,
            Self::Toll(_) => Sign::BREADTH,
        }
    }

    fn draw(&self, scene: &mut Scene, center: Point, wall: Direction, scale: f32) {
        let plate = |breadth: f32| lying_along(wall, center, self.length(wall) * scale, breadth * scale);
        match self {
            Self::Bare(sprite, direction) => {
                scene.sprite_centered(*sprite, center).scale(scale).turn(*direction as u8);
            }
            // An orb is a sign in itself.
            Self::Plate(symbols) if matches!(symbols[..], [Symbol::Orb(..)]) => {
                symbols[0].draw(scene, center, wall, scale);
            }
            Self::Plate(symbols) => {
                draw_plate(scene, plate(Sign::BREADTH), palette::MIST, scale);
                let middles = lay_out(symbols.iter().map(|symbol| symbol.length(wall)), center, wall, scale);
                for (symbol, middle) in symbols.iter().zip(middles) {
                    symbol.draw(scene, middle, wall, scale);
                }
            }
            Self::Toll(symbol) => {
                let shackle = SpriteFile::Things.get("shackle");
                let rise = (Sign::BREADTH + SHACKLE_HEIGHT) / 2.0 * scale;
                let size = SHACKLE_HEIGHT / shackle.height() * scale;
                scene.sprite_centered(shackle, center.shifted(0.0, -rise)).scale(size).tint(palette::YELLOW);
                draw_plate(scene, plate(Sign::BREADTH), palette::YELLOW, scale);
                symbol.draw(scene, center, wall, scale);
            }
        }
    }
}

fn draw_plate(scene: &mut Scene, plate: Rect, rim: Rgba, scale: f32) {
    scene.rect(plate, rim);
    scene.rect(plate.grown(-RIM * scale), palette::SLATE);
}

impl Symbol {
    fn length(&self, wall: Direction) -> f32 {
        match self {
            Self::Pickup(_) => TILE,
            Self::Orb(..) => ORB_SIDE,
            Self::Word(_) if runs_down(wall) => PixelText::LINE_HEIGHT,
            // An even length keeps its neighbours on whole pixels.
            Self::Word(word) => (LETTERS.width(word) / 2.0).ceil() * 2.0 + 2.0,
        }
    }

    fn draw(&self, scene: &mut Scene, center: Point, wall: Direction, scale: f32) {
        match self {
            Self::Pickup(icon) => scene.place_copy(icon, center - icon.bounds.center() * scale, scale),
            Self::Orb(style, is_on) => style.draw_orb(scene, *is_on, center, scale),
            Self::Word(word) => {
                let squeeze = if runs_down(wall) { (TILE / LETTERS.width(word)).min(1.0) } else { 1.0 };
                let size = scale * squeeze;
                let top = center.shifted(0.0, -(PixelText::CAP_HEIGHT / 2.0).ceil() * size);
                scene.pixel_text(word, top, LETTERS.scaled(size).centered());
            }
        }
    }
}

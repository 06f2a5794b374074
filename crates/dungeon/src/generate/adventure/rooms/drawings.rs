//! The floors in `assets/adventure`, sorted by theme and by what they are for.
//!
//! A drawing has *variants*: its mirror images, in each material and inside each of the theme's rims. There are
//! thousands, so each is painted and checked when it is first drawn, and never again.

use std::sync::OnceLock;

use levelsmith_base::{Chance, Defs, Floor, Size, Terrain, Theme, Tile, Trigger};
use smallvec::SmallVec;

use super::checked_floor::{CheckedFloor, PaintedFloor};
use crate::generate::draws::from_random_start;
use crate::generate::floors::patterns::{Fit, Pattern, marks, patterns, terrain_of, use_own_tiles};

const PUZZLES: &str = include_str!("../../../../assets/adventure/puzzles.txt");

/// The most plates that a drawing has.
pub(super) const MOST_PLATES: usize = 3;
/// So many draws look for a drawing that the dungeon has not had, before any is taken that fits.
const DRAWS_FOR_A_FRESH_ONE: usize = 12;
/// So many variants of each drawing are then tried.
const VARIANTS_TRIED: usize = 8;

const MATERIALS: [Terrain; 2] = [Terrain::Solid, Terrain::Water];
const MIRROR_IMAGES: usize = 4;

fn drawn_for(theme: Theme) -> &'static str {
    match theme {
        Theme::Stone => include_str!("../../../../assets/adventure/stone.txt"),
        Theme::Cave => include_str!("../../../../assets/adventure/cave.txt"),
        Theme::Ice => include_str!("../../../../assets/adventure/ice.txt"),
        Theme::Temple => include_str!("../../../../assets/adventure/temple.txt"),
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    }
}

/// What a floor is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FloorKind {
    Ordinary,
    Start,
    Chalice,
    /// A mini-boss's.
    Champion,
    /// An ordinary one with a few movable blocks.
    Blocks,
    /// Its one treasure takes several pushes to reach.
    Vault,
    Eye,
    /// From one to [`MOST_PLATES`].
    Plates(usize),
    /// One plate, in a room that is too small for a real puzzle.
    CrampedPlate,
}

impl FloorKind {
    /// What will do where no floor of this kind fits.
    pub(super) fn simpler(self) -> Option<Self> {
        match self {
            Self::Plates(count @ 2..) => Some(Self::Plates(count - 1)),
            Self::Plates(_) => Some(Self::CrampedPlate),
            Self::Start | Self::Chalice | Self::Champion | Self::Blocks | Self::Vault | Self::Eye => {
                Some(Self::Ordinary)
            }
            Self::Ordinary | Self::CrampedPlate => None,
        }
    }
}

/// Which of the theme's rims are laid round a pattern.
#[derive(Clone, Copy, Debug)]
enum Rim {
    None,
    /// Each in turn, and then none, for a room in which a rim would be in the way.
    Any,
}

/// A group of patterns in a file.
struct Heading {
    name: &'static str,
    kind: FloorKind,
    fit: Fit,
    rim: Rim,
}

const fn heading(name: &'static str, kind: FloorKind, fit: Fit, rim: Rim) -> Heading {
    Heading { name, kind, fit, rim }
}

const THEME_HEADINGS: [Heading; 5] = [
    heading("middle", FloorKind::Ordinary, Fit::Stretched, Rim::Any),
    heading("whole", FloorKind::Ordinary, Fit::Stretched, Rim::None),
    heading("start", FloorKind::Start, Fit::Stretched, Rim::None),
    heading("champion", FloorKind::Champion, Fit::Stretched, Rim::None),
    heading("chalice", FloorKind::Chalice, Fit::Stretched, Rim::None),
];

const PUZZLE_HEADINGS: [Heading; 8] = [
    heading("one-plate", FloorKind::Plates(1), Fit::Centred, Rim::Any),
    heading("two-plates", FloorKind::Plates(2), Fit::Centred, Rim::Any),
    heading("three-plates", FloorKind::Plates(3), Fit::Centred, Rim::Any),
    heading("cramped-plate", FloorKind::CrampedPlate, Fit::InCorner, Rim::None),
    heading("vault", FloorKind::Vault, Fit::Centred, Rim::Any),
    heading("blocks", FloorKind::Blocks, Fit::Centred, Rim::Any),
    heading("eye", FloorKind::Eye, Fit::Centred, Rim::Any),
    heading("eye-in-a-corner", FloorKind::Eye, Fit::InCorner, Rim::None),
];

#[derive(Debug)]
struct Drawing {
    kind: FloorKind,
    pattern: Pattern,
    fit: Fit,
    /// Once it has been checked, each has a floor if it keeps the rules.
    variants: Vec<OnceLock<Option<Box<CheckedFloor>>>>,
}

/// A drawing's place among those of its theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DrawingId(usize);

/// All that one theme has, for one room size.
#[derive(Debug)]
pub(super) struct Drawings {
    size: Size,
    defs: Defs,
    rims: Vec<Pattern>,
    drawings: Vec<Drawing>,
}

impl Drawings {
    pub(super) fn new(theme: Theme, size: Size, defs: &Defs) -> Self {
        let rims = patterns(drawn_for(theme), "rim");
        let mut drawings = Vec::new();
        for (text, headings) in [(drawn_for(theme), &THEME_HEADINGS[..]), (PUZZLES, &PUZZLE_HEADINGS)] {
            for heading in headings {
                let rim_choices = match heading.rim {
                    Rim::None => 1,
                    Rim::Any => rims.len() + 1,
                };
                for pattern in patterns(text, heading.name) {
                    let variants = vec![OnceLock::new(); rim_choices * MATERIALS.len() * MIRROR_IMAGES];
                    drawings.push(Drawing { kind: heading.kind, pattern, fit: heading.fit, variants });
                }
            }
        }
        Self { size, defs: defs.clone(), rims, drawings }
    }

    /// A floor of `kind` that `fits`, and if a few draws find one, from a drawing that is not among those `used`.
    pub(super) fn draw(
        &self,
        kind: FloorKind,
        used: &[DrawingId],
        chance: &mut Chance,
        fits: impl Fn(&CheckedFloor) -> bool,
    ) -> Option<(&CheckedFloor, DrawingId)> {
        let all = (0..self.drawings.len()).map(DrawingId);
        let shelf: SmallVec<[DrawingId; 32]> = all.filter(|id| self.drawings[id.0].kind == kind).collect();
        let fresh: SmallVec<[DrawingId; 32]> = shelf.iter().copied().filter(|id| !used.contains(id)).collect();
        let try_variant = |id: DrawingId, chance: &mut Chance| {
            let floor = self.variant(id, chance.below(self.drawings[id.0].variants.len()))?;
            if fits(floor) { Some((floor, id)) } else { None }
        };
        for _ in 0..DRAWS_FOR_A_FRESH_ONE {
            let Some(&id) = chance.pick(&fresh) else { break };
            if let Some(found) = try_variant(id, chance) {
                return Some(found);
            }
        }
        for place in from_random_start(shelf.len(), chance) {
            if let Some(found) = (0..VARIANTS_TRIED).find_map(|_| try_variant(shelf[place], chance)) {
                return Some(found);
            }
        }
        None
    }

    fn variant(&self, id: DrawingId, number: usize) -> Option<&CheckedFloor> {
        let drawing = &self.drawings[id.0];
        let check = || {
            // Its places are the same for every seed, and whichever seed comes to it first.
            let chance = &mut Chance::new((id.0 as u64) << u32::BITS | number as u64);
            let mut painted = self.paint(drawing, number)?;
            use_own_tiles(&mut painted.floor, &self.defs, chance);
            CheckedFloor::new(painted, chance).map(Box::new)
        };
        drawing.variants[number].get_or_init(check).as_deref()
    }

    /// The variant of this `number`, unless the room is so small that a part of its puzzle is cut off.
    fn paint(&self, drawing: &Drawing, number: usize) -> Option<PaintedFloor> {
        let size = self.size;
        let image = number % MIRROR_IMAGES;
        let material = MATERIALS[number / MIRROR_IMAGES % MATERIALS.len()];
        let rim_number = number / MIRROR_IMAGES / MATERIALS.len();
        let mirrored = |tile: Tile| {
            let x = if image % 2 == 1 { size.width - 1 - tile.x } else { tile.x };
            let y = if image / 2 == 1 { size.height - 1 - tile.y } else { tile.y };
            Tile::new(x, y)
        };
        let mut painted = PaintedFloor::bare(Floor::new(size));
        if let Some(rim) = rim_number.checked_sub(1) {
            for (tile, mark) in marks(&self.rims[rim], Fit::Stretched, size) {
                painted.floor.set(mirrored(tile), terrain_of(mark, material));
            }
        }
        let marks = marks(&drawing.pattern, drawing.fit, size);
        let is_piece = |mark: char| "BPET".contains(mark);
        let pieces = drawing.pattern.iter().flat_map(|row| row.iter()).filter(|&&mark| is_piece(mark.into())).count();
        if marks.iter().filter(|&&(_, mark)| is_piece(mark)).count() < pieces {
            return None;
        }
        for (tile, mark) in marks {
            let tile = mirrored(tile);
            match mark {
                'P' => painted.switches.push((tile, Trigger::Block)),
                'E' => painted.switches.push((tile, Trigger::Arrow)),
                'T' => painted.treasure = Some(tile),
                mark => painted.floor.set(tile, terrain_of(mark, material)),
            }
        }
        Some(painted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_keeps_the_rules_in_a_room_of_the_usual_size() {
        for &theme in Theme::ALL {
            let drawings = Drawings::new(theme, Size::new(13, 7), &Defs::default());
            for (place, drawing) in drawings.drawings.iter().enumerate() {
                let rows = drawing.pattern.map(String::from_utf8_lossy).join("\n");
                assert!(drawings.variant(DrawingId(place), 0).is_some(), "{theme}:\n{rows}");
            }
        }
    }
}

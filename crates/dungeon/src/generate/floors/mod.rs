//! The floors that rooms are given.
//!
//! Each floor is examined once, when the generator is made, and shelved under every use and arrangement of doors that
//! it is right for. Furnishing a room is then a draw from one shelf, with nothing left to check.

mod area;
mod design;
mod stencils;
mod templates;

pub(super) use area::Area;
pub(super) use design::Design;
use levelsmith_base::{Chance, Defs, Direction, Floor, Refusal, Role, RoomSet, Sides, Template};

use super::Settings;
use super::bounds::Bounds;
use super::layout::MOST_FLIGHTS;

/// What a room needs of its floor, beside its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Role(Role),
    /// Places for so many staircases, and perhaps one in the open for a key or an item.
    Room {
        stairs: usize,
        has_prize: bool,
    },
    /// A place for an item behind a movable block.
    Cache,
}

impl Need {
    const COUNT: usize = 4 + 2 * (MOST_FLIGHTS + 1);

    fn all() -> impl Iterator<Item = Self> {
        let rooms =
            (0..=MOST_FLIGHTS).flat_map(|stairs| [false, true].map(|has_prize| Self::Room { stairs, has_prize }));
        rooms.chain(Role::ALL.iter().copied().map(Self::Role)).chain([Self::Cache])
    }

    #[inline]
    fn shelf(self, doors: Sides) -> usize {
        let need = match self {
            Self::Role(role) => role as usize,
            Self::Cache => 3,
            Self::Room { stairs, has_prize } => 4 + 2 * stairs.min(MOST_FLIGHTS) + usize::from(has_prize),
        };
        Direction::ALL.into_iter().fold(need, |shelf, side| 2 * shelf + usize::from(doors.contains(side)))
    }
}

/// The sixteen arrangements of doors, beginning with none.
fn arrangements() -> impl Iterator<Item = Sides> {
    (0..16).map(|bits| Direction::ALL.into_iter().filter(|&side| bits >> side as u8 & 1 == 1).collect())
}

/// Designs, each with the sum of the weights up to and including its own.
type Shelf = Vec<(u64, u32)>;

/// Every floor that a generator has.
#[derive(Clone, Debug)]
pub(super) struct Catalog {
    designs: Vec<Design>,
    shelves: Vec<Shelf>,
    /// Plain floor, for what a designer's own dungeon needs and no design offers.
    bare: Design,
}

impl Catalog {
    pub(super) fn new(
        settings: &Settings,
        bounds: &Bounds,
        room_set: Option<&RoomSet>,
        defs: &Defs,
    ) -> Result<Self, Refusal> {
        let chance = &mut Chance::new(0);
        let bare = Design::new(&Template::new("", Floor::new(bounds.room_size)), chance);
        let designs = match room_set {
            Some(room_set) => templates::designs(room_set, settings, bounds.room_size, chance)?,
            None => stencils::designs(bounds.room_size, defs, chance),
        };
        let mut shelves = vec![Shelf::new(); Need::COUNT * 16];
        for (need, doors) in Need::all().flat_map(|need| arrangements().map(move |doors| (need, doors))) {
            let shelf = &mut shelves[need.shelf(doors)];
            let mut stock = |role: Option<Role>| {
                let mut total = 0;
                let fits = |design: &Design| design.is_kept_for(role) && design.fits(need, doors, bounds.difficulty);
                for (design, index) in designs.iter().zip(0..).filter(|(design, _)| fits(design)) {
                    total += design.weight;
                    shelf.push((total, index));
                }
                total > 0
            };
            if !matches!(need, Need::Role(role) if stock(Some(role))) {
                stock(None);
            }
        }
        let catalog = Self { designs, shelves, bare };
        catalog.check_stock(bounds).map(|()| catalog)
    }

    /// Any layout may call for any arrangement of doors, so a gap is refused whatever the seed.
    fn check_stock(&self, bounds: &Bounds) -> Result<(), Refusal> {
        let can_arise = |need, doors: Sides| match need {
            Need::Room { stairs, .. } => {
                stairs <= bounds.stairs.most as usize
                    && (doors != Sides::NONE || stairs > 0 && bounds.clusters.most > 1)
            }
            Need::Role(Role::Start) => doors != Sides::NONE,
            Need::Role(Role::Boss) => doors.count() == 2,
            Need::Role(Role::Chalice) => doors.count() == 1,
            Need::Cache => false,
        };
        for need in Need::all() {
            let gaps = arrangements().filter(|&doors| can_arise(need, doors) && !self.has(need, doors));
            if let Some(doors) = gaps.min_by_key(|doors| doors.count()) {
                return Err(templates::gap(need, doors));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn has(&self, need: Need, doors: Sides) -> bool {
        !self.shelves[need.shelf(doors)].is_empty()
    }

    /// A design by weight. The first few draws must please `is_welcome`, which is given the design and its number.
    #[inline]
    pub(super) fn draw(
        &self,
        need: Need,
        doors: Sides,
        chance: &mut Chance,
        is_welcome: impl Fn(&Design, usize) -> bool,
    ) -> (&Design, usize) {
        const SECOND_THOUGHTS: usize = 2;
        let shelf = &self.shelves[need.shelf(doors)];
        let Some(&(total, _)) = shelf.last() else { return (&self.bare, 0) };
        let mut draw = || {
            let drawn = ((u128::from(chance.bits()) * u128::from(total)) >> 64) as u64;
            let number = shelf[shelf.partition_point(|&(passed, _)| passed <= drawn)].1 as usize;
            (&self.designs[number], number)
        };
        (0..SECOND_THOUGHTS).map(|_| draw()).find(|&(design, number)| is_welcome(design, number)).unwrap_or_else(draw)
    }
}

//! The templates that rooms are made from.
//!
//! Each is examined once, when the generator is made, and shelved under every need and arrangement of doors that it is
//! right for. Giving a room its floor is then a draw from one shelf, with nothing left to check.

mod built_in;
pub(super) mod patterns;
mod places;
mod prepared;
mod room_set;

pub use built_in::TAGS_OF_OWN_FLOORS;
use levelsmith_base::rules::RoomChecker;
use levelsmith_base::{Chance, Defs, Direction, Floor, Refusal, Role, RoomSet, Sides, Template};
pub(super) use places::{
    StairTiles, choose_enemy_tiles, choose_stair_tiles, near_entrances, out_of_blocks_way, stairs_leave_whole,
};
pub(super) use prepared::PreparedTemplate;
pub use room_set::room_set_faults;

use super::Settings;
use super::bounds::Bounds;
use super::layout::MOST_STAIRS_IN_A_ROOM;

/// How many draws may be turned down before one is taken as it comes.
const MOST_REDRAWS: usize = 2;

/// What a room needs of its floor, beside its doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Role(Role),
    /// Places for so many staircases, and perhaps one in the open for a pickup.
    Ordinary {
        stairs: usize,
        has_pickup: bool,
    },
    /// A place for an item behind a movable block.
    HiddenItem,
}

impl Need {
    const HIDDEN_ITEM_NUMBER: usize = Role::ALL.len();
    const FIRST_ORDINARY_NUMBER: usize = Self::HIDDEN_ITEM_NUMBER + 1;
    const COUNT: usize = Self::FIRST_ORDINARY_NUMBER + 2 * (MOST_STAIRS_IN_A_ROOM + 1);

    /// The plainest first.
    fn all() -> impl Iterator<Item = Self> {
        let with_stairs = |stairs| [false, true].map(|has_pickup| Self::Ordinary { stairs, has_pickup });
        let ordinary = (0..=MOST_STAIRS_IN_A_ROOM).flat_map(with_stairs);
        ordinary.chain(Role::ALL.iter().copied().map(Self::Role)).chain([Self::HiddenItem])
    }

    /// The number of the shelf for this need with `doors`.
    #[inline]
    fn shelf(self, doors: Sides) -> usize {
        let number = match self {
            Self::Role(role) => role as usize,
            Self::HiddenItem => Self::HIDDEN_ITEM_NUMBER,
            Self::Ordinary { stairs, has_pickup } => {
                Self::FIRST_ORDINARY_NUMBER + 2 * stairs.min(MOST_STAIRS_IN_A_ROOM) + usize::from(has_pickup)
            }
        };
        // Each side adds a binary digit.
        let mut shelf = number;
        for side in Direction::ALL {
            shelf = 2 * shelf + usize::from(doors.contains(side));
        }
        shelf
    }

    /// Whether a layout within `bounds` may have a room with this need and `doors`, and no other need will do for it.
    fn can_arise(self, doors: Sides, bounds: &Bounds) -> bool {
        match self {
            Self::Ordinary { stairs, .. } => {
                let can_be_entered = doors != Sides::NONE || stairs > 0 && bounds.clusters.most > 1;
                can_be_entered && stairs <= bounds.stairs.most as usize
            }
            Self::Role(Role::Start) => doors != Sides::NONE,
            Self::Role(Role::Boss) => doors.count() == 2,
            Self::Role(Role::Chalice) => doors.count() == 1,
            Self::HiddenItem => false,
        }
    }
}

const DOOR_ARRANGEMENTS: usize = 1 << Direction::ALL.len();

/// Every arrangement of doors, beginning with none.
fn door_arrangements() -> impl Iterator<Item = Sides> {
    (0..DOOR_ARRANGEMENTS).map(|bits| Direction::ALL.into_iter().filter(|&side| bits >> side as u8 & 1 == 1).collect())
}

/// A template's place in a [`Catalog`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TemplateId(u32);

#[derive(Clone, Copy, Debug)]
pub(super) struct Shelved {
    template: TemplateId,
    /// The sum of the weights on the shelf, up to and including its own.
    weight_so_far: u64,
}

/// Every template that a generator has.
#[derive(Clone, Debug)]
pub(super) struct Catalog {
    templates: Vec<PreparedTemplate>,
    shelves: Vec<Vec<Shelved>>,
    /// Plain floor, for what a designer's own dungeon needs and no template offers.
    bare: PreparedTemplate,
}

impl Catalog {
    /// Any layout may call for any arrangement of doors, so a set that lacks one is refused whatever the seed.
    pub(super) fn new(
        settings: &Settings,
        bounds: &Bounds,
        room_set: Option<&RoomSet>,
        defs: &Defs,
    ) -> Result<Self, Refusal> {
        // The places on a template are the same for every seed.
        let chance = &mut Chance::new(0);
        let bare = PreparedTemplate::new(&Template::new("", Floor::new(bounds.room_size)), chance);
        let templates = match room_set {
            Some(set) => room_set::templates(set, settings, bounds.room_size, chance)?,
            None => built_in::templates(bounds.room_size, defs, chance),
        };
        let catalog = Self { shelves: shelve(&templates, bounds), templates, bare };
        for need in Need::all() {
            let gaps = door_arrangements().filter(|&doors| need.can_arise(doors, bounds) && !catalog.has(need, doors));
            if let Some(doors) = gaps.min_by_key(|doors| doors.count()) {
                return Err(room_set::refusal_for_lack(need, doors));
            }
        }
        Ok(catalog)
    }

    #[inline]
    pub(super) fn has(&self, need: Need, doors: Sides) -> bool {
        !self.shelves[need.shelf(doors)].is_empty()
    }

    /// Whether a template that is kept for `role` can have `doors`.
    pub(super) fn has_one_kept_for(&self, role: Role, doors: Sides) -> bool {
        let first = self.shelf(Need::Role(role), doors).first();
        first.is_some_and(|shelved| self.templates[shelved.template.0 as usize].is_kept_for(Some(role)))
    }

    pub(super) fn plain(&self) -> &PreparedTemplate {
        &self.bare
    }

    #[inline]
    pub(super) fn shelf(&self, need: Need, doors: Sides) -> &[Shelved] {
        &self.shelves[need.shelf(doors)]
    }

    /// The sides that may have doors in each of the templates that a room with `tags` and `role` would rather have.
    pub(super) fn sides_of_favorites(&self, tags: &[String], role: Option<Role>) -> impl Iterator<Item = Sides> {
        let merit = move |template: &PreparedTemplate| {
            let is_for_role = role.is_some() && template.is_kept_for(role);
            let is_ordinary = template.is_kept_for(None) && !template.hides_pickup;
            if is_for_role || is_ordinary { Some((template.count_tags(tags), is_for_role)) } else { None }
        };
        let best_merit = self.templates.iter().filter_map(merit).max();
        self.templates.iter().filter(move |template| merit(template) == best_merit).map(|template| template.sides)
    }

    /// The first of `needs` that has templates of the highest `merit`, and those. One with no merit will not do at all.
    pub(super) fn best_shelf(
        &self,
        needs: &[Need],
        doors: Sides,
        merit: impl Fn(&PreparedTemplate) -> Option<usize>,
    ) -> Option<(Need, Vec<Shelved>)> {
        let template_of = |shelved: &Shelved| &self.templates[shelved.template.0 as usize];
        let mut best = None;
        let mut best_merit = None;
        for &need in needs {
            let highest = self.shelf(need, doors).iter().filter_map(|shelved| merit(template_of(shelved))).max();
            if highest > best_merit {
                best = Some(need);
                best_merit = highest;
            }
        }
        let need = best?;
        let mut shelf = Vec::new();
        let mut weight_so_far = 0;
        for shelved in self.shelf(need, doors).iter().filter(|shelved| merit(template_of(shelved)) == best_merit) {
            weight_so_far += template_of(shelved).weight;
            shelf.push(Shelved { template: shelved.template, weight_so_far });
        }
        Some((need, shelf))
    }

    /// The template of the room set that is called `name`, and its mirror images.
    pub(super) fn images_of(&self, name: &str) -> impl Iterator<Item = &PreparedTemplate> {
        self.templates.iter().filter(move |template| template.is_called(name))
    }

    /// A template by weight, and one that `is_welcome` if a few draws find one.
    #[inline]
    pub(super) fn draw(
        &self,
        need: Need,
        doors: Sides,
        chance: &mut Chance,
        is_welcome: impl Fn(&PreparedTemplate, TemplateId) -> bool,
    ) -> (&PreparedTemplate, TemplateId) {
        self.draw_from(self.shelf(need, doors), chance, is_welcome)
    }

    #[inline]
    pub(super) fn draw_from(
        &self,
        shelf: &[Shelved],
        chance: &mut Chance,
        is_welcome: impl Fn(&PreparedTemplate, TemplateId) -> bool,
    ) -> (&PreparedTemplate, TemplateId) {
        // What a seed gives depends on bare floor counting as the first template.
        let Some(last) = shelf.last() else { return (&self.bare, TemplateId(0)) };
        let mut redraws = 0;
        loop {
            let drawn = ((u128::from(chance.bits()) * u128::from(last.weight_so_far)) >> u64::BITS) as u64;
            let id = shelf[shelf.partition_point(|shelved| shelved.weight_so_far <= drawn)].template;
            let template = &self.templates[id.0 as usize];
            if redraws == MOST_REDRAWS || is_welcome(template, id) {
                return (template, id);
            }
            redraws += 1;
        }
    }
}

/// For each need and arrangement of doors, the templates that fit.
fn shelve(templates: &[PreparedTemplate], bounds: &Bounds) -> Vec<Vec<Shelved>> {
    let mut checkers: Vec<RoomChecker> = templates.iter().map(|_| RoomChecker::default()).collect();
    let mut fitting = |need: Need, doors: Sides, role: Option<Role>| {
        let mut shelf = Vec::new();
        let mut weight_so_far = 0;
        for (index, template) in templates.iter().enumerate() {
            if template.is_kept_for(role) && template.fits(need, doors, bounds.difficulty, &mut checkers[index]) {
                weight_so_far += template.weight;
                shelf.push(Shelved { template: TemplateId(index as u32), weight_so_far });
            }
        }
        shelf
    };
    let mut shelves = vec![Vec::new(); Need::COUNT * DOOR_ARRANGEMENTS];
    for need in Need::all() {
        for doors in door_arrangements() {
            let shelf = &mut shelves[need.shelf(doors)];
            if let Need::Role(role) = need {
                *shelf = fitting(need, doors, Some(role));
            }
            if shelf.is_empty() {
                *shelf = fitting(need, doors, None);
            }
        }
    }
    shelves
}

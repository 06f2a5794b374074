//! Gives a room a floor that has places for all that it must hold.

use std::sync::Arc;

use levelsmith_base::{Boss, Chance, Entrances, Role, Room, Sides, Thing, Tile, TileSet};
use smallvec::SmallVec;

use super::checked_floor::CheckedFloor;
use super::drawings::{DrawingId, Drawings, FloorKind, MOST_PLATES};
use crate::generate::adventure::arenas;
use crate::generate::floors::{Catalog, Need, PreparedTemplate, StairTiles, near_entrances};

/// After so many rooms, the drawings that they were made from are welcome again.
const MOST_USED: usize = 32;

/// What a room needs of its floor.
#[derive(Clone, Copy, Debug)]
pub(super) struct FloorNeeds {
    pub(super) kind: FloorKind,
    pub(super) doors: Sides,
    pub(super) stairs: usize,
    /// Whether the first staircase is what the room is about, and so takes its centre.
    pub(super) has_central_stairs: bool,
    /// Keys, items and switches, but for plates and eyes.
    pub(super) things: usize,
    pub(super) must_have_enemy: bool,
}

impl FloorNeeds {
    fn stairs_on<'a>(&self, checked: &'a CheckedFloor) -> Option<&'a [Tile]> {
        let tiles = if self.has_central_stairs { &checked.stairs_from_centre } else { &checked.stairs_aside };
        tiles.get(..self.stairs)
    }

    /// Whether the things, and an enemy if there must be one, find places among `free` tiles in `room`.
    fn leave_space(&self, room: &Room, stairs: &[Tile], free: TileSet) -> bool {
        let usable = if self.must_have_enemy {
            free - near_entrances(room, &Entrances::new(self.doors, stairs.iter().copied()))
        } else {
            free - stairs.iter().copied().collect()
        };
        usable.len() >= self.things + usize::from(self.must_have_enemy)
    }
}

/// Where things go on the floor that a room was given.
#[derive(Default)]
pub(super) struct Places<'a> {
    pub(super) stairs: StairTiles,
    /// For plates, or for an eye.
    pub(super) switches: SmallVec<[Tile; MOST_PLATES]>,
    /// For its first thing, if that has a place of its own.
    pub(super) treasure: Option<Tile>,
    /// On a designer's floor, the only tiles on which enemies may start.
    pub(super) enemy_tiles: Option<TileSet>,
    /// Those that a designer's floor names.
    pub(super) own_enemies: &'a [Thing],
}

/// Picks the floors of one adventure.
pub(super) struct FloorPicker<'a> {
    pub(super) drawings: &'a Drawings,
    pub(super) plain: &'a CheckedFloor,
    /// The designer's room set, if there is one.
    pub(super) room_set: Option<&'a Catalog>,
    pub(super) chance: Chance,
    pub(super) used: Vec<DrawingId>,
    /// The names of the room set's templates that rooms were made from.
    pub(super) used_templates: Vec<Arc<str>>,
}

impl<'a> FloorPicker<'a> {
    /// Gives `room` a floor of the kind that it `needs`, or else of a simpler kind, and at the least a plain one.
    pub(super) fn lay(&mut self, room: &mut Room, needs: FloorNeeds) -> Places<'a> {
        for kind in std::iter::successors(Some(needs.kind), |kind| kind.simpler()) {
            let needs = FloorNeeds { kind, ..needs };
            if let Some(places) = self.lay_from_room_set(room, needs).or_else(|| self.lay_drawing(room, needs)) {
                return places;
            }
        }
        apply(self.plain, room, needs)
    }

    /// Gives the room of `boss` its arena, unless the room set has a room that is kept for bosses.
    pub(super) fn lay_arena(&mut self, room: &mut Room, boss: Boss, needs: FloorNeeds) -> Places<'a> {
        if self.room_set.is_some_and(|catalog| catalog.has_one_kept_for(Role::Boss, needs.doors)) {
            return self.lay(room, needs);
        }
        room.floor = arenas::floor(boss, room.floor.size(), needs.doors);
        room.spot = None;
        Places::default()
    }

    fn lay_drawing(&mut self, room: &mut Room, needs: FloorNeeds) -> Option<Places<'a>> {
        let fits = |checked: &CheckedFloor| {
            checked.sides.contains_all(needs.doors)
                && needs.stairs_on(checked).is_some_and(|stairs| needs.leave_space(room, stairs, checked.free))
        };
        let (checked, id) = self.drawings.draw(needs.kind, &self.used, &mut self.chance, fits)?;
        if self.used.len() == MOST_USED {
            self.used.clear();
        }
        self.used.push(id);
        Some(apply(checked, room, needs))
    }

    /// A room set cannot mark plates or eyes, so the rooms that have those are always the generator's own.
    fn lay_from_room_set(&mut self, room: &mut Room, needs: FloorNeeds) -> Option<Places<'a>> {
        let catalog = self.room_set?;
        let ordinary = Need::Ordinary { stairs: needs.stairs, has_pickup: needs.things > 0 };
        let wanted: &[Need] = match (room.role, needs.kind) {
            (Some(role), _) => &[Need::Role(role)],
            (None, FloorKind::Eye | FloorKind::Plates(_) | FloorKind::CrampedPlate) => return None,
            (None, FloorKind::Vault) if needs.stairs == 0 => &[Need::HiddenItem, ordinary],
            (None, _) => &[ordinary],
        };
        let (need, template) =
            wanted.iter().find_map(|&need| Some((need, self.draw_template(catalog, room, need, needs)?)))?;
        template.apply_to(room);
        if self.used_templates.len() == MOST_USED {
            self.used_templates.clear();
        }
        self.used_templates.extend(room.template.clone());
        Some(Places {
            stairs: StairTiles::from_slice(template.stairs_for(need)),
            switches: SmallVec::new(),
            // A role has the middle, where a pickup would go.
            treasure: if room.role.is_some() { None } else { self.chance.pick(&template.pickup_tiles).copied() },
            enemy_tiles: Some(template.enemy_tiles.iter().copied().collect()),
            own_enemies: &template.own_enemies,
        })
    }

    fn draw_template(
        &mut self,
        catalog: &'a Catalog,
        room: &Room,
        need: Need,
        needs: FloorNeeds,
    ) -> Option<&'a PreparedTemplate> {
        // The catalog has checked each template with one thing and with no need of an enemy.
        let is_as_checked = needs.things <= 1 && !needs.must_have_enemy;
        let merit = |template: &PreparedTemplate| {
            let spare = || template.enemy_tiles.iter().copied().collect();
            let fits =
                is_as_checked || !template.has_blocks && needs.leave_space(room, template.stairs_for(need), spare());
            if fits { Some(0) } else { None }
        };
        let (_, shelf) = catalog.best_shelf(&[need], needs.doors, merit)?;
        let is_fresh =
            |template: &PreparedTemplate, _| self.used_templates.iter().all(|name| !template.is_called(name));
        let (template, _) = catalog.draw_from(&shelf, &mut self.chance, is_fresh);
        Some(template)
    }
}

fn apply<'a>(checked: &CheckedFloor, room: &mut Room, needs: FloorNeeds) -> Places<'a> {
    room.floor.clone_from(&checked.painted.floor);
    let needs_spot = room.role.is_some() && checked.centre != room.floor.size().middle();
    room.spot = if needs_spot { Some(checked.centre) } else { None };
    let stairs = needs.stairs_on(checked).expect("a floor is picked for its staircases, and a plain one has all");
    Places {
        stairs: StairTiles::from_slice(stairs),
        switches: checked.painted.switches.iter().map(|&(tile, _)| tile).collect(),
        treasure: checked.painted.treasure,
        ..Places::default()
    }
}

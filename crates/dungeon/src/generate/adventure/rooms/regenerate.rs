//! A new floor or new enemies for a room of an adventure, which keep its puzzle working.

use levelsmith_base::rules::problems_of_room;
use levelsmith_base::{Decoration, Defs, Entrances, Role, Room, Thing, ThingKind, Tile, TileSet, Trigger};

use super::drawings::FloorKind;
use super::floors::FloorNeeds;
use super::{RoomFurnisher, decoration, hazards, is_sought, place_things};
use crate::generate::adventure::request::{Purpose, RoomRequest};
use crate::generate::adventure::survey::{Needed, objects_of, puzzle_of};
use crate::generate::contents::ItemSet;
use crate::generate::floors::near_entrances;
use crate::generate::layout::MOST_STAIRS_IN_A_ROOM;
use crate::generate::regenerate::free_tiles;

impl RoomRequest {
    /// What would be asked of `room`, at the start of a tour.
    pub(crate) fn like(room: &Room, entrances: &Entrances, needed: &Needed, defs: &Defs) -> Self {
        let purpose = match (room.role, room.boss) {
            (Some(Role::Start), _) => Purpose::Start,
            (Some(Role::Chalice), _) => Purpose::Chalice,
            (Some(Role::Boss), Some(boss)) => Purpose::Boss(boss),
            (Some(Role::Boss), None) => Purpose::Calm,
            (None, _) if room.enemies().any(|enemy| enemy.is_champion) => Purpose::MiniBoss,
            (None, _) => Purpose::Ordinary,
        };
        Self {
            purpose,
            doors: entrances.doors(),
            way_in: None,
            stairs: entrances.stairs().len(),
            has_hidden_stairs: false,
            things: objects_of(room).cloned().collect(),
            is_optional: objects_of(room).all(|thing| needed.can_spare(thing, defs)),
            puzzle: puzzle_of(room),
            percent: 0,
            is_before_boss: false,
            held: ItemSet::default(),
        }
    }
}

impl RoomFurnisher<'_> {
    /// `old` on another floor, and the tiles of its staircases, if all finds a place and keeps the rules.
    ///
    /// The staircase numbered `central_stairs` takes the room's centre. The theme's ornaments are laid anew.
    pub(crate) fn with_new_floor(
        &mut self,
        old: &Room,
        entrances: &Entrances,
        central_stairs: Option<usize>,
    ) -> Option<(Room, Vec<Tile>)> {
        let mut room = old.clone();
        room.things.retain(|thing| matches!(thing.kind, ThingKind::Marker(_)));
        room.template = None;
        room.decoration = Decoration::default();
        let needs = FloorNeeds {
            kind: floor_kind_like(old, entrances),
            doors: entrances.doors(),
            stairs: entrances.stairs().len().min(MOST_STAIRS_IN_A_ROOM),
            has_central_stairs: central_stairs.is_some(),
            things: old.things.iter().filter(|thing| is_sought(thing) && thing.by != Some(Trigger::Block)).count(),
            must_have_enemy: old.enemies().next().is_some(),
        };
        let places = match old.boss {
            Some(boss) => self.floors.lay_arena(&mut room, boss, needs),
            None => self.floors.lay(&mut room, needs),
        };
        let with_stairs = |stairs: &[Tile]| Entrances::new(entrances.doors(), stairs.iter().copied());
        let mut stairs = places.stairs.to_vec();
        for &old_tile in entrances.stairs().iter().skip(stairs.len()) {
            stairs.push(free_tiles(&room, &with_stairs(&stairs)).nearest(old_tile)?);
        }
        if let Some(central) = central_stairs {
            stairs.swap(0, central);
        }
        let entrances = with_stairs(&stairs);

        let trigger = if needs.kind == FloorKind::Eye { Trigger::Arrow } else { Trigger::Block };
        let mut switch_tiles = places.switches.iter();
        let mut in_the_open = Vec::new();
        for thing in old.things.iter().filter(|thing| is_sought(thing)) {
            if thing.by == Some(trigger)
                && let Some(&tile) = switch_tiles.next()
            {
                room.things.push_mut(thing.clone()).at = tile;
            } else {
                in_the_open.push(thing.clone());
            }
        }
        place_things(&mut room, in_the_open, &entrances, &places)?;
        move_dangers(old, &mut room, &entrances)?;
        let mut designers = old.decoration.clone();
        if self.is_decorated {
            self.decorate(&mut room, &stairs);
            designers = decoration::without_ornaments(&designers, self.theme);
        }
        room.decoration = room.decoration.under(&designers);
        if problems_of_room(&room, &entrances).is_empty() && room.floor != old.floor {
            Some((room, stairs))
        } else {
            None
        }
    }
}

/// The kind of floor that holds the same puzzle as that of `room`.
fn floor_kind_like(room: &Room, entrances: &Entrances) -> FloorKind {
    let count = |trigger| room.things.iter().filter(|thing| thing.by == Some(trigger)).count();
    let walkable = TileSet::walkable(&room.floor);
    let is_behind_blocks = |thing: &Thing| {
        thing.kind.is_pickup() && entrances.tiles(room).all(|entrance| !walkable.flood(entrance).contains(thing.at))
    };
    match room.role {
        Some(Role::Start) => FloorKind::Start,
        Some(Role::Chalice) => FloorKind::Chalice,
        Some(Role::Boss) => FloorKind::Champion,
        None if count(Trigger::Block) > 0 => FloorKind::Plates(count(Trigger::Block)),
        None if count(Trigger::Arrow) > 0 => FloorKind::Eye,
        None if room.enemies().any(|enemy| enemy.is_champion) => FloorKind::Champion,
        None if room.things.iter().any(is_behind_blocks) => FloorKind::Vault,
        None => FloorKind::Ordinary,
    }
}

/// Puts each enemy and hazard of `old` in `room`, as near as may be to where it was. None if one has no tile.
fn move_dangers(old: &Room, room: &mut Room, entrances: &Entrances) -> Option<()> {
    for thing in &old.things {
        let allowed = match thing.kind {
            ThingKind::Enemy(_) => free_tiles(room, entrances) - near_entrances(room, entrances),
            ThingKind::Hazard(_) => hazards::allowed_tiles(room, entrances),
            ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner => free_tiles(room, entrances),
            ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Switch { .. } | ThingKind::Marker(_) => continue,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        room.things.push_mut(thing.clone()).at = allowed.nearest(thing.at)?;
    }
    Some(())
}

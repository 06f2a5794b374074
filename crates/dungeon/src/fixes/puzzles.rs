//! Fixes for plates, eyes, clearing switches and what is hidden.

use levelsmith_base::rules::{RoomCause, RoomFault};
use levelsmith_base::{
    Cell, Fix, Item, Problem, Role, Room, Species, Terrain, Thing, ThingKind, Tile, TileSet, repair,
};

use super::rooms::{clear_of_entrances, in_room};
use super::{GateMender, make_normal};
use crate::Dungeon;
use crate::rules::{PuzzleCause, ThingAt};

/// Each fix is tried on a copy of the dungeon, and several alike ones would crowd the list.
const MOST_TILES_TRIED: usize = 4;

impl GateMender<'_> {
    pub(super) fn for_puzzle(&self, cause: &PuzzleCause) -> Vec<Fix<Dungeon>> {
        match cause {
            PuzzleCause::NoBow(eye) => {
                let start = self.dungeon.map.room_with(Role::Start).map(|start| self.dungeon.map[start].at);
                let mut fixes = Vec::from_iter(start.and_then(|start| self.add_pickup(Item::Bow.name(), start)));
                fixes.push(leave_to_the_sword(eye.room, eye.tile));
                fixes
            }
            PuzzleCause::Undone(ThingAt { room, tile, .. }) => {
                vec![change_thing("Let it only set the switch on", *room, *tile, |thing| {
                    if let ThingKind::Switch { sets, .. } = &mut thing.kind {
                        *sets = Some(true);
                    }
                })]
            }
            PuzzleCause::WantedOff { name, .. } => {
                let name = name.clone();
                vec![Fix::new(format!("Let the sword work the {name} switch"), move |dungeon: &mut Dungeon| {
                    for thing in dungeon.map.rooms.iter_mut().flat_map(|room| &mut room.things) {
                        thing.by.take_if(|_| thing.kind.name_in_conditions() == Some(&name));
                    }
                })]
            }
            PuzzleCause::ThingNeverHidden(ThingAt { room, tile, .. }) => {
                vec![change_thing("Leave it in sight", *room, *tile, |thing| thing.is_hidden = false)]
            }
            PuzzleCause::StairsNeverHidden { way, .. } => {
                let way = *way;
                let show = move |dungeon: &mut Dungeon| dungeon.map.gate_mut(way).is_hidden = false;
                vec![Fix::new("Leave it in sight", show)]
            }
            PuzzleCause::NobodyToClear(ThingAt { room, tile, .. }) => {
                let mut fixes = Vec::new();
                if let Some(at) = clear_of_entrances(self.dungeon, *room, *tile) {
                    let slime = Thing::new(at, ThingKind::Enemy(Species::Slime.into()));
                    fixes.push(in_room("Add a slime", *room, move |room| room.things.push(slime.clone())));
                }
                fixes.push(leave_to_the_sword(*room, *tile));
                fixes
            }
            PuzzleCause::PushOnEasy(ThingAt { room, tile, .. }) => {
                let remove_blocks = in_room("Remove the room's movable blocks", *room, |room| {
                    for block in TileSet::blocks(&room.floor).iter() {
                        room.floor.set(block, Terrain::Floor);
                    }
                });
                vec![make_normal(), leave_to_the_sword(*room, *tile), remove_blocks.destructive()]
            }
        }
    }
}

/// The fixes for a plate that cannot be covered or an eye that cannot be hit; none for any other problem.
pub(super) fn for_floor(dungeon: &Dungeon, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let Some(RoomCause { room, fault }) = problem.cause() else { return Vec::new() };
    let Some(tile) = problem.tile else { return Vec::new() };
    let free = repair::free_tiles(&dungeon.map, *room, tile);
    let move_to = |noun: &str, to: Tile| {
        change_thing(&format!("Move the {noun} to {to}"), *room, tile, move |thing| thing.at = to)
    };
    let mut fixes = Vec::new();
    match fault {
        RoomFault::TooFewBlocks { .. } | RoomFault::PlateUncovered { .. } | RoomFault::PlatesNotAtOnce { .. } => {
            for &at in free.iter().filter(|at| at.steps_to(tile) == 1) {
                let add = move |room: &mut Room| room.floor.set(at, Terrain::Block);
                fixes.push(in_room(&format!("Add a block at {at}"), *room, add));
            }
            let floor = &dungeon.map.room(*room).expect("the problem is of a room on the map").floor;
            let landings = TileSet::blocks(floor).neighbors();
            for &to in free.iter().filter(|&&to| landings.contains(to)).take(MOST_TILES_TRIED) {
                fixes.push(move_to("plate", to));
            }
            let remove = move |room: &mut Room| {
                room.things.retain(|thing| thing.at != tile || thing.puzzle().is_none());
            };
            fixes.push(in_room("Remove the plate", *room, remove).destructive());
        }
        RoomFault::EyeOutOfSight { .. } => {
            fixes.extend(free.iter().take(MOST_TILES_TRIED).map(|&to| move_to("eye", to)));
        }
        RoomFault::Misplaced(..)
        | RoomFault::Unreachable { .. }
        | RoomFault::StairsWalledIn(_)
        | RoomFault::UnreachableFloor { .. }
        | RoomFault::TooManyBlocks(_)
        | RoomFault::StuckBlock(_)
        | RoomFault::SealingPush { .. } => return Vec::new(),
    }
    fixes.push(leave_to_the_sword(*room, tile));
    fixes
}

/// Makes ordinary switches of the puzzle on `tile`, and of the other plates that belong to it.
fn leave_to_the_sword(cell: Cell, tile: Tile) -> Fix<Dungeon> {
    in_room("Let the sword work it", cell, move |room| {
        let mut here = room.things.iter().filter(|thing| thing.at == tile);
        let Some((trigger, name)) = here.find_map(Thing::puzzle) else { return };
        let solved = name.clone();
        for thing in &mut room.things {
            if thing.puzzle() == Some((trigger, &solved)) {
                thing.by = None;
                thing.kind = ThingKind::Switch { name: solved.clone(), sets: Some(true) };
            }
        }
    })
}

/// Changes the key, item or switch on `tile`.
fn change_thing(
    label: &str,
    cell: Cell,
    tile: Tile,
    change: impl Fn(&mut Thing) + Send + Sync + 'static,
) -> Fix<Dungeon> {
    in_room(label, cell, move |room| {
        let is_meant = |thing: &&mut Thing| thing.at == tile && thing.kind.name_in_conditions().is_some();
        if let Some(thing) = room.things.iter_mut().find(is_meant) {
            change(thing);
        }
    })
}

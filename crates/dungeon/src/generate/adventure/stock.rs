//! What lies in the rooms of a planned adventure, before they have floors: pickups, switches and puzzles.

use levelsmith_base::{Condition, Item, Name, RoomId, RoomMap, Seed, Thing, ThingKind, Tile, Trigger};

use super::layout::{AdventurePlan, PlannedPuzzle, Prize};
use crate::Difficulty;
use crate::generate::contents::{ItemPlacer, ItemSet, Names, main_thing};
use crate::generate::layout::{PerPlanRoom, needing};

/// Gives each room that is not pinned its things, with no tiles yet, and hides the staircases that puzzles open.
pub(super) fn stock(
    planned: &AdventurePlan,
    map: &mut RoomMap,
    in_map: &PerPlanRoom<RoomId>,
    names: &Names,
    difficulty: Difficulty,
    seed: &Seed,
) {
    let AdventurePlan { plan, puzzles } = planned;
    // The plan has a bow wherever one would open something.
    let mut placed_already = ItemSet::default().with(Item::Bow);
    if difficulty == Difficulty::Hard {
        // Armor halves every blow, which would make the end of a hard adventure milder than that of a normal one.
        placed_already = placed_already.with(Item::Armor);
    }
    for room in map.rooms.iter().filter(|room| room.pinned) {
        placed_already.add_those_of(room, &names.defs);
    }
    let planned_items: Vec<&Name<Item>> = plan.gates.openers.values().filter_map(item_of).collect();
    for item in planned_items.iter().copied().chain(&plan.gates.items).filter_map(|name| names.defs.item_like(name)) {
        placed_already = placed_already.with(item);
    }
    // They count for half, as most of them do nothing for a fight.
    let mut items = ItemPlacer::after(planned_items.len() / 2, plan, names, placed_already, seed.stream("items"));
    let mut held = ItemSet::default();
    for id in plan.tour() {
        let room = &mut map[in_map[id]];
        if !room.pinned {
            let kind = main_thing(plan, id, items.next_item(&plan[id], held));
            room.things.extend(kind.map(|kind| Thing::new(Tile::default(), kind)));
        }
        held.add_those_of(room, &names.defs);
    }
    for (&id, puzzle) in puzzles {
        add_puzzle(map, in_map[id], puzzle);
    }
}

fn item_of(kind: &ThingKind) -> Option<&Name<Item>> {
    if let ThingKind::Item(name) = kind { Some(name) } else { None }
}

fn add_puzzle(map: &mut RoomMap, room: RoomId, planned: &PlannedPuzzle) {
    let PlannedPuzzle { puzzle, prize } = planned;
    let is_solved = Condition::Name(puzzle.name.clone());
    match *prize {
        Prize::Pickup => {
            // The settings may have left no item for a dead end.
            let Some(pickup) = map[room].things.first_mut() else { return };
            pickup.needs = Some(Box::new(is_solved));
            // Plates and an eye show that there is something to solve. A fight does not, so its reward is a surprise.
            pickup.is_hidden = puzzle.trigger == Trigger::Clearing;
        }
        Prize::Stairs(staircase) => {
            let mut gate = needing(is_solved);
            gate.is_hidden = true;
            map.stairs[staircase as usize].gate = gate.into();
        }
        Prize::Door(_) => {}
    }
    let switch = Thing::puzzle_switch(Tile::default(), puzzle.name.clone(), puzzle.trigger);
    map[room].things.extend(vec![switch; puzzle.plates]);
}

//! Turns a plan into a map, and fills its rooms.

pub(super) mod enemies;
mod items;
mod names;
pub(super) mod strength;
mod templates;

use enemies::{Ambush, EnemyPlacer, EnemyPlaces};
pub(super) use items::ItemPlacer;
use levelsmith_base::{
    Direction, Door, Floor, Item, Name, Room, RoomId, RoomMap, Seed, Size, StairEnd, Staircase, Thing, ThingKind, Tile,
};
pub(super) use names::{ItemSet, Names, USUAL_WEIGHT};
pub(super) use templates::TemplatePicker;

use super::Generator;
use super::layout::{PerPlanRoom, Plan, PlanRoomId};

/// The rooms and doors of a plan, in reading order, while they are being filled.
pub(super) struct MapBuilder<'a> {
    plan: &'a Plan,
    map: RoomMap,
    in_map: PerPlanRoom<RoomId>,
}

impl<'a> MapBuilder<'a> {
    /// Bare rooms. The staircases have no tiles yet.
    pub(super) fn new(plan: &'a Plan, grid: Size, room_size: Size) -> Self {
        let count = plan.rooms.len();
        let mut map = RoomMap::new(grid, room_size);
        map.rooms.reserve_exact(count);
        // A door into each room, and space for the loops.
        map.doors.reserve_exact(count + count / 8 + 2);
        let mut in_map = plan.per_room(RoomId::new(0));
        for id in plan.lots.rooms_in_reading_order(count) {
            let at = plan.cell(id);
            in_map[id] = RoomId::new(map.rooms.len());
            let room = map.rooms.push_mut(Room::new(at, Floor::new(room_size)));
            room.role = plan[id].role;
            room.section = plan.section(id);
            for side in [Direction::Right, Direction::Down] {
                if let Some(kind) = plan[id].door(side) {
                    map.doors.push(Door::new(at, at.step(side), kind));
                }
            }
        }
        for (&(room, side), gate) in &plan.gates.doors {
            let at = plan.cell(room);
            let door = map.doors.iter_mut().find(|door| door.joins(at, at.step(side)));
            door.expect("a gate is on a door").gate = gate.clone().into();
        }
        let end = |room: PlanRoomId| StairEnd { room: map[in_map[room]].at, at: Tile::default() };
        map.stairs = plan.stairs.iter().map(|&[from, to]| Staircase::new(end(from), end(to))).collect();
        Self { plan, map, in_map }
    }

    pub(super) fn room(&mut self, id: PlanRoomId) -> &mut Room {
        &mut self.map[self.in_map[id]]
    }

    /// Puts the staircases of `room` on `tiles`.
    pub(super) fn set_stairs(&mut self, room: PlanRoomId, tiles: &[Tile]) {
        for (&staircase, &tile) in self.plan[room].stairs.iter().zip(tiles) {
            let [from, _] = self.plan.stairs[staircase as usize];
            let stairs = &mut self.map.stairs[staircase as usize];
            let end = if from == room { &mut stairs.from } else { &mut stairs.to };
            end.at = tile;
        }
    }

    /// Leaves the floors bare, with only the keys, the bombs and what opens gates on them.
    pub(super) fn leave_bare(mut self, names: &Names, seed: &Seed) -> RoomMap {
        let size = self.map.room_size;
        let corners = [Tile::new(0, 0), Tile::new(size.width - 1, size.height - 1)];
        for (id, planned) in self.plan.rooms.iter_enumerated() {
            self.set_stairs(id, &corners);
            let bombs = if planned.holds.has_bombs { Some(names.bombs(&mut seed.stream("items"))) } else { None };
            if let Some(kind) = main_thing(self.plan, id, bombs) {
                self.room(id).things.push(Thing::new(size.middle(), kind));
            }
        }
        self.finish()
    }

    /// Fills every room that is not pinned. The pinned ones must be in place.
    pub(super) fn furnish(mut self, generator: &Generator, seed: &Seed) -> RoomMap {
        let Generator { bounds, names, catalog, .. } = generator;
        let plan = self.plan;
        let mut placed_already = ItemSet::default();
        for room in self.map.rooms.iter().filter(|room| room.pinned) {
            placed_already.add_those_of(room, &names.defs);
        }
        for item in plan.gates.items.iter().filter_map(|name| names.defs.item_like(name)) {
            placed_already = placed_already.with(item);
        }
        let mut items = ItemPlacer::new(plan, names, placed_already, seed.stream("items"));
        let mut templates = TemplatePicker::new(catalog, seed.stream("floors"));
        let mut enemies = EnemyPlacer::new(plan, names, bounds.limits, seed.stream("enemies"));
        let mut held = ItemSet::default();
        for (turn, id) in plan.tour().into_iter().enumerate() {
            let planned = &plan[id];
            if !planned.is_pinned {
                let pickup = main_thing(plan, id, items.next_item(planned, held));
                let (template, stairs) = templates.build(self.room(id), planned, pickup);
                self.set_stairs(id, stairs);
                let room = self.room(id);
                let places = EnemyPlaces {
                    tiles: &template.enemy_tiles,
                    own_enemies: &template.own_enemies,
                    stairs,
                    has_blocks: template.has_blocks,
                };
                enemies.fill(room, planned, &places, turn, held, Ambush::ByChance);
                room.things.sort_by_key(|thing| thing.at);
            }
            held.add_those_of(self.room(id), &names.defs);
        }
        strength::grade(plan, &mut self.map, &self.in_map, bounds.difficulty);
        self.finish()
    }

    /// The map as it is so far, and where each room of the plan is in it.
    pub(super) fn into_parts(self) -> (RoomMap, PerPlanRoom<RoomId>) {
        (self.map, self.in_map)
    }

    fn finish(mut self) -> RoomMap {
        self.map.stairs.sort_by_key(|stairs| (stairs.from, stairs.to));
        self.map
    }
}

/// The key of a room, or what opens a gate, or else the `item` that it was given.
#[inline]
pub(super) fn main_thing(plan: &Plan, room: PlanRoomId, item: Option<Name<Item>>) -> Option<ThingKind> {
    match plan[room].holds.keys.iter().next() {
        Some(color) => Some(ThingKind::Key(color)),
        None if plan[room].has_opener && item.is_none() => plan.gates.openers.get(&room).cloned(),
        None => item.map(ThingKind::Item),
    }
}

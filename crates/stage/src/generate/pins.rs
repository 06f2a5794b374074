//! Regenerating around the rooms that a designer has pinned.

use std::collections::BTreeMap;

use levelsmith_base::rules::problems_of_room;
use levelsmith_base::{
    Cell, Chance, Direction, Entrances, Refusal, Role, Room, RoomGraph, RoomMap, Seed, Sides, Size, Theme,
};

use super::Generator;
use super::layout::{Place, Plan};
use crate::Stage;
use crate::model::has_exit;

/// The attempts fall into this many rounds, and the grid grows by the square of the round's number, from 0.
const GROWTH_ROUNDS: u32 = 8;
/// A start that is not pinned lies within the exit depth, and this many cells more, of a pinned room.
const START_LEEWAY: i32 = 2;

/// The pinned rooms of a stage, and what they ask of a new layout.
struct Pins<'a> {
    old: &'a Stage,
    rooms: Vec<&'a Room>,
    /// The sides on which each can take a door.
    sides: BTreeMap<Cell, Sides>,
}

impl Generator {
    /// `stage` made again from `seed`, but for its pinned rooms and the doors between them. Its `meta` is kept.
    ///
    /// So are its breeds. In the adventure style it gains what it lacks of a name, a skin and breeds, and its new rooms
    /// suit the built-in skin that it wears.
    pub fn regenerate(&self, stage: &Stage, seed: &Seed) -> Result<Stage, Refusal> {
        let pins = Pins::of(stage, self.room_size)?;
        let theme = self.theme_for(stage.meta.skin.as_deref(), seed);
        let mut new = if pins.rooms.is_empty() {
            self.generate_in(theme, seed)?
        } else {
            self.generate_around_pins(&pins, theme, seed)?
        };
        let drawn = std::mem::replace(&mut new.meta, stage.meta.clone());
        new.meta.name = new.meta.name.or(drawn.name);
        new.meta.skin = new.meta.skin.or(drawn.skin);
        if !stage.breeds.is_empty() {
            new.breeds.clone_from(&stage.breeds);
        }
        new.meta.defs.adopt(&self.defs);
        for room in &mut new.map.rooms {
            room.floor.follow(&new.meta.defs);
        }
        Ok(new)
    }

    fn generate_around_pins(&self, pins: &Pins, theme: Option<Theme>, seed: &Seed) -> Result<Stage, Refusal> {
        let old = &pins.old.map;
        let mut chance = seed.stream("stage layout");
        let fresh = (0..self.attempts()).find_map(|attempt| self.lay_out_around_pins(pins, attempt, &mut chance));
        let places = fresh.or_else(|| self.old_layout(pins)).ok_or_else(|| self.refuse(pins))?;
        let mut new = self.assemble(&places, &pins.rooms, theme, seed);
        new.map.grid = Size::new(new.map.grid.width.max(old.grid.width), new.map.grid.height.max(old.grid.height));
        for door in &mut new.map.doors {
            if door.between.iter().any(|cell| pins.sides.contains_key(cell))
                && let Some(old_door) = old.door(door.between[0], door.between[1])
            {
                door.extra = old_door.extra.clone();
            }
        }
        Ok(new)
    }

    fn lay_out_around_pins(&self, pins: &Pins, attempt: u32, chance: &mut Chance) -> Option<Vec<Place>> {
        // The grid grows only when the old one has been tried.
        let growth = (attempt * GROWTH_ROUNDS / self.attempts()).pow(2) as i32;
        let grown = |side: i32| (side + growth).min(RoomMap::MOST_GRID_SIDE);
        let grid = Size::new(grown(pins.old.map.grid.width), grown(pins.old.map.grid.height));
        let start = pins.start(grid, self.exit_depth, chance)?;
        let mut plan = Plan::new(&self.catalog, &pins.sides, grid, start);

        let mut cells: Vec<Cell> = pins.sides.keys().copied().collect();
        chance.shuffle(&mut cells);
        for cell in cells {
            if plan.place(cell).is_none() && !plan.lead_to(cell, chance) {
                return None;
            }
        }
        for door in &pins.old.map.doors {
            if pins.holds_both(door.between) {
                // It fails only for a door that a pinned room cannot take, which is dropped so that the stage is valid.
                plan.join(&door.between);
            }
        }
        plan.measure_depths();

        let rooms = self.rooms.pick(chance);
        if !plan.grow_spine(self.spine_depth(rooms, chance), chance) {
            return None;
        }
        while let Some(cell) = plan.first_dead_end() {
            if !plan.lead_to(cell, chance) {
                return None;
            }
        }
        plan.measure_depths();
        plan.grow_ears(rooms as usize, chance);
        let is_sound = self.rooms.contains(plan.places.len() as u32) && self.has_place_for_exits(pins, &plan.places);
        if is_sound { Some(plan.places) } else { None }
    }

    /// When most rooms are pinned, the layout that they came from may be the only one.
    fn old_layout(&self, pins: &Pins) -> Option<Vec<Place>> {
        let map = &pins.old.map;
        let graph = RoomGraph::new(map);
        let depths = graph.distances_from_start();
        let mut places = Vec::new();
        for (id, room) in map.rooms_by_id() {
            let depth = depths[id]?;
            let doors = graph.entrances_of(id).doors();
            let is_second_start = depth > 0 && room.pinned && room.role.is_some();
            let takes_doors = match pins.sides.get(&room.at) {
                Some(sides) => sides.contains_all(doors),
                None => self.catalog.allows(doors, depth == 0),
            };
            if is_second_start || !takes_doors || !room.at.is_within(map.grid) {
                return None;
            }
            places.push(Place { at: room.at, doors, depth });
        }
        if self.has_place_for_exits(pins, &places) { Some(places) } else { None }
    }

    fn has_place_for_exits(&self, pins: &Pins, places: &[Place]) -> bool {
        let exits: Vec<Cell> = pins.rooms.iter().filter(|room| has_exit(room)).map(|room| room.at).collect();
        let mut deep = places.iter().filter(|place| place.depth >= self.exit_depth);
        if exits.is_empty() {
            deep.any(|place| !pins.sides.contains_key(&place.at))
        } else {
            deep.filter(|place| exits.contains(&place.at)).count() == exits.len()
        }
    }

    fn refuse(&self, pins: &Pins) -> Refusal {
        let Self { rooms, exit_depth, .. } = self;
        let cause =
            format!("No stage of {rooms} rooms with an exit depth of {exit_depth} was found round the pinned rooms.");
        let suspect = pins.rooms.iter().find(|room| has_exit(room)).unwrap_or(&pins.rooms[0]).at;
        Refusal::new(cause, format!("Unpin the room at {suspect}, or ask for more rooms or a lower exit depth."))
            .at_pin(suspect)
    }
}

impl<'a> Pins<'a> {
    fn of(old: &'a Stage, room_size: Size) -> Result<Self, Refusal> {
        let mut pins = Self { old, rooms: Vec::new(), sides: BTreeMap::new() };
        for room in old.map.rooms.iter().filter(|room| room.pinned) {
            let refuse = |fault: &str| {
                Refusal::new(format!("The pinned room at {} {fault}.", room.at), "Mend it, or unpin it.")
                    .at_pin(room.at)
            };
            let takes_door =
                |side: &Direction| problems_of_room(room, &Entrances::new(Sides::NONE.with(*side), [])).is_empty();
            let sides: Sides = Direction::ALL.into_iter().filter(takes_door).collect();
            if room.floor.size() != room_size {
                return Err(refuse(&format!("is {}, but the set's rooms are {room_size}", room.floor.size())));
            } else if !room.at.is_within(old.map.grid) {
                return Err(refuse("is outside the grid"));
            } else if sides == Sides::NONE {
                return Err(refuse("breaks a rule with a door on any side"));
            } else if room.role.is_some() && pins.rooms.iter().any(|other| other.role.is_some()) {
                return Err(refuse("is a second start room"));
            } else if pins.sides.insert(room.at, sides).is_some() {
                return Err(refuse("shares its cell with another"));
            }
            pins.rooms.push(room);
        }
        Ok(pins)
    }

    fn holds_both(&self, [a, b]: [Cell; 2]) -> bool {
        a.side_towards(b).is_some() && self.sides.contains_key(&a) && self.sides.contains_key(&b)
    }

    /// The pinned start, or a cell near a pinned room. It is none if the cell that is drawn holds a pin.
    fn start(&self, grid: Size, exit_depth: u32, chance: &mut Chance) -> Option<Cell> {
        if let Some(start) = self.rooms.iter().find(|room| room.role == Some(Role::Start)) {
            return Some(start.at);
        }
        let near = chance.pick(&self.rooms)?.at;
        let reach = exit_depth as i32 + START_LEEWAY;
        let mut within_reach = |at: i32, side: i32| chance.between((at - reach).max(0), (at + reach).min(side - 1));
        let cell = Cell::new(within_reach(near.x, grid.width), within_reach(near.y, grid.height));
        if self.sides.contains_key(&cell) { None } else { Some(cell) }
    }
}

//! Regenerating round the rooms that a designer has pinned.

use std::collections::BTreeMap;

use levelsmith_base::rules::check_room;
use levelsmith_base::{Cell, Chance, Direction, Entrances, Refusal, Role, Room, RoomGraph, RoomMap, Seed, Sides, Size};

use super::Generator;
use super::layout::{Layout, Place};
use crate::Stage;
use crate::model::has_exit;

/// The pinned rooms of a stage, and what they ask of a new layout.
struct Pins<'a> {
    old: &'a Stage,
    rooms: Vec<&'a Room>,
    sides: BTreeMap<Cell, Sides>,
}

impl Generator {
    /// `stage` made anew from `seed`, but for its pinned rooms and the doors between them. Its `meta` is kept.
    pub fn regenerate(&self, stage: &Stage, seed: &Seed) -> Result<Stage, Refusal> {
        let pins = Pins::of(stage, self.room_size)?;
        let mut new = match pins.rooms.first() {
            None => self.generate(seed)?,
            Some(first) => {
                let mut chance = seed.stream("stage layout");
                let fresh = (0..self.attempts()).find_map(|attempt| self.lay_out_round(&pins, attempt, &mut chance));
                let places = fresh.or_else(|| self.old_layout(&pins)).ok_or_else(|| self.refuse(&pins, first.at))?;
                let mut new = self.assemble(&places, &pins.rooms, seed);
                let (grid, old) = (&mut new.map.grid, stage.map.grid);
                *grid = Size::new(grid.width.max(old.width), grid.height.max(old.height));
                for door in new.map.doors.iter_mut().filter(|door| pins.holds_both(door.between)) {
                    let [a, b] = door.between;
                    door.extra = stage.map.door(a, b).map(|old| old.extra.clone()).unwrap_or_default();
                }
                new
            }
        };
        new.meta = stage.meta.clone();
        new.meta.defs.adopt(&self.defs);
        new.map.rooms.iter_mut().for_each(|room| room.floor.follow(&new.meta.defs));
        Ok(new)
    }

    fn lay_out_round(&self, pins: &Pins, attempt: u32, chance: &mut Chance) -> Option<Vec<Place>> {
        // The grid grows only when the old one has been tried.
        let grown = |side: i32| (side + (attempt * 8 / self.attempts()).pow(2) as i32).min(RoomMap::MOST_GRID_SIDE);
        let grid = Size::new(grown(pins.old.map.grid.width), grown(pins.old.map.grid.height));
        let mut layout = Layout::new(&self.catalog, &pins.sides, grid, pins.start(grid, self.exit_depth, chance)?);
        let mut cells: Vec<Cell> = pins.sides.keys().copied().collect();
        chance.shuffle(&mut cells);
        for &cell in &cells {
            if layout.place(cell).is_none() {
                layout.lead_to(cell, chance)?;
            }
        }
        for door in pins.old.map.doors.iter().filter(|door| pins.holds_both(door.between)) {
            layout.join(&door.between);
        }
        layout.measure_depths();
        let rooms = self.rooms.pick(chance);
        layout.grow_spine(self.spine_depth(rooms, chance), chance)?;
        while let Some(cell) = { layout.dead_ends().next() } {
            layout.lead_to(cell, chance)?;
        }
        layout.measure_depths();
        layout.grow_ears(rooms as usize, chance);
        (self.rooms.contains(layout.places.len() as u32) && self.has_place_for_exits(pins, &layout.places))
            .then_some(layout.places)
    }

    /// When most rooms are pinned, the layout that they came from may be the only one.
    fn old_layout(&self, pins: &Pins) -> Option<Vec<Place>> {
        let graph = RoomGraph::new(&pins.old.map);
        let place = |(index, depth): (usize, Option<u32>)| {
            let (room, doors, depth) = (&pins.old.map.rooms[index], graph.entrances(index).doors(), depth?);
            let is_sound = room.at.is_within(pins.old.map.grid) && (depth == 0 || room.role.is_none() || !room.pinned);
            let fits =
                pins.sides.get(&room.at).map_or(self.catalog.allows(doors, depth == 0), |s| s.contains_all(doors));
            (is_sound && fits).then_some(Place { at: room.at, doors, depth })
        };
        let places: Vec<Place> = graph.depths().into_iter().enumerate().map(place).collect::<Option<_>>()?;
        self.has_place_for_exits(pins, &places).then_some(places)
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

    fn refuse(&self, pins: &Pins, first: Cell) -> Refusal {
        let (rooms, depth) = (self.rooms, self.exit_depth);
        let cause =
            format!("No stage of {rooms} rooms with an exit depth of {depth} was found round the pinned rooms.");
        let suspect = pins.rooms.iter().find(|room| has_exit(room)).map_or(first, |room| room.at);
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
            let takes_door = |side: &Direction| {
                let mut problems = Vec::new();
                check_room(room, &Entrances::new(Sides::NONE.with(*side), []), &mut problems);
                problems.is_empty()
            };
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

    /// The pinned start, or a free cell within `reach` of a pinned room.
    fn start(&self, grid: Size, reach: u32, chance: &mut Chance) -> Option<Cell> {
        if let Some(start) = self.rooms.iter().find(|room| room.role == Some(Role::Start)) {
            return Some(start.at);
        }
        let (near, reach) = (chance.pick(&self.rooms)?.at, reach as i32 + 2);
        let mut within = |at: i32, side: i32| chance.between((at - reach).max(0), (at + reach).min(side - 1));
        Some(Cell::new(within(near.x, grid.width), within(near.y, grid.height)))
            .filter(|cell| !self.sides.contains_key(cell))
    }
}

//! One piece of a map as a room: its floor, its doors and what stands in it.

use std::collections::BTreeMap;

use levelsmith_art::wall_tiles;
use levelsmith_base::{Defs, Direction, Floor, Sides, Spot, SpotKind, Template, Terrain, Tile, TileSet};
use serde_json::Value;

use super::area::Area;
use super::chambers::{Chamber, LEAST_CHAMBER};
use super::objects::{MapObject, extra_of};
use super::survey::{Surface, Survey};
use crate::tiled::model::Object;

/// A spot that is not on the floor is moved so many steps, at most.
const FARTHEST_SPOT_MOVE: u32 = 2;
/// A passage that bends to meet the floor counts as so much longer for each step aside.
const COST_OF_A_STEP_ASIDE: i32 = 2;

/// The objects of a map that are in no room yet, by their tiles.
pub(super) type Objects<'a, 'map> = BTreeMap<Tile, Vec<&'a MapObject<'map>>>;

/// How far one map's rooms differ from it.
#[derive(Default)]
pub(super) struct Changes {
    /// The floor of the pieces as it is drawn, in tiles.
    pub(super) floor: usize,
    /// How much of that was made solid, as no door leads to it.
    pub(super) filled: usize,
    /// Pieces with too little floor for a room.
    pub(super) shut_rooms: usize,
    pub(super) rooms_dug_into: usize,
    /// Spots with no floor near them.
    pub(super) lost_spots: usize,
}

/// A room in the making.
pub(super) struct RoomDraft {
    /// Where its floor lies in the map.
    pub(super) frame: Area,
    pub(super) floor: Floor,
    doors: Sides,
    /// The floor and water of other rooms that show in the frame. They are solid here, and their objects are not its own.
    foreign: TileSet,
}

impl RoomDraft {
    /// The room in `frame`, unless it has no floor to speak of.
    pub(super) fn of_frame(survey: &Survey, frame: Area, has_walls: bool, changes: &mut Changes) -> Option<Self> {
        let mut floor = Floor::new(frame.size);
        for tile in Tile::all_within(frame.size) {
            floor.set(tile, survey.terrain(frame.to_map(tile)));
        }
        let mut gaps = Sides::NONE;
        for (tile, side, is_corner) in wall_tiles(frame.size) {
            if has_walls && !is_corner && survey.surface(frame.to_map(tile)) == Surface::Floor {
                gaps = gaps.with(side);
            }
        }
        let mut draft = Self { frame, floor, doors: Sides::NONE, foreign: TileSet::EMPTY };
        draft.keep_one_floor(changes)?;
        let free = draft.free_sides();
        // A wall with gaps says where the doors are. One with none leaves it open.
        draft.doors = gaps.iter().filter(|&side| free.contains(side)).collect();
        if draft.doors == Sides::NONE {
            draft.doors = free;
        }
        if draft.doors == Sides::NONE {
            draft.dig_to(if gaps == Sides::NONE { Sides::ALL } else { gaps }, changes);
        }
        Some(draft)
    }

    /// The room with `chamber` in `frame`, and a door on each side.
    pub(super) fn of_chamber(survey: &Survey, chamber: &Chamber, frame: Area, changes: &mut Changes) -> Option<Self> {
        let own: TileSet = chamber.tiles.iter().map(|&tile| frame.to_own(tile)).collect();
        let mut floor = Floor::new(frame.size);
        let mut foreign = TileSet::EMPTY;
        for tile in Tile::all_within(frame.size) {
            let surface = survey.surface(frame.to_map(tile));
            if surface.is_open() && !own.contains(tile) {
                foreign.insert(tile);
            }
            floor.set(tile, if own.contains(tile) { survey.terrain(frame.to_map(tile)) } else { Terrain::Solid });
        }
        // So are the walls of other rooms, with what hangs on them.
        let mut draft =
            Self { frame, floor, doors: Sides::NONE, foreign: foreign | (foreign.neighbors() - own - own.neighbors()) };
        draft.keep_one_floor(changes)?;
        draft.dig_to(Sides::ALL, changes);
        Some(draft)
    }

    fn free_sides(&self) -> Sides {
        let is_free = |&side: &Direction| self.floor.get(self.frame.size.doorstep(side)).is_walkable();
        Direction::ALL.into_iter().filter(is_free).collect()
    }

    /// Makes solid all but one stretch of floor, as a generator can use no room with more.
    ///
    /// That is the largest at a doorstep, unless another is twice as large.
    fn keep_one_floor(&mut self, changes: &mut Changes) -> Option<()> {
        let walkable = TileSet::walkable(&self.floor);
        changes.floor += walkable.len();
        let mut stretches = Vec::new();
        let mut rest = walkable;
        while let Some(start) = rest.first() {
            let stretch = *stretches.push_mut(rest.flood(start));
            rest = rest - stretch;
        }
        let doorsteps = Direction::ALL.map(|side| self.frame.size.doorstep(side));
        let at_a_doorstep = doorsteps.iter().filter_map(|&tile| stretches.iter().find(|it| it.contains(tile)));
        let at_a_doorstep = at_a_doorstep.max_by_key(|stretch| stretch.len());
        let least = LEAST_CHAMBER.max(2 * at_a_doorstep.map_or(0, TileSet::len));
        let far_larger = stretches.iter().filter(|stretch| stretch.len() >= least).max_by_key(|stretch| stretch.len());
        let Some(&kept) = far_larger.or(at_a_doorstep) else {
            changes.shut_rooms += 1;
            changes.filled += walkable.len();
            return None;
        };
        for tile in (walkable - kept).iter() {
            self.floor.set(tile, Terrain::Solid);
            changes.filled += 1;
        }
        Some(())
    }

    /// Gives the room doors on `sides`, with a passage from each doorstep that is not on its floor.
    fn dig_to(&mut self, sides: Sides, changes: &mut Changes) {
        let floor = TileSet::walkable(&self.floor);
        if !self.free_sides().contains_all(sides) {
            changes.rooms_dug_into += 1;
        }
        for side in sides.iter() {
            let mut at = self.frame.size.doorstep(side);
            let is_upright = matches!(side, Direction::Up | Direction::Down);
            let cost = |tile: &Tile| {
                let [across, down] = [(tile.x - at.x).abs(), (tile.y - at.y).abs()];
                if is_upright { down + COST_OF_A_STEP_ASIDE * across } else { across + COST_OF_A_STEP_ASIDE * down }
            };
            let goal = floor.iter().min_by_key(cost).expect("a floor was kept");
            while !floor.contains(at) {
                self.floor.set(at, Terrain::Floor);
                let [across, down] = [(goal.x - at.x).signum(), (goal.y - at.y).signum()];
                let goes_down = if is_upright { down != 0 } else { across == 0 };
                at = if goes_down { at.shifted(0, down) } else { at.shifted(across, 0) };
            }
        }
        self.doors = sides;
    }

    /// The room called `name`. The rectangle that marks it, if one does, gives its weight, tags and `props`.
    pub(super) fn template(&self, name: &str, marker: Option<&Object>) -> Template {
        let mut room = Template::new(name, self.floor.clone());
        room.doors = self.doors;
        let mut props = marker.map(|object| object.properties.values()).unwrap_or_default();
        if let Some(weight) = props.get("weight").and_then(Value::as_u64).and_then(|it| u32::try_from(it).ok()) {
            room.weight = weight;
            props.shift_remove("weight");
        }
        if let Some(tags) = props.get("tags").and_then(Value::as_str) {
            room.tags = tags.split([',', ' ']).filter(|tag| !tag.is_empty()).map(Into::into).collect();
            props.shift_remove("tags");
        }
        room.extra = extra_of(props);
        room
    }

    /// Moves the objects that lie in the frame into `room`, and declares their species in `defs`.
    pub(super) fn furnish(&self, room: &mut Template, objects: &mut Objects, defs: &mut Defs, changes: &mut Changes) {
        let floor = TileSet::plain(&room.floor);
        for at in Tile::all_within(self.frame.size).filter(|&tile| !self.foreign.contains(tile)) {
            for object in objects.remove(&self.frame.to_map(at)).unwrap_or_default() {
                let Some(kind) = object.spot else {
                    room.markers.push(object.marker(at));
                    continue;
                };
                let Some(at) = floor.nearest(at).filter(|tile| tile.steps_to(at) <= FARTHEST_SPOT_MOVE) else {
                    changes.lost_spots += 1;
                    continue;
                };
                room.spots.push(Spot { at, kind });
                if kind == SpotKind::Enemy
                    && let Some(species) = object.species(defs)
                {
                    room.species.entry(at).or_insert(species);
                }
            }
        }
    }
}

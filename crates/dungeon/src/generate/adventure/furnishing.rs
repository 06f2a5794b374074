//! Asks for the floor, the enemies and the decoration of each room that has its things.

use levelsmith_base::{Floor, PerRoom, Role, Room, RoomGraph, RoomId, RoomMap, Seed, Size, Tile};

use super::layout::AdventurePlan;
use super::request::{Purpose, RoomRequest};
use super::rooms::RoomFurnisher;
use super::stock::stock;
use super::survey::{Needed, StairsEnd, fits_a_request, objects_of, puzzle_of, stairs_in};
use super::{Identity, rooms_before_boss};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::contents::{ItemSet, MapBuilder, strength};
use crate::generate::following::Furnishing;
use crate::generate::layout::{PerPlanRoom, Plan, PlanRoomId, WayIn};
use crate::generate::regenerate::{Import, sources};

/// What becomes of a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Treatment {
    /// It is made again round its keys, items and switches.
    Rebuilt,
    /// The same, with no enemies.
    RebuiltCalm,
    /// The same, with a mini-boss.
    RebuiltForChampion,
    /// It only gains decoration.
    Decorated,
    Kept,
}

/// The map of `planned`, whose pinned rooms `builder` has in place.
pub(crate) fn furnish_plan(
    generator: &Generator,
    planned: &AdventurePlan,
    builder: MapBuilder,
    identity: Identity,
    furnishing: Furnishing,
    seed: &Seed,
) -> RoomMap {
    let plan = &planned.plan;
    let (mut map, in_map) = builder.into_parts();
    stock(planned, &mut map, &in_map, &generator.names, generator.bounds.difficulty, seed);
    let mut treatments = map.per_room(Treatment::Rebuilt);
    for (id, room) in plan.rooms.iter_enumerated() {
        if room.is_pinned {
            treatments[in_map[id]] = Treatment::Kept;
        } else if room.role == Some(Role::Boss) {
            map[in_map[id]].boss = Some(identity.boss);
        } else if plan.gates.quest.as_ref().is_some_and(|quest| quest.home == id) {
            treatments[in_map[id]] = Treatment::RebuiltForChampion;
        }
    }
    match furnishing {
        Furnishing::Bare => leave_bare(&mut map),
        Furnishing::Full => Tour { generator, identity, plan, in_map: &in_map }.furnish(&mut map, &treatments, seed),
    }
    map.sort();
    map
}

/// Gives the rooms of a finished `dungeon` their `treatments`. One that has more than can be asked for is only decorated.
pub(crate) fn furnish_again(
    generator: &Generator,
    dungeon: &mut Dungeon,
    identity: Identity,
    treatments: &PerRoom<Treatment>,
    seed: &Seed,
) -> Option<()> {
    let graph = RoomGraph::new(&dungeon.map);
    let (_, plan) = Import::whole(dungeon, &graph).ok()?;
    Tour { generator, identity, plan: &plan, in_map: &sources(&plan) }.furnish(&mut dungeon.map, treatments, seed);
    dungeon.map.sort();
    Some(())
}

/// The rooms of a map, as a hero comes to them.
struct Tour<'a> {
    generator: &'a Generator,
    identity: Identity,
    plan: &'a Plan,
    in_map: &'a PerPlanRoom<RoomId>,
}

impl Tour<'_> {
    fn furnish(&self, map: &mut RoomMap, treatments: &PerRoom<Treatment>, seed: &Seed) {
        let Self { generator, identity, plan, in_map } = *self;
        let adventure = generator.adventure.as_ref().expect("only a generator of adventures has identities");
        let defs = &generator.names.defs;
        let mut furnisher = RoomFurnisher::new(generator, &adventure.rooms, identity.theme, seed);
        if !identity.is_decorated {
            furnisher.leave_undecorated();
        }
        let needed = Needed::of(map);
        let before_boss = rooms_before_boss(plan);
        let mut held = ItemSet::default();
        for (turn, id) in plan.tour().into_iter().enumerate() {
            let source = in_map[id];
            let ends = stairs_in(map, &map[source]);
            let treatment = treatments[source];
            if let Some(purpose) = self.purpose(id, &map[source], treatment)
                && fits_a_request(&map[source], ends.len())
            {
                let room = &map[source];
                let request = RoomRequest {
                    purpose,
                    doors: plan[id].door_sides(),
                    way_in: if let WayIn::Door(side) = plan[id].way_in { Some(side) } else { None },
                    stairs: ends.len(),
                    has_hidden_stairs: ends.iter().any(|end| end.is_hidden_here),
                    things: objects_of(room).cloned().collect(),
                    is_optional: objects_of(room).all(|thing| needed.can_spare(thing, defs)),
                    puzzle: puzzle_of(room),
                    percent: 100 * turn / plan.rooms.len(),
                    is_before_boss: before_boss.contains(&id),
                    held,
                };
                let tiles = rebuild(&mut map[source], &request, &mut furnisher);
                move_stairs(map, &ends, &tiles);
            } else if treatment != Treatment::Kept {
                let tiles: Vec<Tile> =
                    ends.iter().map(|end| map.stairs[end.staircase].ends()[usize::from(end.is_far_end)].at).collect();
                furnisher.decorate(&mut map[source], &tiles);
            }
            held.add_those_of(&map[source], defs);
        }
        strength::grade(plan, map, in_map, generator.bounds.difficulty);
    }

    /// None if the room is not to be built again.
    fn purpose(&self, id: PlanRoomId, room: &Room, treatment: Treatment) -> Option<Purpose> {
        let with_no_role = match treatment {
            Treatment::Decorated | Treatment::Kept => return None,
            Treatment::RebuiltCalm => Purpose::Calm,
            Treatment::RebuiltForChampion => Purpose::MiniBoss,
            Treatment::Rebuilt if self.plan[id].is_secret() && puzzle_of(room).is_none() => Purpose::Calm,
            Treatment::Rebuilt => Purpose::Ordinary,
        };
        match room.role {
            Some(Role::Start) => Some(Purpose::Start),
            Some(Role::Boss) => room.boss.map(Purpose::Boss),
            Some(Role::Chalice) => Some(Purpose::Chalice),
            None => Some(with_no_role),
        }
    }
}

/// Answers with the tiles of its staircases. A room of a mission's place keeps its `props`, and gains no ambush.
fn rebuild(room: &mut Room, request: &RoomRequest, furnisher: &mut RoomFurnisher) -> Vec<Tile> {
    let mut new = Room::new(room.at, Floor::new(room.floor.size()));
    new.role = room.role;
    new.boss = room.boss;
    new.section = room.section;
    new.place = room.place.take();
    new.cluster_name = room.cluster_name.take();
    let stairs = furnisher.furnish(&mut new, request);
    if new.place.is_some() {
        new.ambush = false;
        new.extra.set_id(room.extra.id().map(str::to_owned));
        if let Some(own_props) = room.extra.props() {
            let mut props = new.extra.props().cloned().unwrap_or_default();
            props.extend(own_props.clone());
            new.extra.set_props(Some(props));
        }
    }
    *room = new;
    stairs.to_vec()
}

fn move_stairs(map: &mut RoomMap, ends: &[StairsEnd], tiles: &[Tile]) {
    for (end, &tile) in ends.iter().zip(tiles) {
        let stairs = &mut map.stairs[end.staircase];
        let end = if end.is_far_end { &mut stairs.to } else { &mut stairs.from };
        end.at = tile;
    }
}

/// With no blocks or enemies, each puzzle is a plain switch.
fn leave_bare(map: &mut RoomMap) {
    let Size { width, height } = map.room_size;
    let middle = map.room_size.middle();
    for id in map.room_ids().collect::<Vec<_>>() {
        let ends = stairs_in(map, &map[id]);
        move_stairs(map, &ends, &[Tile::new(0, 0), Tile::new(width - 1, height - 1)]);
        let things = &mut map[id].things;
        things.dedup();
        for (thing, tile) in things.iter_mut().zip([middle, Tile::new(width - 1, 0)]) {
            thing.at = tile;
            thing.by = None;
        }
    }
}

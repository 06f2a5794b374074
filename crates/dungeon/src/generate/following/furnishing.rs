//! Gives floors to rooms that have their things already, and adds enemies and items as in any generated dungeon.

use levelsmith_base::{
    Chance, Color, Entrances, PerRoom, Room, RoomGraph, RoomId, Seed, Thing, ThingKind, Tile, TileSet, Trigger,
};
use smallvec::SmallVec;

use super::placement::{Load, Placement};
use super::{Following, puzzles};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::contents::enemies::{Ambush, EnemyPlacer, EnemyPlaces};
use crate::generate::contents::{ItemPlacer, ItemSet, TemplatePicker, strength};
use crate::generate::floors::{Need, PreparedTemplate};
use crate::generate::layout::{KeyOrder, Plan, PlanRoom, PlanRoomId};
use crate::generate::regenerate::{Import, sources};
use crate::progression::Holdings;

/// So many templates are tried for a room before it is given plain floor.
const TEMPLATES_TRIED: usize = 8;
/// A section has a theme for its floors. A dungeon with none is cut into so many stretches that have one each.
const THEMES_WITH_NO_SECTIONS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Furnishing {
    /// Plain floors, with only what the mission has.
    Bare,
    Full,
}

/// Furnishes each room that is not pinned, in the order of `tour` if there is one, and sorts the map.
///
/// Those rooms have only the things that they are to keep. It fails if one has more than plain floor holds.
pub(crate) fn furnish(
    generator: &Generator,
    following: &Following,
    dungeon: &mut Dungeon,
    tour: Option<&[RoomId]>,
    furnishing: Furnishing,
    seed: &Seed,
) -> Option<()> {
    let (mut plan, stair_ends) = survey(dungeon)?;
    let sources = sources(&plan);
    let mut furnisher = Furnisher::new(generator, following, dungeon, &plan, furnishing, seed);
    let tour = match tour {
        Some(tour) => {
            let mut in_plan = dungeon.map.per_room(None);
            for (id, &source) in sources.iter_enumerated() {
                in_plan[source] = Some(id);
            }
            tour.iter().map(|&room| in_plan[room]).collect::<Option<Vec<PlanRoomId>>>()?
        }
        None => plan.tour(),
    };
    let has_sections = dungeon.map.rooms.iter().any(|room| room.section.is_some());
    for (turn, id) in tour.into_iter().enumerate() {
        if !has_sections {
            plan[id].zone = (THEMES_WITH_NO_SECTIONS * turn / sources.len()) as u8;
        }
        let source = sources[id];
        if !plan[id].is_pinned {
            let stairs = furnisher.fill(&mut dungeon.map[source], &plan[id], turn)?;
            for (&StairsEnd { staircase, is_far_end }, tile) in stair_ends[source].iter().zip(stairs) {
                let staircase = &mut dungeon.map.stairs[staircase];
                let end = if is_far_end { &mut staircase.to } else { &mut staircase.from };
                end.at = tile;
            }
        }
        furnisher.held.add_those_of(&dungeon.map[source], &dungeon.meta.defs);
    }
    if furnishing == Furnishing::Full {
        strength::grade(&plan, &mut dungeon.map, &sources, dungeon.difficulty);
    }
    dungeon.map.sort();
    Some(())
}

#[derive(Clone, Copy)]
struct StairsEnd {
    staircase: usize,
    is_far_end: bool,
}

/// The plan of `dungeon`, and the ends of staircases in each of its rooms.
fn survey(dungeon: &Dungeon) -> Option<(Plan, PerRoom<SmallVec<[StairsEnd; 2]>>)> {
    let map = &dungeon.map;
    let graph = RoomGraph::new(map);
    // Here the zones only give each section its theme, so any order of the colours will do.
    let (_, mut plan) = Import::whole_with_keys(dungeon, &graph, || KeyOrder::from_slice(Color::ALL)).ok()?;
    for (planned, source) in sources(&plan).into_iter_enumerated() {
        // What a room has is placed here, and the room counts as taken.
        plan[planned].holds = Holdings::default();
        plan[planned].has_opener = map[source].things.iter().any(is_object);
    }
    let mut stair_ends = map.per_room(SmallVec::new());
    for (staircase, stairs) in map.stairs.iter().enumerate() {
        stair_ends[graph.room_at(stairs.from.room)?].push(StairsEnd { staircase, is_far_end: false });
        stair_ends[graph.room_at(stairs.to.room)?].push(StairsEnd { staircase, is_far_end: true });
    }
    Some((plan, stair_ends))
}

/// Whether it is a key, an item, a switch or a hazard.
pub(super) fn is_object(thing: &Thing) -> bool {
    thing.kind.name_in_conditions().is_some() || matches!(thing.kind, ThingKind::Hazard(_))
}

struct Furnisher<'a> {
    generator: &'a Generator,
    following: &'a Following,
    furnishing: Furnishing,
    allows_enemies: bool,
    items: ItemPlacer<'a>,
    templates: TemplatePicker<'a>,
    enemies: EnemyPlacer<'a>,
    tile_chance: Chance,
    /// What lies in the rooms that have had their turn.
    held: ItemSet,
}

impl<'a> Furnisher<'a> {
    fn new(
        generator: &'a Generator,
        following: &'a Following,
        dungeon: &Dungeon,
        plan: &Plan,
        furnishing: Furnishing,
        seed: &Seed,
    ) -> Self {
        let Generator { bounds, names, catalog, .. } = generator;
        let mut placed_already = ItemSet::default();
        for room in &dungeon.map.rooms {
            placed_already.add_those_of(room, &dungeon.meta.defs);
        }
        let mut limits = bounds.limits;
        limits.enemies = limits.enemies.min(dungeon.limits.enemies);
        Self {
            generator,
            following,
            furnishing,
            allows_enemies: limits.enemies > 0,
            items: ItemPlacer::after(following.treasures, plan, names, placed_already, seed.stream("items")),
            templates: TemplatePicker::new(catalog, seed.stream("floors")),
            enemies: EnemyPlacer::new(plan, names, limits, seed.stream("enemies")),
            tile_chance: seed.stream("tiles"),
            held: ItemSet::default(),
        }
    }

    /// Answers with the tiles of the room's staircases.
    fn fill(&mut self, room: &mut Room, planned: &PlanRoom, turn: usize) -> Option<SmallVec<[Tile; 2]>> {
        let is_full = self.furnishing == Furnishing::Full;
        if is_full && let Some(item) = self.items.next_item(planned, self.held) {
            room.things.push(Thing::new(Tile::default(), ThingKind::Item(item)));
        }
        let own_enemies = room.enemies().count();
        let wants_guard = room.switches_worked_by(Trigger::Clearing).next().is_some() && self.allows_enemies;
        let load = Load {
            doors: planned.door_sides(),
            stairs: planned.stairs.len(),
            has_role: room.role.is_some(),
            objects: room.things.iter().filter(|thing| is_object(thing)).count(),
            enemies: own_enemies.max(usize::from(room.ambush || wants_guard)),
        };
        let found = if is_full { self.find_floor(room, planned, load) } else { None };
        let plain = self.generator.catalog.plain();
        let (template, placement) = match found {
            Some(found) => found,
            None => (plain, Placement::on_plain_floor(plain.floor.size(), load)?),
        };
        lay_out(room, template, &placement);
        if is_full && own_enemies == 0 && !self.is_in_start_place(room) {
            let mut of_template = if room.role.is_none() { template.own_enemies.clone() } else { Vec::new() };
            of_template
                .retain(|enemy| !placement.objects.contains(&enemy.at) && !placement.enemies.contains(&enemy.at));
            let places = EnemyPlaces {
                tiles: &placement.enemies,
                own_enemies: &of_template,
                stairs: &placement.stairs,
                has_blocks: template.has_blocks,
            };
            // An ambush is sure to get an enemy.
            let is_ambush = room.ambush;
            room.ambush |= wants_guard;
            self.enemies.fill(room, planned, &places, turn, self.held, Ambush::AsItIs);
            room.ambush = is_ambush;
        }
        puzzles::complete(room, &Entrances::new(load.doors, placement.stairs.iter().copied()));
        Some(placement.stairs)
    }

    fn is_in_start_place(&self, room: &Room) -> bool {
        room.place.as_ref() == Some(&self.following.mission.places[self.following.start].id)
    }

    /// A template with as many of the place's tags as any has that suits the doors, or failing that, with any tags.
    fn find_floor(&mut self, room: &Room, planned: &PlanRoom, load: Load) -> Option<(&'a PreparedTemplate, Placement)> {
        let own_tags = room.place.as_ref().and_then(|place| self.following.tags.get(place));
        let ordinary = Need::Ordinary { stairs: load.stairs, has_pickup: load.objects > 0 };
        let object = room.things.iter().find(|thing| is_object(thing));
        let mut needs: SmallVec<[Need; 3]> = SmallVec::new();
        needs.push(self.templates.need_of(planned, object.map(|thing| &thing.kind)));
        needs.push(ordinary);
        if own_tags.is_some() && load.stairs == 0 && load.objects == 1 {
            needs.push(Need::HiddenItem);
        }
        if let Some(tags) = own_tags
            && let Some(found) = self.try_templates(planned, &needs, tags, load)
        {
            return Some(found);
        }
        self.try_templates(planned, &needs, &[], load)
    }

    fn try_templates(
        &mut self,
        planned: &PlanRoom,
        needs: &[Need],
        tags: &[String],
        load: Load,
    ) -> Option<(&'a PreparedTemplate, Placement)> {
        let merit = |template: &PreparedTemplate| {
            if template.has_blocks && !load.allows_blocks() { None } else { Some(template.count_tags(tags)) }
        };
        for _ in 0..TEMPLATES_TRIED {
            let (template, need) = self.templates.pick_best(planned, needs, merit)?;
            if let Some(placement) = Placement::on(template, need, load, &mut self.tile_chance) {
                return Some((template, placement));
            }
        }
        None
    }
}

/// Gives `room` the floor of `template`, and its things their tiles. Its own `props` win over the template's.
fn lay_out(room: &mut Room, template: &PreparedTemplate, placement: &Placement) {
    let own_things = std::mem::take(&mut room.things);
    let own_extra = std::mem::take(&mut room.extra);
    template.apply_to(room);
    room.extra.set_id(own_extra.id().map(str::to_owned));
    if let Some(own_props) = own_extra.props() {
        let mut props = room.extra.props().cloned().unwrap_or_default();
        props.extend(own_props.clone());
        room.extra.set_props(Some(props));
    }
    let middle = room.floor.size().middle();
    let taken = placement.stairs.iter().chain(&placement.objects).chain(&placement.enemies).copied();
    let mut for_markers = TileSet::plain(&room.floor) - taken.chain(room.role_spot()).collect();
    let mut object_tiles = placement.objects.iter();
    let mut enemy_tiles = placement.enemies.iter();
    for mut thing in own_things {
        thing.at = if is_object(&thing) {
            *object_tiles.next().expect("each object has a tile")
        } else if matches!(thing.kind, ThingKind::Enemy(_)) {
            *enemy_tiles.next().expect("each enemy has a tile")
        } else {
            // Markers may share a tile, so those that find no free one lie in the middle.
            for_markers.nearest(middle).unwrap_or(middle)
        };
        for_markers.remove(thing.at);
        room.things.push(thing);
    }
}

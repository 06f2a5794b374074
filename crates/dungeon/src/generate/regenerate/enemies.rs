//! New enemies in the same rooms.

use levelsmith_base::{Refusal, Room, RoomGraph, Seed, Thing, ThingKind, TileSet};

use super::import::{Import, sources};
use super::{BrokenRules, blame_pin, first_pin, free_tiles, has_own_data, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::adventure::request::RoomRequest;
use crate::generate::adventure::rooms::RoomFurnisher;
use crate::generate::adventure::survey::Needed;
use crate::generate::adventure::{Adventure, rooms_before_boss};
use crate::generate::contents::enemies::{Ambush, EnemyPlacer, EnemyPlaces};
use crate::generate::contents::{ItemSet, strength};
use crate::generate::floors::choose_enemy_tiles;
use crate::generate::layout::{Plan, WayIn};
use crate::measures::walkthrough;

pub(crate) fn enemies(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let graph = RoomGraph::new(&old.map);
    let broken = BrokenRules::of(&old);
    let (_, plan) = Import::whole(&old, &graph)?;
    for seed in tries(seed, "enemies", old.map.rooms.len()) {
        let mut new = match &generator.adventure {
            Some(adventure) => with_new_groups(generator, adventure, &old, &graph, &plan, &seed),
            None => with_new_enemies(generator, &old, &graph, &plan, &seed),
        };
        strength::grade(&plan, &mut new.map, &sources(&plan), old.difficulty);
        new.map.sort();
        if broken.are_all_that_is_broken_in(&new) {
            return Ok(new);
        }
    }
    Err(match first_pin(&old.map) {
        Some(pin) => blame_pin(pin, "leaves no way for enemies to grow stronger with distance", "Unpin it."),
        None => Refusal::new("New enemies would break a rule in this dungeon.", "Mend its problems first."),
    })
}

fn with_new_enemies(generator: &Generator, old: &Dungeon, graph: &RoomGraph, plan: &Plan, seed: &Seed) -> Dungeon {
    let mut new = old.clone();
    let sources = sources(plan);
    let mut placer = EnemyPlacer::new(plan, &generator.names, old.limits, seed.stream("enemies"));
    let tile_chance = &mut seed.stream("posts");
    let start_place = graph.start().and_then(|start| old.map[start].place.as_ref());
    let mut held = ItemSet::default();
    for (turn, id) in plan.tour().into_iter().enumerate() {
        let room = &mut new.map[sources[id]];
        let entrances = graph.entrances_of(sources[id]);
        if !room.pinned {
            remove_generated_enemies(room, generator);
            // A mission says where the ambushes are.
            let keeps_ambush = room.place.is_some();
            room.ambush &= keeps_ambush;
            let kept_things = room.things.len();
            let kept_enemies = room.enemies().count();
            let tiles = choose_enemy_tiles(free_tiles(room, entrances), room.floor.size(), tile_chance);
            let has_blocks = !TileSet::blocks(&room.floor).is_empty();
            let places = EnemyPlaces { tiles: &tiles, own_enemies: &[], stairs: entrances.stairs(), has_blocks };
            if !keeps_ambush {
                placer.fill(room, &plan[id], &places, turn, held, Ambush::ByChance);
            } else if room.place.as_ref() != start_place {
                placer.fill(room, &plan[id], &places, turn, held, Ambush::AsItIs);
            }
            // Each enemy that stays takes the place of a new one.
            room.things.truncate((room.things.len() - kept_enemies).max(kept_things));
        }
        held.add_those_of(room, &old.meta.defs);
    }
    new
}

/// The same for an adventure. Its gates decide in which order its rooms are come to, so this follows its walkthrough.
fn with_new_groups(
    generator: &Generator,
    adventure: &Adventure,
    old: &Dungeon,
    graph: &RoomGraph,
    plan: &Plan,
    seed: &Seed,
) -> Dungeon {
    let mut new = old.clone();
    let mut furnisher = RoomFurnisher::new(generator, &adventure.rooms, adventure.identity_of(old, seed).theme, seed);
    furnisher.keep_within(old.limits);
    let needed = Needed::of(&old.map);
    let before_boss = rooms_before_boss(plan);
    let start_place = graph.start().and_then(|start| old.map[start].place.as_ref());
    let mut held = ItemSet::default();
    let mut turn = 0;
    for step in walkthrough(old) {
        for &cell in &step.rooms {
            let Some(id) = graph.room_at(cell) else { continue };
            let Some(planned) = plan.room_at(cell) else { continue };
            let room = &mut new.map[id];
            let mut request = RoomRequest::like(room, graph.entrances_of(id), &needed, &old.meta.defs);
            request.held = held;
            request.percent = 100 * turn / old.map.rooms.len();
            request.is_before_boss = before_boss.contains(&planned);
            if let WayIn::Door(side) = plan[planned].way_in {
                request.way_in = Some(side);
            }
            turn += 1;
            if room.pinned {
                continue;
            }
            remove_generated_enemies(room, generator);
            let keeps_champion = room.enemies().any(|enemy| enemy.is_champion);
            if keeps_champion || start_place.is_some() && room.place.as_ref() == start_place {
                continue;
            }
            furnisher.add_enemies(room, &request, graph.entrances_of(id).stairs());
            // A mission says where the ambushes are.
            if room.place.is_some() {
                room.ambush = old.map[id].ambush;
            }
        }
        for find in &step.found {
            held.add(&find.thing, &old.meta.defs);
        }
    }
    new
}

/// Leaves the enemies that the designer placed, in the room or in its template.
fn remove_generated_enemies(room: &mut Room, generator: &Generator) {
    let images: Vec<_> = room.template.iter().flat_map(|name| generator.catalog.images_of(name)).collect();
    let is_designers = |it: &Thing| has_own_data(it) || images.iter().any(|image| image.own_enemies.contains(it));
    room.things.retain(|thing| !matches!(thing.kind, ThingKind::Enemy(_)) || is_designers(thing));
}

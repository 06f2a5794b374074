//! New enemies in the same rooms.

use levelsmith_base::{Refusal, RoomGraph, Seed, Thing, ThingKind, TileSet};

use super::import::{Import, sources};
use super::{BrokenRules, blame_pin, first_pin, free_tiles, has_own_data, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::contents::enemies::{EnemyPlacer, EnemyPlaces};
use crate::generate::contents::{ItemSet, strength};
use crate::generate::floors::choose_enemy_tiles;
use crate::generate::layout::Plan;

pub(crate) fn enemies(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let graph = RoomGraph::new(&old.map);
    let broken = BrokenRules::of(&old);
    let (_, plan) = Import::whole(&old, &graph)?;
    for seed in tries(seed, "enemies", old.map.rooms.len()) {
        let new = with_new_enemies(generator, &old, &graph, &plan, &seed);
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
            let images: Vec<_> = room.template.iter().flat_map(|name| generator.catalog.images_of(name)).collect();
            let is_designers =
                |it: &Thing| has_own_data(it) || images.iter().any(|image| image.own_enemies.contains(it));
            room.things.retain(|thing| !matches!(thing.kind, ThingKind::Enemy(_)) || is_designers(thing));
            // A mission says where the ambushes are.
            let keeps_ambush = room.place.is_some();
            room.ambush &= keeps_ambush;
            let kept_things = room.things.len();
            let kept_enemies = room.enemies().count();
            let tiles = choose_enemy_tiles(free_tiles(room, entrances), room.floor.size(), tile_chance);
            let has_blocks = !TileSet::blocks(&room.floor).is_empty();
            let places = EnemyPlaces { tiles: &tiles, own_enemies: &[], stairs: entrances.stairs(), has_blocks };
            if !keeps_ambush {
                placer.fill(room, &plan[id], &places, turn, held);
            } else if room.place.as_ref() != start_place {
                placer.fill_keeping_ambush(room, &plan[id], &places, turn, held);
            }
            // Each enemy that stays takes the place of a new one.
            room.things.truncate((room.things.len() - kept_enemies).max(kept_things));
        }
        held.add_those_of(room, &old.meta.defs);
    }
    strength::grade(plan, &mut new.map, &sources, old.difficulty);
    new.map.sort();
    new
}

//! New enemies in the same rooms.

use levelsmith_base::{Refusal, RoomGraph, Seed, ThingKind};

use super::import::Import;
use super::{Faults, blame, first_pin, free_tiles, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::contents::Held;
use crate::generate::contents::enemies::{Ground, Muster, grade};
use crate::generate::floors::Area;
use crate::generate::layout::Plan;

pub(crate) fn enemies(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let (graph, all, faults) = (RoomGraph::new(&old.map), vec![true; old.map.rooms.len()], Faults::of(&old));
    let (_, plan) = Import::whole(&old, &graph, &all)?;
    let mut attempts = tries(seed, "enemies", all.len()).map(|seed| muster(generator, &old, &graph, &plan, &seed));
    attempts.find(|new| faults.cover(new)).ok_or_else(|| match first_pin(&old.map) {
        Some(pin) => blame(pin, "leaves no way for enemies to grow stronger with distance", "Unpin it."),
        None => Refusal::new("New enemies would break a rule in this dungeon.", "Mend its problems first."),
    })
}

fn muster(generator: &Generator, old: &Dungeon, graph: &RoomGraph, plan: &Plan, seed: &Seed) -> Dungeon {
    let mut new = old.clone();
    let source = |number: usize| plan.nodes[number].source.unwrap_or_default();
    let mut muster = Muster::new(plan, &generator.names, old.limits, seed.stream("enemies"));
    let (mut chance, mut held) = (seed.stream("posts"), Held::default());
    for (turn, number) in plan.tour().into_iter().enumerate() {
        let (room, entrances) = (&mut new.map.rooms[source(number)], graph.entrances(source(number)));
        if !room.pinned {
            room.things.retain(|thing| !matches!(thing.kind, ThingKind::Enemy(_)));
            room.ambush = false;
            let posts = free_tiles(room, entrances).posts(room.floor.size().width, &mut chance);
            let has_blocks = !Area::blocks(&room.floor).is_empty();
            let ground = Ground { posts: &posts, stairs: entrances.stairs(), has_blocks };
            muster.fill(room, &plan.nodes[number], &ground, turn, held);
        }
        held = held.with_those_of(room, &old.meta.defs);
    }
    grade(plan, &mut new.map.rooms, source, old.difficulty);
    new.map.sort();
    new
}

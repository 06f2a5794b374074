//! What is in an adventure's rooms: floors from the generator's templates, things, and a few enemies.

use levelsmith_base::{Chance, Defs, Entrances, Room, RoomSet, Seed, Species, Theme, Thing, ThingKind, Tile, Trigger};

use super::request::{Purpose, RoomRequest};
use crate::generate::Generator;
use crate::generate::bounds::Bounds;
use crate::generate::floors::Need;
use crate::generate::regenerate::free_tiles;
use crate::rules::DOORSTEP_CLEARANCE;

#[derive(Clone, Debug)]
pub(crate) struct RoomCatalog;

impl RoomCatalog {
    pub(in crate::generate) fn new(_: &Bounds, _: Option<&RoomSet>, _: &Defs) -> Self {
        Self
    }
}

/// Furnishes the rooms of one adventure, in the order of its tour.
pub(crate) struct RoomFurnisher<'a> {
    generator: &'a Generator,
    chance: Chance,
}

impl<'a> RoomFurnisher<'a> {
    pub(crate) fn new(generator: &'a Generator, _: &'a RoomCatalog, _: Theme, seed: &Seed) -> Self {
        Self { generator, chance: seed.stream("floors") }
    }

    /// From here on, rooms get none of the theme's ornaments.
    pub(crate) fn leave_undecorated(&mut self) {}

    pub(crate) fn decorate(&mut self, _: &mut Room, _: &[Tile]) {}

    /// Fills a bare `room` that has its role, and answers with the tiles of its staircases.
    pub(crate) fn furnish(&mut self, room: &mut Room, request: &RoomRequest) -> Vec<Tile> {
        let Generator { catalog, names, bounds, settings, .. } = self.generator;
        let need = room.role.map_or(Need::Ordinary { stairs: request.stairs, has_pickup: true }, Need::Role);
        let (drawn, _) = catalog.draw(need, request.doors, &mut self.chance, |template, _| !template.has_blocks);
        let template = if drawn.has_blocks { catalog.plain() } else { drawn };
        template.apply_to(room);
        let stairs = template.stairs_for(need).to_vec();
        let entrances = Entrances::new(request.doors, stairs.iter().copied());
        let mut things = request.things.clone();
        if let Some(puzzle) = &request.puzzle {
            things.push(Thing::new(Tile::default(), ThingKind::Switch { name: puzzle.name.clone(), sets: Some(true) }));
        }
        for mut thing in things {
            thing.at = free_tiles(room, &entrances).nearest(room.floor.size().middle()).expect("a floor has space");
            room.things.push(thing);
        }
        let species = Species::ALL.iter().find(|species| !settings.without_species.contains(species));
        let is_clear = |tile: &Tile| entrances.tiles(room).all(|it| it.steps_to(*tile) > DOORSTEP_CLEARANCE);
        let tile = free_tiles(room, &entrances).iter().find(is_clear);
        if let (Some(&species), Some(tile)) = (species, tile)
            && matches!(request.purpose, Purpose::Ordinary | Purpose::MiniBoss)
            && bounds.limits.enemies > 0
            && names.has_species()
        {
            if request.puzzle.as_ref().is_some_and(|puzzle| puzzle.trigger == Trigger::Clearing) {
                room.things.last_mut().expect("the switch was put last").by = Some(Trigger::Clearing);
            }
            let enemy = room.things.push_mut(Thing::new(tile, ThingKind::Enemy(species.into())));
            enemy.is_champion = request.purpose == Purpose::MiniBoss;
        }
        stairs
    }
}

//! Giving one room another template.

use std::sync::Arc;

use levelsmith_base::{
    Cell, Chance, Decoration, Extra, Refusal, Role, Room, RoomGraph, RoomId, Style, Terrain, Theme, Thing, ThingKind,
    Tile,
};

use super::Generator;
use super::catalog::TemplateImage;
use super::furnish::{RoomSpec, build};
use crate::Stage;
use crate::model::{free_tile, is_free};

impl Generator {
    /// The names of the pre-made rooms that could stand at `cell`, in the set's order.
    pub fn templates_for(&self, stage: &Stage, cell: Cell) -> Vec<Arc<str>> {
        let Some((_, spec)) = spec_of(stage, cell) else { return Vec::new() };
        let mut names: Vec<_> = self.fitting(stage, spec).map(|image| image.name.clone()).collect();
        names.dedup();
        names
    }

    /// Makes the room at `cell` from the pre-made room called `name`; from its next mirror image, if it is one already.
    ///
    /// The room keeps its doors, role, pin, exits, chests, and the designer's own `id`, `props`, markers,
    /// decoration, and spawners that have an `id` or `props`.
    pub fn swap_template(&self, stage: &mut Stage, cell: Cell, name: &str) -> Result<(), Refusal> {
        let (id, spec) = spec_of(stage, cell)
            .ok_or_else(|| Refusal::new(format!("There is no room at {cell}."), "Choose a room."))?;
        let old = &stage.map[id];
        let images: Vec<&TemplateImage> = self.fitting(stage, spec).filter(|image| *image.name == *name).collect();
        let next = images.iter().rposition(|image| image.bare.floor == old.floor).map_or(0, |current| current + 1);
        let image = images.get(next).or(images.first()).ok_or_else(|| {
            let cause = format!("The set has no room called {name:?} that fits the size and doors of room {cell}.");
            Refusal::new(cause, "Choose another, or remove a door.")
        })?;
        let mut room = build(image, &spec, &mut Chance::new(0));
        // The exit and the chest of the spec stand in for the room's own, which may carry the designer's data.
        let is_stand_in = |thing: &mut Thing| Fate::of(&thing.kind) == Fate::MovesToItsSpot;
        let mut stand_ins: Vec<Thing> = room.things.extract_if(.., is_stand_in).collect();
        for mut thing in old.things.iter().filter(|thing| self.outlives_template(old, thing)).cloned() {
            if let Some(index) = stand_ins.iter().position(|stand_in| stand_in.kind == thing.kind) {
                let spot = stand_ins.remove(index).at;
                if is_free(&room, spot) {
                    thing.at = spot;
                }
            }
            if Fate::of(&thing.kind) != Fate::Stays
                && !is_free(&room, thing.at)
                && let Some(tile) = free_tile(&room)
            {
                thing.at = tile;
            }
            room.things.push(thing);
        }
        room.things.sort_by_key(|thing| thing.at);
        room.pinned = old.pinned;
        let mut own_decoration = self.own_decoration(old);
        let wears_theme = stage.meta.skin.as_deref().is_some_and(|skin| skin.parse::<Theme>().is_ok());
        if self.style == Style::Adventure && wears_theme {
            // A theme's litter was laid for the old floor, and would hang over the new one's water.
            let has_ground = |tile: Tile| !tile.is_within(self.room_size) || room.floor.get(tile) == Terrain::Floor;
            own_decoration = own_decoration.remapped(|tile| if has_ground(tile) { Some(tile) } else { None });
        }
        room.decoration = room.decoration.under(&own_decoration);
        let has_own_data =
            old.extra != Extra::default() && !self.images_of(old).any(|image| image.bare.extra == old.extra);
        if has_own_data {
            room.extra = old.extra.clone();
        }
        stage.meta.defs.adopt(&self.defs);
        room.floor.follow(&stage.meta.defs);
        stage.map[id] = room;
        Ok(())
    }

    fn fitting(&self, stage: &Stage, spec: RoomSpec) -> impl Iterator<Item = &TemplateImage> {
        let has_size = stage.map.room_size == self.room_size;
        self.catalog.images.iter().filter(move |image| has_size && image.sides.contains_all(spec.doors))
    }

    /// The mirror images of the template that `room` was made from.
    fn images_of(&self, room: &Room) -> impl Iterator<Item = &TemplateImage> {
        self.catalog.images.iter().filter(|image| image.bare.template == room.template)
    }

    /// The decoration of `room` that did not come with its template.
    fn own_decoration(&self, room: &Room) -> Decoration {
        self.images_of(room).fold(room.decoration.clone(), |own, image| own.without(&image.bare.decoration))
    }

    fn outlives_template(&self, room: &Room, thing: &Thing) -> bool {
        let is_plain_spawner = thing.kind == ThingKind::Spawner && thing.extra == Extra::default();
        !is_plain_spawner && !self.images_of(room).any(|image| image.bare.things.contains(thing))
    }
}

/// What becomes of a thing that is kept when its room gets another template.
#[derive(PartialEq, Eq)]
enum Fate {
    /// It goes to the template's spot for its kind, or else as [`Fate::KeepsToFreeFloor`].
    MovesToItsSpot,
    /// It moves only if its tile is not free floor.
    KeepsToFreeFloor,
    Stays,
}

impl Fate {
    fn of(kind: &ThingKind) -> Self {
        match kind {
            ThingKind::Exit | ThingKind::Chest => Self::MovesToItsSpot,
            ThingKind::Spawner
            | ThingKind::Hazard(_)
            | ThingKind::Switch { .. }
            | ThingKind::Enemy(_)
            | ThingKind::Key(_)
            | ThingKind::Item(_) => Self::KeepsToFreeFloor,
            ThingKind::Marker(_) => Self::Stays,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }
}

fn spec_of(stage: &Stage, at: Cell) -> Option<(RoomId, RoomSpec)> {
    let graph = RoomGraph::new(&stage.map);
    let id = graph.room_at(at)?;
    let room = graph.room(id);
    let doors = graph.entrances_of(id).doors();
    let holds = |kind| room.things.iter().any(|thing| thing.kind == kind);
    let is_start = room.role == Some(Role::Start);
    Some((id, RoomSpec { at, doors, is_start, exit: holds(ThingKind::Exit), chest: holds(ThingKind::Chest) }))
}

//! A skin's still picture of each thing that a room can hold.

use levelsmith_base::{Boss, Color, Defs, Item, Role, Room, Species, ThingKind};
use levelsmith_level::skin::{Part, SpriteRole};

use super::SpriteFile::{Bosses, Hazards, Rooms, Things};
use super::{Figure, SheetTile, Skin};
use crate::{Sprite, icons, sprites};

impl Skin {
    /// The skin's own figure for a thing's own name, or else for what it is like.
    pub(crate) fn own_thing(&self, kind: &ThingKind, defs: &Defs) -> Option<&Figure> {
        self.of_declared_name(kind).or_else(|| match kind {
            ThingKind::Enemy(name) => self.own_species(defs.species_like(name)),
            ThingKind::Key(color) => self.figure(SpriteRole::Item, color.key_name()),
            ThingKind::Item(name) => self.figure(SpriteRole::Item, defs.item_like(name)?.name()),
            ThingKind::Marker(name) => self.own_marker(name),
            ThingKind::Switch { .. } => self.part(Part::Switch),
            ThingKind::Hazard(hazard) => self.part(Part::of_hazard(*hazard)),
            ThingKind::Exit => self.part(Part::Exit),
            ThingKind::Chest => self.part(Part::Chest),
            ThingKind::Spawner => self.part(Part::Spawner),
        })
    }

    /// The figure of a designer's own species or item, which then needs no letter to be told by.
    pub(crate) fn of_declared_name(&self, kind: &ThingKind) -> Option<&Figure> {
        let role = if matches!(kind, ThingKind::Enemy(_)) { SpriteRole::Species } else { SpriteRole::Item };
        self.figure(role, icons::own_name(kind)?)
    }

    /// The name whose letter a thing bears, as it looks like another.
    pub(crate) fn lettered_name<'a>(&self, kind: &'a ThingKind) -> Option<&'a str> {
        if self.of_declared_name(kind).is_some() { None } else { icons::own_name(kind) }
    }

    pub(crate) fn own_species(&self, species: Species) -> Option<&Figure> {
        self.figure(SpriteRole::Species, species.name())
    }

    pub(crate) fn own_marker(&self, name: &str) -> Option<&Figure> {
        self.figure(SpriteRole::Marker, name)
    }

    /// The tile that stands for a thing, unless that is built in or larger than a tile.
    #[doc(hidden)]
    pub fn tile_of_thing(&self, kind: &ThingKind, defs: &Defs) -> Option<SheetTile> {
        self.own_thing(kind, defs)?.first().whole_tile()
    }

    /// `part` at a moment of a game, or else `built_in`.
    pub(crate) fn part_or(&self, part: Part, tick: u32, built_in: Sprite) -> Sprite {
        self.part(part).map_or(built_in, |figure| figure.at(tick))
    }

    /// Any thing. A designer's own that has no sprite looks as the one that it is like.
    #[doc(hidden)]
    pub fn thing(&self, kind: &ThingKind, defs: &Defs) -> Sprite {
        if let Some(figure) = self.own_thing(kind, defs) {
            return figure.still();
        }
        match kind {
            ThingKind::Enemy(name) => self.species(defs.species_like(name)),
            ThingKind::Key(color) => self.key(*color),
            ThingKind::Item(name) => self.item_or_parcel(defs.item_like(name)),
            ThingKind::Marker(name) => self.marker(name),
            ThingKind::Switch { sets, .. } => self.switch(*sets),
            ThingKind::Hazard(hazard) => self.hazard_part(Part::of_hazard(*hazard), 0),
            ThingKind::Exit => self.exit(),
            ThingKind::Chest => self.chest(),
            ThingKind::Spawner => self.spawner(),
        }
    }

    /// Whoever or whatever stands on the spot of a room with `role`.
    #[doc(hidden)]
    pub fn role(&self, role: Role) -> Sprite {
        match role {
            Role::Start => self.part_or(Part::Hero, 0, self.sprite(Things, "hero")),
            Role::Boss => self.part_or(Part::Boss, 0, self.sprite(Things, "boss")),
            Role::Chalice => self.part_or(Part::Chalice, 0, self.sprite(Things, "chalice")),
        }
    }

    /// The same for `room`, which has `role` and may name its boss.
    #[doc(hidden)]
    pub fn role_in(&self, role: Role, room: &Room) -> Sprite {
        room.named_boss().map_or_else(|| self.role(role), |boss| self.boss(boss))
    }

    pub(crate) fn boss(&self, boss: Boss) -> Sprite {
        self.part_or(Part::of_boss(boss), 0, self.sprite(Bosses, boss.name()))
    }

    /// One end of a staircase.
    #[doc(hidden)]
    pub fn stairs(&self) -> Sprite {
        self.part_or(Part::Stairs, 0, self.sprite(Rooms, "stairs"))
    }

    pub(crate) fn key(&self, color: Color) -> Sprite {
        let built_in = || self.sprite(Things, &["key", color.name()].join("-"));
        self.figure(SpriteRole::Item, color.key_name()).map_or_else(built_in, Figure::still)
    }

    pub(crate) fn item(&self, item: Item) -> Sprite {
        self.figure(SpriteRole::Item, item.name()).map_or_else(|| self.sprite(Things, item.name()), Figure::still)
    }

    /// A designer's own item that is like no other is a parcel.
    pub(crate) fn item_or_parcel(&self, like: Option<Item>) -> Sprite {
        match like {
            Some(item) => self.item(item),
            None => self.sprite(Things, "parcel"),
        }
    }

    pub(crate) fn species(&self, species: Species) -> Sprite {
        self.own_species(species).map_or_else(|| self.sprite(Things, species.name()), Figure::still)
    }

    pub(crate) fn marker(&self, name: &str) -> Sprite {
        let built_in = || self.sprite(Things, if sprites::is_torch(name) { "torch" } else { "marker" });
        self.own_marker(name).map_or_else(built_in, Figure::still)
    }

    /// A hazard or what it throws, at a moment of a game.
    pub(crate) fn hazard_part(&self, part: Part, tick: u32) -> Sprite {
        const TICKS_A_FRAME: usize = 3;
        self.part_or(part, tick, self.frame(Hazards, part.into(), tick as usize / TICKS_A_FRAME))
    }

    pub(crate) fn exit(&self) -> Sprite {
        self.part_or(Part::Exit, 0, self.sprite(Things, "exit"))
    }

    pub(crate) fn chest(&self) -> Sprite {
        self.part_or(Part::Chest, 0, self.sprite(Things, "chest"))
    }

    pub(crate) fn open_chest(&self) -> Sprite {
        self.part_or(Part::OpenChest, 0, self.frame(Things, "chest", 1))
    }

    pub(crate) fn spawner(&self) -> Sprite {
        self.part_or(Part::Spawner, 0, self.sprite(Things, "spawner"))
    }
}

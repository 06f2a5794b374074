//! One still picture of each thing that a room can hold.

use levelsmith_base::{Color, Defs, Item, Role, Severity, Species, SpotKind, Terrain, ThingKind};

use crate::room::SHEET as ROOMS;
use crate::{Sheet, Sprite};

pub(crate) static SHEET: Sheet = Sheet::new("things", include_str!("../assets/things.sprites"));

/// A key. Each colour's has a shape of its own.
pub fn key(color: Color) -> Sprite {
    SHEET.get(&format!("key-{color}"))
}

/// The shape of a key's head, 9 x 9, which locks and sections of that colour show too.
pub fn key_emblem(color: Color) -> Sprite {
    SHEET.get(&format!("emblem-{color}"))
}

/// An item.
pub fn item(item: Item) -> Sprite {
    SHEET.get(item.name())
}

/// A designer's own item that is like no other.
pub(crate) fn parcel() -> Sprite {
    SHEET.get("parcel")
}

/// An enemy.
pub fn species(species: Species) -> Sprite {
    SHEET.get(species.name())
}

/// The hero.
pub fn hero() -> Sprite {
    SHEET.get("hero")
}

/// The boss, 32 x 32.
pub fn boss() -> Sprite {
    SHEET.get("boss")
}

/// The chalice.
pub fn chalice() -> Sprite {
    SHEET.get("chalice")
}

/// A stage's exit.
pub fn exit() -> Sprite {
    SHEET.get("exit")
}

/// A chest that is shut.
pub fn chest() -> Sprite {
    SHEET.get("chest")
}

/// A chest that has been emptied.
pub fn open_chest() -> Sprite {
    SHEET.frame("chest", 1)
}

/// Where a stage's enemies appear.
pub fn spawner() -> Sprite {
    SHEET.get("spawner")
}

/// A heart, 9 x 8.
pub fn heart() -> Sprite {
    SHEET.get("heart")
}

/// One end of a staircase.
pub fn stairs() -> Sprite {
    ROOMS.get("stairs")
}

/// A movable block.
pub fn block() -> Sprite {
    ROOMS.get("block")
}

/// Spikes, at rest or raised.
pub fn spikes(raised: bool) -> Sprite {
    ROOMS.frame("spikes", raised.into())
}

/// A marker: a torch if that is its name, or else a flag.
pub fn marker(name: &str) -> Sprite {
    SHEET.get(if name.eq_ignore_ascii_case("torch") { "torch" } else { "marker" })
}

/// The sign of a problem, 13 x 13.
pub fn severity(severity: Severity) -> Sprite {
    SHEET.get(&severity.to_string())
}

/// The sign of a pinned room, 10 x 11.
pub fn pin() -> Sprite {
    SHEET.get("pin")
}

/// A dungeon's tile.
pub fn terrain(terrain: Terrain) -> Sprite {
    crate::Scenery::Dungeon.terrain(terrain)
}

/// Whoever or whatever stands on the spot of a room with `role`.
pub fn role(role: Role) -> Sprite {
    match role {
        Role::Start => hero(),
        Role::Boss => boss(),
        Role::Chalice => chalice(),
    }
}

/// Any thing. A designer's own looks as the one that it is like.
pub fn thing(kind: &ThingKind, defs: &Defs) -> Sprite {
    match kind {
        ThingKind::Enemy(name) => species(defs.species_like(name)),
        ThingKind::Key(color) => key(*color),
        ThingKind::Item(name) => defs.item_like(name).map_or_else(parcel, item),
        ThingKind::Marker(name) => marker(name),
        ThingKind::Exit => exit(),
        ThingKind::Chest => chest(),
        ThingKind::Spawner => spawner(),
        _ => parcel(),
    }
}

/// An example of what may go on a pre-made room's spot.
pub fn spot(kind: SpotKind) -> Sprite {
    match kind {
        SpotKind::Role => hero(),
        SpotKind::Enemy => species(Species::Slime),
        SpotKind::Treasure => key(Color::Yellow),
        SpotKind::Stairs => stairs(),
        SpotKind::Spawner => spawner(),
        SpotKind::Chest => chest(),
        SpotKind::Exit => exit(),
        _ => parcel(),
    }
}

/// The sign of a cracked wall, where the crack itself is too small to see.
pub(crate) fn crack_sign() -> Sprite {
    SHEET.get("cracked")
}

/// The sign of an ambush room, 13 x 13.
pub fn ambush() -> Sprite {
    SHEET.get("ambush")
}

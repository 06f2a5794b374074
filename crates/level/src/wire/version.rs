//! The lowest version of the format that holds a file, so that older releases open all that they can.
//!
//! What version 1 had is listed here for good. Whatever is added to a list of names, to a generator's options or
//! to a dungeon replay's start is not in those lists, and so raises the version of each file that uses it.

use levelsmith_base::{Defs, Item, Meta, Name, Props, RoomMap, RoomSet, Rule, Template, Thing, ThingKind};
use levelsmith_dungeon::{Dungeon, RuleSet};
use levelsmith_stage::Stage;
use serde_json::Value;

use super::declarations::declared_as;
use super::values::Vocabulary;
use crate::{Level, LevelKind};

/// A version of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Version {
    One = 1,
    /// Gates, switches, small keys, the free rules, missions, skins, decoration and adventures.
    Two = 2,
}

const DUNGEON_OPTIONS_OF_VERSION_1: &[&str] = &[
    "difficulty",
    "rooms",
    "grid",
    "room_size",
    "keys",
    "stairs",
    "clusters",
    "enemies",
    "without_species",
    "without_items",
    "room_set",
    "tags",
    "without_tags",
    "defs",
];
const PILL_OPTIONS_OF_VERSION_1: &[&str] = &["level", "puzzle"];
const STAGE_OPTIONS_OF_VERSION_1: &[&str] = &["rooms", "exit_depth", "room_set", "tags", "without_tags"];
const DUNGEON_START_OF_VERSION_1: &[&str] = &["room", "tile", "keys", "items", "stats"];
const DUNGEON_STATS_OF_VERSION_1: &[&str] = &["bosses", "enemy_level", "coins", "hearts", "items"];

impl Version {
    /// The newest that this release reads and writes.
    pub(crate) const NEWEST: Self = Self::Two;

    pub(super) const fn number(self) -> u32 {
        self as u32
    }

    /// The lowest that holds all of `parts`.
    pub(super) fn holding(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().max().unwrap_or(Self::One)
    }

    pub(super) fn two_if(uses_something_new: bool) -> Self {
        if uses_something_new { Self::Two } else { Self::One }
    }

    fn of_item(item: Item) -> Self {
        Self::two_if(!item.is_in_version_1())
    }

    /// Rules are declared in the order in which they were added.
    fn of_rule(rule: Rule) -> Self {
        Self::two_if(rule >= Rule::DungeonNames)
    }

    /// Of the fields that every kind of file has, but for the skin, and the origin, whose settings depend on the kind.
    pub(super) fn of_head(meta: &Meta, defs: &Defs) -> Self {
        let waived = meta.allow.iter().copied().filter(|rule| rule.may_be_waived()).map(Self::of_rule);
        let likes = defs.items.values().filter_map(|def| def.like).map(Self::of_item);
        let has_named_tiles = defs.tiles.values().any(|def| def.name.is_some());
        Self::holding(waived.chain(likes)).max(Self::two_if(has_named_tiles))
    }

    pub(super) fn of_skin(meta: &Meta) -> Self {
        Self::two_if(meta.skin.is_some())
    }

    /// Of what the rooms of dungeons and stages have alike.
    pub(super) fn of_rooms(map: &RoomMap) -> Self {
        let mut decoration = map.rooms.iter().flat_map(|room| room.decoration.iter());
        Self::two_if(decoration.any(|decor| decor.is_in_room(map.room_size)))
    }

    /// Of a stage without its head.
    pub(super) fn of_stage(stage: &Stage) -> Self {
        Self::of_rooms(&stage.map).max(Self::two_if(!stage.breeds.is_empty()))
    }

    /// Of a stage replay's `start`, as the file spells it.
    pub(super) fn of_stage_start(start: &Props) -> Self {
        Self::two_if(start.get("tally").is_some_and(|tally| tally.get("gold_spent").is_some()))
    }

    pub(super) fn of_templates(set: &RoomSet) -> Self {
        let mut decoration = set.rooms.iter().flat_map(|template| template.decoration.iter());
        let has_species = |template: &Template| template.spots.iter().any(|&spot| template.species_on(spot).is_some());
        Self::two_if(decoration.any(|decor| decor.is_in_room(set.room_size)) || set.rooms.iter().any(has_species))
    }

    /// Of a whole level.
    pub(super) fn of_level(level: &Level) -> Self {
        let of_origin = Self::of_origin(level.kind(), level.meta());
        Self::holding([Self::of_content(level), of_origin, Self::of_skin(level.meta())])
    }

    pub(super) fn of_origin(kind: LevelKind, meta: &Meta) -> Self {
        meta.origin.as_ref().map_or(Self::One, |origin| Self::of_options(kind, &origin.settings))
    }

    /// Of a generator's options, as an origin or a settings file spells them.
    pub(super) fn of_options(kind: LevelKind, options: &Props) -> Self {
        match kind {
            LevelKind::Dungeon => Self::of_dungeon_options(options),
            LevelKind::Pill => Self::of_fields(options, PILL_OPTIONS_OF_VERSION_1),
            LevelKind::Stage => Self::of_fields(options, STAGE_OPTIONS_OF_VERSION_1),
        }
    }

    /// Of a level without its origin and its skin.
    pub(super) fn of_content(level: &Level) -> Self {
        match level {
            Level::Dungeon(dungeon) => Self::of_dungeon(dungeon),
            Level::Pill(bottle) => Self::of_head(&bottle.meta, &bottle.meta.defs),
            Level::Stage(stage) => Self::of_head(&stage.meta, &stage.meta.defs).max(Self::of_stage(stage)),
        }
    }

    /// Of a dungeon without its origin and its skin.
    pub(super) fn of_dungeon(dungeon: &Dungeon) -> Self {
        let Dungeon { meta, map, .. } = dungeon;
        let things = map.rooms.iter().flat_map(|room| &room.things);
        Self::holding([
            Self::of_head(meta, &meta.defs),
            Self::of_rooms(map),
            Self::two_if(map.rooms.iter().any(|room| room.place.is_some() || room.cluster_name.is_some())),
            Self::two_if(map.rooms.iter().any(|room| room.named_boss().is_some())),
            Self::two_if(dungeon.rules != RuleSet::Classic),
            Self::two_if(map.way_ids().any(|way| !map.gate(way).is_empty())),
            Self::holding(things.map(|thing| Self::of_thing(thing, &meta.defs))),
        ])
    }

    fn of_thing(thing: &Thing, defs: &Defs) -> Self {
        match &thing.kind {
            ThingKind::Switch { .. } | ThingKind::Hazard(_) => Self::Two,
            ThingKind::Key(_) | ThingKind::Item(_) if thing.needs.is_some() || thing.is_hidden => Self::Two,
            ThingKind::Enemy(_) if thing.is_champion => Self::Two,
            ThingKind::Item(Name::BuiltIn(item)) if item.is_in_version_1() => Self::One,
            // The file spells it as the designer's own item of that name, and it is read as that.
            ThingKind::Item(Name::BuiltIn(item)) if declared_as(item.name(), &defs.items).is_some() => Self::One,
            ThingKind::Item(Name::BuiltIn(item)) => Self::of_item(*item),
            ThingKind::Item(Name::Own(_))
            | ThingKind::Key(_)
            | ThingKind::Enemy(_)
            | ThingKind::Marker(_)
            | ThingKind::Exit
            | ThingKind::Chest
            | ThingKind::Spawner => Self::One,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }

    fn of_dungeon_options(options: &Props) -> Self {
        let own_items = options.get("defs").and_then(|defs| defs["items"].as_object());
        let likes = own_items.into_iter().flat_map(Props::values).map(|def| Self::of_item_name(&def["like"]));
        let own_tiles = options.get("defs").and_then(|defs| defs["tiles"].as_object());
        let has_named_tiles = own_tiles.into_iter().flat_map(Props::values).any(|def| def.get("name").is_some());
        Self::holding([
            Self::two_if(has_named_tiles),
            Self::of_fields(options, DUNGEON_OPTIONS_OF_VERSION_1),
            Self::of_item_list(options, "without_items"),
            Self::holding(likes),
        ])
    }

    /// Of a dungeon replay's `start`, as the file spells it.
    pub(super) fn of_dungeon_start(start: &Props) -> Self {
        let mut parts = vec![Self::of_fields(start, DUNGEON_START_OF_VERSION_1), Self::of_item_list(start, "items")];
        if let Some(Value::Object(stats)) = start.get("stats") {
            parts.push(Self::of_fields(stats, DUNGEON_STATS_OF_VERSION_1));
            parts.push(Self::of_item_list(stats, "items"));
        }
        Self::holding(parts)
    }

    fn of_fields(object: &Props, fields_of_version_1: &[&str]) -> Self {
        Self::two_if(object.keys().any(|field| !fields_of_version_1.contains(&field.as_str())))
    }

    fn of_item_list(object: &Props, field: &str) -> Self {
        let Some(Value::Array(names)) = object.get(field) else { return Self::One };
        Self::holding(names.iter().map(Self::of_item_name))
    }

    fn of_item_name(name: &Value) -> Self {
        name.as_str().and_then(|name| name.parse().ok()).map_or(Self::One, Self::of_item)
    }
}

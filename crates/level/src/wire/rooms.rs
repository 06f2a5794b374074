//! What dungeons, stages and room sets spell alike.

use levelsmith_base::{
    Defs, DoorKind, Floor, FloorError, ItemDef, Name, RoomMap, Size, Species, SpeciesDef, Thing, ThingKind, TileDef,
};

use super::values::{AtMost, Ranged, words};
use crate::json::{Fault, quoted};

pub(crate) type GridSize = [Ranged<1, { RoomMap::MOST_GRID_SIDE as u32 }, true>; 2];
pub(crate) type RoomSize = [Ranged<{ Floor::LEAST_SIDE as u32 }, { Floor::MOST_SIDE as u32 }>; 2];
pub(crate) type Rooms<T> = AtMost<T, { RoomMap::MOST_ROOMS }>;

words!(DoorType "type of door" { Open, Cracked, Locked });

impl DoorType {
    pub(crate) fn of(kind: DoorKind) -> Self {
        match kind {
            DoorKind::Locked(keys) if !keys.is_empty() => Self::Locked,
            DoorKind::Locked(_) | DoorKind::Open => Self::Open,
            DoorKind::Cracked => Self::Cracked,
        }
    }
}

pub(crate) fn read_size<const LEAST: u32, const MOST: u32, const IS_LIMIT: bool>(
    sides: [Ranged<LEAST, MOST, IS_LIMIT>; 2],
) -> Size {
    sides.map(|side| side.0 as i32).into()
}

pub(crate) fn write_size<const LEAST: u32, const MOST: u32, const IS_LIMIT: bool>(
    size: Size,
) -> [Ranged<LEAST, MOST, IS_LIMIT>; 2] {
    [size.width, size.height].map(Ranged::nearest)
}

pub(crate) fn read_floor(rows: &[String], size: Size, defs: &Defs) -> Result<Floor, Fault> {
    Floor::parse(rows, size, defs).map_err(|error| {
        let fault = match error {
            FloorError::Width { row, .. } | FloorError::Mark { row, .. } => {
                Fault::shape(format!("in {}, {error}", quoted(&rows[row]))).within(row)
            }
            _ => Fault::shape(error.to_string()),
        };
        fault.within("tiles")
    })
}

/// The rows of `floor`, cut or padded to `size`, as no other would load.
pub(crate) fn write_floor(floor: &Floor, size: Size) -> Vec<String> {
    if floor.size() == size { floor.text_rows().collect() } else { floor.remapped(size, |at| at).text_rows().collect() }
}

/// The value of a field that this type of object must have.
pub(crate) fn needed<T>(value: Option<T>, field: &str, object: &str) -> Result<T, Fault> {
    value.ok_or_else(|| Fault::shape(format!("the field \"{field}\" is missing, which {object} needs")))
}

/// Refuses a field that this type of object does not have.
pub(crate) fn unwanted<T>(value: Option<T>, field: &str, only_on: &str) -> Result<(), Fault> {
    if value.is_some() {
        return Err(Fault::shape(format!("only {only_on} has this field")).within(field));
    }
    Ok(())
}

/// Whether `map` is in reading order, as files have it.
pub(crate) fn is_sorted(map: &RoomMap) -> bool {
    map.rooms.is_sorted_by_key(|room| room.at)
        && map.rooms.iter().all(|room| room.things.is_sorted_by_key(|thing| thing.at))
        && map.doors.iter().all(|door| door.between.is_sorted())
        && map.doors.is_sorted_by_key(|door| door.between)
        && map.stairs.is_sorted_by_key(|stairs| (stairs.from, stairs.to))
}

/// `defs`, and the own tiles of `floors` that it no longer declares, so that the file loads again.
pub(crate) fn declaring_tiles<'a>(defs: &Defs, floors: impl Iterator<Item = &'a Floor>) -> Defs {
    let mut defs = defs.clone();
    for floor in floors {
        for (at, mark) in floor.own_marks() {
            defs.tiles.entry(mark).or_insert_with(|| TileDef::new(floor.get(at), None));
        }
    }
    defs
}

/// Declares an own `species` that `defs` no longer has, as what the games take it for.
pub(crate) fn declare_species(defs: &mut Defs, species: &Name<Species>) {
    if let Name::Own(name) = species {
        defs.species.entry(name.clone()).or_insert(SpeciesDef::new(Species::Slime, None));
    }
}

/// `defs`, and every own name in `map` that it no longer declares, as what the games take it for.
pub(crate) fn declaring_all(defs: &Defs, map: &RoomMap) -> Defs {
    let defs = declaring_tiles(defs, map.rooms.iter().map(|room| &room.floor));
    declaring_things(defs, map.rooms.iter().flat_map(|room| &room.things))
}

/// `defs`, and the own species and items among `things` that it no longer declares.
pub(crate) fn declaring_things<'a>(mut defs: Defs, things: impl Iterator<Item = &'a Thing>) -> Defs {
    for thing in things {
        match &thing.kind {
            ThingKind::Enemy(species) => declare_species(&mut defs, species),
            ThingKind::Item(Name::Own(name)) => {
                defs.items.entry(name.clone()).or_insert(ItemDef::new(None, None));
            }
            ThingKind::Item(Name::BuiltIn(_))
            | ThingKind::Key(_)
            | ThingKind::Marker(_)
            | ThingKind::Exit
            | ThingKind::Chest
            | ThingKind::Spawner
            | ThingKind::Hazard(_)
            | ThingKind::Switch { .. } => {}
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }
    defs
}

/// The name under which a thing is kept as a marker. One that the level's kind does not have is kept so too.
pub(crate) fn marker_name(kind: &ThingKind) -> String {
    match kind {
        ThingKind::Marker(name) => name.to_string(),
        ThingKind::Enemy(_)
        | ThingKind::Key(_)
        | ThingKind::Item(_)
        | ThingKind::Exit
        | ThingKind::Chest
        | ThingKind::Spawner
        | ThingKind::Hazard(_)
        | ThingKind::Switch { .. } => kind.to_string(),
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    }
}

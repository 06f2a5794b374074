//! What it takes for a dungeon to follow a mission, written apart from the generator.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{Cell, Condition, DoorKind, Gate, Item, Severity, Thing, ThingKind, Tile};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::mission::{Mission, Place};
use levelsmith_dungeon::rules::validate;

/// A way between two places, in terms that a door, a staircase and a link share.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Crossing {
    places: BTreeSet<Arc<str>>,
    /// All of these must hold.
    needs: BTreeSet<String>,
    spends: Option<Arc<str>>,
    only_from: Option<Arc<str>>,
    opens_from: Option<Arc<str>>,
    id: Option<String>,
}

fn all_needs(mission: &Mission, kind: DoorKind, written: Option<&Condition>) -> BTreeSet<String> {
    let mut needs: BTreeSet<String> = kind.keys().iter().map(|color| color.key_name().to_owned()).collect();
    if kind == DoorKind::Cracked {
        let mut bombs = BTreeSet::new();
        for thing in mission.places.iter().flat_map(|place| &place.things) {
            if let ThingKind::Item(name) = &thing.kind
                && mission.meta.defs.item_like(name) == Some(Item::Bombs)
            {
                bombs.insert(name.to_string());
            }
        }
        needs.insert(Vec::from_iter(bombs).join(" or "));
    }
    match written {
        Some(Condition::All(parts)) => needs.extend(parts.iter().map(Condition::to_string)),
        other => needs.extend(other.map(Condition::to_string)),
    }
    needs
}

/// Also checks that `dungeon` has no error or warning.
#[track_caller]
pub(super) fn assert_follows(dungeon: &Dungeon, mission: &Mission) {
    let problems: Vec<_> = validate(dungeon).into_iter().filter(|problem| problem.severity != Severity::Note).collect();
    assert_eq!(problems, []);
    let place_at: BTreeMap<Cell, Arc<str>> =
        dungeon.map.rooms.iter().map(|room| (room.at, room.place.clone().expect("each room has a place"))).collect();
    let ids: BTreeSet<&Arc<str>> = mission.places.iter().map(|place| &place.id).collect();
    assert_eq!(place_at.values().collect::<BTreeSet<_>>(), ids);

    let doors = dungeon.map.doors.iter().map(|door| (door.between, door.kind, &*door.gate, &door.extra));
    let stairs =
        dungeon.map.stairs.iter().map(|way| ([way.from.room, way.to.room], DoorKind::Open, &*way.gate, &way.extra));
    let mut inner_ways: BTreeMap<Cell, Vec<Cell>> = BTreeMap::new();
    let mut crossings = Vec::new();
    for ([first, second], kind, gate, extra) in doors.chain(stairs) {
        if place_at[&first] == place_at[&second] {
            assert_eq!((kind, gate), (DoorKind::Open, &Gate::default()));
            inner_ways.entry(first).or_default().push(second);
            inner_ways.entry(second).or_default().push(first);
            continue;
        }
        crossings.push(Crossing {
            places: [first, second].map(|cell| place_at[&cell].clone()).into(),
            needs: all_needs(mission, kind, gate.needs.as_ref()),
            spends: gate.spends.clone(),
            only_from: gate.only_from.map(|cell| place_at[&cell].clone()),
            opens_from: gate.opens_from.map(|cell| place_at[&cell].clone()),
            id: extra.id().map(str::to_owned),
        });
    }
    crossings.sort();
    let links = links_as_crossings(mission);
    assert_eq!(crossings, links);

    let mut asked: BTreeSet<String> =
        links.iter().filter_map(|link| link.spends.as_deref().map(str::to_owned)).collect();
    let of_things = mission.places.iter().flat_map(|place| &place.things).filter_map(|thing| thing.needs.as_deref());
    for needs in links.iter().flat_map(|link| &link.needs).map(|text| text.parse().unwrap()).chain(of_things.cloned()) {
        asked.extend(Condition::terms(&needs).iter().map(|term| term.name.to_owned()));
    }
    for place in &mission.places {
        assert_place_is_built(dungeon, place, &inner_ways, &asked);
    }
    assert_eq!(dungeon.meta.allow, mission.meta.allow);
}

fn links_as_crossings(mission: &Mission) -> Vec<Crossing> {
    let mut crossings = Vec::new();
    for link in &mission.links {
        crossings.push(Crossing {
            places: link.between.clone().into(),
            needs: all_needs(mission, link.kind, link.needs.as_ref()),
            spends: link.spends.clone(),
            only_from: link.only_from.clone(),
            opens_from: link.opens_from.clone(),
            id: link.extra.id().map(str::to_owned),
        });
    }
    crossings.sort();
    crossings
}

#[track_caller]
fn assert_place_is_built(
    dungeon: &Dungeon,
    place: &Place,
    inner_ways: &BTreeMap<Cell, Vec<Cell>>,
    asked: &BTreeSet<String>,
) {
    let id = &place.id;
    let rooms: Vec<_> = dungeon.map.rooms.iter().filter(|room| room.place.as_ref() == Some(id)).collect();
    assert!(rooms.len() >= place.wanted_rooms().least as usize, "{id}");
    let mut joined = BTreeSet::new();
    let mut ahead = vec![rooms[0].at];
    while let Some(cell) = ahead.pop() {
        if joined.insert(cell) {
            ahead.extend(inner_ways.get(&cell).into_iter().flatten());
        }
    }
    assert_eq!(joined.len(), rooms.len(), "{id} is in one piece");
    assert_eq!(rooms.iter().filter_map(|room| room.role).collect::<Vec<_>>(), Vec::from_iter(place.role), "{id}");
    assert_eq!(rooms.iter().filter(|room| room.ambush).count(), usize::from(place.ambush), "{id}");
    assert!(rooms.iter().all(|room| room.section == place.section), "{id}");

    let mut added: Vec<Thing> = rooms.iter().flat_map(|room| room.things.clone()).collect();
    for thing in &mut added {
        thing.at = Tile::default();
    }
    for thing in &place.things {
        added.swap_remove(
            added.iter().position(|other| other == thing).unwrap_or_else(|| panic!("{id} lacks {thing:?}")),
        );
    }
    for thing in added {
        let is_harmless = match &thing.kind {
            ThingKind::Item(name) => !asked.contains(&name.to_string()),
            other => matches!(other, ThingKind::Enemy(_) | ThingKind::Marker(_) | ThingKind::Hazard(_)),
        };
        assert!(is_harmless, "{id} was given {thing:?}");
    }
}

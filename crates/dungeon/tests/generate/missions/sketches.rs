//! Missions to test with.

use levelsmith_base::{
    Chance, Color, Condition, DoorKind, Item, ItemDef, Name, Role, Rule, Span, Species, Thing, ThingKind, Tile,
    is_valid,
};
use levelsmith_dungeon::mission::{Link, Mission, Place};

/// Places called by their numbers, from the start to the chalice, with plain links.
pub(super) fn graph(places: usize, links: impl IntoIterator<Item = [usize; 2]>) -> Mission {
    let mut mission = Mission::default();
    mission.places = (0..places).map(|number| Place::new(number.to_string())).collect();
    mission.places[0].role = Some(Role::Start);
    mission.places[places - 1].role = Some(Role::Chalice);
    mission.links = links.into_iter().map(|[first, second]| Link::new(first.to_string(), second.to_string())).collect();
    mission
}

pub(super) fn row(places: usize) -> Mission {
    graph(places, (1..places).map(|place| [place - 1, place]))
}

pub(super) fn ring(places: usize) -> Mission {
    graph(places, (0..places).map(|place| [place, (place + 1) % places]))
}

pub(super) fn star(places: usize) -> Mission {
    graph(places, (1..places).map(|place| [0, place]))
}

/// Every place is linked to every other.
pub(super) fn clique(places: usize) -> Mission {
    graph(places, (0..places).flat_map(|second| (0..second).map(move |first| [first, second])))
}

pub(super) fn put(place: &mut Place, kind: ThingKind) -> &mut Thing {
    place.things.push_mut(Thing::new(Tile::default(), kind))
}

pub(super) fn item(name: &str) -> ThingKind {
    ThingKind::Item(name.parse::<Item>().map_or_else(|_| Name::Own(name.into()), Name::from))
}

/// A valid mission with some of everything. It may have a trap, which it waives.
pub(super) fn tangle(most_places: usize, chance: &mut Chance) -> Mission {
    loop {
        let mut mission = any_tangle(2 + chance.below(most_places - 1), chance);
        let mut problems = mission.validate();
        if problems.iter().any(|problem| problem.rule == Rule::DungeonTrap) {
            mission.meta.allow.push(Rule::DungeonTrap);
            problems = mission.validate();
        }
        if is_valid(&problems) {
            return mission;
        }
    }
}

fn any_tangle(places: usize, chance: &mut Chance) -> Mission {
    let mut pairs: Vec<[usize; 2]> = (1..places).map(|place| [chance.below(place), place]).collect();
    for _ in 0..chance.below(places + 1) {
        let second = 1 + chance.below(places - 1);
        pairs.push([chance.below(second), second]);
    }
    let mut mission = graph(places, pairs.iter().copied());
    mission.meta.defs.items.insert("hookshot".into(), ItemDef::new(None, None));
    mission.meta.defs.items.insert("dynamite".into(), ItemDef::new(Some(Item::Bombs), None));
    for (index, link) in mission.links.iter_mut().enumerate() {
        link.extra.set_id(Some(format!("link {index}")));
        if chance.odds(1, 3) {
            let opener = add_gate(link, chance);
            if let Some(opener) = opener {
                put(&mut mission.places[chance.below(pairs[index][0] + 1)], opener);
            }
        }
        if chance.odds(1, 2) {
            link.between.reverse();
        }
    }
    for place in &mut mission.places {
        dress(place, chance);
    }
    mission
}

/// Answers with what opens it.
fn add_gate(link: &mut Link, chance: &mut Chance) -> Option<ThingKind> {
    match chance.below(8) {
        0 => {
            let color = Color::ALL[chance.below(3)];
            link.kind = DoorKind::Locked(color.into());
            Some(ThingKind::Key(color))
        }
        1 => {
            link.kind = DoorKind::Cracked;
            Some(item(["bombs", "dynamite"][chance.below(2)]))
        }
        2 | 3 => {
            let name = ["hookshot", "bow", "heart-container", "food"][chance.below(4)];
            link.needs = Some(Condition::named(name));
            Some(item(name))
        }
        4 => {
            link.spends = Some("small-key".into());
            Some(item("small-key"))
        }
        5 => {
            // An item of this name would break `dungeon.names`.
            link.needs = Some(Condition::named("map"));
            Some(ThingKind::Switch { name: "map".into(), sets: None })
        }
        6 => {
            link.only_from = Some(link.between[0].clone());
            None
        }
        _ => {
            link.opens_from = Some(link.between[chance.below(2)].clone());
            None
        }
    }
}

fn dress(place: &mut Place, chance: &mut Chance) {
    if chance.odds(1, 5) {
        let least = 1 + chance.below(4) as u32;
        place.rooms = Some(Span::new(least, least + chance.below(4) as u32));
    }
    if chance.odds(1, 10) {
        for _ in 0..chance.below(20) {
            put(place, item("molotov"));
        }
    }
    if chance.odds(1, 5) {
        place.tags.push(["water", "Spikes", "stone"][chance.below(3)].to_owned());
    }
    if chance.odds(1, 8) {
        put(place, ThingKind::Marker("torch".into()));
        place.section = Some(Color::Red);
    }
    if place.role == Some(Role::Start) {
        return;
    }
    place.ambush = chance.odds(1, 8);
    if chance.odds(1, 8) {
        for _ in 0..chance.below(8) {
            put(place, ThingKind::Enemy(Species::Slime.into()));
        }
    }
    if place.role.is_none() && chance.odds(1, 12) {
        place.role = Some(Role::Boss);
    }
}

//! The fields of selected doors, staircases, things and tiles.

use egui::{Ui, Vec2};
use levelsmith_base::{Color, Colors, Defs, DoorKind, Item, RoomMap, SpotKind, Thing, ThingKind};
use levelsmith_edit::{Content, Document, RoomBoard, Stamp, Target, map};

use super::RoomsKind;
use super::gate_fields::{self, ThingHandle};
use super::palette::{self, color_chip, stamp_name, tile_name};
use super::room_fields;
use crate::inspector::heading;
use crate::look::fields;
use crate::look::widgets::{hint, title_case};

/// Gives a staircase's other end, or what a switch moves, if the user asks to go there.
pub(super) fn show<K: RoomsKind>(ui: &mut Ui, document: &mut Document, targets: &[Target]) -> Option<Target> {
    let map = document.map()?;
    match targets {
        &[only] => heading(ui, &name(only, map), &whereabouts(only)),
        _ => heading(ui, &document.selection().describe(), ""),
    }
    let mut wanted = None;
    if let &[Target::Stairs(end)] = targets
        && let Some([from, to]) = map.stairs.iter().map(|stairs| stairs.ends()).find(|ends| ends.contains(&end.into()))
    {
        let other = if from == end.into() { to } else { from };
        if ui.button(format!("Go to its other end, in {}", other.room)).clicked() {
            wanted = Some(Target::Stairs(other.into()));
        }
    }
    if K::HAS_LOCKS {
        doors(ui, document, targets);
    }
    thing_fields(ui, document, targets);
    if let &[Target::Spot(place)] = targets {
        room_fields::boss_field(ui, document, place.room);
    }
    if room_fields::is_dungeon(document) {
        champion_field(ui, document, targets);
    }
    if K::HAS_LOCKS {
        gate_fields::of_ways(ui, document, targets);
        wanted = gate_fields::of_things(ui, document, targets).or(wanted);
    }
    tiles(ui, document, targets);
    wanted
}

fn name(target: Target, map: &RoomMap) -> String {
    if let Some(thing) = target.thing(map) {
        palette::name_of(thing)
    } else if let Target::Spot(place) = target
        && let Some(role) = map::room_at(map, place.room).and_then(|room| room.role)
    {
        title_case(role)
    } else if matches!(target, Target::Door(_)) {
        "Door".to_owned()
    } else if matches!(target, Target::Stairs(_)) {
        "Staircase".to_owned()
    } else {
        "Tile".to_owned()
    }
}

fn whereabouts(target: Target) -> String {
    if let Target::Door([a, b]) = target {
        return format!("{a} to {b}");
    }
    target.place().map(|place| format!("{} in {}", place.tile, place.room)).unwrap_or_default()
}

fn doors(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let walls: Vec<_> =
        targets.iter().filter_map(|it| if let Target::Door(wall) = it { Some(*wall) } else { None }).collect();
    let Some(map) = document.map() else { return };
    if walls.is_empty() {
        return;
    }
    let doors = walls.iter().filter_map(|&[a, b]| map.door(a, b));
    let kinds: Vec<_> = doors.clone().map(|door| door.kind).collect();
    let plain_names = doors.map(|door| name_without_lock(door.gate.spends.as_deref(), !door.gate.is_empty()));
    lock_fields(ui, &kinds, fields::shared(plain_names), |change| {
        document.change_map("Change door", |map| {
            for &wall in &walls {
                let section = wall.iter().rev().find_map(|&cell| map::room_at(map, cell)?.section);
                let new = map.door(wall[0], wall[1]).map(|door| change(door.kind, section.unwrap_or(Color::Red)));
                map::set_door(map, wall, new);
            }
        });
    });
}

/// The type of a door or a link that has no coloured lock and is no cracked wall. With a gate, it is not open.
pub(crate) fn name_without_lock(spends: Option<&str>, has_gate: bool) -> &'static str {
    if spends == Some(Item::SmallKey.name()) {
        "Small-key lock"
    } else if has_gate {
        "Only its gate"
    } else {
        "Open"
    }
}

/// Shows the `kinds` of some doors or links, and the `plain_name` that they share, from [`name_without_lock`].
///
/// `change` gets what makes a new kind from an old one and its section.
pub(crate) fn lock_fields(
    ui: &mut Ui,
    kinds: &[DoorKind],
    plain_name: Option<&'static str>,
    mut change: impl FnMut(&dyn Fn(DoorKind, Color) -> DoorKind),
) {
    let name = |kind: &DoorKind| match kind {
        DoorKind::Open => plain_name.unwrap_or("No coloured lock"),
        DoorKind::Cracked => "Cracked",
        DoorKind::Locked(_) => "Locked",
    };
    let shared = fields::shared(kinds.iter().map(name)).map(|_| kinds[0]);
    let all = [DoorKind::Open, DoorKind::Cracked, DoorKind::Locked(Colors::NONE)];
    match fields::choice(ui, "Type", shared, all, |kind| name(kind).to_owned()) {
        Some(DoorKind::Locked(_)) => {
            change(&|old, section| if old.keys().is_empty() { DoorKind::Locked(section.into()) } else { old });
        }
        Some(kind @ (DoorKind::Open | DoorKind::Cracked)) => change(&|_, _| kind),
        None => {}
    }
    hint(ui, "The coloured keys that it needs, all of them:");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for &color in Color::ALL {
            let is_needed = kinds.iter().all(|kind| kind.keys().contains(color));
            if color_chip(ui, Some(color), &format!("Needs the {color} key"), is_needed) {
                change(&|old, _| {
                    let keys = if is_needed { old.keys().without(color) } else { old.keys().with(color) };
                    if keys.is_empty() { DoorKind::Open } else { DoorKind::Locked(keys) }
                });
            }
        }
    });
}

/// Things that can be changed into each other.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Species,
    Key,
    Item,
    Hazard,
    StageThing,
    Spot,
    Marker,
}

impl Sort {
    const ALL: [Self; 7] =
        [Self::Species, Self::Key, Self::Item, Self::Hazard, Self::StageThing, Self::Spot, Self::Marker];

    /// None for a switch, which has fields of its own.
    fn of(kind: &ThingKind, is_in_room_set: bool) -> Option<Self> {
        Some(match kind {
            ThingKind::Enemy(_) => Self::Species,
            ThingKind::Key(_) => Self::Key,
            ThingKind::Item(_) => Self::Item,
            ThingKind::Hazard(_) => Self::Hazard,
            ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner => Self::StageThing,
            ThingKind::Marker(_) if is_in_room_set && RoomBoard::spot_kind(kind).is_some() => Self::Spot,
            ThingKind::Marker(_) => Self::Marker,
            ThingKind::Switch { .. } => return None,
        })
    }

    fn label(self) -> &'static str {
        match self {
            Self::Species => "Species",
            Self::Key => "Key",
            Self::Item => "Item",
            Self::Hazard => "Hazard",
            Self::StageThing => "Thing",
            Self::Spot => "Spot",
            Self::Marker => "Marker",
        }
    }

    /// Shows the kind that the things of this sort share, if they do, and gives the one that is chosen for them.
    fn field(self, ui: &mut Ui, shared: Option<ThingKind>, defs: &Defs) -> Option<ThingKind> {
        let choices: Vec<ThingKind> = match self {
            Self::Species => palette::species(defs).collect(),
            Self::Key => Color::ALL.iter().copied().map(ThingKind::Key).collect(),
            Self::Item => palette::items(defs).collect(),
            Self::Hazard => palette::hazards().collect(),
            Self::StageThing => palette::STAGE_THINGS.into(),
            Self::Spot => SpotKind::ALL.iter().copied().map(RoomBoard::spot_marker).collect(),
            Self::Marker => {
                let name = if let Some(ThingKind::Marker(name)) = &shared { Some(&**name) } else { None };
                // A marker must have a name, so an emptied field changes nothing.
                return fields::text(ui, "Name", name, "mixed").flatten().map(|name| ThingKind::Marker(name.into()));
            }
        };
        fields::choice(ui, self.label(), shared, choices, |kind| stamp_name(&Stamp::Thing(kind.clone())))
    }
}

/// Offers the other kinds of its own sort to each sort of thing that is selected.
pub(crate) fn thing_fields(ui: &mut Ui, document: &mut Document, things: &[impl ThingHandle]) {
    let is_in_room_set = matches!(document.content(), Content::RoomSet(_));
    let kinds: Vec<_> =
        things.iter().filter_map(|it| it.thing_in(document.any_content())).map(|it| it.kind.clone()).collect();
    for sort in Sort::ALL {
        let is_of_sort = |kind: &&ThingKind| Sort::of(kind, is_in_room_set) == Some(sort);
        let of_sort: Vec<ThingKind> = kinds.iter().filter(is_of_sort).cloned().collect();
        if of_sort.is_empty() {
            continue;
        }
        let shared = fields::shared(of_sort);
        let chosen = sort.field(ui, shared.clone(), &document.meta().defs);
        if let Some(ThingKind::Hazard(hazard)) = shared {
            hint(ui, palette::about_hazard(hazard));
        }
        let Some(new) = chosen else { continue };
        document.change_any(&format!("Change {}", sort.label().to_lowercase()), |content| {
            for handle in things {
                if let Some(thing) = handle.thing_in_mut(content)
                    && Sort::of(&thing.kind, is_in_room_set) == Some(sort)
                {
                    thing.kind = new.clone();
                }
            }
        });
    }
}

fn champion_field(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let is_enemy = |thing: &Thing| matches!(thing.kind, ThingKind::Enemy(_));
    let things = targets.iter().filter_map(|target| target.thing_in(document.any_content()));
    let flags: Vec<bool> = things.filter(|thing| is_enemy(thing)).map(|enemy| enemy.is_champion).collect();
    if flags.is_empty() {
        return;
    }
    let Some(is_champion) = fields::switch(ui, "Champion", fields::shared(flags)) else { return };
    document.change_any("Change champion", |content| {
        for target in targets {
            if let Some(thing) = target.thing_in_mut(content)
                && is_enemy(thing)
            {
                thing.is_champion = is_champion;
            }
        }
    });
}

fn tiles(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let places = || targets.iter().filter(|it| matches!(it, Target::Tile(_))).filter_map(|it| it.place());
    let Some(map) = document.map() else { return };
    if places().next().is_none() {
        return;
    }
    let marks = places().filter_map(|place| Some(map::room_at(map, place.room)?.floor.mark(place.tile)));
    let name = |&mark: &char| tile_name(mark, &document.content().meta().defs);
    let new = fields::choice(ui, "Tile", fields::shared(marks), palette::tile_marks(document.content()), name);
    if let Some(mark) = new
        && let Some(terrain) = document.content().terrain_of(mark)
    {
        document.edit_map("Change tiles", |map| {
            for place in places() {
                map::paint(map, place, mark, terrain);
            }
        });
    }
}

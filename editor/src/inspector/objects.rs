//! The fields of selected doors, staircases, things and tiles.

use egui::{Ui, Vec2};
use levelsmith_base::{Color, Colors, DoorKind, RoomMap, SpotKind, ThingKind};
use levelsmith_edit::{Content, Document, RoomBoard, Stamp, Target, Tool, map};

use super::heading;
use crate::look::fields;
use crate::look::widgets::{hint, title_case};
use crate::panels::palette::{self, color_chip, stamp_name, tile_name};
use crate::tab::Tab;

pub(super) fn show(ui: &mut Ui, tab: &mut Tab, targets: &[Target]) {
    let Some(map) = tab.document.map() else { return };
    match targets {
        &[only] => heading(ui, &name(only, map), &whereabouts(only)),
        _ => heading(ui, &tab.document.selection().describe(), ""),
    }
    if let &[Target::Stairs(end)] = targets {
        let ends = map.stairs.iter().map(|stairs| stairs.ends()).find(|ends| ends.contains(&end.into()));
        let other = ends.map(|[from, to]| if from == end.into() { to } else { from });
        if let Some(other) =
            other.filter(|other| ui.button(format!("Go to its other end, in {}", other.room)).clicked())
        {
            tab.go_to(Target::Stairs(other.into()).into());
        }
    }
    if Tool::Section.suits(tab.document.content()) {
        doors(ui, &mut tab.document, targets);
    }
    things(ui, &mut tab.document, targets);
    tiles(ui, &mut tab.document, targets);
}

fn name(target: Target, map: &RoomMap) -> String {
    match target {
        Target::Door(_) => "Door".to_owned(),
        Target::Stairs(_) => "Staircase".to_owned(),
        Target::Spot(place) => {
            map::room_at(map, place.room).and_then(|room| room.role).map(title_case).unwrap_or_default()
        }
        _ => target.thing(map).map_or_else(|| "Tile".to_owned(), |thing| stamp_name(&Stamp::Thing(thing.kind.clone()))),
    }
}

fn whereabouts(target: Target) -> String {
    match (target, target.place()) {
        (Target::Door([a, b]), _) => format!("{a} to {b}"),
        (_, place) => place.map(|place| format!("{} in {}", place.tile, place.room)).unwrap_or_default(),
    }
}

fn doors(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let walls: Vec<_> =
        targets.iter().filter_map(|it| if let Target::Door(wall) = it { Some(*wall) } else { None }).collect();
    let Some(map) = document.map().filter(|_| !walls.is_empty()) else { return };
    let kinds: Vec<_> = walls.iter().filter_map(|&[a, b]| map.door(a, b)).map(|door| door.kind).collect();
    let mut change = |change: &dyn Fn(DoorKind, Color) -> DoorKind| {
        document.change_map("Change door", |map| {
            for &wall in &walls {
                let section = wall.iter().rev().find_map(|&cell| map::room_at(map, cell)?.section);
                let new = map.door(wall[0], wall[1]).map(|door| change(door.kind, section.unwrap_or(Color::Red)));
                map::set_door(map, wall, new);
            }
        });
    };
    let name = |kind: &DoorKind| match kind {
        DoorKind::Open => "Open",
        DoorKind::Cracked => "Cracked",
        DoorKind::Locked(_) => "Locked",
    };
    let shared = fields::shared(kinds.iter().map(name)).map(|_| kinds[0]);
    let all = [DoorKind::Open, DoorKind::Cracked, DoorKind::Locked(Colors::NONE)];
    match fields::choice(ui, "Type", shared, all, |kind| name(kind).to_owned()) {
        Some(DoorKind::Locked(_)) => {
            change(&|old, section| if old.keys().is_empty() { DoorKind::Locked(section.into()) } else { old });
        }
        Some(kind) => change(&|_, _| kind),
        None => {}
    }
    hint(ui, "The keys that it needs, all of them:");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for &color in Color::ALL {
            let is_needed = kinds.iter().all(|kind| kind.keys().contains(color));
            if color_chip(ui, Some(color), &format!("Needs the {color} key"), is_needed) {
                change(&|old, _| match if is_needed { old.keys().without(color) } else { old.keys().with(color) } {
                    Colors::NONE => DoorKind::Open,
                    keys => DoorKind::Locked(keys),
                });
            }
        }
    });
}

/// Offers the other kinds of its own sort to each sort of thing that is selected.
fn things(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let Some(map) = document.map() else { return };
    let is_set = matches!(document.content(), Content::RoomSet(_));
    let sort = |kind: &ThingKind| match kind {
        ThingKind::Enemy(_) => "Species",
        ThingKind::Key(_) => "Key",
        ThingKind::Item(_) => "Item",
        ThingKind::Marker(_) if is_set && RoomBoard::spot_kind(kind).is_some() => "Spot",
        ThingKind::Marker(_) => "Marker",
        _ => "Thing",
    };
    let kinds: Vec<_> = targets.iter().filter_map(|it| it.thing(map)).map(|it| it.kind.clone()).collect();
    let defs = document.content().meta().defs.clone();
    for label in ["Species", "Key", "Item", "Thing", "Spot", "Marker"] {
        let mut of_sort = kinds.iter().filter(|kind| sort(kind) == label).peekable();
        let Some(first) = of_sort.peek().copied() else { continue };
        let shared = fields::shared(of_sort.cloned());
        let choices: Vec<ThingKind> = match label {
            "Species" => palette::species(&defs).collect(),
            "Key" => Color::ALL.iter().copied().map(ThingKind::Key).collect(),
            "Item" => palette::items(&defs).collect(),
            "Spot" => SpotKind::ALL.iter().copied().map(RoomBoard::spot_marker).collect(),
            _ => vec![ThingKind::Exit, ThingKind::Chest, ThingKind::Spawner],
        };
        let new = match first {
            ThingKind::Marker(name) if label == "Marker" => {
                let name = fields::text(ui, "Name", shared.as_ref().map(|_| &**name), "mixed").flatten();
                name.map(|name| ThingKind::Marker(name.into()))
            }
            _ => fields::choice(ui, label, shared, choices, |kind| stamp_name(&Stamp::Thing(kind.clone()))),
        };
        if let Some(new) = new {
            document.change_map(&format!("Change {}", label.to_lowercase()), |map| {
                for target in targets {
                    target
                        .thing_mut(map)
                        .filter(|it| sort(&it.kind) == label)
                        .into_iter()
                        .for_each(|it| it.kind = new.clone());
                }
            });
        }
    }
}

fn tiles(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let places = || targets.iter().filter(|it| matches!(it, Target::Tile(_))).filter_map(|it| it.place());
    let Some(map) = document.map().filter(|_| places().next().is_some()) else { return };
    let marks = places().filter_map(|place| Some(map::room_at(map, place.room)?.floor.mark(place.tile)));
    let new =
        fields::choice(ui, "Tile", fields::shared(marks), palette::marks(document.content()), |&it| tile_name(it));
    if let Some((mark, terrain)) = new.and_then(|mark| Some((mark, document.content().terrain_of(mark)?))) {
        document.edit_map("Change tiles", |map| places().for_each(|place| map::paint(map, place, mark, terrain)));
    }
}

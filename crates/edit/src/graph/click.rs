//! What the tools do to the one thing that is clicked.

use levelsmith_base::{Cell, Direction, DoorKind, RoomMap};

use super::joining::Joint;
use super::locks::WayKinds;
use super::{Aim, GraphPointer, GraphTool, placing};
use crate::map::{self, room_at};
use crate::{Document, Grip, Place, Pointer, Refused, Selection, Stamp, Target, Tool, Toolbox};

/// Changes the rooms as a part of the edit `name`.
pub(super) fn change<R>(document: &mut Document, name: &str, change: impl FnOnce(&mut RoomMap) -> R) -> R {
    document.change_map(name, change).expect("a graph is shown only of a document with rooms")
}

pub(super) fn map_of(document: &Document) -> &RoomMap {
    document.map().expect("a graph is shown only of a document with rooms")
}

/// The ways that a click on `target` changes: all that are selected, if it is among them. A bare wall gets a door.
fn ways_clicked(document: &mut Document, name: &str, target: Target) -> Result<Selection, Refused> {
    if let Target::Door([a, b]) = target
        && !target.exists(map_of(document))
    {
        change(document, name, |map| Joint::between(a, b).make(map))?;
    }
    let selection = document.selection();
    Ok(if selection.contains(target) { selection.clone() } else { target.into() })
}

/// Gives a way the palette's lock. One that has it already loses it.
pub(super) fn lock(document: &mut Document, held: DoorKind, target: Target, grip: Grip) -> Result<(), Refused> {
    const NAME: &str = "Change lock";
    let kinds = WayKinds::of(document.content());
    let ways = ways_clicked(document, NAME, target)?;
    change(document, NAME, |map| {
        let clicked = target.way(map).map(|way| kinds.lock_of(map, way));
        for way in map::selected_ways(map, &ways) {
            let kind = match (kinds.lock_of(map, way), held) {
                (DoorKind::Locked(old), DoorKind::Locked(new)) if grip.adds => DoorKind::Locked(old.with(new)),
                _ if clicked == Some(held) => DoorKind::Open,
                _ => held,
            };
            kinds.set_lock(map, way, kind);
        }
    });
    document.select(ways);
    Ok(())
}

/// Gives a way the palette's gate, which faces away from the room `from`. One that has it already loses it.
pub(super) fn gate(
    document: &mut Document,
    tools: &Toolbox,
    target: Target,
    from: Cell,
    grip: Grip,
) -> Result<(), Refused> {
    const NAME: &str = "Change gate";
    let selected = ways_clicked(document, NAME, target)?;
    // A direction is told by the side that is clicked, which says nothing of other ways.
    let ways = if tools.gate.is_ledge || tools.gate.is_short_cut { target.into() } else { selected };
    change(document, NAME, |map| {
        let all = map::selected_ways(map, &ways);
        for &way in &all {
            if all.len() == 1 {
                tools.gate.toggle_on(map.gate_mut(way), from, grip.adds);
            } else {
                tools.gate.put_on(map.gate_mut(way), from, grip.adds);
            }
        }
    });
    document.select(ways);
    Ok(())
}

pub(super) fn place(document: &mut Document, stamp: &Stamp, pointer: &GraphPointer) -> Result<(), Refused> {
    let region = pointer.rooms(map_of(document));
    if region.is_empty() || !document.content().takes(stamp) {
        return Ok(());
    }
    let name = match stamp {
        Stamp::Role(role) => format!("Place {role}"),
        Stamp::Thing(kind) => format!("Place {kind}"),
    };
    let placed = change(document, &name, |map| placing::place(map, &region, stamp))?;
    document.select(placed);
    Ok(())
}

/// Takes away what `tool` makes. The eraser takes a way's lock and gates first, and the way with the next click.
pub(super) fn erase(document: &mut Document, tool: GraphTool, pointer: &GraphPointer) {
    let kinds = WayKinds::of(document.content());
    let map = map_of(document);
    match pointer.aim {
        Aim::Object(target) => change(document, "Erase", |map| map::delete_one(map, target)),
        Aim::Way { target, .. } => {
            let Some(way) = target.way(map) else { return };
            let is_plain = map.gate(way).is_empty() && kinds.lock_of(map, way) == DoorKind::Open;
            if tool == GraphTool::Gate {
                change(document, "Remove gate", |map| map::remove_gate(map, target));
            } else if is_plain || tool == GraphTool::Stairs {
                let name = format!("Delete {}", map.way_noun(way));
                change(document, &name, |map| map::delete_one(map, target));
            } else {
                change(document, "Remove lock", |map| {
                    map::remove_gate(map, target);
                    kinds.set_lock(map, way, DoorKind::Open);
                });
            }
        }
        // A card of the Mission view is many rooms, which one click must not take.
        Aim::Rooms | Aim::Handle(_) => {
            if let Some(cell) = pointer.cell
                && matches!(tool, GraphTool::Room | GraphTool::Eraser)
            {
                change(document, "Delete room", |map| map::delete_one(map, Target::Room(cell)));
            }
        }
        Aim::Nothing | Aim::Cluster(_) => {}
    }
}

/// Takes up what is under `pointer`, as the picker does on the map. Of a room, that is its section.
pub(super) fn pick(document: &mut Document, tools: &mut Toolbox, pointer: &GraphPointer) {
    let map = map_of(document);
    let Some(&target) = pointer.targets(map).first() else { return };
    let on_map = if let Target::Door([a, b]) = target
        && let Some(side) = a.side_towards(b)
    {
        Pointer { place: Place::new(a, map.room_size.doorstep(side)), side, is_on_wall: true }
    } else if let Some(place) = target.place() {
        Pointer { place, side: Direction::Up, is_on_wall: false }
    } else {
        if Tool::Section.suits(document.content()) {
            tools.tool = Tool::Section;
            tools.section = room_at(map, target.room()).and_then(|room| room.section);
        }
        return;
    };
    if target.exists(map) {
        tools.press(document, on_map, Grip { picks: true, ..Grip::default() });
    }
}

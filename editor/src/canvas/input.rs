//! The pointer on the canvas. Events are taken one by one, so that a fast stroke loses no corner.

use egui::{CursorIcon, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Response, Ui};
use levelsmith_art::{MapGeometry, TILE};
use levelsmith_base::{Cell, Direction, RoomMap, ThingKind};
use levelsmith_edit::{Command, Grip, Pointer, Selection, Target, Tool, map};

use super::View;
use crate::app::menu_items;
use crate::tab::Tab;

/// About how large, in points, the signs on a map that is seen from far are.
const SIGN_RADIUS: f32 = 10.0;
/// A click may slip by this many points without becoming a drag.
const TREMOR: f32 = 4.0;

const CONTEXT_MENU: &[&[Command]] = &[
    &[Command::Cut, Command::Copy, Command::Paste, Command::Duplicate, Command::Delete],
    &[Command::FlipAcross, Command::FlipDown],
    &[Command::Pin, Command::RegenerateFloors, Command::AddToRoomSet],
    &[Command::PlayHere, Command::ZoomToSelection],
];

pub(super) fn handle(ui: &Ui, response: &Response, tab: &mut Tab, asked: &mut Vec<Command>) {
    // The edge belongs to the handles that resize the panels.
    let is_over = |at: Pos2| response.rect.shrink(3.0).contains(at) && ui.layer_id_at(at) == Some(ui.layer_id());
    let is_free = !ui.any_popup_open() && ui.memory(|memory| memory.top_modal_layer().is_none());
    let hover = ui.pointer_hover_pos().filter(|&at| is_free && is_over(at));
    let holds_space = ui.input(|input| input.key_down(Key::Space)) && !ui.text_edit_focused();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::PointerButton { pos, button, pressed: true, modifiers } if is_free && is_over(pos) => {
                ui.memory_mut(|memory| memory.stop_text_input());
                if holds_space || button == PointerButton::Middle {
                    tab.canvas.pan_from = Some(pos);
                } else {
                    press(tab, pos, button, modifiers);
                }
            }
            Event::PointerMoved(at) => move_to(tab, at),
            Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false)
                if tab.canvas.pan_from.take().is_none() && tab.tools.is_busy() =>
            {
                tab.tools.release(&mut tab.document);
            }
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. } if hover.is_some() => {
                match modifiers.command {
                    true => tab.canvas.viewport().zoom_by((delta.y / 200.0).exp(), hover),
                    false => tab.canvas.viewport().pan(delta),
                }
            }
            Event::MouseWheel { delta, .. } if hover.is_some() => {
                tab.canvas.viewport().zoom_by(1.25_f32.powf(delta.y), hover);
            }
            Event::Zoom(factor) if hover.is_some() => tab.canvas.viewport().zoom_by(factor, hover),
            _ => {}
        }
    }
    if is_free {
        tab.canvas.pointer = hover.and_then(|at| aim(tab, at));
    }
    if hover.is_some() {
        ui.set_cursor_icon(cursor(tab, holds_space));
    }
    if response.double_clicked() && (tab.tools.tool.selects() || tab.canvas.view != View::Map) {
        asked.extend([Command::ViewMap, Command::ZoomToSelection]);
    }
    if tab.tools.tool.selects() || tab.canvas.view != View::Map {
        response.context_menu(|ui| menu_items(ui, CONTEXT_MENU, Some(tab), asked));
    }
}

fn cursor(tab: &Tab, holds_space: bool) -> CursorIcon {
    match () {
        () if tab.canvas.pan_from.is_some() => CursorIcon::Grabbing,
        () if holds_space => CursorIcon::Grab,
        () if tab.tools.is_blocked() => CursorIcon::NotAllowed,
        () if tab.tools.tool.selects() || tab.canvas.view != View::Map => CursorIcon::Default,
        () => CursorIcon::Crosshair,
    }
}

fn pointer_at(tab: &Tab, at: Pos2) -> Option<Pointer> {
    let size = tab.document.map().filter(|_| tab.canvas.view == View::Map)?.room_size;
    let (geometry, point) = (MapGeometry::new(size), tab.canvas.camera().to_scene(at));
    let (cell, reach) = (geometry.cell_at(point), RoomMap::MOST_GRID_SIDE);
    let cell = Cell::new(cell.x.clamp(-reach, 2 * reach), cell.y.clamp(-reach, 2 * reach));
    let within = point - geometry.floor_rect(cell).min;
    Some(Pointer::new(cell, [within.x / TILE, within.y / TILE], size))
}

/// Far out, keys, locks and the like are drawn larger than their tiles. This is the pointer on the one that `at` is on.
fn sign_at(tab: &Tab, at: Pos2) -> Option<Pointer> {
    let (map, camera, cell) = (tab.document.map()?, tab.canvas.camera(), pointer_at(tab, at)?.place.room);
    let (geometry, room) = (MapGeometry::new(map.room_size), map::room_at(map, cell)?);
    let reach = (camera.rect_to_screen(geometry.cell_rect(cell)).height() / 5.0).min(SIGN_RADIUS);
    let things = room.things.iter().filter(|it| !matches!(it.kind, ThingKind::Enemy(_) | ThingKind::Marker(_)));
    let stairs = map.stairs.iter().flat_map(|stairs| stairs.ends()).filter(|end| end.room == cell).map(|end| end.at);
    let doors = Direction::ALL.into_iter().filter(|&side| map.door(cell, cell.step(side)).is_some());
    let doors = doors.map(|side| map.room_size.doorstep(side).step(side));
    let tiles = things.map(|thing| thing.at).chain(room.role_spot()).chain(stairs).chain(doors);
    let centers = tiles.map(|tile| camera.to_screen(geometry.tile_rect(cell, tile).center()));
    let nearest = centers.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))?;
    pointer_at(tab, Some(nearest).filter(|it| it.distance(at) <= reach && TILE * camera.zoom < 1.4 * SIGN_RADIUS)?)
}

/// Where a press at `at` takes hold.
fn aim(tab: &Tab, at: Pos2) -> Option<Pointer> {
    let takes_signs =
        matches!(tab.tools.tool, Tool::Select | Tool::SelectThings | Tool::Picker) && !tab.tools.is_busy();
    takes_signs.then(|| sign_at(tab, at)).flatten().or_else(|| pointer_at(tab, at))
}

fn press(tab: &mut Tab, at: Pos2, button: PointerButton, held: Modifiers) {
    let is_right = button == PointerButton::Secondary;
    tab.canvas.held_at = Some(at).filter(|_| !tab.tools.tool.paints_tiles() && tab.tools.tool != Tool::Eraser);
    let Some(pointer) = aim(tab, at) else {
        let point = tab.canvas.camera().to_scene(at);
        let room = tab.canvas.diagram.as_ref().and_then(|(_, diagram)| diagram.room_at(point));
        if room.is_none() && !is_right {
            tab.canvas.pan_from = Some(at);
        }
        return room.into_iter().for_each(|cell| click(tab, Some(Target::Room(cell)), held.shift, is_right));
    };
    if is_right && tab.tools.tool.selects() {
        click(tab, tab.document.map().and_then(|map| pointer.target(map)), false, true);
    } else if is_right || button == PointerButton::Primary {
        tab.tools.press(&mut tab.document, pointer, Grip { adds: held.shift, erases: is_right, picks: held.alt });
    }
}

/// A right click inside the selection keeps it, for the menu to act on.
fn click(tab: &mut Tab, target: Option<Target>, adds: bool, is_right: bool) {
    let mut selection = tab.document.selection().clone();
    match target {
        Some(target) if adds => selection.toggle(target),
        Some(target) if is_right && selection.rooms_touched().contains(&target.room()) => {}
        _ => selection = Selection::from_iter(target),
    }
    tab.document.select(selection);
}

fn move_to(tab: &mut Tab, at: Pos2) {
    tab.canvas.held_at.take_if(|held| held.distance(at) > TREMOR);
    if let Some(from) = tab.canvas.pan_from.as_mut().map(|from| std::mem::replace(from, at)) {
        tab.canvas.viewport().pan(at - from);
    } else if let Some(pointer) = pointer_at(tab, at).filter(|_| tab.canvas.held_at.is_none()) {
        tab.tools.drag(&mut tab.document, pointer);
    }
}

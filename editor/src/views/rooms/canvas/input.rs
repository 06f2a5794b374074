//! The pointer on the canvas.

use egui::{CursorIcon, Pos2, Response, Ui};
use levelsmith_art::{MapGeometry, TILE};
use levelsmith_base::{Direction, Room, RoomMap, ThingKind, Tile};
use levelsmith_edit::{Command, Grip, Pointer, Refused, Selection, Target, Tool, map};

use super::{Editing, Mode, near_grid};
use crate::look::art_theme;
use crate::look::commands::menu_items;
use crate::request::{Request, Requests};
use crate::views::is_pointer_free;
use crate::views::pointer::{CanvasEvent, CanvasInput, TREMOR};

/// About how large, in points, the signs on a map that is seen from far are.
const SIGN_RADIUS: f32 = 10.0;
/// Once a tile is this wide, in points, it is as easy to hit as its sign.
const WIDEST_TILE_WITH_SIGN: f32 = 14.0;
/// A sign reaches no further than this share of its room's height.
const GREATEST_SIGN_SHARE: f32 = 0.2;

const CONTEXT_MENU: &[&[Command]] = &[
    &[Command::Cut, Command::Copy, Command::Paste, Command::Duplicate, Command::Delete],
    &[Command::FlipAcross, Command::FlipDown, Command::TurnRound],
    &[Command::Pin, Command::RegenerateFloors, Command::AddToRoomSet],
    &[Command::PlayHere, Command::ZoomToSelection],
];

pub(super) fn handle(ui: &Ui, response: &Response, editing: &mut Editing, requests: &mut Requests) {
    let mut input = CanvasInput::read(ui, response.rect, &mut editing.canvas.scrolling);
    let hover = input.hover;
    for event in input.events.drain(..) {
        match event {
            CanvasEvent::BeginPan(at) => editing.canvas.pan_from = Some(at),
            CanvasEvent::Press(at, grip) => {
                editing.canvas.refresh(editing.document, editing.tools, art_theme(ui));
                editing.press(at, grip);
            }
            CanvasEvent::Move(at) => editing.move_to(at),
            CanvasEvent::Release => {
                if let Err(why) = editing.release() {
                    requests.push(Request::Warn(why.to_string()));
                }
            }
            CanvasEvent::Scroll(scroll) => editing.canvas.viewport().scroll(scroll, hover),
        }
    }
    // A menu's Paste goes where the pointer was when the menu opened.
    if is_pointer_free(ui) {
        editing.canvas.pointer = hover.and_then(|at| editing.aim(at));
        editing.hover_in_diagram(hover);
    }
    input.set_cursor(ui, editing.canvas.pan_from.is_some(), editing.cursor());
    if editing.tools.tool.selects() {
        if response.double_clicked() && (editing.canvas.mode == Mode::Map || editing.double_click_in_diagram()) {
            requests.run(Command::ViewMap);
            requests.run(Command::ZoomToSelection);
        }
        response.context_menu(|ui| menu_items(ui, CONTEXT_MENU, requests));
    }
}

impl Editing<'_> {
    fn cursor(&self) -> CursorIcon {
        if self.canvas.mode != Mode::Map {
            self.cursor_in_diagram()
        } else if self.tools.is_blocked() {
            CursorIcon::NotAllowed
        } else if self.tools.tool.selects() {
            CursorIcon::Default
        } else {
            CursorIcon::Crosshair
        }
    }

    /// None unless the map is shown.
    fn pointer_at(&self, at: Pos2) -> Option<Pointer> {
        if self.canvas.mode != Mode::Map {
            return None;
        }
        let size = self.document.map()?.room_size;
        let geometry = MapGeometry::new(size);
        let point = self.canvas.camera().to_scene(at);
        let cell = near_grid(geometry.cell_at(point));
        let within = point - geometry.floor_rect(cell).min;
        let pointer = if self.tools.tool == Tool::Decorate { Pointer::reaching_walls } else { Pointer::new };
        Some(pointer(cell, [within.x / TILE, within.y / TILE], size))
    }

    /// Far out, keys, locks and the like are drawn larger than their tiles. This is the pointer on the one under `at`.
    fn sign_at(&self, at: Pos2) -> Option<Pointer> {
        let camera = self.canvas.camera();
        if TILE * camera.zoom >= WIDEST_TILE_WITH_SIGN {
            return None;
        }
        let map = self.document.map()?;
        let room = map::room_at(map, self.pointer_at(at)?.place.room)?;
        let geometry = MapGeometry::new(map.room_size);
        let reach =
            (camera.rect_to_screen(geometry.cell_rect(room.at)).height() * GREATEST_SIGN_SHARE).min(SIGN_RADIUS);
        let centers =
            tiles_with_signs(map, room).map(|tile| camera.to_screen(geometry.tile_rect(room.at, tile).center()));
        let nearest = centers.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))?;
        if nearest.distance(at) <= reach { self.pointer_at(nearest) } else { None }
    }

    /// Where a press at `at` takes hold.
    fn aim(&self, at: Pos2) -> Option<Pointer> {
        let takes_signs = matches!(self.tools.tool, Tool::Select | Tool::SelectThings | Tool::Picker | Tool::Gate);
        if takes_signs
            && !self.tools.is_busy()
            && let Some(sign) = self.sign_at(at)
        {
            return Some(sign);
        }
        self.pointer_at(at)
    }

    fn press(&mut self, at: Pos2, grip: Grip) {
        let draws = self.tools.tool.paints_tiles() || matches!(self.tools.tool, Tool::Eraser | Tool::Decorate);
        self.canvas.held_at = if draws { None } else { Some(at) };
        match self.canvas.mode {
            Mode::Map => self.press_on_map(at, grip),
            Mode::Graph | Mode::Mission => self.press_in_diagram(at, grip),
        }
    }

    fn press_on_map(&mut self, at: Pos2, grip: Grip) {
        let Some(pointer) = self.aim(at) else { return };
        if grip.erases && self.tools.tool.selects() {
            let target = self.document.map().and_then(|map| pointer.target(map));
            self.click(target, Grip { adds: false, ..grip });
        } else {
            self.tools.press(self.document, pointer, grip);
        }
    }

    /// A right click inside the selection keeps it, for the menu to act on.
    fn click(&mut self, target: Option<Target>, grip: Grip) {
        let mut selection = self.document.selection().clone();
        match target {
            Some(target) if grip.adds => selection.toggle(target),
            Some(target) if grip.erases && selection.rooms_touched().contains(&target.room()) => {}
            Some(target) => selection = target.into(),
            None => selection = Selection::default(),
        }
        self.document.select(selection);
    }

    fn move_to(&mut self, at: Pos2) {
        if self.canvas.held_at.is_some_and(|held_at| held_at.distance(at) > TREMOR) {
            self.canvas.held_at = None;
        }
        if let Some(from) = self.canvas.pan_from {
            self.canvas.pan_from = Some(at);
            self.canvas.viewport().pan(at - from);
        } else if self.canvas.held_at.is_none() {
            match self.pointer_at(at) {
                Some(pointer) => self.tools.drag(self.document, pointer),
                None => self.drag_in_diagram(at),
            }
        }
    }

    /// A pan may be made in the middle of a drag, which then goes on.
    fn release(&mut self) -> Result<(), Refused> {
        if self.canvas.pan_from.is_some() {
            self.canvas.pan_from = None;
        } else if self.tools.is_busy() {
            self.tools.release(self.document);
        } else {
            self.canvas.release_in_diagram(self.tools, self.document)?;
        }
        self.canvas.follow_growth(self.document);
        Ok(())
    }
}

fn has_sign(kind: &ThingKind) -> bool {
    match kind {
        ThingKind::Key(_)
        | ThingKind::Item(_)
        | ThingKind::Exit
        | ThingKind::Chest
        | ThingKind::Spawner
        | ThingKind::Switch { .. } => true,
        ThingKind::Enemy(_) | ThingKind::Hazard(_) | ThingKind::Marker(_) => false,
    }
}

fn tiles_with_signs<'a>(map: &'a RoomMap, room: &'a Room) -> impl Iterator<Item = Tile> + 'a {
    let things = room.things.iter().filter(|thing| has_sign(&thing.kind)).map(|thing| thing.at);
    let stairs = map.stairs.iter().flat_map(|stairs| stairs.ends()).filter(|end| end.room == room.at).map(|end| end.at);
    let sides = Direction::ALL.into_iter().filter(|&side| map.door(room.at, room.at.step(side)).is_some());
    let doors = sides.map(|side| map.room_size.doorstep(side).step(side));
    things.chain(room.role_spot()).chain(stairs).chain(doors)
}

//! What the editor draws over a level: the selection, and what the tool would do.

use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use levelsmith_art::{GateArt, MapGeometry, Mapped, Rgba, Scene, Skin, icons, palette, sprites};
use levelsmith_base::{Cell, Direction, Room, RoomMap, ThingKind, Tile};
use levelsmith_edit::{Place, Pointer, RoomBoard, Selection, Stamp, Target, Tool, Toolbox, map};
use levelsmith_shell::{Camera, paint_shapes, paint_shapes_with_skin};

use super::{Canvas, attempt};
use crate::look::Colors;
use crate::views::ViewContext;
use crate::views::rooms::gate_palette::gate_picture;

/// Of what a tool would put down.
const GHOST_OPACITY: f32 = 0.65;
const HOVER: Color32 = Color32::from_rgba_premultiplied(200, 200, 200, 200);

pub(super) fn outline(painter: &Painter, rect: Rect, color: Color32) {
    painter.rect_stroke(rect, 2, Stroke::new(4.0, Color32::from_black_alpha(150)), StrokeKind::Middle);
    painter.rect_stroke(rect, 2, Stroke::new(2.0, color), StrokeKind::Middle);
}

pub(crate) fn badge(painter: &Painter, center: egui::Pos2, text: &str, size: f32, [fill, ink]: [Color32; 2]) {
    let text = painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), ink);
    let rect = Align2::CENTER_CENTER.anchor_size(center, text.size());
    painter.rect_filled(rect.expand2(vec2(0.5, 0.2) * size), 5, fill);
    painter.galley(rect.min, text, ink);
}

pub(super) fn on_map(
    ui: &Ui,
    painter: &Painter,
    canvas: &Canvas,
    tools: &Toolbox,
    subject: Mapped,
    context: &ViewContext,
) {
    let map = subject.map();
    let marks = Marks { painter, camera: canvas.camera(), geometry: MapGeometry::new(map.room_size), map };
    if let Mapped::Rooms(..) = subject {
        marks.spots();
    }
    if canvas.shows_grid {
        marks.grid();
    }
    if let Some(attempt) = context.shown_attempt() {
        const LEAST_LABELLED_WIDTH: f32 = 60.0;
        let label_place = |room: Rect| {
            let inset = vec2(room.width() / 4.0, (room.height() / 4.0).min(30.0));
            if room.width() >= LEAST_LABELLED_WIDTH { Some(room.left_top() + inset) } else { None }
        };
        attempt::route(painter, attempt, |cell| marks.cell(cell));
        attempt::costs(painter, attempt, |cell| marks.cell(cell), label_place);
    }
    marks.selection(context.document.selection());
    if let Some(ends) = tools.outline() {
        marks.gesture(tools.tool, ends);
    } else if let Some(pointer) = canvas.pointer
        && !tools.is_busy()
    {
        marks.hover(tools, pointer, subject, &context.skins.own);
    }
    if map.rooms.is_empty() {
        let text = "Drag across the grid with the room tool (A) to lay out rooms.";
        let colors = Colors::of(ui);
        badge(painter, painter.clip_rect().center(), text, 15.0, [colors.panel, colors.text]);
    }
}

struct Marks<'a> {
    painter: &'a Painter,
    camera: Camera,
    geometry: MapGeometry,
    map: &'a RoomMap,
}

impl Marks<'_> {
    fn cell(&self, cell: Cell) -> Rect {
        self.camera.rect_to_screen(self.geometry.cell_rect(cell))
    }

    fn tile(&self, place: Place) -> Rect {
        self.camera.rect_to_screen(self.geometry.tile_rect(place.room, place.tile))
    }

    fn target(&self, target: Target) -> Rect {
        match target {
            Target::Room(cell) => self.cell(cell).shrink(1.0),
            Target::Door([a, b]) => match a.side_towards(b) {
                Some(side) => self.camera.rect_to_screen(self.geometry.door_rect(a, side)).expand(2.0),
                None => self.cell(a).union(self.cell(b)),
            },
            _ => self.tile(target.place().expect("all else lies on a tile")),
        }
    }

    /// The rooms that can be seen, if their tiles are at least `least` points wide.
    fn rooms_in_sight(&self, least: f32) -> impl Iterator<Item = &Room> {
        let visible = self.camera.rect_to_scene(self.painter.clip_rect());
        let first = self.geometry.cell_at(visible.min);
        let last = self.geometry.cell_at(visible.max);
        let is_near_enough = self.tile(Place::default()).width() >= least;
        let rows = if is_near_enough { first.y..last.y + 1 } else { 0..0 };
        rows.flat_map(move |y| (first.x..=last.x).filter_map(move |x| map::room_at(self.map, Cell::new(x, y))))
    }

    /// A room set's spots are markers on its board. Each is shown as what may go there.
    fn spots(&self) {
        let mut scene = Scene::default();
        for (room, thing) in self.rooms_in_sight(3.0).flat_map(|room| room.things.iter().map(move |it| (room, it))) {
            let (ThingKind::Marker(_), Some(spot)) = (&thing.kind, RoomBoard::spot_kind(&thing.kind)) else {
                continue;
            };
            let rect = self.geometry.tile_rect(room.at, thing.at);
            scene.rect(rect, palette::NIGHT);
            scene.frame(rect, levelsmith_art::Stroke::new(1.0, palette::GREY));
            scene.sprite_in(sprites::spot(spot), rect).opacity(0.85);
        }
        paint_shapes(self.painter, &scene.shapes, self.camera);
    }

    fn grid(&self) {
        let stroke = Stroke::new(1.0, Color32::from_white_alpha(36));
        let size = self.map.room_size;
        for cell in self.rooms_in_sight(5.0).map(|room| room.at) {
            let floor = self.camera.rect_to_screen(self.geometry.floor_rect(cell));
            let corner = |x, y| self.tile(Place::new(cell, Tile::new(x, y))).min;
            self.painter.extend((1..size.width).map(|x| Shape::vline(corner(x, 0).x, floor.y_range(), stroke)));
            self.painter.extend((1..size.height).map(|y| Shape::hline(floor.x_range(), corner(0, y).y, stroke)));
        }
    }

    fn selection(&self, selection: &Selection) {
        let tint = Colors::HIGHLIGHT.gamma_multiply(0.14);
        let stroke = Stroke::new(2.5, Colors::HIGHLIGHT);
        for target in selection.iter() {
            let rect = self.target(target);
            if !self.painter.clip_rect().intersects(rect) {
                continue;
            }
            // A tint would muddy the colours of a room that is seen from near.
            self.painter.rect_filled(rect, 0, if rect.width() < 200.0 { tint } else { Color32::TRANSPARENT });
            if !matches!(target, Target::Room(_) | Target::Tile(_)) || selection.len() == 1 {
                outline(self.painter, rect, Colors::HIGHLIGHT);
                continue;
            }
            let neighbour = |side| match target.place() {
                Some(place) => Target::Tile(Place::new(place.room, place.tile.step(side))),
                None => Target::Room(target.room().step(side)),
            };
            // Rooms and tiles that touch share one outline, which hides less of them.
            let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
            for side in Direction::ALL {
                if !selection.contains(neighbour(side)) {
                    self.painter.line_segment([corners[side as usize], corners[(side as usize + 1) % 4]], stroke);
                }
            }
        }
    }

    fn gesture(&self, tool: Tool, [from, to]: [Place; 2]) {
        let a = self.tile(from);
        let b = self.tile(to);
        let stroke = Stroke::new(1.5, Colors::HIGHLIGHT);
        if tool == Tool::Stairs {
            self.painter.extend(Shape::dashed_line(&[a.center(), b.center()], stroke, 6.0, 4.0));
            for end in [a, b] {
                outline(self.painter, end, Colors::HIGHLIGHT);
            }
        } else {
            self.painter.rect(a.union(b), 0, Colors::HIGHLIGHT.gamma_multiply(0.08), stroke, StrokeKind::Middle);
        }
    }

    /// What a click with `tool` would act on.
    fn aimed_at(&self, tool: Tool, pointer: Pointer) -> Option<Target> {
        let place = pointer.place;
        let has_room = map::room_at(self.map, place.room).is_some();
        match tool {
            Tool::Room => map::is_buildable(self.map, place.room).then_some(Target::Room(place.room)),
            Tool::Door => pointer.doorway(self.map).map(Target::Door),
            Tool::Gate => pointer.place_for_gate(self.map),
            Tool::Select | Tool::SelectThings => pointer.target(self.map),
            Tool::Section => has_room.then_some(Target::Room(place.room)),
            _ => has_room.then_some(Target::Tile(place)),
        }
    }

    fn hover(&self, tools: &Toolbox, pointer: Pointer, subject: Mapped, skin: &Skin) {
        let place = pointer.place;
        let holds_reward = tools.tool == Tool::Gate && tools.gate.is_reward;
        let aim = if holds_reward { pointer.place_for_reward(self.map) } else { self.aimed_at(tools.tool, pointer) };
        let Some(target) = aim else { return };
        if tools.tool == Tool::Decorate && !tools.decor.pieces().is_empty() {
            return self.decoration(tools, place, skin);
        }
        let art = || GateArt::new(self.map, subject.defs(), skin);
        let ghost = if tools.tool.paints_tiles() {
            Some(skin.tile_icon(tools.tile, subject.defs(), subject.scenery()))
        } else if tools.tool == Tool::Stairs {
            Some(skin.sprite_icon(skin.stairs()))
        } else if let (Some(trigger), Stamp::Thing(kind)) = (tools.puzzle_in_hand(), &tools.stamp) {
            Some(art().icon_worked_by(kind, Some(trigger)))
        } else if tools.tool == Tool::Place {
            Some(stamp_picture(&tools.stamp, &art()))
        } else if tools.tool == Tool::Gate {
            Some(gate_picture(&tools.gate, &art()))
        } else {
            None
        };
        let mut faded = self.painter.clone();
        faded.set_opacity(GHOST_OPACITY);
        let images =
            if tools.is_mirrored() { tools.mirrored(place.tile, self.map.room_size) } else { vec![place.tile] };
        for tile in images {
            let is_tile = target == Target::Tile(place);
            let rect = if is_tile { self.tile(Place::new(place.room, tile)) } else { self.target(target) };
            if let Some(ghost) = &ghost {
                paint_shapes_with_skin(&faded, &ghost.shapes, Camera::fit(ghost.bounds, rect), skin);
            }
            self.painter.rect_stroke(rect, 2, Stroke::new(1.5, HOVER), StrokeKind::Middle);
        }
        if tools.tool == Tool::Gate && (tools.gate.is_ledge || tools.gate.is_short_cut) {
            self.direction_of_gate(target, place.room);
        }
    }

    /// What a click at `corner` would lay.
    fn decoration(&self, tools: &Toolbox, corner: Place, skin: &Skin) {
        let laid = tools.decoration_from(corner, self.map.room_size);
        let mut scene = Scene::with_skin(Default::default(), Rgba::CLEAR, skin);
        for (room, decor) in &laid {
            scene.decor(decor, self.geometry.tile_rect(*room, decor.at));
        }
        let mut faded = self.painter.clone();
        faded.set_opacity(GHOST_OPACITY);
        paint_shapes_with_skin(&faded, &scene.shapes, self.camera, skin);
        for (room, decor) in laid {
            let rect = self.tile(Place::new(room, decor.at));
            self.painter.rect_stroke(rect, 2, Stroke::new(1.5, HOVER), StrokeKind::Middle);
        }
    }

    /// An arrow through the way `target`, as a click in the room `from` would have it lead.
    fn direction_of_gate(&self, target: Target, from: Cell) {
        const LEAST_LENGTH: f32 = 36.0;
        let ends = if let Target::Door(ends) = target {
            Some(ends)
        } else {
            target.way(self.map).map(|way| self.map.ends_of(way))
        };
        let Some(to) = ends.and_then(|ends| ends.into_iter().find(|&end| end != from)) else { return };
        let length = (4.0 * self.tile(Place::default()).width()).max(LEAST_LENGTH);
        let arrow = (self.cell(to).center() - self.cell(from).center()).normalized() * length;
        for stroke in [Stroke::new(5.0, Color32::from_black_alpha(170)), Stroke::new(2.5, Color32::WHITE)] {
            self.painter.arrow(self.target(target).center() - arrow / 2.0, arrow, stroke);
        }
    }
}

/// The picture of what the place tool puts down.
pub(crate) fn stamp_picture(stamp: &Stamp, art: &GateArt) -> Scene {
    match stamp {
        Stamp::Role(role) => art.skin().sprite_icon(art.skin().role(*role)),
        Stamp::Thing(kind @ ThingKind::Marker(_)) => {
            RoomBoard::spot_kind(kind).map_or_else(|| art.thing_icon(kind), |spot| icons::sprite(sprites::spot(spot)))
        }
        Stamp::Thing(kind) => art.thing_icon(kind),
    }
}

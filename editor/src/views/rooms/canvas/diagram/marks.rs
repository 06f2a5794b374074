//! What the editor draws under and over a diagram: the grid, the selection, handles, and what a gesture would do.

use std::collections::BTreeSet;

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use levelsmith_art::{GateArt, GraphGeometry, Mapped, Overlay, Point, Scene};
use levelsmith_base::{Cell, Direction};
use levelsmith_edit::graph::{Aim, GraphGesture, GraphPointer, GraphTool};
use levelsmith_edit::{Selection, Stamp, Target, Toolbox, map};
use levelsmith_shell::{Camera, color32, paint_shapes_with_skin};

use super::super::marks::{badge, outline, stamp_picture};
use super::super::{attempt, mapped};
use super::Canvas;
use super::aim::{Shown, handle_place, target_of};
use crate::look::{Colors, art_theme};
use crate::views::ViewContext;
use crate::views::rooms::gate_palette::gate_picture;

/// Empty cells are not drawn once their boxes are narrower than this, in points.
const LEAST_CELL_WIDTH: f32 = 22.0;
/// The side of the picture that the pointer carries, in points.
const GHOST_SIDE: f32 = 32.0;

impl Canvas {
    pub(crate) fn paint_diagram(&self, ui: &Ui, painter: &Painter, tools: &Toolbox, context: &ViewContext) {
        let Some(shown) = self.shown(context.document) else { return };
        let Some(subject) = mapped(context.document.content()) else { return };
        let marks = Marks { painter, camera: self.camera(), colors: Colors::of(ui), shown, subject };
        let input = &self.diagram_input;
        let selection = context.document.selection();
        let attempt = context.shown_attempt();
        let [background, foreground] = shown.diagram.layers();
        painter.rect_filled(painter.clip_rect(), 0, color32(shown.diagram.scene.background));
        if shown.has_cells {
            marks.empty_cells();
            marks.paint(background);
            marks.selected_rooms(selection);
        }
        if let Some(attempt) = attempt
            && shown.has_cells
        {
            attempt::route(painter, attempt, |cell| marks.room(cell));
        }
        marks.paint(foreground);
        marks.paint(&self.overlay_scene(ui, shown, subject, context).shapes);
        if let Some(attempt) = attempt {
            if shown.has_cells {
                attempt::costs(painter, attempt, |cell| marks.room(cell), place_of_costs);
            } else {
                attempt::in_regions(painter, attempt, shown.diagram, marks.camera);
            }
        }
        if !shown.has_cells {
            marks.selected_rooms(selection);
        }
        marks.selected_parts(selection);
        match (&input.gesture, &input.hover, GraphTool::in_hand(tools)) {
            (Some(gesture), hover, _) => marks.gesture(gesture, input.ends, hover.as_ref()),
            (None, Some(hover), Some(tool)) => marks.hover(tools, tool, hover, ui.pointer_hover_pos()),
            (None, _, _) => {}
        }
        if let Some(hint) = first_steps(shown, tools) {
            let at = painter.clip_rect().center_top() + vec2(0.0, 20.0);
            badge(painter, at, hint, 14.0, [marks.colors.panel, marks.colors.text]);
        }
    }

    fn overlay_scene(&self, ui: &Ui, shown: Shown, subject: Mapped, context: &ViewContext) -> Scene {
        let mut scene = Scene::default();
        if let Some(step) = self.step
            && let Mapped::Dungeon(dungeon) = subject
        {
            shown.diagram.dim_later_steps(&mut scene, dungeon, &self.survey, step, art_theme(ui));
        }
        if shown.has_cells && self.overlays.contains(Overlay::Pins) {
            GraphGeometry::draw_pins(&mut scene, shown.map);
        }
        // The problems are of the level as it was before the drag.
        if context.document.is_changing() && self.is_dragging_in_diagram() {
            return scene;
        }
        if self.overlays.contains(Overlay::Problems) {
            shown.diagram.draw_problems(&mut scene, context.checks.problems());
        }
        if let Some((steps, count)) = self.trap_steps(context.checks) {
            if shown.has_cells {
                GraphGeometry::draw_trap(&mut scene, shown.map, steps, count);
            } else {
                shown.diagram.draw_trap_in_regions(&mut scene, shown.map, steps, count);
            }
        }
        scene
    }
}

/// Under a room's box, to the left of its door.
fn place_of_costs(room: Rect) -> Option<Pos2> {
    const LEAST_WIDTH: f32 = 40.0;
    if room.width() >= LEAST_WIDTH { Some(room.left_bottom() + vec2(room.width() / 8.0, 7.0)) } else { None }
}

/// How to begin, until there is a way.
fn first_steps(shown: Shown, tools: &Toolbox) -> Option<&'static str> {
    let tool = GraphTool::in_hand(tools)?;
    if !shown.has_cells {
        return if shown.map.rooms.is_empty() { Some("Lay out rooms in the Map or the Graph view.") } else { None };
    }
    if shown.map.rooms.is_empty() {
        Some("Click a cell with the room tool (A) for the first room.")
    } else if shown.map.way_ids().next().is_none() && tool.has_handles() {
        Some("Drag from a room's + to an empty cell for the next room.")
    } else {
        None
    }
}

struct Marks<'a> {
    painter: &'a Painter,
    camera: Camera,
    colors: &'a Colors,
    shown: Shown<'a>,
    subject: Mapped<'a>,
}

impl Marks<'_> {
    fn paint(&self, shapes: &[levelsmith_art::Shape]) {
        paint_shapes_with_skin(self.painter, shapes, self.camera, &self.shown.diagram.scene.skin);
    }

    fn room(&self, cell: Cell) -> Rect {
        self.camera.rect_to_screen(GraphGeometry::room_rect(cell))
    }

    fn corner_radius(&self) -> f32 {
        8.0 * self.camera.zoom
    }

    fn empty_cells(&self) {
        if self.room(Cell::default()).width() < LEAST_CELL_WIDTH {
            return;
        }
        let visible = self.camera.rect_to_scene(self.painter.clip_rect());
        let first = GraphGeometry::cell_at(visible.min);
        let last = GraphGeometry::cell_at(visible.max);
        let grid = self.shown.map.grid;
        let stroke = Stroke::new(1.0, self.colors.faint.gamma_multiply(0.22));
        for y in first.y.max(0)..=last.y.min(grid.height - 1) {
            for x in first.x.max(0)..=last.x.min(grid.width - 1) {
                self.painter.rect_stroke(self.room(Cell::new(x, y)), self.corner_radius(), stroke, StrokeKind::Inside);
            }
        }
    }

    fn selected_parts(&self, selection: &Selection) {
        let draw = |rect| outline(self.painter, rect, Colors::HIGHLIGHT);
        for hotspot in self.shown.diagram.hotspots() {
            match target_of(&hotspot.part).filter(|&target| selection.contains(target)) {
                Some(stairs @ Target::Stairs(_)) => self.frame(stairs, draw, Colors::HIGHLIGHT),
                Some(_) => draw(self.camera.rect_to_screen(hotspot.rect).expand(1.0)),
                None => {}
            }
        }
    }

    /// What has no shape here, such as a tile, is shown by its room.
    fn selected_rooms(&self, selection: &Selection) {
        if selection.is_empty() {
            return;
        }
        let parts: BTreeSet<Target> =
            self.shown.diagram.hotspots().iter().filter_map(|it| target_of(&it.part)).collect();
        let rooms: BTreeSet<Cell> = selection.iter().filter(|it| !parts.contains(it)).map(Target::room).collect();
        for (_, rect) in self.shown.diagram.rooms.iter().filter(|(cell, _)| rooms.contains(cell)) {
            let rect = self.camera.rect_to_screen(*rect);
            if self.shown.has_cells {
                for stroke in [Stroke::new(4.5, Color32::from_black_alpha(150)), Stroke::new(2.5, Colors::HIGHLIGHT)] {
                    self.painter.rect_stroke(rect.expand(3.0), self.corner_radius() + 3.0, stroke, StrokeKind::Middle);
                }
            } else {
                self.painter.rect(rect.shrink(0.5), 0, Colors::HIGHLIGHT, (1.0, Color32::BLACK), StrokeKind::Inside);
            }
        }
    }

    /// Calls `draw` on each shape of a way or a thing, and traces a staircase's curve in `color`.
    fn frame(&self, target: Target, draw: impl Fn(Rect), color: Color32) {
        for hotspot in self.shown.hotspots_of(target) {
            let line = hotspot.line.iter().map(|&point| self.camera.to_screen(point)).collect();
            self.painter.add(Shape::line(line, Stroke::new(7.0, color.gamma_multiply(0.35))));
            draw(self.camera.rect_to_screen(hotspot.rect).expand(1.0));
        }
    }

    fn hover_frame(&self, rect: Rect) {
        let stroke = Stroke::new(1.5, self.colors.text);
        self.painter.rect_stroke(rect, self.corner_radius().min(rect.height() / 4.0), stroke, StrokeKind::Outside);
    }

    /// The box, the card or the square of the rooms that `pointer` is in.
    fn rect_of_rooms(&self, pointer: &GraphPointer) -> Option<Rect> {
        let rooms = pointer.rooms(self.shown.map);
        let first = self.shown.diagram.rect_of(*rooms.first()?)?;
        let card = self.shown.diagram.region_at(first.center()).filter(|(_, all)| all.len() == rooms.len());
        Some(self.camera.rect_to_screen(card.map_or(first, |(card, _)| card)))
    }

    fn hover(&self, tools: &Toolbox, tool: GraphTool, pointer: &GraphPointer, at: Option<Pos2>) {
        let paints_rooms = matches!(tool, GraphTool::Section | GraphTool::Place);
        match &pointer.aim {
            &Aim::Way { target: Target::Door([a, b]), .. } if self.shown.has_cells => {
                self.hover_frame(self.camera.rect_to_screen(GraphGeometry::door_rect(a, b)));
            }
            &Aim::Way { target, .. } => self.frame(target, |rect| self.hover_frame(rect), self.colors.text),
            &Aim::Object(target) if !paints_rooms => self.frame(target, |it| self.hover_frame(it), self.colors.text),
            Aim::Nothing if !paints_rooms => {}
            Aim::Cluster(_) | Aim::Handle(_) => {}
            Aim::Nothing | Aim::Rooms | Aim::Object(_) => {
                if let Some(rect) = self.rect_of_rooms(pointer) {
                    self.painter.rect_filled(rect, self.corner_radius(), self.colors.accent.gamma_multiply(0.16));
                }
            }
        }
        if let Some(cell) = pointer.cell {
            if tool.has_handles() {
                self.handles(cell, &pointer.aim);
            }
            if tool == GraphTool::Room && map::room_at(self.shown.map, cell).is_none() {
                self.hover_frame(self.room(cell));
                self.plus(self.room(cell).center(), 7.0, self.colors.text);
            }
        }
        if tool == GraphTool::Gate
            && let Aim::Way { target, from } = pointer.aim
            && (tools.gate.is_ledge || tools.gate.is_short_cut)
        {
            self.direction(target, from);
        }
        let picture = match tool {
            GraphTool::Place => stamp_picture(&tools.stamp, &self.art()),
            GraphTool::Gate => gate_picture(&tools.gate, &self.art()),
            _ => return,
        };
        if let Some(at) = at {
            self.ghost(&picture, at + vec2(0.7, 0.7) * GHOST_SIDE);
        }
    }

    fn art(&self) -> GateArt<'_> {
        GateArt::new(self.shown.map, self.subject.defs(), &self.shown.diagram.scene.skin)
    }

    fn ghost(&self, picture: &Scene, center: Pos2) {
        let mut faded = self.painter.clone();
        faded.set_opacity(0.85);
        let camera = Camera::fit(picture.bounds, Rect::from_center_size(center, vec2(GHOST_SIDE, GHOST_SIDE)));
        paint_shapes_with_skin(&faded, &picture.shapes, camera, &picture.skin);
    }

    fn plus(&self, center: Pos2, reach: f32, color: Color32) {
        for arm in [vec2(reach, 0.0), vec2(0.0, reach)] {
            self.painter.line_segment([center - arm, center + arm], Stroke::new(1.8, color));
        }
    }

    fn handles(&self, room: Cell, aim: &Aim) {
        for side in self.shown.handles(room) {
            let center = self.camera.to_screen(handle_place(room, side));
            let growth = if *aim == Aim::Handle(side) { 1.15 } else { 0.9 };
            let radius = self.shown.handle_radius() * self.camera.zoom * growth;
            self.painter.circle(center, radius, self.colors.accent, Stroke::new(1.5, self.colors.canvas));
            self.plus(center, radius / 2.0, self.colors.on_accent);
        }
    }

    /// An arrow over the way `target`, as a click on the side of the room `from` would have it lead.
    fn direction(&self, target: Target, from: Cell) {
        let Target::Door([a, b]) = target else { return };
        let Some(side) = from.side_towards(if from == a { b } else { a }).filter(|_| self.shown.has_cells) else {
            return;
        };
        let (dx, dy) = Direction::offset(side);
        let arrow = vec2(dx as f32, dy as f32) * 44.0 * self.camera.zoom;
        let middle = self.camera.to_screen(GraphGeometry::door_rect(a, b).center());
        for stroke in [Stroke::new(5.0, Color32::from_black_alpha(170)), Stroke::new(2.5, Color32::WHITE)] {
            self.painter.arrow(middle - arrow / 2.0, arrow, stroke);
        }
    }

    fn gesture(&self, gesture: &GraphGesture, ends: [Point; 2], hover: Option<&GraphPointer>) {
        let [from, to] = ends.map(|end| self.camera.to_screen(end));
        let stroke = Stroke::new(1.5, self.colors.accent);
        if gesture.is_box() {
            let tint = self.colors.accent.gamma_multiply(0.08);
            self.painter.rect(Rect::from_two_pos(from, to), 0, tint, stroke, StrokeKind::Middle);
        } else if gesture.is_line() && !matches!(gesture.outcome(), Some(Ok(_))) {
            // Once it makes a way, the way itself is shown.
            self.painter.line_segment([from, to], stroke);
            self.painter.circle_filled(from, 3.5, stroke.color);
        } else if let Some(carried) = gesture.carried() {
            if let Some(rect) = hover.and_then(|it| self.rect_of_rooms(it)).filter(|_| gesture.outcome().is_some()) {
                outline(self.painter, rect.expand(3.0), Colors::HIGHLIGHT);
            }
            self.painter.extend(Shape::dashed_line(&[from, to], stroke, 5.0, 4.0));
            if let Some(stamp) = carried.iter().find_map(|target| self.stamp_of(target)) {
                self.ghost(&stamp_picture(&stamp, &self.art()), to);
            }
        }
        match gesture.outcome() {
            Some(Ok(words)) => self.caption(to, words, self.colors.text),
            Some(Err(why)) => self.caption(to, &why.to_string(), self.colors.error),
            None => {}
        }
    }

    fn stamp_of(&self, target: Target) -> Option<Stamp> {
        if let Target::Spot(place) = target {
            return map::room_at(self.shown.map, place.room)?.role.map(Stamp::Role);
        }
        target.thing(self.shown.map).map(|thing| Stamp::Thing(thing.kind.clone()))
    }

    /// Words beside the pointer, kept on the canvas.
    fn caption(&self, pointer: Pos2, words: &str, ink: Color32) {
        let text = self.painter.layout_no_wrap(words.to_owned(), FontId::proportional(13.0), ink);
        let inside = self.painter.clip_rect().shrink(10.0);
        let corner = (pointer + vec2(20.0, 24.0)).min(inside.max - text.size()).max(inside.min);
        let plate = Align2::LEFT_TOP.anchor_size(corner, text.size()).expand2(vec2(7.0, 4.0));
        self.painter.rect(plate, 5, self.colors.panel, (1.0, self.colors.faint), StrokeKind::Inside);
        self.painter.galley(corner, text, ink);
    }
}

//! The bottle in the middle of the window, and the pointer on it.

use egui::{Button, CursorIcon, Event, PointerButton, Pos2, Response, Role, Sense, Ui, WidgetInfo};
use levelsmith_art::pill::{picture, supply_rect, tile_at, tile_rect};
use levelsmith_art::{Point, Rect, TILE};
use levelsmith_base::Tile;
use levelsmith_edit::pill::{bottle_of, change_bottle};
use levelsmith_edit::{Command, Document, Grip, Tool, Toolbox};
use levelsmith_pill::{Bottle, Hue, SIZE};
use levelsmith_player::{Camera, paint_shapes};

use super::{BottleEditor, Findings, marks};
use crate::look::Colors;

const MENU: &[Command] = &[
    Command::Cut,
    Command::Copy,
    Command::Paste,
    Command::Duplicate,
    Command::Delete,
    Command::FlipAcross,
    Command::FlipDown,
];

/// What lies under the pointer.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Limit,
    /// A pill of the supply, and whether its second half.
    Supply(usize, bool),
    Tile(Tile),
}

/// The tag beside the limit line.
fn limit_handle(bottle: &Bottle) -> Rect {
    Rect::new(-60.0, (SIZE.height - bottle.limit.clamp(0, SIZE.height)) as f32 * TILE - 8.0, 60.0, 16.0)
}

fn spot_at(bottle: &Bottle, point: Point, tool: Tool) -> Spot {
    let (handle, tile) = (limit_handle(bottle), tile_at(point));
    let is_on_line = tool == Tool::Select && tile.is_within(SIZE) && (point.y - handle.center().y).abs() < 2.5;
    let mut supply =
        (0..bottle.pills.as_ref().map_or(0, Vec::len)).map_while(|index| Some((index, supply_rect(index)?)));
    match supply.find(|(_, rect)| rect.contains(point)) {
        Some((index, rect)) => Spot::Supply(index, point.x > rect.center().x),
        None if handle.contains(point) || is_on_line => Spot::Limit,
        None => Spot::Tile(tile),
    }
}

impl BottleEditor {
    pub(super) fn show_bottle(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        tools: &mut Toolbox,
        findings: Findings,
        asked: &mut Vec<Command>,
    ) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Canvas"));
        let Some(bounds) = bottle_of(document).map(|bottle| picture(bottle).bounds) else { return };
        // The bottle stays in the middle, and as large, when a supply appears beside it.
        let bounds = bounds.union(Rect::new(-88.0, 0.0, 304.0, 1.0));
        let camera = Camera::fit(bounds, response.rect.shrink(8.0));
        self.follow_pointer(ui, &response, camera, document, tools);
        if tools.tool == Tool::Select {
            response.context_menu(|ui| self.menu(ui, asked));
        }

        let Some(bottle) = bottle_of(document) else { return };
        let whole = tile_rect(Tile::default()).union(tile_rect(Tile::new(SIZE.width - 1, SIZE.height - 1)));
        for (label, rect) in [("Bottle", whole), ("Limit line", limit_handle(bottle))] {
            let part = ui.interact(camera.rect_to_screen(rect), response.id.with(label), Sense::hover());
            part.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
        }
        let scene = self.stepper.scene(bottle, findings.attempt).unwrap_or_else(|| {
            let mut scene = picture(bottle);
            marks::draw_problems(&mut scene, bottle, findings);
            marks::draw_tools(&mut scene, &self.tools, tools, self.hovered);
            scene
        });
        painter.rect_filled(response.rect, 0, Colors::of(ui).canvas);
        paint_shapes(&painter, &scene.shapes, camera);
    }

    fn menu(&self, ui: &mut Ui, asked: &mut Vec<Command>) {
        for &command in MENU {
            let button =
                Button::new(command.label()).shortcut_text(crate::keys::shortcut_text(ui, command).unwrap_or_default());
            asked.extend(ui.add_enabled(self.tools.offers(command), button).clicked().then_some(command));
        }
    }

    /// Events are taken one by one, so that a fast stroke loses no corner.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        canvas: &Response,
        camera: Camera,
        document: &mut Document,
        tools: &mut Toolbox,
    ) {
        let is_free = !ui.any_popup_open() && ui.memory(|memory| memory.top_modal_layer().is_none());
        let is_over =
            |at: Pos2| is_free && canvas.rect.shrink(3.0).contains(at) && ui.layer_id_at(at) == Some(ui.layer_id());
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } if is_over(pos) => {
                    ui.memory_mut(|memory| memory.stop_text_input());
                    let grip = Grip {
                        adds: modifiers.shift,
                        erases: button == PointerButton::Secondary,
                        picks: modifiers.alt,
                    };
                    if (grip.erases || button == PointerButton::Primary) && !self.stepper.close() {
                        self.press(document, tools, camera.to_scene(pos), grip);
                    }
                }
                Event::PointerMoved(at) if self.tools.is_busy() => {
                    self.tools.drag(document, tools, self.tile_reached(camera.to_scene(at)));
                }
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) if self.tools.is_busy() => {
                    self.holds_limit = false;
                    self.tools.release(document);
                }
                _ => {}
            }
        }
        let hover = ui.pointer_hover_pos().filter(|&at| is_over(at) && !self.stepper.is_open());
        let spot = hover.zip(bottle_of(document)).map(|(at, bottle)| spot_at(bottle, camera.to_scene(at), tools.tool));
        if is_free {
            self.hovered =
                if let Some(Spot::Tile(tile)) = spot { Some(tile).filter(|it| it.is_within(SIZE)) } else { None };
        }
        match spot {
            _ if self.holds_limit || spot == Some(Spot::Limit) => ui.set_cursor_icon(CursorIcon::ResizeVertical),
            Some(Spot::Supply(..)) => ui.set_cursor_icon(CursorIcon::PointingHand),
            Some(_) if self.hovered.is_some() && tools.tool != Tool::Select => {
                ui.set_cursor_icon(CursorIcon::Crosshair);
            }
            _ => {}
        }
    }

    /// The limit line snaps to the nearest edge between rows.
    fn tile_reached(&self, point: Point) -> Tile {
        tile_at(point.shifted(0.0, if self.holds_limit { TILE / 2.0 } else { 0.0 }))
    }

    fn press(&mut self, document: &mut Document, tools: &mut Toolbox, point: Point, grip: Grip) {
        let Some(bottle) = bottle_of(document) else { return };
        let spot = spot_at(bottle, point, tools.tool);
        self.holds_limit = spot == Spot::Limit && !grip.erases;
        match spot {
            _ if self.holds_limit => self.tools.grab_limit(document, tools, self.tile_reached(point)),
            Spot::Supply(index, is_second) => {
                change_bottle(document, "Change the supply", |bottle| {
                    change_supply(bottle, index, is_second, grip.erases);
                });
                document.commit();
            }
            // A right click inside the selection keeps it, for the menu to act on.
            Spot::Tile(tile) if grip.erases && tools.tool == Tool::Select => {
                if !self.tools.selection().contains(&tile) {
                    self.tools.select(bottle, [tile]);
                }
            }
            Spot::Tile(tile) => self.tools.press(document, tools, tile, grip),
            Spot::Limit => {}
        }
    }
}

/// Gives a half the next colour, or removes its pill, unless that is the only one.
fn change_supply(bottle: &mut Bottle, index: usize, is_second: bool, removes: bool) {
    let Some(pills) = &mut bottle.pills else { return };
    if !removes {
        let half = if is_second { &mut pills[index].1 } else { &mut pills[index].0 };
        *half = Hue::ALL[(*half as usize + 1) % Hue::ALL.len()];
    } else if pills.len() > 1 {
        pills.remove(index);
    }
}

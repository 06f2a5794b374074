//! Gates, switches and cages on a map. Their signs keep their size on screen as the map shrinks.

use levelsmith_base::{Direction, DoorKind, Gate, Item, Name, StairEnd, ThingKind};

use super::{Detail, Painter, ShownRoom};
use crate::gate::{Sign, Viewpoint};
use crate::marks::{self, Chip};
use crate::room::{along_wall, heading, lock_plate_length};
use crate::{GateLook, Point, Rect, Scene, SpriteFile, TILE, palette};

/// The side of the dot that stands for a gate or a switch from afar, in the pixels of labels.
const DOT: f32 = 4.0;
/// The most of its wall that a door's sign takes up.
const SHARE_OF_WALL: f32 = 0.9;

impl Painter<'_> {
    /// From close by a sign is small, and leaves the gate itself to be seen.
    fn gate_sign_scale(&self) -> f32 {
        if self.unit < 0.75 { 0.75 } else { self.unit.clamp(1.0, 2.5) }
    }

    pub(super) fn draw_gate_signs(&self, scene: &mut Scene, shown: &ShownRoom) {
        for side in Direction::ALL {
            let gate = &shown.surveyed.gates[side as usize];
            if gate.is_empty() {
                continue;
            }
            let Some(door) = shown.surveyed.own_door(side) else { continue };
            if self.detail == Detail::Outline {
                self.draw_gate_dot(scene, shown, side, gate);
            } else {
                self.draw_gate_sign(scene, shown, side, gate, door);
            }
        }
    }

    fn draw_gate_sign(&self, scene: &mut Scene, shown: &ShownRoom, side: Direction, gate: &Gate, door: DoorKind) {
        let along = along_wall(side);
        let wall_length = if along == Direction::Down { shown.rect.height() } else { shown.rect.width() };
        // The sign of a lock or a crack has the middle of the wall, and this one goes beside it.
        let taken = match door {
            DoorKind::Open => 0.0,
            DoorKind::Cracked => TILE * self.door_sign_scale(),
            DoorKind::Locked(keys) => lock_plate_length(keys) * self.door_sign_scale(),
        };
        let space = if door == DoorKind::Open { wall_length } else { ((wall_length - taken) / 2.0).max(TILE) };
        let sign = self.gate_art.sign(gate, Viewpoint::Across(shown.room.at, side));
        // A lone picture is as large as the sign of a lock.
        let wanted = if sign.length(side) <= TILE { self.door_sign_scale() } else { self.gate_sign_scale() };
        let scale = sign.fitting_scale(side, wanted, space * SHARE_OF_WALL);
        let middle = self.geometry.door_rect(shown.room.at, side).center();
        let offset = if door == DoorKind::Open { 0.0 } else { (taken + sign.length(side) * scale) / 2.0 };
        let center = middle + heading(along) * offset;
        sign.draw(scene, center, side, scale);
        if let Some(needs) = &gate.needs
            && self.is_close_up()
        {
            let height = if along == Direction::Down { sign.length(side) } else { Sign::BREADTH };
            let half_chip = marks::CHIP_HEIGHT * self.unit / 2.0;
            let mut below = center.shifted(0.0, height * scale / 2.0 + half_chip);
            if along == Direction::Down {
                below.y = below.y.min(shown.rect.max.y - half_chip);
            }
            Chip::new(&needs.to_string(), self.unit * 0.85).draw(scene, below);
        }
    }

    /// A square of the gate's colour, or an arrowhead if it has a direction.
    fn draw_gate_dot(&self, scene: &mut Scene, shown: &ShownRoom, side: Direction, gate: &Gate) {
        let cell = shown.room.at;
        let Some(look) = self.gate_art.look_at_first(gate, cell) else { return };
        let center = self.geometry.door_rect(cell, side).center();
        let length = (DOT * self.unit).clamp(2.0 * TILE, shown.rect.height().max(4.0 * TILE) / 2.0);
        match gate.only_from.or(gate.opens_from) {
            Some(from) => {
                let reach = heading(if from == cell { side } else { side.opposite() }) * (0.75 * length);
                marks::draw_edged_arrowhead(scene, center - reach, center + reach, 1.5 * length, look.color());
            }
            None => draw_dot(scene, center, length, look.color()),
        }
    }

    /// Switches and small keys, where the things of a room are too small to draw.
    pub(super) fn draw_thing_dots(&self, scene: &mut Scene, &ShownRoom { room, rect, .. }: &ShownRoom) {
        for thing in &room.things {
            let color = if let ThingKind::Switch { name, .. } = &thing.kind {
                self.gate_art.switch_style(name).color()
            } else if thing.kind == ThingKind::Item(Name::BuiltIn(Item::SmallKey)) {
                palette::LIGHT_WOOD
            } else {
                continue;
            };
            let center = self.geometry.tile_rect(room.at, thing.at).center();
            draw_dot(scene, center, (DOT * self.unit).min(rect.height() / 2.0), color);
        }
    }

    pub(super) fn draw_cages(&self, scene: &mut Scene, &ShownRoom { room, rect, .. }: &ShownRoom) {
        for thing in &room.things {
            let center = self.geometry.tile_rect(room.at, thing.at).center();
            self.gate_art.draw_keeper(scene, thing, center, [self.treasure_scale(), self.gate_sign_scale()], rect);
        }
    }

    pub(super) fn draw_stair_gate(&self, scene: &mut Scene, gate: &Gate, end: StairEnd) {
        if gate.is_empty() {
            return;
        }
        let look = self.gate_art.look_at_first(gate, end.room);
        let center = self.geometry.tile_rect(end.room, end.at).center();
        if self.detail == Detail::Outline {
            draw_dot(scene, center, DOT * self.unit / 2.0, look.map_or(palette::GREY, GateLook::color));
            return;
        }
        if let Some(look) = look {
            look.draw_on_stairs(scene, center);
        }
        if gate.is_hidden {
            scene.sprite_centered(SpriteFile::Puzzles.get("veil"), center);
        }
        let scale = self.gate_sign_scale();
        let below = center.shifted(0.0, TILE / 2.0 + (Sign::BREADTH / 2.0 + 1.0) * scale);
        let sign = self.gate_art.sign(gate, Viewpoint::StairEnd(end.room));
        sign.draw_inside(scene, below, scale, self.geometry.cell_rect(end.room));
    }
}

fn draw_dot(scene: &mut Scene, center: Point, side: f32, color: palette::Rgba) {
    scene.rect(Rect::around(center, 1.4 * side, 1.4 * side), palette::INK);
    scene.rect(Rect::around(center, side, side), color);
}

//! Things, locks and staircases. Those that a designer looks for keep their size on screen as the map shrinks.

use levelsmith_base::{DoorKind, Role, ThingKind};

use super::{Detail, Overlay, Painter, Shown};
use crate::marks::{self, Chip};
use crate::palette::{self, Rgba};
use crate::room::{draw_lock_plate, heading};
use crate::{Point, Rect, Scene, Sprite, Stroke, TILE, icons, sprites};

/// Whether a thing is worth a place on an overview.
pub(crate) fn is_landmark(kind: &ThingKind) -> bool {
    matches!(kind, ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Exit | ThingKind::Chest)
}

/// The colour of the ring round a thing that the level is won by.
fn landmark_ring(kind: &ThingKind) -> Option<Rgba> {
    match kind {
        ThingKind::Key(color) => Some(palette::of_key(*color)),
        ThingKind::Exit => Some(palette::CYAN),
        _ => None,
    }
}

impl Painter<'_> {
    pub(super) fn draw_things(&self, scene: &mut Scene) {
        if self.detail >= Detail::Plan {
            self.rooms.iter().for_each(|shown| self.draw_contents(scene, shown));
        }
        self.draw_staircases(scene);
        if self.detail >= Detail::Plan {
            self.rooms.iter().for_each(|shown| self.draw_door_signs(scene, shown));
        }
        self.rooms.iter().for_each(|shown| self.draw_goals(scene, shown));
    }

    /// By how much signs are enlarged, to no more than `most`.
    fn sign_scale(&self, most: f32) -> f32 {
        self.unit.clamp(1.0, most)
    }

    fn draw_contents(&self, scene: &mut Scene, &Shown { room, .. }: &Shown) {
        for thing in room.things.iter().filter(|thing| landmark_ring(&thing.kind).is_none()) {
            let rect = self.geometry.tile_rect(room.at, thing.at);
            let scale = if is_landmark(&thing.kind) { self.sign_scale(2.5) } else { 1.0 };
            scene.sprite_in(sprites::thing(&thing.kind, self.view.subject.defs()), rect).scale(scale);
            if let (Some(name), Detail::Full) = (icons::own_name(&thing.kind), self.detail) {
                icons::draw_initial(scene, name, rect);
            }
        }
    }

    fn draw_door_signs(&self, scene: &mut Scene, shown: &Shown) {
        for (side, door) in self.own_doors(shown) {
            let center = self.geometry.door_rect(shown.room.at, side).center();
            // These are smaller than a tile, and so are doubled unless the view is close.
            let scale = if self.unit < 0.75 { 1.0 } else { self.unit.clamp(2.0, 3.0) };
            match door {
                DoorKind::Locked(keys) => draw_lock_plate(scene, keys, center, side, scale),
                DoorKind::Cracked => _ = scene.sprite_centered(sprites::crack_sign(), center).scale(scale),
                // Far out, or under a coloured wall, a mere gap would be missed.
                DoorKind::Open
                    if self.unit >= 1.5 || self.shows(Overlay::Distance) || self.shows(Overlay::Strength) =>
                {
                    let reach = heading(side) * (TILE * 0.5).max(2.0 * self.unit);
                    let mark = Rect::spanning(center - reach, center + reach).grown((1.5 * self.unit).max(5.0));
                    scene.rect(mark.grown(self.unit), palette::INK);
                    scene.rect(mark, palette::SILVER);
                }
                DoorKind::Open => {}
            }
        }
    }

    /// Keys, exits, and whoever stands on the spot of a role.
    fn draw_goals(&self, scene: &mut Scene, &Shown { room, rect, .. }: &Shown) {
        let mut goal = |sprite: Sprite, tile, ring: Option<Rgba>, most_scale: f32| {
            let (center, scale) = (self.geometry.tile_rect(room.at, tile).center(), self.sign_scale(most_scale));
            if let Some(ring) = ring {
                scene.circle(center, 9.5 * scale, palette::INK.with_alpha(190), Stroke::new(1.5 * scale, ring));
            }
            scene.sprite_centered(sprite, center).scale(if sprite.width() > TILE {
                (scale * 0.75).max(1.0)
            } else {
                scale
            });
        };
        for thing in &room.things {
            if let Some(ring) = landmark_ring(&thing.kind) {
                // There are eight keys at most, but any number of exits.
                let most_scale = if thing.kind == ThingKind::Exit { rect.height() / 32.0 } else { f32::MAX };
                goal(sprites::thing(&thing.kind, self.view.subject.defs()), thing.at, Some(ring), most_scale.max(1.0));
            }
        }
        if let Some((role, spot)) = room.role.zip(room.role_spot()) {
            goal(sprites::role(role), spot, (role != Role::Boss).then_some(palette::WHITE), f32::MAX);
        }
    }

    fn draw_staircases(&self, scene: &mut Scene) {
        let all = self.view.subject.map().stairs.iter().enumerate();
        let placed = all.map(|(number, stairs)| {
            (number, stairs.ends().map(|end| self.geometry.tile_rect(end.room, end.at).center()))
        });
        let in_sight: Vec<_> = placed.filter(|(_, ends)| ends.iter().any(|&end| self.near.contains(end))).collect();
        let is_joined = |(number, _): &&(usize, _)| {
            self.shows(Overlay::Stairs) && !self.is_dimmed(self.view.subject.map().stairs[*number].from.room)
        };
        for &(number, [from, to]) in in_sight.iter().filter(is_joined) {
            let (curve, color) = (marks::arc(from, to), marks::stairs_tag(number).1);
            if self.detail >= Detail::Plan {
                scene.line(curve.clone(), Stroke::new(3.5 * self.unit, palette::INK.with_alpha(110)));
            }
            scene.line(curve, Stroke::new(1.5 * self.unit, color.with_alpha(215)));
        }
        for (number, ends) in in_sight {
            ends.into_iter().for_each(|end| self.draw_stair_end(scene, number, end));
        }
    }

    fn draw_stair_end(&self, scene: &mut Scene, number: usize, center: Point) {
        let (letter, color) = marks::stairs_tag(number);
        if self.detail == Detail::Outline {
            return scene.rect(Rect::around(center, 4.0 * self.unit, 4.0 * self.unit), color);
        }
        let rect = Rect::around(center, TILE, TILE);
        scene.rect(rect.grown(self.unit.max(1.0)), color);
        scene.sprite_in(sprites::stairs(), rect);
        if self.has_room_for_labels() {
            let at = Point::new(rect.max.x, rect.min.y) + Point::new(4.0, -4.0) * self.unit;
            Chip { fill: color, ..Chip::new(&letter, self.unit) }.draw(scene, at);
        }
    }
}

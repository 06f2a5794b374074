//! Things, locks and staircases. Those that a designer looks for keep their size on screen as the map shrinks.

use levelsmith_base::{Direction, DoorKind, Role, ThingKind, Trigger};

use super::{Detail, Overlay, Painter, ShownRoom};
use crate::gate::PuzzleState;
use crate::marks::{self, Chip};
use crate::palette::{self, Rgba};
use crate::room::{draw_lock_plate, heading};
use crate::{Point, Rect, Scene, Sprite, SpriteFile, Stroke, TILE, Theme, icons, sprites};

/// The most that an item or a chest is enlarged.
const MOST_TREASURE_SCALE: f32 = 2.5;
const RING_RADIUS: f32 = 9.5;
/// Open doors are marked once a label's pixel is as large as this.
const FAR_OUT: f32 = 1.5;

/// Whether a thing is worth a place on an overview.
pub(crate) fn is_landmark(kind: &ThingKind) -> bool {
    match kind {
        ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Exit | ThingKind::Chest | ThingKind::Switch { .. } => true,
        ThingKind::Enemy(_) | ThingKind::Marker(_) | ThingKind::Hazard(_) | ThingKind::Spawner => false,
    }
}

/// The colour of the ring round a thing that the level is won by.
fn goal_ring(kind: &ThingKind) -> Option<Rgba> {
    match kind {
        ThingKind::Key(color) => Some(palette::of_key(*color)),
        ThingKind::Exit => Some(palette::CYAN),
        ThingKind::Enemy(_)
        | ThingKind::Item(_)
        | ThingKind::Marker(_)
        | ThingKind::Chest
        | ThingKind::Spawner
        | ThingKind::Hazard(_)
        | ThingKind::Switch { .. } => None,
    }
}

impl Painter<'_> {
    pub(super) fn draw_things(&self, scene: &mut Scene) {
        if self.detail >= Detail::Flat {
            for shown in &self.rooms {
                self.draw_contents(scene, shown);
            }
        } else {
            for shown in &self.rooms {
                self.draw_thing_dots(scene, shown);
            }
        }
        self.draw_staircases(scene);
        if self.detail >= Detail::Flat {
            for shown in &self.rooms {
                self.draw_door_signs(scene, shown);
            }
        }
        for shown in &self.rooms {
            self.draw_gate_signs(scene, shown);
        }
        for shown in &self.rooms {
            self.draw_goals(scene, shown);
        }
        if self.detail >= Detail::Flat {
            for shown in &self.rooms {
                self.draw_cages(scene, shown);
            }
        }
    }

    /// By how much signs are enlarged, to no more than `most`.
    fn sign_scale(&self, most: f32) -> f32 {
        self.unit.clamp(1.0, most)
    }

    pub(super) fn treasure_scale(&self) -> f32 {
        self.sign_scale(MOST_TREASURE_SCALE)
    }

    /// These signs are smaller than a tile, and so are doubled unless the view is close.
    pub(super) fn door_sign_scale(&self) -> f32 {
        if self.unit < 0.75 { 1.0 } else { self.unit.clamp(2.0, 3.0) }
    }

    /// The things that are no goals.
    fn draw_contents(&self, scene: &mut Scene, &ShownRoom { room, .. }: &ShownRoom) {
        for thing in room.things.iter().filter(|thing| goal_ring(&thing.kind).is_none()) {
            if self.omits_specks() && !is_landmark(&thing.kind) && !thing.is_champion {
                continue;
            }
            let rect = self.geometry.tile_rect(room.at, thing.at);
            let scale = if is_landmark(&thing.kind) { self.treasure_scale() } else { 1.0 };
            if let Some((trigger, name)) = thing.puzzle() {
                let style = self.gate_art.switch_style(name);
                // It has to be seen beside its block.
                let scale = if trigger == Trigger::Block { 1.0 } else { scale };
                style.draw_puzzle(scene, trigger, PuzzleState::AT_FIRST, rect.center(), scale);
                continue;
            }
            if let ThingKind::Switch { name, sets } = &thing.kind {
                self.gate_art.switch_style(name).draw_switch(scene, *sets, false, rect.center(), scale);
                continue;
            }
            if let ThingKind::Marker(name) = &thing.kind {
                scene.sprite_centered(self.view.survey.signposts.sprite(self.view.skin, name), rect.center());
                continue;
            }
            let sprite = self.view.skin.thing(&thing.kind, self.view.subject.defs());
            scene.sprite_centered(sprite, rect.center()).scale(scale);
            if thing.is_champion {
                let crown = SpriteFile::Bosses.get("crown");
                let scale = self.treasure_scale();
                scene.sprite_centered(crown, Point::new(rect.center().x, rect.min.y - 2.0 * scale)).scale(scale);
            }
            if let Some(name) = self.view.skin.lettered_name(&thing.kind)
                && self.detail == Detail::Full
            {
                icons::draw_initial(scene, name, rect);
            }
        }
    }

    fn draw_door_signs(&self, scene: &mut Scene, shown: &ShownRoom) {
        let scale = self.door_sign_scale();
        // Far out, or under a coloured wall, a mere gap would be missed.
        let is_gap_faint = self.unit >= FAR_OUT || self.shows(Overlay::Distance) || self.shows(Overlay::Strength);
        let marks_gaps = is_gap_faint && !self.omits_specks();
        for side in Direction::ALL {
            let Some(door) = shown.surveyed.own_door(side) else { continue };
            let center = self.geometry.door_rect(shown.room.at, side).center();
            match door {
                DoorKind::Locked(keys) => draw_lock_plate(scene, keys, center, side, scale),
                DoorKind::Cracked => {
                    scene.sprite_centered(sprites::crack_sign(), center).scale(scale);
                }
                DoorKind::Open if marks_gaps && shown.surveyed.gates[side as usize].is_empty() => {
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
    fn draw_goals(&self, scene: &mut Scene, &ShownRoom { room, rect, .. }: &ShownRoom) {
        let skin = self.view.skin;
        for thing in &room.things {
            let Some(ring) = goal_ring(&thing.kind) else { continue };
            // There are eight keys at most, but any number of exits, which grow only to half of their room's height.
            let most_scale = if thing.kind == ThingKind::Exit { rect.height() / (2.0 * TILE) } else { f32::MAX };
            let center = self.geometry.tile_rect(room.at, thing.at).center();
            let sprite = skin.thing(&thing.kind, self.view.subject.defs());
            draw_goal(scene, sprite, center, Some(ring), self.sign_scale(most_scale.max(1.0)));
        }
        if let Some(role) = room.role
            && let Some(spot) = room.role_spot()
        {
            let ring = match role {
                Role::Start | Role::Chalice => Some(palette::WHITE),
                Role::Boss => None,
            };
            let center = self.geometry.tile_rect(room.at, spot).center();
            draw_goal(scene, skin.role_in(role, room), center, ring, self.sign_scale(f32::MAX));
        }
    }

    fn draw_staircases(&self, scene: &mut Scene) {
        let mut in_sight = Vec::new();
        for (number, stairs) in self.view.subject.map().stairs.iter().enumerate() {
            let from = self.geometry.tile_rect(stairs.from.room, stairs.from.at).center();
            let to = self.geometry.tile_rect(stairs.to.room, stairs.to.at).center();
            if !self.near.contains(from) && !self.near.contains(to) {
                continue;
            }
            in_sight.push((number, stairs, [from, to]));
            if self.shows(Overlay::Stairs) && !self.is_dimmed(stairs.from.room) {
                let curve = marks::arc(from, to);
                if self.view.theme == Theme::Light {
                    // Its pale colour would be lost on the ground between rooms.
                    scene.line(curve.clone(), Stroke::new(4.0 * self.unit, palette::INK.with_alpha(220)));
                } else if self.detail >= Detail::Flat {
                    scene.line(curve.clone(), Stroke::new(3.5 * self.unit, palette::INK.with_alpha(110)));
                }
                let color = marks::stairs_color(number);
                scene.line(curve.clone(), Stroke::new(1.5 * self.unit, color.with_alpha(215)));
                marks::draw_direction_of_stairs(scene, stairs, &curve, 9.0 * self.unit, color);
            }
        }
        for (number, stairs, centers) in in_sight {
            for (end, center) in stairs.ends().into_iter().zip(centers) {
                self.draw_stair_end(scene, number, center);
                self.draw_stair_gate(scene, &stairs.gate, end);
            }
        }
    }

    fn draw_stair_end(&self, scene: &mut Scene, number: usize, center: Point) {
        let color = marks::stairs_color(number);
        if self.detail == Detail::Outline {
            scene.rect(Rect::around(center, 4.0 * self.unit, 4.0 * self.unit), color);
            return;
        }
        let rect = Rect::around(center, TILE, TILE);
        scene.rect(rect.grown(self.unit.max(1.0)), color);
        scene.sprite_in(self.view.skin.stairs(), rect);
        if self.has_room_for_labels() {
            let at = Point::new(rect.max.x, rect.min.y) + Point::new(4.0, -4.0) * self.unit;
            Chip { fill: color, ..Chip::new(&marks::stairs_letter(number), self.unit) }.draw(scene, at);
        }
    }
}

fn draw_goal(scene: &mut Scene, sprite: Sprite, center: Point, ring: Option<Rgba>, scale: f32) {
    if let Some(ring) = ring {
        scene.circle(center, RING_RADIUS * scale, palette::INK.with_alpha(190), Stroke::new(1.5 * scale, ring));
    }
    // The boss is large already.
    let scale = if sprite.width() > TILE { (scale * 0.75).max(1.0) } else { scale };
    scene.sprite_centered(sprite, center).scale(scale);
}

//! Views that show how rooms connect, and not what they look like.

mod graph;
mod hotspot;
mod mission;
mod overlays;

use std::collections::BTreeMap;

use levelsmith_base::{Cell, Color, Colors, Direction, DoorKind, Room, ThingKind};

pub use graph::GraphGeometry;
pub use hotspot::{Hotspot, Part};

use crate::map::is_landmark;
use crate::palette::{self, Rgba};
use crate::room::{draw_lock_plate, lock_plate_length};
use crate::{GateArt, Mapped, PixelText, Point, Rect, Scene, Skin, SpriteFile, Theme, sprites};

/// The signs of locks and cracks are smaller than a tile.
const SIGN_SCALE: f32 = 2.0;

/// A graph or mission view, and the place of each room in it. It is meant for a zoom of about 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagram {
    /// The picture.
    pub scene: Scene,
    /// Each room and the shape that stands for it.
    pub rooms: Vec<(Cell, Rect)>,
    hotspots: Vec<Hotspot>,
    /// The mission view's cards, and the rooms of each.
    regions: Vec<(Rect, Vec<Cell>)>,
    /// How many of the scene's shapes lie behind its icons, signs and words.
    background_shapes: usize,
}

impl Diagram {
    fn new(scene: Scene) -> Self {
        Self { scene, rooms: Vec::new(), hotspots: Vec::new(), regions: Vec::new(), background_shapes: 0 }
    }

    /// The room at `point`.
    pub fn room_at(&self, point: Point) -> Option<Cell> {
        self.rooms.iter().find(|(_, rect)| rect.contains(point)).map(|&(cell, _)| cell)
    }

    /// The shape that stands for the room at `cell`.
    pub fn rect_of(&self, cell: Cell) -> Option<Rect> {
        self.rooms.iter().find(|&&(other, _)| other == cell).map(|&(_, rect)| rect)
    }
}

pub(crate) struct BoxColors {
    pub(crate) fill: Rgba,
    pub(crate) border: Rgba,
}

/// The colours of a box that stands for rooms of `section`.
pub(crate) fn box_colors(section: Option<Color>, theme: Theme) -> BoxColors {
    const SECTION_TINT: f32 = 0.22;
    let border = match (section, theme) {
        (None, _) => theme.faint(),
        (Some(color), Theme::Dark) => palette::of_key(color),
        (Some(color), Theme::Light) => palette::shades(color)[0],
    };
    let plain = match theme {
        Theme::Dark => palette::SLATE,
        Theme::Light => palette::WHITE,
    };
    BoxColors { fill: section.map_or(plain, |color| plain.mixed(palette::of_key(color), SECTION_TINT)), border }
}

/// The pictures on a diagram's boxes and lines.
struct Icons<'a> {
    skin: &'a Skin,
    gates: GateArt<'a>,
    /// Only among gates does it matter how many of an item there are.
    counts_items: bool,
}

impl<'a> Icons<'a> {
    fn new(subject: Mapped<'a>, skin: &'a Skin) -> Self {
        Self { skin, gates: GateArt::new(subject.map(), subject.defs(), skin), counts_items: subject.map().has_gates() }
    }

    /// Pictures of the roles, keys, treasure and switches in `rooms`, in that order, each once.
    fn landmarks<'r>(&self, rooms: impl Iterator<Item = &'r Room>) -> Vec<(Part, Scene)> {
        let mut roles = BTreeMap::new();
        let mut things = BTreeMap::new();
        for room in rooms {
            if let Some(role) = room.role
                && let Some(spot) = room.role_spot()
            {
                roles.entry(role).or_insert((Part::Role(room.at, spot), self.skin.role_in(role, room)));
            }
            for thing in room.things.iter().filter(|thing| is_landmark(&thing.kind)) {
                let first = (Part::Thing(room.at, thing.at), 0_usize);
                things.entry((&thing.kind, thing.by, thing.is_hidden, thing.needs.is_some())).or_insert(first).1 += 1;
            }
        }
        let mut icons = Vec::new();
        for (part, sprite) in roles.into_values() {
            icons.push((part, self.skin.sprite_icon(sprite)));
        }
        for ((kind, by, is_hidden, is_caged), (part, count)) in things {
            let mut icon = self.gates.icon_worked_by(kind, by);
            if is_hidden {
                icon.sprite_in(SpriteFile::Puzzles.get("veil"), icon.bounds);
            } else if is_caged {
                icon.sprite_in(self.skin.cage(), icon.bounds);
            }
            if self.counts_items && count > 1 && matches!(kind, ThingKind::Item(_)) {
                let words = format!("×{count}");
                let style = PixelText::new(palette::WHITE).scaled(0.5);
                icon.rect(Rect::new(0.0, 0.0, style.width(&words) + 2.0, 5.5), palette::INK);
                icon.pixel_text(&words, Point::new(1.0, 1.0), style);
            }
            icons.push((part, icon));
        }
        icons
    }
}

/// The sign of a locked or cracked door, on a line that runs towards `side`.
pub(crate) fn draw_door_sign(scene: &mut Scene, door: DoorKind, center: Point, side: Direction) {
    match door {
        DoorKind::Open => {}
        DoorKind::Cracked => {
            scene.sprite_centered(sprites::crack_sign(), center).scale(SIGN_SCALE);
        }
        DoorKind::Locked(keys) => draw_lock_plate(scene, keys, center, side, lock_scale(keys)),
    }
}

/// How far the sign of `door` runs along its wall.
fn door_sign_length(door: DoorKind) -> f32 {
    match door {
        DoorKind::Open => 0.0,
        DoorKind::Cracked => sprites::crack_sign().width() * SIGN_SCALE,
        DoorKind::Locked(keys) => lock_plate_length(keys) * lock_scale(keys),
    }
}

fn lock_scale(keys: Colors) -> f32 {
    if keys.len() > 3 { 1.0 } else { SIGN_SCALE }
}

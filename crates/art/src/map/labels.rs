//! The words and signs on each room.

use levelsmith_base::ThingKind;

use super::{Detail, Mapped, Overlay, Painter, Shown};
use crate::marks::{self, CHIP_HEIGHT, Chip};
use crate::{Align, Point, Rect, Scene, TILE, icons, palette, sprites};

impl Painter<'_> {
    pub(super) fn draw_labels(&self, scene: &mut Scene) {
        self.rooms.iter().for_each(|shown| self.draw_signs(scene, shown));
        if self.has_room_for_labels() {
            for shown in &self.rooms {
                self.draw_access(scene, shown);
                self.draw_chips(scene, shown);
                self.draw_names(scene, shown);
            }
        }
    }

    /// The pin and the ambush, from the top right corner leftwards, and the section's shape at the bottom right.
    fn draw_signs(&self, scene: &mut Scene, &Shown { room, rect, .. }: &Shown) {
        let scale = self.unit.clamp(1.0, (rect.height() / 48.0).max(1.0));
        let pin = (room.pinned && self.shows(Overlay::Pins)).then(sprites::pin);
        let ambush = (room.ambush && self.detail >= Detail::Plan).then(sprites::ambush);
        let place = |index: usize| rect.corners()[1] + Point::new(-9.0 - 14.0 * index as f32, 9.0) * scale;
        if pin.is_some() {
            // A red pin alone is lost on most walls.
            scene.rect(Rect::around(place(0), 13.0 * scale, 13.0 * scale), palette::WHITE);
        }
        for (index, sign) in pin.into_iter().chain(ambush).enumerate() {
            scene.sprite_centered(sign, place(index)).scale(scale);
        }
        if let (Some(color), Detail::Full) = (self.section_of(room), self.detail) {
            scene.sprite_centered(sprites::key_emblem(color), rect.max - Point::new(9.0, 9.0) * scale).scale(scale);
        }
    }

    /// A row of figures from the top left corner, and the template's name at the bottom left.
    fn draw_chips(&self, scene: &mut Scene, shown: &Shown) {
        let distance = self.distance_of(shown).map(|(distance, heat)| (distance.to_string(), heat));
        let strength = self.strength_of(shown).map(|(strength, heat)| (format!("×{strength}"), heat));
        let shape = self.shows(Overlay::Clusters).then(|| self.view.survey.shape(self.view.subject));
        let cluster = shape.and_then(|shape| shape.clusters.get(shown.site.number));
        let cluster = cluster.map(|&cluster| (format!("C{}", cluster + 1), marks::cluster_color(cluster)));
        let inset = Point::new(3.0, 3.0 + CHIP_HEIGHT / 2.0) * self.unit;
        let mut at = shown.rect.min + inset;
        for (words, fill) in [distance, strength, cluster].into_iter().flatten() {
            at.x = Chip { fill, align: Align::Left, ..Chip::new(&words, self.unit) }.draw(scene, at).max.x + inset.x;
        }
        if let (Some(name), true) = (&shown.room.template, self.shows(Overlay::Templates)) {
            let most_width = shown.rect.width() - 2.0 * inset.x;
            let at = Point::new(shown.rect.min.x + inset.x, shown.rect.max.y - inset.y);
            Chip { align: Align::Left, most_width, ..Chip::new(name, self.unit) }.draw(scene, at);
        }
    }

    /// The keys and then the items, in rows up from the bottom wall, as large as will fit.
    fn draw_access(&self, scene: &mut Scene, shown: &Shown) {
        let (Mapped::Dungeon(dungeon), true) = (self.view.subject, self.shows(Overlay::Access)) else { return };
        let Some(access) = self.view.survey.access(dungeon).get(shown.site.number) else { return };
        let items = access.items.iter().map(|name| ThingKind::Item(name.clone()));
        let held: Vec<_> = access.keys.iter().map(ThingKind::Key).chain(items).collect();
        let area = shown.rect.grown(-3.0 * self.unit);
        let side = (TILE * self.unit.max(1.0)).min((area.width() * area.height() / 3.0 / held.len() as f32).sqrt());
        let columns = ((area.width() / side) as usize).max(1);
        for (index, kind) in held.iter().enumerate() {
            let (column, row) = ((index % columns) as f32, (index / columns + 1) as f32);
            let place = Rect::new(area.min.x + column * side, area.max.y - row * side, side, side);
            scene.rect(place, palette::NIGHT.with_alpha(235));
            scene.place(icons::thing(kind, &dungeon.meta.defs), place.min, side / TILE);
        }
    }

    /// Close up, markers and the designer's own things are named.
    fn draw_names(&self, scene: &mut Scene, &Shown { room, .. }: &Shown) {
        for thing in room.things.iter().filter(|_| self.unit <= 0.55) {
            let name = match &thing.kind {
                ThingKind::Marker(name) if sprites::marker(name) == sprites::marker("") => Some(&**name),
                kind => icons::own_name(kind),
            };
            if let Some(name) = name {
                let below = self.geometry.tile_rect(room.at, thing.at).center().shifted(0.0, TILE * 0.75);
                Chip { most_width: 4.0 * TILE, ..Chip::new(name, self.unit * 0.85) }.draw(scene, below);
            }
        }
    }
}

//! The words and signs on each room.

use levelsmith_base::ThingKind;

use super::{Detail, Overlay, Overlays, Painter, ShownRoom};
use crate::marks::{self, CHIP_HEIGHT, Chip};
use crate::{Align, Point, Rect, Rgba, Scene, TILE, Text, icons, palette, sprites};

// These are in the pixels of a sign.
const SIGN_SIDE: f32 = 13.0;
const SIGN_PITCH: f32 = 14.0;
/// From a room's corner to the middle of the sign in it.
const SIGN_INSET: f32 = 9.0;
/// Signs grow only until a room is this high.
const LEAST_ROOM_HEIGHT: f32 = 48.0;

/// The gap round a chip, in the pixels of labels.
const CHIP_GAP: f32 = 3.0;
/// Things are named when a label's pixel is no larger than this.
const CLOSE_UP: f32 = 0.55;
/// The overlays that label rooms. In a crowd, the last ones go without.
const LABELLING: [Overlay; 5] =
    [Overlay::Distance, Overlay::Strength, Overlay::Access, Overlay::Templates, Overlay::Clusters];

impl Painter<'_> {
    pub(super) fn is_close_up(&self) -> bool {
        self.unit <= CLOSE_UP
    }

    pub(super) fn draw_labels(&self, scene: &mut Scene) {
        for shown in &self.rooms {
            self.draw_signs(scene, shown);
        }
        if !self.has_room_for_labels() {
            return;
        }
        let chosen = LABELLING.into_iter().filter(|&overlay| self.shows(overlay));
        let labelling: Overlays = chosen.take(self.crowd.labels_a_room()).collect();
        let mut access = None;
        if let Some(dungeon) = self.view.subject.as_dungeon()
            && labelling.contains(Overlay::Access)
        {
            let list = self.view.survey.access(dungeon);
            access = Some((list, list.icons(dungeon, self.view.skin)));
        }
        let mut texts = Vec::new();
        for shown in &self.rooms {
            if let Some((list, icons)) = &access
                && shown.is_in_sight
            {
                list.draw(scene, icons, shown, self.unit);
            }
            self.draw_chips(scene, shown, labelling, &mut texts);
            if self.is_close_up() {
                self.draw_names(scene, shown);
            }
        }
        for text in texts {
            scene.text(text);
        }
    }

    /// The pin and the ambush, from the top right corner leftwards, and the section's shape at the bottom right.
    fn draw_signs(&self, scene: &mut Scene, &ShownRoom { room, rect, .. }: &ShownRoom) {
        let scale = self.unit.clamp(1.0, (rect.height() / LEAST_ROOM_HEIGHT).max(1.0));
        let top_right = Point::new(rect.max.x, rect.min.y);
        let place = |index: u8| top_right + Point::new(-SIGN_INSET - SIGN_PITCH * f32::from(index), SIGN_INSET) * scale;
        let has_pin = room.pinned && self.shows(Overlay::Pins);
        if has_pin {
            // A red pin alone is lost on most walls.
            scene.rect(Rect::around(place(0), SIGN_SIDE * scale, SIGN_SIDE * scale), palette::WHITE);
            scene.sprite_centered(sprites::pin(), place(0)).scale(scale);
        }
        if room.ambush && self.detail >= Detail::Flat {
            scene.sprite_centered(sprites::ambush(), place(u8::from(has_pin))).scale(scale);
        }
        if let Some(color) = self.section_of(room)
            && self.detail == Detail::Full
        {
            let center = rect.max - Point::new(SIGN_INSET, SIGN_INSET) * scale;
            scene.sprite_centered(sprites::key_emblem(color), center).scale(scale);
        }
    }

    /// A row of figures from the top left corner, and the template's name at the bottom left.
    ///
    /// In a crowd the words are left in `texts`, so that all the plates are one batch.
    fn draw_chips(&self, scene: &mut Scene, shown: &ShownRoom, labelling: Overlays, texts: &mut Vec<Text>) {
        let mut draw = |chip: Chip, at: Point| {
            if self.crowd.is_dense() { chip.draw_plain(scene, at, texts) } else { chip.draw(scene, at) }
        };
        let inset = Point::new(CHIP_GAP, CHIP_GAP + CHIP_HEIGHT / 2.0) * self.unit;
        let mut at = shown.rect.min + inset;
        let mut add_figure = |words: String, fill: Rgba| {
            let plate = draw(Chip { fill, align: Align::Left, ..Chip::new(&words, self.unit) }, at);
            at.x = plate.max.x + inset.x;
        };
        if labelling.contains(Overlay::Distance)
            && let Some(distance) = self.distance_of(shown)
        {
            add_figure(distance.figure.to_string(), distance.color);
        }
        if labelling.contains(Overlay::Strength)
            && let Some(strength) = self.strength_of(shown)
        {
            add_figure(format!("×{}", strength.figure), strength.color);
        }
        if labelling.contains(Overlay::Clusters)
            && let Some(&cluster) = self.measures().clusters.get(shown.surveyed.id)
        {
            add_figure(format!("C{}", cluster + 1), marks::cluster_color(cluster));
        }
        if let Some(name) = &shown.room.template
            && labelling.contains(Overlay::Templates)
        {
            let most_width = shown.rect.width() - 2.0 * inset.x;
            let at = Point::new(shown.rect.min.x + inset.x, shown.rect.max.y - inset.y);
            draw(Chip { align: Align::Left, most_width, ..Chip::new(name, self.unit) }, at);
        }
    }

    fn draw_names(&self, scene: &mut Scene, &ShownRoom { room, .. }: &ShownRoom) {
        for thing in &room.things {
            if let Some(name) = name_to_show(&thing.kind) {
                let below = self.geometry.tile_rect(room.at, thing.at).center().shifted(0.0, TILE * 0.75);
                Chip { most_width: 4.0 * TILE, ..Chip::new(name, self.unit * 0.85) }.draw(scene, below);
            }
        }
    }
}

/// The name of a thing whose picture does not say what it is.
fn name_to_show(kind: &ThingKind) -> Option<&str> {
    match kind {
        ThingKind::Marker(name) if sprites::is_torch(name) => None,
        ThingKind::Marker(name) | ThingKind::Switch { name, .. } => Some(name),
        ThingKind::Enemy(_) | ThingKind::Item(_) => icons::own_name(kind),
        ThingKind::Key(_) | ThingKind::Exit | ThingKind::Chest | ThingKind::Hazard(_) | ThingKind::Spawner => None,
    }
}

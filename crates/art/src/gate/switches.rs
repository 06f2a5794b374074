//! What tells the switches of one name, and their barriers, from the others.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{RoomMap, Thing, ThingKind};
use levelsmith_level::skin::Part;

use crate::palette::{self, Rgba};
use crate::skin::Figure;
use crate::{Point, Scene, Sprite, SpriteFile};

/// There is one glyph more than this, so a pair of colour and glyph comes again only after 42 names.
const COLORS: [Rgba; 6] =
    [palette::CYAN, palette::ORANGE, palette::PINK, palette::LIGHT_GREEN, palette::LIGHT_PURPLE, palette::LIGHT_BLUE];
const UNLIT_DIMMING: f32 = 0.2;
/// From the middle of a switch up to the middle of its orb.
const ORB_RISE: f32 = 2.0;
// On a skin's own switch, a small orb says which barriers it works.
const BADGE_OFFSET: Point = Point::new(5.0, -5.0);
const BADGE_SCALE: f32 = 0.6;

/// The colour and the glyph of one name of switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SwitchStyle(usize);

impl SwitchStyle {
    /// The colour of its orb and its barriers.
    pub fn color(self) -> Rgba {
        COLORS[self.0 % COLORS.len()]
    }

    /// An orb that is lit with a dark glyph, or dark with a dim one.
    pub(crate) fn draw_orb(self, scene: &mut Scene, is_on: bool, center: Point, scale: f32) {
        scene.sprite_centered(scene.skin.orb(is_on), center).scale(scale).tint(self.color());
        let ink = if is_on { palette::INK } else { self.color().mixed(palette::INK, UNLIT_DIMMING) };
        scene.sprite_centered(self.glyph(), center).scale(scale).tint(ink);
    }

    pub(super) fn glyph(self) -> Sprite {
        SpriteFile::Gates.frame("glyph", self.0)
    }

    /// A small orb at the corner of the figure at `center`.
    pub(super) fn draw_badge(self, scene: &mut Scene, is_on: bool, center: Point, scale: f32) {
        self.draw_orb(scene, is_on, center + BADGE_OFFSET * scale, BADGE_SCALE * scale);
    }

    pub(crate) fn draw_switch(self, scene: &mut Scene, sets: Option<bool>, is_on: bool, center: Point, scale: f32) {
        let when_on = if is_on { scene.skin.part(Part::SwitchOn) } else { None };
        if let Some(sprite) = when_on.or(scene.skin.part(Part::Switch)).map(Figure::still) {
            scene.sprite_centered(sprite, center).scale(scale);
            self.draw_badge(scene, is_on, center, scale);
            return;
        }
        scene.sprite_centered(scene.skin.switch(sets), center).scale(scale);
        self.draw_orb(scene, is_on, center.shifted(0.0, -ORB_RISE * scale), scale);
        if is_on {
            scene.sprite_centered(SpriteFile::Gates.get("rays"), center).scale(scale).tint(self.color());
        }
    }
}

/// The names of a level's switches. They take their styles in the order of the alphabet.
#[derive(Clone, Debug, Default)]
pub(crate) struct SwitchStyles(Arc<[Arc<str>]>);

impl SwitchStyles {
    pub(crate) fn of(map: &RoomMap) -> Self {
        Self::of_things(map.rooms.iter().flat_map(|room| &room.things))
    }

    pub(crate) fn of_things<'a>(things: impl Iterator<Item = &'a Thing>) -> Self {
        let mut names = BTreeSet::new();
        for thing in things {
            if let ThingKind::Switch { name, .. } = &thing.kind {
                names.insert(name);
            }
        }
        Self(names.into_iter().cloned().collect())
    }

    /// `names` are in the order of the alphabet.
    pub(crate) fn of_names<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(Arc::from).collect())
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        self.0.binary_search_by(|other| (**other).cmp(name)).is_ok()
    }

    pub(super) fn style(&self, name: &str) -> SwitchStyle {
        SwitchStyle(self.0.partition_point(|other| **other < *name))
    }
}

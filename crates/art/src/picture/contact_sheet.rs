//! Many levels on one image.

use levelsmith_level::Level;

use super::{Body, Layout, Picture};
use crate::{Align, ImageError, Point, Rect, Scene, Skin, Stroke, Text, Theme};

// These are in the sheet's units, each of which is at least a pixel.
const GAP: f32 = 12.0;
const CAPTION: f32 = 24.0;
const LEAST_WIDTH: f32 = 96.0;
/// A wider level gets larger units.
const USUAL_WIDTH: f32 = 480.0;
// Pixels a tile, when the scale is left to us.
const MAP_SCALE: u32 = 4;
const DIAGRAM_SCALE: u32 = 16;
/// The width over the height that a sheet aims for.
const SHAPE: f32 = 1.4;

pub(super) struct ContactSheet<'a> {
    levels: Vec<(&'a str, Body<'a>)>,
    /// The width and height that every level fits in.
    largest: Point,
    columns: usize,
    theme: Theme,
}

impl<'a> ContactSheet<'a> {
    pub(super) fn new(
        levels: impl Iterator<Item = (&'a str, &'a Level, &'a Skin)>,
        picture: &Picture,
    ) -> Result<Self, ImageError> {
        let levels = levels.map(|(caption, level, skin)| Ok((caption, Body::new(level, picture, skin)?)));
        let levels = levels.collect::<Result<Vec<_>, _>>()?;
        let mut largest = Point::new(1.0, 1.0);
        for (_, body) in &levels {
            let bounds = body.bounds(1.0);
            largest = Point::new(largest.x.max(bounds.width()), largest.y.max(bounds.height()));
        }
        let columns = (levels.len() as f32 * SHAPE * largest.y / largest.x).sqrt().round() as usize;
        Ok(Self { columns: columns.clamp(1, levels.len().max(1)), levels, largest, theme: picture.theme })
    }

    pub(super) fn usual_scale(&self) -> u32 {
        if self.levels.iter().any(|(_, body)| body.is_map()) { MAP_SCALE } else { DIAGRAM_SCALE }
    }

    fn unit(&self, zoom: f32) -> f32 {
        zoom.recip().max(self.largest.x / USUAL_WIDTH)
    }

    /// The card behind level `number`.
    fn card(&self, number: usize, zoom: f32) -> Rect {
        let unit = self.unit(zoom);
        let width = self.largest.x.max(LEAST_WIDTH * unit) + 2.0 * GAP * unit;
        let height = self.largest.y + (GAP + CAPTION) * unit;
        let column = (number % self.columns) as f32;
        let row = (number / self.columns) as f32;
        Rect::new(column * (width + GAP * unit), row * (height + GAP * unit), width, height)
            .shifted(GAP * unit, GAP * unit)
    }
}

impl Layout for ContactSheet<'_> {
    fn bounds(&self, zoom: f32) -> Rect {
        let last = self.levels.len().max(1).next_multiple_of(self.columns) - 1;
        self.card(0, zoom).union(self.card(last, zoom)).grown(GAP * self.unit(zoom))
    }

    fn scene(&self, zoom: f32) -> Scene {
        let mut scene = Scene::new(self.bounds(zoom), self.theme.background());
        let unit = self.unit(zoom);
        for (number, (caption, body)) in self.levels.iter().enumerate() {
            let card = self.card(number, zoom);
            let level = body.scene(zoom);
            scene.rounded(card, 6.0 * unit, self.theme.panel(), Stroke::NONE);
            let middle = card.center().shifted(0.0, (GAP - CAPTION) / 2.0 * unit);
            let Point { x, y } = Rect::around(middle, level.bounds.width(), level.bounds.height()).min * zoom;
            scene.place(level, Point::new(x.round(), y.round()) * zoom.recip(), 1.0);
            let at = Point::new(middle.x, card.max.y - CAPTION / 2.0 * unit);
            let caption = Text::new(caption, at, 13.0 * unit, self.theme.text()).aligned(Align::Center);
            scene.text(caption.shortened(card.width() - GAP * unit));
        }
        scene
    }
}

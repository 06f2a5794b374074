//! One level under its title and over its legend.

use std::collections::BTreeSet;

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, ThingKind, capitalized};
use levelsmith_level::Level;

use super::legend::{self, Entry};
use super::{Body, Layout, Picture, View};
use crate::{Align, MapGeometry, Mapped, Point, Rect, Scene, Stroke, TILE, Text, Theme};

// These are in the page's units, each of which is at least a pixel.
const MARGIN: f32 = 32.0;
const HEADER: f32 = 108.0;
const LEAST_WIDTH: f32 = 400.0;
/// A wider level gets larger units, so that its words can be read when it is printed on one page.
const USUAL_WIDTH: f32 = 1300.0;
const ENTRY: Point = Point::new(190.0, 40.0);
const LEGEND_GAP: f32 = 44.0;

pub(super) struct Page<'a> {
    title: String,
    subtitle: String,
    body: Body<'a>,
    legend: Vec<Entry>,
    /// The map whose columns and rows are numbered.
    ruled: Option<Mapped<'a>>,
    theme: Theme,
}

/// The sizes of a page at one zoom.
struct Frame {
    unit: f32,
    /// Where the level goes.
    body: Rect,
    /// The width between the margins.
    width: f32,
    legend_columns: usize,
}

impl<'a> Page<'a> {
    pub(super) fn new(level: &'a Level, body: Body<'a>, picture: &Picture) -> Self {
        let seed = level.meta().origin.as_ref().map(|origin| format!("seed {}", origin.seed));
        let (kind, mut facts) = describe(level, picture.spoiler_free);
        let name = level.meta().name.clone().filter(|name| !name.trim().is_empty());
        let title = name.clone().unwrap_or_else(|| kind.clone());
        facts.splice(0..0, name.map(|_| kind));
        facts.extend(seed);
        facts.extend((picture.view != View::Map).then(|| format!("{} view", picture.view)));
        facts.extend(picture.step.map(|step| format!("step {}", step.saturating_add(1))));
        facts.extend(picture.spoiler_free.then(|| "no spoilers".to_owned()));
        let ruled = Mapped::of(level).filter(|_| body.is_map());
        Self {
            title,
            subtitle: facts.join("  ·  "),
            body,
            legend: legend::of(level, picture),
            ruled,
            theme: picture.theme,
        }
    }

    fn frame(&self, zoom: f32) -> Frame {
        let size = self.body.bounds(zoom);
        let unit = (size.width() / USUAL_WIDTH).max(zoom.recip()).max(0.5);
        let width = size.width().max(LEAST_WIDTH * unit);
        // On a whole pixel, so that the art's own pixels are all of one size.
        let corner = [MARGIN * unit + (width - size.width()) / 2.0, HEADER * unit].map(|at| (at * zoom).round() / zoom);
        let body = Rect::new(corner[0], corner[1], size.width(), size.height());
        Frame { unit, body, width, legend_columns: ((width / unit / ENTRY.x) as usize).max(1) }
    }

    fn legend_rows(&self, frame: &Frame) -> usize {
        self.legend.len().div_ceil(frame.legend_columns)
    }

    /// The numbers of the columns along the top, and of the rows down the left, as a walkthrough names rooms.
    fn draw_rulers(&self, scene: &mut Scene, &Frame { unit, body, .. }: &Frame, offset: Point) {
        let Some(map) = self.ruled.map(Mapped::map) else { return };
        let middle = |cell| MapGeometry::new(map.room_size).cell_rect(cell).center() + offset;
        let pitch = middle(Cell::new(1, 1)) - middle(Cell::new(0, 0));
        let every = (28.0 * unit / pitch.x.min(pitch.y)).ceil().max(1.0) as i32;
        let columns: BTreeSet<_> = map.rooms.iter().map(|room| room.at.x).collect();
        let rows: BTreeSet<_> = map.rooms.iter().map(|room| room.at.y).collect();
        let columns = columns.into_iter().map(|x| (x, Point::new(middle(Cell::new(x, 0)).x, body.min.y - 13.0 * unit)));
        let rows = rows.into_iter().map(|y| (y, Point::new(body.min.x - 15.0 * unit, middle(Cell::new(0, y)).y)));
        for (number, at) in columns.chain(rows).filter(|(number, _)| number % every == 0) {
            scene.text(Text::new(number.to_string(), at, 13.0 * unit, self.theme.faint()).aligned(Align::Center));
        }
    }

    /// The entries run down each column.
    fn draw_legend(&self, scene: &mut Scene, frame: &Frame, zoom: f32) {
        let (unit, rows) = (frame.unit, self.legend_rows(frame));
        let top = frame.body.max.y + LEGEND_GAP * unit;
        let rule = [0.0, frame.width].map(|x| Point::new(MARGIN * unit + x, top - 16.0 * unit));
        scene.line(rule, Stroke::new(1.5 * unit, self.theme.rule()));
        let icon_scale = (2.0 * unit * zoom).floor() / zoom;
        let pitch = Point::new(frame.width / frame.legend_columns as f32, ENTRY.y * unit);
        for (index, Entry { icon, words }) in self.legend.iter().enumerate() {
            let corner = [MARGIN * unit + (index / rows) as f32 * pitch.x, top + (index % rows) as f32 * pitch.y];
            let [x, y] = corner.map(|at| (at * zoom).round() / zoom);
            scene.place(icon.clone(), Point::new(x, y), icon_scale);
            let at = Point::new(x + TILE * icon_scale + 9.0 * unit, y + TILE * icon_scale / 2.0);
            scene.text(Text::new(words, at, 14.0 * unit, self.theme.text()).shortened(pitch.x - 45.0 * unit));
        }
    }
}

impl Layout for Page<'_> {
    fn bounds(&self, zoom: f32) -> Rect {
        let frame = self.frame(zoom);
        let below = LEGEND_GAP + self.legend_rows(&frame) as f32 * ENTRY.y + MARGIN / 2.0;
        Rect::new(0.0, 0.0, frame.width + 2.0 * MARGIN * frame.unit, frame.body.max.y + below * frame.unit)
    }

    fn scene(&self, zoom: f32) -> Scene {
        let (frame, theme) = (self.frame(zoom), self.theme);
        let mut scene = Scene::new(self.bounds(zoom), theme.background());
        for (words, y, size, color) in
            [(&self.title, 36.0, 30.0, theme.text()), (&self.subtitle, 66.0, 15.0, theme.faint())]
        {
            scene.text(
                Text::new(words, Point::new(MARGIN, y) * frame.unit, size * frame.unit, color).shortened(frame.width),
            );
        }
        let body = self.body.scene(zoom);
        self.draw_rulers(&mut scene, &frame, frame.body.min - body.bounds.min);
        scene.place(body, frame.body.min, 1.0);
        if !self.legend.is_empty() {
            self.draw_legend(&mut scene, &frame, zoom);
        }
        scene
    }
}

/// What kind of level it is, and its main figures.
fn describe(level: &Level, spoiler_free: bool) -> (String, Vec<String>) {
    let rooms = level.map().map_or(&[][..], |map| &map.rooms);
    let things = || rooms.iter().flat_map(|room| &room.things).map(|thing| &thing.kind);
    let (kind, counts) = match level {
        Level::Dungeon(dungeon) => {
            let keys = things().filter(|kind| matches!(kind, ThingKind::Key(_))).count();
            let counts = vec![(rooms.len(), "room"), (keys, "key"), (dungeon.map.stairs.len(), "staircase")];
            (capitalized(&format!("{} dungeon", dungeon.difficulty)), counts)
        }
        Level::Pill(bottle) => {
            let counts =
                vec![(bottle.diseases().count(), "disease"), (bottle.pills.as_ref().map_or(0, Vec::len), "pill")];
            (format!("Bottle, level {}", bottle.level), counts)
        }
        Level::Stage(_) => (
            "Stage".into(),
            vec![(rooms.len(), "room"), (things().filter(|&kind| *kind == ThingKind::Exit).count(), "exit")],
        ),
    };
    // Counting only what is shown would mislead, and counting it all would give secrets away.
    let counts = counts.into_iter().filter(|&(count, _)| count > 0 && !spoiler_free);
    (kind, counts.map(|(count, noun)| counted(count, noun)).collect())
}

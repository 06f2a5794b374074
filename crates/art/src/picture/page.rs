//! One level under its title and over its legend.

use std::collections::BTreeSet;

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, RoomMap, ThingKind, capitalized};
use levelsmith_dungeon::mission::Mission;
use levelsmith_level::Level;

use super::legend::{self, LegendLine};
use super::{Body, Layout, Picture, View};
use crate::{Align, MapGeometry, Mapped, Point, Rect, Scene, Skin, Stroke, TILE, Text, Theme};

// These are in the page's units, each of which is at least a pixel.
const MARGIN: f32 = 32.0;
const HEADER: f32 = 108.0;
const LEAST_WIDTH: f32 = 400.0;
/// A wider level gets larger units, so that its words can be read when it is printed on one page.
const USUAL_WIDTH: f32 = 1300.0;
const LEGEND_LINE: Point = Point::new(190.0, 40.0);
const LEGEND_GAP: f32 = 44.0;
/// The least distance between two numbers of a ruler.
const RULER_PITCH: f32 = 28.0;

pub(super) struct Page<'a> {
    title: String,
    subtitle: String,
    body: Body<'a>,
    legend: Vec<LegendLine>,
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
    pub(super) fn new(level: &'a Level, body: Body<'a>, picture: &Picture, skin: &Skin) -> Self {
        let mut facts = Vec::new();
        let title = match level.meta().given_name() {
            Some(name) => {
                facts.push(kind_of(level));
                name.to_owned()
            }
            None => kind_of(level),
        };
        // Counting only what is shown would mislead, and counting it all would give secrets away.
        if !picture.spoiler_free {
            facts.extend(main_figures(level));
        }
        if let Some(origin) = &level.meta().origin {
            facts.push(format!("seed {}", origin.seed));
        }
        if picture.view != View::Map {
            facts.push(format!("{} view", picture.view));
        }
        if let Some(step) = picture.step {
            facts.push(format!("step {}", step.saturating_add(1)));
        }
        if picture.spoiler_free {
            facts.push("no spoilers".to_owned());
        }
        let ruled = if body.is_map() { Mapped::of(level) } else { None };
        let legend = legend::of(level, picture, skin, body.shows_trap());
        Self { title, subtitle: facts.join("  ·  "), body, legend, ruled, theme: picture.theme }
    }

    pub(super) fn of_mission(mission: &Mission, body: Body<'a>, legend: Vec<LegendLine>, theme: Theme) -> Self {
        let mut facts = vec![counted(mission.places.len(), "place"), counted(mission.links.len(), "link")];
        let title = match mission.meta.given_name() {
            Some(name) => {
                facts.insert(0, "Mission".to_owned());
                name.to_owned()
            }
            None => "Mission".to_owned(),
        };
        Self { title, subtitle: facts.join("  ·  "), body, legend, ruled: None, theme }
    }

    fn frame(&self, zoom: f32) -> Frame {
        let size = self.body.bounds(zoom);
        let unit = (size.width() / USUAL_WIDTH).max(zoom.recip()).max(0.5);
        let width = size.width().max(LEAST_WIDTH * unit);
        // On a whole pixel, so that the art's own pixels are all of one size.
        let corner = [MARGIN * unit + (width - size.width()) / 2.0, HEADER * unit].map(|at| (at * zoom).round() / zoom);
        let body = Rect::new(corner[0], corner[1], size.width(), size.height());
        Frame { unit, body, width, legend_columns: ((width / unit / LEGEND_LINE.x) as usize).max(1) }
    }

    fn legend_rows(&self, frame: &Frame) -> usize {
        self.legend.len().div_ceil(frame.legend_columns)
    }

    /// The numbers of the columns along the top, and of the rows down the left, as a walkthrough names rooms.
    fn draw_rulers(&self, scene: &mut Scene, &Frame { unit, body, .. }: &Frame, offset: Point) {
        let Some(map) = self.ruled.map(Mapped::map) else { return };
        let middle = |cell| MapGeometry::new(map.room_size).cell_rect(cell).center() + offset;
        let pitch = middle(Cell::new(1, 1)) - middle(Cell::new(0, 0));
        let every = (RULER_PITCH * unit / pitch.x.min(pitch.y)).ceil().max(1.0) as i32;
        let columns: BTreeSet<_> = map.rooms.iter().map(|room| room.at.x).collect();
        let rows: BTreeSet<_> = map.rooms.iter().map(|room| room.at.y).collect();
        let columns = columns.into_iter().map(|x| (x, Point::new(middle(Cell::new(x, 0)).x, body.min.y - 13.0 * unit)));
        let rows = rows.into_iter().map(|y| (y, Point::new(body.min.x - 15.0 * unit, middle(Cell::new(0, y)).y)));
        for (number, at) in columns.chain(rows).filter(|(number, _)| number % every == 0) {
            scene.text(Text::new(number.to_string(), at, 13.0 * unit, self.theme.faint()).aligned(Align::Center));
        }
    }

    /// The lines run down each column.
    fn draw_legend(&self, scene: &mut Scene, frame: &Frame, zoom: f32) {
        let unit = frame.unit;
        let rows = self.legend_rows(frame);
        let top = frame.body.max.y + LEGEND_GAP * unit;
        let rule = [0.0, frame.width].map(|x| Point::new(MARGIN * unit + x, top - 16.0 * unit));
        scene.line(rule, Stroke::new(1.5 * unit, self.theme.rule()));
        let icon_scale = (2.0 * unit * zoom).floor() / zoom;
        let pitch = Point::new(frame.width / frame.legend_columns as f32, LEGEND_LINE.y * unit);
        for (index, LegendLine { icon, words }) in self.legend.iter().enumerate() {
            let corner = [MARGIN * unit + (index / rows) as f32 * pitch.x, top + (index % rows) as f32 * pitch.y];
            let [x, y] = corner.map(|at| (at * zoom).round() / zoom);
            scene.place_copy(icon, Point::new(x, y), icon_scale);
            let at = Point::new(x + TILE * icon_scale + 9.0 * unit, y + TILE * icon_scale / 2.0);
            scene.text(Text::new(words, at, 14.0 * unit, self.theme.text()).shortened(pitch.x - 45.0 * unit));
        }
    }
}

impl Layout for Page<'_> {
    fn bounds(&self, zoom: f32) -> Rect {
        let frame = self.frame(zoom);
        let below = LEGEND_GAP + self.legend_rows(&frame) as f32 * LEGEND_LINE.y + MARGIN / 2.0;
        Rect::new(0.0, 0.0, frame.width + 2.0 * MARGIN * frame.unit, frame.body.max.y + below * frame.unit)
    }

    fn scene(&self, zoom: f32) -> Scene {
        let frame = self.frame(zoom);
        let theme = self.theme;
        let mut scene = Scene::new(self.bounds(zoom), theme.background());
        let mut add_heading = |words: &str, y: f32, size: f32, color| {
            let text = Text::new(words, Point::new(MARGIN, y) * frame.unit, size * frame.unit, color);
            scene.text(text.shortened(frame.width));
        };
        add_heading(&self.title, 36.0, 30.0, theme.text());
        add_heading(&self.subtitle, 66.0, 15.0, theme.faint());
        let body = self.body.scene(zoom);
        self.draw_rulers(&mut scene, &frame, frame.body.min - body.bounds.min);
        scene.place(body, frame.body.min, 1.0);
        if !self.legend.is_empty() {
            self.draw_legend(&mut scene, &frame, zoom);
        }
        scene
    }
}

fn kind_of(level: &Level) -> String {
    match level {
        Level::Dungeon(dungeon) => capitalized(&format!("{} dungeon", dungeon.difficulty)),
        Level::Pill(bottle) => format!("Bottle, level {}", bottle.level),
        Level::Stage(_) => "Stage".into(),
    }
}

/// As "12 rooms", leaving out what the level has none of.
fn main_figures(level: &Level) -> Vec<String> {
    let count_things = |map: &RoomMap, is_counted: fn(&ThingKind) -> bool| {
        map.rooms.iter().flat_map(|room| &room.things).filter(|thing| is_counted(&thing.kind)).count()
    };
    let counts = match level {
        Level::Dungeon(dungeon) => {
            let keys = count_things(&dungeon.map, |kind| matches!(kind, ThingKind::Key(_)));
            vec![(dungeon.map.rooms.len(), "room"), (keys, "key"), (dungeon.map.stairs.len(), "staircase")]
        }
        Level::Pill(bottle) => {
            vec![(bottle.diseases().count(), "disease"), (bottle.pills.as_ref().map_or(0, Vec::len), "pill")]
        }
        Level::Stage(stage) => {
            let exits = count_things(&stage.map, |kind| *kind == ThingKind::Exit);
            vec![(stage.map.rooms.len(), "room"), (exits, "exit")]
        }
    };
    counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)).collect()
}

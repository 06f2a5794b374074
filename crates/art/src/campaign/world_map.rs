//! A campaign's levels as places along a road, of which a window shows a stretch.

use std::ops::Range;

use levelsmith_base::Theme;
use levelsmith_level::LevelKind;

use super::{SPRITES, land, scatter};
use crate::{PixelText, Point, Rect, Scene, Stroke, palette, sprites};

/// From one place to the next. At the least, seven fit the narrowest canvas.
const NARROWEST_PITCH: f32 = 50.0;
const WIDEST_PITCH: f32 = 96.0;
/// From the first and the last place to the window's edge.
const END_MARGIN: f32 = 49.0;
/// Places lie by turns below and above the middle, so that their names have room.
const SWING: f32 = 19.0;
const MOST_WANDER: f32 = 8.0;
const LANDMARK_SIDE: f32 = 24.0;
const NAME_WIDTH: f32 = 90.0;
const ROAD_PIECES: u8 = 24;

/// How far the player has come with a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Standing {
    Locked,
    New,
    Saved,
    Beaten,
}

/// A level, as a place.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Stop {
    pub name: String,
    pub kind: LevelKind,
    /// The land round it.
    pub theme: Theme,
    pub standing: Standing,
}

/// Where each place lies in a window. A position on the road is an index of a place, or lies between two.
pub struct WorldMap<'a> {
    pub(super) stops: &'a [Stop],
    pub(super) area: Rect,
    pub(super) pitch: f32,
    /// Where the first place lies, which may be far off to the left.
    pub(super) first_x: f32,
}

impl<'a> WorldMap<'a> {
    /// The map in `area`, with the position `focus` as near its middle as the road's ends allow.
    pub fn new(stops: &'a [Stop], area: Rect, focus: f32) -> Self {
        let gaps = stops.len().saturating_sub(1) as f32;
        let room = area.width() - 2.0 * END_MARGIN;
        let pitch = (room / gaps.max(1.0)).floor().clamp(NARROWEST_PITCH, WIDEST_PITCH);
        let length = pitch * gaps;
        let hidden =
            if length <= room { (length - room) / 2.0 } else { (focus * pitch - room / 2.0).clamp(0.0, length - room) };
        Self { stops, area, pitch, first_x: (area.min.x + END_MARGIN - hidden).round() }
    }

    /// The places whose landmarks are in the window.
    pub fn shown(&self) -> Range<usize> {
        self.within(-LANDMARK_SIDE / 2.0)
    }

    /// The places that are no farther than `margin` outside the window.
    pub(super) fn within(&self, margin: f32) -> Range<usize> {
        let position = |x: f32| (x - self.first_x) / self.pitch;
        let first = position(self.area.min.x - margin).ceil().max(0.0) as usize;
        let end = (position(self.area.max.x + margin).floor() + 1.0).max(0.0) as usize;
        first.min(self.stops.len())..end.min(self.stops.len())
    }

    /// Where the road passes the place at `index`.
    pub fn doorstep(&self, index: usize) -> Point {
        let swing = if is_low(index) { SWING } else { -SWING };
        let y = self.area.center().y + swing + MOST_WANDER * scatter(index, 0) + 4.0;
        Point::new(self.first_x + self.pitch * index as f32, y.round())
    }

    /// The landmark of the place at `index`, with its doorstep.
    pub fn rect_of(&self, index: usize) -> Rect {
        Rect::around(self.doorstep(index).shifted(0.0, -10.0), LANDMARK_SIDE + 10.0, LANDMARK_SIDE + 14.0)
    }

    pub(super) fn on_road(&self, position: f32) -> Point {
        let from = self.doorstep(position as usize);
        let to = self.doorstep(position as usize + 1);
        let share = position.fract();
        let bend = share * share * (3.0 - 2.0 * share);
        Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * bend)
    }

    /// Draws it with the place at `cursor` marked, and the hero at the position `hero`. `time` is in seconds.
    pub fn draw(&self, scene: &mut Scene, cursor: usize, hero: f32, time: f64) {
        land::draw(scene, self, time);
        let near = self.within(self.pitch + NAME_WIDTH / 2.0);
        self.draw_road(scene, near.clone());
        for index in near.clone() {
            self.draw_place(scene, index, index == cursor);
        }
        let is_walking = hero.fract() > 0.0;
        let hops = if is_walking { hero * 8.0 } else { (time * 2.5 % 2.0) as f32 };
        let feet = self.on_road(hero).shifted(0.0, -((hops as u32 % 2) as f32));
        scene.sprite_centered(sprites::hero(), Point::new(feet.x.round(), feet.y.round() - 5.0));
        for index in near {
            self.draw_name(scene, index, index == cursor);
        }
    }

    /// Paved as far as the hero may go, and dotted beyond.
    fn draw_road(&self, scene: &mut Scene, places: Range<usize>) {
        for (side, color) in [(6.0, palette::DARK_WOOD), (4.0, palette::LIGHT_WOOD)] {
            for index in places.clone() {
                let Some(next) = self.stops.get(index + 1) else { continue };
                for piece in 0..ROAD_PIECES * 2 {
                    let at = self.on_road(index as f32 + f32::from(piece) / f32::from(ROAD_PIECES * 2));
                    let at = Point::new(at.x.round(), at.y.round());
                    if next.standing != Standing::Locked {
                        scene.rect(Rect::around(at, side, side), color);
                    } else if piece % 6 == 0 {
                        scene.rect(Rect::around(at, side - 2.0, side - 2.0), color);
                    }
                }
            }
        }
    }

    fn draw_place(&self, scene: &mut Scene, index: usize, has_cursor: bool) {
        let stop = &self.stops[index];
        let doorstep = self.doorstep(index);
        for (grown, color) in [(1.0, palette::DARK_WOOD), (0.0, palette::LIGHT_WOOD)] {
            scene.rect(Rect::around(doorstep.shifted(0.0, -1.0), 26.0, 6.0).grown(grown), color);
            scene.rect(Rect::around(doorstep, 18.0, 8.0).grown(grown), color);
        }
        let tint = if stop.standing == Standing::Locked { palette::SILVER } else { palette::WHITE };
        let corner = doorstep.shifted(-LANDMARK_SIDE / 2.0, -LANDMARK_SIDE - 3.0);
        scene.sprite(SPRITES.get(landmark(stop)), corner).tint(tint);
        match stop.standing {
            Standing::Beaten => {
                scene.sprite(SPRITES.get("flag"), doorstep.shifted(11.0, -11.0));
            }
            Standing::Saved => {
                scene.sprite_centered(sprites::pin(), doorstep.shifted(15.0, -6.0));
            }
            Standing::Locked | Standing::New => {}
        }
        if has_cursor {
            scene.frame(self.rect_of(index).grown(1.0), Stroke::new(1.0, palette::INK));
            scene.frame(self.rect_of(index), Stroke::new(1.0, palette::YELLOW));
        }
    }

    /// In two lines at most, on the side that is away from the road.
    fn draw_name(&self, scene: &mut Scene, index: usize, has_cursor: bool) {
        let stop = &self.stops[index];
        let color = match stop.standing {
            _ if has_cursor => palette::YELLOW,
            Standing::Locked => palette::SILVER,
            Standing::New | Standing::Saved | Standing::Beaten => palette::WHITE,
        };
        let style = PixelText::new(color).centered();
        let wrapped = style.wrap(&style.shortened(&stop.name, 2.0 * NAME_WIDTH), NAME_WIDTH);
        let (first, rest) = wrapped.split_once('\n').unwrap_or((&wrapped, ""));
        let name = format!("{}\n{}", style.shortened(first, NAME_WIDTH), style.shortened(rest, NAME_WIDTH));
        let height = name.lines().count() as f32 * PixelText::LINE_HEIGHT + 1.0;
        let landmark = self.rect_of(index);
        let top = if is_low(index) { landmark.max.y + 1.0 } else { landmark.min.y - height - 1.0 };
        let width = style.width(&name) + 6.0;
        let middle = landmark.center().x;
        scene.rect(Rect::new((middle - width / 2.0).floor(), top, width, height), palette::INK.faded(0.8));
        scene.pixel_text(&name, Point::new(middle, top + 2.0), style);
    }
}

fn is_low(index: usize) -> bool {
    index.is_multiple_of(2)
}

fn landmark(stop: &Stop) -> &'static str {
    match (stop.kind, stop.theme) {
        (LevelKind::Pill, _) => "pharmacy",
        (LevelKind::Stage, _) => "arena",
        (LevelKind::Dungeon, Theme::Stone) => "keep",
        (LevelKind::Dungeon, Theme::Cave) => "cave",
        (LevelKind::Dungeon, Theme::Ice) => "ice",
        (LevelKind::Dungeon, Theme::Temple) => "temple",
    }
}

//! A mission as boxes and lines. The editor's canvas and an image show the same scene.
#![allow(missing_docs)]

mod boxes;
mod lines;
mod problems;
mod routes;

use levelsmith_dungeon::mission::Mission;

pub use boxes::PlaceBox;
pub use lines::LinkLine;

use crate::{GateArt, Point, Rect, Scene, Skin, Theme};

/// Round all that is drawn, for the labels and marks that stand out from a box.
const MARGIN: f32 = 28.0;
/// A line can be picked from this far away.
const REACH_OF_A_LINE: f32 = 9.0;

/// A mission's picture, and where each of its parts is in it. It is meant for a zoom of about 1.
#[derive(Clone, Debug)]
pub struct MissionDiagram {
    pub scene: Scene,
    /// One for each place.
    pub boxes: Vec<PlaceBox>,
    /// One for each link. A link that does not join two places has no line.
    pub lines: Vec<Option<LinkLine>>,
}

impl MissionDiagram {
    pub fn new(mission: &Mission, theme: Theme, skin: &Skin) -> Self {
        let art = GateArt::of_mission(mission, skin);
        let centers = mission.drawn_positions().into_iter().map(|[x, y]| Point::new(x as f32, y as f32));
        let boxes: Vec<PlaceBox> = mission.places.iter().zip(centers).map(|(it, at)| PlaceBox::new(it, at)).collect();
        let lines = lines::lay_out(mission, &boxes, &art);

        let of_lines = lines.iter().flatten().flat_map(|line| [routes::bounds_of(&line.points), line.signs]);
        let bounds = boxes.iter().map(|it| it.rect).chain(of_lines).reduce(Rect::union).unwrap_or_default();
        let mut scene = Scene::with_skin(bounds.grown(MARGIN), theme.background(), skin);
        let drawn_links = || mission.links.iter().zip(&lines).filter_map(|(link, line)| Some((link, line.as_ref()?)));
        for (link, line) in drawn_links() {
            line.draw(&mut scene, link, theme);
        }
        for (place, place_box) in mission.places.iter().zip(&boxes) {
            place_box.draw(&mut scene, place, &art, theme);
        }
        for (link, line) in drawn_links() {
            line.draw_signs(&mut scene, link, &art);
        }
        Self { scene, boxes, lines }
    }

    /// The index of the topmost place at `point`.
    pub fn place_at(&self, point: Point) -> Option<usize> {
        self.boxes.iter().rposition(|place_box| place_box.rect.contains(point))
    }

    /// The index of the link whose signs are at `point`, or else whose line is nearest, if that is near.
    pub fn link_at(&self, point: Point, zoom: f32) -> Option<usize> {
        let distance = |line: &LinkLine| {
            if line.signs.contains(point) { 0.0 } else { routes::distance_to_path(point, &line.points) }
        };
        let distances = self.lines.iter().enumerate().filter_map(|(link, line)| Some((link, distance(line.as_ref()?))));
        let (link, distance) = distances.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
        if distance <= REACH_OF_A_LINE / zoom.min(1.0) { Some(link) } else { None }
    }
}

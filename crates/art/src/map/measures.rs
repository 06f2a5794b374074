//! The overlays that colour whole rooms, or run across them.

use levelsmith_base::{Cell, Direction};

use super::{Detail, Mapped, Overlay, Painter, Shown};
use crate::palette::{self, Rgba};
use crate::room::heading;
use crate::{Point, Rect, Scene, Stroke, TILE, marks};

pub(crate) const ROUTE_COLOR: Rgba = palette::LIGHT_YELLOW;
pub(crate) const EXIT_DEPTH_COLOR: Rgba = palette::CYAN;

impl Painter<'_> {
    pub(super) fn draw_measures(&self, scene: &mut Scene) {
        for shown in &self.rooms {
            if let Some((_, heat)) = self.distance_of(shown).or_else(|| self.strength_of(shown)) {
                let wash = [u8::MAX, 120, 45][self.detail as usize];
                scene.rect(shown.rect.grown(-TILE), heat.with_alpha(wash));
                if self.detail > Detail::Outline {
                    scene.frame(shown.rect.grown(-6.0), Stroke::new(TILE - 6.0, heat.with_alpha(170)));
                }
            }
        }
        if self.shows(Overlay::Clusters) {
            let clusters = &self.view.survey.shape(self.view.subject).clusters;
            self.draw_borders(scene, |room| {
                clusters.get(room).map(|&cluster| (cluster, marks::cluster_color(cluster)))
            });
        }
        if let (Mapped::Stage(stage), true) = (self.view.subject, self.shows(Overlay::Distance)) {
            let depths = &self.view.survey.shape(self.view.subject).distances;
            let is_deep = |room: usize| depths.get(room).is_some_and(|&depth| depth >= Some(stage.exit_depth));
            self.draw_borders(scene, |room| is_deep(room).then_some((0, EXIT_DEPTH_COLOR)));
        }
        if self.shows(Overlay::Route) {
            self.draw_route(scene);
        }
    }

    /// A room's distance and its colour, if that overlay is on.
    pub(super) fn distance_of(&self, shown: &Shown) -> Option<(u32, Rgba)> {
        let shape = self.shows(Overlay::Distance).then(|| self.view.survey.shape(self.view.subject))?;
        let distance = (*shape.distances.get(shown.site.number)?)?;
        Some((distance, marks::heat(distance as f32 / shape.farthest.max(1) as f32)))
    }

    /// The strength of a room's enemies and its colour, if that overlay is on.
    pub(super) fn strength_of(&self, &Shown { room, .. }: &Shown) -> Option<(u32, Rgba)> {
        let shape = self.shows(Overlay::Strength).then(|| self.view.survey.shape(self.view.subject))?;
        let share = f32::from(room.strength.saturating_sub(1)) / f32::from(shape.strongest.max(2) - 1);
        room.enemies().next().map(|_| (room.strength.into(), marks::heat(share)))
    }

    /// Outlines each group of rooms. `group_of` gives a room's group and its colour, by the room's number.
    fn draw_borders(&self, scene: &mut Scene, group_of: impl Fn(usize) -> Option<(usize, Rgba)>) {
        let width = (3.0 * self.unit).clamp(6.0, 2.0 * TILE);
        for &Shown { room, site, rect } in &self.rooms {
            let Some(group) = group_of(site.number) else { continue };
            let corners = rect.corners();
            for side in Direction::ALL {
                if self.view.survey.room_number(room.at.step(side)).and_then(&group_of) != Some(group) {
                    let far_end = corners[(side as usize + 1) % 4] - heading(side) * width;
                    scene.rect(Rect::spanning(corners[side as usize], far_end), group.1);
                }
            }
        }
    }

    fn draw_route(&self, scene: &mut Scene) {
        let route = &self.view.survey.shape(self.view.subject).route;
        let is_in_sight = |&cell: &Cell| self.geometry.cell_rect(cell).intersects(self.near);
        let pairs = route.windows(2).filter(|pair| pair.iter().any(is_in_sight) && !self.is_dimmed(pair[0]));
        let legs: Vec<_> = pairs.map(|pair| self.leg(pair[0], pair[1])).collect();
        for (width, color) in [(5.5, palette::INK.with_alpha(200)), (3.0, ROUTE_COLOR)] {
            legs.iter().for_each(|leg| scene.line(leg.clone(), Stroke::new(width * self.unit, color)));
        }
        for leg in legs.iter().filter(|_| self.has_room_for_labels()) {
            let (from, to) = (leg[(leg.len() - 1) / 2], leg[leg.len().div_ceil(2)]);
            marks::draw_arrowhead(scene, from, from.towards(to, 0.8), 11.0 * self.unit, ROUTE_COLOR);
        }
    }

    /// The line from the middle of one room to that of the next, by door or by staircase.
    fn leg(&self, from: Cell, to: Cell) -> Vec<Point> {
        let map = self.view.subject.map();
        let [first, last] = [from, to].map(|cell| self.geometry.tile_rect(cell, map.room_size.middle()).center());
        let both_ways =
            map.stairs.iter().flat_map(|stairs| [(stairs.from, stairs.to, false), (stairs.to, stairs.from, true)]);
        let mut staircases = both_ways.filter(|(near, far, _)| (near.room, far.room) == (from, to));
        let Some((near, far, is_backwards)) = staircases.next() else { return vec![first, last] };
        let [near, far] = [near, far].map(|end| self.geometry.tile_rect(end.room, end.at).center());
        // The same curve as the staircase's own, whichever way it is taken.
        let curve =
            if is_backwards { marks::arc(far, near).into_iter().rev().collect() } else { marks::arc(near, far) };
        [vec![first], curve, vec![last]].concat()
    }

    /// Whether the room at `cell` is yet to be reached, in the step of the walkthrough that is shown.
    pub(super) fn is_dimmed(&self, cell: Cell) -> bool {
        let (Some(step), Mapped::Dungeon(dungeon)) = (self.view.step, self.view.subject) else { return false };
        self.view.survey.steps(dungeon).get(&cell).is_none_or(|&reached| reached > step)
    }

    pub(super) fn dim_later_steps(&self, scene: &mut Scene) {
        for shown in self.rooms.iter().filter(|shown| self.is_dimmed(shown.room.at)) {
            scene.rect(shown.rect, self.view.theme.background().with_alpha(195));
        }
    }
}

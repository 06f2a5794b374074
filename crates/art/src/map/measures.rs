//! The overlays that colour or outline whole rooms.

use levelsmith_base::{Cell, Direction, RoomId};

use super::survey::Measures;
use super::{Detail, Overlay, Painter, ShownRoom};
use crate::palette::{self, Rgba};
use crate::room::{clockwise, heading};
use crate::{Rect, Scene, Stroke, TILE, marks};

pub(crate) const EXIT_DEPTH_COLOR: Rgba = palette::CYAN;
/// The outer part of a wall, which a room's heat leaves bare for its section and its borders.
const RIM: f32 = 6.0;
// Opacities, of 255.
const HEAT_ON_WALLS: u8 = 170;
const DIMMING: u8 = 195;

/// A room's figure, and its colour among those of the other rooms.
pub(super) struct Heat {
    pub(super) figure: u32,
    pub(super) color: Rgba,
}

impl Painter<'_> {
    #[inline]
    pub(super) fn measures(&self) -> &Measures {
        self.view.survey.measures(self.view.subject.map())
    }

    pub(super) fn draw_measures(&self, scene: &mut Scene) {
        self.draw_heat(scene);
        if self.shows(Overlay::Clusters) {
            let clusters = &self.measures().clusters;
            self.draw_borders(scene, |room| clusters.get(room).copied(), marks::cluster_color);
        }
        if let Some(stage) = self.view.subject.as_stage()
            && self.shows(Overlay::Distance)
        {
            let depths = &self.measures().distances;
            let is_deep = |room: RoomId| depths.get(room).is_some_and(|&depth| depth >= Some(stage.exit_depth));
            self.draw_borders(scene, |room| if is_deep(room) { Some(0) } else { None }, |_| EXIT_DEPTH_COLOR);
        }
    }

    fn draw_heat(&self, scene: &mut Scene) {
        // The more there is to see of a floor, the less it is covered.
        let heat_on_floor = match self.detail {
            // Its floor is drawn in that colour.
            Detail::Outline => return,
            Detail::Flat if self.omits_specks() => 190,
            Detail::Flat => 120,
            Detail::Full => 45,
        };
        for shown in &self.rooms {
            let Some(heat) = self.heat_of(shown) else { continue };
            scene.rect(shown.rect.grown(-TILE), heat.color.with_alpha(heat_on_floor));
            if !self.omits_specks() {
                scene.frame(shown.rect.grown(-RIM), Stroke::new(TILE - RIM, heat.color.with_alpha(HEAT_ON_WALLS)));
            }
        }
    }

    /// The figure that colours a room.
    pub(super) fn heat_of(&self, shown: &ShownRoom) -> Option<Heat> {
        self.distance_of(shown).or_else(|| self.strength_of(shown))
    }

    /// A room's distance from the start, if that overlay is on.
    pub(super) fn distance_of(&self, shown: &ShownRoom) -> Option<Heat> {
        if !self.shows(Overlay::Distance) {
            return None;
        }
        let measures = self.measures();
        let distance = (*measures.distances.get(shown.surveyed.id)?)?;
        Some(Heat { figure: distance, color: marks::heat(distance as f32 / measures.farthest.max(1) as f32) })
    }

    /// The strength of a room's enemies, if it has any and that overlay is on.
    pub(super) fn strength_of(&self, &ShownRoom { room, .. }: &ShownRoom) -> Option<Heat> {
        if !self.shows(Overlay::Strength) || room.enemies().next().is_none() {
            return None;
        }
        let share = f32::from(room.strength.saturating_sub(1)) / f32::from(self.measures().strongest.max(2) - 1);
        Some(Heat { figure: room.strength.into(), color: marks::heat(share) })
    }

    /// Outlines each group of rooms.
    fn draw_borders(
        &self,
        scene: &mut Scene,
        group_of: impl Fn(RoomId) -> Option<usize>,
        color_of: impl Fn(usize) -> Rgba,
    ) {
        let width = (3.0 * self.unit).clamp(RIM, 2.0 * TILE);
        for shown in &self.rooms {
            let Some(group) = group_of(shown.surveyed.id) else { continue };
            // Each side starts at the corner of its own number.
            let corners = shown.rect.corners();
            for side in Direction::ALL {
                if shown.surveyed.neighbours[side as usize].and_then(&group_of) != Some(group) {
                    let far_end = corners[clockwise(side) as usize] - heading(side) * width;
                    scene.rect(Rect::spanning(corners[side as usize], far_end), color_of(group));
                }
            }
        }
    }

    /// Whether the room at `cell` is yet to be reached, in the step of the walkthrough that is shown.
    pub(super) fn is_dimmed(&self, cell: Cell) -> bool {
        let Some(step) = self.view.step else { return false };
        let Some(dungeon) = self.view.subject.as_dungeon() else { return false };
        self.view.survey.steps(dungeon).get(&cell).is_none_or(|&reached| reached > step)
    }

    pub(super) fn dim_later_steps(&self, scene: &mut Scene) {
        for shown in &self.rooms {
            if self.is_dimmed(shown.room.at) {
                scene.rect(shown.rect, self.view.theme.background().with_alpha(DIMMING));
            }
        }
    }
}

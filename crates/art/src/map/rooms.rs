//! The grid, and each room's floor, walls and doors.

use levelsmith_base::{Cell, Direction, DoorKind, FloorRow};

use super::{Detail, Painter, Shown};
use crate::palette::{self, Rgba};
use crate::{Doorway, Rect, RoomArt, Scene, Scenery, Stroke, TILE, icons};

impl Painter<'_> {
    pub(super) fn draw_grid(&self, scene: &mut Scene) {
        if !self.view.grid {
            return;
        }
        let (grid, theme) = (self.view.subject.map().grid, self.view.theme);
        let whole = self.geometry.grid_rect(grid);
        scene.rect(whole, theme.panel());
        let (first, last) = (self.geometry.cell_at(self.near.min), self.geometry.cell_at(self.near.max));
        if self.geometry.cell_rect(first).height() >= 6.0 * self.unit {
            for x in first.x.max(1)..=last.x.min(grid.width - 1) {
                let left = self.geometry.cell_rect(Cell::new(x, 0)).min.x - self.unit / 2.0;
                scene.rect(Rect::new(left, 0.0, self.unit, whole.height()), theme.rule());
            }
            for y in first.y.max(1)..=last.y.min(grid.height - 1) {
                let top = self.geometry.cell_rect(Cell::new(0, y)).min.y - self.unit / 2.0;
                scene.rect(Rect::new(0.0, top, whole.width(), self.unit), theme.rule());
            }
        }
        scene.frame(whole.grown(self.unit), Stroke::new(self.unit, theme.rule()));
    }

    pub(super) fn draw_rooms(&self, scene: &mut Scene) {
        if self.detail == Detail::Full {
            scene.shapes.reserve(self.rooms.len() * self.geometry.cell_size().area() * 3 / 2);
            self.rooms.iter().for_each(|shown| self.draw_art(scene, shown));
        } else {
            self.rooms.iter().for_each(|shown| self.draw_plan(scene, shown));
            self.rooms.iter().for_each(|shown| self.draw_plan_doors(scene, shown));
        }
        for cells in &self.view.survey.stray_doors {
            let [a, b] = cells.map(|cell| self.geometry.cell_rect(cell).center());
            if Rect::spanning(a, b).intersects(self.near) {
                scene.line([a, b], Stroke::new(2.0 * self.unit, palette::LIGHT_RED));
            }
        }
    }

    fn draw_art(&self, scene: &mut Scene, &Shown { room, site, rect }: &Shown) {
        let art = RoomArt::new(&room.floor).scenery(self.view.subject.scenery()).section(self.section_of(room));
        let art = art.cell(room.at).doors(site.doors.map(|door| door.map_or(Doorway::Wall, Doorway::from)));
        art.without_lock_plates().draw(scene, rect.grown(-TILE).min);
        for (tile, mark) in room.floor.own_marks() {
            icons::draw_letter(scene, mark, self.geometry.tile_rect(room.at, tile));
        }
    }

    /// The flat colours of a room's walls and of its floor.
    fn plan_colors(&self, shown: &Shown) -> (Rgba, Rgba) {
        match (self.section_of(shown.room).map(palette::of_key), self.view.subject.scenery()) {
            (Some(color), _) if self.detail == Detail::Outline => (color, palette::FLOOR.mixed(color, 0.6)),
            (Some(color), _) => (color, palette::FLOOR.mixed(color, 0.2)),
            (None, Scenery::Stage) => (palette::DARK_GREEN, palette::LIGHT_EARTH),
            (None, _) => (palette::GREY, palette::FLOOR),
        }
    }

    fn draw_plan(&self, scene: &mut Scene, shown: &Shown) {
        let ((wall, ground), floor) = (self.plan_colors(shown), shown.rect.grown(-TILE));
        if self.detail == Detail::Outline {
            return scene.rect(floor, ground);
        }
        scene.rect(shown.rect.grown(-TILE / 4.0), wall);
        scene.rect(floor, ground);
        for (y, &FloorRow { solid, water, spikes, blocks }) in shown.room.floor.rows().iter().enumerate() {
            let layers = [
                (solid, palette::SILVER),
                (water, palette::DARK_BLUE),
                (spikes, palette::SLATE),
                (blocks, palette::LIGHT_WOOD),
            ];
            for (mut columns, color) in layers {
                while columns != 0 {
                    let x = columns.trailing_zeros();
                    let length = (columns >> x).trailing_ones();
                    let run = Rect::new(x as f32 * TILE, y as f32 * TILE, length as f32 * TILE, TILE);
                    scene.rect(run.shifted(floor.min.x, floor.min.y), color);
                    columns &= u32::MAX.checked_shl(x + length).unwrap_or(0);
                }
            }
        }
    }

    fn draw_plan_doors(&self, scene: &mut Scene, shown: &Shown) {
        for (side, door) in self.own_doors(shown) {
            let color = match door {
                DoorKind::Open => self.plan_colors(shown).1,
                DoorKind::Cracked => palette::WOOD,
                DoorKind::Locked(keys) => keys.iter().next().map_or(palette::WHITE, |key| palette::shades(key)[2]),
            };
            let rect = self.geometry.door_rect(shown.room.at, side);
            scene.rect(Rect::around(rect.center(), 2.0 * TILE, 2.0 * TILE), color);
        }
    }

    /// The doors that fall to this room to draw, so that each is drawn once.
    pub(super) fn own_doors(&self, shown: &Shown) -> impl Iterator<Item = (Direction, DoorKind)> {
        let doors = Direction::ALL.into_iter().filter_map(|side| Some((side, shown.site.doors[side as usize]?)));
        doors.filter(|&(side, _)| {
            matches!(side, Direction::Right | Direction::Down)
                || self.view.survey.room_number(shown.room.at.step(side)).is_none()
        })
    }
}

//! The grid, and each room's floor, walls and doors.

use levelsmith_base::{Cell, Direction, DoorKind, FloorRow, Terrain};
use levelsmith_level::skin::TileRole;

use super::{Detail, Painter, ShownRoom};
use crate::palette::{self, Rgba};
use crate::room::RoomStyle;
use crate::{Doorway, Opening, Rect, RoomArt, Scene, Scenery, Skin, Stroke, TILE, icons};

/// Cells that are lower than this have no lines between them, in the pixels of labels.
const LEAST_RULED_HEIGHT: f32 = 6.0;

/// A skin's colours from afar: those of its own tiles, or else the built-in ones.
struct FlatColors {
    wall: Rgba,
    floor: Rgba,
    /// What a section's colour is mixed with.
    floor_of_sections: Rgba,
    solid: Rgba,
    water: Rgba,
    spikes: Rgba,
    block: Rgba,
}

impl FlatColors {
    fn new(skin: &Skin, scenery: Scenery) -> Self {
        let color = |role, built_in| skin.tiling(None, role).and_then(|tiling| tiling.color).unwrap_or(built_in);
        let of_terrain = |terrain: Terrain, built_in| color(TileRole::Mark(terrain.mark()), built_in);
        let (wall, floor) = match scenery {
            Scenery::Dungeon => (palette::GREY, palette::FLOOR),
            Scenery::Stage => (palette::DARK_GREEN, palette::LIGHT_EARTH),
        };
        Self {
            wall: color(TileRole::Wall, wall),
            floor: color(TileRole::FLOOR, floor),
            floor_of_sections: color(TileRole::FLOOR, palette::FLOOR),
            solid: of_terrain(Terrain::Solid, palette::SILVER),
            water: of_terrain(Terrain::Water, palette::DARK_BLUE),
            spikes: of_terrain(Terrain::Spikes, palette::SLATE),
            block: of_terrain(Terrain::Block, palette::LIGHT_WOOD),
        }
    }
}

impl Painter<'_> {
    pub(super) fn draw_grid(&self, scene: &mut Scene) {
        if !self.view.grid {
            return;
        }
        let grid = self.view.subject.map().grid;
        let theme = self.view.theme;
        let whole = self.geometry.grid_rect(grid);
        scene.rect(whole, theme.panel());
        let first = self.geometry.cell_at(self.near.min);
        let last = self.geometry.cell_at(self.near.max);
        if self.geometry.cell_rect(first).height() >= LEAST_RULED_HEIGHT * self.unit {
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
        let in_sight = self.rooms.iter().filter(|shown| shown.is_in_sight);
        if self.detail == Detail::Full {
            scene.shapes.reserve(self.rooms.len() * self.geometry.cell_size().area() * 3 / 2);
            for shown in in_sight {
                self.draw_art(scene, shown);
            }
        } else {
            let colors = FlatColors::new(self.view.skin, self.view.subject.scenery());
            for shown in in_sight {
                self.draw_flat_room(scene, shown, &colors);
            }
            for shown in &self.rooms {
                self.draw_flat_doors(scene, shown, &colors);
            }
        }
        for cells in &self.view.survey.stray_doors {
            let [a, b] = cells.map(|cell| self.geometry.cell_rect(cell).center());
            if Rect::spanning(a, b).intersects(self.near) {
                scene.line([a, b], Stroke::new(2.0 * self.unit, palette::LIGHT_RED));
            }
        }
    }

    fn draw_art(&self, scene: &mut Scene, &ShownRoom { room, surveyed, rect, .. }: &ShownRoom) {
        let section = self.section_of(room);
        let doors = Direction::ALL.map(|side| {
            let doorway = surveyed.doors[side as usize].map_or(Doorway::Wall, Doorway::from);
            Opening::new(doorway, self.gate_art.look_at_first(&surveyed.gates[side as usize], room.at))
        });
        let plain = RoomStyle::new(self.view.subject.scenery(), room.floor.size());
        let style = RoomStyle { section, has_lock_plates: false, must_show_section: true, ..plain };
        style.draw(scene, &RoomArt { section, ..RoomArt::of(room, doors) }, rect.grown(-TILE).min);
        for (tile, mark) in room.floor.own_marks() {
            if self.view.skin.tiling(section, TileRole::Mark(mark)).is_none() {
                icons::draw_letter(scene, mark, self.geometry.tile_rect(room.at, tile));
            }
        }
    }

    fn flat_floor_color(&self, shown: &ShownRoom, colors: &FlatColors) -> Rgba {
        // An outline has no walls to show its section by.
        let section_share = if self.detail == Detail::Outline { 0.6 } else { 0.2 };
        match self.section_of(shown.room) {
            Some(color) => colors.floor_of_sections.mixed(palette::of_key(color), section_share),
            None => colors.floor,
        }
    }

    fn draw_flat_room(&self, scene: &mut Scene, shown: &ShownRoom, colors: &FlatColors) {
        let floor = shown.rect.grown(-TILE);
        if self.detail == Detail::Outline {
            // Heat is all that shows of an outline's floor.
            scene.rect(
                floor,
                self.heat_of(shown).map_or_else(|| self.flat_floor_color(shown, colors), |heat| heat.color),
            );
            return;
        }
        scene.rect(shown.rect.grown(-TILE / 4.0), self.section_of(shown.room).map_or(colors.wall, palette::of_key));
        scene.rect(floor, self.flat_floor_color(shown, colors));
        for (y, &FloorRow { solid, water, spikes, blocks }) in shown.room.floor.rows().iter().enumerate() {
            draw_runs(scene, floor, y, solid, colors.solid);
            draw_runs(scene, floor, y, water, colors.water);
            draw_runs(scene, floor, y, spikes, colors.spikes);
            draw_runs(scene, floor, y, blocks, colors.block);
        }
    }

    fn draw_flat_doors(&self, scene: &mut Scene, shown: &ShownRoom, colors: &FlatColors) {
        for side in Direction::ALL {
            let Some(door) = shown.surveyed.own_door(side) else { continue };
            let color = match door {
                DoorKind::Open => self.flat_floor_color(shown, colors),
                DoorKind::Cracked => palette::WOOD,
                DoorKind::Locked(keys) => keys.iter().next().map_or(palette::WHITE, palette::light_shade),
            };
            let rect = self.geometry.door_rect(shown.room.at, side);
            scene.rect(Rect::around(rect.center(), 2.0 * TILE, 2.0 * TILE), color);
        }
    }
}

/// One rectangle for each run of the bits in `columns`, on row `y` of `floor`.
#[inline]
fn draw_runs(scene: &mut Scene, floor: Rect, y: usize, mut columns: u32, color: Rgba) {
    while columns != 0 {
        let x = columns.trailing_zeros();
        let length = (columns >> x).trailing_ones();
        let run = Rect::new(x as f32 * TILE, y as f32 * TILE, length as f32 * TILE, TILE);
        scene.rect(run.shifted(floor.min.x, floor.min.y), color);
        columns &= u32::MAX.unbounded_shl(x + length);
    }
}

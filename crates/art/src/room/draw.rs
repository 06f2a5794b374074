//! A room's tiles in a scene, with the shadows, banks and door posts that lie between tiles.

use levelsmith_base::{Color, Decor, Direction, Size, Terrain};
use levelsmith_level::skin::TileRole;

use super::{Doorway, Finished, FinishedTile, Neighbours, RoomArt, RoomTile, Scenery, SkinLayer, TileArt};
use super::{anticlockwise, clockwise, draw_lock_plate, heading, tile_rect};
use crate::skin::Banks;
use crate::{Point, Rect, Scene, SheetTile, Skin, TILE, palette};

pub(crate) const TICKS_PER_WAVE: u32 = 20;
/// How strongly a section's colour lies on its floors, of 255.
const SECTION_WASH: u8 = 34;
// The light comes from the top left.
const TOP_WALL_SHADOW: f32 = 3.0;
const LEFT_WALL_SHADOW: f32 = 2.0;
const SOLID_SHADOW: f32 = 2.0;

/// How a room's tiles are drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoomStyle {
    pub(crate) scenery: Scenery,
    /// The size of the floor.
    pub(crate) size: Size,
    /// The section whose colour lies on the floor.
    pub(crate) section: Option<Color>,
    /// The moment of the water's waves.
    pub(crate) tick: u32,
    /// Without them, blocks are left out and spikes are at rest, for a game that draws those itself.
    pub(crate) has_moving_parts: bool,
    /// A map has none here, as it shows one plate for both sides of a locked door.
    pub(crate) has_lock_plates: bool,
    /// Whether the section's colour lies even on a floor that the skin wants unshaded.
    pub(crate) must_show_section: bool,
}

impl RoomStyle {
    /// All that there is to draw, standing still.
    pub(crate) fn new(scenery: Scenery, size: Size) -> Self {
        Self {
            scenery,
            size,
            section: None,
            tick: 0,
            has_moving_parts: true,
            has_lock_plates: true,
            must_show_section: false,
        }
    }

    /// Adds `room` to `scene`, in its skin, with the top left of the floor at `corner`.
    pub(crate) fn draw(self, scene: &mut Scene, room: &RoomArt, corner: Point) {
        let tiles = room.tiles();
        let is_finished = scene.skin.has_own_tiles() || !room.decoration.is_empty();
        if is_finished {
            self.draw_finished(scene, room, &tiles, corner);
        } else {
            self.draw_floor(scene, &tiles, corner);
            self.draw_wash(scene, corner);
            self.draw_shadows(scene, corner);
            self.draw_terrain(scene, &tiles, corner);
            self.draw_walls(scene, &tiles, corner);
        }
        for tile in &tiles {
            let rect = || tile_rect(corner, tile.at);
            match tile.art {
                TileArt::Threshold { .. } if !is_finished => {
                    scene.sprite_in(scene.skin.terrain(self.scenery, Terrain::Floor), rect());
                }
                TileArt::Doorway { doorway, side } => self.draw_doorway(scene, doorway, side, rect()),
                TileArt::Gate { look, side } => {
                    if !scene.skin.has_own_tiles() && scene.skin.own_gate(look, side, 0).is_none() {
                        self.draw_doorway(scene, Doorway::Open, side, rect());
                    } else {
                        self.draw_jambs(scene, side, rect());
                    }
                    look.draw_in_wall(scene, side, rect(), self.tick);
                }
                TileArt::Floor { .. } | TileArt::Threshold { .. } | TileArt::Terrain { .. } | TileArt::Wall { .. } => {}
            }
        }
    }

    /// All that lies under the doors, from the tiles that the skin picks.
    fn draw_finished(self, scene: &mut Scene, room: &RoomArt, tiles: &[RoomTile], corner: Point) {
        let skin = scene.skin.clone();
        let mut finished = skin.finish(room, tiles, self.tick, self.has_moving_parts);
        if !self.has_moving_parts {
            finished.retain(|tile| tile.layer != SkinLayer::Terrain || room.floor.get(tile.at) != Terrain::Block);
        }
        let is_shaded = skin.file().shading || skin.tiling(self.section, TileRole::FLOOR).is_none();
        let shade = |scene: &mut Scene| {
            if is_shaded || (self.must_show_section && self.section.is_some_and(|color| !skin.shows_section(color))) {
                self.draw_wash(scene, corner);
            }
            if is_shaded {
                self.draw_shadows(scene, corner);
            }
        };
        let layer = |scene: &mut Scene, layer| self.draw_layer(scene, &finished, layer, corner);
        let built_in = layer(scene, SkinLayer::Floor);
        self.draw_floor(scene, &built_in, corner);
        for tile in built_in.iter().filter(|tile| matches!(tile.art, TileArt::Threshold { .. })) {
            scene.sprite_in(skin.terrain(self.scenery, Terrain::Floor), tile_rect(corner, tile.at));
        }
        let shades_terrain = self.may_paint_ground(&skin);
        if !shades_terrain {
            shade(scene);
        }
        layer(scene, SkinLayer::Corners);
        let built_in = layer(scene, SkinLayer::Terrain);
        self.draw_terrain(scene, &built_in, corner);
        if shades_terrain {
            shade(scene);
        }
        let built_in = layer(scene, SkinLayer::Walls);
        self.draw_walls(scene, &built_in, corner);
        layer(scene, SkinLayer::Decoration);
    }

    /// Whether the skin's terrain may have ground painted round it, which must be shaded as the floor is. A skin that
    /// lets the floor show round a lone solid tile and a lone pool has none.
    fn may_paint_ground(self, skin: &Skin) -> bool {
        let is_cut_out = |terrain: Terrain| {
            let tile = skin.tiling(self.section, TileRole::Mark(terrain.mark())).map(|tiling| tiling.lone(0, 0));
            tile.is_some_and(|tile| !skin.sheets()[tile.sheet].is_opaque(tile.tile))
        };
        skin.has_own_tiles() && !(is_cut_out(Terrain::Solid) && is_cut_out(Terrain::Water))
    }

    /// Draws the skin's own tiles of `layer`, and gives back the built-in ones.
    fn draw_layer(self, scene: &mut Scene, tiles: &[FinishedTile], layer: SkinLayer, corner: Point) -> Vec<RoomTile> {
        let corner = if layer == SkinLayer::Corners { corner.shifted(-TILE / 2.0, -TILE / 2.0) } else { corner };
        let mut built_in = Vec::new();
        for &FinishedTile { at, picture, .. } in tiles.iter().filter(|tile| tile.layer == layer) {
            match picture {
                Finished::Own(tile) => scene.sheet_tile(tile, tile_rect(corner, at), self.tick),
                Finished::BuiltIn(art) => built_in.push(RoomTile { at, art }),
            }
        }
        built_in
    }

    fn draw_floor(self, scene: &mut Scene, tiles: &[RoomTile], corner: Point) {
        let floors = Skin::built_in().floors(self.scenery);
        for tile in tiles {
            if let TileArt::Floor { variant } = tile.art {
                scene.sprite_in(floors.pick(variant), tile_rect(corner, tile.at));
            }
        }
    }

    fn floor_rect(self, corner: Point) -> Rect {
        Rect::new(corner.x, corner.y, self.size.width as f32 * TILE, self.size.height as f32 * TILE)
    }

    fn draw_wash(self, scene: &mut Scene, corner: Point) {
        if let Some(color) = self.section {
            scene.rect(self.floor_rect(corner), palette::of_key(color).with_alpha(SECTION_WASH));
        }
    }

    fn draw_shadows(self, scene: &mut Scene, corner: Point) {
        let area = self.floor_rect(corner);
        scene.rect(Rect::new(corner.x, corner.y, area.width(), TOP_WALL_SHADOW), palette::SHADOW);
        let left = Rect::new(corner.x, corner.y + TOP_WALL_SHADOW, LEFT_WALL_SHADOW, area.height() - TOP_WALL_SHADOW);
        scene.rect(left, palette::SHADOW);
    }

    fn draw_terrain(self, scene: &mut Scene, tiles: &[RoomTile], corner: Point) {
        let solid = scene.skin.terrain(self.scenery, Terrain::Solid);
        let block = scene.skin.block();
        let spikes = scene.skin.spikes(self.has_moving_parts);
        let water = scene.skin.water((self.tick / TICKS_PER_WAVE) as usize);
        let banks = scene.skin.banks();
        for tile in tiles {
            let TileArt::Terrain { terrain, alike, .. } = tile.art else { continue };
            let rect = tile_rect(corner, tile.at);
            match terrain {
                // A designer's own tile that is like floor.
                Terrain::Floor => {}
                Terrain::Block => {
                    if self.has_moving_parts {
                        scene.sprite_in(block, rect);
                    }
                }
                Terrain::Spikes => {
                    scene.sprite_in(spikes, rect);
                }
                Terrain::Water => {
                    scene.sprite_in(water, rect);
                    draw_banks(scene, rect, alike, banks);
                }
                Terrain::Solid => {
                    scene.sprite_in(solid, rect);
                    if !alike.has(Direction::Down) {
                        scene.rect(Rect::new(rect.min.x + 1.0, rect.max.y, TILE - 1.0, SOLID_SHADOW), palette::SHADOW);
                    }
                }
            }
        }
    }

    fn draw_walls(self, scene: &mut Scene, tiles: &[RoomTile], corner: Point) {
        let wall = scene.skin.wall(self.scenery, self.section);
        let wall_corner = scene.skin.wall_corner(self.scenery, self.section);
        for tile in tiles {
            let (sprite, side) = match tile.art {
                TileArt::Wall { side, is_corner: true, .. } => (wall_corner, side),
                // The wall runs on under a threshold.
                TileArt::Wall { side, is_corner: false, .. } | TileArt::Threshold { side } => (wall, side),
                TileArt::Floor { .. } | TileArt::Terrain { .. } | TileArt::Doorway { .. } | TileArt::Gate { .. } => {
                    continue;
                }
            };
            scene.sprite_in(sprite, tile_rect(corner, tile.at)).turn(side as u8);
        }
    }

    fn draw_doorway(self, scene: &mut Scene, doorway: Doorway, side: Direction, rect: Rect) {
        if scene.skin.leaves_bare(doorway, self.section) {
            return;
        }
        if let Some(pose) = scene.skin.own_doorway(doorway).map(|figure| figure.in_wall(side, self.tick)) {
            pose.draw_on_tile(scene, rect);
        } else if let Some(sprite) = scene.skin.doorway(doorway) {
            scene.sprite_in(sprite, rect).turn(side as u8);
        }
        if doorway.has_jambs() {
            self.draw_jambs(scene, side, rect);
        }
        if let Doorway::Locked(keys) = doorway
            && self.has_lock_plates
        {
            draw_lock_plate(scene, keys, rect.center(), side, 1.0);
        }
    }

    /// They belong to the built-in walls. A skin's own end in tiles of their own.
    fn draw_jambs(self, scene: &mut Scene, side: Direction, rect: Rect) {
        if scene.skin.tiling(self.section, TileRole::Wall).is_some() {
            return;
        }
        let jamb = scene.skin.jamb();
        for half in [-0.5, 0.5] {
            let center = rect.center() + heading(clockwise(side)) * (half * (TILE + jamb.width()));
            scene.sprite_centered(jamb, center).turn(side as u8);
        }
    }
}

impl Scene {
    /// Adds a tile of its skin, stretched to fill `rect`, as it is at a moment of a game.
    #[doc(hidden)]
    #[inline]
    pub(crate) fn sheet_tile(&mut self, tile: SheetTile, rect: Rect, tick: u32) {
        let sprite = self.skin.sheets()[tile.sheet].sprite_at(tile.tile, tick);
        tile.flip(self.sprite_in(sprite.expect("a skin gives only tiles that it has"), rect));
    }

    /// The same for a piece of decoration, if its skin has that tile.
    #[doc(hidden)]
    pub fn decor(&mut self, decor: &Decor, rect: Rect) {
        if let Some(tile) = self.skin.tile_of_decor(decor) {
            self.sheet_tile(tile, rect, 0);
        }
    }
}

/// The edges of the tile of water at `rect`, where its neighbours are not `water`.
fn draw_banks(scene: &mut Scene, rect: Rect, water: Neighbours, banks: Banks) {
    // The top bank shows its face, and so goes over the others.
    for side in Direction::ALL.into_iter().rev() {
        let before = anticlockwise(side);
        if !water.has(side) {
            let bank = if side == Direction::Up { banks.top } else { banks.side };
            let center = rect.center() + heading(side) * ((TILE - bank.height()) / 2.0);
            scene.sprite_centered(bank, center).turn(side as u8);
        } else if water.has(before) && !water.has_corner_before(side) {
            let center = rect.center() + (heading(side) + heading(before)) * ((TILE - banks.corner.height()) / 2.0);
            scene.sprite_centered(banks.corner, center).turn(side as u8);
        }
    }
}

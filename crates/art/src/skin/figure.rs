//! A rule for a sprite, made ready: from a facing and a moment to a picture.

use std::collections::HashMap;

use levelsmith_base::Direction;
use levelsmith_level::skin::SpriteRule;

use super::cut::{MOST_PIXELS, area};
use super::sheet::SheetSetPacker;
use super::{SheetTile, SkinSheet};
use crate::{Point, Rect, Scene, Sprite, Stamp};

const USUAL_TICKS_A_FRAME: u32 = 10;

/// A door, a creature or a thing in a skin's own art.
#[derive(Debug)]
pub(crate) struct Figure {
    /// For the ways that have no facing. There is at least one.
    frames: Vec<Pose>,
    /// In the order of [`Direction::ALL`].
    facings: [Option<Vec<Pose>>; 4],
    ticks: u32,
    is_turned_with_wall: bool,
}

/// One frame of a figure, as it is to be drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    pub(crate) sprite: Sprite,
    /// Its top left tile, and its flips.
    pub(crate) tile: SheetTile,
    pub(crate) is_one_tile: bool,
}

impl Pose {
    /// A built-in sprite, which has no tile.
    pub(crate) fn of_built_in(sprite: Sprite, is_mirrored: bool) -> Self {
        Self { sprite, tile: SheetTile { flip_x: is_mirrored, ..SheetTile::new(0, 0) }, is_one_tile: false }
    }

    #[must_use]
    pub(crate) fn silhouette(self) -> Self {
        Self { sprite: self.sprite.silhouette(), ..self }
    }

    fn mirrored(self) -> Self {
        Self { tile: SheetTile { flip_x: true, ..self.tile }, ..self }
    }

    pub(crate) fn draw(self, scene: &mut Scene, center: Point) -> &mut Stamp {
        self.tile.flip(scene.sprite_centered(self.sprite, center))
    }

    /// One tile fills `rect`, as it does in an export. Several lie round its middle.
    pub(crate) fn draw_on_tile(self, scene: &mut Scene, rect: Rect) -> &mut Stamp {
        if self.is_one_tile {
            self.tile.flip(scene.sprite_in(self.sprite, rect))
        } else {
            self.draw(scene, rect.center())
        }
    }

    /// Where the middle of a creature is that stands at `at`. A tall one has its feet where a square one would.
    pub(crate) fn standing_at(self, at: Point) -> Point {
        at.shifted(0.0, -(self.sprite.height() - self.sprite.width()).max(0.0) / 2.0)
    }

    /// Its tile, if one tile shows all of it.
    pub(crate) fn whole_tile(self) -> Option<SheetTile> {
        if self.is_one_tile { Some(self.tile) } else { None }
    }
}

/// Joins the tiles of sprites that take several, on textures of their own.
pub(super) struct Joiner {
    pub(super) packer: SheetSetPacker,
    /// By sheet, top left tile and size.
    joined: HashMap<(usize, u32, [u32; 2]), Sprite>,
    pixels_used: u64,
}

impl Joiner {
    pub(super) fn new(first_texture: u16) -> Self {
        Self { packer: SheetSetPacker::new(first_texture), joined: HashMap::new(), pixels_used: 0 }
    }

    fn pose(&mut self, sheet: &SkinSheet, tile: SheetTile, size: [u32; 2]) -> Result<Pose, String> {
        sheet.check(tile.tile)?;
        let [columns, rows] = size;
        if size == [1, 1] {
            let sprite = sheet.sprite(tile.tile).expect("the tile has been checked");
            return Ok(Pose { sprite, tile, is_one_tile: true });
        }
        if tile.tile % sheet.columns() + columns > sheet.columns() || tile.tile / sheet.columns() + rows > sheet.rows()
        {
            return Err(format!("{columns} x {rows} tiles from tile {} run off sheet {:?}", tile.tile, sheet.name()));
        }
        let key = (tile.sheet, tile.tile, size);
        if let Some(&sprite) = self.joined.get(&key) {
            return Ok(Pose { sprite, tile, is_one_tile: false });
        }
        let [width, height] = sheet.grid().tile;
        self.pixels_used += area([columns * width, rows * height]);
        if self.pixels_used > MOST_PIXELS {
            return Err("the sprites of several tiles have more pixels than the limit of 4096 x 4096".to_owned());
        }
        let mut pixels = Vec::new();
        for y in 0..rows * height {
            for column in 0..columns {
                pixels.extend(sheet.row_of(tile.tile + y / height * sheet.columns() + column, y % height));
            }
        }
        let sprite = self.packer.add([columns * width, rows * height], &pixels, width);
        self.joined.insert(key, sprite);
        Ok(Pose { sprite, tile, is_one_tile: false })
    }
}

impl Figure {
    /// `sheet` has the place `index` in its skin.
    pub(super) fn new(rule: &SpriteRule, sheet: &SkinSheet, index: usize, joiner: &mut Joiner) -> Result<Self, String> {
        let size = rule.size.map(|side| side.clamp(1, SpriteRule::LONGEST_SIDE));
        let mut poses = |tiles: &[u32]| -> Result<Vec<Pose>, String> {
            tiles.iter().map(|&tile| joiner.pose(sheet, SheetTile::new(index, tile), size)).collect()
        };
        let mut facings = [None, None, None, None];
        for (&side, tiles) in rule.facings.iter().filter(|(_, tiles)| !tiles.is_empty()) {
            facings[side as usize] = Some(poses(tiles)?);
        }
        for side in [Direction::Left, Direction::Right] {
            if facings[side as usize].is_none()
                && let Some(other) = &facings[side.opposite() as usize]
            {
                facings[side as usize] = Some(other.iter().map(|pose| pose.mirrored()).collect());
            }
        }
        let mut frames = poses(&rule.frames)?;
        let is_turned_with_wall = !rule.upright && !frames.is_empty();
        if frames.is_empty() {
            let best_first = [Direction::Down, Direction::Up, Direction::Right];
            frames = best_first.iter().find_map(|&side| facings[side as usize].clone()).ok_or("it has no frames")?;
        }
        Ok(Self { frames, facings, ticks: rule.ticks.unwrap_or(USUAL_TICKS_A_FRAME).max(1), is_turned_with_wall })
    }

    /// Enlarges or shrinks it to be `tiles` wide.
    pub(super) fn fit_to(&mut self, tiles: u16) {
        for pose in self.facings.iter_mut().flatten().flatten().chain(&mut self.frames) {
            pose.sprite.pixels_a_tile = pose.sprite.width / tiles;
        }
    }

    fn frame(&self, frames: &[Pose], tick: u32) -> Pose {
        frames[(tick / self.ticks) as usize % frames.len()]
    }

    pub(crate) fn first(&self) -> Pose {
        self.frames[0]
    }

    /// Its picture on maps and in lists.
    pub(crate) fn still(&self) -> Sprite {
        self.first().sprite
    }

    /// A thing at a moment of a game.
    pub(crate) fn at(&self, tick: u32) -> Sprite {
        self.frame(&self.frames, tick).sprite
    }

    /// A creature at a moment of a game.
    pub(crate) fn facing(&self, side: Direction, tick: u32) -> Pose {
        match &self.facings[side as usize] {
            Some(frames) => self.frame(frames, tick),
            None if side == Direction::Left => self.frame(&self.frames, tick).mirrored(),
            None => self.frame(&self.frames, tick),
        }
    }

    /// A creature that is seen from the front or from behind, and leans to the left or to the right.
    pub(crate) fn leaning(&self, is_left: bool, is_back: bool, tick: u32) -> Pose {
        if is_back && self.facings[Direction::Up as usize].is_some() {
            return self.facing(Direction::Up, tick);
        }
        self.facing(if is_left { Direction::Left } else { Direction::Right }, tick)
    }

    /// A door in the wall on `side`, at a moment of a game.
    pub(crate) fn in_wall(&self, side: Direction, tick: u32) -> Pose {
        self.turned(self.frame(self.frames_in_wall(side), tick), side)
    }

    /// A gate in the wall on `side`, which is `share` of the way open. One frame cannot show it open.
    pub(crate) fn opened(&self, side: Direction, share: f32) -> Option<Pose> {
        let frames = self.frames_in_wall(side);
        if frames.len() == 1 && share >= 1.0 {
            return None;
        }
        Some(self.turned(frames[(share * (frames.len() - 1) as f32).round() as usize], side))
    }

    fn frames_in_wall(&self, side: Direction) -> &[Pose] {
        self.facings[side as usize].as_ref().unwrap_or(&self.frames)
    }

    fn turned(&self, pose: Pose, side: Direction) -> Pose {
        if self.is_turned_with_wall && self.facings[side as usize].is_none() {
            Pose { tile: pose.tile.turned_to(side), ..pose }
        } else {
            pose
        }
    }
}

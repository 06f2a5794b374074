//! Lays a theme's ornaments in a room.
//!
//! Nothing is laid on a switch, a hazard or a staircase, nor where a block can slide. The walls are dressed alike
//! whatever doors they have, and their middles stay bare, so that no ornament hides a secret or gives one away.

use levelsmith_base::{
    Chance, Decor, Decoration, Direction, Ornaments, Room, Size, Terrain, Theme, Thing, ThingKind, Tile, TileSet,
};

use crate::generate::draws::Odds;
use crate::generate::floors::out_of_blocks_way;

const CARPET: Odds = Odds::percent(45);
const GATHERED_IN_A_CORNER: Odds = Odds::percent(30);
const LIGHTS_ON_ANOTHER_WALL: Odds = Odds::percent(35);
const HANGING_IN_A_CAVERN: Odds = Odds::percent(22);

/// How far along a wall from its middle the first hanging is, and how far each is from the next.
const HANGING_GAP: i32 = 2;
/// A room has a piece of litter for so many tiles, and up to as many again by luck.
const TILES_PER_LITTER_IN_A_HALL: usize = 45;
const TILES_PER_LITTER_IN_A_CAVERN: usize = 28;

const EMBLEM_SIZE: Size = Size::new(3, 3);
/// The least and the most tiles along the sides of a patch of carpet.
const PATCH_WIDTHS: (i32, i32) = (2, 4);
const PATCH_HEIGHTS: (i32, i32) = (2, 3);
const PATCHES_IN_A_CAVERN: usize = 2;
const TRIES_AT_A_PATCH: usize = 16;

/// Whether a theme's rooms were built, and so are dressed in pairs, or grew.
fn is_built(theme: Theme) -> bool {
    matches!(theme, Theme::Stone | Theme::Temple)
}

/// The decoration of `room`, whose staircases are on `stairs`.
pub(super) fn decoration(room: &Room, stairs: &[Tile], theme: Theme, chance: &mut Chance) -> Decoration {
    let is_in_the_floor = |thing: &&Thing| !thing.kind.is_pickup() && !matches!(thing.kind, ThingKind::Enemy(_));
    let in_the_floor = room.things.iter().filter(is_in_the_floor).map(|thing| thing.at).chain(stairs.iter().copied());
    let bare = out_of_blocks_way(&room.floor) - in_the_floor.collect();
    let mut decorator =
        Decorator { room, size: room.floor.size(), ornaments: theme.ornaments(), chance, bare, pieces: Vec::new() };
    let has_emblem = decorator.lay_emblem();
    let has_carpet = !has_emblem && CARPET.come_up(decorator.chance);
    if is_built(theme) {
        if has_carpet {
            decorator.lay_central_carpet();
        }
        decorator.hang_in_pairs();
    } else {
        if has_carpet {
            decorator.lay_patches();
        }
        decorator.hang_at_random();
    }
    decorator.fill_corners();
    decorator.scatter_litter(
        stairs,
        if is_built(theme) { TILES_PER_LITTER_IN_A_HALL } else { TILES_PER_LITTER_IN_A_CAVERN },
    );
    decorator.pieces.into()
}

/// What is left of `decoration` without the pieces that [`decoration`] lays in `theme`.
pub(super) fn without_ornaments(decoration: &Decoration, theme: Theme) -> Decoration {
    let ornaments = theme.ornaments();
    let mut inlays = ornaments.carpet(Tile::default(), EMBLEM_SIZE);
    inlays.extend(ornaments.emblem(Tile::default()));
    let is_ornament = |decor: &Decor| {
        let is_piece = ornaments.litter.contains(&decor.tile)
            || ornaments.hangings.contains(&decor.tile)
            || ornaments.corner == decor.tile
            || inlays.iter().any(|piece| piece.tile == decor.tile);
        is_piece && &*decor.sheet == Ornaments::SHEET
    };
    decoration.iter().filter(|decor| !is_ornament(decor)).cloned().collect()
}

struct Decorator<'a> {
    room: &'a Room,
    size: Size,
    ornaments: &'static Ornaments,
    chance: &'a mut Chance,
    /// The tiles on which something may still be laid.
    bare: TileSet,
    pieces: Vec<Decor>,
}

impl Decorator<'_> {
    fn is_bare(&self, top_left: Tile, size: Size) -> bool {
        Tile::all_within(size).all(|place| self.bare.contains(top_left.shifted(place.x, place.y)))
    }

    fn lay(&mut self, pieces: impl IntoIterator<Item = Decor>) {
        for piece in pieces {
            self.bare.remove(piece.at);
            self.pieces.push(piece);
        }
    }

    /// Under the hero's start, the boss or the chalice, or under a pickup that is in plain sight.
    fn lay_emblem(&mut self) -> bool {
        let pickup = self.room.things.iter().find(|thing| thing.kind.is_pickup() && !thing.is_hidden);
        let Some(middle) = self.room.role_spot().or(pickup.map(|thing| thing.at)) else { return false };
        // A boss's warnings are drawn on its floor.
        let has_space = self.room.boss.is_none() && self.is_bare(middle.shifted(-1, -1), EMBLEM_SIZE);
        if has_space {
            self.lay(self.ornaments.emblem(middle));
        }
        has_space
    }

    /// A rectangle round the middle that cannot grow both ways: a rug, or a runner from wall to wall.
    fn lay_central_carpet(&mut self) {
        let mut choices = Vec::new();
        for top in 1..self.size.height / 2 {
            let rectangle =
                |left: i32| (Tile::new(left, top), Size::new(self.size.width - 2 * left, self.size.height - 2 * top));
            let mut narrowing = (1..self.size.width / 2).map(rectangle);
            choices.extend(narrowing.find(|&(top_left, size)| self.is_bare(top_left, size)));
        }
        if let Some(&(top_left, size)) = self.chance.pick(&choices) {
            self.lay(self.ornaments.carpet(top_left, size));
        }
    }

    fn lay_patches(&mut self) {
        let mut patches = 0;
        for _ in 0..TRIES_AT_A_PATCH {
            let width = self.chance.between(PATCH_WIDTHS.0, PATCH_WIDTHS.1);
            let height = self.chance.between(PATCH_HEIGHTS.0, PATCH_HEIGHTS.1);
            let left = self.chance.between(0, self.size.width - width);
            let top = self.chance.between(0, self.size.height - height);
            if patches < PATCHES_IN_A_CAVERN && self.is_bare(Tile::new(left, top), Size::new(width, height)) {
                self.lay(self.ornaments.carpet(Tile::new(left, top), Size::new(width, height)));
                patches += 1;
            }
        }
    }

    /// The places along the wall on `side` in mirrored pairs, from the middle outwards.
    fn pairs_along(&self, side: Direction) -> impl Iterator<Item = [i32; 2]> + use<> {
        let length = if matches!(side, Direction::Up | Direction::Down) { self.size.width } else { self.size.height };
        let later = (length / 2 + HANGING_GAP..length).step_by(HANGING_GAP as usize);
        later.map(move |along| [length - 1 - along, along])
    }

    /// Nothing hangs behind a solid tile.
    fn hang(&mut self, hanging: u32, side: Direction, along: i32) {
        let piece = self.ornaments.on_wall(hanging, side, along, self.size);
        if self.room.floor.get(piece.at.step(side.opposite())) != Terrain::Solid {
            self.pieces.push(piece);
        }
    }

    /// Lights flank the middle of a wall. On the top wall, other hangings follow them.
    fn hang_in_pairs(&mut self) {
        let (&light, others) = self.ornaments.hangings.split_first().expect("every theme has a light");
        let other = *self.chance.pick(others).expect("every theme has several hangings");
        for (nth, pair) in self.pairs_along(Direction::Up).enumerate() {
            if nth % 3 < 2 {
                for along in pair {
                    self.hang(if nth % 3 == 0 { light } else { other }, Direction::Up, along);
                }
            }
        }
        for walls in [&[Direction::Down][..], &[Direction::Left, Direction::Right]] {
            if self.room.role.is_some() || LIGHTS_ON_ANOTHER_WALL.come_up(self.chance) {
                for &side in walls {
                    for along in self.pairs_along(side).take(1).flatten() {
                        self.hang(light, side, along);
                    }
                }
            }
        }
    }

    fn hang_at_random(&mut self) {
        for side in Direction::ALL {
            for along in self.pairs_along(side).flatten() {
                if HANGING_IN_A_CAVERN.come_up(self.chance) {
                    let hanging = *self.chance.pick(self.ornaments.hangings).expect("every theme has hangings");
                    self.hang(hanging, side, along);
                }
            }
        }
    }

    fn fill_corners(&mut self) {
        for x in [0, self.size.width - 1] {
            for y in [0, self.size.height - 1] {
                let corner = Tile::new(x, y);
                if self.bare.contains(corner) && GATHERED_IN_A_CORNER.come_up(self.chance) {
                    self.lay([self.ornaments.in_corner(corner)]);
                }
            }
        }
    }

    /// Litter keeps a tile away from all that the hero should notice, and from other litter.
    fn scatter_litter(&mut self, stairs: &[Tile], tiles_per_piece: usize) {
        let things = self.room.things.iter().map(|thing| thing.at).chain(self.room.role_spot());
        let doorsteps = Direction::ALL.map(|side| self.size.doorstep(side));
        let noticed: TileSet = things.chain(doorsteps).chain(stairs.iter().copied()).collect();
        self.bare = self.bare - noticed - noticed.neighbors();
        let least = self.size.area() / tiles_per_piece;
        let choices: Vec<Tile> = self.bare.iter().collect();
        for _ in 0..least + self.chance.below(least + 1) {
            if let Some(&tile) = self.chance.pick(&choices)
                && self.bare.contains(tile)
            {
                let litter = *self.chance.pick(self.ornaments.litter).expect("every theme has litter");
                self.lay([self.ornaments.on_floor(litter, tile)]);
                self.bare = self.bare - TileSet::of(tile).neighbors();
            }
        }
    }
}

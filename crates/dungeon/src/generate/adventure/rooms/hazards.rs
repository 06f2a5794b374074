//! Where a theme's hazards stand: near the way between the doors, but never near an entrance or a thing.

use levelsmith_base::{Chance, Entrances, Hazard, Room, Size, Thing, ThingKind, Tile, TileSet};
use smallvec::SmallVec;

use super::is_sought;
use crate::Difficulty;
use crate::generate::draws::Odds;
use crate::generate::floors::near_entrances;
use crate::generate::regenerate::free_tiles;

/// Hazards that are nearer to each other than this leave no safe tile between them.
const LEAST_STEPS_APART: u32 = 3;

/// How hazards of one kind are laid.
struct Arrangement {
    most: usize,
    /// Whether each has a twin across the room, as what was built has. What grew is scattered.
    is_mirrored: bool,
    /// How many tiles it stands to the side of a line between doors: the least and the most.
    off_the_way: (u32, u32),
}

impl Arrangement {
    fn of(hazard: Hazard) -> Self {
        match hazard {
            Hazard::Blade => Self { most: 4, is_mirrored: true, off_the_way: (1, 3) },
            Hazard::Rockfall => Self { most: 2, is_mirrored: false, off_the_way: (0, 1) },
            Hazard::Icicle => Self { most: 4, is_mirrored: false, off_the_way: (0, 2) },
            Hazard::Flame => Self { most: 4, is_mirrored: true, off_the_way: (1, 2) },
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }
}

/// How often a room that may have hazards has them.
pub(super) fn odds(difficulty: Difficulty) -> Odds {
    match difficulty {
        Difficulty::Easy => Odds::percent(30),
        Difficulty::Normal => Odds::percent(35),
        Difficulty::Hard => Odds::percent(45),
    }
}

/// The tiles of `room` on which a hazard may stand.
pub(super) fn allowed_tiles(room: &Room, entrances: &Entrances) -> TileSet {
    let sought: TileSet = room.things.iter().filter(|thing| is_sought(thing)).map(|thing| thing.at).collect();
    free_tiles(room, entrances) - near_entrances(room, entrances) - sought.neighbors()
}

/// Adds some of `hazard` to `room`: the most that go well together if it is to be `crowded`, and else half as many.
pub(super) fn lay(room: &mut Room, entrances: &Entrances, hazard: Hazard, is_crowded: bool, chance: &mut Chance) {
    let arrangement = Arrangement::of(hazard);
    let count = if is_crowded { arrangement.most } else { arrangement.most / 2 };
    let size = room.floor.size();
    let middle = size.middle();
    let allowed = allowed_tiles(room, entrances);
    let (least, most) = arrangement.off_the_way;
    let is_by_the_way =
        |tile: &Tile| (least..=most).contains(&tile.x.abs_diff(middle.x).min(tile.y.abs_diff(middle.y)));
    let mut choices: Vec<Tile> = allowed.iter().filter(is_by_the_way).collect();
    chance.shuffle(&mut choices);
    let mut tiles: SmallVec<[Tile; 4]> = SmallVec::new();
    for tile in choices {
        let before = tiles.len();
        if before >= count {
            break;
        }
        if arrangement.is_mirrored {
            tiles.extend(mirror_images(tile, size).into_iter().take(count - before));
        } else {
            tiles.push(tile);
        }
        let is_apart =
            |place: usize| tiles[..place].iter().all(|other| other.steps_to(tiles[place]) >= LEAST_STEPS_APART);
        if !(before..tiles.len()).all(|place| allowed.contains(tiles[place]) && is_apart(place)) {
            tiles.truncate(before);
        }
    }
    for tile in tiles {
        room.things.push(Thing::new(tile, ThingKind::Hazard(hazard)));
    }
}

/// `tile`, its twin across the room, and the twins of those two above or below.
fn mirror_images(tile: Tile, size: Size) -> [Tile; 4] {
    let x = size.width - 1 - tile.x;
    let y = size.height - 1 - tile.y;
    [tile, Tile::new(x, tile.y), Tile::new(tile.x, y), Tile::new(x, y)]
}

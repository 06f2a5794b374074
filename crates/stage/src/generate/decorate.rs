//! A theme's decoration in a stage's room. It is sparse, as the floor must not hide a shot or a coin.

use levelsmith_base::{Chance, Decor, Direction, Ornaments, Room, Size, Terrain, Theme, ThingKind, Tile};

use crate::model::{is_free, tiles_of};

/// One free tile in so many has litter.
const LITTER_ONE_IN: u32 = 28;
/// Hangings lie this far apart, and half as far from the middle of a wall, where a door may be.
const HANGING_PITCH: i32 = 6;
/// The least and the most that a carpet reaches from the middle, across and down.
const CARPET_REACH: [Size; 2] = [Size::new(2, 1), Size::new(5, 2)];
const CARPET_ONE_IN: u32 = 2;

/// Decorates `room`, unless its template has seen to that.
pub(super) fn decorate(room: &mut Room, theme: Theme, chance: &mut Chance) {
    if !room.decoration.is_empty() {
        return;
    }
    let ornaments = theme.ornaments();
    let size = room.floor.size();
    let mut pieces = centrepiece(room, ornaments, chance);
    for tile in Tile::all_within(size) {
        if !is_free(room, tile) || pieces.iter().any(|piece| piece.at == tile) {
            continue;
        }
        if [0, size.width - 1].contains(&tile.x) && [0, size.height - 1].contains(&tile.y) {
            pieces.push(ornaments.in_corner(tile));
        } else if chance.odds(1, LITTER_ONE_IN) {
            pieces.push(ornaments.on_floor(*chance.pick(ornaments.litter).expect("each theme has litter"), tile));
        }
    }
    let hanging = *chance.pick(ornaments.hangings).expect("each theme has hangings");
    for side in Direction::ALL {
        let length = if matches!(side, Direction::Up | Direction::Down) { size.width } else { size.height };
        for along in 0..length {
            let off_middle = (along - length / 2).abs();
            if off_middle % HANGING_PITCH == HANGING_PITCH / 2 {
                let tile = if off_middle < HANGING_PITCH { ornaments.hangings[0] } else { hanging };
                pieces.push(ornaments.on_wall(tile, side, along, size));
            }
        }
    }
    room.decoration = pieces.into();
}

/// An emblem under the exit or the hero's start, or else perhaps a carpet; wherever the floor has space.
fn centrepiece(room: &Room, ornaments: &Ornaments, chance: &mut Chance) -> Vec<Decor> {
    let pieces = if let Some(middle) = tiles_of(room, ThingKind::Exit).next().or(room.role_spot()) {
        ornaments.emblem(middle)
    } else if chance.odds(1, CARPET_ONE_IN) {
        let [least, most] = CARPET_REACH;
        let across = chance.between(least.width, most.width);
        let down = chance.between(least.height, most.height);
        ornaments.carpet(room.floor.size().middle().shifted(-across, -down), Size::new(2 * across + 1, 2 * down + 1))
    } else {
        Vec::new()
    };
    if pieces.iter().all(|piece| room.floor.get(piece.at) == Terrain::Floor) { pieces } else { Vec::new() }
}

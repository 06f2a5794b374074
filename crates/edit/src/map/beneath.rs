//! What a selection covers where it has just been pasted or moved to.

use levelsmith_base::{Cell, Decor, RoomMap, Terrain, Thing};

use super::{decoration_at, paint, put_thing, room_at, set_decoration};
use crate::{Place, Selection, Target};

/// A copy of a tile, with its decoration.
#[derive(Debug)]
pub(crate) struct LiftedTile {
    mark: char,
    terrain: Terrain,
    pub(super) decoration: Vec<Decor>,
}

impl LiftedTile {
    /// None where there is no room.
    pub(crate) fn of(map: &RoomMap, place: Place) -> Option<Self> {
        let floor = &room_at(map, place.room)?.floor;
        Some(Self {
            mark: floor.mark(place.tile),
            terrain: floor.get(place.tile),
            decoration: decoration_at(map, place),
        })
    }

    pub(crate) fn put(&self, map: &mut RoomMap, place: Place) {
        paint(map, place, self.mark, self.terrain);
        set_decoration(map, place, self.decoration.clone());
    }
}

/// The tiles and things under a floating selection. They come back when it moves on.
#[derive(Debug, Default)]
pub(crate) struct Beneath {
    tiles: Vec<(Place, LiftedTile)>,
    things: Vec<(Cell, Thing)>,
}

impl Beneath {
    /// What `targets` are about to cover.
    pub(crate) fn of(map: &RoomMap, targets: impl IntoIterator<Item = Target>) -> Self {
        let mut beneath = Self::default();
        for target in targets {
            if let Target::Tile(place) = target
                && let Some(tile) = LiftedTile::of(map, place)
            {
                beneath.tiles.push((place, tile));
            } else if let Some(thing) = target.thing(map) {
                beneath.things.push((target.room(), thing.clone()));
            }
        }
        beneath
    }
}

/// Brings back what `selection` covered, if it floats. Its own tiles and things must have been lifted.
pub(super) fn uncover(map: &mut RoomMap, selection: &Selection) {
    let Some(beneath) = selection.beneath() else { return };
    for (place, tile) in &beneath.tiles {
        tile.put(map, *place);
    }
    for (cell, thing) in &beneath.things {
        put_thing(map, *cell, thing.clone());
    }
}

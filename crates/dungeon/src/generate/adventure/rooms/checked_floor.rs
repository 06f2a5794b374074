//! A floor that keeps the rules with any of its doors and staircases, and whatever stands on its free tiles.
//!
//! All of its entrances lie in one *hall*, in which the hero walks with no push. So each entrance leads to the same
//! pushes, and a check with every door answers for fewer doors too. No free tile is beside a block, so nothing that
//! stands on one changes a push.

use levelsmith_base::rules::problems_of_room;
use levelsmith_base::{
    Cell, Chance, Direction, Entrances, Floor, Item, Room, Sides, Thing, ThingKind, Tile, TileSet, Trigger,
};
use smallvec::SmallVec;

use super::drawings::MOST_PLATES;
use crate::generate::floors::patterns::is_choked;
use crate::generate::floors::{StairTiles, choose_stair_tiles, out_of_blocks_way, stairs_leave_whole};
use crate::generate::layout::MOST_STAIRS_IN_A_ROOM;

/// A floor as its pattern has it.
#[derive(Debug, Clone)]
pub(super) struct PaintedFloor {
    pub(super) floor: Floor,
    /// Its plates, or its eye.
    pub(super) switches: SmallVec<[(Tile, Trigger); MOST_PLATES]>,
    /// The place of a pickup behind blocks.
    pub(super) treasure: Option<Tile>,
}

impl PaintedFloor {
    pub(super) fn bare(floor: Floor) -> Self {
        Self { floor, switches: SmallVec::new(), treasure: None }
    }

    fn keeps_rules(&self, doors: Sides, stairs: &[Tile]) -> bool {
        let mut room = Room::new(Cell::default(), self.floor.clone());
        for &(tile, trigger) in &self.switches {
            room.things.push(Thing::puzzle_switch(tile, "puzzle".into(), trigger));
        }
        if let Some(tile) = self.treasure {
            room.things.push(Thing::new(tile, ThingKind::Item(Item::Food.into())));
        }
        problems_of_room(&room, &Entrances::new(doors, stairs.iter().copied())).is_empty()
    }
}

#[derive(Debug, Clone)]
pub(super) struct CheckedFloor {
    pub(super) painted: PaintedFloor,
    /// Those that may have a door.
    pub(super) sides: Sides,
    /// The tiles of the hall on which anything may stand.
    pub(super) free: TileSet,
    /// The one of them that is nearest to the middle.
    pub(super) centre: Tile,
    /// Places for staircases in nooks and corners, of which a room takes the first.
    pub(super) stairs_aside: StairTiles,
    /// The same, but that the first is the `centre`.
    pub(super) stairs_from_centre: StairTiles,
}

impl CheckedFloor {
    /// None if `painted` breaks a rule.
    pub(super) fn new(painted: PaintedFloor, chance: &mut Chance) -> Option<Self> {
        let floor = &painted.floor;
        let size = floor.size();
        let open = out_of_blocks_way(floor) - painted.switches.iter().map(|&(tile, _)| tile).collect();
        let sides: Sides = Direction::ALL.into_iter().filter(|&side| open.contains(size.doorstep(side))).collect();
        let doorsteps: TileSet = sides.iter().map(|side| size.doorstep(side)).collect();
        let hall = TileSet::walkable(floor).flood(doorsteps.first()?);
        let is_treasure_open = painted.treasure.is_some_and(|tile| hall.contains(tile));
        if is_choked(floor) || !(doorsteps - hall).is_empty() || is_treasure_open || !painted.keeps_rules(sides, &[]) {
            return None;
        }
        let free = (hall & open) - doorsteps;
        let centre = free.nearest(size.middle())?;
        let off_centre = free - TileSet::of(centre);
        let aside = choose_stair_tiles(hall, off_centre, std::iter::empty(), MOST_STAIRS_IN_A_ROOM, size, chance);
        let as_many_as_will_do = |mut stairs: StairTiles| {
            let will_do = |stairs: &[Tile]| stairs_leave_whole(hall, stairs) && painted.keeps_rules(sides, stairs);
            let count = (1..=stairs.len()).take_while(|&count| will_do(&stairs[..count])).count();
            stairs.truncate(count);
            stairs
        };
        let from_centre = std::iter::once(centre).chain(aside.iter().copied()).take(MOST_STAIRS_IN_A_ROOM).collect();
        let stairs_from_centre = as_many_as_will_do(from_centre);
        let stairs_aside = as_many_as_will_do(aside);
        Some(Self { painted, sides, free, centre, stairs_aside, stairs_from_centre })
    }
}

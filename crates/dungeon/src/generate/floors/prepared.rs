//! A template, with the places on it where things can go.

use std::sync::Arc;

use levelsmith_base::rules::RoomChecker;
use levelsmith_base::{
    Cell, Chance, Color, Decoration, Entrances, Extra, Floor, Item, Role, Room, Sides, Species, SpotKind, Template,
    Terrain, Thing, ThingKind, Tile, TileSet,
};
use smallvec::SmallVec;

use super::places::{StairTiles, choose_enemy_tiles, choose_stair_tiles, out_of_blocks_way, stairs_leave_whole};
use super::{Need, built_in};
use crate::Difficulty;
use crate::generate::layout::MOST_STAIRS_IN_A_ROOM;

/// One image of a template, ready to be furnished. Its places all differ, but for the role's and the lone staircase's.
#[derive(Clone, Debug)]
pub(crate) struct PreparedTemplate {
    pub(crate) floor: Floor,
    /// Its name in the room set. A built-in one has none.
    pub(super) name: Option<Arc<str>>,
    /// Its tags there.
    pub(super) tags: Vec<String>,
    pub(crate) markers: Vec<Thing>,
    pub(crate) extra: Extra,
    pub(crate) decoration: Decoration,
    /// What it is mostly made of, if sections may choose by that.
    pub(crate) theme: Option<Terrain>,
    pub(crate) has_blocks: bool,
    /// For the hero, the boss or the chalice.
    pub(crate) role_tile: Option<Tile>,
    pub(crate) pickup_tiles: SmallVec<[Tile; 2]>,
    /// In the order in which they are best taken.
    pub(crate) enemy_tiles: Vec<Tile>,
    /// The enemies whose species the designer chose. Their tiles are not among those above.
    pub(crate) own_enemies: Vec<Thing>,
    stair_tiles: StairTiles,
    /// For a staircase that has the room to itself.
    lone_stair_tile: Option<Tile>,
    /// Whether its pickup lies behind a movable block.
    pub(super) hides_pickup: bool,
    /// Those that may have a door.
    pub(super) sides: Sides,
    pub(super) weight: u64,
    /// The roles that it is kept for.
    pub(super) roles: SmallVec<[Role; 3]>,
}

impl PreparedTemplate {
    /// Where `template` marks no spots of a kind, they are chosen for it.
    pub(super) fn new(template: &Template, chance: &mut Chance) -> Self {
        let floor = &template.floor;
        let size = floor.size();
        let sides = template.usable_sides();
        let has_blocks = !TileSet::blocks(floor).is_empty();
        let marked = |kind| template.spots.iter().filter(move |spot| spot.kind == kind).map(|spot| spot.at);
        let hall = hall(floor, sides);
        let mut free = out_of_blocks_way(floor) - sides.iter().map(|side| size.doorstep(side)).collect();
        let own_enemies = take_tiles_of_own_enemies(template, hall, &mut free);
        let middle = free.nearest(size.middle());
        let role_tile = marked(SpotKind::Role).find(|&tile| free.contains(tile)).or(middle);

        // With blocks the rules are asked later, so a pickup may be marked on any plain tile.
        let may_hold_pickup =
            if has_blocks { TileSet::plain(floor) - own_enemies.iter().map(|it| it.at).collect() } else { free };
        let mut pickup_tiles: SmallVec<_> =
            marked(SpotKind::Treasure).filter(|&tile| may_hold_pickup.contains(tile)).collect();
        if pickup_tiles.is_empty() {
            pickup_tiles.extend((free - hall).first().or(middle));
        }
        if has_blocks {
            // Each place would have to be tried with each arrangement of doors.
            pickup_tiles.truncate(1);
        }
        let hides_pickup = pickup_tiles.first().is_some_and(|&tile| !hall.contains(tile));
        free = (free & hall) - pickup_tiles.iter().copied().collect();

        let stair_tiles = choose_stair_tiles(hall, free, marked(SpotKind::Stairs), MOST_STAIRS_IN_A_ROOM, size, chance);
        let marks_stairs = marked(SpotKind::Stairs).next().is_some();
        // With no pickup in the room, the place of one is the best for a staircase.
        let lone_stair_tile = match pickup_tiles.first() {
            Some(&tile) if hides_pickup || !marks_stairs && stairs_leave_whole(hall, &[tile]) => Some(tile),
            Some(_) | None => stair_tiles.first().copied(),
        };

        if let Some(tile) = role_tile {
            free.remove(tile);
        }
        let mut enemy_tiles = Vec::new();
        for tile in marked(SpotKind::Enemy) {
            if free.contains(tile) {
                enemy_tiles.push(tile);
                free.remove(tile);
            }
        }
        if enemy_tiles.is_empty() && own_enemies.is_empty() {
            enemy_tiles = choose_enemy_tiles(free, size, chance);
        }
        Self {
            floor: floor.clone(),
            name: None,
            tags: template.tags.clone(),
            markers: template.markers.clone(),
            extra: template.extra.clone(),
            decoration: template.decoration.clone(),
            theme: None,
            has_blocks,
            role_tile,
            pickup_tiles,
            enemy_tiles,
            own_enemies,
            stair_tiles,
            lone_stair_tile,
            hides_pickup,
            sides,
            weight: template.weight.into(),
            roles: SmallVec::new(),
        }
    }

    /// Gives `room` this floor, with its markers, its decoration, its `props` and the spot of a role.
    #[inline]
    pub(crate) fn apply_to(&self, room: &mut Room) {
        room.floor.clone_from(&self.floor);
        let needs_spot = room.role.is_some() && self.role_tile != Some(self.floor.size().middle());
        room.spot = if needs_spot { self.role_tile } else { None };
        if self.name.is_some() {
            room.template.clone_from(&self.name);
            room.things.extend_from_slice(&self.markers);
            room.extra.clone_from(&self.extra);
            room.decoration.clone_from(&self.decoration);
        }
    }

    /// How many of `tags` it has, in any letter case. A built-in one is tagged with what it is mostly made of.
    #[inline]
    pub(crate) fn count_tags(&self, tags: &[String]) -> usize {
        let has = |tag: &&String| match self.name {
            Some(_) => self.tags.iter().any(|own| own.eq_ignore_ascii_case(tag)),
            None => built_in::tag_of(&self.floor).eq_ignore_ascii_case(tag),
        };
        tags.iter().filter(has).count()
    }

    /// Whether it has this name in the room set.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name)
    }

    /// With no role, whether it is for ordinary rooms.
    pub(super) fn is_kept_for(&self, role: Option<Role>) -> bool {
        match role {
            Some(role) => self.roles.contains(&role),
            None => self.roles.is_empty(),
        }
    }

    /// The tiles of the staircases of a room with `need`.
    #[inline]
    pub(crate) fn stairs_for(&self, need: Need) -> &[Tile] {
        match need {
            Need::Ordinary { stairs: 1, has_pickup: false } => self.lone_stair_tile.as_slice(),
            Need::Ordinary { stairs, .. } => &self.stair_tiles[..stairs.min(self.stair_tiles.len())],
            Need::Role(_) | Need::HiddenItem => &[],
        }
    }

    /// Whether a room with `need` and `doors` keeps every rule on this floor, whichever of its enemy tiles are taken.
    pub(super) fn fits(&self, need: Need, doors: Sides, difficulty: Difficulty, checker: &mut RoomChecker) -> bool {
        let has_places = match need {
            Need::Role(_) => self.role_tile.is_some() && !self.has_blocks,
            Need::HiddenItem => self.hides_pickup,
            // A block that hides nothing would be a let-down.
            Need::Ordinary { stairs, has_pickup } if self.hides_pickup => stairs == 1 && !has_pickup,
            Need::Ordinary { stairs, has_pickup } => {
                self.stairs_for(need).len() == stairs && !(has_pickup && self.pickup_tiles.is_empty())
            }
        };
        if !has_places || !self.sides.contains_all(doors) {
            return false;
        }
        // Without blocks, a floor in one piece keeps the rules. With them, only the rules can tell.
        if !self.has_blocks {
            return true;
        }
        let entrances = Entrances::new(doors, self.stairs_for(need).iter().copied());
        let mut problems = Vec::new();
        let verdict = checker.check(&self.fullest_room(need), &entrances, &mut problems);
        problems.is_empty() && (difficulty != Difficulty::Easy || verdict.behind_a_push.is_none())
    }

    /// A room with `need`, and with a thing on every tile that could have one.
    fn fullest_room(&self, need: Need) -> Room {
        let mut room = Room::new(Cell::default(), self.floor.clone());
        room.things.reserve_exact(self.enemy_tiles.len() + 1);
        let stairs = self.stairs_for(need);
        for &tile in self.enemy_tiles.iter().filter(|tile| !stairs.contains(tile)) {
            room.things.push(Thing::new(tile, ThingKind::Enemy(Species::Slime.into())));
        }
        room.things.extend_from_slice(&self.own_enemies);
        let pickup = match need {
            Need::Ordinary { has_pickup: true, .. } => ThingKind::Key(Color::Red),
            Need::HiddenItem => ThingKind::Item(Item::Food.into()),
            Need::Ordinary { has_pickup: false, .. } | Need::Role(_) => return room,
        };
        room.things.push(Thing::new(self.pickup_tiles[0], pickup));
        room
    }
}

/// The enemies that `template` names, on tiles of `hall` that are `free`. Takes those tiles out of that.
fn take_tiles_of_own_enemies(template: &Template, hall: TileSet, free: &mut TileSet) -> Vec<Thing> {
    let mut enemies = Vec::new();
    for &spot in &template.spots {
        if let Some(species) = template.species_on(spot)
            && (*free & hall).contains(spot.at)
        {
            free.remove(spot.at);
            enemies.push(Thing::new(spot.at, ThingKind::Enemy(species.clone())));
        }
    }
    enemies
}

/// Whether some of `floor` can be reached by no walk, and there is no block to push.
pub(super) fn is_cut_up(floor: &Floor) -> bool {
    TileSet::blocks(floor).is_empty() && !TileSet::walkable(floor).is_connected()
}

/// The tiles that a hero who comes in by the first of `sides` can walk to without a push.
fn hall(floor: &Floor, sides: Sides) -> TileSet {
    let walkable = TileSet::walkable(floor);
    let doorstep = sides.iter().next().map(|side| floor.size().doorstep(side));
    match doorstep.or(walkable.first()) {
        Some(entrance) => walkable.flood(entrance),
        None => TileSet::EMPTY,
    }
}

//! A floor, with the places on it where things can go.

use std::sync::Arc;

use levelsmith_base::rules::check_room;
use levelsmith_base::{
    Cell, Chance, Color, Direction, Entrances, Extra, Floor, Item, Role, Room, Sides, Species, SpotKind, Template,
    Terrain, Thing, ThingKind, Tile,
};
use smallvec::SmallVec;

use super::{Area, Need};
use crate::Difficulty;
use crate::generate::layout::MOST_FLIGHTS;

/// A floor that is ready to be furnished. Its places are all different, but for the spot and the lone staircase.
#[derive(Clone, Debug)]
pub(crate) struct Design {
    pub(crate) floor: Floor,
    /// Its name in the room set.
    pub(super) name: Option<Arc<str>>,
    markers: Vec<Thing>,
    extra: Extra,
    /// What it is mostly made of, if sections may choose by that.
    pub(crate) theme: Option<Terrain>,
    pub(crate) has_blocks: bool,
    /// For the hero, the boss or the chalice.
    spot: Option<Tile>,
    /// For a key or an item.
    pub(crate) treasures: SmallVec<[Tile; 2]>,
    /// For enemies, in the order in which they are best taken.
    pub(crate) posts: Vec<Tile>,
    stairs: SmallVec<[Tile; MOST_FLIGHTS]>,
    /// For a staircase that has the room to itself.
    lone_stairs: Option<Tile>,
    /// Whether its treasure lies behind a movable block.
    is_cache: bool,
    pub(super) sides: Sides,
    pub(super) weight: u64,
    /// The roles that it is kept for.
    pub(super) roles: SmallVec<[Role; 3]>,
}

impl Design {
    /// Where `template` marks no spots of a kind, they are chosen for it.
    pub(super) fn new(template: &Template, chance: &mut Chance) -> Self {
        let (floor, size) = (&template.floor, template.floor.size());
        let sides: Sides =
            template.doors.iter().filter(|&side| floor.get(size.doorstep(side)) == Terrain::Floor).collect();
        let walkable = Area::walkable(floor);
        let way_in = sides.iter().next().map(|side| size.doorstep(side)).or_else(|| walkable.tiles().next());
        let hall = walkable.around(way_in.unwrap_or_default());
        let mut free = Area::quiet(floor);
        sides.iter().for_each(|side| free.remove(size.doorstep(side)));
        let marked = |kind| template.spots.iter().filter(move |spot| spot.kind == kind).map(|spot| spot.at);
        let has_blocks = !Area::blocks(floor).is_empty();

        let middle = free.nearest(size.middle());
        let spot = marked(SpotKind::Role).find(|&tile| free.has(tile)).or(middle);
        let is_plain = |&tile: &Tile| free.has(tile) || has_blocks && floor.get(tile) == Terrain::Floor;
        let mut treasures: SmallVec<_> = marked(SpotKind::Treasure).filter(is_plain).collect();
        if treasures.is_empty() {
            treasures.extend(free.tiles().find(|&tile| !hall.has(tile)).or(middle));
        }
        // Where blocks move, each place has to be tried with each arrangement of doors.
        treasures.truncate(if has_blocks { 1 } else { usize::MAX });
        treasures.iter().for_each(|&tile| free.remove(tile));
        let is_cache = treasures.first().is_some_and(|&tile| !hall.has(tile));

        let mut free = free.within(&hall);
        let stairs = stairs(&hall, &free, marked(SpotKind::Stairs), size.middle(), chance);
        let is_unmarked = marked(SpotKind::Stairs).next().is_none();
        let focus = treasures.first().copied().filter(|&tile| is_cache || is_unmarked && keeps_whole(&hall, &[tile]));
        spot.into_iter().for_each(|tile| free.remove(tile));
        let mut posts: Vec<Tile> = Vec::new();
        for tile in marked(SpotKind::Enemy) {
            posts.extend(free.has(tile).then_some(tile));
            free.remove(tile);
        }
        Self {
            floor: floor.clone(),
            name: None,
            markers: template.markers.clone(),
            extra: template.extra.clone(),
            theme: None,
            has_blocks,
            spot,
            treasures,
            posts: if posts.is_empty() { free.posts(size.width, chance) } else { posts },
            lone_stairs: focus.or(stairs.first().copied()),
            stairs,
            is_cache,
            sides,
            weight: template.weight.into(),
            roles: SmallVec::new(),
        }
    }

    /// Gives `room` this floor, with its markers, its `props` and the spot of a role.
    #[inline]
    pub(crate) fn apply_to(&self, room: &mut Room) {
        room.floor.clone_from(&self.floor);
        room.spot = self.spot.filter(|&spot| room.role.is_some() && spot != self.floor.size().middle());
        if self.name.is_some() {
            room.template.clone_from(&self.name);
            room.things.extend_from_slice(&self.markers);
            room.extra.clone_from(&self.extra);
        }
    }

    /// Whether some floor can be reached by no walk and no push.
    pub(super) fn is_cut_up(&self) -> bool {
        !self.has_blocks && !Area::walkable(&self.floor).is_connected()
    }

    pub(super) fn is_cache(&self) -> bool {
        self.is_cache
    }

    pub(super) fn is_kept_for(&self, role: Option<Role>) -> bool {
        role.map_or(self.roles.is_empty(), |role| self.roles.contains(&role))
    }

    /// The tiles of the staircases of a room with `need`.
    #[inline]
    pub(crate) fn stairs_for(&self, need: Need) -> &[Tile] {
        match need {
            Need::Room { stairs: 1, has_prize: false } => self.lone_stairs.as_slice(),
            Need::Room { stairs, .. } => &self.stairs[..stairs.min(self.stairs.len())],
            Need::Role(_) | Need::Cache => &[],
        }
    }

    /// Whether a room with `need` and `doors` keeps every rule on this floor, whichever of its posts are taken.
    pub(super) fn fits(&self, need: Need, doors: Sides, difficulty: Difficulty) -> bool {
        let has_places = match need {
            Need::Role(_) => self.spot.is_some() && !self.has_blocks,
            Need::Cache => self.is_cache,
            // A block that hides nothing would be a let-down.
            Need::Room { stairs, has_prize } if self.is_cache => stairs == 1 && !has_prize,
            Need::Room { stairs, has_prize } => {
                self.stairs_for(need).len() == stairs && !(has_prize && self.treasures.is_empty())
            }
        };
        has_places
            && self.sides.contains_all(doors)
            && (!self.has_blocks || self.survives_pushes(need, doors, difficulty))
    }

    /// Without blocks, a floor in one piece keeps the rules. With them, only the rules can tell.
    fn survives_pushes(&self, need: Need, doors: Sides, difficulty: Difficulty) -> bool {
        let stairs = self.stairs_for(need);
        let prize = match need {
            Need::Room { has_prize: true, .. } => Some(ThingKind::Key(Color::Red)),
            Need::Cache => Some(ThingKind::Item(Item::Food.into())),
            Need::Room { .. } | Need::Role(_) => None,
        };
        let mut room = Room::new(Cell::default(), self.floor.clone());
        room.things.extend(self.posts.iter().map(|&post| Thing::new(post, ThingKind::Enemy(Species::Slime.into()))));
        room.things.retain(|enemy| !stairs.contains(&enemy.at));
        room.things.extend(self.treasures.iter().zip(prize).map(|(&tile, prize)| Thing::new(tile, prize)));
        let mut problems = Vec::new();
        let verdict = check_room(&room, &Entrances::new(doors, stairs.iter().copied()), &mut problems);
        problems.is_empty() && (difficulty != Difficulty::Easy || verdict.behind_a_push.is_none())
    }
}

/// Whether the hero can walk all of `hall` round `stairs`, and step off each of them.
fn keeps_whole(hall: &Area, stairs: &[Tile]) -> bool {
    let mut rest = hall.clone();
    stairs.iter().for_each(|&tile| rest.remove(tile));
    rest.is_connected() && stairs.iter().all(|tile| Direction::ALL.into_iter().any(|side| rest.has(tile.step(side))))
}

/// Places for staircases: those that are `marked`, and then nooks and corners.
fn stairs(
    hall: &Area,
    free: &Area,
    marked: impl Iterator<Item = Tile>,
    middle: Tile,
    chance: &mut Chance,
) -> SmallVec<[Tile; MOST_FLIGHTS]> {
    let mut exposure = |tile: Tile| {
        let open_sides = Direction::ALL.into_iter().filter(|&side| hall.has(tile.step(side))).count();
        let is_in_line_with_doors = tile.x == middle.x || tile.y == middle.y;
        64 * (open_sides + 2 * usize::from(is_in_line_with_doors)) + chance.below(64)
    };
    let mut corners: Vec<(usize, Tile)> = free.tiles().map(|tile| (exposure(tile), tile)).collect();
    corners.sort_unstable();
    let mut chosen = SmallVec::new();
    for tile in marked.filter(|&tile| free.has(tile)).chain(corners.into_iter().map(|(_, tile)| tile)) {
        if chosen.len() == MOST_FLIGHTS {
            break;
        }
        if !chosen.contains(&tile) {
            chosen.push(tile);
            if !keeps_whole(hall, &chosen) {
                chosen.pop();
            }
        }
    }
    chosen
}

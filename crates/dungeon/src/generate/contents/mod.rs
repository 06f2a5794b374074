//! Turns a plan into rooms, and fills them.

pub(super) mod enemies;
mod items;
mod names;

use levelsmith_base::{
    Chance, Direction, Door, Floor, Item, Name, Room, RoomMap, Seed, Size, StairEnd, Staircase, Terrain, Thing,
    ThingKind, Tile,
};
pub(super) use names::{Held, Names};
use smallvec::SmallVec;

use super::Generator;
use super::floors::{Design, Need};
use super::layout::{Node, Plan};

/// The rooms and doors of a plan, in reading order, while they are being filled.
pub(super) struct Draft<'a> {
    plan: &'a Plan,
    map: RoomMap,
    /// For each room of the plan, its place in the map.
    places: Vec<usize>,
}

impl<'a> Draft<'a> {
    /// Bare rooms. The staircases have no tiles yet.
    pub(super) fn new(plan: &'a Plan, grid: Size, room_size: Size) -> Self {
        let count = plan.nodes.len();
        let mut map = RoomMap::new(grid, room_size);
        map.rooms.reserve_exact(count);
        map.doors.reserve_exact(count + count / 8 + 2);
        let mut places = vec![0; count];
        for lot in plan.site.built_lots(count) {
            let (number, at) = (plan.site.room(lot).unwrap_or_default(), plan.site.cell(lot));
            let node = &plan.nodes[number];
            places[number] = map.rooms.len();
            let room = map.rooms.push_mut(Room::new(at, Floor::new(room_size)));
            (room.role, room.section) = (node.role, plan.section(number));
            for side in [Direction::Right, Direction::Down] {
                if let Some(kind) = node.doors[side as usize] {
                    map.doors.push(Door::new(at, at.step(side), kind));
                }
            }
        }
        let end = |room: usize| StairEnd { room: map.rooms[places[room]].at, at: Tile::default() };
        map.stairs = plan.flights.iter().map(|&[from, to]| Staircase::new(end(from), end(to))).collect();
        Self { plan, map, places }
    }

    pub(super) fn room(&mut self, number: usize) -> &mut Room {
        &mut self.map.rooms[self.places[number]]
    }

    /// Puts the staircases of a room on `tiles`.
    pub(super) fn set_stairs(&mut self, number: usize, tiles: &[Tile]) {
        for (&flight, &tile) in self.plan.nodes[number].flights.iter().zip(tiles) {
            let stairs = &mut self.map.stairs[flight as usize];
            let end = if self.plan.flights[flight as usize][0] == number { &mut stairs.from } else { &mut stairs.to };
            end.at = tile;
        }
    }

    /// Leaves the floors bare, with only the keys and the bombs on them.
    pub(super) fn sketch(mut self, names: &Names, seed: &Seed) -> RoomMap {
        let size = self.map.room_size;
        for (number, node) in self.plan.nodes.iter().enumerate() {
            self.set_stairs(number, &[Tile::new(0, 0), Tile::new(size.width - 1, size.height - 1)]);
            if node.has_prize() {
                let bombs = node.has_bombs.then(|| names.bombs(&mut seed.stream("items")));
                let things = prize(node, bombs).map(|kind| Thing::new(size.middle(), kind));
                self.room(number).things.extend(things);
            }
        }
        self.finish()
    }

    /// Fills every room that is not pinned. The pinned ones must be in place.
    pub(super) fn furnish(mut self, generator: &Generator, seed: &Seed) -> RoomMap {
        let (plan, names) = (self.plan, &generator.names);
        let tour = plan.tour();
        let pinned = self.map.rooms.iter().filter(|room| room.pinned);
        let given = pinned.fold(Held::default(), |given, room| given.with_those_of(room, &names.defs));
        let mut items = items::Dealer::new(plan, generator, given, seed.stream("items"));
        let mut floors = Floors::new(generator, seed.stream("floors"));
        let mut muster = enemies::Muster::new(plan, names, generator.bounds.limits, seed.stream("enemies"));
        let mut held = Held::default();
        for (turn, &number) in tour.iter().enumerate() {
            let node = &plan.nodes[number];
            if !node.is_pinned {
                let prize = prize(node, items.deal(number, held));
                let (design, need) = floors.choose(node, prize.as_ref());
                let stairs = design.stairs_for(need);
                self.set_stairs(number, stairs);
                let room = self.room(number);
                floors.lay(room, design, prize);
                let ground = enemies::Ground { posts: &design.posts, stairs, has_blocks: design.has_blocks };
                muster.fill(room, node, &ground, turn, held);
                room.things.sort_by_key(|thing| thing.at);
            }
            held = held.with_those_of(self.room(number), &names.defs);
        }
        enemies::grade(plan, &mut self.map.rooms, |number| self.places[number], generator.bounds.difficulty);
        self.finish()
    }

    fn finish(mut self) -> RoomMap {
        self.map.stairs.sort_by_key(|stairs| (stairs.from, stairs.to));
        self.map
    }
}

/// The key of a room, or else the `item` that it was dealt.
fn prize(node: &Node, item: Option<Name<Item>>) -> Option<ThingKind> {
    node.keys.iter().next().map(ThingKind::Key).or(item.map(ThingKind::Item))
}

/// Chooses the floors of one dungeon.
struct Floors<'a> {
    generator: &'a Generator,
    chance: Chance,
    /// What the sections are mostly made of, in turn.
    themes: [Terrain; 4],
    /// The latest designs, which are not wanted again.
    recent: SmallVec<[u16; 32]>,
}

impl<'a> Floors<'a> {
    fn new(generator: &'a Generator, mut chance: Chance) -> Self {
        let mut themes = [Terrain::Solid, Terrain::Water, Terrain::Spikes, Terrain::Solid];
        chance.shuffle(&mut themes);
        Self { generator, chance, themes, recent: SmallVec::new() }
    }

    fn choose(&mut self, node: &Node, prize: Option<&ThingKind>) -> (&'a Design, Need) {
        let (catalog, doors) = (&self.generator.catalog, node.door_sides());
        let can_be_missed =
            matches!(prize, Some(ThingKind::Item(name)) if !node.has_bombs && *name != Item::RpgBoy.into());
        let is_cache = can_be_missed && node.flights.is_empty() && !node.is_secret() && self.chance.odds(1, 3);
        let need = match node.role {
            Some(role) => Need::Role(role),
            None if is_cache && catalog.has(Need::Cache, doors) => Need::Cache,
            None => Need::Room { stairs: node.flights.len(), has_prize: prize.is_some() },
        };
        let theme = self.themes[usize::from(node.zone) % self.themes.len()];
        let is_welcome = |design: &Design, number: usize| {
            design.theme.is_none_or(|own| own == theme) && !self.recent.contains(&(number as u16))
        };
        let (design, number) = catalog.draw(need, doors, &mut self.chance, is_welcome);
        if self.recent.len() == self.recent.inline_size() {
            self.recent.clear();
        }
        self.recent.push(number as u16);
        (design, need)
    }

    fn lay(&mut self, room: &mut Room, design: &Design, prize: Option<ThingKind>) {
        design.apply_to(room);
        if let Some(kind) = prize
            && let Some(&tile) = self.chance.pick(&design.treasures)
        {
            room.things.push(Thing::new(tile, kind));
        }
    }
}

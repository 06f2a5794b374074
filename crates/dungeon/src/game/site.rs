//! A level as the game needs it: names resolved, and whatever breaks the grid left out.

use index_vec::{IndexSlice, IndexVec};
use levelsmith_base::{
    Boss, Cell, Color, Condition, Defs, Direction, DoorKind, Floor, Gate, Hazard, Item, Role, Room, RoomGraph, RoomId,
    Thing, ThingKind, Tile, TileSet, Trigger, Way,
};
use serde::{Deserialize, Serialize};

use super::foe::Foe;
use super::gates::{GateNames, GatedPickup, GatedWay, Switch};
use crate::model::Dungeon;
use crate::rules::guard_tiles;

/// A room's number in a game: its place in reading order, which need not be its place in the level's list.
// Not made by `define_index_type!`, whose comparisons with `usize` upset type inference in crates that use this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SiteId(usize);

impl SiteId {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index)
    }

    pub(crate) const fn index(self) -> usize {
        self.0
    }
}

impl index_vec::Idx for SiteId {
    fn from_usize(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

/// Every room of a game.
pub(crate) type Sites = IndexSlice<SiteId, [Site]>;

/// A room as it is before anybody has played in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Site {
    pub cell: Cell,
    /// Its place in the level's list of rooms.
    pub source: usize,
    pub floor: Floor,
    pub role: Option<Role>,
    /// Which boss a boss room holds, if it names one.
    pub boss: Option<Boss>,
    /// The numbers of the fixtures that are champions.
    pub(crate) champions: Vec<u32>,
    pub section: Option<Color>,
    /// By side: the site beyond, and what it takes to pass.
    pub doors: [Option<(usize, DoorKind)>; 4],
    /// In reading order.
    pub stairs: Vec<Stairs>,
    /// In reading order, which numbers them in a saved game.
    pub fixtures: Vec<Fixture>,
    /// The doors and staircases that have a gate, in reading order.
    pub gates: Vec<GatedWay>,
    /// In reading order.
    pub switches: Vec<Switch>,
    /// In reading order.
    pub hazards: Vec<(Tile, Hazard)>,
    /// In the order of their numbers.
    gated_pickups: Vec<GatedPickup>,
    /// The numbers of the enemies whose deaths work a clearing switch.
    pub(crate) guards: Vec<u32>,
    /// Whether any room of the level has a gate, so that there may be no way back from this one.
    pub(crate) is_among_gates: bool,
    pub(crate) id: SiteId,
    pub(crate) strength: u8,
    pub(crate) ambush: bool,
    pub(crate) spot: Option<Tile>,
    pub(crate) walkable: TileSet,
    pub(crate) stair_tiles: TileSet,
    /// Where the file puts something other than a plate, and no block may go.
    pub(crate) reserved: TileSet,
}

/// One end of a staircase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stairs {
    pub at: Tile,
    pub to: Entry,
}

/// A site, and the tile on which the hero comes into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    pub site: usize,
    pub at: Tile,
}

impl Entry {
    pub(crate) fn new(site: SiteId, at: Tile) -> Self {
        Self { site: site.index(), at }
    }

    pub(crate) fn site_id(self) -> SiteId {
        SiteId::new(self.site)
    }
}

/// Something that the level puts in a room, and that is gone for good once taken or killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub at: Tile,
    pub kind: FixtureKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureKind {
    Enemy(Foe),
    Key(Color),
    /// None for a designer's own item that does nothing.
    Item(Option<Item>),
    Chalice,
}

/// The sites of `level` in reading order, so that a game does not depend on the order of a level's lists.
pub(super) fn survey(level: &Dungeon, names: &GateNames) -> IndexVec<SiteId, Site> {
    let map = &level.map;
    let graph = RoomGraph::new(map);
    let mut rooms: Vec<RoomId> =
        map.room_ids().filter(|&room| graph.room_at(graph.room(room).at) == Some(room)).collect();
    rooms.sort_by_key(|&room| graph.room(room).at);
    let mut sites = IndexVec::with_capacity(rooms.len());
    let is_among_gates = map.has_gates();
    for room in rooms {
        let site = Site::new(sites.next_idx(), room, graph.room(room), &level.meta.defs, names);
        sites.push(Site { is_among_gates, ..site });
    }
    for passage in graph.passages() {
        let [from, to] = [passage.from, passage.to]
            .map(|room| find(&sites, graph.room(room).at).expect("a way joins rooms that have sites"));
        let gate = map.gate(passage.id);
        match passage.way {
            Way::Door(kind) => {
                let side = sites[from].cell.side_towards(sites[to].cell).expect("a door joins neighbours");
                sites[from].add_door(side, to, kind);
                sites[to].add_door(side.opposite(), from, kind);
                let ends = [(from, sites[from].doorway(side)), (to, sites[to].doorway(side.opposite()))];
                add_gate(&mut sites, gate, ends);
            }
            Way::Stairs(index) => {
                let [near, far] = map.stairs[index as usize].ends().map(|end| end.at);
                if near.is_within(sites[from].floor.size()) && far.is_within(sites[to].floor.size()) {
                    sites[from].add_stairs(near, Entry::new(to, far));
                    sites[to].add_stairs(far, Entry::new(from, near));
                    add_gate(&mut sites, gate, [(from, near), (to, far)]);
                }
            }
        }
    }
    for site in &mut sites {
        site.stairs.sort_unstable();
        site.sort_gates();
    }
    sites
}

fn add_gate(sites: &mut Sites, gate: &Gate, [a, b]: [(SiteId, Tile); 2]) {
    if gate.is_empty() {
        return;
    }
    for ((site, at), far_end) in [(a, b), (b, a)] {
        sites[site].gates.push(GatedWay { at, gate: gate.clone(), far_end });
    }
}

/// The site at `cell`.
pub(crate) fn find(sites: &Sites, cell: Cell) -> Option<SiteId> {
    sites.binary_search_by_key(&cell, |site| site.cell).ok()
}

/// What the game sets out in `room`, in reading order, each with the thing that it stands for, if it is no role's.
fn fixtures<'a>(room: &'a Room, defs: &Defs) -> Vec<(Fixture, Option<&'a Thing>)> {
    let mut fixtures = Vec::new();
    for thing in &room.things {
        let kind = match &thing.kind {
            ThingKind::Enemy(name) => FixtureKind::Enemy(Foe::Minion(defs.species_like(name))),
            ThingKind::Key(color) => FixtureKind::Key(*color),
            ThingKind::Item(name) => FixtureKind::Item(defs.item_like(name)),
            // These are never gone, so they are kept apart.
            ThingKind::Switch { .. } | ThingKind::Hazard(_) => continue,
            ThingKind::Marker(_) | ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner => continue,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        fixtures.push((Fixture { at: thing.at, kind }, Some(thing)));
    }
    if let Some(at) = room.role_spot() {
        match room.role {
            Some(Role::Boss) => fixtures.push((Fixture { at, kind: FixtureKind::Enemy(Foe::Boss) }, None)),
            Some(Role::Chalice) => fixtures.push((Fixture { at, kind: FixtureKind::Chalice }, None)),
            Some(Role::Start) | None => {}
        }
    }
    fixtures.retain(|(fixture, _)| fixture.at.is_within(room.floor.size()));
    fixtures.sort_by_key(|(fixture, _)| fixture.at);
    fixtures
}

fn champions(fixtures: &[(Fixture, Option<&Thing>)]) -> Vec<u32> {
    let is_champion = |thing: &Option<&Thing>| thing.is_some_and(|thing| thing.is_champion);
    (0..).zip(fixtures).filter(|(_, (_, thing))| is_champion(thing)).map(|(number, _)| number).collect()
}

fn gated_pickups(fixtures: &[(Fixture, Option<&Thing>)], names: &GateNames) -> Vec<GatedPickup> {
    let mut pickups = Vec::new();
    for (number, (_, thing)) in (0..).zip(fixtures) {
        let Some(thing) = thing else { continue };
        let counts_as = names.counted_name(&thing.kind);
        if thing.kind.is_pickup() && (counts_as.is_some() || thing.needs.is_some()) {
            let needs = thing.needs.as_deref().cloned();
            pickups.push(GatedPickup { number, counts_as, needs, is_hidden: thing.is_hidden });
        }
    }
    pickups
}

/// The numbers of the enemies that `room` has to be cleared of, if it has a switch for that.
fn guards(room: &Room, fixtures: &[Fixture]) -> Vec<u32> {
    if room.switches_worked_by(Trigger::Clearing).next().is_none() {
        return Vec::new();
    }
    let tiles = guard_tiles(room);
    let is_guard = |fixture: &Fixture| matches!(fixture.kind, FixtureKind::Enemy(_)) && tiles.contains(fixture.at);
    (0..).zip(fixtures).filter(|(_, fixture)| is_guard(fixture)).map(|(number, _)| number).collect()
}

fn switches(room: &Room, defs: &Defs) -> Vec<Switch> {
    let mut switches = Vec::new();
    for thing in &room.things {
        if let ThingKind::Switch { name, sets } = &thing.kind
            && thing.at.is_within(room.floor.size())
        {
            let needs = thing.needs.as_deref().cloned();
            let bows = defs.bow_names().map(Condition::named);
            let any_bow = if thing.is_worked_by(Trigger::Arrow) { bows.reduce(Condition::or) } else { None };
            switches.push(Switch { at: thing.at, name: name.clone(), sets: *sets, needs, by: thing.by, any_bow });
        }
    }
    switches.sort_by_key(|switch| switch.at);
    switches
}

fn hazards(room: &Room) -> Vec<(Tile, Hazard)> {
    let mut hazards = Vec::new();
    for thing in &room.things {
        if let ThingKind::Hazard(hazard) = thing.kind
            && thing.at.is_within(room.floor.size())
        {
            hazards.push((thing.at, hazard));
        }
    }
    hazards.sort_unstable();
    hazards
}

impl Site {
    fn new(id: SiteId, source: RoomId, room: &Room, defs: &Defs, names: &GateNames) -> Self {
        let with_things = fixtures(room, defs);
        let fixtures: Vec<Fixture> = with_things.iter().map(|&(fixture, _)| fixture).collect();
        let hazards = hazards(room);
        let switches = switches(room, defs);
        let but_plates = switches.iter().filter(|switch| switch.by != Some(Trigger::Block));
        let things = fixtures.iter().map(|fixture| fixture.at).chain(but_plates.map(|switch| switch.at));
        Self {
            cell: room.at,
            id,
            source: source.index(),
            floor: room.floor.clone(),
            role: room.role,
            boss: room.named_boss(),
            champions: champions(&with_things),
            section: room.section,
            doors: [None; 4],
            stairs: Vec::new(),
            strength: room.strength,
            ambush: room.ambush,
            spot: room.role_spot(),
            walkable: TileSet::walkable(&room.floor),
            stair_tiles: TileSet::default(),
            reserved: things.chain(hazards.iter().map(|&(tile, _)| tile)).chain(room.role_spot()).collect(),
            gates: Vec::new(),
            gated_pickups: gated_pickups(&with_things, names),
            guards: guards(room, &fixtures),
            is_among_gates: false,
            hazards,
            fixtures,
            switches,
        }
    }

    fn add_door(&mut self, side: Direction, to: SiteId, kind: DoorKind) {
        self.doors[side as usize] = Some((to.index(), kind));
        self.reserved.insert(self.doorstep(side));
    }

    fn add_stairs(&mut self, at: Tile, to: Entry) {
        self.stairs.push(Stairs { at, to });
        self.stair_tiles.insert(at);
        self.reserved.insert(at);
    }

    /// Of several staircases that a broken level has on one tile, only the one that is taken keeps its gate.
    fn sort_gates(&mut self) {
        let mut gates = std::mem::take(&mut self.gates);
        gates.retain(|way| self.stairs_at(way.at).is_none_or(|to| (to.site_id(), to.at) == way.far_end));
        gates.sort_by_key(|way| way.at);
        self.gates = gates;
    }

    /// The staircase or doorway on `tile`, if it has a gate.
    pub(crate) fn gate_on(&self, tile: Tile) -> Option<&GatedWay> {
        let index = self.gates.binary_search_by_key(&tile, |way| way.at).ok()?;
        Some(&self.gates[index])
    }

    /// Whether the staircase or doorway on `tile` leads in one direction only.
    pub(crate) fn is_one_way(&self, tile: Tile) -> bool {
        self.gate_on(tile).is_some_and(|way| way.gate.only_from.is_some())
    }

    fn gated_pickup(&self, number: u32) -> Option<&GatedPickup> {
        let index = self.gated_pickups.binary_search_by_key(&number, |pickup| pickup.number).ok()?;
        Some(&self.gated_pickups[index])
    }

    /// What must hold for the fixture with `number` to be taken.
    pub fn needs_of(&self, number: u32) -> Option<&Condition> {
        self.gated_pickup(number)?.needs.as_ref()
    }

    /// Whether the fixture with `number` is unseen until its condition holds.
    pub(crate) fn is_hidden(&self, number: u32) -> bool {
        self.gated_pickup(number).is_some_and(|pickup| pickup.is_hidden)
    }

    /// The plate, eye or clearing switch on `tile`, and what works it.
    pub fn puzzle_on(&self, tile: Tile) -> Option<(Trigger, &Switch)> {
        self.switches.iter().filter(|switch| switch.at == tile).find_map(|switch| Some((switch.by?, switch)))
    }

    /// What must hold for the key or item on `tile` to be taken, or the switch there to be struck.
    pub fn needs_on(&self, tile: Tile) -> Option<&Condition> {
        let of_fixtures = self.numbered_fixtures().map(|(number, fixture)| (fixture.at, self.needs_of(number)));
        let of_switches = self.switches.iter().map(|switch| (switch.at, switch.needs.as_ref()));
        of_fixtures.chain(of_switches).filter(|&(at, _)| at == tile).find_map(|(_, needs)| needs)
    }

    /// The name under which the fixture with `number` is counted, if it is an item that gates ask for.
    pub(crate) fn counted_name(&self, number: u32) -> Option<&str> {
        self.gated_pickup(number)?.counts_as.as_deref()
    }

    /// The site beyond the door on `side`, and what the level asks for it.
    pub(crate) fn door(&self, side: Direction) -> Option<(SiteId, DoorKind)> {
        let (beyond, kind) = self.doors[side as usize]?;
        Some((SiteId::new(beyond), kind))
    }

    /// Where the door on `side` comes out.
    pub(crate) fn entry_beyond(&self, side: Direction, sites: &Sites) -> Option<Entry> {
        let (beyond, _) = self.door(side)?;
        Some(Entry::new(beyond, sites[beyond].doorstep(side.opposite())))
    }

    pub(crate) fn numbered_fixtures(&self) -> impl Iterator<Item = (u32, Fixture)> {
        (0..).zip(self.fixtures.iter().copied())
    }

    /// The floor tile in front of the door on `side`.
    pub fn doorstep(&self, side: Direction) -> Tile {
        self.floor.size().doorstep(side)
    }

    /// The tile of the wall in which the door on `side` is.
    pub fn doorway(&self, side: Direction) -> Tile {
        self.doorstep(side).step(side)
    }

    /// The side whose doorway is `tile`, which lies in the wall.
    pub(crate) fn doorway_at(&self, tile: Tile) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| self.doorway(side) == tile)
    }

    /// Where the staircase on `tile` leads; the first, if a broken level has several there.
    pub(crate) fn stairs_at(&self, tile: Tile) -> Option<Entry> {
        let first = self.stairs.get(self.stairs.partition_point(|stairs| stairs.at < tile))?;
        if first.at == tile { Some(first.to) } else { None }
    }

    /// Where a hero who does not walk in begins: a start room's spot, else an entrance, else any floor.
    pub(super) fn first_tile(&self) -> Option<Tile> {
        let doorsteps = |is_open: bool| {
            let fits =
                move |&side: &Direction| self.door(side).is_some_and(|(_, kind)| (kind == DoorKind::Open) == is_open);
            Direction::ALL.into_iter().filter(fits).map(|side| self.doorstep(side))
        };
        let start = if self.role == Some(Role::Start) { self.spot } else { None };
        let entrances = doorsteps(true).chain(self.stairs.iter().map(|stairs| stairs.at)).chain(doorsteps(false));
        let others = std::iter::once(self.floor.size().middle()).chain(self.walkable.iter());
        start.into_iter().chain(entrances).chain(others).find(|&tile| self.walkable.contains(tile))
    }
}

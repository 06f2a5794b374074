//! What is in an adventure's rooms.
//!
//! A room gets its floor, then its things, its enemies, its hazards and its decoration, and no step is taken back. The
//! floor has been checked for every door and staircase that it may have, and the later steps use only tiles on which
//! nothing can break a rule. Where a room is too small for what is asked, it gets something simpler.

mod checked_floor;
mod decoration;
mod drawings;
mod enemies;
mod floors;
mod groups;
mod hazards;
mod regenerate;

use std::sync::{Arc, OnceLock};

use checked_floor::{CheckedFloor, PaintedFloor};
use drawings::{Drawings, FloorKind, MOST_PLATES};
use enemies::GroupPlacer;
use floors::{FloorNeeds, FloorPicker, Places};
use levelsmith_base::{
    Chance, Defs, Entrances, Floor, Role, Room, RoomSet, Seed, Sides, Theme, Thing, Tile, TileSet, Trigger,
};

use super::request::{Purpose, RoomRequest};
use crate::generate::Generator;
use crate::generate::bounds::Bounds;
use crate::generate::contents::enemies::most_in_a_room;
use crate::generate::draws::Odds;
use crate::generate::floors::{Catalog, StairTiles};
use crate::generate::regenerate::free_tiles;
use crate::{Difficulty, Limits};

/// How often a lone pickup lies behind blocks, if the hero can do without it, and if not.
const VAULT_FOR_AN_EXTRA: Odds = Odds::percent(30);
const VAULT_FOR_WHAT_IS_NEEDED: Odds = Odds::percent(10);
/// How often a room that holds nothing has movable blocks.
const BLOCKS_IN_AN_EMPTY_ROOM: Odds = Odds::percent(12);
/// The first rooms have no hazard, and only the later half can be crowded with them.
const PERCENT_BEFORE_A_HAZARD: usize = 8;
const PERCENT_BEFORE_MANY_HAZARDS: usize = 50;

/// The floors of every theme. Its clones share what has been checked.
#[derive(Clone, Debug)]
pub(crate) struct RoomCatalog {
    themes: Arc<[OnceLock<Drawings>; Theme::ALL.len()]>,
    /// It has places for the most staircases and things that a room is asked for.
    plain: CheckedFloor,
    defs: Defs,
    has_room_set: bool,
}

impl RoomCatalog {
    pub(in crate::generate) fn new(bounds: &Bounds, room_set: Option<&RoomSet>, defs: &Defs) -> Self {
        let plain = CheckedFloor::new(PaintedFloor::bare(Floor::new(bounds.room_size)), &mut Chance::new(0));
        let plain = plain.expect("plain floor keeps the rules");
        Self { themes: Arc::default(), plain, defs: defs.clone(), has_room_set: room_set.is_some() }
    }

    /// Whether a boss room with `doors` gets its boss's arena, as it does unless a room set keeps a room for it.
    pub(in crate::generate) fn gives_arena(&self, templates: &Catalog, doors: Sides) -> bool {
        !self.has_room_set || !templates.has_one_kept_for(Role::Boss, doors)
    }

    fn drawings(&self, theme: Theme) -> &Drawings {
        self.themes[theme as usize].get_or_init(|| Drawings::new(theme, self.plain.painted.floor.size(), &self.defs))
    }
}

impl RoomRequest {
    fn trigger(&self) -> Option<Trigger> {
        self.puzzle.as_ref().map(|puzzle| puzzle.trigger)
    }

    fn must_have_enemy(&self) -> bool {
        self.purpose == Purpose::MiniBoss || self.trigger() == Some(Trigger::Clearing)
    }
}

/// Furnishes the rooms of one adventure, in the order of its tour.
pub(crate) struct RoomFurnisher<'a> {
    theme: Theme,
    difficulty: Difficulty,
    floors: FloorPicker<'a>,
    enemies: GroupPlacer<'a>,
    hazard_chance: Chance,
    decoration_chance: Chance,
    is_decorated: bool,
}

impl<'a> RoomFurnisher<'a> {
    pub(crate) fn new(generator: &'a Generator, catalog: &'a RoomCatalog, theme: Theme, seed: &Seed) -> Self {
        let difficulty = generator.bounds.difficulty;
        Self {
            theme,
            difficulty,
            floors: FloorPicker {
                drawings: catalog.drawings(theme),
                plain: &catalog.plain,
                room_set: if catalog.has_room_set { Some(&generator.catalog) } else { None },
                chance: seed.stream("floors"),
                used: Vec::new(),
                used_templates: Vec::new(),
            },
            enemies: GroupPlacer {
                names: &generator.names,
                theme,
                difficulty,
                most_in_a_room: most_in_a_room(generator.bounds.limits),
                chance: seed.stream("enemies"),
                last_group: None,
            },
            hazard_chance: seed.stream("hazards"),
            decoration_chance: seed.stream("decoration"),
            is_decorated: true,
        }
    }

    /// Lays no ornaments, as only the theme's own skin has them.
    pub(crate) fn leave_undecorated(&mut self) {
        self.is_decorated = false;
    }

    /// Gives no room more enemies than `limits` allow.
    pub(crate) fn keep_within(&mut self, limits: Limits) {
        self.enemies.most_in_a_room = most_in_a_room(limits);
    }

    /// Fills a bare `room` that has its role, and answers with the tiles of its staircases.
    pub(crate) fn furnish(&mut self, room: &mut Room, request: &RoomRequest) -> StairTiles {
        let has_switch_in_the_open = request.puzzle.is_some() && request.trigger() != Some(Trigger::Block);
        let needs = FloorNeeds {
            kind: self.draw_floor_kind(request),
            doors: request.doors,
            stairs: request.stairs,
            has_central_stairs: request.has_hidden_stairs,
            things: request.things.len() + usize::from(has_switch_in_the_open),
            must_have_enemy: request.must_have_enemy(),
        };
        let places = match request.purpose {
            Purpose::Boss(boss) => self.floors.lay_arena(room, boss, needs),
            Purpose::Start | Purpose::Ordinary | Purpose::Calm | Purpose::MiniBoss | Purpose::Chalice => {
                self.floors.lay(room, needs)
            }
        };
        let entrances = Entrances::new(request.doors, places.stairs.iter().copied());
        let mut things = request.things.clone();
        if let Some(puzzle) = &request.puzzle {
            for &tile in &places.switches {
                room.things.push(Thing::puzzle_switch(tile, puzzle.name.clone(), puzzle.trigger));
            }
            if places.switches.is_empty() {
                things.push(Thing::puzzle_switch(Tile::default(), puzzle.name.clone(), puzzle.trigger));
            }
        }
        place_things(room, things, &entrances, &places).expect("a floor is picked for its things");
        room.ambush = self.enemies.fill(room, request, &entrances, &places);
        leave_to_the_sword_what_cannot_work(room, &places);
        self.lay_hazards(room, request, &entrances);
        self.decorate(room, &places.stairs);
        room.things.sort_by_key(|thing| thing.at);
        places.stairs
    }

    /// Adds enemies to a `room` that has its floor and its things, and decides whether it is an ambush.
    pub(crate) fn add_enemies(&mut self, room: &mut Room, request: &RoomRequest, stairs: &[Tile]) {
        let entrances = Entrances::new(request.doors, stairs.iter().copied());
        room.ambush = self.enemies.fill(room, request, &entrances, &Places::default());
    }

    /// Lays the theme's ornaments, unless the room has decoration from its designer.
    pub(crate) fn decorate(&mut self, room: &mut Room, stairs: &[Tile]) {
        if self.is_decorated && room.decoration.is_empty() {
            room.decoration = decoration::decoration(room, stairs, self.theme, &mut self.decoration_chance);
        }
    }

    fn draw_floor_kind(&mut self, request: &RoomRequest) -> FloorKind {
        match request.purpose {
            Purpose::Start => return FloorKind::Start,
            Purpose::Chalice => return FloorKind::Chalice,
            Purpose::MiniBoss | Purpose::Boss(_) => return FloorKind::Champion,
            Purpose::Ordinary | Purpose::Calm => {}
        }
        if let Some(puzzle) = &request.puzzle {
            return match puzzle.trigger {
                Trigger::Block => FloorKind::Plates(puzzle.plates.clamp(1, MOST_PLATES)),
                Trigger::Arrow => FloorKind::Eye,
                Trigger::Clearing => FloorKind::Ordinary,
                #[cfg(not(feature = "exhaustive"))]
                _ => levelsmith_base::unknown_kind(),
            };
        }
        let (kind, odds) = match &request.things[..] {
            // The hardest groups need space.
            _ if request.is_before_boss => return FloorKind::Ordinary,
            [] => (FloorKind::Blocks, BLOCKS_IN_AN_EMPTY_ROOM),
            [only] if !only.kind.is_pickup() || only.needs.is_some() => return FloorKind::Ordinary,
            [_] if request.is_optional => (FloorKind::Vault, VAULT_FOR_AN_EXTRA),
            [_] if self.difficulty != Difficulty::Easy => (FloorKind::Vault, VAULT_FOR_WHAT_IS_NEEDED),
            _ => return FloorKind::Ordinary,
        };
        if odds.come_up(&mut self.floors.chance) { kind } else { FloorKind::Ordinary }
    }

    fn lay_hazards(&mut self, room: &mut Room, request: &RoomRequest, entrances: &Entrances) {
        let has_blocks = !TileSet::blocks(&room.floor).is_empty();
        let may_have =
            request.purpose == Purpose::Ordinary && !has_blocks && request.percent >= PERCENT_BEFORE_A_HAZARD;
        if may_have && hazards::odds(self.difficulty).come_up(&mut self.hazard_chance) {
            let is_crowded = self.difficulty != Difficulty::Easy && request.percent >= PERCENT_BEFORE_MANY_HAZARDS;
            hazards::lay(room, entrances, self.theme.hazard(), is_crowded, &mut self.hazard_chance);
        }
    }
}

/// Whether it is a key, an item or a switch.
fn is_sought(thing: &Thing) -> bool {
    thing.kind.name_in_conditions().is_some()
}

/// Puts the first of `things` where the floor has its treasure, and the rest round the middle. None if one has no tile.
fn place_things(room: &mut Room, things: Vec<Thing>, entrances: &Entrances, places: &Places) -> Option<()> {
    let mut treasure = places.treasure;
    for mut thing in things {
        thing.at = match treasure.take() {
            Some(tile) => tile,
            None => {
                let free = free_tiles(room, entrances) - places.own_enemies.iter().map(|enemy| enemy.at).collect();
                // One who walks to one thing should not stumble on another, nor onto stairs.
                let others = room.things.iter().map(|other| other.at).chain(entrances.tiles(room));
                let apart = free - others.collect::<TileSet>().neighbors();
                let middle = room.floor.size().middle();
                apart.nearest(middle).or_else(|| free.nearest(middle))?
            }
        };
        room.things.push(thing);
    }
    Some(())
}

/// Makes an ordinary switch of a plate that has no block, and of a clearing that has no enemy.
fn leave_to_the_sword_what_cannot_work(room: &mut Room, places: &Places) {
    let has_enemy = room.enemies().next().is_some();
    for thing in &mut room.things {
        let lacks_block = thing.by == Some(Trigger::Block) && places.switches.is_empty();
        let lacks_enemy = thing.by == Some(Trigger::Clearing) && !has_enemy;
        if lacks_block || lacks_enemy {
            thing.by = None;
        }
    }
}

//! The number of each tile of a dungeon's or a stage's tileset.
//!
//! Designers repaint the image, and games know tiles by number, so a tile keeps its number when others are added. All that
//! is built in has a fixed one. Without a skin, declared names follow in the order of the alphabet, as programs expect.
//! With a skin, each has the number that its own text gives.

use std::collections::BTreeSet;

use levelsmith_art::{GateArt, GateLook, Openness, Scenery, Skin};
use levelsmith_base::{
    Color, Defs, Direction, DoorKind, Hazard, Item, Name, Props, Role, RoomMap, Species, Terrain, ThingKind,
    stable_hash,
};

use super::{Look, NEW_SWITCH, Tileset};

const ITEMS_OF_VERSION_2: [Item; 1] = [Item::SmallKey];

/// Where the unseen tiles begin: one for each printable ASCII character, from the space on.
const FIRST_UNSEEN: u32 = 160;
const FIRST_OF_GATES: u32 = 256;
/// The gates grow with the names of switches, so the hazards lie at the far end of their numbers.
const FIRST_HAZARD: u32 = 380;
/// Where declared names begin with a skin, and how many numbers their texts choose from.
const FIRST_NAMED: u32 = 384;
const NUMBERS_FOR_NAMES: u64 = 256;
/// No export has given a higher number.
const HIGHEST_EARLIER: u32 = 1 << 16;

/// A tile of the export that is being replaced.
pub(crate) struct EarlierTile {
    pub(crate) number: u32,
    pub(crate) class: String,
    pub(crate) properties: Props,
}

/// All that decides the tileset of a level with rooms.
pub(crate) struct RoomsTileset<'a> {
    pub(crate) map: &'a RoomMap,
    pub(crate) defs: &'a Defs,
    pub(crate) scenery: Scenery,
    pub(crate) has_gates: bool,
    pub(crate) skin: Option<&'a Skin>,
    pub(crate) earlier: &'a [EarlierTile],
}

impl RoomsTileset<'_> {
    /// All that a level of its kind can hold, whether or not this one does, so that a designer can add it.
    pub(crate) fn make(&self) -> Tileset {
        let skin = self.skin.unwrap_or(Skin::built_in());
        let mut tileset = Tileset::empty(self.defs.clone(), self.scenery, skin);
        tileset.add_from(0, built_in_looks(self.scenery));
        if self.has_gates {
            self.add_gates(&mut tileset);
        }
        if self.skin.is_some() {
            self.add_names_by_text(&mut tileset);
        } else {
            self.add_names_in_order(&mut tileset);
        }
        // They come last, so that they move no declared name.
        if self.has_gates {
            tileset.add_from(FIRST_HAZARD, Hazard::ALL.iter().map(|&hazard| Look::Thing(ThingKind::Hazard(hazard))));
        }
        tileset
    }

    fn add_gates(&self, tileset: &mut Tileset) {
        let art = GateArt::new(self.map, self.defs, self.skin.unwrap_or(Skin::built_in()));
        let mut looks = Vec::from(ITEMS_OF_VERSION_2.map(|item| Look::Thing(ThingKind::Item(item.into()))));
        looks.push(Look::switch(NEW_SWITCH));
        let states = [Openness::SHUT, Openness::OPEN];
        let plain = [
            GateLook::SmallKeyLock,
            GateLook::Toll,
            GateLook::Barred,
            GateLook::Bar,
            GateLook::LedgeTop,
            GateLook::LedgeFoot,
        ];
        let on_each_side = |gate| Direction::ALL.map(|side| Look::Gate(gate, side));
        looks.extend(plain.into_iter().chain(states.map(GateLook::Grille)).flat_map(on_each_side));
        for name in switch_names(self.map) {
            let barriers = states.map(|openness| GateLook::Barrier(art.switch_style(name), openness));
            looks.extend(barriers.into_iter().flat_map(on_each_side));
            looks.push(Look::switch(name));
        }
        for thing in self.map.rooms.iter().flat_map(|room| &room.things) {
            if let Some((trigger, name)) = thing.puzzle() {
                let look = Look::Puzzle(trigger, name.clone());
                tileset.switch_icons.insert(look.clone(), art.icon_worked_by(&thing.kind, thing.by));
                looks.push(look);
            }
        }
        for look in &looks {
            if let Look::Thing(kind @ ThingKind::Switch { .. }) = look {
                tileset.switch_icons.insert(look.clone(), art.thing_icon(kind));
            }
        }
        tileset.add_from(FIRST_OF_GATES, looks);
    }

    /// A name that the earlier export had keeps the number that it had there.
    fn add_names_in_order(&self, tileset: &mut Tileset) {
        let names = declared_looks(self.defs);
        for look in &names {
            let (class, properties) = tileset.describe(look);
            let naming = if matches!(look, Look::Mark(_)) { ["mark"; 2] } else { ["species", "name"] };
            let is_same = |tile: &&EarlierTile| {
                let is_same_class = matches!(look, Look::Mark(_)) || tile.class == class;
                is_same_class && naming.iter().all(|&name| tile.properties.get(name) == properties.get(name))
            };
            if let Some(earlier) = self.earlier.iter().rfind(is_same)
                && earlier.number <= HIGHEST_EARLIER
            {
                tileset.add_from(earlier.number, [look.clone()]);
            }
        }
        tileset.add_from(0, names);
    }

    /// Two texts may give one number. The names that the level uses choose first, so that a new one moves none of them.
    fn add_names_by_text(&self, tileset: &mut Tileset) {
        let mut names = declared_looks(self.defs);
        let built_in = tileset.looks().map(|(_, look)| look.clone()).collect::<Vec<_>>();
        for look in built_in.iter().chain(&names.clone()) {
            match *look {
                Look::Mark(mark @ ' '..='~') => {
                    tileset.add_from(FIRST_UNSEEN + u32::from(mark) - u32::from(' '), [Look::Unseen(mark)]);
                }
                Look::Mark(mark) => names.push(Look::Unseen(mark)),
                _ => {}
            }
        }
        let used = used_looks(self.map);
        names.sort_by_key(|look| !used.contains(look));
        for look in names {
            let text = match &look {
                Look::Mark(mark) => mark.to_string(),
                Look::Unseen(mark) => format!("unseen {mark}"),
                Look::Thing(ThingKind::Enemy(name)) => format!("species {name}"),
                Look::Thing(ThingKind::Item(name)) => format!("item {name}"),
                other => unreachable!("{other:?} is not declared"),
            };
            tileset.add_from(FIRST_NAMED + (stable_hash(text.as_bytes()) % NUMBERS_FOR_NAMES) as u32, [look]);
        }
    }
}

fn built_in_looks(scenery: Scenery) -> Vec<Look> {
    let is_stage = scenery == Scenery::Stage;
    let terrains = if is_stage { &[Terrain::Floor, Terrain::Solid, Terrain::Water] } else { Terrain::ALL };
    let colors = if is_stage { &[] } else { Color::ALL };
    let mut looks: Vec<_> = terrains.iter().map(|terrain| Look::Mark(terrain.mark())).collect();
    looks.extend(["marker", "torch"].map(|name| Look::Thing(ThingKind::Marker(name.into()))));
    looks.push(Look::Role(Role::Start));
    if is_stage {
        looks.extend([ThingKind::Exit, ThingKind::Chest, ThingKind::Spawner].map(Look::Thing));
    } else {
        looks.extend([Look::Role(Role::Boss), Look::Role(Role::Chalice), Look::Stairs]);
        looks.extend(colors.iter().map(|&color| Look::Thing(ThingKind::Key(color))));
        looks.extend(Species::ALL.iter().map(|&species| Look::Thing(ThingKind::Enemy(species.into()))));
        let items = Item::ALL.iter().filter(|item| !ITEMS_OF_VERSION_2.contains(item));
        looks.extend(items.map(|&item| Look::Thing(ThingKind::Item(item.into()))));
    }
    for section in [None].into_iter().chain(colors.iter().copied().map(Some)) {
        let doors = match section {
            None if is_stage => vec![DoorKind::Open],
            None => vec![DoorKind::Open, DoorKind::Cracked],
            Some(color) => vec![DoorKind::Locked(color.into())],
        };
        for side in Direction::ALL {
            looks.extend([true, false].map(|is_corner| Look::Wall { section, side, is_corner }));
            looks.extend(doors.iter().map(|&door| Look::Doorway(door, side)));
        }
    }
    looks
}

fn declared_looks(defs: &Defs) -> Vec<Look> {
    let mut looks: Vec<_> = defs.tiles.keys().map(|&mark| Look::Mark(mark)).collect();
    looks.extend(defs.species.keys().map(|name| Look::Thing(ThingKind::Enemy(Name::Own(name.clone())))));
    looks.extend(defs.items.keys().map(|name| Look::Thing(ThingKind::Item(Name::Own(name.clone())))));
    looks
}

fn used_looks(map: &RoomMap) -> BTreeSet<Look> {
    let mut looks = BTreeSet::new();
    for room in &map.rooms {
        looks.extend(room.floor.own_marks().flat_map(|(_, mark)| [Look::Mark(mark), Look::Unseen(mark)]));
        looks.extend(room.things.iter().map(|thing| Look::thing(&thing.kind)));
    }
    looks
}

fn switch_names(map: &RoomMap) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for thing in map.rooms.iter().flat_map(|room| &room.things) {
        if let ThingKind::Switch { name, .. } = &thing.kind {
            names.insert(&**name);
        }
    }
    names
}

//! The tiles that an export is drawn with. Each way round is a tile of its own, as not every engine can turn one.

mod numbering;

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_art::{Doorway, GateLook, Point, Rect, Rgba, Scene, Scenery, Skin, TILE, TileArt, pill, sprites};
use levelsmith_base::{Color, Defs, Direction, DoorKind, Props, Role, Terrain, ThingKind, Trigger};
use levelsmith_pill::{Hue, Piece};
use serde_json::json;

pub(crate) use numbering::{EarlierTile, RoomsTileset};

pub(crate) const COLUMNS: u32 = 16;
/// The name of the switch that every tileset with gates has, for a designer to stamp and rename.
pub(crate) const NEW_SWITCH: &str = "switch";

/// What a tile of the tileset shows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Look {
    /// The tile of a room with this mark.
    Mark(char),
    /// The same with no picture, for a place that the tiles of a skin show but cannot name.
    Unseen(char),
    Wall {
        section: Option<Color>,
        side: Direction,
        is_corner: bool,
    },
    /// A locked door shows its first key only.
    Doorway(DoorKind, Direction),
    Gate(GateLook, Direction),
    Thing(ThingKind),
    /// A plate, an eye or a clearing switch, by its name.
    Puzzle(Trigger, Arc<str>),
    Role(Role),
    Stairs,
    /// The piece with this mark, and the side of its other half.
    Piece(char, Option<Direction>),
}

impl Look {
    /// The tileset has one tile for all the variants of a floor, and for all the shapes of a terrain.
    pub(crate) fn of_tile(art: TileArt) -> Self {
        match art {
            TileArt::Floor { .. } | TileArt::Threshold { .. } => Self::Mark(Terrain::Floor.mark()),
            TileArt::Terrain { mark, .. } => Self::Mark(mark),
            TileArt::Wall { section, side, is_corner } => Self::Wall { section, side, is_corner },
            TileArt::Gate { look, side } => Self::Gate(look, side),
            TileArt::Doorway { doorway, side } => {
                let door = match doorway {
                    Doorway::Open => DoorKind::Open,
                    Doorway::Cracked => DoorKind::Cracked,
                    Doorway::Locked(keys) => DoorKind::Locked(keys.iter().take(1).collect()),
                    Doorway::Wall | Doorway::Shut | Doorway::Blasted => unreachable!("no level's door is {doorway:?}"),
                };
                Self::Doorway(door, side)
            }
        }
    }

    /// All markers but torches look the same, and so do the switches of one name.
    pub(crate) fn thing(kind: &ThingKind) -> Self {
        match kind {
            ThingKind::Marker(name) if sprites::is_torch(name) => Self::Thing(ThingKind::Marker("torch".into())),
            ThingKind::Marker(_) => Self::Thing(ThingKind::Marker("marker".into())),
            ThingKind::Switch { name, .. } => Self::switch(name),
            ThingKind::Enemy(_)
            | ThingKind::Key(_)
            | ThingKind::Item(_)
            | ThingKind::Hazard(_)
            | ThingKind::Exit
            | ThingKind::Chest
            | ThingKind::Spawner => Self::Thing(kind.clone()),
        }
    }

    pub(crate) fn switch(name: &str) -> Self {
        Self::Thing(ThingKind::Switch { name: name.into(), sets: None })
    }
}

pub(crate) struct Tileset {
    /// By number. Some numbers have no tile.
    looks: BTreeMap<u32, Look>,
    numbers: BTreeMap<Look, u32>,
    /// A switch is drawn in the style of its name, which depends on the level.
    switch_icons: BTreeMap<Look, Scene>,
    pub(crate) defs: Defs,
    scenery: Scenery,
    pub(crate) skin: Skin,
}

impl Tileset {
    fn empty(defs: Defs, scenery: Scenery, skin: &Skin) -> Self {
        Self {
            looks: BTreeMap::new(),
            numbers: BTreeMap::new(),
            switch_icons: BTreeMap::new(),
            defs,
            scenery,
            skin: skin.clone(),
        }
    }

    pub(crate) fn for_bottles() -> Self {
        let diseases = Hue::ALL.map(|hue| Look::Piece(Piece::Disease(hue).mark(), None));
        let links = [None].into_iter().chain(Direction::ALL.map(Some));
        let halves = links.flat_map(|link| Hue::ALL.map(|hue| Look::Piece(Piece::Half(hue).mark(), link)));
        let mut tileset = Self::empty(Defs::default(), Scenery::default(), Skin::built_in());
        tileset.add_from(0, diseases.into_iter().chain(halves));
        tileset
    }

    /// Gives each of `looks` that has no number the next free one, from `first` on.
    fn add_from(&mut self, first: u32, looks: impl IntoIterator<Item = Look>) {
        let mut number = first;
        for look in looks {
            if self.numbers.contains_key(&look) {
                continue;
            }
            while self.looks.contains_key(&number) {
                number += 1;
            }
            self.numbers.insert(look.clone(), number);
            self.looks.insert(number, look);
        }
    }

    /// Each look with its number, in the order of those.
    pub(crate) fn looks(&self) -> impl Iterator<Item = (u32, &Look)> {
        self.looks.iter().map(|(&number, look)| (number, look))
    }

    pub(crate) fn look(&self, number: u32) -> &Look {
        &self.looks[&number]
    }

    /// The place of `look` in the image, counted from 0 in reading order.
    pub(crate) fn number(&self, look: &Look) -> Option<u32> {
        self.numbers.get(look).copied()
    }

    pub(crate) fn rows(&self) -> u32 {
        self.looks.last_key_value().map_or(0, |(last, _)| last / COLUMNS + 1)
    }

    pub(crate) fn scene(&self) -> Scene {
        let bounds = Rect::new(0.0, 0.0, COLUMNS as f32 * TILE, self.rows() as f32 * TILE);
        let mut scene = Scene::with_skin(bounds, Rgba::CLEAR, &self.skin);
        for (number, look) in self.looks() {
            let [x, y] = [number % COLUMNS, number / COLUMNS].map(|place| place as f32 * TILE);
            scene.place(self.draw(look), Point::new(x, y), 1.0);
        }
        scene
    }

    fn draw(&self, look: &Look) -> Scene {
        let skin = &self.skin;
        let turned = |sprite, side: Direction| {
            let mut scene = Scene::with_skin(Rect::new(0.0, 0.0, TILE, TILE), Rgba::CLEAR, skin);
            scene.sprite_in(sprite, scene.bounds).turn(side as u8);
            scene
        };
        match *look {
            Look::Mark(mark) => skin.tile_icon(mark, &self.defs, self.scenery),
            Look::Unseen(_) => Scene::with_skin(Rect::new(0.0, 0.0, TILE, TILE), Rgba::CLEAR, skin),
            Look::Wall { section, side, is_corner: true } => turned(skin.wall_corner(self.scenery, section), side),
            Look::Wall { section, side, is_corner: false } => turned(skin.wall(self.scenery, section), side),
            Look::Doorway(door, side) => turned(skin.doorway(door.into()).expect("every door has a picture"), side),
            Look::Gate(gate, side) => gate.icon(skin, side),
            Look::Thing(ThingKind::Switch { .. }) | Look::Puzzle(..) => self.switch_icons[look].clone(),
            Look::Thing(ref kind) => skin.thing_icon(kind, &self.defs),
            Look::Role(role) => skin.sprite_icon(skin.role(role)),
            Look::Stairs => skin.sprite_icon(skin.stairs()),
            Look::Piece(mark, link) => {
                let piece = Piece::from_mark(mark).expect("the mark was taken from a piece");
                skin.sprite_icon(pill::piece_sprite(piece, link))
            }
        }
    }

    /// The class of a tile, and what an engine, or an import, needs to know of it.
    pub(crate) fn describe(&self, look: &Look) -> (String, Props) {
        let (class, properties) = match look {
            Look::Mark(mark) | Look::Unseen(mark) => {
                let terrain = self.defs.terrain_of(*mark).expect("a tileset's marks are built in or declared");
                let mut properties = json!({"mark": mark, "solid": !terrain.is_walkable()});
                if let Some(name) = self.defs.tiles.get(mark).and_then(|def| def.name.as_deref()) {
                    properties["name"] = name.into();
                }
                (terrain.name(), properties)
            }
            Look::Wall { .. } => ("wall", json!({"solid": true})),
            Look::Doorway(..) | Look::Gate(..) => ("doorway", json!({})),
            Look::Thing(ThingKind::Enemy(species)) => ("enemy", json!({"species": species.to_string()})),
            Look::Thing(ThingKind::Key(color)) => ("key", json!({"color": color})),
            Look::Thing(ThingKind::Item(name)) => ("item", json!({"name": name.to_string()})),
            Look::Thing(ThingKind::Marker(name)) => ("marker", json!({"name": name})),
            Look::Thing(ThingKind::Switch { name, .. }) => ("switch", json!({"name": name})),
            Look::Thing(ThingKind::Hazard(hazard)) => ("hazard", json!({"name": hazard})),
            Look::Puzzle(by, name) => ("switch", json!({"name": name, "by": by})),
            Look::Thing(ThingKind::Exit) => ("exit", json!({})),
            Look::Thing(ThingKind::Chest) => ("chest", json!({})),
            Look::Thing(ThingKind::Spawner) => ("spawner", json!({})),
            Look::Role(role) => (role.name(), json!({})),
            Look::Stairs => ("stairs", json!({})),
            Look::Piece(mark, _) if mark.is_ascii_uppercase() => ("disease", json!({"mark": mark})),
            Look::Piece(mark, None) => ("half", json!({"mark": mark})),
            Look::Piece(mark, Some(link)) => ("half", json!({"link": link, "mark": mark})),
        };
        (class.to_owned(), crate::records::record(properties))
    }
}

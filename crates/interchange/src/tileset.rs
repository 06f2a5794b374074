//! The tiles that an export is drawn with. Each way round is a tile of its own, as not every engine can turn one.

use std::collections::BTreeMap;

use levelsmith_art::{Doorway, ImageError, Point, Rect, Rgba, Scene, Scenery, TILE, icons, pill, sprites};
use levelsmith_base::{Color, Defs, Direction, DoorKind, Item, Name, Props, Role, Species, Terrain, ThingKind};
use levelsmith_pill::{Hue, Piece};
use serde_json::json;

/// The side of a tile, in pixels.
pub(crate) const SIDE: i64 = TILE as i64;
pub(crate) const COLUMNS: usize = 16;

/// What a tile shows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Look {
    /// The tile of a room with this mark.
    Ground(char),
    Wall {
        section: Option<Color>,
        side: Direction,
        is_corner: bool,
    },
    /// A locked door shows its first key only.
    Doorway(DoorKind, Direction),
    Thing(ThingKind),
    Role(Role),
    Stairs,
    /// The piece with this mark, and the side of its other half.
    Piece(char, Option<Direction>),
}

impl Look {
    pub(crate) fn doorway(door: DoorKind, side: Direction) -> Self {
        Self::Doorway(door.keys().iter().next().map_or(door, |key| DoorKind::Locked(key.into())), side)
    }

    pub(crate) fn thing(kind: &ThingKind) -> Self {
        match kind {
            ThingKind::Marker(name) if !name.eq_ignore_ascii_case("torch") => {
                Self::Thing(ThingKind::Marker("marker".into()))
            }
            ThingKind::Marker(_) => Self::Thing(ThingKind::Marker("torch".into())),
            _ => Self::Thing(kind.clone()),
        }
    }
}

pub(crate) struct Tileset {
    pub(crate) looks: Vec<Look>,
    numbers: BTreeMap<Look, usize>,
    defs: Defs,
    scenery: Scenery,
}

impl Tileset {
    /// All that a level of its kind can hold, whether or not this one does, so that a designer can add it.
    pub(crate) fn for_rooms(scenery: Scenery, defs: &Defs) -> Self {
        let is_stage = scenery == Scenery::Stage;
        let (terrains, colors) = if is_stage { (&Terrain::ALL[..3], &[][..]) } else { (Terrain::ALL, Color::ALL) };
        let mut looks: Vec<_> = terrains.iter().map(|terrain| Look::Ground(terrain.mark())).collect();
        looks.extend(["marker", "torch"].map(|name| Look::Thing(ThingKind::Marker(name.into()))));
        looks.push(Look::Role(Role::Start));
        if is_stage {
            looks.extend([ThingKind::Exit, ThingKind::Chest, ThingKind::Spawner].map(Look::Thing));
        } else {
            looks.extend([Look::Role(Role::Boss), Look::Role(Role::Chalice), Look::Stairs]);
            let keys = colors.iter().map(|&color| ThingKind::Key(color));
            let enemies = Species::ALL.iter().map(|&species| ThingKind::Enemy(species.into()));
            looks.extend(
                keys.chain(enemies).chain(Item::ALL.iter().map(|&item| ThingKind::Item(item.into()))).map(Look::Thing),
            );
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
        // The designer's own come last, so that the built-in tiles have the same numbers in every export.
        looks.extend(defs.tiles.keys().map(|&mark| Look::Ground(mark)));
        looks.extend(defs.species.keys().map(|name| Look::Thing(ThingKind::Enemy(Name::Own(name.clone())))));
        looks.extend(defs.items.keys().map(|name| Look::Thing(ThingKind::Item(Name::Own(name.clone())))));
        Self::new(looks, defs.clone(), scenery)
    }

    pub(crate) fn for_bottles() -> Self {
        let diseases = Hue::ALL.map(|hue| Look::Piece(Piece::Disease(hue).mark(), None));
        let links = [None].into_iter().chain(Direction::ALL.map(Some));
        let halves = links.flat_map(|link| Hue::ALL.map(|hue| Look::Piece(Piece::Half(hue).mark(), link)));
        Self::new(diseases.into_iter().chain(halves).collect(), Defs::default(), Scenery::default())
    }

    fn new(looks: Vec<Look>, defs: Defs, scenery: Scenery) -> Self {
        Self { numbers: looks.iter().cloned().zip(0..).collect(), looks, defs, scenery }
    }

    /// The place of `look` in the image, counted from 0 in reading order.
    pub(crate) fn number(&self, look: &Look) -> Option<usize> {
        self.numbers.get(look).copied()
    }

    /// The left and top of tile `number` in the image, in pixels.
    pub(crate) fn corner(number: usize) -> [i64; 2] {
        [number % COLUMNS, number / COLUMNS].map(|place| place as i64 * SIDE)
    }

    /// The image's width and height, in pixels.
    pub(crate) fn size(&self) -> [i64; 2] {
        [COLUMNS, self.looks.len().div_ceil(COLUMNS)].map(|count| count as i64 * SIDE)
    }

    pub(crate) fn to_png(&self) -> Result<Vec<u8>, ImageError> {
        let [width, height] = self.size();
        let mut scene = Scene::new(Rect::new(0.0, 0.0, width as f32, height as f32), Rgba::CLEAR);
        for (number, look) in self.looks.iter().enumerate() {
            let [x, y] = Self::corner(number);
            scene.place(self.draw(look), Point::new(x as f32, y as f32), 1.0);
        }
        scene.to_png(1.0)
    }

    fn draw(&self, look: &Look) -> Scene {
        let turned = |sprite: Option<_>, side: Direction| {
            let mut scene = Scene::new(Rect::new(0.0, 0.0, TILE, TILE), Rgba::CLEAR);
            sprite.into_iter().for_each(|sprite| _ = scene.sprite(sprite, Point::ZERO).turn(side as u8));
            scene
        };
        match *look {
            Look::Ground(mark) => icons::tile(mark, &self.defs, self.scenery),
            Look::Wall { section, side, is_corner } => {
                turned(Some(self.scenery.wall_and_corner(section)[usize::from(is_corner)]), side)
            }
            Look::Doorway(door, side) => turned(Doorway::from(door).sprite(), side),
            Look::Thing(ref kind) => icons::thing(kind, &self.defs),
            Look::Role(role) => icons::sprite(sprites::role(role)),
            Look::Stairs => icons::sprite(sprites::stairs()),
            Look::Piece(mark, link) => {
                turned(Piece::from_mark(mark).map(|piece| pill::piece_sprite(piece, link)), Direction::Up)
            }
        }
    }

    /// The class of a tile, and what an engine, or an import, needs to know of it.
    pub(crate) fn describe(&self, look: &Look) -> (String, Props) {
        let (class, properties) = match look {
            Look::Ground(mark) => {
                let terrain = self.defs.terrain_of(*mark).unwrap_or(Terrain::Floor);
                (terrain.name(), json!({"mark": mark, "solid": !terrain.is_walkable()}))
            }
            Look::Wall { .. } => ("wall", json!({"solid": true})),
            Look::Doorway(..) => ("doorway", json!({})),
            Look::Thing(ThingKind::Enemy(species)) => ("enemy", json!({"species": species.to_string()})),
            Look::Thing(ThingKind::Key(color)) => ("key", json!({"color": color})),
            Look::Thing(ThingKind::Item(name)) => ("item", json!({"name": name.to_string()})),
            Look::Thing(ThingKind::Marker(name)) => ("marker", json!({"name": name})),
            Look::Thing(other) => return (other.to_string(), Props::new()),
            Look::Role(role) => (role.name(), json!({})),
            Look::Stairs => ("stairs", json!({})),
            Look::Piece(mark, _) if mark.is_ascii_uppercase() => ("disease", json!({"mark": mark})),
            Look::Piece(mark, None) => ("half", json!({"mark": mark})),
            Look::Piece(mark, Some(link)) => ("half", json!({"link": link, "mark": mark})),
        };
        (class.to_owned(), crate::plan::record(properties))
    }
}

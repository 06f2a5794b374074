//! A skin's floors, terrain, walls and doors. Walls and doors are drawn for the top side, and turned for the others.

use levelsmith_base::{Color, Direction, Terrain};
use levelsmith_level::skin::{Part, TileRole};

use super::SpriteFile::Rooms;
use super::{Figure, Skin};
use crate::{Doorway, Scenery, Sprite};

/// The plain floor, and then the worn ones.
#[derive(Clone, Copy)]
pub(crate) struct Floors<'a>(&'a [Sprite]);

impl Floors<'_> {
    /// The floor of a tile whose variant is `variant`. Over half of them are plain.
    #[inline]
    pub(crate) fn pick(self, variant: u16) -> Sprite {
        let count = self.0.len();
        self.0[(usize::from(variant) % (2 * count)).saturating_sub(count)]
    }
}

/// The strips that edge water.
#[derive(Clone, Copy)]
pub(crate) struct Banks {
    pub(crate) top: Sprite,
    pub(crate) side: Sprite,
    /// Where land touches the water only at a corner.
    pub(crate) corner: Sprite,
}

impl Skin {
    /// A still tile of `terrain`.
    pub(crate) fn terrain(&self, scenery: Scenery, terrain: Terrain) -> Sprite {
        match (terrain, scenery) {
            (Terrain::Floor, _) => self.floors(scenery).0[0],
            (Terrain::Solid, Scenery::Dungeon) => self.sprite(Rooms, "solid"),
            (Terrain::Solid, Scenery::Stage) => self.sprite(Rooms, "boulder"),
            (Terrain::Water, _) => self.water(0),
            (Terrain::Spikes, _) => self.spikes(true),
            (Terrain::Block, _) => self.block(),
        }
    }

    pub(crate) fn floors(&self, scenery: Scenery) -> Floors<'_> {
        match scenery {
            Scenery::Dungeon => Floors(self.frames(Rooms, "floor")),
            Scenery::Stage => Floors(self.frames(Rooms, "ground")),
        }
    }

    pub(crate) fn water(&self, wave: usize) -> Sprite {
        self.frame(Rooms, "water", wave)
    }

    pub(crate) fn banks(&self) -> Banks {
        Banks {
            top: self.sprite(Rooms, "bank-top"),
            side: self.sprite(Rooms, "bank"),
            corner: self.sprite(Rooms, "bank-corner"),
        }
    }

    pub(crate) fn block(&self) -> Sprite {
        self.sprite(Rooms, "block")
    }

    pub(crate) fn spikes(&self, raised: bool) -> Sprite {
        self.frame(Rooms, "spikes", raised.into())
    }

    /// A tile of the top wall of a room in `section`.
    #[doc(hidden)]
    pub fn wall(&self, scenery: Scenery, section: Option<Color>) -> Sprite {
        self.masonry("wall", scenery, section)
    }

    /// The top left corner of a room in `section`.
    #[doc(hidden)]
    pub fn wall_corner(&self, scenery: Scenery, section: Option<Color>) -> Sprite {
        self.masonry("corner", scenery, section)
    }

    fn masonry(&self, piece: &str, scenery: Scenery, section: Option<Color>) -> Sprite {
        match (section, scenery) {
            (Some(color), _) => self.sprite(Rooms, &[piece, color.name()].join("-")),
            (None, Scenery::Dungeon) => self.sprite(Rooms, piece),
            (None, Scenery::Stage) => self.sprite(Rooms, &[piece, "wild"].join("-")),
        }
    }

    pub(crate) fn own_doorway(&self, doorway: Doorway) -> Option<&Figure> {
        match doorway {
            Doorway::Wall => None,
            Doorway::Open => self.part(Part::OpenDoor),
            Doorway::Shut => self.part(Part::ShutDoor),
            Doorway::Locked(keys) => {
                let of_color = keys.iter().next().and_then(|color| self.part(Part::door_of(color)));
                of_color.or_else(|| self.part(Part::LockedDoor))
            }
            Doorway::Cracked => self.part(Part::CrackedWall),
            Doorway::Blasted => self.part(Part::BlastedWall),
        }
    }

    /// What is drawn over the top wall's middle tile, if anything.
    #[doc(hidden)]
    pub fn doorway(&self, doorway: Doorway) -> Option<Sprite> {
        if let Some(figure) = self.own_doorway(doorway) {
            return Some(figure.in_wall(Direction::Up, 0).sprite);
        }
        let name = match doorway {
            Doorway::Wall => return None,
            Doorway::Open => "passage",
            Doorway::Shut => "bars",
            // A lock with no keys breaks the rules, and is drawn all the same.
            Doorway::Locked(keys) => &format!("door-{}", keys.iter().next().unwrap_or(Color::White)),
            Doorway::Cracked => "crack",
            Doorway::Blasted => "rubble",
        };
        Some(self.sprite(Rooms, name))
    }

    /// Whether nothing is drawn in `doorway`. The built-in open one is the shadow of posts that only built-in walls have.
    pub(crate) fn leaves_bare(&self, doorway: Doorway, section: Option<Color>) -> bool {
        doorway == Doorway::Open
            && self.own_doorway(doorway).is_none()
            && self.tiling(section, TileRole::Wall).is_some()
    }

    /// The post on either side of a door.
    pub(crate) fn jamb(&self) -> Sprite {
        self.sprite(Rooms, "jamb")
    }
}

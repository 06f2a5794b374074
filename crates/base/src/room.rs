//! A room and the things in it.

use std::sync::Arc;

use crate::names::named;
use crate::{Boss, Cell, Color, Colors, Condition, Decoration, Extra, Floor, Hazard, Item, Name, Species, Tile};

named! {
    /// What a room is for. A stage has a start only.
    Role { Start, Boss, Chalice }
}

named! {
    /// What works a switch in the place of the sword: an arrow, a block on each switch of its name in the room, or the
    /// death of the room's last enemy.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Trigger { Arrow, Block, Clearing }
}

/// A room of a dungeon or a stage. A field that the level's kind does not have keeps its default.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// Its place on the grid.
    pub at: Cell,
    /// What it is for.
    pub role: Option<Role>,
    /// Where the role's hero, boss or chalice stands, if not in the middle. See [`Room::role_spot`].
    pub spot: Option<Tile>,
    /// Dungeons: which boss a boss room holds, if not the usual one.
    pub boss: Option<Boss>,
    /// Dungeons: the colour of its section, or none in the open section.
    pub section: Option<Color>,
    /// Dungeons: how strong all of its enemies are, from 1 to 99.
    pub strength: u8,
    /// Dungeons: whether every way out shuts until its enemies are dead.
    pub ambush: bool,
    /// Whether regenerating leaves it as it is.
    pub pinned: bool,
    /// The name of the pre-made room that it came from.
    pub template: Option<Arc<str>>,
    /// Dungeons: the id of the mission's place that it belongs to.
    pub place: Option<Arc<str>>,
    /// Dungeons: a name for its cluster, which is called what the first of its rooms that has one says.
    pub cluster_name: Option<Arc<str>>,
    /// Its tiles.
    pub floor: Floor,
    /// What lies on them and on its walls, for the looks alone.
    pub decoration: Decoration,
    /// What stands on them.
    pub things: Vec<Thing>,
    /// The designer's `id` and `props`.
    pub extra: Extra,
}

impl Room {
    /// An empty room with no role.
    #[inline]
    pub fn new(at: Cell, floor: Floor) -> Self {
        Self {
            at,
            role: None,
            spot: None,
            boss: None,
            section: None,
            strength: 1,
            ambush: false,
            pinned: false,
            template: None,
            place: None,
            cluster_name: None,
            floor,
            decoration: Decoration::default(),
            things: Vec::new(),
            extra: Extra::default(),
        }
    }

    /// Where the hero, boss or chalice stands, if the room has a role.
    #[inline]
    pub fn role_spot(&self) -> Option<Tile> {
        self.role.map(|_| self.spot.unwrap_or(self.floor.size().middle()))
    }

    /// Its `boss`, which counts only while it is the boss room.
    #[inline]
    pub fn named_boss(&self) -> Option<Boss> {
        if self.role == Some(Role::Boss) { self.boss } else { None }
    }

    /// The things that the rules and the games see: all but markers.
    #[inline]
    pub fn things_in_play(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| !matches!(thing.kind, ThingKind::Marker(_)))
    }

    /// The colours of the keys that lie in it.
    #[doc(hidden)]
    pub fn keys(&self) -> Colors {
        let mut keys = Colors::NONE;
        for thing in &self.things {
            if let ThingKind::Key(color) = thing.kind {
                keys = keys.with(color);
            }
        }
        keys
    }

    /// Its enemies.
    #[inline]
    pub fn enemies(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| matches!(thing.kind, ThingKind::Enemy(_)))
    }
}

/// Something that stands on a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thing {
    /// Its tile.
    pub at: Tile,
    /// What it is.
    pub kind: ThingKind,
    /// Dungeons: what must hold for a key or an item to be taken, or a switch to be struck.
    pub needs: Option<Box<Condition>>,
    /// Dungeons: whether a key or an item is unseen until its `needs` hold.
    pub is_hidden: bool,
    /// Dungeons: what works a switch, if not the sword. Such a switch is only ever set on.
    pub by: Option<Trigger>,
    /// Dungeons: whether an enemy is a mini-boss.
    pub is_champion: bool,
    /// The designer's `id` and `props`.
    pub extra: Extra,
}

impl Thing {
    /// A thing with no condition, `id` or `props`.
    #[inline]
    pub fn new(at: Tile, kind: ThingKind) -> Self {
        Self { at, kind, needs: None, is_hidden: false, by: None, is_champion: false, extra: Extra::default() }
    }
}

/// What a thing is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum ThingKind {
    /// Dungeons: an enemy.
    Enemy(Name<Species>),
    /// Dungeons: a key.
    Key(Color),
    /// Dungeons: an item.
    Item(Name<Item>),
    /// A free name, such as a torch, which no rule and no game sees.
    Marker(Arc<str>),
    /// Stages: the way to the next stage.
    Exit,
    /// Stages: a treasure chest.
    Chest,
    /// Stages: where enemies appear.
    Spawner,
    /// Dungeons: a switch, which a stroke of the sword works. Those of one name share one state, and begin off.
    Switch {
        /// What conditions call it.
        name: Arc<str>,
        /// Whether a stroke only sets it on, or only off. With none, it turns it over.
        sets: Option<bool>,
    },
    /// Dungeons: a hazard, which is never used up or destroyed.
    Hazard(Hazard),
}

impl ThingKind {
    /// Whether a dungeon's hero picks it up.
    #[doc(hidden)]
    #[inline]
    pub fn is_pickup(&self) -> bool {
        match self {
            Self::Key(_) | Self::Item(_) => true,
            Self::Enemy(_)
            | Self::Marker(_)
            | Self::Exit
            | Self::Chest
            | Self::Spawner
            | Self::Switch { .. }
            | Self::Hazard(_) => false,
        }
    }

    /// Its name, if it is a switch.
    #[doc(hidden)]
    pub fn switch_name(&self) -> Option<&Arc<str>> {
        if let Self::Switch { name, .. } = self { Some(name) } else { None }
    }

    /// What conditions call it, if it is a key, an item or a switch. Only those may have `needs`.
    #[inline]
    pub fn name_in_conditions(&self) -> Option<&str> {
        match self {
            Self::Key(color) => Some(color.key_name()),
            Self::Item(Name::BuiltIn(item)) => Some(item.name()),
            Self::Item(Name::Own(name)) | Self::Switch { name, .. } => Some(name),
            Self::Enemy(_) | Self::Marker(_) | Self::Exit | Self::Chest | Self::Spawner | Self::Hazard(_) => None,
        }
    }
}

/// The last arm that a match on [`ThingKind`] needs when it is built without the `exhaustive` feature.
///
/// The workspace is built with the feature, where the compiler shows that the other arms take every kind.
#[doc(hidden)]
pub fn unknown_kind() -> ! {
    unreachable!("Levelsmith's crates are released together, so each knows every kind of thing")
}

/// As in a sentence: "red key", "slime".
impl std::fmt::Display for ThingKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Enemy(species) => species.fmt(f),
            Self::Key(color) => write!(f, "{color} key"),
            Self::Item(item) => item.fmt(f),
            Self::Marker(name) => write!(f, "{name} marker"),
            Self::Hazard(hazard) => hazard.fmt(f),
            Self::Exit => f.write_str("exit"),
            Self::Chest => f.write_str("chest"),
            Self::Spawner => f.write_str("spawner"),
            Self::Switch { name, .. } => write!(f, "{name} switch"),
        }
    }
}

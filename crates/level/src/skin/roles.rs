//! What a skin can give its own art to.

use std::fmt;
use std::sync::Arc;

use levelsmith_base::{Boss, Color, Hazard, Item, Name, Species, Terrain, ThingKind};
use levelsmith_stage::game::Breed;

/// What rooms are built of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TileRole {
    /// A built-in or declared mark of a room's rows.
    Mark(char),
    /// The ring round a room.
    Wall,
    /// In place of a wall that has open floor below it.
    WallFront,
    /// The same for solid tiles.
    SolidFront,
    /// The floor in a gap of the ring. A wall that joins it runs on past a door, and has no ends there.
    Doorway,
}

impl TileRole {
    pub const FLOOR: Self = Self::Mark(Terrain::Floor.mark());
    /// Those that have a name in place of a mark.
    pub const NAMED: [Self; 4] = [Self::Wall, Self::WallFront, Self::SolidFront, Self::Doorway];

    /// All but the marks that a level declares.
    pub fn built_in() -> Vec<Self> {
        let mut roles = vec![Self::FLOOR];
        roles.extend(Self::NAMED);
        roles.extend(Terrain::ALL[1..].iter().map(|terrain| Self::Mark(terrain.mark())));
        roles
    }

    /// The role that a file spells as `key`.
    pub fn of_key(key: &str) -> Option<Self> {
        match key.parse() {
            Ok(mark) => Some(Self::Mark(mark)),
            Err(_) => Self::NAMED.into_iter().find(|role| role.to_string().eq_ignore_ascii_case(key.trim())),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Mark(mark) => Terrain::from_mark(mark).map_or(format!("tile {mark}"), |terrain| terrain.to_string()),
            Self::Wall | Self::WallFront | Self::SolidFront | Self::Doorway => self.to_string().replace('-', " "),
        }
    }
}

/// As a file spells it.
impl fmt::Display for TileRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mark(mark) => mark.fmt(f),
            Self::Wall => f.write_str("wall"),
            Self::WallFront => f.write_str("wall-front"),
            Self::SolidFront => f.write_str("solid-front"),
            Self::Doorway => f.write_str("doorway"),
        }
    }
}

/// What has a sprite, and a name that no designer can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Part {
    Hero,
    /// The boss of a room that names none.
    Boss,
    Watcher,
    Wyrm,
    Crab,
    Lich,
    Chalice,
    Stairs,
    Exit,
    Chest,
    OpenChest,
    Spawner,
    RaisedSpikes,
    Switch,
    SwitchOn,
    Plate,
    PlateOn,
    Eye,
    EyeOn,
    Clearing,
    ClearingOn,
    Cage,
    Blade,
    /// What lies under a loose roof.
    Rockfall,
    FallingRock,
    Icicle,
    /// The vent.
    Flame,
    /// One tile of its fire.
    FlameJet,
    OpenDoor,
    /// The bars of an ambush.
    ShutDoor,
    /// For each colour that has no door of its own.
    LockedDoor,
    CrackedWall,
    BlastedWall,
    RedDoor,
    BlueDoor,
    GreenDoor,
    YellowDoor,
    PurpleDoor,
    OrangeDoor,
    CyanDoor,
    WhiteDoor,
    SmallKeyDoor,
    TollDoor,
    /// A door that opens from the other room.
    BarredDoor,
    /// The same door, from the room that it opens from.
    BarDoor,
    LedgeTop,
    LedgeFoot,
    /// Its frames go from shut to open.
    Barrier,
    /// Its frames go from shut to open.
    Grille,
    /// The top of one-way stairs.
    Pit,
    /// The foot of one-way stairs.
    Landing,
}

impl Part {
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// What shows where `hazard` is.
    pub fn of_hazard(hazard: Hazard) -> Self {
        match hazard {
            Hazard::Blade => Self::Blade,
            Hazard::Rockfall => Self::Rockfall,
            Hazard::Icicle => Self::Icicle,
            Hazard::Flame => Self::Flame,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }

    pub fn of_boss(boss: Boss) -> Self {
        boss.name().parse().expect("each boss has a part of its name")
    }

    /// The named boss that it is, if it is one.
    pub fn boss(self) -> Option<Boss> {
        <&str>::from(self).parse().ok()
    }

    /// The locked door whose first key is of `color`.
    pub const fn door_of(color: Color) -> Self {
        match color {
            Color::Red => Self::RedDoor,
            Color::Blue => Self::BlueDoor,
            Color::Green => Self::GreenDoor,
            Color::Yellow => Self::YellowDoor,
            Color::Purple => Self::PurpleDoor,
            Color::Orange => Self::OrangeDoor,
            Color::Cyan => Self::CyanDoor,
            Color::White => Self::WhiteDoor,
        }
    }
}

/// What has a sprite. Free names match in any letter case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SpriteRole {
    Part(Part),
    /// A built-in or declared species, or a stage's breed.
    Species(String),
    /// A built-in or declared item, or a key such as `red-key`.
    Item(String),
    Marker(String),
}

impl SpriteRole {
    /// All but the names that a level declares or gives its markers, heading by heading.
    pub fn built_in() -> Vec<Self> {
        let mut roles: Vec<Self> = Part::ALL.iter().copied().map(Self::Part).collect();
        roles.extend(Species::ALL.iter().map(|species| Self::Species(species.name().to_owned())));
        roles.extend(Breed::ALL.iter().map(|breed| Self::Species(breed.name().to_owned())));
        roles.extend(Color::ALL.iter().map(|color| Self::Item(color.key_name().to_owned())));
        roles.extend(Item::ALL.iter().map(|item| Self::Item(item.name().to_owned())));
        roles.push(Self::Marker("torch".to_owned()));
        roles
    }

    /// The field of the file that lists it.
    pub fn group(&self) -> &'static str {
        match self {
            Self::Part(_) => "sprites",
            Self::Species(_) => "species",
            Self::Item(_) => "items",
            Self::Marker(_) => "markers",
        }
    }

    /// Its name in that field.
    pub fn name(&self) -> &str {
        match self {
            Self::Part(part) => part.into(),
            Self::Species(name) | Self::Item(name) | Self::Marker(name) => name,
        }
    }

    /// The thing that is drawn with it, if one is. A name that is not built in is taken for a designer's own.
    pub fn thing(&self) -> Option<ThingKind> {
        let own = |name: &str| Arc::from(name);
        match self {
            Self::Species(name) => Some(ThingKind::Enemy(name.parse().map_or(Name::Own(own(name)), Name::BuiltIn))),
            Self::Item(name) => Some(match Color::of_key_name(name) {
                Some(color) => ThingKind::Key(color),
                None => ThingKind::Item(name.parse().map_or(Name::Own(own(name)), Name::BuiltIn)),
            }),
            Self::Marker(name) => Some(ThingKind::Marker(own(name))),
            Self::Part(Part::Exit) => Some(ThingKind::Exit),
            Self::Part(Part::Chest) => Some(ThingKind::Chest),
            Self::Part(Part::Spawner) => Some(ThingKind::Spawner),
            Self::Part(part) => {
                Hazard::ALL.iter().copied().find(|&hazard| Part::of_hazard(hazard) == *part).map(ThingKind::Hazard)
            }
        }
    }

    /// What a list of roles puts it under.
    pub fn heading(&self) -> &'static str {
        match self {
            Self::Part(part) if *part < Part::OpenDoor => "Figures and things",
            Self::Part(part) if *part < Part::SmallKeyDoor => "Doors",
            Self::Part(_) => "Gates",
            Self::Species(_) => "Species",
            Self::Item(_) => "Keys and items",
            Self::Marker(_) => "Markers",
        }
    }
}

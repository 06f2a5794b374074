//! Giving one of the designer's own names another, wherever it is used.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Color, Defs, Floor, Name, Thing, ThingKind, Tile};
use levelsmith_level::{Level, Mission, Options, Settings};

use super::{check_own_mark, check_own_name};
use crate::Content;

/// A declared name, and what it is to become.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Renaming {
    Species { old: Arc<str>, new: Arc<str> },
    Item { old: Arc<str>, new: Arc<str> },
    Mark { old: char, new: char },
}

impl Renaming {
    /// Has the species or item `old` of `defs` be called `new`, or says why it cannot.
    pub fn of_name(defs: &Defs, old: &str, new: &str) -> Result<Self, String> {
        let mut others = defs.clone();
        let is_species = others.species.remove(old).is_some();
        others.items.remove(old);
        check_own_name(&others, new)?;
        if is_species {
            Ok(Self::Species { old: old.into(), new: new.into() })
        } else if Color::of_key_name(new).is_some() {
            Err(format!("\"{new}\" is the name of a key."))
        } else {
            Ok(Self::Item { old: old.into(), new: new.into() })
        }
    }

    /// Has the tile `old` of `defs` be written as `new`, or says why it cannot.
    pub fn of_mark(defs: &Defs, old: char, new: &str) -> Result<Self, String> {
        let mut others = defs.clone();
        others.tiles.remove(&old);
        Ok(Self::Mark { old, new: check_own_mark(&others, new)? })
    }

    /// What the history calls it.
    pub fn describe(&self) -> String {
        match self {
            Self::Species { old, new } | Self::Item { old, new } => format!("Rename {old} to {new}"),
            Self::Mark { old, new } => format!("Rename tile {old} to {new}"),
        }
    }

    /// Makes it in all of `content`, unless gates could then not tell an item from a switch.
    pub fn apply(&self, content: &mut Content) -> Result<(), String> {
        self.check_against(content.map().iter().flat_map(|map| &map.rooms).flat_map(|room| &room.things))?;
        self.apply_to_defs(&mut content.meta_mut().defs);
        if let Some(level) = content.level_mut() {
            self.apply_to_origin(level);
        }
        let Some(map) = content.map_mut() else { return Ok(()) };
        for room in &mut map.rooms {
            self.apply_to_floor(&mut room.floor);
            for thing in &mut room.things {
                self.apply_to_thing(&mut thing.kind);
            }
        }
        if let Self::Item { old, new } = self {
            map.rename_in_gates(old, new);
        }
        Ok(())
    }

    /// [`Renaming::apply`], for a mission.
    pub fn apply_to_mission(&self, mission: &mut Mission) -> Result<(), String> {
        self.check_against(mission.places.iter().flat_map(|place| &place.things))?;
        self.apply_to_defs(&mut mission.meta.defs);
        for thing in mission.places.iter_mut().flat_map(|place| &mut place.things) {
            self.apply_to_thing(&mut thing.kind);
        }
        if let Self::Item { old, new } = self {
            mission.rename_in_gates(old, new);
        }
        Ok(())
    }

    fn check_against<'a>(&self, mut things: impl Iterator<Item = &'a Thing>) -> Result<(), String> {
        match self {
            Self::Item { new, .. } if things.any(|thing| thing.kind.switch_name() == Some(new)) => {
                Err(format!("\"{new}\" is the name of a switch."))
            }
            Self::Item { .. } | Self::Species { .. } | Self::Mark { .. } => Ok(()),
        }
    }

    /// Makes it in a generator's settings.
    pub fn apply_to_settings(&self, settings: &mut Settings) {
        let Options::Dungeon(options) = &mut settings.options else { return };
        self.apply_to_defs(&mut options.defs);
        let Self::Item { old, new } = self else { return };
        for item in &mut options.gate_items {
            if **item == **old {
                *item = new.to_string();
            }
        }
    }

    fn apply_to_defs(&self, defs: &mut Defs) {
        match self {
            Self::Species { old, new } => rename_key(&mut defs.species, old, new),
            Self::Item { old, new } => rename_key(&mut defs.items, old, new),
            Self::Mark { old, new } => rename_key(&mut defs.tiles, old, new),
        }
    }

    /// Regenerating goes by the origin's settings, which would bring the old name back.
    fn apply_to_origin(&self, level: &mut Level) {
        let mut settings = Settings::of(level);
        // An origin that this release cannot read in full stays as it is.
        if let Some(origin) = &mut level.meta_mut().origin
            && origin.settings == settings.as_fields()
        {
            self.apply_to_settings(&mut settings);
            origin.settings = settings.as_fields();
        }
    }

    fn apply_to_floor(&self, floor: &mut Floor) {
        let &Self::Mark { old, new } = self else { return };
        let tiles: Vec<Tile> = floor.own_marks().filter(|&(_, mark)| mark == old).map(|(tile, _)| tile).collect();
        for tile in tiles {
            floor.set_mark(tile, new, floor.get(tile));
        }
    }

    fn apply_to_thing(&self, kind: &mut ThingKind) {
        if let (Self::Species { old, new }, ThingKind::Enemy(Name::Own(name)))
        | (Self::Item { old, new }, ThingKind::Item(Name::Own(name))) = (self, kind)
            && name == old
        {
            name.clone_from(new);
        }
    }
}

fn rename_key<K: Ord + Clone, V>(declared: &mut BTreeMap<K, V>, old: &K, new: &K) {
    if let Some(def) = declared.remove(old) {
        declared.insert(new.clone(), def);
    }
}

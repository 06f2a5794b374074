//! A map's objects as spots, enemies and markers.

use levelsmith_base::{Defs, Extra, Name, Props, Role, Species, SpeciesDef, SpotKind, Thing, ThingKind, Tile};
use serde_json::Value;

use crate::import::selector::Selection;
use crate::import::{ImportOptions, Selector, is_one_of};
use crate::tiled::files::{FlatMap, Placed};
use crate::tiled::model::Object;

/// The names that maps commonly give to the layer or the class of all their enemies.
const ENEMY_WORDS: &[&str] = &["enemy", "enemies", "monster", "monsters", "mob", "mobs", "foe", "foes"];
/// Creatures that are enemies in most games, besides our own species.
#[rustfmt::skip]
const CREATURES: &[&str] = &[
    "demon", "dragon", "ghost", "ghoul", "goblin", "golem", "imp", "kobold", "mummy", "ogre", "orc", "rat", "scorpion",
    "snake", "spider", "troll", "vampire", "wolf", "zombie",
];
/// The properties that say which kind an enemy is.
const SPECIES_PROPERTIES: [&str; 3] = ["species", "type", "kind"];

/// An object that is not terrain.
pub(super) struct MapObject<'a> {
    object: &'a Object,
    /// The tile under its middle.
    pub(super) at: Tile,
    /// What it is a spot for. With none, it is a marker.
    pub(super) spot: Option<SpotKind>,
}

pub(super) fn marks_a_room(placed: &Placed) -> bool {
    placed.object.class.eq_ignore_ascii_case("room")
}

pub(super) fn enemy_selection<'a>(map: &'a FlatMap, options: &ImportOptions) -> Enemies<'a> {
    let selection = Selection::new(map, &options.enemies, Selector::named(ENEMY_WORDS));
    Enemies { selection, takes_creatures: options.enemies.is_empty() }
}

/// Which of a map's objects are enemies.
pub(super) struct Enemies<'a> {
    selection: Selection<'a>,
    /// Whether one is that is named after a creature.
    takes_creatures: bool,
}

impl Enemies<'_> {
    fn take(&self, placed: &Placed) -> bool {
        // A line among the enemies is the path of a patrol.
        let is_shape = !placed.object.polyline.is_empty() || !placed.object.polygon.is_empty();
        let name = without_number(label(&placed.object));
        let is_creature = name.parse::<Species>().is_ok() || is_one_of(CREATURES, name);
        !is_shape && (self.selection.takes_object(placed) || self.takes_creatures && is_creature)
    }
}

/// Its class, or else its name.
fn label(object: &Object) -> &str {
    [&object.class, &object.name].into_iter().find(|label| !label.is_empty()).map_or("object", |label| label)
}

/// `name` without the number that tells it from others of its kind.
fn without_number(name: &str) -> &str {
    name.trim().trim_end_matches(|letter: char| letter.is_ascii_digit() || " _-#".contains(letter))
}

pub(super) fn extra_of(props: Props) -> Extra {
    Extra::new(None, if props.is_empty() { None } else { Some(props) })
}

impl<'a> MapObject<'a> {
    pub(super) fn new(placed: &'a Placed, at: Tile, enemies: &Enemies) -> Self {
        let label = label(&placed.object);
        let spot = match label.parse() {
            Ok(kind) => Some(kind),
            Err(_) if label.parse::<Role>().is_ok() => Some(SpotKind::Role),
            Err(_) if enemies.take(placed) => Some(SpotKind::Enemy),
            Err(_) => None,
        };
        Self { object: &placed.object, at, spot }
    }

    pub(super) fn marker(&self, at: Tile) -> Thing {
        let mut marker = Thing::new(at, ThingKind::Marker(label(self.object).into()));
        marker.extra = extra_of(self.object.properties.values());
        marker
    }

    /// The species of an enemy, if the map tells it. One that is not built in is declared in `defs`.
    pub(super) fn species(&self, defs: &mut Defs) -> Option<Name<Species>> {
        let name = self.species_name()?;
        if let Ok(built_in) = name.parse::<Species>() {
            return Some(built_in.into());
        }
        let lowercase = name.to_lowercase();
        let mut words = lowercase.split(|letter: char| !letter.is_alphabetic());
        let like = words.find_map(|word| word.parse().ok()).unwrap_or(Species::Slime);
        // With no weight it is only ever where the designer put it.
        defs.species.entry(name.as_str().into()).or_insert(SpeciesDef::new(like, Some(0)));
        Some(Name::Own(name.into()))
    }

    fn species_name(&self) -> Option<String> {
        for wanted in SPECIES_PROPERTIES {
            let property = self.object.properties.0.iter().rfind(|it| it.name.eq_ignore_ascii_case(wanted));
            match property.map(|property| &property.value) {
                Some(Value::String(name)) if !name.trim().is_empty() => return Some(name.trim().to_owned()),
                Some(Value::Number(number)) => return Some(format!("enemy-{number}")),
                _ => {}
            }
        }
        let names = [&self.object.class, &self.object.name].map(|name| without_number(name));
        names.into_iter().find(|name| name.chars().count() > 1 && !is_one_of(ENEMY_WORDS, name)).map(Into::into)
    }
}

//! What tells the markers of one name from the others.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{Color, RoomMap, ThingKind};

use crate::{Skin, Sprite, SpriteFile};

const SHAPES: usize = 8;
const COLORS: usize = Color::ALL.len();
const SIGNPOSTS: usize = SHAPES * COLORS;

/// A signpost for each name of a level's markers.
///
/// A signpost follows from its name, so that it is the same from level to level. Where two names would share a colour,
/// the later in the alphabet takes the next of the least used ones. No two share a signpost while any is free.
#[derive(Clone, Debug, Default)]
pub(crate) struct Signposts(BTreeMap<Arc<str>, usize>);

impl Signposts {
    pub(crate) fn of(map: &RoomMap) -> Self {
        let mut names = BTreeSet::new();
        for thing in map.rooms.iter().flat_map(|room| &room.things) {
            if let ThingKind::Marker(name) = &thing.kind {
                names.insert(name);
            }
        }
        let mut uses = [0; SIGNPOSTS];
        let mut uses_of_color = [0; COLORS];
        let mut numbers = BTreeMap::new();
        for name in names {
            let usual = usual_number(name);
            let candidates = (usual..SIGNPOSTS).chain(0..usual);
            let least_used = candidates.min_by_key(|&number| (uses[number], uses_of_color[number % COLORS]));
            let number = least_used.expect("there are signposts");
            uses[number] += 1;
            uses_of_color[number % COLORS] += 1;
            numbers.insert(name.clone(), number);
        }
        Self(numbers)
    }

    /// The picture that `skin` has for markers called `name`, or else their signpost.
    pub(crate) fn sprite(&self, skin: &Skin, name: &str) -> Sprite {
        let sprite = skin.marker(name);
        if sprite != SpriteFile::Things.get("marker") {
            return sprite;
        }
        let number = self.0.get(name).copied().unwrap_or_else(|| usual_number(name));
        // Signposts with neighbouring numbers differ in both colour and shape.
        let color = Color::ALL[number % COLORS];
        SpriteFile::Markers.frame(color.name(), number + number / COLORS)
    }
}

fn usual_number(name: &str) -> usize {
    const SPREAD: usize = 37;
    name.bytes().fold(0, |number, byte| (number * SPREAD + usize::from(byte)) % SIGNPOSTS)
}

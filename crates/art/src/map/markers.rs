//! What tells the markers of one name from the others.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{Color, RoomMap, ThingKind};

use crate::{Skin, Sprite, SpriteFile};

const SHAPES: usize = 8;
const SIGNPOSTS: usize = SHAPES * Color::ALL.len();

/// A signpost for each name of a level's markers.
///
/// A signpost follows from its name, so that it is the same from level to level. Where two names would share one, the
/// later in the alphabet takes another, for as long as any is free.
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
        let mut is_taken = [false; SIGNPOSTS];
        let mut numbers = BTreeMap::new();
        for name in names {
            let usual = usual_number(name);
            let mut candidates = (usual..SIGNPOSTS).chain(0..usual);
            let number = candidates.find(|&number| !is_taken[number]).unwrap_or(usual);
            is_taken[number] = true;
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
        let color = Color::ALL[number % Color::ALL.len()];
        SpriteFile::Markers.frame(color.name(), number + number / Color::ALL.len())
    }
}

fn usual_number(name: &str) -> usize {
    const SPREAD: usize = 37;
    name.bytes().fold(0, |number, byte| (number * SPREAD + usize::from(byte)) % SIGNPOSTS)
}

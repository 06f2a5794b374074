//! The overlay of the keys and items that a hero can hold before entering each room.
//!
//! A level may have as many items of its own as it has rooms, and every room could not show them all. So the first
//! few are named, and one sign stands for all the others.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use levelsmith_base::{PerRoom, RoomId, ThingKind};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::measures::AccessFinder;

use super::ShownRoom;
use crate::{PixelText, Rect, Rgba, Scene, Skin, TILE, icons, palette};

/// How many of a designer's own items, in the order of their names, have an icon each.
const MOST_OWN_ITEMS: usize = 32;
/// The icons fill one part in this many of a room, at most.
const PARTS_OF_A_ROOM: f32 = 3.0;
const PLATE: Rgba = palette::NIGHT.with_alpha(235);

/// What one icon stands for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Held {
    Pickup(ThingKind),
    MoreItems,
}

/// What each room shows.
#[derive(Clone, Debug)]
pub(super) struct AccessList {
    finder: AccessFinder,
    /// All that a room may show, in order.
    held: Vec<Held>,
    /// Places in `held`, found when the room is first in sight: the keys first, and then the items.
    of_room: PerRoom<OnceLock<Vec<usize>>>,
}

impl AccessList {
    pub(super) fn new(dungeon: &Dungeon) -> Self {
        let unnamed = unnamed_items(dungeon);
        let kinds = dungeon.map.rooms.iter().flat_map(|room| &room.things).map(|thing| &thing.kind);
        let named: BTreeSet<_> = kinds.filter(|kind| kind.is_pickup() && !unnamed.contains(kind)).collect();
        let mut held: Vec<Held> = named.into_iter().cloned().map(Held::Pickup).collect();
        held.push(Held::MoreItems);
        let finder = AccessFinder::new(&with_stand_ins(dungeon, &unnamed));
        Self { finder, held, of_room: dungeon.map.per_room(OnceLock::new()) }
    }

    fn places_for(&self, room: RoomId) -> Vec<usize> {
        let keys = self.finder.keys_of(room).iter().map(ThingKind::Key);
        let items = self.finder.items_of(room).cloned().map(ThingKind::Item);
        let mut places = Vec::new();
        let mut has_more = false;
        for kind in keys.chain(items) {
            match self.held.binary_search(&Held::Pickup(kind)) {
                Ok(place) => places.push(place),
                Err(_) => has_more = true,
            }
        }
        if has_more {
            places.push(self.held.len() - 1);
        }
        places
    }

    /// The pictures that [`AccessList::draw`] takes, which are made once for all the rooms of a frame.
    pub(super) fn icons(&self, dungeon: &Dungeon, skin: &Skin) -> Vec<Scene> {
        let icon = |held: &Held| match held {
            Held::Pickup(kind) => skin.thing_icon(kind, &dungeon.meta.defs),
            Held::MoreItems => more_items_icon(),
        };
        self.held.iter().map(icon).collect()
    }

    /// A room's icons, in rows up from its bottom wall, as large as will fit.
    pub(super) fn draw(&self, scene: &mut Scene, icons: &[Scene], shown: &ShownRoom, unit: f32) {
        let Some(places) = self.of_room.get(shown.surveyed.id) else { return };
        let places = places.get_or_init(|| self.places_for(shown.surveyed.id));
        let area = shown.rect.grown(-3.0 * unit);
        let fitting_side = (area.width() * area.height() / PARTS_OF_A_ROOM / places.len() as f32).sqrt();
        let side = (TILE * unit.max(1.0)).min(fitting_side);
        let columns = ((area.width() / side) as usize).max(1);
        for (index, &place) in places.iter().enumerate() {
            let column = (index % columns) as f32;
            let row = (index / columns + 1) as f32;
            let plate = Rect::new(area.min.x + column * side, area.max.y - row * side, side, side);
            scene.rect(plate, PLATE);
            scene.place_copy(&icons[place], plate.min, side / TILE);
        }
    }
}

/// The sign for any of the items that have no icon of their own.
pub(crate) fn more_items_icon() -> Scene {
    let mut icon = Scene::new(Rect::new(0.0, 0.0, TILE, TILE), Rgba::CLEAR);
    icon.pixel_text(
        "+",
        icon.bounds.center().shifted(-1.0, -7.0),
        PixelText::new(palette::PINK).scaled(2.0).centered(),
    );
    icon
}

/// Whether [`more_items_icon`] can appear.
pub(crate) fn has_unnamed_items(dungeon: &Dungeon) -> bool {
    !unnamed_items(dungeon).is_empty()
}

fn unnamed_items(dungeon: &Dungeon) -> BTreeSet<&ThingKind> {
    let kinds = dungeon.map.rooms.iter().flat_map(|room| &room.things).map(|thing| &thing.kind);
    let own_items: BTreeSet<_> = kinds.filter(|kind| kind.is_pickup() && icons::own_name(kind).is_some()).collect();
    own_items.into_iter().skip(MOST_OWN_ITEMS).collect()
}

/// `dungeon` with one of the `unnamed` items in place of all that are like the same item, and so open the same doors.
fn with_stand_ins<'a>(dungeon: &'a Dungeon, unnamed: &BTreeSet<&ThingKind>) -> Cow<'a, Dungeon> {
    if unnamed.is_empty() {
        return Cow::Borrowed(dungeon);
    }
    let mut simpler = dungeon.clone();
    let mut stand_ins = BTreeMap::new();
    for thing in simpler.map.rooms.iter_mut().flat_map(|room| &mut room.things) {
        if unnamed.contains(&thing.kind)
            && let ThingKind::Item(name) = &mut thing.kind
        {
            let like = dungeon.meta.defs.item_like(name);
            *name = stand_ins.entry(like).or_insert_with(|| name.clone()).clone();
        }
    }
    Cow::Owned(simpler)
}

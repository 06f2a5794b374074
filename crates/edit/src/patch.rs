//! What differs between two states of a document, so that no edit needs to write its own inverse.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use levelsmith_base::{Door, Room, Staircase};
use levelsmith_dungeon::mission::{Link, Place};
use levelsmith_level::Level;

use crate::paths::Relocation;
use crate::{AnyContent, Content};

/// Which side of a patch to bring about.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Side {
    Before,
    After,
}

/// An item of a list, and where in it.
#[derive(Debug)]
struct Placed<T> {
    index: usize,
    item: T,
}

/// The items of a list that differ on each side, by rising index.
#[derive(Debug)]
struct ListPatch<T> {
    before: Vec<Placed<T>>,
    after: Vec<Placed<T>>,
}

impl<T: Clone + PartialEq> ListPatch<T> {
    /// Right for any two lists, and small for those that are sorted by `key`.
    fn between<K: Ord>(before: &[T], after: &[T], key: impl Fn(&T) -> K) -> Self {
        let shared_end = before.iter().rev().zip(after.iter().rev()).take_while(|(a, b)| a == b).count();
        let before = &before[..before.len() - shared_end];
        let after = &after[..after.len() - shared_end];
        let mut old = Vec::new();
        let mut new = Vec::new();
        let mut in_before = 0;
        let mut in_after = 0;
        loop {
            let order = match (before.get(in_before), after.get(in_after)) {
                (Some(a), Some(b)) if a == b => {
                    in_before += 1;
                    in_after += 1;
                    continue;
                }
                (Some(a), Some(b)) => key(a).cmp(&key(b)),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
                (None, None) => break,
            };
            if order.is_le() {
                old.push(Placed { index: in_before, item: before[in_before].clone() });
                in_before += 1;
            }
            if order.is_ge() {
                new.push(Placed { index: in_after, item: after[in_after].clone() });
                in_after += 1;
            }
        }
        old.shrink_to_fit();
        new.shrink_to_fit();
        Self { before: old, after: new }
    }

    fn is_empty(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    fn apply(&self, list: &mut Vec<T>, side: Side) {
        let (coming, going) = match side {
            Side::Before => (&self.before, &self.after),
            Side::After => (&self.after, &self.before),
        };
        if coming.iter().map(|placed| placed.index).eq(going.iter().map(|placed| placed.index)) {
            for Placed { index, item } in coming {
                list[*index].clone_from(item);
            }
            return;
        }
        // Keep the items whose index is not going.
        let mut kept = VecDeque::with_capacity(list.len());
        for (index, item) in list.drain(..).enumerate() {
            if going.binary_search_by_key(&index, |placed| placed.index).is_err() {
                kept.push_back(item);
            }
        }
        // Put each coming item at its index, with the kept ones in the gaps.
        for Placed { index, item } in coming {
            let gap = index - list.len();
            list.extend(kept.drain(..gap));
            list.push(item.clone());
        }
        list.extend(kept);
    }
}

/// The parts of a document that can be long. Without them it is small enough to keep whole.
#[derive(Default)]
struct Lists {
    rooms: Vec<Room>,
    doors: Vec<Door>,
    stairs: Vec<Staircase>,
    levels: Vec<Level>,
    places: Vec<Place>,
    links: Vec<Link>,
}

impl Lists {
    fn taken_from(content: &mut AnyContent) -> Self {
        let mut lists = Self::default();
        lists.swap(content);
        lists
    }

    fn swap(&mut self, content: &mut AnyContent) {
        match content {
            AnyContent::Content(content) => self.swap_with_content(Arc::make_mut(content)),
            AnyContent::Mission(mission) => {
                let mission = Arc::make_mut(mission);
                mem::swap(&mut self.places, &mut mission.places);
                mem::swap(&mut self.links, &mut mission.links);
            }
            AnyContent::Skin(_) => {}
        }
    }

    fn swap_with_content(&mut self, content: &mut Content) {
        if let Content::Pack(pack) = content {
            mem::swap(&mut self.levels, &mut pack.levels);
        } else if let Some(map) = content.map_mut() {
            mem::swap(&mut self.rooms, &mut map.rooms);
            mem::swap(&mut self.doors, &mut map.doors);
            mem::swap(&mut self.stairs, &mut map.stairs);
        }
    }
}

/// What changed, before and after.
#[derive(Debug)]
pub(crate) struct Patch {
    rest: Option<Box<[AnyContent; 2]>>,
    rooms: ListPatch<Room>,
    doors: ListPatch<Door>,
    stairs: ListPatch<Staircase>,
    levels: ListPatch<Level>,
    places: ListPatch<Place>,
    links: ListPatch<Link>,
}

impl Patch {
    /// None if they are the same. Both are left as they were.
    ///
    /// They are `mut` because their lists are lifted out meanwhile, so that the rest can be compared and cloned cheaply.
    pub(crate) fn between(before: &mut AnyContent, after: &mut AnyContent) -> Option<Self> {
        let mut old = Lists::taken_from(before);
        let mut new = Lists::taken_from(after);
        let patch = Self {
            rest: (before != after).then(|| Box::new([before.clone(), after.clone()])),
            rooms: ListPatch::between(&old.rooms, &new.rooms, |room| room.at),
            doors: ListPatch::between(&old.doors, &new.doors, |door| door.between),
            stairs: ListPatch::between(&old.stairs, &new.stairs, Staircase::ends),
            levels: ListPatch::between(&old.levels, &new.levels, |_| ()),
            places: ListPatch::between(&old.places, &new.places, |_| ()),
            links: ListPatch::between(&old.links, &new.links, |_| ()),
        };
        old.swap(before);
        new.swap(after);
        let has_same_lists = patch.rooms.is_empty()
            && patch.doors.is_empty()
            && patch.stairs.is_empty()
            && patch.levels.is_empty()
            && patch.places.is_empty()
            && patch.links.is_empty();
        if patch.rest.is_none() && has_same_lists { None } else { Some(patch) }
    }

    /// Has the paths on both of its sides lead from another folder.
    pub(crate) fn relocate(&mut self, relocation: Relocation) {
        for content in self.rest.iter_mut().flat_map(|sides| sides.iter_mut()) {
            relocation.apply(content);
        }
        for placed in self.levels.before.iter_mut().chain(&mut self.levels.after) {
            relocation.apply_to_meta(placed.item.meta_mut());
        }
    }

    /// Takes `content` from the other side to `side`.
    pub(crate) fn apply(&self, content: &mut AnyContent, side: Side) {
        let mut lists = Lists::taken_from(content);
        if let Some(rest) = &self.rest {
            content.clone_from(&rest[side as usize]);
        }
        self.rooms.apply(&mut lists.rooms, side);
        self.doors.apply(&mut lists.doors, side);
        self.stairs.apply(&mut lists.stairs, side);
        self.levels.apply(&mut lists.levels, side);
        self.places.apply(&mut lists.places, side);
        self.links.apply(&mut lists.links, side);
        lists.swap(content);
    }
}

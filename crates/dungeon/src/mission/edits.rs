//! Changes to a mission that touch several of its parts at once.

use std::sync::Arc;

use levelsmith_base::{Refusal, Role, Span, ThingKind};

use super::{Mission, Place};

impl Mission {
    /// `wanted`, or if a place has that id, the first of `wanted-2`, `wanted-3` and so on that none has.
    #[doc(hidden)]
    pub fn unused_id(&self, wanted: &str) -> Arc<str> {
        let taken = self.indices_by_id();
        let mut id = wanted.to_owned();
        let mut number = 1;
        while taken.contains_key(&*id) {
            number += 1;
            id = format!("{wanted}-{number}");
        }
        id.into()
    }

    /// Calls the first place with the id `old` by `new`, in its links too.
    #[doc(hidden)]
    pub fn rename_place(&mut self, old: &str, new: &str) {
        let new: Arc<str> = new.into();
        if let Some(place) = self.place_mut(old) {
            place.id = new.clone();
        }
        for id in self.links.iter_mut().flat_map(|link| link.ids_mut()) {
            if **id == *old {
                *id = new.clone();
            }
        }
    }

    /// Makes every gate that asks for `old`, or spends it, ask for `new`.
    #[doc(hidden)]
    pub fn rename_in_gates(&mut self, old: &str, new: &str) {
        self.change_names_in_gates(|name| {
            if **name == *old {
                *name = new.into();
            }
        });
    }

    /// Shows `change` each name that a gate asks for or spends.
    #[doc(hidden)]
    pub fn change_names_in_gates(&mut self, mut change: impl FnMut(&mut Arc<str>)) {
        for link in &mut self.links {
            if let Some(needs) = &mut link.needs {
                needs.rename(&mut change);
            }
            if let Some(item) = &mut link.spends {
                change(item);
            }
        }
        for thing in self.places.iter_mut().flat_map(|place| &mut place.things) {
            if let Some(needs) = &mut thing.needs {
                needs.rename(&mut change);
            }
        }
    }

    /// Whether [`Mission::merge_places`] would merge the places of the link with this index, and if not, why.
    #[doc(hidden)]
    pub fn check_merge(&self, link: usize) -> Result<(), Refusal> {
        let [first_id, second_id] = &self.links[link].between;
        let (Some(first), Some(second)) = (self.place(first_id), self.place(second_id)) else {
            return Err(Refusal::new("The link names a place that does not exist.", "Mend the link first."));
        };
        let refuse =
            |cause: &str, remedy| Err(Refusal::new(format!("{first_id:?} and {second_id:?} {cause}."), remedy));
        if first_id == second_id {
            return refuse("are the same place", "Delete the link.");
        }
        if self.links.iter().any(|other| other.joins(first_id, second_id) && !other.is_plain()) {
            return refuse("have a gate between them", "Only places with plain links between them can be merged.");
        }
        if first.role.is_some() && second.role.is_some() {
            return refuse("each have a role", "Take one of the roles away first.");
        }
        if first.section != second.section {
            return refuse("are in different sections", "Give them the same section first.");
        }
        let is_start = [first, second].iter().any(|place| place.role == Some(Role::Start));
        if is_start && (first.is_dangerous() || second.is_dangerous()) {
            return refuse("would put enemies in the start", "Take the enemies or the ambush away first.");
        }
        Ok(())
    }

    /// Makes one place of the two that the link with this index joins. It has the first one's id, and all that both had.
    #[doc(hidden)]
    pub fn merge_places(&mut self, link: usize) -> Result<(), Refusal> {
        self.check_merge(link)?;
        let [kept_id, gone_id] = self.links[link].between.clone();
        let gone = self.places.remove(self.indices_by_id()[&*gone_id]);
        self.place_mut(&kept_id).expect("the merge was checked").take_in(gone);
        self.links.retain(|link| !link.joins(&kept_id, &gone_id));
        self.rename_place(&gone_id, &kept_id);
        Ok(())
    }
}

impl Place {
    /// Whether it has an enemy or an ambush.
    pub(crate) fn is_dangerous(&self) -> bool {
        self.ambush || self.things.iter().any(|thing| matches!(thing.kind, ThingKind::Enemy(_)))
    }

    pub(super) fn take_in(&mut self, other: Self) {
        let own_rooms = self.wanted_rooms();
        let other_rooms = other.wanted_rooms();
        let least = own_rooms.least.saturating_add(other_rooms.least);
        self.rooms = Some(Span::new(least, own_rooms.most.saturating_add(other_rooms.most)));
        self.role = self.role.or(other.role);
        self.ambush |= other.ambush;
        self.things.extend(other.things);
        for tag in other.tags {
            if !self.tags.contains(&tag) {
                self.tags.push(tag);
            }
        }
        for (name, value) in other.props.unwrap_or_default() {
            self.props.get_or_insert_default().entry(name).or_insert(value);
        }
    }
}

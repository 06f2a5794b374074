//! What changed in a mission. Where its places are drawn is no change to it.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::Thing;
use levelsmith_level::mission::{Link, Mission, Place};

use super::changes::{AFTER, BEFORE, Changes, listed};
use super::gates;
use super::pairing::Pairing;
use super::rooms::door_name;

/// The id that each place of before has after.
type Renames<'a> = BTreeMap<&'a Arc<str>, &'a Arc<str>>;

impl Changes {
    pub(super) fn mission(&mut self, both: [&Mission; 2]) {
        let places = Pairing::new(both.map(|mission| mission.places.iter().collect()))
            .by(|place: &Place| Some(&place.id))
            .by(|place| place.drawn_at);
        for (list, verb) in [(&places.gone, "removed"), (&places.new, "added")] {
            for place in list {
                let role = place.role.map(|role| format!("{role} ")).unwrap_or_default();
                self.say(format_args!("The {role}place {:?} was {verb}.", place.id));
            }
        }
        for &[before, after] in &places.pairs {
            if before.id != after.id {
                self.say(format_args!("The place {:?} is now called {:?}.", before.id, after.id));
            }
            self.within(format_args!("Place {:?}", after.id), |changes| changes.place([before, after]));
        }
        let renames: Renames = places.pairs.iter().map(|[before, after]| (&before.id, &after.id)).collect();
        let mut before = both[BEFORE].clone();
        let place_ids = before.places.iter_mut().map(|place| &mut place.id);
        for id in place_ids.chain(before.links.iter_mut().flat_map(Link::ids_mut)) {
            if let Some(&renamed) = renames.get(&*id) {
                *id = renamed.clone();
            }
        }
        self.things_of_places([&before, both[AFTER]]);
        self.links([&before.links, &both[AFTER].links]);
    }

    fn place(&mut self, both: [&Place; 2]) {
        self.optional("The role", both.map(|place| place.role));
        self.value("The section", both.map(|place| place.section.map_or("open", |color| color.name())));
        self.quality("an ambush", both.map(|place| place.ambush));
        self.value("The count of rooms", both.map(Place::wanted_rooms));
        self.optional("The tags", both.map(|place| listed(&place.tags)));
        self.props(both.map(|place| place.props.as_ref()));
    }

    fn things_of_places(&mut self, both: [&Mission; 2]) {
        let lying = both.map(|mission| {
            mission.places.iter().flat_map(|place| place.things.iter().map(|thing| (&place.id, thing))).collect()
        });
        let things = Pairing::new(lying)
            .by(|(_, thing): (&Arc<str>, &Thing)| thing.extra.id())
            .by(|(place, thing)| Some((place, &thing.kind)))
            .by(|(_, thing)| Some(&thing.kind))
            .by(|(place, thing)| Some((place, thing.kind.switch_name()?)));
        for (place, thing) in &things.gone {
            self.say(format_args!("The {} was removed from {place:?}.", thing.in_words()));
        }
        for (place, thing) in &things.new {
            self.say(format_args!("The {} was added to {place:?}.{}", thing.in_words(), gates::condition_of(thing)));
        }
        for &[(old_place, before), (place, after)] in &things.pairs {
            if old_place != place {
                self.say(format_args!("The {} moved from {old_place:?} to {place:?}.", after.kind));
            }
            self.value(format_args!("A thing in {place:?}"), [&before.kind, &after.kind]);
            self.within(format_args!("The {} in {place:?}", after.kind), |changes| {
                changes.gate_of_thing([before, after]);
                changes.extra([&before.extra, &after.extra]);
            });
        }
    }

    fn links(&mut self, both: [&[Link]; 2]) {
        let links = Pairing::new(both.map(|links| links.iter().collect()))
            .by(|link: &Link| Some((ends(link), link.kind, clauses(link))))
            .by(|link| Some(ends(link)));
        for (list, verb) in [(&links.gone, "removed"), (&links.new, "added")] {
            for link in list {
                let [a, b] = &link.between;
                let name = door_name(link.kind) + &gates::joined(clauses(link));
                self.say(format_args!("A link between {a:?} and {b:?} was {verb}: {name}."));
            }
        }
        for &both in &links.pairs {
            let [a, b] = &both[AFTER].between;
            self.value(format_args!("The link between {a:?} and {b:?}"), both.map(|link| door_name(link.kind)));
            self.within(format_args!("The link between {a:?} and {b:?}"), |changes| {
                for clause in clauses(both[BEFORE]).into_iter().zip(clauses(both[AFTER])) {
                    changes.clause("It", clause.into());
                }
                changes.extra(both.map(|link| &link.extra));
            });
        }
    }
}

fn ends(link: &Link) -> [&Arc<str>; 2] {
    let [a, b] = &link.between;
    [a.min(b), a.max(b)]
}

/// What each field of its gate says of `link`.
fn clauses(link: &Link) -> [Option<String>; 4] {
    [
        gates::needs_clause(link.needs.as_ref()),
        link.spends.as_ref().map(|item| format!("spends one {item}")),
        link.only_from.as_ref().map(|place| format!("leads only from {place:?}")),
        link.opens_from.as_ref().map(|place| format!("opens from {place:?}")),
    ]
}

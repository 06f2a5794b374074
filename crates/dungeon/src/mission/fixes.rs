//! One-click answers to a mission's problems.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{Fix, Item, Problem, Role, Rule, Thing, ThingKind, Tile};

use super::cause::MissionCause;
use super::stand_in::Subject;
use super::{Link, Mission, Place};
use crate::Dungeon;
use crate::fixes::GateMender;

/// The rules, the most basic first.
const ORDER: &[Rule] =
    &[Rule::MissionPlaces, Rule::DungeonNames, Rule::DungeonUndecided, Rule::DungeonWinnable, Rule::DungeonTrap];

/// Each fix is tried on a copy of the mission, so only so many alike are offered.
const MOST_ALIKE: usize = 3;

impl Mission {
    /// The fixes that remove `problem`, the gentlest first. None deletes a place, and repeated fixing ends.
    ///
    /// Each is tried on a copy, so ask only for the problems that are shown.
    pub fn fixes(&self, problem: &Problem) -> Vec<Fix<Self>> {
        // A cause has indices, which mean nothing in a mission that has changed since.
        let is_same = |fresh: &Problem| fresh.message == problem.message && fresh.links == problem.links;
        let Some(problem) = &self.validate().into_iter().find(is_same) else { return Vec::new() };
        let mut candidates = match problem.cause::<MissionCause>() {
            Some(cause) => self.own_candidates(cause, problem),
            None => self.gate_candidates(problem),
        };
        candidates.extend(Fix::waiving(problem.rule, |mission: &mut Self| &mut mission.meta));
        Fix::vetted(candidates, self, problem, Self::validate, ORDER)
    }

    fn gate_candidates(&self, problem: &Problem) -> Vec<Fix<Self>> {
        let stand_in = self.stand_in();
        let mender = GateMender { dungeon: &stand_in, subject: Subject::StandInFor(self) };
        mender.candidates(problem).into_iter().map(through_stand_in).collect()
    }

    fn own_candidates(&self, cause: &MissionCause, problem: &Problem) -> Vec<Fix<Self>> {
        match cause.clone() {
            MissionCause::DoubledId { place, id } => {
                let unused = self.unused_id(&id);
                let label = format!("Call the later one {unused:?}");
                vec![Fix::new(label, move |mission: &mut Self| mission.places[place].id = unused.clone())]
            }
            MissionCause::UnknownEnd { link, id, nearest, .. } => {
                let mut fixes = Vec::from_iter(nearest.map(|nearest| replace_id(id.clone(), nearest)));
                fixes.extend([add_place(id), delete_link(link)]);
                fixes
            }
            MissionCause::LinkToItself { link, .. } => vec![delete_link(link)],
            MissionCause::StrayDirection { link, .. } => vec![remove_stray_directions(link)],
            MissionCause::NoPlaceWith(role) => self.ways_to_give(role),
            MissionCause::SeveralWith(role, ids) => {
                ids.into_iter().take(MOST_ALIKE).map(|id| give_only_to(role, id)).collect()
            }
            MissionCause::DangerousStart(id) => vec![calm(id)],
            MissionCause::TooManyRooms(_) => Vec::new(),
            MissionCause::NoKey { between, color } => between.map(|id| add_thing(ThingKind::Key(color), id)).into(),
            MissionCause::NoBombs { between } => {
                between.map(|id| add_thing(ThingKind::Item(Item::Bombs.into()), id)).into()
            }
            MissionCause::Apart { .. } => self.ways_to_join(&problem.places),
        }
    }

    /// A start is offered at the first place with no role, and a chalice at the last.
    fn ways_to_give(&self, role: Role) -> Vec<Fix<Self>> {
        let mut plain = self.places.iter().filter(|place| place.role.is_none());
        let likeliest = if role == Role::Start { plain.find(|place| !place.is_dangerous()) } else { plain.next_back() };
        let mut fixes = Vec::from_iter(likeliest.map(|place| give_only_to(role, place.id.clone())));
        let mut new_place = Place::new(self.unused_id(&role.to_string()));
        new_place.role = Some(role);
        let add = move |mission: &mut Self| mission.places.push(new_place.clone());
        fixes.push(Fix::new(format!("Add a place for the {role}"), add));
        fixes
    }

    /// Links the first of `apart` to the place that is drawn nearest to it, or to the start.
    fn ways_to_join(&self, apart: &[Arc<str>]) -> Vec<Fix<Self>> {
        let first = self.place(&apart[0]).expect("the problem is this mission's");
        let is_apart: BTreeSet<&Arc<str>> = apart.iter().collect();
        let joined = self.places.iter().filter(|place| !is_apart.contains(&place.id));
        let drawn_apart = |place: &Place| {
            let [[x, y], [first_x, first_y]] = [place.drawn_at?, first.drawn_at?];
            Some(u64::from(x.abs_diff(first_x)) + u64::from(y.abs_diff(first_y)))
        };
        let nearest = joined.filter_map(|place| Some((drawn_apart(place)?, place))).min_by_key(|&(far, _)| far);
        let start = self.places.iter().find(|place| place.role == Some(Role::Start));
        let targets = [nearest.map(|(_, place)| place), start].into_iter().flatten();
        targets.map(|place| add_link(place.id.clone(), first.id.clone())).collect()
    }
}

fn through_stand_in(fix: Fix<Dungeon>) -> Fix<Mission> {
    let is_destructive = fix.is_destructive();
    let label = fix.label().to_owned();
    let carried = Fix::new(label, move |mission: &mut Mission| {
        let mut stand_in = mission.stand_in();
        fix.apply(&mut stand_in);
        mission.follow(stand_in);
    });
    if is_destructive { carried.destructive() } else { carried }
}

fn replace_id(wrong: Arc<str>, right: Arc<str>) -> Fix<Mission> {
    Fix::new(format!("Replace {wrong:?} by {right:?}"), move |mission: &mut Mission| {
        mission.rename_place(&wrong, &right);
    })
}

fn add_place(id: Arc<str>) -> Fix<Mission> {
    Fix::new(format!("Add a place called {id:?}"), move |mission: &mut Mission| {
        mission.places.push(Place::new(id.clone()));
    })
}

fn add_link(first: Arc<str>, second: Arc<str>) -> Fix<Mission> {
    Fix::new(format!("Link {second:?} to {first:?}"), move |mission: &mut Mission| {
        mission.links.push(Link::new(first.clone(), second.clone()));
    })
}

fn delete_link(link: usize) -> Fix<Mission> {
    let delete = move |mission: &mut Mission| {
        mission.links.remove(link);
    };
    Fix::new("Delete the link", delete).destructive()
}

fn remove_stray_directions(link: usize) -> Fix<Mission> {
    Fix::new("Remove the direction", move |mission: &mut Mission| {
        let Link { between, only_from, opens_from, .. } = &mut mission.links[link];
        only_from.take_if(|id| !between.contains(id));
        opens_from.take_if(|id| !between.contains(id));
    })
}

fn give_only_to(role: Role, id: Arc<str>) -> Fix<Mission> {
    Fix::new(format!("Make {id:?} the one {role}"), move |mission: &mut Mission| {
        for place in &mut mission.places {
            place.role.take_if(|own| *own == role);
        }
        if let Some(place) = mission.place_mut(&id) {
            place.role = Some(role);
        }
    })
}

fn calm(id: Arc<str>) -> Fix<Mission> {
    let calm = move |mission: &mut Mission| {
        for place in mission.places.iter_mut().filter(|place| place.id == id) {
            place.ambush = false;
            place.things.retain(|thing| !matches!(thing.kind, ThingKind::Enemy(_)));
        }
    };
    Fix::new("Take the enemies and the ambush out of the start", calm).destructive()
}

fn add_thing(kind: ThingKind, id: Arc<str>) -> Fix<Mission> {
    Fix::new(format!("Put the {kind} in {id:?}"), move |mission: &mut Mission| {
        if let Some(place) = mission.place_mut(&id) {
            place.things.push(Thing::new(Tile::default(), kind.clone()));
        }
    })
}

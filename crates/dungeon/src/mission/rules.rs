//! What makes a mission valid: `mission.places`, and then the rules of gates, with places for rooms.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Cell, DoorKind, Move, MoveTarget, Problem, Role, RoomMap, nearest_name};

use super::cause::MissionCause;
use super::stand_in::Subject;
use super::{Link, Mission};
use crate::progression::{Holdings, Lack, Winning, winning_play_in};
use crate::rules::{GateCause, MOST_NAMES_COMPARED, NameCause, PuzzleCause, validate_gates};

impl Mission {
    /// Every problem, the gravest first. Each has its [`Problem::places`] and [`Problem::links`].
    pub fn validate(&self) -> Vec<Problem> {
        let mut problems = self.problems_of_places();
        if problems.is_empty() {
            problems = self.problems_of_play();
        }
        Problem::waive(&mut problems, &self.meta.allow);
        problems
    }

    /// A play from the start to the chalice that wastes nothing, if the search finds one.
    #[doc(hidden)]
    pub fn winning_moves(&self) -> Option<Vec<Move<Arc<str>>>> {
        if !self.problems_of_places().is_empty() {
            return None;
        }
        let stand_in = self.stand_in();
        match winning_play_in(&Subject::StandInFor(self).graph(&stand_in.map), &stand_in) {
            Winning::By(moves) => Some(moves.into_iter().map(|step| self.move_between_places(step)).collect()),
            Winning::Impossible | Winning::Undecided(_) => None,
        }
    }

    pub(super) fn problems_of_places(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let indices = self.indices_by_id();
        for (index, place) in self.places.iter().enumerate() {
            let at_place = |cause: MissionCause| Problem::from(cause).about_places(vec![place.id.clone()]);
            if indices[&*place.id] != index {
                problems.push(at_place(MissionCause::DoubledId { place: index, id: place.id.clone() }));
            }
            if place.role == Some(Role::Start) && place.is_dangerous() {
                problems.push(at_place(MissionCause::DangerousStart(place.id.clone())));
            }
        }
        for (index, link) in self.links.iter().enumerate() {
            if let Some(cause) = fault_of_link(index, link, &indices) {
                problems.push(self.at_link(cause.into(), index));
            }
        }
        for role in [Role::Start, Role::Chalice] {
            let with_role = self.places.iter().filter(|place| place.role == Some(role));
            let ids: Vec<Arc<str>> = with_role.map(|place| place.id.clone()).collect();
            match ids.len() {
                0 => problems.push(MissionCause::NoPlaceWith(role).into()),
                1 => {}
                _ => problems.push(Problem::from(MissionCause::SeveralWith(role, ids.clone())).about_places(ids)),
            }
        }
        if self.least_rooms() > RoomMap::MOST_ROOMS as u64 {
            problems.push(MissionCause::TooManyRooms(self.least_rooms()).into());
        }
        problems
    }

    fn problems_of_play(&self) -> Vec<Problem> {
        let stand_in = self.stand_in();
        let graph = Subject::StandInFor(self).graph(&stand_in.map);
        let mut known = self.locks_with_no_key();
        let distances = graph.distances_from_start();
        let apart = self.places.iter().zip(distances.iter()).filter(|(_, distance)| distance.is_none());
        let apart: Vec<Arc<str>> = apart.map(|(place, _)| place.id.clone()).collect();
        if let Some(first) = apart.first() {
            let cause = MissionCause::Apart { count: apart.len(), first: first.clone() };
            known.push(Problem::from(cause).about_places(apart));
        }
        let found = validate_gates(&stand_in, &graph, known.is_empty());
        if found.is_empty() {
            return known;
        }
        let ways = links_by_ends(&stand_in.map);
        known.extend(found.into_iter().map(|problem| self.in_own_terms(problem, &ways)));
        known
    }

    /// Each missing key once, and the bombs, at the first link that takes them.
    fn locks_with_no_key(&self) -> Vec<Problem> {
        let mut lying = Holdings::default();
        for thing in self.places.iter().flat_map(|place| &place.things) {
            lying = lying.with(Holdings::of_thing(&thing.kind, &self.meta.defs));
        }
        let mut problems = Vec::new();
        for (index, link) in self.links.iter().enumerate() {
            let between = || link.between.clone();
            match lying.lack(link.kind) {
                Some(Lack::Keys(colors)) => {
                    for color in colors.iter() {
                        problems.push(self.at_link(MissionCause::NoKey { between: between(), color }.into(), index));
                        lying.keys = lying.keys.with(color);
                    }
                }
                Some(Lack::Bombs) => {
                    problems.push(self.at_link(MissionCause::NoBombs { between: between() }.into(), index));
                    lying.has_bombs = true;
                }
                None => {}
            }
        }
        problems
    }

    fn at_link(&self, problem: Problem, link: usize) -> Problem {
        let mut problem = problem.about_places(self.links[link].between.to_vec());
        problem.links = vec![link];
        problem
    }

    /// A problem of the stand-in, with places for its rooms.
    fn in_own_terms(&self, mut problem: Problem, ways: &LinksByEnds) -> Problem {
        let subject = Subject::StandInFor(self);
        if let Some(cause) = problem.cause::<GateCause>() {
            problem.message = cause.sentence(subject);
        } else if let Some(cause) = problem.cause::<NameCause>() {
            problem.message = cause.sentence(subject);
        } else if let Some(cause) = problem.cause::<PuzzleCause>() {
            problem.message = cause.sentence(subject);
        }
        if let Some(MoveTarget::Way(way)) = problem.steps.last().map(|mistake| mistake.target) {
            problem.links = vec![way.index()];
        } else if let (Some(a), Some(b)) = (problem.room, problem.other_room)
            && let Some(links) = ways.get(&[a.min(b), a.max(b)])
        {
            problem.links.clone_from(links);
        }
        let mut cells = std::mem::take(&mut problem.rooms);
        if cells.is_empty() {
            cells = [problem.room, problem.other_room].into_iter().flatten().collect();
        }
        problem.places = cells.into_iter().map(|cell| self.id_at(cell)).collect();
        let steps = std::mem::take(&mut problem.steps);
        problem.mission_steps = steps.into_iter().map(|step| self.move_between_places(step)).collect();
        problem.room = None;
        problem.other_room = None;
        problem.tile = None;
        problem
    }
}

type LinksByEnds = BTreeMap<[Cell; 2], Vec<usize>>;

/// The links that can be at fault: those with a lock or a gate.
fn links_by_ends(stand_in: &RoomMap) -> LinksByEnds {
    let mut links = LinksByEnds::new();
    for (index, door) in stand_in.doors.iter().enumerate() {
        if door.kind != DoorKind::Open || !door.gate.is_empty() {
            let [a, b] = door.between;
            links.entry([a.min(b), a.max(b)]).or_default().push(index);
        }
    }
    links
}

fn fault_of_link(index: usize, link: &Link, places: &BTreeMap<&str, usize>) -> Option<MissionCause> {
    let between = || link.between.clone();
    if let Some(id) = link.between.iter().find(|id| !places.contains_key(&***id)) {
        let nearest = nearest_name(id, places.keys().copied().take(MOST_NAMES_COMPARED)).map(Arc::from);
        return Some(MissionCause::UnknownEnd { link: index, between: between(), id: id.clone(), nearest });
    }
    if link.between[0] == link.between[1] {
        return Some(MissionCause::LinkToItself { link: index, id: link.between[0].clone() });
    }
    for (field, direction) in [("only_from", &link.only_from), ("opens_from", &link.opens_from)] {
        if let Some(id) = direction
            && !link.between.contains(id)
        {
            return Some(MissionCause::StrayDirection { link: index, between: between(), field, id: id.clone() });
        }
    }
    None
}

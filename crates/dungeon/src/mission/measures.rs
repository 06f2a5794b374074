//! The figures that describe a mission, and the way through it.

use std::sync::Arc;

use levelsmith_base::{Action, Color, Measure, Move, Role, in_words};

use super::stand_in::Subject;
use super::{Mission, Place};
use crate::measures::gates::gates;

impl Mission {
    /// Its measures. The names and their order are the same for every mission.
    ///
    /// One that breaks `mission.places` has no graph to measure, so all but its size is 0.
    pub fn measures(&self) -> Vec<Measure> {
        let nothing = Self::default();
        let sound = if self.problems_of_places().is_empty() { self } else { &nothing };
        let stand_in = sound.stand_in();
        let map = &stand_in.map;
        let graph = Subject::StandInFor(sound).graph(map);
        let loops = map.doors.len() + graph.groups(|_| true).count - map.rooms.len();
        let dead_ends = map.room_ids().filter(|&room| graph.passages_from(room).count() == 1).count();
        let depth = graph.distances_from_start().into_iter().flatten().max().unwrap_or(0);
        let route = match (graph.start(), map.room_with(Role::Chalice)) {
            (Some(start), Some(chalice)) => graph.route_between(start, chalice).len(),
            (None, _) | (_, None) => 0,
        };
        let mut measures = vec![
            Measure::count("places", "places", self.places.len()),
            Measure::count("links", "links of any type", self.links.len()),
            Measure::new("least_rooms", "the fewest rooms that follow it", self.least_rooms() as f64),
            Measure::count("loops", "links that close a circle", loops),
            Measure::share("dead_ends", "share of places with one link", dead_ends, map.rooms.len()),
            Measure::share("route", "share of places on the shortest route to the chalice", route, map.rooms.len()),
            Measure::count("depth", "the farthest place's distance from the start", depth as usize),
        ];
        measures.extend(gates(&stand_in, &graph));
        measures
    }

    /// A sentence for each thing that a winner takes, strikes or opens, and one for the chalice. None if no play wins.
    pub fn walkthrough(&self) -> Vec<String> {
        let Some(moves) = self.winning_moves() else { return Vec::new() };
        let mut sentences: Vec<String> = moves.iter().filter_map(sentence).collect();
        let is_chalice = |place: &&Place| place.role == Some(Role::Chalice);
        let chalice = self.places.iter().find(is_chalice).expect("a mission that is won has a chalice");
        sentences.push(format!("Take the chalice in {:?}.", chalice.id));
        sentences
    }
}

fn sentence(step: &Move<Arc<str>>) -> Option<String> {
    let place = &step.room;
    match &step.action {
        Action::Take { name } if let Some(color) = Color::of_key_name(name) => {
            Some(format!("Take the {color} key in {place:?}."))
        }
        Action::Take { name } => Some(format!("Take the {} in {place:?}.", in_words(name))),
        Action::Strike { name } => Some(format!("Strike the {name} switch in {place:?}.")),
        Action::Open { to } => Some(format!("Open the way from {place:?} to {to:?}.")),
        Action::Go { .. } => None,
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    }
}

//! The automatic arrangement.

use std::collections::BTreeSet;

use levelsmith_base::{Chance, Seed};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::mission::{Link, Mission, Place};

use super::sketches::{clique, graph, ring, row, star, tangle};
use crate::preset;

type Point = [f64; 2];

/// Where each place is, in steps of [`Place::SPACING`]. No two share a point.
#[track_caller]
fn points(mission: &Mission) -> Vec<Point> {
    let positions = mission.arrangement();
    assert_eq!(positions.iter().collect::<BTreeSet<_>>().len(), mission.places.len());
    assert!(positions.iter().flatten().all(|along| (0..=Place::FARTHEST).contains(along)));
    positions.iter().map(|&[x, y]| [f64::from(x / Place::SPACING[0]), f64::from(y / Place::SPACING[1])]).collect()
}

/// How many pairs of links cross, how often a link passes through a place, and the links' mean length.
fn faults(mission: &Mission) -> (usize, usize, f64) {
    let points = points(mission);
    let indices = mission.indices_by_id();
    let lines: Vec<[Point; 2]> =
        mission.links.iter().map(|link| link.between.each_ref().map(|id| points[indices[&**id]])).collect();
    let side =
        |[from, to]: [Point; 2], [x, y]: Point| (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
    let parts = |line, [from, to]: [Point; 2]| side(line, from) * side(line, to) < 0.0;
    let mut crossings = 0;
    let mut passings = 0;
    let mut length = 0.0;
    for (index, &line @ [from, to]) in lines.iter().enumerate() {
        crossings += lines[..index].iter().filter(|&&other| parts(line, other) && parts(other, line)).count();
        length += (to[0] - from[0]).hypot(to[1] - from[1]);
        let touches = |point: &&Point| {
            (0..100).any(|percent| {
                let apart =
                    |axis: usize| from[axis] + (to[axis] - from[axis]) * f64::from(percent) / 100.0 - point[axis];
                apart(0).abs() < 0.35 && apart(1).abs() < 0.35
            })
        };
        passings += points.iter().filter(|point| !line.contains(point)).filter(touches).count();
    }
    (crossings, passings, length / lines.len() as f64)
}

#[test]
fn graphs_that_can_be_drawn_flat_are() {
    let generated = (1..=10).map(|seed| Mission::of_dungeon(&preset(Difficulty::Hard).generate(&Seed::from(seed))));
    for (index, mission) in [row(20), ring(9), ring(16), star(9), clique(3)].into_iter().chain(generated).enumerate() {
        let (crossings, passings, length) = faults(&mission);
        assert!(crossings == 0 && passings == 0 && length < 1.3, "{index}: {crossings} {passings} {length}");
    }
}

#[test]
fn in_a_small_tangle_no_link_passes_through_a_place() {
    for number in 0..20 {
        assert_eq!(faults(&tangle(10, &mut Chance::new(number))).1, 0, "{number}");
    }
}

#[test]
fn a_mission_that_breaks_the_rules_is_arranged_too() {
    assert_eq!(Mission::default().arrangement(), [[0; 2]; 0]);
    let mut mission = graph(9, [[0, 1], [1, 2], [3, 4], [4, 4], [5, 77], [6, 7], [7, 6]]);
    mission.places[0].role = None;
    mission.places.push(Place::new("1"));
    mission.links.push(Link::new("nowhere", "nothing"));
    let points = points(&mission);
    assert_eq!((points[3][0] - points[4][0]).abs() + (points[3][1] - points[4][1]).abs(), 1.0);
}

#[test]
fn thousands_of_places_are_arranged() {
    let binary_tree = graph(3000, (1..3000).map(|place| [(place - 1) / 2, place]));
    for mission in [binary_tree, graph(3000, []), star(3000), clique(80)] {
        points(&mission);
    }
}

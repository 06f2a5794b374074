//! An order in which a hero can come to a mission's places, for enemies and items to follow.
//!
//! No rule rests on it, so it is a quick guess and not a search of plays: the hero takes all at once, and spends nothing.

use std::collections::BTreeMap;

use crate::embedding::far_end;
use crate::mission::{Link, Mission};
use crate::progression::Holdings;

#[derive(Default)]
struct Hero<'a> {
    holdings: Holdings,
    /// How many they have come by of each key, item and switch.
    found: BTreeMap<&'a str, u32>,
}

impl Hero<'_> {
    fn can_pass(&self, link: &Link, from: &str) -> bool {
        let count = |name: &str| self.found.get(name).copied().unwrap_or(0);
        let is_right_way = link.only_from.iter().chain(&link.opens_from).all(|side| **side == *from);
        is_right_way
            && self.holdings.opens(link.kind)
            && link.needs.as_ref().is_none_or(|needs| needs.can_hold(&count))
            && link.spends.as_deref().is_none_or(|item| count(item) > 0)
    }
}

/// A link that is not plain, from a place that has had its turn.
#[derive(Clone, Copy)]
struct Gate {
    link: usize,
    from: usize,
    to: usize,
}

/// The turn of each place, with all that lies open before the next gate. Links join all the places.
pub(super) fn turns(mission: &Mission, start: usize, ends: &[[usize; 2]], links_of: &[Vec<usize>]) -> Vec<usize> {
    let places = &mission.places;
    let mut turns = vec![None; places.len()];
    let mut order = Vec::with_capacity(places.len());
    let mut list = |place: usize, order: &mut Vec<usize>| {
        if turns[place].is_none() {
            turns[place] = Some(order.len());
            order.push(place);
        }
    };
    let mut hero = Hero::default();
    let mut gates: Vec<Gate> = Vec::new();
    let mut is_visited = vec![false; places.len()];
    list(start, &mut order);
    for turn in 0..places.len() {
        if turn == order.len() {
            gates.retain(|gate| !is_visited[gate.to]);
            for gate in gates.iter().filter(|gate| hero.can_pass(&mission.links[gate.link], &places[gate.from].id)) {
                list(gate.to, &mut order);
            }
            // Where the search was undecided, the guess may be stuck.
            if turn == order.len() {
                list(gates[0].to, &mut order);
            }
        }
        let from = order[turn];
        is_visited[from] = true;
        for thing in &places[from].things {
            hero.holdings = hero.holdings.with(Holdings::of_thing(&thing.kind, &mission.meta.defs));
            if let Some(name) = thing.kind.name_in_conditions() {
                *hero.found.entry(name).or_default() += 1;
            }
        }
        for &link in &links_of[from] {
            let to = far_end(ends[link], from);
            if mission.links[link].is_plain() {
                list(to, &mut order);
            } else {
                gates.push(Gate { link, from, to });
            }
        }
    }
    turns.into_iter().map(|turn| turn.expect("every place has been listed")).collect()
}

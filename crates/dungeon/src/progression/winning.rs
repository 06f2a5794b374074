//! A play that wins, from the start or from where a game stands.

use std::collections::BTreeSet;

use levelsmith_base::{Move, RoomGraph};

use super::{Budget, Outline, Plays, Position};
use crate::Dungeon;

/// Whether the chalice room can be reached, with each room taken as one place.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Winning {
    /// By these moves, which waste nothing that they need. They take all that gates ask for on the way.
    By(Vec<Move>),
    Impossible,
    /// The search cannot tell. This ends a sentence that says why.
    Undecided(String),
}

/// A play from the start room to the chalice room.
#[doc(hidden)]
pub fn winning_play(dungeon: &Dungeon) -> Winning {
    winning_play_in(&RoomGraph::new(&dungeon.map), dungeon)
}

/// The same, by the ways of `graph`.
pub(crate) fn winning_play_in<'a>(graph: &RoomGraph<'a>, dungeon: &'a Dungeon) -> Winning {
    match graph.start() {
        Some(start) => search(dungeon, Outline::of(graph, &dungeon.meta.defs, start)),
        None => Winning::Impossible,
    }
}

/// A play from `position` to the chalice room.
pub(crate) fn winning_play_from(dungeon: &Dungeon, position: &Position) -> Winning {
    let graph = RoomGraph::new(&dungeon.map);
    search(dungeon, Outline::of(&graph, &dungeon.meta.defs, position.room).resumed(position))
}

fn search(dungeon: &Dungeon, outline: Outline) -> Winning {
    // The search counts on more things never being worse, which `not` before an item would break.
    if let Some(name) = negated_pickup(&outline) {
        return Winning::Undecided(format!("a condition has `not` before {name}, which is no switch"));
    }
    let budget = Budget::new();
    let moves = Plays::new(outline, &budget).and_then(|plays| {
        let strides = plays.winning_play(&budget)?;
        Ok(strides.map(|strides| strides.iter().map(|&stride| plays.outline().move_on(&dungeon.map, stride)).collect()))
    });
    match moves {
        Ok(Some(moves)) => Winning::By(moves),
        Ok(None) => Winning::Impossible,
        Err(hardness) => Winning::Undecided(hardness.to_string()),
    }
}

fn negated_pickup<'a>(outline: &Outline<'a>) -> Option<&'a str> {
    let pickups: BTreeSet<&str> =
        outline.things.iter().filter(|lying| lying.thing.kind.is_pickup()).map(|lying| lying.name).collect();
    let of_ways = outline.ways.iter().filter_map(|way| way.needs);
    let of_things = outline.things.iter().filter_map(|lying| lying.thing.needs.as_deref());
    let mut terms = of_ways.chain(of_things).flat_map(|condition| condition.terms());
    terms.find(|term| term.is_negated && pickups.contains(term.name)).map(|term| term.name)
}

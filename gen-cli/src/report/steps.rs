//! The play that ends in a trap, in one line.

use std::fmt::Display;

use levelsmith_base::rules::counted;
use levelsmith_base::{Action, Move};

/// The mistake is at the end, so that is what is kept of a long play.
const MOST_PHRASES: usize = 16;
/// A walk through more rooms than this only counts them.
const MOST_ROOMS_NAMED: usize = 4;

/// Such as "take small-key; go by (1, 0) to (2, 0); open the way to (3, 0)". `noun` is what the hero walks through.
pub(super) fn in_short<At: Display>(steps: &[Move<At>], noun: &str) -> String {
    let is_walk = |step: &Move<At>| matches!(step.action, Action::Go { .. });
    let runs: Vec<&[Move<At>]> = steps.chunk_by(|step, next| is_walk(step) && is_walk(next)).collect();
    let (left_out, shown) = runs.split_at(runs.len().saturating_sub(MOST_PHRASES));
    let mut phrases = Vec::new();
    if !left_out.is_empty() {
        let count = left_out.iter().map(|run| run.len()).sum();
        phrases.push(format!("{} that --json lists", counted(count, "step")));
    }
    phrases.extend(shown.iter().map(|run| phrase(run, noun)));
    phrases.join("; ")
}

/// `run` is one move, or a walk of several.
fn phrase<At: Display>(run: &[Move<At>], noun: &str) -> String {
    let last = run.last().expect("a run has a move");
    match &last.action {
        Action::Take { name } => format!("take {name}"),
        Action::Strike { name } => format!("strike {name}"),
        Action::Open { to } => format!("open the way to {to}"),
        Action::Go { to } => walk(&run[1..], to, noun),
    }
}

/// Each move of `onward` is made in a room on the way.
fn walk<At: Display>(onward: &[Move<At>], to: &At, noun: &str) -> String {
    match onward {
        [] => format!("go to {to}"),
        [.., last] if onward.len() > MOST_ROOMS_NAMED => {
            format!("go by {} and {} to {to}", counted(onward.len() - 1, noun), last.room)
        }
        _ => {
            let rooms: Vec<String> = onward.iter().map(|step| step.room.to_string()).collect();
            format!("go by {} to {to}", rooms.join(", "))
        }
    }
}

//! Gates and traps: the search of all plays, against brute force and on the faults that real games ship with.
#![allow(clippy::unwrap_used)]

mod against_brute_force;
mod brute_force;
mod faults;
mod fixes;
mod large;
mod measures;
mod missions;
mod names;
mod played;
mod sketch;

//! The dungeon game and its bot, through the buttons.

mod adventures;
mod battles;
mod bosses;
mod edits;
mod faults;
mod fighting;
mod fixture;
mod gates;
mod hazards;
mod large;
mod proofs;
mod puzzles;
mod revisions;
mod saves;
mod teams;
mod walking;

//! The editor with no display, driven by its labels, its keys and the pointer.
#![allow(clippy::unwrap_used)]

mod bosses;
mod editing;
mod files;
mod gates;
mod generating;
mod graph;
mod importing;
mod keeping_work;
mod missions;
mod pages;
mod pill;
mod puzzles;
mod release_1;
mod release_2;
mod rules;
mod seeing;
mod skins;
mod user;

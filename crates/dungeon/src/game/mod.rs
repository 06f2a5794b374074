//! The dungeon game, with no window.

//! What makes a dungeon valid.

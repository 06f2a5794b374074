//! The shape of a dungeon in figures, and its walkthrough.

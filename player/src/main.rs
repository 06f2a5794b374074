//! Plays Levelsmith levels, packs and replays.

fn main() {}

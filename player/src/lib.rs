//! Plays Levelsmith levels, packs and replays.

//! Makes dungeons that are right by construction.

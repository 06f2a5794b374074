//! The tools of a bottle.

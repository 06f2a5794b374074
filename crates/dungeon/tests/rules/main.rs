//! The rules, their fixes and the measures, on dungeons drawn as text.

mod damage;
mod fixes;
mod fixture;
mod map_rules;
mod measures;
mod puzzles;
mod room_rules;

//! The room that the hero is in. It holds all that a tick of play can change, so the bot can think ahead on a copy.
//!
//! `hero`, `enemy` and `objects` are the parts of the [`Arena`] in `state`. Each of the other modules gives [`Tick`]
//! the methods for one side of play, and [`Tick::play`] puts them in order.

mod boss;
mod bosses;
mod champions;
mod combat;
mod controls;
mod enemy;
mod expecting;
mod gates;
mod hazards;
mod hero;
mod loot;
mod marks;
mod minions;
mod missiles;
mod objects;
mod puzzles;
mod roaming;
mod state;
mod teams;
mod tick;
mod tools;
mod walking;

pub use bosses::NamedBoss;
pub use champions::Champion;
pub use enemy::{Act, Attack, Enemy};
pub use hazards::{HazardStage, LiveHazard};
pub use hero::{Hero, Pose};
pub use marks::Mark;
pub use objects::{Bomb, Drop, DropKind, Effect, EffectKind, GateNotice, Notice, Shot, ShotKind};
pub use state::Arena;
pub(crate) use tick::{Interruption, Tick};
pub use tools::HeldTool;

use super::pad::Pad;

impl Tick<'_> {
    /// Plays the tick.
    pub(crate) fn play(&mut self, pad: &Pad) -> Option<Interruption> {
        self.count_down();
        self.work_puzzles();
        if let Some(interruption) = self.move_hero(pad) {
            return Some(interruption);
        }
        if let Some(interruption) = self.collect() {
            return Some(interruption);
        }
        self.strike_switch();
        self.cut();
        self.move_enemies();
        self.age_marks();
        self.move_shots();
        self.move_bombs();
        self.move_hazards();
        self.hurt_hero_by_contact();
        self.offer_bombs();
        if self.arena.hero.health <= 0 { Some(Interruption::Death) } else { None }
    }
}

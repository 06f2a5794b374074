//! The inside of a game, for `levelsmith-art` to draw. It changes with the game, and is no part of the stable interface.

pub use super::arena::{
    Act, Arena, Attack, Bomb, Drop, DropKind, Effect, EffectKind, Enemy, GateNotice, Hero, Notice, Pose, Shot, ShotKind,
};
pub use super::arena::{Champion, HeldTool, Mark, NamedBoss};
pub use super::arena::{HazardStage, LiveHazard};
pub use super::bag::{Bag, EQUIPMENT};
pub use super::foe::Foe;
pub use super::gate_view::{GateView, SwitchView};
pub use super::gates::{GatedWay, Switch};
pub use super::memory::Memory;
pub use super::pause::{Pause, PauseRow, Pin};
pub use super::phase::Phase;
pub use super::pos::{PIXEL, Pos, TILE};
pub use super::room_tiles::Push;
pub use super::site::{Entry, Fixture, FixtureKind, Site, Stairs};
pub use super::tuning::hazards::HazardTuning;
pub use super::tuning::teamwork::Teamwork;
pub use super::tuning::{BOSS_ROUNDS, BossTuning, CHAMPION_ROUNDS, ICE_LAYERS, PHASE_OF_ROUND};
pub use super::tuning::{BossAttack, Build, Revisions, TUNING, TickRange, Tuning};
pub use super::waves::{Blow, BossMove, Wave};
pub use crate::progression::{Belongings, Hindrance};

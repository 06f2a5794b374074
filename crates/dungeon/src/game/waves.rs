//! What named bosses and champions do: their moves, and the waves of marks that those lay on the floor.

use levelsmith_base::Chance;
use serde::{Deserialize, Serialize};

/// One step of a named boss's script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BossMove {
    Entrance,
    /// It begins another phase.
    Roar,
    /// It rests at the end of a round, and a blow does a part of its damage.
    Tired,
    /// Its weakness has laid it open.
    Exposed,
    /// It gets its guard back.
    Rally,
    Dying,

    // The watcher's.
    Drift,
    Tears,
    Rays,
    Searchlight,
    Stare,

    // The wyrm's.
    Dive,
    Erupt,
    Hail,
    Fissure,
    Surface,
    Breath,

    // The crab's.
    Scuttle,
    Chase,
    Pinch,
    Bubbles,
    Leap,
    Charge,

    // The lich's.
    Blink,
    Graves,
    Runes,
    Circle,
    Bolt,
}

/// What comes down on a marked tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blow {
    Light,
    Ice,
    /// It stays a while, unless the lighter melts it.
    Frost,
    Rubble,
    Bones,
    Rune,
    Arrows,
    Slime,
}

/// Tiles that are marked at once.
#[derive(Clone, Copy, Debug)]
pub struct Wave {
    /// How far into its move it is laid.
    pub tick: u16,
    pub(crate) pattern: Pattern,
    pub(crate) blow: Blow,
    /// Whether it lies round the hero. One that goes out from its maker stops at walls.
    pub(crate) is_on_hero: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Dot,
    Plus,
    Square,
    Ring(i32),
    Cross,
    Diagonals,
    /// Three tiles wide.
    Beam,
    Cone,
    Claws,
    Checkers,
    Bars,
    Scatter,
}

impl Pattern {
    /// Whether it has the tile that lies so far ahead of its middle, and so far to one side.
    pub(crate) fn covers(self, ahead: i32, aside: i32, chance: &mut Chance) -> bool {
        const FIELD_RADIUS: i32 = 3;
        const CONE_LENGTH: i32 = 5;
        const SCATTER_ONE_IN: u32 = 4;
        let aside = aside.abs();
        let radius = ahead.abs().max(aside);
        match self {
            Self::Dot => radius == 0,
            Self::Plus => ahead.abs() + aside <= 1,
            Self::Square => radius <= 1,
            Self::Ring(own_radius) => radius == own_radius,
            Self::Cross => radius > 0 && (ahead == 0 || aside == 0),
            Self::Diagonals => radius > 0 && ahead.abs() == aside,
            Self::Beam => ahead > 0 && aside <= 1,
            Self::Cone => (1..=CONE_LENGTH).contains(&ahead) && aside <= (ahead / 2).min(1),
            Self::Claws => (0..=2).contains(&ahead) && aside <= 1 && radius > 0,
            Self::Checkers => radius <= FIELD_RADIUS && (ahead + aside) % 2 == 0,
            Self::Bars => ahead.abs() <= FIELD_RADIUS + 1 && aside <= FIELD_RADIUS && ahead % 2 == 0,
            Self::Scatter => radius == 0 || (radius <= FIELD_RADIUS && chance.odds(1, SCATTER_ONE_IN)),
        }
    }
}

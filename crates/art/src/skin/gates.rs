//! A skin's gates and switches. A gate is drawn for the top side, and turned for the others.

use levelsmith_base::Direction;
use levelsmith_level::skin::Part;

use super::Skin;
use super::SpriteFile::Gates;
use super::figure::Pose;
use crate::{GateLook, Openness, Sprite};

impl Skin {
    /// The skin's own gate in the wall on `side`, at a moment of a game.
    pub(crate) fn own_gate(&self, look: GateLook, side: Direction, tick: u32) -> Option<Pose> {
        let share = |openness: Openness| openness.frame() as f32 / Openness::OPEN.frame() as f32;
        let part = match look {
            GateLook::SmallKeyLock => Part::SmallKeyDoor,
            GateLook::Toll => Part::TollDoor,
            GateLook::Barred => Part::BarredDoor,
            GateLook::Bar => Part::BarDoor,
            GateLook::LedgeTop => Part::LedgeTop,
            GateLook::LedgeFoot => Part::LedgeFoot,
            GateLook::Barrier(_, openness) => return self.part(Part::Barrier)?.opened(side, share(openness)),
            GateLook::Grille(openness) => return self.part(Part::Grille)?.opened(side, share(openness)),
        };
        Some(self.part(part)?.in_wall(side, tick))
    }

    /// What stands in a doorway. [`GateLook::tint`] colours it.
    pub(crate) fn gate(&self, look: GateLook) -> Sprite {
        if let Some(pose) = self.own_gate(look, Direction::Up, 0) {
            return pose.sprite;
        }
        match look {
            GateLook::SmallKeyLock => self.sprite(Gates, "small-key-door"),
            GateLook::Toll => self.sprite(Gates, "toll-door"),
            GateLook::Barred => self.sprite(Gates, "barred-door"),
            GateLook::Bar => self.sprite(Gates, "bar-door"),
            GateLook::LedgeTop => self.sprite(Gates, "ledge-top"),
            GateLook::LedgeFoot => self.sprite(Gates, "ledge-foot"),
            GateLook::Barrier(_, openness) => self.frame(Gates, "barrier", openness.frame()),
            GateLook::Grille(openness) => self.frame(Gates, "gate", openness.frame()),
        }
    }

    /// What lies over one end of a staircase.
    pub(crate) fn gate_on_stairs(&self, look: GateLook) -> Sprite {
        match look {
            GateLook::LedgeTop => self.part_or(Part::Pit, 0, self.sprite(Gates, "pit")),
            GateLook::LedgeFoot => self.part_or(Part::Landing, 0, self.sprite(Gates, "landing")),
            GateLook::SmallKeyLock
            | GateLook::Toll
            | GateLook::Barred
            | GateLook::Bar
            | GateLook::Barrier(..)
            | GateLook::Grille(_) => self.gate(look),
        }
    }

    /// What shuts a thing in until its condition holds.
    pub(crate) fn cage(&self) -> Sprite {
        self.part_or(Part::Cage, 0, self.sprite(Gates, "cage"))
    }

    /// A switch that is off, and has no colour or glyph.
    pub(crate) fn switch(&self, sets: Option<bool>) -> Sprite {
        let frame = match sets {
            None => 0,
            Some(true) => 1,
            Some(false) => 2,
        };
        self.frame(Gates, "switch", frame)
    }

    /// The head of a switch, which stands for it on signs too.
    pub(crate) fn orb(&self, is_on: bool) -> Sprite {
        self.frame(Gates, "orb", is_on.into())
    }
}

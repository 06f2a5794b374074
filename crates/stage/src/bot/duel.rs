//! Where the bot wants to stand while the warden keeps the exits shut.

use crate::game::flow::Flow;
use crate::game::vector::tenths;
use crate::game::{Seal, StageGame, TILE, Vector};

/// Between these distances the cone reaches the warden, and there is time to see its shots.
const TOO_NEAR: i32 = tenths(28);
const TOO_FAR: i32 = tenths(40);

/// The bot's part in the fight with the warden.
#[derive(Clone, Debug, Default)]
pub(super) struct Duel {
    /// The way to the warden, over the rooms round the hero's.
    flow: Flow,
    /// The warden's health at the last look.
    health: u32,
}

impl Duel {
    /// Whether the warden has been hurt since this was last asked.
    pub(super) fn has_drawn_blood(&mut self, game: &StageGame) -> bool {
        let Some(warden) = game.warden() else { return false };
        std::mem::replace(&mut self.health, warden.health) != warden.health
    }

    /// The way that is worth going, a tile long, or no way if it stands well. It is none if there is no fight.
    pub(super) fn heading(&mut self, game: &StageGame, seen_at: Option<Vector>) -> Option<Vector> {
        let warden = match game.seal() {
            Seal::None | Seal::Waiting | Seal::Broken { .. } => return None,
            Seal::Rising { at, .. } => at,
            Seal::Guarded => seen_at.or(game.warden().map(|warden| warden.at))?,
        };
        let hero = game.hero().at;
        let apart = hero - warden;
        if !apart.is_within(TOO_FAR) || !game.arena.sees(hero, warden) {
            self.flow.aim(&game.arena, warden);
            return Some((self.flow.onward(game.arena.index(hero), hero) - hero).resized(TILE));
        }
        Some(if apart.is_within(TOO_NEAR) { apart.resized(TILE / 2) } else { Vector::ZERO })
    }
}

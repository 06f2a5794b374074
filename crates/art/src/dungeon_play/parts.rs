//! Where the menus of the dungeon game have their parts, for a program that takes the mouse.

use levelsmith_base::{Cell, Item};
use levelsmith_battle::Menu;
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{PauseRow, Phase};

use super::{SCREEN, map, pause};
use crate::Rect;

/// A part of the screen that stands for a choice.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenPart {
    BattleRow {
        menu: Menu,
        row: usize,
        label: String,
    },
    /// An arrow to rows that are out of sight, which show once the cursor is on `row`.
    MoreBattleRows {
        menu: Menu,
        row: usize,
    },
    /// The whole screen, while a battle tells what happened.
    BattleMessage,
    MapCell(Cell),
    Equipment(Item),
    PauseRow(PauseRow),
    /// The whole screen, once a fallen hero may try again.
    TryAgain,
}

/// The parts of the scene of `game`. Where two overlap, the later is in front.
#[doc(hidden)]
pub fn screen_parts(game: &DungeonGame) -> Vec<(Rect, ScreenPart)> {
    let mut parts = Vec::new();
    if game.is_paused() {
        for (rect, cell) in map::shown_cells(game, pause::map_area(game)) {
            parts.push((rect, ScreenPart::MapCell(cell)));
        }
        for (rect, row) in pause::rows(game) {
            parts.push((rect, ScreenPart::PauseRow(row)));
        }
        for (place, item) in game.arena().bag.equipment().iter().copied().enumerate() {
            if game.arena().bag.has(item) {
                parts.push((pause::equipment_slot(place), ScreenPart::Equipment(item)));
            }
        }
    } else if let Phase::Battle { battle, .. } = game.phase() {
        // A battle is laid out on a screen of the same size.
        match battle.menu() {
            Some((menu, cursor)) => parts = crate::battle::menu_parts(battle, menu, cursor),
            None => parts.push((SCREEN, ScreenPart::BattleMessage)),
        }
    } else if *game.phase() == Phase::Dead && game.phase_age() >= game.tuning().retry_ticks {
        parts.push((SCREEN, ScreenPart::TryAgain));
    }
    parts
}

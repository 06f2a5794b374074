//! The pause screen: equipment, the map, and the player's own pins.

use levelsmith_base::{Button, Cell};
use serde::{Deserialize, Serialize};

use super::{DungeonGame, Event, Phase};

/// A held direction moves the cursor again after the first many ticks, and then every second many.
const REPEAT: (u16, u16) = (16, 5);

/// A mark that the player puts on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pin {
    Star,
    Question,
    Danger,
}

impl DungeonGame {
    /// The top left and the bottom right cell of the map: the grid, and any room that lies off it.
    pub fn map_corners(&self) -> [Cell; 2] {
        let grid = self.level.map.grid;
        let corners = [Cell::default(), Cell::new((grid.width - 1).max(0), (grid.height - 1).max(0))];
        self.sites.iter().fold(corners, |[least, most], site| {
            let Cell { x, y } = site.cell;
            [Cell::new(least.x.min(x), least.y.min(y)), Cell::new(most.x.max(x), most.y.max(y))]
        })
    }

    /// Plays a tick of the pause screen, whose cursor is on `cursor`. Its age counts from the cursor's last move.
    pub(super) fn browse(&mut self, cursor: Cell) {
        let pad = &self.state.pad;
        if pad.is_pressed(Button::Pause) {
            self.events.push(Event::Paused(false));
            self.begin(Phase::Playing);
        } else if pad.is_pressed(Button::Sword) {
            self.cycle_pin(cursor);
        } else if pad.is_pressed(Button::Item) || pad.is_pressed(Button::NextItem) {
            if self.state.arena.bag.equip_next() {
                self.state.arena.hero.is_lifting = false;
                self.events.push(Event::Cursor);
            }
        } else if let Some(direction) = pad.direction() {
            let is_fresh = pad.is_pressed(direction.into());
            if is_fresh || self.state.phase_age >= REPEAT.0 {
                let ([least, most], to) = (self.map_corners(), cursor.step(direction));
                let is_on_map = (least.x..=most.x).contains(&to.x) && (least.y..=most.y).contains(&to.y);
                self.events.extend(is_on_map.then_some(Event::Cursor));
                self.begin(Phase::Paused { cursor: if is_on_map { to } else { cursor } });
                self.state.phase_age = if is_fresh { 0 } else { REPEAT.0 - REPEAT.1 };
            }
        }
    }

    fn cycle_pin(&mut self, cell: Cell) {
        let pins = &mut self.state.pins;
        let old = pins.iter().position(|&(at, _)| at == cell).map(|index| pins.remove(index).1);
        let new = match old {
            None => Some(Pin::Star),
            Some(Pin::Star) => Some(Pin::Question),
            Some(Pin::Question) => Some(Pin::Danger),
            Some(Pin::Danger) => None,
        };
        pins.extend(new.map(|pin| (cell, pin)));
        self.events.push(Event::Pinned);
    }
}

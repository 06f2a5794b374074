//! The pause screen: equipment, the map, and the player's own pins.

use levelsmith_base::{Button, Cell};
use serde::{Deserialize, Serialize};

use super::{DungeonGame, Event};

/// A held direction moves the cursor again after the first many ticks, and then every second many.
const REPEAT: (u16, u16) = (16, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    /// The cell of the map that a pin would go on.
    pub cursor: Cell,
    /// Ticks until a held direction moves it again.
    wait: u16,
}

/// A mark that the player puts on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pin {
    Flag,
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

    pub(super) fn toggle_pause(&mut self) {
        self.state.pause = if self.is_paused() { None } else { Some(Pause { cursor: self.site().cell, wait: 0 }) };
        self.events.push(Event::Paused(self.is_paused()));
    }

    /// Plays a tick of the pause screen.
    pub(super) fn browse(&mut self, mut pause: Pause) {
        let pad = &self.state.pad;
        pause.wait = pause.wait.saturating_sub(1);
        if pad.is_pressed(Button::Sword) {
            self.cycle_pin(pause.cursor);
        } else if pad.is_pressed(Button::Item) || pad.is_pressed(Button::NextItem) {
            if self.state.arena.bag.equip_next() {
                self.state.arena.hero.is_lifting = false;
                self.events.push(Event::Cursor);
            }
        } else if let Some(direction) = pad.direction() {
            let is_fresh = pad.is_pressed(direction.into());
            let ([least, most], to) = (self.map_corners(), pause.cursor.step(direction));
            let is_on_map = (least.x..=most.x).contains(&to.x) && (least.y..=most.y).contains(&to.y);
            if is_on_map && (is_fresh || pause.wait == 0) {
                pause = Pause { cursor: to, wait: if is_fresh { REPEAT.0 } else { REPEAT.1 } };
                self.events.push(Event::Cursor);
            }
        }
        self.state.pause = Some(pause);
    }

    fn cycle_pin(&mut self, cell: Cell) {
        let pins = &mut self.state.pins;
        let old = pins.iter().position(|&(at, _)| at == cell).map(|index| pins.remove(index).1);
        let new = match old {
            None => Some(Pin::Flag),
            Some(Pin::Flag) => Some(Pin::Question),
            Some(Pin::Question) => Some(Pin::Danger),
            Some(Pin::Danger) => None,
        };
        pins.extend(new.map(|pin| (cell, pin)));
        self.events.push(Event::Pinned);
    }
}

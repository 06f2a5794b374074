//! What the gates of a dungeon ask about, as the HUD and the pause screen list it.

use levelsmith_base::Item;
use levelsmith_dungeon::game::DungeonGame;

use super::words;
use crate::{GateArt, Scene};

/// No screen has room for more.
const MOST_ENTRIES: usize = 24;

pub(super) struct Entry {
    pub(super) icon: Scene,
    /// With its state, for a switch.
    pub(super) name: String,
    /// A switch has none.
    pub(super) count: Option<u32>,
}

/// What is left to spend, each of the sword's switches as it stands, and the designer's own items that gates ask for, once found.
pub(super) fn of(game: &DungeonGame, art: &GateArt) -> Vec<Entry> {
    let is_spent = |name: &str| game.spendable_items().any(|(other, _)| other == name);
    let is_own_find = |&(name, found): &(&str, u32)| found > 0 && name.parse::<Item>().is_err() && !is_spent(name);
    let spendable = game.spendable_items().map(|(name, left)| (name, true, Some(left)));
    let switches = game
        .switch_states()
        .filter(|(name, _)| !game.is_set_by_a_puzzle(name))
        .map(|(name, is_on)| (name, is_on, None));
    let finds = game.counted_items().filter(is_own_find).map(|(name, found)| (name, true, Some(found)));
    let entry = |(name, is_on, count): (&str, bool, Option<u32>)| {
        let state = match count {
            Some(_) => "",
            None if is_on => ": on",
            None => ": off",
        };
        Some(Entry { icon: art.icon_of_name(name, is_on)?, name: words::title(name) + state, count })
    };
    spendable.chain(switches).chain(finds).filter_map(entry).take(MOST_ENTRIES).collect()
}

//! How far a campaign has come, and what the hero carries.

use levelsmith_base::Item;
use levelsmith_dungeon::game::Stats;
use levelsmith_level::{Level, Pack};
use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::dungeon::Suspended;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) hero: Stats,
    /// One for each of the pack's levels.
    levels: Vec<LevelProgress>,
    #[serde(default, skip_serializing_if = "Record::is_blank")]
    pub(super) record: Record,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct LevelProgress {
    /// The level's, by which it is known again in a pack that has changed.
    fingerprint: String,
    /// Once it has been beaten: the level that its enemies had then, and keep.
    #[serde(skip_serializing_if = "Option::is_none")]
    beaten_at: Option<u32>,
    /// What has been found here that adds up, so that a second visit does not give it again.
    hearts_found: u32,
    upgrades_found: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspended: Option<Suspended>,
}

fn fingerprint(level: &Level) -> String {
    format!("{:016x}", level.fingerprint())
}

pub(super) fn count(hero: &Stats, item: Item) -> usize {
    hero.items.iter().filter(|&&held| held == item).count()
}

impl Progress {
    /// The same hero in `pack`. Each level that was in the old pack too, wherever, keeps its standing.
    pub(super) fn carried_to(mut self, pack: &Pack) -> Self {
        let standing = |fingerprint: String| match self.levels.iter().position(|old| old.fingerprint == fingerprint) {
            Some(place) => self.levels.remove(place),
            None => LevelProgress { fingerprint, ..LevelProgress::default() },
        };
        let levels = pack.levels.iter().map(fingerprint).map(standing).collect();
        Self { levels, ..self }
    }

    pub(super) fn has_same_levels(&self, other: &Self) -> bool {
        self.levels.iter().map(|level| &level.fingerprint).eq(other.levels.iter().map(|level| &level.fingerprint))
    }

    pub(super) fn beaten(&self) -> usize {
        self.levels.iter().filter(|level| level.beaten_at.is_some()).count()
    }

    pub(super) fn is_beaten(&self, index: usize) -> bool {
        self.levels[index].beaten_at.is_some()
    }

    /// The first level that has not been beaten.
    pub(super) fn next(&self) -> Option<usize> {
        self.levels.iter().position(|level| level.beaten_at.is_none())
    }

    /// Where the hero is: in the saved dungeon, or else before the next level, or else at the end.
    pub(super) fn current(&self) -> usize {
        self.suspended().map(|(index, _)| index).or(self.next()).unwrap_or(self.levels.len().saturating_sub(1))
    }

    /// The dungeon that was saved in the middle, if one was.
    pub(super) fn suspended(&self) -> Option<(usize, &Suspended)> {
        self.levels.iter().enumerate().find_map(|(index, level)| Some((index, level.suspended.as_ref()?)))
    }

    pub(super) fn set_suspended(&mut self, index: usize, game: Option<Suspended>) {
        self.levels[index].suspended = game;
    }

    /// The hero as they enter the dungeon at `index`.
    pub(super) fn entering(&self, index: usize) -> Stats {
        let mut hero = self.hero.clone();
        hero.enemy_level = self.levels[index].beaten_at.unwrap_or(hero.bosses);
        hero
    }

    /// Marks a level as beaten. A dungeon hands on `carried`, less what an earlier visit has given already.
    pub(super) fn beat(&mut self, index: usize, carried: Option<Stats>) {
        let level = &mut self.levels[index];
        let before = &self.hero;
        let was_beaten = level.beaten_at.is_some();
        level.beaten_at.get_or_insert(before.bosses);
        level.suspended = None;
        if !was_beaten {
            self.record.levels = self.record.levels.saturating_add(1);
        }
        let Some(mut hero) = carried else { return };
        self.record.coins = self.record.coins.saturating_add(hero.coins.saturating_sub(before.coins));
        if was_beaten {
            hero.bosses = before.bosses;
        }
        let hearts = hero.hearts.saturating_sub(before.hearts);
        hero.hearts -= hearts.min(level.hearts_found);
        level.hearts_found = level.hearts_found.max(hearts);

        let upgrades = count(&hero, Item::SwordUpgrade).saturating_sub(count(before, Item::SwordUpgrade)) as u32;
        for _ in 0..upgrades.min(level.upgrades_found) {
            let place = hero.items.iter().rposition(|&item| item == Item::SwordUpgrade);
            hero.items.remove(place.expect("no more are taken away than were gained"));
        }
        level.upgrades_found = level.upgrades_found.max(upgrades);
        self.hero = hero;
    }

    pub(super) fn earn(&mut self, coins: u32) {
        self.hero.coins = self.hero.coins.saturating_add(coins);
        self.record.coins = self.record.coins.saturating_add(coins);
    }
}

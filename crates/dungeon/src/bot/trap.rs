//! Playing into a trap: what has to be left lying on the way, and whether the hero is caught at the end.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{Item, Surrender, Tile, TileSet, Trigger, in_words};

use super::errand::Errand;
use super::plan::{Plan, search_from};
use super::reach;
use crate::game::DungeonGame;
use crate::game::site::{Fixture, FixtureKind, Site, SiteId};
use crate::progression::Winning;

/// A trap that is being played.
#[derive(Clone, Debug)]
pub(super) struct TrapPlay {
    /// Where the keys and items lie that its steps take.
    to_take: BTreeSet<(SiteId, Tile)>,
    /// The switches whose puzzles its steps solve.
    to_solve: BTreeSet<Arc<str>>,
    /// What the rule says of it.
    mistake: String,
}

impl TrapPlay {
    pub(super) fn new(plan: &Plan, game: &DungeonGame, mistake: String) -> Self {
        Self { to_take: plan.pickups().collect(), to_solve: plan.puzzles(game).collect(), mistake }
    }

    /// The chalice, keys and items of `site` that the steps do not take, whether or not they are still there.
    fn not_to_take<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = (u32, Fixture)> {
        site.numbered_fixtures().filter(|(_, fixture)| {
            !matches!(fixture.kind, FixtureKind::Enemy(_)) && !self.to_take.contains(&(site.id, fixture.at))
        })
    }

    fn left_lying<'a>(&'a self, game: &'a DungeonGame) -> impl Iterator<Item = (u32, Fixture)> {
        self.not_to_take(game.site()).filter(|(number, _)| !game.arena().memory.gone.contains(number))
    }

    /// The tiles of the clearing switches of the hero's room that are to stay off. While it shuns one, the bot spares
    /// the room's enemies.
    fn left_uncleared(&self, game: &DungeonGame) -> TileSet {
        let unsolved = game.arena().unsolved(game.site());
        let left = unsolved.filter(|(by, switch)| *by == Trigger::Clearing && !self.to_solve.contains(&switch.name));
        left.map(|(_, switch)| switch.at).collect()
    }

    /// The tiles of all that is to be left lying in the hero's room.
    pub(super) fn tiles_to_shun(&self, game: &DungeonGame) -> TileSet {
        self.left_uncleared(game) | self.left_lying(game).map(|(_, fixture)| fixture.at).collect()
    }

    /// The tiles to keep off on `errand`. Where there is no way round them all, the bot walks over what is shut in, and
    /// over what no way asks for.
    pub(super) fn tiles_to_shun_on(&self, errand: Errand, game: &DungeonGame) -> Result<TileSet, Surrender> {
        let site = game.site();
        let arena = game.arena();
        let can_go_round =
            |shunned| reach::next(arena.tiles(site), shunned, arena.hero.at.tile(), errand.stances(site)).is_some();
        let all = self.tiles_to_shun(game);
        if can_go_round(all) {
            return Ok(all);
        }
        let mut shunned = TileSet::default();
        for (number, fixture) in self.left_lying(game) {
            if !matters(site, number) || !arena.bag.can_take(site, number) {
                continue;
            }
            shunned.insert(fixture.at);
            if !can_go_round(shunned) {
                let thing = name_of(site, number);
                let reason = format!(
                    "The bot cannot walk round the {thing} on tile {} of the room at {}, which the trap leaves lying.",
                    fixture.at, site.cell
                );
                return Err(Surrender::gave_up(reason).in_room(site.cell));
            }
        }
        let with_clearing = shunned | self.left_uncleared(game);
        Ok(if can_go_round(with_clearing) { with_clearing } else { shunned })
    }

    /// The verdict once every step is taken. A blow may have thrown the hero onto what would have saved them.
    pub(super) fn ending(&self, game: &DungeonGame) -> Surrender {
        let room = game.site().cell;
        for site in game.sites() {
            let is_taken = |number: &u32| game.memory(site.id).gone.contains(number) && matters(site, *number);
            if let Some(number) = self.not_to_take(site).map(|(number, _)| number).find(is_taken) {
                if search_from(game) == Winning::Impossible {
                    break;
                }
                let thing = name_of(site, number);
                let reason =
                    format!("The bot could not keep off the {thing} at {}, which the trap leaves lying.", site.cell);
                return Surrender::gave_up(reason).in_room(room);
            }
        }
        for site in game.sites() {
            for switch in &site.switches {
                if let Some(trigger) = switch.by
                    && game.belongings().is_on(&switch.name)
                    && !self.to_solve.contains(&switch.name)
                    && search_from(game) != Winning::Impossible
                {
                    let puzzle = format!("{} {} at {}", switch.name, trigger.noun(), site.cell);
                    let reason = format!("The bot could not help working the {puzzle}, which the trap leaves off.");
                    return Surrender::gave_up(reason).in_room(room);
                }
            }
        }
        Surrender::impossible(format!("The bot is trapped at {room}. {}.", self.mistake)).in_room(room)
    }
}

/// Whether touching the fixture with `number` wins, or may open a way.
fn matters(site: &Site, number: u32) -> bool {
    match site.fixtures[number as usize].kind {
        FixtureKind::Chalice | FixtureKind::Key(_) => true,
        FixtureKind::Item(item) => item == Some(Item::Bombs) || site.counted_name(number).is_some(),
        FixtureKind::Enemy(_) => false,
    }
}

/// What to call a fixture that [`matters`].
fn name_of(site: &Site, number: u32) -> String {
    match site.fixtures[number as usize].kind {
        FixtureKind::Chalice => "chalice".to_owned(),
        FixtureKind::Key(color) => format!("{color} key"),
        FixtureKind::Item(_) => in_words(site.counted_name(number).unwrap_or(Item::Bombs.name())),
        FixtureKind::Enemy(_) => unreachable!("an enemy opens no way"),
    }
}

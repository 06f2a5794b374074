//! The order of errands in a dungeon with gates, which the search of all plays gives.
//!
//! A plan to win keeps only the moves that change something or cannot be taken back. Between two of those every way
//! that the hero passes can be passed back, so the bot picks its own route there, with whatever detours it likes.

use std::sync::Arc;

use levelsmith_base::{Action, Move, MoveTarget, RoomId, RoomMap, Thing, Tile, WayId};

use super::errand::{Errand, Quest};
use crate::Dungeon;
use crate::game::site::{self, Entry, FixtureKind, Site, SiteId};
use crate::game::{DungeonGame, Event};
use crate::progression::{Position, Winning, winning_play_from};

/// A move, in the game's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    site: SiteId,
    /// The tile of the thing, the staircase or the doorway.
    at: Tile,
    deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deed {
    Take,
    Strike,
    Solve,
    Open,
    Go { to: Entry },
}

/// The steps that are still to be taken.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The next one is last.
    ahead: Vec<Step>,
}

/// What a tick did to a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Headway {
    None,
    StepTaken,
    /// Something was done that is not in the plan, and that may not be undone.
    Upset,
}

/// What the search says of `game` as it stands.
pub(super) fn search_from(game: &DungeonGame) -> Winning {
    let level = game.level();
    let map = &level.map;
    let site_of = |cell| site::find(game.sites_by_id(), cell).map(|id| &game.sites_by_id()[id]);
    // What a broken level has outside its rooms is not there to be taken.
    let is_taken =
        |room: RoomId, thing: &Thing| site_of(map[room].at).is_none_or(|site| !lies_on(game, site, thing.at));
    let is_opened = |way: WayId| {
        site_of(map.ends_of(way)[0]).is_some_and(|site| {
            tile_of_way(map, way, site).is_some_and(|tile| game.memory(site.id).opened_gates.contains(&tile))
        })
    };
    let position = Position {
        room: RoomId::new(game.site().source),
        holdings: game.arena().bag.holdings(),
        belongings: game.belongings(),
        is_taken: &is_taken,
        is_opened: &is_opened,
    };
    winning_play_from(level, &position)
}

/// Whether a key or an item still lies on `tile`.
fn lies_on(game: &DungeonGame, site: &Site, tile: Tile) -> bool {
    let mut remaining = game.memory(site.id).remaining(site);
    remaining
        .any(|(_, fixture)| fixture.at == tile && matches!(fixture.kind, FixtureKind::Key(_) | FixtureKind::Item(_)))
}

/// The doorway or the staircase by which `way` leaves `site`.
fn tile_of_way(map: &RoomMap, way: WayId, site: &Site) -> Option<Tile> {
    match way.index().checked_sub(map.doors.len()) {
        Some(stairs) => map.stairs[stairs].ends().into_iter().find(|end| end.room == site.cell).map(|end| end.at),
        None => {
            let side = map.ends_of(way).into_iter().find_map(|end| site.cell.side_towards(end))?;
            Some(site.doorway(side))
        }
    }
}

impl Step {
    /// None if the game has left out what `planned`, a move on `map`, is done to.
    fn of(planned: &Move, map: &RoomMap, game: &DungeonGame) -> Option<Self> {
        let sites = game.sites_by_id();
        let site = &sites[site::find(sites, planned.room)?];
        let at = match planned.target {
            MoveTarget::Thing(tile) => tile,
            MoveTarget::Way(way) => tile_of_way(map, way, site)?,
        };
        let deed = match planned.action {
            Action::Take { .. } => Deed::Take,
            Action::Strike { .. } if site.puzzle_on(at).is_some() => Deed::Solve,
            Action::Strike { .. } => Deed::Strike,
            Action::Open { .. } => Deed::Open,
            Action::Go { .. } => match site.doorway_at(at) {
                Some(side) => Deed::Go { to: site.entry_beyond(side, sites)? },
                None => Deed::Go { to: site.stairs_at(at)? },
            },
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        Some(Self { site: site.id, at, deed })
    }

    fn can_be_taken_back(self, game: &DungeonGame) -> bool {
        let is_one_way = game.sites_by_id()[self.site].is_one_way(self.at);
        matches!(self.deed, Deed::Go { .. }) && !is_one_way
    }

    /// Whether the game shows that it has been taken, however long ago.
    fn is_done(self, game: &DungeonGame) -> bool {
        match self.deed {
            Deed::Take => !lies_on(game, &game.sites_by_id()[self.site], self.at),
            Deed::Open => game.memory(self.site).opened_gates.contains(&self.at),
            Deed::Solve => {
                let puzzle = game.sites_by_id()[self.site].puzzle_on(self.at);
                puzzle.is_some_and(|(_, switch)| game.belongings().is_on(&switch.name))
            }
            Deed::Strike | Deed::Go { .. } => false,
        }
    }

    /// Whether the last tick took it.
    fn was_just_taken(self, game: &DungeonGame) -> bool {
        let events = game.last_events();
        let arena = game.arena();
        match self.deed {
            Deed::Take | Deed::Solve | Deed::Open => self.is_done(game),
            Deed::Strike => {
                game.site().id == self.site
                    && events.iter().any(|event| matches!(event, Event::Switched(_)))
                    && arena.nearest_switch(game.site(), game.tuning()).is_some_and(|switch| switch.at == self.at)
            }
            Deed::Go { to } => {
                (events.contains(&Event::RoomEntered) || events.contains(&Event::Stairs))
                    && to == Entry::new(game.site().id, arena.hero.at.tile())
            }
        }
    }
}

impl Plan {
    /// Each of `moves`, which are on the map of `level`. It fails with a move that the game has no place for.
    pub(super) fn of_every_move<'a>(moves: &'a [Move], level: &Dungeon, game: &DungeonGame) -> Result<Self, &'a Move> {
        let steps = moves.iter().rev().map(|planned| Step::of(planned, &level.map, game).ok_or(planned));
        Ok(Self { ahead: steps.collect::<Result<_, _>>()? })
    }

    /// The same plan, with the walks between its errands left to the bot.
    pub(super) fn without_walks(mut self, game: &DungeonGame) -> Self {
        self.ahead.retain(|step| !step.can_be_taken_back(game));
        self
    }

    /// The next step, unless all are taken.
    pub(super) fn quest(&self, game: &DungeonGame) -> Option<Quest> {
        let step = self.ahead.last()?;
        let errand = match (step.deed, game.sites_by_id()[step.site].doorway_at(step.at)) {
            (Deed::Take, _) => Errand::Take(step.at),
            (Deed::Strike, _) => Errand::Strike(step.at),
            (Deed::Solve, _) => Errand::Solve(step.at),
            (Deed::Open | Deed::Go { .. }, Some(side)) => Errand::Door(side),
            (Deed::Open | Deed::Go { .. }, None) => Errand::Stairs(step.at),
        };
        Some(Quest::Step(step.site, errand))
    }

    /// Where the keys and items lie that it has yet to take.
    pub(super) fn pickups(&self) -> impl Iterator<Item = (SiteId, Tile)> {
        self.ahead.iter().filter(|step| step.deed == Deed::Take).map(|step| (step.site, step.at))
    }

    /// The names of the switches that it has yet to set on by solving a puzzle.
    pub(super) fn puzzles(&self, game: &DungeonGame) -> impl Iterator<Item = Arc<str>> {
        let steps = self.ahead.iter().filter(|step| step.deed == Deed::Solve);
        steps.filter_map(|step| game.sites_by_id()[step.site].puzzle_on(step.at)).map(|(_, switch)| switch.name.clone())
    }

    /// Strikes out what the last tick has done. A thing taken or a puzzle solved out of turn upsets nothing, as it shuts
    /// no way.
    pub(super) fn keep_up_with(&mut self, game: &DungeonGame) -> Headway {
        let events = game.last_events();
        if events.is_empty() {
            return Headway::None;
        }
        let taken = self.ahead.pop_if(|step| step.was_just_taken(game));
        let deed = taken.map(|step| step.deed);
        let is_unplanned = |event: &Event| match event {
            Event::Switched(_) => deed != Some(Deed::Strike),
            Event::SpentOnGate => deed != Some(Deed::Open),
            Event::Leapt => !matches!(deed, Some(Deed::Go { .. })),
            _ => *event == Event::Restarted,
        };
        if events.iter().any(is_unplanned) {
            return Headway::Upset;
        }
        while self.ahead.last().is_some_and(|step| step.is_done(game)) {
            self.ahead.pop();
        }
        if taken.is_some() { Headway::StepTaken } else { Headway::None }
    }
}

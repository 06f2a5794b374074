//! What the bot can do in a room, and what it goes to other rooms for.

use levelsmith_base::{Direction, Item, Tile, TileSet};

use crate::game::DungeonGame;
use crate::game::site::{Fixture, FixtureKind, Site, SiteId};

/// What to do in the hero's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Take(Tile),
    Strike(Tile),
    /// Sets on the plate, eye or clearing switch on this tile.
    Solve(Tile),
    /// Goes through, or stops once its gate has opened.
    Door(Direction),
    Stairs(Tile),
}

impl Errand {
    /// The tiles from which it is done.
    pub(super) fn stances(self, site: &Site) -> TileSet {
        match self {
            Self::Take(tile) | Self::Strike(tile) => TileSet::of(tile),
            // The rules have it that a puzzle can be solved from each entrance, and a reset leads back to one.
            Self::Solve(_) => site.walkable,
            Self::Door(side) => TileSet::of(site.doorstep(side)),
            Self::Stairs(tile) => TileSet::of(tile).neighbors(),
        }
    }
}

/// What a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quest {
    /// Keys, bombs, and whatever helps in a fight.
    Outfit,
    Chalice,
    /// Keys and bombs.
    Essentials,
    /// The next step of a plan.
    Step(SiteId, Errand),
}

impl Quest {
    /// The errands in `site` that it looks for. The place where bombs were found has more for a hero who `wants_refill`.
    pub(super) fn errands(self, game: &DungeonGame, site: &Site, wants_refill: bool) -> impl Iterator<Item = Errand> {
        let bag = &game.arena().bag;
        let wants_keys = matches!(self, Self::Outfit | Self::Essentials);
        let is_wanted = move |&(number, fixture): &(u32, Fixture)| {
            let is_gone = || game.memory(site.id).gone.contains(&number);
            match fixture.kind {
                FixtureKind::Chalice => self == Self::Chalice,
                FixtureKind::Item(Some(Item::Bombs)) if wants_refill && (!site.is_among_gates || is_gone()) => true,
                FixtureKind::Key(_) | FixtureKind::Item(_) if !bag.can_take(site, number) => false,
                FixtureKind::Key(color) => wants_keys && !bag.keys.contains(color),
                FixtureKind::Item(Some(Item::Bombs)) => wants_keys && !bag.has(Item::Bombs),
                FixtureKind::Item(Some(Item::HeartContainer | Item::SwordUpgrade | Item::Armor | Item::Shield)) => {
                    self == Self::Outfit && !is_gone()
                }
                FixtureKind::Item(Some(item @ (Item::Bow | Item::Lighter | Item::TapeMeasurer))) => {
                    let is_weak_to_it = |site: &Site| site.boss.is_some_and(|boss| boss.weakness() == item);
                    self == Self::Outfit && !bag.has(item) && game.sites().iter().any(is_weak_to_it)
                }
                FixtureKind::Item(_) | FixtureKind::Enemy(_) => false,
            }
        };
        let step = match self {
            Self::Step(place, errand) if place == site.id => Some(errand),
            Self::Step(..) | Self::Outfit | Self::Chalice | Self::Essentials => None,
        };
        step.into_iter().chain(site.numbered_fixtures().filter(is_wanted).map(|(_, fixture)| Errand::Take(fixture.at)))
    }
}

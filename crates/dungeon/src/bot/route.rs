//! Which room to make for, and by which way out of this one.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use levelsmith_base::{Colors, Direction, DoorKind, Item, Role, Surrender, Tile};

use super::reach::{Reach, reach};
use crate::game::DungeonGame;
use crate::game::area::Area;
use crate::game::ground::Ground;
use crate::game::site::{Entry, FixtureKind, Site};

/// What to do in the hero's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Take(Tile),
    Door(Direction),
    Stairs(Tile),
}

impl Errand {
    /// The tiles from which it is done.
    pub(super) fn stances(self, site: &Site) -> Area {
        match self {
            Self::Take(tile) => Area::of(tile),
            Self::Door(side) => Area::of(site.doorstep(side)),
            Self::Stairs(tile) => Area::of(tile).neighbors(),
        }
    }
}

/// What a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quest {
    /// Keys, bombs, and whatever helps in a fight.
    Outfit,
    Chalice,
    /// Keys and bombs.
    Essentials,
}

/// Searches the ways into rooms and not the rooms, as what can be reached depends on where one comes in.
#[derive(Clone, Debug, Default)]
pub(super) struct Router {
    reaches: BTreeMap<Entry, Reach>,
    /// Whether a room allowed more than the search tried, so that finding nothing proves nothing.
    is_unsure: bool,
    /// The rooms that the last search came into.
    reached: BTreeSet<usize>,
}

impl Router {
    /// The first errand on the way to the nearest thing worth having. Rooms that are `feared` are the last resort.
    pub(super) fn errand(&mut self, game: &DungeonGame, feared: &BTreeSet<usize>) -> Result<Errand, Surrender> {
        let none = BTreeSet::new();
        let quests =
            [(Quest::Outfit, feared), (Quest::Chalice, feared), (Quest::Chalice, &none), (Quest::Essentials, &none)];
        let mut search =
            |can_blast| quests.into_iter().find_map(|(quest, avoided)| self.search(game, quest, avoided, can_blast));
        // A hero with no bomb counts on being offered some at the wall only if there are none to be fetched.
        let arena = game.arena();
        let has_bomb = arena.bag.bombs > 0 || !arena.bombs.is_empty();
        let found = search(has_bomb).or_else(|| search(arena.bag.has(Item::Bombs)));
        found.ok_or_else(|| self.explain(game))
    }

    fn search(
        &mut self,
        game: &DungeonGame,
        quest: Quest,
        avoided: &BTreeSet<usize>,
        can_blast: bool,
    ) -> Option<Errand> {
        let arena = game.arena();
        let here = reach(arena.ground(game.site()), arena.hero.at.tile());
        self.is_unsure |= !here.is_complete;
        self.reached.clear();
        let (mut queue, mut seen) = (VecDeque::from([(arena.site, here.tiles, None)]), BTreeSet::new());
        while let Some((number, tiles, first)) = queue.pop_front() {
            self.reached.insert(number);
            if let Some(tile) = prizes(game, number, quest).find(|&tile| tiles.has(tile)) {
                return first.or(Some(Errand::Take(tile)));
            }
            for (errand, entry) in exits(game, number, can_blast) {
                let is_reached = !errand.stances(&game.sites()[number]).and(&tiles).is_empty();
                if is_reached && !avoided.contains(&entry.site) && seen.insert(entry) {
                    queue.push_back((entry.site, self.reach(game, entry), first.or(Some(errand))));
                }
            }
        }
        None
    }

    fn reach(&mut self, game: &DungeonGame, entry: Entry) -> Area {
        let site = &game.sites()[entry.site];
        let from_entry = |is_shut| reach(Ground { site, pushed: &[], is_shut }, entry.at);
        let known = self.reaches.entry(entry).or_insert_with(|| {
            let mut open = from_entry(false);
            if !site.stairs.is_empty() && (site.ambush || site.role == Some(Role::Boss)) {
                open.is_complete &= from_entry(true).tiles.minus(&site.stair_tiles).minus(&open.tiles).is_empty();
            }
            open
        });
        self.is_unsure |= !known.is_complete;
        known.tiles
    }

    /// Why the last search, which avoided no room, found nothing.
    fn explain(&self, game: &DungeonGame) -> Surrender {
        let (sites, bag) = (game.sites(), &game.arena().bag);
        let surrender = |cause: String| match self.is_unsure {
            true => Surrender::gave_up(format!("The bot found no way to the chalice: {cause}.")),
            false => Surrender::impossible(format!("The chalice cannot be reached: {cause}.")),
        };
        let Some(goal) = sites.iter().position(|site| site.role == Some(Role::Chalice)) else {
            return Surrender::impossible("The dungeon has no chalice room.");
        };
        let Some((number, beyond)) = self.last_step(sites, goal) else {
            let cause = match self.reached.contains(&goal) {
                true => format!("it is walled off in its room at {}", sites[goal].cell),
                false => format!("no doors or stairs lead to its room at {}", sites[goal].cell),
            };
            return surrender(cause).in_room(sites[goal].cell);
        };
        let (from, to) = (sites[number].cell, sites[beyond].cell);
        let door = from.side_towards(to).and_then(|side| game.memories()[number].door(&sites[number], side));
        let missing = door.map_or(Colors::NONE, |door| door.keys().without(bag.keys));
        let cause = if !missing.is_empty() {
            let keys = if missing.len() == 1 { "key" } else { "keys" };
            format!("the door from {from} to {to} needs the {missing} {keys}, which cannot be had")
        } else if door == Some(DoorKind::Cracked) && !bag.has(Item::Bombs) {
            format!("the wall from {from} to {to} needs bombs, which cannot be had")
        } else {
            format!("the way from {from} to {to} is walled off inside the room")
        };
        surrender(cause).in_room(from)
    }

    /// The reached room that is nearest to `goal`, and its neighbour on the way there.
    fn last_step(&self, sites: &[Site], goal: usize) -> Option<(usize, usize)> {
        let (mut queue, mut seen) = (VecDeque::from([goal]), BTreeSet::from([goal]));
        while let Some(number) = queue.pop_front().filter(|number| !self.reached.contains(number)) {
            let site = &sites[number];
            for next in site.doors.iter().flatten().map(|door| door.0).chain(site.stairs.iter().map(|it| it.to.site)) {
                if self.reached.contains(&next) {
                    return Some((next, number));
                }
                queue.extend(seen.insert(next).then_some(next));
            }
        }
        None
    }
}

/// Where a room has what `quest` looks for.
fn prizes(game: &DungeonGame, number: usize, quest: Quest) -> impl Iterator<Item = Tile> {
    let (site, memory, bag) = (&game.sites()[number], &game.memories()[number], &game.arena().bag);
    let is_wanted = move |index: u32, kind: FixtureKind| match (quest, kind) {
        (Quest::Chalice, _) => kind == FixtureKind::Chalice,
        (_, FixtureKind::Key(color)) => !bag.keys.contains(color),
        // The place where bombs were found has more for a hero with none.
        (_, FixtureKind::Item(Some(Item::Bombs))) => bag.bombs == 0,
        (
            Quest::Outfit,
            FixtureKind::Item(Some(Item::HeartContainer | Item::SwordUpgrade | Item::Armor | Item::Shield)),
        ) => !memory.gone.contains(&index),
        _ => false,
    };
    (0..).zip(&site.fixtures).filter(move |(index, it)| is_wanted(*index, it.kind)).map(|(_, fixture)| fixture.at)
}

/// The ways out of a room that the hero has the means to pass.
fn exits(game: &DungeonGame, number: usize, can_blast: bool) -> impl Iterator<Item = (Errand, Entry)> {
    let (site, bag) = (&game.sites()[number], &game.arena().bag);
    let doors = Direction::ALL.into_iter().filter_map(move |side| {
        let can_pass = match game.memories()[number].door(site, side)? {
            DoorKind::Open => true,
            DoorKind::Cracked => can_blast,
            DoorKind::Locked(keys) => bag.keys.contains(keys),
        };
        let (beyond, _) = site.doors[side as usize].filter(|_| can_pass)?;
        Some((Errand::Door(side), Entry { site: beyond, at: game.sites()[beyond].doorstep(side.opposite()) }))
    });
    let stairs = site.stairs.iter().filter(|stairs| site.stairs_at(stairs.at) == Some(stairs.to));
    doors.chain(stairs.map(|stairs| (Errand::Stairs(stairs.at), stairs.to)))
}

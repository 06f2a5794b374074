//! A game without its level, and the checks that keep a damaged one out.

use levelsmith_base::{Cell, Floor, Tile};
use levelsmith_battle::MOST_IN_A_PACK;
use serde::{Deserialize, Serialize};

use super::arena::{Arena, Foe, Memory, Pose};
use super::ground::Ground;
use super::pad::Pad;
use super::pause::{Pause, Pin};
use super::pos::{Pos, TILE};
use super::site::{Entry, FixtureKind, Site};
use super::tuning::{REVISION, TUNING};
use super::{Phase, StartError};

/// All of a game but its level. Its layout belongs to one [`REVISION`], which it records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub(super) revision: u32,
    pub(super) phase: Phase,
    pub(super) phase_age: u16,
    pub(super) pause: Option<Pause>,
    pub(super) arena: Arena,
    /// One for each site.
    pub(super) memories: Vec<Memory>,
    pub(super) pins: Vec<(Cell, Pin)>,
    pub(super) pad: Pad,
    /// Where a retry begins.
    pub(super) home: Entry,
    pub(super) bosses: u32,
    pub(super) enemy_level: u32,
    pub(super) ticks: u32,
    pub(super) deaths: u32,
    /// How often a room was entered.
    pub(super) entries: u32,
}

fn require(holds: bool, fault: &'static str) -> Result<(), StartError> {
    if holds { Ok(()) } else { Err(StartError::DamagedSave(fault)) }
}

impl Saved {
    /// Refuses whatever could not have come of playing `sites`, as far as the game counts on it.
    pub(super) fn check(&self, sites: &[Site]) -> Result<(), StartError> {
        if self.revision != REVISION {
            return Err(StartError::OtherRevision(self.revision));
        }
        require(self.memories.len() == sites.len(), "it has another number of rooms")?;
        let fits = |(memory, site): (&Memory, &Site)| memory.gone.iter().all(|&it| (it as usize) < site.fixtures.len());
        require(self.memories.iter().zip(sites).all(fits), "it has things that the rooms do not")?;
        let is_floor = |entry: Entry| sites.get(entry.site).is_some_and(|site| site.walkable.has(entry.at));
        require(is_floor(self.home), "it starts outside the rooms")?;
        let site = sites.get(self.arena.site).ok_or(StartError::DamagedSave("the hero is in no room"))?;
        require(fits((&self.arena.memory, site)), "it has things that the room does not")?;
        check_arena(&self.arena, site)?;
        let is_dead = self.phase == Phase::Dead;
        require((self.arena.hero.health == 0) == is_dead, "the hero is neither dead nor alive")?;
        require(self.pause.is_none() || !is_dead && self.phase != Phase::Won, "it is paused after its end")?;
        require(self.phase_fits(sites, site), "what it was doing cannot be done here")
    }

    fn phase_fits(&self, sites: &[Site], site: &Site) -> bool {
        let is_minion = |number: &u32| self.arena.enemies.iter().any(|it| it.number == *number && it.foe != Foe::Boss);
        let is_pack = |pack: &[u32]| (1..=MOST_IN_A_PACK).contains(&pack.len()) && pack.iter().all(is_minion);
        match &self.phase {
            Phase::Sliding { side, from, pushed } => {
                let behind = site.doors[side.opposite() as usize].map(|(room, _)| &sites[room]);
                let holds = |room: &Site| {
                    is_inside(*from, room) && pushed.iter().all(|it| it.from.is_within(room.floor.size()))
                };
                behind.is_some_and(holds)
            }
            Phase::Ray { length, .. } => (-TILE..=(Floor::MOST_SIDE + 1) * TILE).contains(length),
            Phase::Card { pack } => is_pack(pack),
            Phase::Battle { battle, pack } => is_pack(pack) && battle.fight().enemies().len() == pack.len(),
            _ => true,
        }
    }
}

/// Whether `at` lies in the room or its walls.
fn is_inside(at: Pos, site: &Site) -> bool {
    let size = site.floor.size();
    (-TILE..=size.width * TILE).contains(&at.x) && (-TILE..=size.height * TILE).contains(&at.y)
}

fn check_arena(arena: &Arena, site: &Site) -> Result<(), StartError> {
    let (hero, bag) = (&arena.hero, &arena.bag);
    let (inside, on_grid) = (|at: Pos| is_inside(at, site), |tile: Tile| tile.is_within(site.floor.size()));
    require((1..=TUNING.most_hearts).contains(&bag.hearts), "the hero has too many hearts or none")?;
    require((0..=bag.full_health()).contains(&hero.health), "the hero's health does not fit their hearts")?;
    require(bag.equipped.is_none_or(|item| bag.has(item)), "an item is equipped that is not held")?;
    require((1..=99).contains(&arena.strength), "the room's strength is not from 1 to 99")?;
    let was_allowed =
        |count: usize| Ground { site, pushed: &arena.pushed[..count], is_shut: false }.allows(arena.pushed[count]);
    require((0..arena.pushed.len()).all(was_allowed), "a block is where it cannot be pushed")?;
    let is_pose_sound = match hero.pose {
        Pose::Pushing(tile) => arena.pushed.last().is_some_and(|push| push.from == tile),
        _ => hero.at.x % TUNING.hero_speed == 0 && hero.at.y % TUNING.hero_speed == 0,
    };
    require(inside(hero.at) && on_grid(hero.at.tile()) && is_pose_sound, "the hero is not on the floor")?;
    // A level that breaks the rules can have an entrance on any terrain.
    let stands = arena.ground(site).terrain(hero.at.tile()).is_walkable() || site.reserved.has(hero.at.tile());
    require(stands, "the hero is inside a wall")?;
    let are_enemies_sound = arena.enemies.iter().all(|enemy| {
        site.fixtures.get(enemy.number as usize).is_some_and(|it| it.kind == FixtureKind::Enemy(enemy.foe))
            && enemy.full_health == TUNING.health(enemy.foe, arena.strength)
            && (1..=enemy.full_health).contains(&enemy.health)
            && inside(enemy.at)
            && on_grid(enemy.goal)
            && on_grid(enemy.foothold)
    });
    require(are_enemies_sound, "an enemy is not one of the room's")?;
    require(!arena.is_shut || !arena.enemies.is_empty(), "nobody holds the doors that are shut")?;
    let is_speed = |speed: i32| (-TILE..=TILE).contains(&speed);
    let is_all_inside = arena
        .shots
        .iter()
        .all(|it| inside(it.at) && is_speed(it.velocity.x) && is_speed(it.velocity.y))
        && arena.bombs.iter().all(|bomb| inside(bomb.at) && inside(bomb.lands_at) && bomb.fuse <= TUNING.fuse_ticks)
        && arena.drops.iter().all(|drop| on_grid(drop.at))
        && arena.effects.iter().all(|effect| inside(effect.at));
    require(is_all_inside, "something lies outside the room")
}

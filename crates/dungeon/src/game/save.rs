//! A game without its level, and the checks that keep a damaged one out.

use levelsmith_base::{Cell, Floor, Tile};
use levelsmith_battle::MOST_IN_A_PACK;
use serde::{Deserialize, Serialize};

use super::arena::{Arena, Bomb, Enemy, GateNotice, Pose, Shot};
use super::foe::Foe;
use super::gates::GateNames;
use super::memory::Memories;
use super::pad::Pad;
use super::pause::{Pause, Pin};
use super::phase::Phase;
use super::pos::{Pos, TILE};
use super::room_tiles::RoomTiles;
use super::site::{Entry, FixtureKind, Site, Sites};
use super::start::{Start, StartError};
use super::tuning::{MOST_STRENGTH, Tuning};
use crate::progression::Belongings;

/// All of a game but its level. It records its revision, and goes on by that revision's rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    pub(super) revision: u32,
    pub(super) phase: Phase,
    pub(super) phase_age: u16,
    pub(super) pause: Option<Pause>,
    pub(super) arena: Arena,
    pub(super) memories: Memories,
    pub(super) pins: Vec<(Cell, Pin)>,
    pub(super) pad: Pad,
    /// Where the game began. So does a retry, in a dungeon with no gate.
    pub(super) home: Entry,
    pub(super) bosses: u32,
    pub(super) enemy_level: u32,
    pub(super) ticks: u32,
    pub(super) deaths: u32,
    /// How often a room was entered.
    pub(super) entries: u32,
    /// Only a dungeon with gates has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) way_back: Option<Box<WayBack>>,
}

/// What a retry, a reset of the room and a restart go back to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WayBack {
    /// Where the hero came into their room.
    pub(super) came_in: Entry,
    pub(super) start: Start,
}

fn require(holds: bool, fault: &'static str) -> Result<(), StartError> {
    if holds { Ok(()) } else { Err(StartError::DamagedSave(fault)) }
}

impl Saved {
    /// Refuses whatever could not have come of playing `sites`, as far as the game counts on it.
    pub(super) fn check(&self, sites: &Sites, names: &GateNames, tuning: &Tuning) -> Result<(), StartError> {
        let memories = self.memories.as_slice();
        require(memories.len() == sites.len(), "it has another number of rooms")?;
        let do_memories_fit = memories.iter().zip(sites).all(|(memory, site)| memory.fits(site));
        require(do_memories_fit, "it has things that the rooms do not")?;
        let is_home_floor = sites.get(self.home.site_id()).is_some_and(|site| site.walkable.contains(self.home.at));
        require(is_home_floor, "it starts outside the rooms")?;
        let site = sites.get(self.arena.site_id()).ok_or(StartError::DamagedSave("the hero is in no room"))?;
        require(self.arena.memory.fits(site), "it has things that the room does not")?;
        check_hero(&self.arena, site, tuning)?;
        check_room(&self.arena, site, tuning)?;
        let is_dead = self.phase == Phase::Dead;
        require((self.arena.hero.health == 0) == is_dead, "the hero is neither dead nor alive")?;
        let has_ended = is_dead || self.phase == Phase::Won;
        require(self.pause.is_none() || !has_ended, "it is paused after its end")?;
        require(self.phase_fits(sites, site), "what it was doing cannot be done here")?;
        self.check_gates(sites, site, names)
    }

    fn check_gates(&self, sites: &Sites, site: &Site, names: &GateNames) -> Result<(), StartError> {
        require(self.way_back.is_some() == site.is_among_gates, "only one of it and the level has gates")?;
        if let Some(way_back) = &self.way_back {
            let Entry { site: number, at } = way_back.came_in;
            let is_entrance = site.walkable.contains(at) || site.reserved.contains(at);
            require(number == self.arena.site && is_entrance, "the hero came in where there is no entrance")?;
            let kept = &self.memories[site.id];
            let is_kept = self.arena.memory.gone == kept.gone
                && self.arena.memory.opened_gates.iter().all(|tile| kept.opened_gates.contains(tile));
            require(is_kept, "the hero's room is not as it is remembered")?;
        }
        let has_row = self.pause.is_some_and(|pause| pause.row.is_some());
        require(!has_row || site.is_among_gates, "its pause screen is on a row that is not there")?;
        let belongings = &self.arena.bag.belongings;
        let adds_up = *belongings == self.expected_belongings(sites, names)?
            && names.spendable.iter().all(|item| belongings.spent(item) <= belongings.found(item));
        require(adds_up, "what the hero has found and spent does not fit the rooms")?;
        require(
            self.arena.gate_notice.is_none_or(|(notice, _)| notice_fits(notice, site)),
            "it tells of what is not there",
        )
    }

    /// What the start, the things that are gone and the gates that are open come to. Switches may stand either way.
    fn expected_belongings(&self, sites: &Sites, names: &GateNames) -> Result<Belongings, StartError> {
        let mut expected = self.way_back.as_ref().map_or_else(Belongings::default, |it| it.start.belongings());
        for site in sites.iter() {
            let memory = &self.memories[site.id];
            for item in memory.gone.iter().filter_map(|&number| site.counted_name(number)) {
                expected.take(item);
            }
            for way in memory.opened_gates.iter().filter_map(|&tile| site.gate_on(tile)) {
                let here = (site.id, way.at);
                let (beyond, far_tile) = way.far_end;
                let has_far_end = sites[beyond].gate_on(far_tile).is_some_and(|far| far.far_end == here);
                let is_open_beyond = self.memories[beyond].opened_gates.contains(&far_tile);
                require(is_open_beyond || !has_far_end, "a gate is open on one side only")?;
                // Each way is paid for at one of its ends.
                if let Some(item) = &way.gate.spends
                    && (here <= way.far_end || !has_far_end)
                {
                    expected.spend(item);
                }
            }
        }
        for switch in &names.switches {
            expected.strike(switch, Some(self.arena.bag.belongings.is_on(switch)));
        }
        Ok(expected)
    }

    fn phase_fits(&self, sites: &Sites, site: &Site) -> bool {
        let is_minion = |&number: &u32| self.arena.enemy(number).is_some_and(|enemy| enemy.foe != Foe::Boss);
        let is_pack = |pack: &[u32]| (1..=MOST_IN_A_PACK).contains(&pack.len()) && pack.iter().all(is_minion);
        match &self.phase {
            Phase::Sliding { side, from, pushed } => {
                let Some((behind, _)) = site.door(side.opposite()) else { return false };
                let behind = &sites[behind];
                is_inside(*from, behind) && pushed.iter().all(|push| is_on_floor(push.from, behind))
            }
            Phase::Ray { length, .. } => (-TILE..=(Floor::MOST_SIDE + 1) * TILE).contains(length),
            Phase::Card { pack } => is_pack(pack),
            Phase::Battle { battle, pack } => is_pack(pack) && battle.fight().enemies().len() == pack.len(),
            Phase::Playing | Phase::Arriving | Phase::Letdown | Phase::Dead | Phase::Won => true,
        }
    }
}

fn notice_fits(notice: GateNotice, site: &Site) -> bool {
    match notice {
        GateNotice::Hindered(tile, _) | GateNotice::GateOpened(tile) => site.gate_on(tile).is_some(),
        GateNotice::ShutIn(tile) => site.needs_on(tile).is_some(),
        GateNotice::Switched(tile) => site.switches.iter().any(|switch| switch.at == tile),
        GateNotice::Solved(tile) | GateNotice::Unsolved(tile) => site.puzzle_on(tile).is_some(),
        GateNotice::InTheWay => true,
    }
}

/// Whether `at` lies in the room or its walls.
fn is_inside(at: Pos, site: &Site) -> bool {
    let size = site.floor.size();
    (-TILE..=size.width * TILE).contains(&at.x) && (-TILE..=size.height * TILE).contains(&at.y)
}

fn is_on_floor(tile: Tile, site: &Site) -> bool {
    tile.is_within(site.floor.size())
}

fn check_hero(arena: &Arena, site: &Site, tuning: &Tuning) -> Result<(), StartError> {
    let Arena { hero, bag, .. } = arena;
    require((1..=tuning.most_hearts).contains(&bag.hearts), "the hero has too many hearts or none")?;
    require((0..=bag.full_health()).contains(&hero.health), "the hero's health does not fit their hearts")?;
    require(bag.equipped.is_none_or(|item| bag.has(item)), "an item is equipped that is not held")?;
    require(bag.equipped.is_none_or(|item| bag.equipment().contains(&item)), "an item is equipped that cannot be")?;
    // Where the hero may stand depends on the blocks.
    for (count, &push) in arena.pushed.iter().enumerate() {
        let before = RoomTiles { site, pushed: &arena.pushed[..count], is_shut: false };
        require(before.allows(push), "a block is where it cannot be pushed")?;
    }
    let is_pose_sound = match hero.pose {
        Pose::Pushing(tile) => arena.pushed.last().is_some_and(|push| push.from == tile),
        _ => hero.at.x % tuning.hero_speed == 0 && hero.at.y % tuning.hero_speed == 0,
    };
    let is_in_room = is_inside(hero.at, site) && is_on_floor(hero.at.tile(), site);
    require(is_in_room && is_pose_sound, "the hero is not on the floor")?;
    // A level that breaks the rules can have an entrance on any terrain.
    let stands = arena.tiles(site).terrain(hero.at.tile()).is_walkable() || site.reserved.contains(hero.at.tile());
    require(stands, "the hero is inside a wall")
}

/// Whether `enemy` is the named boss, the champion or the ordinary enemy that `site` has, with the health of one.
fn is_rank_sound(enemy: &Enemy, arena: &Arena, site: &Site, tuning: &Tuning) -> bool {
    let fresh = enemy.promoted(site, arena.strength, tuning);
    let name = |enemy: &Enemy| enemy.named_boss.map(|boss| boss.name);
    enemy.full_health == fresh.full_health
        && enemy.champion.is_some() == fresh.champion.is_some()
        && name(enemy) == name(&fresh)
        && enemy.named_boss.is_none_or(|boss| {
            boss.is_sound(enemy.full_health)
                && is_on_floor(boss.target, site)
                && boss.returned_bolt.is_none_or(|bolt| is_inside(bolt, site))
        })
}

fn check_room(arena: &Arena, site: &Site, tuning: &Tuning) -> Result<(), StartError> {
    require((1..=MOST_STRENGTH).contains(&arena.strength), "the room's strength is not from 1 to 99")?;
    let is_enemy_sound = |enemy: &Enemy| {
        site.fixtures.get(enemy.number as usize).is_some_and(|fixture| fixture.kind == FixtureKind::Enemy(enemy.foe))
            && is_rank_sound(enemy, arena, site, tuning)
            && (1..=enemy.full_health).contains(&enemy.health)
            && is_inside(enemy.at, site)
            && is_on_floor(enemy.goal, site)
            && is_on_floor(enemy.foothold, site)
    };
    require(arena.enemies.iter().all(is_enemy_sound), "an enemy is not one of the room's")?;
    require(!arena.is_shut || !arena.enemies.is_empty(), "nobody holds the doors that are shut")?;
    let are_hazards_sound = arena.hazards.len() == site.hazards.len()
        && arena.hazards.iter().zip(&site.hazards).all(|(hazard, &placed)| hazard.fits(placed, site));
    require(are_hazards_sound, "a hazard is not one of the room's")?;
    let is_speed = |speed: i32| (-TILE..=TILE).contains(&speed);
    let is_shot_sound =
        |shot: &Shot| is_inside(shot.at, site) && is_speed(shot.velocity.x) && is_speed(shot.velocity.y);
    let is_bomb_sound =
        |bomb: &Bomb| is_inside(bomb.at, site) && is_inside(bomb.lands_at, site) && bomb.fuse <= tuning.fuse_ticks;
    let is_all_inside = arena.shots.iter().all(is_shot_sound)
        && arena.bombs.iter().all(is_bomb_sound)
        && arena.marks.iter().all(|mark| is_on_floor(mark.at, site))
        && arena.drops.iter().all(|drop| is_on_floor(drop.at, site))
        && arena.effects.iter().all(|effect| is_inside(effect.at, site));
    require(is_all_inside, "something lies outside the room")
}

//! What the bot wants from one moment to the next, and when it gives up.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Bot, Button, Buttons, DoorKind, Input, Surrender, TICKS_PER_SECOND};
use levelsmith_battle::Menu;

use super::dodge::{self, Tactic};
use super::reach::{self, Next};
use super::route::{Errand, Router};
use super::steer::{Aim, Sight, tap};
use crate::game::DungeonGame;
use crate::game::area::Area;
use crate::game::view::{DropKind, FixtureKind, Phase, TUNING};

/// After this many deaths in a room, the bot goes there only if it must.
const DEATHS_TO_FEAR: u32 = 2;
/// After this many, with nothing gained between them, it gives up.
const DEATHS_TO_GIVE_UP: u32 = 12;
/// How long it goes after enemies that it could walk past, since it last gained anything.
const PATIENCE: u32 = 15 * TICKS_PER_SECOND;
/// How long it stays in a room without gaining anything.
const STUCK_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

/// Plays a dungeon from any state, through the buttons alone.
#[derive(Clone, Debug, Default)]
pub struct DungeonBot {
    router: Router,
    errand: Option<Errand>,
    /// What it is doing, and for how many ticks it has.
    plan: Option<(Aim, Tactic, u32)>,
    /// The game's count of entries, and what had changed for good in the room, when it last looked.
    seen: (u32, usize),
    /// Since it last gained anything: the ticks in this room, the rooms entered, and the deaths.
    idle_ticks: u32,
    idle_entries: usize,
    idle_deaths: u32,
    deaths: BTreeMap<usize, u32>,
    is_dead: bool,
}

impl Bot<DungeonGame> for DungeonBot {
    fn next_input(&mut self, game: &DungeonGame) -> Result<Input, Surrender> {
        let was_dead = std::mem::replace(&mut self.is_dead, *game.phase() == Phase::Dead);
        if self.is_dead && !was_dead {
            self.mourn(game)?;
        }
        let buttons = match game.phase() {
            _ if game.is_paused() => tap(game.pad(), Button::Pause),
            Phase::Playing => self.play(game)?,
            // The bot starts no battle. In one that it is handed, it attacks until the end.
            Phase::Battle { battle, .. } => match battle.menu() {
                None | Some((Menu::Commands, 0) | (Menu::Targets(None), _)) => tap(game.pad(), Button::Sword),
                Some(_) => tap(game.pad(), Button::Item),
            },
            Phase::Dead if game.phase_age() >= 2 * TUNING.retry_ticks => tap(game.pad(), Button::Sword),
            _ => Buttons::NONE,
        };
        Ok(buttons.into())
    }
}

impl DungeonBot {
    fn mourn(&mut self, game: &DungeonGame) -> Result<(), Surrender> {
        *self.deaths.entry(game.arena().site).or_default() += 1;
        self.idle_deaths += 1;
        self.idle_entries = 0;
        if self.idle_deaths < DEATHS_TO_GIVE_UP {
            return Ok(());
        }
        let (room, foe) = (game.site().cell, if game.arena().boss().is_some() { "the boss" } else { "the enemies" });
        let reason = format!(
            "The bot lost the fight with {foe} at {room}, of strength {}, and gave up after {DEATHS_TO_GIVE_UP} deaths \
             in a row. A better fighter might win.",
            game.arena().strength
        );
        Err(Surrender::gave_up(reason).in_room(room))
    }

    fn play(&mut self, game: &DungeonGame) -> Result<Buttons, Surrender> {
        self.take_stock(game)?;
        let sight = Sight { site: game.site(), arena: game.arena(), pad: game.pad() };
        if !sight.arena.hero.is_free() {
            self.plan = None;
            return Ok(Buttons::NONE);
        }
        let (aim, tactic, tick) = match self.plan.filter(|&(_, tactic, tick)| tick < tactic.commitment()) {
            Some(plan) => plan,
            None => {
                let aim = self.choose_aim(game)?;
                (aim, if self.is_wary(game) { dodge::choose(sight, aim) } else { Tactic::Pursue }, 0)
            }
        };
        self.plan = Some((aim, tactic, tick + 1));
        Ok(tactic.buttons(sight, aim, tick))
    }

    /// A bot that always dodged would never be hit, and its damage would tell a designer nothing. So, like a person,
    /// it takes blows as they come while it has hearts to spare.
    fn is_wary(&self, game: &DungeonGame) -> bool {
        let arena = game.arena();
        arena.hero.health * 2 <= arena.bag.full_health() + 2 || !self.deaths.is_empty() || self.idle_ticks > PATIENCE
    }

    /// Notices a new room or a gain, and gives up after too long without one.
    fn take_stock(&mut self, game: &DungeonGame) -> Result<(), Surrender> {
        let memory = &game.arena().memory;
        let now = (game.entries(), memory.gone.len() + memory.opened.count());
        if now.0 != self.seen.0 {
            self.idle_entries += 1;
        } else if now.1 != self.seen.1 {
            (self.idle_entries, self.idle_deaths) = (0, 0);
        }
        if std::mem::replace(&mut self.seen, now) != now {
            (self.errand, self.plan, self.idle_ticks) = (None, None, 0);
        }
        self.idle_ticks += 1;
        let room = game.site().cell;
        let reason = if self.idle_ticks > STUCK_TICKS && game.arena().is_shut {
            format!("The bot could not end the fight at {room}, whose doors stay shut until it is won.")
        } else if self.idle_ticks > STUCK_TICKS || self.idle_entries > 50 + 4 * game.sites().len() {
            format!("The bot made no headway at {room}.")
        } else {
            return Ok(());
        };
        Err(Surrender::gave_up(reason).in_room(room))
    }

    fn choose_aim(&mut self, game: &DungeonGame) -> Result<Aim, Surrender> {
        if let Some(aim) = self.nearby_aim(game) {
            return Ok(aim);
        }
        if let Some(aim) = self.errand.and_then(|errand| aim_for(game, errand)) {
            return Ok(aim);
        }
        let feared: BTreeSet<_> = self.deaths.iter().filter(|it| *it.1 >= DEATHS_TO_FEAR).map(|it| *it.0).collect();
        let errand = self.router.errand(game, &feared)?;
        self.errand = Some(errand);
        Ok(aim_for(game, errand).unwrap_or(Aim::Run(errand)))
    }

    /// The nearest enemy or pick-up that is worth a walk, before any errand.
    fn nearby_aim(&self, game: &DungeonGame) -> Option<Aim> {
        let (arena, site) = (game.arena(), game.site());
        let is_hurt = arena.hero.health < arena.bag.full_health();
        let is_patient = self.idle_ticks < PATIENCE && self.idle_entries < 2 * game.sites().len();
        let is_bold = is_patient && arena.hero.health * 3 > arena.bag.full_health();
        let must_clear = arena.is_shut || self.errand.is_some_and(|errand| lacks_bomb(game, errand));
        let enemies = arena.enemies.iter().filter(|_| must_clear || is_bold);
        let drops = arena.drops.iter().filter(|drop| match drop.kind {
            DropKind::Heart => is_hurt,
            DropKind::Bombs if arena.bag.bombs == 0 => true,
            _ => is_patient && arena.enemies.is_empty(),
        });
        let prizes = arena.memory.remaining(site).map(|(_, fixture)| fixture).filter(|fixture| {
            is_patient && arena.enemies.is_empty() && matches!(fixture.kind, FixtureKind::Key(_) | FixtureKind::Item(_))
        });
        let takes = drops.map(|drop| drop.at).chain(prizes.map(|prize| prize.at));
        let aims: Vec<_> = takes
            .map(|tile| (tile, Aim::Run(Errand::Take(tile))))
            .chain(enemies.map(|enemy| (enemy.foothold, Aim::Fight(enemy.number))))
            .collect();
        let in_wave = |wave: Area| aims.iter().find(|(tile, _)| wave.has(*tile)).map(|&(_, aim)| aim);
        let (open, hero) = (arena.ground(site).open(), Area::of(arena.hero.at.tile()));
        let nearest = if aims.is_empty() { None } else { open.waves(hero).find_map(in_wave) };
        nearest.or_else(|| arena.enemies.first().filter(|_| arena.is_shut).map(|enemy| Aim::Fight(enemy.number)))
    }
}

fn lacks_bomb(game: &DungeonGame, errand: Errand) -> bool {
    let arena = game.arena();
    let is_cracked =
        matches!(errand, Errand::Door(side) if arena.memory.door(game.site(), side) == Some(DoorKind::Cracked));
    is_cracked && arena.bag.bombs == 0 && arena.bombs.is_empty()
}

/// The next thing to do for `errand`, unless it is done or can no longer be done.
fn aim_for(game: &DungeonGame, errand: Errand) -> Option<Aim> {
    let (arena, site) = (game.arena(), game.site());
    let tile = arena.hero.at.tile();
    if errand == Errand::Take(tile) || lacks_bomb(game, errand) {
        return None;
    }
    Some(match reach::next(arena.ground(site), tile, &errand.stances(site))? {
        Next::Walk => Aim::Run(errand),
        Next::Push(push) => Aim::Push(push),
    })
}

//! What the bot wants from one moment to the next, and when it gives up.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Bot, Button, Buttons, DoorKind, Input, Surrender, TICKS_PER_SECOND, Tile, TileSet};
use levelsmith_battle::Menu;

use super::dodge::{self, Tactic};
use super::errand::{Errand, Quest};
use super::explain::{why_the_plan_fails, why_the_puzzle_stands};
use super::guide::Guide;
use super::puzzles::{aim_to_solve, reset_may_help};
use super::reach::{self, Next};
use super::route::Router;
use super::steer::{Aim, Situation, tap};
use crate::game::DungeonGame;
use crate::game::site::{Entry, SiteId};
use crate::game::view::{DropKind, FixtureKind, Pause, PauseRow, Phase};

/// After this many deaths in a room, the bot goes there only if it must.
const DEATHS_TO_FEAR: u32 = 2;
/// After this many, with nothing gained between them, it gives up.
const DEATHS_TO_GIVE_UP: u32 = 12;
/// How long it goes after enemies that it could walk past, since it last gained anything.
const PATIENCE: u32 = 15 * TICKS_PER_SECOND;
/// The same in rooms entered, for each room of the dungeon.
const PATIENT_ENTRIES_PER_ROOM: usize = 2;
/// After so long in a room with no gain, it takes a risk for some seconds at a time. A knight may guard a way for ever.
const STAND_OFF_TICKS: u32 = 30 * TICKS_PER_SECOND;
const RASH_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// How long it stays in a room without gaining anything.
const STUCK_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;
/// How many rooms it enters without gaining anything: the first figure, and the second for each room of the dungeon.
const STUCK_ENTRIES: usize = 50;
const STUCK_ENTRIES_PER_ROOM: usize = 4;
/// It dodges from this many half hearts above half of its health.
const WARY_MARGIN: i32 = 1;
/// It picks fights while it has more than its full health divided by this.
const BOLD_DIVISOR: i32 = 3;

/// Plays a dungeon from any state, through the buttons alone.
#[derive(Clone, Debug, Default)]
pub struct DungeonBot {
    guide: Guide,
    router: Router,
    errand: Option<Errand>,
    /// The tiles of this room that it keeps off.
    shunned: TileSet,
    /// Whether its pushes have cut it off, so that it is on its way through the pause screen to reset the room.
    is_resetting: bool,
    intent: Option<Intent>,
    /// How far the game had come when it last looked.
    seen: Progress,
    /// Since it last gained anything: the ticks in this room, the rooms entered, and the deaths.
    idle_ticks: u32,
    idle_entries: usize,
    idle_deaths: u32,
    deaths: BTreeMap<SiteId, u32>,
    feared: BTreeSet<SiteId>,
    is_dead: bool,
}

/// What the bot is doing, and for how many ticks it has.
#[derive(Clone, Copy, Debug)]
struct Intent {
    aim: Aim,
    tactic: Tactic,
    ticks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Progress {
    /// The game's count of rooms entered.
    entries: u32,
    /// What has been taken, killed or opened in the hero's room.
    gains: usize,
    /// How far the fight with a named boss has come, which with the sword alone may be a long one.
    boss_round: Option<u8>,
}

impl Bot<DungeonGame> for DungeonBot {
    fn next_input(&mut self, game: &DungeonGame) -> Result<Input, Surrender> {
        if self.guide.keep_up_with(game)? {
            self.begin_next_step();
        }
        self.is_resetting &= game.rooms_entered() == self.seen.entries && game.can_reset_room();
        let was_dead = self.is_dead;
        self.is_dead = *game.phase() == Phase::Dead;
        if self.is_dead && !was_dead {
            self.count_death(game)?;
        }
        let buttons = match game.phase() {
            _ if self.is_resetting => {
                let towards_row = |pause: Pause| pause.button_towards(PauseRow::ResetRoom, game.map_corners());
                tap(game.pad(), game.pause().map_or(Button::Pause, towards_row))
            }
            _ if game.is_paused() => tap(game.pad(), Button::Pause),
            Phase::Playing => self.play(game)?,
            // The bot starts no battle. In one that it is handed, it attacks until the end.
            Phase::Battle { battle, .. } => match battle.menu() {
                None | Some((Menu::Commands, 0) | (Menu::Targets(None), _)) => tap(game.pad(), Button::Sword),
                Some(_) => tap(game.pad(), Button::Item),
            },
            // It waits longer than it must, so that whoever watches the replay sees the death.
            Phase::Dead if game.phase_age() >= 2 * game.tuning().retry_ticks => tap(game.pad(), Button::Sword),
            _ => Buttons::NONE,
        };
        Ok(buttons.into())
    }
}

impl DungeonBot {
    /// How many entrances its searches of the dungeon have looked at so far, with repeats.
    #[doc(hidden)]
    pub fn places_searched(&self) -> u64 {
        self.router.places_searched()
    }

    pub(super) fn guided_by(guide: Guide) -> Self {
        Self { guide, ..Self::default() }
    }

    fn begin_next_step(&mut self) {
        self.router.forget_route();
        self.errand = None;
        self.intent = None;
        self.idle_ticks = 0;
        self.idle_entries = 0;
    }

    fn count_death(&mut self, game: &DungeonGame) -> Result<(), Surrender> {
        let site = game.site();
        let deaths_here = self.deaths.entry(site.id).or_default();
        *deaths_here += 1;
        if *deaths_here >= DEATHS_TO_FEAR {
            self.feared.insert(site.id);
        }
        self.router.forget_route();
        self.idle_deaths += 1;
        self.idle_entries = 0;
        if self.idle_deaths < DEATHS_TO_GIVE_UP {
            return Ok(());
        }
        let room = site.cell;
        let foe = if game.arena().boss().is_some() { "the boss" } else { "the enemies" };
        let reason = format!(
            "The bot lost the fight with {foe} at {room}, of strength {}, and gave up after {DEATHS_TO_GIVE_UP} deaths \
             in a row. A better fighter might win.",
            game.arena().strength
        );
        Err(Surrender::gave_up(reason).in_room(room))
    }

    fn play(&mut self, game: &DungeonGame) -> Result<Buttons, Surrender> {
        self.notice_progress(game);
        self.give_up_if_stuck(game)?;
        let quest = self.guide.quest(game)?;
        if !game.arena().hero.is_free() {
            self.intent = None;
            return Ok(Buttons::NONE);
        }
        let intent = match self.intent {
            Some(intent) if intent.ticks < intent.tactic.commitment() => intent,
            _ => {
                let Some(aim) = self.choose_aim(game, quest)? else {
                    self.is_resetting = true;
                    return Ok(Buttons::NONE);
                };
                let situation = Situation::of(game, self.shunned);
                let tactic = if self.is_wary(game) { dodge::choose(situation, aim) } else { Tactic::Pursue };
                Intent { aim, tactic, ticks: 0 }
            }
        };
        self.intent = Some(Intent { ticks: intent.ticks + 1, ..intent });
        Ok(intent.tactic.buttons(Situation::of(game, self.shunned), intent.aim, intent.ticks))
    }

    /// A bot that always dodged would never be hit, and its damage would tell a designer nothing. So, like a person,
    /// it takes blows as they come while it has hearts to spare.
    fn is_wary(&self, game: &DungeonGame) -> bool {
        let arena = game.arena();
        // A boss always comes to the hero, and a death would spoil the steps of a trap.
        let is_stand_off = self.idle_ticks >= STAND_OFF_TICKS && arena.boss().is_none() && !self.guide.is_into_trap();
        if is_stand_off && self.idle_ticks % STAND_OFF_TICKS < RASH_TICKS {
            return false;
        }
        let is_low = arena.hero.health <= arena.bag.full_health() / 2 + WARY_MARGIN;
        is_low || !self.deaths.is_empty() || self.idle_ticks > PATIENCE || self.guide.is_into_trap()
    }

    /// Thinks afresh in a new room, or after a gain.
    fn notice_progress(&mut self, game: &DungeonGame) {
        let memory = &game.arena().memory;
        let boss_round = game.arena().boss().and_then(|enemy| enemy.named_boss).map(|boss| boss.round);
        let now =
            Progress { entries: game.rooms_entered(), gains: memory.gone.len() + memory.opened.count(), boss_round };
        if now.entries != self.seen.entries {
            self.router.arrive(Entry::new(game.site().id, game.arena().hero.at.tile()));
            self.idle_entries += 1;
        } else if now.gains != self.seen.gains {
            self.idle_entries = 0;
            self.idle_deaths = 0;
        }
        if now != self.seen {
            self.seen = now;
            self.errand = None;
            self.intent = None;
            self.idle_ticks = 0;
        }
        self.idle_ticks += 1;
    }

    fn give_up_if_stuck(&self, game: &DungeonGame) -> Result<(), Surrender> {
        let room = game.site().cell;
        let is_stuck_here = self.idle_ticks > STUCK_TICKS;
        let goes_in_circles = self.idle_entries > STUCK_ENTRIES + STUCK_ENTRIES_PER_ROOM * game.sites().len();
        let reason = if is_stuck_here && game.arena().is_shut {
            format!("The bot could not end the fight at {room}, whose doors stay shut until it is won.")
        } else if is_stuck_here || goes_in_circles {
            format!("The bot made no headway at {room}.")
        } else {
            return Ok(());
        };
        Err(Surrender::gave_up(reason).in_room(room))
    }

    /// What to do next for `quest`; nothing if the room has to be reset first.
    fn choose_aim(&mut self, game: &DungeonGame, quest: Quest) -> Result<Option<Aim>, Surrender> {
        if self.errand.is_none() {
            self.shunned = self.guide.tiles_to_shun(None, game)?;
        }
        if let Some(aim) = self.nearby_aim(game) {
            return Ok(Some(aim));
        }
        if let Some(errand) = self.errand {
            if lacks_bomb(game, errand) {
                // With bombs on offer, or an enemy to fight for them, there would have been an aim nearby.
                self.router.expect_no_bombs_in(game.site().id);
            } else if let Some(aim) = aim_for(game, errand, self.shunned) {
                return Ok(Some(aim));
            }
        }
        let aim =
            self.choose_errand(game, quest).and_then(|errand| match (aim_for(game, errand, self.shunned), errand) {
                (Some(aim), _) => Ok(aim),
                (None, Errand::Solve(tile)) => Err(why_the_puzzle_stands(game, tile)),
                (None, Errand::Take(_) | Errand::Strike(_) | Errand::Door(_) | Errand::Stairs(_)) => {
                    Ok(Aim::Run(errand))
                }
            });
        match aim {
            Ok(aim) => Ok(Some(aim)),
            // With no way back out of the room, only a reset puts its blocks back.
            Err(_) if reset_may_help(game) => Ok(None),
            Err(surrender) => Err(surrender),
        }
    }

    fn choose_errand(&mut self, game: &DungeonGame, quest: Quest) -> Result<Errand, Surrender> {
        let makes_detours = !self.guide.is_into_trap();
        let Some(errand) = self.router.errand(game, quest, makes_detours, &self.feared) else {
            return Err(if game.has_gates() {
                why_the_plan_fails(game, quest)
            } else {
                self.router.why_there_is_none(game)
            });
        };
        self.shunned = self.guide.tiles_to_shun(Some(errand), game)?;
        self.errand = Some(errand);
        Ok(errand)
    }

    /// The nearest enemy, drop or pickup that is worth a walk, before any errand.
    fn nearby_aim(&self, game: &DungeonGame) -> Option<Aim> {
        let arena = game.arena();
        let aims = self.aims_in_room(game);
        if aims.is_empty() {
            return None;
        }
        for wave in (arena.tiles(game.site()).open() - self.shunned).waves(TileSet::of(arena.hero.at.tile())) {
            if let Some(&(_, aim)) = aims.iter().find(|&&(tile, _)| wave.contains(tile)) {
                return Some(aim);
            }
        }
        // Whoever holds the doors has to be fought, even from where no walk leads to them.
        if arena.is_shut { arena.enemies.first().map(|enemy| Aim::Fight(enemy.number)) } else { None }
    }

    /// All in the room that is worth a walk, and where it is.
    fn aims_in_room(&self, game: &DungeonGame) -> Vec<(Tile, Aim)> {
        let arena = game.arena();
        // Whoever watches a trap wants to see its steps, and nothing else.
        let is_patient = !self.guide.is_into_trap()
            && self.idle_ticks < PATIENCE
            && self.idle_entries < PATIENT_ENTRIES_PER_ROOM * game.sites().len();
        let has_leisure = is_patient && arena.enemies.is_empty();
        let take = |tile| (tile, Aim::Run(Errand::Take(tile)));
        let mut aims = Vec::new();
        for drop in &arena.drops {
            let is_wanted = match drop.kind {
                DropKind::Heart => arena.hero.health < arena.bag.full_health(),
                DropKind::Bombs => arena.bag.bombs == 0 || has_leisure,
                DropKind::Coin | DropKind::Purse | DropKind::Arrows => has_leisure,
            };
            if is_wanted {
                aims.push(take(drop.at));
            }
        }
        for (number, fixture) in arena.memory.remaining(game.site()) {
            let is_pickup = matches!(fixture.kind, FixtureKind::Key(_) | FixtureKind::Item(_));
            if has_leisure && is_pickup && arena.bag.can_take(game.site(), number) {
                aims.push(take(fixture.at));
            }
        }
        let is_bold = is_patient && arena.hero.health * BOLD_DIVISOR > arena.bag.full_health();
        // Bombs are offered at a cracked wall only once its room is cleared.
        let must_clear = arena.is_shut || self.errand.is_some_and(|errand| lacks_bomb(game, errand));
        if is_bold || must_clear {
            aims.extend(arena.enemies.iter().map(|enemy| (enemy.foothold, Aim::Fight(enemy.number))));
        }
        aims
    }
}

/// Whether `errand` is to pass a cracked wall, with nothing to open it.
fn lacks_bomb(game: &DungeonGame, errand: Errand) -> bool {
    let Errand::Door(side) = errand else { return false };
    let arena = game.arena();
    arena.memory.door(game.site(), side) == Some(DoorKind::Cracked) && !arena.has_bomb()
}

/// The next thing to do for `errand`, unless it is done or can no longer be done.
fn aim_for(game: &DungeonGame, errand: Errand, shunned: TileSet) -> Option<Aim> {
    let site = game.site();
    let tile = game.arena().hero.at.tile();
    if let Errand::Solve(puzzle) = errand {
        return aim_to_solve(game, puzzle, shunned);
    }
    if errand == Errand::Take(tile) || lacks_bomb(game, errand) {
        return None;
    }
    Some(match reach::next(game.arena().tiles(site), shunned, tile, errand.stances(site))? {
        Next::Walk => Aim::Run(errand),
        Next::Push(push) => Aim::Push(push),
    })
}

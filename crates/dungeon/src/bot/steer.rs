//! The buttons that pursue an aim, with no thought for any danger but marked floor.

use levelsmith_base::{Button, Buttons, Direction, DoorKind, Item, Tile, TileSet};

use super::errand::Errand;
use crate::game::DungeonGame;
use crate::game::pad::Pad;
use crate::game::pos::right_of;
use crate::game::view::{Arena, DropKind, Enemy, Pos, Push, Site, TILE, Tuning};

/// No sword reaches an enemy that is this far away.
const OUT_OF_REACH: i32 = 3 * TILE;

/// What the bot is after for the next few ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Run(Errand),
    Push(Push),
    /// The enemy with this number.
    Fight(u32),
}

/// All that the bot sees of a room, real or imagined.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) site: &'a Site,
    pub(super) arena: &'a Arena,
    pub(super) pad: &'a Pad,
    pub(super) tuning: &'static Tuning,
    /// The tiles that the bot keeps off, so as to leave lying what is there.
    pub(super) shunned: TileSet,
}

/// `button`, unless it has to be let go first for the game to see a press.
pub(super) fn tap(pad: &Pad, button: Button) -> Buttons {
    if pad.is_held(button) { Buttons::NONE } else { button.into() }
}

pub(super) fn hold(direction: Direction) -> Buttons {
    Button::from(direction).into()
}

impl<'a> Situation<'a> {
    pub(super) fn of(game: &'a DungeonGame, shunned: TileSet) -> Self {
        Self { site: game.site(), arena: game.arena(), pad: game.pad(), tuning: game.tuning(), shunned }
    }

    pub(super) fn pursue(self, aim: Aim) -> Buttons {
        if !self.arena.hero.is_free() {
            return Buttons::NONE;
        }
        if let Some(buttons) = self.flee() {
            return buttons;
        }
        if let Aim::Fight(number) = aim
            && let Some(body @ Enemy { named_boss: Some(boss), .. }) = self.arena.enemy(number)
        {
            return self.fight_named_boss(body, boss);
        }
        if let Some(buttons) = self.swing() {
            return buttons;
        }
        let tile = self.arena.hero.at.tile();
        match aim {
            Aim::Run(errand @ Errand::Stairs(stairs)) => match tile.side_towards(stairs) {
                Some(direction) => self.go(direction),
                None => self.walk_into(errand.stances(self.site)),
            },
            Aim::Run(Errand::Strike(switch)) => self.strike(switch),
            Aim::Run(Errand::Solve(puzzle)) => self.solve(puzzle),
            Aim::Run(Errand::Door(side)) if tile == self.site.doorstep(side) => self.open(side),
            Aim::Run(errand @ (Errand::Door(_) | Errand::Take(_))) => self.walk_into(errand.stances(self.site)),
            Aim::Push(push) if self.arena.pushed.contains(&push) => Buttons::NONE,
            Aim::Push(push) if tile == push.stance() => self.go(push.direction),
            Aim::Push(push) => self.walk_into(TileSet::of(push.stance())),
            Aim::Fight(number) => self.arena.enemy(number).map_or(Buttons::NONE, |enemy| self.stalk(enemy)),
        }
    }

    /// The buttons that turn and swing at the nearest enemy that would be hurt by it, if there is one.
    pub(super) fn swing(self) -> Option<Buttons> {
        if !self.arena.hero.is_free() || self.spares_enemies() {
            return None;
        }
        let (_, direction) = self.arena.enemies.iter().filter_map(|enemy| self.opening(enemy)).min()?;
        Some(if self.pad.is_held(Button::Sword) { Buttons::NONE } else { hold(direction).with(Button::Sword) })
    }

    /// How far away `enemy` is and in which direction, if a swing would hurt it.
    fn opening(self, enemy: &Enemy) -> Option<(i32, Direction)> {
        let hero = self.arena.hero.at;
        let offset = enemy.at - hero;
        let direction = offset.direction();
        // The sword cannot hurt it while it flashes, which has to end early in the swing.
        let is_open = offset.span() < OUT_OF_REACH
            && enemy.flash < self.tuning.cutting_ticks / 2
            && enemy.is_in_sword_reach(hero, direction, self.tuning)
            && !enemy.guards(direction);
        if is_open { Some((offset.span(), direction)) } else { None }
    }

    /// Closes in until the sword reaches, and waits there for an opening.
    pub(super) fn stalk(self, enemy: &Enemy) -> Buttons {
        if enemy.is_warded() {
            return self.bide();
        }
        let hero = self.arena.hero.at;
        let offset = enemy.at - hero;
        let is_square = offset.across(offset.direction()).abs() <= TILE / 2;
        if is_square && enemy.is_in_sword_reach(hero, offset.direction(), self.tuning) {
            return Buttons::NONE;
        }
        let is_over_floor = self.arena.tiles(self.site).is_open(enemy.at.tile());
        self.walk_into(TileSet::of(if is_over_floor { enemy.at.tile() } else { enemy.foothold }))
    }

    /// Walks up to the switch on `tile`, and swings as soon as that would work it and no other.
    fn strike(self, tile: Tile) -> Buttons {
        let Self { arena, site, tuning, .. } = self;
        let would_work = arena
            .switch_in_reach(site, tuning)
            .is_some_and(|switch| switch.at == tile && arena.jam(site, switch, tuning).is_none());
        let offset = Pos::of(tile) - arena.hero.at;
        if would_work {
            tap(self.pad, Button::Sword)
        } else if arena.hero.at.tile() != tile {
            self.walk_into(TileSet::of(tile))
        } else if offset.span() > 0 {
            // In the middle of the switch's own tile, the hero is clear of every barrier.
            hold(offset.direction())
        } else {
            Buttons::NONE
        }
    }

    /// On a doorstep: goes through, with a bomb first if need be.
    fn open(self, side: Direction) -> Buttons {
        let Arena { hero, bag, bombs, memory, .. } = self.arena;
        let is_lit = bombs.iter().any(|bomb| bomb.lands_at == Pos::of(self.site.doorstep(side)));
        match memory.door(self.site, side) {
            Some(DoorKind::Cracked) if is_lit || bag.bombs == 0 => Buttons::NONE,
            Some(DoorKind::Cracked) if bag.equipped != Some(Item::Bombs) && !hero.is_lifting => {
                tap(self.pad, Button::NextItem)
            }
            Some(DoorKind::Cracked) if hero.facing == side => tap(self.pad, Button::Item),
            _ => self.go(side),
        }
    }

    pub(super) fn walk_into(self, goal: TileSet) -> Buttons {
        let hero = &self.arena.hero;
        let tile = hero.at.tile();
        if goal.contains(tile) {
            return Buttons::NONE;
        }
        let ways = self.arena.tiles(self.site).open() - self.shunned - self.dangerous_tiles();
        ways.first_step(tile, goal, hero.facing).map_or(Buttons::NONE, |direction| self.go(direction))
    }

    pub(super) fn fetch_arrows(self) -> Buttons {
        let quivers = self.arena.drops.iter().filter(|drop| drop.kind == DropKind::Arrows);
        self.walk_into(quivers.map(|drop| drop.at).collect())
    }

    /// Walks in `direction`, from the middle of the row or column.
    pub(super) fn go(self, direction: Direction) -> Buttons {
        hold(match self.arena.hero.drift(direction) {
            drift if drift > self.tuning.hero_speed => right_of(direction).opposite(),
            drift if drift < -self.tuning.hero_speed => right_of(direction),
            _ => direction,
        })
    }
}

//! The buttons that pursue an aim, with no thought for danger.

use levelsmith_base::{Button, Buttons, Direction, DoorKind, Item, Tile};

use super::route::Errand;
use crate::game::area::Area;
use crate::game::ground::Push;
use crate::game::pad::Pad;
use crate::game::pos::right_of;
use crate::game::view::{Arena, Enemy, Pos, Site, TILE, TUNING};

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
pub(super) struct Sight<'a> {
    pub(super) site: &'a Site,
    pub(super) arena: &'a Arena,
    pub(super) pad: &'a Pad,
}

/// `button`, unless it has to be let go first for the game to see a press.
pub(super) fn tap(pad: &Pad, button: Button) -> Buttons {
    if pad.is_held(button) { Buttons::NONE } else { button.into() }
}

pub(super) fn hold(direction: Direction) -> Buttons {
    Button::from(direction).into()
}

impl Sight<'_> {
    pub(super) fn pursue(self, aim: Aim) -> Buttons {
        if !self.arena.hero.is_free() {
            return Buttons::NONE;
        }
        let tile = self.arena.hero.at.tile();
        self.swing().unwrap_or_else(|| match aim {
            Aim::Run(errand @ Errand::Stairs(stairs)) => match tile.side_towards(stairs) {
                Some(direction) => self.go(direction),
                None => self.walk_into(&errand.stances(self.site)),
            },
            Aim::Run(Errand::Door(side)) if tile == self.site.doorstep(side) => self.open(side),
            Aim::Run(Errand::Take(prize)) if tile == prize => Buttons::NONE,
            Aim::Run(errand) => self.walk_into(&errand.stances(self.site)),
            Aim::Push(push) if self.arena.pushed.contains(&push) => Buttons::NONE,
            Aim::Push(push) if tile == push.stance() => self.go(push.direction),
            Aim::Push(push) => self.walk_into(&Area::of(push.stance())),
            Aim::Fight(number) => self
                .arena
                .enemies
                .iter()
                .find(|enemy| enemy.number == number)
                .map_or(Buttons::NONE, |it| self.stalk(it)),
        })
    }

    /// The buttons that turn and swing at an enemy, if one would be hurt by it.
    pub(super) fn swing(self) -> Option<Buttons> {
        let hero = &self.arena.hero;
        let near = self.arena.enemies.iter().filter(|enemy| (enemy.at - hero.at).span() < 3 * TILE);
        let openings =
            near.filter(|enemy| hero.is_free() && enemy.flash < TUNING.cutting_ticks / 2).filter_map(|enemy| {
                let direction = (enemy.at - hero.at).direction();
                let is_open = enemy.is_in_sword_reach(hero.at, direction) && !enemy.guards(direction);
                is_open.then_some(((enemy.at - hero.at).span(), direction))
            });
        let (_, direction) = openings.min()?;
        Some(if self.pad.is_held(Button::Sword) { Buttons::NONE } else { hold(direction).with(Button::Sword) })
    }

    /// Closes in until the sword reaches, and waits there for an opening.
    fn stalk(self, enemy: &Enemy) -> Buttons {
        let hero = self.arena.hero.at;
        let offset = enemy.at - hero;
        let is_square = offset.across(offset.direction()).abs() <= TILE / 2;
        if is_square && enemy.is_in_sword_reach(hero, offset.direction()) {
            return Buttons::NONE;
        }
        let is_over_floor = self.arena.ground(self.site).is_open(enemy.at.tile());
        self.walk_into(&Area::of(if is_over_floor { enemy.at.tile() } else { enemy.foothold }))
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

    fn walk_into(self, goal: &Area) -> Buttons {
        let hero = &self.arena.hero;
        let tile: Tile = hero.at.tile();
        let way = self.arena.ground(self.site).open().way(tile, goal, hero.facing).filter(|_| !goal.has(tile));
        way.map_or(Buttons::NONE, |direction| self.go(direction))
    }

    /// Walks in `direction`, from the middle of the row or column.
    fn go(self, direction: Direction) -> Buttons {
        hold(match self.arena.hero.drift(direction) {
            drift if drift > TUNING.hero_speed => right_of(direction).opposite(),
            drift if drift < -TUNING.hero_speed => right_of(direction),
            _ => direction,
        })
    }
}

//! From the rpg-boy's ray into a battle, and back. The room stands still all the while.

use levelsmith_base::{Chance, Item, Name, ThingKind};
use levelsmith_battle::{Battle, Challenger, Fight, Hero, MOST_IN_A_PACK, Spoils};

use super::arena::{Arena, Enemy, Tick};
use super::event::Event;
use super::foe::Foe;
use super::phase::Phase;
use super::pos::{Pos, TILE};
use super::site::Site;
use crate::model::Dungeon;

fn challengeable(arena: &Arena) -> impl Iterator<Item = &Enemy> {
    arena.enemies.iter().filter(|enemy| enemy.foe != Foe::Boss && enemy.champion.is_none() && enemy.is_solid())
}

/// The enemy with `number` as a battle sees it, unless there is no such, or it is the boss.
pub(super) fn challenger(
    level: &Dungeon,
    site: &Site,
    arena: &Arena,
    number: u32,
    enemy_level: u32,
) -> Option<Challenger> {
    let Foe::Minion(species) = arena.enemy(number)?.foe else { return None };
    let mut challenger = Challenger::new(species, site.strength.max(1), enemy_level);
    let home = site.fixtures[number as usize].at;
    if let Some(thing) = level.map.rooms[site.source].enemies().find(|thing| thing.at == home)
        && let ThingKind::Enemy(Name::Own(name)) = &thing.kind
    {
        challenger.name = name.to_string();
    }
    Some(challenger)
}

/// The hero, who has defeated so many `bosses`, as a battle sees them.
pub(super) fn hero(arena: &Arena, bosses: u32) -> Hero {
    let bag = &arena.bag;
    let mut hero = Hero::new(arena.hero.health as u16, bag.full_health() as u16, bosses);
    hero.sword = bag.sword() as u8 + 1;
    hero.bag = bag.items().map(|(item, count)| (item, count.into())).collect();
    hero.bag.insert(Item::Bombs, bag.bombs.into());
    hero
}

impl Tick<'_> {
    /// Shoots the ray as far as the first enemy, wall or block.
    pub(super) fn fire_ray(&mut self) -> Phase {
        let from = self.arena.hero.at;
        let facing = self.arena.hero.facing;
        let last_tile = self.tiles().line(from.tile(), facing).last().unwrap_or(from.tile());
        let range = (Pos::of(last_tile) - from).along(facing) + TILE / 2;
        let distance = |enemy: &Enemy| (enemy.at - from).along(facing);
        let is_struck = |enemy: &&Enemy| {
            let width = enemy.build_in(self.tuning).body + self.tuning.ray_spread;
            (0..=range).contains(&distance(enemy)) && (enemy.at - from).across(facing).abs() <= width
        };
        let phase = match challengeable(self.arena).filter(is_struck).min_by_key(|enemy| distance(enemy)) {
            Some(enemy) => Phase::Ray { length: distance(enemy), target: Some(enemy.number) },
            None => Phase::Ray { length: range, target: None },
        };
        self.events.push(Event::Ray);
        phase
    }

    /// Shows who the ray found, with those who join them; or that it found nobody.
    pub(super) fn end_ray(&mut self, target: Option<u32>) -> Phase {
        let Some(first) = challengeable(self.arena).find(|enemy| Some(enemy.number) == target).copied() else {
            self.events.push(Event::NobodyThere);
            return Phase::Letdown;
        };
        let is_near =
            |enemy: &&Enemy| enemy.number != first.number && (enemy.at - first.at).length() <= self.tuning.pack_radius;
        let near: Vec<u32> = challengeable(self.arena).filter(is_near).map(|enemy| enemy.number).collect();
        let mut pack = vec![first.number];
        for number in near {
            if pack.len() < MOST_IN_A_PACK && self.arena.chance.odds(self.tuning.pack_odds, 100) {
                pack.push(number);
            }
        }
        self.events.push(Event::Challenged);
        Phase::Card { pack }
    }

    /// A battle against `challengers`, for a hero who has defeated so many `bosses`.
    pub(super) fn open_battle(&mut self, challengers: Vec<Challenger>, bosses: u32) -> Battle {
        let chance = Chance::new(self.arena.chance.bits());
        let hero = hero(self.arena, bosses);
        Battle::new(Fight::with_tuning(hero, challengers, self.arena.is_shut, chance, &self.tuning.battle))
    }

    /// Takes what the battle against `pack` hands back. It has paid for the fallen, so they drop nothing.
    pub(super) fn end_battle(&mut self, spoils: &Spoils, pack: &[u32]) {
        self.arena.bag.take_spoils(spoils, self.tuning);
        self.arena.hero.health = i32::from(spoils.health).min(self.arena.bag.full_health());
        self.arena.hero.safe = self.tuning.safe_after_battle;
        let fallen: Vec<u32> = spoils.fallen.iter().map(|&place| pack[place]).collect();
        while let Some(index) = self.arena.enemies.iter().position(|enemy| fallen.contains(&enemy.number)) {
            self.remove_enemy(index);
        }
    }
}

//! From the rpg-boy's ray into a battle, and back. The room stands still all the while.

use levelsmith_base::{Buttons, Chance, Item, Name, ThingKind};
use levelsmith_battle::{Battle, Challenger, Fight, Hero, MOST_IN_A_PACK, Spoils};

use super::arena::{Enemy, Foe, Turn};
use super::pos::{PIXEL, TILE};
use super::tuning::TUNING;
use super::{DungeonGame, Event, Phase, Pos, Saved};

impl DungeonGame {
    pub(super) fn fire_ray(&mut self) {
        let arena = &self.state.arena;
        let (from, facing) = (arena.hero.at, arena.hero.facing);
        let last = arena.ground(self.site()).line(from.tile(), facing).last().unwrap_or(from.tile());
        let range = (Pos::of(last) - from).along(facing) + TILE / 2;
        let is_struck = |enemy: &&Enemy| {
            let offset = enemy.at - from;
            (0..=range).contains(&offset.along(facing)) && offset.across(facing).abs() <= enemy.build().body + 4 * PIXEL
        };
        let target = self.challengeable().filter(is_struck).min_by_key(|enemy| (enemy.at - from).along(facing));
        let length = target.map_or(range, |enemy| (enemy.at - from).along(facing));
        let target = target.map(|enemy| enemy.number);
        self.events.push(Event::Ray);
        self.begin(Phase::Ray { length, target });
    }

    fn challengeable(&self) -> impl Iterator<Item = &Enemy> {
        self.state.arena.enemies.iter().filter(|enemy| enemy.foe != Foe::Boss && enemy.is_solid())
    }

    /// Shows who the ray found, with those who join them; or that it found nobody.
    pub(super) fn end_ray(&mut self, target: Option<u32>) {
        let Some(first) = self.challengeable().find(|enemy| Some(enemy.number) == target).copied() else {
            self.events.push(Event::NobodyThere);
            return self.begin(Phase::Letdown);
        };
        let is_near =
            |enemy: &&Enemy| enemy.number != first.number && (enemy.at - first.at).length() <= TUNING.pack_radius;
        let near: Vec<u32> = self.challengeable().filter(is_near).map(|enemy| enemy.number).collect();
        let joiners = near.into_iter().filter(|_| self.state.arena.chance.odds(TUNING.pack_odds, 100));
        let pack = std::iter::once(first.number).chain(joiners).take(MOST_IN_A_PACK).collect();
        self.events.push(Event::Challenged);
        self.begin(Phase::Card { pack });
    }

    pub(super) fn open_battle(&mut self, pack: Vec<u32>) {
        let chance = Chance::new(self.state.arena.chance.bits());
        let arena = &self.state.arena;
        let mut hero = Hero::new(arena.hero.health as u16, arena.bag.full_health() as u16, self.state.bosses);
        hero.sword = arena.bag.sword() as u8 + 1;
        hero.bag = arena.bag.items().map(|(item, count)| (item, count.into())).collect();
        hero.bag.insert(Item::Bombs, arena.bag.bombs.into());
        let challengers = pack.iter().filter_map(|&number| self.challenger(number));
        let battle = Box::new(Battle::new(Fight::new(hero, challengers, arena.is_shut, chance)));
        self.begin(Phase::Battle { battle, pack });
    }

    /// The enemy with `number` as a battle sees it, unless there is no such, or it is the boss.
    #[doc(hidden)]
    pub fn challenger(&self, number: u32) -> Option<Challenger> {
        let site = self.site();
        let Foe::Minion(species) = self.state.arena.enemies.iter().find(|enemy| enemy.number == number)?.foe else {
            return None;
        };
        let mut challenger = Challenger::new(species, site.strength.max(1), self.state.enemy_level);
        let home = site.fixtures.get(number as usize)?.at;
        let thing = self.level.map.rooms[site.source].enemies().find(|thing| thing.at == home);
        if let Some(ThingKind::Enemy(Name::Own(name))) = thing.map(|thing| &thing.kind) {
            challenger.name = name.to_string();
        }
        Some(challenger)
    }

    pub(super) fn fight(&mut self, buttons: Buttons) {
        let Phase::Battle { battle, pack } = &mut self.state.phase else { return };
        self.events.extend(battle.step(buttons).map(Event::Battle));
        if let Some(spoils) = battle.spoils() {
            let fallen: Vec<u32> = spoils.fallen.iter().filter_map(|&place| pack.get(place).copied()).collect();
            self.settle(&spoils, &fallen);
        }
    }

    /// The battle has paid for the fallen, so they drop nothing.
    fn settle(&mut self, spoils: &Spoils, fallen: &[u32]) {
        let Saved { arena, .. } = &mut self.state;
        arena.bag.take_spoils(spoils);
        arena.hero.health = i32::from(spoils.health).min(arena.bag.full_health());
        arena.hero.safe = TUNING.safe_after_battle;
        let mut turn = Turn { site: &self.sites[arena.site], arena, events: &mut self.events };
        while let Some(index) = turn.arena.enemies.iter().position(|enemy| fallen.contains(&enemy.number)) {
            turn.remove_enemy(index);
        }
        self.remember();
        if spoils.health == 0 { self.die() } else { self.begin(Phase::Arriving) }
    }
}

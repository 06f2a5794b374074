//! The buttons that fight a named boss, and keep off marked floor.
//!
//! They follow from what is seen on this tick alone, so a press that was fumbled is simply made again.

use levelsmith_base::{Boss, Button, Buttons, Direction, Item, Terrain, Tile, TileSet};

use super::steer::{Situation, hold, tap};
use crate::game::view::{BossMove, Enemy, NamedBoss, Pos, ShotKind, TILE};

impl Situation<'_> {
    /// The tiles that are marked, or under a boss that hurts to touch.
    pub(super) fn dangerous_tiles(self) -> TileSet {
        let mut tiles = self.arena.marked_tiles();
        for enemy in &self.arena.enemies {
            if enemy.named_boss.is_some_and(|boss| boss.hurts_on_contact(&self.tuning.bosses)) {
                tiles.insert(enemy.goal);
            }
        }
        tiles
    }

    /// The way off the hero's tile, if that is dangerous. It goes at once, as it may have seen the mark late.
    pub(super) fn flee(self) -> Option<Buttons> {
        let here = self.arena.hero.at.tile();
        let dangerous = self.dangerous_tiles();
        if !dangerous.contains(here) {
            return None;
        }
        let struck: TileSet =
            self.arena.marks.iter().filter(|mark| mark.struck_for().is_some()).map(|mark| mark.at).collect();
        let ways = self.arena.tiles(self.site).open() - self.shunned - struck;
        let step = ways.first_step(here, self.restful_tiles(), self.arena.hero.facing)?;
        Some(self.go(step))
    }

    /// The tiles on which the hero can stand unhurt.
    fn restful_tiles(self) -> TileSet {
        let tiles = self.arena.tiles(self.site);
        let taken: TileSet = self.arena.enemies.iter().map(|enemy| enemy.goal).collect();
        let safe = tiles.open() - self.shunned - self.dangerous_tiles() - taken;
        safe.iter().filter(|&tile| tiles.terrain(tile) != Terrain::Spikes).collect()
    }

    /// Stands still, but not on spikes.
    pub(super) fn bide(self) -> Buttons {
        let here = self.arena.hero.at.tile();
        if self.arena.tiles(self.site).terrain(here) == Terrain::Spikes {
            self.walk_into(self.restful_tiles())
        } else {
            Buttons::NONE
        }
    }

    pub(super) fn fight_named_boss(self, body: &Enemy, boss: &NamedBoss) -> Buttons {
        let weakness = boss.name.weakness();
        let has_weakness = self.arena.bag.has(weakness);
        if has_weakness && boss.is_open_to_weakness() {
            return if boss.name == Boss::Lich { self.face_bolt(body) } else { self.use_on(body, weakness) };
        }
        if let Some(buttons) = self.swing() {
            return buttons;
        }
        if matches!(boss.deed, BossMove::Tired | BossMove::Exposed) {
            return self.stalk(body);
        }
        if has_weakness && let Some(buttons) = self.make_ready(weakness) {
            return buttons;
        }
        self.bide()
    }

    /// What is still to be done before `item` can be used.
    fn make_ready(self, item: Item) -> Option<Buttons> {
        let bag = &self.arena.bag;
        if self.arena.hero.is_lifting {
            Some(tap(self.pad, Button::Item))
        } else if bag.ammunition(item) == Some(0) {
            Some(self.fetch_arrows())
        } else if bag.equipment().contains(&item) && bag.equipped != Some(item) {
            Some(tap(self.pad, Button::NextItem))
        } else {
            None
        }
    }

    /// Gets into line with `body`, within the reach of `item`, and uses that.
    fn use_on(self, body: &Enemy, item: Item) -> Buttons {
        if let Some(buttons) = self.make_ready(item) {
            return buttons;
        }
        let direction = (body.at - self.arena.hero.at).direction();
        if self.would_hit(body, item, direction) {
            let is_on_its_way = self.arena.shots.iter().any(|shot| shot.kind == ShotKind::Arrow);
            let must_wait = is_on_its_way || self.pad.is_held(Button::Item);
            return if must_wait { Buttons::NONE } else { hold(direction).with(Button::Item) };
        }
        let reach = match item {
            Item::Lighter => 2,
            Item::TapeMeasurer => self.tuning.bosses.tape_tiles - 1,
            _ => usize::MAX,
        };
        let tiles = self.arena.tiles(self.site);
        let stances: TileSet =
            Direction::ALL.into_iter().flat_map(|side| tiles.line(body.at.tile(), side).take(reach)).collect();
        if stances.contains(self.arena.hero.at.tile()) { self.go(direction) } else { self.walk_into(stances) }
    }

    fn would_hit(self, body: &Enemy, item: Item, direction: Direction) -> bool {
        let hero = self.arena.hero.at;
        if item != Item::Bow {
            return self.arena.tool_target(self.site, self.tuning, item, direction).is_some();
        }
        let offset = body.at - hero;
        let passed_tiles = (offset.along(direction) / TILE) as usize;
        let flight: Vec<Tile> = self.arena.tiles(self.site).line(hero.tile(), direction).take(passed_tiles).collect();
        offset.across(direction).abs() <= body.build_in(self.tuning).body && flight.len() == passed_tiles
    }

    /// Turns the shield towards the lich.
    fn face_bolt(self, body: &Enemy) -> Buttons {
        let hero = &self.arena.hero;
        let direction = (body.at - Pos::of(hero.at.tile())).direction();
        if hero.facing == direction { self.bide() } else { hold(direction) }
    }
}

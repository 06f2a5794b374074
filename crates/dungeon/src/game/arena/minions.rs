//! What each species does next.

use levelsmith_base::{Species, Tile, TileSet};

use super::enemy::{Act, Attack, Enemy};
use super::objects::ShotKind;
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::pos::Pos;

impl Tick<'_> {
    pub(super) fn decide(&mut self, enemy: &mut Enemy, species: Species) {
        match species {
            Species::Bat => self.decide_bat(enemy),
            Species::Skeleton => self.decide_skeleton(enemy),
            Species::Archer => self.decide_archer(enemy),
            Species::Knight => self.decide_knight(enemy),
            Species::Wizard => self.decide_wizard(enemy),
            _ => self.wander(enemy),
        }
    }

    fn decide_bat(&mut self, bat: &mut Enemy) {
        if bat.act != Act::Flying {
            bat.cooldown = self.tuning.flight.draw(&mut self.arena.chance);
            bat.begin(Act::Flying, 0);
        }
        if bat.cooldown > 0 {
            return self.flutter(bat);
        }
        // It lands only where it could have walked to, so never on an island.
        let perches = self.tiles_enemy_can_reach(bat).iter().filter(|&tile| tile == bat.goal || self.is_vacant(tile));
        let perch = perches.min_by_key(|tile| tile.steps_to(bat.goal)).unwrap_or(bat.foothold);
        if perch == bat.goal {
            bat.recover(self.tuning);
        }
        bat.head_for(perch);
    }

    /// Sends a bat to a tile nearby, more likely towards the hero than away.
    fn flutter(&mut self, bat: &mut Enemy) {
        let most = self.tuning.flutter_tiles;
        let lure = (self.arena.hero.at - bat.at).tile();
        let dx = (self.arena.chance.between(-most, most) + lure.x.signum()).clamp(-most, most);
        let dy = (self.arena.chance.between(-most, most) + lure.y.signum()).clamp(-most, most);
        let to = bat.goal.shifted(dx, dy);
        let size = self.site.floor.size();
        bat.goal = Tile::new(to.x.min(size.width - 1).max(0), to.y.min(size.height - 1).max(0));
    }

    /// The floor that an enemy could walk to.
    fn tiles_enemy_can_reach(&self, enemy: &Enemy) -> TileSet {
        let open = self.tiles().open();
        open.flood(enemy.foothold) & open
    }

    fn decide_skeleton(&mut self, skeleton: &mut Enemy) {
        // Its cooldown is the time left until it gives up the hunt.
        let was_hunting = skeleton.cooldown > 0;
        let sees_hero = self.sees_hero(skeleton);
        if sees_hero {
            skeleton.cooldown = skeleton.build_in(self.tuning).cooldown;
        }
        if was_hunting {
            if !self.flank(skeleton) {
                self.hunt(skeleton);
            }
        } else if sees_hero {
            skeleton.begin(Act::Startled, skeleton.build_in(self.tuning).windup);
            self.raise_alarm(skeleton);
        } else {
            self.wander(skeleton);
        }
    }

    fn decide_archer(&mut self, archer: &mut Enemy) {
        if let Act::Windup(_) = archer.act {
            self.shoot(ShotKind::Bolt, archer.at, Pos::heading(archer.facing, self.tuning.bolt_speed));
            self.events.push(Event::Arrow);
            archer.cooldown = archer.build_in(self.tuning).cooldown;
            return archer.recover(self.tuning);
        }
        match self.lined_up(archer) {
            Some((direction, _)) if archer.cooldown == 0 => archer.wind_up(Attack::Shot, direction, self.tuning),
            _ => {
                if !self.keep_distance(archer) {
                    self.wander(archer);
                }
            }
        }
    }

    /// A knight strikes at any hero whose sword could reach its front, so even in a corridor an opening comes.
    fn decide_knight(&mut self, knight: &mut Enemy) {
        match (knight.act, self.lined_up(knight)) {
            (Act::Windup(_), _) => {
                knight.begin(Act::Striking, self.tuning.thrust_ticks);
                self.events.push(Event::Swing);
            }
            (Act::Striking, _) => knight.recover(self.tuning),
            (_, Some((direction, distance))) if distance <= self.tuning.thrust_reach => {
                knight.wind_up(Attack::Thrust, direction, self.tuning);
            }
            _ => self.move_knight(knight),
        }
    }

    fn move_knight(&mut self, knight: &mut Enemy) {
        if self.guard(knight) {
            return;
        }
        if self.sees_hero(knight) {
            self.hunt(knight);
        } else {
            self.wander(knight);
        }
    }

    fn decide_wizard(&mut self, wizard: &mut Enemy) {
        let aim = self.arena.hero.at - wizard.at;
        match wizard.act {
            Act::Windup(_) => {
                self.shoot(ShotKind::Spell, wizard.at, aim.with_length(self.tuning.spell_speed));
                self.events.push(Event::Spell);
                wizard.recover(self.tuning);
            }
            Act::Recovering => {
                wizard.begin(Act::Vanishing, self.tuning.blink_ticks);
                self.events.push(Event::Blink);
            }
            Act::Vanishing => {
                wizard.head_for(self.blink_target(wizard));
                wizard.at = Pos::of(wizard.goal);
                wizard.begin(Act::Appearing, self.tuning.blink_ticks);
            }
            Act::Reeling => wizard.begin(Act::Recovering, self.tuning.blink_ticks),
            _ => wizard.wind_up(Attack::Shot, aim.direction(), self.tuning),
        }
    }

    fn blink_target(&mut self, wizard: &Enemy) -> Tile {
        let hero = self.arena.hero.at.tile();
        let reached = self.tiles_enemy_can_reach(wizard);
        let waves = reached.waves(TileSet::of(hero)).take(self.tuning.farthest_blink + 1);
        let near = waves.last().expect("the first wave is the start") & reached;
        let places = if near.is_empty() { reached } else { near };
        let is_fit = |&tile: &Tile| tile.steps_to(hero) >= self.tuning.nearest_blink && self.is_vacant(tile);
        let mut choices: Vec<Tile> = places.iter().filter(is_fit).collect();
        self.prefer_shelter(wizard, &mut choices);
        self.arena.chance.pick(&choices).copied().unwrap_or(wizard.goal)
    }
}

//! What each species does next.

use levelsmith_base::{Species, Tile};

use super::{Act, Attack, Enemy, ShotKind, Turn};
use crate::game::Event;
use crate::game::area::Area;
use crate::game::pos::Pos;
use crate::game::tuning::TUNING;

const THRUST_TICKS: u16 = 8;
const FLIGHT_TICKS: (i32, i32) = (60, 150);
/// How many tiles a bat flies before it turns.
const FLUTTER: i32 = 2;
/// A wizard appears no farther than this many steps from the hero, who can so get there before it blinks again.
const BLINK_STEPS: usize = 7;

impl Turn<'_> {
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
            bat.cooldown = self.arena.chance.between(FLIGHT_TICKS.0, FLIGHT_TICKS.1) as u16;
            bat.begin(Act::Flying, 0);
        }
        if bat.cooldown > 0 {
            let (size, chance) = (self.site.floor.size(), &mut self.arena.chance);
            let lure = (self.arena.hero.at - bat.at).tile();
            let mut flutter = |lure: i32| (chance.between(-FLUTTER, FLUTTER) + lure.signum()).clamp(-FLUTTER, FLUTTER);
            let to = bat.goal.shifted(flutter(lure.x), flutter(lure.y));
            bat.goal = Tile::new(to.x.min(size.width - 1).max(0), to.y.min(size.height - 1).max(0));
            return;
        }
        // It lands only where it could have walked to, so never on an island.
        let perches = self.haunts(bat).tiles().filter(|&tile| tile == bat.goal || self.is_vacant(tile));
        match perches.min_by_key(|tile| tile.steps_to(bat.goal)).unwrap_or(bat.foothold) {
            perch if perch == bat.goal => {
                bat.head_for(perch);
                bat.recover();
            }
            perch => bat.head_for(perch),
        }
    }

    /// The floor that an enemy could walk to.
    fn haunts(&self, enemy: &Enemy) -> Area {
        let open = self.ground().open();
        open.flood(enemy.foothold).and(&open)
    }

    fn decide_skeleton(&mut self, skeleton: &mut Enemy) {
        let was_hunting = skeleton.cooldown > 0;
        if self.sees_hero(skeleton) {
            skeleton.cooldown = skeleton.build().cooldown;
        }
        match (was_hunting, skeleton.cooldown > 0) {
            (true, _) => self.hunt(skeleton),
            (false, true) => skeleton.begin(Act::Startled, skeleton.build().windup),
            (false, false) => self.wander(skeleton),
        }
    }

    fn decide_archer(&mut self, archer: &mut Enemy) {
        if let Act::Windup(_) = archer.act {
            self.shoot(ShotKind::Bolt, archer.at, Pos::heading(archer.facing, TUNING.arrow_speed * 2 / 3));
            self.events.push(Event::Arrow);
            archer.cooldown = archer.build().cooldown;
            return archer.recover();
        }
        match self.lined_up(archer).filter(|_| archer.cooldown == 0) {
            Some((direction, _)) => archer.wind_up(Attack::Shot, direction),
            None => self.wander(archer),
        }
    }

    /// A knight strikes at any hero whose sword could reach its front, so even in a corridor an opening comes.
    fn decide_knight(&mut self, knight: &mut Enemy) {
        match (knight.act, self.lined_up(knight)) {
            (Act::Windup(_), _) => {
                knight.begin(Act::Striking, THRUST_TICKS);
                self.events.push(Event::Swing);
            }
            (Act::Striking, _) => knight.recover(),
            (_, Some((direction, distance))) if distance <= TUNING.thrust_reach => {
                knight.wind_up(Attack::Thrust, direction);
            }
            _ if self.sees_hero(knight) => self.hunt(knight),
            _ => self.wander(knight),
        }
    }

    fn decide_wizard(&mut self, wizard: &mut Enemy) {
        let aim = self.arena.hero.at - wizard.at;
        match wizard.act {
            Act::Windup(_) => {
                self.shoot(ShotKind::Spell, wizard.at, aim.with_length(TUNING.spell_speed));
                self.events.push(Event::Spell);
                wizard.recover();
            }
            Act::Recovering => {
                wizard.begin(Act::Vanishing, TUNING.blink_ticks);
                self.events.push(Event::Blink);
            }
            Act::Vanishing => {
                wizard.head_for(self.blink_target(wizard));
                wizard.at = Pos::of(wizard.goal);
                wizard.begin(Act::Appearing, TUNING.blink_ticks);
            }
            Act::Reeling => wizard.begin(Act::Recovering, TUNING.blink_ticks),
            _ => wizard.wind_up(Attack::Shot, aim.direction()),
        }
    }

    fn blink_target(&mut self, wizard: &Enemy) -> Tile {
        let (hero, haunts) = (self.arena.hero.at.tile(), self.haunts(wizard));
        let near = haunts.waves(Area::of(hero)).take(BLINK_STEPS + 1).last().unwrap_or_default().and(&haunts);
        let choices = if near.is_empty() { haunts } else { near };
        let choices: Vec<_> = choices.tiles().filter(|&tile| tile.steps_to(hero) > 2 && self.is_vacant(tile)).collect();
        self.arena.chance.pick(&choices).copied().unwrap_or(wizard.goal)
    }
}

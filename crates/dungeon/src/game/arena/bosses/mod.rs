//! The named bosses.
//!
//! A fight is five rounds. In each the boss plays a script of moves, which ends with a chance for its weakness. That
//! lays it open until it has lost a round's share of its health, so the fight is about as long with any sword. A hero
//! who lets the chance go by finds it tired, and can wear it down slowly.

mod crab;
mod lich;
mod moves;

use levelsmith_base::{Boss, Item, Tile};
use serde::{Deserialize, Serialize};

use super::enemy::{Act, Enemy};
use super::objects::{DropKind, EffectKind, ShotKind};
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::pos::Pos;
use crate::game::tuning::{BOSS_ROUNDS, BossTuning, ICE_LAYERS, PHASE_OF_ROUND};
use crate::game::waves::BossMove;

/// What a named boss has beside its [`Enemy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NamedBoss {
    pub name: Boss,
    pub deed: BossMove,
    /// Ticks since the move began.
    pub age: u16,
    /// Which script it is playing.
    pub round: u8,
    /// How many moves of that it has begun.
    step: u8,
    /// The layers of ice that the wyrm has left.
    pub ice: u8,
    /// Where it is going; or where the crab's shell lies, while it is bare.
    pub target: Tile,
    /// The lich's bolt, on its way back.
    pub returned_bolt: Option<Pos>,
    /// How often the lich has sent this bolt back again.
    rallies: u8,
    /// The health at which this opening ends.
    opening_ends_at: i32,
    /// Whether the hero has shown that they know its weakness.
    pub has_been_exposed: bool,
    /// Ticks left in which the hero is told of that weakness.
    pub hint: u16,
}

impl NamedBoss {
    pub(super) const fn new(name: Boss, at: Tile) -> Self {
        Self {
            name,
            deed: BossMove::Entrance,
            age: 0,
            round: 0,
            step: 0,
            ice: ICE_LAYERS,
            target: at,
            returned_bolt: None,
            rallies: 0,
            opening_ends_at: 0,
            has_been_exposed: false,
            hint: 0,
        }
    }

    /// From 0.
    pub const fn phase(&self) -> u8 {
        PHASE_OF_ROUND[self.round as usize]
    }

    /// Whether its weakness would work on it now.
    pub fn is_open_to_weakness(&self) -> bool {
        match self.deed {
            BossMove::Stare | BossMove::Breath | BossMove::Bolt => true,
            // With no bolt in the air, a shield has nothing to throw back.
            BossMove::Tired => self.name != Boss::Lich,
            _ => false,
        }
    }

    /// Whether swords and arrows glance off it.
    pub(super) const fn is_guarded(&self) -> bool {
        !matches!(self.deed, BossMove::Tired | BossMove::Exposed)
    }

    /// Whether it is a danger to touch. It is not while it moves, as that has no warning.
    pub(crate) fn hurts_on_contact(&self, tuning: &BossTuning) -> bool {
        use BossMove::{Bolt, Breath, Bubbles, Circle, Graves, Pinch, Rays, Runes, Searchlight, Stare, Tears};
        let stands_and_attacks = matches!(
            self.deed,
            Tears | Rays | Searchlight | Stare | Breath | Pinch | Bubbles | Graves | Runes | Circle | Bolt
        );
        stands_and_attacks && self.age >= tuning.contact_grace
    }

    /// Whether it is neither under the floor, in the air, nor gone.
    const fn is_solid(&self) -> bool {
        use BossMove::{Blink, Dive, Dying, Erupt, Fissure, Hail, Leap, Surface};
        !matches!(self.deed, Dive | Erupt | Hail | Fissure | Surface | Leap | Blink | Dying)
    }

    /// Whether play could have left it so, in a boss with `full_health`.
    pub(in crate::game) fn is_sound(&self, full_health: i32) -> bool {
        usize::from(self.round) < BOSS_ROUNDS
            && self.ice <= ICE_LAYERS
            && self.rallies <= self.phase()
            && (0..=full_health).contains(&self.opening_ends_at)
    }
}

impl Enemy {
    /// The most that one of so many `rounds` takes of its health.
    pub(super) const fn share_of_health(&self, rounds: i32) -> i32 {
        (self.full_health + rounds - 1) / rounds
    }

    /// The round that a named boss's health has brought it to.
    fn round_by_health(&self) -> u8 {
        ((self.full_health - self.health) / self.share_of_health(BOSS_ROUNDS as i32)) as u8
    }
}

impl Tick<'_> {
    /// Plays the tick of the enemy at `index`, if it is a named boss, and tells whether it is.
    pub(super) fn move_named_boss(&mut self, index: usize) -> bool {
        let mut body = self.arena.enemies[index];
        let Some(mut boss) = body.named_boss else { return false };
        body.flash = body.flash.saturating_sub(1);
        boss.hint = boss.hint.saturating_sub(1);
        if self.play_move(&mut body, &mut boss) {
            self.choose_move(&mut body, &mut boss);
        } else {
            boss.age = boss.age.saturating_add(1);
        }
        self.fly_returned_bolt(&mut body, &mut boss);
        self.offer_arrows_against(&boss);
        self.put_back(index, body, boss);
        true
    }

    fn put_back(&mut self, index: usize, mut body: Enemy, boss: NamedBoss) {
        body.act = if boss.is_solid() { Act::Resting } else { Act::Vanishing };
        body.foothold = body.goal;
        body.named_boss = Some(boss);
        self.arena.enemies[index] = body;
    }

    fn choose_move(&mut self, body: &mut Enemy, boss: &mut NamedBoss) {
        match boss.deed {
            BossMove::Dying => return body.health = 0,
            BossMove::Exposed => return boss.begin(BossMove::Rally),
            BossMove::Rally => {
                boss.ice = ICE_LAYERS;
                boss.step = 0;
            }
            BossMove::Tired => {
                boss.step = 0;
                if !boss.has_been_exposed && boss.phase() == 0 {
                    boss.hint = self.tuning.bosses.hint_ticks;
                }
            }
            _ => {}
        }
        if boss.step == 0 {
            let phase_before = boss.phase();
            boss.round = body.round_by_health();
            if boss.phase() > phase_before {
                self.events.push(Event::BossEnraged);
                self.show(EffectKind::Quake, body.at);
                self.put(DropKind::Heart, self.arena.hero.at.tile());
                return boss.begin(BossMove::Roar);
            }
        }
        let script = BossTuning::script(boss.name, boss.round.into());
        // Only a damaged save is past the end of its script.
        boss.begin(script.get(usize::from(boss.step)).copied().unwrap_or(BossMove::Tired));
        boss.step = boss.step.saturating_add(1);
    }

    /// Lets `item` work on the enemy at `index`, if that is a boss who is open to it, and tells whether it did.
    pub(super) fn use_weakness(&mut self, index: usize, item: Item) -> bool {
        let mut body = self.arena.enemies[index];
        let Some(mut boss) = body.named_boss else { return false };
        if boss.name.weakness() != item || !boss.is_open_to_weakness() {
            return false;
        }
        if boss.name == Boss::Wyrm {
            boss.ice = boss.ice.saturating_sub(1);
            self.events.push(Event::IceBurst);
            self.show(EffectKind::Puff, body.at);
        }
        if boss.name != Boss::Wyrm || boss.ice == 0 {
            self.expose(&mut body, &mut boss);
        }
        self.put_back(index, body, boss);
        true
    }

    fn expose(&mut self, body: &mut Enemy, boss: &mut NamedBoss) {
        boss.begin(BossMove::Exposed);
        boss.opening_ends_at = (body.health - body.share_of_health(BOSS_ROUNDS as i32)).max(0);
        boss.has_been_exposed = true;
        boss.hint = 0;
        if boss.name == Boss::Crab {
            boss.target = self.shell_landing(body);
        }
        self.call_off_attacks();
        self.events.push(Event::BossExposed);
        self.show(EffectKind::Glitter, body.at);
    }

    fn call_off_attacks(&mut self) {
        self.arena.marks.clear();
        self.arena.shots.retain(|shot| !matches!(shot.kind, ShotKind::Fire | ShotKind::Spell));
    }

    /// A blow does nothing to the enemy at `index`. A boss then gives its weakness away, unless the hero knows it.
    pub(super) fn glance_off(&mut self, index: usize, at: Pos) {
        self.deflect(at);
        if let Some(boss) = &mut self.arena.enemies[index].named_boss
            && !boss.has_been_exposed
            && boss.deed != BossMove::Entrance
        {
            boss.hint = self.tuning.bosses.hint_ticks;
        }
    }

    pub(super) fn wound_named_boss(&mut self, index: usize, mut boss: NamedBoss, damage: i32) {
        let mut body = self.arena.enemies[index];
        body.flash = self.tuning.boss_flash_ticks;
        if boss.deed == BossMove::Exposed {
            body.health = (body.health - damage).max(boss.opening_ends_at);
            if body.health == boss.opening_ends_at {
                boss.begin(BossMove::Rally);
            }
            self.events.push(Event::EnemyHit);
        } else {
            body.health -= damage / self.tuning.bosses.armor_divisor;
            self.events.push(Event::BossGrazed);
        }
        self.show(EffectKind::Spark, body.at);
        if body.health <= 0 {
            // It keeps its last point until its death has been seen.
            body.health = 1;
            boss.begin(BossMove::Dying);
            boss.hint = 0;
            boss.returned_bolt = None;
            self.call_off_attacks();
            self.events.push(Event::BossDying);
        }
        self.put_back(index, body, boss);
    }

    fn offer_arrows_against(&mut self, boss: &NamedBoss) {
        let bag = &self.arena.bag;
        let is_out = boss.name.weakness() == Item::Bow && bag.has(Item::Bow) && bag.arrows == 0;
        if is_out && self.arena.drops.iter().all(|drop| drop.kind != DropKind::Arrows) {
            self.put(DropKind::Arrows, self.site.floor.size().middle());
        }
    }
}

impl NamedBoss {
    const fn begin(&mut self, deed: BossMove) {
        self.deed = deed;
        self.age = 0;
    }
}

//! What a named boss does on each tick of a move, and where it stands. It keeps to floor that the hero can walk to.

use levelsmith_base::{Boss, Direction, Terrain, Tile};

use super::NamedBoss;
use crate::game::arena::enemy::Enemy;
use crate::game::arena::objects::{EffectKind, ShotKind};
use crate::game::arena::tick::Tick;
use crate::game::event::Event;
use crate::game::pos::{Pos, TILE, right_of};
use crate::game::tuning::BossTuning;
use crate::game::waves::BossMove;

/// How many steps more than a straight walk it may take the hero to get to a boss's post.
const POST_DETOUR: usize = 2;
/// Nothing is shot at a hero who is nearer than this, as they could not step aside in time.
const LEAST_SHOT_DISTANCE: i32 = 5 * TILE / 2;
/// How often something bursts on a dying boss.
const DEATH_BURST_TICKS: u16 = 18;

impl Enemy {
    /// Moves so as to be on its goal after `ticks`, however far that is.
    pub(in crate::game::arena) fn glide(&mut self, ticks: u16) {
        let left = Pos::of(self.goal) - self.at;
        let ticks = i32::from(ticks.max(1));
        self.at = self.at + Pos { x: left.x / ticks, y: left.y / ticks };
    }
}

impl Tick<'_> {
    /// Plays a tick of its move, and tells whether that is over.
    pub(super) fn play_move(&mut self, body: &mut Enemy, boss: &mut NamedBoss) -> bool {
        let tuning = &self.tuning.bosses;
        let age = boss.age;
        match boss.deed {
            BossMove::Entrance => {
                if age == 0 {
                    self.events.push(Event::BossAppeared);
                }
                age >= tuning.entrance_ticks
            }
            BossMove::Roar => age >= tuning.roar_ticks,
            BossMove::Tired => age >= tuning.tired_ticks,
            BossMove::Exposed => {
                self.crawl_after_shell(body, boss);
                age >= tuning.exposed_ticks
            }
            // The lich's next waves would lie under it, if it stayed beside the hero.
            BossMove::Rally if boss.name == Boss::Lich => self.travel(body, age, tuning.post_tiles),
            BossMove::Rally => self.rally(body, boss),
            BossMove::Dying => {
                if age.is_multiple_of(DEATH_BURST_TICKS) {
                    self.events.push(Event::EnemyKilled);
                }
                age >= tuning.dying_ticks
            }
            BossMove::Drift => self.travel(body, age, tuning.post_tiles),
            BossMove::Surface => self.travel(body, age, tuning.wyrm_post_tiles),
            BossMove::Blink => self.blink(body, age),
            BossMove::Dive => {
                if age == 0 {
                    self.events.push(Event::Burrowed);
                }
                age >= tuning.dive_ticks
            }
            BossMove::Erupt | BossMove::Leap => self.pounce(body, boss),
            BossMove::Tears => self.weep(body, boss),
            BossMove::Bubbles => self.blow_bubbles(body, age),
            BossMove::Scuttle | BossMove::Chase => self.scuttle(body, boss),
            BossMove::Charge => self.charge_sideways(body, boss),
            BossMove::Bolt => self.cast_bolt(body, boss),
            BossMove::Stare => {
                if age == 0 {
                    self.events.push(Event::BossWarning);
                }
                self.play_waves(body, BossTuning::waves(boss.deed), age)
            }
            BossMove::Rays
            | BossMove::Searchlight
            | BossMove::Hail
            | BossMove::Fissure
            | BossMove::Breath
            | BossMove::Pinch
            | BossMove::Graves
            | BossMove::Runes
            | BossMove::Circle => self.play_waves(body, BossTuning::waves(boss.deed), age),
        }
    }

    pub(super) fn face_hero(&self, body: &mut Enemy) {
        body.facing = (self.arena.hero.at - body.at).direction();
    }

    /// A tile a short walk from the hero: best in their row or column, `distance` away, and clear of the walls.
    pub(super) fn choose_post(&mut self, body: &Enemy, distance: u32) -> Tile {
        let hero = self.arena.hero.at.tile();
        let tiles = self.tiles();
        let near = self.tiles_near_hero(tiles.open(), distance as usize + POST_DETOUR);
        let merit = |tile: Tile| {
            let is_in_line = (tile.x == hero.x || tile.y == hero.y) && tiles.is_clear(Pos::of(hero), Pos::of(tile));
            let is_apart = tile.steps_to(hero) > 1;
            let has_space = Direction::ALL.into_iter().all(|side| !tiles.is_tall(tile.step(side)));
            let nearness = std::cmp::Reverse(tile.steps_to(hero).abs_diff(distance).saturating_sub(1));
            let is_harmless = tiles.terrain(tile) != Terrain::Spikes;
            let is_exact = tile.steps_to(hero) == distance;
            (is_apart, is_in_line, is_harmless, nearness, tile != body.goal, has_space, is_exact)
        };
        let best = near.iter().map(merit).max();
        let posts: Vec<Tile> = near.iter().filter(|&tile| Some(merit(tile)) == best).collect();
        *self.arena.chance.pick(&posts).expect("the hero's own tile is near")
    }

    /// Goes to a new post, over or under whatever is between.
    fn travel(&mut self, body: &mut Enemy, age: u16, distance: u32) -> bool {
        if age == 0 {
            body.goal = self.choose_post(body, distance);
        }
        let ticks = self.tuning.bosses.travel_ticks;
        body.glide(ticks.saturating_sub(age));
        self.face_hero(body);
        age >= ticks
    }

    fn blink(&mut self, body: &mut Enemy, age: u16) -> bool {
        let tuning = &self.tuning.bosses;
        if age == 0 {
            self.events.push(Event::Blink);
        } else if age == tuning.travel_ticks / 2 {
            body.goal = self.choose_post(body, tuning.post_tiles);
            body.at = Pos::of(body.goal);
            self.face_hero(body);
        }
        age >= tuning.travel_ticks
    }

    /// Comes down on, or up through, the tile where the hero stood.
    fn pounce(&mut self, body: &mut Enemy, boss: &NamedBoss) -> bool {
        if boss.age == 0 {
            body.goal = self.arena.hero.at.tile();
        }
        let warning = self.warning_ticks();
        body.glide(warning.saturating_sub(boss.age));
        if boss.age == warning {
            self.show(EffectKind::Puff, body.at);
        }
        let has_struck = self.play_waves(body, BossTuning::waves(boss.deed), boss.age);
        has_struck && boss.age >= warning + self.tuning.bosses.dive_ticks
    }

    /// Whether the hero has the time and the space to step out of the way of a shot from `body`.
    pub(super) fn can_sidestep(&self, body: &Enemy) -> bool {
        let offset = self.arena.hero.at - body.at;
        let right = right_of(offset.direction());
        let is_open = |side| self.tiles().is_open(self.arena.hero.at.tile().step(side));
        offset.length() >= LEAST_SHOT_DISTANCE && (is_open(right) || is_open(right.opposite()))
    }

    /// A fan of shots with gaps between them, which is wider in each phase.
    fn weep(&mut self, body: &mut Enemy, boss: &NamedBoss) -> bool {
        let tuning = &self.tuning.bosses;
        self.face_hero(body);
        if boss.age == 0 {
            self.events.push(Event::BossWarning);
        } else if boss.age == tuning.gather_ticks && self.can_sidestep(body) {
            let wing = 1 + i32::from(boss.phase());
            self.shoot_fan(body.at, self.arena.hero.at - body.at, wing, tuning.shot_speed);
        }
        boss.age >= 2 * tuning.gather_ticks
    }

    /// A stream of shots, each at where the hero then is.
    fn blow_bubbles(&mut self, body: &mut Enemy, age: u16) -> bool {
        let tuning = &self.tuning.bosses;
        self.face_hero(body);
        if age == 0 {
            self.events.push(Event::BossWarning);
        }
        let Some(streaming) = age.checked_sub(tuning.gather_ticks) else { return false };
        let is_over = streaming >= tuning.stream_shots * tuning.stream_ticks;
        if !is_over && streaming.is_multiple_of(tuning.stream_ticks) && self.can_sidestep(body) {
            self.shoot(ShotKind::Fire, body.at, (self.arena.hero.at - body.at).with_length(tuning.shot_speed));
            self.events.push(Event::Spell);
        }
        is_over
    }
}

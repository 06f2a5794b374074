//! How a dungeon being played changes: from room to room, and from phase to phase.

use levelsmith_base::{Button, Buttons, Direction, Game, Input, Outcome};
use levelsmith_battle::Spoils;

use super::DungeonGame;
use crate::game::arena::{Arena, Interruption, Tick};
use crate::game::bag::Bag;
use crate::game::event::Event;
use crate::game::memory::Memories;
use crate::game::pause::{Pause, PauseRow, PauseScreen, Response};
use crate::game::phase::Phase;
use crate::game::save::Saved;
use crate::game::site::{Entry, SiteId};

impl Game for DungeonGame {
    type Event = Event;

    fn step(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        self.state.pad.feed(input.buttons);
        let has_ended = self.outcome() != Outcome::Unfinished;
        if self.state.pad.is_pressed(Button::Pause) && !has_ended {
            self.toggle_pause();
        } else if self.is_paused() {
            self.work_pause_screen();
        } else {
            if !has_ended {
                self.state.ticks = self.state.ticks.saturating_add(1);
            }
            self.advance(input.buttons);
        }
        &self.events
    }

    fn outcome(&self) -> Outcome {
        match self.state.phase {
            Phase::Won => Outcome::Won,
            Phase::Dead => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }

    fn is_over(&self) -> bool {
        self.state.phase == Phase::Won
    }
}

impl DungeonGame {
    fn begin(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.state.phase_age = 0;
    }

    fn play_in(&mut self, site: SiteId) -> Tick<'_> {
        Tick { arena: &mut self.state.arena, site: &self.sites[site], tuning: self.tuning, events: &mut self.events }
    }

    fn room_in_play(&mut self) -> Tick<'_> {
        self.play_in(self.state.arena.site_id())
    }

    pub(super) fn enter(&mut self, entry: Entry) {
        let memory = self.memory(entry.site_id()).clone();
        let enemy_level = self.state.enemy_level;
        self.play_in(entry.site_id()).enter(entry, memory, enemy_level);
        self.state.entries = self.state.entries.wrapping_add(1);
        if let Some(way_back) = &mut self.state.way_back {
            way_back.came_in = entry;
        }
        self.remember();
    }

    /// Keeps what has changed for good in the hero's room.
    fn remember(&mut self) {
        let Saved { arena, memories, .. } = &mut self.state;
        memories.keep(&self.sites, &self.sites[arena.site_id()], &arena.memory);
    }

    fn toggle_pause(&mut self) {
        self.state.pause = if self.is_paused() { None } else { Some(Pause::at(self.site().cell)) };
        self.events.push(Event::Paused(self.is_paused()));
    }

    fn work_pause_screen(&mut self) {
        let corners = self.map_corners();
        let has_rows = self.has_gates();
        let Saved { pause, pins, arena, pad, .. } = &mut self.state;
        let pause = pause.as_mut().expect("the game is paused");
        match (PauseScreen { pause, pins, arena, corners, has_rows, tuning: self.tuning }).step(pad) {
            None => {}
            Some(Response::Changed(event)) => self.events.push(event),
            Some(Response::Chose(PauseRow::ResetRoom)) => self.reset_room(),
            Some(Response::Chose(PauseRow::RestartDungeon)) => self.restart(),
        }
    }

    /// As a retry, but it heals nothing.
    fn reset_room(&mut self) {
        if self.can_reset_room() {
            self.put_hero_back(self.retry_entry(), Event::RoomReset);
        } else {
            self.events.push(Event::Refused);
        }
    }

    /// Puts all back as it began, but for the player's pins, time and deaths.
    fn restart(&mut self) {
        let start = &self.state.way_back.as_ref().expect("only a dungeon with gates has the row").start;
        let mut bag = Bag::new(start, &self.sites, self.tuning);
        bag.belongings = start.belongings();
        self.state.arena = Arena::new(bag, self.state.arena.chance.clone());
        self.state.memories = Memories::blank(self.sites.len());
        self.put_hero_back(self.state.home, Event::Restarted);
    }

    fn advance(&mut self, buttons: Buttons) {
        let tuning = self.tuning;
        let age = self.state.phase_age.saturating_add(1);
        self.state.phase_age = age;
        match self.state.phase {
            Phase::Playing => self.play(),
            Phase::Sliding { .. } if age >= tuning.slide_ticks => self.begin(Phase::Playing),
            Phase::Arriving if age >= tuning.stairs_ticks => self.begin(Phase::Playing),
            Phase::Ray { target, .. } if age >= tuning.ray_ticks => {
                let next = self.room_in_play().end_ray(target);
                self.begin(next);
            }
            Phase::Letdown if age >= tuning.letdown_ticks => self.begin(Phase::Playing),
            Phase::Card { ref pack } if age >= tuning.card_ticks => self.open_battle(pack.clone()),
            Phase::Battle { ref mut battle, ref pack } => {
                if let Some(event) = battle.step(buttons) {
                    self.events.push(Event::Battle(event));
                }
                if let Some(spoils) = battle.spoils() {
                    let pack = pack.clone();
                    self.end_battle(&spoils, &pack);
                }
            }
            Phase::Dead if age >= tuning.retry_ticks && self.state.pad.is_pressed(Button::Sword) => self.retry(),
            Phase::Sliding { .. }
            | Phase::Arriving
            | Phase::Ray { .. }
            | Phase::Letdown
            | Phase::Card { .. }
            | Phase::Dead
            | Phase::Won => {}
        }
    }

    fn open_battle(&mut self, pack: Vec<u32>) {
        let challengers =
            pack.iter().map(|&number| self.challenger(number).expect("a pack is made of minions")).collect();
        let bosses = self.state.bosses;
        let battle = Box::new(self.room_in_play().open_battle(challengers, bosses));
        self.begin(Phase::Battle { battle, pack });
    }

    fn end_battle(&mut self, spoils: &Spoils, pack: &[u32]) {
        self.room_in_play().end_battle(spoils, pack);
        self.remember();
        if spoils.health == 0 { self.die() } else { self.begin(Phase::Arriving) }
    }

    fn play(&mut self) {
        let Saved { arena, pad, memories, .. } = &mut self.state;
        let site = &self.sites[arena.site_id()];
        let interruption = Tick { arena, site, tuning: self.tuning, events: &mut self.events }.play(pad);
        if arena.memory != memories[site.id] {
            self.remember();
        }
        match interruption {
            None => {}
            Some(Interruption::Door(side)) => self.pass_door(side),
            Some(Interruption::Stairs(entry)) => {
                self.events.push(Event::Stairs);
                self.enter(entry);
                self.begin(Phase::Arriving);
            }
            Some(Interruption::Ray) => {
                let ray = self.room_in_play().fire_ray();
                self.begin(ray);
            }
            Some(Interruption::Death) => self.die(),
            Some(Interruption::Chalice) => {
                self.events.push(Event::Won);
                self.begin(Phase::Won);
            }
        }
    }

    fn pass_door(&mut self, side: Direction) {
        let Some(entry) = self.site().entry_beyond(side, &self.sites) else { return };
        let from = self.state.arena.hero.at;
        let pushed = std::mem::take(&mut self.state.arena.pushed);
        self.events.push(Event::RoomEntered);
        self.enter(entry);
        self.begin(Phase::Sliding { side, from, pushed });
    }

    fn die(&mut self) {
        self.state.deaths = self.state.deaths.saturating_add(1);
        self.events.push(Event::Died);
        self.begin(Phase::Dead);
    }

    fn retry(&mut self) {
        let Arena { hero, bag, .. } = &mut self.state.arena;
        hero.health = bag.full_health();
        self.put_hero_back(self.retry_entry(), Event::Retried);
    }

    /// Among gates, waking in the start room could get a hero out of a trap, or into one.
    fn retry_entry(&self) -> Entry {
        self.state.way_back.as_ref().map_or(self.state.home, |way_back| way_back.came_in)
    }

    fn put_hero_back(&mut self, entry: Entry, event: Event) {
        let hero = &mut self.state.arena.hero;
        hero.facing = Direction::Down;
        hero.is_lifting = false;
        self.state.pause = None;
        self.events.push(event);
        self.enter(entry);
        self.begin(Phase::Arriving);
    }
}

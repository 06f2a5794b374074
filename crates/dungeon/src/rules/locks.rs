//! The rules about sections, keys and bombs: where they are, and what a sweep makes of them.

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Color, Colors, DoorKind, Item, Problem, Rule, ThingKind, Tile, Way};

use super::{Check, Roles, Sweep, Sweeps};
use crate::Difficulty;

fn section_name(section: Option<Color>) -> &'static str {
    section.map_or("open", Color::name)
}

impl Check<'_> {
    /// Each key's room and colour.
    fn keys(&self) -> impl Iterator<Item = (usize, Color)> {
        self.contents.iter().enumerate().flat_map(|(room, contents)| contents.keys.iter().map(move |key| (room, key)))
    }

    fn key_problem(&self, rule: Rule, (room, color): (usize, Color), fault: &str) -> Problem {
        let tile = self.tile_of(room, |kind| *kind == ThingKind::Key(color));
        let at = self.cell(room);
        Problem::new(rule, format!("The {color} key at {at} {fault}")).in_room(at).on_tile(tile)
    }

    fn tile_of(&self, room: usize, is_wanted: impl Fn(&ThingKind) -> bool) -> Tile {
        self.room(room).things.iter().rfind(|thing| is_wanted(&thing.kind)).map(|thing| thing.at).unwrap_or_default()
    }

    /// There are sections, and only a locked door leads from one to another.
    pub(super) fn borders(&mut self, roles: Roles) {
        let mut found = Vec::new();
        if self.dungeon.map.rooms.iter().all(|room| room.section.is_none()) {
            found.push(Problem::new(Rule::DungeonSections, "No room is in a coloured section"));
        }
        if let Some(start) = roles.start.map(|start| self.room(start))
            && let Some(color) = start.section
        {
            let message = format!("The start room at {} is in the {color} section; it must be in none", start.at);
            found.push(Problem::new(Rule::DungeonSections, message).in_room(start.at));
        }
        for (a, b, way) in self.graph.all_ways() {
            let (a, b) = (self.room(a), self.room(b));
            if a.section == b.section || matches!(way, Way::Door(DoorKind::Locked(_))) {
                continue;
            }
            let (from, to) = (section_name(a.section), section_name(b.section));
            let (name, fault) = match way {
                Way::Door(DoorKind::Cracked) => ("cracked wall", "must be a locked door"),
                Way::Door(_) => ("door", "must be locked"),
                Way::Stairs(_) => ("staircase", "must stay within one"),
            };
            let message =
                format!("The {name} between {} and {} joins the {from} and {to} sections, and {fault}", a.at, b.at);
            found.push(Problem::new(Rule::DungeonSections, message).between(a.at, b.at));
        }
        self.problems.append(&mut found);
    }

    /// Each colour in use has one key, outside its own section.
    pub(super) fn keys_laid_out(&mut self) {
        let map = &self.dungeon.map;
        let laid: Colors = self.keys().map(|(_, color)| color).collect();
        let sections: Colors = map.rooms.iter().filter_map(|room| room.section).collect();
        let locks = map.doors.iter().fold(Colors::NONE, |locks, door| locks.with(door.kind.keys()));
        for color in sections.with(locks).without(laid).iter() {
            let lock = map.doors.iter().find(|door| door.kind.keys().contains(color)).map(|door| door.between);
            let user = if lock.is_some() { "lock" } else { "section" };
            let problem = Problem::new(Rule::DungeonKeys, format!("There is a {color} {user} but no {color} key"));
            let rooms = map.rooms.iter().filter(|room| room.section == Some(color)).map(|room| room.at).collect();
            self.report(lock.into_iter().fold(problem, |problem, [a, b]| problem.between(a, b)).about_rooms(rooms));
        }
        if self.contents.iter().map(|contents| contents.key_count as usize).sum::<usize>() > laid.len() {
            laid.iter().for_each(|color| self.spare_keys(color));
        }
        let at_home = self.keys().filter(|&(room, color)| self.room(room).section == Some(color));
        let found: Vec<Problem> = at_home
            .map(|key| self.key_problem(Rule::DungeonKeys, key, &format!("is inside the {} section", key.1)))
            .collect();
        self.problems.extend(found);
    }

    #[cold]
    fn spare_keys(&mut self, color: Color) {
        let rooms = self.dungeon.map.rooms.iter().flat_map(|room| {
            room.things.iter().filter(move |thing| thing.kind == ThingKind::Key(color)).map(|key| (room.at, key.at))
        });
        if let keys @ [(first, _), .., (last, tile)] = &rooms.collect::<Vec<_>>()[..] {
            let message = format!("There are {} {color} keys, at {first} and {last}; there must be one", keys.len());
            let rooms = keys.iter().map(|&(room, _)| room).collect();
            self.report(Problem::new(Rule::DungeonKeys, message).in_room(*last).on_tile(*tile).about_rooms(rooms));
        }
    }

    pub(super) fn bombs_exist(&mut self) {
        if !self.contents.iter().any(|contents| contents.has_bombs) {
            self.report(Problem::new(Rule::DungeonItems, "There are no bombs to be found"));
        }
    }

    /// The rules that a sweep answers, in a dungeon whose rooms are all connected.
    pub(super) fn progress(&mut self, sweeps: &Sweeps, roles: Roles) {
        self.bombs_reached(sweeps);
        if !self.has_error(Rule::DungeonKeys) {
            self.keys_reached(sweeps);
        }
        if !self.has_error(Rule::DungeonKeys) && !self.has_error(Rule::DungeonItems) {
            self.rooms_reached(sweeps);
        }
        if !self.has_error(Rule::DungeonSections) {
            self.sections_shut(sweeps);
        }
        if !self.has_error(Rule::DungeonSections) {
            self.goal_guarded(sweeps, roles);
        }
        if let Some(chalice) = roles.chalice.filter(|_| self.dungeon.difficulty == Difficulty::Easy)
            && sweeps.reaches(Sweep::Full, chalice)
            && !sweeps.reaches(Sweep::NoCracks, chalice)
        {
            let message = "The way to the chalice needs a cracked wall opened, which an easy dungeon must not";
            let hidden = self.missed_by(sweeps, Sweep::NoCracks);
            self.report(Problem::new(Rule::DungeonSecrets, message).in_room(self.cell(chalice)).about_rooms(hidden));
        }
    }

    fn missed_by(&self, sweeps: &Sweeps, sweep: Sweep) -> Vec<Cell> {
        (0..self.contents.len()).filter(|&room| !sweeps.reaches(sweep, room)).map(|room| self.cell(room)).collect()
    }

    fn bombs_reached(&mut self, sweeps: &Sweeps) {
        for room in 0..self.contents.len() {
            let is_hidden = || sweeps.reaches(Sweep::WithBombs, room) && !sweeps.reaches(Sweep::NoCracks, room);
            if self.contents[room].has_bombs && is_hidden() {
                let defs = &self.dungeon.meta.defs;
                let is_bombs = |kind: &ThingKind| matches!(kind, ThingKind::Item(name) if defs.item_like(name) == Some(Item::Bombs));
                let (at, tile) = (self.cell(room), self.tile_of(room, is_bombs));
                let message = format!("The bombs at {at} cannot be reached without bombing a cracked wall");
                self.report(Problem::new(Rule::DungeonItems, message).in_room(at).on_tile(tile));
            }
        }
    }

    fn keys_reached(&mut self, sweeps: &Sweeps) {
        let sweep = if self.has_error(Rule::DungeonItems) { Sweep::WithBombs } else { Sweep::Full };
        let missed: Vec<_> = self.keys().filter(|&(room, _)| !sweeps.reaches(sweep, room)).collect();
        if missed.is_empty() {
            return;
        }
        // The keys of the doors at which the sweep stopped are the cause; other keys only lie behind those doors.
        let wanted = self.graph.all_ways().fold(Colors::NONE, |wanted, (a, b, way)| match way {
            Way::Door(door) if sweeps.reaches(sweep, a) != sweeps.reaches(sweep, b) => wanted.with(door.keys()),
            _ => wanted,
        });
        let is_any_wanted = missed.iter().any(|&(_, color)| wanted.contains(color));
        let fault = if is_any_wanted {
            "cannot be reached with the keys that come before it"
        } else {
            "cannot be reached: a cracked wall is in the way, and there are no bombs before it"
        };
        for key in missed.into_iter().filter(|&(_, color)| wanted.contains(color) || !is_any_wanted) {
            self.report(self.key_problem(Rule::DungeonKeys, key, fault).about_rooms(self.missed_by(sweeps, sweep)));
        }
    }

    fn rooms_reached(&mut self, sweeps: &Sweeps) {
        let missed = self.missed_by(sweeps, Sweep::Full);
        if let Some(first) = missed.first() {
            let count = counted(missed.len(), "room");
            let message = format!("{count} at {first} cannot be reached: there are no bombs for the wall in the way");
            self.report(Problem::new(Rule::DungeonWinnable, message).about_rooms(missed));
        }
    }

    /// No section is entered without its own key.
    fn sections_shut(&mut self, sweeps: &Sweeps) {
        let is_broken_into =
            |room: usize| self.room(room).section.is_some_and(|color| sweeps.reaches(Sweep::Leaving(color), room));
        if !(0..self.contents.len()).any(is_broken_into) {
            return;
        }
        let mut found = Vec::new();
        for (from, to, way) in self.graph.all_ways().flat_map(|(a, b, way)| [(a, b, way), (b, a, way)]) {
            if let (Some(color), Way::Door(DoorKind::Locked(keys))) = (self.room(to).section, way)
                && self.room(from).section != Some(color)
                && !keys.contains(color)
                && [from, to].iter().all(|&room| sweeps.reaches(Sweep::Leaving(color), room))
            {
                let (from, to) = (self.cell(from), self.cell(to));
                let message =
                    format!("The door from {from} lets the hero into the {color} room at {to} with no {color} key");
                found.push(Problem::new(Rule::DungeonSections, message).between(to, from));
            }
        }
        self.problems.append(&mut found);
    }

    /// The boss needs a key, and the chalice needs them all.
    fn goal_guarded(&mut self, sweeps: &Sweeps, roles: Roles) {
        if let Some(boss) = roles.boss.filter(|&boss| sweeps.reaches(Sweep::Keyless, boss)) {
            let message = format!("The boss room at {} can be reached with no key", self.cell(boss));
            self.report(Problem::new(Rule::DungeonBoss, message).in_room(self.cell(boss)));
        }
        let Some(chalice) = roles.chalice else { return };
        let needless = self.keys().filter(|&(_, color)| sweeps.reaches(Sweep::Leaving(color), chalice));
        let found: Vec<Problem> = needless
            .map(|key| self.key_problem(Rule::DungeonAllKeys, key, "is not needed to reach the chalice"))
            .collect();
        self.problems.extend(found);
    }
}

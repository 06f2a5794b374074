//! One try at a layout round the rooms that keep their place.
//!
//! It is built a zone at a time: the zone's kept rooms are linked up, and a detour is grown for the next key.

use std::collections::VecDeque;

use levelsmith_base::{Cell, Chance, Color, Colors, Direction, DoorKind, Role, RoomGraph, Sides};
use smallvec::SmallVec;

use super::import::{Import, keys_in};
use super::lock_loops;
use crate::Dungeon;
use crate::generate::bounds::Bounds;
use crate::generate::layout::{self, Grower, Plan, around, locks};

/// The rooms of a dungeon that keep their place, their section and the ways between them.
pub(super) struct Anchors<'a> {
    pub(super) dungeon: &'a Dungeon,
    pub(super) graph: &'a RoomGraph<'a>,
    pub(super) is_kept: &'a [bool],
    /// The sides on which each room of the dungeon may have a door.
    pub(super) sides: &'a [Sides],
    /// The dungeon's keys, in order.
    pub(super) colors: &'a [Color],
}

impl Anchors<'_> {
    fn kept(&self) -> impl Iterator<Item = usize> {
        (0..self.is_kept.len()).filter(|&source| self.is_kept[source])
    }

    fn with_role(&self, role: Role) -> Option<usize> {
        self.kept().find(|&source| self.dungeon.map.rooms[source].role == Some(role))
    }

    /// The dungeon's keys, with some dropped or added to make as many as `bounds` ask for.
    fn colors(&self, bounds: &Bounds, chance: &mut Chance) -> SmallVec<[Color; 8]> {
        let rooms = self.kept().map(|source| &self.dungeon.map.rooms[source]);
        let needed = rooms
            .fold(Colors::NONE, |needed, room| room.section.into_iter().fold(needed, Colors::with).with(keys_in(room)));
        let mut colors = SmallVec::<[Color; 8]>::from_slice(self.colors);
        while colors.len() > bounds.keys.most as usize
            && let Some(place) = colors.iter().position(|&color| !needed.contains(color))
        {
            colors.remove(place);
        }
        // A key comes after that of the section in which it is pinned. Each pass settles one more link of a chain.
        let pins = || self.dungeon.map.rooms.iter().filter(|room| room.pinned);
        let links: Vec<_> =
            pins().flat_map(|room| keys_in(room).iter().filter_map(|key| Some([room.section?, key]))).collect();
        for link in links.iter().cycle().take(links.len() * colors.len()) {
            if let [Some(section), Some(key)] = link.map(|color| colors.iter().position(|&other| other == color))
                && section > key
            {
                colors[key..=section].rotate_left(1);
            }
        }
        let is_lair_kept = self.with_role(Role::Boss).or(self.with_role(Role::Chalice)).is_some();
        for &color in Color::ALL {
            if colors.len() < bounds.keys.least as usize && !colors.contains(&color) {
                colors.insert(chance.below(colors.len() + usize::from(!is_lair_kept)), color);
            }
        }
        colors
    }
}

/// A try has failed, perhaps for want of a way to this pinned room.
type Stranded = Option<Cell>;

struct Regrowth<'a, 'b> {
    anchors: &'a Anchors<'a>,
    import: Import<'a>,
    grower: Grower<'b>,
    /// The keys of the zones that have been begun.
    keys: Colors,
}

pub(super) fn regrow<'a>(
    bounds: &Bounds,
    anchors: &'a Anchors<'a>,
    chance: &mut Chance,
) -> Result<(Import<'a>, Plan), Stranded> {
    let counts = bounds.draw(chance);
    let (import, mut plan) = Import::new(anchors.dungeon, anchors.graph, anchors.is_kept, bounds.grid);
    plan.colors = anchors.colors(bounds, chance);
    let grower = Grower { plan: &mut plan, chance, rooms: bounds.rooms.most as usize, jumps: 0 };
    let mut this = Regrowth { anchors, import, grower, keys: Colors::NONE };
    let lair = this.reserve_lair();
    this.begin().ok_or(None)?;
    for zone in 0..=this.grower.plan.colors.len() as u8 {
        this.grow_zone(zone, counts.rooms)?;
    }
    this.add_lair(lair)?;

    let Regrowth { import, mut grower, .. } = this;
    if grower.plan.nodes.len() > bounds.rooms.most as usize {
        return Err(None);
    }
    grower.jumps = (counts.clusters - 1).saturating_sub(grower.plan.flights.len());
    grower.rooms = counts.rooms.max(grower.plan.nodes.len() + grower.jumps).min(bounds.rooms.most as usize);
    grower.jumps = grower.jumps.min(grower.rooms - grower.plan.nodes.len());
    grower.fill();
    locks::lock_borders(&mut plan);
    lock_loops(&mut plan);
    seal_lair(&mut plan);
    if !plan.nodes.iter().any(|node| node.has_bombs) {
        locks::hide_bombs(&mut plan, chance);
    }
    layout::finish(&mut plan, counts, bounds.difficulty, chance);
    Ok((import, plan))
}

/// A kept boss or chalice may be in any section, but the way to them must take every key.
fn seal_lair(plan: &mut Plan) {
    let last_zone = plan.colors.len();
    if let Some(boss) = plan.find(Role::Boss)
        && usize::from(plan.nodes[boss].zone) < last_zone
        && let Some(door) = plan.nodes[boss].entry_door()
    {
        plan.set_entry_door(boss, DoorKind::Locked(door.keys().with(plan.locks[last_zone])));
    }
}

impl Regrowth<'_, '_> {
    fn cell(&self, source: usize) -> Cell {
        self.anchors.dungeon.map.rooms[source].at
    }

    fn lot(&self, source: usize) -> Option<usize> {
        self.grower.plan.site.lot(self.cell(source))
    }

    fn zone(&self, source: usize) -> u8 {
        self.grower.plan.zone_opened_by(self.anchors.dungeon.map.rooms[source].section.into_iter().collect())
    }

    fn stranded(&self, source: usize) -> Stranded {
        self.anchors.dungeon.map.rooms[source].pinned.then(|| self.cell(source))
    }

    /// Adds the kept room `source` as room `number`, and the kept rooms that it leads to.
    fn claim(&mut self, number: usize, source: Option<usize>) {
        let plan = &mut *self.grower.plan;
        let first = source.map_or(plan.nodes.len(), |_| number);
        source.into_iter().for_each(|source| self.import.claim(plan, number, source));
        self.import.spread(plan, self.keys);
        for node in plan.nodes[first..].iter_mut().filter(|node| node.free_sides != Sides::NONE) {
            node.free_sides = node.source.map_or(Sides::ALL, |source| self.anchors.sides[source]);
        }
    }

    /// The lots of the boss and the chalice, if either is kept. The other's is held for it.
    fn reserve_lair(&mut self) -> Option<[usize; 2]> {
        let [boss, chalice] = [Role::Boss, Role::Chalice].map(|role| self.anchors.with_role(role));
        let mut lot_of = |own: Option<usize>, other: Option<usize>| {
            own.map(|own| self.lot(own)).unwrap_or_else(|| {
                let (lot, sides) = (self.lot(other?)?, self.anchors.sides[other?]);
                let site = &mut self.grower.plan.site;
                let sides =
                    around(4, self.grower.chance).map(|side| Direction::ALL[side]).filter(|&side| sides.contains(side));
                let free = sides.map(|side| site.beside(lot, side)).find(|&lot| site.is_free(lot))?;
                site.bar(free);
                Some(free)
            })
        };
        Some([lot_of(boss, chalice)?, lot_of(chalice, boss)?])
    }

    /// Adds the start: the kept one, or one not far from the earliest kept room.
    fn begin(&mut self) -> Option<()> {
        let kept = self.anchors.with_role(Role::Start);
        let lot = if let Some(start) = kept {
            self.lot(start)?
        } else {
            let first = self.anchors.kept().min_by_key(|&source| self.zone(source))?;
            let (cell, reach) = (self.cell(first), 2 + i32::from(self.zone(first)));
            let Grower { plan, chance, .. } = &mut self.grower;
            let nearby = (0..8).map(|_| cell.shifted(chance.between(-reach, reach), chance.between(-reach, reach)));
            nearby.filter_map(|cell| plan.site.lot(cell)).find(|&lot| plan.site.is_free(lot))?
        };
        let start = self.grower.plan.add_start(lot);
        self.claim(start, kept);
        Some(())
    }

    fn grow_zone(&mut self, zone: u8, rooms: usize) -> Result<(), Stranded> {
        let anchors = self.anchors;
        self.keys = self.grower.plan.colors[..usize::from(zone)].iter().copied().collect();
        self.claim(0, None);
        let is_missing = |this: &Self, source: usize| this.import.number(source).is_none();
        for source in around(anchors.is_kept.len(), self.grower.chance).filter(|&source| anchors.is_kept[source]) {
            if is_missing(self, source) && self.zone(source) == zone && anchors.dungeon.map.rooms[source].role.is_none()
            {
                let number = self.lot(source).and_then(|lot| self.link(lot, Some(source), zone));
                self.claim(number.ok_or(self.stranded(source))?, Some(source));
            }
        }
        let plan = &*self.grower.plan;
        let promised = plan.nodes.len() + 2 * anchors.kept().filter(|&source| is_missing(self, source)).count() + 2;
        let share = rooms.saturating_sub(promised) / (plan.colors.len() + 2 - usize::from(zone));
        let share = share.min(rooms.isqrt() + 1);
        let (key, is_begun) =
            (plan.colors.get(usize::from(zone)).copied(), plan.nodes[1..].iter().any(|node| node.zone == zone));
        if !is_begun && share > 1 {
            self.extend(zone, share.div_ceil(2));
        }
        let is_pinned =
            |color| anchors.dungeon.map.rooms.iter().any(|room| room.pinned && keys_in(room).contains(color));
        if let Some(color) = key.filter(|&color| !is_pinned(color)) {
            let detour = self.extend(zone, (share / 2).max(usize::from(share > 0 || !is_begun)));
            let nodes = &mut self.grower.plan.nodes;
            let vacant = (0..nodes.len()).filter(|&room| nodes[room].is_vacant() && nodes[room].zone <= zone);
            let home =
                detour.or(vacant.max_by_key(|&room| (nodes[room].zone, nodes[room].children == 0))).ok_or(None)?;
            nodes[home].keys = color.into();
        }
        Ok(())
    }

    /// Grows up to `length` rooms of `zone` from a deep room of that zone or an earlier one, and gives the last.
    fn extend(&mut self, zone: u8, length: usize) -> Option<usize> {
        let Grower { plan, chance, .. } = &mut self.grower;
        let earlier = plan.nodes.iter().enumerate().filter(|(_, node)| node.zone <= zone && node.keys.is_empty());
        let mut forks: Vec<_> =
            earlier.map(|(room, node)| (node.zone == zone, usize::from(node.depth) + chance.below(5), room)).collect();
        forks.sort_unstable();
        let first = plan.nodes.len();
        let last = forks.into_iter().rev().find_map(|(.., fork)| self.grower.walk(fork, length))?;
        self.grower.plan.nodes[first..].iter_mut().for_each(|node| node.zone = zone);
        Some(last)
    }

    /// Adds a room at `goal`, by the shortest way from a room of `zone`, or failing that from an earlier one.
    fn link(&mut self, goal: usize, source: Option<usize>, zone: u8) -> Option<usize> {
        let is_short = |way: &(usize, Vec<Direction>)| way.1.len() <= 4;
        let own = self.way_to(goal, source, zone..=zone);
        let (mut room, way) =
            if own.as_ref().is_some_and(is_short) { own } else { self.way_to(goal, source, 0..=zone) }?;
        for side in way {
            room = self.grower.plan.add_beside(room, side);
            self.grower.plan.nodes[room].zone = zone;
        }
        Some(room)
    }

    /// The nearest room of `zones` that can be joined to `goal` over free lots, and the steps from it.
    fn way_to(
        &mut self,
        goal: usize,
        source: Option<usize>,
        zones: std::ops::RangeInclusive<u8>,
    ) -> Option<(usize, Vec<Direction>)> {
        let (plan, anchors) = (&*self.grower.plan, self.anchors);
        let (sides, is_pinned) = source
            .map_or((Sides::ALL, false), |source| (anchors.sides[source], anchors.dungeon.map.rooms[source].pinned));
        let mut onward: Vec<Option<Direction>> = vec![None; plan.site.lot_count()];
        let mut queue = VecDeque::from([goal]);
        while let Some(lot) = queue.pop_front() {
            for side in around(4, self.grower.chance).map(|side| Direction::ALL[side]) {
                let next = plan.site.beside(lot, side);
                if onward[next].is_some() || lot == goal && !sides.contains(side) {
                    continue;
                }
                if plan.site.is_free(next) {
                    onward[next] = Some(side.opposite());
                    queue.push_back(next);
                } else if let Some((room, node)) = plan.site.room(next).map(|room| (room, &plan.nodes[room]))
                    && zones.contains(&node.zone)
                    && node.free_sides.contains(side.opposite())
                    && !(lot == goal && is_pinned && node.is_pinned)
                {
                    let step = |&(lot, _): &(usize, _)| onward[lot].map(|side| (plan.site.beside(lot, side), side));
                    let steps = std::iter::successors(Some((lot, side.opposite())), step);
                    return Some((room, steps.map(|(_, side)| side).collect()));
                }
            }
        }
        None
    }

    /// Adds the boss and the chalice, where they are not yet in the plan.
    fn add_lair(&mut self, lots: Option<[usize; 2]>) -> Result<(), Stranded> {
        let [boss, chalice] = [Role::Boss, Role::Chalice].map(|role| self.anchors.with_role(role));
        let stranded = boss.or(chalice).and_then(|source| self.stranded(source));
        let last_zone = self.grower.plan.colors.len() as u8;
        let zone = boss.or(chalice).map_or(last_zone, |source| self.zone(source));
        if self.grower.plan.find(Role::Boss).is_none() {
            let number = match lots {
                Some([lot, _]) => self.link(lot, boss, last_zone),
                None if stranded.is_none() => self.extend(zone, 1),
                None => None,
            };
            let number = number.ok_or(stranded)?;
            let node = &mut self.grower.plan.nodes[number];
            (node.role, node.zone) = (Some(Role::Boss), zone);
            self.claim(number, boss);
        }
        let boss = self.grower.plan.find(Role::Boss).ok_or(stranded)?;
        if self.grower.plan.find(Role::Chalice).is_none() {
            let plan = &mut *self.grower.plan;
            let towards = |[from, to]: [usize; 2]| plan.site.cell(from).side_towards(plan.site.cell(to));
            let number = match lots.map(towards) {
                Some(side) => side.map(|side| plan.add_beside(boss, side)),
                None => self.grower.step(boss),
            };
            let number = number.ok_or(stranded)?;
            self.grower.plan.make_lair(number, Role::Chalice);
            self.claim(number, chalice);
        }
        self.grower.plan.make_lair(boss, Role::Boss);
        let missing = self.anchors.kept().find(|&source| self.import.number(source).is_none());
        missing.map_or(Ok(()), |source| Err(self.stranded(source)))
    }
}

//! A dungeon's regions, in the order in which its walkthrough enters them.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::rules::counted;
use levelsmith_base::{Colors, DoorKind, Gate, Passage, PerRoom, RoomGraph, RoomId, in_words};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::measures::{Step, walkthrough};

/// Rooms that no lock, cracked wall or gate divides.
pub(super) struct Region {
    pub(super) rooms: Vec<RoomId>,
    /// The way by which it is first entered, from an earlier region.
    pub(super) way_in: Option<Passage>,
    /// Its place among the bands.
    pub(super) band: usize,
}

/// A step of the walkthrough, or what is left after the last.
pub(super) struct Band {
    pub(super) title: String,
    pub(super) means: String,
}

pub(super) struct Regions<'a> {
    pub(super) graph: RoomGraph<'a>,
    pub(super) regions: Vec<Region>,
    pub(super) bands: Vec<Band>,
    region_of: PerRoom<Option<usize>>,
}

impl<'a> Regions<'a> {
    pub(super) fn of(dungeon: &'a Dungeon) -> Self {
        let map = &dungeon.map;
        let mut this =
            Self { graph: RoomGraph::new(map), regions: Vec::new(), bands: Vec::new(), region_of: map.per_room(None) };
        if let Some(start) = this.graph.start() {
            this.flood(start, None);
        }
        for (number, step) in walkthrough(dungeon).iter().enumerate() {
            this.add_regions_of(step);
            this.bands.push(Band { title: format!("Step {}", number + 1), means: means_of(step, number) });
        }
        if this.region_of.iter().any(Option::is_none) {
            this.add_unreached_regions();
            // Another order of spending may well reach them.
            let (title, means) = if map.way_ids().any(|way| map.gate(way).spends.is_some()) {
                ("Not reached", "with what is left to spend")
            } else {
                ("Never reached", "by a hero who takes everything")
            };
            this.bands.push(Band { title: title.to_owned(), means: means.to_owned() });
        }
        this
    }

    pub(super) fn region_of(&self, room: RoomId) -> usize {
        self.region_of[room].expect("each room is in a region")
    }

    /// The locks and gates by which no region is first entered. Each lies on a loop.
    pub(super) fn loops(&self) -> Vec<Passage> {
        let ways_in: BTreeSet<_> = self.regions.iter().filter_map(|region| Some(region.way_in?.id)).collect();
        self.graph.passages().filter(|passage| !self.is_open(passage) && !ways_in.contains(&passage.id)).collect()
    }

    fn is_open(&self, passage: &Passage) -> bool {
        passage.way.as_door() == DoorKind::Open && self.graph.map().gate(passage.id).is_empty()
    }

    /// Whether it goes up a ledge, or comes to the back of a short cut.
    fn is_from_wrong_side(&self, passage: &Passage) -> bool {
        let gate = self.graph.map().gate(passage.id);
        [gate.only_from, gate.opens_from].contains(&Some(self.graph.room(passage.to).at))
    }

    /// The regions behind a step's doors and gates, in the order in which they are entered.
    fn add_regions_of(&mut self, step: &Step) {
        let no_gate = Gate::default();
        let mut ways_to = BTreeMap::new();
        for &(from, to, door) in &step.opened {
            ways_to.insert(to, (from, door, &no_gate));
        }
        for (from, to, gate) in &step.gates {
            let door = ways_to.get(to).map_or(DoorKind::Open, |&(_, door, _)| door);
            ways_to.insert(*to, (*from, door, gate));
        }
        let map = self.graph.map();
        for to in &step.rooms {
            let Some(&(from, door, gate)) = ways_to.get(to) else { continue };
            let from = self.graph.room_at(from).expect("a walkthrough passes only through rooms");
            let is_taken =
                |it: &Passage| map[it.to].at == *to && it.way.as_door() == door && **map.gate(it.id) == *gate;
            let passage = self.graph.passages_from(from).find(is_taken).expect("a walkthrough takes the map's ways");
            self.flood(passage.to, Some(passage));
        }
    }

    /// Each hangs from a way that cannot be passed, if it has one, as that is what the designer must change.
    fn add_unreached_regions(&mut self) {
        let mut next = 0;
        for room in self.graph.map().room_ids() {
            while let Some(region) = self.regions.get(next) {
                let mut ways: Vec<Passage> = region.rooms.iter().flat_map(|&it| self.graph.passages_from(it)).collect();
                ways.sort_by_key(|passage| self.is_from_wrong_side(passage));
                for passage in ways {
                    self.flood(passage.to, Some(passage));
                }
                next += 1;
            }
            self.flood(room, None);
        }
    }

    /// Makes a region of all that is open to `first`, unless that is in one already.
    fn flood(&mut self, first: RoomId, way_in: Option<Passage>) {
        let mut rooms = Vec::new();
        let mut waiting = vec![first];
        while let Some(room) = waiting.pop() {
            if self.region_of[room].is_none() {
                self.region_of[room] = Some(self.regions.len());
                rooms.push(room);
                waiting.extend(self.graph.passages_from(room).filter(|it| self.is_open(it)).map(|it| it.to));
            }
        }
        if !rooms.is_empty() {
            self.regions.push(Region { rooms, way_in, band: self.bands.len() });
        }
    }
}

/// What the doors and gates of the step with `number`, from 0, are opened with.
fn means_of(step: &Step, number: usize) -> String {
    let keys = step.opened.iter().fold(Colors::NONE, |keys, (.., door)| keys.with(door.keys()));
    let mut means = Vec::new();
    if !keys.is_empty() {
        means.push(format!("the {keys} key{}", if keys.len() > 1 { "s" } else { "" }));
    }
    if step.opened.iter().any(|&(.., door)| door == DoorKind::Cracked) {
        means.push("bombs".to_owned());
    }
    let gates = || step.gates.iter().map(|(.., gate)| gate);
    let spent: BTreeSet<_> = gates().filter_map(|gate| gate.spends.as_deref()).collect();
    for item in spent {
        let count = gates().filter(|gate| gate.spends.as_deref() == Some(item)).count();
        means.push(counted(count, &in_words(item)));
    }
    let conditions: BTreeSet<_> = gates().filter_map(|gate| gate.needs.as_ref()).collect();
    means.extend(conditions.into_iter().map(ToString::to_string));
    // A condition may have an "and" of its own.
    let joint = if step.gates.is_empty() { " and " } else { ", " };
    if number == 0 || means.is_empty() { "from the start".into() } else { format!("with {}", means.join(joint)) }
}

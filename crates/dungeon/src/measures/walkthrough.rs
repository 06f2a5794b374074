//! A dungeon told in steps: what can be reached, what is found there, and what that opens.

use levelsmith_base::{Cell, Colors, Defs, DoorKind, Item, Role, RoomGraph, ThingKind, Way};

use crate::Dungeon;

/// One step of a walkthrough: all that opens up with what the steps before it found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The locks and cracked walls passed on the way: the room before, the room beyond, and the door.
    pub opened: Vec<(Cell, Cell, DoorKind)>,
    /// The rooms reached for the first time.
    pub rooms: Vec<Cell>,
    /// The keys and items in them.
    pub found: Vec<Find>,
    /// The roles among them.
    pub roles: Vec<Role>,
}

/// A key or an item, and its room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// The room.
    pub room: Cell,
    /// The key or item.
    pub thing: ThingKind,
}

/// What opens doors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Openers {
    keys: Colors,
    bombs: bool,
}

impl Openers {
    pub(super) fn with(self, thing: &ThingKind, defs: &Defs) -> Self {
        match thing {
            ThingKind::Key(color) => Self { keys: self.keys.with(*color), ..self },
            ThingKind::Item(name) if defs.item_like(name) == Some(Item::Bombs) => Self { bombs: true, ..self },
            _ => self,
        }
    }

    pub(super) fn pass(self, way: Way) -> bool {
        match way {
            Way::Door(DoorKind::Cracked) => self.bombs,
            Way::Door(door) => self.keys.contains(door.keys()),
            Way::Stairs(_) => true,
        }
    }
}

pub(super) fn is_treasure(thing: &ThingKind) -> bool {
    matches!(thing, ThingKind::Key(_) | ThingKind::Item(_))
}

/// The steps from the start until nothing more opens; none if there is no start.
pub fn walkthrough(dungeon: &Dungeon) -> Vec<Step> {
    let (rooms, graph) = (&dungeon.map.rooms, RoomGraph::new(&dungeon.map));
    let Some(start) = dungeon.map.find_role(Role::Start) else { return Vec::new() };
    let mut is_reached = vec![false; rooms.len()];
    let (mut steps, mut held) = (Vec::new(), Openers::default());
    let mut waiting = vec![(start, start, Way::Door(DoorKind::Open))];
    loop {
        let mut step = Step::default();
        let mut ways = std::collections::VecDeque::from(std::mem::take(&mut waiting));
        while let Some((from, to, way)) = ways.pop_front() {
            if is_reached[to] {
                continue;
            } else if !held.pass(way) {
                waiting.push((from, to, way));
                continue;
            }
            if let Way::Door(door @ (DoorKind::Cracked | DoorKind::Locked(_))) = way {
                step.opened.push((rooms[from].at, rooms[to].at, door));
            }
            let room = &rooms[to];
            is_reached[to] = true;
            step.rooms.push(room.at);
            step.roles.extend(room.role);
            let treasure = room.things.iter().filter(|thing| is_treasure(&thing.kind));
            step.found.extend(treasure.map(|thing| Find { room: room.at, thing: thing.kind.clone() }));
            ways.extend(graph.ways(to).map(|(next, way)| (to, next, way)));
        }
        if step.rooms.is_empty() {
            return steps;
        }
        held = step.found.iter().fold(held, |held, find| held.with(&find.thing, &dungeon.meta.defs));
        steps.push(step);
    }
}

/// As a sentence: "Past the red lock, 5 more rooms can be reached, with the blue key at (5, 0)."
impl std::fmt::Display for Step {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let keys = self.opened.iter().fold(Colors::NONE, |keys, (.., door)| keys.with(door.keys()));
        let has_cracks = self.opened.iter().any(|&(.., door)| door == DoorKind::Cracked);
        match (keys.len(), has_cracks) {
            (0, false) => write!(f, "From the start")?,
            (0, true) => write!(f, "With bombs")?,
            (count, _) => {
                let (plural, bombs) = (if count > 1 { "s" } else { "" }, if has_cracks { " and bombs" } else { "" });
                write!(f, "With the {keys} key{plural}{bombs}")?;
            }
        }
        let more = if self.opened.is_empty() { "room" } else { "more room" };
        write!(f, ", {} can be reached", levelsmith_base::rules::counted(self.rooms.len(), more))?;
        let finds = self.found.iter().map(|find| format!("{} at {}", find.thing, find.room));
        let goals = self.roles.iter().filter(|&&role| role != Role::Start).map(|role| format!("the {role}"));
        match finds.chain(goals).collect::<Vec<_>>().join(", ") {
            list if list.is_empty() => write!(f, "."),
            list => write!(f, ": {list}."),
        }
    }
}

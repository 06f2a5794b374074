//! Builds the rooms, doors and staircases of an embedding. The rooms are bare, and the staircases have no tiles yet.

use levelsmith_base::{
    Cell, Condition, Door, DoorKind, Floor, Gate, PerRoom, Role, Room, RoomMap, StairEnd, Staircase, Tile,
};

use super::Following;
use crate::embedding::{DoorArrangements, Embedding, Route};
use crate::mission::{Link, Mission};

/// Fills the empty `map`, and answers with the place of each room. The first rooms are the nodes, in order.
pub(super) fn build(following: &Following, embedding: &Embedding, map: &mut RoomMap) -> PerRoom<usize> {
    let mut builder = Builder { following, map, place_of_room: PerRoom::new(), bombs: None };
    let nodes = &embedding.graph.nodes;
    for (node, &cell) in nodes.iter().zip(&embedding.cells) {
        builder.add_room(cell, node.group);
    }
    for (index, (edge, route)) in embedding.graph.edges.iter().zip(&embedding.routes).enumerate() {
        let link = following.mission.links.get(index);
        let cells = edge.ends.map(|node| embedding.cells[node]);
        match route {
            Route::Doors(corridor) => {
                builder.add_doors(link, cells, corridor.cells(), edge.ends.map(|node| nodes[node].group));
            }
            Route::Stairs => builder.add_stairs(link, cells),
        }
    }
    builder.place_of_room
}

struct Builder<'a> {
    following: &'a Following,
    map: &'a mut RoomMap,
    place_of_room: PerRoom<usize>,
    /// What a staircase needs in the place of a cracked wall, once one has.
    bombs: Option<Condition>,
}

impl Builder<'_> {
    fn add_room(&mut self, cell: Cell, place: usize) {
        let room = self.map.rooms.push_mut(Room::new(cell, Floor::new(self.map.room_size)));
        self.place_of_room.push(place);
        let place = &self.following.mission.places[place];
        room.place = Some(place.id.clone());
        room.section = place.section;
        room.extra.set_props(place.props.clone());
    }

    /// `cells` and `places` are in the order of the link's ends. A way within a place has no link.
    fn add_doors(&mut self, link: Option<&Link>, cells: [Cell; 2], corridor: &[Cell], places: [usize; 2]) {
        // A corridor belongs to the place that the hero comes from, so that the gate is at its far end.
        let owning_end = usize::from(self.claim_to_corridor(places[1]) < self.claim_to_corridor(places[0]));
        let gated_door = if owning_end == 0 { corridor.len() } else { 0 };
        for &cell in corridor {
            self.add_room(cell, places[owning_end]);
        }
        let mut from = cells[0];
        for (nth, &to) in corridor.iter().chain([&cells[1]]).enumerate() {
            let door = self.map.doors.push_mut(Door::new(from, to, DoorKind::Open));
            if let Some(link) = link
                && nth == gated_door
            {
                door.kind = link.kind;
                door.gate = gate_of(link, [from, to]).into();
                door.extra = link.extra.clone();
            }
            from = to;
        }
    }

    /// The lower has it. The boss's and the chalice's rooms are to lie straight behind their doors, and a
    /// place whose templates take only some doors might have none for a corridor.
    fn claim_to_corridor(&self, place: usize) -> (bool, bool, usize) {
        let is_lair = matches!(self.following.mission.places[place].role, Some(Role::Boss | Role::Chalice));
        (is_lair, self.following.welcome_doors[place] != DoorArrangements::ALL, self.following.turns[place])
    }

    fn add_stairs(&mut self, link: Option<&Link>, cells: [Cell; 2]) {
        let [from, to] = cells.map(|room| StairEnd { room, at: Tile::default() });
        let mut stairs = Staircase::new(from, to);
        if let Some(link) = link {
            let mut gate = gate_of(link, cells);
            gate.needs = self.lock_as_condition(link.kind).into_iter().chain(gate.needs).reduce(Condition::and);
            stairs.gate = gate.into();
            stairs.extra = link.extra.clone();
        }
        self.map.stairs.push(stairs);
    }

    fn lock_as_condition(&mut self, kind: DoorKind) -> Option<Condition> {
        match kind {
            DoorKind::Open => None,
            DoorKind::Locked(keys) => Condition::for_keys(keys),
            DoorKind::Cracked => Some(self.bombs.get_or_insert_with(|| any_bombs(&self.following.mission)).clone()),
        }
    }
}

/// `cells` are the rooms on either side, in the order of the link's ends.
fn gate_of(link: &Link, cells: [Cell; 2]) -> Gate {
    let cell_of = |id: &str| cells[usize::from(*id == *link.between[1])];
    let mut gate = Gate::default();
    gate.needs = link.needs.clone();
    gate.spends = link.spends.clone();
    gate.only_from = link.only_from.as_deref().map(cell_of);
    gate.opens_from = link.opens_from.as_deref().map(cell_of);
    gate
}

/// Holds for a hero who has any of the items in `mission` that act as bombs.
fn any_bombs(mission: &Mission) -> Condition {
    let things = mission.places.iter().flat_map(|place| &place.things);
    Condition::for_bombs(things, &mission.meta.defs).expect("a mission with a cracked wall has bombs")
}

//! Turns each place into a tree of rooms, and shares its links among them.

use levelsmith_base::{Chance, DoorKind, Role, Span};

use super::Following;
use crate::embedding::{CORRIDOR_PRICE, Edge, Graph, Node};
use crate::generate::draws::{Odds, from_random_start};

/// It is dearer than the longest corridor.
const STAIRS_PRICE: i32 = 5 * CORRIDOR_PRICE / 2;
/// For a link that loses something as a staircase: the look of its lock, the secret of its crack, or the classic rules.
const UNWELCOME_STAIRS_PRICE: i32 = 4 * CORRIDOR_PRICE;
/// How often a place's next room is beside the room before the last, which leaves the last as a side room.
const SIDE_ROOM: Odds = Odds::new(1, 3);

/// A node for each room, whose group is its place. The first edges are the links, in order.
///
/// The nodes of a place follow each other, beginning with the one by which the hero is to come in.
pub(super) fn grow(following: &Following, most_rooms: usize, chance: &mut Chance) -> Graph {
    let mission = &following.mission;
    let mut graph = Graph::default();
    for (link, ends) in mission.links.iter().zip(&following.ends) {
        let is_at_boss = ends.iter().any(|&place| mission.places[place].role == Some(Role::Boss));
        let stairs_price =
            if link.kind != DoorKind::Open || is_at_boss { UNWELCOME_STAIRS_PRICE } else { STAIRS_PRICE };
        // The ends are places until each place has put in one of its rooms.
        graph.edges.push(Edge { ends: *ends, stairs_price });
    }
    for (place, rooms) in draw_counts(following, most_rooms, chance).into_iter().enumerate() {
        add_place(following, place, rooms, &mut graph, chance);
    }
    graph
}

/// How many rooms each place has. Of a range, only the counts that fit are drawn.
fn draw_counts(following: &Following, most_rooms: usize, chance: &mut Chance) -> Vec<usize> {
    let mut counts = following.least_rooms.clone();
    let mut spare = most_rooms - counts.iter().sum::<usize>();
    for place in from_random_start(counts.len(), chance) {
        let least = counts[place];
        let most = (following.mission.places[place].wanted_rooms().most as usize).min(least + spare);
        if most > least {
            counts[place] = Span::new(least as u32, most as u32).pick(chance) as usize;
            spare -= counts[place] - least;
        }
    }
    counts
}

fn add_place(following: &Following, place: usize, rooms: usize, graph: &mut Graph, chance: &mut Chance) {
    let most_edges = following.capacity.ways_in(&following.mission.places[place]);
    let first_node = graph.nodes.len();
    graph
        .nodes
        .resize(first_node + rooms, Node { group: place, most_edges, welcome_doors: following.welcome_doors[place] });
    let links = &following.links_of[place];
    let mut ways = vec![0; rooms];
    for room in 1..rooms {
        // Only a room in the middle of a row branches, so none has more than three ways within its place.
        let may_branch = room >= 2 && ways[room - 2] == 2;
        let parent = if may_branch && SIDE_ROOM.come_up(chance) { room - 2 } else { room - 1 };
        ways[parent] += 1;
        ways[room] += 1;
        graph.edges.push(Edge { ends: [first_node + parent, first_node + room], stairs_price: STAIRS_PRICE });
    }

    // The hero comes in by the first link and goes on by the last. At the start they need not come in.
    for (nth, &link) in links.iter().enumerate() {
        let wanted_room = if nth == 0 && place != following.start {
            0
        } else if nth + 1 == links.len() {
            rooms - 1
        } else {
            chance.below(rooms)
        };
        let mut onwards = (wanted_room..rooms).chain(0..wanted_room);
        let room = onwards.find(|&room| ways[room] < most_edges).expect("the place has rooms enough for its links");
        ways[room] += 1;
        let end = usize::from(following.ends[link][1] == place);
        graph.edges[link].ends[end] = first_node + room;
    }
}

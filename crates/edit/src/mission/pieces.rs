//! Ready pieces of a mission. Each has a way in and a way on, and can be won by itself.

use levelsmith_base::{Color, Condition, DoorKind, Item, ItemDef, Name, Role, ThingKind};
use levelsmith_dungeon::mission::{Link, Mission, Place};
use petgraph::algo::dijkstra;
use petgraph::graph::{NodeIndex, UnGraph};

use super::changes::{add_link, add_place, add_thing, lead_through};
use super::names::is_lying;
use super::{Part, Position, of, offset, position_of, shifted};
use crate::{Document, Selection};

/// Items that read well as the key to a gate.
const GATE_ITEMS: [Item; 6] = [Item::Bow, Item::Lighter, Item::IceBoots, Item::Wand, Item::RamHelmet, Item::Shield];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    LockAndKey,
    TwoRoutes,
    Loop,
    Valve,
    Hub,
    ItemAndGates,
}

/// The id that a place of a piece wants, and how many steps it lies along the piece and to its side.
type Spot = (&'static str, [i32; 2]);

/// Where a piece is joined to the mission.
enum Joint {
    /// Within a link, whose end number `near` is the one that the hero comes to first.
    Within {
        link: usize,
        near: usize,
    },
    Beside(usize),
    Alone,
}

impl Piece {
    pub const ALL: [Self; 6] =
        [Self::LockAndKey, Self::TwoRoutes, Self::Loop, Self::Valve, Self::Hub, Self::ItemAndGates];

    pub fn label(self) -> &'static str {
        match self {
            Self::LockAndKey => "Lock and key",
            Self::TwoRoutes => "Two routes",
            Self::Loop => "Loop back",
            Self::Valve => "Valve",
            Self::Hub => "Hub",
            Self::ItemAndGates => "Item and gates",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::LockAndKey => "A lock bars the way on, and its key lies to one side.",
            Self::TwoRoutes => "A short route through an ambush, and a longer, quiet one.",
            Self::Loop => "A long way round, from whose end a short cut opens back.",
            Self::Valve => "A ledge, after which there is no going back.",
            Self::Hub => "Two wings, each with a small key, and two locks on the way on.",
            Self::ItemAndGates => "An item, a gate that bars the way on, and another before a treasure.",
        }
    }

    /// The first is the way in, and the last the way on, which lies furthest along.
    fn spots(self) -> &'static [Spot] {
        match self {
            Self::LockAndKey => &[("hall", [0, 0]), ("key-room", [0, -1]), ("beyond", [1, 0])],
            Self::TwoRoutes => {
                &[("fork", [0, 0]), ("ambush", [1, 0]), ("detour", [0, 1]), ("gallery", [2, 1]), ("meeting", [2, 0])]
            }
            Self::Loop => &[("crossing", [0, 0]), ("long-way", [0, -1]), ("far-side", [1, -1]), ("return", [1, 0])],
            Self::Valve => &[("ledge", [0, 0]), ("below", [1, 0])],
            Self::Hub => &[("hub", [0, 0]), ("wing", [0, -1]), ("wing", [0, 1]), ("lobby", [1, 0]), ("inner", [2, 0])],
            Self::ItemAndGates => &[("hall", [0, 0]), ("shrine", [0, -1]), ("cache", [0, 1]), ("beyond", [1, 0])],
        }
    }

    /// Inserts it in the selected link, or beside the selected place, or else just before the chalice.
    pub fn insert(self, document: &mut Document) {
        let joint = Joint::of(of(document), document.selection());
        document.edit_and_select(&format!("Insert {}", self.label().to_lowercase()), |mission| {
            let positions = joint.make_room(mission, self.spots());
            let mut places = Vec::new();
            for (&(id, _), position) in self.spots().iter().zip(positions) {
                places.push(add_place(mission, id, position));
            }
            self.furnish(mission, &places);
            let ends = [places[0], places[places.len() - 1]];
            match joint {
                Joint::Within { link, near } => lead_through(mission, link, 1 - near, ends),
                Joint::Beside(place) => {
                    add_link(mission, place, ends[0]);
                    // A branch leads nowhere, so its ledge would be a trap.
                    if self == Self::Valve {
                        one_way(link(mission, ends[1], place));
                    }
                }
                Joint::Alone => {}
            }
            Selection::of_parts(places.into_iter().map(Part::Place))
        });
    }

    /// Gives the new `places`, which are in the order of [`Piece::spots`], their links and things.
    fn furnish(self, mission: &mut Mission, places: &[usize]) {
        let plain_links: &[[usize; 2]] = match self {
            Self::LockAndKey | Self::ItemAndGates => &[[0, 1]],
            Self::TwoRoutes => &[[0, 1], [1, 4], [0, 2], [2, 3], [3, 4]],
            Self::Loop => &[[0, 1], [1, 2], [2, 3]],
            Self::Valve => &[],
            Self::Hub => &[[0, 1], [0, 2]],
        };
        for &[from, to] in plain_links {
            add_link(mission, places[from], places[to]);
        }
        let small_key = || ThingKind::Item(Item::SmallKey.into());
        match self {
            Self::LockAndKey => match Color::ALL.iter().find(|color| !is_lying(mission, color.key_name())) {
                Some(&color) => {
                    add_thing(mission, places[1], ThingKind::Key(color));
                    link(mission, places[0], places[2]).kind = DoorKind::Locked(color.into());
                }
                None => {
                    add_thing(mission, places[1], small_key());
                    small_key_lock(link(mission, places[0], places[2]));
                }
            },
            Self::TwoRoutes => {
                mission.places[places[1]].ambush = true;
                add_thing(mission, places[1], ThingKind::Enemy(levelsmith_base::Species::Skeleton.into()));
            }
            Self::Loop => {
                let back = link(mission, places[3], places[0]);
                back.opens_from = Some(back.between[0].clone());
            }
            Self::Valve => one_way(link(mission, places[0], places[1])),
            Self::Hub => {
                add_thing(mission, places[1], small_key());
                add_thing(mission, places[2], small_key());
                small_key_lock(link(mission, places[0], places[3]));
                small_key_lock(link(mission, places[3], places[4]));
            }
            Self::ItemAndGates => {
                let item = unused_item(mission);
                for behind in [places[2], places[3]] {
                    link(mission, places[0], behind).needs = item.name_in_conditions().map(Condition::named);
                }
                add_thing(mission, places[1], item);
                add_thing(mission, places[2], ThingKind::Item(Item::HeartContainer.into()));
            }
        }
    }
}

fn link(mission: &mut Mission, from: usize, to: usize) -> &mut Link {
    let link = add_link(mission, from, to);
    &mut mission.links[link]
}

fn one_way(link: &mut Link) {
    link.only_from = Some(link.between[0].clone());
}

fn small_key_lock(link: &mut Link) {
    link.spends = Some(Item::SmallKey.name().into());
}

/// An item that lies nowhere yet. Once ours have run out, it declares one.
fn unused_item(mission: &mut Mission) -> ThingKind {
    if let Some(item) = GATE_ITEMS.into_iter().find(|item| !is_lying(mission, item.name())) {
        return ThingKind::Item(item.into());
    }
    let is_free =
        |name: &String| !is_lying(mission, name) && crate::map::check_own_name(&mission.meta.defs, name).is_ok();
    let name = (1..).map(|number| format!("relic-{number}")).find(is_free).expect("the numbers go on");
    mission.meta.defs.items.insert(name.as_str().into(), ItemDef::new(None, None));
    ThingKind::Item(Name::Own(name.into()))
}

/// The indices of a link's places, if it has two.
fn ends_of(mission: &Mission, link: &Link) -> Option<[usize; 2]> {
    let [first, second] = link.between.each_ref().map(|id| mission.places.iter().position(|place| place.id == *id));
    if first == second { None } else { Some([first?, second?]) }
}

impl Joint {
    fn of(mission: &Mission, selection: &Selection) -> Self {
        let with_role = |role| mission.places.iter().position(|place| place.role == Some(role));
        if let [place] = selection.places()[..] {
            return Self::Beside(place);
        }
        let is_last = |link: &usize| {
            let ends = ends_of(mission, &mission.links[*link]);
            ends.is_some_and(|ends| with_role(Role::Chalice).is_some_and(|chalice| ends.contains(&chalice)))
        };
        let selected = selection.links().into_iter().find(|&link| ends_of(mission, &mission.links[link]).is_some());
        if let Some(link) = selected.or_else(|| (0..mission.links.len()).find(is_last)) {
            return Self::Within { link, near: end_nearer_to(mission, link, with_role(Role::Start)) };
        }
        with_role(Role::Start).map_or(Self::Alone, Self::Beside)
    }

    /// Where the spots go. Within a link, what lies beyond moves on to make room for them.
    fn make_room(&self, mission: &mut Mission, spots: &[Spot]) -> Vec<Position> {
        let origin = match *self {
            Self::Within { link, near } => return open_gap(mission, link, near, spots),
            Self::Beside(place) => position_of(&mission.places[place]),
            Self::Alone => [0, 0],
        };
        let is_free = |positions: &Vec<Position>| {
            let crowds = |at: &Position| mission.places.iter().any(|old| Place::would_crowd(*at, position_of(old)));
            !positions.iter().any(crowds)
        };
        // At the canvas's edge some headings never come free, but one of the four always does.
        let headings = [[1, 0], [0, 1], [0, -1], [-1, 0]];
        let mut tries = (1..).flat_map(|steps| headings.map(|heading| lay(spots, origin, heading, steps)));
        tries.find(is_free).expect("the canvas has room somewhere")
    }
}

/// The positions of `spots`, the first of them so many `steps` from `origin` along `heading`.
fn lay(spots: &[Spot], origin: Position, heading: [i32; 2], steps: i32) -> Vec<Position> {
    let position = |&(_, [along, aside]): &Spot| {
        let step = |axis: usize| (steps + along) * heading[axis] + aside * heading[1 - axis].abs();
        shifted(origin, [0, 1].map(|axis| step(axis) * Place::SPACING[axis]))
    };
    spots.iter().map(position).collect()
}

/// Moves on what lies beyond `link`, and gives the positions of `spots` in the gap.
fn open_gap(mission: &mut Mission, link: usize, near: usize, spots: &[Spot]) -> Vec<Position> {
    /// A longer link to the piece would be worse than moving other places too.
    const MOST_STEPS: i32 = 4;
    let ends = ends_of(mission, &mission.links[link]).expect("a joint is within a link that has two places");
    let old: Vec<Position> = mission.places.iter().map(position_of).collect();
    let origin = old[ends[near]];
    let apart = offset(origin, old[ends[1 - near]]);
    let axis = usize::from(apart[1].abs() > apart[0].abs());
    let mut heading = [0, 0];
    heading[axis] = if apart[axis] < 0 { -1 } else { 1 };
    let ahead = |position: Position| offset(origin, position)[axis] * heading[axis];
    let (_, [last, _]) = spots[spots.len() - 1];
    // The places that `are_moved` go on together, until one that was `nearest` ahead lies just past the piece.
    let gap = |are_moved: &[bool], nearest: i32, steps: i32, spots: &[Spot]| {
        let push = ((steps + last + 1) * Place::SPACING[axis] - nearest).max(0);
        let by = |is_moved: bool| heading.map(|sign| if is_moved { sign * push } else { 0 });
        let places = old.iter().zip(are_moved).map(|(&position, &is_moved)| shifted(position, by(is_moved)));
        Gap { places: places.collect(), piece: lay(spots, origin, heading, steps) }
    };

    let reached = distances_from(mission, ends[1 - near], Some(link));
    let behind_link: Vec<bool> = reached.iter().map(Option::is_some).collect();
    let mirrored: Vec<Spot> = spots.iter().map(|&(id, [along, aside])| (id, [along, -aside])).collect();
    let tries = (1..=MOST_STEPS).flat_map(|steps| [(steps, spots), (steps, &mirrored[..])]);
    let mut gaps = tries.map(|(steps, spots)| gap(&behind_link, apart[axis].abs(), steps, spots));
    let is_on_a_loop = behind_link[ends[near]];
    let gentle = if is_on_a_loop { None } else { gaps.find(|gap| gap.is_clear(&behind_link)) };
    // Otherwise all that is drawn further on gives way.
    let chosen = gentle.unwrap_or_else(|| {
        let is_further = |position: &Position| ahead(*position) > Place::SPACING[axis] / 4;
        let nearest = old.iter().copied().filter(is_further).map(ahead).min().unwrap_or(0);
        gap(&old.iter().map(is_further).collect::<Vec<_>>(), nearest, 1, spots)
    });
    for (place, position) in mission.places.iter_mut().zip(chosen.places) {
        place.drawn_at = Some(position);
    }
    chosen.piece
}

/// Where a mission's places would be drawn, and those of a piece between them.
struct Gap {
    places: Vec<Position>,
    piece: Vec<Position>,
}

impl Gap {
    /// Whether neither the piece nor the places that `are_moved` crowd any other.
    fn is_clear(&self, are_moved: &[bool]) -> bool {
        let those = |wanted: bool| self.places.iter().zip(are_moved).filter(move |(_, is_moved)| **is_moved == wanted);
        let has_room = |at: &Position| !self.places.iter().any(|other| Place::would_crowd(*at, *other));
        self.piece.iter().all(has_room)
            && those(true).all(|(a, _)| those(false).all(|(b, _)| !Place::would_crowd(*a, *b)))
    }
}

/// For each place, how many links part it from `from`, if any lead there but the one to go `without`.
fn distances_from(mission: &Mission, from: usize, without: Option<usize>) -> Vec<Option<u32>> {
    let indices = mission.indices_by_id();
    let mut graph = UnGraph::<(), ()>::default();
    let nodes: Vec<NodeIndex> = mission.places.iter().map(|_| graph.add_node(())).collect();
    for (index, link) in mission.links.iter().enumerate() {
        if let [Some(&first), Some(&second)] = link.between.each_ref().map(|id| indices.get(&**id))
            && Some(index) != without
        {
            graph.add_edge(nodes[first], nodes[second], ());
        }
    }
    let distances = dijkstra(&graph, nodes[from], None, |_| 1);
    nodes.iter().map(|node| distances.get(node).copied()).collect()
}

/// Which end of `link`, 0 or 1, fewer links part from `start`.
fn end_nearer_to(mission: &Mission, link: usize, start: Option<usize>) -> usize {
    let (Some(start), Some([first, second])) = (start, ends_of(mission, &mission.links[link])) else { return 0 };
    let distances = distances_from(mission, start, None);
    usize::from(distances[second] < distances[first])
}

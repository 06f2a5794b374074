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

    /// Where the spots go. Within a link, all that lies beyond moves on to make room for them.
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

fn open_gap(mission: &mut Mission, link: usize, near: usize, spots: &[Spot]) -> Vec<Position> {
    let ends = ends_of(mission, &mission.links[link]).expect("a joint is within a link that has two places");
    let origin = position_of(&mission.places[ends[near]]);
    let apart = offset(origin, position_of(&mission.places[ends[1 - near]]));
    let axis = usize::from(apart[1].abs() > apart[0].abs());
    let mut heading = [0, 0];
    heading[axis] = if apart[axis] < 0 { -1 } else { 1 };
    let ahead = |place: &Place| offset(origin, position_of(place))[axis] * heading[axis];
    let is_beyond = |ahead: &i32| *ahead > Place::SPACING[axis] / 4;
    let (_, [last, _]) = spots[spots.len() - 1];
    let wanted = (last + 2) * Place::SPACING[axis];
    let nearest = mission.places.iter().map(ahead).filter(is_beyond).min();
    let push = nearest.map_or(0, |nearest| (wanted - nearest).max(0));
    for place in &mut mission.places {
        if is_beyond(&ahead(place)) {
            place.drawn_at = Some(shifted(position_of(place), heading.map(|sign| sign * push)));
        }
    }
    lay(spots, origin, heading, 1)
}

/// Which end of `link`, 0 or 1, fewer links part from `start`.
fn end_nearer_to(mission: &Mission, link: usize, start: Option<usize>) -> usize {
    let Some(start) = start else { return 0 };
    let indices = mission.indices_by_id();
    let mut graph = UnGraph::<(), ()>::default();
    for _ in &mission.places {
        graph.add_node(());
    }
    let nodes = |link: &Link| link.between.each_ref().map(|id| indices.get(&**id).map(|&index| NodeIndex::new(index)));
    for other in &mission.links {
        if let [Some(first), Some(second)] = nodes(other) {
            graph.add_edge(first, second, ());
        }
    }
    let distances = dijkstra(&graph, NodeIndex::new(start), None, |_| 1);
    let [first, second] = nodes(&mission.links[link]).map(|node| distances.get(&node?));
    usize::from(second < first)
}

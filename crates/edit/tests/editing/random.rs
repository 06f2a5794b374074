//! Any commands, in any order.

use std::collections::BTreeSet;

use levelsmith_base::{
    Color, Direction, DoorKind, Item, Name, Role, Size, Species, SpeciesDef, Terrain, ThingKind, TileDef,
};
use levelsmith_edit::graph::{Aim, GraphGesture, GraphPointer, move_selection, name_cluster};
use levelsmith_edit::{Clip, Command, DecorStamp, GateStamp, Stamp, map};
use levelsmith_level::built_in_room_set;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use super::*;

#[derive(Clone, Debug)]
enum Act {
    Gesture {
        tool: Tool,
        grip: Grip,
        path: Vec<At>,
        is_aborted: bool,
    },
    /// In the Graph view, or the Mission view. Each step says what it aims at, and the cell.
    InGraph {
        tool: Tool,
        grip: Grip,
        path: Vec<(Index, [i32; 2])>,
        is_in_mission: bool,
        is_aborted: bool,
    },
    MoveInGraph(Direction),
    NameCluster([i32; 2], bool),
    Load {
        tile: char,
        stamp: Stamp,
        door: DoorKind,
        gate: GateStamp,
        mirrors: [bool; 2],
    },
    Run(Command),
    Copy,
    Paste(At),
    Resize(Size),
    Declare(Option<Terrain>),
    CrackDoor(Index),
    Fix(Index),
    Generate(u64),
}

fn at() -> impl Strategy<Value = At> {
    [-1..7, -1..7, -1..14, -1..8]
}

fn gate_stamps() -> Vec<GateStamp> {
    let barrier = GateStamp::needing("not water or bombs".parse().unwrap());
    vec![GateStamp::small_key_lock(), GateStamp::ledge(), GateStamp::short_cut(), barrier]
}

fn grip() -> impl Strategy<Value = Grip> {
    [0.3, 0.2, 0.05].map(prop::bool::weighted).prop_map(|[adds, erases, picks]| Grip { adds, erases, picks })
}

fn act_in_graph() -> impl Strategy<Value = Act> {
    use Tool::*;
    let tools = vec![Select, Select, Select, SelectThings, Room, Room, Door, Gate, Stairs, Section, Place, Eraser];
    let path = prop::collection::vec((any::<Index>(), [-2..6, -2..6]), 1..4);
    let gesture = (select(tools), grip(), path, prop::bool::weighted(0.25), prop::bool::weighted(0.1));
    prop_oneof![
        12 => gesture.prop_map(|(tool, grip, path, is_in_mission, is_aborted)| {
            Act::InGraph { tool, grip, path, is_in_mission, is_aborted }
        }),
        2 => select(&Direction::ALL[..]).prop_map(Act::MoveInGraph),
        1 => ([0..4, 0..4], any::<bool>()).prop_map(|(cell, is_named)| Act::NameCluster(cell, is_named)),
    ]
}

/// A pointer on any of what the views show at `cell`. In the Mission view, the cell's row stands for a region.
fn graph_pointer(map: &RoomMap, choice: Index, cell: Cell, is_in_mission: bool) -> GraphPointer {
    let row: Vec<Cell> = map.rooms.iter().map(|room| room.at).filter(|at| at.y == cell.y).collect();
    let mut aims = vec![Aim::Nothing];
    if map.room(cell).is_some() {
        aims.extend([Aim::Rooms, Aim::Rooms, Aim::Handle(Some(Direction::Up)), Aim::Cluster(row.clone())]);
        for other in Direction::ALL.map(|side| cell.step(side)).into_iter().filter(|&it| map.room(it).is_some()) {
            aims.push(Aim::Way { target: Target::door(cell, other), from: cell });
        }
        for target in Tile::all_within(map.room_size).flat_map(|tile| map::objects_at(map, Place::new(cell, tile))) {
            let is_way = matches!(target, Target::Stairs(_));
            aims.push(if is_way { Aim::Way { target, from: cell } } else { Aim::Object(target) });
        }
    }
    let aim = choice.get(&aims).clone();
    if is_in_mission { GraphPointer { aim, cell: None, region: row } } else { graph::on(aim, cell.into()) }
}

fn act() -> impl Strategy<Value = Act> {
    use Command::*;
    let gesture = (select(Tool::VARIANTS), grip(), prop::collection::vec(at(), 1..4), prop::bool::weighted(0.1));
    let things = [
        ThingKind::Key(Color::Red),
        ThingKind::Enemy(Name::Own("goblin".into())),
        ThingKind::Item(Item::Bombs.into()),
        ThingKind::Marker("torch".into()),
        ThingKind::Exit,
        ThingKind::Item(Item::SmallKey.into()),
        gates::switch("water"),
    ];
    let stamps: Vec<Stamp> =
        things.into_iter().map(Stamp::Thing).chain(Role::ALL.iter().copied().map(Stamp::Role)).collect();
    let doors = vec![DoorKind::Open, DoorKind::Cracked, DoorKind::Locked(Color::Blue.into())];
    let load = (
        select(vec!['.', '#', '~', '^', 'B', 'T']),
        select(stamps),
        select(doors),
        select(gate_stamps()),
        any::<[bool; 2]>(),
    );
    let commands = vec![
        Undo,
        Redo,
        Delete,
        Duplicate,
        SelectAll,
        FlipAcross,
        FlipDown,
        MoveLeft,
        MoveDown,
        Pin,
        TurnRound,
        DeriveSections,
    ];
    prop_oneof![
        12 => gesture.prop_map(|(tool, grip, path, is_aborted)| Act::Gesture { tool, grip, path, is_aborted }),
        12 => act_in_graph(),
        3 => load.prop_map(|(tile, stamp, door, gate, mirrors)| Act::Load { tile, stamp, door, gate, mirrors }),
        6 => select(commands).prop_map(Act::Run),
        2 => Just(Act::Copy),
        2 => at().prop_map(Act::Paste),
        1 => (5..15, 5..9).prop_map(|(width, height)| Act::Resize(Size::new(width, height))),
        1 => prop::option::of(select(&Terrain::ALL[..3])).prop_map(Act::Declare),
        1 => any::<Index>().prop_map(Act::Fix),
        1 => (0..4_u64).prop_map(Act::Generate),
    ]
}

fn let_go_in_graph(desk: &mut Desk, gesture: Option<GraphGesture>, is_aborted: bool) {
    match gesture {
        Some(gesture) if is_aborted => gesture.cancel(&mut desk.document),
        Some(gesture) => _ = gesture.release(&desk.tools, &mut desk.document),
        None => {}
    }
}

fn perform(desk: &mut Desk, clipboard: &mut String, act: Act) {
    let document = &mut desk.document;
    match act {
        Act::Gesture { tool, grip, path, is_aborted } => {
            desk.hold(tool, grip, &path);
            (if is_aborted { Toolbox::cancel } else { Toolbox::release })(&mut desk.tools, &mut desk.document);
        }
        // A room set has no such views.
        Act::InGraph { .. } | Act::MoveInGraph(_) | Act::NameCluster(..) if document.level().is_none() => {}
        Act::InGraph { tool, grip, path, is_in_mission, is_aborted } => {
            let pointer =
                |&(choice, cell): &(Index, [i32; 2])| graph_pointer(desk.map(), choice, cell.into(), is_in_mission);
            let path: Vec<_> = path.iter().map(pointer).collect();
            let gesture = desk.hold_in_graph(tool, grip, &path);
            let_go_in_graph(desk, gesture, is_aborted);
        }
        Act::MoveInGraph(side) => _ = move_selection(document, side),
        Act::NameCluster(cell, is_named) => {
            if document.level().and_then(Level::as_dungeon).is_some() {
                name_cluster(document, cell.into(), is_named.then_some("Crypt"));
                document.commit();
            }
        }
        Act::Load { tile, stamp, door, gate, mirrors } => {
            desk.tools.tile = tile;
            desk.tools.stamp = stamp;
            desk.tools.door = door;
            desk.tools.gate = gate;
            desk.tools.decor = DecorStamp::of_block("main", 8, [u32::from(tile), 47]);
            [desk.tools.mirror_x, desk.tools.mirror_y] = mirrors;
        }
        Act::Run(command) => _ = document.run(command),
        Act::Copy => _ = Clip::of(document).map(|clip| *clipboard = clip.text()),
        Act::Paste(at) => _ = Clip::from_text(clipboard).map(|clip| clip.paste(document, Some(place(at)))),
        Act::Resize(size) => _ = document.edit_map("Resize", |map| map::resize_rooms(map, size)),
        Act::Declare(like) => document.edit("Declare", |content| {
            map::change_defs(content, |defs| {
                defs.tiles = like.map(|like| ('T', TileDef::new(like, None))).into_iter().collect();
                defs.species =
                    like.map(|_| ("goblin".into(), SpeciesDef::new(Species::Bat, None))).into_iter().collect();
            });
        }),
        Act::CrackDoor(index) => {
            document.edit_map("Crack", |map| {
                if !map.doors.is_empty() {
                    map::set_door(map, index.get(&map.doors).between, Some(DoorKind::Cracked));
                }
            });
        }
        Act::Fix(index) => document.edit("Fix", |content| {
            let problems = content.problems();
            let Content::Level(level) = content else { return };
            let fixes = if problems.is_empty() { Vec::new() } else { level.fixes(index.get(&problems)) };
            if let Some(fix) = fixes.first() {
                fix.apply(level);
            }
        }),
        Act::Generate(seed) => document.edit("Generate", |content| *content = first_content(seed)),
    }
}

/// Nine rooms, in which each way has a gate. Each room's strength tells it from the others.
fn gated_dungeon() -> Content {
    let mut desk = Desk::with(Content::empty_level(LevelKind::Dungeon));
    desk.stroke(Tool::Room, &[[0, 0], [2, 0], [2, 1], [0, 1], [0, 2], [2, 2]].map(|[x, y]| [x, y, 6, 3]));
    desk.stroke(Tool::Stairs, &[[0, 0, 1, 1], [2, 2, 2, 2]]);
    desk.stroke(Tool::Stairs, &[[1, 1, 1, 1], [0, 1, 2, 2]]);
    desk.put(gates::switch("water"), [1, 0, 2, 2]);
    desk.document.edit_map("Gate", |map| {
        let stamps = gate_stamps();
        for way in map.way_ids() {
            let number = way.index();
            let from = map.ends_of(way)[number % 2];
            let direction = if number % 3 == 0 { GateStamp::short_cut() } else { GateStamp::ledge() };
            for stamp in [&direction, &stamps[number % stamps.len()]] {
                stamp.put_on(map.gate_mut(way), from, false);
            }
        }
        for (number, room) in map.rooms.iter_mut().enumerate() {
            room.strength = number as u8 + 1;
        }
    });
    desk.document.content().clone()
}

/// Each way by the strengths of its rooms, with its gate in the same terms: what no move, flip or copy may change.
fn ways_by_strength(map: &RoomMap) -> BTreeSet<String> {
    let strength = |cell: Cell| map.room(cell).unwrap().strength;
    let describe = |way| {
        let mut rooms = map.ends_of(way).map(strength);
        rooms.sort_unstable();
        let gate = map.gate(way);
        let directions = [gate.only_from, gate.opens_from].map(|room| room.map(strength));
        format!("{} {rooms:?} {:?} {:?} {directions:?}", map.way_noun(way), gate.needs, gate.spends)
    };
    map.way_ids().map(describe).collect()
}

/// Edits that rearrange whole rooms, or change a door's type.
fn rearrangement() -> impl Strategy<Value = Act> {
    use Command::*;
    let commands = vec![Undo, Redo, Duplicate, SelectAll, FlipAcross, FlipDown, MoveLeft, MoveRight, MoveUp, MoveDown];
    let cell = || [0..4, 0..4];
    let drag = |([x, y], [to_x, to_y], adds): ([i32; 2], [i32; 2], bool)| Act::Gesture {
        tool: Tool::Select,
        grip: Grip { adds, ..Grip::default() },
        path: vec![[x, y, -1, -1], [to_x, to_y, -1, -1]],
        is_aborted: false,
    };
    prop_oneof![
        4 => (cell(), cell(), any::<bool>()).prop_map(drag),
        6 => select(commands).prop_map(Act::Run),
        1 => Just(Act::Copy),
        1 => at().prop_map(Act::Paste),
        1 => any::<Index>().prop_map(Act::CrackDoor),
    ]
}

fn first_content(number: u64) -> Content {
    match number % 4 {
        0 => gated_dungeon(),
        1 => generated(LevelKind::Dungeon, number).into(),
        2 => generated(LevelKind::Stage, number).into(),
        _ => Content::RoomSet(built_in_room_set(LevelKind::Stage).unwrap().clone().into()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(32),
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn gates_and_directions_survive_any_rearrangement(acts in prop::collection::vec(rearrangement(), 1..40)) {
        let mut desk = Desk::with(gated_dungeon());
        let ways = ways_by_strength(desk.map());
        let mut clipboard = desk.text();
        for act in acts {
            perform(&mut desk, &mut clipboard, act);
            let now = ways_by_strength(desk.map());
            prop_assert!(now.is_subset(&ways), "{:?}", now.difference(&ways));
        }
        desk.document.go_to_step(0);
        prop_assert_eq!(ways_by_strength(desk.map()), ways);
    }

    #[test]
    fn no_way_is_lost_or_changed_when_rooms_move_in_the_graph(drags in prop::collection::vec([-1..4, -1..4, -1..4, -1..4], 1..20)) {
        let mut desk = Desk::with(gated_dungeon());
        let ways = |desk: &Desk| -> Vec<String> {
            let mut ways: Vec<_> = ways_by_strength(desk.map()).iter().map(|way| way.replace("staircase", "door")).collect();
            ways.sort();
            ways
        };
        let before = ways(&desk);
        for [x, y, to_x, to_y] in drags {
            let path = [graph::on(Aim::Rooms, [x, y]), graph::on(Aim::Rooms, [to_x, to_y])];
            let gesture = desk.hold_in_graph(Tool::Select, Grip::default(), &path).unwrap();
            prop_assert_eq!(gesture.release(&desk.tools, &mut desk.document), Ok(()));
            prop_assert_eq!(&ways(&desk), &before);
        }
    }

    #[test]
    fn every_state_loads_again_and_the_history_leads_to_both_ends(
        number in 0..400_u64,
        acts in prop::collection::vec(act(), 1..30),
    ) {
        let mut desk = Desk::with(first_content(number));
        let mut texts = vec![desk.text()];
        let mut clipboard = first_content(number + 1).text();
        for act in acts {
            let revision = desk.document.settled_revision();
            let steps = desk.document.steps_done();
            let is_travel = matches!(act, Act::Run(Command::Undo | Command::Redo));
            perform(&mut desk, &mut clipboard, act);
            let text = desk.text();
            let done = desk.document.steps_done();
            if desk.document.settled_revision() != revision && !is_travel {
                texts.truncate(done);
                texts.push(text.clone());
            }
            prop_assert!(done <= steps + 1 && !desk.document.is_changing());
            prop_assert!(desk.map().rooms.iter().all(|room| room.at.is_within(desk.map().grid)));
            prop_assert_eq!(&text, &texts[done]);
            prop_assert_eq!(Content::from_text(&text).map(|loaded| loaded.text()), Some(text));
            prop_assert!(desk.document.selection().iter().all(|target| target.exists(desk.map())));
            for way in desk.map().way_ids() {
                let gate = desk.map().gate(way);
                let mut directions = [gate.only_from, gate.opens_from].into_iter().flatten();
                prop_assert!(directions.all(|room| desk.map().ends_of(way).contains(&room)), "{:?}", gate);
            }
        }
        prop_assert_eq!(desk.document.history().len() + 1, texts.len());
        for step in (0..texts.len()).rev().chain(0..texts.len()) {
            desk.document.go_to_step(step);
            prop_assert_eq!(&desk.text(), &texts[step]);
            prop_assert_eq!(&*desk.document.snapshot(), desk.document.content());
        }
    }
}

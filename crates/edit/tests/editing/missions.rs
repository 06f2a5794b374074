//! A mission as a document: its files, its pieces, and any gestures and commands in any order.

use levelsmith_base::{Color, DoorKind, Item, Role, ThingKind};
use levelsmith_edit::mission::{self, Aim, Gesture, Part, Piece};
use levelsmith_edit::{AnyContent, Command, GateStamp, Opened, Recovery, Stamp};
use levelsmith_level::{AnyFile, Mission};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

/// No place says where it is drawn.
const UNDRAWN: &str = r#"{"format": "levelsmith", "version": 2, "kind": "mission", "defs": {"items": {"rope": {}}},
  "places": [{"id": "end", "role": "chalice"}, {"id": "shed", "things": [{"type": "item", "name": "rope", "id": "r"}]},
    {"id": "yard"}, {"id": "gate", "role": "start"}],
  "links": [{"between": ["end", "yard"], "needs": "rope"}, {"between": ["yard", "shed"], "id": "l"},
    {"between": ["yard", "gate"]}]}"#;

/// It breaks `mission.places` in every way.
const BROKEN: &str = r#"{"format": "levelsmith", "version": 2, "kind": "mission",
  "places": [{"id": "a", "drawn_at": [999990, 0]}, {"id": "a"}, {"id": "b", "role": "chalice"}],
  "links": [{"between": ["a", "a"]}, {"between": ["b", "nowhere"]}, {"between": ["a", "b"], "only_from": "c"}]}"#;

fn document_of(text: &str) -> Document {
    Document::of(AnyContent::from_text(text).unwrap())
}

fn messages(document: &Document) -> Vec<String> {
    document.any_content().problems().into_iter().map(|problem| problem.message).collect()
}

#[test]
fn only_a_caller_who_asks_for_any_kind_gets_a_mission_as_a_document() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.json");
    std::fs::write(&path, UNDRAWN).unwrap();
    assert!(matches!(Document::open(&path), Ok(Opened::Other(file)) if matches!(*file, AnyFile::Mission(_))));
    let Ok(Opened::Document(mut document)) = Document::open_any(&path) else { panic!("it is a document") };
    assert!(!document.is_dirty());
    assert!(mission::of(&document).places.iter().all(|place| place.drawn_at.is_some()));

    document.edit("Rename", |content| content.meta_mut().name = Some("lost".to_owned()));
    assert_eq!(document.history().len(), 0);
    assert!(!Command::Prove.is_available(Some(&document)));
}

#[test]
fn an_unsaved_mission_is_recovered_whole() {
    let root = tempfile::tempdir().unwrap();
    let mut document = document_of(UNDRAWN);
    Piece::Hub.insert(&mut document);
    let first = Recovery::start(root.path()).unwrap();
    first.backup(1, &document).write().unwrap();
    drop(first);
    let recovered = Recovery::start(root.path()).unwrap().recover(|| 2);
    assert_eq!(recovered[0].1.any_content(), document.any_content());
    assert!(recovered[0].1.is_dirty());
}

#[test]
fn a_place_that_is_drawn_nowhere_goes_beside_its_neighbour() {
    let text = UNDRAWN.replace(r#"{"id": "yard"}"#, r#"{"id": "yard", "drawn_at": [1000, 1000]}"#);
    let positions = mission::of(&document_of(&text)).drawn_positions();
    assert_eq!(positions, [[1160, 1000], [1000, 1120], [1000, 1000], [1000, 880]]);
}

#[test]
fn every_piece_keeps_a_mission_valid_wherever_it_goes_and_covers_no_place() {
    for piece in Piece::ALL {
        for joint in [None, Some(Part::Link(0)), Some(Part::Link(2)), Some(Part::Place(2))] {
            let mut document = document_of(UNDRAWN);
            document.select(Selection::of_parts(joint));
            piece.insert(&mut document);
            assert_eq!(messages(&document), [""; 0], "{piece:?} at {joint:?}");
            assert_eq!(document.history().len(), 1);
            let mut positions = mission::of(&document).drawn_positions();
            positions.sort_unstable();
            positions.dedup();
            assert_eq!(positions.len(), 4 + document.selection().places().len(), "{piece:?} at {joint:?}");
        }
    }
}

#[test]
fn a_piece_moves_only_what_lies_beyond_its_link() {
    let mut document = document_of(
        r#"{"format": "levelsmith", "version": 2, "kind": "mission",
          "places": [{"id": "gate", "role": "start", "drawn_at": [0, 0]}, {"id": "end", "role": "chalice", "drawn_at": [160, 0]},
            {"id": "attic", "drawn_at": [160, -120]}],
          "links": [{"between": ["gate", "end"]}, {"between": ["gate", "attic"]}]}"#,
    );
    Piece::LockAndKey.insert(&mut document);
    // The key's room goes below, as the attic is above.
    assert_eq!(
        mission::of(&document).drawn_positions(),
        [[0, 0], [480, 0], [160, -120], [160, 0], [160, 120], [320, 0]]
    );
}

#[test]
fn pieces_go_on_when_the_colours_and_the_items_have_run_out() {
    let mut document = Document::of(mission::first_mission());
    for piece in [[Piece::LockAndKey; 9], [Piece::ItemAndGates; 9]].concat() {
        document.select(Selection::default());
        piece.insert(&mut document);
    }
    assert_eq!(messages(&document), [""; 0]);
    assert_eq!(mission::of(&document).meta.defs.items.len(), 3);
    assert_eq!(mission::of(&document).links.iter().filter(|link| link.spends.is_some()).count(), 1);
}

#[test]
fn a_pasted_mission_brings_its_names_and_no_second_start_or_id() {
    let mut document = document_of(UNDRAWN);
    mission::paste(&mut document, UNDRAWN, None).unwrap();
    let pasted = mission::of(&document);
    assert_eq!(pasted.places.iter().filter(|place| place.role.is_some()).count(), 2);
    assert_eq!(pasted.links[3].between.each_ref().map(|id| &**id), ["end-2", "yard-2"]);
    assert_eq!(pasted.links[4].extra.id(), None);

    let mut other = Document::of(mission::first_mission());
    mission::paste(&mut other, &mission::copy(&document).unwrap(), Some([0, 600])).unwrap();
    assert!(mission::of(&other).meta.defs.items.contains_key("rope"));
    assert!(mission::paste(&mut other, "{}", None).is_err());
}

#[derive(Clone, Debug)]
enum Act {
    Gesture { tool: Tool, grip: Grip, path: Vec<(Index, [i32; 2])>, is_aborted: bool },
    Load(Stamp, DoorKind, GateStamp),
    Run(Command),
    Insert(Piece),
    Copy,
    Paste(Option<[i32; 2]>),
    Rename(Index, &'static str),
    WithdrawNames,
    Fix(Index),
}

fn act() -> impl Strategy<Value = Act> {
    use Command::*;
    let grip =
        [0.3, 0.2, 0.05].map(prop::bool::weighted).prop_map(|[adds, erases, picks]| Grip { adds, erases, picks });
    let point = || [-400..900, -400..600];
    let path = prop::collection::vec((any::<Index>(), point()), 1..4);
    let gesture = (select(&mission::TOOLS[..]), grip, path, prop::bool::weighted(0.1));
    let things = [ThingKind::Key(Color::Red), ThingKind::Item(Item::SmallKey.into()), gates::switch("water")];
    let stamps: Vec<Stamp> =
        things.map(Stamp::Thing).into_iter().chain(Role::ALL.iter().copied().map(Stamp::Role)).collect();
    let doors = vec![DoorKind::Open, DoorKind::Cracked, DoorKind::Locked(Color::Red.into())];
    let barrier = GateStamp::needing("not water".parse().unwrap());
    let gates = vec![GateStamp::small_key_lock(), GateStamp::ledge(), GateStamp::short_cut(), barrier];
    let commands =
        vec![Undo, Redo, Delete, Duplicate, SelectAll, FlipAcross, MoveRight, TurnRound, Arrange, MergePlaces];
    prop_oneof![
        12 => gesture.prop_map(|(tool, grip, path, is_aborted)| Act::Gesture { tool, grip, path, is_aborted }),
        3 => (select(stamps), select(doors), select(gates)).prop_map(|(stamp, door, gate)| Act::Load(stamp, door, gate)),
        7 => select(commands).prop_map(Act::Run),
        2 => select(&Piece::ALL[..]).prop_map(Act::Insert),
        1 => Just(Act::Copy),
        1 => prop::option::of(point()).prop_map(Act::Paste),
        1 => (any::<Index>(), select(&["yard", "a \"b\"", "é"][..])).prop_map(|(place, id)| Act::Rename(place, id)),
        1 => Just(Act::WithdrawNames),
        1 => any::<Index>().prop_map(Act::Fix),
    ]
}

/// At any part of the mission, or as often as at a third of them, at bare canvas.
fn aim(mission: &Mission, (index, at): (Index, [i32; 2])) -> Aim {
    let mut parts: Vec<Option<Part>> = (0..mission.links.len()).map(|link| Some(Part::Link(link))).collect();
    for (place, things) in mission.places.iter().map(|place| place.things.len()).enumerate() {
        parts.push(Some(Part::Place(place)));
        parts.extend((0..things).map(|index| Some(Part::Thing { place, index })));
    }
    parts.resize(parts.len() * 4 / 3 + 1, None);
    Aim { at, part: *index.get(&parts), is_on_handle: at[0] % 4 == 0 }
}

fn perform(document: &mut Document, tools: &mut Toolbox, clipboard: &mut String, act: Act) {
    match act {
        Act::Gesture { tool, grip, path, is_aborted } => {
            tools.tool = tool;
            let first = aim(mission::of(document), path[0]);
            let mut gesture = Gesture::begin(tools, document, first, grip);
            for &point in &path[1..] {
                let next = aim(mission::of(document), point);
                gesture.drag_to(tools, document, next);
                gesture.outline(mission::of(document));
            }
            if is_aborted { gesture.cancel(document) } else { gesture.end(tools, document) }
        }
        Act::Load(stamp, door, gate) => (tools.stamp, tools.door, tools.gate) = (stamp, door, gate),
        Act::Run(command) => _ = document.run(command),
        Act::Insert(piece) => piece.insert(document),
        Act::Copy => _ = mission::copy(document).map(|text| *clipboard = text),
        Act::Paste(at) => mission::paste(document, clipboard, at).unwrap(),
        Act::Rename(index, id) => document.edit_mission("Rename", |mission| {
            let place = index.index(mission.places.len() + 1);
            if place < mission.places.len() && mission::check_id(mission, place, id).is_ok() {
                mission::rename(mission, place, id);
            }
        }),
        Act::WithdrawNames => {
            document.edit_mission("Withdraw", |mission| mission::change_defs(mission, Default::default()));
        }
        Act::Fix(index) => document.edit_any("Fix", |content| {
            let problems = content.problems();
            let fixes = if problems.is_empty() { Vec::new() } else { content.fixes(index.get(&problems)) };
            if let Some(fix) = fixes.first() {
                fix.apply(content);
            }
        }),
    }
}

/// Whether each link joins two different places, and has its directions among them, and no id is used twice.
fn holds_together(mission: &Mission) -> bool {
    let ids = mission.indices_by_id();
    let is_sound = |link: &levelsmith_dungeon::mission::Link| {
        let has_own_directions = link.only_from.iter().chain(&link.opens_from).all(|id| link.between.contains(id));
        link.between[0] != link.between[1]
            && link.between.iter().all(|id| ids.contains_key(&**id))
            && has_own_directions
    };
    ids.len() == mission.places.len() && mission.links.iter().all(is_sound)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(96),
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_state_of_a_mission_loads_again_and_the_history_leads_to_both_ends(
        first in select(&[UNDRAWN, UNDRAWN, BROKEN][..]),
        acts in prop::collection::vec(act(), 1..30),
    ) {
        let mut document = document_of(first);
        let mut tools = Toolbox::for_mission();
        let mut clipboard = UNDRAWN.to_owned();
        let mut texts = vec![document.any_content().text()];
        for act in acts {
            let revision = document.settled_revision();
            let is_travel = matches!(act, Act::Run(Command::Undo | Command::Redo));
            perform(&mut document, &mut tools, &mut clipboard, act);
            let text = document.any_content().text();
            let done = document.steps_done();
            if document.settled_revision() != revision && !is_travel {
                texts.truncate(done);
                texts.push(text.clone());
            }
            prop_assert_eq!(Some(&text), texts.get(done));
            prop_assert_eq!(AnyContent::from_text(&text).map(|loaded| loaded.text()), Some(text));
            prop_assert!(document.selection().parts().iter().all(|part| part.exists(mission::of(&document))));
            prop_assert!(first == BROKEN || holds_together(mission::of(&document)));
        }
        prop_assert_eq!(document.history().len() + 1, texts.len());
        for step in (0..texts.len()).rev().chain(0..texts.len()) {
            document.go_to_step(step);
            prop_assert_eq!(&document.any_content().text(), &texts[step]);
            prop_assert_eq!(&document.any_snapshot(), document.any_content());
        }
    }
}

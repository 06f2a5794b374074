//! Drawing a mission, and the dungeons that follow it.

use egui::{Event, Modifiers, PointerButton, Pos2};
use levelsmith_base::{Color, DoorKind, Role, Size, Span};
use levelsmith_dungeon::mission::{Link, Mission, Place};
use levelsmith_edit::AnyContent;
use levelsmith_edit::mission::Piece;

use crate::user::{CELLAR, User};

/// A row of three places: the start with a small key, a hall, and the chalice.
const ROW: &str = r#"{"format": "levelsmith", "version": 2, "kind": "mission",
  "places": [
    {"id": "porch", "role": "start", "drawn_at": [0, 0]},
    {"id": "hall", "things": [{"type": "item", "name": "small-key"}], "drawn_at": [240, 0]},
    {"id": "altar", "role": "chalice", "drawn_at": [480, 0]}],
  "links": [{"between": ["porch", "hall"]}, {"between": ["hall", "altar"]}]}"#;

const PORCH: [i32; 2] = [0, 20];
const HALL: [i32; 2] = [240, 20];
const ALTAR: [i32; 2] = [480, 20];
const KEY_IN_HALL: [i32; 2] = [240, -10];
const FIRST_LINK: [i32; 2] = [120, 0];
const SECOND_LINK: [i32; 2] = [360, 0];
const BELOW_HALL: [i32; 2] = [240, 140];

impl User {
    fn mission(&self) -> &Mission {
        self.document().mission().unwrap()
    }

    fn place(&self, id: &str) -> &Place {
        self.mission().place(id).unwrap()
    }

    fn link(&self, first: &str, second: &str) -> &Link {
        self.mission().links.iter().find(|link| link.joins(first, second)).unwrap()
    }

    fn ids(&self) -> Vec<&str> {
        self.mission().places.iter().map(|place| &*place.id).collect()
    }

    fn on_canvas(&self, point: [i32; 2]) -> Pos2 {
        self.harness.state().screen_position_in_mission(point).unwrap()
    }

    fn draw_with(&mut self, button: PointerButton, modifiers: Modifiers, path: &[[i32; 2]]) -> &mut Self {
        let path: Vec<Pos2> = path.iter().map(|&point| self.on_canvas(point)).collect();
        self.drag_on_screen(button, modifiers, &path)
    }

    /// With one point, a click.
    fn draw(&mut self, path: &[[i32; 2]]) -> &mut Self {
        self.draw_with(PointerButton::Primary, Modifiers::NONE, path)
    }

    fn right_click(&mut self, point: [i32; 2]) -> &mut Self {
        self.draw_with(PointerButton::Secondary, Modifiers::NONE, &[point])
    }
}

#[test]
fn places_are_added_linked_and_deleted_each_in_one_step() {
    let mut user = User::with_text(ROW);
    user.click("Add places").draw(&[HALL, BELOW_HALL]);
    assert_eq!(user.place("place").drawn_at, Some(BELOW_HALL));
    assert!(user.link("hall", "place").is_plain());
    user.draw(&[[0, 140], BELOW_HALL]).draw(&[SECOND_LINK]);
    assert!(user.link("place-2", "place").is_plain());
    assert!(user.link("hall", "place-3").is_plain() && user.link("place-3", "altar").is_plain());
    user.click("Link tool").draw(&[PORCH, [0, 140]]);
    assert_eq!(user.mission().links.len(), 6);
    user.right_click([0, 70]).press("A").right_click(BELOW_HALL);
    assert_eq!((user.ids().len(), user.mission().links.len()), (5, 3));
    assert_eq!(user.steps(), ["Add place", "Add place", "Add place", "Add link", "Delete link", "Delete place"]);
    assert_eq!(user.press("Ctrl+Z").mission().links.len(), 5);
}

#[test]
fn a_line_from_a_handle_makes_a_linked_place_or_a_link() {
    const HANDLE_OF_HALL: [i32; 2] = [272, 34];
    let mut user = User::with_text(ROW);
    user.draw(&[HANDLE_OF_HALL, BELOW_HALL]).draw(&[[32, 34], BELOW_HALL]);
    assert!(user.link("hall", "place").is_plain() && user.link("porch", "place").is_plain());
    assert_eq!(user.steps(), ["Add place", "Add link"]);
    user.click("Proof").expect("1. Take the chalice in \"altar\".");
}

#[test]
fn a_mission_keeps_its_own_settings() {
    let mut user = User::with_text(ROW);
    user.click("Generator").fill("Room size", "9x7").run("New dungeon").click("Generator").fill("Room size", "11x9");
    user.click("level.json").click("Open the dungeon of seed 1");
    assert_eq!(user.map().room_size, Size::new(9, 7));
}

#[test]
fn a_double_click_adds_a_place() {
    let mut user = User::with_text(ROW);
    let pos = user.on_canvas(BELOW_HALL);
    let event =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    for event in [Event::PointerMoved(pos), event(true), event(false), event(true), event(false)] {
        user.harness.event(event);
    }
    user.settle();
    assert_eq!(user.place("place").drawn_at, Some(BELOW_HALL));
    user.expect("No link leads from the start's side to \"place\"");
    user.expect("There are none until the mission's errors are mended.");
}

#[test]
fn several_places_are_selected_moved_flipped_and_deleted() {
    let mut user = User::with_text(ROW);
    user.draw(&[[-60, -80], [300, 80]]).draw(&[HALL, [243, 118]]);
    assert_eq!(user.mission().drawn_positions(), [[0, 100], [240, 100], [480, 0]]);
    user.press("Up").press("H");
    assert_eq!(user.mission().drawn_positions(), [[240, 80], [0, 80], [480, 0]]);
    user.draw(&[[0, 100]]).draw_with(PointerButton::Primary, Modifiers::SHIFT, &[ALTAR]).expect("2 places");
    assert_eq!(user.press("Delete").ids(), ["porch"]);
    assert!(user.mission().links.is_empty());
    assert_eq!(user.press("Ctrl+Z").document().selection().places(), [1, 2]);
}

#[test]
fn escape_aborts_a_move() {
    let mut user = User::with_text(ROW);
    let pos = user.on_canvas(HALL);
    let press = Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers: Modifiers::NONE };
    user.send([Event::PointerMoved(pos), press, Event::PointerMoved(user.on_canvas(BELOW_HALL))]);
    assert_eq!(user.place("hall").drawn_at, Some([240, 120]));
    assert_eq!(user.press("Escape").place("hall").drawn_at, Some([240, 0]));
    assert!(user.steps().is_empty());
}

#[test]
fn the_palette_puts_in_gates_locks_things_roles_and_sections() {
    let mut user = User::with_text(ROW);
    user.click("Small-key lock").draw(&[SECOND_LINK]).click("Short cut door").draw(&[HALL, PORCH]);
    assert_eq!(user.link("hall", "altar").spends.as_deref(), Some("small-key"));
    assert_eq!(user.link("porch", "hall").opens_from.as_deref(), Some("hall"));
    assert_eq!(user.press("U").link("porch", "hall").opens_from.as_deref(), Some("porch"));
    assert!(user.right_click(FIRST_LINK).link("porch", "hall").is_plain());

    user.click("Red lock").draw(&[FIRST_LINK]).expect("no red key lies in the mission");
    assert_eq!(user.link("porch", "hall").kind, DoorKind::Locked(Color::Red.into()));
    user.click("Red key").draw(&[PORCH]).expect("Every rule is kept.");
    user.click("Boss").draw(&[HALL]).click("Red section").draw(&[HALL, ALTAR]);
    assert_eq!(user.place("hall").role, Some(Role::Boss));
    assert_eq!(
        user.mission().places.iter().map(|place| place.section.is_some()).collect::<Vec<_>>(),
        [false, true, true]
    );
    assert!(user.press("T").right_click([16, -10]).place("porch").things.is_empty());
}

#[test]
fn a_thing_is_selected_by_a_second_click_caged_and_dragged_to_another_place() {
    let mut user = User::with_text(ROW);
    user.click("Switch").draw(&[PORCH]).press("V").draw(&[KEY_IN_HALL]).draw(&[KEY_IN_HALL]).expect("in hall");
    user.type_in("Needs", "cr").expect("Write crystal");
    user.press("Tab").press("Enter").draw(&[KEY_IN_HALL, ALTAR]);
    assert!(user.place("hall").things.is_empty());
    assert_eq!(user.place("altar").things[0].needs.as_ref().unwrap().to_string(), "crystal");
    user.draw(&[PORCH]).click("Select Crystal switch").fill("Called", "tide");
    assert_eq!(user.place("altar").things[0].needs.as_ref().unwrap().to_string(), "tide");
}

#[test]
fn the_inspector_edits_places_and_links() {
    let mut user = User::with_text(ROW);
    user.draw(&[HALL]).fill("Name", "nave").fill("Tags", "water, dark").fill("Least rooms", "3").click("Ambush");
    let nave = user.place("nave");
    assert_eq!((nave.tags.len(), nave.rooms, nave.ambush), (2, Some(Span::exactly(3)), true));
    user.type_in("Name", "porch").expect("Another place is called \"porch\".");
    user.press("Enter").draw(&[SECOND_LINK]).fill("Needs", "small-key").click("Leads").click("Only from nave");
    let link = user.link("nave", "altar");
    assert_eq!(link.needs.as_ref().unwrap().to_string(), "small-key");
    assert_eq!(link.only_from.as_deref(), Some("nave"));
    assert_eq!(user.click("Needs the blue key").link("nave", "altar").kind, DoorKind::Locked(Color::Blue.into()));
}

#[test]
fn own_items_are_declared_renamed_and_withdrawn() {
    let mut user = User::with_text(ROW);
    user.click("Your own names").fill("New item", "rope").click("Rope").draw(&[PORCH]);
    user.press("V").draw(&[SECOND_LINK]).fill("Needs", "rope").press("Escape");
    user.click("Rename rope").fill("New name of rope", "hook").expect("Every rule is kept.");
    assert_eq!(user.link("hall", "altar").needs.as_ref().unwrap().to_string(), "hook");
    user.click("Remove hook").expect("1 × hook: to hook marker");
    assert!(user.click("Remove it").mission().meta.defs.is_empty());
}

#[test]
fn a_trap_is_told_step_by_step_and_mended_by_a_fix() {
    let mut user = User::with_text(ROW);
    user.click("Small-key lock").draw(&[SECOND_LINK]).draw(&[HALL, BELOW_HALL]).expect("Each has the mission's trap.");
    assert!(!user.sees("Watch it happen"));
    user.click("Step by step").expect("The hero starts with nothing.");
    user.click("Step on").expect("Go to hall.");
    user.click("Step on").click("Step on").expect("That is the mistake.");
    user.press("Left").press("Left").expect("Go to hall.");
    user.press("Right").expect("Step 2 of 3");
    user.click("Fix all").click("Make them").expect("Every rule is kept.");
    assert!(!user.sees("Step on"));
    user.press("Ctrl+Z").click("Add a small key").expect("Every rule is kept.");
}

#[test]
fn places_are_copied_with_their_links_to_another_mission() {
    let mut user = User::with_text(ROW);
    user.draw(&[[-60, -80], [300, 80]]).press("Ctrl+D");
    assert!(user.link("porch-2", "hall-2").is_plain());
    assert_eq!(user.place("porch-2").role, None);
    user.send([Event::Cut]);
    assert_eq!(user.ids(), ["porch", "hall", "altar"]);
    let copied = user.clipboard.clone();
    user.run("New mission");
    let pointer = Event::PointerMoved(user.on_canvas([160, 140]));
    user.send([pointer]).send([Event::Paste(copied)]);
    assert_eq!(user.place("hall-2").drawn_at, Some([280, 140]));
    assert_eq!(user.place("hall-2").things.len(), 1);
    user.send([Event::Paste(CELLAR.to_owned())]).expect("The clipboard holds no places of a mission.");
}

#[test]
fn places_are_arranged_and_merged() {
    let mut user = User::with_text(ROW);
    user.click("Arrange places");
    assert_eq!(user.mission().drawn_positions(), user.mission().arrangement());
    user.press("Ctrl+Z").press("0").draw(&[FIRST_LINK]).click("Merge places");
    assert_eq!(user.ids(), ["porch", "altar"]);
    assert_eq!((user.place("porch").things.len(), user.place("porch").rooms), (1, Some(Span::exactly(2))));
    user.press("Ctrl+A").press("J").expect("each have a role");
}

#[test]
fn each_ready_piece_goes_in_before_the_chalice_and_keeps_the_mission_valid() {
    let mut user = User::with_text(CELLAR);
    user.run("welcome").click("New mission");
    for piece in Piece::ALL {
        let before = user.ids().len();
        user.click(piece.label()).expect("Every rule is kept.");
        assert!(user.ids().len() > before, "{piece:?}");
    }
    assert_eq!(user.mission().links.iter().filter(|link| link.between.contains(&"goal".into())).count(), 1);
    user.expect("Open the dungeon of seed 5");
}

#[test]
fn the_strip_follows_each_edit_and_a_click_opens_a_dungeon_that_the_bot_wins() {
    let mut user = User::with_text(ROW);
    user.click("Small-key lock").draw(&[SECOND_LINK]).click("Later seeds").click("Open the dungeon of seed 7");
    let places: Vec<_> = user.map().rooms.iter().filter_map(|room| room.place.as_deref()).collect();
    assert!(["porch", "hall", "altar"].iter().all(|id| places.contains(id)), "{places:?}");
    assert_eq!(user.map().doors.iter().filter(|door| door.gate.spends.is_some()).count(), 1);
    user.press("F6").expect("Proven");

    let first = user.text();
    user.press("Ctrl+G");
    assert!(user.text() != first && user.map().rooms.iter().all(|room| room.place.is_some()));
    user.run("New dungeon").press("Ctrl+G");
    assert!(user.map().rooms.iter().all(|room| room.place.is_none()));
}

#[test]
fn the_strip_says_why_settings_leave_no_room_and_a_mission_can_be_played() {
    let mut user = User::with_text(ROW);
    user.click("Generator").fill("Grid", "1x2").expect("There are none yet.");
    user.fill("Grid", " ").expect("Open the dungeon of seed 1");
    assert!(!user.click("Hide the dungeons").sees("Open the dungeon of seed 1"));
    user.press("F5").expect("Back to the editor");
}

#[test]
fn settings_name_the_mission_that_they_follow() {
    let mut user = User::with_text(ROW);
    let path = user.path("settings.json");
    user.run("Save settings").choose_file(&path);
    assert!(user.stored("settings.json").contains(r#""mission": "level.json""#));
    user.press("Ctrl+W").press("Ctrl+O").choose_file(&path);
    assert!(user.map().rooms.iter().any(|room| room.place.as_deref() == Some("altar")));
}

#[test]
fn a_dungeon_is_turned_into_its_mission_and_laid_out_anew() {
    let mut user = User::with_text(CELLAR);
    assert_eq!(user.run("Turn into a mission").document().title(), "level, anew");
    assert_eq!(user.link("1,0", "2,0").kind, DoorKind::Locked(Color::Red.into()));
    user.click("Open the dungeon of seed 2").expect("Valid");
    assert_eq!(user.map().doors.iter().filter(|door| door.kind == DoorKind::Locked(Color::Red.into())).count(), 1);
}

#[test]
fn a_mission_is_saved_reloaded_and_goes_through_dot_and_into_an_image() {
    let mut user = User::with_text(ROW);
    user.click("Small-key lock").draw(&[SECOND_LINK]).press("Ctrl+S");
    let saved = user.stored("level.json");
    assert_eq!(&AnyContent::from_text(&saved).unwrap(), user.document().any_content());
    let [graph, image] = ["graph.dot", "picture.svg"].map(|name| user.path(name));
    user.run("Export image").click("Export…").choose_file(&image);
    assert!(user.stored("picture.svg").contains("<svg"));
    user.run("Export DOT").choose_file(&graph).press("Ctrl+O").choose_file(&graph);
    assert_eq!(user.document().path(), None);
    assert_eq!(user.document().any_content().text(), saved);

    std::fs::write(&graph, "graph {\n a -- \n}").unwrap();
    user.press("Ctrl+O").choose_file(&graph).expect("graph.dot:3");
    user.press("Escape").press("Ctrl+W");
    std::fs::write(user.path("level.json"), saved.replace("hall", "nave")).unwrap();
    user.wait_until("the reload", |user| user.mission().place("nave").is_some());
}

#[test]
fn the_welcome_screen_offers_the_example_missions() {
    let examples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/missions");
    let mut user = User::with_text(CELLAR);
    for file in std::fs::read_dir(examples).unwrap() {
        let example = AnyContent::from_text(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        user.run("welcome").click(example.meta().name.as_deref().unwrap());
        assert_eq!(user.document().any_content(), &example);
    }
}

#[test]
fn the_canvas_keeps_still_for_a_trap_that_is_in_sight() {
    let mut user = User::with_text(ROW);
    user.click("Small-key lock").draw(&[SECOND_LINK]).draw(&[HALL, BELOW_HALL]);
    let left_edge = user.on_canvas(PORCH).x;
    user.click("Step by step").expect("Step 0 of 3");
    assert_eq!(user.on_canvas(PORCH).x, left_edge);
}

#[test]
fn a_mission_is_told_from_its_dungeon_by_its_tab_and_its_file() {
    let mut user = User::with_text(CELLAR);
    user.run("New mission").fill("Name", "Old Mill").click("Open the dungeon of seed 1").click("Old Mill (mission)");
    assert!(user.press("Ctrl+S").find("Path").value().unwrap().ends_with("old-mill-mission.json"));
}

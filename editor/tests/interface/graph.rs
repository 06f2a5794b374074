//! Editing in the Graph and Mission views. A tile stands for its icon there, and a wall's tile for its door or handle.

use egui::{Event, Modifiers, PointerButton, vec2};
use levelsmith_base::{Cell, Color, DoorKind, Role, Size, ThingKind};
use levelsmith_edit::Target;

use crate::gates::with_trap;
use crate::seeing::shapes;
use crate::user::{At, CELLAR, User};

const KEY: At = [1, 0, 2, 1];
const FIRST_DOOR: At = [0, 0, 7, 2];
const RED_LOCK: At = [1, 0, 7, 2];

fn room(x: i32, y: i32) -> At {
    [x, y, 0, 0]
}

/// The handle under a room of [`CELLAR`].
fn handle(x: i32, y: i32) -> At {
    [x, y, 3, 5]
}

fn in_view(view: &str, text: &str) -> User {
    let mut user = User::with_text(text);
    user.click(view).click("Zoom out");
    user
}

fn locked(color: Color) -> DoorKind {
    DoorKind::Locked(color.into())
}

impl User {
    fn door_kind(&self, a: [i32; 2], b: [i32; 2]) -> Option<DoorKind> {
        self.map().door(a.into(), b.into()).map(|door| door.kind)
    }

    fn room_of(&self, kind: &ThingKind) -> [i32; 2] {
        self.map().rooms.iter().find(|room| room.things.iter().any(|thing| thing.kind == *kind)).unwrap().at.into()
    }

    fn stair_end(&self, end: usize) -> At {
        let end = self.map().stairs[0].ends()[end];
        [end.room.x, end.room.y, end.at.x, end.at.y]
    }

    fn is_in_graph(&self) -> bool {
        !self.sees("Overlays")
    }
}

#[test]
fn a_line_from_a_handle_makes_a_room_a_door_or_a_staircase() {
    let mut user = in_view("Graph", CELLAR);
    user.drag(&[handle(0, 0), room(0, 1)]).drag(&[handle(1, 0)]).drag(&[[0, 1, 7, 2], room(1, 1)]);
    user.drag(&[handle(0, 1), room(1, 0)]).drag(&[handle(1, 1), room(3, 2)]);
    let expected = ["Add room and door", "Add room and door", "Add door", "Add staircase", "Add room and staircase"];
    assert_eq!(user.steps(), expected);
    assert_eq!((user.map().rooms.len(), user.map().doors.len(), user.map().stairs.len()), (7, 6, 2));
    user.expect("Every rule is kept");
    user.drag(&[handle(0, 1), room(1, 1)]).expect("A door joins them already");
}

#[test]
fn a_valid_dungeon_with_two_keys_and_a_staircase_is_built_in_the_graph_alone() {
    let mut user = User::with_text(CELLAR);
    user.press("Ctrl+N").press("2").drag(&[room(0, 1), room(4, 1)]).drag(&[room(0, 1), room(2, 3)]);
    for (entry, x, y) in [("Start", 0, 1), ("Boss", 3, 1), ("Chalice", 4, 1), ("Red key", 2, 3), ("Bombs", 0, 1)] {
        user.click(entry).drag(&[room(x, y)]);
    }
    user.click("Blue key").drag(&[room(1, 1)]);
    user.click("Red lock").drag(&[[0, 1, 13, 3]]).click("Blue lock").drag(&[room(1, 1), room(2, 1)]);
    user.click("Red section").drag(&[room(1, 1)]).click("Blue section").drag(&[room(2, 1), room(4, 1)]);
    user.expect("Every rule is kept");
    assert!(user.is_in_graph() && user.map().stairs.len() == 1);
}

#[test]
fn rooms_and_ways_are_selected_several_at_once_and_deleted() {
    let mut user = in_view("Graph", CELLAR);
    let corner = user.position(room(0, 1));
    user.drag_on_screen(PointerButton::Primary, Modifiers::NONE, &[corner, user.position(room(1, 0))]);
    assert!(user.document().selection().rooms().eq([Cell::new(0, 0), Cell::new(1, 0)]));
    user.drag(&[FIRST_DOOR]).drag_with(Modifiers::SHIFT, &[RED_LOCK]).expect("2 doors");
    user.click("Green lock").drag(&[FIRST_DOOR]);
    assert!(user.map().doors[..2].iter().all(|door| door.kind == locked(Color::Green)));
    assert_eq!(user.press("Delete").map().doors.len(), 1);
}

#[test]
fn a_way_takes_a_lock_or_a_gate_and_is_turned_round() {
    let mut user = in_view("Graph", CELLAR);
    user.click("Blue lock").drag_with(Modifiers::SHIFT, &[RED_LOCK]).drag(&[FIRST_DOOR]);
    assert_eq!(user.map().doors[1].kind.keys().len(), 2);
    assert_eq!(user.drag(&[FIRST_DOOR]).door_kind([0, 0], [1, 0]), Some(DoorKind::Open));
    user.click("Ledge").drag(&[[1, 0, -1, 2]]);
    assert_eq!(user.map().doors[0].gate.only_from, Some(Cell::new(1, 0)));
    assert_eq!(user.press("U").map().doors[0].gate.only_from, Some(Cell::new(0, 0)));
    user.press("S").drag(&[room(0, 0), room(1, 0)]);
    let end = user.stair_end(0);
    user.click("Red lock").drag(&[end]).expect("The staircase between (0, 0) and (1, 0) needs red-key.");
    assert!(user.press("E").drag(&[end]).map().stairs[0].gate.is_empty());
    assert!(user.drag(&[end]).map().stairs.is_empty());
}

#[test]
fn a_dragged_room_takes_its_ways_along_and_swaps_with_one_that_it_is_dropped_on() {
    let mut user = in_view("Graph", CELLAR);
    let before = user.text();
    user.drag(&[room(0, 0), room(0, 1), room(0, 2)]);
    assert_eq!((user.map().doors.len(), user.map().stairs.len()), (2, 1));
    assert_eq!(user.drag(&[room(0, 2), room(1, 1)]).door_kind([1, 0], [1, 1]), Some(DoorKind::Open));
    assert_eq!(user.press("ArrowLeft").press("ArrowUp").text(), before);
    user.drag(&[room(3, 0), room(2, 0)]);
    assert_eq!((user.room(2, 0).role, user.room(3, 0).role), (Some(Role::Chalice), Some(Role::Boss)));
    assert_eq!(user.map().stairs[0].gate.needs.as_ref().unwrap().to_string(), "red-key");
    assert_eq!(user.press("Ctrl+Z").text(), before);
}

#[test]
fn things_roles_and_the_ends_of_staircases_are_dragged_between_rooms() {
    let mut user = in_view("Graph", CELLAR);
    assert_eq!(user.drag(&[KEY, room(0, 0)]).room_of(&ThingKind::Key(Color::Red)), [0, 0]);
    user.drag(&[[0, 0, 3, 2], room(1, 0)]);
    assert_eq!((user.room(0, 0).role, user.room(1, 0).role), (None, Some(Role::Start)));
    user.drag(&[[2, 0, 3, 2], room(3, 0)]);
    assert_eq!((user.room(2, 0).role, user.room(3, 0).role), (Some(Role::Chalice), Some(Role::Boss)));
    user.click("Switch").drag(&[room(2, 0)]);
    let switch = user.room(2, 0).things[0].clone();
    assert_eq!(user.drag(&[[2, 0, switch.at.x, switch.at.y], room(3, 0)]).room_of(&switch.kind), [3, 0]);
    user.press("V").drag(&[handle(0, 0), room(2, 0)]);
    let end = user.stair_end(1);
    assert_eq!(user.drag(&[end, room(3, 0)]).map().stairs[0].to.room, Cell::new(3, 0));
}

#[test]
fn escape_takes_back_a_drag_that_is_shown_already() {
    let mut user = in_view("Graph", CELLAR);
    let before = user.text();
    let pos = user.position(room(0, 0));
    let press = Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers: Modifiers::NONE };
    user.send([Event::PointerMoved(pos), press]).send([Event::PointerMoved(pos + vec2(0.0, 200.0))]);
    assert_eq!(user.map().stairs.len(), 1);
    assert_eq!((user.press("Escape").text(), user.steps().len()), (before, 0));
}

#[test]
fn a_cluster_is_named_in_the_inspector_and_where_it_stands() {
    let mut user = in_view("Graph", CELLAR);
    user.drag(&[room(1, 0)]).fill("Cluster", "Cellar").press("Ctrl+S");
    let stored = user.stored("level.json");
    assert!(stored.contains(r#""cluster_name": "Cellar""#) && stored.contains(r#""version": 2"#), "{stored}");
    let zoom = (user.position(room(1, 0)).x - user.position(room(0, 0)).x) / 112.0;
    let label = user.position(room(0, 0)) - vec2(36.0, 50.0) * zoom;
    let click = |pressed| Event::PointerButton {
        pos: label,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    user.clock += 1.0;
    for event in [Event::PointerMoved(label), click(true), click(false), click(true), click(false)] {
        user.harness.event(event);
    }
    user.send([]).send([Event::Text(" steps".to_owned())]).press("Enter");
    assert!(user.map().rooms.iter().all(|room| room.cluster_name.as_deref() == Some("Cellar steps")));
    assert!(!user.sees("Cluster's name") && user.is_in_graph() && user.steps() == ["Name cluster"; 2]);
}

#[test]
fn the_grid_grows_up_and_left_and_the_rooms_stay_where_they_are_on_the_screen() {
    for view in ["Map", "Graph"] {
        let mut user = in_view(view, CELLAR);
        let start = user.click("Zoom out").position(room(0, 0));
        user.press("A").drag(&[room(0, 0), room(-1, 0)]).drag(&[room(0, 0), room(0, -1)]);
        assert_eq!((user.map().grid, user.room(1, 1).role), (Size::new(5, 4), Some(Role::Start)), "{view}");
        assert!(user.position(room(1, 1)).distance(start) < 2.0, "{view}");
        assert!(user.press("Ctrl+Z").press("Ctrl+Z").position(room(0, 0)).distance(start) < 2.0, "{view}");
    }
}

#[test]
fn a_tool_is_in_hand_only_where_it_works() {
    let mut user = in_view("Graph", CELLAR);
    for key in ["V", "N", "A", "D", "K", "S", "C", "T", "E", "I"] {
        assert!(user.press(key).is_in_graph(), "{key}");
    }
    assert!(!user.press("B").is_in_graph());
    user.press("2").expect("Select: ");
    assert!(!user.click("Water").is_in_graph());
    user.press("3").press("V").expect("Drag a key to another region");
    user.press("A").expect("Room tool: Click an empty cell");
}

#[test]
fn problems_traps_ambushes_and_the_proof_show_in_the_graph() {
    let mut user = in_view("Graph", CELLAR);
    let plain = shapes(&user);
    assert!(shapes(user.click("Prove")) != plain);
    let ambushed = in_view("Graph", &CELLAR.replace(r#""role": "boss","#, r#""role": "boss", "ambush": true,"#));
    assert!(shapes(&ambushed) != plain);
    user.click("Ledge").drag(&[FIRST_DOOR]).press("V").drag(&[KEY, room(0, 0)]).press("Escape");
    user.click("Step by step");
    let at_one_step = shapes(&user);
    assert!(shapes(user.click("Step on")) != at_one_step && user.is_in_graph());
    let marked = shapes(user.click("Close the trap's steps"));
    assert!(shapes(user.press("1").click("Overlays").click("Problem marks").press("Escape").press("2")) != marked);
}

#[test]
fn in_the_mission_a_key_is_dragged_to_another_region_and_a_lock_is_changed() {
    let mut user = in_view("Mission", CELLAR);
    let key = ThingKind::Key(Color::Red);
    let boss = [2, 0, 3, 2];
    user.drag(&[KEY, boss]);
    assert!(user.room_of(&key)[0] >= 2 && user.sees("Not valid"));
    let [x, y] = user.room_of(&key);
    let tile = user.room(x, y).things[0].at;
    user.drag(&[[x, y, tile.x, tile.y], [0, 0, 3, 2]]).expect("Every rule is kept");
    assert_eq!(user.room_of(&key), [1, 0]);
    user.drag(&[RED_LOCK]).click("Needs the green key");
    assert!(user.document().selection().contains(Target::door(Cell::new(1, 0), Cell::new(2, 0))));
    assert_eq!(user.map().doors[1].kind.keys().len(), 2);
    assert_eq!(user.click("Blue lock").drag(&[RED_LOCK]).door_kind([1, 0], [2, 0]), Some(locked(Color::Blue)));
    assert_eq!(user.click("Blue section").drag(&[boss]).room(3, 0).section, Some(Color::Blue));
}

#[test]
fn the_room_tool_branches_off_over_empty_cells_as_on_the_map() {
    let mut user = in_view("Graph", CELLAR);
    user.press("A").drag(&[room(0, 0), room(0, 2), room(2, 2), room(1, 2)]).expect("Every rule is kept");
    assert_eq!(user.steps(), ["Add 3 rooms"]);
    assert_eq!((user.map().rooms.len(), user.map().stairs.len()), (7, 0));
    assert_eq!(user.door_kind([0, 2], [1, 2]), Some(DoorKind::Open));
    assert_eq!(user.drag(&[room(1, 2), room(1, 0)]).map().stairs.len(), 1);
}

#[test]
fn sections_are_offered_to_follow_locks_that_were_drawn_first_or_changed() {
    let mut user = in_view("Graph", &CELLAR.replace(r#""section": "red","#, ""));
    user.click("Derive sections from the locks").expect("Every rule is kept");
    assert_eq!(user.room(2, 0).section, Some(Color::Red));
    user.click("Blue key").drag(&[room(0, 0)]).click("Blue lock").drag(&[RED_LOCK]);
    assert_eq!(user.click("Derive sections from the locks").room(2, 0).section, Some(Color::Blue));
}

#[test]
fn a_trap_and_the_proof_show_among_the_regions() {
    let mut user = with_trap();
    assert!(shapes(user.press("3")).contains("2  Mistake"));
    assert!(!shapes(user.click("Step by step")).contains("2  Mistake"));
    assert!(shapes(user.click("Step on").click("Step on")).contains("2  Mistake"));
    user.expect("Click a lock or a gate");
    assert!(shapes(in_view("Mission", CELLAR).click("Prove")).contains("#2  0:"));
}

#[test]
fn a_room_tells_the_place_that_it_was_laid_out_for() {
    let text = CELLAR.replace(r#""version": 1"#, r#""version": 2"#);
    let mut user = in_view("Graph", &text.replace(r#""role": "boss","#, r#""role": "boss", "place": "crypt","#));
    assert!(shapes(&user).contains("crypt"));
    user.drag(&[room(2, 0)]).expect(r#"(2, 0) in the place "crypt""#);
}

#[test]
fn a_region_out_of_reach_hangs_from_its_lock_and_not_from_the_back_of_a_short_cut() {
    let mut user = in_view("Graph", CELLAR);
    user.drag(&[handle(0, 0), room(0, 1)]).drag(&[[0, 1, 7, 2], room(1, 1)]);
    user.click("Short cut door").drag(&[room(0, 1), room(0, 0)]);
    user.click("Blue lock").drag(&[room(1, 0), room(1, 1)]).press("3");
    let lock = user.position([1, 0, 3, 5]);
    let card = user.position(room(1, 1));
    assert!(lock.x < card.x && (lock.y - card.y).abs() < 20.0, "{lock:?} {card:?}");
}

//! The tools, the clipboard, the inspector and the history.

use egui::{Event, Modifiers, PointerButton};
use egui_kittest::kittest::{NodeT, Queryable};
use levelsmith_base::{Cell, Color, DoorKind, Name, Size, ThingKind, Tile};
use levelsmith_edit::Command;
use levelsmith_level::LevelKind;

use crate::user::{CELLAR, User};

#[test]
fn the_palette_and_the_keys_choose_what_is_painted() {
    let mut user = User::with_text(CELLAR);
    user.click("Water").press("X").drag(&[[0, 0, 0, 0], [0, 0, 1, 0]]).press("X");
    user.click("Solid block").press("R").drag(&[[0, 0, 0, 3], [0, 0, 1, 4]]).press("E").drag(&[[0, 0, 0, 4]]);
    assert!(user.room(0, 0).floor.text_rows().eq(["~~...~~", ".......", ".......", "##.....", ".#....."]));
}

#[test]
fn rooms_doors_staircases_sections_and_things_are_made_with_the_pointer() {
    let mut user = User::with_text(CELLAR);
    user.press("A").drag(&[[0, 0, 3, 2], [0, 1, 3, 2], [1, 1, 3, 2]]);
    user.click("Cracked wall").drag(&[[1, 1, 3, -1]]).press("S").drag(&[[0, 0, 1, 1], [1, 1, 5, 3]]);
    user.click("Blue section").drag(&[[0, 1, 1, 1]]).click("Wizard").drag(&[[1, 1, 1, 1]]);
    assert_eq!(user.map().door(Cell::new(1, 0), Cell::new(1, 1)).map(|door| door.kind), Some(DoorKind::Cracked));
    assert_eq!((user.map().stairs[0].to.at, user.room(0, 1).section), (Tile::new(5, 3), Some(Color::Blue)));
    assert_eq!(user.room(1, 1).things[0].kind.to_string(), "wizard");
}

#[test]
fn escape_aborts_a_drag() {
    let mut user = User::with_text(CELLAR);
    let before = user.text();
    let pos = user.position([0, 0, 0, 0]);
    let button = PointerButton::Primary;
    let pressed = Event::PointerButton { pos, button, pressed: true, modifiers: Modifiers::NONE };
    let to = user.position([0, 2, 0, 0]);
    user.send([Event::PointerMoved(pos), pressed]).send([Event::PointerMoved(to)]);
    assert_ne!(user.text(), before);
    assert_eq!(user.press("Escape").text(), before);
}

#[test]
fn a_key_can_be_grabbed_by_its_sign_on_the_whole_map() {
    let mut user = User::with_generated(LevelKind::Dungeon, 1);
    let is_key = |thing: &&levelsmith_base::Thing| matches!(thing.kind, ThingKind::Key(_));
    let (room, key) =
        user.map().rooms.iter().find_map(|room| Some((room.at, room.things.iter().find(is_key)?.clone()))).unwrap();
    let near = user.position([room.x, room.y, key.at.x, key.at.y]) + egui::vec2(5.0, 0.0);
    user.drag_on_screen(PointerButton::Primary, Modifiers::NONE, &[near, near + egui::vec2(1.0, 1.0)]);
    assert_eq!(user.document().selection().iter().next().and_then(|it| it.thing(user.map())), Some(&key));
    assert!(!user.document().is_dirty());
}

#[test]
fn rooms_go_through_the_clipboard_to_another_document() {
    let mut user = User::with_text(CELLAR);
    user.drag_with(Modifiers::SHIFT, &[[0, 0, 1, 1], [1, 0, 5, 1]]).send([Event::Cut]);
    assert_eq!(user.map().rooms.len(), 2);
    let text = user.clipboard.clone();
    let at = user.press("Ctrl+N").position([2, 3, 1, 1]);
    user.send([Event::PointerMoved(at)]).send([Event::Paste(text)]);
    assert_eq!((user.room(3, 3).things.len(), user.map().doors.len()), (2, 1));
    user.send([Event::Paste("a shopping list".to_owned())]).expect("The clipboard holds no rooms");
}

#[test]
fn the_inspector_edits_several_rooms_at_once() {
    let mut user = User::with_text(CELLAR);
    user.drag(&[[1, 0, 0, 0]]).drag_with(Modifiers::SHIFT, &[[2, 0, 0, 0]]).expect("2 rooms");
    user.click("Section")
        .click("Green")
        .fill("Strength", "7")
        .fill("New property", "music")
        .fill("Value of music", "[1, 2]");
    for room in [user.room(1, 0), user.room(2, 0)] {
        assert_eq!((room.section, room.strength), (Some(Color::Green), 7));
        assert_eq!(room.extra.props().unwrap()["music"], serde_json::json!([1, 2]));
    }
    assert_eq!(user.room(3, 0).section, Some(Color::Red));
}

#[test]
fn an_id_is_unique_and_typing_presses_no_shortcut() {
    let mut user = User::with_text(CELLAR);
    user.drag(&[[1, 0, 2, 1]]).fill("Id", "ruby").drag(&[[1, 0, 7, 2]]).expect("Door");
    user.click("Needs the blue key").find("Id").focus();
    user.send([]).press("Delete").send([Event::Text("ruby".to_owned())]).expect("\"ruby\" is in use");
    assert_eq!(user.room(1, 0).things[0].extra.id(), Some("ruby"));
    assert_eq!((user.map().doors[1].extra.id(), user.map().doors[1].kind.keys().len()), (None, 2));
}

#[test]
fn own_names_and_markers_appear_in_the_palette() {
    let mut user = User::with_text(CELLAR);
    user.click("Your own names").fill("New species", "slime").expect("is built in");
    user.fill("New species", "goblin").fill("New tile", "T");
    user.click("Tile T").drag(&[[1, 0, 0, 0]]).click("Goblin").drag(&[[2, 0, 1, 1]]);
    user.fill("Marker name", "altar").drag(&[[2, 0, 1, 1]]);
    assert_eq!(user.room(1, 0).floor.mark(Tile::new(0, 0)), 'T');
    let kinds = [ThingKind::Marker("altar".into()), ThingKind::Enemy(Name::Own("goblin".into()))];
    assert!(kinds.iter().all(|kind| user.room(2, 0).things.iter().any(|thing| thing.kind == *kind)));
}

#[test]
fn a_hazard_is_placed_from_the_palette_and_the_inspector_says_what_it_does() {
    let mut user = User::with_text(CELLAR);
    user.click("Icicle").drag(&[[2, 0, 1, 1]]);
    let icicle = ThingKind::Hazard(levelsmith_base::Hazard::Icicle);
    assert!(user.room(2, 0).things.iter().any(|thing| thing.kind == icicle));
    user.press("V").drag(&[[2, 0, 1, 1]]).expect("bursts over the tiles round it");
}

#[test]
fn the_history_names_each_edit_and_goes_to_any() {
    let mut user = User::with_text(CELLAR);
    let first = user.text();
    user.fill("Name", "The Cellar").fill("Room width", "9").fill("Grid width", "2").fill("Grid height", "5");
    assert_eq!((user.map().grid, user.map().room_size), (Size::new(4, 5), Size::new(9, 5)), "no room is cut off");
    let last = user.text();
    assert!(user.document().history().eq(["Rename", "Resize rooms", "Resize grid"]));
    assert_eq!(user.click("History").click("As it was opened").text(), first);
    assert_eq!(user.click("Resize rooms").press("Ctrl+Y").text(), last);
}

#[test]
fn the_views_of_rooms_and_missions_offer_what_the_table_of_commands_says() {
    for new in ["New dungeon", "New stage", "New room set", "New mission"] {
        let mut user = User::with_text(CELLAR);
        if user.run(new).document().map().is_some() {
            user.drag(&[[0, 0, 1, 1]]);
        }
        for keys in ["Escape", "Ctrl+A"] {
            user.press(keys);
            for menu in ["Edit", "View", "Level"] {
                // The palette has a Map too.
                let count = |command: &Command| user.harness.query_all_by_label(command.label()).count();
                let outside_the_menu: Vec<usize> = Command::ALL.iter().map(count).collect();
                user.click(menu);
                for (command, others) in Command::ALL.iter().zip(outside_the_menu) {
                    let entries: Vec<_> = user.harness.query_all_by_label(command.label()).collect();
                    if entries.len() == others {
                        continue;
                    }
                    let is_offered = entries.iter().all(|entry| !entry.accesskit_node().is_disabled());
                    assert_eq!(is_offered, command.is_available(Some(user.document())), "{command:?} in a {new}");
                }
                user.press("Escape");
            }
        }
    }
}

#[test]
fn a_declared_name_is_renamed_wherever_it_is_used_and_a_tile_has_a_name() {
    let mut user = User::with_text(CELLAR);
    user.click("Your own names").fill("New species", "goblin").fill("New tile", "T").fill("Name of T", "tree");
    user.click("Goblin").drag(&[[0, 0, 1, 1]]).click("Tree (T)").drag(&[[0, 0, 5, 4]]).press("Escape");
    user.click("Rename goblin").fill("New name of goblin", "bat").expect("\"bat\" is built in");
    user.fill("New name of goblin", "orc").click("Rename T").fill("New name of T", "Y").expect("Tree (Y)");
    assert_eq!(user.room(0, 0).things[0].kind, ThingKind::Enemy(Name::Own("orc".into())));
    assert_eq!(user.room(0, 0).floor.mark(Tile::new(5, 4)), 'Y');
    assert!(user.document().history().skip(5).eq(["Rename goblin to orc", "Rename tile T to Y"]));
}

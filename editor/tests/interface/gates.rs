//! Gates, switches, conditions and traps.

use egui::{Event, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;
use levelsmith_base::{Cell, Color, DoorKind, ThingKind};
use levelsmith_dungeon::RuleSet;
use levelsmith_edit::{Target, gate_in_words};

use crate::user::{At, CELLAR, User};

/// The first door of the cellar, from its left.
const DOOR: At = [0, 0, 7, 2];
const SWITCH: At = [0, 0, 1, 1];

impl User {
    /// The gate of each door, and then of each staircase.
    fn gates(&self) -> Vec<String> {
        self.map().way_ids().map(|way| gate_in_words(self.map().gate(way))).collect()
    }

    fn rules(&self) -> RuleSet {
        self.document().level().unwrap().as_dungeon().unwrap().rules
    }

    fn click_with_pointer(&mut self, label: &str) -> &mut Self {
        let at = self.find(label).rect().center();
        self.drag_on_screen(PointerButton::Primary, Modifiers::NONE, &[at])
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.send([Event::Text(text.to_owned())])
    }

    fn select(&mut self, at: At) -> &mut Self {
        self.click("Select").drag(&[at])
    }
}

/// The cellar, with a water switch in its first room.
fn with_switch() -> User {
    let mut user = User::with_text(CELLAR);
    user.click("Switch").fill("Its name", "water").drag(&[SWITCH]);
    user
}

/// A new dungeon whose only small key can be wasted on a side room.
pub(crate) fn with_trap() -> User {
    let mut user = User::with_text(CELLAR);
    user.press("Ctrl+N").click("Free").drag(&[[0, 1, 6, 3], [2, 1, 6, 3]]);
    user.click("Start").drag(&[[1, 1, 6, 3]]).click("Chalice").drag(&[[2, 1, 6, 3]]);
    user.click("Small key").drag(&[[1, 1, 3, 1]]).click("Small-key lock").drag(&[[1, 1, 12, 3]]);
    user.expect("Every rule is kept");
    user.drag(&[[1, 1, 0, 3]]);
    user
}

#[test]
fn each_gate_of_the_palette_is_one_click_or_drag() {
    let cases: [(&str, &[At], &str); 7] = [
        ("Small-key lock", &[DOOR], "uses up one small key"),
        ("Ledge", &[DOOR], "leads only from (0, 0)"),
        ("Ledge", &[[1, 0, 3, 2], [0, 0, 3, 2]], "leads only from (1, 0)"),
        ("Short cut door", &[[1, 0, -1, 2]], "opens from (1, 0)"),
        ("Item gate", &[DOOR], "needs bow"),
        ("Barrier, open when on", &[DOOR], "needs water"),
        ("Barrier, open when off", &[DOOR], "needs not water"),
    ];
    let mut user = with_switch();
    for (entry, path, gate) in cases {
        assert_eq!(user.click(entry).drag(path).gates(), [gate, "", ""]);
        assert_eq!(user.press("Ctrl+Z").gates(), ["", "", ""]);
    }
    user.click("Item gate").click("Gate item").click("Ice boots gate").drag(&[DOOR]);
    assert_eq!(user.gates()[0], "needs ice-boots");
}

#[test]
fn the_palette_keeps_still_whatever_is_taken_up_and_a_gated_door_is_not_called_open() {
    let mut user = User::with_text(CELLAR);
    let place = user.find("Red key").rect();
    for entry in ["Small key", "Ledge", "Short cut door", "Item gate", "Switch", "Decoration", "Small-key lock"] {
        assert_eq!(user.click(entry).find("Red key").rect(), place, "{entry}");
    }
    assert_eq!(user.drag(&[DOOR]).find("Type").value().as_deref(), Some("Small-key lock"));
}

#[test]
fn a_staircase_takes_a_ledge_which_is_turned_round() {
    let mut user = User::with_text(CELLAR);
    user.press("S").drag(&[[0, 0, 1, 1], [1, 0, 5, 1]]).click("Ledge").drag(&[[1, 0, 5, 1]]);
    assert_eq!(user.gates()[3], "leads only from (1, 0)");
    assert_eq!(user.press("U").gates()[3], "leads only from (0, 0)");
    assert_eq!(user.click("Turn round").gates()[3], "leads only from (1, 0)");
}

#[test]
fn the_status_line_the_picker_and_the_eraser_know_gates() {
    let mut user = with_switch();
    user.click("Barrier, open when off").drag(&[DOOR]).expect("This door needs not water.");
    let switch = user.position(SWITCH);
    user.send([Event::PointerMoved(switch)]).expect("This water switch moves 1 gate.");
    user.fill("Its name", "lava").press("I").drag(&[DOOR]).drag(&[[2, 0, 7, 2]]);
    assert_eq!(user.find("Its name").value().as_deref(), Some("water"));
    assert_eq!(user.press("E").drag(&[DOOR]).gates(), ["", "", "needs not water"]);
}

#[test]
fn the_inspector_edits_all_four_fields_and_they_outlast_flips_types_and_saving() {
    let mut user = with_switch();
    user.select(DOOR).fill("Needs", "water or bombs").click("Uses up").click("One small key");
    user.click("Leads").click("Only from the left, (0, 0)").click("Short cut").click("Opens from the left, (0, 0)");
    user.click("Type").click("Cracked").press("Ctrl+A").press("H").press("Ctrl+S");
    let user = User::with_text(&user.stored("level.json"));
    let gate = "needs water or bombs, uses up one small key, leads only from (3, 0), opens from (3, 0)";
    assert_eq!(user.gates(), ["", "", gate]);
    assert_eq!(user.map().doors[2].kind, DoorKind::Cracked);
}

#[test]
fn a_condition_is_completed_by_keys_and_by_mouse() {
    let mut user = with_switch();
    user.select(DOOR).type_in("Needs", "wa").send([]).expect("Write water");
    assert!(!user.sees("Write bombs"));
    user.press("Tab").press("ArrowDown").press("ArrowDown").press("Enter").write("(b").press("Enter");
    user.click_with_pointer("Write and").click_with_pointer("Write red-key").write(")").press("Enter");
    assert_eq!(user.gates()[0], "needs water or bombs and red-key");
    assert!(!user.sees("Write and"));
}

#[test]
fn text_that_is_no_condition_is_kept_with_its_error_and_so_is_the_old_condition() {
    let mut user = with_switch();
    user.select(DOOR).fill("Needs", "bombs").type_in("Needs", "water").write(" && (").expect("`&` is written `and`");
    assert_eq!(user.gates()[0], "needs bombs");
    user.drag(&[[2, 0, 0, 0]]).drag(&[DOOR]).expect("`&` is written `and`");
    assert_eq!(user.find("Needs").value().as_deref(), Some("water && ("));
    user.fill("Needs", "watre").expect("Did you mean water?");
    user.type_in("Needs", " ").press("Enter");
    assert_eq!(user.gates()[0], "");
}

#[test]
fn a_key_is_caged_and_a_switch_is_renamed_with_its_gates() {
    let mut user = with_switch();
    user.click("Barrier, open when on").drag(&[DOOR]).fill("Its name", "ice").drag(&[[2, 0, 7, 2]]);
    user.select([1, 0, 2, 1]).fill("Needs", "not water").drag(&[SWITCH]).expect("Red key in (1, 0)");
    user.type_in("Called", "bow").send([]).expect("is the name of an item");
    user.type_in("Called", "ice").write("berg").press("Enter").click("A stroke").click("Only sets it on");
    assert_eq!(user.room(0, 0).things[0].kind, ThingKind::Switch { name: "iceberg".into(), sets: Some(true) });
    assert_eq!(user.gates(), ["needs iceberg", "", "needs ice"]);
    assert_eq!(user.room(1, 0).things[0].needs.as_ref().unwrap().to_string(), "not iceberg");
    user.click("Door from (0, 0) to (1, 0)");
    assert!(user.document().selection().contains(Target::door(Cell::new(0, 0), Cell::new(1, 0))));
}

#[test]
fn a_selected_switch_has_lines_to_what_it_moves() {
    let shapes_added_by_selecting = |user: &mut User| {
        let vertices = |user: &User| {
            let shapes = user.harness.output().shapes.clone();
            let canvas = user.find("Canvas").rect();
            let on_canvas = shapes.into_iter().filter(|shape| canvas.expand(1.0).contains_rect(shape.clip_rect));
            let meshes = user.harness.ctx.tessellate(on_canvas.collect(), 1.0);
            let count = |clipped: &egui::ClippedPrimitive| {
                if let egui::epaint::Primitive::Mesh(mesh) = &clipped.primitive { mesh.vertices.len() } else { 0 }
            };
            meshes.iter().map(count).sum::<usize>()
        };
        let selected = vertices(user.select(SWITCH));
        selected - vertices(user.press("Escape"))
    };
    let mut user = with_switch();
    let alone = shapes_added_by_selecting(&mut user);
    user.click("Barrier, open when on").drag(&[DOOR]);
    assert!(shapes_added_by_selecting(&mut user) > alone);
}

#[test]
fn a_trap_is_stepped_through_watched_and_fixed() {
    let mut user = with_trap();
    user.expect("Spending the only small key");
    user.click("Step by step").expect("The hero starts with nothing");
    user.click("Step on").click("Step on").expect("Step 2 of 2");
    user.expect("Open the way to (0, 1). That is the mistake.");
    user.click("Step back").expect("Take the small");
    user.click("Step back").expect("The hero starts with nothing");
    user.click("Step on").click("Watch it happen").expect("Back to the editor");
    user.expect("Spending the only small key");
    user.click("Back to the editor").click("Add a small key at (0, 1)").expect("Every rule is kept");
    assert!(!user.sees("Step back"));
    user.click("Prove").expect("Proven");
    assert!(!user.click("Watch").sees("Spending the only small key"));
}

#[test]
fn a_new_dungeon_offers_its_rules_and_the_free_ones_fold_away_what_they_do_not_read() {
    let mut user = User::with_text(CELLAR);
    user.press("Ctrl+N").expect("Rules for this dungeon");
    assert!(user.rules() == RuleSet::Classic && user.sees("Least rooms") && user.sees("Red section"));
    assert_eq!(user.click("Free").rules(), RuleSet::Free);
    assert!(!user.sees("Least rooms") && !user.sees("Red section"));
    user.click("Only for the classic rules").expect("Least rooms");
    assert!(!user.drag(&[[1, 1, 1, 1]]).sees("Rules for this dungeon"));
    assert_eq!(user.click("Classic").rules(), RuleSet::Classic);
}

#[test]
fn sections_are_derived_from_the_locks_in_one_step() {
    let mut user = User::with_text(&CELLAR.replace(r#""section": "red","#, ""));
    let before = user.text();
    user.run("derive sections").expect("Every rule is kept");
    let red = Some(Color::Red);
    assert!(user.map().rooms.iter().map(|room| room.section).eq([None, None, red, red]));
    assert_eq!(user.press("Ctrl+Z").text(), before);
}

#[test]
fn a_room_behind_gates_is_played_from() {
    let mut user = with_switch();
    user.click("Small key").drag(&[[0, 0, 5, 1]]).click("Small-key lock").drag(&[DOOR]);
    user.click("Barrier, open when on").drag(&[DOOR]).select([1, 0, 0, 0]).press("Shift+F5");
    assert!(user.harness.query_by_label("Game").is_some());
}

#[test]
fn the_arrows_step_through_a_trap_and_move_nothing() {
    let mut user = with_trap();
    let before = user.text();
    user.click("Step by step").press("Right").expect("Step 1 of 2");
    user.press("Right").press("Right").press("Left").expect("Step 1 of 2");
    assert_eq!(user.text(), before);
}

#[test]
fn a_gate_for_an_item_that_is_yet_to_be_placed_is_not_taken_for_a_slip() {
    let mut user = User::with_text(CELLAR);
    user.click("Item gate").drag(&[DOOR]).select(DOOR).expect("is called bow. Place it from the palette.");
}

#[test]
fn under_the_free_rules_the_sections_come_with_their_tool_and_move_nothing() {
    let mut user = User::with_text(CELLAR);
    let place = user.press("Ctrl+N").click("Free").find("Red key").rect();
    user.press("C").expect("Red section");
    assert_eq!(user.find("Red key").rect(), place);
}

//! Gates and switches: making them, and keeping them through every other edit.

use levelsmith_base::{Color, Condition, DoorKind, Gate, Item, ItemDef, Name, Role, ThingKind, is_valid};
use levelsmith_edit::completion::Completion;
use levelsmith_edit::{Clip, Command, GateStamp, Stamp, gate_in_words, map};

use super::*;

fn needing(condition: &str) -> GateStamp {
    GateStamp::needing(condition.parse().unwrap())
}

impl Desk {
    pub(crate) fn gate_with(&mut self, stamp: GateStamp, path: &[At]) {
        self.tools.gate = stamp;
        self.stroke(Tool::Gate, path);
    }

    pub(crate) fn put(&mut self, kind: ThingKind, at: At) {
        self.tools.stamp = Stamp::Thing(kind);
        self.stroke(Tool::Place, &[at]);
    }

    /// The gate of each door, and then of each staircase.
    fn gates(&self) -> Vec<String> {
        self.map().way_ids().map(|way| gate_in_words(self.map().gate(way))).collect()
    }
}

pub(crate) fn switch(name: &str) -> ThingKind {
    ThingKind::Switch { name: name.into(), sets: None }
}

#[test]
fn a_click_gates_the_nearest_wall_from_its_side_and_a_second_takes_that_back() {
    let mut desk = Desk::three_rooms();
    desk.gate_with(GateStamp::ledge(), &[[0, 0, 13, 3]]);
    assert_eq!(desk.gates(), ["leads only from (0, 0)", ""]);
    desk.stroke(Tool::Gate, &[[1, 0, 0, 3]]);
    desk.gate_with(GateStamp::small_key_lock(), &[[1, 0, 0, 3]]);
    assert_eq!(desk.gates(), ["uses up one small key, leads only from (1, 0)", ""]);
    desk.stroke(Tool::Gate, &[[1, 0, 0, 3]]);
    desk.document.run(Command::TurnRound).unwrap();
    assert_eq!(desk.gates(), ["leads only from (0, 0)", ""]);
    desk.stroke_with(Tool::Gate, RIGHT, &[[1, 0, 0, 3]]);
    assert_eq!(desk.gates(), ["", ""]);
}

#[test]
fn a_drag_gates_each_wall_that_it_crosses_and_opens_a_bare_one() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Room, &[[1, 1, 1, 1]]);
    let steps = desk.document.steps_done();
    desk.gate_with(GateStamp::short_cut(), &[[1, 1, 6, 3], [1, 0, 6, 3], [0, 0, 6, 3], [0, 1, 6, 3]]);
    assert_eq!(desk.doors(), [[[0, 0], [1, 0]], [[1, 0], [2, 0]], [[1, 0], [1, 1]]]);
    assert_eq!(desk.gates(), ["opens from (1, 0)", "", "opens from (1, 1)"]);
    assert_eq!(desk.document.steps_done(), steps + 1);
}

#[test]
fn a_staircase_is_gated_from_the_end_that_is_pressed_and_shift_joins_conditions() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Stairs, &[[0, 0, 1, 1], [2, 0, 2, 2]]);
    desk.gate_with(GateStamp::ledge(), &[[2, 0, 2, 2], [1, 0, 3, 3], [0, 0, 1, 1]]);
    desk.gate_with(needing("bow or wand"), &[[0, 0, 1, 1]]);
    desk.tools.gate = needing("not water");
    for _ in 0..2 {
        desk.stroke_with(Tool::Gate, SHIFT, &[[0, 0, 1, 1]]);
    }
    assert_eq!(desk.gates(), ["", "", "needs (bow or wand) and not water, leads only from (2, 0)"]);
}

#[test]
fn the_picker_takes_up_a_gate_and_the_eraser_takes_it_before_its_door() {
    let mut desk = Desk::three_rooms();
    desk.gate_with(needing("bow"), &[[0, 0, 13, 3]]);
    desk.tools.gate = GateStamp::ledge();
    desk.stroke(Tool::Picker, &[[0, 0, 13, 3]]);
    assert_eq!((desk.tools.tool, &desk.tools.gate), (Tool::Gate, &needing("bow")));
    desk.stroke(Tool::Eraser, &[[0, 0, 13, 3]]);
    assert_eq!(desk.gates(), ["", ""]);
    desk.stroke(Tool::Eraser, &[[0, 0, 13, 3]]);
    assert_eq!(desk.doors(), [[[1, 0], [2, 0]]]);
}

#[test]
fn a_direction_follows_the_end_of_its_staircase_and_is_never_lost_in_one_room() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Stairs, &[[0, 0, 1, 1], [1, 0, 2, 2]]);
    desk.gate_with(GateStamp::ledge(), &[[0, 0, 1, 1]]);
    desk.stroke(Tool::Select, &[[0, 0, 1, 1], [1, 0, 5, 5]]);
    assert_eq!(desk.map().stairs[0].from.room, Cell::new(0, 0));
    desk.stroke(Tool::Select, &[[0, 0, 1, 1], [2, 0, 5, 5]]);
    assert_eq!(desk.gates()[2], "leads only from (2, 0)");
}

#[test]
fn gates_go_to_another_dungeon_with_their_declared_items_but_not_to_a_stage_or_a_room_set() {
    let mut from = Desk::three_rooms();
    from.document.edit("Declare", |it| it.meta_mut().defs.items.insert("hook".into(), ItemDef::new(None, None)));
    from.gate_with(needing("hook"), &[[1, 0, 13, 3]]);
    from.gate_with(GateStamp::ledge(), &[[2, 0, -1, 3]]);
    from.put(switch("water"), [1, 0, 2, 2]);
    from.select_rooms(&[[1, 0], [2, 0]]);
    let clip = Clip::from_text(&Clip::of(&from.document).unwrap().text()).unwrap();
    let pasted_into = |content| {
        let mut desk = Desk::with(content);
        clip.paste(&mut desk.document, Some(place([0, 2, 0, 0]))).unwrap();
        desk
    };
    let dungeon = pasted_into(Content::empty_level(LevelKind::Dungeon));
    assert_eq!(dungeon.gates(), ["needs hook, leads only from (1, 2)"]);
    assert!(dungeon.document.content().meta().defs.items.contains_key("hook"));
    assert_eq!(dungeon.room(0, 2).things[0].kind, switch("water"));
    for content in [Content::empty_level(LevelKind::Stage), Content::empty_room_set(None)] {
        let desk = pasted_into(content);
        assert!(!desk.map().has_gates() && desk.room(0, 2).things.iter().all(|it| it.kind != switch("water")));
    }
}

#[test]
fn gates_follow_the_last_switch_of_a_name() {
    let mut desk = Desk::three_rooms();
    desk.gate_with(needing("not water or bow"), &[[0, 0, 13, 3]]);
    let places = [[0, 0, 1, 1], [2, 0, 1, 1]];
    for at in places {
        desk.put(switch("water"), at);
    }
    assert_eq!(map::moved_by_switch(desk.map(), "water"), [Target::door(Cell::new(0, 0), Cell::new(1, 0))]);
    for (at, gate) in places.into_iter().zip(["needs not water or bow", "needs not 'high tide' or bow"]) {
        desk.document.edit_map("Rename", |map| map::rename_switches(map, &[Target::Thing(place(at))], "high tide"));
        assert_eq!(desk.gates()[0], gate);
    }
}

#[test]
fn a_key_that_is_placed_again_keeps_its_condition() {
    let mut desk = Desk::three_rooms();
    desk.put(ThingKind::Key(Color::Red), [0, 0, 1, 1]);
    desk.document.edit_map("Shut in", |map| map.rooms[0].things[0].needs = Some(Condition::named("bow").into()));
    desk.stroke(Tool::Place, &[[2, 0, 1, 1]]);
    assert_eq!(desk.room(2, 0).things[0].needs.as_deref(), Some(&Condition::named("bow")));
}

#[test]
fn gates_ask_for_what_a_withdrawn_item_was_like() {
    let mut desk = Desk::three_rooms();
    let def = ItemDef::new(Some(Item::Bow), None);
    desk.document.edit("Declare", |it| it.meta_mut().defs.items.insert("sling".into(), def));
    desk.gate_with(needing("sling"), &[[0, 0, 13, 3]]);
    let effects = map::effects_of_defs(desk.document.content(), &Default::default());
    assert_eq!(effects, ["1 × way that needs sling: to one that needs bow"]);
}

#[test]
fn the_sections_that_are_derived_keep_the_rules_of_generated_dungeons() {
    for seed in 0..60 {
        let mut desk = Desk::with(generated(LevelKind::Dungeon, seed));
        desk.document.edit_map("Spoil", |map| {
            for room in &mut map.rooms {
                room.section = Some(Color::White);
            }
        });
        desk.document.run(Command::DeriveSections).unwrap();
        let problems = desk.document.content().problems();
        assert!(is_valid(&problems), "seed {seed}: {problems:?}");
        assert_eq!(desk.document.steps_done(), 2);
    }
}

#[test]
fn sections_are_derived_before_their_keys_are_placed_but_not_without_a_start() {
    let mut desk = Desk::three_rooms();
    for (color, wall) in [(Color::Green, [0, 0, 13, 3]), (Color::Red, [1, 0, 13, 3])] {
        desk.tools.door = DoorKind::Locked(color.into());
        desk.stroke(Tool::Door, &[wall]);
    }
    assert!(desk.document.run(Command::DeriveSections).unwrap_err().to_string().contains("start"));
    desk.document.edit_map("Start", |map| map.rooms[0].role = Some(Role::Start));
    desk.document.run(Command::DeriveSections).unwrap();
    assert!(desk.map().rooms.iter().map(|room| room.section).eq([None, Some(Color::Green), Some(Color::Red)]));
}

#[test]
fn completion_offers_what_may_stand_at_the_cursor() {
    let mut desk = Desk::three_rooms();
    desk.put(switch("high tide"), [0, 0, 1, 1]);
    desk.put(ThingKind::Key(Color::Red), [0, 0, 2, 1]);
    desk.put(ThingKind::Item(Name::BuiltIn(Item::SmallKey)), [0, 0, 3, 1]);
    let cases: [(&str, &[&str], &str); 8] = [
        ("|", &["'high tide'", "red-key", "small-key", "not"], "'high tide' |"),
        ("KEY|", &["red-key", "small-key"], "red-key |"),
        ("red-key |", &["and", "or"], "red-key and |"),
        ("é or not |", &["'high tide'"], "é or not 'high tide' |"),
        ("'high t|", &["'high tide'"], "'high tide' |"),
        ("(sm|a) or b", &["small-key"], "(small-key|) or b"),
        ("(a or b)|", &["and", "or"], "(a or b) and |"),
        ("gem >= |", &[], "gem >= |"),
    ];
    for (typed, words, completed) in cases {
        let mut cursor = typed.chars().position(|letter| letter == '|').unwrap();
        let mut text = typed.replace('|', "");
        let completion = Completion::at(&text, cursor, desk.document.any_content());
        assert_eq!(completion.suggestions.iter().map(|it| &it.word).collect::<Vec<_>>(), words, "{typed}");
        if let Some(first) = completion.suggestions.first() {
            cursor = completion.accept(first, &mut text);
        }
        let mut letters: Vec<char> = text.chars().collect();
        letters.insert(cursor, '|');
        assert_eq!(String::from_iter(letters), completed);
    }
}

#[test]
fn a_ledge_and_a_short_cut_on_one_way_agree() {
    let mut gate = Gate::default();
    GateStamp::ledge().put_on(&mut gate, Cell::new(0, 0), false);
    GateStamp::short_cut().put_on(&mut gate, Cell::new(1, 0), false);
    assert_eq!(gate_in_words(&gate), "leads only from (1, 0), opens from (1, 0)");
}

//! What each gesture and command does to a level.

use levelsmith_base::{Color, Colors, DoorKind, Name, Role, Size, Species, SpeciesDef, Terrain, ThingKind, TileDef};
use levelsmith_edit::{Command, Progress, Stamp, fix_all, map};

use super::*;

#[test]
fn dragging_the_room_tool_joins_rooms_in_one_step() {
    let mut desk = Desk::three_rooms();
    assert_eq!(desk.doors(), [[[0, 0], [1, 0]], [[1, 0], [2, 0]]]);
    desk.stroke_with(Tool::Room, SHIFT, &[[0, 0, 1, 1], [0, 2, 1, 1]]);
    assert_eq!((desk.map().rooms.len(), desk.doors().len()), (5, 2));
    desk.stroke_with(Tool::Room, RIGHT, &[[1, 0, 1, 1]]);
    assert_eq!((desk.map().rooms.len(), desk.doors().len()), (4, 0));
    assert!(desk.document.history().eq(["Add rooms", "Add rooms", "Delete rooms"]));
}

#[test]
fn the_grid_grows_for_a_room_just_outside_it_only() {
    let mut desk = Desk::three_rooms();
    for cell in [[6, 0], [20, 0], [-2, 0]] {
        desk.stroke(Tool::Room, &[[cell[0], cell[1], 1, 1]]);
    }
    assert_eq!((desk.map().grid, desk.map().rooms.len()), (Size::new(7, 6), 4));
}

#[test]
fn the_painting_tools_draw_their_shapes() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Brush, &[[0, 0, 0, 2], [0, 0, 2, 2], [0, 0, 2, 0]]);
    desk.stroke(Tool::Line, &[[0, 0, 4, 0], [0, 0, 12, 6], [0, 0, 7, 3]]);
    desk.stroke(Tool::Rectangle, &[[0, 0, 10, 4], [0, 0, 0, 0], [0, 0, 12, 5]]);
    desk.tools.tile = '~';
    desk.stroke(Tool::Fill, &[[0, 0, 0, 0]]);
    desk.stroke(Tool::Eraser, &[[0, 0, 11, 4]]);
    let expected =
        ["~~#.#........", "~~#..#.......", "###...#......", ".......#.....", "..........#.#", "..........###"];
    assert_eq!(desk.rows(0, 0)[..6], expected);
    desk.stroke(Tool::Picker, &[[0, 0, 2, 2]]);
    assert_eq!((desk.tools.tool, desk.tools.tile), (Tool::Brush, '#'));
}

#[test]
fn mirrors_paint_all_four_corners() {
    let mut desk = Desk::three_rooms();
    desk.tools.mirror_x = true;
    desk.tools.mirror_y = true;
    desk.stroke(Tool::Brush, &[[1, 0, 1, 0]]);
    assert_eq!([&desk.rows(1, 0)[0], &desk.rows(1, 0)[6]], [".#.........#."; 2]);
}

#[test]
fn an_aborted_gesture_leaves_nothing() {
    let mut desk = Desk::three_rooms();
    let before = desk.text();
    for tool in [Tool::Brush, Tool::Room, Tool::Select, Tool::Stairs, Tool::Section] {
        desk.hold(tool, Grip::default(), &[[0, 0, 1, 1], [if tool == Tool::Stairs { 1 } else { 3 }, 0, 2, 2]]);
        assert_ne!(desk.text(), before, "{tool:?}");
        desk.tools.cancel(&mut desk.document);
        assert_eq!((desk.text(), desk.document.history().len()), (before.clone(), 1), "{tool:?}");
    }
}

#[test]
fn clicks_on_a_wall_make_change_and_remove_its_door() {
    let mut desk = Desk::three_rooms();
    let mut click = |kind, grip| {
        desk.tools.door = kind;
        desk.stroke_with(Tool::Door, grip, &[[0, 0, 13, 3]]);
        desk.map().door(Cell::new(0, 0), Cell::new(1, 0)).map(|door| door.kind)
    };
    let [red, blue] = [Color::Red, Color::Blue].map(|color| DoorKind::Locked(color.into()));
    assert_eq!(click(red, Grip::default()), Some(red));
    assert_eq!(click(blue, SHIFT), Some(DoorKind::Locked(Colors::from_iter([Color::Red, Color::Blue]))));
    assert_eq!(click(DoorKind::Cracked, Grip::default()), Some(DoorKind::Cracked));
    assert_eq!(click(DoorKind::Cracked, Grip::default()), None);
}

#[test]
fn dragging_the_door_tool_changes_only_the_walls_that_it_crosses() {
    let mut desk = Desk::three_rooms();
    desk.tools.door = DoorKind::Cracked;
    desk.stroke(Tool::Door, &[[1, 0, 1, 3], [1, 0, 9, 3], [2, 0, 3, 3]]);
    assert!(desk.map().doors.iter().map(|door| door.kind).eq([DoorKind::Open, DoorKind::Cracked]));
}

#[test]
fn moved_rooms_keep_the_doors_between_them_and_their_staircases() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Stairs, &[[0, 0, 1, 1], [2, 0, 3, 3]]);
    desk.stroke_with(Tool::Select, SHIFT, &[[1, 0, 5, 5], [2, 0, 5, 5]]);
    desk.stroke(Tool::Select, &[[1, 0, 5, 5], [0, 0, 5, 5], [3, 2, 5, 5]]);
    assert_eq!(desk.doors(), [[[3, 2], [4, 2]]]);
    assert_eq!(Place::from(desk.map().stairs[0].to), place([4, 2, 3, 3]));
    assert_eq!(desk.document.history().last(), Some("Move 2 rooms"));
    desk.document.undo();
    assert!(desk.document.selection().rooms().eq([Cell::new(1, 0), Cell::new(2, 0)]));
}

#[test]
fn a_room_that_is_dragged_away_and_back_keeps_its_doors_and_never_lands_on_another() {
    let mut desk = Desk::three_rooms();
    let before = desk.text();
    desk.stroke(Tool::Select, &[[1, 0, 5, 5], [1, 3, 5, 5], [1, 0, 4, 4], [2, 0, 5, 5]]);
    assert_eq!((desk.text(), desk.document.history().len()), (before, 1));
    assert!(desk.document.run(Command::MoveLeft).is_err());
}

#[test]
fn a_key_keeps_its_id_wherever_it_is_moved_or_placed_again() {
    let mut desk = Desk::three_rooms();
    desk.tools.stamp = Stamp::Thing(ThingKind::Key(Color::Red));
    desk.stroke(Tool::Place, &[[0, 0, 2, 2]]);
    let key = Target::Thing(place([0, 0, 2, 2]));
    desk.document.edit_map("Name", |map| key.extra_mut(map).unwrap().set_id(Some("ruby".into())));
    desk.stroke(Tool::Select, &[[0, 0, 2, 2], [1, 0, 4, 4]]);
    assert_eq!(desk.room(1, 0).things[0].extra.id(), Some("ruby"));
    desk.stroke(Tool::Place, &[[2, 0, 1, 1]]);
    assert_eq!((desk.room(1, 0).things.len(), desk.room(2, 0).things[0].extra.id()), (0, Some("ruby")));
}

#[test]
fn a_role_goes_with_its_spot() {
    let mut desk = Desk::three_rooms();
    desk.tools.stamp = Stamp::Role(Role::Start);
    desk.stroke(Tool::Place, &[[0, 0, 6, 3]]);
    desk.stroke(Tool::Select, &[[0, 0, 6, 3], [1, 0, 2, 2]]);
    assert_eq!((desk.room(0, 0).role, desk.room(1, 0).role_spot()), (None, Some(Tile::new(2, 2))));
}

#[test]
fn boxed_tiles_move_and_flip() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Brush, &[[0, 0, 0, 0], [0, 0, 1, 0]]);
    desk.stroke(Tool::SelectTiles, &[[0, 0, 0, 0], [0, 0, 3, 0]]);
    desk.stroke(Tool::SelectTiles, &[[0, 0, 0, 0], [0, 0, 2, 1]]);
    desk.document.run(Command::FlipAcross).unwrap();
    assert_eq!(desk.rows(0, 0)[..2], [".............", "....##......."]);
}

#[test]
fn a_generated_dungeon_is_still_valid_when_flipped() {
    let mut desk = Desk::with(generated(LevelKind::Dungeon, 3));
    let before = desk.text();
    for command in [Command::SelectAll, Command::FlipAcross, Command::FlipDown] {
        desk.document.run(command).unwrap();
    }
    assert_ne!(desk.text(), before);
    assert_eq!(desk.document.content().problems(), []);
}

#[test]
fn resized_rooms_stay_centred_and_lose_no_thing() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Brush, &[[0, 0, 6, 3]]);
    desk.stroke(Tool::Place, &[[0, 0, 12, 6]]);
    desk.document.edit_map("Resize", |map| map::resize_rooms(map, Size::new(5, 5)));
    assert_eq!((desk.rows(0, 0)[2].as_str(), desk.room(0, 0).things[0].at), ("..#..", Tile::new(4, 4)));
}

#[test]
fn a_withdrawn_name_becomes_what_it_was_like() {
    let mut desk = Desk::three_rooms();
    desk.document.edit("Declare", |content| {
        content.meta_mut().defs.species.insert("goblin".into(), SpeciesDef::new(Species::Archer, None));
        content.meta_mut().defs.tiles.insert('T', TileDef::new(Terrain::Water, None));
    });
    desk.tools.tile = 'T';
    desk.tools.stamp = Stamp::Thing(ThingKind::Enemy(Name::Own("goblin".into())));
    desk.stroke(Tool::Brush, &[[0, 0, 0, 0]]);
    desk.stroke(Tool::Place, &[[0, 0, 2, 2]]);
    assert!(desk.rows(0, 0)[0].starts_with('T'));
    desk.document.edit("Withdraw", |content| map::change_defs(content, |defs| *defs = Default::default()));
    assert!(desk.rows(0, 0)[0].starts_with('~'));
    assert_eq!(desk.room(0, 0).things[0].kind, ThingKind::Enemy(Species::Archer.into()));
}

#[test]
fn fixes_alone_lead_from_nothing_to_a_valid_level_with_no_rule_waived() {
    for kind in [LevelKind::Dungeon, LevelKind::Stage] {
        let mut level = Content::empty_level(kind).level().unwrap().clone();
        assert!(!fix_all(&mut level, &Progress::default()).is_empty());
        assert!(levelsmith_base::is_valid(&level.validate()), "{:?}", level.validate());
        assert_eq!(level.meta().allow, []);
    }
}

#[test]
fn no_two_commands_share_a_name_or_a_shortcut() {
    let mut names: Vec<&str> = Command::ALL.iter().flat_map(|it| it.shortcuts().chain([it.label()])).collect();
    names.sort_unstable();
    let repeated: Vec<_> = names.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    assert_eq!(repeated, ["Delete"], "only Delete is named after its own key");
}

#[test]
fn a_door_drag_that_comes_back_through_its_first_room_keeps_its_doors() {
    let mut desk = Desk::with(Content::empty_level(LevelKind::Dungeon));
    desk.stroke_with(Tool::Room, SHIFT, &[[0, 0, 6, 3], [2, 0, 6, 3]]);
    desk.stroke(Tool::Door, &[[1, 0, 12, 3], [2, 0, 6, 3], [1, 0, 6, 3], [0, 0, 6, 3]]);
    assert_eq!(desk.doors(), [[[0, 0], [1, 0]], [[1, 0], [2, 0]]]);
}

//! Copying between documents, and room sets on the canvas.

use levelsmith_base::{Role, SpotKind, ThingKind};
use levelsmith_edit::action::SelectionAction;
use levelsmith_edit::{Clip, Command, Stamp};
use levelsmith_level::{Save, built_in_room_set};

use super::*;

fn copy(from: &Desk, to: &mut Desk, at: At) {
    let text = Clip::of(&from.document).unwrap().text();
    Clip::from_text(&text).unwrap().paste(&mut to.document, Some(place(at))).unwrap();
}

#[test]
fn rooms_are_pasted_with_their_doors_and_staircases_where_there_is_space() {
    let mut from = Desk::three_rooms();
    let mut to = Desk::three_rooms();
    from.stroke(Tool::Stairs, &[[1, 0, 1, 1], [2, 0, 3, 3]]);
    from.select_rooms(&[[1, 0], [2, 0]]);
    copy(&from, &mut to, [0, 0, 0, 0]);
    assert_eq!(to.doors()[2..], [[[0, 1], [1, 1]]]);
    assert_eq!(Place::from(to.map().stairs[0].to), place([1, 1, 3, 3]));
    assert_eq!(to.document.selection().describe(), "2 rooms");
}

#[test]
fn a_duplicate_takes_neither_the_id_nor_the_role() {
    let mut desk = Desk::three_rooms();
    desk.document.edit_map("Name", |map| {
        map.rooms[0].role = Some(Role::Start);
        map.rooms[0].extra.set_id(Some("hall".into()));
        map.rooms[0].strength = 7;
    });
    desk.select_rooms(&[[0, 0]]);
    desk.document.run(Command::Duplicate).unwrap();
    let copy = desk.room(0, 1);
    assert_eq!((copy.role, copy.extra.id(), copy.strength), (None, None, 7));
}

#[test]
fn tiles_and_things_are_pasted_at_the_pointer_and_kept_in_the_room() {
    let mut from = Desk::three_rooms();
    let mut to = Desk::three_rooms();
    from.stroke(Tool::Brush, &[[0, 0, 1, 1], [0, 0, 3, 1]]);
    from.stroke(Tool::SelectTiles, &[[0, 0, 1, 1], [0, 0, 3, 1]]);
    copy(&from, &mut to, [1, 0, 12, 0]);
    assert_eq!(to.rows(1, 0)[0], "..........###");
    from.stroke(Tool::Place, &[[0, 0, 5, 5]]);
    copy(&from, &mut to, [2, 0, 2, 3]);
    assert_eq!(to.room(2, 0).things[0].at, Tile::new(2, 3));
}

#[test]
fn a_stage_takes_only_what_it_can_hold() {
    let mut from = Desk::with(generated(LevelKind::Dungeon, 1));
    let mut to = Desk::with(Content::empty_level(LevelKind::Stage));
    from.document.run(Command::SelectAll).unwrap();
    copy(&from, &mut to, [0, 0, 0, 0]);
    assert_eq!(to.map().rooms.len(), from.map().rooms.len());
    assert_eq!(Content::from_text(&to.text()).as_ref(), Some(to.document.content()));
}

#[test]
fn other_text_is_refused() {
    assert!(Clip::from_text("hello").is_err());
    assert!(Clip::from_text(&generated(LevelKind::Pill, 1).to_text()).is_err());
}

#[test]
fn the_built_in_room_sets_come_back_from_the_board_unchanged() {
    for set in LevelKind::ALL.iter().filter_map(|&kind| built_in_room_set(kind)) {
        assert_eq!(Desk::with(Content::RoomSet(set.clone().into())).text(), set.to_text());
    }
}

#[test]
fn a_room_that_is_added_to_a_set_gets_a_name_and_spots() {
    let mut from = Desk::three_rooms();
    let mut to = Desk::with(Content::empty_room_set(None));
    from.stroke(Tool::Place, &[[0, 0, 2, 2]]);
    from.tools.stamp = Stamp::Thing(ThingKind::Marker("torch".into()));
    from.stroke(Tool::Place, &[[0, 0, 2, 2]]);
    from.tools.stamp = Stamp::Role(Role::Boss);
    from.stroke(Tool::Place, &[[0, 0, 6, 3]]);
    from.select_rooms(&[[0, 0]]);
    copy(&from, &mut to, [0, 0, 0, 0]);
    to.document.run(Command::Duplicate).unwrap();
    let Content::RoomSet(board) = to.document.content() else { panic!("a room set") };
    let rooms = board.room_set().rooms;
    assert!(rooms.iter().map(|room| &*room.name).eq(["room-1", "room-2"]));
    assert!(rooms[1].spots.iter().map(|spot| spot.kind).eq([SpotKind::Enemy, SpotKind::Role]));
    assert_eq!(rooms[1].species_on(rooms[1].spots[0]), Some(&levelsmith_base::Species::Slime.into()));
    assert_eq!(levelsmith_edit::RoomBoard::from(board.room_set()).room_set().rooms, rooms);
    assert_eq!((rooms[1].tags.join(","), rooms[1].markers.len()), ("boss".to_owned(), 1));
}

#[test]
fn a_cut_leaves_what_a_paste_could_not_bring_back() {
    let mut desk = Desk::three_rooms();
    desk.stroke(Tool::Stairs, &[[0, 0, 1, 1], [2, 0, 1, 1]]);
    desk.stroke(Tool::Place, &[[0, 0, 2, 2]]);
    desk.tools.stamp = Stamp::Role(Role::Boss);
    desk.stroke(Tool::Place, &[[0, 0, 3, 3]]);
    let before = desk.text();
    desk.stroke(Tool::SelectThings, &[[0, 0, 0, 0], [0, 0, 5, 5]]);
    assert_eq!(desk.document.selection().len(), 3);
    let clip = Clip::of(&desk.document).unwrap();
    desk.document.act_on_selection(SelectionAction::Cut).unwrap();
    assert!(desk.room(0, 0).things.is_empty());
    clip.paste(&mut desk.document, None).unwrap();
    assert_eq!(desk.text(), before);
}

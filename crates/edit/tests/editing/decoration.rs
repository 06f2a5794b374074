//! The decoration tool, and all that decoration must survive.

use levelsmith_base::{Decor, Size, Template};
use levelsmith_dungeon::generate::Part;
use levelsmith_edit::action::Axis;
use levelsmith_edit::{Clip, Command, DecorStamp, map};
use levelsmith_level::built_in_room_set;

use super::*;

const COLUMNS: u32 = 10;

impl Desk {
    fn decorate(&mut self, corners: [u32; 2], grip: Grip, path: &[At]) {
        self.tools.decor = DecorStamp::of_block("main", COLUMNS, corners);
        self.stroke_with(Tool::Decorate, grip, path);
    }

    fn lay(&mut self, tile: u32, at: At) {
        self.decorate([tile; 2], Grip::default(), &[at]);
    }

    fn decoration(&self, x: i32, y: i32) -> String {
        written(&self.room(x, y).decoration)
    }
}

/// Such as "7 at (1, 2)", with an `x`, a `y` and a `d` for the flips.
fn written(pieces: &[Decor]) -> String {
    let piece = |decor: &Decor| {
        let flips = [(decor.flip_x, "x"), (decor.flip_y, "y"), (decor.flip_diagonal, "d")];
        let flips: String = flips.into_iter().filter(|(is_on, _)| *is_on).map(|(_, letter)| letter).collect();
        format!("{}{flips} at {}", decor.tile, decor.at)
    };
    pieces.iter().map(piece).collect::<Vec<_>>().join("; ")
}

/// Its first room has a piece on the floor, and one on the left wall.
fn decorated() -> Desk {
    let mut desk = Desk::three_rooms();
    desk.lay(7, [0, 0, 1, 2]);
    desk.lay(8, [0, 0, -1, 3]);
    desk
}

#[test]
fn a_stroke_is_one_step_that_replaces_stacks_or_clears() {
    let mut desk = Desk::three_rooms();
    desk.decorate([7; 2], Grip::default(), &[[0, 0, 12, 1], [1, 0, 0, 1]]);
    assert_eq!(desk.decoration(0, 0), "7 at (12, 1); 7 at (13, 1)");
    assert_eq!(desk.decoration(1, 0), "7 at (-1, 1); 7 at (0, 1)");
    assert!(desk.document.history().eq(["Add rooms", "Decorate"]));
    desk.lay(8, [1, 0, 0, 1]);
    desk.decorate([9; 2], SHIFT, &[[1, 0, 0, 1]]);
    assert_eq!(desk.decoration(1, 0), "7 at (-1, 1); 8 at (0, 1); 9 at (0, 1)");
    desk.decorate([9; 2], RIGHT, &[[1, 0, 0, 1]]);
    assert_eq!(desk.decoration(1, 0), "7 at (-1, 1)");
    desk.stroke(Tool::Picker, &[[1, 0, -1, 1]]);
    assert_eq!((desk.tools.tool, written(desk.tools.decor.pieces())), (Tool::Decorate, "7 at (0, 0)".to_owned()));
    desk.stroke(Tool::Eraser, &[[1, 0, -1, 1]]);
    desk.stroke(Tool::Eraser, &[[0, 0, 12, 1]]);
    assert_eq!([desk.decoration(0, 0), desk.decoration(1, 0)], ["7 at (13, 1)", ""]);
}

#[test]
fn blocks_lie_side_by_side_and_are_mirrored_and_turned_whole() {
    let mut desk = Desk::three_rooms();
    desk.decorate([4, 3], Grip::default(), &[[0, 0, 1, 1], [0, 0, 3, 1]]);
    assert_eq!(desk.decoration(0, 0), "3 at (1, 1); 4 at (2, 1); 3 at (3, 1); 4 at (4, 1)");
    desk.tools.mirror_x = true;
    desk.decorate([3, 4], Grip::default(), &[[1, 0, 0, 0]]);
    assert_eq!(desk.decoration(1, 0), "3 at (0, 0); 4 at (1, 0); 4x at (11, 0); 3x at (12, 0)");

    let mut stamp = DecorStamp::of_block("main", COLUMNS, [3, 4]);
    stamp.turn();
    assert_eq!(written(stamp.pieces()), "3xd at (0, 0); 4xd at (0, 1)");
    stamp.turn();
    stamp.flip(Axis::TopBottom);
    assert_eq!(written(stamp.pieces()), "3x at (1, 0); 4x at (0, 0)");
}

#[test]
fn decoration_changes_no_rule_and_no_measure() {
    let level = generated(LevelKind::Dungeon, 2);
    let mut desk = Desk::with(level.clone());
    for room in &level.map().unwrap().rooms {
        desk.decorate([0, 89], Grip::default(), &[[room.at.x, room.at.y, -1, 0]]);
    }
    let decorated = desk.document.level().unwrap();
    assert!(decorated.map().unwrap().rooms.iter().all(|room| room.decoration.len() >= 80));
    assert_eq!((decorated.validate(), decorated.measures()), (level.validate(), level.measures()));
}

#[test]
fn it_is_flipped_and_resized_with_its_room() {
    let mut desk = decorated();
    desk.select_rooms(&[[0, 0]]);
    desk.document.run(Command::FlipAcross).unwrap();
    assert_eq!(desk.decoration(0, 0), "7x at (11, 2); 8x at (13, 3)");
    desk.document.edit_map("Resize", |map| map::resize_rooms(map, Size::new(15, 9)));
    assert_eq!(desk.decoration(0, 0), "7x at (12, 3); 8x at (15, 4)");
    desk.document.edit_map("Resize", |map| map::resize_rooms(map, Size::new(5, 5)));
    assert_eq!(desk.decoration(0, 0), "8x at (5, 2)", "the floor's is cut off with the floor");
}

#[test]
fn it_moves_floats_and_is_pasted_with_its_tiles() {
    let mut desk = decorated();
    desk.lay(9, [0, 0, 2, 2]);
    desk.stroke(Tool::SelectTiles, &[[0, 0, 1, 2]]);
    desk.document.run(Command::MoveRight).unwrap();
    assert_eq!(desk.decoration(0, 0), "7 at (2, 2); 8 at (-1, 3)");
    desk.document.run(Command::MoveRight).unwrap();
    desk.document.run(Command::FlipDown).unwrap();
    assert_eq!(desk.decoration(0, 0), "9 at (2, 2); 7y at (3, 2); 8 at (-1, 3)");
    let text = Clip::of(&desk.document).unwrap().text();
    Clip::from_text(&text).unwrap().paste(&mut desk.document, Some(place([2, 0, 5, 5]))).unwrap();
    assert_eq!(desk.decoration(2, 0), "7y at (5, 5)");
}

#[test]
fn it_goes_through_the_clipboard_into_a_room_set_and_its_file() {
    let mut from = decorated();
    from.select_rooms(&[[0, 0]]);
    let mut set = Desk::with(Content::empty_room_set(None));
    let text = Clip::of(&from.document).unwrap().text();
    Clip::from_text(&text).unwrap().paste(&mut set.document, None).unwrap();
    let reopened = Desk::with(Content::from_text(&set.text()).unwrap());
    assert_eq!(reopened.decoration(0, 0), "7 at (1, 2); 8 at (-1, 3)");
}

/// A generator whose every template has piece 1, and a level of it whose first room has the designer's piece 2 too.
fn from_decorated_set(kind: LevelKind) -> (Generator, Desk, Cell) {
    let mut set = built_in_room_set(kind).unwrap().clone();
    for Template { decoration, .. } in &mut set.rooms {
        *decoration = vec![Decor::new(Tile::new(1, -1), "main", 1)].into();
    }
    let generator = Generator::new(&Settings::new(kind), Some(&set)).unwrap();
    let mut desk = Desk::with(generator.generate(&1.into()).unwrap());
    assert!(desk.map().rooms.iter().all(|room| tiles_of(room) == [1]));
    let cell = desk.map().rooms.iter().find(|room| room.role.is_none()).unwrap().at;
    desk.lay(2, [cell.x, cell.y, 3, 3]);
    (generator, desk, cell)
}

fn tiles_of(room: &Room) -> Vec<u32> {
    let mut tiles: Vec<u32> = room.decoration.iter().map(|decor| decor.tile).collect();
    tiles.sort_unstable();
    tiles
}

#[test]
fn a_pinned_room_keeps_it() {
    for kind in [LevelKind::Dungeon, LevelKind::Stage] {
        let (generator, mut desk, cell) = from_decorated_set(kind);
        desk.select_rooms(&[cell.into()]);
        desk.document.run(Command::Pin).unwrap();
        let new = generator.regenerate(desk.document.level().unwrap(), &2.into()).unwrap();
        for room in &new.map().unwrap().rooms {
            assert_eq!(tiles_of(room), if room.at == cell { vec![1, 2] } else { vec![1] }, "{kind}");
        }
    }
}

#[test]
fn the_designers_own_stays_when_a_part_is_regenerated_and_a_templates_goes_with_its_floor() {
    let (generator, desk, cell) = from_decorated_set(LevelKind::Dungeon);
    let dungeon = desk.document.level().unwrap().as_dungeon().unwrap();
    for part in [Part::Floor(cell), Part::Enemies, Part::Locks] {
        let new = generator.as_dungeon().unwrap().regenerate(dungeon, part, &2.into()).unwrap();
        assert_eq!(tiles_of(new.map.room(cell).unwrap()), [1, 2]);
    }

    let (generator, desk, cell) = from_decorated_set(LevelKind::Stage);
    let generator = generator.as_stage().unwrap();
    let mut stage = desk.document.level().unwrap().as_stage().unwrap().clone();
    for name in generator.templates_for(&stage, cell) {
        generator.swap_template(&mut stage, cell, &name).unwrap();
        assert_eq!(tiles_of(stage.map.room(cell).unwrap()), [1, 2], "{name}");
    }
}

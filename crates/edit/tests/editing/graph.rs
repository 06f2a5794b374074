//! The edits of the Graph and Mission views.

use levelsmith_base::{Color, Direction, DoorKind, Item, ItemDef, Name, Rule, Size, Terrain, Thing, ThingKind};
use levelsmith_edit::graph::{Aim, GraphGesture, GraphPointer};
use levelsmith_edit::{Command, GateStamp, Refused, map};

use super::*;

pub(crate) fn on(aim: Aim, cell: [i32; 2]) -> GraphPointer {
    GraphPointer { aim, cell: Some(cell.into()), region: Vec::new() }
}

impl Desk {
    pub(crate) fn hold_in_graph(&mut self, tool: Tool, grip: Grip, path: &[GraphPointer]) -> Option<GraphGesture> {
        self.tools.tool = tool;
        let mut gesture = GraphGesture::press(&mut self.tools, &mut self.document, path[0].clone(), grip)?;
        for pointer in &path[1..] {
            gesture.drag(&self.tools, &mut self.document, pointer.clone());
        }
        Some(gesture)
    }

    fn drag_in_graph(&mut self, tool: Tool, from: [i32; 2], to: [i32; 2]) -> Result<(), Refused> {
        let gesture = self.hold_in_graph(tool, Grip::default(), &[on(Aim::Rooms, from), on(Aim::Rooms, to)]);
        gesture.unwrap().release(&self.tools, &mut self.document)
    }

    fn floor_problems(&self) -> Vec<String> {
        let of_floors = [Rule::RoomPlacement, Rule::RoomEntrances, Rule::RoomFloor, Rule::RoomBlocks, Rule::RoomSealed];
        let problems = self.document.content().problems().into_iter();
        problems.filter(|problem| of_floors.contains(&problem.rule)).map(|problem| problem.message).collect()
    }
}

#[test]
fn a_door_keeps_its_lock_gate_and_id_as_a_staircase_and_comes_back_as_it_was() {
    let locked = DoorKind::Locked([Color::Red, Color::Blue].into_iter().collect());
    for (kind, needs) in [(locked, "red-key and blue-key and bow"), (DoorKind::Cracked, "bombs and bow")] {
        let mut desk = Desk::three_rooms();
        desk.document.edit_map("Lock", |map| {
            let door = &mut map.doors[1];
            door.kind = kind;
            door.extra.set_id(Some("gate".into()));
            door.gate.needs = Some("bow".parse().unwrap());
            GateStamp::ledge().put_on(&mut door.gate, Cell::new(2, 0), false);
        });
        let before = desk.text();
        desk.drag_in_graph(Tool::Select, [2, 0], [4, 3]).unwrap();
        let stairs = &desk.map().stairs[0];
        assert_eq!(stairs.gate.needs.as_ref().unwrap().to_string(), needs);
        assert_eq!((stairs.gate.only_from, stairs.extra.id()), (Some(Cell::new(4, 3)), Some("gate")));
        desk.drag_in_graph(Tool::Select, [4, 3], [2, 0]).unwrap();
        assert_eq!(desk.text(), before);
    }
}

#[test]
fn a_cracked_wall_as_a_staircase_asks_for_whatever_is_like_bombs() {
    let mut desk = Desk::three_rooms();
    desk.document.edit("Declare", |content| {
        content.meta_mut().defs.items.insert("keg".into(), ItemDef::new(Some(Item::Bombs), None));
        let map = content.map_mut().unwrap();
        map.doors[1].kind = DoorKind::Cracked;
        map.rooms[0].things.push(Thing::new(Tile::new(1, 1), ThingKind::Item(Name::Own("keg".into()))));
    });
    desk.drag_in_graph(Tool::Select, [2, 0], [4, 3]).unwrap();
    assert_eq!(desk.map().stairs[0].gate.needs.as_ref().unwrap().to_string(), "keg");
}

#[test]
fn rooms_that_are_in_the_way_take_the_cells_that_are_left() {
    let mut desk = Desk::three_rooms();
    desk.document.edit_map("Number", |map| {
        for (number, room) in map.rooms.iter_mut().enumerate() {
            room.strength = number as u8 + 1;
        }
    });
    desk.select_rooms(&[[0, 0], [1, 0]]);
    desk.drag_in_graph(Tool::Select, [0, 0], [1, 0]).unwrap();
    assert!(desk.map().rooms.iter().map(|room| room.strength).eq([3, 1, 2]));
    assert_eq!((desk.doors(), desk.map().stairs.len()), (vec![[[1, 0], [2, 0]]], 1));
}

#[test]
fn a_new_door_is_dug_through_to_the_floor_and_what_stood_on_its_step_moves_aside() {
    let mut desk = Desk::three_rooms();
    let size = desk.map().room_size;
    desk.document.edit_map("Furnish", |map| {
        for tile in Tile::all_within(size).filter(|tile| tile.y > 4) {
            map.rooms[0].floor.set(tile, Terrain::Water);
        }
        map.rooms[1].things.push(Thing::new(size.doorstep(Direction::Down), ThingKind::Key(Color::Red)));
    });
    for x in [0, 1] {
        desk.drag_in_graph(Tool::Room, [x, 0], [x, 1]).unwrap();
    }
    assert_eq!(desk.floor_problems(), [""; 0]);
    assert_eq!(desk.rows(0, 0)[5..], ["~~~~~~.~~~~~~"; 2]);
    assert_eq!(desk.room(1, 0).things[0].at.steps_to(size.doorstep(Direction::Down)), 1);
}

#[test]
fn floor_that_nobody_could_reach_before_is_left_alone() {
    let mut desk = Desk::three_rooms();
    desk.document.edit_map("Wall in", |map| {
        for tile in [Tile::new(1, 0), Tile::new(0, 1)] {
            map.rooms[0].floor.set(tile, Terrain::Solid);
        }
    });
    let before = desk.rows(0, 0);
    desk.drag_in_graph(Tool::Room, [0, 0], [0, 1]).unwrap();
    assert_eq!(desk.rows(0, 0), before);
}

#[test]
fn the_floors_of_generated_levels_stay_sound_however_their_rooms_are_joined_and_swapped() {
    for (kind, seeds) in [(LevelKind::Dungeon, &[7, 8, 17, 19][..]), (LevelKind::Stage, &[0])] {
        for &seed in seeds {
            let mut desk = Desk::with(generated(kind, seed));
            let count = desk.map().rooms.len();
            for number in 0..count {
                let [from, to] = [number, (number * 7 + 3) % count].map(|index| desk.map().rooms[index].at);
                let beside = from.step(Direction::ALL[number % 4]);
                for (tool, to) in [(Tool::Select, to), (Tool::Room, beside)] {
                    // Some are joined already.
                    _ = desk.drag_in_graph(tool, from.into(), to.into());
                    assert_eq!(desk.floor_problems(), [""; 0], "{kind} {seed}: {tool:?} from {from} to {to}");
                }
            }
            assert!(desk.document.history().len() > count);
        }
    }
}

#[test]
fn a_stage_takes_no_staircase() {
    let mut desk = Desk::with(Content::empty_level(LevelKind::Stage));
    desk.drag_in_graph(Tool::Room, [0, 0], [2, 0]).unwrap();
    assert!(desk.drag_in_graph(Tool::Room, [0, 0], [2, 0]).unwrap_err().to_string().contains("no staircases"));
    desk.drag_in_graph(Tool::Select, [2, 0], [3, 3]).unwrap();
    assert_eq!((desk.map().doors.len(), desk.map().stairs.len(), desk.document.history().len()), (1, 0, 2));
}

#[test]
fn the_grid_grows_up_and_left_in_one_step_and_directions_follow() {
    let mut desk = Desk::three_rooms();
    desk.document.edit_map("Ledge", |map| GateStamp::ledge().put_on(&mut map.doors[0].gate, Cell::new(1, 0), false));
    let before = desk.text();
    desk.stroke(Tool::Room, &[[0, 0, 1, 1], [-2, 0, 1, 1], [-2, -1, 1, 1]]);
    assert_eq!((desk.map().grid, desk.document.growth()), (Size::new(8, 7), [2, 1]));
    let ledge = desk.map().door(Cell::new(2, 1), Cell::new(3, 1)).unwrap();
    assert_eq!((ledge.gate.only_from, desk.map().rooms.len()), (Some(Cell::new(3, 1)), 6));
    desk.document.undo();
    assert_eq!((desk.text(), desk.document.growth()), (before, [0, 0]));
    desk.select_rooms(&[[1, 0]]);
    desk.document.run(Command::MoveUp).unwrap();
    assert!(
        desk.document.selection().rooms().eq([Cell::new(1, 0)]) && map::room_at(desk.map(), [0, 1].into()).is_some()
    );
}

#[test]
fn the_largest_grid_grows_no_further() {
    let mut desk = Desk::three_rooms();
    desk.document.edit_map("Widen", |map| map.grid.width = RoomMap::MOST_GRID_SIDE);
    let before = desk.text();
    for tool in [Tool::Room, Tool::Select] {
        assert!(desk.drag_in_graph(tool, [0, 0], [-1, 0]).is_err());
    }
    assert_eq!(desk.text(), before);
}

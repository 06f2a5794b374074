//! Documents, tools and commands, as the interface uses them.
#![allow(clippy::unwrap_used)]

mod clipboard;
mod decoration;
mod files;
mod gates;
mod graph;
mod missions;
mod pill;
mod playtest;
mod random;
mod renaming;
mod skins;
mod tools;

use levelsmith_base::{Cell, Room, RoomMap, Tile};
use levelsmith_edit::{Content, Document, Grip, Place, Pointer, Selection, Target, Tool, Toolbox};
use levelsmith_level::{Generator, Level, LevelKind, Settings};

/// A cell and a tile of it, as `[x, y, x, y]`. A tile just outside the floor is in the wall.
type At = [i32; 4];

const SHIFT: Grip = Grip { adds: true, erases: false, picks: false };
const RIGHT: Grip = Grip { adds: false, erases: true, picks: false };

fn place([x, y, column, row]: At) -> Place {
    Place::new(Cell::new(x, y), Tile::new(column, row))
}

fn generated(kind: LevelKind, seed: u64) -> Level {
    Generator::new(&Settings::new(kind), None).unwrap().generate(&seed.into()).unwrap()
}

struct Desk {
    document: Document,
    tools: Toolbox,
}

impl Desk {
    fn with(content: impl Into<Content>) -> Self {
        let document = Document::new(content);
        Self { tools: Toolbox::new(document.content()), document }
    }

    /// A dungeon whose rooms (0, 0) to (2, 0) are joined in a row.
    fn three_rooms() -> Self {
        let mut desk = Self::with(Content::empty_level(LevelKind::Dungeon));
        desk.stroke(Tool::Room, &[[0, 0, 6, 3], [2, 0, 6, 3]]);
        desk
    }

    fn pointer(&self, at: At) -> Pointer {
        Pointer::new(place(at).room, [at[2] as f32 + 0.5, at[3] as f32 + 0.5], self.map().room_size)
    }

    fn hold(&mut self, tool: Tool, grip: Grip, path: &[At]) {
        let pointers: Vec<Pointer> = path.iter().map(|&at| self.pointer(at)).collect();
        self.tools.tool = tool;
        self.tools.press(&mut self.document, pointers[0], grip);
        for &pointer in pointers[1..].iter() {
            self.tools.drag(&mut self.document, pointer);
        }
    }

    fn stroke_with(&mut self, tool: Tool, grip: Grip, path: &[At]) {
        self.hold(tool, grip, path);
        self.tools.release(&mut self.document);
    }

    fn stroke(&mut self, tool: Tool, path: &[At]) {
        self.stroke_with(tool, Grip::default(), path);
    }

    fn select_rooms(&mut self, cells: &[[i32; 2]]) {
        self.document.select(cells.iter().map(|&cell| Target::Room(cell.into())).collect::<Selection>());
    }

    fn map(&self) -> &RoomMap {
        self.document.map().unwrap()
    }

    fn room(&self, x: i32, y: i32) -> &Room {
        self.map().room(Cell::new(x, y)).unwrap()
    }

    fn rows(&self, x: i32, y: i32) -> Vec<String> {
        self.room(x, y).floor.text_rows().collect()
    }

    fn doors(&self) -> Vec<[[i32; 2]; 2]> {
        self.map().doors.iter().map(|door| door.between.map(Into::into)).collect()
    }

    fn text(&self) -> String {
        self.document.content().text()
    }
}

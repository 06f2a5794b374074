//! Somebody at the editor. Each action waits until the editor has finished with it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use levelsmith_base::{Cell, Room, RoomMap, Tile};
use levelsmith_edit::{Document, Place};
use levelsmith_editor::Editor;
use levelsmith_level::{Generator, Level, LevelKind, Save, Settings};
use tempfile::TempDir;

/// A cell and a tile of it, as `[x, y, x, y]`. A tile just outside the floor is in the wall.
pub(crate) type At = [i32; 4];

/// A valid dungeon: the start, a room with the red key and the bombs, and behind a red lock the boss and the chalice.
pub(crate) const CELLAR: &str = r#"{"format": "levelsmith", "version": 1, "kind": "dungeon", "difficulty": "normal",
  "grid": [4, 3], "room_size": [7, 5], "limits": {"rooms": [4, 12], "stairs": 2, "enemies": 4},
  "rooms": [
    {"at": [0, 0], "role": "start", "tiles": [".......", ".......", ".......", ".......", "......."]},
    {"at": [1, 0], "tiles": [".......", ".......", ".......", ".......", "......."], "things": [
      {"at": [2, 1], "type": "key", "color": "red"}, {"at": [4, 3], "type": "item", "name": "bombs"}]},
    {"at": [2, 0], "role": "boss", "section": "red",
     "tiles": [".......", ".......", ".......", ".......", "......."]},
    {"at": [3, 0], "role": "chalice", "section": "red",
     "tiles": [".......", ".......", ".......", ".......", "......."]}],
  "doors": [
    {"between": [[0, 0], [1, 0]], "type": "open"},
    {"between": [[1, 0], [2, 0]], "type": "locked", "keys": ["red"]},
    {"between": [[2, 0], [3, 0]], "type": "open"}]}"#;

pub(crate) fn generated(kind: LevelKind, seed: u64) -> Level {
    Generator::new(&Settings::new(kind), None).unwrap().generate(&seed.into()).unwrap()
}

pub(crate) struct User {
    pub(crate) harness: Harness<'static, Editor>,
    pub(crate) folder: TempDir,
    /// What the editor last put on the clipboard.
    pub(crate) clipboard: String,
    /// Stands still while the editor works, so that no test depends on the machine's speed.
    pub(crate) clock: f64,
}

impl User {
    /// Starts the editor with `files`, and with its home in `folder`.
    pub(crate) fn start(folder: TempDir, files: &[PathBuf]) -> Self {
        let home = folder.path().join("home");
        let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.001);
        let harness = builder.build_eframe(|creation| Editor::new(&creation.egui_ctx, &home, files));
        let mut user = Self { harness, folder, clipboard: String::new(), clock: 1.0 };
        user.settle();
        user
    }

    /// Starts it on `level.json`, which holds `text`.
    pub(crate) fn with_text(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.json");
        std::fs::write(&path, text).unwrap();
        Self::start(folder, &[path])
    }

    pub(crate) fn with_generated(kind: LevelKind, seed: u64) -> Self {
        Self::with_text(&generated(kind, seed).to_text())
    }

    /// Has the generator make what the library does by default.
    pub(crate) fn choose_classic(&mut self) -> &mut Self {
        self.click("Generator").click("Style");
        // The inspector, on the right, has rules of the same name.
        let leftmost = self.harness.query_all_by_label("Classic").min_by_key(|node| node.rect().left() as i32);
        leftmost.unwrap().click_accesskit();
        self.settle();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn step(&mut self) {
        self.harness.input_mut().time = Some(self.clock);
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    pub(crate) fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < Duration::from_secs(60), "waited in vain for {what} among {:?}", self.labels());
            std::thread::sleep(Duration::from_millis(4));
            self.step();
        }
    }

    pub(crate) fn settle(&mut self) {
        self.step();
        self.step();
        self.wait_until("the end of all work", |user| !user.harness.state().is_working());
        self.clock += 0.4;
        self.step();
    }

    fn labels(&self) -> Vec<String> {
        let text = |node: Node| node.accesskit_node().label().or_else(|| node.value());
        self.harness.root().children_recursive().filter_map(text).collect()
    }

    pub(crate) fn sees(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub(crate) fn expect(&self, text: &str) {
        assert!(self.sees(text), "{text:?} is not among {:?}", self.labels());
    }

    /// The topmost widget called `label`, or else the first whose text begins so.
    #[track_caller]
    pub(crate) fn find<'a>(&'a self, label: &'a str) -> Node<'a> {
        let is_widget = |node: &Node| node.accesskit_node().role() != Role::Label;
        let exact = self.harness.query_all_by_label(label).rfind(is_widget);
        let found = exact.or_else(|| self.harness.query_all_by_label_contains(label).next());
        found.unwrap_or_else(|| panic!("{label:?} is not among {:?}", self.labels()))
    }

    #[track_caller]
    pub(crate) fn click(&mut self, label: &str) -> &mut Self {
        self.find(label).click_accesskit();
        self.settle();
        self
    }

    /// Replaces the text of a field, and stays in it.
    #[track_caller]
    pub(crate) fn type_in(&mut self, label: &str, text: &str) -> &mut Self {
        self.find(label).focus();
        self.step();
        self.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.step();
        self
    }

    /// Replaces the text of a field, and presses Enter.
    #[track_caller]
    pub(crate) fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.type_in(label, text).press("Enter")
    }

    /// Types letters and digits as a keyboard does: each is a key, which may be a shortcut, and text.
    pub(crate) fn type_keys(&mut self, text: &str) -> &mut Self {
        for letter in text.chars().map(String::from) {
            let key = Key::from_name(&letter).unwrap();
            let event =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
            self.send([event(true), Event::Text(letter), event(false)]);
        }
        self
    }

    /// The text of a file in its folder.
    pub(crate) fn stored(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn choose_file(&mut self, path: &Path) -> &mut Self {
        self.fill("Path", path.to_str().unwrap())
    }

    /// Presses keys such as `Ctrl+Z`.
    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        let (held, key) = keys.rsplit_once('+').unwrap_or(("", keys));
        let modifiers = Modifiers { command: held.contains("Ctrl"), shift: held.contains("Shift"), ..Modifiers::NONE };
        let key = Key::from_name(key).unwrap();
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.send([event(true), event(false)])
    }

    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.harness.input_mut().events.extend(events);
        self.settle();
        self
    }

    /// Runs a command through the command palette.
    pub(crate) fn run(&mut self, command: &str) -> &mut Self {
        self.press("Ctrl+K").send([Event::Text(command.to_owned())]).press("Enter")
    }

    pub(crate) fn position(&self, [x, y, column, row]: At) -> Pos2 {
        self.harness.state().screen_position(Place::new(Cell::new(x, y), Tile::new(column, row))).unwrap()
    }

    pub(crate) fn drag_on_screen(&mut self, button: PointerButton, modifiers: Modifiers, path: &[Pos2]) -> &mut Self {
        let event = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        let mut events = vec![Event::PointerMoved(path[0]), event(path[0], true)];
        events.extend(path[1..].iter().map(|&at| Event::PointerMoved(at)));
        events.push(event(path[path.len() - 1], false));
        for event in events {
            self.harness.event(event);
        }
        self.settle();
        self
    }

    pub(crate) fn drag_with(&mut self, modifiers: Modifiers, path: &[At]) -> &mut Self {
        let path: Vec<Pos2> = path.iter().map(|&at| self.position(at)).collect();
        self.drag_on_screen(PointerButton::Primary, modifiers, &path)
    }

    /// With one place, a click.
    pub(crate) fn drag(&mut self, path: &[At]) -> &mut Self {
        self.drag_with(Modifiers::NONE, path)
    }

    pub(crate) fn document(&self) -> &Document {
        self.harness.state().document().unwrap()
    }

    pub(crate) fn steps(&self) -> Vec<&str> {
        self.document().history().collect()
    }

    pub(crate) fn text(&self) -> String {
        self.document().any_content().text()
    }

    pub(crate) fn map(&self) -> &RoomMap {
        self.document().map().unwrap()
    }

    pub(crate) fn room(&self, x: i32, y: i32) -> &Room {
        self.map().room(Cell::new(x, y)).unwrap()
    }

    /// A place in the room with this number in the map's list, on which nothing can stand: a corner of its wall.
    pub(crate) fn wall_of(&self, room: usize) -> At {
        let cell = self.map().rooms[room].at;
        [cell.x, cell.y, -1, -1]
    }
}

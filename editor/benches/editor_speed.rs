//! The editor's speed and memory on a dungeon of 2,500 rooms, beside one of 25 in the same run.
//!
//! A frame is all the editor's own work for one move of the pointer, with no window: layout, scene and triangles.
#![allow(clippy::unwrap_used)]

use std::time::Instant;

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use levelsmith_art::TILE;
use levelsmith_base::{Span, Terrain, Tile};
use levelsmith_edit::{Document, Place};
use levelsmith_editor::Editor;
use levelsmith_level::{Generator, Level, Options, Save, Settings};

const SIZES: [u32; 2] = [25, 2500];
const ROUNDS: usize = 60;
/// They include the zooms just short of which a map shows less, as a frame costs most there.
const ZOOMS: [f32; 13] = [2.0, 1.0, 0.76, 0.6, 0.51, 0.4, 0.32, 0.27, 0.19, 0.15, 0.1, 0.08, 0.05];
const OVERLAYS_THAT_START_OFF: [&str; 6] =
    ["Clusters", "Distance", "Enemy strength", "Access", "Route to the chalice", "Templates"];

fn dungeon(rooms: u32) -> Level {
    let mut options = levelsmith_dungeon::generate::Settings::default();
    options.rooms = Some(Span::exactly(rooms));
    Generator::new(&Settings::from(Options::Dungeon(options)), None).unwrap().generate(&1.into()).unwrap()
}

fn input(events: Vec<Event>) -> RawInput {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
    RawInput { screen_rect, events, ..RawInput::default() }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

struct Window {
    context: Context,
    editor: Editor,
    /// A tile of the room that has the most rooms near it.
    middle: Place,
    _home: tempfile::TempDir,
}

impl Window {
    fn open(level: &Level) -> Self {
        let home = tempfile::tempdir().unwrap();
        let context = Context::default();
        let rooms = &level.map().unwrap().rooms;
        let path = home.path().join("level.json");
        level.save(&path).unwrap();
        let crowd = |room: &&levelsmith_base::Room| rooms.iter().filter(|it| it.at.steps_to(room.at) <= 3).count();
        let middle = Place::new(rooms.iter().max_by_key(crowd).unwrap().at, Tile::new(0, 0));
        let mut window = Self { editor: Editor::new(&context, home.path(), &[path]), context, middle, _home: home };
        window.settle();
        window
    }

    /// Milliseconds.
    fn frame(&mut self, events: Vec<Event>) -> f64 {
        let input = input(events);
        let began = Instant::now();
        let mut output = self.context.run_ui(input, |ui| self.editor.show(ui));
        std::hint::black_box(self.context.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.textures_delta.clear();
        began.elapsed().as_secs_f64() * 1e3
    }

    fn settle(&mut self) {
        while (self.frame(Vec::new()), self.editor.is_working()).1 {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        self.frame(Vec::new());
    }

    fn press(&mut self, key: Key) {
        self.frame(vec![Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }]);
    }

    /// Clicks what has `label`.
    fn click(&mut self, label: &str) {
        self.context.enable_accesskit();
        let mut output = self.context.run_ui(input(Vec::new()), |ui| self.editor.show(ui));
        self.context.disable_accesskit();
        output.textures_delta.clear();
        let nodes = output.platform_output.accesskit_update.unwrap().nodes;
        let (_, node) = nodes.iter().find(|(_, node)| node.label() == Some(label)).unwrap();
        let bounds = node.bounds().unwrap();
        self.click_at(Pos2::new(bounds.x0.midpoint(bounds.x1) as f32, bounds.y0.midpoint(bounds.y1) as f32));
    }

    fn click_at(&mut self, pos: Pos2) {
        self.frame(vec![Event::PointerMoved(pos), button(pos, true), button(pos, false)]);
        self.settle();
    }

    fn turn_on_every_overlay(&mut self) {
        self.click("Overlays");
        for label in OVERLAYS_THAT_START_OFF {
            self.click(label);
        }
        self.press(Key::Escape);
        self.settle();
    }

    fn zoom(&self) -> f32 {
        (self.at(12).x - self.at(0).x) / (12.0 * TILE)
    }

    fn zoom_to(&mut self, zoom: f32) {
        self.frame(vec![Event::PointerMoved(self.at(6)), Event::Zoom(zoom / self.zoom())]);
        assert!((self.zoom() / zoom - 1.0).abs() < 0.01);
    }

    fn at(&self, column: usize) -> Pos2 {
        self.editor.screen_position(Place { tile: Tile::new(column as i32 % 13, 1), ..self.middle }).unwrap()
    }

    fn hover(&mut self, round: usize) -> f64 {
        self.frame(vec![Event::PointerMoved(self.at(round))])
    }

    /// The slowest frame of a stroke that paints or clears a row, while the last one is still being checked.
    fn stroke(&mut self, round: usize) -> f64 {
        self.press([Key::B, Key::E][round % 2]);
        let events = [button(self.at(0), true), Event::PointerMoved(self.at(6)), button(self.at(6), false)];
        events.into_iter().map(|event| self.frame(vec![event])).fold(0.0, f64::max)
    }
}

/// The windows take turns, and the best time of each counts, so that other work on the machine tells on neither.
fn compare(name: &str, windows: &mut [Window; 2], measure: fn(&mut Window, usize) -> f64) {
    let mut best = [f64::MAX; 2];
    for round in 0..ROUNDS {
        best = [0, 1].map(|size| best[size].min(measure(&mut windows[size], round)));
    }
    println!("{name:<28} {:>8.2} ms {:>8.2} ms {:>7.2}x", best[0], best[1], best[1] / best[0]);
}

/// What the process holds, in bytes, where the system tells.
fn resident() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?;
    kibibytes.parse::<f64>().ok().map(|size| size * 1024.0)
}

fn history(levels: &[Level; 2]) {
    const EDITS: usize = 10_000;
    // Both are kept to the end, so that neither reuses the other's memory.
    let mut documents = levels.clone().map(Document::new);
    let costs = documents.each_mut().map(|document| {
        let before = resident()?;
        for edit in 0..EDITS {
            document.edit_map("Paint", |map| {
                let floor = &mut map.rooms[edit % SIZES[0] as usize].floor;
                let tile = Tile::new(1, 1);
                floor.set(tile, if floor.get(tile) == Terrain::Water { Terrain::Floor } else { Terrain::Water });
            });
        }
        assert_eq!(document.history().len(), EDITS);
        Some((resident()? - before) / EDITS as f64)
    });
    if let [Some(small), Some(large)] = costs {
        println!("{:<28} {small:>9.0} B {large:>9.0} B {:>7.2}x", "memory an edit, of 10,000", large / small);
    }
}

fn frames(windows: &mut [Window; 2]) {
    compare("frame, each map whole", windows, Window::hover);
    for window in windows.iter_mut() {
        window.click_at(window.at(0));
        window.press(Key::Z);
    }
    for zoom in ZOOMS {
        for window in windows.iter_mut() {
            window.zoom_to(zoom);
        }
        compare(&format!("frame at {:.0}%", 100.0 * zoom), windows, Window::hover);
    }
    for window in windows.iter_mut() {
        window.zoom_to(2.0);
    }
    compare("slowest frame of a stroke", windows, Window::stroke);
}

fn main() {
    let mut levels = SIZES.map(dungeon);
    println!("{:<28} {:>5} rooms {:>5} rooms", "", SIZES[0], SIZES[1]);
    history(&levels);
    for skin in ["stone", "temple"] {
        for level in &mut levels {
            level.meta_mut().skin = Some(skin.to_owned());
        }
        println!("\n{skin}, with the default overlays");
        frames(&mut levels.each_ref().map(Window::open));
        println!("\n{skin}, with every overlay");
        let mut windows = levels.each_ref().map(Window::open);
        for window in &mut windows {
            window.turn_on_every_overlay();
        }
        frames(&mut windows);
    }
}

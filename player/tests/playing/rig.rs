//! A player in a scratch folder, whose time passes only when a test says so.

use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Ui};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use levelsmith_base::{Button, Buttons, Inputs};
use levelsmith_level::page::Contents;
use levelsmith_level::{AnyFile, Level, Replay, Save};
use levelsmith_player::{PadButton, Player};
use levelsmith_shell::Store;
use tempfile::TempDir;

/// Four rooms in a row: things to pick up, a slime, the boss and the chalice.
pub(crate) const CORRIDOR: &str = include_str!("../levels/corridor.json");
/// A puzzle that dropping the first pill wins.
pub(crate) const ONE_DROP: &str = include_str!("../levels/one-drop.json");

pub(crate) fn level(text: &str) -> Level {
    levelsmith_level::read(text).unwrap().into_level().unwrap()
}

pub(crate) struct Rig<State = Player> {
    pub(crate) harness: Harness<'static, State>,
    folder: TempDir,
    time: f64,
}

impl Rig {
    /// A player at its main menu.
    pub(crate) fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    pub(crate) fn in_folder(folder: TempDir) -> Self {
        let player = Player::new(folder.path().join("store"));
        Self::of(player, |ui, player| player.show(ui), folder)
    }

    /// A player that has opened `text` as the file `level.json`.
    pub(crate) fn playing(text: &str) -> Self {
        let mut rig = Self::new();
        rig.open(text);
        rig
    }

    /// The player of a web page that holds `contents`, with its store in `folder`.
    pub(crate) fn page(contents: Option<Contents>, folder: TempDir) -> Self {
        let player = Player::of_page(contents, Store::in_folder(folder.path().join("store"))).unwrap();
        Self::of(player, |ui, player| player.show(ui), folder)
    }

    /// Loads the page again, after what a browser does as it leaves one.
    pub(crate) fn reload(mut self, contents: Contents) -> Self {
        self.harness.state_mut().autosave();
        Self::page(Some(contents), self.folder)
    }

    pub(crate) fn status(&self) -> &str {
        self.harness.state().status()
    }

    pub(crate) fn open(&mut self, text: &str) {
        let path = self.path("level.json");
        std::fs::write(&path, text).unwrap();
        self.harness.state_mut().open(&path);
        self.settle();
    }

    pub(crate) fn open_file(&mut self, file: &impl Save) {
        self.open(&file.to_text());
    }

    /// Closes the window, and starts the player anew with the same folder.
    pub(crate) fn restart(mut self) -> Self {
        assert!(self.harness.state_mut().leave_game());
        Self::in_folder(self.folder)
    }

    /// Starts the player anew after it was killed, with no chance to save.
    pub(crate) fn crash(self) -> Self {
        Self::in_folder(self.folder)
    }

    pub(crate) fn pad(&mut self, pad: usize, button: PadButton, is_down: bool) {
        self.harness.state().press_pad(pad, button, is_down);
        self.settle();
    }

    pub(crate) fn tap_pad(&mut self, button: PadButton) {
        self.pad(0, button, true);
        self.pad(0, button, false);
    }

    /// The `data` of the one save in the store.
    pub(crate) fn saved(&self) -> serde_json::Value {
        let saves = self.saves();
        assert_eq!(saves.len(), 1, "{saves:?}");
        serde_json::from_slice::<serde_json::Value>(&std::fs::read(&saves[0]).unwrap()).unwrap()["data"].take()
    }

    /// Makes the one save's dungeon a later release's, and gives its path and its text.
    pub(crate) fn raise_saved_revision(&self) -> (PathBuf, String) {
        let path = self.saves().remove(0);
        let text = std::fs::read_to_string(&path).unwrap();
        let revision = format!("\"revision\": {}", levelsmith_dungeon::game::REVISION);
        let newer = text.replace(&revision, "\"revision\": 99");
        assert_ne!(newer, text);
        std::fs::write(&path, &newer).unwrap();
        (path, newer)
    }

    pub(crate) fn saves(&self) -> Vec<PathBuf> {
        std::fs::read_dir(self.path("store/saves")).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
    }
}

impl<State: 'static> Rig<State> {
    pub(crate) fn of(state: State, show: impl FnMut(&mut Ui, &mut State) + 'static, folder: TempDir) -> Self {
        let harness = Harness::builder().with_size([1296.0, 736.0]).with_max_steps(1).build_ui_state(show, state);
        let mut rig = Self { harness, folder, time: 1.0 };
        rig.settle();
        rig
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Shows one frame, `seconds` after the last.
    pub(crate) fn frame(&mut self, seconds: f64) {
        self.time += seconds;
        self.harness.input_mut().time = Some(self.time);
        self.harness.step();
    }

    /// Shows the frames in which a menu answers and the next screen appears. No time passes.
    pub(crate) fn settle(&mut self) {
        for _ in 0..3 {
            self.frame(0.0);
        }
    }

    /// Lets `ticks` pass, in long frames.
    pub(crate) fn wait(&mut self, mut ticks: u32) {
        while ticks > 0 {
            self.frame(f64::from(ticks.min(14)) / 60.0);
            ticks -= ticks.min(14);
        }
    }

    /// Queues an event for the next frame.
    pub(crate) fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
    }

    pub(crate) fn key(&mut self, key: Key, pressed: bool) {
        self.send(Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE });
    }

    /// Presses and releases `key` within one frame.
    pub(crate) fn tap(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
        self.settle();
    }

    pub(crate) fn hold(&mut self, key: Key, ticks: u32) {
        self.key(key, true);
        self.wait(ticks);
        self.key(key, false);
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Presses a dungeon's `inputs` on the keyboard, tick for tick.
    pub(crate) fn press_all(&mut self, inputs: &Inputs) {
        let keys = [
            (Button::Up, Key::W),
            (Button::Down, Key::S),
            (Button::Left, Key::A),
            (Button::Right, Key::D),
            (Button::Sword, Key::J),
            (Button::Item, Key::K),
            (Button::NextItem, Key::L),
        ];
        let mut held = Buttons::NONE;
        for (ticks, buttons) in inputs.runs().iter().map(|&(ticks, input)| (ticks, input.buttons)).chain([(0, held)]) {
            for (button, key) in
                keys.into_iter().filter(|&(button, _)| held.contains(button) != buttons.contains(button))
            {
                self.key(key, buttons.contains(button));
            }
            held = buttons;
            self.wait(ticks);
        }
    }

    pub(crate) fn click_at(&mut self, pos: Pos2) {
        self.send(Event::PointerMoved(pos));
        self.frame(0.0);
        for pressed in [true, false] {
            self.send(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
            self.frame(0.0);
        }
        self.settle();
    }

    /// Clicks the row or button called `label`.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) {
        self.click_at(self.control(label).rect().center());
    }

    #[track_caller]
    pub(crate) fn control<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        let mut nodes = self.harness.query_all_by_label(label);
        let control = nodes.find(|node| node.accesskit_node().role() != Role::Label);
        control.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.labels()))
    }

    /// What the row called `label` shows on its right.
    #[track_caller]
    pub(crate) fn value(&self, label: &str) -> String {
        self.control(label).value().unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn is_enabled(&self, label: &str) -> bool {
        !self.control(label).accesskit_node().is_disabled()
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true);
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    /// Where the one label is that has `text` in it.
    #[track_caller]
    pub(crate) fn place_of(&self, text: &str) -> egui::Rect {
        self.harness.get_by_label_contains(text).rect()
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub(crate) fn expect(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} among {:#?}", self.labels());
    }

    /// Waits for a game's ending, and goes on from it.
    #[track_caller]
    pub(crate) fn go_on(&mut self) {
        for _ in 0..40 {
            if !self.shows("Go on") {
                self.wait(14);
            }
        }
        self.choose("Go on");
    }

    /// Saves the replay from the menu that is open, and reads it back.
    #[track_caller]
    pub(crate) fn save_replay(&mut self) -> Replay {
        let path = self.path("replay.json");
        std::fs::remove_file(&path).ok();
        self.choose("Save the replay");
        self.type_text(path.to_str().unwrap());
        self.tap(Key::Enter);
        let AnyFile::Replay(replay) = levelsmith_level::load(path).unwrap().file else { panic!("not a replay") };
        *replay
    }

    /// Pauses a dungeon, and gives all that has been pressed in it.
    #[track_caller]
    pub(crate) fn recorded(&mut self) -> Vec<(u32, Vec<Button>)> {
        if !self.shows("Paused") {
            self.tap(Key::Tab);
        }
        self.save_replay().inputs.runs().iter().map(|&(ticks, input)| (ticks, input.buttons.into())).collect()
    }
}

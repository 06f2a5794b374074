//! Playing and proving inside the editor.

use egui::{CentralPanel, Color32, Frame, Panel, Ui};
use levelsmith_base::Cell;
use levelsmith_edit::{Content, Target};
use levelsmith_level::{Level, Replay, Save, Start};
use levelsmith_player::{FileDialog, Playtest};

use super::Editor;
use super::files::{file_stem, json_dialog};
use super::layout::RightPanel;
use crate::look::Colors;
use crate::look::widgets::{action_button, from_right, key_cap};
use crate::panels::proof::{Proved, Wish};

/// A start in the room at `cell`, with what a hero can have before entering it.
fn start_in(level: &Level, cell: Cell) -> Start {
    match level {
        Level::Dungeon(dungeon) => {
            let mut start = levelsmith_dungeon::game::Start::default();
            let rooms = dungeon.map.rooms.iter().zip(levelsmith_dungeon::measures::access(dungeon));
            if let Some((_, access)) = rooms.into_iter().find(|(room, _)| room.at == cell) {
                start.items = access.items.iter().filter_map(|name| dungeon.meta.defs.item_like(name)).collect();
                (start.room, start.keys) = (Some(cell), access.keys);
            }
            Start::Dungeon(start)
        }
        Level::Stage(_) => {
            let mut start = levelsmith_stage::game::Start::default();
            start.room = Some(cell);
            Start::Stage(start)
        }
        Level::Pill(_) => Start::Beginning,
    }
}

impl Editor {
    pub(super) fn play(&mut self, from_selection: bool) {
        let Some(document) = self.document() else { return };
        let room = document.selection().iter().next().map(Target::room).filter(|_| from_selection);
        self.playtest = match document.content().clone() {
            Content::Level(level) => {
                let start = room.map(|cell| start_in(&level, cell)).unwrap_or_default();
                if let Err(why) = levelsmith_level::AnyGame::new(&level, &Default::default(), &start) {
                    return self.warn(why);
                }
                Some(Playtest::level(level, start))
            }
            Content::Pack(pack) if pack.levels.is_empty() => return self.warn("Add a level to the pack first."),
            Content::Pack(pack) => Some(Playtest::pack(pack)),
            Content::RoomSet(_) => None,
        };
        self.context.request_repaint();
    }

    pub(super) fn watch(&mut self, replay: &Replay) {
        self.playtest = Some(Playtest::replay(replay));
        self.context.request_repaint();
    }

    pub(super) fn show_playtest(&mut self, ui: &mut Ui) {
        let title = self.document().map(|document| document.title()).unwrap_or_default();
        let bar = |ui: &mut Ui| {
            ui.label(title);
            from_right(ui, |ui| {
                key_cap(ui, "Esc");
                action_button(ui, None, "Back to the editor", false).clicked()
            })
        };
        let frame = Frame::new().fill(Colors::of(ui).bar).inner_margin(egui::Margin::symmetric(10, 4));
        let is_left = Panel::top("playtest").frame(frame).show(ui, |ui| ui.horizontal(bar).inner).inner;
        let game = CentralPanel::default().frame(Frame::new().fill(Color32::BLACK));
        if !game.show(ui, |ui| self.playtest.as_mut().is_some_and(|playtest| playtest.show(ui))).inner || is_left {
            self.playtest = None;
            ui.request_repaint();
        }
    }

    pub(super) fn prove(&mut self) {
        let Some(tab) = self.tab() else { return };
        let (id, revision, content) = (tab.id, tab.document.settled_revision(), tab.document.snapshot());
        self.right = RightPanel::Proof;
        self.start_job("Proving", move |progress| {
            let attempts = match &*content {
                Content::Pack(pack) => {
                    progress.set_total(pack.levels.len() as u64);
                    let attempts = pack.prove(|| progress.is_wanted()).inspect(|_| progress.advance());
                    attempts.take_while(|_| progress.is_wanted()).collect()
                }
                _ => content.level().map(|level| level.prove(|| progress.is_wanted())).into_iter().collect(),
            };
            let proved = Proved::new(revision, attempts);
            move |editor: &mut Self| _ = editor.tab_with(id).map(|tab| tab.proof = Some(proved))
        });
    }

    pub(super) fn use_proof(&mut self, wish: Wish) {
        let (Wish::Watch(number) | Wish::Save(number)) = wish;
        let Some(tab) = self.tab() else { return };
        let Some(replay) = tab.proof.as_ref().and_then(|it| it.attempts.get(number)).map(|it| it.replay.clone()) else {
            return;
        };
        if let Wish::Watch(_) = wish {
            return self.watch(&replay);
        }
        let dialog = json_dialog(FileDialog::save("Save replay", format!("{}-replay.json", file_stem(&tab.document))));
        self.ask_for_file(dialog, move |editor, path| editor.confirm_written(&path, replay.save(&path)));
    }
}

//! What each command does.

use levelsmith_dungeon::generate::Part;
use levelsmith_edit::{Clip, Command, Content, Document, Refused, fix_all};
use levelsmith_level::{LevelKind, Pack};

use super::layout::LeftPanel;
use super::{Editor, Front};
use crate::canvas::View;
use crate::tab::Tab;

impl Editor {
    pub(super) fn run(&mut self, command: Command) {
        let context = self.context.clone();
        if let Some(tab) = self.tab_mut() {
            let is_escape = command == Command::SelectNone;
            if tab.tools.is_busy() && (is_escape || command == Command::Undo) {
                return tab.tools.cancel(&mut tab.document);
            } else if tab.tools.is_busy() || is_escape && tab.bottle.cancel(&mut tab.document) {
                return;
            } else if command != Command::Paste && tab.is_bottle() && tab.bottle.offers(command) {
                return tab.bottle.run(command, "", &mut tab.document, &context);
            }
            tab.document.commit();
        }
        if Tab::offers(self.tab(), command) {
            self.run_in_editor(command);
        }
    }

    fn run_in_editor(&mut self, command: Command) {
        match command {
            Command::NewDungeon => self.start(Content::empty_level(LevelKind::Dungeon)),
            Command::NewBottle => self.start(Content::empty_level(LevelKind::Pill)),
            Command::NewStage => self.start(Content::empty_level(LevelKind::Stage)),
            Command::NewRoomSet => self.start(Content::empty_room_set(None)),
            Command::NewPack => self.start(Content::Pack(Pack::default())),
            Command::Open => self.ask_to_open(),
            Command::Import => self.ask_to_import(),
            Command::Save | Command::SaveAs => self.save_front(command == Command::SaveAs),
            Command::ExportJson | Command::ExportTiled | Command::ExportLdtk | Command::ExportDot => {
                self.export(command);
            }
            Command::ExportImage => self.export_image(),
            Command::Close => self.close(self.front),
            Command::NextTab => self.turn_tabs(1),
            Command::PreviousTab => self.turn_tabs(-1),
            Command::Quit => self.quit(),
            Command::Paste => self.context.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Command::AddToRoomSet => self.add_to_room_set(),
            Command::AddToPack => self.add_to_pack(),
            Command::FixAll => self.fix_all(),
            Command::Theme => {
                self.preferences.is_light = Some(self.context.theme() == egui::Theme::Dark);
                self.preferences.store();
            }
            Command::Palette => self.find_command(),
            Command::Welcome => self.bring_forward(Front::Welcome),
            Command::Keys => self.list_keys(),
            Command::Generate => self.generate(),
            Command::Regenerate => self.regenerate(command, None),
            Command::RegenerateEnemies => self.regenerate(command, Some(vec![Part::Enemies])),
            Command::RegenerateLocks => self.regenerate(command, Some(vec![Part::Locks])),
            Command::RegenerateFloors => {
                let rooms = self.document().into_iter().flat_map(|document| document.selection().rooms_touched());
                self.regenerate(command, Some(rooms.map(Part::Floor).collect()));
            }
            Command::Gallery => {
                self.gallery.get_or_insert_default();
                self.bring_forward(Front::Gallery);
            }
            Command::SaveSettings => self.save_settings(),
            Command::CopyCommandLine => {
                self.context.copy_text(self.command_line());
                self.tell("The gen-cli line is on the clipboard.");
            }
            Command::Play | Command::PlayHere => self.play(command == Command::PlayHere),
            Command::Prove => self.prove(),
            _ => {
                if command.tool().is_some_and(|tool| !tool.selects()) {
                    self.left = LeftPanel::Palette;
                }
                let context = self.context.clone();
                if let Some(Err(why)) = self.tab_mut().map(|tab| tab.run(command, &context)) {
                    self.warn(why);
                }
            }
        }
    }

    fn start(&mut self, content: Content) {
        self.add_tab(Document::new(content));
        self.left = LeftPanel::Palette;
    }

    fn turn_tabs(&mut self, by: isize) {
        let gallery = self.gallery.as_ref().map(|_| Front::Gallery);
        let fronts: Vec<Front> = self.tabs.iter().map(|tab| Front::Tab(tab.id)).chain(gallery).collect();
        let now = fronts.iter().position(|&front| front == self.front).unwrap_or(0) as isize;
        if let Some(next) = (now + by).checked_rem_euclid(fronts.len() as isize) {
            self.bring_forward(fronts[next as usize]);
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let context = self.context.clone();
        let Some(tab) = self.tab_mut().filter(|tab| !tab.tools.is_busy()) else { return };
        if tab.is_bottle() {
            return tab.bottle.run(Command::Paste, text, &mut tab.document, &context);
        }
        let at = tab.canvas.pointer.map(|pointer| pointer.place);
        if let Err(why) = Clip::from_text(text).and_then(|clip| clip.paste(&mut tab.document, at)) {
            self.warn(why);
        }
    }

    fn add_to_room_set(&mut self) {
        let Some((Ok(clip), map)) = self.document().map(|it| (Clip::of(it), it.map())) else { return };
        let (size, here) = (map.map(|map| map.room_size), self.front);
        let suits =
            |it: &Document| matches!(it.content(), Content::RoomSet(_)) && it.map().map(|it| it.room_size) == size;
        let open = self.tabs.iter().rfind(|tab| suits(&tab.document)).map(|tab| tab.id);
        let id = open.unwrap_or_else(|| self.add_tab(Document::new(Content::empty_room_set(size))));
        self.bring_forward(here);
        let Some(tab) = self.tab_with(id) else { return };
        tab.canvas.fit_all();
        match clip.paste(&mut tab.document, Some(Default::default())).map(|()| tab.document.title()) {
            Ok(title) => self.tell(format!("Added to the tab \"{title}\".")),
            Err(why) => self.warn(why),
        }
    }

    fn fix_all(&mut self) {
        let Some((tab, mut level)) = self.tab().and_then(|tab| Some((tab, tab.document.level()?.clone()))) else {
            return;
        };
        let (id, revision) = (tab.id, tab.document.settled_revision());
        self.start_job("Fixing", move |progress| {
            let made = fix_all(&mut level, progress);
            move |editor: &mut Self| {
                if made.is_empty() {
                    editor.warn("No problem has a fix, short of waiving its rule.");
                } else if editor.replace_level(id, revision, "Fix all", level) {
                    editor.tell(format!("Done: {}.", made.join("; ")));
                }
            }
        });
    }
}

impl Tab {
    fn run(&mut self, command: Command, context: &egui::Context) -> Result<(), Refused> {
        let canvas = &mut self.canvas;
        if let Some(tool) = command.tool() {
            (self.tools.tool, canvas.view) = (tool, View::Map);
            return Ok(());
        }
        match command {
            Command::Copy | Command::Cut => {
                context.copy_text(Clip::of(&self.document)?.text());
                if command == Command::Cut {
                    self.document.run(Command::Delete)?;
                }
            }
            Command::MirrorAcross => self.tools.mirror_x ^= true,
            Command::MirrorDown => self.tools.mirror_y ^= true,
            Command::ViewMap => canvas.view = View::Map,
            Command::ViewGraph => canvas.view = View::Graph,
            Command::ViewMission => canvas.view = View::Mission,
            Command::ZoomIn => canvas.viewport().zoom_by(1.5, None),
            Command::ZoomOut => canvas.viewport().zoom_by(1.0 / 1.5, None),
            Command::ZoomToFit => canvas.viewport().fit_all(),
            Command::ZoomToSelection => canvas.zoom_to(&self.document, self.document.selection()),
            Command::Grid => canvas.shows_grid ^= true,
            Command::Walkthrough => (canvas.step, canvas.view) = (canvas.step.xor(Some(0)), View::Map),
            Command::NextProblem => {
                let count = self.checks.problems().len().clamp(1, crate::panels::problems::MOST_LISTED);
                self.go_to_problem(self.checks.focused.map_or(0, |number| (number + 1) % count));
            }
            _ => _ = self.document.run(command)?,
        }
        Ok(())
    }
}

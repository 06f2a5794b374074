//! The welcome screen: ways to start, recent files and examples.

use egui::{Frame, RichText, ScrollArea, Ui, vec2};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::generate::Settings as DungeonSettings;
use levelsmith_edit::{Command, Content, Document};
use levelsmith_level::{Generator, Level, LevelKind, Options, Pack, Settings, built_in_room_set};
use levelsmith_pill::generate::Settings as PillSettings;

use super::Editor;
use super::chrome::NEW;
use crate::keys::shortcut_text;
use crate::look::Thumbnail;
use crate::look::widgets::{hint, list_row, section, sprite};

const WIDTH: f32 = 1010.0;
const LIST_WIDTH: f32 = 250.0;

pub(super) struct Example {
    words: [&'static str; 2],
    content: Content,
    thumbnail: Thumbnail,
}

impl Example {
    fn shown(content: &Content) -> Option<&Level> {
        if let Content::Pack(pack) = content { pack.levels.first() } else { content.level() }
    }
}

/// They are generated, so that they come with the program and are always what this release makes.
fn examples() -> Vec<Example> {
    let level = |options, seed: u64| Generator::new(&Settings::from(options), None).ok()?.generate(&seed.into()).ok();
    let dungeon =
        |difficulty, seed| level(Options::Dungeon(DungeonSettings::preset(difficulty)), seed).map(Content::from);
    let bottle = |number| level(Options::Pill(PillSettings::new(number, None)), 1).map(Content::from);
    let set = |kind| built_in_room_set(kind).map(|set| Content::RoomSet(set.clone().into()));
    let all = [
        (["A small dungeon", "A key or two, and no secrets"], dungeon(Difficulty::Easy, 1)),
        (["A large dungeon", "Staircases and secrets"], dungeon(Difficulty::Hard, 1)),
        (["A stage", "For the top-down shooter"], level(Options::Stage(Default::default()), 1).map(Content::from)),
        (["A campaign", "A pack of all three games"], Pack::generate(&2.into(), 3).ok().map(Content::Pack)),
        (["A bottle", "For the pill game"], bottle(4)),
        (["A full bottle", "Level 20, and fast"], bottle(20)),
        (["Dungeon rooms", "The built-in room set"], set(LevelKind::Dungeon)),
        (["Stage rooms", "The built-in room set"], set(LevelKind::Stage)),
    ];
    all.into_iter()
        .filter_map(|(words, it)| Some(Example { words, content: it?, thumbnail: Thumbnail::default() }))
        .collect()
}

impl Editor {
    pub(super) fn welcome(&mut self, ui: &mut Ui) {
        let spare = (ui.available_size() - vec2(WIDTH, 560.0)).max(vec2(32.0, 32.0));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(spare.y / 2.5);
            ui.horizontal_top(|ui| {
                ui.add_space(spare.x / 2.0);
                Frame::NONE.show(ui, |ui| ui.vertical(|ui| self.welcome_page(ui)));
            });
        });
    }

    fn welcome_page(&mut self, ui: &mut Ui) {
        ui.set_width(WIDTH.min(ui.available_width() - 16.0));
        ui.horizontal(|ui| {
            sprite(ui, levelsmith_art::sprites::chalice(), 64.0);
            ui.vertical(|ui| {
                ui.label(RichText::new("Levelsmith").size(32.0));
                ui.weak("Make a level, and see it proven that it can be won.");
            });
        });
        ui.add_space(8.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| self.ways_to_start(ui));
            ui.add_space(24.0);
            ui.vertical(|ui| self.example_cards(ui));
        });
    }

    fn ways_to_start(&mut self, ui: &mut Ui) {
        ui.set_width(LIST_WIDTH);
        ui.spacing_mut().item_spacing.y = 1.0;
        section(ui, "Start");
        for &command in NEW.iter().chain(&[Command::Open, Command::Import]) {
            let keys = shortcut_text(ui, command).unwrap_or_default();
            self.asked.extend(list_row(ui, command.label(), &keys, false).clicked().then_some(command));
        }
        section(ui, "Recent");
        if self.preferences.recent.is_empty() {
            hint(ui, "Files that you open or save are listed here. You can also drop one on this window.");
        }
        for path in self.preferences.recent.clone() {
            let name = |path: Option<&std::path::Path>| {
                path.and_then(|it| it.file_name()).unwrap_or_default().display().to_string()
            };
            let row = list_row(ui, &name(Some(&path)), &name(path.parent()), false);
            if row.on_hover_text(path.display().to_string()).clicked() {
                self.open(&path);
            }
        }
    }

    fn example_cards(&mut self, ui: &mut Ui) {
        if self.examples.is_none() {
            self.examples = Some(Vec::new());
            self.start_job("Making examples", |_| {
                let made = examples();
                move |editor: &mut Self| editor.examples = Some(made)
            });
        }
        section(ui, "Examples");
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 10.0);
            for Example { words, content, thumbnail } in self.examples.iter_mut().flatten() {
                let card = Example::shown(content).map(|level| thumbnail.card(ui, level, vec2(172.0, 190.0), *words));
                chosen = card.filter(|card| card.clicked()).map(|_| content.clone()).or(chosen.take());
            }
        });
        chosen.into_iter().for_each(|content| _ = self.add_tab(Document::new(content)));
    }
}

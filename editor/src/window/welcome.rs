//! The welcome screen: ways to start, recent files and examples.

use std::path::{Path, PathBuf};

use egui::{Frame, RichText, ScrollArea, Ui, vec2};
use levelsmith_art::{Skin, SkinLoader};
use levelsmith_base::Style;
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::generate::Settings as DungeonSettings;
use levelsmith_edit::{AnyContent, Command, Content};
use levelsmith_level::{Generator, Level, LevelKind, Options, Pack, Settings, built_in_room_set};
use levelsmith_pill::generate::Settings as PillSettings;
use levelsmith_shell::{Task, spawn};

use super::top_bar::NEW;
use crate::keys::shortcut_text;
use crate::look::widgets::{hint, list_row, section, segments, sprite};
use crate::look::{Pictured, Thumbnail};
use crate::request::{Request, Requests};

const WIDTH: f32 = 1010.0;
const LIST_WIDTH: f32 = 250.0;
const STYLES_WIDTH: f32 = 190.0;
const CARD: egui::Vec2 = vec2(172.0, 150.0);

/// Copies of those in `examples/missions`, as a crate can build in only what it holds.
const MISSIONS: [([&str; 2], &str); 3] = [
    (["The Toll House", "A mission with a short cut"], include_str!("../../assets/missions/toll-house.json")),
    (["The Sluice Works", "A mission with a switch"], include_str!("../../assets/missions/sluice-works.json")),
    (["The Three Seals", "A mission round a hub"], include_str!("../../assets/missions/three-seals.json")),
];

/// A copy of `examples/moon-garden/pack.json`, which carries its skin.
const GARDEN: &str = include_str!("../../assets/moon-garden.json");

pub(super) struct Welcome {
    /// That of the examples.
    style: Style,
    /// None until the screen is first shown.
    examples: Option<Vec<Example>>,
    making: Option<Task<Vec<Example>>>,
}

impl Default for Welcome {
    fn default() -> Self {
        Self { style: Style::Adventure, examples: None, making: None }
    }
}

struct Example {
    words: [&'static str; 2],
    content: AnyContent,
    shown: Box<dyn Pictured + Send>,
    skin: Skin,
    thumbnail: Thumbnail,
}

impl Example {
    /// What its card shows.
    fn level(content: &Content) -> Option<Level> {
        match content {
            Content::RoomSet(board) => Some(board.as_level()),
            Content::Level(_) | Content::Pack(_) => content.levels().first().cloned(),
        }
    }
}

/// The levels are generated, so that they come with the program and are always what this release makes.
fn examples(style: Style) -> Vec<Example> {
    let level = |mut options: Options, seed: u64| {
        options.set_style(style);
        Generator::new(&Settings::from(options), None).ok()?.generate(&seed.into()).ok()
    };
    let campaign = Pack::generate_in(style, &2.into(), 4).ok().map(Content::Pack);
    let dungeon =
        |difficulty, seed| level(Options::Dungeon(DungeonSettings::preset(difficulty)), seed).map(Content::from);
    let bottle = |number| level(Options::Pill(PillSettings::new(number, None)), 1).map(Content::from);
    let set = |kind| built_in_room_set(kind).map(|set| Content::RoomSet(set.clone().into()));
    let [small, large] = if style == Style::Adventure {
        ["A boss, and its weakness", "Puzzles, stairs and secrets"]
    } else {
        ["A key or two, and no secrets", "Staircases and secrets"]
    };
    let all = [
        (["A small dungeon", small], dungeon(Difficulty::Easy, 1)),
        (["A large dungeon", large], dungeon(Difficulty::Hard, 2)),
        (["A stage", "For the top-down shooter"], level(Options::Stage(Default::default()), 1).map(Content::from)),
        (["A campaign", "A pack of all three games"], campaign),
        (["A bottle", "For the pill game"], bottle(4)),
        (["A full bottle", "Level 20, and fast"], bottle(20)),
        (["Dungeon rooms", "The built-in room set"], set(LevelKind::Dungeon)),
        (["Stage rooms", "The built-in room set"], set(LevelKind::Stage)),
    ];
    let mut examples = Vec::new();
    for (words, content) in all {
        if let Some(content) = content
            && let Some(shown) = Example::level(&content)
        {
            examples.push(Example {
                words,
                content: content.into(),
                shown: Box::new(shown),
                skin: Skin::default(),
                thumbnail: Thumbnail::default(),
            });
        } else {
            log::error!("the example \"{}\" could not be made", words[0]);
        }
    }
    for (words, text) in MISSIONS {
        let content = AnyContent::from_text(text).expect("a test opens each of them");
        let shown = Box::new(content.mission().expect("it is a mission").clone());
        examples.push(Example { words, content, shown, skin: Skin::default(), thumbnail: Thumbnail::default() });
    }
    examples.push(garden());
    examples
}

fn garden() -> Example {
    let content = AnyContent::from_text(GARDEN).expect("a test opens it");
    let Some(Content::Pack(pack)) = content.content() else { unreachable!("it is a pack") };
    let dungeon = pack.levels.iter().find(|level| level.kind() == LevelKind::Dungeon).expect("it has one").clone();
    let skin = SkinLoader::on_disk().of_level(dungeon.meta(), Some(pack), Path::new(""));
    let words = ["The Moon Garden", "A pack in its own tiles"];
    Example { words, content, shown: Box::new(dungeon), skin, thumbnail: Thumbnail::default() }
}

impl Welcome {
    pub(super) fn is_busy(&self) -> bool {
        self.making.is_some()
    }

    pub(super) fn take_examples(&mut self) {
        if let Some(examples) = Task::finish(&mut self.making) {
            self.examples = Some(examples);
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, recent: &[PathBuf], requests: &mut Requests) {
        let spare = (ui.available_size() - vec2(WIDTH, 622.0)).max(vec2(32.0, 32.0));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(spare.y / 2.5);
            ui.horizontal_top(|ui| {
                ui.add_space(spare.x / 2.0);
                Frame::NONE.show(ui, |ui| ui.vertical(|ui| self.page(ui, recent, requests)));
            });
        });
    }

    fn page(&mut self, ui: &mut Ui, recent: &[PathBuf], requests: &mut Requests) {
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
            ui.vertical(|ui| ways_to_start(ui, recent, requests));
            ui.add_space(24.0);
            ui.vertical(|ui| self.example_cards(ui, requests));
        });
    }

    fn example_cards(&mut self, ui: &mut Ui, requests: &mut Requests) {
        section(ui, "Examples");
        let styles = [(Style::Adventure, "Adventure"), (Style::Classic, "Classic")];
        let clicked = segments(ui, STYLES_WIDTH, Some(self.style), &styles);
        let style = clicked.unwrap_or(self.style);
        if self.examples.is_none() || style != self.style {
            self.style = style;
            self.making = Some(spawn(ui.ctx(), move |_| examples(style)));
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 10.0);
            for Example { words, content, shown, skin, thumbnail } in self.examples.get_or_insert_default() {
                if thumbnail.card(ui, &**shown, skin, CARD, *words).clicked() {
                    requests.push(Request::OpenUnsaved(content.clone()));
                }
            }
        });
    }
}

fn ways_to_start(ui: &mut Ui, recent: &[PathBuf], requests: &mut Requests) {
    ui.set_width(LIST_WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    section(ui, "Start");
    for &command in NEW.iter().chain(&[Command::Open, Command::Import]) {
        let keys = shortcut_text(ui, command).unwrap_or_default();
        if list_row(ui, command.label(), &keys, false).clicked() {
            requests.run(command);
        }
    }
    section(ui, "Recent");
    if recent.is_empty() {
        hint(ui, "Files that you open or save are listed here. You can also drop one on this window.");
    }
    let name = |path: Option<&Path>| path.and_then(Path::file_name).unwrap_or_default().display().to_string();
    for path in recent {
        let row = list_row(ui, &name(Some(path)), &name(path.parent()), false);
        if row.on_hover_text(path.display().to_string()).clicked() {
            requests.push(Request::OpenFile(path.clone()));
        }
    }
}

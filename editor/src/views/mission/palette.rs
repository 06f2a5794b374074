//! What can be put in a mission: ready pieces, and what a dungeon's palette has but for tiles.

use egui::{Button, Sense, Ui, vec2};
use levelsmith_art::{GateArt, MissionDiagram, Skin};
use levelsmith_dungeon::mission::Mission;
use levelsmith_edit::mission::{self, Piece};
use levelsmith_edit::{Document, Stamp, Toolbox};

use crate::look::art_theme;
use crate::look::widgets::{hint, paint_fitted};
use crate::views::rooms::GatePalette;
use crate::views::rooms::palette::{doors, dungeon_stamps, group, hazards, sections, stamp, stamp_name};

#[derive(Default)]
pub(super) struct Palette {
    gates: GatePalette,
    /// The view inserts it later in the same frame, when it may change the document.
    pub(super) clicked_piece: Option<Piece>,
}

impl Palette {
    pub(super) fn show(&mut self, ui: &mut Ui, document: &Document, skin: &Skin, tools: &mut Toolbox) {
        let mission = mission::of(document);
        let art = GateArt::of_mission(mission, skin);
        ui.spacing_mut().item_spacing.y = 3.0;
        let size = vec2((ui.available_width() - 4.0) / 2.0, 24.0);
        group(ui, "Ready pieces", |ui| {
            for piece in Piece::ALL {
                if ui.add(Button::new(piece.label()).min_size(size)).on_hover_ui(|ui| preview(ui, piece)).clicked() {
                    self.clicked_piece = Some(piece);
                }
            }
        });
        self.gates.show(ui, None, &mission.meta.defs, tools, &art);
        group(ui, "Links and locks", |ui| doors(ui, tools, skin));
        // What opens locks and gates comes before what a mission seldom needs.
        let [roles, keys, enemies, items] = dungeon_stamps(&mission.meta.defs);
        let hazards = ("Hazards", hazards().map(Stamp::Thing).collect());
        for (title, stamps) in [keys, items, roles, enemies, hazards] {
            group(ui, title, |ui| {
                for entry in stamps {
                    stamp(ui, tools, &stamp_name(&entry), entry, &art);
                }
            });
        }
        group(ui, "Sections", |ui| sections(ui, tools));
    }
}

fn preview(ui: &mut Ui, piece: Piece) {
    const SIZE: egui::Vec2 = vec2(280.0, 190.0);
    ui.set_width(SIZE.x);
    ui.label(piece.about());
    let mut alone = Document::of(Mission::default());
    piece.insert(&mut alone);
    let diagram = MissionDiagram::new(mission::of(&alone), art_theme(ui), Skin::built_in());
    let (rect, _) = ui.allocate_exact_size(SIZE, Sense::hover());
    paint_fitted(ui, &diagram.scene, rect);
    hint(ui, "A click puts it in the selected link, or beside the selected place, or else just before the chalice.");
}

//! The menus, and the buttons beside them.

use egui::{MenuBar, Ui};
use levelsmith_edit::Command::{self, *};

use crate::generator::GeneratorPanel;
use crate::look::commands::{command_button, command_icon, menu_items};
use crate::look::widgets::{from_right, sprite};
use crate::request::Requests;

/// A narrower window leaves the gallery to the Level menu.
const LEAST_WIDTH_FOR_GALLERY: f32 = 1100.0;

type Groups = &'static [&'static [Command]];

pub(super) const NEW: &[Command] = &[NewDungeon, NewMission, NewBottle, NewStage, NewRoomSet, NewPack, NewSkin];
const EXPORTS: &[Command] = &[ExportPage, ExportJson, ExportImage, ExportTiled, ExportLdtk, ExportDot];
const MENUS: &[(&str, Groups)] = &[
    ("File", &[NEW, &[Open, Import], &[Save, SaveAs], EXPORTS, &[Close, Quit]]),
    (
        "Edit",
        &[
            &[Undo, Redo],
            &[Cut, Copy, Paste, Duplicate, Delete],
            &[SelectAll, SelectNone, FlipAcross, FlipDown, TurnRound],
            &[Arrange, MergePlaces],
            &[AddToRoomSet, AddToPack],
        ],
    ),
    (
        "View",
        &[
            &[ViewMap, ViewGraph, ViewMission],
            &[ZoomIn, ZoomOut, ZoomToFit, ZoomToSelection],
            &[Grid, Walkthrough, Theme],
        ],
    ),
    (
        "Level",
        &[
            &[Play, PlayHere, Prove],
            &[NextProblem, FixAll, DeriveSections, TurnIntoMission],
            &[Pin, Regenerate, RegenerateFloors, RegenerateEnemies, RegenerateLocks],
            &[Generate, Gallery, SaveSettings, CopyCommandLine],
        ],
    ),
    ("Help", &[&[Palette, Keys, Welcome]]),
];

pub(super) fn show(ui: &mut Ui, generator: &mut GeneratorPanel, requests: &mut Requests) {
    let width = ui.max_rect().width();
    let style = ui.style().clone();
    MenuBar::new().ui(ui, |ui| {
        sprite(ui, levelsmith_art::sprites::chalice(), 16.0);
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 1.0;
        for (title, groups) in MENUS {
            ui.menu_button(*title, |ui| menu_items(ui, groups, requests));
        }
        ui.set_style(style);
        ui.add_space(10.0);
        for command in [Undo, Redo, Palette] {
            command_icon(ui, command, 26.0, false, requests);
        }
        from_right(ui, |ui| {
            command_button(ui, Play, true, requests);
            command_button(ui, Prove, false, requests);
            if width > LEAST_WIDTH_FOR_GALLERY {
                ui.add_space(24.0);
                command_button(ui, Gallery, false, requests);
            }
            command_button(ui, Generate, false, requests);
            generator.quick_fields(ui, requests);
        });
    });
}

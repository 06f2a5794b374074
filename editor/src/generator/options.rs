//! The fields of each generator. One that is left empty follows from the others.

use std::fmt::Display;

use egui::Ui;
use levelsmith_base::{Item, Species, Style};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::generate::Settings as DungeonSettings;
use levelsmith_level::{Options, RoomSetChoice};
use levelsmith_pill::generate::Settings as PillSettings;

use super::Recipe;

use crate::look::fields::{self, optional};
use crate::look::widgets::{hint, title_case};

fn tags(ui: &mut Ui, with: &mut Vec<String>, without: &mut Vec<String>) {
    for (label, tags, hint) in [("With tags", with, "any"), ("Without", without, "none")] {
        if let Some(new) = fields::words(ui, label, Some(tags), hint) {
            *tags = new;
        }
    }
}

/// A tick for each of `all`, of which those in `without` are cleared.
fn placed<T: Copy + Ord + Display>(ui: &mut Ui, title: &str, all: &[T], without: &mut Vec<T>) {
    ui.collapsing(title, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for one in all {
            let mut is_placed = !without.contains(one);
            if ui.checkbox(&mut is_placed, title_case(one)).changed() {
                without.retain(|other| other != one);
                if !is_placed {
                    without.push(*one);
                }
                without.sort_unstable();
            }
        }
    });
}

/// Shows the fields, with `room_set` where the choice of a room set belongs.
pub(crate) fn show(ui: &mut Ui, recipe: &mut Recipe, room_set: impl FnOnce(&mut Ui)) {
    let has_set = recipe.settings.room_set != RoomSetChoice::Default;
    let style = recipe.settings.options.style();
    if let Some(style) = fields::choice(ui, "Style", Some(style), Style::OFFERED, |it| title_case(it)) {
        recipe.settings.options.set_style(style);
    }
    match &mut recipe.settings.options {
        Options::Dungeon(options) => {
            shape(ui, options);
            if options.mission.is_none() {
                gates(ui, options);
            }
            room_set(ui);
            if has_set {
                tags(ui, &mut options.tags, &mut options.without_tags);
            }
            placed(ui, "Species to place", Species::ALL, &mut options.without_species);
            // Small keys are placed for their doors, and only there.
            let items: Vec<Item> = Item::ALL.iter().copied().filter(|&item| item != Item::SmallKey).collect();
            placed(ui, "Items to place", &items, &mut options.without_items);
        }
        Options::Pill(options) => {
            if let Some(level) = fields::number(ui, "Level", Some(options.level.into()), 1..=99) {
                options.level = level as u32;
            }
            optional(ui, "Puzzle pills", &mut options.puzzle, "no puzzle");
            hint(ui, &format!("A puzzle has a fixed supply of up to {} pills.", PillSettings::LONGEST_PUZZLE));
        }
        Options::Stage(options) => {
            optional(ui, "Rooms", &mut options.rooms, "auto, or 16..22");
            optional(ui, "Exit depth", &mut options.exit_depth, "auto, or 5");
            room_set(ui);
            tags(ui, &mut options.tags, &mut options.without_tags);
        }
    }
}

fn gates(ui: &mut Ui, options: &mut DungeonSettings) {
    optional(ui, "Small keys", &mut options.small_keys, "none, or 2..3");
    optional(ui, "Item gates", &mut options.gates, "none, or 1..2");
    if (options.gates.is_some() || !options.gate_items.is_empty())
        && let Some(items) = fields::words(ui, "Gate items", Some(&options.gate_items), "auto, or hookshot")
    {
        options.gate_items = items;
    }
    optional(ui, "One-ways", &mut options.one_ways, "none, or 1..2");
    optional(ui, "Switches", &mut options.switches, "none, or 1");
}

fn shape(ui: &mut Ui, options: &mut DungeonSettings) {
    let all = Difficulty::ALL.iter().copied();
    if let Some(difficulty) = fields::choice(ui, "Preset", Some(options.difficulty), all, |it| title_case(it)) {
        options.difficulty = difficulty;
    }
    if options.mission.is_none() {
        optional(ui, "Rooms", &mut options.rooms, "auto, or 20..30");
        optional(ui, "Keys", &mut options.keys, "auto, or 3..4");
        optional(ui, "Stairs", &mut options.stairs, "auto, or 0..3");
        optional(ui, "Clusters", &mut options.clusters, "auto, or 1..4");
    }
    optional(ui, "Enemies", &mut options.enemies, "auto, or 5 a room");
    optional(ui, "Grid", &mut options.grid, "auto, or 8x8");
    optional(ui, "Room size", &mut options.room_size, "auto, or 13x7");
}

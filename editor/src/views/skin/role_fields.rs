//! The inspector's fields for the chosen role.

use egui::Ui;
use levelsmith_art::Skin;
use levelsmith_base::{Color, Direction};
use levelsmith_edit::Document;
use levelsmith_edit::skin::{RulePlace, SkinRole, as_frames};
use levelsmith_level::skin::{Layout, Part, Pattern, SpriteRole, SpriteRule, TileRole, TileRule, WeightedTile};

use super::{Method, SkinView, skin_of};
use crate::inspector;
use crate::look::fields::{self, NumberField};
use crate::look::widgets::{hint, paint_fitted, title_case};
use crate::views::ViewContext;

/// More variants than this are kept, but get no field.
const MOST_WEIGHTS_LISTED: usize = 24;

fn about(role: TileRole) -> Option<&'static str> {
    match role {
        TileRole::Wall => Some("The ring round each room."),
        TileRole::WallFront => Some("The face of a wall. It takes the place of each one that has floor below it."),
        TileRole::SolidFront => {
            Some("The face of a solid tile. It takes the place of each one that has floor below it.")
        }
        TileRole::Doorway => Some("The floor in a gap of the walls."),
        TileRole::FLOOR => {
            Some("If the sheet shows land in water, give its layout to the floor, and plain water to Water.")
        }
        TileRole::Mark(_) => None,
    }
}

impl SkinView {
    pub(super) fn role_fields(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let document = &mut *context.document;
        let sheet = self.role.sheet(skin_of(document), self.section);
        let source = sheet.map_or_else(|| "no art of its own".to_owned(), |sheet| format!("from {sheet}"));
        inspector::heading(ui, &self.role.label(), &source);
        match self.role.clone() {
            SkinRole::Tiles(role) => self.tile_fields(ui, role, document, &context.skins.own),
            SkinRole::Sprite(role) => self.sprite_fields(ui, &role, document),
        }
        if self.role.sheet(skin_of(document), self.section).is_some() && ui.button("Clear its art").clicked() {
            self.clear_role(document);
        }
    }

    fn tile_fields(&mut self, ui: &mut Ui, role: TileRole, document: &mut Document, skin: &Skin) {
        if let Some(about) = about(role) {
            hint(ui, about);
        }
        let sections = std::iter::once(None).chain(Color::ALL.iter().copied().map(Some));
        let name =
            |section: &Option<Color>| section.map_or("All rooms".to_owned(), |it| title_case(format!("{it} section")));
        if let Some(section) = fields::choice(ui, "For", Some(self.section), sections, name) {
            self.section = section;
            self.choose(self.role.clone(), skin_of(document));
        }
        let place = RulePlace { section: self.section, role };
        if self.method(skin_of(document)) == Method::ByMask {
            self.mask_plan(ui, place, skin_of(document), skin);
        }
        same_as_field(ui, place, document, &self.edit_name());
        let Some(old) = place.rule(skin_of(document)) else { return };
        let mut rule = old.clone();
        rule_fields(ui, role, &mut rule, skin);
        if rule != *old {
            document.change_skin(&self.edit_name(), |skin| place.set(skin, Some(rule)));
        }
    }

    fn sprite_fields(&mut self, ui: &mut Ui, role: &SpriteRole, document: &mut Document) {
        let old = skin_of(document).sprites.get(role);
        let is_door = matches!(role, SpriteRole::Part(part) if (Part::OpenDoor..Part::Pit).contains(part));
        let facings = std::iter::once(None).chain(Direction::ALL.map(Some));
        let name = |facing: &Option<Direction>| match facing {
            None if is_door => "Any wall".to_owned(),
            None => "Any way".to_owned(),
            Some(facing) => {
                let has_own = old.is_some_and(|rule| rule.facings.contains_key(facing));
                format!("{}{}", title_case(facing), if has_own { " (has its own)" } else { "" })
            }
        };
        if let Some(facing) =
            fields::choice(ui, if is_door { "In wall" } else { "Facing" }, Some(self.facing), facings, name)
        {
            self.facing = facing;
        }
        hint(
            ui,
            if is_door {
                "Pick a door as it is in the top wall. It is turned for the others, unless they have their own."
            } else {
                "A creature's one picture faces right or down. Left and right mirror each other."
            },
        );
        let Some(old) = old else { return };
        let mut rule = old.clone();
        size_field(ui, &mut rule);
        if is_door && let Some(upright) = fields::switch(ui, "Never turned", Some(rule.upright)) {
            rule.upright = upright;
        }
        if rule.facings.values().chain([&rule.frames]).any(|frames| frames.len() > 1) {
            ticks_field(ui, &mut rule.ticks);
        }
        if rule != *old {
            document.change_skin(&self.edit_name(), |skin| skin.sprites.insert(role.clone(), rule));
        }
    }
}

/// Roles with the same rule have no edge between them, as solid tiles and walls mostly should not.
fn same_as_field(ui: &mut Ui, place: RulePlace, document: &mut Document, edit: &str) {
    let file = skin_of(document);
    let mut others = file.tile_rules();
    others.retain(|&(section, role, _)| RulePlace { section, role } != place);
    if others.is_empty() {
        return;
    }
    let name = |&(section, role, _): &(Option<Color>, TileRole, &TileRule)| match section {
        Some(section) => title_case(format!("{} of the {section} section", role.label())),
        None => title_case(role.label()),
    };
    let twin = others.iter().find(|(.., rule)| Some(*rule) == place.rule(file)).map_or("Nothing".to_owned(), name);
    let choices =
        || others.iter().map(|other| (other.2.clone(), format!("As {}", name(other).to_lowercase()))).collect();
    if let Some(rule) = fields::row(ui, "Same as", |ui| fields::bare_choice(ui, "Same as", Some(twin), choices)) {
        document.edit_skin(edit, |skin| place.set(skin, Some(rule)));
    }
}

fn rule_fields(ui: &mut Ui, role: TileRole, rule: &mut TileRule, skin: &Skin) {
    match &mut rule.pattern {
        Pattern::Variants(variants) if variants.len() > 1 => {
            weight_fields(ui, variants, &rule.sheet, skin);
            if ui.button("Make them frames").on_hover_text("They then follow one another in time").clicked() {
                as_frames(rule);
            }
        }
        Pattern::Variants(_) => {}
        Pattern::Layout { layout: Layout::Corners, invert, .. } => {
            if let Some(new) = fields::switch(ui, "Inside out", Some(*invert)) {
                *invert = new;
            }
            hint(ui, "For a sheet that has this terrain round its shapes, as the sea is round islands.");
            joins_field(ui, role, &mut rule.joins);
        }
        Pattern::Layout { .. } | Pattern::Listed { .. } | Pattern::Masks(_) | Pattern::Terrain(_) => {
            joins_field(ui, role, &mut rule.joins);
        }
    }
    let shown: Vec<String> = rule.frames.iter().map(u32::to_string).collect();
    if let Some(frames) = fields::checked_text(ui, "Frames", &shown.join(", "), "Still, or 0, 1, 2", read_frames) {
        rule.frames = frames;
    }
    if !rule.frames.is_empty() {
        hint(ui, "Each frame lies so many tiles further on in the sheet.");
        ticks_field(ui, &mut rule.ticks);
    }
}

fn read_frames(text: &str) -> Result<Vec<u32>, String> {
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let frames: Vec<u32> = words
        .map(|word| word.parse().map_err(|_| format!("\"{word}\" is no number of tiles.")))
        .collect::<Result<_, _>>()?;
    if frames.len() > SpriteRule::MOST_FRAMES {
        return Err(format!("There are {} frames at most.", SpriteRule::MOST_FRAMES));
    }
    Ok(frames)
}

fn weight_fields(ui: &mut Ui, variants: &mut [WeightedTile], sheet: &str, skin: &Skin) {
    ui.weak("How often each comes");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.x = 28.0;
        for (index, variant) in variants.iter_mut().enumerate().take(MOST_WEIGHTS_LISTED) {
            let pair = |ui: &mut Ui| {
                let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(24.0), egui::Sense::hover());
                if let Some(sprite) = skin.sheet_named(sheet).and_then(|sheet| sheet.sprite(variant.tile)) {
                    paint_fitted(ui, &skin.sprite_icon(sprite), rect);
                }
                let name = format!("Weight of tile {}", variant.tile);
                ui.push_id(index, |ui| fields::bare_number(ui, &name, Some(variant.weight.into()), 1..=999)).inner
            };
            if let Some(weight) = ui.allocate_ui(egui::vec2(62.0, 24.0), pair).inner {
                variant.weight = weight as u32;
            }
        }
    });
}

fn joins_field(ui: &mut Ui, role: TileRole, joins: &mut Vec<TileRole>) {
    let mut others = TileRole::built_in();
    others.retain(|other| ![role, TileRole::WallFront, TileRole::SolidFront].contains(other));
    ui.weak("Has no edge towards");
    ui.horizontal_wrapped(|ui| {
        for other in others {
            let mut is_joined = joins.contains(&other);
            let tick = ui.checkbox(&mut is_joined, other.label()).accessible_name(format!("Joins {}", other.label()));
            if tick.changed() {
                joins.retain(|joined| *joined != other);
                if is_joined {
                    joins.push(other);
                }
            }
        }
    });
}

fn size_field(ui: &mut Ui, rule: &mut SpriteRule) {
    let side = |name, value: u32| NumberField { name, value: value.into(), range: 1..=SpriteRule::LONGEST_SIDE.into() };
    let [width, height] = rule.size;
    if let Some(size) =
        fields::pair(ui, "Size in tiles", side("Sprite width", width), "×", side("Sprite height", height))
    {
        rule.size = size.map(|side| side as u32);
    }
}

fn ticks_field(ui: &mut Ui, ticks: &mut Option<u32>) {
    const LONGEST: u32 = 3600;
    let read = |text: &str| match text.parse() {
        Ok(ticks @ 1..=LONGEST) => Ok(Some(ticks)),
        Err(_) if text.is_empty() => Ok(None),
        Ok(_) | Err(_) => Err(format!("A frame lasts 1 to {LONGEST} ticks, of which 60 make a second.")),
    };
    let shown = ticks.map(|ticks| ticks.to_string()).unwrap_or_default();
    if let Some(new) = fields::checked_text(ui, "Ticks a frame", &shown, "As usual, or 10", read) {
        *ticks = new;
    }
}

//! Picking tiles on the sheet, and laying a layout's outline over it.

use egui::{Color32, Label, RichText, ScrollArea, Ui};
use levelsmith_art::SkinSheet;
use levelsmith_base::capitalized;
use levelsmith_edit::Document;
use levelsmith_edit::skin::{
    Picked, RulePlace, SkinRole, pick_for_mask, pick_frames, pick_variants, set_pattern, tiles_by_mask,
};
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{Layout, Pattern, SkinFault, SkinPlace, SpriteRole};

use super::masks::{kind_of, paint_mask};
use super::{Method, SkinView, skin_of};
use crate::look::widgets::{complaint, hint};
use crate::look::{Colors, SheetArea, SheetDrag, SheetPlace};
use crate::views::ViewContext;

/// From one tile to the next, in points, when the sheet is fitted in. One that is too large for that scrolls.
const FITTED_PITCHES: std::ops::RangeInclusive<f32> = 17.0..=65.0;

fn fits(layout: Layout, sheet: &SkinSheet) -> bool {
    layout.size()[0] <= sheet.columns() && layout.size()[1] <= sheet.rows()
}

/// The place nearest to `wanted` for the top left of `layout`, at which all of it is on the sheet.
fn kept_on_sheet(wanted: SheetPlace, layout: Layout, sheet: &SkinSheet) -> SheetPlace {
    let sheet_size = [sheet.columns(), sheet.rows()];
    [0, 1].map(|axis| wanted[axis].min(sheet_size[axis].saturating_sub(layout.size()[axis])))
}

fn corners_of(size: [u32; 2], at: SheetPlace) -> [SheetPlace; 2] {
    [at, [0, 1].map(|axis| at[axis].saturating_add(size[axis] - 1))]
}

impl SkinView {
    /// The chosen role, the ways to give it tiles, and what to do next.
    pub(super) fn method_bar(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let sheet = self.shown_sheet(skin_of(context.document)).and_then(|name| context.skins.own.sheet_named(name));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
            ui.spacing_mut().button_padding.x = 6.0;
            ui.label(RichText::new(capitalized(&self.role.label())).size(15.0));
            ui.add_space(6.0);
            if let Some(place) = self.rule_place()
                && let Some(sheet) = sheet
            {
                self.terrain_buttons(ui, place, sheet, context.document);
                self.method_buttons(ui, place, sheet, context.document);
            }
        });
        // It keeps to one line, so that the sheet does not move between two clicks.
        ui.add(Label::new(RichText::new(self.advice(skin_of(context.document))).size(12.5)).truncate());
    }

    fn terrain_buttons(&mut self, ui: &mut Ui, place: RulePlace, sheet: &SkinSheet, document: &mut Document) {
        for name in sheet.terrains() {
            let pattern = Pattern::Terrain(name.clone());
            let file = skin_of(document);
            let is_used = place.rule(file).is_some_and(|rule| rule.sheet == sheet.name() && rule.pattern == pattern);
            let button =
                ui.selectable_label(is_used && self.method(file) == Method::Terrain, format!("Terrain {name}"));
            if button.on_hover_text("A terrain of the Tiled tileset").clicked() {
                document.edit_skin(&self.edit_name(), |skin| set_pattern(skin, place, sheet.name(), pattern));
                self.method = None;
            }
        }
    }

    fn method_buttons(&mut self, ui: &mut Ui, place: RulePlace, sheet: &SkinSheet, document: &mut Document) {
        let old = self.method(skin_of(document));
        let mut methods = vec![(Method::Variants, "Plain")];
        methods.extend(Layout::ALL.iter().map(|&layout| (Method::Layout(layout), layout.label())));
        methods.push((Method::ByMask, "One by one"));
        for (method, label) in methods {
            let layout = if let Method::Layout(layout) = method { Some(layout) } else { None };
            let mut button = ui.add_enabled(
                layout.is_none_or(|layout| fits(layout, sheet)),
                egui::Button::selectable(method == old, label),
            );
            if let Some([columns, rows]) = layout.map(Layout::size) {
                let about = format!("A layout of {columns} × {rows} tiles, which follows the shape of the terrain.");
                button =
                    button.on_hover_text(&about).on_disabled_hover_text(about + " This sheet is too small for it.");
            }
            if !button.clicked() || method == old {
                continue;
            }
            if let Some(layout) = layout {
                // Many sheets hold nothing else, and then this is all that it takes.
                self.lay(layout, [0, 0], place, sheet, document);
            }
            self.method = Some((method, self.pattern(skin_of(document)).cloned()));
            self.mask = None;
        }
    }

    fn advice(&self, skin: &SkinFile) -> String {
        let SkinRole::Tiles(role) = self.role else {
            return "Click its tile. Shift-click, or drag over several, for the frames of an animation.".to_owned();
        };
        match self.method(skin) {
            Method::Variants => "Click its tile. Shift-click, or drag over several, for variants.".to_owned(),
            Method::Layout(_) => {
                "Drag the outline, or click its top left tile. The small plans show where each tile's terrain should be."
                    .to_owned()
            }
            Method::ByMask => {
                let slots = self.slots(role, skin);
                let slot = slots.current(self.mask);
                for size in [[3, 3], [2, 2]] {
                    if slots.of_block(size).first().is_some_and(|&(mask, _)| mask == slot.mask) {
                        return format!(
                            "Click the tile for: {}. Or drag over a block of {} × {}.",
                            slot.name, size[0], size[1]
                        );
                    }
                }
                format!("Click the tile for: {}. The inspector shows them all. Shift adds a variant.", slot.name)
            }
            Method::Terrain => "The tileset says which tile goes where.".to_owned(),
        }
    }

    fn lay(&self, layout: Layout, at: SheetPlace, place: RulePlace, sheet: &SkinSheet, document: &mut Document) {
        let was_inverted = matches!(self.pattern(skin_of(document)), Some(Pattern::Layout { invert: true, .. }));
        let pattern = Pattern::Layout { layout, at, invert: was_inverted && layout == Layout::Corners };
        document.edit_skin(&self.edit_name(), |skin| set_pattern(skin, place, sheet.name(), pattern));
    }

    pub(super) fn sheet(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        self.hovered = None;
        let skin = &context.skins.own;
        let Some(name) = self.shown_sheet(skin_of(context.document)) else {
            return hint(ui, "Drop a PNG or a Tiled tileset (.tsx) on the window, or click \"Add a sheet…\".");
        };
        let Some(sheet) = skin.sheet_named(name) else {
            for fault in skin.problems().iter().filter_map(|problem| problem.cause::<SkinFault>()) {
                if fault.place == SkinPlace::Sheet(name.to_owned()) {
                    complaint(ui, &fault.to_string());
                }
            }
            return;
        };
        let room = ui.available_size();
        let fitted = (room.x / sheet.columns() as f32).min(room.y / sheet.rows() as f32);
        let pitch = (fitted.clamp(*FITTED_PITCHES.start(), *FITTED_PITCHES.end()) * self.zoom).floor();
        ScrollArea::both().id_salt(sheet.name()).auto_shrink(false).show(ui, |ui| {
            ui.vertical_centered(|ui| {
                let area = SheetArea::show(ui, skin, sheet, pitch);
                self.hovered = area.hovered().map(|place| area.tile_at(place));
                self.mark_chosen(&area, sheet, skin_of(context.document));
                self.take_pointer(ui, &area, sheet, context.document);
            });
        });
    }

    /// Marks the tiles that the chosen role has on `sheet`.
    fn mark_chosen(&self, area: &SheetArea, sheet: &SkinSheet, skin: &SkinFile) {
        if self.role.sheet(skin, self.section) != Some(sheet.name()) {
            return;
        }
        if let SkinRole::Sprite(role) = &self.role {
            return self.mark_frames(area, role, skin);
        }
        let pattern = self.pattern(skin).expect("a role with a sheet has a rule");
        if let Pattern::Variants(variants) = pattern {
            for variant in variants {
                area.outline(area.rect_of_tile(variant.tile));
            }
        }
        for (mask, tiles) in tiles_by_mask(pattern, sheet.columns()) {
            for rect in tiles.into_iter().map(|tile| area.rect_of_tile(tile)) {
                mark_mask(area, rect, mask, pattern);
            }
        }
        if let &Pattern::Layout { layout, at, .. } = pattern {
            area.outline(area.rect_between(corners_of(layout.size(), at)));
        }
    }

    fn mark_frames(&self, area: &SheetArea, role: &SpriteRole, skin: &SkinFile) {
        let rule = &skin.sprites[role];
        let Some(frames) = self.facing.map_or(Some(&rule.frames), |facing| rule.facings.get(&facing)) else { return };
        for (index, &tile) in frames.iter().enumerate() {
            let rect = area.rect_between(corners_of(rule.size, area.place_of(tile)));
            area.outline(rect);
            if frames.len() > 1 {
                area.number(rect, index + 1);
            }
        }
    }

    fn take_pointer(&mut self, ui: &Ui, area: &SheetArea, sheet: &SkinSheet, document: &mut Document) {
        let hovering = area.hovered().map(|place| SheetDrag { first: place, last: place, is_over: false });
        let Some(drag) = area.drag(ui).or(hovering) else { return };
        let method = self.method(skin_of(document));
        if let (Method::Layout(layout), Some(place)) = (method, self.rule_place()) {
            let at = kept_on_sheet(self.dragged_corner(drag, layout, sheet, skin_of(document)), layout, sheet);
            area.aim(area.rect_between(corners_of(layout.size(), at)));
            if drag.is_over {
                self.lay(layout, at, place, sheet, document);
            }
            return;
        }
        area.aim(area.rect_between([drag.first, drag.last]));
        if drag.is_over {
            let tiles = area.tiles_between([drag.first, drag.last]);
            let adds = ui.input(|input| input.modifiers.shift);
            let size = [0, 1].map(|axis| drag.first[axis].abs_diff(drag.last[axis]) + 1);
            self.pick(&Picked { sheet: sheet.name(), tiles, adds }, size, sheet.columns(), document);
        }
    }

    /// A drag that begins within the outline takes it along. Else its top left is at the pointer.
    fn dragged_corner(&self, drag: SheetDrag, layout: Layout, sheet: &SkinSheet, skin: &SkinFile) -> SheetPlace {
        if let Some(&Pattern::Layout { at, .. }) = self.pattern(skin)
            && self.role.sheet(skin, self.section) == Some(sheet.name())
            && drag.first != drag.last
            && (0..2).all(|axis| drag.first[axis].checked_sub(at[axis]).is_some_and(|it| it < layout.size()[axis]))
        {
            return [0, 1].map(|axis| (at[axis] + drag.last[axis]).saturating_sub(drag.first[axis]));
        }
        drag.last
    }

    /// The tiles of `picked` are a block of `size`, on a sheet of so many `columns`.
    fn pick(&mut self, picked: &Picked, size: [u32; 2], columns: u32, document: &mut Document) {
        let name = self.edit_name();
        let role = match &self.role {
            SkinRole::Tiles(role) => *role,
            SkinRole::Sprite(role) => {
                document.edit_skin(&name, |skin| pick_frames(skin, role, self.facing, picked));
                return;
            }
        };
        let place = RulePlace { section: self.section, role };
        if self.method(skin_of(document)) != Method::ByMask {
            document.edit_skin(&name, |skin| pick_variants(skin, place, picked));
            return;
        }
        let slots = self.slots(role, skin_of(document));
        let mut picks = Vec::new();
        for (mask, index) in slots.of_block(size) {
            picks.push((mask, Picked { tiles: vec![picked.tiles[index]], ..*picked }));
        }
        if picks.is_empty() {
            picks.push((slots.current(self.mask).mask, picked.clone()));
        }
        document.edit_skin(&name, |skin| {
            for (mask, picked) in &picks {
                pick_for_mask(skin, place, columns, *mask, picked);
            }
        });
        let (mask, _) = picks[picks.len() - 1];
        self.method = Some((Method::ByMask, self.pattern(skin_of(document)).cloned()));
        self.mask = Some(if picked.adds { mask } else { slots.after(mask) });
    }
}

/// A small plan of `mask` in the middle of its tile, by which to see that the two agree.
fn mark_mask(area: &SheetArea, rect: egui::Rect, mask: u8, pattern: &Pattern) {
    const SHARE_OF_TILE: f32 = 0.28;
    let plan = egui::Rect::from_center_size(rect.center(), rect.size() * SHARE_OF_TILE);
    area.painter().rect_filled(plan.expand(1.0), 1, Color32::from_black_alpha(170));
    paint_mask(area.painter(), plan, mask, kind_of(pattern), Colors::HIGHLIGHT);
}

//! The masks that a terrain takes its tiles for one by one, laid out as a plan.

use std::collections::BTreeMap;

use egui::{Color32, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use levelsmith_art::Skin;
use levelsmith_edit::skin::{RulePlace, tiles_by_mask};
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{Layout, MaskKind, Pattern, TileRole};

use super::SkinView;
use crate::look::widgets::{backdrop, hint, paint_fitted};
use crate::look::{Colors, fields};

const GREATEST_PITCH: f32 = 42.0;
/// Where each bit of a mask lies in a square of 3 × 3, from the lowest bit.
const BIT_PLACES: [[f32; 2]; 8] =
    [[1.0, 0.0], [2.0, 0.0], [2.0, 1.0], [2.0, 2.0], [1.0, 2.0], [0.0, 2.0], [0.0, 1.0], [0.0, 0.0]];

/// A 9 + 4 as a room shows it: the ring, and beside it the ends of wall at its doors. The inside of a wall comes
/// last, so it must not lie within the ring, where it would look like the fifth.
const WALL_PLAN: [([u32; 2], u8, &str); 13] = [
    ([0, 0], 247, "the top left corner"),
    ([1, 0], 199, "the top wall"),
    ([2, 0], 223, "the top right corner"),
    ([0, 1], 241, "the left wall"),
    ([2, 1], 31, "the right wall"),
    ([0, 2], 253, "the bottom left corner"),
    ([1, 2], 124, "the bottom wall"),
    ([2, 2], 127, "the bottom right corner"),
    ([3, 0], 28, "a wall's end that is open above and to the left"),
    ([4, 0], 112, "a wall's end that is open above and to the right"),
    ([3, 1], 7, "a wall's end that is open below and to the left"),
    ([4, 1], 193, "a wall's end that is open below and to the right"),
    ([3, 2], 255, "the inside of a thick wall"),
];

/// In the order of [`Layout::places`].
const NINE_PLUS_FOUR_NAMES: [&str; 13] = [
    "the top left corner",
    "the top edge",
    "the top right corner",
    "the left edge",
    "the middle",
    "the right edge",
    "the bottom left corner",
    "the bottom edge",
    "the bottom right corner",
    "the top left of a hole",
    "the top right of a hole",
    "the bottom left of a hole",
    "the bottom right of a hole",
];

#[derive(Clone)]
pub(super) struct Slot {
    place: [u32; 2],
    pub(super) mask: u8,
    pub(super) name: String,
}

/// In the order in which they are filled.
pub(super) struct Slots {
    layout: Layout,
    slots: Vec<Slot>,
}

impl Slots {
    /// The one of the `chosen` mask, or else the first.
    pub(super) fn current(&self, chosen: Option<u8>) -> Slot {
        self.slots.iter().find(|slot| Some(slot.mask) == chosen).unwrap_or(&self.slots[0]).clone()
    }

    /// The masks that a dragged block of `size` fills, each with its tile's place in the block, in reading order.
    ///
    /// Only the nine and the four of a 9 + 4 are such blocks.
    pub(super) fn of_block(&self, size: [u32; 2]) -> Vec<(u8, usize)> {
        let left = match (self.layout, size) {
            (Layout::NinePlusFour, [3, 3]) => 0,
            (Layout::NinePlusFour, [2, 2]) => 3,
            _ => return Vec::new(),
        };
        let mut filled = Vec::new();
        for &Slot { place: [column, row], mask, .. } in &self.slots {
            if (left..left + size[0]).contains(&column) && row < size[1] {
                filled.push((mask, (row * size[0] + column - left) as usize));
            }
        }
        filled
    }

    /// The mask of the first that has no tile in `pattern`.
    pub(super) fn first_empty(&self, pattern: Option<&Pattern>) -> Option<u8> {
        let filled = pattern.map(|pattern| tiles_by_mask(pattern, 1)).unwrap_or_default();
        self.slots.iter().map(|slot| slot.mask).find(|mask| !filled.contains_key(mask))
    }

    /// The last is followed by itself, so that one click too many does not spoil the first.
    pub(super) fn after(&self, mask: u8) -> u8 {
        self.slots.iter().skip_while(|slot| slot.mask != mask).nth(1).map_or(mask, |slot| slot.mask)
    }
}

pub(super) fn kind_of(pattern: &Pattern) -> MaskKind {
    match pattern {
        Pattern::Layout { layout, .. } | Pattern::Listed { layout, .. } => layout.kind(),
        Pattern::Masks(masks) => MaskKind::of_masks(masks.keys().copied()),
        Pattern::Variants(_) | Pattern::Terrain(_) => MaskKind::Blob,
    }
}

/// The layout with the fewest tiles that has every mask of `pattern`.
fn least_layout(pattern: &Pattern) -> Layout {
    let masks = tiles_by_mask(pattern, 1);
    let has_all = |layout: &Layout| masks.keys().all(|&mask| layout.places().iter().any(|place| place.1 == mask));
    [Layout::NinePlusFour, Layout::Edges, Layout::Corners].into_iter().find(has_all).unwrap_or(Layout::GodotBlob)
}

/// Fills the parts of `rect` where `mask` says that its terrain is.
pub(super) fn paint_mask(painter: &Painter, rect: Rect, mask: u8, kind: MaskKind, color: Color32) {
    let fill = |[x, y]: [f32; 2], parts: f32| {
        let part = rect.size() / parts;
        painter.rect_filled(Rect::from_min_size(rect.min + vec2(x, y) * part, part), 0, color);
    };
    if kind != MaskKind::Corners {
        fill([1.0, 1.0], 3.0);
    }
    for (bit, place) in BIT_PLACES.into_iter().enumerate() {
        match (mask >> bit & 1 == 1, kind) {
            (false, _) => {}
            (true, MaskKind::Corners) => fill(place.map(|along| along / 2.0), 2.0),
            (true, MaskKind::Edges | MaskKind::Blob) => fill(place, 3.0),
        }
    }
}

impl SkinView {
    pub(super) fn slots(&self, role: TileRole, skin: &SkinFile) -> Slots {
        let least = self.pattern(skin).map_or(Layout::NinePlusFour, least_layout);
        let layout = if self.shows_all_masks && least == Layout::NinePlusFour { Layout::GodotBlob } else { least };
        let slot = |(place, mask): ([u32; 2], u8), name: String| Slot { place, mask, name };
        let places = layout.places().into_iter();
        let slots = if layout != Layout::NinePlusFour {
            places.map(|(place, mask)| slot((place, mask), format!("mask {mask}"))).collect()
        } else if role == TileRole::Wall {
            WALL_PLAN.into_iter().map(|(place, mask, name)| slot((place, mask), name.to_owned())).collect()
        } else {
            places.zip(NINE_PLUS_FOUR_NAMES).map(|(place, name)| slot(place, name.to_owned())).collect()
        };
        Slots { layout, slots }
    }

    /// Each slot with its tile, or with the plan of its mask while it has none. A click turns to it.
    pub(super) fn mask_plan(&mut self, ui: &mut Ui, place: RulePlace, file: &SkinFile, skin: &Skin) {
        let slots = self.slots(place.role, file);
        let current = slots.current(self.mask).mask;
        let Slots { layout, slots } = slots;
        let sheet = place.rule(file).and_then(|rule| skin.sheet_named(&rule.sheet));
        let tiles = match (self.pattern(file), sheet) {
            (Some(pattern), Some(sheet)) => tiles_by_mask(pattern, sheet.columns()),
            (None, _) | (_, None) => BTreeMap::new(),
        };
        let [columns, rows] = layout.size().map(|count| count as f32);
        let pitch = (ui.available_width() / columns).floor().min(GREATEST_PITCH);
        let (whole, _) = ui.allocate_exact_size(vec2(columns, rows) * pitch, Sense::hover());
        let colors = Colors::of(ui);
        for Slot { place: [column, row], mask, name } in slots {
            let rect =
                Rect::from_min_size(whole.min + vec2(column as f32, row as f32) * pitch, Vec2::splat(pitch - 2.0));
            let label = format!("The tile for {name}");
            let response = ui.interact(rect, ui.make_persistent_id(("mask", mask)), Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, mask == current, &label));
            backdrop(ui, &response, false, colors.raised);
            match sheet.and_then(|sheet| sheet.sprite(*tiles.get(&mask)?.first()?)) {
                Some(sprite) => paint_fitted(ui, &skin.sprite_icon(sprite), rect),
                None => paint_mask(ui.painter(), rect.shrink(pitch / 10.0), mask, layout.kind(), colors.faint),
            }
            if mask == current {
                ui.painter().rect_stroke(rect, 2, Stroke::new(2.5, colors.accent), StrokeKind::Middle);
            }
            if response.on_hover_text(label).clicked() {
                self.mask = Some(mask);
            }
        }
        hint(
            ui,
            "Each click on the sheet fills one and goes on to the next. One that is left empty takes the nearest.",
        );
        if self.pattern(file).is_none_or(|pattern| least_layout(pattern) == Layout::NinePlusFour)
            && let Some(shows_all) = fields::switch(ui, "All 47", Some(self.shows_all_masks))
        {
            self.shows_all_masks = shows_all;
        }
    }
}

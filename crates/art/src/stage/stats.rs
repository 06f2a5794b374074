//! The hero's attributes and stats in words, and what an upgrade would make of them.

use levelsmith_base::TICKS_PER_SECOND;
use levelsmith_stage::game::{self, HeroSheet};

use crate::{Align, PixelText, Point, Rect, Rgba, Scene, Stroke, palette};

const LINE: f32 = PixelText::LINE_HEIGHT;
/// The attributes are the first so many of [`stat_lines`].
const ATTRIBUTES: usize = 5;
const SHEET_WIDTH: f32 = 168.0;
const SHEET_MARGIN: f32 = 7.0;
const GROUP_GAP: f32 = 4.0;

/// One figure of the hero.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatLine {
    pub name: &'static str,
    pub figure: String,
    /// What it would become, if that differs.
    pub after: Option<String>,
}

impl StatLine {
    /// The figure, with an arrow to what it would become.
    pub fn text(&self) -> String {
        match &self.after {
            Some(after) => format!("{}→{after}", self.figure),
            None => self.figure.clone(),
        }
    }

    /// With its name on the left of a column of `width`, and its figure on the right.
    pub(super) fn draw(&self, scene: &mut Scene, at: Point, width: f32, name_color: Rgba) {
        let color = if self.after.is_some() { palette::LIGHT_GREEN } else { palette::WHITE };
        scene.pixel_text(self.name, at, PixelText::new(name_color));
        scene.pixel_text(&self.text(), at.shifted(width, 0.0), PixelText::new(color).aligned(Align::Right));
    }
}

fn named_figures(hero: &HeroSheet) -> Vec<(&'static str, String)> {
    let stats = hero.stats();
    let attributes = stats.attributes;
    let tiles = |length: i32| format!("{:.1}", length as f32 / game::TILE as f32);
    vec![
        ("Strength", attributes.strength.to_string()),
        ("Dexterity", attributes.dexterity.to_string()),
        ("Agility", attributes.agility.to_string()),
        ("Intelligence", attributes.intelligence.to_string()),
        ("Luck", attributes.luck.to_string()),
        ("Attack damage", stats.attack_damage.to_string()),
        ("Attack speed", format!("{}%", stats.attack_speed)),
        ("Move speed", tiles(stats.move_speed * TICKS_PER_SECOND as i32)),
        ("Magic damage", stats.magic_damage.to_string()),
        ("Crit chance", format!("{}%", stats.crit_chance / 10)),
        ("Crit damage", format!("{}%", stats.crit_damage)),
        ("Cooldown rate", format!("{}%", stats.cooldown_recovery)),
        ("Armor", stats.armor.to_string()),
        ("Reach", format!("{}%", stats.reach)),
        ("Pickup radius", tiles(stats.pickup_radius)),
        ("Health", hero.health().to_string()),
        ("Full health", stats.health.to_string()),
        ("Level", hero.growth().level.to_string()),
        ("Experience", format!("{}/{}", hero.growth().experience, hero.level_cost())),
    ]
}

/// Every figure of `hero`, with what it is for the hero `after` some change.
#[doc(hidden)]
pub fn stat_lines(hero: &HeroSheet, after: &HeroSheet) -> Vec<StatLine> {
    let mut lines = Vec::new();
    for ((name, figure), (_, later)) in named_figures(hero).into_iter().zip(named_figures(after)) {
        let after = if later == figure { None } else { Some(later) };
        lines.push(StatLine { name, figure, after });
    }
    lines
}

fn name_color(index: usize) -> Rgba {
    if index < ATTRIBUTES { palette::LIGHT_ORANGE } else { palette::SILVER }
}

/// `lines` in one column on a plate, to stand beside a menu.
#[doc(hidden)]
pub fn stat_sheet(lines: &[StatLine]) -> Scene {
    let height = lines.len() as f32 * LINE + GROUP_GAP + 2.0 * SHEET_MARGIN - 2.0;
    let plate = Rect::new(0.0, 0.0, SHEET_WIDTH, height);
    let mut scene = Scene::new(plate, Rgba::CLEAR);
    scene.rect(plate, palette::INK);
    scene.rect(plate.grown(-1.0), palette::NIGHT);
    scene.frame(plate.grown(-1.0), Stroke::new(1.0, palette::STONE));
    for (index, line) in lines.iter().enumerate() {
        let top = SHEET_MARGIN + index as f32 * LINE + if index < ATTRIBUTES { 0.0 } else { GROUP_GAP };
        if line.after.is_some() {
            scene.rect(Rect::new(2.0, top - 1.0, SHEET_WIDTH - 4.0, LINE), palette::DEEP_GREEN);
        }
        line.draw(&mut scene, Point::new(SHEET_MARGIN, top), SHEET_WIDTH - 2.0 * SHEET_MARGIN, name_color(index));
    }
    scene
}

/// All of the figures of `hero` across `band`, in columns as tall as that of the attributes.
pub(super) fn draw_band(scene: &mut Scene, hero: &HeroSheet, band: Rect) {
    const COLUMN_WIDTHS: [f32; 4] = [72.0, 90.0, 94.0, 100.0];
    let gap = ((band.width() - COLUMN_WIDTHS.iter().sum::<f32>()) / (COLUMN_WIDTHS.len() + 1) as f32).floor();
    scene.rect(band, palette::INK.faded(0.85));
    let mut left = band.min.x + gap;
    for (column, lines) in stat_lines(hero, hero).chunks(ATTRIBUTES).enumerate() {
        for (row, line) in lines.iter().enumerate() {
            let at = Point::new(left, band.min.y + 4.0 + row as f32 * LINE);
            line.draw(scene, at, COLUMN_WIDTHS[column], name_color(column * ATTRIBUTES + row));
        }
        left += COLUMN_WIDTHS[column] + gap;
    }
}

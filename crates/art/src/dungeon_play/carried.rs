//! The pause screen's list of what is carried, by name.

use levelsmith_base::Item;
use levelsmith_dungeon::game::DungeonGame;

use super::{belongings, gates, tally, words};
use crate::{Align, PixelText, Point, Rect, Scene, palette};

const ROW_HEIGHT: f32 = 9.0;
const ICON_SIDE: f32 = 8.0;
const ICON_PITCH: f32 = ICON_SIDE + 1.0;
const NAME: PixelText = PixelText::new(palette::MIST);
const COUNT: PixelText = PixelText::new(palette::LIGHT_BLUE).aligned(Align::Right);

struct Line {
    icon: Scene,
    name: String,
    count: Option<u32>,
}

/// One column while that holds it all, and then two. What even they cannot hold has its icon alone, in the last row.
pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, equipment: &[Item], area: Rect) {
    let rows = (area.height() / ROW_HEIGHT) as usize;
    let lines = lines(scene, game, equipment, 2 * rows);
    if lines.is_empty() {
        scene.pixel_text("Nothing carried yet", area.min, PixelText::new(palette::STONE));
    }
    let columns = if lines.len() <= rows { 1 } else { 2 };
    let named = if lines.len() <= 2 * rows { lines.len() } else { 2 * (rows - 1) };
    let named_rows = named.div_ceil(columns);
    let width = (area.width() / columns as f32).floor();
    for (place, line) in lines[..named].iter().enumerate() {
        let at = area.min.shifted(width * (place / named_rows) as f32, ROW_HEIGHT * (place % named_rows) as f32);
        draw_line(scene, line, at, width - 1.0);
    }
    let unnamed = &lines[named..];
    for (place, line) in unnamed.iter().enumerate() {
        let pitch = ICON_PITCH.min((area.width() - ICON_SIDE) / unnamed.len() as f32);
        draw_icon(scene, line, area.min.shifted(pitch * place as f32, ROW_HEIGHT * named_rows as f32));
    }
}

/// What gates ask about comes first. Equipment has its slots, so it is listed only while there are at most `most` lines.
fn lines(scene: &Scene, game: &DungeonGame, equipment: &[Item], most: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for entry in tally::of(game, &gates::art(game, &scene.skin)) {
        lines.push(Line { icon: entry.icon, name: entry.name, count: entry.count });
    }
    let mut equippable = Vec::new();
    for (item, _) in game.arena().bag.items() {
        let count = belongings::count(game, item);
        if count == 0 || item == Item::HeartContainer {
            continue;
        }
        let mut line = Line {
            icon: scene.skin.sprite_icon(belongings::sprite(game, &scene.skin, item)),
            name: words::title(item.name()),
            count: belongings::uses_left(game, item).or(if count > 1 { Some(count) } else { None }),
        };
        if item == Item::SwordUpgrade {
            line.name = format!("Sword +{count}");
            line.count = None;
        }
        if equipment.contains(&item) { equippable.push(line) } else { lines.push(line) }
    }
    if equippable.len() + lines.len() <= most {
        equippable.append(&mut lines);
        return equippable;
    }
    lines
}

fn draw_line(scene: &mut Scene, line: &Line, at: Point, width: f32) {
    draw_icon(scene, line, at);
    let mut name_width = width - ICON_PITCH;
    if let Some(count) = line.count {
        let count = count.to_string();
        scene.pixel_text(&count, at.shifted(width, 0.0), COUNT);
        name_width -= COUNT.width(&count) + 1.0;
    }
    scene.pixel_text(&NAME.shortened(&line.name, name_width), at.shifted(ICON_PITCH, 0.0), NAME);
}

fn draw_icon(scene: &mut Scene, line: &Line, at: Point) {
    scene.place_copy(&line.icon, at.shifted(0.0, -0.5), ICON_SIDE / line.icon.bounds.width());
}

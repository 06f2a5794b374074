//! The parts that every menu and message is drawn with.

use levelsmith_art::{PixelText, Point, Rect, Rgba, Scene, Scenery, Sprite, Stroke, TILE, palette, sprites};
use levelsmith_base::{Direction, Terrain};

pub(crate) const PLAIN: PixelText = PixelText::new(palette::MIST);
/// Menus move once in this many seconds, and so cost little while they wait.
pub(crate) const BEAT: f64 = 0.2;
/// Headings and hints fit between the walls of the smallest canvas.
const WIDEST_TEXT: f32 = 364.0;
/// Both walls, and a gap beside each.
pub(super) const WALLS: f32 = 36.0;

/// How wide a heading or a hint may be on `canvas`.
pub(crate) fn widest_text(canvas: &Scene) -> f32 {
    WIDEST_TEXT.min(canvas.bounds.width() - WALLS)
}

pub(crate) fn beat(time: f64) -> usize {
    (time / BEAT) as usize
}

/// A hall by torchlight. Its walls are at the sides, where no heading reaches.
pub(crate) fn backdrop(canvas: &mut Scene, time: f64) {
    const REACH: f32 = 190.0;
    const FLICKER: [f32; 5] = [0.0, 7.0, 3.0, 9.0, 2.0];
    let bounds = canvas.bounds;
    let floor = Scenery::Dungeon.terrain(Terrain::Floor);
    let [wall, _] = Scenery::Dungeon.wall_and_corner(None);
    let walls = [(bounds.min.x, Direction::Left), (bounds.max.x - TILE, Direction::Right)];
    let torches = walls.map(|(left, _)| Point::new(left + TILE / 2.0, (bounds.height() / 4.0).floor()));
    let reach = REACH + FLICKER[beat(time) % FLICKER.len()];
    let light = |corner: Point| {
        let middle = corner.shifted(TILE / 2.0, TILE / 2.0);
        let distance = torches.iter().map(|torch| torch.distance_to(middle)).fold(reach, f32::min);
        palette::STONE.mixed(palette::LIGHT_ORANGE, (1.0 - distance / reach).powi(2))
    };
    let first_x = (bounds.center().x % TILE).floor() - TILE;
    for row in 0..=(bounds.height() / TILE) as usize {
        let top = row as f32 * TILE;
        for column in 0..(bounds.width() / TILE) as usize + 2 {
            let corner = Point::new(first_x + column as f32 * TILE, top);
            canvas.sprite(floor, corner).tint(light(corner));
        }
        for (left, side) in walls {
            let corner = Point::new(left, top);
            canvas.sprite(wall, corner).turn(side as u8).tint(light(corner));
        }
    }
    for torch in torches {
        canvas.sprite_centered(sprites::marker("torch"), torch).flip_x(beat(time).is_multiple_of(2));
    }
}

/// A row of figures at twice their size, which bob in turn.
pub(crate) fn parade(cast: &[Sprite], time: f64) -> Scene {
    const PITCH: f32 = 40.0;
    let mut scene = Scene::new(Rect::new(0.0, 0.0, PITCH * cast.len() as f32, 38.0), Rgba::CLEAR);
    for (place, &sprite) in cast.iter().enumerate() {
        let bob = ((beat(time) / 2 + place) % 2) as f32;
        scene.sprite_centered(sprite, Point::new(PITCH * (place as f32 + 0.5), 17.0 + bob)).scale(2.0);
    }
    scene
}

/// A plate with a bevelled rim and gilt corners.
pub(crate) fn panel(canvas: &mut Scene, rect: Rect) {
    canvas.rect(rect.shifted(2.0, 3.0), palette::SHADOW);
    canvas.rect(rect, palette::INK);
    canvas.rect(rect.grown(-1.0), palette::NIGHT);
    canvas.frame(rect.grown(-1.0), Stroke::new(1.0, palette::GREY));
    canvas.frame(rect.grown(-2.0), Stroke::new(1.0, palette::SLATE));
    for corner in rect.grown(-1.5).corners() {
        canvas.rect(Rect::around(corner, 5.0, 5.0), palette::INK);
        canvas.rect(Rect::around(corner, 3.0, 3.0), palette::DARK_YELLOW);
        canvas.rect(Rect::around(corner.shifted(-0.5, -0.5), 2.0, 2.0), palette::YELLOW);
    }
}

/// `top` is the middle of its top edge.
pub(super) fn title(canvas: &mut Scene, text: &str, top: Point) {
    let style = PixelText::new(palette::YELLOW).centered().outlined();
    let widest = widest_text(canvas);
    if PLAIN.width(text) <= widest / 2.0 {
        canvas.pixel_text(text, top, style.scaled(2.0));
    } else {
        // A designer's name for a level may be long.
        canvas.pixel_text(&shortened(text, widest), top.shifted(0.0, 7.0), style);
    }
}

/// `text`, cut off with an ellipsis if it is wider than `width`.
pub(crate) fn shortened(text: &str, width: f32) -> String {
    PLAIN.shortened(text, width)
}

/// `text` in at most six lines of `width`. A word that is wider, such as a path, is broken.
pub(crate) fn wrapped(text: &str, width: f32) -> String {
    let mut broken = String::new();
    for letter in text.chars().take(600) {
        let word = broken.rsplit(char::is_whitespace).next().unwrap_or("");
        if word.len() > 16 && PLAIN.width(word) > width - 10.0 {
            broken.push(' ');
        }
        broken.push(letter);
    }
    let wrapped = PLAIN.wrap(&broken, width);
    let lines: Vec<_> = wrapped.lines().collect();
    lines[..lines.len().min(6)].join("\n") + if lines.len() > 6 { "…" } else { "" }
}

#[cfg(test)]
mod tests {
    use levelsmith_art::Shape;

    use super::*;

    #[test]
    fn the_widest_heading_meets_no_wall_on_the_smallest_canvas() {
        let mut canvas = Scene::new(Rect::new(0.0, 0.0, 400.0, 232.0), Rgba::CLEAR);
        backdrop(&mut canvas, 0.0);
        let [wall, _] = Scenery::Dungeon.wall_and_corner(None);
        let headings = Rect::around(canvas.bounds.center(), WIDEST_TEXT, canvas.bounds.height());
        let mut walls = 0;
        for shape in &canvas.shapes {
            if let Shape::Sprite(stamp) = shape
                && stamp.sprite == wall
            {
                walls += 1;
                assert!(!stamp.rect.intersects(headings), "{:?}", stamp.rect);
            }
        }
        assert!(walls > 0);
    }
}

//! What it costs to describe one frame of a map, on a small dungeon and on one a hundred times as large.
//!
//! Far out, the window holds many more rooms of the large one, so the ratio is also given for each room in sight.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use levelsmith_art::{BuiltInSkin, MapView, Mapped, Overlay, Point, Rect, Survey};
use levelsmith_base::{Seed, Size, Span};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::{Difficulty, Dungeon};

/// In pixels.
const WINDOW: Point = Point::new(960.0, 640.0);
const TRIES: usize = 100;

/// A dungeon that fills its grid.
fn square_dungeon(side: i32) -> Result<Dungeon, Box<dyn Error>> {
    let mut settings = Settings::preset(Difficulty::Normal);
    settings.rooms = Some(Span::exactly((side * side) as u32));
    settings.grid = Some(Size::new(side, side));
    Ok(Generator::new(&settings, None)?.generate(&Seed::new("1")))
}

fn best_of_many<T>(mut work: impl FnMut() -> T) -> Duration {
    let mut best = Duration::MAX;
    for _ in 0..TRIES {
        let start = Instant::now();
        black_box(work());
        best = best.min(start.elapsed());
    }
    best
}

struct Frame {
    time: Duration,
    shapes: usize,
    rooms_in_sight: usize,
}

/// A window on the middle of `dungeon`, with every overlay. With no `zoom`, all of it is in sight.
fn frame(dungeon: &Dungeon, skin: BuiltInSkin, zoom: Option<f32>) -> Frame {
    let survey = Survey::new(&dungeon.map);
    let mut view = MapView::new(Mapped::Dungeon(dungeon), &survey);
    view.skin = skin.skin();
    view.overlays = Overlay::ALL.iter().copied().collect();
    let geometry = view.geometry();
    let whole = view.bounds();
    let zoom = zoom.unwrap_or((WINDOW.x / whole.width()).min(WINDOW.y / whole.height()));
    let middle = geometry.cell_rect(geometry.cell_at(whole.center())).center();
    let visible = Rect::around(middle, WINDOW.x / zoom, WINDOW.y / zoom);
    Frame {
        time: best_of_many(|| view.scene(visible, zoom)),
        shapes: view.scene(visible, zoom).shapes.len(),
        rooms_in_sight: dungeon.map.rooms.iter().filter(|room| geometry.cell_rect(room.at).intersects(visible)).count(),
    }
}

fn compare(small: &Dungeon, large: &Dungeon, skin: BuiltInSkin) {
    println!("{skin}");
    println!("zoom   25 rooms: in sight, shapes   2,500 rooms: in sight, shapes   ratio   for each room in sight");
    for zoom in [Some(4.0), Some(2.0), Some(1.0), Some(0.5), Some(0.3), Some(0.2), None] {
        let few = frame(small, skin, zoom);
        let many = frame(large, skin, zoom);
        let ratio = many.time.div_duration_f64(few.time);
        print!("{:<5}", zoom.map_or("fit".into(), |zoom| zoom.to_string()));
        for Frame { time, shapes, rooms_in_sight } in [&few, &many] {
            print!(" {time:>11.1?} {rooms_in_sight:>9} {shapes:>7}  ");
        }
        println!("{ratio:>7.2} {:>7.2}", ratio * few.rooms_in_sight as f64 / many.rooms_in_sight as f64);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let small = square_dungeon(5)?;
    let large = square_dungeon(50)?;
    for skin in [BuiltInSkin::Stone, BuiltInSkin::Temple] {
        compare(&small, &large, skin);
    }
    println!("survey of 2,500 rooms: {:.1?}", best_of_many(|| Survey::new(&large.map)));
    Ok(())
}

//! What it costs to describe one frame of a map, on a small dungeon and on one a hundred times as large.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use levelsmith_art::{MapView, Mapped, Overlay, Rect, Survey};
use levelsmith_base::{Seed, Size, Span};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::{Difficulty, Dungeon};

/// A dungeon that fills its grid, so that a view of its middle shows as many rooms whatever its size.
fn square_dungeon(side: i32) -> Result<Dungeon, Box<dyn Error>> {
    let mut settings = Settings::preset(Difficulty::Normal);
    (settings.rooms, settings.grid) = (Some(Span::exactly((side * side) as u32)), Some(Size::new(side, side)));
    Ok(Generator::new(&settings, None)?.generate(&Seed::new("1")))
}

fn best_of_many<T>(mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..100).map(timed).min().unwrap_or_default()
}

/// The time and the shapes of a window of 960 x 640 pixels on the middle of `dungeon`, with every overlay.
fn frame(dungeon: &Dungeon, zoom: Option<f32>) -> (Duration, usize) {
    let survey = Survey::new(&dungeon.map);
    let mut view = MapView::new(Mapped::Dungeon(dungeon), &survey);
    view.overlays = Overlay::ALL.iter().copied().collect();
    let whole = view.bounds();
    let zoom = zoom.unwrap_or((960.0 / whole.width()).min(640.0 / whole.height()));
    let middle = view.geometry().cell_rect(view.geometry().cell_at(whole.center())).center();
    let visible = Rect::around(middle, 960.0 / zoom, 640.0 / zoom);
    (best_of_many(|| view.scene(visible, zoom)), view.scene(visible, zoom).shapes.len())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (small, large) = (square_dungeon(5)?, square_dungeon(50)?);
    println!("zoom   25 rooms (shapes)     2,500 rooms (shapes)  ratio");
    for zoom in [Some(4.0), Some(2.0), Some(1.0), Some(0.5), Some(0.2), None] {
        let [(few, few_shapes), (many, many_shapes)] = [&small, &large].map(|dungeon| frame(dungeon, zoom));
        let (zoom, ratio) = (zoom.map_or("fit".into(), |zoom| zoom.to_string()), many.div_duration_f64(few));
        println!("{zoom:<5} {few:>9.1?} ({few_shapes:>6})    {many:>9.1?} ({many_shapes:>6})    {ratio:.2}");
    }
    println!("survey of 2,500 rooms: {:.1?}", best_of_many(|| Survey::new(&large.map)));
    Ok(())
}

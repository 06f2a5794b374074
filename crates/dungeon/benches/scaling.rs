//! Time and peak memory for each room, in small dungeons and in large ones.

mod timing;

use std::hint::black_box;
use std::process::ExitCode;

use levelsmith_base::{Refusal, Seed, Span};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::rules::validate;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const MOST_GROWTH: f64 = 2.0;

fn peak_bytes<T>(job: impl FnOnce() -> T) -> f64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    black_box(job());
    (HEAP.peak_usage() - before) as f64
}

/// Nanoseconds to generate and to validate a room, then bytes for the same.
fn costs(rooms: u32) -> Result<[f64; 4], Refusal> {
    let mut settings = Settings::default();
    settings.rooms = Some(Span::exactly(rooms));
    let generator = Generator::new(&settings, None)?;
    let generate = |seed: u64| generator.generate(&Seed::from(seed));
    // As many rooms at each size, so that the processor's caches and predictions favour none.
    let dungeons: Vec<_> = (0..u64::from(40_000 / rooms)).map(generate).collect();
    let [generating, validating] = timing::race(
        80,
        [
            (1, &mut |seed| drop(black_box(generate(seed)))),
            (1, &mut |seed| assert!(validate(&dungeons[seed as usize % dungeons.len()]).is_empty())),
        ],
    );
    let whole = [generating * 1e3, validating * 1e3, peak_bytes(|| generate(0)), peak_bytes(|| validate(&dungeons[0]))];
    Ok(whole.map(|cost| cost / f64::from(rooms)))
}

fn main() -> Result<ExitCode, Refusal> {
    let [small, large, largest] = [costs(250)?, costs(2_500)?, costs(10_000)?];
    println!("{:20}{:>8}{:>8}{:>8}{:>14}", "for each room, of", 250, 2_500, 10_000, "2500 to 250");
    let mut status = ExitCode::SUCCESS;
    for (row, name) in ["ns to generate", "ns to validate", "bytes to generate", "bytes to validate"].iter().enumerate()
    {
        let growth = large[row] / small[row];
        println!("{name:20}{:8.0}{:8.0}{:8.0}{growth:14.2}", small[row], large[row], largest[row]);
        if growth > MOST_GROWTH {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

//! Teaches the bot to judge boards from nothing, and prints its weights. Progress goes to standard error.
//!
//! `cargo run --release -p levelsmith-pill --example train > new.txt`, then move that over `assets/weights.txt`.

use levelsmith_pill::bot::training::Trainer;

/// The games of each lesson, the placements that are tried with the next pill, and the rate of learning.
const LESSONS: [(usize, usize, f32); 7] = [
    (12_000, 1, 0.1),
    (4000, 1, 0.05),
    (4000, 1, 0.02),
    (3000, 5, 0.05),
    (3000, 5, 0.03),
    (3000, 5, 0.015),
    (2000, 5, 0.005),
];

fn main() {
    let mut trainer = Trainer::default();
    for (games, openings, rate) in LESSONS {
        let mut wins: Vec<usize> = (0..games).filter_map(|_| trainer.practise(openings, rate)).collect();
        wins.sort_unstable();
        eprintln!("won {} of {games}, with a median of {} pills", wins.len(), wins.get(wins.len() / 2).unwrap_or(&0));
    }
    print!("{}", trainer.to_text());
}

//! Teaches the bot to judge boards, and prints its new weights. It reports its progress on standard error.
//!
//! `cargo run --release -p levelsmith-pill --example train > new.txt`, then move that over `assets/weights.txt`.

use levelsmith_pill::bot::training::Trainer;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let mut trainer = Trainer::new(args[0] == "resume");
    for lesson in &args[1..] {
        let v: Vec<f32> = lesson.split(',').map(|n| n.parse().unwrap()).collect();
        let (games, openings, rate) = (v[0] as usize, v[1] as usize, v[2]);
        let mut wins: Vec<usize> = (0..games).filter_map(|_| trainer.practise(openings, rate)).collect();
        wins.sort_unstable();
        eprintln!("won {} of {games}, with a median of {:?} pills", wins.len(), wins.get(wins.len() / 2));
    }
    print!("{}", trainer.to_text());
}

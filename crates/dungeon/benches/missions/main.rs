//! Laying out missions, beside a plain annealer, beside checking them, and at two sizes.
//!
//! The missions are the files under the folder that is given as an argument, or else those of generated dungeons.

mod annealer;
#[path = "../timing/mod.rs"]
mod timing;

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use levelsmith_base::{Cell, Chance, Refusal, Seed, Span};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_level::Mission;

const ROUNDS: u64 = 4;
/// A seed's time depends on its luck, so each round has several.
const SEEDS_PER_ROUND: u64 = 6;
const GENERATED_MISSIONS: u64 = 6;
/// The two sizes, in places.
const SMALL: u32 = 50;
const LARGE: u32 = 500;

const MOST_ROOMS_PER_PLACE: f64 = 1.15;
const MOST_SHARE_OF_STAIRS: f64 = 0.05;
const LEAST_TIMES_FASTER: f64 = 3.0;
const MOST_TIMES_DEARER_WHEN_LARGE: f64 = 3.0;
const MOST_SHARE_ALIKE: f64 = 0.6;

/// The sizes of some layouts, added up.
#[derive(Clone, Copy, Default)]
struct Tally {
    places: usize,
    links: usize,
    rooms: usize,
    stairs: usize,
}

impl Tally {
    fn of(mission: &Mission, dungeon: &Dungeon) -> Self {
        let map = &dungeon.map;
        Self {
            places: mission.places.len(),
            links: mission.links.len(),
            rooms: map.rooms.len(),
            stairs: map.stairs.len(),
        }
    }

    fn add(&mut self, other: Self) {
        self.places += other.places;
        self.links += other.links;
        self.rooms += other.rooms;
        self.stairs += other.stairs;
    }

    fn rooms_per_place(self) -> f64 {
        self.rooms as f64 / self.places as f64
    }

    fn share_of_stairs(self) -> f64 {
        self.stairs as f64 / self.links as f64
    }

    /// Staircases and further rooms together, for each link. A staircase is the worse of the two.
    fn flaws_per_link(self) -> f64 {
        (self.stairs + self.rooms - self.places) as f64 / self.links as f64
    }

    fn print(self, name: &str, microseconds: f64) {
        println!(
            "{name:10}{:8.3} rooms a place{:6.1}% staircases{:6.1}% with further rooms{:8.2} ms a mission",
            self.rooms_per_place(),
            100.0 * self.share_of_stairs(),
            100.0 * self.flaws_per_link(),
            microseconds / 1e3
        );
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut missions = Vec::new();
    match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(folder) => read_missions(Path::new(&folder), &mut missions)?,
        None => {
            for rooms in [25, 50] {
                missions.extend(generated_missions(rooms)?);
            }
        }
    }
    if missions.is_empty() {
        return Err("the folder has no mission".into());
    }
    let beats_annealer = beside_annealer(&missions)?;
    let scales = at_two_sizes()?;
    Ok(if beats_annealer && scales { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_missions(folder: &Path, missions: &mut Vec<Arc<Mission>>) -> Result<(), Box<dyn Error>> {
    let mut paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            read_missions(&path, missions)?;
        } else if path.extension().is_some_and(|extension| extension == "json") {
            missions.push(Arc::new(levelsmith_level::load(&path)?.into_mission()?));
        }
    }
    Ok(())
}

fn generated_missions(rooms: u32) -> Result<Vec<Arc<Mission>>, Refusal> {
    let mut settings = Settings::default();
    settings.rooms = Some(Span::exactly(rooms));
    let generator = Generator::new(&settings, None)?;
    let mission_of = |seed| Arc::new(Mission::of_dungeon(&generator.generate(&Seed::from(seed))));
    Ok((0..GENERATED_MISSIONS).map(mission_of).collect())
}

fn generator_of(mission: &Arc<Mission>) -> Result<Generator, Refusal> {
    let mut settings = Settings::default();
    settings.mission = Some(mission.clone());
    Generator::new(&settings, None)
}

/// Our time includes furnishing, and the annealer's does not.
fn beside_annealer(missions: &[Arc<Mission>]) -> Result<bool, Refusal> {
    let mut ours = Tally::default();
    let mut annealed = Tally::default();
    let mut our_time = 0.0;
    let mut annealing_time = 0.0;
    let mut alike = 0.0;
    let mut are_checked_sooner = true;
    println!(
        "{:12}{:>7}{:>7}{:>14}{:>14}{:>14}{:>14}{:>7}",
        "", "places", "links", "check", "arrange", "lay out", "anneal", "alike"
    );
    for mission in missions {
        let generator = generator_of(mission)?;
        let mut dungeons = Vec::new();
        let [checking, arranging, laying_out, annealing] = timing::race(
            ROUNDS,
            [
                (SEEDS_PER_ROUND, &mut |_| drop(black_box(mission.validate()))),
                (1, &mut |_| drop(black_box(mission.arrangement()))),
                (SEEDS_PER_ROUND, &mut |seed| dungeons.push(generator.generate(&Seed::from(seed)))),
                (1, &mut |seed| annealed.add(annealer::lay_out(mission, &mut Chance::new(seed)))),
            ],
        );
        for dungeon in &dungeons {
            ours.add(Tally::of(mission, dungeon));
        }
        let own_alike =
            dungeons.windows(2).map(|pair| share_alike(&pair[0], &pair[1])).sum::<f64>() / (dungeons.len() - 1) as f64;
        println!(
            "{:12}{:7}{:7}{checking:11.0} µs{arranging:11.0} µs{laying_out:11.0} µs{annealing:11.0} µs{:6.0}%",
            mission.meta.name.as_deref().unwrap_or(""),
            mission.places.len(),
            mission.links.len(),
            100.0 * own_alike
        );
        are_checked_sooner &= checking < laying_out;
        our_time += laying_out / missions.len() as f64;
        annealing_time += annealing / missions.len() as f64;
        alike += own_alike / missions.len() as f64;
    }
    ours.print("ours", our_time);
    annealed.print("annealer", annealing_time);
    println!(
        "{:.1} times as fast. Each is checked sooner than it is laid out: {are_checked_sooner}.",
        annealing_time / our_time
    );
    println!("Two seeds put {:.0}% of the places alike, however one map is turned and moved.", 100.0 * alike);
    let is_tight = ours.rooms_per_place() <= MOST_ROOMS_PER_PLACE && ours.share_of_stairs() <= MOST_SHARE_OF_STAIRS;
    let is_no_worse =
        ours.share_of_stairs() <= annealed.share_of_stairs() && ours.flaws_per_link() <= annealed.flaws_per_link();
    let is_fast = LEAST_TIMES_FASTER * our_time <= annealing_time;
    Ok(is_tight && is_no_worse && is_fast && are_checked_sooner && alike <= MOST_SHARE_ALIKE)
}

/// The largest share of the places that lie on each other when one map is turned, mirrored and moved onto the other.
fn share_alike(first: &Dungeon, second: &Dungeon) -> f64 {
    let cells_of = |dungeon: &Dungeon| -> BTreeMap<_, _> {
        dungeon.map.rooms.iter().map(|room| (room.place.clone(), room.at)).collect()
    };
    let [first, second] = [first, second].map(cells_of);
    let mut counts = BTreeMap::new();
    for (own, &Cell { x, y }) in first.values().zip(second.values()) {
        let images = [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)];
        for (turning, (x, y)) in images.into_iter().enumerate() {
            *counts.entry((turning, own.x - x, own.y - y)).or_insert(0) += 1;
        }
    }
    f64::from(counts.into_values().max().expect("a mission has places")) / first.len() as f64
}

/// The missions of some generated dungeons of one size, and what has been laid out from them.
struct Batch {
    missions: Vec<Arc<Mission>>,
    generators: Vec<Generator>,
    tally: Tally,
}

impl Batch {
    fn of(places: u32) -> Result<Self, Refusal> {
        let missions = generated_missions(places)?;
        let generators = missions.iter().map(generator_of).collect::<Result<_, _>>()?;
        Ok(Self { missions, generators, tally: Tally::default() })
    }

    fn lay_out(&mut self, call: u64) {
        let which = (call % GENERATED_MISSIONS) as usize;
        self.tally.add(Tally::of(&self.missions[which], &self.generators[which].generate(&Seed::from(call))));
    }
}

fn at_two_sizes() -> Result<bool, Refusal> {
    let mut small = Batch::of(SMALL)?;
    let mut large = Batch::of(LARGE)?;
    let drawn = large.missions[0].clone();
    // Both lay out as many places in a round, so that an interruption is as likely to fall in either.
    let [small_time, large_time, arranging] = timing::race(
        2 * ROUNDS,
        [
            (u64::from(LARGE / SMALL) * GENERATED_MISSIONS, &mut |call| small.lay_out(call)),
            (GENERATED_MISSIONS, &mut |call| large.lay_out(call)),
            (1, &mut |_| drop(black_box(drawn.arrangement()))),
        ],
    );
    small.tally.print(&format!("{SMALL} places"), small_time);
    large.tally.print(&format!("{LARGE} places"), large_time);
    let times_dearer = (large_time / f64::from(LARGE)) / (small_time / f64::from(SMALL));
    println!("A place costs {times_dearer:.2} times as much among {LARGE} as among {SMALL}.");
    println!("{LARGE} places are arranged in {:.0} ms.", arranging / 1e3);
    Ok(times_dearer <= MOST_TIMES_DEARER_WHEN_LARGE)
}

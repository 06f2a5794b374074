//! The cost of a tick as the crowd grows. It fails if the cost is over its budget, or grows much faster than the crowd.

#![allow(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use levelsmith_base::{Cell, Floor, Game, Input, Role, Room, RoomMap, Seed, Size, Terrain, Tile};
use levelsmith_stage::Stage;
use levelsmith_stage::game::{StageGame, Start, Upgrade};

const QUARTER_FRAME: Duration = Duration::from_micros(4166);
const MOST_RATIO: f64 = 12.0;
const GATHERING_TICKS: usize = 900;
const MEASURED_TICKS: usize = 600;
const ROUNDS: usize = 9;

/// The hero in the middle of a room of the default size, with eight pillars.
fn colonnade() -> Arc<Stage> {
    let size = Size::new(25, 15);
    let mut room = Room::new(Cell::default(), Floor::new(size));
    let is_pillar = |tile: &Tile| [3, 4, 8, 9, 15, 16, 20, 21].contains(&tile.x) && [3, 4, 10, 11].contains(&tile.y);
    for tile in Tile::all_within(size).filter(is_pillar) {
        room.floor.set(tile, Terrain::Solid);
    }
    room.role = Some(Role::Start);
    let mut map = RoomMap::new(Size::new(1, 1), size);
    map.rooms.push(room);
    Arc::new(Stage::new(0, map))
}

/// A late stage's enemies, whom the hero cannot kill, round a hero whom they cannot kill.
fn gathered(enemies: u16, spells: &[Upgrade]) -> StageGame {
    let mut start = Start::default();
    start.stage = 140;
    start.horde = enemies;
    start.growth.upgrades.extend([(Upgrade::Vitality, u16::MAX), (Upgrade::Armor, u16::MAX)]);
    start.growth.upgrades.extend(spells.iter().map(|&spell| (spell, 3)));
    let mut game = StageGame::new(colonnade(), &Seed::default(), &start).expect("the room has floor");
    for _ in 0..GATHERING_TICKS {
        game.step(Input::default());
    }
    game
}

/// The mean and the slowest tick. Each tick counts its best time of all rounds, which leaves out other programs' turns.
fn measure(game: &StageGame) -> (Duration, Duration) {
    let mut best = [Duration::MAX; MEASURED_TICKS];
    for _ in 0..ROUNDS {
        let mut played = game.clone();
        for best in &mut best {
            let began = Instant::now();
            played.step(Input::default());
            *best = began.elapsed().min(*best);
        }
        assert_eq!(played.ticks() as usize, GATHERING_TICKS + MEASURED_TICKS, "time must run throughout");
        assert_eq!(played.summary().tally.kills, 0, "the crowd must keep its size");
    }
    (best.iter().sum::<Duration>() / MEASURED_TICKS as u32, best.into_iter().max().unwrap_or_default())
}

fn main() -> ExitCode {
    let mut is_met = true;
    let spells = [Upgrade::Orbit, Upgrade::Lightning, Upgrade::Fireball, Upgrade::Frost];
    for (hero, spells) in [("no spells", &[][..]), ("four spells", &spells)] {
        let [(small, _), (large, slowest)] = [1_000, 10_000].map(|enemies| {
            let game = gathered(enemies, spells);
            let (mean, slowest) = measure(&game);
            println!("{hero}, {:>6} enemies: {mean:>9.2?} a tick, the slowest {slowest:.2?}", game.enemies().len());
            (mean, slowest)
        });
        let ratio = large.div_duration_f64(small);
        println!("{hero}: ten times the enemies take {ratio:.1} times as long");
        is_met &= ratio <= MOST_RATIO && slowest <= QUARTER_FRAME;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

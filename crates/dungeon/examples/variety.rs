//! Prints the tables of `docs/adventures.md`: what adventures hold, and what the bot meets in them.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Boss, Item, Role, Room, Seed, Style, TICKS_PER_SECOND, ThingKind, TileSet, Trigger, prove};
use levelsmith_dungeon::bot::DungeonBot;
use levelsmith_dungeon::game::{DungeonGame, Event, Start};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::measures::distances;
use levelsmith_dungeon::{Difficulty, Dungeon};

const GENERATED: u64 = 500;
const PLAYED: usize = 100;
const MOST_TICKS: u64 = 60 * 60 * TICKS_PER_SECOND as u64;
/// The way from the start to the boss is measured in so many parts, and then its last room.
const PARTS: usize = 3;

/// The rows of a table, each with a cell for each difficulty.
#[derive(Default)]
struct Table(Vec<(String, Vec<String>)>);

impl Table {
    fn add(&mut self, name: &str, cell: String) {
        match self.0.iter_mut().find(|(row, _)| row == name) {
            Some((_, cells)) => cells.push(cell),
            None => self.0.push((name.to_owned(), vec![cell])),
        }
    }
}

fn main() {
    let mut table = Table::default();
    for &difficulty in Difficulty::ALL {
        let mut settings = Settings::preset(difficulty);
        settings.style = Style::Adventure;
        let generator = Generator::new(&settings, None).expect("a preset can be met");
        let dungeons: Vec<Dungeon> = (1..=GENERATED).map(|seed| generator.generate(&Seed::from(seed))).collect();
        add_shares(&mut table, &dungeons);
        add_contents(&mut table, &dungeons);
        add_enemies_on_the_way(&mut table, &dungeons);
        add_fights(&mut table, &dungeons[..PLAYED]);
    }
    println!("| | `easy` | `normal` | `hard` |\n| --- | --- | --- | --- |");
    for (name, cells) in table.0 {
        println!("| {name} | {} |", cells.join(" | "));
    }
}

fn rooms(dungeons: &[Dungeon]) -> impl Iterator<Item = &Room> {
    dungeons.iter().flat_map(|dungeon| &dungeon.map.rooms)
}

/// Such as `bat 40%, slime 60%`.
fn shares(names: impl Iterator<Item = String>) -> String {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    let total: usize = counts.values().sum();
    let shares: Vec<String> = counts.iter().map(|(name, &count)| format!("{name} {}", percent(count, total))).collect();
    shares.join(", ")
}

fn percent(count: usize, total: usize) -> String {
    format!("{:.0}%", 100.0 * count as f64 / total as f64)
}

fn add_shares(table: &mut Table, dungeons: &[Dungeon]) {
    table.add("themes", shares(dungeons.iter().filter_map(|dungeon| dungeon.meta.skin.clone())));
    table.add("bosses", shares(rooms(dungeons).filter_map(|room| Some(room.boss?.to_string()))));
    let species = rooms(dungeons).flat_map(|room| &room.things).filter_map(|thing| match &thing.kind {
        ThingKind::Enemy(name) => Some(name.to_string()),
        _ => None,
    });
    table.add("enemies", shares(species));
    let chalice_rows = dungeons.iter().map(|dungeon| {
        let rows = || dungeon.map.rooms.iter().map(|room| room.at.y);
        let chalice = dungeon.map.room_with(Role::Chalice).expect("it has a chalice");
        let row = Some(dungeon.map[chalice].at.y);
        let name = if row == rows().min() {
            "top"
        } else if row == rows().max() {
            "bottom"
        } else {
            "other"
        };
        name.to_owned()
    });
    table.add("the chalice's row", shares(chalice_rows));
}

fn add_contents(table: &mut Table, dungeons: &[Dungeon]) {
    let mut add = |name: &str, has: &dyn Fn(&Dungeon) -> bool| {
        table.add(&format!("with {name}"), percent(dungeons.iter().filter(|it| has(it)).count(), dungeons.len()));
    };
    for item in [Item::Map, Item::Bow, Item::RpgBoy] {
        let kind = ThingKind::Item(item.into());
        add(&format!("the `{item}`"), &|dungeon| {
            dungeon.map.rooms.iter().flat_map(|room| &room.things).any(|thing| thing.kind == kind)
        });
    }
    let count = |room: &Room, trigger| room.things.iter().filter(|thing| thing.by == Some(trigger)).count();
    let has_champion = |room: &Room| room.enemies().any(|enemy| enemy.is_champion);
    let mut add_room = |name: &str, is_such: &dyn Fn(&Room) -> bool| {
        add(name, &|dungeon| dungeon.map.rooms.iter().any(is_such));
    };
    add_room("plates", &|room| count(room, Trigger::Block) > 0);
    add_room("two movable blocks or more in a room", &|room| TileSet::blocks(&room.floor).len() >= 2);
    add_room("an eye", &|room| count(room, Trigger::Arrow) > 0);
    add_room("a clearing besides the mini-boss's", &|room| count(room, Trigger::Clearing) > 0 && !has_champion(room));
    add("hidden stairs", &|dungeon| dungeon.map.stairs.iter().any(|stairs| stairs.gate.is_hidden));
}

/// The mean count and strength of enemies, in rooms that have ordinary ones, by their distance from the start.
fn add_enemies_on_the_way(table: &mut Table, dungeons: &[Dungeon]) {
    let mut parts: [Vec<&Room>; PARTS + 1] = Default::default();
    for dungeon in dungeons {
        let distances: Vec<usize> = distances(dungeon).into_iter().flatten().map(|it| it as usize).collect();
        let lair = dungeon.map.rooms.iter().position(|room| room.boss.is_some()).expect("it has a boss");
        let last = distances[lair] - 1;
        for (room, &distance) in dungeon.map.rooms.iter().zip(&distances) {
            if room.enemies().next().is_none() || room.enemies().any(|enemy| enemy.is_champion) {
                continue;
            }
            if distance < last {
                parts[PARTS * distance / last].push(room);
            } else if distance == last && room.at.steps_to(dungeon.map.rooms[lair].at) == 1 {
                parts[PARTS].push(room);
            }
        }
    }
    let names = ["the first third of the way", "the second", "the third", "the room before the boss"];
    for (name, rooms) in names.into_iter().zip(parts) {
        let mean =
            |of: fn(&Room) -> usize| rooms.iter().map(|room| of(room)).sum::<usize>() as f64 / rooms.len() as f64;
        let count = mean(|room| room.enemies().count());
        let strength = mean(|room| room.strength.into());
        table.add(&format!("enemies in {name}"), format!("{count:.1} of strength {strength:.1}"));
    }
}

fn add_fights(table: &mut Table, dungeons: &[Dungeon]) {
    let mut seconds: BTreeMap<Boss, Vec<u32>> = BTreeMap::new();
    for dungeon in dungeons {
        let boss = dungeon.map.rooms.iter().find_map(|room| room.boss).expect("it has a boss");
        seconds.entry(boss).or_default().push(seconds_against_boss(dungeon));
    }
    for (boss, mut seconds) in seconds {
        seconds.sort_unstable();
        let [least, median, most] = [0, seconds.len() / 2, seconds.len() - 1].map(|place| seconds[place]);
        table.add(&format!("seconds against the {boss}"), format!("{median} ({least} to {most})"));
    }
}

/// From its entrance to its fall, in the fight that the bot wins.
fn seconds_against_boss(dungeon: &Dungeon) -> u32 {
    let game = DungeonGame::new(Arc::new(dungeon.clone()), &Seed::default(), &Start::default());
    let mut appeared = 0;
    let mut fell = None;
    prove(&mut game.expect("it has a start"), &mut DungeonBot::default(), MOST_TICKS, |game, events| {
        if events.contains(&Event::BossAppeared) {
            appeared = game.ticks();
        }
        if events.contains(&Event::BossKilled) {
            fell = Some(game.ticks());
        }
        fell.is_none()
    });
    (fell.expect("the bot beats the boss") - appeared) / TICKS_PER_SECOND
}

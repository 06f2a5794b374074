//! The battle's rules, each against a figure worked out by hand, and many whole battles.

mod balance;
mod first_revision;
mod formulas;
mod items;
mod menus;
mod tactics;

use levelsmith_base::{Chance, Item, Species};
use levelsmith_battle::{Action, Challenger, Fight, Happening, Hero};

/// With no boss defeated the hero has attack 3, defense 0 and speed 3, and here more health than any test takes.
fn hero(bag: &[Item]) -> Hero {
    let mut hero = Hero::new(900, 1000, 0);
    for &item in bag {
        *hero.bag.entry(item).or_default() += 1;
    }
    hero
}

/// At level 0 a skeleton has attack 1, defense 0 and speed 3. Strength 99 gives it 55 health and a modifier of 24.
fn tough_skeleton() -> Challenger {
    Challenger::new(Species::Skeleton, 99, 0)
}

fn duel(hero: Hero, enemy: Challenger, seed: u64) -> Fight {
    Fight::new(hero, [enemy], false, Chance::new(seed))
}

fn turn(fight: &mut Fight, action: Action) -> Vec<Happening> {
    fight.begin_turn(action);
    std::iter::from_fn(|| fight.advance()).collect()
}

/// The damage of each of the hero's blows.
fn blows(happenings: &[Happening]) -> Vec<u16> {
    happenings
        .iter()
        .filter_map(|it| if let Happening::Strikes { damage, .. } = it { Some(*damage) } else { None })
        .collect()
}

/// The damage of the first ordinary attack that the hero takes while doing `action` turn after turn.
fn ordinary_wound(fight: &mut Fight, action: Action) -> Option<u16> {
    (0..20).flat_map(|_| turn(fight, action)).find_map(|happening| match happening {
        Happening::Struck { is_special: false, damage, .. } => Some(damage),
        _ => None,
    })
}

/// In how many of 2,000 seeded tries `happens` holds, as a percentage.
fn percent(happens: impl Fn(u64) -> bool) -> usize {
    (0..2000).filter(|&seed| happens(seed)).count() / 20
}

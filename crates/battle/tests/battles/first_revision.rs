//! Many whole battles of revision 1, for each species.

use levelsmith_base::{Chance, Item, Species};
use levelsmith_battle::{Action, Challenger, Ending, Fight, Hero};

use crate::turn;

const BATTLES: u32 = 2000;

struct Tally {
    won_percent: f64,
    hearts_lost: f64,
}

/// Five hearts and one more for each two bosses, the first sword, no armour, one food and two bombs.
fn modest_hero(bosses: u32) -> Hero {
    let health = 2 * (5 + bosses as u16 / 2);
    let mut hero = Hero::new(health, health, bosses);
    hero.bag.extend([(Item::Food, 1), (Item::Bombs, 2)]);
    hero
}

/// Eats when two hearts are left, throws a bomb at a pack, and otherwise attacks.
fn sensible(fight: &Fight) -> Action {
    let has = |wanted| fight.usable_items().any(|(item, _)| item == wanted);
    match fight.enemies().iter().filter(|enemy| enemy.fighter.is_standing()).count() {
        _ if fight.hero().health().0 <= 4 && has(Item::Food) => Action::Use(Item::Food, 0),
        2.. if has(Item::Bombs) => Action::Use(Item::Bombs, 0),
        _ => Action::Attack(0),
    }
}

/// Packs of one to three, of strength 1 to 5.
fn simulate(species: Species, bosses: u32, level: u32) -> Tally {
    let mut won = 0;
    let mut health_lost = 0;
    for seed in 0..BATTLES {
        let mut chance = Chance::new(seed.into());
        let pack = vec![Challenger::new(species, chance.between(1, 5) as u8, level); 1 + chance.below(3)];
        let mut fight = Fight::new(modest_hero(bosses), pack, false, chance);
        let length = (1..50).find(|_| {
            let action = sensible(&fight);
            turn(&mut fight, action);
            fight.spoils().is_some()
        });
        let (Some(_), Some(spoils)) = (length, fight.spoils()) else { panic!("{species} {seed} did not end") };
        won += u32::from(spoils.ending == Ending::Won);
        health_lost += u32::from(modest_hero(bosses).health - spoils.health);
    }
    let mean = |total: u32| f64::from(total) / f64::from(BATTLES);
    Tally { won_percent: 100.0 * mean(won), hearts_lost: mean(health_lost) / 2.0 }
}

#[test]
fn sensible_play_nearly_always_wins_and_old_dungeons_become_easy() {
    for &species in Species::ALL {
        let tallies = [(0, 0), (3, 3), (8, 8), (3, 0), (8, 0)].map(|(bosses, level)| simulate(species, bosses, level));
        let [_, _, current, old @ ..] = &tallies;
        assert!(tallies.iter().all(|tally| tally.won_percent >= 97.0), "{species}");
        assert!(old.iter().all(|old| old.won_percent == 100.0 && old.hearts_lost < current.hearts_lost), "{species}");
    }
}

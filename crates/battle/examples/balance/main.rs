//! Prints the tables of `docs/games/battle.md`: how three ways of playing fare, and where each item is the best move.

mod encounters;
mod players;
mod search;

use std::ops::Range;

use encounters::{Encounters, Record, UNUSUAL, USUAL};
use levelsmith_base::{Item, Species};
use levelsmith_battle::{Fight, MOST_IN_A_PACK, Stance};
use players::Player;

const FIGHTS: u32 = 2000;
const SITUATIONS: u64 = 600;
const CONFIRMING: Range<u64> = 100..300;
const MEASURING: Range<u64> = 1000..3000;

fn main() {
    println!("| Fights | Only attacks | Only bombs | Reads the fight |\n| --- | --- | --- | --- |");
    let any = Encounters::default();
    print_records("all", any);
    for &species in Species::ALL {
        print_records(species.name(), Encounters { species: Some(species), ..any });
    }
    for size in 1..=MOST_IN_A_PACK {
        print_records(&format!("pack of {size}"), Encounters { pack_size: Some(size), ..any });
    }
    for career in USUAL.into_iter().chain(UNUSUAL) {
        print_records(career.name, Encounters { career: Some(career), ..any });
    }
    println!("\n| Item | Best in | Clearest case | Lead |\n| --- | --- | --- | --- |");
    for item in search::battle_items() {
        print_best_cases(item);
    }
}

fn print_records(name: &str, encounters: Encounters) {
    let cells = Player::ALL.map(|player| {
        let Record { won_percent, turns, hearts_lost, coins_spent } = encounters.record(player, FIGHTS);
        format!("{won_percent:.0}%, {turns:.1}, {hearts_lost:.1}, {coins_spent:.0}")
    });
    println!("| {name} | {} |", cells.join(" | "));
}

fn print_best_cases(item: Item) {
    let mut tried = 0;
    let mut cases = Vec::new();
    for seed in 0..SITUATIONS {
        let Some(fight) = search::situation(item, seed) else { continue };
        tried += 1;
        if search::is_promising(&fight, item) {
            cases.push((search::sure_lead(&fight, item, CONFIRMING), seed, fight));
        }
    }
    cases.retain(|&(lead, ..)| lead > 0.0);
    let Some((_, seed, fight)) = cases.iter().max_by(|one, other| one.0.total_cmp(&other.0)) else {
        println!("| `{item}` | 0 of {tried} | | |");
        return;
    };
    // The best of many was partly lucky, so it is measured anew.
    let lead = search::sure_lead(fight, item, MEASURING);
    println!("| `{item}` | {} of {tried} | {seed}: {} | {lead:.1} |", cases.len(), describe(fight));
}

fn describe(fight: &Fight) -> String {
    let mut pack = Vec::new();
    for enemy in fight.enemies().iter().filter(|enemy| enemy.fighter.is_standing()) {
        let stance = if enemy.stance == Stance::WindingUp { " wound up" } else { "" };
        pack.push(format!("{} {}{stance}", enemy.who.name, enemy.fighter.health().0));
    }
    format!("hero {}; {}", fight.hero().health().0, pack.join(", "))
}

//! Finds where an item is the best move, by trying every move and playing on from each many times.

use levelsmith_base::{Chance, Item};
use levelsmith_battle::{Action, Ending, Fight};

use super::encounters::{Encounters, KEPT, THROWN};
use super::players::{Player, play_turn, price, standing};

/// In coins. Food costs 6, and heals two half hearts outside a battle.
const HALF_HEART: f64 = 3.0;
const DEATH: f64 = 100.0;
/// The rollouts that pick a likely best move, and the fresh ones that put it to the test.
const SCREENING: std::ops::Range<u64> = 0..6;
const CONFIRMING: std::ops::Range<u64> = 100..160;
/// By how many standard errors it must then lead each other move.
const SURE_LEAD: f64 = 3.0;

pub(crate) fn battle_items() -> Vec<Item> {
    [&KEPT[..], &THROWN, &[Item::Bombs, Item::Food]].concat()
}

/// A fight of a hero who has `item`, some turns in; nothing if it has ended by then.
pub(crate) fn situation(item: Item, seed: u64) -> Option<Fight> {
    let mut fight = Encounters { item: Some(item), ..Encounters::default() }.fight(seed);
    for _ in 0..[0, 1, 2, 4][seed as usize % 4] {
        Player::Attacker.take_turn(&mut fight);
    }
    if fight.spoils().is_none() { Some(fight) } else { None }
}

fn moves(fight: &Fight) -> Vec<Action> {
    let standing = standing(fight);
    let mut moves = vec![Action::Defend, Action::Run];
    moves.extend(standing.iter().map(|&enemy| Action::Attack(enemy)));
    for (item, _) in fight.usable_items() {
        let is_aimed = item == Item::TapeMeasurer || fight.forecast(Some(item), standing[0]).is_some();
        let targets = if is_aimed { &standing[..] } else { &standing[..1] };
        moves.extend(targets.iter().map(|&enemy| Action::Use(item, enemy)));
    }
    moves
}

/// What the hero is worth in coins after `action`, and the reader's play from there, in each of some futures.
fn rollouts(fight: &Fight, action: Action, futures: std::ops::Range<u64>) -> Vec<f64> {
    let mut worths = Vec::new();
    for future in futures {
        let mut fight = fight.imagined(Chance::new(future));
        play_turn(&mut fight, action);
        Player::Reader.finish(&mut fight);
        let spoils = fight.spoils().expect("it was played to its end");
        let bag: u32 = spoils.bag.iter().map(|(&item, count)| count * price(item)).sum();
        let life = if spoils.ending == Ending::Lost { -DEATH } else { HALF_HEART * f64::from(spoils.health) };
        worths.push(f64::from(spoils.coins + bag) + life);
    }
    worths
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// By how many coins `item` beats the best move without it, if it surely beats them all.
pub(crate) fn lead(fight: &Fight, item: Item) -> Option<f64> {
    let uses_item = |action: Action| matches!(action, Action::Use(used, _) if used == item);
    let mut ranked: Vec<(f64, Action)> =
        moves(fight).into_iter().map(|action| (mean(&rollouts(fight, action, SCREENING)), action)).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (_, favourite) = ranked[0];
    if !uses_item(favourite) {
        return None;
    }
    let own = rollouts(fight, favourite, CONFIRMING);
    let mut least_lead = f64::INFINITY;
    for (_, rival) in ranked.into_iter().filter(|&(_, action)| !uses_item(action)) {
        let leads: Vec<f64> = own.iter().zip(rollouts(fight, rival, CONFIRMING)).map(|(own, it)| own - it).collect();
        let lead = mean(&leads);
        let squares: Vec<f64> = leads.iter().map(|it| (it - lead).powi(2)).collect();
        let standard_error = (mean(&squares) / leads.len() as f64).sqrt();
        if lead <= SURE_LEAD * standard_error {
            return None;
        }
        least_lead = least_lead.min(lead);
    }
    Some(least_lead)
}

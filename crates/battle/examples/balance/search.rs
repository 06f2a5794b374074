//! Finds where an item is the best move, by trying every move and playing on from each many times.

use std::ops::Range;

use levelsmith_base::{Chance, Item};
use levelsmith_battle::{Action, Ending, Fight};

use super::encounters::{Encounters, KEPT, THROWN};
use super::players::{Player, play_turn, price, standing};

/// In coins. Food costs 6, and heals two half hearts outside a battle.
const HALF_HEART: f64 = 3.0;
const DEATH: f64 = 100.0;
/// The futures that pick a likely best move. Others put it to the test.
const SCREENING: Range<u64> = 0..12;
const STANDARD_ERRORS: f64 = 3.0;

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
fn rollouts(fight: &Fight, action: Action, futures: Range<u64>) -> Vec<f64> {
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

fn uses(action: Action, item: Item) -> bool {
    matches!(action, Action::Use(used, _) if used == item)
}

fn mean_worth(fight: &Fight, action: Action) -> f64 {
    mean(&rollouts(fight, action, SCREENING))
}

/// Whether a few futures make `item` the best move.
pub(crate) fn is_promising(fight: &Fight, item: Item) -> bool {
    let worths = moves(fight).into_iter().map(|action| (mean_worth(fight, action), action));
    worths.max_by(|one, other| one.0.total_cmp(&other.0)).is_some_and(|(_, action)| uses(action, item))
}

/// The coins by which `item` beats each move without it in `futures`, less three standard errors. It is surely the
/// best move if that is above 0.
pub(crate) fn sure_lead(fight: &Fight, item: Item, futures: Range<u64>) -> f64 {
    let (uses_of_item, rivals): (Vec<Action>, Vec<Action>) = moves(fight).into_iter().partition(|&it| uses(it, item));
    let worths = uses_of_item.into_iter().map(|action| (mean_worth(fight, action), action));
    let (_, favourite) = worths.max_by(|one, other| one.0.total_cmp(&other.0)).expect("the hero has the item");
    let own = rollouts(fight, favourite, futures.clone());
    let mut least_lead = f64::INFINITY;
    for rival in rivals {
        let leads: Vec<f64> =
            own.iter().zip(rollouts(fight, rival, futures.clone())).map(|(own, other)| own - other).collect();
        let lead = mean(&leads);
        let squares: Vec<f64> = leads.iter().map(|it| (it - lead).powi(2)).collect();
        let standard_error = (mean(&squares) / leads.len() as f64).sqrt();
        least_lead = least_lead.min(lead - STANDARD_ERRORS * standard_error);
    }
    least_lead
}

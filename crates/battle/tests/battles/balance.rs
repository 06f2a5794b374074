//! The claims of the `balance` example, on fewer fights.

#[path = "../../examples/balance/encounters.rs"]
mod encounters;
#[path = "../../examples/balance/players.rs"]
mod players;
#[path = "../../examples/balance/search.rs"]
mod search;

use encounters::{Encounters, UNUSUAL, USUAL};
use players::Player;

const FIGHTS: u32 = 200;

#[test]
fn a_player_who_reads_the_fight_does_clearly_better_than_one_who_only_attacks_or_only_bombs() {
    for career in USUAL {
        let encounters = Encounters { career: Some(career), ..Encounters::default() };
        let [attacker, bomber, reader] = Player::ALL.map(|player| encounters.record(player, FIGHTS));
        let records = format!("{}: {attacker:?}, {bomber:?}, {reader:?}", career.name);
        assert!(reader.won_percent > attacker.won_percent.max(bomber.won_percent), "{records}");
        assert!(reader.hearts_lost < 0.75 * attacker.hearts_lost.min(bomber.hearts_lost), "{records}");
        assert!(reader.coins_spent < bomber.coins_spent, "{records}");
        assert!(reader.turns >= 3.0, "{records}");
    }
}

#[test]
fn defending_at_the_right_time_pays_with_nothing_in_the_bag() {
    let [bare, ..] = UNUSUAL;
    let encounters = Encounters { career: Some(bare), pack_size: Some(1), ..Encounters::default() };
    let [attacker, _, reader] = Player::ALL.map(|player| encounters.record(player, FIGHTS));
    assert!(reader.hearts_lost < 0.75 * attacker.hearts_lost, "{attacker:?}, {reader:?}");
}

#[test]
fn each_item_is_the_best_move_somewhere() {
    // The clearest case of each, as the example numbers them.
    let cases = [150, 374, 235, 385, 476, 450, 598, 550, 351, 575, 0, 21, 474, 579];
    for (item, seed) in search::battle_items().into_iter().zip(cases) {
        let fight = search::situation(item, seed).expect("the fight has not ended");
        assert!(search::is_promising(&fight, item), "{item}");
        assert!(search::sure_lead(&fight, item, 100..200) > 0.0, "{item}");
    }
}

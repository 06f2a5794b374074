use levelsmith_base::{Item, Species};
use levelsmith_battle::{Action, Challenger, Ending, Fight, Happening, Side, Status};

use crate::{blows, duel, hero, ordinary_wound, percent, tough_skeleton, turn};

fn used(item: Item, seed: u64) -> (Fight, Vec<Happening>) {
    let mut fight = duel(hero(&[item]), tough_skeleton(), seed);
    let happenings = turn(&mut fight, Action::Use(item, 0));
    (fight, happenings)
}

/// What `status` costs the enemy in the turn of `first` and in each of the next eight.
fn suffering(mut fight: Fight, first: Vec<Happening>, status: Status) -> Vec<u16> {
    let all = first.into_iter().chain((0..8).flat_map(|_| turn(&mut fight, Action::Defend)));
    all.filter_map(|happening| match happening {
        Happening::Suffers { who: Side::Enemy(0), status: cause, damage } if cause == status => Some(damage),
        _ => None,
    })
    .collect()
}

#[test]
fn weapons_add_their_bonus_to_a_sword_of_one_and_an_attack_of_three() {
    for (item, damage) in [
        (Item::IceBoots, &[9][..]),
        (Item::Molotov, &[9]),
        (Item::Bombs, &[11]),
        (Item::BottleRocket, &[12]),
        (Item::RomanCandle, &[11, 11, 11]),
    ] {
        assert_eq!(blows(&used(item, 1).1), damage, "{item}");
    }
}

#[test]
fn wands_ignore_defense_and_the_super_wand_doubles_the_base() {
    for (wand, damage) in [(Item::Wand, 3 + 3), (Item::SuperWand, 6 + 3)] {
        let mut fight = duel(hero(&[wand]), Challenger::new(Species::Knight, 99, 20), 1);
        assert_eq!(blows(&turn(&mut fight, Action::Use(wand, 0))), [damage]);
    }
}

#[test]
fn the_ram_helmet_adds_three_attack_once() {
    let (mut fight, _) = used(Item::RamHelmet, 1);
    assert_eq!(turn(&mut fight, Action::Use(Item::RamHelmet, 0))[0], Happening::Fizzles(Item::RamHelmet));
    assert_eq!(blows(&turn(&mut fight, Action::Attack(0))), [1 + 3 + 3]);
}

#[test]
fn the_wall_shield_adds_three_defense() {
    let (mut fight, _) = used(Item::WallShield, 1);
    assert_eq!(ordinary_wound(&mut fight, Action::Use(Item::WallShield, 0)), Some(25 - 3));
}

#[test]
fn the_lighter_catches_half_the_time_and_fire_takes_three_for_two_turns() {
    let catches = |seed| used(Item::Lighter, seed).1[0] != Happening::Fizzles(Item::Lighter);
    assert!((47..=53).contains(&percent(catches)));
    let (fight, first) = used(Item::Lighter, (0..).find(|&seed| catches(seed)).unwrap());
    assert_eq!(suffering(fight, first, Status::OnFire), [3, 3]);
}

#[test]
fn the_poison_bomb_takes_one_for_five_turns() {
    let (fight, first) = used(Item::PoisonBomb, 1);
    assert_eq!(suffering(fight, first, Status::Poisoned), [1; 5]);
}

#[test]
fn the_stun_bomb_costs_half_of_three_turns_and_none_after() {
    let loses = |number: usize| {
        percent(|seed| {
            let (mut fight, first) = used(Item::StunBomb, seed);
            let last = (1..number).fold(first, |_, _| turn(&mut fight, Action::Defend));
            last.contains(&Happening::LosesTurn(Side::Enemy(0)))
        })
    };
    assert!((1..=3).all(|number| (47..=53).contains(&loses(number))));
    assert_eq!(loses(4), 0);
}

#[test]
fn food_heals_twice_its_heart_and_never_past_full() {
    assert_eq!(used(Item::Food, 1).1[0], Happening::Heals { who: Side::Hero, health: 4 });
    let mut nearly_whole = hero(&[Item::Food]);
    nearly_whole.health = 999;
    let happenings = turn(&mut duel(nearly_whole, tough_skeleton(), 1), Action::Use(Item::Food, 0));
    assert_eq!(happenings[0], Happening::Heals { who: Side::Hero, health: 1 });
}

#[test]
fn the_tape_measurer_steals_once_and_a_win_keeps_the_loot() {
    let fights = (0..).map(|seed| duel(hero(&[Item::TapeMeasurer]), tough_skeleton(), seed));
    let mut fight = fights.into_iter().find(|fight| fight.enemies()[0].holds == Some(Item::Molotov)).unwrap();
    let steal = Action::Use(Item::TapeMeasurer, 0);
    assert_eq!(turn(&mut fight, steal)[0], Happening::Steals { enemy: 0, item: Item::Molotov });
    assert_eq!(turn(&mut fight, steal)[0], Happening::Fizzles(Item::TapeMeasurer));
    for (action, ending, kept) in [(Action::Attack(0), Ending::Won, Some(&1)), (Action::Run, Ending::Fled, None)] {
        let mut fight = fight.clone();
        while !turn(&mut fight, action).is_empty() {}
        let spoils = fight.spoils().unwrap();
        assert_eq!((spoils.ending, spoils.bag.get(&Item::Molotov)), (ending, kept));
    }
}

#[test]
fn consumables_are_used_up_and_key_items_kept() {
    let left = |item| used(item, 1).0.usable_items().count();
    use Item::*;
    assert_eq!([Bombs, BottleRocket, RomanCandle, Molotov, StunBomb, PoisonBomb, Food].map(left), [0; 7]);
    assert_eq!([Lighter, WallShield, RamHelmet, Wand, SuperWand, TapeMeasurer, IceBoots].map(left), [1; 7]);
}

#[test]
fn the_rpg_boy_cannot_be_used_inside_a_battle() {
    assert_eq!(duel(hero(&[Item::RpgBoy, Item::Bow]), tough_skeleton(), 1).usable_items().count(), 0);
}

#[test]
fn no_bonus_outlives_its_battle() {
    let (mut fight, _) = used(Item::RamHelmet, 1);
    while !turn(&mut fight, Action::Attack(0)).is_empty() {}
    let mut after = hero(&[]);
    after.bag = fight.spoils().unwrap().bag;
    assert_eq!(blows(&turn(&mut duel(after, tough_skeleton(), 1), Action::Attack(0))), [1 + 3]);
}

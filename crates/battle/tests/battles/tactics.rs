//! Revision 2: announced attacks, weaknesses, and forecasts that come true.

use levelsmith_base::{Button, Buttons, Chance, Item, Species};
use levelsmith_battle::{
    Action, Battle, Challenger, Choice, Command, Fight, Happening, Harm, Hero, Menu, Side, Stance, Status, Tuning,
};

use crate::{blows, hero, turn};

const WAIT: Action = Action::Use(Item::Map, 0);

fn duel(hero: Hero, species: Species, strength: u8, seed: u64) -> Fight {
    Fight::with_tuning(hero, [Challenger::new(species, strength, 0)], false, Chance::new(seed), &Tuning::REVISION_2)
}

fn wound_up(bag: &[Item], species: Species) -> Fight {
    let mut fight = duel(hero(bag), species, 3, 1);
    while fight.threat(0).is_none() {
        turn(&mut fight, WAIT);
    }
    fight
}

fn special_damage(happenings: &[Happening]) -> i32 {
    let damage = |it: &Happening| match *it {
        Happening::Struck { is_special: true, damage, .. } => damage.into(),
        _ => 0,
    };
    happenings.iter().map(damage).sum()
}

#[test]
fn no_enemy_of_the_heros_level_falls_to_one_bomb_whatever_the_sword() {
    for &species in Species::ALL {
        let mut hero = hero(&[Item::Bombs]);
        hero.sword = 4;
        let mut fight = duel(hero, species, 1, 1);
        turn(&mut fight, Action::Use(Item::Bombs, 0));
        assert!(fight.enemies()[0].fighter.is_standing(), "{species}");
    }
}

#[test]
fn a_special_attack_comes_one_turn_in_three_and_always_as_announced() {
    for &species in Species::ALL {
        let mut fight = duel(Hero::new(9000, 9000, 0), species, 1, 7);
        let mut specials = 0;
        for _ in 0..900 {
            let announced = fight.threat(0).map_or(0, |threat| threat.damage);
            assert_eq!(special_damage(&turn(&mut fight, WAIT)), announced, "{species}");
            specials += u32::from(announced > 0);
        }
        assert!((270..=330).contains(&specials), "{species}: {specials}");
    }
}

#[test]
fn defending_halves_a_special_attack_stops_its_status_and_leaves_the_enemy_open_for_a_turn() {
    let mut fight = wound_up(&[], Species::Wizard);
    let careless = turn(&mut fight.clone(), WAIT);
    assert_eq!(special_damage(&careless), 1 + 2);
    assert!(careless.contains(&Happening::Afflicted { who: Side::Hero, status: Status::OnFire }));

    let struck = Happening::Struck { enemy: 0, is_special: true, damage: 1 };
    assert_eq!(turn(&mut fight, Action::Defend), [Happening::Defends, struck, Happening::Reels { enemy: 0 }]);
    let open_blow = Happening::Strikes { enemy: 0, with: None, damage: 1 + 6 + 7 + 1 };
    assert_eq!(turn(&mut fight, Action::Attack(0)), [open_blow]);
    assert_eq!(blows(&turn(&mut fight, Action::Attack(0))), [1 + 7 + 1]);
}

#[test]
fn a_faster_enemy_is_still_open_when_the_hero_strikes() {
    let mut fight = wound_up(&[], Species::Bat);
    turn(&mut fight, Action::Defend);
    assert_eq!(blows(&turn(&mut fight, Action::Attack(0))), [1 + 6 + 7 + 1]);
}

#[test]
fn a_weakness_adds_to_the_base_and_a_resistance_takes_from_it() {
    for (species, damage) in [(Species::Skeleton, 15 + 7), (Species::Archer, 15), (Species::Slime, 15 - 7)] {
        let mut fight = duel(hero(&[Item::Bombs]), species, 1, 1);
        assert_eq!(blows(&turn(&mut fight, Action::Use(Item::Bombs, 0))), [damage], "{species}");
    }
}

#[test]
fn a_weakness_or_a_stun_bomb_stops_a_special_attack_unless_the_enemy_is_faster() {
    for (species, item, stops) in [
        (Species::Skeleton, Item::Bombs, true),
        (Species::Knight, Item::StunBomb, true),
        (Species::Wizard, Item::PoisonBomb, true),
        (Species::Knight, Item::Bombs, false),
        (Species::Archer, Item::IceBoots, false),
    ] {
        let mut fight = wound_up(&[item], species);
        assert_eq!(fight.forecast(Some(item), 0).unwrap().interrupts, stops, "{species}, {item}");
        assert_eq!(special_damage(&turn(&mut fight, Action::Use(item, 0))) == 0, stops, "{species}, {item}");
    }
}

#[test]
fn a_paralysed_enemy_is_open_and_does_not_wind_up() {
    for seed in 0..20 {
        let mut fight = duel(hero(&[Item::StunBomb]), Species::Skeleton, 99, seed);
        turn(&mut fight, Action::Use(Item::StunBomb, 0));
        for _ in 0..3 {
            assert_eq!(fight.threat(0), None);
            assert_eq!(blows(&turn(&mut fight, Action::Attack(0))), [1 + 6 + 7]);
        }
        assert_eq!(blows(&turn(&mut fight, Action::Attack(0))), [1 + 7]);
    }
}

#[test]
fn every_forecast_comes_true() {
    for &species in Species::ALL {
        for &item in Item::ALL {
            let mut fight = duel(hero(&[item]), species, 99, 3);
            let Some(forecast) = fight.forecast(Some(item), 0) else { continue };
            let happenings = turn(&mut fight, Action::Use(item, 0));
            match forecast.harm {
                Harm::Blows { damage, times } => assert_eq!(blows(&happenings), vec![damage as u16; times.into()]),
                Harm::Status { status: Status::Poisoned, affliction, .. } => {
                    let damage = affliction.damage as u16;
                    let suffers = Happening::Suffers { who: Side::Enemy(0), status: Status::Poisoned, damage };
                    assert!(happenings.contains(&suffers), "{species}");
                    assert_eq!(fight.enemies()[0].fighter.turns_left(Status::Poisoned), affliction.turns - 1);
                }
                Harm::Status { status, percent, .. } => {
                    let takes = happenings.contains(&Happening::Afflicted { who: Side::Enemy(0), status });
                    assert!(takes || percent < 100, "{species}, {item}");
                }
                Harm::Nothing => assert!(happenings.contains(&Happening::Fizzles(item)), "{species}, {item}"),
            }
        }
    }
}

#[test]
fn the_menu_says_what_defending_and_an_item_would_do() {
    let battle = Battle::new(wound_up(&[Item::Bombs], Species::Skeleton));
    let defending = battle.advice(Menu::Commands, Choice::Command(Command::Defend, true));
    assert!(defending.starts_with("You take 2 instead of 5."), "{defending}");
    let bombing = battle.advice(Menu::Consumables, Choice::Item(Item::Bombs, 1));
    assert!(bombing.ends_with("Skeleton: 22 damage. Stops its attack!"), "{bombing}");
}

#[test]
fn a_battle_that_is_saved_during_a_wind_up_goes_on_the_same() {
    let mut battle = Battle::new(wound_up(&[], Species::Knight));
    let mut twin: Battle = serde_json::from_str(&serde_json::to_string(&battle).unwrap()).unwrap();
    twin.resume_with(&Tuning::REVISION_2);
    assert_eq!(twin.fight().enemies()[0].stance, Stance::WindingUp);
    for tick in 0..2000 {
        let held = if tick % 2 == 0 { Button::Sword.into() } else { Buttons::NONE };
        assert_eq!(battle.step(held), twin.step(held));
    }
    assert!(battle.spoils().is_some());
}

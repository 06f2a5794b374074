use levelsmith_base::{Chance, Item, Species};
use levelsmith_battle::{Action, Challenger, Ending, Fight, Happening, Hero, Side, Status};

use crate::{blows, duel, hero, ordinary_wound, percent, tough_skeleton, turn};

#[test]
fn an_attack_is_base_plus_attack_less_defense() {
    for (sword, bosses, level, damage) in [(1, 0, 0, 1 + 3 - 1), (4, 0, 0, 4 + 3 - 1), (2, 5, 3, 2 + 8 - 4)] {
        let mut hero = Hero::new(900, 900, bosses);
        hero.sword = sword;
        let mut fight = duel(hero, Challenger::new(Species::Knight, 99, level), 1);
        assert_eq!(blows(&turn(&mut fight, Action::Attack(0))), [damage]);
    }
}

#[test]
fn an_enemys_attack_is_attack_plus_modifier_less_defense_and_armour_protects() {
    let wound = |hero| ordinary_wound(&mut duel(hero, tough_skeleton(), 1), Action::Use(Item::Map, 0));
    assert_eq!(wound(hero(&[])), Some(1 + 24));
    assert_eq!(wound(hero(&[Item::Armor])), Some(1 + 24 - 1));
    assert_eq!(wound(Hero::new(900, 900, 6)), Some(1 + 24 - 6));
}

#[test]
fn defending_halves_the_damage_even_of_a_faster_enemy() {
    let mut fight = duel(hero(&[]), Challenger::new(Species::Archer, 32, 0), 1);
    assert_eq!(ordinary_wound(&mut fight, Action::Defend), Some((1 + 8 - 1) / 2));
    assert_eq!(ordinary_wound(&mut fight, Action::Use(Item::Map, 0)), Some(1 + 8 - 1));
}

#[test]
fn neither_side_is_ever_unable_to_do_damage() {
    let mut outclassed = duel(hero(&[]), Challenger::new(Species::Knight, 1, 50), 1);
    assert_eq!(blows(&turn(&mut outclassed, Action::Attack(0))), [1]);
    let mut harmless = duel(Hero::new(900, 900, 50), Challenger::new(Species::Slime, 1, 0), 1);
    assert_eq!(ordinary_wound(&mut harmless, Action::Defend), Some(1));
}

#[test]
fn the_faster_side_goes_first_and_the_hero_on_a_tie() {
    for (species, is_hero_first) in [(Species::Slime, true), (Species::Skeleton, true), (Species::Bat, false)] {
        let happenings = turn(&mut duel(hero(&[]), Challenger::new(species, 99, 0), 1), Action::Attack(0));
        assert_eq!(matches!(happenings[0], Happening::Strikes { .. }), is_hero_first, "{species}");
    }
}

#[test]
fn one_attack_in_three_is_special() {
    let is_special = |it: &Happening| matches!(it, Happening::Struck { is_special: true, .. });
    for &species in Species::ALL {
        let share = percent(|seed| {
            turn(&mut duel(hero(&[]), Challenger::new(species, 1, 0), seed), Action::Defend).iter().any(is_special)
        });
        assert!((30..=36).contains(&share), "{species}: {share}%");
    }
}

#[test]
fn slimes_poison_knights_paralyse_and_wizards_burn() {
    for (species, status) in
        [(Species::Slime, Status::Poisoned), (Species::Knight, Status::Paralysed), (Species::Wizard, Status::OnFire)]
    {
        let mut fight = duel(hero(&[]), Challenger::new(species, 1, 0), 1);
        let happenings: Vec<_> = (0..100).flat_map(|_| turn(&mut fight, Action::Defend)).collect();
        assert!(happenings.contains(&Happening::Afflicted { who: Side::Hero, status }), "{species}");
    }
}

#[test]
fn a_faster_hero_gets_away_more_often_and_nobody_from_an_ambush() {
    let escapes = |bosses, is_ambush| {
        percent(|seed| {
            let mut fight = Fight::new(Hero::new(900, 900, bosses), [tough_skeleton()], is_ambush, Chance::new(seed));
            turn(&mut fight, Action::Run).contains(&Happening::Ends(Ending::Fled))
        })
    };
    assert!((57..=63).contains(&escapes(0, false)));
    assert!((77..=83).contains(&escapes(2, false)));
    assert_eq!(escapes(9, true), 0);
}

#[test]
fn both_sides_never_fall_on_one_turn() {
    let mut poisoned_together = 0;
    for seed in 0..3000 {
        let mut hero = hero(&[Item::PoisonBomb]);
        hero.health = 4 + (seed % 6) as u16;
        let mut fight = duel(hero, Challenger::new(Species::Slime, 1, 0), seed);
        while fight.spoils().is_none() {
            turn(&mut fight, Action::Use(Item::PoisonBomb, 0));
        }
        let is_enemy_standing = fight.enemies()[0].fighter.is_standing();
        assert_ne!(fight.hero().is_standing(), is_enemy_standing);
        let was_about_to_fall =
            fight.hero().health().0 == 1 && fight.hero().statuses().any(|it| it == Status::Poisoned);
        poisoned_together += usize::from(was_about_to_fall && !is_enemy_standing);
    }
    assert!(poisoned_together > 0, "no fight came down to the last tick of poison");
}

#[test]
fn each_fallen_enemy_is_paid_for_once_even_if_the_hero_then_runs() {
    let pack = [Species::Bat; 4].map(|species| Challenger::new(species, 2, 1));
    let mut fight = Fight::new(hero(&[]), pack, false, Chance::new(1));
    assert_eq!(fight.enemies().len(), 3);
    turn(&mut fight, Action::Attack(1));
    while fight.spoils().is_none() {
        turn(&mut fight, Action::Run);
    }
    let spoils = fight.spoils().unwrap();
    assert_eq!((spoils.ending, spoils.coins, &spoils.fallen[..]), (Ending::Fled, 4 + 2 + 1, &[1][..]));
    assert_eq!(turn(&mut fight, Action::Attack(0)), []);
    assert_eq!(fight.spoils(), Some(spoils));
}

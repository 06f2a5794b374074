use levelsmith_base::Button::{Right, Swap};
use levelsmith_base::{Chance, Game, Input, Outcome};

use super::super::loot::roll_gold;
use super::super::{Breed, ENDING_TICKS, Event, Stance, Start, Upgrade};
use super::{begin, count, in_field};
use crate::tests::assert_rate;

#[test]
fn the_oval_is_wider_than_it_is_high() {
    let mut game = in_field(&[]);
    game.stats.crit_chance = 0;
    for (x, y) in [(30, 0), (-30, 0), (0, 22), (0, -30), (26, 22)] {
        game.put_post(x, y);
    }
    assert_eq!(game.pound(54, Input::default()), [12, 12, 12, 0, 0]);
}

#[test]
fn the_cone_strikes_thrice_towards_the_aim() {
    let mut game = in_field(&[]);
    game.stats.crit_chance = 0;
    for (x, y) in [(0, 38), (20, 25), (0, -15), (30, 0), (0, 50)] {
        game.put_post(x, y);
    }
    game.hold(1, &[Swap]);
    assert_eq!(game.pound(65, Input::default().aimed(90)), [21, 21, 0, 0, 0]);
}

#[test]
fn blows_cross_water_but_not_walls() {
    let mut game = begin(&["....... ....... ..#H~.. ....... ......."], &Start::default());
    game.stats.crit_chance = 0;
    for x in [-20, 20] {
        game.put_post(x, 0);
    }
    assert_eq!(game.pound(54, Input::default()), [0, 12]);
}

#[test]
fn attacks_come_at_their_time_over_the_attack_speed() {
    let sweeps = |haste| count(&in_field(&[(Upgrade::Haste, haste)]).hold(5400, &[]), Event::Sweep);
    assert_eq!([0, 1, 5, 20].map(sweeps), [100, 120, 200, 500]);
    assert_eq!(count(&in_field(&[(Upgrade::Haste, 20)]).hold(4803, &[Swap]), Event::Slash), 1500);
}

#[test]
fn a_tap_changes_attack_and_a_hold_lends_it() {
    let is_cone_after = |ticks| {
        let mut game = in_field(&[]);
        game.hold(ticks, &[Swap]);
        assert!(game.hero.is_aiming());
        game.hold(1, &[]);
        game.hero.is_aiming()
    };
    assert_eq!([1, 14, 15, 200].map(is_cone_after), [true, true, false, false]);
}

#[test]
fn critical_hits_come_at_their_rate_and_multiply_damage() {
    for (upgrades, chance) in [(vec![], 0.09), (vec![(Upgrade::Insight, 2), (Upgrade::Fortune, 5)], 0.39)] {
        let mut game = in_field(&upgrades);
        game.put_post(50, 0);
        for _ in 0..20_000 {
            game.hit(0, 1);
        }
        assert_rate(game.tally.damage_dealt as u32 - 20_000, 20_000, chance);
    }
}

#[test]
fn gold_follows_its_formula_past_one_and_two_coins() {
    let mut chance = Chance::new(3);
    for (drop, luck) in [(8, 0), (12, 5), (25, 7), (45, 5), (45, 13), (45, 20), (400, 5), (12, 37)] {
        let expected = f64::from(drop) / 100.0 * (f64::from(luck) / 7.0 + 1.0).exp2();
        let extras = (0..20_000).map(|_| roll_gold(drop, luck, &mut chance) - expected as u32);
        assert_rate(extras.inspect(|&extra| assert!(extra <= 1)).sum(), 20_000, expected.fract());
    }
}

#[test]
fn kills_pay_gold_at_the_heros_luck_and_only_near_gold_is_taken() {
    let mut game = in_field(&[(Upgrade::Fortune, 4)]);
    for _ in 0..4000 {
        game.put(Breed::Shade, 60, 0).health = 0;
    }
    game.remove_dead_enemies();
    game.growth.choices = 0;
    game.hold(60, &[]);
    assert_eq!(game.growth.gold, 0);
    game.hold(40, &[Right]);
    game.hold(60, &[]);
    // 12% x 2^(21 / 7 + 1) is 192%.
    assert_rate(game.growth.gold - 4000, 4000, 0.92);
}

#[test]
fn each_enemys_touch_hurts_once_in_thirty_ticks() {
    for (armor, ticks, lost) in [(0, 30, 6), (0, 31, 12), (4, 31, 6)] {
        let mut game = in_field(&[(Upgrade::Armor, armor)]);
        for x in [-4, 4] {
            game.put_post(x, 0);
        }
        game.pound(ticks, Input::default());
        assert_eq!((100 - game.health(), game.tally.damage_taken), (lost, lost.into()));
    }
}

#[test]
fn a_seer_shoots_from_afar_and_cover_stops_it() {
    for (middle, is_hurt) in [("H...~....", true), ("H...#....", false)] {
        let wall = middle.replace('H', ".");
        let mut game = begin(&[&[&wall, &wall, middle, &wall, &wall].join(" ")], &Start::default());
        game.put(Breed::Seer, 70, 0);
        let events = game.hold(150, &[]);
        assert_eq!((events.contains(&Event::EnemyShot), game.health() < 100), (is_hurt, is_hurt));
    }
}

#[test]
fn a_ram_warns_before_it_charges() {
    let mut game = in_field(&[]);
    let from = game.put(Breed::Ram, 55, 0).at;
    game.hold(30, &[]);
    assert_eq!((game.enemies()[0].stance, game.enemies()[0].at), (Stance::WindingUp, from));
    game.hold(50, &[]);
    assert_eq!(game.health(), 94);
}

#[test]
fn nothing_hurts_after_the_exit_is_touched() {
    let mut game = begin(&["..... ..... .HE.. ..... ....."], &Start::default());
    game.growth.wounds = 99;
    game.hold(3, &[Right]);
    game.put_post(0, 0);
    assert_eq!((game.hold(1, &[Right]), game.outcome()), (vec![Event::Exit], Outcome::Won));
    assert_eq!((game.hold(ENDING_TICKS - 1, &[]), game.is_over()), (vec![], false));
    game.hold(1, &[]);
    assert_eq!((game.health(), game.outcome(), game.is_over()), (1, Outcome::Won, true));
}

#[test]
fn death_is_final_even_with_a_level_owed() {
    let mut game = in_field(&[(Upgrade::Mending, 5)]);
    game.growth.wounds = 99;
    game.growth.choices = 1;
    game.put_post(0, 0);
    assert_eq!(count(&game.hold(200, &[Right]), Event::Died), 1);
    assert_eq!((game.health(), game.outcome(), game.is_over()), (0, Outcome::Lost, true));
}

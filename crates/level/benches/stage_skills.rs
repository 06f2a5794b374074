//! How far players of each skill come in runs of stages, and what each stage pays them.
//!
//! `RUNS` sets the number of runs for each style and skill. A run that is lost is followed through the bot's next try,
//! so that later stages have figures too, and ends at a stage that three tries do not win.

use std::sync::Arc;

use levelsmith_base::{Game, Person, Seed, Skill, Style, TICKS_PER_SECOND, Verdict};
use levelsmith_level::{LevelKind, built_in_room_set};
use levelsmith_stage::bot::prove_as;
use levelsmith_stage::game::{REVISION, Seal, Shop, StageGame, Start, Stock, Ware};
use levelsmith_stage::generate::{Generator, Settings, seed_in_run};

const STAGES: u32 = 6;
const USUAL_RUNS: u64 = 100;

/// Sums over the runs that came to one stage. All but the first three are of those that won it.
#[derive(Clone, Copy, Default)]
struct Sums {
    played: u32,
    won_at_once: u32,
    deaths: u32,
    won: u32,
    ticks: u32,
    warden_ticks: u32,
    gold: u32,
    purchases: u32,
    level: u32,
}

/// Rests if badly hurt, and then buys the upgrades that it can. Gives the number of purchases.
fn go_shopping(seed: &Seed, start: &mut Start) -> u32 {
    let mut stock = Stock::default();
    let mut shop = Shop::open(seed, start, &mut stock, REVISION).ok().flatten().expect("the latest revision has shops");
    let hero = shop.hero();
    let mut purchases = u32::from(hero.growth().wounds * 4 > hero.stats().health && shop.buy(Ware::Rest));
    for listing in shop.listings() {
        purchases += u32::from(matches!(listing.ware, Ware::Upgrade(_)) && shop.buy(listing.ware));
    }
    purchases
}

fn play_run(seed: &Seed, style: Style, skill: Skill, table: &mut [Sums]) {
    let rooms = built_in_room_set(LevelKind::Stage).expect("stages have built-in rooms");
    let mut start = Start::default();
    for (number, sums) in (1..).zip(table) {
        let mut settings = Settings::for_stage(number);
        settings.style = style;
        let stage_seed = seed_in_run(seed, number, style);
        let stage = Generator::new(&settings, rooms).and_then(|generator| generator.generate(&stage_seed));
        let mut replayed = StageGame::new(Arc::new(stage.expect("it generates")), seed, &start).expect("it starts");
        let mut game = replayed.clone();
        let proof = prove_as(&mut game, Person::new(skill, &stage_seed), || true).proof;
        sums.played += 1;
        sums.deaths += proof.deaths;
        if proof.verdict != Verdict::Won {
            assert!(proof.deaths == 3, "stage {number} of run {seed}: {}", proof.reason);
            return;
        }
        for input in proof.inputs.iter() {
            let before = replayed.ticks();
            replayed.step(input);
            sums.warden_ticks += if replayed.seal() == Seal::Guarded { replayed.ticks() - before } else { 0 };
        }
        sums.won += 1;
        sums.won_at_once += u32::from(proof.deaths == 0);
        sums.ticks += game.ticks();
        sums.gold += game.growth().gold - start.growth.gold;
        sums.level += game.growth().level;
        start = game.carried_on();
        sums.purchases += go_shopping(seed, &mut start);
    }
}

fn main() {
    let runs = std::env::var("RUNS").map_or(USUAL_RUNS, |runs| runs.parse().expect("RUNS is a number"));
    println!("style      skill    stage played first try  won deaths  seconds warden  gold bought level");
    for style in [Style::Adventure, Style::Classic] {
        for skill in [Skill::Casual, Skill::Good, Skill::Perfect] {
            let mut table = [Sums::default(); STAGES as usize];
            for run in 0..runs {
                play_run(&Seed::from(run), style, skill, &mut table);
            }
            for (number, sums) in (1..).zip(table).filter(|(_, sums)| sums.played > 0) {
                let Sums { played, won_at_once, won, deaths, .. } = sums;
                let mean = |sum: u32| f64::from(sum) / f64::from(won.max(1));
                let [seconds, warden] = [sums.ticks, sums.warden_ticks].map(|ticks| mean(ticks / TICKS_PER_SECOND));
                let [gold, bought, level] = [sums.gold, sums.purchases, sums.level].map(mean);
                print!(
                    "{:10} {:8} {number:5} {played:6} {won_at_once:9} {won:4} {deaths:6}",
                    style.name(),
                    skill.name()
                );
                println!(" {seconds:8.0} {warden:6.0} {gold:5.0} {bought:6.1} {level:5.1}");
            }
        }
    }
}

use levelsmith_base::Seed;

use super::super::{Family, REVISION, Shop, Start, Stock, Upgrade, Ware};
use super::{begin, field};

fn second_stage(gold: u32, wounds: u32) -> Start {
    let mut start = Start { stage: 2, ..Start::default() };
    start.growth.gold = gold;
    start.growth.wounds = wounds;
    start
}

fn upgrades(shop: &Shop<'_>) -> Vec<Upgrade> {
    let upgrade = |ware| if let Ware::Upgrade(upgrade) = ware { Some(upgrade) } else { None };
    shop.listings().into_iter().filter_map(|listing| upgrade(listing.ware)).collect()
}

#[test]
fn what_is_bought_is_paid_for_once_and_begins_the_next_stage() {
    let seed = Seed::default();
    let mut start = second_stage(500, 40);
    let mut stock = Stock::default();
    let mut shop = Shop::open(&seed, &mut start, &mut stock, REVISION).unwrap().unwrap();
    let listings = shop.listings();
    let [.., spell] = upgrades(&shop)[..] else { panic!("the shelves are empty") };
    let bought = [Ware::Upgrade(spell), Ware::Upgrade(spell), Ware::Rest, Ware::Rest].map(|ware| shop.buy(ware));
    assert_eq!(bought, [true, false, true, false]);

    let paid = listings[2].price.unwrap() + listings[3].price.unwrap();
    let game = begin(&[&field()], &start);
    assert_eq!((game.growth.rank(spell), game.health()), (1, 100));
    assert_eq!((game.growth.gold, game.tally.gold_spent), (500 - paid, paid));
}

#[test]
fn nothing_is_sold_on_credit_or_in_revision_1() {
    let seed = Seed::default();
    let mut start = second_stage(1, 40);
    let mut stock = Stock::default();
    assert!(Shop::open(&seed, &mut start, &mut stock, 1).unwrap().is_none());
    let mut shop = Shop::open(&seed, &mut start, &mut stock, REVISION).unwrap().unwrap();
    assert!(shop.listings().into_iter().all(|listing| !shop.buy(listing.ware)));
    assert_eq!(start, second_stage(1, 40));
}

#[test]
fn new_stock_is_other_upgrades_that_can_be_taken_and_costs_more_each_time() {
    let seed = Seed::default();
    let mut start = second_stage(100_000, 0);
    start.growth.upgrades.insert(Upgrade::Ward, 4);
    let mut stock = Stock::default();
    let mut shop = Shop::open(&seed, &mut start, &mut stock, REVISION).unwrap().unwrap();
    for _ in 0..30 {
        let old = upgrades(&shop);
        let old_price = shop.listings()[4].price;
        assert!(shop.buy(Ware::NewStock) && shop.listings()[4].price > old_price);
        let new = upgrades(&shop);
        assert!(new.iter().all(|upgrade| !old.contains(upgrade) && *upgrade != Upgrade::Ward), "{old:?} {new:?}");
        assert!(new.iter().map(|upgrade| upgrade.family()).eq([Family::Attribute, Family::Talent, Family::Spell]));
    }
}

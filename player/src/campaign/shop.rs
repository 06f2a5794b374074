//! The shop between levels.
//!
//! A campaign of seven levels earns about 350 coins before its last dungeon: enough for five or six things that last.

use levelsmith_art::sprites;
use levelsmith_base::{Item, capitalized, in_words};
use levelsmith_battle::SHOP;
use levelsmith_dungeon::game::Stats;
use levelsmith_dungeon::game::view::TUNING;

use super::belongings;
use super::progress::count;
use crate::frame::Frame;
use crate::menu::Menu;
use crate::sound::Effect;

/// The shop sells no more of what is used up to a hero who has this many.
const MOST_OF_A_KIND: usize = 9;
/// The first price, and what it rises by for each that the hero has already, bought or found.
const HEART_PRICES: [u32; 2] = [35, 10];
const SWORD_PRICES: [u32; 2] = [45, 30];
const ARMOR_PRICE: u32 = 80;
const RPG_BOY_PRICE: u32 = 20;
const KEPT_FOR_BATTLES: [(Item, u32); 4] =
    [(Item::WallShield, 25), (Item::RamHelmet, 30), (Item::Wand, 35), (Item::IceBoots, 60)];

pub(super) enum Visit {
    Browsing,
    Bought,
    Left,
}

/// Something on sale, as it is to one hero.
struct Ware {
    item: Item,
    price: u32,
    /// How many the hero has, and can have.
    held: usize,
    most: usize,
}

/// What any hero wants comes first, and then what serves in battles alone.
fn wares(hero: &Stats) -> Vec<Ware> {
    let ware = |item, price, most| Ware { item, price, held: count(hero, item), most };
    let rising = |[first, rise]: [u32; 2], held: u32| first + rise * held;
    let mut wares = vec![
        Ware {
            item: Item::HeartContainer,
            price: rising(HEART_PRICES, hero.hearts.saturating_sub(TUNING.first_hearts)),
            held: hero.hearts as usize,
            most: TUNING.most_hearts as usize,
        },
        ware(
            Item::SwordUpgrade,
            rising(SWORD_PRICES, count(hero, Item::SwordUpgrade) as u32),
            TUNING.sword_damage.len() - 1,
        ),
        ware(Item::Armor, ARMOR_PRICE, 1),
    ];
    let (food, thrown): (Vec<Ware>, Vec<Ware>) =
        SHOP.iter().map(|&(item, price)| ware(item, price, MOST_OF_A_KIND)).partition(|ware| ware.item == Item::Food);
    wares.extend(food);
    wares.push(ware(Item::RpgBoy, RPG_BOY_PRICE, 1));
    wares.extend(KEPT_FOR_BATTLES.map(|(item, price)| ware(item, price, 1)));
    wares.extend(thrown);
    wares
}

pub(super) fn show(menu: &mut Menu, hero: &mut Stats, frame: &mut Frame<'_>) -> Visit {
    let mut page = menu.page("Shop");
    let mut visit = Visit::Browsing;
    page.in_two_columns();
    page.picture(belongings::picture(hero));
    for ware in wares(hero) {
        let is_sold_out = ware.held >= ware.most;
        let name = if ware.item == Item::RpgBoy { "RPG-Boy".to_owned() } else { in_words(ware.item.name()) };
        let can_buy = !is_sold_out && ware.price <= hero.coins;
        if page.button_if(can_buy, &capitalized(&name)) {
            buy(hero, &ware);
            frame.services.sound.play(Effect::Coin);
            visit = Visit::Bought;
        }
        page.icon(sprites::item(ware.item));
        page.value(if is_sold_out { "sold out".to_owned() } else { format!("{} coins", ware.price) });
        page.take_two_taps();
        let how = if can_buy && frame.services.is_touched { " Tap it again to buy it." } else { "" };
        page.hint(format!("{}\n{}{how}", use_of(ware.item, hero), standing(&ware, hero)));
    }
    if page.back() {
        visit = Visit::Left;
    }
    page.show(frame);
    visit
}

fn buy(hero: &mut Stats, ware: &Ware) {
    hero.coins -= ware.price;
    if ware.item == Item::HeartContainer {
        hero.hearts += 1;
    } else {
        hero.items.push(ware.item);
    }
}

fn use_of(item: Item, hero: &Stats) -> String {
    let sentence = match item {
        Item::HeartContainer => "One more heart, in every dungeon from here on.",
        Item::SwordUpgrade => "Your sword cuts deeper, in dungeons and in their battles.",
        Item::Armor => "Heavy blows hurt half as much, and a battle's 1 less.",
        Item::Food => "Heals a heart in a dungeon, and two in a battle.",
        Item::RpgBoy => "Challenges an enemy to a battle in turns, which pays well.",
        _ => {
            let effect = TUNING.battle.describe(item).expect("the other wares are for battles");
            let need = if count(hero, Item::RpgBoy) > 0 { "In battle" } else { "With an RPG-Boy" };
            return format!("{need}: {effect}");
        }
    };
    sentence.to_owned()
}

fn standing(ware: &Ware, hero: &Stats) -> String {
    match ware.most {
        1 if ware.held > 0 => "You have it.".to_owned(),
        most if ware.held >= most => format!("You have {}, and can have no more.", ware.held),
        _ if ware.price > hero.coins => {
            format!("You are {} short.", levelsmith_base::rules::counted((ware.price - hero.coins) as usize, "coin"))
        }
        1 => "It is yours for good.".to_owned(),
        _ => format!("You have {}.", ware.held),
    }
}

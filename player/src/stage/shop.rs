//! The shop between two stages of a run.

use levelsmith_art::{palette, stage as art};
use levelsmith_stage::game::{Listing, Shop, Ware};

use super::stat_sheet;
use crate::frame::Frame;
use crate::menu::{Menu, Page};
use crate::sound::Effect;

pub(super) enum Visit {
    Browsing,
    Bought,
    GoesOn,
    /// To the menu with the replay and the way out.
    Left,
}

/// `upcoming` tells of the next stage.
pub(super) fn show(menu: &mut Menu, shop: &mut Shop<'_>, upcoming: &str, frame: &mut Frame<'_>) -> Visit {
    let hero = shop.hero();
    let mut page = menu.page("Shop");
    let mut visit = Visit::Browsing;
    let mut after = hero.clone();
    page.colored_text(format!("Gold\t{}", hero.growth().gold), palette::YELLOW);
    for listing in shop.listings() {
        let is_chosen = add_row(&mut page, shop, listing);
        if page.has_cursor() && listing.price.is_some() {
            after = shop.hero_with(listing.ware);
        }
        if is_chosen && shop.buy(listing.ware) {
            frame.services.sound.play(Effect::Coin);
            visit = Visit::Bought;
        }
    }
    if page.button("Next stage") {
        visit = Visit::GoesOn;
    }
    page.hint(upcoming);
    if page.button("Replay, or quit") | page.escaped() {
        visit = Visit::Left;
    }
    page.hint("Gold that you do not spend is kept.");
    page.aside(stat_sheet(&hero, &after));
    page.show(frame);
    visit
}

/// Says whether the row was chosen.
fn add_row(page: &mut Page<'_>, shop: &Shop<'_>, Listing { ware, price }: Listing) -> bool {
    let hero = shop.hero();
    let (label, about, when_gone) = match ware {
        Ware::Upgrade(upgrade) => (upgrade.title(), upgrade.about(hero.growth().rank(upgrade)), "sold"),
        Ware::Rest => ("Rest", "Heals all of your wounds.", "unhurt"),
        Ware::NewStock => ("New stock", "Three other upgrades. It costs more each time.", ""),
    };
    let is_chosen = page.button_if(price.is_some_and(|price| price <= hero.growth().gold), label);
    page.icon(art::ware_icon(ware));
    page.value(price.map_or(when_gone.to_owned(), |price| format!("{price} gold")));
    page.hint(match ware {
        Ware::Upgrade(_) if price.is_none() => "It is yours.".to_owned(),
        Ware::Upgrade(upgrade) => format!("Rank {}. {about}", hero.growth().rank(upgrade) + 1),
        Ware::Rest | Ware::NewStock => about.to_owned(),
    });
    is_chosen
}

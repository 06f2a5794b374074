//! What the hero has just now. A battle keeps its own count of health and of what is used up, until it ends.

use levelsmith_base::{Item, Name, ThingKind};
use levelsmith_battle::{Fight, is_used_up};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::Phase;
use levelsmith_level::skin::SpriteRole;

use crate::{Skin, Sprite};

fn fight(game: &DungeonGame) -> Option<&Fight> {
    if let Phase::Battle { battle, .. } = game.phase() { Some(battle.fight()) } else { None }
}

fn left_in(fight: &Fight, item: Item) -> u32 {
    fight.usable_items().find(|&(other, _)| other == item).map_or(0, |(_, count)| count)
}

pub(super) fn half_hearts(game: &DungeonGame) -> i32 {
    match fight(game) {
        Some(fight) => fight.hero().health().0.into(),
        None => game.arena().hero.health,
    }
}

/// How many of `item` are held. The bag of bombs is one item, even when it is empty.
pub(super) fn count(game: &DungeonGame, item: Item) -> u32 {
    match fight(game) {
        Some(fight) if is_used_up(item) && item != Item::Bombs => left_in(fight, item),
        Some(_) | None => game.arena().bag.count(item).into(),
    }
}

/// How many uses a piece of equipment has left, if it can run out.
pub(super) fn uses_left(game: &DungeonGame, item: Item) -> Option<u32> {
    match fight(game) {
        _ if item == Item::Food => Some(count(game, item)),
        Some(fight) if item == Item::Bombs => Some(left_in(fight, item)),
        Some(_) | None => game.arena().bag.ammunition(item).map(u32::from),
    }
}

/// The picture of `item` in the hero's hands: that of a designer's own which was found and acts as it, if it has one.
pub(super) fn sprite(game: &DungeonGame, skin: &Skin, item: Item) -> Sprite {
    for (name, def) in &game.level().meta.defs.items {
        if def.like == Some(item)
            && let Some(figure) = skin.figure(SpriteRole::Item, name)
            && has_taken(game, name)
        {
            return figure.still();
        }
    }
    skin.item(item)
}

/// Whether an item of the designer's own `name` is gone from a room.
fn has_taken(game: &DungeonGame, name: &str) -> bool {
    for (site, memory) in game.sites().iter().zip(game.memories()).filter(|(_, memory)| memory.is_visited) {
        for thing in &game.level().map.rooms[site.source].things {
            let is_named = matches!(&thing.kind, ThingKind::Item(Name::Own(own)) if **own == *name);
            if is_named && memory.remaining(site).all(|(_, fixture)| fixture.at != thing.at) {
                return true;
            }
        }
    }
    false
}

//! What the game says of gates and switches.

use levelsmith_base::rules::counted;
use levelsmith_base::{Condition, Item, Tile, Trigger, in_words};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::Hindrance;

use super::words::LONGEST_NAME;
use crate::gate::Named;
use crate::{GateArt, Scene};

/// A condition can have 2,000 letters, and a notice two lines.
const LONGEST_CONDITION: usize = 70;

/// The pictures and the sentence of a notice.
type Told = (Vec<Scene>, String);

pub(super) fn hindered(game: &DungeonGame, art: &GateArt, tile: Tile, hindrance: Hindrance) -> Told {
    let view = game.gate_on(game.arena().site, tile);
    let needs = view.and_then(|view| view.gate.needs.as_ref());
    let spends = view.and_then(|view| view.gate.spends.as_deref());
    match (hindrance, needs, spends) {
        (Hindrance::WrongWay, ..) => (Vec::new(), "Too high to climb. It only leads down here.".to_owned()),
        (Hindrance::BarredFromBeyond, ..) => (Vec::new(), "It is barred from the other side.".to_owned()),
        (Hindrance::Needs, Some(needs), _) => asking("It opens with", game, art, needs),
        (Hindrance::NothingToSpend, _, Some(item)) => {
            (icons_of(art, item, true), format!("Locked. It takes one {}, and you have none.", name_in_words(item)))
        }
        // A saved game may hold any notice.
        (Hindrance::Needs | Hindrance::NothingToSpend | Hindrance::Shut, ..) => (Vec::new(), "It is shut.".to_owned()),
    }
}

pub(super) fn opened(game: &DungeonGame, art: &GateArt, tile: Tile) -> Told {
    let Some(item) = game.gate_on(game.arena().site, tile).and_then(|view| view.gate.spends.as_deref()) else {
        return (Vec::new(), "You lift the bar. The way stays open.".to_owned());
    };
    let left = game.belongings().unspent(item);
    (icons_of(art, item, true), format!("One {} is used up. You have {left} left.", name_in_words(item)))
}

pub(super) fn shut_in(game: &DungeonGame, art: &GateArt, tile: Tile) -> Told {
    match game.site().needs_on(tile) {
        Some(needs) => asking("The cage opens with", game, art, needs),
        None => (Vec::new(), "It is shut in.".to_owned()),
    }
}

pub(super) fn switched(game: &DungeonGame, art: &GateArt, tile: Tile) -> Told {
    let Some(view) = game.switches_in(game.arena().site).find(|view| view.switch.at == tile) else {
        return (Vec::new(), "A switch clicks.".to_owned());
    };
    let name = &view.switch.name;
    let state = if view.is_on { "on" } else { "off" };
    (icons_of(art, name, view.is_on), format!("The {} switch is {state}.", name_in_words(name)))
}

pub(super) fn solved(game: &DungeonGame, tile: Tile) -> Told {
    let site = game.site();
    let (trigger, switch) = site.puzzle_on(tile).expect("a notice of a puzzle is of a tile that has one");
    let cause = match trigger {
        Trigger::Arrow => "Bull's-eye!",
        Trigger::Block => "Click!",
        Trigger::Clearing => "The room falls silent.",
    };
    let room = &game.level().map.rooms[site.source];
    let ways = site.gates.iter().map(|way| (way.gate.needs.as_ref(), way.gate.is_hidden, "A staircase", "A way"));
    let things = room.things.iter().map(|thing| (thing.needs.as_deref(), thing.is_hidden, "A treasure", "A cage"));
    let mut answers =
        ways.chain(things).filter(|(needs, ..)| Condition::names_in(*needs).any(|name| *name == *switch.name));
    let effect = match answers.next() {
        Some((needs, ..)) if !needs.is_some_and(|needs| game.holds(needs)) => "But that is not all.".to_owned(),
        Some((_, true, hidden, _)) => format!("{hidden} appears."),
        Some((_, false, _, shut)) => format!("{shut} opens."),
        None => "Somewhere, stone grinds on stone.".to_owned(),
    };
    (Vec::new(), format!("{cause} {effect}"))
}

pub(super) fn unsolved(game: &DungeonGame, art: &GateArt, tile: Tile) -> Told {
    let (trigger, switch) = game.site().puzzle_on(tile).expect("a notice of a puzzle is of a tile that has one");
    if let Some(needs) = &switch.needs
        && !game.holds(needs)
    {
        return asking("It wakes with", game, art, needs);
    }
    let bow = || icons_of(art, Item::Bow.name(), true);
    let is_dormant = game.switches_in(game.arena().site).any(|view| view.switch.at == tile && view.is_dormant);
    match trigger {
        Trigger::Arrow if is_dormant => (bow(), "The eye sleeps until this dungeon's bow is found.".to_owned()),
        Trigger::Arrow => (bow(), "The eye stares. An arrow would shut it.".to_owned()),
        Trigger::Block => (Vec::new(), "A plate. It wants a block's weight.".to_owned()),
        Trigger::Clearing => (Vec::new(), "The skull wants every enemy here dead.".to_owned()),
    }
}

fn asking(opening: &str, game: &DungeonGame, art: &GateArt, needs: &Condition) -> Told {
    let wanted = shortened(&condition_in_words(art, needs), LONGEST_CONDITION);
    let [term] = needs.terms()[..] else { return (Vec::new(), format!("{opening} {wanted}.")) };
    let icons = icons_of(art, term.name, !term.is_negated);
    match term.at_least {
        Some(_) => (icons, format!("{opening} {wanted}. You have found {}.", game.belongings().found(term.name))),
        None => (icons, format!("{opening} {wanted}.")),
    }
}

fn icons_of(art: &GateArt, name: &str, is_on: bool) -> Vec<Scene> {
    Vec::from_iter(art.icon_of_name(name, is_on))
}

/// As "the bow and (the water switch on or 3 gems)".
fn condition_in_words(art: &GateArt, condition: &Condition) -> String {
    let part_in_words = |part: &Condition| match part {
        Condition::Any(_) => format!("({})", condition_in_words(art, part)),
        Condition::Name(_) | Condition::AtLeast(..) | Condition::Not(_) | Condition::All(_) => {
            condition_in_words(art, part)
        }
    };
    match condition {
        Condition::Name(name) => match art.named(name) {
            Named::Switch(_) => format!("the {} switch on", name_in_words(name)),
            Named::Pickup(kind) => format!("the {}", name_in_words(&kind.to_string())),
            Named::Unknown => name_in_words(name),
        },
        Condition::Not(name) => format!("the {} switch off", name_in_words(name)),
        Condition::AtLeast(name, least) => counted(*least as usize, &name_in_words(name)),
        Condition::All(parts) => parts.iter().map(part_in_words).collect::<Vec<_>>().join(" and "),
        Condition::Any(parts) => parts.iter().map(part_in_words).collect::<Vec<_>>().join(" or "),
    }
}

fn name_in_words(name: &str) -> String {
    shortened(&in_words(name).replace(char::is_control, " "), LONGEST_NAME)
}

fn shortened(words: &str, longest: usize) -> String {
    if words.chars().count() > longest {
        words.chars().take(longest).chain(['…']).collect()
    } else {
        words.to_owned()
    }
}

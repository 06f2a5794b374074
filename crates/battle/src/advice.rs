//! What the menus say that a choice would do.

use levelsmith_base::{Item, capitalized};

use crate::battle::{Battle, Choice, Command, Menu};
use crate::fight::{Fight, Forecast, Harm, Threat};
use crate::fighter::Status;
use crate::items::{Effect, spoken};
use crate::tactics::{Affinity, Sequel};

impl Battle {
    /// What `choice`, of `menu`, would do. An item is weighed against the front enemy until a target is chosen.
    #[doc(hidden)]
    pub fn advice(&self, menu: Menu, choice: Choice) -> String {
        let fight = self.fight();
        let Some(front) = fight.standing().next() else { return String::new() };
        let sentence = match choice {
            Choice::Command(Command::Attack, _) => {
                return format!("Strike with your sword.\n{}", against(fight, None, front));
            }
            Choice::Command(Command::KeyItem, true) => "Use something that you keep.",
            Choice::Command(Command::KeyItem, false) => "You have found no key item yet.",
            Choice::Command(Command::Consumable, true) => "Throw or eat something.",
            Choice::Command(Command::Consumable, false) => "You have nothing to throw or eat.",
            Choice::Command(Command::Defend, _) => return on_defending(fight),
            Choice::Command(Command::Run, true) => {
                return format!("Try to get away: a {}% chance.", fight.chance_of_escape());
            }
            Choice::Command(Command::Run, false) => "There is no way out of an ambush.",
            Choice::Item(item, _) if fight.equipped().any(|it| it == item) => "It is at work already.",
            Choice::Item(item, _) => {
                let effect = fight.tuning().describe(item).expect("the menu has only what battles use");
                return format!("{effect}\n{}", against(fight, Some(item), front));
            }
            Choice::Enemy(enemy) => {
                let with = if let Menu::Targets(with) = menu { with } else { None };
                return format!("{}\n{}", against(fight, with, enemy), on_resistances(fight, enemy));
            }
        };
        sentence.to_owned()
    }
}

/// What `with`, or else the sword, would do to `enemy`; nothing for an item that is not used on one.
fn against(fight: &Fight, with: Option<Item>, enemy: usize) -> String {
    let target = &fight.enemies()[enemy];
    let name = target.who.short_name();
    if let Some(Effect::Steal) = with.and_then(|item| Effect::of(item, fight.tuning())) {
        let held = target.holds.map_or_else(|| "nothing".to_owned(), spoken);
        return format!("The {name} holds: {held}.");
    }
    let Some(Forecast { affinity, harm, interrupts }) = fight.forecast(with, enemy) else { return String::new() };
    let harm = match harm {
        Harm::Blows { damage, times: 1 } => format!("{damage} damage"),
        Harm::Blows { damage, times } => format!("{times} × {damage} damage"),
        Harm::Status { status: Status::Paralysed, affliction, .. } => {
            let opening = if fight.tuning().tactics.is_some() { ", and is wide open" } else { "" };
            format!("loses half of {} turns{opening}", affliction.turns)
        }
        Harm::Status { affliction, .. } => format!("{} a turn for {} turns", affliction.damage, affliction.turns),
        Harm::Nothing => return format!("{}: immune.", capitalized(&name)),
    };
    let remark = match affinity {
        _ if interrupts => " Stops its attack!",
        Affinity::Weak => " Its weakness!",
        Affinity::Plain => "",
        Affinity::Resistant => " It resists.",
    };
    format!("{}: {harm}.{remark}", capitalized(&name))
}

fn on_resistances(fight: &Fight, enemy: usize) -> String {
    let Some(nature) = fight.nature(enemy) else { return String::new() };
    let resisted: Vec<String> = nature.resistances.iter().map(ToString::to_string).collect();
    format!("It resists {}.", resisted.join(" and "))
}

fn on_defending(fight: &Fight) -> String {
    let threats: Vec<Threat> = fight.standing().filter_map(|enemy| fight.threat(enemy)).collect();
    if threats.is_empty() {
        let when = if fight.tuning().tactics.is_some() { " Best when an enemy has wound up." } else { "" };
        return format!("Take half damage this turn.{when}");
    }
    let damage: i32 = threats.iter().map(|threat| threat.damage).sum();
    let defended: i32 = threats.iter().map(|threat| threat.defended_damage).sum();
    let spared = threats.iter().find_map(|threat| match threat.sequel {
        Sequel::Afflict(Status::OnFire) => Some(", and do not catch fire".to_owned()),
        Sequel::Afflict(status) => Some(format!(", and are not {status}")),
        Sequel::Drink => Some(", and it drinks nothing".to_owned()),
        Sequel::Nothing | Sequel::SecondBlow => None,
    });
    let taken = if defended < damage { format!("{defended} instead of {damage}") } else { defended.to_string() };
    format!("You take {taken}{}. The attacker reels for a turn, wide open.", spared.unwrap_or_default())
}

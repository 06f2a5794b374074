//! What generated gates ask for: items, and the names of switches.

use std::sync::Arc;

use levelsmith_base::{Color, Defs, Item, ItemDef, Name, Refusal};

use crate::generate::Settings;

/// Items that the hero keeps, and that could get them past something.
const USUAL_GATE_ITEMS: [Item; 8] = [
    Item::Bow,
    Item::Lighter,
    Item::RamHelmet,
    Item::IceBoots,
    Item::Wand,
    Item::TapeMeasurer,
    Item::WallShield,
    Item::Shield,
];

const SWITCH_NAMES: [&str; 12] =
    ["tide", "ember", "moon", "sun", "frost", "thorn", "storm", "dusk", "dawn", "mist", "iron", "amber"];

/// The items that gates may ask for. Those of the designer's that `defs` lacks are declared there.
pub(crate) fn gate_items(settings: &Settings, defs: &mut Defs) -> Result<Vec<Name<Item>>, Refusal> {
    if settings.gates.is_none_or(|gates| gates.most == 0) {
        return Ok(Vec::new());
    }
    let mut items = Vec::new();
    for text in &settings.gate_items {
        let item = declared(text.trim(), defs)?;
        check(&item, settings, defs)?;
        if !items.contains(&item) {
            items.push(item);
        }
    }
    if items.is_empty() {
        let kept = USUAL_GATE_ITEMS.into_iter().filter(|item| !settings.without_items.contains(item));
        items.extend(kept.map(Name::from));
    }
    if items.is_empty() {
        let cause = "Every item that a gate would ask for is left out.";
        return Err(Refusal::new(cause, "Keep one, such as the bow, or name the gate items."));
    }
    Ok(items)
}

/// The item that is called `text`, in any case.
fn declared(text: &str, defs: &mut Defs) -> Result<Name<Item>, Refusal> {
    if let Some(name) = defs.items.keys().find(|name| name.eq_ignore_ascii_case(text)) {
        return Ok(Name::Own(name.clone()));
    }
    if let Ok(item) = text.parse::<Item>() {
        return Ok(item.into());
    }
    if text.is_empty() || text.contains(char::is_control) || Color::of_key_name(&text.to_lowercase()).is_some() {
        let cause = format!("A gate item cannot be called {text:?}.");
        return Err(Refusal::new(cause, "Name an item, such as bow, or one of your own, such as hookshot."));
    }
    defs.items.insert(text.into(), ItemDef::new(None, None));
    Ok(Name::Own(text.into()))
}

fn check(item: &Name<Item>, settings: &Settings, defs: &Defs) -> Result<(), Refusal> {
    let fault = if !can_be_gate_item(item, defs) {
        "opens ways of its own"
    } else if matches!(item, Name::BuiltIn(item) if settings.without_items.contains(item)) {
        "is left out"
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!("The gate item {:?} {fault}.", item.to_string()), "Name another."))
}

/// Bombs and small keys are placed for cracked walls and for doors that spend them.
pub(super) fn can_be_gate_item(item: &Name<Item>, defs: &Defs) -> bool {
    !matches!(defs.item_like(item), Some(Item::Bombs | Item::SmallKey))
}

/// Enough names for `count` switches to choose from, none of them an item's. When the words run out they are numbered.
pub(crate) fn switch_names(count: usize, defs: &Defs) -> Vec<Arc<str>> {
    let words = SWITCH_NAMES.into_iter().map(str::to_owned);
    let numbered = (2..).flat_map(|round: u32| SWITCH_NAMES.map(|word| format!("{word}-{round}")));
    let free = words.chain(numbered).filter(|name| !defs.items.keys().any(|item| item.eq_ignore_ascii_case(name)));
    free.take(count.max(SWITCH_NAMES.len())).map(Arc::from).collect()
}

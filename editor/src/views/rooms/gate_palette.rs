//! The palette's gates, and the small key and the switch that open them.

use std::sync::Arc;

use egui::{Ui, vec2};
use levelsmith_art::{GateArt, GateLook, Openness, Scene};
use levelsmith_base::{Cell, Color, Condition, Defs, Direction, Gate, Item, RoomMap, ThingKind, capitalized, in_words};
use levelsmith_edit::{GateStamp, Stamp, Tool, Toolbox, map};

use super::palette::{group, items};
use super::puzzle_palette;
use crate::look::fields;
use crate::look::widgets::{hint, paint_fitted, swatch};

/// Two lines of small print, or a field.
const DETAILS_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    SmallKey,
    SmallKeyLock,
    Ledge,
    ShortCut,
    ItemGate,
    Switch,
    BarrierForOn,
    BarrierForOff,
}

/// What an entry loads its tool with.
enum Load {
    Thing(ThingKind),
    Gate(GateStamp),
}

impl Entry {
    const ALL: [Self; 8] = [
        Self::SmallKey,
        Self::SmallKeyLock,
        Self::Ledge,
        Self::ShortCut,
        Self::ItemGate,
        Self::Switch,
        Self::BarrierForOn,
        Self::BarrierForOff,
    ];

    fn label(self) -> &'static str {
        match self {
            Self::SmallKey => "Small key",
            Self::SmallKeyLock => "Small-key lock",
            Self::Ledge => "Ledge",
            Self::ShortCut => "Short cut door",
            Self::ItemGate => "Item gate",
            Self::Switch => "Switch",
            Self::BarrierForOn => "Barrier, open when on",
            Self::BarrierForOff => "Barrier, open when off",
        }
    }

    fn about(self) -> &'static str {
        match self {
            Self::SmallKey => "Opens any one small-key lock, and is then gone.",
            Self::SmallKeyLock => "Uses up a small key, and then stays open.",
            Self::Ledge => "Leads one way only. Drag the way that the hero jumps.",
            Self::ShortCut => "Opens only from the side that you drag from, and then stays open.",
            Self::ItemGate => "Lets by a hero who has found this item.",
            Self::Switch => "A stroke of the sword turns it on or off.",
            Self::BarrierForOn => "Shut at first. It is open while the switch of this name is on.",
            Self::BarrierForOff => "Open at first. It is shut while the switch of this name is on.",
        }
    }
}

/// The names that the entries are loaded with.
pub(crate) struct GatePalette {
    item: Arc<str>,
    switch: Arc<str>,
}

impl Default for GatePalette {
    fn default() -> Self {
        Self { item: Item::Bow.name().into(), switch: "crystal".into() }
    }
}

impl GatePalette {
    fn load(&self, entry: Entry) -> Load {
        let needing = |condition| Load::Gate(GateStamp::needing(condition));
        match entry {
            Entry::SmallKey => Load::Thing(ThingKind::Item(Item::SmallKey.into())),
            Entry::SmallKeyLock => Load::Gate(GateStamp::small_key_lock()),
            Entry::Ledge => Load::Gate(GateStamp::ledge()),
            Entry::ShortCut => Load::Gate(GateStamp::short_cut()),
            Entry::ItemGate => needing(Condition::named(&self.item)),
            Entry::Switch => Load::Thing(ThingKind::Switch { name: self.switch.clone(), sets: None }),
            Entry::BarrierForOn => needing(Condition::named(&self.switch)),
            Entry::BarrierForOff => needing(Condition::Not(self.switch.clone())),
        }
    }

    fn picture(&self, entry: Entry, art: &GateArt) -> Scene {
        // From the condition alone, art could not tell a barrier until its switch lies in the level.
        if matches!(entry, Entry::BarrierForOn | Entry::BarrierForOff) {
            let openness = if entry == Entry::BarrierForOn { Openness::SHUT } else { Openness::OPEN };
            return GateLook::Barrier(art.switch_style(&self.switch), openness).icon(art.skin(), Direction::Up);
        }
        match self.load(entry) {
            Load::Thing(kind) => art.thing_icon(&kind),
            Load::Gate(gate) => gate_picture(&gate, art),
        }
    }

    fn is_held(&self, entry: Entry, tools: &Toolbox) -> bool {
        match self.load(entry) {
            Load::Thing(kind) => tools.tool == Tool::Place && tools.stamp == Stamp::Thing(kind),
            Load::Gate(gate) => tools.tool == Tool::Gate && tools.gate == gate,
        }
    }

    fn take_up(&self, entry: Entry, tools: &mut Toolbox) {
        match self.load(entry) {
            Load::Thing(kind) => {
                tools.tool = Tool::Place;
                tools.stamp = Stamp::Thing(kind);
            }
            Load::Gate(gate) => {
                tools.tool = Tool::Gate;
                tools.gate = gate;
            }
        }
    }

    /// Takes over the name of what the picker has taken up.
    fn follow(&mut self, tools: &Toolbox, defs: &Defs) {
        if tools.tool == Tool::Place
            && tools.puzzle_in_hand().is_none()
            && let Stamp::Thing(ThingKind::Switch { name, .. }) = &tools.stamp
        {
            self.switch = name.clone();
        } else if tools.tool == Tool::Gate
            && let Some(Condition::Name(name) | Condition::Not(name)) = &tools.gate.needs
            && *name != self.item
        {
            if map::check_switch_name(defs, name).is_ok() {
                self.switch = name.clone();
            } else if Color::of_key_name(name).is_none() {
                self.item = name.clone();
            }
        }
    }

    /// A mission has no `map`, and so no tiles to make a puzzle on.
    pub(crate) fn show(&mut self, ui: &mut Ui, map: Option<&RoomMap>, defs: &Defs, tools: &mut Toolbox, art: &GateArt) {
        self.follow(tools, defs);
        group(ui, "Gates and switches", |ui| {
            for entry in Entry::ALL {
                let picture = self.picture(entry, art);
                let is_held = self.is_held(entry, tools);
                let button = swatch(ui, entry.label(), is_held, |ui, rect| paint_fitted(ui, &picture, rect));
                if button.on_hover_text(entry.about()).clicked() {
                    self.take_up(entry, tools);
                }
            }
            if let Some(map) = map {
                puzzle_palette::entries(ui, map, defs, tools, art);
            }
        });
        // This is as high whatever is held, or each change of tool would shift the entries below it.
        ui.allocate_ui(vec2(ui.available_width(), DETAILS_HEIGHT), |ui| {
            ui.set_min_height(DETAILS_HEIGHT);
            self.details(ui, defs, tools);
        });
    }

    /// The field of the entry that is held, or else what it does.
    fn details(&mut self, ui: &mut Ui, defs: &Defs, tools: &mut Toolbox) {
        let Some(held) = Entry::ALL.into_iter().find(|&entry| self.is_held(entry, tools)) else {
            return hint(ui, puzzle_palette::about_held(tools).unwrap_or("Click one, and then where it goes."));
        };
        let is_renamed = match held {
            Entry::SmallKey | Entry::SmallKeyLock | Entry::Ledge | Entry::ShortCut => return hint(ui, held.about()),
            Entry::ItemGate => self.item_field(ui, defs),
            Entry::Switch | Entry::BarrierForOn | Entry::BarrierForOff => self.switch_field(ui, defs),
        };
        if is_renamed {
            self.take_up(held, tools);
        }
    }

    /// Says whether another item is chosen.
    fn item_field(&mut self, ui: &mut Ui, defs: &Defs) -> bool {
        let names = items(defs).filter_map(|item| item.name_in_conditions().map(Arc::from));
        let label = |name: &Arc<str>| format!("{} gate", capitalized(&in_words(name)));
        let Some(item) = fields::choice(ui, "Gate item", Some(self.item.clone()), names, label) else { return false };
        self.item = item;
        true
    }

    /// Says whether another name is typed.
    fn switch_field(&mut self, ui: &mut Ui, defs: &Defs) -> bool {
        let check = |name: &str| map::check_switch_name(defs, name).map(|()| Arc::from(name));
        let Some(name) = fields::checked_text(ui, "Its name", &self.switch, "Such as water", check) else {
            return false;
        };
        self.switch = name;
        true
    }
}

/// The picture of what the gate tool puts on a way, from the side that the hero comes from.
pub(super) fn gate_picture(stamp: &GateStamp, art: &GateArt) -> Scene {
    if stamp.is_reward {
        return art.hidden_icon();
    }
    let mut gate = Gate::default();
    stamp.put_on(&mut gate, Cell::default(), false);
    art.gate_icon(&gate, Cell::default())
}

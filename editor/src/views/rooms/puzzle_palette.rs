//! The palette's plates, eyes and clearing switches, and the entry that gives them something to open.

use egui::Ui;
use levelsmith_art::GateArt;
use levelsmith_base::{Defs, RoomMap, ThingKind, Trigger, capitalized};
use levelsmith_edit::{GateStamp, Tool, Toolbox, map};

use crate::look::widgets::{paint_fitted, swatch};

const ABOUT_REWARD: &str = "Click a door, stairs, a key or an item to make it wait for the puzzle.";

fn about(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::Block => "It comes with a block. All the plates of a room are one puzzle.",
        Trigger::Arrow => "Only an arrow works it. Click in water to give it an island.",
        Trigger::Clearing => "It goes on when the room's last enemy dies.",
    }
}

fn holds_reward(tools: &Toolbox) -> bool {
    tools.tool == Tool::Gate && tools.gate.is_reward
}

/// What the entry does that is held, if it is one of these.
pub(super) fn about_held(tools: &Toolbox) -> Option<&'static str> {
    if holds_reward(tools) { Some(ABOUT_REWARD) } else { tools.puzzle_in_hand().map(about) }
}

pub(super) fn entries(ui: &mut Ui, map: &RoomMap, defs: &Defs, tools: &mut Toolbox, art: &GateArt) {
    for trigger in [Trigger::Block, Trigger::Arrow, Trigger::Clearing] {
        let picture = art.icon_worked_by(&ThingKind::Switch { name: "".into(), sets: Some(true) }, Some(trigger));
        let is_held = tools.puzzle_in_hand() == Some(trigger);
        let button = swatch(ui, &capitalized(trigger.noun()), is_held, |ui, rect| paint_fitted(ui, &picture, rect));
        if button.on_hover_text(about(trigger)).clicked() {
            tools.take_up_puzzle(trigger, map::unused_puzzle_name(map, defs));
        }
    }
    let button = swatch(ui, "Reward", holds_reward(tools), |ui, rect| paint_fitted(ui, &art.hidden_icon(), rect));
    if button.on_hover_text(ABOUT_REWARD).clicked() {
        tools.tool = Tool::Gate;
        tools.gate = GateStamp::reward();
    }
}

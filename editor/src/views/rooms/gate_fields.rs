//! The fields of the gates of selected ways and things, and of switches.

use std::sync::Arc;

use egui::Ui;
use levelsmith_base::{Cell, Direction, Gate, Item, RoomMap, Thing, ThingKind, Trigger, WayId, capitalized, in_words};
use levelsmith_edit::{AnyContent, Command, Content, Document, Target, map};

use super::palette;
use crate::inspector::condition_field;
use crate::look::fields;
use crate::look::widgets::{hint, list_row, section};

/// The map shows lines to all of them.
const MOST_MOVED_LISTED: usize = 12;

const HAS_ROOMS: &str = "a way or a target names something in a document with rooms";

/// Names a door, a staircase or a mission's link.
pub(crate) trait WayHandle: Copy {
    fn gate(self, content: &AnyContent) -> Gate;

    fn change_gate(self, content: &mut AnyContent, change: impl FnOnce(&mut Gate));

    /// What stands for each of its ends in its gate, and what that end is called.
    fn ends(self, content: &AnyContent) -> [(Cell, String); 2];
}

/// Names what may be a thing in a room, or in a mission's place.
pub(crate) trait ThingHandle: Copy {
    fn thing_in(self, content: &AnyContent) -> Option<&Thing>;

    fn thing_in_mut(self, content: &mut AnyContent) -> Option<&mut Thing>;

    fn rename_switches(content: &mut AnyContent, switches: &[Self], name: &str);
}

fn map_of(content: &AnyContent) -> &RoomMap {
    content.content().and_then(Content::map).expect(HAS_ROOMS)
}

fn map_mut(content: &mut AnyContent) -> &mut RoomMap {
    content.content_mut().and_then(Content::map_mut).expect(HAS_ROOMS)
}

impl WayHandle for WayId {
    fn gate(self, content: &AnyContent) -> Gate {
        Gate::clone(map_of(content).gate(self))
    }

    fn change_gate(self, content: &mut AnyContent, change: impl FnOnce(&mut Gate)) {
        change(map_mut(content).gate_mut(self));
    }

    fn ends(self, content: &AnyContent) -> [(Cell, String); 2] {
        let map = map_of(content);
        map.ends_of(self).map(|room| (room, side_name(map, self, room)))
    }
}

impl ThingHandle for Target {
    fn thing_in(self, content: &AnyContent) -> Option<&Thing> {
        self.thing(map_of(content))
    }

    fn thing_in_mut(self, content: &mut AnyContent) -> Option<&mut Thing> {
        self.thing_mut(map_mut(content))
    }

    fn rename_switches(content: &mut AnyContent, switches: &[Self], name: &str) {
        map::rename_switches(map_mut(content), switches, name);
    }
}

fn change_gates(content: &mut AnyContent, ways: &[impl WayHandle], change: impl Fn(&mut Gate)) {
    for way in ways {
        way.change_gate(content, &change);
    }
}

pub(super) fn of_ways(ui: &mut Ui, document: &mut Document, targets: &[Target]) {
    let mut ways: Vec<WayId> = targets.iter().filter_map(|target| target.way(map_of(document.any_content()))).collect();
    ways.sort_unstable();
    ways.dedup();
    if !ways.is_empty() {
        way_fields(ui, document, &ways);
    }
    let doors = map_of(document.any_content()).doors.len();
    ways.retain(|way| way.index() >= doors);
    if !ways.is_empty() {
        let shared = fields::shared(ways.iter().map(|way| way.gate(document.any_content()).is_hidden));
        if let Some(is_hidden) = fields::switch(ui, "Hidden", shared) {
            document
                .edit_any("Hide staircase", |content| change_gates(content, &ways, |gate| gate.is_hidden = is_hidden));
        }
        hint(ui, "A hidden staircase is plain floor until what it needs holds.");
    }
}

pub(crate) fn way_fields(ui: &mut Ui, document: &mut Document, ways: &[impl WayHandle]) {
    section(ui, "Gate");
    ui.push_id("ways", |ui| {
        condition_field(
            ui,
            document,
            |content| fields::shared(ways.iter().map(|way| way.gate(content).needs)),
            |content, needs| change_gates(content, ways, |gate| gate.needs.clone_from(&needs)),
        );
    });
    spends_field(ui, document, ways);
    if let &[way] = ways {
        direction_fields(ui, document, way);
    }
    if Command::TurnRound.is_available(Some(document))
        && ui.button(Command::TurnRound.label()).on_hover_text(Command::TurnRound.about()).clicked()
    {
        document.turn_selected_ways_round();
    }
}

fn spends_field(ui: &mut Ui, document: &mut Document, ways: &[impl WayHandle]) {
    let content = document.any_content();
    let shared = fields::shared(ways.iter().map(|way| way.gate(content).spends));
    let small_key = Item::SmallKey.name();
    let mut choices: Vec<Option<Arc<str>>> = vec![None, Some(small_key.into())];
    for item in palette::items(&content.meta().defs) {
        if let Some(name) = item.name_in_conditions()
            && name != small_key
        {
            choices.push(Some(name.into()));
        }
    }
    let name = |item: &Option<Arc<str>>| match item {
        Some(item) => format!("One {}", in_words(item)),
        None => "Nothing".to_owned(),
    };
    if let Some(item) = fields::choice(ui, "Uses up", shared, choices, name) {
        document.edit_any("Change gate", |content| change_gates(content, ways, |gate| gate.spends.clone_from(&item)));
    }
}

/// A room of a way, with the side of a door on which it lies: "the left, (1, 0)".
fn side_name(map: &RoomMap, way: WayId, room: Cell) -> String {
    let is_door = way.index() < map.doors.len();
    match map.ends_of(way).into_iter().find_map(|other| other.side_towards(room)) {
        Some(Direction::Up) if is_door => format!("above, {room}"),
        Some(Direction::Down) if is_door => format!("below, {room}"),
        Some(Direction::Left) if is_door => format!("the left, {room}"),
        Some(Direction::Right) if is_door => format!("the right, {room}"),
        Some(_) | None => room.to_string(),
    }
}

fn direction_fields(ui: &mut Ui, document: &mut Document, way: impl WayHandle) {
    let [(first, first_name), (second, second_name)] = way.ends(document.any_content());
    let mut field = |label, value: Option<Cell>, without: &str, before_room: &str| {
        fields::choice(ui, label, Some(value), [None, Some(first), Some(second)], |room| match room {
            Some(room) => format!("{before_room} {}", if *room == first { &first_name } else { &second_name }),
            None => without.to_owned(),
        })
    };
    let gate = way.gate(document.any_content());
    let only_from = field("Leads", gate.only_from, "Both ways", "Only from");
    let opens_from = field("Short cut", gate.opens_from, "No", "Opens from");
    if let Some(room) = only_from {
        document.edit_any("Change direction", |content| way.change_gate(content, |gate| gate.only_from = room));
    }
    if let Some(room) = opens_from {
        document.edit_any("Change short cut", |content| way.change_gate(content, |gate| gate.opens_from = room));
    }
}

fn things<'a, H: ThingHandle>(content: &'a AnyContent, handles: &'a [H]) -> impl Iterator<Item = &'a Thing> {
    handles.iter().filter_map(|handle| handle.thing_in(content))
}

fn change_things(content: &mut AnyContent, handles: &[impl ThingHandle], change: impl Fn(&mut Thing)) {
    for handle in handles {
        if let Some(thing) = handle.thing_in_mut(content) {
            change(thing);
        }
    }
}

/// Those of `handles` that name a thing of which `is_wanted` holds.
fn things_among<H: ThingHandle>(content: &AnyContent, handles: &[H], is_wanted: impl Fn(&ThingKind) -> bool) -> Vec<H> {
    let is_kept = |handle: &H| handle.thing_in(content).is_some_and(|thing| is_wanted(&thing.kind));
    handles.iter().copied().filter(is_kept).collect()
}

/// Gives what a switch moves, if the user asks to go there.
pub(super) fn of_things(ui: &mut Ui, document: &mut Document, targets: &[Target]) -> Option<Target> {
    switch_and_cage_fields(ui, document, targets);
    let name = shared_switch_name(document.any_content(), targets)?;
    let clicked = moved_list(ui, map_of(document.any_content()), &name);
    if let Some(puzzle) =
        targets.iter().find(|target| target.thing_in(document.any_content()).is_some_and(|it| it.by.is_some()))
    {
        reward_field(ui, document, puzzle.room(), &name);
    }
    clicked
}

/// Offers what lies in the room at `cell`, and its ways, to wait for the switch `name`.
fn reward_field(ui: &mut Ui, document: &mut Document, cell: Cell, name: &str) {
    let map = map_of(document.any_content());
    let choices = || {
        let moved = map::moved_by_switch(map, name);
        let free = map::rewards_in(map, cell).into_iter().filter(|reward| !moved.contains(reward));
        free.map(|reward| (reward, target_in_words(map, reward))).collect()
    };
    let chosen = fields::row(ui, "Add a reward", |ui| {
        fields::bare_choice(ui, "Add a reward", Some("Choose".to_owned()), choices)
    });
    if let Some(reward) = chosen {
        document.edit_any("Change reward", |content| map::toggle_reward(map_mut(content), reward, name));
    }
}

fn target_in_words(map: &RoomMap, target: Target) -> String {
    match (target, target.thing(map)) {
        (Target::Door([a, b]), _) => format!("Door from {a} to {b}"),
        (_, Some(thing)) => format!("{} in {}", capitalized(&in_words(&thing.in_words())), target.room()),
        (_, None) => format!("Staircase in {}", target.room()),
    }
}

pub(crate) fn switch_and_cage_fields(ui: &mut Ui, document: &mut Document, handles: &[impl ThingHandle]) {
    let switches = things_among(document.any_content(), handles, |kind| kind.switch_name().is_some());
    if !switches.is_empty() {
        switch_fields(ui, document, &switches);
    }
    let gated = things_among(document.any_content(), handles, |kind| kind.name_in_conditions().is_some());
    if !gated.is_empty() {
        section(ui, "Shut in a cage");
        condition_field(
            ui,
            document,
            |content| fields::shared(things(content, &gated).map(|thing| thing.needs.as_deref().cloned())),
            |content, needs| change_things(content, &gated, |thing| thing.needs = needs.clone().map(Box::new)),
        );
    }
    let pickups = things_among(document.any_content(), handles, ThingKind::is_pickup);
    // Without a condition there is nothing to hide it until.
    if things(document.any_content(), &pickups).any(|thing| thing.needs.is_some() || thing.is_hidden) {
        let shared = fields::shared(things(document.any_content(), &pickups).map(|thing| thing.is_hidden));
        if let Some(is_hidden) = fields::switch(ui, "Hidden", shared) {
            document.edit_any("Hide", |content| change_things(content, &pickups, |thing| thing.is_hidden = is_hidden));
        }
        hint(ui, "What is hidden has no cage, and is not seen until then.");
    }
}

/// Gives what is chosen to work the switches.
fn trigger_field(ui: &mut Ui, shared: Option<Option<Trigger>>) -> Option<Option<Trigger>> {
    let choices = [None, Some(Trigger::Block), Some(Trigger::Arrow), Some(Trigger::Clearing)];
    fields::choice(ui, "Worked by", shared, choices, |by| match by {
        None => "The sword".to_owned(),
        Some(Trigger::Block) => "A block on it".to_owned(),
        Some(Trigger::Arrow) => "An arrow".to_owned(),
        Some(Trigger::Clearing) => "Clearing the room".to_owned(),
    })
}

fn shared_switch_name(content: &AnyContent, handles: &[impl ThingHandle]) -> Option<Arc<str>> {
    fields::shared(things(content, handles).filter_map(|thing| thing.kind.switch_name())).cloned()
}

fn switch_fields<H: ThingHandle>(ui: &mut Ui, document: &mut Document, switches: &[H]) {
    let content = document.any_content();
    let old_name = shared_switch_name(content, switches);
    let check = |name: &str| map::check_switch_name(&content.meta().defs, name).map(|()| name.to_owned());
    let new_name = fields::checked_text(ui, "Called", old_name.as_deref().unwrap_or(""), "mixed", check);
    let sets_of = |thing: &Thing| if let ThingKind::Switch { sets, .. } = thing.kind { sets } else { None };
    let name_of_stroke = |sets: &Option<bool>| match sets {
        None => "Turns it over".to_owned(),
        Some(true) => "Only sets it on".to_owned(),
        Some(false) => "Only sets it off".to_owned(),
    };
    let new_trigger = trigger_field(ui, fields::shared(things(content, switches).map(|thing| thing.by)));
    let mut new_sets = None;
    if things(content, switches).all(|thing| thing.by.is_none()) {
        let shared = fields::shared(things(content, switches).map(sets_of));
        new_sets = fields::choice(ui, "A stroke", shared, [None, Some(true), Some(false)], name_of_stroke);
    }
    hint(ui, "Switches of one name are on or off together, and begin off.");
    if let Some(name) = new_name {
        // Afresh, or a name that is passed on the way to this one would take the gates of another switch with it.
        document.change_any_afresh("Rename switch", |content| H::rename_switches(content, switches, &name));
    }
    if let Some(by) = new_trigger {
        let set = |thing: &mut Thing| {
            thing.by = by;
            if let ThingKind::Switch { sets, .. } = &mut thing.kind
                && by.is_some()
            {
                *sets = Some(true);
            }
        };
        document.edit_any("Change switch", |content| change_things(content, switches, set));
    }
    if let Some(new_sets) = new_sets {
        let set = |thing: &mut Thing| {
            if let ThingKind::Switch { sets, .. } = &mut thing.kind {
                *sets = new_sets;
            }
        };
        document.edit_any("Change switch", |content| change_things(content, switches, set));
    }
}

/// Gives the one that is clicked.
fn moved_list(ui: &mut Ui, map: &RoomMap, switch: &str) -> Option<Target> {
    section(ui, "It moves");
    let moved = map::moved_by_switch(map, switch);
    if moved.is_empty() {
        hint(ui, "Nothing yet. Put a barrier or a reward from the palette on the map, or name the switch under Needs.");
    }
    let mut clicked = None;
    for &target in moved.iter().take(MOST_MOVED_LISTED) {
        if list_row(ui, &target_in_words(map, target), "", false).clicked() {
            clicked = Some(target);
        }
    }
    if moved.len() > MOST_MOVED_LISTED {
        hint(ui, &format!("And {} more.", moved.len() - MOST_MOVED_LISTED));
    }
    clicked
}

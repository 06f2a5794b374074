//! The rules for plates, eyes, clearing switches and what is hidden, beyond those that `check_room` sees to.

use std::collections::BTreeSet;
use std::fmt;

use levelsmith_base::rules::lines_of_sight;
use levelsmith_base::{
    Cell, Condition, Entrances, Problem, Role, Room, Rule, Terrain, Thing, ThingKind, Tile, TileSet, Trigger, WayId,
};

use super::Check;
use super::gate_cause::Asker;
use crate::mission::stand_in::Subject;
use crate::progression::{Budget, Outline, Plays, Sweep};

/// While one of these is broken, whether the chalice takes a push cannot be told, or is told already.
const PREMISES_OF_EASY: [Rule; 8] = [
    Rule::DungeonGrid,
    Rule::DungeonStart,
    Rule::DungeonChalice,
    Rule::DungeonConnected,
    Rule::DungeonNames,
    Rule::DungeonSecrets,
    Rule::RoomPlacement,
    Rule::RoomBlocks,
];

/// A thing, and its room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ThingAt {
    /// Such as "vault plate".
    pub(crate) words: String,
    pub(crate) room: Cell,
    pub(crate) tile: Tile,
}

impl ThingAt {
    fn new(room: &Room, thing: &Thing) -> Self {
        Self { words: thing.in_words(), room: room.at, tile: thing.at }
    }

    fn in_words(&self, subject: Subject) -> String {
        format!("{} at {}", self.words, subject.room(self.room))
    }
}

/// What is wrong with a puzzle, or with something hidden.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleCause {
    NoBow(ThingAt),
    /// This switch can turn off one that a puzzle sets on.
    Undone(ThingAt),
    WantedOff {
        asker: Asker,
        name: String,
    },
    ThingNeverHidden(ThingAt),
    StairsNeverHidden {
        way: WayId,
        between: [Cell; 2],
    },
    NobodyToClear(ThingAt),
    PushOnEasy(ThingAt),
}

impl From<PuzzleCause> for Problem {
    fn from(cause: PuzzleCause) -> Self {
        let rule = match cause {
            PuzzleCause::NoBow(_)
            | PuzzleCause::Undone(_)
            | PuzzleCause::WantedOff { .. }
            | PuzzleCause::ThingNeverHidden(_)
            | PuzzleCause::StairsNeverHidden { .. } => Rule::DungeonNames,
            PuzzleCause::NobodyToClear(_) => Rule::RoomAmbush,
            PuzzleCause::PushOnEasy(_) => Rule::DungeonSecrets,
        };
        let problem = Self::of(rule, cause.clone());
        match cause {
            PuzzleCause::NoBow(ThingAt { room, tile, .. })
            | PuzzleCause::Undone(ThingAt { room, tile, .. })
            | PuzzleCause::ThingNeverHidden(ThingAt { room, tile, .. })
            | PuzzleCause::NobodyToClear(ThingAt { room, tile, .. })
            | PuzzleCause::PushOnEasy(ThingAt { room, tile, .. })
            | PuzzleCause::WantedOff { asker: Asker::Thing { room, tile }, .. } => problem.in_room(room).on_tile(tile),
            PuzzleCause::StairsNeverHidden { between: [a, b], .. }
            | PuzzleCause::WantedOff { asker: Asker::Way { between: [a, b], .. }, .. } => problem.between(a, b),
        }
    }
}

impl fmt::Display for PuzzleCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Subject::Dungeon))
    }
}

impl PuzzleCause {
    pub(crate) fn sentence(&self, subject: Subject) -> String {
        match self {
            Self::NoBow(eye) => {
                format!("The {} takes an arrow, but no bow lies in the {}", eye.in_words(subject), subject.noun())
            }
            Self::Undone(switch) => {
                format!("The {} can turn off what a puzzle sets on for good", switch.in_words(subject))
            }
            Self::WantedOff { asker, name } => {
                let asker = asker.in_words(subject);
                format!("{asker} needs `not {name}`, but a puzzle sets that switch on for good, and may shut nothing")
            }
            Self::ThingNeverHidden(thing) => {
                format!("The {} is `hidden`, but has no `needs` to say until when", thing.in_words(subject))
            }
            Self::StairsNeverHidden { between: [a, b], .. } => {
                format!("The staircase between {a} and {b} is `hidden`, but has no `needs` to say until when")
            }
            Self::NobodyToClear(switch) => {
                format!("The {} waits for the room's last enemy, but there is none to fight", switch.in_words(subject))
            }
            Self::PushOnEasy(thing) => format!(
                "The way to the chalice takes a push for the {}, which an easy dungeon must not ask for",
                thing.in_words(subject)
            ),
        }
    }
}

/// Where the boss and the enemies stand whose deaths clear `room`. A bat that starts over water may never come ashore.
pub(crate) fn guard_tiles(room: &Room) -> TileSet {
    let mut tiles: TileSet = room.enemies().map(|enemy| enemy.at).collect();
    if room.role == Some(Role::Boss)
        && let Some(spot) = room.role_spot()
    {
        tiles.insert(spot);
    }
    tiles & TileSet::walkable(&room.floor)
}

/// Whether a hero who comes into `room` by some entrance has to push a block to take or to work `thing`.
fn takes_a_push(room: &Room, entrances: &Entrances, thing: &Thing) -> bool {
    let open = TileSet::walkable(&room.floor) - entrances.stairs().iter().copied().collect();
    let is_tall = |tile: Tile| matches!(room.floor.get(tile), Terrain::Solid | Terrain::Block);
    let mut walks = entrances.tiles(room).map(|entrance| open.flood(entrance));
    walks.any(|stands| match thing.puzzle() {
        None => !stands.contains(thing.at),
        Some((Trigger::Block, _)) => true,
        Some((Trigger::Arrow, _)) => !lines_of_sight(thing.at, is_tall).any(|tile| stands.contains(tile)),
        Some((Trigger::Clearing, _)) => !(guard_tiles(room) - stands).is_empty(),
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    })
}

impl<'a> Check<'a> {
    fn things(&self) -> impl Iterator<Item = (&'a Room, &'a Thing)> + use<'a> {
        self.dungeon.map.rooms.iter().flat_map(|room| room.things.iter().map(move |thing| (room, thing)))
    }

    /// What is hidden says until when.
    pub(super) fn hidden_until(&mut self) {
        let map = &self.dungeon.map;
        for way in map.way_ids().skip(map.doors.len()) {
            let gate = map.gate(way);
            if gate.is_hidden && gate.needs.is_none() {
                self.report(PuzzleCause::StairsNeverHidden { way, between: map.ends_of(way) }.into());
            }
        }
        for (room, thing) in self.things() {
            if thing.is_hidden && thing.needs.is_none() && thing.kind.is_pickup() {
                self.report(PuzzleCause::ThingNeverHidden(ThingAt::new(room, thing)).into());
            }
        }
    }

    /// A fight or a stray push can solve a puzzle unasked, while the search forces no move. That is the same only
    /// because solving one can do no harm.
    pub(super) fn puzzles_only_open(&mut self) {
        let names: BTreeSet<&str> =
            self.things().filter_map(|(_, thing)| thing.puzzle()).map(|(_, name)| &**name).collect();
        if names.is_empty() {
            return;
        }
        let map = &self.dungeon.map;
        for way in map.way_ids() {
            let asker = Asker::Way { noun: map.way_noun(way), between: map.ends_of(way) };
            self.not_wanted_off(&names, map.gate(way).needs.as_ref(), asker);
        }
        for (room, thing) in self.things() {
            self.not_wanted_off(&names, thing.needs.as_deref(), Asker::Thing { room: room.at, tile: thing.at });
            if let ThingKind::Switch { name, sets: None | Some(false) } = &thing.kind
                && thing.by.is_none()
                && names.contains(&**name)
            {
                self.report(PuzzleCause::Undone(ThingAt::new(room, thing)).into());
            }
        }
        self.bow_for_eyes();
    }

    fn not_wanted_off(&mut self, names: &BTreeSet<&str>, needs: Option<&Condition>, asker: Asker) {
        let Some(needs) = needs else { return };
        if let Some(term) = needs.terms().into_iter().find(|term| term.is_negated && names.contains(term.name)) {
            self.report(PuzzleCause::WantedOff { asker, name: term.name.to_owned() }.into());
        }
    }

    fn bow_for_eyes(&mut self) {
        let Some((room, eye)) = self.things().find(|(_, thing)| thing.is_worked_by(Trigger::Arrow)) else { return };
        let defs = &self.dungeon.meta.defs;
        let is_bow = |name: &str| defs.bow_names().any(|bow| bow == name);
        let has_bow = self
            .things()
            .any(|(_, thing)| thing.kind.is_pickup() && thing.kind.name_in_conditions().is_some_and(is_bow));
        // An eye whose own condition names the missing bow has been reported for that.
        if !has_bow && !Condition::names_in(eye.needs.as_deref()).any(is_bow) {
            self.report(PuzzleCause::NoBow(ThingAt::new(room, eye)).into());
        }
    }

    pub(super) fn somebody_to_clear(&mut self, room: &Room) {
        let Some(switch) = room.switches_worked_by(Trigger::Clearing).next() else { return };
        let is_reported = |problem: &Problem| {
            problem.room == Some(room.at) && matches!(problem.rule, Rule::RoomPlacement | Rule::RoomAmbush)
        };
        if guard_tiles(room).is_empty() && !self.problems.iter().any(is_reported) {
            self.report(PuzzleCause::NobodyToClear(ThingAt::new(room, switch)).into());
        }
    }

    /// Some play reaches the chalice that passes no cracked wall, and leaves alone all that takes a push.
    pub(super) fn chalice_takes_no_push(&mut self) {
        if PREMISES_OF_EASY.iter().any(|&rule| self.problems.iter().any(|problem| problem.rule == rule)) {
            return;
        }
        let start = self.graph.start().expect("`dungeon.start` holds");
        let whole = Outline::of(self.graph, &self.dungeon.meta.defs, start);
        let mut unpushed = whole.clone();
        let mut behind_pushes = Vec::new();
        unpushed.things.retain(|lying| {
            let room = self.room(lying.room);
            let has_blocks = !TileSet::blocks(&room.floor).is_empty();
            let is_behind = has_blocks && takes_a_push(room, self.graph.entrances_of(lying.room), lying.thing);
            if is_behind {
                behind_pushes.push(*lying);
            }
            !is_behind
        });
        let budget = Budget::new();
        // None if it is too hard to tell, which `dungeon.undecided` answers for.
        let wins = |outline: &Outline| {
            let plays = Plays::new(outline.clone(), &budget).ok()?;
            plays.search(Sweep::NoCracks).reaches(&plays, outline.chalice?, &budget).ok()
        };
        if behind_pushes.is_empty() || wins(&unpushed) != Some(false) || wins(&whole) != Some(true) {
            return;
        }
        // The one to name is that with which, put back after the others, the chalice can be reached again.
        for lying in behind_pushes {
            unpushed.things.push(lying);
            if wins(&unpushed) != Some(false) {
                return self.report(PuzzleCause::PushOnEasy(ThingAt::new(self.room(lying.room), lying.thing)).into());
            }
        }
    }
}

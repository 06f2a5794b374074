//! What regenerating round pins does in its own way for an adventure.

use levelsmith_base::{Item, Room, RoomGraph, RoomMap, Seed, ThingKind};

use super::gates::{Carried, PinnedGates};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::adventure::layout::{AdventurePlan, Planner, Wanted, add_further_ways, has_roomy_sections};
use crate::generate::adventure::survey::{fits_a_request, stairs_in};
use crate::generate::adventure::{Identity, Treatment, furnish_again, is_weakness_needed};
use crate::generate::bounds::Counts;
use crate::generate::layout::Plan;
use crate::measures::pacing::gates_always_seen;

/// An adventure that is made round the pinned rooms of `old`.
#[derive(Clone, Copy)]
pub(super) struct PinnedAdventure<'a> {
    pub(super) generator: &'a Generator,
    pub(super) planner: &'a Planner,
    pub(super) identity: Identity,
    pub(super) old: &'a Dungeon,
}

impl<'a> PinnedAdventure<'a> {
    /// None if `generator` makes classic dungeons.
    pub(super) fn new(generator: &'a Generator, old: &'a Dungeon, seed: &Seed) -> Option<Self> {
        let adventure = generator.adventure.as_ref()?;
        Some(Self { generator, planner: adventure.planner.as_ref()?, identity: adventure.identity_of(old, seed), old })
    }

    /// Gives a regrown `plan` all that makes it an adventure's, if it has the space, and tells what to carry into it.
    pub(super) fn finish<'g>(
        &self,
        mut plan: Plan,
        counts: Counts,
        gates: &PinnedGates<'g>,
        seed: &Seed,
    ) -> Option<(AdventurePlan, Vec<Carried<'g>>)> {
        if !has_roomy_sections(&plan) {
            return None;
        }
        let bounds = &self.generator.bounds;
        let chance = &mut seed.stream("gates");
        let mut wanted = self.planner.draw(self.identity.boss, bounds, chance);
        self.leave_what_is_pinned(&mut wanted, gates, &plan)?;
        let carried = gates.place_wanted(&mut plan, &mut wanted.gates, chance)?;
        // A pinned switch may have been put first among the names, and no puzzle may share its name.
        let for_puzzles = wanted.gates.switch_names.split_off(wanted.gates.counts.switches);
        let pinned_things = || self.pinned_rooms().flat_map(|room| &room.things);
        let is_new = |name: &_| pinned_things().all(|thing| thing.kind.switch_name() != Some(name));
        wanted.gates.switch_names.extend(for_puzzles.into_iter().filter(is_new));
        add_further_ways(&mut plan, counts, &wanted, bounds.difficulty, chance)?;
        Some((AdventurePlan::with_puzzles(plan, &wanted, bounds.difficulty, chance), carried))
    }

    fn pinned_rooms(&self) -> impl Iterator<Item = &'a Room> + use<'a> {
        self.old.map.rooms.iter().filter(|room| room.pinned)
    }

    /// Tells `wanted` of the items and the puzzles that pinned rooms have.
    fn leave_what_is_pinned(&self, wanted: &mut Wanted, gates: &PinnedGates, plan: &Plan) -> Option<()> {
        let quest = wanted.gates.quest.as_mut().expect("an adventure has a quest");
        for room in self.pinned_rooms() {
            let id = plan.room_at(room.at)?;
            for thing in &room.things {
                if let ThingKind::Item(name) = &thing.kind {
                    let like = self.old.meta.defs.item_like(name);
                    if *name == quest.item {
                        quest.pinned_home = Some(id);
                    }
                    if like == Some(Item::Map) {
                        wanted.map = None;
                    }
                    if *name == Item::Bow.into() {
                        wanted.pinned_bow = Some(id);
                    }
                } else if let Some(name) = thing.kind.switch_name()
                    && thing.by.is_some()
                {
                    wanted.gates.switch_names.retain(|other| other != name);
                    if !gates.asks_for(name) && !wanted.pinned_puzzles.contains(&(id, name.clone())) {
                        wanted.pinned_puzzles.push((id, name.clone()));
                    }
                }
            }
        }
        Some(())
    }

    /// Whether the pins have left `new` built round its weakness, with a gate that every hero sees first.
    pub(super) fn has_its_quest(&self, new: &Dungeon) -> bool {
        let graph = RoomGraph::new(&new.map);
        is_weakness_needed(new, &graph, self.identity.boss) && gates_always_seen(new, &graph) > 0
    }

    /// The old layout with its keys, items and puzzles, in rooms that are built again. None if it is no adventure's.
    pub(super) fn with_old_layout(&self, seed: &Seed) -> Option<Dungeon> {
        let Self { generator, identity, old, .. } = *self;
        if old.map.named_boss() != Some(identity.boss) || generator.bounds.room_size != old.map.room_size {
            return None;
        }
        let mut new = old.clone();
        new.difficulty = generator.bounds.difficulty;
        new.limits = generator.bounds.limits;
        new.map.grid = generator.bounds.grid;
        new.meta.defs.adopt(&generator.names.defs);
        let treatments = old.map.rooms.iter().map(|room| treatment_of(&old.map, room)).collect();
        furnish_again(generator, &mut new, identity, &treatments, seed)?;
        Some(new)
    }
}

fn treatment_of(map: &RoomMap, room: &Room) -> Treatment {
    if room.pinned || !fits_a_request(room, stairs_in(map, room).len()) {
        Treatment::Kept
    } else if room.things.iter().any(|thing| thing.is_champion) {
        Treatment::RebuiltForChampion
    } else {
        Treatment::Rebuilt
    }
}

//! Makes adventures: dungeons with a theme, a name, and a boss whose weakness they are built round.
//!
//! `layout` gives a plan, `stock` puts in its rooms what they hold, and `furnishing` asks `rooms` for all the rest of
//! each. A dungeon that has its layout already, from a mission or from before, is furnished again in the same way.

pub(super) mod arenas;
mod furnishing;
pub(super) mod layout;
mod mission;
mod name;
pub(super) mod request;
pub(super) mod rooms;
mod stock;
pub(super) mod survey;

pub(super) use furnishing::{Treatment, furnish_again, furnish_plan};
use layout::Planner;
use levelsmith_base::{Boss, Defs, Refusal, Role, RoomGraph, RoomSet, Seed, Theme};
pub(super) use mission::adapt;
use rooms::RoomCatalog;

use super::bounds::Bounds;
use super::contents::MapBuilder;
use super::following::Furnishing;
use super::layout::{Plan, PlanRoomId};
use super::{Generator, Settings};
use crate::Dungeon;
use crate::measures::pacing::is_needed_for;
use crate::progression::Outline;

/// The hardest groups are in one room before the boss, and one more for each so many rooms, up to a limit.
const ROOMS_PER_ROOM_BEFORE_BOSS: usize = 12;
const MOST_ROOMS_BEFORE_BOSS: usize = 3;

/// What a generator of adventures has beside a classic one's parts.
#[derive(Clone, Debug)]
pub(super) struct Adventure {
    /// None where a mission gives the layout.
    pub(super) planner: Option<Planner>,
    pub(super) rooms: RoomCatalog,
    /// Those whose weakness the settings allow. There is one at least.
    bosses: Vec<Boss>,
    /// The skin of the mission, or else of the room set, whose decoration is drawn from it.
    own_skin: Option<String>,
}

/// What one adventure is about.
#[derive(Clone, Copy, Debug)]
pub(super) struct Identity {
    pub(super) theme: Theme,
    pub(super) boss: Boss,
    /// Whether it is drawn in its theme's skin. No other has the theme's decoration.
    pub(super) is_decorated: bool,
}

impl Adventure {
    pub(super) fn new(
        settings: &Settings,
        planner: Option<Planner>,
        bounds: &Bounds,
        room_set: Option<&RoomSet>,
        defs: &Defs,
    ) -> Result<Self, Refusal> {
        let mut bosses = Boss::ALL.to_vec();
        bosses.retain(|boss| !settings.without_items.contains(&boss.weakness()));
        if bosses.is_empty() {
            let cause = "An adventure is built round its boss's weakness, but each boss's is left out.";
            return Err(Refusal::new(cause, "Keep the bow, the lighter, the tape-measurer or the shield."));
        }
        let chosen = planner.as_ref().map_or(&[][..], Planner::chosen_items);
        let is_chosen = |boss: &Boss| chosen.contains(&boss.weakness().into());
        if bosses.iter().any(is_chosen) {
            bosses.retain(is_chosen);
        }
        let of_mission = settings.mission.as_ref().and_then(|mission| mission.meta.skin.clone());
        let own_skin = of_mission.or_else(|| room_set?.meta.skin.clone());
        Ok(Self { planner, rooms: RoomCatalog::new(bounds, room_set, defs), bosses, own_skin })
    }

    /// The identity of `seed`, for a dungeon that is to be drawn in `skin`. A built-in one decides the theme.
    pub(super) fn identity(&self, skin: Option<&str>, seed: &Seed) -> Identity {
        let chance = &mut seed.stream("identity");
        let drawn = *chance.pick(Theme::ALL).expect("there are themes");
        let boss = *chance.pick(&self.bosses).expect("settings with no boss are refused");
        let skin = skin.or(self.own_skin.as_deref());
        let of_skin = Theme::ALL.iter().copied().find(|theme| skin == Some(theme.name()));
        Identity { theme: of_skin.unwrap_or(drawn), boss, is_decorated: skin.is_none() || of_skin.is_some() }
    }

    /// What `dungeon` has of an identity, and for the rest that of `seed`. So its name goes on fitting it.
    pub(super) fn identity_of(&self, dungeon: &Dungeon, seed: &Seed) -> Identity {
        let mut identity = self.identity(dungeon.meta.skin.as_deref(), seed);
        if let Some(room) = dungeon.map.rooms.iter().find(|room| room.role == Some(Role::Boss))
            && let Some(boss) = room.boss
            && (room.pinned || self.bosses.contains(&boss))
        {
            identity.boss = boss;
        }
        identity
    }

    /// The adventure of `seed`. `generator` is the one that this belongs to.
    pub(super) fn generate(
        &self,
        generator: &Generator,
        identity: Identity,
        furnishing: Furnishing,
        seed: &Seed,
    ) -> Dungeon {
        let Generator { bounds, following, .. } = generator;
        let mut dungeon = if let Some(following) = following {
            let mut dungeon = following.generate(generator, furnishing, seed);
            if furnishing == Furnishing::Full {
                adapt(generator, &following.mission, &mut dungeon, identity, seed);
            }
            dungeon
        } else {
            let planner = self.planner.as_ref().expect("what has no mission has a planner");
            let planned = planner.plan(identity.boss, bounds, seed);
            let builder = MapBuilder::new(&planned.plan, bounds.grid, bounds.room_size);
            generator.dungeon(furnish_plan(generator, &planned, builder, identity, furnishing, seed))
        };
        identity.fill_in(&mut dungeon, seed);
        dungeon
    }
}

impl Identity {
    /// Gives `dungeon` the name and the skin that it lacks.
    pub(super) fn fill_in(self, dungeon: &mut Dungeon, seed: &Seed) {
        let boss = dungeon.map.named_boss();
        let meta = &mut dungeon.meta;
        if meta.name.is_none() {
            meta.name = Some(name::draw(self.theme, boss, &mut seed.stream("name")));
        }
        if meta.skin.is_none() && self.is_decorated {
            meta.skin = Some(self.theme.name().to_owned());
        }
    }
}

/// Whether the boss room of `dungeon` cannot be reached without the weakness of `boss`.
pub(super) fn is_weakness_needed(dungeon: &Dungeon, graph: &RoomGraph, boss: Boss) -> bool {
    let (Some(start), Some(lair)) = (graph.start(), dungeon.map.room_with(Role::Boss)) else { return false };
    is_needed_for(&Outline::of(graph, &dungeon.meta.defs, start), boss.weakness().name(), lair)
}

/// The last rooms on the way to the boss.
pub(super) fn rooms_before_boss(plan: &Plan) -> Vec<PlanRoomId> {
    let Some(boss) = plan.room_with(Role::Boss) else { return Vec::new() };
    let count = (1 + plan.rooms.len() / ROOMS_PER_ROOM_BEFORE_BOSS).min(MOST_ROOMS_BEFORE_BOSS);
    plan.way_back(boss).filter(|&room| plan[room].role.is_none()).take(count).collect()
}

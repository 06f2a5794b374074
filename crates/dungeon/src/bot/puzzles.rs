//! How the bot covers plates, shoots eyes and clears rooms.

use levelsmith_base::{Button, Buttons, Item, Tile, TileSet, Trigger};

use super::errand::Errand;
use super::reach::{self, Next};
use super::steer::{Aim, Situation, hold, tap};
use crate::game::DungeonGame;
use crate::game::room_tiles::RoomTiles;
use crate::game::view::{Enemy, Pos, Pose};

const MOST_BLOCKS_TO_SEARCH: usize = 4;

/// The next thing to do for the puzzle on `tile` of the hero's room, unless it cannot be solved as the blocks lie.
pub(super) fn aim_to_solve(game: &DungeonGame, tile: Tile, shunned: TileSet) -> Option<Aim> {
    let site = game.site();
    let arena = game.arena();
    let (trigger, switch) = site.puzzle_on(tile)?;
    let hero = arena.hero.at.tile();
    let guards = || arena.enemies.iter().filter(|enemy| site.guards.contains(&enemy.number));
    let is_goal = |room: RoomTiles, stands: TileSet| match trigger {
        Trigger::Block => room.covers_plates(&switch.name),
        Trigger::Arrow => !(room.lines_of_sight(tile) & stands).is_empty(),
        Trigger::Clearing => guards().next().is_none() || guards().any(|guard| stands.contains(guard.foothold)),
        #[cfg(not(feature = "exhaustive"))]
        _ => levelsmith_base::unknown_kind(),
    };
    if let Next::Push(push) = reach::next_until(arena.tiles(site), shunned, hero, is_goal)? {
        return Some(Aim::Push(push));
    }
    let stands = (arena.tiles(site).open() - shunned).flood(hero);
    let is_to_be_fought = |guard: &&Enemy| trigger == Trigger::Clearing && stands.contains(guard.foothold);
    Some(match guards().filter(is_to_be_fought).min_by_key(|guard| guard.foothold.steps_to(hero)) {
        Some(guard) => Aim::Fight(guard.number),
        None => Aim::Run(Errand::Solve(tile)),
    })
}

/// Whether the hero's pushes have left plates in their room that no further ones can cover.
#[doc(hidden)]
pub fn are_plates_spoiled(game: &DungeonGame) -> bool {
    let site = game.site();
    let arena = game.arena();
    let room = arena.tiles(site);
    let hero = arena.hero.at.tile();
    // It is asked for every frame, and a room that breaks the rules could take too long.
    let is_quick = TileSet::blocks(&site.floor).len() <= MOST_BLOCKS_TO_SEARCH;
    if arena.pushed.is_empty() || matches!(arena.hero.pose, Pose::Pushing(_)) || !room.is_open(hero) || !is_quick {
        return false;
    }
    arena.unsolved(site).filter(|&(trigger, _)| trigger == Trigger::Block).any(|(_, plate)| {
        reach::next_until(room, TileSet::default(), hero, |room, _| room.covers_plates(&plate.name)).is_none()
    })
}

/// Whether the hero may have cut themselves off: by a push, or by walking across stairs that have since come to light.
pub(super) fn reset_may_help(game: &DungeonGame) -> bool {
    let arena = game.arena();
    let may_have_crossed = arena.age > 0 && game.site().gates.iter().any(|way| way.gate.is_hidden);
    game.can_reset_room() && (!arena.pushed.is_empty() || may_have_crossed)
}

impl Situation<'_> {
    /// The last of the work for the puzzle on `tile`. Covered plates and a cleared room need only a moment.
    pub(super) fn solve(self, tile: Tile) -> Buttons {
        let is_open_eye = self.arena.unsolved(self.site).any(|(by, eye)| by == Trigger::Arrow && eye.at == tile);
        if is_open_eye { self.shoot_at(tile) } else { Buttons::NONE }
    }

    fn shoot_at(self, eye: Tile) -> Buttons {
        let Self { arena, site, pad, .. } = self;
        let here = arena.hero.at.tile();
        let lines = arena.tiles(site).lines_of_sight(eye);
        if arena.has_arrow_in_flight() {
            self.bide()
        } else if arena.bag.arrows == 0 {
            self.fetch_arrows()
        } else if arena.hero.is_lifting {
            tap(pad, Button::Item)
        } else if arena.bag.equipped != Some(Item::Bow) {
            tap(pad, Button::NextItem)
        } else if !lines.contains(here) {
            self.walk_into(lines)
        } else if pad.is_held(Button::Item) {
            Buttons::NONE
        } else {
            hold((Pos::of(eye) - Pos::of(here)).direction()).with(Button::Item)
        }
    }

    /// Whether the bot keeps its sword sheathed, as a trap's steps leave this room's clearing switch off.
    pub(super) fn spares_enemies(self) -> bool {
        let mut unsolved = self.arena.unsolved(self.site);
        !self.arena.is_shut && unsolved.any(|(by, switch)| by == Trigger::Clearing && self.shunned.contains(switch.at))
    }
}

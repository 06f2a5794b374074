//! Where a hero can get to in one room, by walking and pushing.

use std::collections::{BTreeSet, VecDeque};
use std::ops::ControlFlow;

use levelsmith_base::{Direction, Terrain, Tile, TileSet};

use crate::game::room_tiles::{Push, RoomTiles};

/// Four blocks, the most that the rules allow, have fewer states than this.
const MOST_STATES: usize = 4096;

/// The tiles that can be stood on after some pushes or none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub(super) tiles: TileSet,
    /// Whether the search saw every state.
    pub(super) is_complete: bool,
}

/// What to do next on the way to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Walk,
    Push(Push),
}

pub(super) fn reach(room: RoomTiles, from: Tile) -> Reach {
    let mut tiles = TileSet::default();
    let is_complete = search(room, TileSet::default(), from, |_, stands| {
        tiles = tiles | stands;
        ControlFlow::Continue(())
    });
    Reach { tiles, is_complete }
}

/// How a way into `goal` with the fewest pushes begins, that keeps off the `shunned` tiles.
pub(super) fn next(room: RoomTiles, shunned: TileSet, from: Tile, goal: TileSet) -> Option<Next> {
    next_until(room, shunned, from, |_, stands| !(stands & goal).is_empty())
}

/// The same, for any goal that depends on how the blocks lie and on where the hero can stand.
pub(super) fn next_until(
    room: RoomTiles,
    shunned: TileSet,
    from: Tile,
    is_goal: impl Fn(RoomTiles, TileSet) -> bool,
) -> Option<Next> {
    let mut found = None;
    search(room, shunned, from, |now, stands| {
        if !is_goal(now, stands) {
            return ControlFlow::Continue(());
        }
        found = Some(now.pushed.get(room.pushed.len()).map_or(Next::Walk, |&push| Next::Push(push)));
        ControlFlow::Break(())
    });
    found
}

/// Shows `visit` each state's room and where the hero can stand, the fewest pushes first. Tells whether it saw them all.
fn search(
    room: RoomTiles,
    shunned: TileSet,
    from: Tile,
    mut visit: impl FnMut(RoomTiles, TileSet) -> ControlFlow<()>,
) -> bool {
    let mut queue = VecDeque::from([(from, room.pushed.to_vec())]);
    let mut seen = BTreeSet::new();
    while let Some((hero, pushed)) = queue.pop_front() {
        let now = RoomTiles { pushed: &pushed, ..room };
        let stands = (now.open() - shunned).flood(hero);
        if visit(now, stands).is_break() || seen.len() > MOST_STATES {
            return false;
        }
        for block in (stands.neighbors() - stands).iter().filter(|&tile| now.terrain(tile) == Terrain::Block) {
            let pushes = Direction::ALL.map(|direction| Push { from: block, direction });
            for push in pushes.into_iter().filter(|&push| stands.contains(push.stance()) && now.allows(push)) {
                let mut after = pushed.clone();
                after.push(push);
                // The hero follows the block onto its tile. The order of the pushes makes no difference.
                if seen.insert((block, BTreeSet::from_iter(after.clone()))) {
                    queue.push_back((block, after));
                }
            }
        }
    }
    true
}

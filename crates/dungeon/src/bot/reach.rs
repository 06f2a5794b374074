//! Where a hero can get to in one room, by walking and pushing.

use std::collections::{BTreeSet, VecDeque};
use std::ops::ControlFlow;

use levelsmith_base::{Direction, Terrain, Tile};

use crate::game::area::Area;
use crate::game::ground::{Ground, Push};

/// Four blocks, the most that the rules allow, have fewer states than this.
const MOST_STATES: usize = 4096;

/// The tiles that can be stood on after some pushes or none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub(super) tiles: Area,
    /// Whether the search saw every state.
    pub(super) is_complete: bool,
}

/// What to do next on the way to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Walk,
    Push(Push),
}

pub(super) fn reach(ground: Ground, from: Tile) -> Reach {
    let mut tiles = Area::default();
    let is_complete = search(ground, from, |stands, _| {
        tiles = tiles.or(stands);
        ControlFlow::Continue(())
    });
    Reach { tiles, is_complete }
}

/// How a way into `goal` with the fewest pushes begins.
pub(super) fn next(ground: Ground, from: Tile, goal: &Area) -> Option<Next> {
    let mut found = None;
    search(ground, from, |stands, pushes| {
        if stands.and(goal).is_empty() {
            return ControlFlow::Continue(());
        }
        found = Some(pushes.first().map_or(Next::Walk, |&push| Next::Push(push)));
        ControlFlow::Break(())
    });
    found
}

/// Shows `visit` each state's tiles and the pushes that lead to it, the fewest first. Tells whether it saw them all.
fn search(ground: Ground, from: Tile, mut visit: impl FnMut(&Area, &[Push]) -> ControlFlow<()>) -> bool {
    let (mut queue, mut seen) = (VecDeque::from([(from, ground.pushed.to_vec())]), BTreeSet::new());
    while let Some((hero, pushed)) = queue.pop_front() {
        let now = Ground { pushed: &pushed, ..ground };
        let stands = now.open().flood(hero);
        if visit(&stands, &pushed[ground.pushed.len()..]).is_break() || seen.len() > MOST_STATES {
            return false;
        }
        for from in stands.neighbors().minus(&stands).tiles().filter(|&tile| now.terrain(tile) == Terrain::Block) {
            let pushes = Direction::ALL.map(|direction| Push { from, direction });
            for push in pushes.into_iter().filter(|&push| stands.has(push.stance()) && now.allows(push)) {
                let after = [&pushed[..], &[push]].concat();
                if seen.insert((from, after.iter().copied().collect::<BTreeSet<_>>())) {
                    queue.push_back((from, after));
                }
            }
        }
    }
    true
}

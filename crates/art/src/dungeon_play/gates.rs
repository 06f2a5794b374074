//! A room's gates, switches and cages, as they stand for the hero now.

use levelsmith_base::{Condition, Direction, Tile};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{EffectKind, GateView, Pos};

use super::room::{doorway, extent, middle};
use super::{progress, puzzles};
use crate::gate::{Sign, SwitchStyles};
use crate::room::{along_wall, heading};
use crate::{Doorway, GateArt, GateLook, GateState, Openness, Scene, Skin, TILE};

/// How long a barrier takes to rise or to sink.
const BARRIER_TICKS: u16 = 16;
/// A sign on a gate is small enough to leave some of it in sight.
const SIGN_ON_GATE: f32 = 0.6;
const SIGN_ON_WALL: f32 = 0.8;
/// From the middle of a door to the start of a sign beside it, which clears the door's post.
const BESIDE_DOOR: f32 = 13.0;

pub(super) fn art<'a>(game: &'a DungeonGame, skin: &'a Skin) -> GateArt<'a> {
    let switches = SwitchStyles::of_names(game.switch_states().map(|(name, _)| name));
    GateArt::with_switches(switches, &game.level().meta.defs, skin)
}

/// How a gate of the site with `number` looks, if anything is left of it.
pub(super) fn look(game: &DungeonGame, art: &GateArt, number: usize, view: GateView) -> Option<GateLook> {
    let holds = view.gate.needs.as_ref().is_none_or(|needs| game.holds(needs));
    let moved = if number == game.arena().site { share_moved(game, view.at) } else { 1.0 };
    let openness = Openness::of_share(if holds { moved } else { 1.0 - moved });
    let openness = if view.gate.needs.is_some() { openness } else { Openness::OPEN };
    art.look(view.gate, game.sites()[number].cell, GateState { is_opened: view.is_opened, openness })
}

/// How far the barrier on `tile` is with its move. A switch raises a puff of dust at each that it sets going.
fn share_moved(game: &DungeonGame, tile: Tile) -> f32 {
    let mut effects = game.arena().effects.iter();
    let dust = effects.rfind(|effect| effect.kind == EffectKind::Puff && effect.at == Pos::of(tile));
    dust.map_or(1.0, |dust| progress(dust.age, BARRIER_TICKS))
}

/// The gates on the staircases, the switches, and the sign of each gate.
pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, art: &GateArt, number: usize) {
    for view in game.switches_in(number) {
        let switch = view.switch;
        match switch.by {
            Some(trigger) => puzzles::draw(scene, game, art, view, trigger),
            None => art.switch_style(&switch.name).draw_switch(scene, switch.sets, view.is_on, middle(switch.at), 1.0),
        }
    }
    for view in game.gates_in(number).filter(|view| !view.is_unseen) {
        let Some(look) = look(game, art, number, view) else { continue };
        // Nothing opens a ledge from its foot.
        let sign =
            if look == GateLook::LedgeFoot { Sign::default() } else { art.sign_of_wants(view.gate, view.is_opened) };
        let at = middle(view.at);
        let bears_sign = sign.length(Direction::Up) <= Sign::BREADTH
            && matches!(look, GateLook::SmallKeyLock | GateLook::Toll | GateLook::Grille(Openness::SHUT));
        let Some(side) = view.side else {
            look.draw_on_stairs(scene, at);
            let rise = if bears_sign { 0.0 } else { (TILE + Sign::BREADTH * SIGN_ON_GATE) / 2.0 };
            sign.draw_inside(scene, at.shifted(0.0, -rise), SIGN_ON_GATE, extent(game));
            continue;
        };
        match doorway(game, number, side) {
            // A gate would give the secret away.
            Doorway::Wall | Doorway::Cracked => {}
            Doorway::Open | Doorway::Blasted if bears_sign => {
                sign.draw(scene, at.shifted(0.0, sign.headroom() * SIGN_ON_GATE / 2.0), side, SIGN_ON_GATE);
            }
            Doorway::Open | Doorway::Blasted | Doorway::Shut | Doorway::Locked(_) => {
                draw_beside_door(scene, game, &sign, view.at, side);
            }
        }
    }
}

fn draw_beside_door(scene: &mut Scene, game: &DungeonGame, sign: &Sign, doorway: Tile, side: Direction) {
    let along = along_wall(side);
    let wall = if along == Direction::Down { extent(game).height() } else { extent(game).width() };
    let scale = sign.fitting_scale(side, SIGN_ON_WALL.min(TILE / sign.height()), (wall - TILE) / 2.0 - BESIDE_DOOR);
    let headroom = sign.headroom() * scale;
    let gap = if along == Direction::Down { headroom / 2.0 } else { 0.0 };
    let center = middle(doorway) + heading(along) * (BESIDE_DOOR + gap + sign.length(side) * scale / 2.0);
    sign.draw(scene, center.shifted(0.0, headroom / 2.0), side, scale);
}

/// These go over the things that they shut in.
pub(super) fn draw_cages(scene: &mut Scene, game: &DungeonGame, art: &GateArt, number: usize) {
    let mut draw_cage = |needs: &Condition, tile| {
        art.draw_cage(scene, needs, middle(tile).shifted(0.0, -2.0), 1.0, SIGN_ON_GATE, extent(game));
    };
    for (fixture_number, fixture) in game.fixtures_in_sight(number) {
        if let Some(needs) = game.shut_in_by(number, fixture_number) {
            draw_cage(needs, fixture.at);
        }
    }
    for view in game.switches_in(number) {
        if let Some(needs) = &view.switch.needs
            && view.is_shut_in
            && view.switch.by.is_none()
        {
            draw_cage(needs, view.switch.at);
        }
    }
}

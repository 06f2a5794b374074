//! Hazards: what lies on the floor, the marks of their warnings, and what flies above everybody's head.

use levelsmith_base::{Hazard, Tile};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{HazardStage, LiveHazard};
use levelsmith_level::skin::Part;

use super::room::middle;
use super::{draw_shadow, frame_at, orbit, point, progress, sway, warnings};
use crate::SpriteFile::Hazards;
use crate::{Scene, TILE, palette};

/// How far above its tile an icicle hangs, and from how far a rock is seen to fall.
const ICICLE_HEIGHT: f32 = 9.0;
const ROCK_HEIGHT: f32 = 70.0;
/// The last share of a warning, in which a rock or an icicle is on its way down.
const ROCK_FALL: f32 = 0.35;
const ICICLE_FALL: f32 = 0.12;
/// The first share of its rest, in which a fallen rock crumbles.
const CRUMBLING: f32 = 0.3;

/// How much of its stage has gone by, from 0 to 1.
fn share_of(hazard: &LiveHazard) -> f32 {
    hazard.stage_ticks().map_or(0.0, |ticks| progress(hazard.age, ticks))
}

/// From 0 to 1 in the `last` share of a stage, ever faster.
fn fallen(share: f32, last: f32) -> f32 {
    (1.0 - (1.0 - share) / last).max(0.0).powi(2)
}

/// What a room that the hero is leaving shows of its hazards.
pub(super) fn draw_at_rest(scene: &mut Scene, hazards: &[(Tile, Hazard)]) {
    for &(tile, kind) in hazards {
        let height = if kind == Hazard::Icicle { ICICLE_HEIGHT } else { 0.0 };
        scene.sprite_centered(scene.skin.hazard_part(Part::of_hazard(kind), 0), middle(tile).shifted(0.0, -height));
    }
}

pub(super) fn draw_on_floor(scene: &mut Scene, game: &DungeonGame) {
    let arena = game.arena();
    for hazard in &arena.hazards {
        let home = middle(hazard.home);
        match hazard.kind {
            Hazard::Blade => {
                scene.sprite_centered(Hazards.get("blade-socket"), home);
            }
            Hazard::Icicle => draw_shadow(scene, home.shifted(0.0, 3.0), 0.7),
            Hazard::Rockfall | Hazard::Flame => {
                scene.sprite_centered(scene.skin.hazard_part(Part::of_hazard(hazard.kind), arena.age), home);
            }
        }
    }
    draw_warnings(scene, game);
    for hazard in &arena.hazards {
        match (hazard.kind, hazard.stage) {
            (Hazard::Rockfall, HazardStage::Warning) => {
                scene.circle(
                    middle(hazard.aim),
                    1.5 + 5.0 * share_of(hazard),
                    palette::INK.faded(0.75),
                    crate::Stroke::NONE,
                );
            }
            (Hazard::Blade, _) => draw_blade(scene, hazard, arena.age),
            (Hazard::Rockfall | Hazard::Icicle | Hazard::Flame, _) => {}
        }
    }
}

fn draw_warnings(scene: &mut Scene, game: &DungeonGame) {
    let arena = game.arena();
    let mut warned = Vec::new();
    for hazard in &arena.hazards {
        let share = match hazard.stage {
            HazardStage::Warning => share_of(hazard),
            // A blade takes a while to come down its lane.
            HazardStage::Striking if hazard.kind == Hazard::Blade => 0.0,
            HazardStage::Striking | HazardStage::Waiting | HazardStage::Resting => continue,
        };
        warned.extend(arena.marked_by(hazard, game.site()).iter().map(|tile| (tile, share)));
    }
    warnings::warn_tiles(scene, &warned, arena.age);
}

/// It is bright and spins while it is a danger, and lies low otherwise.
fn draw_blade(scene: &mut Scene, blade: &LiveHazard, tick: u32) {
    let at = point(blade.blade_place());
    match blade.stage {
        HazardStage::Warning | HazardStage::Striking => {
            scene.sprite_centered(scene.skin.hazard_part(Part::Blade, tick), at);
        }
        HazardStage::Waiting => {
            scene.sprite_centered(scene.skin.hazard_part(Part::Blade, 0), at).tint(palette::MIST);
        }
        HazardStage::Resting => {
            scene.sprite_centered(scene.skin.hazard_part(Part::Blade, 0), at).tint(palette::GREY).scale(0.75);
        }
    }
}

pub(super) fn draw_overhead(scene: &mut Scene, game: &DungeonGame) {
    for hazard in &game.arena().hazards {
        match hazard.kind {
            Hazard::Blade => {}
            Hazard::Rockfall => draw_rock(scene, hazard),
            Hazard::Icicle => draw_icicle(scene, hazard),
            Hazard::Flame => draw_fire(scene, hazard, game),
        }
    }
}

fn draw_rock(scene: &mut Scene, rockfall: &LiveHazard) {
    let rock = scene.skin.hazard_part(Part::FallingRock, rockfall.age.into());
    let at = middle(rockfall.aim);
    let share = share_of(rockfall);
    match rockfall.stage {
        HazardStage::Warning if share > 1.0 - ROCK_FALL => {
            let fallen = fallen(share, ROCK_FALL);
            scene.sprite_centered(rock, at.shifted(0.0, -ROCK_HEIGHT * (1.0 - fallen))).opacity(0.4 + 3.0 * fallen);
        }
        HazardStage::Striking => {
            scene.sprite_centered(rock, at);
        }
        HazardStage::Resting if share < CRUMBLING => {
            let crumbled = share / CRUMBLING;
            scene.sprite_centered(frame_at("puff", crumbled), at);
            for piece in 0..5_u8 {
                let place = orbit(at, 4.0 + 8.0 * crumbled, f32::from(piece) / 5.0);
                scene.sprite_centered(rock, place).scale(0.35).opacity(2.0 - 2.0 * crumbled);
            }
        }
        HazardStage::Waiting | HazardStage::Warning | HazardStage::Resting => {}
    }
}

fn draw_icicle(scene: &mut Scene, icicle: &LiveHazard) {
    let sprite = scene.skin.hazard_part(Part::Icicle, icicle.age.into());
    let floor = middle(icicle.home);
    let roof = floor.shifted(0.0, -ICICLE_HEIGHT);
    let share = share_of(icicle);
    match icicle.stage {
        HazardStage::Waiting => {
            scene.sprite_centered(sprite, roof);
        }
        HazardStage::Warning => {
            let shiver = sway(icicle.age.into(), 6);
            scene.sprite_centered(sprite, roof.towards(floor, fallen(share, ICICLE_FALL)).shifted(shiver, 0.0));
        }
        HazardStage::Striking => {
            scene.sprite_centered(frame_at("puff", share), floor);
            for shard in 0..12_u8 {
                let place = orbit(floor, 6.0 + TILE * share, f32::from(shard) / 12.0);
                scene.sprite_centered(Hazards.get("shard"), place);
            }
        }
        // It grows back from the roof.
        HazardStage::Resting => {
            scene.sprite_centered(sprite, roof.shifted(0.0, -TILE / 2.0 * (1.0 - share))).scale(share).opacity(0.7);
        }
    }
}

fn draw_fire(scene: &mut Scene, vent: &LiveHazard, game: &DungeonGame) {
    let arena = game.arena();
    let share = share_of(vent);
    match vent.stage {
        HazardStage::Warning => {
            let fire = scene.skin.hazard_part(Part::FlameJet, arena.age);
            scene.sprite_centered(fire, middle(vent.home).shifted(0.0, -2.0)).scale(0.25 + 0.35 * share);
        }
        HazardStage::Striking => {
            for tile in arena.marked_by(vent, game.site()).iter() {
                // Each tile flickers out of step with the next.
                let fire = scene.skin.hazard_part(Part::FlameJet, arena.age.wrapping_add(2 * tile.steps_to(vent.home)));
                scene.sprite_centered(fire, middle(tile).shifted(0.0, -1.0)).scale((4.5 - 4.0 * share).min(1.1));
            }
        }
        HazardStage::Waiting | HazardStage::Resting => {}
    }
}

//! Shots, bombs, and what is only seen for a moment.

use levelsmith_base::Item;
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{self, Bomb, Effect, EffectKind, PIXEL, Shot, ShotKind, Tuning};
use levelsmith_level::skin::Part;

use super::enemies::BOSS_DAZED;
use super::{SPRITES, bosses, draw_shadow, frame_at, orbit, point, progress};
use crate::{Rgba, Scene, Stroke, palette};

pub(super) fn draw_shot(scene: &mut Scene, shot: &Shot, game: &DungeonGame) {
    let tick = game.arena().age;
    if let Some(boss) = game.arena().boss().and_then(|enemy| enemy.named_boss)
        && let Some(sprite) = bosses::shot_sprite(boss.name, shot, tick)
    {
        scene.sprite_centered(sprite, point(shot.at));
        return;
    }
    let (name, quarters) = match shot.kind {
        ShotKind::Arrow => ("arrow", shot.velocity.direction() as u8),
        ShotKind::Bolt => ("bolt", shot.velocity.direction() as u8),
        ShotKind::Spell => ("spell", 0),
        ShotKind::Fire => ("fire", 0),
    };
    scene.sprite_centered(SPRITES.frame(name, tick as usize / 5), point(shot.at)).turn(quarters);
}

/// The fuse shows three ways: its spark burns down, a ring fills out to the blast's reach, and the bomb swells.
pub(super) fn draw_bomb(scene: &mut Scene, bomb: &Bomb, tuning: &Tuning) {
    let burnt = 1.0 - progress(bomb.fuse, tuning.fuse_ticks);
    let radius = (tuning.blast_radius / PIXEL) as f32;
    let landing = point(bomb.lands_at);
    scene.circle(landing, radius, Rgba::CLEAR, Stroke::new(0.8, palette::ORANGE.faded(0.7)));
    scene.circle(landing, radius * burnt, palette::ORANGE.faded(0.2), Stroke::NONE);
    let left = (bomb.lands_at - bomb.at).span() as f32 / (tuning.throw_tiles as i32 * view::TILE) as f32;
    let at = point(bomb.at).shifted(0.0, -2.0 - left * (38.0 - 26.0 * left));
    let sprite = scene.skin.item(Item::Bombs);
    let swell = 1.0 + 0.3 * burnt.powi(4);
    draw_shadow(scene, point(bomb.at).shifted(0.0, 5.0), 0.8);
    scene.sprite_centered(sprite, at).scale(swell);
    scene.sprite_centered(sprite.silhouette(), at).scale(swell).tint(palette::RED).opacity(0.8 * burnt.powi(3));
    let spark = at.shifted(4.0, -7.0).towards(at.shifted(0.0, -3.0), burnt);
    scene.sprite_centered(SPRITES.frame("spark", usize::from(bomb.fuse / 3 % 2)), spark);
}

pub(super) fn draw(scene: &mut Scene, effect: &Effect, game: &DungeonGame) {
    let tuning = game.tuning();
    let at = point(effect.at);
    let share = progress(effect.age, effect.kind.ticks());
    let mut ring = |name: &str, count: u8, radius: f32| {
        for index in 0..count {
            scene.sprite_centered(frame_at(name, share), orbit(at, radius, f32::from(index) / f32::from(count)));
        }
    };
    match effect.kind {
        EffectKind::Spark => ring("spark", 1, 0.0),
        EffectKind::Puff => ring("puff", 1, 0.0),
        EffectKind::Glitter => ring("twinkle", 6, 4.0 + 10.0 * share),
        EffectKind::Quake => ring("puff", 14, (tuning.slam_radius / PIXEL) as f32 * (0.7 + 0.2 * share)),
        EffectKind::Blast => {
            scene.sprite_centered(frame_at("blast", share), at).scale(2.0);
        }
        EffectKind::BossFall if let Some(boss) = game.site().boss => bosses::draw_shattering(scene, boss, at, share),
        EffectKind::BossFall => {
            let boss = scene.skin.part_or(Part::Boss, 0, SPRITES.frame("boss-enraged", BOSS_DAZED));
            scene.sprite_centered(boss, at.shifted(0.0, -4.0)).opacity(1.5 - 1.5 * share);
            for burst in 0..7_u8 {
                let own = share * 4.0 - f32::from(burst) / 2.0;
                if (0.0..1.0).contains(&own) {
                    scene.sprite_centered(frame_at("blast", own), orbit(at, 11.0, f32::from(burst) * 0.38));
                }
            }
        }
    }
}

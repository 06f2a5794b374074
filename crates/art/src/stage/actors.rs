//! The hero, the enemies, and what they throw.

use levelsmith_level::skin::{Part, SpriteRole};
use levelsmith_stage::game::{Breed, ENDING_TICKS, Enemy, Phase, StageGame, Stance};

use super::{Camera, SCREEN, SPRITES, ease, offset, progress, pulse, towards};
use crate::skin::{Figure, Pose};
use crate::{Point, Rect, Scene, Skin, Sprite, Stroke, TILE, palette};

/// In a larger crowd, shadows, health bars and lines of aim would only hide each other.
const MOST_IN_DETAIL: usize = 400;
/// How far below its position a creature's feet are.
const FEET: f32 = 7.0;
const TICKS_A_STEP: usize = 9;
/// The age of a death at which the hero is down.
const FALL_TICKS: u32 = 14;

/// How a breed looks.
#[derive(Clone, Copy)]
pub(crate) enum BreedArt<'a> {
    Own(&'a Figure),
    BuiltIn(&'a [Sprite]),
}

impl<'a> BreedArt<'a> {
    pub(crate) fn of(skin: &'a Skin, breed: Breed) -> Self {
        let own = skin.figure(SpriteRole::Species, breed.name());
        own.map_or_else(|| Self::BuiltIn(SPRITES.frames(breed.name())), Self::Own)
    }

    pub(crate) fn still(self) -> Sprite {
        match self {
            Self::Own(figure) => figure.still(),
            Self::BuiltIn(frames) => frames[0],
        }
    }
}

pub(super) fn draw(scene: &mut Scene, game: &StageGame, camera: Camera) {
    let view = SCREEN.grown(TILE);
    let mut seen: Vec<&Enemy> = game.enemies().iter().filter(|enemy| view.contains(camera.point(enemy.at))).collect();
    seen.sort_unstable_by_key(|enemy| enemy.at.y);
    let detailed = if seen.len() <= MOST_IN_DETAIL { &seen[..] } else { &[] };
    let shadow = SPRITES.get("shadow");
    for enemy in detailed.iter().filter(|enemy| enemy.is_about_to_charge()) {
        let at = camera.point(enemy.at);
        let width = if enemy.breed == Breed::Warden { 22.0 } else { 9.0 };
        scene.line([at, at + offset(enemy.heading)], Stroke::new(width, palette::RED.faded(0.3)));
    }
    for at in detailed.iter().map(|enemy| enemy.at).chain([game.hero().at]) {
        scene.sprite_centered(shadow, camera.point(at).shifted(0.0, FEET - 1.0));
    }
    let skin = scene.skin.clone();
    let art: Vec<BreedArt> = Breed::ALL.iter().map(|&breed| BreedArt::of(&skin, breed)).collect();
    for enemy in &seen {
        draw_enemy(scene, enemy, art[enemy.breed as usize], camera, game.ticks());
    }
    for enemy in detailed {
        draw_health(scene, enemy, art[enemy.breed as usize].still(), camera);
    }
    // The hero and the shots are never hidden by the crowd.
    draw_hero(scene, game, camera.center);
    draw_missiles(scene, game, camera);
}

/// The middle of `sprite` when it stands at `at`.
pub(super) fn standing(sprite: Sprite, at: Point) -> Point {
    at.shifted(0.0, FEET - sprite.height() / 2.0)
}

#[inline]
fn draw_enemy(scene: &mut Scene, enemy: &Enemy, art: BreedArt, camera: Camera, ticks: u32) {
    // Out of step with each other by where they are.
    let steps_ahead = (enemy.at.x + enemy.at.y).unsigned_abs() as usize / 4096;
    let at = camera.point(enemy.at);
    let faces_left = if enemy.heading.x == 0 { camera.center.x < at.x } else { enemy.heading.x < 0 };
    let pose = match art {
        BreedArt::Own(figure) => {
            let is_back = -enemy.heading.y > enemy.heading.x.abs();
            figure.leaning(faces_left, is_back, ticks.wrapping_add((steps_ahead * TICKS_A_STEP) as u32))
        }
        BreedArt::BuiltIn(frames) => {
            Pose::of_built_in(frames[(ticks as usize / TICKS_A_STEP + steps_ahead) % frames.len()], faces_left)
        }
    };
    let middle = standing(pose.sprite, at);
    let tint = if enemy.chill > 0 { palette::LIGHT_BLUE } else { palette::WHITE };
    pose.draw(scene, middle).tint(tint);
    let glare = match enemy.stance {
        // The warden is hit all the time, and must stay in sight.
        _ if enemy.flash > 0 => palette::WHITE.faded(if enemy.breed == Breed::Warden { 0.3 } else { 0.85 }),
        Stance::WindingUp => palette::PINK.faded(0.8 * pulse(ticks, 10)),
        _ if enemy.chill > 0 => palette::LIGHT_CYAN.faded(0.35),
        _ => return,
    };
    pose.silhouette().draw(scene, middle).tint(glare);
}

fn draw_health(scene: &mut Scene, enemy: &Enemy, sprite: Sprite, camera: Camera) {
    if enemy.health < enemy.full_health && matches!(enemy.breed, Breed::Ram | Breed::Brute | Breed::Warden) {
        let bar =
            Rect::around(camera.point(enemy.at).shifted(0.0, FEET - sprite.height() - 1.0), sprite.width() - 4.0, 1.0);
        let share = enemy.health as f32 / enemy.full_health as f32;
        scene.rect(bar.grown(1.0), palette::INK);
        scene.rect(Rect::new(bar.min.x, bar.min.y, bar.width() * share, 1.0), palette::RED);
    }
}

pub(super) fn draw_hero(scene: &mut Scene, game: &StageGame, at: Point) {
    let hero = game.hero();
    let left = hero.facing.left;
    let (still, pose) = match scene.skin.part(Part::Hero) {
        Some(figure) => (figure.still(), figure.leaning(left, hero.facing.back, hero.stride)),
        None => {
            let frames = SPRITES.frames(if hero.facing.back { "hero-back" } else { "hero-front" });
            (frames[0], Pose::of_built_in(frames[hero.stride.div_ceil(6) as usize % frames.len()], left))
        }
    };
    let middle = standing(pose.sprite, at);
    match game.phase() {
        Phase::Leaving { age } => {
            let risen = progress(age, 10, ENDING_TICKS * 2 / 3);
            let spins = age / 5 % 2 == 1;
            let middle = middle.shifted(0.0, -130.0 * risen * risen);
            scene.sprite_centered(still, middle).flip_x(spins);
            scene.sprite_centered(still.silhouette(), middle).flip_x(spins).opacity(2.0 * risen);
        }
        Phase::Dying { age } => {
            let has_fallen = age >= FALL_TICKS;
            let risen = progress(age, 20, ENDING_TICKS * 2 / 3);
            let body = scene.sprite_centered(still, middle.shifted(0.0, if has_fallen { 3.0 } else { 0.0 }));
            body.flip_x(left).turn(u8::from(has_fallen)).tint(palette::WHITE.mixed(palette::GREY, risen));
            let soul = scene.sprite_centered(still.silhouette(), middle.shifted(0.0, -40.0 * ease(risen)));
            soul.flip_x(left).opacity(if has_fallen { 0.7 * (1.0 - risen) } else { 1.0 });
        }
        Phase::Playing | Phase::Choosing(_) => {
            pose.draw(scene, middle);
            let pain = 1.0 - progress(hero.unhurt_for, 0, 14);
            pose.silhouette().draw(scene, middle).tint(palette::RED.faded(pain));
            if game.is_warded() {
                scene.circle(middle, 11.0, palette::BLUE.faded(0.2), Stroke::new(1.0, palette::LIGHT_BLUE));
            }
            if hero.is_aiming() {
                let point = |turn: f32, far: f32| at + towards(f32::from(hero.aim) + turn) * far;
                scene.polygon([point(0.0, 21.0), point(11.0, 16.0), point(-11.0, 16.0)], palette::LIGHT_CYAN);
            }
        }
    }
}

fn draw_missiles(scene: &mut Scene, game: &StageGame, camera: Camera) {
    let [blade, fire, shot] = ["blade", "fire", "shot"].map(|name| SPRITES.frame(name, game.ticks() as usize / 4));
    let blades = game.blades().map(|at| (blade, at));
    let fireballs = game.fireballs().iter().map(|ball| (fire, ball.at));
    for (sprite, at) in blades.chain(fireballs).chain(game.shots().iter().map(|missile| (shot, missile.at))) {
        scene.sprite_centered(sprite, camera.point(at));
    }
}

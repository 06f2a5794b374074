//! Strikes, spells, deaths and numbers.

use levelsmith_stage::game::{Effect, EffectKind, Shape, StageGame};

use super::actors::{BreedArt, standing};
use super::{Camera, ease, length, progress, towards};
use crate::{PixelText, Point, Rect, Rgba, Scene, Stroke, palette};

/// What lies on the ground, under whoever stands there.
pub(super) fn draw_under(scene: &mut Scene, game: &StageGame, camera: Camera) {
    for effect in game.effects() {
        let at = camera.point(effect.at);
        let done = share_done(effect);
        match effect.kind {
            EffectKind::Strike { shape: Shape::Oval { half_width, half_height }, .. } => {
                draw_oval(scene, camera.center, Point::new(length(half_width), length(half_height)), done);
            }
            EffectKind::Strike { shape: Shape::Cone { reach, half_angle }, aim, number, .. } => {
                // The strikes cross the cone from alternate sides.
                let half = if number % 2 == 0 { half_angle } else { -half_angle } as f32;
                draw_cone(scene, camera.center, length(reach), [f32::from(aim) - half, f32::from(aim) + half], done);
            }
            EffectKind::Frost { radius } => draw_wave(scene, at, length(radius), palette::LIGHT_BLUE, done),
            EffectKind::Shove { radius } => draw_wave(scene, at, length(radius), palette::LIGHT_YELLOW, done),
            EffectKind::Strike { .. }
            | EffectKind::Damage { .. }
            | EffectKind::Wound(_)
            | EffectKind::Healing(_)
            | EffectKind::Corpse { .. }
            | EffectKind::Bolt { .. }
            | EffectKind::Blast { .. } => {}
        }
    }
    for effect in game.effects() {
        if let EffectKind::Corpse { breed, faces_left } = effect.kind {
            let sprite = BreedArt::of(&scene.skin, breed).still();
            let done = share_done(effect);
            let middle = standing(sprite, camera.point(effect.at));
            let height = sprite.height() * (1.0 - ease(done));
            let sunk = middle.shifted(0.0, (sprite.height() - height) / 2.0);
            let body = if effect.age < 4 { sprite.silhouette() } else { sprite };
            scene.sprite_in(body, Rect::around(sunk, sprite.width() * (1.0 + done / 2.0), height)).flip_x(faces_left);
            for ember in 0..6 {
                let flown = towards((ember * 60 + effect.at.x % 60) as f32) * (sprite.width() * 0.8 * ease(done));
                scene.rect(Rect::around(middle + flown, 2.0, 2.0), palette::MIST.faded(1.0 - done));
            }
        }
    }
}

pub(super) fn draw_over(scene: &mut Scene, game: &StageGame, camera: Camera) {
    for effect in game.effects() {
        let at = camera.point(effect.at);
        let done = share_done(effect);
        match effect.kind {
            EffectKind::Bolt { to } => draw_bolt(scene, at, camera.point(to), done),
            EffectKind::Blast { radius } => {
                draw_wave(scene, at, length(radius), palette::ORANGE, done);
                scene.circle(at, length(radius) * 0.7 * (1.0 - done), palette::LIGHT_YELLOW.faded(0.8), Stroke::NONE);
            }
            _ => {}
        }
    }
    for effect in game.effects() {
        let (text, color) = match effect.kind {
            EffectKind::Damage { amount, is_critical: false } => (amount.to_string(), palette::MIST),
            EffectKind::Damage { amount, is_critical: true } => (format!("{amount}!"), palette::YELLOW),
            EffectKind::Wound(amount) => (format!("-{amount}"), palette::RED),
            EffectKind::Healing(amount) => (format!("+{amount}"), palette::LIGHT_GREEN),
            _ => continue,
        };
        let at = camera.point(effect.at).shifted(0.0, -14.0 - 12.0 * ease(share_done(effect)));
        let style = PixelText::new(color).centered().outlined();
        scene.pixel_text(&text, at, if color == palette::MIST { style.scaled(2.0 / 3.0) } else { style });
    }
}

fn share_done(effect: &Effect) -> f32 {
    progress(effect.age, 0, effect.kind.life())
}

/// The whole oval lights at once, as it hits at once, and a blade runs round its edge.
fn draw_oval(scene: &mut Scene, center: Point, radii: Point, done: f32) {
    let rim = |degrees: f32| center + Point::new(towards(degrees).x * radii.x, towards(degrees).y * radii.y);
    let oval: Vec<Point> = (0..36).map(|step| rim(step as f32 * 10.0)).collect();
    scene.polygon(oval, palette::CYAN.faded(0.26 * (1.0 - done)));
    let tip = 120.0 + 330.0 * ease(done);
    draw_streak(scene, rim, [tip - 300.0, tip], done);
}

fn draw_cone(scene: &mut Scene, center: Point, reach: f32, [from, to]: [f32; 2], done: f32) {
    let angle = |share: f32| from + (to - from) * share;
    let rim = |degrees: f32| center + towards(degrees) * reach;
    let fan: Vec<Point> = std::iter::once(center).chain((0..=9).map(|step| rim(angle(step as f32 / 9.0)))).collect();
    scene.polygon(fan, palette::CYAN.faded(0.26 * (1.0 - done)));
    draw_streak(scene, rim, [from, angle(0.6 + 0.4 * ease(done))], done);
}

/// A trail along `rim` that is thin at its tail and thick at its tip.
fn draw_streak(scene: &mut Scene, rim: impl Fn(f32) -> Point, [tail, tip]: [f32; 2], done: f32) {
    for width in 1..=3 {
        let start = tail + (tip - tail) * (width - 1) as f32 / 3.0;
        let points: Vec<Point> = (0..=24).map(|step| rim(start + (tip - start) * step as f32 / 24.0)).collect();
        scene.line(points, Stroke::new(width as f32, palette::LIGHT_CYAN.faded(0.8 * (1.0 - done * done))));
    }
}

fn draw_wave(scene: &mut Scene, center: Point, radius: f32, color: Rgba, done: f32) {
    let rim = Stroke::new(2.0, color.faded(1.0 - done));
    scene.circle(center, radius * (0.4 + 0.6 * ease(done)), color.faded(0.3 * (1.0 - done)), rim);
}

fn draw_bolt(scene: &mut Scene, from: Point, to: Point, done: f32) {
    const KINKS: [f32; 7] = [0.0, 3.0, -4.0, 2.0, -2.0, 4.0, 0.0];
    let sideways = Point::new(from.y - to.y, to.x - from.x) * (1.0 / from.distance_to(to).max(1.0));
    let points: [Point; 7] = std::array::from_fn(|step| from.towards(to, step as f32 / 6.0) + sideways * KINKS[step]);
    scene.line(points, Stroke::new(3.0, palette::YELLOW.faded(0.6 * (1.0 - done))));
    scene.line(points, Stroke::new(1.0, palette::WHITE.faded(1.0 - done * done)));
}

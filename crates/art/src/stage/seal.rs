//! The seal on an exit, and the warden that keeps it.

use levelsmith_stage::game::{Enemy, Phase, Seal, StageGame};

use super::hud::draw_bar;
use super::{Camera, SPRITES, progress, pulse, towards};
use crate::{PixelText, Point, Rect, Rgba, Scene, Stroke, palette};

const RADIUS: f32 = 17.0;
/// The ticks in which the warning of the warden closes in, and in which a broken seal flies apart.
const GATHERING_TICKS: u32 = 80;
const SHATTER_TICKS: u32 = 40;
/// The hero is reminded of the seal within this distance of it.
const REMINDER_DISTANCE: f32 = 34.0;
const BAR: Rect = Rect::new(128.0, 34.0, 170.0, 6.0);

/// Two chains and a lock over the exit at `at`.
pub(super) fn draw_shut(scene: &mut Scene, at: Point, ticks: u32) {
    let rim = Stroke::new(2.0, palette::DARK_RED.mixed(palette::RED, pulse(ticks, 50)));
    scene.circle(at, RADIUS + 1.0, palette::INK.faded(0.55), Stroke::new(4.0, palette::INK));
    scene.circle(at, RADIUS, palette::DEEP_RED.faded(0.35), rim);
    draw_chains(scene, at, 0.0);
    scene.sprite_centered(SPRITES.get("padlock"), at);
}

/// The chains of an exit that has just opened, as they fly apart.
pub(super) fn draw_breaking(scene: &mut Scene, game: &StageGame, at: Point) {
    if let Seal::Broken { age } = game.seal()
        && age < SHATTER_TICKS
    {
        draw_chains(scene, at, progress(age, 0, SHATTER_TICKS));
    }
}

fn draw_chains(scene: &mut Scene, at: Point, shattered: f32) {
    for degrees in [45.0, 135.0, 225.0, 315.0] {
        for distance in [7.0, 11.5, 16.0] {
            let link = at + towards(degrees) * (distance * (1.0 + 3.0 * shattered));
            scene.sprite_centered(SPRITES.get("chain-link"), link).opacity(1.0 - shattered);
        }
    }
}

/// The warning where the warden will rise, and then a ring at its feet by which it is found in a crowd.
/// Another closes on it as it winds up.
pub(super) fn draw_under(scene: &mut Scene, game: &StageGame, camera: Camera) {
    if let Seal::Rising { at, age } = game.seal() {
        let gathered = progress(age, 0, GATHERING_TICKS);
        let fill = palette::RED.faded(0.15 + 0.3 * gathered * pulse(age, 12));
        scene.circle(camera.point(at), 48.0 - 24.0 * gathered, fill, Stroke::new(2.0, palette::RED));
        let ghost = SPRITES.get("warden").silhouette();
        scene.sprite_centered(ghost, super::actors::standing(ghost, camera.point(at))).opacity(0.8 * gathered);
    }
    if let Some(warden) = game.warden() {
        let color = if game.is_warden_enraged() { palette::ORANGE } else { palette::RED };
        let radius = 15.0 + 2.0 * pulse(game.ticks(), if game.is_warden_enraged() { 16 } else { 50 });
        scene.circle(camera.point(warden.at), radius, color.faded(0.25), Stroke::new(1.0, color));
        if let Some(ticks_left) = warden.wind_up_left() {
            let closing = radius + ticks_left as f32 * 0.6;
            scene.circle(camera.point(warden.at), closing, Rgba::CLEAR, Stroke::new(2.0, palette::PINK));
        }
    }
}

/// The warden's health, and what the player is to do about the exit.
pub(super) fn draw_status(scene: &mut Scene, game: &StageGame, camera: Camera) {
    if game.phase() != Phase::Playing {
        return;
    }
    let exits = game.world().chamber(game.room()).map_or(&[][..], |chamber| &chamber.exits);
    match game.seal() {
        Seal::None | Seal::Waiting => {}
        Seal::Rising { .. } => say(scene, "The exit is sealed. Its warden rises!", palette::LIGHT_RED),
        Seal::Guarded => {
            draw_warden_bar(scene, game, game.warden().expect("a guarded seal has its warden"));
            if exits.iter().any(|&exit| camera.point(exit).distance_to(camera.center) < REMINDER_DISTANCE) {
                let style = PixelText::new(palette::LIGHT_RED).centered().outlined();
                scene.pixel_text("Sealed until the warden dies", camera.center.shifted(0.0, 26.0), style);
            }
        }
        Seal::Broken { .. } => say(scene, "The seal is broken. Take the exit!", palette::LIGHT_CYAN),
    }
}

fn say(scene: &mut Scene, text: &str, color: Rgba) {
    scene.pixel_text(text, Point::new(BAR.center().x, BAR.min.y - 11.0), PixelText::new(color).centered().outlined());
}

fn draw_warden_bar(scene: &mut Scene, game: &StageGame, warden: &Enemy) {
    let (words, color) = if game.is_warden_enraged() {
        ("The warden is enraged!", palette::ORANGE)
    } else {
        ("Kill the warden to open the exit", palette::RED)
    };
    say(scene, words, palette::WHITE);
    draw_bar(scene, BAR, warden.health as f32 / warden.full_health as f32, color);
    scene.sprite_centered(SPRITES.get("padlock"), Point::new(BAR.min.x - 8.0, BAR.center().y));
}

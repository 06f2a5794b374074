//! Arrows towards the doors, the exit or the warden when they are out of sight, as a room may be larger than the screen.

use levelsmith_stage::game::{Seal, StageGame, Vector};

use super::{Camera, SCREEN, pulse};
use crate::{PixelText, Point, Rgba, Scene, Stroke, marks, palette};

/// What has its middle nearer than this to the screen's edge is easily missed.
const EDGE: f32 = 6.0;
/// The arrows' tips lie on an oval of these radii, inside the figures at the top and the hints at the bottom.
const ORBIT: Point = Point::new(196.0, 96.0);
const HEAD_LENGTH: f32 = 7.0;
const ARROW_LENGTH: f32 = 14.0;
const SHAFT_WIDTH: f32 = 2.5;
/// From an arrow's tip back to its label: across to the near end, and down to the middle.
const LABEL_DISTANCE: Point = Point::new(18.0, 22.0);
const BEAT_TICKS: u32 = 60;

pub(super) fn draw(scene: &mut Scene, game: &StageGame, camera: Camera) {
    let world = game.world();
    let here = game.room();
    let Some(chamber) = world.chamber(here) else { return };
    let mut point_at = |at: Vector, color: Rgba, label: Option<&str>| draw_pointer(scene, camera, at, color, label);
    let beating = |color: Rgba| color.mixed(palette::WHITE, pulse(game.ticks(), BEAT_TICKS));
    // Once there is a warden to kill or an open exit to take, the doors would only lead astray.
    if let Some(warden) = game.warden() {
        return point_at(warden.at, beating(palette::RED), Some("Warden"));
    }
    if let Seal::Rising { at, .. } = game.seal() {
        return point_at(at, beating(palette::RED), Some("Warden"));
    }
    if game.seal() != Seal::None
        && let Some(&exit) = chamber.exits.first()
    {
        return point_at(exit, beating(palette::CYAN), Some("Exit"));
    }
    for side in chamber.doors.iter() {
        let door = world.middle(here, world.stage().map.room_size.doorstep(side).step(side));
        let leads_to_exit = world.chamber(here.step(side)).is_some_and(|beyond| !beyond.exits.is_empty());
        if !game.visited().contains(&here.step(side)) {
            point_at(door, beating(palette::YELLOW), Some("Door"));
        } else if leads_to_exit {
            point_at(door, beating(palette::CYAN), Some("Exit"));
        } else {
            point_at(door, palette::GREY, None);
        }
    }
}

/// An arrow towards `at`, unless that is in sight.
fn draw_pointer(scene: &mut Scene, camera: Camera, at: Vector, color: Rgba, label: Option<&str>) {
    let target = camera.point(at);
    if SCREEN.grown(-EDGE).contains(target) {
        return;
    }
    let offset = target - camera.center;
    let tip = camera.center + offset * (offset.x / ORBIT.x).hypot(offset.y / ORBIT.y).recip();
    let heading = offset * offset.distance_to(Point::ZERO).recip();
    draw_arrow(scene, tip, heading, color);
    if let Some(label) = label {
        let style = PixelText::new(color.mixed(palette::WHITE, 0.5)).centered().outlined();
        let across = LABEL_DISTANCE.x + style.width(label) / 2.0;
        let middle = tip.shifted(-heading.x * across, -heading.y * LABEL_DISTANCE.y);
        scene.pixel_text(label, Point::new(middle.x.round(), (middle.y - PixelText::CAP_HEIGHT / 2.0).round()), style);
    }
}

/// With a dark edge, so that it shows on any ground.
fn draw_arrow(scene: &mut Scene, tip: Point, heading: Point, color: Rgba) {
    let shaft = [tip - heading * ARROW_LENGTH, tip - heading * (HEAD_LENGTH - 1.0)];
    for (edge, color) in [(1.0, palette::INK), (0.0, color)] {
        scene.line(shaft, Stroke::new(SHAFT_WIDTH + 2.0 * edge, color));
        marks::draw_arrowhead(scene, shaft[0], tip + heading * (2.0 * edge), HEAD_LENGTH + 3.0 * edge, color);
    }
}

//! The rooms, and what lies still in them.

use levelsmith_base::{Cell, Direction, Size, Theme, ThingKind, Tile};
use levelsmith_level::skin::Part;
use levelsmith_stage::game::{Chamber, Prize, StageGame, WARNING_TICKS};

use super::{Camera, SCREEN, SPRITES, progress, pulse, seal, towards};
use crate::room::RoomStyle;
use crate::{Doorway, Point, Rect, Rgba, RoomArt, Scene, Scenery, Stroke, TILE, palette, sprites};

/// A coin that is worth this much is drawn larger.
const RICH_COIN: u32 = 5;
/// Ice is as pale as the hero's strikes and the enemies' shots, so it is played at dusk.
const DUSK: Rgba = palette::DEEP_BLUE.faded(0.45);

pub(super) fn draw(scene: &mut Scene, game: &StageGame, camera: Camera) {
    let world = game.world();
    let here = game.room();
    let width = world.pitch().width as f32 * TILE;
    let height = world.pitch().height as f32 * TILE;
    for cell in Cell::all_within(Size::new(3, 3)).map(|offset| here.shifted(offset.x - 1, offset.y - 1)) {
        let Some(chamber) = world.chamber(cell) else { continue };
        let corner = camera.point(world.middle(cell, Tile::new(0, 0))).shifted(-TILE / 2.0, -TILE / 2.0);
        let walled = Rect::new(corner.x - TILE, corner.y - TILE, width, height);
        if !walled.intersects(SCREEN) {
            continue;
        }
        let doors = Direction::ALL.map(|side| if chamber.doors.contains(side) { Doorway::Open } else { Doorway::Wall });
        let room = world.room(chamber);
        let style = RoomStyle { tick: game.ticks(), ..RoomStyle::new(Scenery::Stage, room.floor.size()) };
        style.draw(scene, &RoomArt { section: None, ..RoomArt::of(room, doors) }, corner);
        if world.stage().meta.skin.as_deref() == Some(Theme::Ice.name()) {
            scene.rect(walled, DUSK);
        }
        if game.visited().contains(&cell) {
            for thing in &room.things {
                if let ThingKind::Marker(name) = &thing.kind
                    && let Some(sprite) = scene.skin.own_marker(name).map(|figure| figure.at(game.ticks()))
                {
                    scene.sprite_centered(sprite, camera.point(world.middle(cell, thing.at)));
                }
            }
            draw_things(scene, game, chamber, camera);
        } else {
            scene.rect(walled, palette::INK.faded(0.7));
        }
    }
    draw_rifts(scene, game, camera);
    draw_pickups(scene, game, camera);
}

fn draw_things(scene: &mut Scene, game: &StageGame, chamber: &Chamber, camera: Camera) {
    let skin = scene.skin.clone();
    let animated = |part, still| skin.part_or(part, game.ticks(), still);
    for &spawner in &chamber.spawners {
        scene.sprite_centered(animated(Part::Spawner, skin.spawner()), camera.point(spawner)).tint(palette::SILVER);
    }
    for &chest in &chamber.chests {
        if game.is_opened(chest) {
            scene.sprite_centered(animated(Part::OpenChest, skin.open_chest()), camera.point(chest));
        } else {
            draw_beacon(scene, camera.point(chest), 13.0, palette::YELLOW, game.ticks());
            scene.sprite_centered(animated(Part::Chest, skin.chest()), camera.point(chest));
        }
    }
    for &exit in &chamber.exits {
        let at = camera.point(exit);
        if game.is_sealed(chamber) {
            scene.sprite_centered(skin.exit(), at);
            seal::draw_shut(scene, at, game.ticks());
        } else {
            draw_beacon(scene, at, 26.0, palette::CYAN, game.ticks());
            scene.sprite_centered(animated(Part::Exit, skin.exit()), at);
            seal::draw_breaking(scene, game, at);
        }
    }
}

/// A glow with circling motes, which can be found in a crowd.
fn draw_beacon(scene: &mut Scene, at: Point, radius: f32, color: Rgba, ticks: u32) {
    let glow = pulse(ticks, 70);
    scene.circle(at, radius * (0.85 + 0.15 * glow), color.faded(0.16), Stroke::new(1.0, color.faded(0.3 + 0.4 * glow)));
    for mote in 0..6 {
        let place = at + towards((ticks % 180 * 2 + mote * 60) as f32) * (radius * 0.7);
        scene.rect(Rect::around(place, 2.0, 2.0), color.mixed(palette::WHITE, 0.6));
    }
}

fn draw_rifts(scene: &mut Scene, game: &StageGame, camera: Camera) {
    for rift in game.rifts() {
        let at = camera.point(rift.at);
        let ready = progress(rift.age, 0, WARNING_TICKS);
        let ring = Stroke::new(1.5, palette::PINK.faded(0.3 + 0.7 * ready));
        scene.circle(at, 24.0 - 13.0 * ready, palette::PINK.faded(0.1 + 0.25 * ready * pulse(rift.age, 12)), ring);
    }
}

fn draw_pickups(scene: &mut Scene, game: &StageGame, camera: Camera) {
    let coins = SPRITES.frames("coin");
    let heart = sprites::heart();
    let ticks = game.ticks();
    for pickup in game.pickups() {
        let at = camera.point(pickup.at);
        match pickup.prize {
            Prize::Gold(gold) => {
                let frame = (ticks / 7 + pickup.at.x.unsigned_abs() / 512) as usize % coins.len();
                scene.sprite_centered(coins[frame], at).scale(if gold >= RICH_COIN { 4.0 / 3.0 } else { 1.0 });
            }
            Prize::Heart => {
                scene.sprite_centered(heart, at.shifted(0.0, -2.0 * pulse(ticks, 50)));
            }
        }
    }
}

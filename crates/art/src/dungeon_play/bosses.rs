//! The named bosses: how each looks in each of its moves, and how it dies.

use levelsmith_base::{Boss, Direction};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{BossMove, BossTuning, Enemy, NamedBoss, Shot, ShotKind};
use levelsmith_level::skin::Part;

use super::enemies::draw_daze;
use super::room::middle;
use super::{belongings, draw_shadow, eased, frame_at, orbit, point, progress, sway};
use crate::palette::{self, Rgba};
use crate::room::heading;
use crate::skin::Pose;
use crate::{Point, Rect, Scene, Skin, Sprite, SpriteFile, Stroke};

const SPRITES: SpriteFile = SpriteFile::Bosses;
/// How far below a boss's place its feet are.
const FEET: f32 = 10.0;
const HOVER: f32 = 5.0;
const LEAP_HEIGHT: f32 = 46.0;
/// A hero who is behind this much of a boss's middle is seen through it.
const HIDING_SIDE: f32 = 30.0;
const SEE_THROUGH: f32 = 0.6;
const TICKS_A_FRAME: u32 = 12;
const FALL_TICKS: u16 = 10;
const SHELL_FLIGHT_TICKS: u16 = 22;

/// How much of a boss is seen, and how.
struct Stance {
    /// Above the floor, in pixels.
    height: f32,
    /// The share of it that is out of the floor.
    risen: f32,
    opacity: f32,
}

fn stance(boss: &NamedBoss, game: &DungeonGame) -> Stance {
    let tuning = &game.tuning().bosses;
    let warning = tuning.warning_ticks(game.arena().strength);
    let hover =
        if matches!(boss.name, Boss::Watcher | Boss::Lich) { HOVER + 1.5 * sway(game.arena().age, 70) } else { 0.0 };
    let upright = Stance { height: hover, risen: 1.0, opacity: 1.0 };
    let share = |ticks| progress(boss.age, ticks);
    let arc = |ticks| 4.0 * share(ticks) * (1.0 - share(ticks));
    let since = |tick: u16| progress(boss.age.saturating_sub(tick), FALL_TICKS);
    match boss.deed {
        BossMove::Tired | BossMove::Exposed | BossMove::Dying => Stance { height: 0.0, ..upright },
        BossMove::Rally if boss.name == Boss::Crab => Stance { height: 14.0 * arc(tuning.rally_ticks), ..upright },
        BossMove::Rally => Stance { height: hover * share(tuning.rally_ticks), ..upright },
        BossMove::Leap => Stance { height: LEAP_HEIGHT * arc(warning).sqrt(), ..upright },
        BossMove::Dive => Stance { risen: 1.0 - share(tuning.dive_ticks), ..upright },
        BossMove::Hail | BossMove::Fissure => Stance { risen: 0.0, ..upright },
        BossMove::Surface => Stance { risen: since(tuning.travel_ticks - FALL_TICKS), ..upright },
        BossMove::Erupt => {
            let sunk = since(warning + tuning.dive_ticks - FALL_TICKS);
            Stance { risen: (2.0 * since(warning)).min(1.0) - sunk, ..upright }
        }
        BossMove::Blink => Stance { opacity: (1.0 - 2.0 * share(tuning.travel_ticks)).abs(), ..upright },
        _ => upright,
    }
}

fn sprite_name(boss: &NamedBoss) -> String {
    let is_attacking = !BossTuning::waves(boss.deed).is_empty()
        || matches!(boss.deed, BossMove::Roar | BossMove::Bubbles | BossMove::Charge | BossMove::Bolt);
    let mood = match (boss.name, boss.deed) {
        (_, BossMove::Exposed | BossMove::Dying) | (Boss::Crab, BossMove::Rally) => "-down",
        (Boss::Watcher, _) if boss.is_open_to_weakness() => "",
        (Boss::Watcher, _) => "-shut",
        (Boss::Crab, BossMove::Tired) => "-tired",
        _ if is_attacking => "-attack",
        _ => "",
    };
    format!("{}{mood}", boss.name)
}

/// A skin's own boss has one look, so what it is doing shows in the marks round it.
fn pose(skin: &Skin, body: &Enemy, boss: &NamedBoss, tick: u32) -> Pose {
    if let Some(figure) = skin.part(Part::of_boss(boss.name)) {
        return figure.facing(body.facing, tick);
    }
    let is_hurrying = matches!(boss.deed, BossMove::Scuttle | BossMove::Chase | BossMove::Charge);
    let frame = tick / if is_hurrying { TICKS_A_FRAME / 3 } else { TICKS_A_FRAME };
    Pose::of_built_in(SPRITES.frame(&sprite_name(boss), frame as usize), false)
}

pub(super) fn draw(scene: &mut Scene, body: &Enemy, boss: &NamedBoss, game: &DungeonGame) {
    let tick = game.arena().age;
    let tuning = &game.tuning().bosses;
    let stance = stance(boss, game);
    let at = point(body.at);
    if boss.name == Boss::Crab && matches!(boss.deed, BossMove::Exposed | BossMove::Rally) {
        draw_loose_shell(scene, at, boss);
    }
    let pose = pose(&scene.skin, body, boss, tick);
    let tremble = match boss.deed {
        BossMove::Roar | BossMove::Dying => 1.5 * sway(tick, 4),
        BossMove::Charge | BossMove::Stare => 0.7 * sway(tick, 5),
        _ => 0.0,
    };
    let feet = at.shifted(tremble, FEET - stance.height);
    if stance.risen < 1.0 {
        return draw_burrowing(scene, pose.sprite, feet, stance.risen, tick);
    }
    let center = feet.shifted(0.0, -pose.sprite.height() / 2.0);
    draw_shadow(scene, at.shifted(0.0, FEET - 2.0), 2.4 * stance.opacity);
    if boss.deed == BossMove::Dying {
        draw_death_rays(scene, center, progress(boss.age, tuning.dying_ticks), tick);
    }
    let hero = point(game.arena().hero.at);
    let hides_hero = hero.y < at.y && Rect::around(center, HIDING_SIDE, HIDING_SIDE).contains(hero);
    let opacity = stance.opacity * if hides_hero { SEE_THROUGH } else { 1.0 };
    if !hides_hero {
        draw_glow(scene, pose, center, boss, tick);
    }
    pose.draw(scene, center).opacity(opacity);
    if boss.name == Boss::Wyrm && boss.deed != BossMove::Dying {
        for &layer in &SPRITES.frames("wyrm-ice")[..usize::from(boss.ice)] {
            scene.sprite_centered(layer, feet.shifted(0.0, -layer.height() / 2.0)).opacity(opacity);
        }
    }
    pose.silhouette().draw(scene, center).opacity(whiteness(body, boss, game));
    let head = center.shifted(0.0, -pose.sprite.height() / 4.0);
    match boss.deed {
        BossMove::Exposed => draw_daze(scene, head, 16.0, tick),
        BossMove::Tired => draw_panting(scene, head, boss.age),
        BossMove::Dying => draw_death_bursts(scene, center, boss.age),
        BossMove::Roar => draw_roar(scene, center, boss.age),
        BossMove::Tears | BossMove::Bubbles | BossMove::Bolt => draw_gathering(scene, at, body.facing, boss, tuning),
        _ => {}
    }
    if let Some(bolt) = boss.returned_bolt {
        scene.sprite_centered(SPRITES.frame("returned-bolt", tick as usize / 3), point(bolt));
    }
    if !boss.has_been_exposed && boss.hint > 0 && boss.is_open_to_weakness() {
        let sprite = belongings::sprite(game, &scene.skin, boss.name.weakness());
        draw_thought(scene, sprite, head.shifted(27.0, sway(tick, 30)));
    }
}

fn whiteness(body: &Enemy, boss: &NamedBoss, game: &DungeonGame) -> f32 {
    if boss.deed == BossMove::Dying {
        progress(boss.age, game.tuning().bosses.dying_ticks).powi(2)
    } else {
        0.8 * progress(body.flash, game.tuning().boss_flash_ticks).powi(3)
    }
}

/// An outline that throbs while its weakness would work, and that is red in its last phase.
fn draw_glow(scene: &mut Scene, pose: Pose, center: Point, boss: &NamedBoss, tick: u32) {
    let color = if boss.is_open_to_weakness() {
        palette::WHITE.faded(0.65 + 0.35 * sway(tick, 24))
    } else if boss.phase() == 2 && boss.deed != BossMove::Blink {
        palette::RED
    } else {
        return;
    };
    for side in Direction::ALL {
        pose.silhouette().draw(scene, center + heading(side)).tint(color);
    }
}

/// The top of `sprite`, as far as it has `risen`, behind the mound that it makes.
fn draw_burrowing(scene: &mut Scene, sprite: Sprite, feet: Point, risen: f32, tick: u32) {
    let rows = (f32::from(sprite.height) * risen) as u16;
    if rows > 0 {
        let top = sprite.part(0, 0, sprite.width, rows);
        scene.sprite_centered(top, feet.shifted(0.0, -3.0 - top.height() / 2.0));
    }
    scene.sprite_centered(SPRITES.frame("wyrm-mound", tick as usize / 5), feet.shifted(0.0, -7.0));
}

fn draw_loose_shell(scene: &mut Scene, crab: Point, boss: &NamedBoss) {
    let flown = if boss.deed == BossMove::Exposed { progress(boss.age, SHELL_FLIGHT_TICKS) } else { 1.0 };
    let under = crab.towards(middle(boss.target), flown);
    draw_shadow(scene, under.shifted(0.0, 6.0), 2.0);
    let height = 6.0 + 12.0 * (1.0 - flown) + 90.0 * flown * (1.0 - flown);
    scene.sprite_centered(SPRITES.get("shell"), under.shifted(0.0, -height));
}

fn shot_name(boss: Boss) -> &'static str {
    match boss {
        Boss::Crab => "bubble",
        Boss::Lich => "lich-bolt",
        _ => "tear",
    }
}

/// The picture of `shot`, if it is one of `boss`'s.
pub(super) fn shot_sprite(boss: Boss, shot: &Shot, tick: u32) -> Option<Sprite> {
    let own_kind = if boss == Boss::Lich { ShotKind::Spell } else { ShotKind::Fire };
    if shot.kind == own_kind { Some(SPRITES.frame(shot_name(boss), tick as usize / 5)) } else { None }
}

/// Sparks fly in to where a shot is growing.
fn draw_gathering(scene: &mut Scene, at: Point, facing: Direction, boss: &NamedBoss, tuning: &BossTuning) {
    if boss.age >= tuning.gather_ticks {
        return;
    }
    let share = progress(boss.age, tuning.gather_ticks);
    let shot = SPRITES.get(shot_name(boss.name));
    let focus = at + heading(facing) * 6.0;
    for spark in 0..6 {
        scene.sprite_centered(shot, orbit(focus, 24.0 * (1.0 - share), spark as f32 / 6.0 + share / 2.0)).scale(0.5);
    }
    scene.sprite_centered(shot, focus).scale(1.3 * share);
}

fn draw_panting(scene: &mut Scene, head: Point, age: u16) {
    const PUFF_TICKS: u16 = 30;
    let share = progress(age % PUFF_TICKS, PUFF_TICKS);
    for side in [-1.0, 1.0] {
        let place = head.shifted(side * (11.0 + 9.0 * share), -4.0 - 30.0 * share * (0.8 - share));
        scene.sprite_centered(SPRITES.get("sweat"), place).opacity(3.0 - 3.0 * share);
    }
}

fn draw_roar(scene: &mut Scene, center: Point, age: u16) {
    const RING_TICKS: u16 = 20;
    let share = progress(age % RING_TICKS, RING_TICKS);
    scene.circle(center, 16.0 + 50.0 * share, Rgba::CLEAR, Stroke::new(2.0, palette::WHITE.faded(1.0 - share)));
}

/// The item that it dreads, in a bubble.
fn draw_thought(scene: &mut Scene, item: Sprite, at: Point) {
    let outline = Stroke::new(1.0, palette::INK);
    scene.circle(at.shifted(-12.0, 8.0), 2.5, palette::WHITE, outline);
    scene.circle(at, 11.0, palette::WHITE, outline);
    scene.sprite_in(item, Rect::around(at, 16.0, 16.0));
}

fn draw_death_rays(scene: &mut Scene, center: Point, share: f32, tick: u32) {
    const RAYS: u8 = 9;
    for ray in 0..(f32::from(RAYS) * share * 1.5).min(RAYS.into()) as u8 {
        let turns = f32::from(ray) * 0.382 + tick as f32 / 900.0;
        let length = 30.0 + 80.0 * share;
        let corners = [center, orbit(center, length, turns - 0.018), orbit(center, length, turns + 0.018)];
        scene.polygon(corners, palette::LIGHT_YELLOW.faded(0.75));
    }
}

fn draw_death_bursts(scene: &mut Scene, center: Point, age: u16) {
    const BURST_TICKS: u16 = 18;
    let place = orbit(center, 13.0, f32::from(age / BURST_TICKS) * 0.382);
    scene.sprite_centered(frame_at("blast", progress(age % BURST_TICKS, BURST_TICKS)), place);
}

/// It flies apart, when `share` of that has gone by.
pub(super) fn draw_shattering(scene: &mut Scene, boss: Boss, at: Point, share: f32) {
    const PIECES_A_SIDE: u16 = 6;
    let whole = scene.skin.part_or(Part::of_boss(boss), 0, SPRITES.get(&format!("{boss}-down")));
    let center = at.shifted(0.0, FEET - whole.height() / 2.0);
    let flown = eased(0.5 + share / 2.0) * 2.0 - 1.0;
    scene.circle(center, 150.0 * flown, Rgba::CLEAR, Stroke::new(5.0, palette::WHITE.faded(1.0 - 2.0 * share)));
    let width = whole.width.div_ceil(PIECES_A_SIDE);
    let height = whole.height.div_ceil(PIECES_A_SIDE);
    for number in 0..PIECES_A_SIDE * PIECES_A_SIDE {
        let column = number % PIECES_A_SIDE;
        let row = number / PIECES_A_SIDE;
        let from_middle = |place: u16| (f32::from(place) + 0.5) / f32::from(PIECES_A_SIDE) - 0.5;
        let home = Point::new(from_middle(column) * whole.width(), from_middle(row) * whole.height());
        let vigor = 2.5 + f32::from(number * 7 % 5) / 2.0;
        let place = (center + home * (1.0 + vigor * flown)).shifted(0.0, 40.0 * share * (share - 0.6));
        let piece = whole.part(column * width, row * height, width, height);
        scene.sprite_centered(piece, place).turn((share * 8.0) as u8).opacity(3.0 - 3.0 * share);
    }
    if share < 0.4 {
        scene.sprite_centered(frame_at("blast", share / 0.4), center).scale(2.5);
    }
}

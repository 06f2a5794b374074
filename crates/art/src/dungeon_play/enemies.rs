//! Enemies and the boss: how strong they are, and what they are about to do.

use levelsmith_base::{Direction, Species};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{Act, Attack, Enemy, Foe, PIXEL, Tuning};
use levelsmith_level::skin::Part;

use super::room::own_figure;
use super::{SPRITES, bosses, draw_shadow, orbit, point, progress, sway, view_name, warnings};
use crate::palette::{self, Rgba};
use crate::room::heading;
use crate::skin::Pose;
use crate::{PixelText, Point, Rect, Scene, Skin, Sprite, SpriteFile, Stroke, TILE};

/// A species changes its colours once in this many ranks.
const RANKS_A_LIVERY: usize = 2;
const CHAMPION_SCALE: f32 = 1.5;
// The frames that follow the two of walking.
const BOSS_ATTACKING: usize = 2;
pub(super) const BOSS_DAZED: usize = 3;
const KNIGHT_DAZED: usize = 2;
const BAT_AT_REST: usize = 2;

/// How far an attack has been wound up, from 0 to 1.
fn wound_up(enemy: &Enemy, tuning: &Tuning) -> f32 {
    1.0 - progress(enemy.wait, enemy.build_in(tuning).windup)
}

/// Marks the floor that an attack is about to hit.
pub(super) fn draw_warning(scene: &mut Scene, enemy: &Enemy, game: &DungeonGame) {
    let Act::Windup(attack) = enemy.act else { return };
    let at = point(enemy.at);
    let share = wound_up(enemy, game.tuning());
    let tick = game.arena().age;
    let mut lane = |length: f32, girth: f32| {
        let lane = Rect::spanning(at, at + heading(enemy.facing) * (length - girth)).grown(girth);
        warnings::warn_rect(scene, lane, share, tick);
    };
    match attack {
        Attack::Thrust => lane((game.tuning().thrust_reach / PIXEL) as f32, 5.0),
        Attack::Charge => {
            let ahead = std::iter::successors(Some(enemy.at.tile()), |tile| Some(tile.step(enemy.facing))).skip(1);
            let tiles = ahead.take_while(|&tile| game.site().floor.get(tile).is_walkable()).count();
            lane((tiles as f32 + 0.5) * TILE, 11.0);
        }
        Attack::Slam => warnings::warn_circle(scene, at, (game.tuning().slam_radius / PIXEL) as f32, share, tick),
        Attack::Shot => {}
    }
}

pub(super) fn draw(scene: &mut Scene, enemy: &Enemy, game: &DungeonGame) {
    if let Some(boss) = &enemy.named_boss {
        return bosses::draw(scene, enemy, boss, game);
    }
    let arena = game.arena();
    let rank = game.tuning().rank(arena.strength);
    let tick = arena.age.wrapping_add(enemy.number.wrapping_mul(7));
    let opacity = match enemy.act {
        Act::Vanishing => progress(enemy.wait, game.tuning().blink_ticks),
        Act::Appearing => 1.0 - progress(enemy.wait, game.tuning().blink_ticks),
        _ => 1.0,
    };
    let pose = own_pose(&scene.skin, game, enemy, tick).unwrap_or_else(|| {
        let is_flipped = enemy.facing == Direction::Left || (enemy.foe == Foe::Boss && tick / 12 % 4 >= 2);
        Pose::of_built_in(figure(&scene.skin, enemy, rank / RANKS_A_LIVERY, tick), is_flipped)
    });
    let scale = if enemy.champion.is_some() { CHAMPION_SCALE } else { 1.0 };
    let half = scale * pose.sprite.width().min(pose.sprite.height()) / 2.0;
    draw_shadow(scene, point(enemy.at).shifted(0.0, half * 0.75), opacity * half / 8.0);
    let rise = if enemy.act == Act::Flying { 6.0 + sway(tick, 24) } else { half / 4.0 };
    let tremble =
        if matches!(enemy.act, Act::Windup(_)) { sway(tick, 4) * wound_up(enemy, game.tuning()) } else { 0.0 };
    let at = point(enemy.at).shifted(tremble, -rise);
    let middle = pose.standing_at(at);
    if enemy.facing == Direction::Up {
        draw_weapon(scene, enemy, at, tick, game.tuning());
    }
    pose.draw(scene, middle).scale(scale).opacity(opacity);
    if enemy.flash > 0 {
        let flash_ticks =
            if enemy.foe == Foe::Boss { game.tuning().boss_flash_ticks } else { game.tuning().reel_ticks };
        let flash = 0.8 * progress(enemy.flash, flash_ticks);
        pose.silhouette().draw(scene, middle).scale(scale).opacity(flash);
    }
    if enemy.facing != Direction::Up {
        draw_weapon(scene, enemy, at, tick, game.tuning());
    }
    let head = middle.shifted(0.0, -scale * pose.sprite.height() / 2.0 - 1.0);
    match (enemy.act, enemy.foe) {
        (Act::Startled, _) => {
            scene.pixel_text("!", head.shifted(0.0, -12.0), PixelText::new(palette::YELLOW).centered().outlined());
        }
        (Act::Recovering, Foe::Boss | Foe::Minion(Species::Knight)) => draw_daze(scene, head, half, tick),
        (Act::Reeling, _) if enemy.wait > game.tuning().reel_ticks => draw_daze(scene, head, half, tick),
        _ => {}
    }
    if let Some(champion) = enemy.champion {
        // The species that keep low have empty rows above them.
        let is_low = matches!(enemy.foe, Foe::Minion(Species::Slime | Species::Bat));
        let crown = head.shifted(0.0, if is_low { 5.0 } else { 0.0 });
        scene.sprite_centered(SpriteFile::Bosses.get("crown"), crown).opacity(opacity);
        if champion.trick_age.is_some() {
            draw_ward(scene, middle, half + 4.0 + sway(tick, 20));
        }
    } else if enemy.foe != Foe::Boss && opacity == 1.0 {
        draw_badges(scene, enemy, head, rank);
    }
}

/// The bubble in which nothing hurts a champion.
fn draw_ward(scene: &mut Scene, middle: Point, radius: f32) {
    scene.circle(middle, radius, palette::LIGHT_CYAN.faded(0.25), Stroke::new(3.0, palette::INK));
    scene.circle(middle, radius, Rgba::CLEAR, Stroke::new(1.0, palette::LIGHT_CYAN));
}

fn is_moving(enemy: &Enemy) -> bool {
    matches!(enemy.act, Act::Walking | Act::Hunting | Act::Flying | Act::Striking)
}

fn own_pose(skin: &Skin, game: &DungeonGame, enemy: &Enemy, tick: u32) -> Option<Pose> {
    let figure = match enemy.foe {
        Foe::Boss => skin.part(Part::Boss),
        Foe::Minion(species) => own_figure(skin, game, game.site(), enemy.number).or(skin.own_species(species)),
    };
    Some(figure?.facing(enemy.facing, if is_moving(enemy) { tick } else { 0 }))
}

fn figure(skin: &Skin, enemy: &Enemy, livery: usize, tick: u32) -> Sprite {
    let step = |ticks: u32| if is_moving(enemy) { (tick / ticks % 2) as usize } else { 0 };
    let (name, frame) = match (enemy.foe, enemy.act) {
        (Foe::Boss, act) => {
            let frame = match act {
                Act::Windup(_) | Act::Striking => BOSS_ATTACKING,
                Act::Recovering => BOSS_DAZED,
                _ => step(12),
            };
            return skin.frame(SPRITES, if enemy.is_enraged() { "boss-enraged" } else { "boss" }, frame);
        }
        (Foe::Minion(Species::Knight), act) => {
            let frame = if matches!(act, Act::Recovering | Act::Reeling) { KNIGHT_DAZED } else { step(12) };
            return skin.frame(SPRITES, &format!("knight-{}-{livery}", view_name(enemy.facing)), frame);
        }
        (Foe::Minion(Species::Bat), Act::Flying | Act::Reeling) => (Species::Bat, step(6)),
        (Foe::Minion(Species::Bat), _) => (Species::Bat, BAT_AT_REST),
        (Foe::Minion(Species::Wizard), act) => (Species::Wizard, matches!(act, Act::Windup(_)).into()),
        (Foe::Minion(species @ (Species::Skeleton | Species::Archer)), Act::Hunting) => (species, step(6)),
        (Foe::Minion(species @ (Species::Skeleton | Species::Archer)), _) => (species, step(10)),
        (Foe::Minion(_), _) => (Species::Slime, (tick / 16 % 2) as usize),
    };
    skin.frame(SPRITES, &format!("{name}-{livery}"), frame)
}

fn draw_weapon(scene: &mut Scene, enemy: &Enemy, at: Point, tick: u32, tuning: &Tuning) {
    let mut hold_out = |name: &str, reach: f32| {
        let place = at.shifted(0.0, 2.0) + heading(enemy.facing) * reach;
        scene.sprite_centered(SPRITES.get(name), place).turn(enemy.facing as u8);
    };
    match (enemy.foe, enemy.act) {
        (Foe::Minion(Species::Knight), Act::Windup(_)) => hold_out("sword-0", 9.0 - 4.0 * wound_up(enemy, tuning)),
        (Foe::Minion(Species::Knight), Act::Striking) => hold_out("sword-0", 16.0),
        (Foe::Minion(Species::Archer), Act::Windup(_)) => hold_out("bolt", 12.0 - 4.0 * wound_up(enemy, tuning)),
        (foe, Act::Windup(Attack::Shot)) => {
            let (name, reach) = if foe == Foe::Boss { ("fire", 18.0) } else { ("spell", 10.0) };
            let orb = SPRITES.frame(name, tick as usize / 4);
            scene.sprite_centered(orb, at + heading(enemy.facing) * reach).scale(0.3 + wound_up(enemy, tuning));
        }
        _ => {}
    }
}

pub(super) fn draw_daze(scene: &mut Scene, head: Point, radius: f32, tick: u32) {
    for star in 0..3 {
        let offset = orbit(Point::ZERO, radius * 0.8, (tick % 40) as f32 / 40.0 + star as f32 / 3.0);
        scene.sprite_centered(SPRITES.get("twinkle"), head.shifted(offset.x, 2.0 + offset.y / 3.0));
    }
}

/// A pip for each rank, so that strength does not show by colour alone; and the health of one that is hurt.
fn draw_badges(scene: &mut Scene, enemy: &Enemy, head: Point, rank: usize) {
    let mut at = head;
    if enemy.health < enemy.full_health {
        draw_health(scene, enemy, Rect::around(at, 12.0, 1.0));
        at.y -= 3.0;
    }
    draw_rank(scene, rank, at);
}

pub(super) fn draw_rank(scene: &mut Scene, rank: usize, middle: Point) {
    for pip in 0..rank {
        scene.sprite_centered(SPRITES.get("rank"), middle.shifted(3.0 * pip as f32 - 1.5 * (rank - 1) as f32, 0.0));
    }
}

fn draw_health(scene: &mut Scene, enemy: &Enemy, bar: Rect) {
    let share = enemy.health as f32 / enemy.full_health as f32;
    scene.rect(bar.grown(1.0), palette::INK);
    scene.rect(bar, palette::SLATE);
    scene.rect(Rect::new(bar.min.x, bar.min.y, (bar.width() * share).ceil(), bar.height()), palette::RED);
}

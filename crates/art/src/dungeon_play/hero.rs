//! The hero, and what they hold.

use levelsmith_base::{Direction, Item, Role};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{HeldTool, Hero, PIXEL, Phase, Pose, Tuning};
use levelsmith_level::skin::Part;

use super::{SPRITES, belongings, draw_shadow, orbit, progress, view_name};
use crate::room::{anticlockwise, heading};
use crate::skin;
use crate::{PixelText, Point, Rect, Scene, SpriteFile, Stamp, palette};

const TICKS_PER_STEP: u16 = 6;
const STRIKING_FRAME: usize = 3;
/// How long a dying hero spins before falling.
pub(super) const SPIN_TICKS: u16 = 24;

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, at: Point) {
    let hero = &game.arena().hero;
    let age = game.phase_age();
    draw_shadow(scene, at.shifted(0.0, 6.0), 1.0);
    let at = at.shifted(0.0, -2.0);
    match *game.phase() {
        Phase::Won => {
            draw_mood(scene, "hero-cheer", at);
            scene.sprite_centered(scene.skin.role(Role::Chalice), at.shifted(0.0, -14.0));
            for star in 0..6 {
                let place = orbit(at.shifted(0.0, -10.0), 17.0, f32::from(age) / 240.0 + star as f32 / 6.0);
                scene.sprite_centered(SPRITES.frame("twinkle", usize::from(age / 8) + star), place);
            }
        }
        Phase::Dead if age < SPIN_TICKS => {
            draw_body(scene, at, Direction::ALL[usize::from(age / 3 % 4)], Gait::Standing, false);
        }
        Phase::Dead => {
            draw_mood(scene, "hero-fallen", at.shifted(0.0, 3.0)).turn(3);
        }
        Phase::Letdown => {
            draw_mood(scene, "hero-sad", at);
            let dots = &"..."[..usize::from(age / 6 + 1).min(3)];
            scene.pixel_text(dots, at.shifted(0.0, -17.0), PixelText::new(palette::WHITE).centered().outlined());
        }
        Phase::Ray { length, .. } => {
            draw_ray(scene, at, hero.facing, (length / PIXEL) as f32, age, game.tuning());
            draw_body(scene, at, hero.facing, Gait::Striking, false);
            scene
                .sprite_centered(belongings::sprite(game, &scene.skin, Item::RpgBoy), at + hand(hero.facing, 8.0))
                .scale(0.6);
        }
        Phase::Sliding { .. } => draw_active(scene, game, at, Gait::Walking(age)),
        Phase::Playing | Phase::Arriving | Phase::Card { .. } | Phase::Battle { .. } => {
            let gait = match hero.pose {
                Pose::Walking | Pose::Leaning | Pose::Pushing(_) => Gait::Walking(game.arena().age as u16),
                Pose::Swinging | Pose::Shooting => Gait::Striking,
                Pose::Standing | Pose::Reeling(_) => Gait::Standing,
            };
            draw_active(scene, game, at, gait);
        }
    }
}

/// What the hero's body does.
#[derive(Clone, Copy)]
enum Gait {
    Standing,
    /// At this tick.
    Walking(u16),
    Striking,
}

/// A skin's own hero has no moods, and looks at the player.
fn draw_mood<'a>(scene: &'a mut Scene, name: &str, at: Point) -> &'a mut Stamp {
    let own = scene.skin.part(Part::Hero).map(|figure| figure.facing(Direction::Down, 0));
    let pose = own.unwrap_or_else(|| skin::Pose::of_built_in(SPRITES.get(name), false));
    pose.draw(scene, pose.standing_at(at))
}

/// The offset of what is held out `reach` pixels in front.
fn hand(facing: Direction, reach: f32) -> Point {
    let rest = match facing {
        Direction::Up => Point::new(3.0, 2.0),
        Direction::Down => Point::new(0.0, 2.0),
        Direction::Left | Direction::Right => Point::new(0.0, 2.5),
    };
    rest + heading(facing) * reach
}

fn draw_body(scene: &mut Scene, at: Point, facing: Direction, gait: Gait, is_flashing: bool) {
    let (frame, tick) = match gait {
        Gait::Standing => (0, 0),
        Gait::Walking(tick) => ([1, 0, 2, 0][usize::from(tick / TICKS_PER_STEP % 4)], tick),
        Gait::Striking => (STRIKING_FRAME, 0),
    };
    let pose = match scene.skin.part(Part::Hero) {
        Some(figure) => figure.facing(facing, tick.into()),
        None => {
            let sprite = SPRITES.frame(&format!("hero-{}", view_name(facing)), frame);
            skin::Pose::of_built_in(sprite, facing == Direction::Left)
        }
    };
    let at = pose.standing_at(at);
    pose.draw(scene, at);
    if is_flashing {
        pose.silhouette().draw(scene, at).opacity(0.75);
    }
}

fn draw_active(scene: &mut Scene, game: &DungeonGame, at: Point, gait: Gait) {
    let hero = &game.arena().hero;
    let bag = &game.arena().bag;
    let draw_held = |scene: &mut Scene| match hero.pose {
        Pose::Swinging => draw_swing(scene, hero, at, bag.sword(), game.tuning()),
        Pose::Shooting if let Some(tool) = hero.tool => draw_tool(scene, game, tool, at),
        Pose::Shooting => {
            // The bow is drawn facing right.
            let quarters = anticlockwise(hero.facing) as u8;
            scene
                .sprite_centered(belongings::sprite(game, &scene.skin, Item::Bow), at + hand(hero.facing, 8.0))
                .scale(0.8)
                .turn(quarters);
        }
        _ if bag.has(Item::Shield) && !hero.is_lifting => {
            let (dx, dy) = match hero.facing {
                Direction::Up => (-5.0, 1.0),
                Direction::Right => (5.0, 3.0),
                Direction::Down => (4.0, 4.0),
                Direction::Left => (-5.0, 3.0),
            };
            scene.sprite_centered(SPRITES.get("buckler"), at.shifted(dx, dy));
        }
        _ => {}
    };
    if hero.facing == Direction::Up {
        draw_held(scene);
    }
    // Slow enough not to strobe.
    let is_flashing = hero.safe % 20 >= 12 || hero.safe == game.tuning().safe_after_hit;
    draw_body(scene, at, hero.facing, gait, is_flashing);
    if hero.facing != Direction::Up {
        draw_held(scene);
    }
    if hero.is_lifting {
        if scene.skin.part(Part::Hero).is_none() {
            scene.sprite_centered(SPRITES.get("raised-arms"), at.shifted(0.0, -3.0));
        }
        scene.sprite_centered(belongings::sprite(game, &scene.skin, Item::Bombs), at.shifted(0.0, -13.0));
    }
}

/// The lighter's flame flares and dies. The tape shoots out and is wound back.
fn draw_tool(scene: &mut Scene, game: &DungeonGame, tool: HeldTool, at: Point) {
    let hero = &game.arena().hero;
    let share = progress(hero.pose_age, game.tuning().bow_ticks);
    let grip = at + hand(hero.facing, 8.0);
    let item = match tool {
        HeldTool::Lighter => {
            let flame = SpriteFile::Bosses.frame("flame", (share * 2.99) as usize);
            scene.sprite_centered(flame, (at + hand(hero.facing, 19.0)).shifted(0.0, -5.0));
            Item::Lighter
        }
        HeldTool::TapeMeasurer(length) => {
            const NOTCH_PITCH: usize = 4;
            let out = (f32::from(length) / PIXEL as f32 - 8.0).max(0.0) * (1.0 - share * share);
            let tip = grip + heading(hero.facing) * out;
            scene.rect(Rect::spanning(grip, tip).grown(2.5), palette::INK);
            scene.rect(Rect::spanning(grip, tip).grown(1.5), palette::YELLOW);
            for notch in (0..out as u32).step_by(NOTCH_PITCH) {
                scene.rect(Rect::around(tip - heading(hero.facing) * notch as f32, 1.0, 1.0), palette::INK);
            }
            scene.rect(Rect::around(tip, 4.0, 4.0), palette::MIST);
            Item::TapeMeasurer
        }
    };
    scene.sprite_centered(belongings::sprite(game, &scene.skin, item), grip).scale(0.6);
}

/// The blade comes round from the side, is held out, and is drawn back.
fn draw_swing(scene: &mut Scene, hero: &Hero, at: Point, sword: usize, tuning: &Tuning) {
    let blade = SPRITES.get(&format!("sword-{sword}"));
    let facing = hero.facing;
    let age = hero.pose_age;
    if age < tuning.cutting_ticks {
        let arc = scene.sprite_centered(SPRITES.get("swoosh"), at.shifted(0.0, 2.0) + heading(facing) * 17.0);
        arc.turn(facing as u8).opacity(1.2 - progress(age, tuning.cutting_ticks));
    }
    if age < 2 {
        let side = anticlockwise(facing);
        scene.sprite_centered(blade, at + heading(side) * 10.0 + heading(facing) * 6.0).turn(side as u8);
    } else {
        let drawn_back = f32::from(age.saturating_sub(tuning.cutting_ticks + 1)) * 1.5;
        scene.sprite_centered(blade, at + hand(facing, 14.0 - drawn_back)).turn(facing as u8);
    }
}

fn draw_ray(scene: &mut Scene, at: Point, facing: Direction, length: f32, age: u16, tuning: &Tuning) {
    let from = at + hand(facing, 8.0);
    let tip = from + heading(facing) * ((length - 8.0).max(0.0) * progress(age, tuning.ray_ticks / 2));
    let pulse = f32::from(age / 3 % 2) / 2.0;
    for (girth, color) in
        [(2.0 + pulse, palette::GREEN.with_alpha(150)), (1.2, palette::LIGHT_GREEN), (0.5, palette::WHITE)]
    {
        scene.rect(Rect::spanning(from, tip).grown(girth), color);
    }
    scene.sprite_centered(SPRITES.frame("spark", usize::from(age / 3 % 2)), tip).scale(1.5);
}

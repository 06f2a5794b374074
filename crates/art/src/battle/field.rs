//! The upper part of the battle screen: the fighters, their health, and the numbers that fly.

use levelsmith_base::Item;
use levelsmith_battle::{Battle, Choice, Fighter, Happening, Side};

use super::{ItemSprites, PANELS_TOP, SPRITES, draw_fighter_art, signs};
use crate::palette::{self, Rgba};
use crate::{PixelText, Point, Rect, Scene, Sprite};

/// Ticks of a lunge, of the flash that answers it, and of a fall.
const LUNGE: f32 = 10.0;
const FLASH: f32 = 18.0;
const FALL: f32 = 24.0;
/// The share of health at which a gauge turns red.
const LOW_HEALTH: f32 = 0.34;
const ENEMY_PITCH: f32 = 68.0;

pub(super) fn draw(scene: &mut Scene, battle: &Battle, items: ItemSprites) {
    let fight = battle.fight();
    for (index, enemy) in fight.enemies().iter().enumerate().rev() {
        draw_fighter(scene, battle, Side::Enemy(index), &enemy.fighter);
        if enemy.fighter.is_standing() {
            signs::draw_enemy(scene, fight, index, place(battle, Side::Enemy(index)), battle.ticks(), items);
        }
    }
    draw_fighter(scene, battle, Side::Hero, fight.hero());
    for (item, slot) in fight.equipped().zip(0_u8..) {
        scene.sprite(items(item), Point::new(3.0, 40.0 + 18.0 * f32::from(slot)));
    }
    if let Some((menu, cursor)) = battle.menu()
        && let Some(&Choice::Enemy(enemy)) = battle.choices(menu).get(cursor)
    {
        let bob = (battle.ticks() / 15 % 2) as f32 * 2.0;
        let style = PixelText::new(palette::YELLOW).scaled(2.0).centered().outlined();
        scene.pixel_text("↓", place(battle, Side::Enemy(enemy)).shifted(0.0, bob - 39.0), style);
    }
    if let Some((happening, ticks)) = battle.telling() {
        draw_effects(scene, battle, happening, ticks.into(), items);
    }
}

/// The middle of a fighter's portrait at rest.
fn place(battle: &Battle, side: Side) -> Point {
    let Side::Enemy(index) = side else { return Point::new(52.0, 64.0) };
    let from_middle = index as f32 - (battle.fight().enemies().len() as f32 - 1.0) / 2.0;
    Point::new(214.0 + ENEMY_PITCH * from_middle, 62.0)
}

/// Who does it, and to whom.
fn parties(happening: Happening) -> (Option<Side>, Option<Side>) {
    match happening {
        Happening::Strikes { enemy, .. } => (Some(Side::Hero), Some(Side::Enemy(enemy))),
        Happening::Struck { enemy, .. } => (Some(Side::Enemy(enemy)), Some(Side::Hero)),
        Happening::Steals { .. } | Happening::Fizzles(_) => (Some(Side::Hero), None),
        Happening::Suffers { who, .. } | Happening::Afflicted { who, .. } => (None, Some(who)),
        _ => (None, None),
    }
}

fn draw_fighter(scene: &mut Scene, battle: &Battle, side: Side, fighter: &Fighter) {
    let (happening, ticks) = battle.telling().map_or((None, 0.0), |(it, ticks)| (Some(it), f32::from(ticks)));
    let (doer, victim) = happening.map_or((None, None), parties);
    let (who, breath_offset) = match side {
        Side::Hero => (None, 0),
        Side::Enemy(index) => (battle.fight().enemies().get(index).map(|enemy| &enemy.who), 11 * index as u32),
    };
    let opacity = match (happening, side) {
        _ if fighter.is_standing() || victim == Some(side) => 1.0,
        (Some(Happening::Falls { enemy }), Side::Enemy(index)) if enemy == index => 1.0 - ticks / FALL,
        (_, Side::Hero) => 0.4,
        _ => return,
    };
    let forward = if side == Side::Hero { 1.0 } else { -1.0 };
    let lunge = if doer == Some(side) { (LUNGE - (2.0 * ticks - LUNGE).abs()).max(0.0) * 1.6 * forward } else { 0.0 };
    let is_flashing = victim == Some(side) && ticks < FLASH && (ticks / 3.0) as u32 % 2 == 1;
    let breath = ((battle.ticks().wrapping_add(breath_offset)) / 30 % 2) as f32;
    let home = place(battle, side);
    let center = home.shifted(lunge - if is_flashing { 3.0 * forward } else { 0.0 }, breath);
    for (width, height) in [(56.0, 4.0), (44.0, 8.0)] {
        scene.rect(Rect::around(home.shifted(0.0, 32.0), width, height), palette::SHADOW.faded(opacity));
    }
    draw_fighter_art(scene, who, is_flashing, center, 2.0, palette::WHITE.faded(opacity));
    if fighter.is_standing() || side == Side::Hero {
        draw_gauge(scene, fighter, Point::new(home.x, PANELS_TOP - 13.0));
    }
}

/// Health as a bar and in figures, with the statuses above it.
fn draw_gauge(scene: &mut Scene, fighter: &Fighter, center: Point) {
    let (health, most) = fighter.health();
    let bar = Rect::around(center.shifted(0.0, -3.0), 52.0, 4.0);
    let share = f32::from(health) / f32::from(most.max(1));
    scene.rect(bar.grown(1.0), palette::INK);
    let color = if share > LOW_HEALTH { palette::GREEN } else { palette::RED };
    scene.rect(Rect::new(bar.min.x, bar.min.y, (bar.width() * share.min(1.0)).ceil(), bar.height()), color);
    let figures = format!("♥{health}/{most}");
    scene.pixel_text(&figures, Point::new(bar.min.x, center.y + 3.0), PixelText::new(palette::WHITE).outlined());
    signs::draw_statuses(scene, fighter, bar.min.shifted(0.0, -10.0));
}

fn draw_effects(scene: &mut Scene, battle: &Battle, happening: Happening, ticks: f32, items: ItemSprites) {
    let (side, text, color, mark): (Side, String, Rgba, Option<&str>) = match happening {
        Happening::Strikes { enemy, with, damage } => {
            let mark = match with {
                None | Some(Item::IceBoots) => "slash",
                Some(Item::Wand | Item::SuperWand) => "sparkle",
                Some(_) => "burst",
            };
            (Side::Enemy(enemy), damage.to_string(), palette::YELLOW, Some(mark))
        }
        Happening::Struck { is_special, damage, .. } => {
            (Side::Hero, damage.to_string(), palette::LIGHT_RED, Some(if is_special { "burst" } else { "slash" }))
        }
        Happening::Suffers { who, damage, .. } => (who, damage.to_string(), palette::LIGHT_PURPLE, None),
        Happening::Heals { who, health } => (who, format!("+{health}"), palette::LIGHT_GREEN, None),
        Happening::Equips(item) | Happening::Steals { item, .. } => {
            return draw_held_up(scene, battle, items(item), ticks);
        }
        Happening::Defends => return draw_held_up(scene, battle, items(Item::Shield), ticks),
        _ => return,
    };
    let center = place(battle, side);
    if let Some(mark) = mark
        && ticks < FLASH
    {
        scene.sprite_centered(SPRITES.frame(mark, (2.0 * ticks / FLASH) as usize), center).scale(3.0);
    }
    let rise = (34.0 * (1.0 - (1.0 - ticks / 20.0).max(0.0).powi(2))).round();
    let style = PixelText::new(color.faded((60.0 - ticks) / 15.0)).scaled(2.0).centered().outlined();
    scene.pixel_text(&text, center.shifted(0.0, -16.0 - rise), style);
}

fn draw_held_up(scene: &mut Scene, battle: &Battle, item: Sprite, ticks: f32) {
    let at = place(battle, Side::Hero).shifted(40.0, 8.0 - ticks.min(12.0));
    scene.sprite_centered(item, at).scale(2.0);
}

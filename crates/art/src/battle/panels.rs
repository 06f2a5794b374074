//! The lower part of the battle screen: the menu and the message line.

use levelsmith_base::{Button, capitalized};
use levelsmith_battle::{Battle, Choice, Command, Menu};

use super::{ItemSprites, PANELS_TOP, SCREEN};
use crate::dungeon_play::ScreenPart;
use crate::{Align, PixelText, Rect, Scene, Stroke, palette};

const MENU_WIDTH: f32 = 116.0;
const MENU_ROWS: usize = 5;
const LETTERS_A_TICK: usize = 3;
const PADDING: f32 = 7.0;
const PLAIN: PixelText = PixelText::new(palette::WHITE);

pub(super) fn draw(scene: &mut Scene, battle: &Battle, controls: &dyn Fn(Button) -> String, items: ItemSprites) {
    let whole = Rect::new(0.0, PANELS_TOP, SCREEN.width(), SCREEN.height() - PANELS_TOP);
    let Some((menu, cursor)) = battle.menu() else {
        draw_panel(scene, whole);
        if let Some((happening, ticks)) = battle.telling() {
            let message = PLAIN.wrap(&happening.message(battle.fight()), whole.width() - 2.0 * PADDING);
            let typed: String = message.chars().take(LETTERS_A_TICK * usize::from(ticks) + 1).collect();
            scene.pixel_text(&typed, whole.min.shifted(PADDING, PADDING), PLAIN);
        }
        return;
    };
    let list = Rect::new(0.0, PANELS_TOP, MENU_WIDTH, whole.height());
    let help = Rect::new(MENU_WIDTH, PANELS_TOP, whole.width() - MENU_WIDTH, whole.height());
    let choices = battle.choices(menu);
    draw_choices(scene, battle, list, &choices, cursor);
    draw_panel(scene, help);
    if let Some(&choice) = choices.get(cursor) {
        let mut corner = help.min.shifted(PADDING, PADDING);
        if let Choice::Item(item, _) = choice {
            scene.sprite(items(item), corner);
            corner.x += 22.0;
        }
        let advice = PLAIN.wrap(&battle.advice(menu, choice), help.max.x - PADDING - corner.x);
        scene.pixel_text(&advice, corner, PLAIN);
    }
    let hint = PixelText::new(palette::GREY).aligned(Align::Right);
    let reminder = format!("{}: choose   {}: back", controls(Button::Sword), controls(Button::Item));
    scene.pixel_text(&reminder, help.max.shifted(-PADDING, -PADDING - 6.0), hint);
}

fn draw_panel(scene: &mut Scene, rect: Rect) {
    scene.rect(rect.grown(-1.0), palette::NIGHT);
    scene.frame(rect.grown(-1.0), Stroke::new(1.0, palette::SILVER));
}

/// A long menu turns by whole pages, so that its rows stay under a mouse that moves the cursor.
const fn first_shown(cursor: usize) -> usize {
    cursor - cursor % MENU_ROWS
}

fn draw_choices(scene: &mut Scene, battle: &Battle, list: Rect, choices: &[Choice], cursor: usize) {
    draw_panel(scene, list);
    let first = first_shown(cursor);
    let right = PixelText::new(palette::SILVER).aligned(Align::Right);
    for (index, &choice) in choices.iter().enumerate().skip(first).take(MENU_ROWS) {
        let at = list.min.shifted(PADDING, PADDING + (index - first) as f32 * PixelText::LINE_HEIGHT);
        let color = match choice {
            Choice::Command(_, false) => palette::GREY,
            _ if index == cursor => palette::YELLOW,
            _ => palette::WHITE,
        };
        if index == cursor {
            scene.pixel_text("▶", at, PixelText::new(palette::YELLOW));
        }
        scene.pixel_text(&label(battle, choice), at.shifted(8.0, 0.0), PixelText::new(color));
        if let Choice::Item(_, count @ 2..) = choice {
            scene.pixel_text(&count.min(99).to_string(), at.shifted(MENU_WIDTH - 3.0 * PADDING, 0.0), right);
        }
    }
    for (arrow, y, is_more) in [("↑", 0.0, first > 0), ("↓", 40.0, first + MENU_ROWS < choices.len())] {
        if is_more {
            scene.pixel_text(arrow, list.min.shifted(MENU_WIDTH - 5.0, PADDING + y), right);
        }
    }
}

fn label(battle: &Battle, choice: Choice) -> String {
    let name = match choice {
        Choice::Command(Command::Attack, _) => "attack",
        Choice::Command(Command::KeyItem, _) => "key item",
        Choice::Command(Command::Consumable, _) => "consumable",
        Choice::Command(Command::Defend, _) => "defend",
        Choice::Command(Command::Run, _) => "run",
        Choice::Item(item, _) => item.name(),
        Choice::Enemy(enemy) => &battle.fight().enemies()[enemy].who.short_name(),
    };
    capitalized(&name.replace('-', " "))
}

/// Where [`draw_choices`] draws the rows of `menu`, and the arrows to those that are out of sight.
pub(crate) fn menu_parts(battle: &Battle, menu: Menu, cursor: usize) -> Vec<(Rect, ScreenPart)> {
    const ARROW_WIDTH: f32 = 12.0;
    let choices = battle.choices(menu);
    let first = first_shown(cursor);
    let line = |place: usize, left: f32| {
        let top = PANELS_TOP + PADDING - 2.0 + place as f32 * PixelText::LINE_HEIGHT;
        Rect::new(left, top, MENU_WIDTH - 3.0 - left, PixelText::LINE_HEIGHT + 1.0)
    };
    let mut parts = Vec::new();
    for (row, &choice) in choices.iter().enumerate().skip(first).take(MENU_ROWS) {
        parts.push((line(row - first, 3.0), ScreenPart::BattleRow { menu, row, label: label(battle, choice) }));
    }
    let arrows_left = MENU_WIDTH - ARROW_WIDTH;
    if first > 0 {
        parts.push((line(0, arrows_left), ScreenPart::MoreBattleRows { menu, row: first - 1 }));
    }
    if first + MENU_ROWS < choices.len() {
        parts.push((line(MENU_ROWS - 1, arrows_left), ScreenPart::MoreBattleRows { menu, row: first + MENU_ROWS }));
    }
    parts
}

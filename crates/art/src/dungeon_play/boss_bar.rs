//! The name and the health of the boss or a champion, along the bottom wall, where they hide no floor.

use levelsmith_base::{Boss, Button, Name, Species, ThingKind, in_words};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{
    BOSS_ROUNDS, BossMove, CHAMPION_ROUNDS, Enemy, Foe, NamedBoss, PHASE_OF_ROUND, Phase,
};

use super::{Controls, SCREEN, enemies, progress, words};
use crate::palette::{self, Rgba};
use crate::{PixelText, Point, Rect, Scene};

const BOSS_BAR_WIDTH: f32 = 150.0;
const CHAMPION_BAR_WIDTH: f32 = 90.0;
const PLATE_HEIGHT: f32 = 19.0;
/// The colours of a bar's parts, from the first that is lost to the last.
const PHASE_COLORS: [Rgba; 3] = [palette::YELLOW, palette::ORANGE, palette::RED];

/// Its own name, and what it is.
fn title(boss: Boss) -> (&'static str, &'static str) {
    match boss {
        Boss::Watcher => ("Ogleth", "the Watcher"),
        Boss::Wyrm => ("Rimefang", "the Ice Wyrm"),
        Boss::Crab => ("Old Clatter", "the Hermit Crab"),
        Boss::Lich => ("Morvane", "the Lich"),
    }
}

fn champion_name(game: &DungeonGame, champion: &Enemy, species: Species) -> String {
    let home = game.site().fixtures[champion.number as usize].at;
    let thing = game.level().map.rooms[game.site().source].enemies().find(|thing| thing.at == home);
    if let Some(ThingKind::Enemy(Name::Own(name))) = thing.map(|thing| &thing.kind) {
        return format!("{} champion", words::title(name));
    }
    let name = match species {
        Species::Bat => "Duchess Screech",
        Species::Skeleton => "Baron Rattle",
        Species::Archer => "Fletch the Unerring",
        Species::Knight => "Sir Bulwark",
        Species::Wizard => "Magister Vex",
        _ => "King Gloop",
    };
    name.to_owned()
}

fn hint(game: &DungeonGame, boss: Boss, controls: Controls) -> String {
    let bag = &game.arena().bag;
    let weakness = boss.weakness();
    let item = in_words(weakness.name());
    if !bag.has(weakness) {
        return format!("With no {item}, strike it when it tires.");
    }
    if bag.equipment().contains(&weakness) && bag.equipped != Some(weakness) {
        return format!("It dreads your {item}. {} changes items.", controls(Button::NextItem));
    }
    let control = controls(Button::Item);
    match boss {
        Boss::Watcher => format!("Shoot its eye while it is open, with {control}."),
        Boss::Wyrm => format!("Go close when it is up, and melt its ice with {control}."),
        Boss::Crab => format!("When it has crashed, pull its shell off with {control}."),
        Boss::Lich => "Face its bolt, and your shield throws it back.".to_owned(),
    }
}

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, controls: Controls) {
    let arena = game.arena();
    let Some(enemy) = arena.boss().or(arena.enemies.iter().find(|enemy| enemy.champion.is_some())) else { return };
    let health = enemy.health as f32 / enemy.full_health as f32;
    let bar = match (&enemy.named_boss, enemy.foe) {
        (Some(boss), _) => named_bar(game, boss, health, controls),
        (None, Foe::Boss) => Bar::even("The Guardian".to_owned(), BOSS_BAR_WIDTH, 2, health),
        (None, Foe::Minion(species)) => {
            Bar::even(champion_name(game, enemy, species), CHAMPION_BAR_WIDTH, CHAMPION_ROUNDS as usize, health)
        }
    };
    bar.draw(scene, game.tuning().rank(arena.strength));
    if let Some(boss) = enemy.named_boss
        && boss.deed == BossMove::Entrance
        && *game.phase() == Phase::Playing
    {
        draw_banner(scene, boss.name, progress(boss.age, game.tuning().bosses.entrance_ticks));
    }
}

fn named_bar(game: &DungeonGame, boss: &NamedBoss, health: f32, controls: Controls) -> Bar {
    let (name, kind) = title(boss.name);
    let rounds_in = |phase: u8| PHASE_OF_ROUND.iter().filter(|&&other| other == phase).count();
    let (caption, caption_color) = if boss.deed == BossMove::Exposed && boss.round == 0 {
        (format!("It is wide open! Strike with {}.", controls(Button::Sword)), palette::YELLOW)
    } else if boss.hint > 0 {
        (hint(game, boss.name, controls), palette::YELLOW)
    } else {
        (format!("{name} {kind}"), palette::WHITE)
    };
    Bar {
        caption,
        caption_color,
        width: BOSS_BAR_WIDTH,
        phases: (0..PHASE_COLORS.len() as u8).map(|phase| rounds_in(phase) as f32 / BOSS_ROUNDS as f32).collect(),
        health: match boss.deed {
            BossMove::Entrance => progress(boss.age, game.tuning().bosses.entrance_ticks / 2),
            BossMove::Dying => 0.0,
            _ => health,
        },
    }
}

struct Bar {
    caption: String,
    caption_color: Rgba,
    width: f32,
    /// The share of the health that each phase has, from the first.
    phases: Vec<f32>,
    health: f32,
}

impl Bar {
    fn even(caption: String, width: f32, phases: usize, health: f32) -> Self {
        Self { caption, caption_color: palette::WHITE, width, phases: vec![1.0 / phases as f32; phases], health }
    }

    fn draw(&self, scene: &mut Scene, rank: usize) {
        const RANK_WIDTH: f32 = 20.0;
        let style = PixelText::new(self.caption_color).centered();
        let width = (self.width + 2.0 * RANK_WIDTH).max(style.width(&self.caption) + 10.0);
        let plate = Rect::around(Point::new(SCREEN.center().x, SCREEN.max.y - PLATE_HEIGHT / 2.0), width, PLATE_HEIGHT);
        scene.rect(plate, palette::INK.with_alpha(225));
        scene.pixel_text(&self.caption, Point::new(plate.center().x, plate.min.y + 2.0), style);
        let whole = Rect::new(plate.center().x - self.width / 2.0, plate.min.y + 12.0, self.width, 5.0);
        enemies::draw_rank(scene, rank, Point::new(whole.max.x + RANK_WIDTH / 2.0, whole.center().y));
        let health_end = whole.min.x + (self.width * self.health).ceil();
        let mut left = whole.min.x;
        for (share, color) in self.phases.iter().rev().zip(PHASE_COLORS.into_iter().rev()) {
            let part = Rect::new(left, whole.min.y, self.width * share - 2.0, whole.height());
            let filled = (health_end - left).clamp(0.0, part.width());
            scene.rect(part, palette::SLATE);
            scene.rect(Rect::new(left, part.min.y, filled, part.height()), color);
            scene.rect(Rect::new(left, part.min.y, filled, 1.0), palette::GLINT);
            left += self.width * share;
        }
    }
}

/// Its name across the screen, when `share` of its entrance has gone by.
fn draw_banner(scene: &mut Scene, boss: Boss, share: f32) {
    let (name, kind) = title(boss);
    let opacity = (8.0 * share).min(6.0 * (1.0 - share)).min(1.0);
    let band = Rect::new(SCREEN.min.x, 112.0, SCREEN.width(), 36.0);
    scene.rect(band, palette::INK.faded(0.85 * opacity));
    let middle = Point::new(band.center().x, band.min.y);
    let drift = 12.0 * (0.5 - share);
    let large = PixelText::new(palette::YELLOW.faded(opacity)).scaled(2.0).centered();
    scene.pixel_text(name, middle.shifted(drift, 4.0), large);
    scene.pixel_text(kind, middle.shifted(-drift, 24.0), PixelText::new(palette::WHITE.faded(opacity)).centered());
}

//! The turn-based fight, as scenes.

mod backdrop;
mod field;
mod panels;
mod signs;

pub(crate) use panels::menu_parts;

use levelsmith_base::{Button, Item, Theme};
use levelsmith_battle::{Battle, Challenger};
use levelsmith_level::skin::{Part, SpriteRole};

use crate::{Point, Rect, Rgba, Scene, Skin, Sprite, SpriteFile, palette};

const SPRITES: SpriteFile = SpriteFile::Battle;

/// The screen on which a battle is laid out, whatever the size of the dungeon's rooms.
const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
/// Where the field ends and the panels begin.
const PANELS_TOP: f32 = 118.0;
const PORTRAIT_SIDE: f32 = 32.0;

/// The picture of each item, which may be that of a designer's own that acts as it.
type ItemSprites<'a> = &'a dyn Fn(Item) -> Sprite;

/// The battle screen, as large as fits in the middle of `bounds`. `controls` names the key for a button.
pub fn scene(battle: &Battle, bounds: Rect, controls: &dyn Fn(Button) -> String) -> Scene {
    let skin = Skin::built_in();
    scene_with_skin(battle, bounds, controls, skin, Theme::Stone, &|item| skin.item(item))
}

/// The same, in `skin`, before the walls of `theme`.
pub(crate) fn scene_with_skin(
    battle: &Battle,
    bounds: Rect,
    controls: &dyn Fn(Button) -> String,
    skin: &Skin,
    theme: Theme,
    items: ItemSprites,
) -> Scene {
    let mut screen = Scene::with_skin(SCREEN, palette::INK, skin);
    backdrop::draw(&mut screen, theme, battle.ticks());
    field::draw(&mut screen, battle, items);
    panels::draw(&mut screen, battle, controls, items);
    let scale = (bounds.width() / SCREEN.width()).min(bounds.height() / SCREEN.height());
    let place = Rect::around(bounds.center(), SCREEN.width() * scale, SCREEN.height() * scale);
    let mut scene = Scene::new(bounds, palette::INK);
    scene.place(screen, place.min, scale);
    scene
}

/// Adds the portrait of an enemy, or with none the hero's. It is 32 pixels square at a scale of 1.
pub(crate) fn draw_portrait(scene: &mut Scene, who: Option<&Challenger>, center: Point, scale: f32) {
    draw_fighter_art(scene, who, false, center, scale, palette::WHITE);
}

/// A skin's own figure serves as its portrait. A built-in one is drawn as one half and its mirror image.
fn draw_fighter_art(
    scene: &mut Scene,
    who: Option<&Challenger>,
    is_flashing: bool,
    center: Point,
    scale: f32,
    tint: Rgba,
) {
    let shown = |sprite: Sprite| if is_flashing { sprite.silhouette() } else { sprite };
    let own = match who {
        Some(enemy) => scene.skin.figure(SpriteRole::Species, &enemy.name).or(scene.skin.own_species(enemy.species)),
        None => scene.skin.part(Part::Hero),
    };
    if let Some(sprite) = own.map(|figure| figure.still()) {
        let fitting = PORTRAIT_SIDE / sprite.width().max(sprite.height());
        scene.sprite_centered(shown(sprite), center).scale(scale * fitting).tint(tint);
    } else {
        draw_mirrored(scene, shown(SPRITES.get(who.map_or("hero", |enemy| enemy.species.name()))), center, scale, tint);
    }
}

fn draw_mirrored(scene: &mut Scene, half: Sprite, center: Point, scale: f32, tint: Rgba) {
    let width = half.width() * scale;
    let height = half.height() * scale;
    let left = Rect::new(center.x - width, center.y - height / 2.0, width, height);
    scene.sprite_in(half, left).tint(tint);
    scene.sprite_in(half, left.shifted(width, 0.0)).flip_x(true).tint(tint);
}

//! The built-in creatures, things and gates, for a skin that is written out.

use levelsmith_base::{Color, Direction, Item, Role, Species};
use levelsmith_level::skin::{Part, SpriteRole, SpriteRule};
use levelsmith_stage::game::Breed;

use super::layout::{SHEET, SheetLayout};
use super::tile_pixels::{SIDE, TilePixels};
use crate::SpriteFile::{DungeonPlay, Gates, Hazards, Stage};
use crate::{Sprite, sprites};

const GATES: [(Part, &str); 10] = [
    (Part::SmallKeyDoor, "small-key-door"),
    (Part::TollDoor, "toll-door"),
    (Part::BarredDoor, "barred-door"),
    (Part::BarDoor, "bar-door"),
    (Part::LedgeTop, "ledge-top"),
    (Part::LedgeFoot, "ledge-foot"),
    (Part::Barrier, "barrier"),
    (Part::Grille, "gate"),
    (Part::Pit, "pit"),
    (Part::Landing, "landing"),
];
/// Left is the mirror image of right.
const FACINGS: [(Direction, &str); 3] = [(Direction::Down, "down"), (Direction::Up, "up"), (Direction::Right, "side")];

pub(super) fn add_to(layout: &mut SheetLayout) {
    add_things(layout);
    layout.begin_row();
    for (part, name) in GATES {
        add(layout, SpriteRole::Part(part), Gates.frames(name));
    }
    layout.begin_row();
    add_creatures(layout);
    layout.begin_row();
    for part in [Part::Blade, Part::Rockfall, Part::FallingRock, Part::Icicle, Part::Flame, Part::FlameJet] {
        add(layout, SpriteRole::Part(part), Hazards.frames(part.into()));
    }
}

fn add_things(layout: &mut SheetLayout) {
    for &color in Color::ALL {
        add(layout, SpriteRole::Item(color.key_name().to_owned()), &[sprites::key(color)]);
    }
    for &item in Item::ALL {
        add(layout, SpriteRole::Item(item.name().to_owned()), &[sprites::item(item)]);
    }
    for (part, sprite) in [
        (Part::Chalice, sprites::chalice()),
        (Part::Exit, sprites::exit()),
        (Part::Chest, sprites::chest()),
        (Part::OpenChest, sprites::open_chest()),
        (Part::Spawner, sprites::spawner()),
    ] {
        add(layout, SpriteRole::Part(part), &[sprite]);
    }
    add(layout, SpriteRole::Marker("torch".to_owned()), &[sprites::marker("torch")]);
}

fn add_creatures(layout: &mut SheetLayout) {
    let mut hero = rule_for(layout, &[sprites::role(Role::Start)]);
    for (side, view) in FACINGS {
        let steps = rule_for(layout, &DungeonPlay.frames(&format!("hero-{view}"))[..3]).frames;
        hero.facings.insert(side, vec![steps[0], steps[1], steps[0], steps[2]]);
    }
    layout.set_sprite(SpriteRole::Part(Part::Hero), hero);
    for &species in Species::ALL {
        let role = SpriteRole::Species(species.name().to_owned());
        if species == Species::Knight {
            let mut knight = rule_for(layout, &[sprites::species(species)]);
            for (side, view) in FACINGS {
                knight
                    .facings
                    .insert(side, rule_for(layout, &DungeonPlay.frames(&format!("knight-{view}-0"))[..2]).frames);
            }
            layout.set_sprite(role, knight);
        } else {
            add(layout, role, &[sprites::species(species), DungeonPlay.frame(&format!("{species}-0"), 1)]);
        }
    }
    // Some of these take two rows.
    layout.begin_row();
    add(layout, SpriteRole::Part(Part::Boss), &DungeonPlay.frames("boss")[..2]);
    for breed in Breed::ALL {
        add(layout, SpriteRole::Species(breed.name().to_owned()), Stage.frames(breed.name()));
    }
}

fn add(layout: &mut SheetLayout, role: SpriteRole, frames: &[Sprite]) {
    let rule = rule_for(layout, frames);
    layout.set_sprite(role, rule);
}

/// Puts each frame on the least square of tiles that holds it, where it stands at the bottom, in the middle.
fn rule_for(layout: &mut SheetLayout, frames: &[Sprite]) -> SpriteRule {
    const PIXELS: i32 = SIDE as i32;
    let side = u32::from(frames[0].width.max(frames[0].height)).div_ceil(SIDE as u32);
    let mut numbers = Vec::new();
    for &sprite in frames {
        let left = (side as i32 * PIXELS - i32::from(sprite.width)) / 2;
        let top = side as i32 * PIXELS - i32::from(sprite.height);
        numbers.push(layout.add_square(side, |column, row| {
            TilePixels::of_sprite_at(sprite, left - column as i32 * PIXELS, top - row as i32 * PIXELS)
        }));
    }
    SpriteRule { size: [side; 2], ..SpriteRule::new(SHEET, numbers) }
}

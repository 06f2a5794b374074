//! The battle screen, through whole battles.

use levelsmith_art::{Rect, Shape, battle};
use levelsmith_base::{Button, Buttons, Chance, Item, Species};
use levelsmith_battle::{Battle, Challenger, Fight, Hero, Tuning};

#[test]
fn nothing_is_drawn_outside_the_screen_in_any_battle() {
    let bounds = Rect::new(0.0, 0.0, 320.0, 180.0);
    for (seed, pack) in Species::ALL.chunks(3).chain([&[Species::Bat][..]]).enumerate() {
        let mut hero = Hero::new(30, 30, 0);
        hero.bag.extend(Item::ALL.iter().map(|&item| (item, 12)));
        let pack = pack.iter().map(|&species| Challenger::new(species, 9, 2));
        let mut battle =
            Battle::new(Fight::with_tuning(hero, pack, false, Chance::new(seed as u64), &Tuning::REVISION_2));
        let mut buttons = Chance::new(1);
        while battle.spoils().is_none() {
            battle.step(Buttons::from(Button::ALL[buttons.below(5)]));
            let scene = battle::scene(&battle, bounds, &|button| button.to_string());
            for shape in scene.shapes {
                let Shape::Sprite(stamp) = shape else { continue };
                assert_eq!(stamp.rect.union(bounds), bounds, "{:?} in {battle:?}", stamp.rect);
            }
        }
    }
}

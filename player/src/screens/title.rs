//! The main menu.

use levelsmith_art::{PixelText, Point, Rect, Rgba, Scene, palette, sprites};
use levelsmith_base::{Item, Species};

use super::saves::{SAVES, Saves};
use super::{OpenFile, Options};
use crate::frame::{Frame, Screen};
use crate::menu::{Menu, Page, look};
use crate::{campaign, dungeon, pill, stage};

#[derive(Default)]
pub(crate) struct Title {
    menu: Menu,
    had_saves: bool,
}

impl Screen for Title {
    fn show(&mut self, frame: &mut Frame<'_>) {
        // If they cannot be listed, their own screen says why.
        let has_saves = !frame.services.store.names_in(SAVES).is_ok_and(|names| names.is_empty());
        if self.had_saves != has_saves {
            self.had_saves = has_saves;
            self.menu.point_at(0);
        }
        let mut page = self.menu.page("");
        page.announce_as("Title screen: Levelsmith");
        page.picture(logo(frame.time));
        warn_if_nothing_is_saved(&mut page, frame);
        if has_saves {
            if page.button("Continue") {
                frame.push(Saves::default());
            }
            page.icon(sprites::stairs());
            page.hint("Go on with a saved dungeon or campaign.");
        }
        if page.button("Dungeon") {
            frame.push(dungeon::Setup::default());
        }
        page.icon(sprites::chalice());
        page.hint(dungeon::AIM);
        if page.button("Pills") {
            let setup = pill::Setup::new(frame.services);
            frame.push(setup);
        }
        page.icon(pill::icon());
        page.hint("Line up four of a colour to cure the bottle, alone or against a rival.");
        if page.button("Stages") {
            let setup = stage::Setup::new(frame.services);
            frame.push(setup);
        }
        page.icon(sprites::spawner());
        page.hint(stage::AIM);
        if page.button("Campaign") {
            frame.push(campaign::Setup::default());
        }
        page.icon(sprites::item(Item::Map));
        page.hint("One hero's journey through all three games, with a map and a shop.");
        if page.button("Open a file") {
            frame.push(OpenFile::new(frame));
        }
        page.icon(sprites::open_chest());
        page.hint("Play a level, a pack or a replay. You can also drop one on this window.");
        if page.button("Options") {
            frame.push(Options::default());
        }
        page.icon(sprites::item(Item::RpgBoy));
        page.hint("Volume, full screen and controls.");
        if frame.services.can_quit {
            if page.button("Quit") {
                frame.back();
            }
            page.icon(sprites::exit());
        }
        page.show(frame);
    }
}

/// A frame in another site's page may have no storage, and a user no home folder.
pub(super) fn warn_if_nothing_is_saved(page: &mut Page<'_>, frame: &Frame<'_>) {
    if !frame.services.store.is_lasting() {
        page.colored_text("There is no storage here, so nothing is saved.", palette::LIGHT_ORANGE);
    }
}

/// The name in gold, between the hero and a foe.
fn logo(time: f64) -> Scene {
    const NAME: &str = "LEVELSMITH";
    let mut scene = Scene::new(Rect::new(0.0, 0.0, 380.0, 42.0), Rgba::CLEAR);
    let letters = |color| PixelText::new(color).scaled(4.0).centered();
    let top = Point::new(190.0, 5.0);
    for dx in -2..=2 {
        for dy in -2..=5 {
            scene.pixel_text(NAME, top.shifted(dx as f32, dy as f32), letters(palette::INK));
        }
    }
    let layers =
        [(3.0, palette::DEEP_RED), (2.0, palette::DARK_ORANGE), (-1.0, palette::LIGHT_YELLOW), (0.0, palette::YELLOW)];
    for (dy, color) in layers {
        scene.pixel_text(NAME, top.shifted(0.0, dy), letters(color));
    }
    let cast = [(44.0, sprites::hero()), (336.0, sprites::species(Species::Skeleton))];
    for (number, (x, sprite)) in cast.into_iter().enumerate() {
        let bob = ((look::beat(time) / 2 + number) % 2) as f32;
        scene.sprite_centered(sprite, Point::new(x, 20.0 + bob)).scale(2.0);
    }
    scene
}

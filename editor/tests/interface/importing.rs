//! An import shows what a map would give, and clicks say what is solid.

use std::fs;

use egui::{Modifiers, PointerButton};
use serde_json::json;

use crate::user::{CELLAR, User};

/// Imports a map of 9 x 7 with tile 2 in its middle, and tile 3 in its corner on the layer `Rocks`.
fn importing(prepare: impl FnOnce(&User)) -> User {
    let mut user = User::with_text(CELLAR);
    let mut ground = [1; 63];
    ground[31] = 2;
    let mut rocks = [0; 63];
    rocks[0] = 3;
    let layer = |name: &str, data: &[u32]| json!({"name": name, "width": 9, "height": 7, "data": data});
    let map = json!({
        "orientation": "orthogonal", "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "name": "t", "image": "tiles.png", "tilewidth": 8, "tileheight": 8}],
        "layers": [layer("Ground", &ground), layer("Rocks", &rocks)]});
    let path = user.path("a.tmj");
    fs::write(&path, map.to_string()).unwrap();
    prepare(&user);
    user.run("import").choose_file(&path);
    user
}

fn catch_up(user: &mut User) {
    user.step();
    user.wait_until("the new rooms", |user| !user.sees("Working…"));
    user.settle();
}

fn click_the_middle_tile(user: &mut User) {
    let middle = user.find("The map").rect().center();
    user.drag_on_screen(PointerButton::Primary, Modifiers::NONE, &[middle]);
    catch_up(user);
}

/// The marks in the corner and in the middle of the first room.
fn imported_marks(user: &mut User) -> String {
    catch_up(user);
    user.click("Import");
    assert_eq!(user.document().content().noun(), "room set");
    let floor = &user.room(0, 0).floor;
    [Default::default(), floor.size().middle()].map(|tile| floor.mark(tile)).iter().collect()
}

#[test]
fn a_guess_is_shown_and_a_click_on_a_tile_overrules_it() {
    let mut user = importing(|_| {});
    user.expect("Warning: Nothing in the map says which tiles are solid");
    assert!(user.sees(r#""Solid tiles" or "Floor tiles""#) && !user.sees("--solid"));
    user.expect("Rooms: 1, of 9x7 tiles");
    click_the_middle_tile(&mut user);
    assert!(!user.sees("Warning"));
    assert_eq!(imported_marks(&mut user), "#.");
}

#[test]
fn a_click_on_a_layer_makes_it_solid_and_one_on_a_tile_adds_that() {
    let mut user = importing(|_| {});
    assert_eq!(imported_marks(user.click("Rocks")), "#.");
    let mut user = importing(|_| {});
    catch_up(user.click("Rocks"));
    click_the_middle_tile(&mut user);
    assert_eq!(imported_marks(&mut user), "##");
}

#[test]
fn the_next_dungeon_is_built_of_the_imported_rooms() {
    let mut user = importing(|_| {});
    imported_marks(user.click("Rocks"));
    user.expect("Generate builds dungeons of these rooms");
    user.fill("Seed", "1");
    assert!(user.document().level().is_some());
    assert_eq!(user.map().room_size, levelsmith_base::Size::new(9, 7));
}

#[test]
fn typed_options_show_at_once_and_a_refusal_can_be_mended() {
    let mut user = importing(|_| {});
    catch_up(user.fill("Solid tiles", "layer:Rock"));
    user.expect("nothing in the map matches");
    catch_up(user.fill("Solid tiles", "layer:Rocks").fill("Room size", "5x5"));
    user.expect("Rooms: 1, of 5x5 tiles");
    assert_eq!(imported_marks(&mut user), "#.");
}

#[test]
fn the_maps_of_a_folder_make_one_set_with_a_skin_beside_them() {
    let mut user = importing(|user| {
        fs::write(user.path("b.tmj"), fs::read_to_string(user.path("a.tmj")).unwrap().replace("[3,", "[0,")).unwrap();
        let image =
            levelsmith_art::Scene::new(levelsmith_art::Rect::new(0.0, 0.0, 24.0, 8.0), levelsmith_art::palette::GREY);
        fs::write(user.path("tiles.png"), image.to_image(1.0).unwrap().to_png().unwrap()).unwrap();
    });
    imported_marks(user.click("All maps in its folder"));
    assert_eq!(user.map().rooms.len(), 2);
    assert_eq!(user.document().meta().skin, Some(user.path("a-skin.json").display().to_string()));
    assert!(user.path("a-skin.json").is_file() && !user.room(0, 0).decoration.is_empty());
}

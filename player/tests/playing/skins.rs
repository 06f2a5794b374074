//! Games are drawn in the skin that their files name.

use levelsmith_art::{Rect, Rgba, Scene, SkinLoader};
use levelsmith_level::{Pack, Save};

use crate::rig::{CORRIDOR, Rig, level};

/// Writes `name`.json, whose floor is one tile of `side` pixels, and its image.
fn write_skin(rig: &Rig, name: &str, side: u8) {
    let text = format!(
        r#"{{"format": "levelsmith", "version": 2, "kind": "skin", "tiles": {{".": {{"sheet": "s", "tile": 0}}}},
            "sheets": {{"s": {{"image": "{name}.png", "tile": [{side}, {side}]}}}}}}"#
    );
    let tile = Scene::new(Rect::new(0.0, 0.0, side.into(), side.into()), Rgba::hex(0x804020));
    std::fs::write(rig.path(format!("{name}.png")), tile.to_png(1.0).unwrap()).unwrap();
    std::fs::write(rig.path(format!("{name}.json")), text).unwrap();
}

/// The side of the tile of such a skin, if the last frame was painted in one.
fn side_shown(rig: &Rig) -> Option<usize> {
    /// A tile's edges are repeated above and below it on its texture.
    const BORDERS: usize = 2;
    let textures = rig.harness.ctx.tex_manager();
    let heights = rig.harness.output().shapes.iter().filter_map(|clipped| {
        let egui::Shape::Mesh(mesh) = &clipped.shape else { return None };
        Some(textures.read().meta(mesh.texture_id)?.resolution[1] - BORDERS)
    });
    heights.min().filter(|&side| side <= 32)
}

fn corridor_in(skin: &str) -> String {
    CORRIDOR.replace(r#""name": "Corridor""#, &format!(r#""name": "Corridor", "skin": "{skin}""#))
}

#[test]
fn a_level_is_played_in_its_skin_which_follows_its_files_and_its_save() {
    let mut rig = Rig::new();
    write_skin(&rig, "mud", 8);
    rig.open(&corridor_in("mud.json"));
    assert_eq!(side_shown(&rig), Some(8));
    rig.hold(egui::Key::ArrowDown, 20);
    write_skin(&rig, "mud", 12);
    rig.frame(2.0);
    rig.settle();
    assert_eq!(side_shown(&rig), Some(12));
    let mut rig = rig.restart();
    rig.choose("Continue");
    rig.choose("Corridor");
    assert_eq!(side_shown(&rig), Some(12));
}

#[test]
fn the_players_own_choice_of_skin_comes_first() {
    let mut rig = Rig::new();
    write_skin(&rig, "mud", 8);
    write_skin(&rig, "ash", 10);
    let ash = rig.path("ash.json");
    rig.harness.state_mut().use_skin(ash.to_str().unwrap());
    rig.open(&corridor_in("mud.json"));
    assert_eq!(side_shown(&rig), Some(10));
    rig.wait(9);
    rig.tap(egui::Key::Tab);
    assert_eq!(rig.save_replay().level.meta().skin.as_deref(), Some("ash.json"));
}

#[test]
fn a_missing_image_is_named_and_the_level_plays() {
    let mut rig = Rig::new();
    write_skin(&rig, "mud", 8);
    std::fs::remove_file(rig.path("mud.png")).unwrap();
    rig.open(&corridor_in("mud.json"));
    rig.expect("mud.png cannot be opened");
    rig.wait(9);
    assert_eq!(side_shown(&rig), None);
    assert_eq!(rig.recorded(), [(9, vec![])]);
}

#[test]
fn a_pack_is_played_in_the_skin_that_it_carries() {
    let at_home = Rig::new();
    write_skin(&at_home, "mud", 8);
    let mut pack = Pack::new(vec![level(CORRIDOR)]);
    pack.meta.skin = Some("mud.json".to_owned());
    SkinLoader::on_disk().carry(&mut pack, &at_home.path("")).unwrap();
    let mut rig = Rig::new();
    rig.open_file(&pack);
    rig.tap(egui::Key::Enter);
    rig.settle();
    assert_eq!(side_shown(&rig), Some(8));
}

#[test]
fn a_page_plays_a_level_and_a_packs_proof_in_the_skin_that_it_carries() {
    let maker = Rig::new();
    write_skin(&maker, "mud", 8);
    let files = ["mud.json", "mud.png"].map(|name| (name.to_owned(), std::fs::read(maker.path(name)).unwrap()));
    let page_of = |text: &str| {
        let mut contents = crate::pages::contents_of(text);
        contents.files = files.clone().into();
        Rig::page(Some(contents), tempfile::tempdir().unwrap())
    };
    let mut rig = page_of(&corridor_in("mud.json"));
    rig.choose("Play");
    assert_eq!(side_shown(&rig), Some(8));

    let mut pack = Pack::new(vec![level(CORRIDOR)]);
    pack.meta.skin = Some("mud.json".to_owned());
    let mut rig = page_of(&pack.to_text());
    rig.choose("Watch the proof");
    rig.choose("1. Corridor");
    assert_eq!(side_shown(&rig), Some(8));
}

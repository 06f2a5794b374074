//! The generator's panel, the gallery, pins, room sets and packs.

use std::collections::BTreeSet;

use egui::{Modifiers, PointerButton, Shape};
use levelsmith_base::{Span, Style};
use levelsmith_edit::Content;
use levelsmith_level::{Generator, Level, LevelKind, Options, RoomSetChoice, Save, Settings, load};

use crate::user::{CELLAR, User, generated};

fn style_of(level: &Level) -> Style {
    Settings::of(level).options.style()
}

#[test]
fn a_seed_gives_the_level_that_the_library_does_and_undo_covers_it() {
    let mut user = User::with_text(CELLAR);
    let first = generated(LevelKind::Dungeon, 7).to_text();
    assert_eq!(user.choose_classic().fill("Seed", "7").text(), first);
    user.click("What to generate").click("Easy dungeon").click("Generate");
    assert!((12..=16).contains(&user.map().rooms.len()));
    assert_eq!(user.press("Ctrl+Z").text(), first);
}

#[test]
fn adventures_come_first_and_each_seed_draws_its_own_theme() {
    let mut user = User::with_text(CELLAR);
    let mut settings = Settings::new(LevelKind::Dungeon);
    settings.options.set_style(Style::Adventure);
    let generator = Generator::new(&settings, None).unwrap();
    let mut themes = BTreeSet::new();
    for seed in 1..=4_u64 {
        let adventure = generator.generate(&seed.into()).unwrap();
        assert_eq!(user.fill("Seed", &seed.to_string()).text(), adventure.to_text());
        themes.insert(adventure.meta().skin.clone());
    }
    assert!(themes.len() > 1);
    user.click("Generator").click("Copy gen-cli line");
    assert_eq!(user.clipboard, "gen-cli generate dungeon --seed 4 --style adventure --difficulty normal");
}

#[test]
fn choosing_a_skill_proves_the_level_at_that_skill() {
    let mut user = User::with_text(CELLAR);
    assert!(!user.click("Prove").sees("As a casual player"));
    user.click("Casual").expect("As a casual player");
    user.expect("It reacts after 400 ms");
    assert!(!user.click("Perfect").sees("As a casual player"));
}

#[test]
fn settings_are_refused_with_their_cause_saved_and_opened_again() {
    let mut user = User::with_text(CELLAR);
    user.choose_classic().fill("Keys", "99");
    assert!(!user.click("Generate").document().is_dirty());
    user.fill("Keys", "2").fill("Seed", "dragon").click("Copy gen-cli line");
    assert_eq!(user.clipboard, "gen-cli generate dungeon --seed dragon --difficulty normal --keys 2");
    let path = user.path("settings.json");
    let level = user.text();
    user.click("Save settings…").choose_file(&path);
    let Options::Dungeon(saved) = load(&path).unwrap().into_settings().unwrap().options else { panic!("a dungeon's") };
    assert_eq!(saved.keys, Some(Span::exactly(2)));
    assert_eq!(user.fill("Keys", "5").press("Ctrl+O").choose_file(&path).text(), level);
}

#[test]
fn gates_are_generated_from_the_panel_and_named_in_its_line() {
    let mut user = User::with_text(CELLAR);
    user.choose_classic().fill("Small keys", "2").fill("Item gates", "1").fill("Gate items", "hookshot");
    user.fill("One-ways", "1..2").fill("Switches", "1").fill("Seed", "7").click("Copy gen-cli line");
    let flags = "--small-keys 2 --gates 1 --gate-items hookshot --one-ways 1..2 --switches 1";
    assert_eq!(user.clipboard, format!("gen-cli generate dungeon --seed 7 --difficulty normal {flags}"));
    assert_eq!(user.map().doors.iter().filter(|door| door.gate.spends.is_some()).count(), 2);
    assert!(user.text().contains(r#""needs": "hookshot""#));
}

#[test]
fn the_gallery_filters_seeds_and_opens_one() {
    let mut user = User::with_text(CELLAR);
    user.choose_classic().click("Seed gallery").fill("Filter", "clustres=2").expect("clusters");
    user.fill("Filter", "clusters=2");
    let has_two = |level: &Level| level.measures().iter().any(|it| it.name == "clusters" && it.value == 2.0);
    let (first, other) =
        [true, false].map(|it| (1..).find(|&seed| has_two(&generated(LevelKind::Dungeon, seed)) == it).unwrap()).into();
    assert!(egui_kittest::kittest::Queryable::query_by_label(&user.harness, &format!("Seed {other}")).is_none());
    assert_eq!(user.click(&format!("Seed {first}")).text(), generated(LevelKind::Dungeon, first).to_text());
}

#[test]
fn a_click_in_the_plot_opens_that_seed() {
    let mut user = User::with_text(CELLAR);
    user.choose_classic().click("Seed gallery").click("Plot").click("Up").click("loops");
    let plot = user.find("Plot of seeds").rect();
    let center = |shape: &Shape| if let Shape::Circle(circle) = shape { Some(circle.center) } else { None };
    let points = user.harness.output().shapes.iter().filter_map(|it| center(&it.shape)).filter(|&at| plot.contains(at));
    let highest = points.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    user.drag_on_screen(PointerButton::Primary, Modifiers::NONE, &[highest]);
    let loops = |level: &Level| level.measures().iter().find(|it| it.name == "loops").unwrap().value;
    let most = (1..200).map(|seed| loops(&generated(LevelKind::Dungeon, seed))).fold(0.0, f64::max);
    assert!(loops(user.document().level().unwrap()) >= most);
}

#[test]
fn long_work_can_be_cancelled() {
    let mut user = User::with_text(CELLAR);
    user.click("Seed gallery").find("Filter").focus();
    user.step();
    user.harness.event(egui::Event::Text("rooms>99".to_owned()));
    user.wait_until("the search", |user| user.sees("Searching"));
    user.click("Cancel searching").expect("0 found among");
    assert!(!user.sees("among 200"), "it stopped early");
}

#[test]
fn pinned_rooms_outlive_regenerating() {
    for kind in [LevelKind::Dungeon, LevelKind::Stage] {
        let mut user = User::with_generated(kind, 4);
        let room = user.wall_of(5);
        let pinned = user.drag(&[room]).press("P").map().rooms[5].clone();
        let before = user.map().clone();
        user.press("Ctrl+R").expect("Every rule is kept");
        assert!(pinned.pinned && *user.map() != before, "{kind}");
        assert_eq!(user.room(room[0], room[1]).floor, pinned.floor, "{kind}");
    }
}

#[test]
fn only_the_part_that_is_asked_for_is_made_anew() {
    let mut user = User::with_generated(LevelKind::Dungeon, 4);
    let before = user.map().clone();
    user.run("regenerate enemies").expect("Every rule is kept");
    assert!(user.map().rooms.iter().zip(&before.rooms).all(|(new, old)| new.floor == old.floor));
    assert!(user.map().doors == before.doors && user.map().rooms != before.rooms);
}

#[test]
fn a_selected_room_goes_into_a_set_that_the_generator_uses() {
    let mut user = User::with_text(CELLAR);
    user.press("B").drag(&[[1, 0, 0, 0]]).press("V").drag(&[[1, 0, 6, 0]]);
    user.run("add to room set").click("New room set");
    let set = user.path("rooms.json");
    let settings = user.path("settings.json");
    user.fill("Name", "nook").fill("Weight", "3").fill("Tags", "cave, damp").press("Ctrl+S").choose_file(&set);
    let room = load(&set).unwrap().into_room_set().unwrap().rooms.remove(0);
    assert_eq!((&*room.name, room.weight, room.tags.len(), room.spots.len()), ("nook", 3, 2, 2));
    user.click("Generator").click("Room set").click("rooms.json").click("Save settings…").choose_file(&settings);
    assert_eq!(load(&settings).unwrap().into_settings().unwrap().room_set, RoomSetChoice::File("rooms.json".into()));
    assert!(user.click("Generate").map().rooms.iter().any(|room| room.template.as_deref() == Some("nook")));
}

#[test]
fn a_pack_is_built_ordered_edited_and_saved() {
    let mut user = User::with_text(CELLAR);
    let stage = user.path("stage.json");
    let pack = user.path("pack.json");
    generated(LevelKind::Stage, 1).save(&stage).unwrap();
    user.run("add to pack").click("Add a file…").choose_file(&stage).click("Add an open level").click("Add level.json");
    user.click("Move level 2 up").click("Remove level 3").click("Edit level 2").fill("Name", "Cellar").press("Ctrl+S");
    user.press("Ctrl+W").press("Ctrl+S").choose_file(&pack).expect("Every rule is kept");
    let Some(Content::Pack(saved)) = Content::from_text(&std::fs::read_to_string(pack).unwrap()) else {
        panic!("a pack")
    };
    assert!(saved.levels.iter().map(Level::title).eq(["Stage, seed 1", "Cellar"]));
}

#[test]
fn a_generated_campaign_comes_in_either_style_and_an_adventure_names_a_blank_pack() {
    let mut user = User::with_text(CELLAR);
    user.run("new pack").click("Add a generated campaign").click("Adventure campaign");
    assert!(user.document().meta().name.is_some());
    user.click("Add a generated campaign").click("Classic campaign");
    let styles: Vec<Style> = user.document().content().levels().iter().map(style_of).collect();
    assert_eq!(styles, [[Style::Adventure; 7], [Style::Classic; 7]].concat());
}

#[test]
fn the_welcome_screens_examples_are_adventures_unless_asked() {
    let mut user = User::with_text(CELLAR);
    user.run("welcome").click("A small dungeon");
    assert_eq!(style_of(&user.document().content().levels()[0]), Style::Adventure);
    user.run("welcome").click("Classic").click("A small dungeon");
    assert_eq!(style_of(&user.document().content().levels()[0]), Style::Classic);
}

#[test]
fn of_two_equal_levels_in_a_pack_the_one_that_was_opened_is_changed() {
    let mut user = User::with_text(CELLAR);
    user.run("add to pack").click("Add an open level").click("Add level.json");
    user.click("Edit level 2").fill("Name", "Second").press("Ctrl+S").press("Ctrl+W");
    let Content::Pack(pack) = user.document().content() else { panic!("a pack") };
    assert!(pack.levels.iter().map(Level::title).eq(["Dungeon", "Second"]));
}

#[test]
fn a_pack_is_proven_and_exported_whole() {
    let mut user = User::with_text(CELLAR);
    let json = user.path("engine.json");
    let image = user.path("sheet.png");
    user.run("add to pack").click("Prove").expect("The bot won 1 of 1 level.");
    user.run("export json").choose_file(&json).press("Ctrl+Shift+E").click("Export…").choose_file(&image);
    let text = std::fs::read_to_string(json).unwrap();
    assert!(text.contains(r#""kind": "pack""#) && text.contains("derived"));
    assert!(std::fs::read(image).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_name_that_is_declared_in_either_panel_is_the_levels_and_regenerating_places_it() {
    for declares_in_inspector in [true, false] {
        let mut user = User::with_generated(LevelKind::Dungeon, 4);
        if !declares_in_inspector {
            user.click("History").click("Generator");
        }
        user.click("Your own names").fill("New species", "goblin").fill("Weight of goblin", "999");
        assert!(user.document().content().meta().defs.species.contains_key("goblin"));
        for command in ["regenerate enemies", "regenerate unpinned"] {
            let mut things = user.run(command).map().rooms.iter().flat_map(|room| &room.things);
            assert!(things.any(|thing| thing.kind.to_string() == "goblin"), "{command}");
        }
        user.run("copy gen-cli line");
        assert!(user.clipboard.ends_with("--settings settings.json"), "{}", user.clipboard);
    }
}

#[test]
fn the_gen_cli_line_has_a_levels_seed_only_with_that_levels_settings() {
    let mut user = User::with_generated(LevelKind::Dungeon, 42);
    user.click("Generator").expect("generate dungeon --seed 42 --difficulty normal");
    user.fill("Keys", "2").expect("generate dungeon --seed 1 --difficulty normal --keys 2");
    user.click("Stage").expect("generate stage --seed 1");
}

#[test]
fn the_gate_items_of_the_settings_follow_a_renaming_and_its_undoing() {
    let mut user = User::with_generated(LevelKind::Dungeon, 4);
    user.click("Generator").fill("Item gates", "1").fill("Gate items", "grapple").fill("Seed", "4");
    user.click("Your own names").click("Rename grapple").fill("New name of grapple", "rope");
    user.expect("--gate-items rope");
    user.press("Ctrl+Z").expect("--gate-items grapple");
    assert!(!user.press("Ctrl+Y").run("regenerate unpinned").text().contains("grapple"));
}

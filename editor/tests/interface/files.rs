//! Opening, saving, exporting, and never losing work.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use levelsmith_level::{LevelKind, Save};

use crate::user::{CELLAR, User, generated};

fn edited() -> User {
    let mut user = User::with_text(CELLAR);
    user.fill("Name", "Mine");
    user
}

fn backups(user: &User) -> usize {
    let folders = fs::read_dir(user.path("home/recovery")).unwrap().flatten();
    let files = folders.flat_map(|folder| fs::read_dir(folder.path()).unwrap().flatten());
    files.filter(|file| file.path().extension().is_some_and(|it| it == "json")).count()
}

#[test]
fn unsaved_work_is_not_dropped_unasked() {
    let mut user = edited();
    user.press("Ctrl+W").expect("Save the changes?");
    assert!(user.press("Escape").document().is_dirty());
    user.press("Ctrl+Q").click("Save");
    assert!(user.stored("level.json").contains("Mine"));

    let mut user = edited();
    user.press("Ctrl+W").click("Don't save").expect("New dungeon");
    assert_eq!(user.stored("level.json"), CELLAR);
}

#[test]
fn closing_the_window_asks_once() {
    let mut user = edited();
    for _ in 0..2 {
        let window = user.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
        window.events.push(egui::ViewportEvent::Close);
        user.send([]).expect("Save the changes?");
    }
    assert!(!user.click("Cancel").sees("Save the changes?") && user.document().is_dirty());
}

#[test]
fn work_is_recovered_after_a_crash_named_or_not() {
    let mut user = edited();
    let named = user.text();
    let unnamed = user.press("Ctrl+N").drag(&[[1, 1, 1, 1], [3, 1, 1, 1]]).text();
    for _ in 0..4 {
        user.settle();
    }
    user.wait_until("both backups", |user| backups(user) == 2);
    let User { folder, harness, .. } = user;
    drop(harness);

    let mut user = User::start(folder, &[]);
    user.expect("Your work was recovered");
    assert_eq!(user.click("OK").text(), unnamed);
    assert_eq!(user.click("level.json").text(), named);
    user.press("Ctrl+S").press("Ctrl+Q").click("Don't save");
    assert_eq!((user.stored("level.json"), backups(&user)), (named, 0));
}

#[test]
fn a_save_that_fails_says_so_and_offers_another_place() {
    let mut user = edited();
    let gone = user.path("gone/a.json");
    let other = user.path("b.json");
    fs::create_dir(user.path("gone")).unwrap();
    user.press("Ctrl+Shift+S").choose_file(&gone).fill("Name", "Later");
    fs::remove_dir_all(user.path("gone")).unwrap();
    user.press("Ctrl+S").expect("The file was not saved");
    user.click("Save elsewhere…").choose_file(&other);
    assert!(user.stored("b.json").contains("Later") && !user.document().is_dirty());
}

#[test]
fn a_file_that_changes_reloads_if_clean_and_asks_if_not() {
    let mut user = User::with_text(CELLAR);
    let theirs = generated(LevelKind::Dungeon, 1);
    theirs.save(user.path("level.json")).unwrap();
    user.wait_until("the reload", |user| user.document().level() == Some(&theirs));
    user.fill("Name", "Mine");
    fs::write(user.path("level.json"), CELLAR).unwrap();
    user.wait_until("the question", |user| user.sees("The file has changed"));
    user.click("Keep my changes").press("Ctrl+S");
    assert!(user.stored("level.json").contains("Mine"));
}

#[test]
fn comments_are_not_dropped_unasked() {
    let text = format!("// The cellar\n{CELLAR}");
    let mut user = User::with_text(&text);
    user.press("Ctrl+S").click("Cancel");
    assert_eq!(user.stored("level.json"), text);
    user.press("Ctrl+S").click("Save without comments");
    assert_eq!(user.stored("level.json"), user.text());
}

#[test]
fn a_file_that_is_no_level_gets_its_cause() {
    for text in ["", &CELLAR[..200], "[1, 2]"] {
        let mut user = User::with_text(text);
        user.expect("The file cannot be opened");
        user.expect("level.json");
        user.press("Enter").expect("New dungeon");
    }
}

#[derive(Debug)]
pub(crate) struct Dropped(pub(crate) PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens_once() {
    let mut user = User::with_text(CELLAR);
    generated(LevelKind::Stage, 1).save(user.path("stage.json")).unwrap();
    for name in ["stage.json", "level.json", "stage.json"] {
        let file = Arc::new(Dropped(user.path(name)));
        user.harness.input_mut().dropped_files.push(file);
        assert_eq!(user.send([]).document().title(), name);
    }
    assert_eq!(user.press("Ctrl+W").document().title(), "level.json");
    assert!(!user.sees("stage.json"));
}

#[test]
fn each_export_writes_its_file_and_a_tiled_map_comes_back() {
    let mut user = User::with_text(CELLAR);
    let exports = [
        ("json", "a.json", "derived"),
        ("for ldtk", "a.ldtk", "levels"),
        ("dot", "a.dot", "graph"),
        ("for tiled", "a.tmx", "<map"),
    ];
    for (command, name, word) in exports {
        let path = user.path(name);
        user.run(&format!("export {command}")).choose_file(&path);
        assert!(user.stored(name).contains(word), "{name}");
    }
    let image = user.path("a.png");
    let map = user.path("a.tmx");
    let before = user.text();
    user.press("Ctrl+Shift+E").click("Export…").choose_file(&image);
    assert!(fs::read(image).unwrap().starts_with(b"\x89PNG") && user.path("a-tiles.png").exists());
    assert_eq!(user.run("import").choose_file(&map).text(), before);
    assert!(user.document().path().is_none() && user.document().is_dirty());
}

#[test]
fn an_export_is_in_the_documents_skin_and_keeps_the_layers_of_the_map_that_it_replaces() {
    let mut user = User::with_text(&CELLAR.replacen(r#""kind""#, r#""skin": "cave", "kind""#, 1));
    let map = user.path("a.tmx");
    user.run("export for tiled").choose_file(&map);
    assert!(user.stored("a.tmx").contains("a-tiles-main.png") && user.path("a-tiles-main.png").is_file());
    fs::write(&map, user.stored("a.tmx").replace("</map>", r#"<objectgroup id="50" name="notes"/></map>"#)).unwrap();
    user.run("export for tiled").choose_file(&map).click("Replace");
    assert!(user.stored("a.tmx").ends_with("name=\"notes\"/>\n</map>\n"));
}

#[test]
fn another_tiled_map_becomes_a_room_set() {
    let mut user = User::with_text(CELLAR);
    let data: Vec<u8> = (0..50).map(|tile| u8::from(tile == 0 || tile == 6)).collect();
    let map = serde_json::json!({
        "type": "map", "orientation": "orthogonal", "width": 10, "height": 5, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "tiles", "tilecount": 1, "columns": 1, "tilewidth": 16, "tileheight": 16}],
        "layers": [{"type": "tilelayer", "name": "Rocks", "width": 10, "height": 5, "data": data}]});
    let path = user.path("a.tmj");
    fs::write(&path, map.to_string()).unwrap();
    user.run("import").choose_file(&path).fill("Solid tiles", "layer:Rocks").fill("Room size", "5x5");
    user.click("Import");
    user.wait_until("the set", |user| user.document().content().noun() == "room set");
    assert_eq!((user.document().content().noun(), user.map().rooms.len()), ("room set", 2));
    assert_eq!(user.room(0, 0).floor.text_rows().next().unwrap(), "#....");
}

#[test]
fn a_backup_that_failed_is_tried_again() {
    let mut user = User::with_text(CELLAR);
    let folder = fs::read_dir(user.path("home/recovery")).unwrap().next().unwrap().unwrap().path();
    let aside = user.path("aside");
    fs::rename(&folder, &aside).unwrap();
    fs::write(&folder, "in the way").unwrap();
    user.fill("Name", "Mine");
    for _ in 0..4 {
        user.settle();
    }
    user.wait_until("the warning", |user| user.sees("Backups cannot be written"));
    fs::remove_file(&folder).unwrap();
    fs::rename(&aside, &folder).unwrap();
    for _ in 0..6 {
        user.settle();
    }
    user.wait_until("the backup", |user| backups(user) == 1);
}

#[test]
fn a_backup_that_cannot_be_read_is_named_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let ended = folder.path().join("home/recovery/1-0");
    fs::create_dir_all(&ended).unwrap();
    fs::write(ended.join("lock"), "").unwrap();
    fs::write(ended.join("7.json"), "{").unwrap();
    let user = User::start(folder, &[]);
    user.expect("7.json");
    assert!(ended.join("7.json").exists());
}

#[test]
fn two_maps_that_are_dropped_together_both_open() {
    let mut user = User::with_text(CELLAR);
    let maps = ["Attic", "Vault"].map(|name| {
        let path = user.path(&format!("{name}.tmx"));
        user.fill("Name", name).run("export for tiled").choose_file(&path);
        path
    });
    for path in maps {
        user.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    }
    user.send([]).expect("Close Attic");
    user.expect("Close Vault");
}

#[test]
fn save_as_spares_a_file_that_is_open_in_another_tab() {
    let mut user = User::with_text(CELLAR);
    let path = user.path("level.json");
    user.press("Ctrl+N").press("Ctrl+Shift+S").choose_file(&path).click("Replace").expect("That file is open here");
    assert_eq!(user.stored("level.json"), CELLAR);
    assert_eq!(user.document().path(), None);
}

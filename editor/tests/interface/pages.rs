//! A level goes out as a web page, and comes back.

use std::fs;
use std::sync::Arc;

use levelsmith_interchange::page;
use levelsmith_level::{FileKind, Save, read};

use crate::files::Dropped;
use crate::skins::draw_sheet;
use crate::user::{CELLAR, User};

#[test]
fn a_page_comes_back_by_open_import_and_drop_but_is_never_saved_over() {
    let mut user = User::with_text(CELLAR);
    let page = user.path("cellar.html");
    let before = user.text();
    user.click("File").expect("Export as a web page…");
    user.press("Escape").run("web page").choose_file(&page).expect("Wrote");
    assert_eq!(user.press("Ctrl+W").open("cellar.html").text(), before);
    assert!(user.document().path().is_none());
    assert_eq!(user.press("Ctrl+W").run("import").choose_file(&page).text(), before);
    user.press("Ctrl+W").harness.input_mut().dropped_files.push(Arc::new(Dropped(page)));
    assert_eq!(user.send([]).text(), before);

    fs::write(user.path("other.html"), "<html>").unwrap();
    user.open("other.html").expect("no level in this page");
}

#[test]
fn a_page_of_a_level_that_is_not_won_is_written_with_a_warning() {
    let mut user = User::with_text(&CELLAR.replace(r#""keys": ["red"]"#, r#""keys": ["blue"]"#));
    let page = user.path("locked.html");
    user.run("web page").choose_file(&page).expect("The page has no proof of the level.");
    assert!(page.exists());
}

#[test]
fn a_pages_skin_is_unpacked_beside_it_but_not_over_other_art() {
    let mut user = User::with_art();
    fs::write(
        user.path("dressed.json"),
        CELLAR.replacen('{', r#"{"skin": "art/skin.json", "#, 1).replace(": 1,", ": 2,"),
    )
    .unwrap();
    let page = user.path("a.html");
    user.open("dressed.json").run("web page").choose_file(&page);
    let sheet = fs::read(user.path("art/sheet.png")).unwrap();
    fs::remove_dir_all(user.path("art")).unwrap();

    assert_eq!(user.open("a.html").document().meta().skin.as_deref(), Some("a-skin/art/skin.json"));
    assert_eq!(fs::read(user.path("a-skin/art/sheet.png")).unwrap(), sheet);
    draw_sheet(&user.path("a-skin/art/sheet.png"), 0, 9);
    assert_eq!(user.open("a.html").document().meta().skin.as_deref(), Some("a-2-skin/art/skin.json"));
    assert_ne!(fs::read(user.path("a-skin/art/sheet.png")).unwrap(), sheet);
}

#[test]
fn an_opened_replay_gives_a_page_of_the_replay_until_its_level_is_edited() {
    let level = read(CELLAR).unwrap().into_level().unwrap();
    let mut user = User::with_text(CELLAR);
    level.prove(|| true).replay.save(user.path("run.json")).unwrap();
    let exported_kind = |user: &mut User, name: &str| {
        let path = user.path(name);
        user.run("web page").choose_file(&path);
        page::import(&fs::read(path).unwrap()).unwrap().file.kind()
    };
    assert_eq!(exported_kind(user.open("run.json").press("Escape"), "run.html"), FileKind::Replay);
    assert_eq!(exported_kind(user.fill("Name", "Another"), "level.html"), FileKind::Dungeon);
}

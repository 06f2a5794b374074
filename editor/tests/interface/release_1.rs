//! What release 1 stored still opens. The fixtures are as it wrote them, and are never rewritten.

use std::fs;

use crate::user::User;

pub(crate) fn start_with(name: &str, text: &str) -> User {
    let folder = tempfile::tempdir().unwrap();
    let ended_editor = folder.path().join("home/recovery/1-0");
    fs::create_dir_all(&ended_editor).unwrap();
    fs::write(ended_editor.join("lock"), "").unwrap();
    fs::write(folder.path().join("home").join(name), text).unwrap();
    User::start(folder, &[])
}

#[test]
fn its_preferences_give_the_theme_and_the_recent_files() {
    let mut user = start_with("preferences.json", include_str!("../fixtures/release-1/preferences.json"));
    assert_eq!(user.harness.ctx.theme(), egui::Theme::Light);
    user.run("welcome").expect("crypt.json");
}

#[test]
fn its_backup_of_a_document_with_no_file_is_recovered_whole() {
    let backup = include_str!("../fixtures/release-1/backup-unnamed.json");
    let mut user = start_with("recovery/1-0/2.json", backup);
    user.expect("Your work was recovered");
    let stored: serde_json::Value = serde_json::from_str(backup).unwrap();
    assert_eq!(user.click("OK").text(), stored["text"]);
    assert!(user.document().is_dirty() && user.document().path().is_none());
}

/// A backup holds its path in the system's own form.
#[cfg(unix)]
#[test]
fn its_backup_of_a_file_keeps_the_path_and_that_the_file_has_comments() {
    let backup = include_str!("../fixtures/release-1/backup-named.json");
    let user = start_with("recovery/1-0/1.json", backup);
    let stored: serde_json::Value = serde_json::from_str(backup).unwrap();
    assert_eq!(user.text(), stored["text"]);
    assert!(user.document().path().unwrap().ends_with("levels/crypt.json"));
    assert!(user.document().is_dirty() && user.document().has_comments());
}

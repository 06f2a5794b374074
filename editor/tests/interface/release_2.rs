//! What release 2 stored still opens. The fixtures are never rewritten.

use crate::release_1::start_with;

#[test]
fn its_backups_of_a_mission_and_a_skin_are_recovered_whole() {
    for backup in [
        include_str!("../fixtures/release-2/backup-mission.json"),
        include_str!("../fixtures/release-2/backup-skin.json"),
    ] {
        let mut user = start_with("recovery/1-0/1.json", backup);
        user.expect("Your work was recovered");
        let stored: serde_json::Value = serde_json::from_str(backup).unwrap();
        assert_eq!(user.click("OK").text(), stored["text"]);
        assert!(user.document().is_dirty());
    }
}

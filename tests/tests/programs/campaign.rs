//! Campaigns, generated and hand-made, are proven.

use crate::run;

#[test]
fn a_generated_campaign_has_every_kind_and_is_proven() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), "gen-cli generate pack --seed 1 -o pack.json").succeeded();
    let pack = std::fs::read_to_string(folder.path().join("pack.json")).unwrap();
    assert!(["dungeon", "pill", "stage"].iter().all(|kind| pack.contains(&format!(r#""kind": "{kind}""#))));
    assert_eq!(run(folder.path(), "gen-cli validate --play pack.json --json").json()["valid"], true);
}

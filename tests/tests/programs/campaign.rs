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

#[test]
fn the_example_campaign_is_canonical_proven_and_can_be_made_anew() {
    let examples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples");
    run(&examples, "gen-cli fmt . --check").succeeded();
    let report = run(&examples, "gen-cli validate . --play --strict --json").json();
    assert!(report["files"].as_array().unwrap().iter().any(|file| file["path"].to_string().contains("campaign.json")));
    let anew = run(&examples, "gen-cli regenerate campaign.json --room-set cellar-rooms.json").json();
    assert_eq!(anew["levels"].as_array().unwrap().len(), 5);
}

#[test]
fn each_example_mission_is_valid_and_the_bot_wins_its_layouts() {
    let missions = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/missions");
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<_> = std::fs::read_dir(missions).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 3);
    for file in files {
        std::fs::copy(file, folder.path().join("mission.json")).unwrap();
        run(folder.path(), "gen-cli validate mission.json --strict").succeeded();
        run(folder.path(), "gen-cli render mission.json -o mission.svg --force").succeeded();
        for seed in 1..=2 {
            let lay_out = format!("gen-cli generate dungeon --mission mission.json --seed {seed} -o map.json --force");
            run(folder.path(), &lay_out).succeeded();
            run(folder.path(), "gen-cli validate map.json --play").succeeded();
        }
    }
}

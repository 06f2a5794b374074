//! A designer's whole job, by the commands that `examples/README.md` gives for it.

use std::fs;
use std::path::Path;

use crate::{run, run_words};

const DRAWN: [&str; 5] = ["garden.png", "garden.tsx", "rooms.tmx", "rooms-skin.json", "mission.json"];
const MADE: [&str; 5] = ["rooms.json", "dungeon.json", "puzzle.json", "stage.json", "pack.json"];

/// Split as a shell would: what stands between double quotes is one word.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (number, part) in line.split('"').enumerate() {
        if number % 2 == 1 {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
    }
    words
}

#[test]
fn the_gardens_commands_give_its_files_and_prove_them() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples");
    let garden = examples.join("moon-garden");
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for name in DRAWN {
        fs::copy(garden.join(name), folder.join(name)).unwrap();
    }
    let page = fs::read_to_string(examples.join("README.md")).unwrap();
    let mut said = String::new();
    for line in page.lines().filter(|line| line.starts_with("gen-cli ")) {
        said += &run_words(folder, &words(line)).succeeded();
    }
    for name in MADE {
        let [made, kept] = [folder, &garden].map(|folder| fs::read_to_string(folder.join(name)).unwrap());
        assert!(made == kept, "{name} is out of date: run the commands of examples/README.md again");
    }
    assert!(page.contains("--strict --play") && said.contains("All 7 files are valid, and 4 proven"), "{said}");
    run(folder, "gen-cli import garden.html -o from-page.json").succeeded();
    assert_eq!(run(folder, "gen-cli diff pack.json from-page.json --json").json()["same"], true);
}

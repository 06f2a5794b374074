//! What a seed gives is promised, byte for byte. Each hash here is of files that a release wrote.
//!
//! When one has to change, so must the revision of its generator, which every file records.

use levelsmith_base::{Seed, Style, stable_hash};
use levelsmith_dungeon::generate::Part;
use levelsmith_level::{Generator, Level, LevelKind, Pack, Save, Settings, read};

/// The generator of a settings file for `kind` that has these further `fields`.
fn generator(kind: &str, fields: &str) -> Generator {
    let text =
        format!(r#"{{"format": "levelsmith", "version": 1, "kind": "settings", "generator": "{kind}", {fields}}}"#);
    let settings = read(text).expect("it is readable").into_settings().expect("it holds settings");
    Generator::new(&settings, None).expect("the settings can be met")
}

/// The levels of the seeds from 1 to `count`.
fn levels(generator: &Generator, count: u64) -> impl Iterator<Item = Level> {
    (1..=count).map(|seed| generator.generate(&Seed::from(seed)).expect("every seed gives a level"))
}

/// The hash of the files, one after the other.
fn hash(files: impl Iterator<Item = impl Save>) -> String {
    let text: String = files.map(|file| file.to_text()).collect();
    format!("{:016x}", stable_hash(text.as_bytes()))
}

#[track_caller]
fn assert_hashes(kind: &str, cases: &[(&str, &str)]) {
    for (settings, expected) in cases {
        let generator = generator(kind, &format!(r#""settings": {settings}"#));
        assert_eq!(hash(levels(&generator, 10)), *expected, "{kind} with {settings}");
    }
}

#[test]
fn dungeons_are_as_released() {
    assert_hashes(
        "dungeon",
        &[
            (r#"{"difficulty": "easy"}"#, "aa1ac6a7f9270758"),
            (r#"{"difficulty": "normal"}"#, "3d3efbd57ae82113"),
            (r#"{"difficulty": "hard"}"#, "30658216ace3d484"),
            (r#"{"rooms": 300, "room_size": [16, 9]}"#, "eec8a5cef11b0fcc"),
            (r#"{"rooms": 36, "grid": [6, 6], "keys": 8, "clusters": 4}"#, "b893f71e6b8b1c44"),
            (r#"{"room_set": "built-in"}"#, "4c561efd1c96c2e5"),
            (r#"{"room_set": "built-in", "without_tags": ["water"]}"#, "0cd54d768dc00f0d"),
        ],
    );
}

#[test]
fn dungeons_with_declared_names_are_as_released() {
    let fields = r##""settings": {"without_species": ["bat"], "without_items": ["bow"]},
        "defs": {
            "species": {"goblin": {"like": "skeleton", "weight": 3}},
            "items": {"dynamite": {"like": "bombs"}, "lantern": {"weight": 2}},
            "tiles": {"T": {"like": "#"}}
        }"##;
    assert_eq!(hash(levels(&generator("dungeon", fields), 10)), "e40c18054f7908e9");
}

#[test]
fn dungeons_from_rooms_with_movable_blocks_are_as_released() {
    let set = read(include_str!("blocks.json")).unwrap().into_room_set().unwrap();
    let generator = Generator::new(&Settings::new(LevelKind::Dungeon), Some(&set)).unwrap();
    assert_eq!(hash(levels(&generator, 10)), "656d4860c7c46a6d");
}

#[test]
fn dungeons_that_follow_a_mission_stay_as_they_are() {
    let mission = read(include_str!("mission.json")).unwrap().into_mission().unwrap();
    let generator = Generator::new(&Settings::following(mission.into()), None).unwrap();
    assert_eq!(hash(levels(&generator, 10)), "b346c8a7e788becc");
}

#[test]
fn stages_are_as_released() {
    assert_hashes(
        "stage",
        &[
            ("{}", "535928cb4e54a470"),
            (r#"{"rooms": 60, "exit_depth": 12}"#, "a6a275954e730921"),
            (r#"{"tags": ["cover"]}"#, "86001184fcc08292"),
        ],
    );
}

#[test]
fn bottles_are_as_released() {
    assert_hashes(
        "pill",
        &[
            ("{}", "f08c89b92002f664"),
            (r#"{"level": 12}"#, "d7d5482036135b6d"),
            (r#"{"level": 3, "puzzle": 4}"#, "656f4c168f18ea24"),
        ],
    );
}

#[test]
fn packs_are_as_released() {
    let packs = (1..=3).map(|seed| Pack::generate(&Seed::from(seed), Pack::USUAL_LEVELS).unwrap());
    assert_eq!(hash(packs), "30113cff2e67c976");
}

#[test]
fn dungeons_with_gates_are_as_released() {
    let settings = r#"{"small_keys": 3, "gates": 2, "one_ways": 2, "switches": 1}"#;
    assert_hashes("dungeon", &[(settings, "b2b0dc15239470b1")]);
}

#[test]
fn adventures_of_every_kind_are_as_released() {
    assert_hashes(
        "dungeon",
        &[
            (r#"{"style": "adventure", "difficulty": "easy"}"#, "9400feb15438d498"),
            (r#"{"style": "adventure", "difficulty": "normal"}"#, "b06a2e4be4b5dc24"),
            (r#"{"style": "adventure", "difficulty": "hard"}"#, "b62daa9c091b8800"),
        ],
    );
    assert_hashes("stage", &[(r#"{"style": "adventure", "exit_depth": 5}"#, "16541a97635bba71")]);
    assert_hashes(
        "pill",
        &[
            (r#"{"style": "adventure", "level": 12}"#, "0cc565bd0a45b83b"),
            (r#"{"style": "adventure", "puzzle": 3}"#, "d0627165c0cb7d3b"),
        ],
    );
    let pack = Pack::generate_in(Style::Adventure, &Seed::from(1), Pack::USUAL_LEVELS);
    assert_eq!(hash(pack.into_iter()), "4c499f9a343dff4e");
}

/// Five levels, each with one pinned room.
fn pinned_levels(generator: &Generator) -> impl Iterator<Item = Level> {
    levels(generator, 5).map(|mut level| {
        level.map_mut().expect("it has rooms").rooms[3].pinned = true;
        level
    })
}

#[test]
fn regenerating_round_a_pin_is_as_released() {
    for (kind, expected) in [("dungeon", "4d2fa16a8ef103cf"), ("stage", "741a095686a8bce7")] {
        let generator = generator(kind, r#""settings": {}"#);
        let new = pinned_levels(&generator).map(|old| generator.regenerate(&old, &Seed::new("dragon")).unwrap());
        assert_eq!(hash(new), expected, "{kind}");
    }
}

#[test]
fn regenerating_a_part_is_as_released() {
    let generator = generator("dungeon", r#""settings": {}"#);
    let hash_with = |part: fn(&Level) -> Part| {
        hash(pinned_levels(&generator).map(|old| {
            let Level::Dungeon(dungeon) = &old else { panic!("it is no dungeon") };
            Level::from(generator.as_dungeon().unwrap().regenerate(dungeon, part(&old), &Seed::new("dragon")).unwrap())
        }))
    };
    assert_eq!(hash_with(|old| Part::Floor(old.map().unwrap().rooms[7].at)), "0f6895916c10fad9");
    assert_eq!(hash_with(|_| Part::Enemies), "77b4f453b12ff2b6");
    assert_eq!(hash_with(|_| Part::Locks), "8cbb73c1ee0680c6");
}

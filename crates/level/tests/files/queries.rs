//! Queries about measures.

use levelsmith_level::{LevelKind, Query};

use crate::level;

#[test]
fn a_query_means_what_it_says() {
    // The fixture has 8 rooms in 2 clusters, 1 key, and 5 rooms of 8 on its route.
    let measures = level("dungeon").measures();
    for (text, matches) in [
        ("", true),
        ("rooms=8", true),
        ("ROOMS == 8 AND Clusters != 1", true),
        ("rooms>8", false),
        ("rooms>=8, rooms<=8", true),
        ("rooms<8", false),
        ("7 < rooms", true),
        ("keys < clusters", true),
        ("rooms=8..9", true),
        ("rooms = 5 .. 7", false),
        ("route>.6 && route<63%", true),
        ("cracked-walls=1", true),
        ("keys=1 or keys=2 and rooms=0", true),
        ("(keys=1 or keys=2) and rooms=0", false),
        ("not keys=1 or rooms=8", true),
        ("not (keys=1 or rooms=8)", false),
    ] {
        assert_eq!(Query::parse(text, LevelKind::Dungeon).unwrap().matches(&measures), matches, "{text}");
    }
}

#[test]
fn a_bad_query_says_what_was_expected() {
    for (text, words) in [
        ("lops>3", r#"did you mean "loops"? The measures are rooms, "#),
        ("diseases>3", "not a known measure"),
        ("loops", "the end of the query"),
        ("loops => 3", "a measure or a number, but found \">\""),
        ("loops>3 keys=1", "\"and\" or \"or\", but found \"keys\""),
        ("(loops>3", "closing bracket"),
        ("loops>3x", "\"3x\""),
        (&"(".repeat(100_000), "limit of 64"),
    ] {
        let error = Query::parse(text, LevelKind::Dungeon).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn every_level_of_a_kind_has_that_kinds_measures() {
    for kind in LevelKind::ALL {
        let names = |measures: Vec<levelsmith_base::Measure>| measures.iter().map(|it| it.name).collect::<Vec<_>>();
        assert_eq!(names(level(&kind.to_string()).measures()), names(kind.measures()));
    }
}

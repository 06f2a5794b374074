//! Many seeds at once.

use serde_json::Value;

use crate::Desk;

fn seeds_of(record: &str) -> Vec<&str> {
    record.lines().filter(|line| !line.starts_with('#')).map(|line| &line[17..]).collect()
}

#[test]
fn every_kind_passes_with_the_bot_and_without() {
    let desk = Desk::new();
    for (line, count) in [
        ("dungeon --seeds 1..20 --layout-only", 20),
        ("dungeon --seeds 1,dragon --difficulty easy --play --strict", 2),
        ("pill --seeds 1..2 --play", 2),
        ("stage --seeds 1..20 --strict", 20),
    ] {
        let result = desk.json(0, &format!("sweep {line}"));
        assert_eq!([&result["count"], &result["passed"]], [count, count]);
        assert_eq!(result["ticks"].as_u64().is_some_and(|ticks| ticks > 0), line.contains("--play"));
    }
}

#[test]
fn shards_lose_no_seed_and_repeat_none_and_jobs_change_nothing() {
    let desk = Desk::new();
    let sweep = |more: &str| {
        desk.run(0, &format!("sweep pill --seeds a,1..600,b --record record.txt {more}"));
        desk.read("record.txt")
    };
    let whole = sweep("--jobs 1");
    assert_eq!(sweep("--jobs 3"), whole);
    let joined: String = (1..=3).map(|shard| sweep(&format!("--shard {shard}/3"))).collect();
    let [mut all, mut of_shards] = [&whole, &joined].map(|record| seeds_of(record));
    all.sort_unstable();
    of_shards.sort_unstable();
    assert_eq!((all.len(), &all), (602, &of_shards));
    desk.write("joined.txt", joined.replace('\n', "\r\n"));
    desk.run(0, "sweep pill --seeds 1..20,b --expect joined.txt");
}

#[test]
fn a_changed_seed_is_named_kept_and_reproduced() {
    let desk = Desk::new();
    desk.write("seeds.txt", "1\n-a, b\n3\n");
    desk.run(0, "sweep pill --seeds @seeds.txt --record record.txt");
    let result =
        desk.json(1, "sweep pill --seeds @seeds.txt --level 2 --expect record.txt --keep kept --max-failures 2");
    let failures = result["failures"].as_array().unwrap();
    assert_eq!(failures.iter().map(|failure| &failure["seed"]).collect::<Vec<_>>(), ["1", "-a, b"]);
    assert_eq!(result["passed"], 0);
    let again = desk.json(1, failures[1]["reproduce"].as_str().unwrap().strip_prefix("gen-cli ").unwrap());
    assert_eq!(again["failures"][0]["problems"], failures[1]["problems"]);
    assert_eq!(desk.read("kept/pill-1.json"), desk.run(0, "generate pill --seed 1 --level 2").out);
    assert!(
        desk.run(1, "sweep pill --seeds 1,9 --expect record.txt --junit -").out.contains("does not have this seed")
    );
    assert!(desk.run(2, "sweep pill --seeds 1 --record seeds.txt").err.contains("not a record"));
}

#[test]
fn find_gives_the_first_seeds_that_stats_agrees_with() {
    let desk = Desk::new();
    desk.run(0, "generate pill --seeds 1..40 --level 5 -o all");
    let stats = desk.json(0, "stats all");
    let files = (1..).zip(stats["files"].as_array().unwrap());
    let with_pairs = files.filter(|(_, file)| file["measures"]["pairs"].as_u64() >= Some(3));
    let expected: Value = with_pairs.map(|(seed, _): (u32, _)| seed.to_string()).take(3).collect();
    assert_eq!(desk.json(0, "find pill --level 5 --where 'pairs>=3' --count 3 --jobs 2")["seeds"], expected);
    assert_eq!(stats["summary"]["pill"]["measures"]["diseases"]["median"], 20);
    desk.write("found.txt", desk.run(0, "find pill --level 5 --where 'pairs>=3' --count 3").out);
    assert_eq!(desk.json(0, "sweep pill --seeds @found.txt")["count"], 3);
    desk.run(1, "find pill --where 'diseases>99' --seeds 1..9");
}

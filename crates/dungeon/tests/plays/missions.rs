//! Missions are judged and mended as the dungeons that they come from are, and have rules of their own.

use levelsmith_base::{Color, DoorKind, Problem, Role, Rule, Severity, Span, Thing, ThingKind, Tile};
use levelsmith_dungeon::mission::{Link, Mission, Place};

use crate::against_brute_force::tangle;
use crate::sketch::{problems, sketch};

/// The mission of a sketch, whose places are called by their numbers.
fn mission(rooms: &str, ways: &str) -> Mission {
    let mut mission = Mission::of_dungeon(&sketch(rooms, ways));
    for number in 0..mission.places.len() {
        mission.rename_place(&format!("{number},0"), &number.to_string());
    }
    mission
}

fn standing(mission: &Mission) -> Vec<Problem> {
    mission.validate().into_iter().filter(|problem| problem.severity != Severity::Note).collect()
}

fn verdict(mission: &Mission) -> Vec<String> {
    standing(mission).iter().map(|problem| format!("{}: {}", problem.rule, problem.message)).collect()
}

/// Takes the first fix of the first problem that is no waiver, until there is none.
#[track_caller]
fn mend(mission: &mut Mission) {
    for _ in 0..30 {
        let mut fixes = standing(mission).into_iter().flat_map(|problem| mission.fixes(&problem));
        let Some(fix) = fixes.find(|fix| !fix.is_waiver()) else { return };
        fix.apply(mission);
    }
    panic!("fixing does not end: {:?}", verdict(mission));
}

#[test]
fn a_dungeons_mission_has_its_verdict_and_the_same_trap() {
    let mut traps = 0;
    for seed in 0..300 {
        let (rooms, ways) = tangle(seed);
        let of_dungeon = problems(&sketch(&rooms, &ways));
        let mission = mission(&rooms, &ways);
        let of_mission = standing(&mission);
        let summary = |it: &Problem| (it.rule, it.steps.len() + it.mission_steps.len());
        assert!(of_dungeon.iter().map(summary).eq(of_mission.iter().map(summary)), "{rooms:?}, {ways:?}");
        for problem in &of_mission {
            assert!(problem.room.is_none() && !problem.places.is_empty(), "{problem:?}");
            assert!(!problem.message.contains(", 0)"), "{problem}");
            traps += usize::from(problem.rule == Rule::DungeonTrap);
        }
        assert!(!of_mission.is_empty() || mission.winning_moves().is_some(), "{rooms:?}, {ways:?}");
    }
    assert!(traps > 20, "{traps}");
}

#[test]
fn a_trap_names_places_and_is_mended() {
    let mut mission = mission("small-key||", "0-1 spends small-key; 0-2 spends small-key");
    let said = r#"dungeon.trap: Spending the only small key on the door to "1" leaves none for the door to "2""#;
    assert_eq!(verdict(&mission), [said]);
    let trap = &standing(&mission)[0];
    assert_eq!(trap.links, [0]);
    let steps = serde_json::json!([{"do": "take", "name": "small-key"}, {"do": "open", "to": "1"}]);
    assert_eq!(serde_json::to_value(trap).unwrap()["steps"], steps);
    assert_eq!(mission.fixes(trap)[0].label(), r#"Add a small key at "1""#);
    mend(&mut mission);
    assert_eq!((verdict(&mission), mission.places[1].things.len()), (vec![], 1));
}

#[test]
fn each_fault_of_a_mission_is_told_once_and_mended() {
    type Damage = fn(&mut Mission);
    let cases: [(Damage, &str); 12] = [
        (|it| it.places.push(Place::new("1")), r#"mission.places: More than one place is called "1""#),
        (|it| it.links.push(Link::new("1", "cellar")), r#"no place is called "cellar""#),
        (|it| it.links.push(Link::new("1", "1")), r#"mission.places: A link leads from "1" to itself"#),
        (|it| it.links[0].only_from = Some("2".into()), r#"has `only_from` "2", which is neither of its places"#),
        (|it| it.places[0].role = None, "mission.places: No place has the role `start`"),
        (|it| it.places[1].role = Some(Role::Chalice), "mission.places: 2 places have the role `chalice`"),
        (|it| it.places[0].ambush = true, r#"mission.places: The start, "0", has an enemy or an ambush"#),
        (|it| it.links[1].kind = DoorKind::Locked(Color::Red.into()), "has a red lock, but no red key lies in"),
        (|it| it.links[1].kind = DoorKind::Cracked, "is a cracked wall, but no bombs lie in the mission"),
        (
            |it| it.links[1].needs = "bow".parse().ok(),
            "needs `bow`, but no such key, item or switch lies in the mission",
        ),
        (
            |it| it.places.push(Place::new("attic")),
            r#"dungeon.winnable: No link leads from the start's side to "attic""#,
        ),
        (
            |it| it.links[1].only_from = Some("2".into()),
            r#"No play reaches 1 place: from "1", the door to "2" leads only"#,
        ),
    ];
    for (damage, said) in cases {
        let mut mission = mission("||", "0-1; 1-2");
        damage(&mut mission);
        assert!(matches!(&verdict(&mission)[..], [only] if only.contains(said)), "{:?}", verdict(&mission));
        assert_eq!(mission.measures().len(), Mission::default().measures().len());
        mend(&mut mission);
        assert_eq!(verdict(&mission), [""; 0], "{said}");
    }
}

#[test]
fn a_built_in_item_that_is_missing_is_not_taken_for_a_slip() {
    let verdict = verdict(&mission("small-key|", "0-1 if bow"));
    assert!(matches!(&verdict[..], [only] if only.ends_with("lies in the mission")), "{verdict:?}");
}

#[test]
fn the_least_rooms_must_fit_in_a_level() {
    let mut mission = mission("|", "0-1");
    mission.places[0].rooms = Some(Span::new(9_999, u32::MAX));
    assert_eq!(verdict(&mission), [""; 0]);
    mission.places[1].rooms = Some(Span::exactly(2));
    assert_eq!(verdict(&mission), ["mission.places: The places want at least 10001 rooms, and a level holds 10000"]);
}

#[test]
fn two_places_may_have_several_links_with_locks() {
    let mut mission = mission("red-key|", "0-1 red");
    mission.places[1].things.push(Thing::new(Tile::default(), ThingKind::Key(Color::Blue)));
    mission.links.insert(0, Link::new("0", "1"));
    mission.links[0].kind = DoorKind::Locked(Color::Blue.into());
    assert_eq!(verdict(&mission), [""; 0]);
    assert_eq!(mission.walkthrough(), [r#"Take the red key in "0"."#, r#"Take the chalice in "1"."#]);
}

#[test]
fn merging_keeps_the_verdict_and_all_that_both_places_had() {
    let mut merges = 0;
    for seed in 0..200 {
        let (rooms, ways) = tangle(seed);
        let mut mission = mission(&rooms, &ways);
        let summary = |it: &Mission| {
            let things: usize = it.places.iter().map(|place| place.things.len()).sum();
            (Vec::from_iter(standing(it).iter().map(|problem| problem.rule)), things, it.least_rooms())
        };
        let before = summary(&mission);
        while let Some(link) = (0..mission.links.len()).find(|&link| mission.check_merge(link).is_ok()) {
            mission.merge_places(link).unwrap();
            merges += 1;
        }
        assert_eq!(summary(&mission), before, "{rooms:?}, {ways:?}");
    }
    assert!(merges > 100, "{merges}");
}

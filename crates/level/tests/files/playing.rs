//! Replays, seeking, proofs and packs, over every kind of level.

use levelsmith_base::{Button, Buttons, Cell, Input, Outcome, Rule, Seed, Verdict};
use levelsmith_level::dungeon::game::view::Phase;
use levelsmith_level::{AnyFile, Level, Pack, Recorded, Replay, Running, Save, Start, TrapError};

use crate::{WINS_OF_RELEASE_2, level, parse, text};

fn replay(text: String) -> Replay {
    let AnyFile::Replay(replay) = parse(text) else { panic!("not a replay") };
    *replay
}

#[test]
fn the_wins_of_each_release_end_on_the_recorded_tick() {
    for name in ["replay", "won-battle", "won-dungeon", "won-pill", "won-stage"].iter().chain(WINS_OF_RELEASE_2) {
        let replay = replay(text(name));
        assert_eq!(replay.result.unwrap().outcome, Outcome::Won, "{name}");
        assert_eq!(Some(replay.run().unwrap().0), replay.result, "{name}");
        assert_eq!(replay.to_text(), text(name));
    }
}

#[test]
fn the_battle_of_each_release_is_fought_as_it_was() {
    for (name, revision) in [("won-battle", 1), ("won-tactics", 2)] {
        let replay = replay(text(name));
        assert_eq!(replay.revision, revision);
        let mut playback = replay.playback().unwrap();
        let mut ticks_in_battle = 0;
        while !playback.is_finished() {
            playback.step();
            let Running::Dungeon(game) = &playback.game().running else { panic!("not a dungeon") };
            ticks_in_battle += u32::from(matches!(game.phase(), Phase::Battle { .. }));
        }
        assert!(ticks_in_battle > 100, "{name}: {ticks_in_battle}");
    }
}

#[test]
fn a_replay_begins_where_its_start_says() {
    let state = |name| replay(text(name)).game().unwrap().summary();
    assert_eq!(state("replay-of-dungeon")["room"].to_string(), "[2,0]");
    assert_eq!(state("replay-of-dungeon")["keys"].to_string(), r#"["red"]"#);
    assert_eq!(state("replay-of-stage")["room"].to_string(), "[1,0]");
    assert!(state("replay-for-two")["second"].is_object());
}

#[test]
fn a_replay_of_an_unknown_revision_is_not_played_by_other_rules() {
    for name in ["replay", "replay-for-two", "replay-of-dungeon", "replay-of-stage"] {
        let mut replay = replay(text(name));
        replay.revision = 900;
        let cause = replay.run().unwrap_err().to_string();
        assert!(cause.contains("revision 900"), "{name}: {cause}");
        assert!(replay.playback().is_err(), "{name}");
    }
}

#[test]
fn two_players_inputs_run_side_by_side() {
    let left = Input::from(Button::Left);
    let turn = Buttons::from(Button::Right).with(Button::Cw);
    let expected = [(1, left), (1, left.with_second(turn)), (3, Input::default().with_second(turn))];
    assert_eq!(replay(text("replay-for-two")).inputs.runs(), expected);
}

#[test]
fn a_recording_keeps_only_what_its_game_listens_to() {
    let mut recording = Replay::new(level("pill"), Seed::default(), Start::Beginning);
    recording.inputs.push(2, Input::from(Buttons::from(Button::Left).with(Button::Sword)).aimed(45));
    recording.inputs.push(3, Button::Left);
    assert_eq!(replay(recording.to_text()).inputs.runs(), [(5, Button::Left.into())]);
}

#[test]
fn a_proof_of_each_kind_still_wins_after_saving() {
    for name in ["dungeon", "pill", "stage"] {
        let mut level = level(name);
        if let Some(map) = level.map_mut() {
            map.rooms.reverse();
        }
        let attempt = level.prove(|| true);
        assert!(attempt.is_won(), "{name}: {}", attempt.reason);
        let saved = replay(attempt.replay.to_text());
        assert_eq!(saved.result, Some(Recorded::new(Outcome::Won, attempt.ticks())));
        assert_eq!(Some(saved.run().unwrap().0), saved.result, "{name}");
    }
}

#[test]
fn a_proof_can_be_cancelled_and_an_empty_level_cannot_be_won() {
    let mut level = level("dungeon");
    assert_eq!(level.prove(|| false).verdict, Verdict::GaveUp);
    level.map_mut().unwrap().rooms.clear();
    assert_eq!(level.prove(|| true).verdict, Verdict::Impossible);
}

#[test]
fn seeking_anywhere_gives_the_game_that_playing_does() {
    let replay = level("dungeon").prove(|| true).replay;
    let mut playback = replay.playback().unwrap();
    let mut states = vec![playback.game().summary()];
    while !playback.is_finished() {
        playback.step();
        states.push(playback.game().summary());
    }
    let end = playback.length();
    let mut playback = replay.playback().unwrap();
    assert!(end > 610, "it passes two of the kept copies");
    for tick in [601, 0, 300, 299, 310, u64::MAX, 600, end, 1] {
        playback.seek(tick);
        assert_eq!(playback.tick(), tick.min(end));
        assert_eq!(playback.game().summary(), states[tick.min(end) as usize], "tick {tick}");
    }
}

#[test]
fn playback_ends_with_the_game_though_inputs_are_left() {
    let mut replay = replay(text("replay"));
    let end = replay.inputs.ticks();
    replay.inputs.push(100_000, Buttons::NONE);
    let mut playback = replay.playback().unwrap();
    playback.seek(50_000);
    playback.seek(0);
    assert_eq!(playback.length(), end);
}

#[test]
fn a_pack_is_proven_with_the_bosses_of_its_earlier_dungeons() {
    let pack = Pack::new(["dungeon", "pill", "dungeon"].map(level).into());
    let attempts: Vec<_> = pack.prove(|| true).collect();
    assert!(attempts.iter().all(|attempt| attempt.is_won()));
    let last = replay(attempts[2].replay.to_text());
    let Start::Dungeon(start) = &last.start else { panic!("it carries nothing") };
    assert_eq!((start.stats.bosses, start.stats.enemy_level), (1, 1));
    assert_eq!(Some(last.run().unwrap().0), last.result);
}

#[test]
fn a_packs_fingerprint_notices_an_edit_and_a_new_order() {
    let mut pack = Pack::new(["stage", "pill"].map(level).into());
    let first = pack.fingerprint();
    pack.meta.name = Some("Renamed".to_owned());
    assert_eq!(pack.fingerprint(), first);
    pack.levels.reverse();
    let second = pack.fingerprint();
    pack.levels[0].as_pill_mut().unwrap().ticks_per_row = 9;
    assert!(first != second && second != pack.fingerprint());
}

#[test]
fn a_waived_trap_is_played_into_a_replay_that_ends_in_it() {
    let mut trapped = level("gated-dungeon");
    let Level::Dungeon(dungeon) = &mut trapped else { panic!("it is a dungeon") };
    // The room below the start becomes a pit.
    let pit = Cell::new(0, 1);
    dungeon.map.doors[1].gate.only_from = Some(Cell::new(0, 0));
    dungeon.meta.allow = vec![Rule::DungeonTrap];
    // The steps name ways by their place in these lists, which a replay sorts.
    dungeon.map.doors.reverse();
    let attempt = trapped.prove_trap(|| true).unwrap();
    let (end, game) = attempt.replay.run().unwrap();
    assert_eq!((end.outcome, attempt.room), (Outcome::Unfinished, Some(pit)));
    assert_eq!(game.summary()["room"], serde_json::json!([0, 1]));
    assert_eq!(level("pill").prove_trap(|| true), Err(TrapError::NoTrap));
}

#[test]
fn a_start_with_what_gates_ask_for_needs_version_2() {
    let mut start = levelsmith_level::dungeon::game::Start::default();
    start.switches = vec!["tide".to_owned()];
    let written = Replay::new(level("dungeon"), 0.into(), Start::Dungeon(start));
    let text = written.to_text();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap()["version"], 2);
    assert_eq!(replay(text).start, written.start);
}

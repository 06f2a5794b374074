//! Runs, puzzles and races of pills.

use egui::{Event, Key};
use levelsmith_base::{Button, Outcome, Seed};
use levelsmith_level::{Replay, Running, Start};
use levelsmith_pill::game::{Phase, PillGame};
use levelsmith_pill::generate::{Settings, generate};
use levelsmith_pill::{Bottle, bot};
use levelsmith_player::PadButton;

use crate::rig::{ONE_DROP, Rig, level};

const COUNTDOWN_TICKS: u32 = 180;

/// Starts a game of the seed 7, after stepping each of `rows` to its value.
fn start(rig: &mut Rig, rows: &[(&str, &str)]) {
    rig.choose("Pills");
    for &(row, value) in rows {
        for _ in 0..20 {
            if rig.value(row) != value {
                rig.choose(row);
            }
        }
        assert_eq!(rig.value(row), value);
    }
    rig.choose("Seed");
    rig.type_text("7");
    rig.choose("Start");
}

fn started(rows: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::new();
    start(&mut rig, rows);
    rig
}

/// What has been played so far, by way of the pause menu.
fn peek(rig: &mut Rig) -> Replay {
    if !rig.shows("Paused") {
        rig.tap(Key::Escape);
    }
    let replay = rig.save_replay();
    rig.choose("Resume");
    replay
}

fn bottle(rig: &mut Rig) -> Bottle {
    peek(rig).level.as_pill().unwrap().clone()
}

fn game(rig: &mut Rig) -> PillGame {
    let Running::Pill(game) = peek(rig).run().unwrap().1.running else { panic!("it is not a game of pills") };
    game
}

/// Wins a bottle that has just begun, with the bot's presses on the keyboard, and gives the score.
fn win(rig: &mut Rig) -> u64 {
    let keys = [
        (Button::Left, Key::ArrowLeft),
        (Button::Right, Key::ArrowRight),
        (Button::Down, Key::ArrowDown),
        (Button::Drop, Key::Space),
        (Button::Cw, Key::F),
        (Button::Ccw, Key::D),
    ];
    let bottle = bottle(rig);
    let inputs = bot::prove(&bottle, || true).proof.inputs;
    let mut game = PillGame::new(&bottle);
    for &(ticks, input) in inputs.runs() {
        for (button, key) in keys {
            rig.key(key, input.buttons.contains(button));
        }
        rig.wait(ticks);
    }
    rig.go_on();
    levelsmith_base::play(&mut game, &inputs);
    game.summary().score
}

/// Drops pills straight down until the game is over.
fn clog(rig: &mut Rig) {
    for _ in 0..100 {
        if !rig.shows("Go on") {
            rig.hold(Key::Space, 1);
            rig.wait(27);
        }
    }
    rig.go_on();
}

#[test]
fn a_run_starts_at_the_chosen_level_and_speed_and_the_choice_is_kept() {
    let mut rig = started(&[("Style", "Classic"), ("Level", "3"), ("Speed", "Fast")]);
    let played = bottle(&mut rig);
    let made = generate(&Seed::from(7), &Settings::new(3, None)).unwrap();
    assert_eq!((played.rows, played.ticks_per_row), (made.rows, made.ticks_per_row / 2));
    let mut rig = rig.restart();
    rig.choose("Pills");
    assert_eq!([rig.value("Level"), rig.value("Speed")], ["3", "Fast"]);
}

#[test]
fn a_run_goes_on_to_the_next_level_and_its_score_is_kept() {
    let mut rig = started(&[]);
    let score = win(&mut rig);
    assert_eq!((bottle(&mut rig).level, bottle(&mut rig).diseases().count()), (2, 8));
    clog(&mut rig);
    rig.expect("A new high score!");
    let total = score + rig.save_replay().run().unwrap().1.summary()["score"].as_u64().unwrap();
    rig.choose("Try again");
    assert_eq!(bottle(&mut rig).level, 1);

    let mut rig = rig.restart();
    rig.choose("Pills");
    rig.choose("High scores");
    rig.expect("1. Level 2, normal");
    rig.expect(&total.to_string());
    assert!(!rig.shows("2. Level"));
}

#[test]
fn a_bottle_from_a_file_leads_on_and_closing_the_window_keeps_the_score() {
    let mut rig = Rig::playing(&ONE_DROP.replace(r#""pills": ["rb"]"#, r#""deal": "1""#));
    win(&mut rig);
    assert_eq!(bottle(&mut rig).level, 2);
    let mut rig = rig.restart();
    rig.choose("Pills");
    rig.choose("High scores");
    rig.expect("700");
}

#[test]
fn r_restarts_a_puzzle_and_nothing_else() {
    for (mut rig, ticks) in [(Rig::playing(ONE_DROP), 0), (started(&[]), 9)] {
        rig.hold(Key::ArrowLeft, 9);
        rig.tap(Key::R);
        assert_eq!(peek(&mut rig).inputs.ticks(), ticks);
    }
}

#[test]
fn each_puzzle_has_a_pill_more_and_a_lost_one_can_be_tried_again() {
    let mut rig = started(&[("Game", "Puzzles")]);
    assert_eq!(bottle(&mut rig).pills.unwrap().len(), 2);
    win(&mut rig);
    let second = bottle(&mut rig);
    assert_eq!(second.pills.as_ref().unwrap().len(), 3);
    clog(&mut rig);
    rig.expect("Not solved");
    rig.choose("Try again");
    assert_eq!(bottle(&mut rig), second);
}

#[test]
fn the_adventure_style_comes_first() {
    let mut rig = started(&[]);
    assert!(bottle(&mut rig).meta.name.is_some_and(|name| name.starts_with("The ")));
}

#[test]
fn a_race_counts_down_at_its_start_and_after_a_pause_and_always_shows_the_keys() {
    let mut rig = started(&[("Game", "Two players")]);
    for played in [10, 20] {
        rig.expect("Get ready: 3");
        rig.tap(Key::Space);
        rig.wait(COUNTDOWN_TICKS - 1);
        rig.expect("Get ready: 1");
        rig.wait(11);
        assert!(!rig.shows("Get ready"));
        rig.expect("Player 1: A Left, D Right, S Down, Space Drop, W Turn right, Q Turn left");
        rig.expect("Player 2: ← Left, → Right, ↓ Down, Enter Drop, ↑ Turn right");
        assert_eq!(peek(&mut rig).inputs.runs(), [(played, levelsmith_base::Input::default())]);
    }
}

/// A puzzle that is won by dropping each pill where it enters.
fn two_drops() -> Rig {
    let mut puzzle = Bottle::new(1);
    let mut lines = vec!["........"; 14];
    lines.extend(["...RB..."; 2]);
    puzzle.rows = levelsmith_pill::Rows::parse(&lines).unwrap();
    puzzle.pills = Some(vec!["rb".parse().unwrap(); 2]);
    let mut rig = Rig::new();
    rig.open_file(&levelsmith_level::Level::Pill(puzzle));
    rig
}

fn place(rig: &mut Rig, keys: &[Key]) {
    for &key in keys.iter().chain(&[Key::Space]) {
        rig.hold(key, 1);
        rig.wait(1);
    }
    rig.wait(45);
}

/// Lets frames, but no time, pass until the search for a hint has ended.
fn wait_for_hint(rig: &mut Rig) {
    for _ in 0..10_000 {
        rig.frame(0.0);
        if !rig.shows("Let me think") {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

#[test]
fn undo_takes_pills_back_even_after_a_loss_and_the_replay_is_the_line_that_stands() {
    let mut rig = two_drops();
    place(&mut rig, &[Key::ArrowLeft]);
    place(&mut rig, &[]);
    rig.expect("Not quite! Undo with Z");
    rig.tap(Key::Z);
    assert_eq!(game(&mut rig).summary().pills, 1);
    rig.choose("Undo");
    assert_eq!(peek(&mut rig).inputs.ticks(), 0);
    place(&mut rig, &[]);
    place(&mut rig, &[Key::ArrowRight]);
    rig.tap_pad(PadButton::LeftBumper);
    place(&mut rig, &[]);
    rig.tap(Key::Z);
    rig.go_on();
    let replay = rig.save_replay();
    let (ending, _) = replay.run().unwrap();
    assert_eq!((ending.outcome, Some(ending)), (Outcome::Won, replay.result));
    assert_eq!(replay.inputs.iter().filter(|input| !input.buttons.is_empty()).count(), 2);
}

#[test]
fn a_hint_shows_a_place_or_says_to_undo() {
    let mut rig = two_drops();
    rig.tap(Key::H);
    wait_for_hint(&mut rig);
    rig.expect("The falling pill goes in the green frame.");
    place(&mut rig, &[Key::ArrowLeft]);
    assert!(!rig.shows("green frame"));
    rig.choose("Hint");
    wait_for_hint(&mut rig);
    rig.expect("There is no solution from here. Undo with Z.");
    rig.tap_pad(PadButton::LeftBumper);
    rig.tap_pad(PadButton::RightBumper);
    wait_for_hint(&mut rig);
    rig.expect("green frame");
}

#[test]
fn a_stored_key_is_not_taken_by_undo() {
    let folder = tempfile::TempDir::new().unwrap();
    let settings =
        r#"{"format": "levelsmith-player", "version": 1, "data": {"bindings": {"pill": {"pause": ["key:Z"]}}}}"#;
    std::fs::create_dir(folder.path().join("store")).unwrap();
    std::fs::write(folder.path().join("store/settings.json"), settings).unwrap();
    let mut rig = Rig::in_folder(folder);
    rig.open(ONE_DROP);
    rig.tap(Key::Z);
    for row in ["Options", "Controls"] {
        rig.choose(row);
    }
    assert_eq!(rig.value("Undo in a puzzle"), "Backspace, LB");
}

#[test]
fn two_players_share_one_keyboard() {
    let mut rig = started(&[("Game", "Two players")]);
    rig.wait(COUNTDOWN_TICKS);
    rig.key(Key::A, true);
    rig.hold(Key::ArrowRight, 2);
    let column = |player: &levelsmith_pill::game::Player| match player.phase() {
        Phase::Falling(falling) => falling.pose.cells()[0].x,
        other => panic!("{other:?}"),
    };
    assert_eq!(game(&mut rig).players().iter().map(column).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn the_computer_wins_a_match_through_buttons_that_replay() {
    let mut rig = started(&[("Game", "Against computer"), ("Computer", "Hard")]);
    for _round in 0..2 {
        for _ in 0..60 {
            if !rig.shows("Go on") {
                rig.wait(56);
            }
        }
        rig.go_on();
    }
    rig.expect("Computer wins!");
    let replay = rig.save_replay();
    assert_eq!(replay.start, Start::Versus);
    assert_eq!(replay.run().unwrap().1.summary()["second"]["diseases"], 0);
}

#[test]
fn a_pill_falls_as_fast_on_a_144_hz_screen_and_no_key_sticks_when_the_focus_goes() {
    let puzzle = level(&ONE_DROP.replace("60", "10"));
    for rate in [60, 144] {
        let mut rig = Rig::new();
        rig.open_file(&puzzle);
        rig.key(Key::ArrowRight, true);
        rig.wait(1);
        for has_focus in [false, true] {
            rig.send(Event::WindowFocused(has_focus));
            rig.settle();
        }
        rig.choose("Resume");
        for _ in 0..rate {
            rig.frame(1.0 / f64::from(rate));
        }
        let Phase::Falling(falling) = game(&mut rig).players()[0].phase() else { panic!("the pill is still falling") };
        assert_eq!(falling.pose.cells()[0], [4, 6].into(), "at {rate} frames a second");
    }
}

#[test]
fn r_starts_a_lost_puzzle_again_from_the_menu_at_its_end() {
    for (mut rig, title) in [(started(&[("Game", "Puzzles")]), "Not solved"), (Rig::playing(ONE_DROP), "Game over")] {
        rig.hold(Key::ArrowRight, 30);
        clog(&mut rig);
        rig.expect(title);
        rig.tap(Key::R);
        assert!(!rig.shows(title));
        assert_eq!(peek(&mut rig).inputs.ticks(), 0);
    }
}

#[test]
fn a_run_asks_before_it_is_quit_or_started_again() {
    let mut pressed_in = started(&[]);
    pressed_in.hold(Key::ArrowLeft, 2);
    let mut at_second_bottle = started(&[]);
    win(&mut at_second_bottle);
    for mut rig in [pressed_in, at_second_bottle] {
        rig.tap(Key::Escape);
        for row in ["Start again", "Quit"] {
            rig.choose(row);
            rig.choose("No, go back");
        }
        rig.choose("Quit");
        rig.choose("Yes, quit");
        rig.expect("High scores");
    }
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_asks_before_it_ends_a_run() {
    let mut rig = Rig::playing(&ONE_DROP.replace(r#""pills": ["rb"]"#, r#""deal": "1""#));
    win(&mut rig);
    let other = rig.path("other.json");
    std::fs::write(&other, ONE_DROP).unwrap();
    for answer in ["No, go back", "Yes, open it"] {
        rig.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(other.clone())));
        rig.settle();
        rig.expect("The run ends here.");
        rig.choose(answer);
    }
    assert!(bottle(&mut rig).pills.is_some(), "the puzzle is being played");
}

#[test]
fn closing_the_window_asks_once_before_it_ends_a_run() {
    let refuses_to_close = |rig: &mut Rig| {
        let mut input = egui::RawInput::default();
        input.viewports.entry(egui::ViewportId::ROOT).or_default().events.push(egui::ViewportEvent::Close);
        let player = rig.harness.state_mut();
        let mut output = egui::Context::default().run_ui(input, |ui| {
            eframe::App::logic(player, ui.ctx(), &mut eframe::Frame::_new_kittest());
        });
        output.textures_delta.clear();
        rig.settle();
        output.viewport_output[&egui::ViewportId::ROOT].commands.contains(&egui::ViewportCommand::CancelClose)
    };
    assert!(!refuses_to_close(&mut started(&[])), "nothing has been played");
    let mut rig = started(&[]);
    rig.hold(Key::ArrowLeft, 2);
    assert!(refuses_to_close(&mut rig));
    rig.choose("No, go back");
    rig.expect("Resume");
    assert!(refuses_to_close(&mut rig));
    rig.expect("This game cannot be continued later.");
    assert!(!refuses_to_close(&mut rig));
}

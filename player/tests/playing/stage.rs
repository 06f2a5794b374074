//! Runs of stages.

use egui::{Event, Key, pos2};
use levelsmith_base::{Bot, Button, Buttons, Game, Input, Inputs, Outcome, Seed, Style};
use levelsmith_level::{Generator, LevelKind, Replay, Running, Settings, Start};
use levelsmith_stage::bot::StageBot;
use levelsmith_stage::game::StageGame;

use crate::rig::Rig;

/// One room: the hero, an exit four tiles to the right, and two spawners.
pub(crate) const YARD: &str = r#"{"format": "levelsmith", "version": 1, "kind": "stage", "grid": [1, 1], "room_size": [13, 5],
  "exit_depth": 0,
  "rooms": [{"at": [0, 0], "role": "start",
    "tiles": [".............", ".............", ".............", ".............", "............."],
    "things": [{"at": [0, 0], "type": "spawner"}, {"at": [10, 2], "type": "exit"}, {"at": [0, 4], "type": "spawner"}]}]}"#;

fn game_of(replay: &Replay) -> StageGame {
    let Running::Stage(game) = replay.run().unwrap().1.running else { panic!("not a stage") };
    game
}

fn so_far(rig: &mut Rig) -> Replay {
    rig.tap(Key::Escape);
    rig.save_replay()
}

fn card(rig: &Rig) -> Option<String> {
    rig.labels().into_iter().find(|label| label.contains(": ") && label.ends_with('.'))
}

/// Stands still, choosing upgrades, until the run ends.
fn die(rig: &mut Rig) {
    for _ in 0..400 {
        if rig.shows("Go on") {
            return rig.choose("Go on");
        }
        rig.key(Key::Num1, true);
        rig.key(Key::Num1, false);
        rig.wait(56);
    }
    panic!("the hero is still alive");
}

#[test]
fn the_hero_walks_as_far_in_a_second_at_any_frame_rate() {
    let walked = |frames: u32| {
        let mut rig = Rig::playing(YARD);
        rig.key(Key::A, true);
        for _ in 0..frames {
            rig.frame(1.0 / f64::from(frames));
        }
        game_of(&so_far(&mut rig)).hero().at
    };
    let start = game_of(&so_far(&mut Rig::playing(YARD))).hero().at;
    assert_eq!([20, 60, 144].map(|frames| (start.x - walked(frames).x + 512) / 1024), [5; 3]);
    assert!(walked(20).x.abs_diff(walked(144).x) < 100, "more than a tick apart");
}

#[test]
fn the_cursor_aims_and_a_click_takes_an_upgrade() {
    let mut rig = Rig::playing(YARD);
    rig.send(Event::PointerMoved(pos2(648.0, 700.0)));
    for _ in 0..200 {
        rig.wait(if card(&rig).is_none() { 14 } else { 0 });
    }
    let label = card(&rig).unwrap();
    rig.choose(&label);
    rig.wait(28);
    let replay = so_far(&mut rig);
    assert_eq!(replay.inputs.iter().nth(30).unwrap().aim, 90);
    let taken: Vec<_> = game_of(&replay).growth().upgrades.keys().map(|upgrade| upgrade.title()).collect();
    assert_eq!(taken, [label.split(':').next().unwrap()]);
}

#[test]
fn the_arrows_and_enter_take_an_upgrade() {
    let mut rig = Rig::playing(YARD);
    for _ in 0..200 {
        rig.wait(if card(&rig).is_none() { 14 } else { 0 });
    }
    for key in [Key::ArrowLeft, Key::ArrowLeft, Key::Enter] {
        rig.tap(key);
        rig.wait(3);
    }
    let replay = so_far(&mut rig);
    assert!(replay.inputs.iter().any(|input| input.buttons.contains(Button::Choose2)));
    assert_eq!(game_of(&replay).growth().upgrades.len(), 1);
}

#[test]
fn a_stage_says_what_aims() {
    let mut rig = Rig::playing(YARD);
    rig.expect("Mouse Aim");
    rig.tap_pad(levelsmith_player::PadButton::Left);
    rig.expect("Right stick Aim");
}

#[test]
fn a_designers_stage_leads_on_to_a_harder_one() {
    // With no spawner there is no warden.
    let mut rig = Rig::playing(&YARD.replace("spawner", "chest"));
    rig.hold(Key::D, 60);
    rig.go_on();
    rig.choose("Replay, or quit");
    assert_eq!(game_of(&rig.save_replay()).outcome(), Outcome::Won);
    rig.choose("Next stage");
    let game = game_of(&so_far(&mut rig));
    assert_eq!((game.summary().stage, game.world().stage().exit_depth), (2, 6));
}

/// Keys with which the bot, never aiming, wins the first stage of `seed`.
fn win(rig: &mut Rig, seed: &Seed) {
    const KEYS: [(Button, Key); 7] = [
        (Button::Up, Key::W),
        (Button::Down, Key::S),
        (Button::Left, Key::A),
        (Button::Right, Key::D),
        (Button::Choose1, Key::Num1),
        (Button::Choose2, Key::Num2),
        (Button::Choose3, Key::Num3),
    ];
    let mut settings = Settings::new(LevelKind::Stage);
    settings.options.set_style(Style::Adventure);
    let level = Generator::new(&settings, None).unwrap().generate(seed).unwrap();
    let mut game = game_of(&Replay::new(level, seed.clone(), Start::Beginning));
    let mut bot = StageBot::default();
    let mut inputs = Inputs::default();
    let mut held = Buttons::NONE;
    while game.outcome() == Outcome::Unfinished {
        let input = Input::from(bot.next_input(&game).unwrap().buttons.without(Button::Swap));
        game.step(input);
        inputs.push(1, input);
    }
    for &(ticks, Input { buttons, .. }) in inputs.runs().iter().chain(&[(1, Input::default())]) {
        let changes = KEYS.into_iter().filter(|&(button, _)| held.contains(button) != buttons.contains(button));
        for (button, key) in changes {
            rig.key(key, buttons.contains(button));
        }
        held = buttons;
        rig.wait(ticks);
    }
}

#[test]
fn a_run_is_kept_between_stages_and_ended_by_death() {
    let mut rig = Rig::new();
    rig.choose("Stages");
    rig.tap(Key::ArrowDown);
    rig.tap(Key::ArrowDown);
    rig.type_text("3");
    rig.send(Event::PointerGone);
    rig.tap(Key::Enter);
    win(&mut rig, &Seed::from(3));
    // The window is closed in the middle of the exit's animation.
    let mut rig = rig.restart();
    rig.choose("Stages");
    assert!(rig.value("Continue").starts_with("stage 2, level "), "{}", rig.value("Continue"));
    rig.choose("Start");
    rig.expect("will replace the saved one");
    rig.choose("No, go back");
    rig.choose("Continue");
    rig.choose("Next stage");
    rig.tap(Key::Escape);
    rig.choose("Start again");
    rig.choose("No, go back");
    rig.choose("Resume");
    die(&mut rig);
    for text in ["Your best run", "Kills", "Damage dealt", "Damage taken", "Gold", "Time", "Depth", "New run"] {
        rig.expect(text);
    }
    rig.choose("Quit");
    rig.expect("Best run");
    assert!(!rig.shows("Continue"));
}

/// A player whose store holds a run before its second stage, with `fields` added to what release 1 saved.
fn with_saved_run(fields: &str) -> Rig {
    let rig = Rig::new();
    let start = r#"{"stage": 2, "growth": {"level": 4, "gold": 100, "wounds": 30, "upgrades": {"might": 3}}}"#;
    let data = format!(r#"{{"unfinished": {{"seed": "3", "start": {start}{fields}}}, "best": null}}"#);
    let file = format!(r#"{{"format": "levelsmith-player", "version": 1, "data": {data}}}"#);
    std::fs::create_dir_all(rig.path("store")).unwrap();
    std::fs::write(rig.path("store/stage-runs.json"), file).unwrap();
    continued(rig)
}

fn continued(rig: Rig) -> Rig {
    let mut rig = rig.restart();
    rig.choose("Stages");
    rig.choose("Continue");
    rig
}

#[test]
fn a_run_of_release_1_goes_on_in_its_revision_and_style() {
    let mut rig = with_saved_run("");
    let replay = so_far(&mut rig);
    assert_eq!((replay.revision, &replay.level.meta().skin), (1, &None));
    assert_eq!(replay.level.meta().origin.as_ref().unwrap().seed, Seed::new("3-2"));
    for figure in ["Strength 17", "Health 70", "Crit damage 200%", "Cooldown rate 100%", "Level 4", "Experience 0/21"] {
        rig.expect(figure);
    }
}

#[test]
fn a_purchase_is_saved_at_once_and_is_in_the_next_stages_replay() {
    let mut rig = with_saved_run(r#", "revision": 2, "style": "adventure""#);
    let price: u32 = rig.value("Rest").trim_end_matches(" gold").parse().unwrap();
    for _ in 0..3 {
        rig.tap(Key::ArrowDown);
    }
    rig.expect("Health 70→100");
    rig.choose("Rest");
    let mut rig = continued(rig);
    assert!(!rig.is_enabled("Rest"));
    rig.choose("Next stage");
    let replay = so_far(&mut rig);
    let game = game_of(&replay);
    assert_eq!((game.health(), game.growth().gold), (100, 100 - price));
    assert!(replay.level.meta().skin.is_some());

    rig.choose("Resume");
    die(&mut rig);
    rig.choose("New run");
    let new = so_far(&mut rig);
    assert_eq!(game_of(&new).summary().stage, 1);
    assert!(new.seed != replay.seed && new.level.meta().skin.is_some());
}

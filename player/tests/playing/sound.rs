//! What is heard.

use egui::Key;
use levelsmith_base::Cell;
use levelsmith_level::{Generator, LevelKind, Replay, Settings, Start};
use levelsmith_player::Mixer;

use crate::rig::{CORRIDOR, ONE_DROP, Rig, level};

const RATE: u32 = 8000;

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
    assert!(mixer.render(&mut samples, RATE));
    samples
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn mixer_of(rig: &mut Rig) -> Mixer {
    let mixer = rig.harness.state_mut().take_sound();
    rig.settle();
    mixer
}

fn watching(level: levelsmith_level::Level, start: Start) -> Rig {
    let mut replay = Replay::new(level, 0.into(), start);
    let mut rig = Rig::new();
    replay.inputs.push(600, levelsmith_base::Buttons::NONE);
    rig.open_file(&replay);
    rig.wait(30);
    rig
}

fn in_room(level: &str, x: i32) -> Rig {
    let mut start = levelsmith_dungeon::game::Start::default();
    start.room = Some(Cell::new(x, 0));
    watching(self::level(level), Start::Dungeon(start))
}

#[test]
fn each_place_has_music_of_its_own_that_goes_round() {
    let stage = Generator::new(&Settings::new(LevelKind::Stage), None).unwrap().generate(&1.into()).unwrap();
    let ambush = CORRIDOR.replace(r#"{"at": [1, 0],"#, r#"{"at": [1, 0], "ambush": true,"#);
    let places = [
        Rig::new(),
        in_room(CORRIDOR, 0),
        in_room(&ambush, 1),
        in_room(CORRIDOR, 2),
        watching(level(ONE_DROP), Start::Beginning),
        watching(stage, Start::Beginning),
    ];
    let mut heard = Vec::new();
    for (place, mut rig) in places.into_iter().enumerate() {
        // Longer than the longest song.
        let song = listen(&mut mixer_of(&mut rig), 63.0);
        let mut seconds = song.chunks(RATE as usize).map(loudness);
        assert!(seconds.all(|second| (0.02..0.25).contains(&second)), "song {place} has a gap, or is too loud");
        assert!(!heard.contains(&song), "song {place} is another's");
        heard.push(song);
    }
}

#[test]
fn each_theme_and_the_named_bosses_have_a_song_that_never_clips_and_joins_up() {
    let skinned = |skin: &str| CORRIDOR.replacen('{', &format!(r#"{{"skin": "{skin}","#), 1);
    let named_boss = CORRIDOR.replace(r#""role": "boss""#, r#""role": "boss", "boss": "wyrm""#);
    let mut openings = [0, 2].map(|x| listen(&mut mixer_of(&mut in_room(CORRIDOR, x)), 2.0)).to_vec();
    for (level, x, bars, beats_a_minute) in [
        (skinned("stone"), 0, 20.0, 108.0),
        (skinned("cave"), 0, 12.0, 66.0),
        (skinned("ice"), 0, 16.0, 84.0),
        (skinned("temple"), 0, 20.0, 132.0),
        (named_boss, 2, 24.0, 176.0),
    ] {
        let mut rig = in_room(&level, x);
        let mut mixer = mixer_of(&mut rig);
        let song = listen(&mut mixer, bars * 240.0 / beats_a_minute);
        let again = listen(&mut mixer, 4.0);
        let seconds = |samples: &[f32]| samples.chunks_exact(RATE as usize).map(loudness).collect::<Vec<_>>();
        assert!(seconds(&song).iter().all(|second| (0.02..0.25).contains(second)), "{beats_a_minute}: a gap or a din");
        assert!(song.iter().all(|sample| sample.abs() < 0.7), "{beats_a_minute}: it clips");
        // The first second fades in.
        for (first, second) in seconds(&song).into_iter().zip(seconds(&again)).skip(1) {
            assert!((first / second - 1.0).abs() < 0.1, "{beats_a_minute}: it does not come round on time");
        }
        let opening = song[..2 * RATE as usize].to_vec();
        assert!(!openings.contains(&opening), "{beats_a_minute}: it is another's");
        openings.push(opening);
    }
}

#[test]
fn the_two_volumes_are_apart() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.tap(Key::Tab);
    rig.choose("Options");
    for _ in 0..7 {
        rig.tap(Key::ArrowLeft);
    }
    rig.choose("Back");
    rig.choose("Resume");
    let mut mixer = mixer_of(&mut rig);
    assert_eq!(loudness(&listen(&mut mixer, 1.0)), 0.0, "the music is off");
    rig.hold(Key::J, 3);
    assert!(loudness(&listen(&mut mixer, 0.1)) > 0.02, "the sword is heard");
}

#[test]
fn pausing_stops_the_music_and_the_mixer_ends_with_its_player() {
    let mut rig = Rig::playing(CORRIDOR);
    let mut mixer = mixer_of(&mut rig);
    rig.tap(Key::Tab);
    listen(&mut mixer, 2.0);
    assert!(loudness(&listen(&mut mixer, 1.0)) < 1e-4);
    drop(rig);
    assert!(!mixer.render(&mut [0.0; 8], RATE));
}

#[test]
fn a_level_s_song_goes_on_from_where_a_pause_cut_it() {
    let mut rig = Rig::playing(CORRIDOR);
    let mut mixer = mixer_of(&mut rig);
    let opening = listen(&mut mixer, 3.0);
    rig.tap(Key::Tab);
    listen(&mut mixer, 3.0);
    rig.choose("Resume");
    let resumed = listen(&mut mixer, 3.0);
    // The first second has the menu's own sound in it.
    let difference: Vec<_> = opening.iter().zip(&resumed).skip(RATE as usize).map(|(a, b)| a - b).collect();
    assert!(loudness(&resumed) > 0.02 && loudness(&difference) > 0.02);
}

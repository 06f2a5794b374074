//! Turns the tunes that are playing into samples.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::synth::{Tone, Voice};
use super::{Effect, Song};

/// Tones start on a multiple of this many samples: under two milliseconds.
const BLOCK: usize = 64;
/// A crowd of enemies may ask for one effect hundreds of times in a tick.
const LEAST_GAP: f64 = 0.045;
const MOST_EFFECTS: usize = 16;
const FADE_SECONDS: f32 = 0.25;
const ECHO_SECONDS: f32 = 0.19;
const ECHO_LEVEL: f32 = 0.2;

#[derive(Debug)]
pub(super) enum Command {
    Effect(Effect),
    Music(Option<(Song, Tune)>),
    Gains { music: f32, effects: f32 },
}

/// Tones in time, and how far they have been played.
#[derive(Debug)]
pub(super) struct Tune {
    tones: Vec<Tone>,
    repeats_after: Option<f64>,
    next: usize,
    time: f64,
    voices: Vec<Voice>,
}

impl Tune {
    pub(super) fn new(mut tones: Vec<Tone>, repeats_after: Option<f64>) -> Self {
        tones.sort_by(|a, b| a.start.total_cmp(&b.start));
        Self { tones, repeats_after, next: 0, time: 0.0, voices: Vec::new() }
    }

    fn add_to(&mut self, block: &mut [f32], sample_rate: f32) {
        if let Some(length) = self.repeats_after
            && self.time >= length
        {
            self.next = 0;
            self.time -= length;
        }
        while let Some(&tone) = self.tones.get(self.next)
            && f64::from(tone.start) <= self.time
        {
            self.voices.push(Voice::new(tone));
            self.next += 1;
        }
        for voice in &mut self.voices {
            voice.add_to(block, sample_rate);
        }
        self.voices.retain(|voice| !voice.is_over());
        self.time += block.len() as f64 / f64::from(sample_rate);
    }

    fn is_over(&self) -> bool {
        self.next == self.tones.len() && self.voices.is_empty()
    }
}

/// The source of all that a player sounds.
#[derive(Debug)]
pub struct Mixer {
    commands: Receiver<Command>,
    music: Option<(Song, Tune)>,
    /// A level's song that a pause or a fight has cut short. It goes on from there, as its first bars would soon pall.
    interrupted: Option<(Song, Tune)>,
    /// The music that follows once this has faded, and the share of its volume that is left.
    change: Option<(Option<(Song, Tune)>, f32)>,
    effects: Vec<(Effect, Tune)>,
    music_gain: f32,
    effects_gain: f32,
    echo: Vec<f32>,
    echo_position: usize,
}

impl Mixer {
    pub(super) fn new(commands: Receiver<Command>) -> Self {
        Self {
            commands,
            music: None,
            interrupted: None,
            change: None,
            effects: Vec::new(),
            music_gain: 0.0,
            effects_gain: 0.0,
            echo: Vec::new(),
            echo_position: 0,
        }
    }

    /// Fills `samples` with the next sound, in one channel from -1 to 1. Answers false once the player is gone.
    pub fn render(&mut self, samples: &mut [f32], sample_rate: u32) -> bool {
        let is_wanted = self.obey();
        let sample_rate = sample_rate.max(1000) as f32;
        self.echo.resize((sample_rate * ECHO_SECONDS) as usize, 0.0);
        samples.fill(0.0);
        for block in samples.chunks_mut(BLOCK) {
            self.add_music(block, sample_rate);
            let effects = &mut [0.0; BLOCK][..block.len()];
            for (_, tune) in &mut self.effects {
                tune.add_to(effects, sample_rate);
            }
            for (sample, effect) in block.iter_mut().zip(effects) {
                *sample = (*sample + *effect * self.effects_gain).tanh();
            }
        }
        self.effects.retain(|(_, tune)| !tune.is_over());
        is_wanted
    }

    fn add_music(&mut self, block: &mut [f32], sample_rate: f32) {
        if let Some((_, left)) = &mut self.change {
            *left -= block.len() as f32 / sample_rate / FADE_SECONDS;
        }
        if let Some((next, _)) = self.change.take_if(|(_, left)| *left <= 0.0 || self.music.is_none()) {
            self.change_to(next);
        }
        if let Some((_, music)) = &mut self.music {
            music.add_to(block, sample_rate);
        }
        let fade = self.change.as_ref().map_or(1.0, |&(_, left)| left);
        for sample in block {
            self.echo_position = (self.echo_position + 1) % self.echo.len();
            let echo = &mut self.echo[self.echo_position];
            // An echo that never reached zero would sink into subnormal numbers, which are slow.
            *echo = *sample * fade + if echo.abs() > 1e-5 { *echo * ECHO_LEVEL } else { 0.0 };
            *sample = *echo * self.music_gain;
        }
    }

    fn change_to(&mut self, next: Option<(Song, Tune)>) {
        let song = next.as_ref().map(|&(song, _)| song);
        let resumed = self.interrupted.take_if(|(interrupted, _)| Some(*interrupted) == song);
        let old = std::mem::replace(&mut self.music, resumed.or(next));
        if song == Some(Song::Menu) {
            self.interrupted = None;
        } else if matches!(old, Some((Song::Dungeon | Song::Theme(_) | Song::Bottle | Song::Stage, _))) {
            self.interrupted = old;
        }
    }

    fn obey(&mut self) -> bool {
        loop {
            match self.commands.try_recv() {
                Ok(Command::Effect(effect)) => self.start(effect),
                Ok(Command::Music(tune)) => self.change = Some((tune, self.change.take().map_or(1.0, |old| old.1))),
                Ok(Command::Gains { music, effects }) => {
                    self.music_gain = music;
                    self.effects_gain = effects;
                }
                Err(error) => return error == TryRecvError::Empty,
            }
        }
    }

    fn start(&mut self, effect: Effect) {
        if self.effects.iter().any(|(playing, tune)| *playing == effect && tune.time < LEAST_GAP) {
            return;
        }
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push((effect, Tune::new(effect.tones(), None)));
    }
}

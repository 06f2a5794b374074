//! Music and effects, all synthesised as they are played.

mod effects;
mod mixer;
#[cfg_attr(target_arch = "wasm32", path = "output/browser.rs")]
mod output;
mod score;
mod songs;
mod synth;
mod theme_songs;

use std::sync::mpsc::{Sender, channel};

pub(crate) use effects::Effect;
use mixer::Command;
pub use mixer::Mixer;
pub(crate) use songs::Song;

/// The player's end of a [`Mixer`]. Nothing here waits or fails: with no mixer there is silence.
#[derive(Debug)]
pub(crate) struct Sound {
    commands: Sender<Command>,
    song: Option<Song>,
    volumes: Option<[u8; 2]>,
}

impl Sound {
    /// Sound, and the mixer from which it can be heard.
    pub(crate) fn new() -> (Self, Mixer) {
        let (commands, received) = channel();
        (Self { commands, song: None, volumes: None }, Mixer::new(received))
    }

    /// Sound from the computer's speakers, whenever it has any.
    pub(crate) fn on_speakers() -> Self {
        let (sound, mixer) = Self::new();
        output::start(mixer);
        sound
    }

    pub(crate) fn play(&self, effect: Effect) {
        self.send(Command::Effect(effect));
    }

    /// Changes to `song`, or to no music. A song that is playing already goes on.
    pub(crate) fn set_music(&mut self, song: Option<Song>) {
        if self.song != song {
            self.song = song;
            self.send(Command::Music(song.map(|song| (song, song.tune()))));
        }
    }

    /// Each volume is from 0 to 10.
    pub(crate) fn set_volumes(&mut self, music: u8, effects: u8) {
        if self.volumes != Some([music, effects]) {
            self.volumes = Some([music, effects]);
            // Loudness is heard roughly as the root of amplitude.
            let gain = |volume: u8| (f32::from(volume.min(10)) / 10.0).powi(2);
            self.send(Command::Gains { music: gain(music), effects: gain(effects) });
        }
    }

    fn send(&self, command: Command) {
        if self.commands.send(command).is_err() {
            log::trace!("there is no mixer to hear a sound");
        }
    }
}

//! Sends a mixer's samples to the speakers, whenever there are any, until its player is gone.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

#[cfg(target_os = "linux")]
use alsa::play_on_device;
#[cfg(not(target_os = "linux"))]
use portable::play_on_device;

use super::Mixer;

const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// What nobody hears may be as coarse as the mixer allows.
const UNHEARD_SAMPLE_RATE: u32 = 1000;

/// A mixer that outlives the device, whose own thread may draw from it.
#[derive(Clone)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    /// As [`Mixer::render`].
    fn render(&self, samples: &mut [f32], sample_rate: u32) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).render(samples, sample_rate)
    }
}

pub(super) fn start(mixer: Mixer) {
    std::thread::spawn(|| play_on_each_device(mixer, play_on_device, || std::thread::sleep(TIME_BETWEEN_TRIES)));
}

/// `play_on_device` returns `Ok` once the player is gone, and otherwise says why there is no device.
fn play_on_each_device(
    mixer: Mixer,
    mut play_on_device: impl FnMut(&SharedMixer) -> Result<(), String>,
    wait: impl Fn(),
) {
    let mixer = SharedMixer(Arc::new(Mutex::new(mixer)));
    let mut logged = None;
    while let Err(cause) = play_on_device(&mixer) {
        if logged.as_ref() != Some(&cause) {
            log::warn!("there is no sound for now: {cause}");
            logged = Some(cause);
        }
        wait();
        // The sound of the wait is thrown away, or all its effects would burst from the next device.
        let mut unheard = vec![0.0; TIME_BETWEEN_TRIES.as_secs() as usize * UNHEARD_SAMPLE_RATE as usize];
        if !mixer.render(&mut unheard, UNHEARD_SAMPLE_RATE) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::{Effect, Song, Sound};

    fn is_heard(mixer: &SharedMixer) -> bool {
        let mut samples = [0.0; 4000];
        mixer.render(&mut samples, 8000);
        samples.iter().any(|sample| sample.abs() > 0.01)
    }

    #[test]
    fn the_music_returns_on_the_next_device() {
        let (mut sound, mixer) = Sound::new();
        sound.set_volumes(10, 10);
        sound.set_music(Some(Song::Dungeon));
        let mut tries = 0;
        let mut heard = Vec::new();
        let device = |mixer: &SharedMixer| {
            tries += 1;
            if tries == 2 {
                return Err("there is none".to_owned());
            }
            heard.push(is_heard(mixer));
            if tries == 1 { Err("it was unplugged".to_owned()) } else { Ok(()) }
        };
        play_on_each_device(mixer, device, || {});
        assert_eq!(heard, [true, true]);
    }

    #[test]
    fn effects_do_not_pile_up_while_there_is_no_device() {
        let (mut sound, mixer) = Sound::new();
        sound.set_volumes(10, 10);
        let mut tries = 0;
        let device = |mixer: &SharedMixer| {
            tries += 1;
            if tries == 1 {
                return Err("there is none".to_owned());
            }
            assert!(!is_heard(mixer));
            sound.play(Effect::Coin);
            assert!(is_heard(mixer));
            Ok(())
        };
        play_on_each_device(mixer, device, || sound.play(Effect::Coin));
        assert_eq!(tries, 2);
    }

    #[test]
    fn the_search_for_a_device_ends_with_the_player() {
        let (_, mixer) = Sound::new();
        let mut tries = 0;
        let device = |_: &SharedMixer| {
            tries += 1;
            Err("there is none".to_owned())
        };
        play_on_each_device(mixer, device, || {});
        assert_eq!(tries, 1);
    }
}

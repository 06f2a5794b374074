//! One voice of the synthesiser.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wave {
    /// High for this share of each cycle.
    Pulse(f32),
    Triangle,
    Sine,
    /// A new random level on each cycle, so that its pitch is its brightness.
    Noise,
}

/// A note, or a part of an effect. Times are in seconds, and pitches are MIDI numbers: 69 is 440 Hz.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    pub(super) start: f32,
    length: f32,
    wave: Wave,
    pitch: f32,
    last_pitch: f32,
    volume: f32,
    /// The share of the volume that is left when the tone ends.
    sustain: f32,
    /// In semitones.
    vibrato: f32,
}

impl Tone {
    /// A tone that dies away.
    pub(super) const fn new(wave: Wave, pitch: f32, length: f32, volume: f32) -> Self {
        Self { start: 0.0, length, wave, pitch, last_pitch: pitch, volume, sustain: 0.0, vibrato: 0.0 }
    }

    pub(super) const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(super) const fn sliding_to(self, last_pitch: f32) -> Self {
        Self { last_pitch, ..self }
    }

    pub(super) const fn sustained(self, sustain: f32) -> Self {
        Self { sustain, ..self }
    }

    pub(super) const fn wavering(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }
}

/// A tone that is sounding.
#[derive(Debug)]
pub(super) struct Voice {
    tone: Tone,
    /// Seconds since it began.
    age: f32,
    phase: f32,
    noise: u32,
}

/// Without these few milliseconds at each end, a tone would click.
const ATTACK: f32 = 0.003;
const RELEASE: f32 = 0.012;

impl Voice {
    pub(super) fn new(tone: Tone) -> Self {
        Self { tone, age: 0.0, phase: 0.0, noise: 0x2545_f491 }
    }

    pub(super) fn is_over(&self) -> bool {
        self.age >= self.tone.length
    }

    /// Adds itself to a block that is short enough for its pitch to count as steady.
    pub(super) fn add_to(&mut self, block: &mut [f32], sample_rate: f32) {
        let Tone { pitch, last_pitch, length, vibrato, .. } = self.tone;
        let waver = vibrato * (self.age * 5.0).min(1.0) * (self.age * 6.0 * TAU).sin();
        let pitch = pitch + (last_pitch - pitch) * self.age / length + waver;
        let step = (440.0 * ((pitch - 69.0) / 12.0).exp2() / sample_rate).min(0.49);
        let mut level = self.level();
        self.age += block.len() as f32 / sample_rate;
        let slope = (self.level() - level) / block.len() as f32;
        for sample in block {
            *sample += self.next(step) * level;
            level += slope;
        }
    }

    fn level(&self) -> f32 {
        let Tone { length, volume, sustain, .. } = self.tone;
        let left = (length - self.age).max(0.0);
        let decay = sustain + (1.0 - sustain) * (left / length).powi(2);
        volume * decay * (self.age / ATTACK).min(left / RELEASE).min(1.0)
    }

    fn next(&mut self, step: f32) -> f32 {
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
        match self.tone.wave {
            Wave::Pulse(width) => {
                let since_fall = if self.phase < width { self.phase + 1.0 - width } else { self.phase - width };
                let centred = if self.phase < width { 2.0 - 2.0 * width } else { -2.0 * width };
                centred + rounded_edge(self.phase, step) - rounded_edge(since_fall, step)
            }
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Sine => (self.phase * TAU).sin(),
            Wave::Noise => (self.noise >> 16) as f32 / 32768.0 - 1.0,
        }
    }
}

/// Softens a jump at phase 0 over two samples (PolyBLEP), or high notes would alias into harsh ones.
fn rounded_edge(phase: f32, step: f32) -> f32 {
    if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        0.0
    }
}

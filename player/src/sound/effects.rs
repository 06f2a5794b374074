//! The sound effects.

use super::score::Instrument;
use super::synth::{Tone, Wave};

/// An effect, named for how it sounds or what it first served, as the games share them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    // Short marks.
    Cursor,
    Confirm,
    Back,
    Refuse,
    Tick,
    Turn,
    Coin,
    PickUp,
    Toss,
    Warning,
    // Blows and other noises.
    Swing,
    Hit,
    Critical,
    Kill,
    Clang,
    Hurt,
    Thud,
    Slam,
    Explosion,
    Scrape,
    Spikes,
    Arrow,
    Spell,
    Blink,
    Ray,
    Roar,
    Burn,
    Stagger,
    Shatter,
    Zip,
    // Gates and switches.
    Rattle,
    SmallKey,
    KeyTurns,
    Unbar,
    Leap,
    Shimmer,
    Creak,
    SwitchOn,
    SwitchOff,
    Rumble,
    PlateSinks,
    Solved,
    Sparkle,
    Rewind,
    Restart,
    // Hazards.
    Whir,
    Slice,
    Trickle,
    Tinkle,
    Hiss,
    Blaze,
    // Jingles.
    Pause,
    Steps,
    Unlock,
    Open,
    Heal,
    Secret,
    Treasure,
    LevelUp,
    Challenge,
    Sigh,
    Victory,
    Defeat,
    /// A line of pieces goes. Each further link of a chain is higher.
    Clear(u8),
}

const SQUARE: Wave = Wave::Pulse(0.5);
const THIN: Wave = Wave::Pulse(0.2);
const CHIME: Instrument = Instrument { wave: SQUARE, volume: 0.2, sustain: 0.2, vibrato: 0.0 };
const BRASS: Instrument = Instrument { wave: Wave::Pulse(0.25), volume: 0.19, sustain: 0.5, vibrato: 0.2 };
const SOFT: Instrument = Instrument { wave: Wave::Triangle, volume: 0.4, sustain: 0.4, vibrato: 0.1 };

fn slide(wave: Wave, from: f32, to: f32, length: f32, volume: f32) -> Tone {
    Tone::new(wave, from, length, volume).sliding_to(to)
}

fn duet(top: &str, bottom: &str, bar_seconds: f32) -> Vec<Tone> {
    [BRASS.play(top, bar_seconds), SOFT.play(bottom, bar_seconds)].concat()
}

impl Effect {
    #[expect(clippy::too_many_lines, reason = "it is a table, with a line for each effect")]
    pub(super) fn tones(self) -> Vec<Tone> {
        use Wave::{Noise, Sine, Triangle};
        match self {
            Self::Cursor => vec![Tone::new(SQUARE, 81.0, 0.05, 0.13)],
            Self::Confirm => CHIME.play("e5 b5 -", 0.15),
            Self::Back => CHIME.play("b4 e4 -", 0.15),
            Self::Refuse => BRASS.play("d#3 . d3 -", 0.22),
            Self::Tick => vec![Tone::new(Triangle, 76.0, 0.04, 0.3)],
            Self::Turn => vec![slide(THIN, 72.0, 84.0, 0.07, 0.18)],
            Self::Coin => CHIME.play("g6 d6 a6 - -", 0.2),
            Self::PickUp => vec![slide(SQUARE, 64.0, 83.0, 0.12, 0.2).sustained(0.3)],
            Self::Toss => vec![slide(Sine, 62.0, 82.0, 0.18, 0.3)],
            Self::Warning => BRASS.play("a5 eb5 a5 eb5", 0.32),
            Self::Swing => vec![slide(Noise, 102.0, 128.0, 0.13, 0.22)],
            Self::Hit => vec![slide(SQUARE, 62.0, 43.0, 0.09, 0.22), slide(Noise, 112.0, 96.0, 0.06, 0.22)],
            Self::Critical => vec![slide(THIN, 91.0, 55.0, 0.15, 0.26), slide(Noise, 124.0, 96.0, 0.12, 0.28)],
            Self::Kill => vec![slide(Noise, 110.0, 76.0, 0.24, 0.28), slide(THIN, 74.0, 40.0, 0.2, 0.17)],
            Self::Clang => vec![Tone::new(SQUARE, 93.0, 0.16, 0.14), Tone::new(THIN, 99.4, 0.22, 0.12)],
            Self::Hurt => vec![slide(THIN, 66.0, 41.0, 0.26, 0.36).wavering(2.0), slide(Noise, 98.0, 84.0, 0.1, 0.3)],
            Self::Thud => vec![slide(Triangle, 52.0, 33.0, 0.11, 0.55), Tone::new(Noise, 88.0, 0.04, 0.14)],
            Self::Slam => vec![slide(Sine, 48.0, 24.0, 0.35, 0.6), slide(Noise, 88.0, 64.0, 0.28, 0.36)],
            Self::Explosion => vec![slide(Noise, 102.0, 54.0, 0.8, 0.55), slide(Sine, 45.0, 22.0, 0.5, 0.55)],
            Self::Scrape => vec![slide(Noise, 74.0, 80.0, 0.26, 0.2).sustained(0.7)],
            Self::Spikes => vec![slide(Noise, 120.0, 132.0, 0.08, 0.2), slide(THIN, 86.0, 98.0, 0.09, 0.12)],
            Self::Arrow => vec![slide(Triangle, 88.0, 62.0, 0.12, 0.32), slide(Noise, 128.0, 114.0, 0.1, 0.1)],
            Self::Spell => vec![slide(THIN, 70.0, 91.0, 0.32, 0.17).wavering(2.5), slide(Sine, 82.0, 103.0, 0.3, 0.14)],
            Self::Blink => vec![slide(Sine, 98.0, 70.0, 0.1, 0.24), slide(Sine, 70.0, 98.0, 0.12, 0.24).at(0.08)],
            Self::Ray => vec![slide(THIN, 100.0, 64.0, 0.36, 0.2).sustained(0.4).wavering(1.5)],
            Self::Roar => vec![slide(THIN, 46.0, 33.0, 0.9, 0.4).wavering(2.5), slide(Noise, 84.0, 66.0, 0.9, 0.3)],
            Self::Burn => (0..4).map(|n| slide(Noise, 96.0, 118.0, 0.1, 0.22).at(n as f32 * 0.07)).collect(),
            Self::Stagger => [Self::Slam.tones(), CHIME.play("e6 c6 a5 f5 d5 -", 0.4)].concat(),
            Self::Shatter => [vec![slide(Noise, 132.0, 112.0, 0.2, 0.22)], CHIME.play("b6 f6 c#6", 0.14)].concat(),
            Self::Zip => vec![slide(THIN, 60.0, 92.0, 0.1, 0.18), slide(THIN, 92.0, 64.0, 0.14, 0.14).at(0.1)],
            Self::Rattle => (0..3).map(|n| slide(THIN, 58.0, 52.0, 0.05, 0.2).at(n as f32 * 0.07)).collect(),
            Self::SmallKey => CHIME.play("b5 e6 g#6 b6 - -", 0.36),
            Self::KeyTurns => [vec![slide(Noise, 104.0, 118.0, 0.1, 0.26)], CHIME.play(". . e5 b4 e6 -", 0.4)].concat(),
            Self::Unbar => vec![slide(Noise, 70.0, 86.0, 0.2, 0.24), slide(Triangle, 50.0, 36.0, 0.14, 0.5).at(0.2)],
            Self::Leap => vec![slide(Sine, 86.0, 55.0, 0.3, 0.3), slide(Triangle, 48.0, 31.0, 0.1, 0.5).at(0.3)],
            Self::Shimmer => SOFT.play("e5 b5 f#6 -", 0.26),
            Self::Creak => vec![slide(THIN, 45.0, 57.0, 0.28, 0.2).wavering(1.5)],
            Self::SwitchOn => [vec![Tone::new(Noise, 116.0, 0.03, 0.26)], CHIME.play("d5 d6 -", 0.18)].concat(),
            Self::SwitchOff => [vec![Tone::new(Noise, 116.0, 0.03, 0.26)], CHIME.play("d6 d5 -", 0.18)].concat(),
            Self::Rumble => vec![slide(Noise, 58.0, 68.0, 0.5, 0.3).sustained(0.7), slide(Sine, 33.0, 38.0, 0.5, 0.35)],
            // It is heard as the block comes to rest.
            Self::PlateSinks => {
                vec![slide(Triangle, 55.0, 43.0, 0.1, 0.5).at(0.28), Tone::new(SQUARE, 79.0, 0.14, 0.16).at(0.34)]
            }
            Self::Solved => duet("g5 b5 d6 g6 - f#6 a6 b6 - - - -", "g4 - - b4 - d5 - g5 - - - -", 1.05),
            Self::Sparkle => {
                (0..6).map(|n| Tone::new(Sine, 91.0 + 2.0 * n as f32, 0.16, 0.12).at(0.5 + n as f32 * 0.06)).collect()
            }
            Self::Rewind => {
                vec![slide(Triangle, 84.0, 60.0, 0.16, 0.3), slide(Triangle, 60.0, 72.0, 0.14, 0.3).at(0.16)]
            }
            Self::Restart => duet("c6 g5 e5 c5 g4 - c5 -", "c4 - - - g3 - c4 -", 0.8),
            Self::Whir => vec![slide(THIN, 48.0, 76.0, 0.8, 0.11).sustained(0.9).wavering(1.0)],
            Self::Slice => vec![slide(Noise, 132.0, 108.0, 0.26, 0.24), slide(THIN, 98.0, 86.0, 0.2, 0.09)],
            Self::Trickle => (0..6).map(|n| Tone::new(Noise, 92.0, 0.04, 0.16).at(n as f32 * 0.11)).collect(),
            Self::Tinkle => SOFT.play("b6 . c7 . b6 . c7 b6 c7", 0.6),
            Self::Hiss => vec![slide(Noise, 118.0, 132.0, 0.7, 0.05).sustained(0.9)],
            Self::Blaze => vec![slide(Noise, 92.0, 76.0, 0.6, 0.18).sustained(0.7)],
            Self::Pause => CHIME.play("a5 e5 a4 -", 0.24),
            Self::Steps => SOFT.play("g4 . e4 . c4 . a3 .", 0.42),
            Self::Unlock => [vec![Tone::new(Noise, 110.0, 0.05, 0.3)], CHIME.play(". c5 . g5 c6 -", 0.32)].concat(),
            Self::Open => [Self::Scrape.tones(), SOFT.play("c4 g4 c5 -", 0.36)].concat(),
            Self::Heal => SOFT.play("c5 e5 g5 c6 -", 0.3),
            Self::Secret => duet("d5 f5 a5 e6 c#6 a5 d6 - - -", "d4 - - a3 - - f#4 - - -", 0.95),
            Self::Treasure => duet("g4 c5 e5 g5 - e5 a5 - c6 - - -", "c4 - - e4 - - f4 - e4 - - -", 1.0),
            Self::LevelUp => duet("d5 f#5 a5 d6 a5 d6 f#6 - - -", "d4 - - f#4 - - a4 - - -", 0.75),
            Self::Challenge => duet("e5 bb5 f5 b5 f#5 c6 g5 c#6 e6 - - -", "e3 - f3 - f#3 - g3 - b3 - - -", 0.7),
            Self::Sigh => vec![slide(THIN, 64.0, 62.0, 0.2, 0.22), slide(THIN, 61.0, 54.0, 0.5, 0.22).at(0.22)],
            Self::Victory => duet("g4 c5 e5 g5 - e5 | a5 - f5 b5 - g5 | c6 - - - - .", "c3 e3 | f3 g3 | c4", 0.72),
            Self::Defeat => duet("e5 - c5 b4 - g#4 | a4 - f4 e4 - d#4 | e4 - - - - .", "a3 e3 | d3 b2 | a2", 0.78),
            Self::Clear(link) => {
                let root = 72.0 + 2.0 * f32::from(link.min(8));
                let note = |(n, rise)| Tone::new(SQUARE, root + rise, 0.12, 0.2).at(n as f32 * 0.045);
                [0.0, 4.0, 7.0, 12.0].into_iter().enumerate().map(note).collect()
            }
        }
    }
}

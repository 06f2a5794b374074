//! The music of each theme, and of the named bosses, in the notation of [`super::score`].

use levelsmith_base::Theme;

use super::score::{Instrument, Score};
use super::synth::Wave;

pub(super) const fn of(theme: Theme) -> &'static Score {
    match theme {
        Theme::Stone => &STONE,
        Theme::Cave => &CAVE,
        Theme::Ice => &ICE,
        Theme::Temple => &TEMPLE,
    }
}

const TRUMPET: Instrument = Instrument { wave: Wave::Pulse(0.3), volume: 0.1, sustain: 0.7, vibrato: 0.08 };
const ORGAN: Instrument = Instrument { wave: Wave::Pulse(0.5), volume: 0.045, sustain: 0.9, vibrato: 0.0 };
const TUBA: Instrument = Instrument { wave: Wave::Triangle, volume: 0.24, sustain: 0.5, vibrato: 0.0 };
const OCARINA: Instrument = Instrument { wave: Wave::Triangle, volume: 0.25, sustain: 0.8, vibrato: 0.3 };
const DRIP: Instrument = Instrument { wave: Wave::Sine, volume: 0.15, sustain: 0.02, vibrato: 0.0 };
const DRONE: Instrument = Instrument { wave: Wave::Sine, volume: 0.17, sustain: 0.9, vibrato: 0.05 };
const BELL: Instrument = Instrument { wave: Wave::Sine, volume: 0.2, sustain: 0.1, vibrato: 0.0 };
const GLASS: Instrument = Instrument { wave: Wave::Triangle, volume: 0.11, sustain: 0.25, vibrato: 0.06 };
const SHAWM: Instrument = Instrument { wave: Wave::Pulse(0.14), volume: 0.11, sustain: 0.65, vibrato: 0.38 };
const LUTE: Instrument = Instrument { wave: Wave::Pulse(0.4), volume: 0.07, sustain: 0.05, vibrato: 0.0 };
const SIREN: Instrument = Instrument { wave: Wave::Pulse(0.2), volume: 0.11, sustain: 0.75, vibrato: 0.26 };
const ENGINE: Instrument = Instrument { wave: Wave::Pulse(0.45), volume: 0.12, sustain: 0.35, vibrato: 0.0 };

/// The march of a garrison that is long gone, in G minor.
const STONE: Score = Score {
    beats_a_minute: 108.0,
    chords: "Gm Gm Eb D  Gm Bb Cm D  Eb Bb Cm Gm  Eb Cm D D  Gm F Eb D",
    melody: (
        TRUMPET,
        "g4 - - g4 d5 - - -     | bb4 - - a4 g4 - d4 -  | eb4 - - g4 bb4 - eb5 - | d5 - - - a4 - . .     |
         g4 - - g4 d5 - - -     | f5 - - eb5 d5 - bb4 - | c5 - - d5 eb5 - c5 -   | a4 - - - - - . d4     |
         g5 - - f5 eb5 - bb4 -  | f5 - - eb5 d5 - bb4 - | eb5 - - d5 c5 - g4 -   | bb4 - - c5 d5 - - .   |
         bb4 - - bb4 eb5 - g5 - | g5 - - f5 eb5 - c5 -  | d5 - - d5 f#5 - - f#5  | a5 - - - - - . .      |
         g5 - - d5 bb4 - d5 -   | f5 - - c5 a4 - c5 -   | eb5 - - bb4 g4 - bb4 - | a4 - - f#4 d4 - f#4 -",
    ),
    harmony: (ORGAN, "3 5"),
    bass: (TUBA, "1 . 5 . 1 . 5 ."),
    drums: "k . . . s . s s k . . . s . . . | k . . . s . s s k . s . s s s s",
};

/// Water that drips in the dark, in B minor.
const CAVE: Score = Score {
    beats_a_minute: 66.0,
    chords: "Bm Bm G F#m  Bm D Em F#m  G Em Bm F#m",
    melody: (
        OCARINA,
        ". . b3 d4 f#4 - - - | e4 - d4 - b3 - - .  | . . b3 d4 g4 - f#4 - | c#4 - - - - - . .    |
         . . b3 d4 f#4 - a4 - | f#4 - - e4 d4 - - . | e4 - g4 - b4 - a4 g4 | f#4 - - - - - . .    |
         b4 - - - d5 - b4 -  | g4 - - - e4 - f#4 g4 | f#4 - - d4 b3 - - .  | c#4 - e4 - a3 - - .",
    ),
    harmony: (
        DRIP,
        ". . . 12 . . . . . . 10 . . 8 . . | . 10 . . . . 12 . . . . . 8 . . 12 | . . 8 . . . . 12 10 . . . . . . .",
    ),
    bass: (DRONE, "1"),
    drums: "t . . . . . . . | . . . . . . t t",
};

/// A musical box, in E major with a sharpened fourth and each beat in three.
const ICE: Score = Score {
    beats_a_minute: 84.0,
    chords: "E F# E F#  C#m G#m A B  E F# G#m C#m  A F#m B B",
    melody: (
        BELL,
        "b5 - - e6 - - g#6 - f#6 e6 - -    | a#5 - - c#6 - - f#6 - - - - .    | b5 - - e6 - - g#6 - a#6 b6 - -  |
         a#6 - - f#6 - - c#6 - - - - .     | e6 - - g#6 - e6 c#6 - - g#5 - -  | d#6 - - b5 - d#6 g#6 - - - - .  |
         c#6 - - e6 - c#6 a5 - - c#6 - e6  | f#6 - - d#6 - - b5 - - . . .     | g#6 f#6 e6 b5 - - e6 f#6 g#6 b6 - - |
         a#6 g#6 f#6 c#6 - - a#5 - - . . . | b5 d#6 g#6 b6 - - g#6 - - d#6 - - | e6 - - c#6 - - g#5 - - . . .   |
         a5 c#6 e6 a6 - - g#6 - - e6 - -   | f#6 - - c#6 - - a5 - - c#6 - -   | b5 - - d#6 - - f#6 - - e6 - -   |
         d#6 - - - - - . . . f#5 - a5",
    ),
    harmony: (GLASS, "8 10 12 10 12 10 5 8 10 12 10 8"),
    bass: (DRONE, "8 - 12 -"),
    drums: ". . . h . . . . . h . h",
};

/// A dance of hand drums, on A with a flattened second and a major third.
const TEMPLE: Score = Score {
    beats_a_minute: 132.0,
    chords: "A A Bb A  A Gm Bb A  Dm Dm Gm A  Dm Bb Gm A  A Bb Gm A",
    melody: (
        SHAWM,
        "a4 - - bb4 c#5 - d5 c#5 | e5 - - - - d5 c#5 d5   | f5 - - d5 bb4 - d5 bb4 | c#5 bb4 a4 - - - . .    |
         e5 - - f5 e5 - c#5 e5   | g5 - - f5 d5 - bb4 d5  | f5 e5 d5 - bb4 - c#5 bb4 | a4 - - - - - . .      |
         a5 - - a5 - - g5 f5     | g5 f5 e5 f5 d5 - - .   | bb5 - - bb5 - - a5 g5  | a5 g5 f5 g5 e5 - - .    |
         d5 f5 a5 d6 - - c#6 d6  | bb5 - - a5 f5 - d5 f5  | g5 - - f5 e5 d5 c#5 d5 | e5 - - - - - . .        |
         a4 . a4 c#5 . c#5 e5 .  | bb4 . bb4 d5 . d5 f5 . | g5 f5 e5 d5 bb4 - g4 - | a4 - bb4 a4 - - . .",
    ),
    harmony: (LUTE, "1 . 5 8 . 5 8 5"),
    bass: (TUBA, "1 - - 1 - - 5 -"),
    drums: "t . h t . h t h | t . h t . h k k | t . h t . h t h | t . h h t . h h t t . t k . t t",
};

/// A gallop in F minor, in threes against a beat of two.
pub(super) const NAMED_BOSS: Score = Score {
    beats_a_minute: 176.0,
    chords: "Fm Fm Gb Fm  Fm Ab Bbm C  Db Eb Fm Fm  Db Bbm C C  Bbm Fm Gb Db  Bbm B C C",
    melody: (
        SIREN,
        "f4 - - c5 - - b4 c5      | ab4 - - f4 - - . .     | gb4 - - db5 - - c5 db5   | c5 - - ab4 - - f4 .    |
         f5 - - c5 - - f5 g5      | ab5 - - eb5 - - c5 eb5 | f5 - - db5 - - bb4 db5   | e5 - g5 - c5 - . .     |
         ab5 - - - f5 - ab5 -     | bb5 - - - g5 - bb5 -   | c6 - - ab5 - - f5 -      | c6 db6 c6 b5 c6 - . .  |
         db6 - - ab5 - - f5 ab5   | bb5 - - f5 - - db5 f5  | g5 - e5 - c5 - e5 g5     | c6 - - - - - . .       |
         bb4 db5 f5 bb4 db5 f5 bb5 - | ab4 c5 f5 ab4 c5 f5 ab5 - | bb4 db5 gb5 bb4 db5 gb5 bb5 - | ab5 - - f5 - - db5 - |
         f5 - - bb5 - - db6 -     | f#5 - - b5 - - d#6 -   | e6 - c6 - g5 - e5 -      | c5 db5 c5 bb4 ab4 g4 f4 e4",
    ),
    harmony: (ORGAN, "8 - - 10 - - 12 -"),
    bass: (ENGINE, "1 . 1 1 1 . 1 1 1 . 1 1 8 . 5 5"),
    drums: "k h h k s h k h | k h h k s h s s | k h h k s h k h | k . t t k . t t s . t t s s s s",
};

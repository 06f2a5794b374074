//! The music, in the notation of [`super::score`].

use levelsmith_base::Theme;

use super::mixer::Tune;
use super::score::{Instrument, Score};
use super::synth::Wave;
use super::theme_songs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Song {
    Menu,
    Dungeon,
    /// In place of that, in a dungeon that names a built-in skin.
    Theme(Theme),
    Boss,
    NamedBoss,
    Battle,
    Bottle,
    Stage,
}

impl Song {
    pub(super) fn tune(self) -> Tune {
        match self {
            Self::Menu => MENU.tune(),
            Self::Dungeon => DUNGEON.tune(),
            Self::Theme(theme) => theme_songs::of(theme).tune(),
            Self::Boss => BOSS.tune(),
            Self::NamedBoss => theme_songs::NAMED_BOSS.tune(),
            Self::Battle => BATTLE.tune(),
            Self::Bottle => BOTTLE.tune(),
            Self::Stage => STAGE.tune(),
        }
    }
}

const FLUTE: Instrument = Instrument { wave: Wave::Triangle, volume: 0.24, sustain: 0.6, vibrato: 0.16 };
const REED: Instrument = Instrument { wave: Wave::Pulse(0.5), volume: 0.095, sustain: 0.55, vibrato: 0.14 };
const HORN: Instrument = Instrument { wave: Wave::Pulse(0.25), volume: 0.11, sustain: 0.6, vibrato: 0.2 };
const MALLET: Instrument = Instrument { wave: Wave::Pulse(0.5), volume: 0.13, sustain: 0.15, vibrato: 0.0 };
const HARP: Instrument = Instrument { wave: Wave::Triangle, volume: 0.14, sustain: 0.1, vibrato: 0.0 };
const PLUCK: Instrument = Instrument { wave: Wave::Pulse(0.125), volume: 0.075, sustain: 0.1, vibrato: 0.0 };
const BASS: Instrument = Instrument { wave: Wave::Triangle, volume: 0.24, sustain: 0.7, vibrato: 0.0 };
const GROWL: Instrument = Instrument { wave: Wave::Pulse(0.35), volume: 0.13, sustain: 0.4, vibrato: 0.0 };

/// A bright march in C major.
const MENU: Score = Score {
    beats_a_minute: 104.0,
    chords: "C G Am F  C G F G  Am Em F C  Dm G C G",
    melody: (
        REED,
        "e4 - g4 - c5 - b4 g4   | d4 - - g4 b4 - a4 g4  | a4 - e4 - c4 d4 e4 a4  | g4 - f4 - c4 - - .  |
         e4 - g4 - c5 - d5 e5   | d5 - b4 - g4 - a4 b4  | c5 - a4 f4 a4 - c5 a4  | g4 - - - - - . .    |
         e4 a4 b4 c5 - b4 a4 -  | g4 - e4 - b3 - e4 g4  | f4 a4 b4 c5 - d5 c5 -  | g4 - e4 - g4 - - .  |
         f4 - a4 - d5 - c5 a4   | b4 - g4 - d4 e4 f4 d4 | e4 - g4 e4 c4 - - -    | . . d4 - g3 a3 b3 d4",
    ),
    harmony: (HARP, "8 12 10 12 8 12 10 12"),
    bass: (BASS, "1 - . 1 5 - 1 ."),
    drums: "k . h . s . h . | k . h k s . h h",
};

/// Slow and watchful, in D minor.
const DUNGEON: Score = Score {
    beats_a_minute: 96.0,
    chords: "Dm Dm Bb A  Dm F Gm A  Gm Dm Eb Dm  Gm Bb A A  Dm C Bb F  Gm Dm A Dm",
    melody: (
        FLUTE,
        "d5 - - - a4 - d5 e5    | f5 - e5 d5 a5 - - -  | bb5 - a5 f5 d5 - f5 -  | e5 - - - c#5 - a4 .    |
         d5 - - - a4 - d5 e5    | f5 - g5 a5 c6 - a5 - | bb5 - a5 g5 d5 - g5 f5 | e5 - - - - - . .       |
         . . g4 bb4 d5 - bb4 -  | a4 - - - f4 - a4 -   | . . g4 bb4 eb5 - g5 -  | f5 - - e5 d5 - - -     |
         . . bb4 d5 g5 - a5 -   | bb5 - - a5 f5 - d5 - | e5 - f5 e5 c#5 - e5 -  | a5 - - - - - . .       |
         a5 - - f5 d5 - f5 a5   | g5 - - e5 c5 - e5 g5 | f5 - - d5 bb4 - d5 f5  | c5 - - - a4 - c5 -     |
         bb4 - d5 - g5 - f5 e5  | f5 - d5 - a4 - d5 -  | e5 - g5 f5 e5 - c#5 -  | d5 - - - - - . .",
    ),
    harmony: (PLUCK, "1 5 8 5 10 8 5 3"),
    bass: (BASS, "1 - - - - - 5 . | 1 - - 1 5 - 1 ."),
    drums: "t . . . h . . . | t . . t h . h .",
};

/// Hammering, in C minor with a flattened second.
const BOSS: Score = Score {
    beats_a_minute: 164.0,
    chords: "Cm Cm Db Cm  Cm Cm Ab G  Fm Fm Cm Cm  Db Db G G",
    melody: (
        HORN,
        "c5 . c5 eb5 . c5 f#5 g5 | . g5 f#5 g5 eb5 - c5 - | db5 . db5 f5 . db5 g5 ab5 | g5 - eb5 - c5 - . .    |
         c5 . c5 eb5 . c5 f#5 g5 | . g5 bb5 c6 g5 - eb5 - | ab5 - g5 ab5 c6 - ab5 eb5 | d5 - g5 - b5 - . .     |
         c6 - - ab5 f5 - ab5 c6  | db6 - c6 - ab5 - f5 -  | g5 - - eb5 c5 - eb5 g5    | ab5 - g5 - eb5 - c5 -  |
         db5 f5 ab5 db6 - - c6 - | ab5 - f5 - db5 - f5 ab5 | g5 - f#5 - g5 - ab5 -    | b5 ab5 g5 f5 eb5 d5 b4 g4",
    ),
    harmony: (PLUCK, "8 5 3 5 8 5 3 5 8 5 3 5 10 8 5 3"),
    bass: (GROWL, "1 1 8 1 1 8 1 5"),
    drums: "k h s k k h s h | k h s k k h s h | k h s k k h s h | k . s . k k s . t . t . s s s s",
};

/// Bold and quick, in E minor.
const BATTLE: Score = Score {
    beats_a_minute: 148.0,
    chords: "Em Em C D  Em Em C B  Am D G C  Am Em F B",
    melody: (
        HORN,
        "b4 - e5 - f#5 g5 - f#5 | e5 - b4 - g4 a4 b4 -  | c5 - e5 - g5 - a5 g5   | f#5 - d5 - a4 - . .     |
         b4 - e5 - f#5 g5 - a5  | b5 - - g5 e5 - g5 b5  | c6 - b5 a5 g5 - e5 g5  | f#5 - - - d#5 - b4 .    |
         e5 - - c5 a4 c5 e5 a5  | f#5 - - d5 a4 d5 f#5 a5 | b5 - a5 g5 d5 - g5 - | e5 - - - . e5 f#5 g5    |
         a5 - - e5 c6 - b5 a5   | g5 - - e5 b5 - a5 g5  | f5 - a5 - c6 - a5 f5   | f#5 - d#5 - b4 c#5 d#5 f#5",
    ),
    harmony: (PLUCK, "1 3 5 8 5 3 1 3 5 8 10 8 5 3 5 8"),
    bass: (BASS, "1 . 1 1 8 . 1 5"),
    drums: "k h s h k k s h | k h s h k k s s",
};

/// A swinging tune in F major, with each beat in three.
const BOTTLE: Score = Score {
    beats_a_minute: 126.0,
    chords: "F F Bb F  Gm C F C  F A Dm Bb  F C F F  Bb Bb Am Dm  Gm G C C",
    melody: (
        MALLET,
        "c5 - a4 c5 - . f5 - . e5 - f5  | a5 - - f5 - c5 . . c5 d5 - eb5 | d5 - bb4 d5 - . f5 - . g5 - f5 |
         c5 - - a4 - - . . . a4 - c5    | bb4 - g4 bb4 - . d5 - . f5 - d5 | e5 - c5 e5 - . g5 - . a5 - g5 |
         f5 - . a5 - f5 c5 - . a4 - c5  | g4 - - . . . c5 . c5 b4 - bb4  | a4 - c5 f5 - . a5 - . g5 - f5  |
         e5 - - c#5 - e5 a5 - - g5 - .  | f5 - d5 f5 - . a5 - . c6 - a5  | bb5 - - f5 - d5 . . d5 f5 - g5 |
         a5 - . f5 - c5 a5 - . f5 - .   | g5 - . e5 - c5 d5 - . e5 - .   | f5 - - c5 - a4 f4 - - . . .    |
         . . . f5 . f5 g5 . g5 a5 - .   | bb5 - - - - a5 g5 - . f5 - .   | d5 - f5 . . d5 f5 - . g5 - .   |
         a5 - - - - g5 e5 - . c5 - .    | d5 - f5 . . d5 f5 - . a5 - .   | g5 - - bb5 - g5 d5 - . bb4 - . |
         b4 - d5 g5 - . f5 - . d5 - b4  | c5 - . e5 - . g5 - . bb5 - .   | c6 - - . . . c5 . . . . .",
    ),
    harmony: (PLUCK, ". . 8 10 - . . . 8 12 - ."),
    bass: (BASS, "1 . 3 . 5 . 3 . | 1 . 5 . 8 . 5 ."),
    drums: "k . h s . h k . h s . h",
};

/// Driving, in A minor.
const STAGE: Score = Score {
    beats_a_minute: 140.0,
    chords: "Am Am F G  Am Am F E  Dm Am Dm E  F G Am Am  F G Em Am  Dm F E E",
    melody: (
        REED,
        "a4 - - e5 - - d5 e5   | c5 - a4 - . a4 b4 c5 | a4 - - f5 - - e5 f5   | d5 - b4 - g4 - b4 -   |
         a4 - - e5 - - g5 a5   | e5 - c5 - . c5 d5 e5 | f5 - - e5 - - c5 a4   | b4 - - - g#4 - e4 .   |
         f5 - d5 f5 - d5 a5 -  | e5 - c5 e5 - c5 a4 - | f5 - d5 f5 - a5 d6 c6 | b5 - - - g#5 - e5 -   |
         a5 - - c6 - - a5 f5   | g5 - - b5 - - g5 d5  | e5 - a5 - b5 c6 b5 g5 | a5 - - - - - . .      |
         c5 - - - f5 - - -     | d5 - - - g5 - - -    | b5 - - g5 - - e5 -    | c6 - - b5 - - a5 -    |
         f5 - - a5 - - d6 -    | c6 - - a5 - - f5 -   | e5 - f5 - g#5 - b5 -  | e5 . e5 . d5 c5 b4 g#4",
    ),
    harmony: (PLUCK, "1 8 5 8 3 8 5 8 1 8 5 8 10 8 5 8"),
    bass: (GROWL, ". 1 1 8 . 1 1 8 . 1 1 8 . 1 5 8"),
    drums: "k h s h k h s h | k h s h k h s h | k h s h k h s h | k . h . s . h . k . k . s . s s",
};

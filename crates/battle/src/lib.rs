//! The turn-based fights of Levelsmith's dungeons.
